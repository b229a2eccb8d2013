"""Keeps downloads and slow results in the user's cache folder, so that a rebuild is quick."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

_CACHES = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
FOLDER = Path(_CACHES).expanduser() / "printkit-web"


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
    path = FOLDER / key
    return path.read_bytes() if path.exists() else None


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    data = kept(key)
    if data is None:
        data = make()
        keep(key, data)
    return data
