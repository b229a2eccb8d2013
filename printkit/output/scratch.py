"""Names a run's temporary files, and clears those that a killed run left behind.

A run holds one empty file, its mark, in each folder that it writes to. The system lets go of it
however the run ends. So temporary files whose mark nobody holds are left over.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_NAME = re.compile(r"(\.printkit-[0-9a-f]{12})(-[0-9]+)?\.tmp")


def _lock(file: BinaryIO) -> None:
    """Raises OSError if another holds it. Windows needs no lock: it removes no open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _clear_leftovers(folder: Path) -> None:
    for path in folder.glob(".printkit-*.tmp"):
        if found := _NAME.fullmatch(path.name):
            mark = folder / f"{found[1]}.tmp"
            with suppress(OSError):
                with suppress(FileNotFoundError), mark.open("rb") as file:
                    _lock(file)
                mark.unlink(missing_ok=True)
                path.unlink()


@contextmanager
def claim(folder: Path) -> Iterator[Path]:
    """Holds a new mark in a folder."""
    _clear_leftovers(folder)
    mark = folder / f".printkit-{os.urandom(6).hex()}.tmp"
    try:
        with mark.open("xb") as file:
            # A drive that has no locks refuses them to the next run too, which then clears nothing.
            with suppress(OSError):
                _lock(file)
            yield mark
    finally:
        with suppress(OSError):
            mark.unlink()


def numbered(mark: Path, number: int) -> Path:
    """The name for a temporary file of the run that holds this mark."""
    return mark.with_stem(f"{mark.stem}-{number}")
