"""Keeps the readers of users' files inside one folder, as the studio promises."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from printkit.errors import PrintkitError, quoted

_PACKAGE = Path(__file__).resolve().parent.parent
_FOLDERS: ContextVar[tuple[Path, ...]] = ContextVar("folders", default=())


def real(path: Path) -> Path:
    """The path with its links followed. Unlike `resolve`, it takes links that run in a circle."""
    return Path(os.path.realpath(path))


def outside(name: object) -> PrintkitError:
    return PrintkitError(
        f"{quoted(name)} is outside the studio's folder, or hidden in it.",
        "Copy it in, and give its name there.",
    )


def is_inside(path: Path, root: Path) -> bool:
    """Whether a path is in the folder and not hidden, as a home folder's secrets are."""
    found = real(path)
    if not found.is_relative_to(root):
        return False
    return not any(part.startswith(".") for part in found.relative_to(root).parts)


@contextmanager
def confined_to(root: Path, *bundled: Path) -> Iterator[None]:
    """Inside, only `root` can be read, and the built-in files of the package and `bundled`."""
    token = _FOLDERS.set((real(root), _PACKAGE, *map(real, bundled)))
    try:
        yield
    finally:
        _FOLDERS.reset(token)


def admit(path: Path) -> None:
    """Refuses a file that may not be read."""
    folders = _FOLDERS.get()
    if not folders:
        return
    if not any(is_inside(path, folder) for folder in folders):
        raise outside(path)
    if path.exists() and not path.is_file():
        # Reading a pipe would never end.
        raise PrintkitError(f"{quoted(path)} is not a file.", "Choose a file.")
