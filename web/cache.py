"""Keeps downloads and slow results in the user's cache folder, so that a rebuild is quick."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_CACHES = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
FOLDER = Path(_CACHES).expanduser() / "printkit-web"
_SECONDS_KEPT_UNUSED = 30 * 24 * 60 * 60


def digest(*parts: bytes) -> str:
    """The SHA-256 of the parts, one after the other."""
    return hashlib.sha256(b"".join(parts)).hexdigest()


def keep(key: str, data: bytes) -> None:
    """Stores the data in one step, since another build may be reading the cache."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    draft = FOLDER / f"draft-{uuid4()}"
    draft.write_bytes(data)
    draft.replace(FOLDER / key)


def kept(key: str) -> bytes | None:
    try:
        # The time of last use is what `drop_unused` goes by.
        os.utime(FOLDER / key)
        return (FOLDER / key).read_bytes()
    except FileNotFoundError:
        return None


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    data = kept(key)
    if data is None:
        data = make()
        keep(key, data)
    return data


def drop_unused() -> None:
    """Deletes what no build has needed for a month."""
    for path in FOLDER.iterdir():
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _SECONDS_KEPT_UNUSED:
                path.unlink()
