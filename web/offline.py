"""Writes files.js, from which the service worker knows the files of its version."""

import json
from hashlib import sha256
from pathlib import Path

_LIST = "files.js"
# A browser fetches and compares these itself.
_UNLISTED = (_LIST, "service-worker.js")


def write(site: Path) -> None:
    """Call it when all else is written."""
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    hashes = {
        name: sha256((site / name).read_bytes()).hexdigest()
        for name in names
        # Many servers keep hidden files to themselves.
        if name not in _UNLISTED and not name.startswith(".")
    }
    (site / _LIST).write_text(f"const FILES = {json.dumps(hashes, indent=1)};\n", "utf-8")
