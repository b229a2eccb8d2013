"""Replaces files so that each is either as it was or complete. All of printkit writes through this.

A new file is written under a temporary name, and then renamed. Meanwhile the writer locks one empty
file in that folder. The system unlocks it however the run ends, so temporary files whose lock
nobody holds are a killed run's, and the next run clears them.
"""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from printkit.host import host

_TEMPORARY_NAME = re.compile(r"(\.printkit-[0-9a-f]{12})(-[0-9a-f]+)?\.tmp")


def _clear_leftovers(folder: Path) -> None:
    for path in folder.glob(".printkit-*.tmp"):
        if found := _TEMPORARY_NAME.fullmatch(path.name):
            lock = folder / f"{found[1]}.tmp"
            with suppress(OSError):
                with suppress(FileNotFoundError), lock.open("rb") as file:
                    host.lock(file)
                lock.unlink(missing_ok=True)
                path.unlink()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


class NewFiles(ExitStack):
    """Files that wait under temporary names. Those that are not put in place go at the exit."""

    def __init__(self) -> None:
        super().__init__()
        self._locks: dict[Path, Path] = {}
        self._temporaries: dict[Path, Path] = {}

    def _lock_in(self, folder: Path) -> Path:
        if folder not in self._locks:
            _clear_leftovers(folder)
            self._locks[folder] = lock = folder / f".printkit-{os.urandom(6).hex()}.tmp"
            self.callback(_remove, lock)
            file = self.enter_context(lock.open("xb"))
            # A drive that has no locks refuses them to the next run too, which then clears nothing.
            with suppress(OSError):
                host.lock(file)
        return self._locks[folder]

    @contextmanager
    def open(self, target: Path) -> Iterator[BinaryIO]:
        """The file that is to replace `target`, with the same permissions."""
        lock = self._lock_in(target.parent)
        temporary = lock.with_stem(f"{lock.stem}-{os.urandom(6).hex()}")
        self._temporaries[target] = temporary
        self.callback(_remove, temporary)
        with temporary.open("x+b") as file:
            if target.is_file() and not target.is_symlink():
                temporary.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())

    def put_in_place(self, target: Path) -> None:
        """A link at `target` is replaced, not followed."""
        self._temporaries[target].replace(target)


def replace_file(path: Path, data: bytes) -> None:
    """Writes one file, whole or not at all."""
    with NewFiles() as new_files:
        with new_files.open(path) as file:
            file.write(data)
        new_files.put_in_place(path)
