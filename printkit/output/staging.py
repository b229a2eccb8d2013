"""Writes a job's files, all or none, and only over files that may be replaced."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from printkit.errors import refusal
from printkit.output.atomic import NewFiles
from printkit.output.ownership import check_replaceable, is_sealed


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write a path into a message for the user."""
    try:
        yield
    except OSError as error:
        raise refusal(
            "Cannot write {file}: {reason}.",
            "Close it if it is open in a viewer, check that the disk has room, "
            "or choose another place with {path}.",
            field="path",
            file=path,
            reason=error.strerror or error,
        ) from None


class Staging:
    """Files are written under temporary names, and take their places only when all are complete.

    `named` is the path that the user gave, if any. Every other name is printkit's choice.
    `sources` are the files being read, which are never replaced. With `renews`, a fillable
    PDF is replaced too while it is still exactly as printkit wrote it.
    """

    def __init__(
        self,
        named: Path | None = None,
        sources: Iterable[Path] = (),
        force: bool = False,
        *,
        renews: bool = False,
    ) -> None:
        self._named, self._sources, self._force = named, list(sources), force
        self._renews = renews
        self._new_files = NewFiles()
        self._targets: set[Path] = set()
        self._new_folders: list[Path] = []
        self._stale: list[Path] = []
        self.paths: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def check(self, paths: Iterable[Path]) -> None:
        """Refuse now, before the work is done, what would be refused at the end."""
        for path in paths:
            with explained(path):
                force = self._force or (self._renews and path.is_file() and is_sealed(path))
                check_replaceable(path, self._sources, named=path == self._named, force=force)

    def remove(self, paths: Iterable[Path]) -> None:
        """Have these files go once the new ones are in place."""
        self._stale += paths

    def make_room(self, path: Path) -> Path:
        """Makes the folder that `path` is in, and returns where the path really leads."""
        with explained(path):
            target = Path(os.path.realpath(path))
            # One new folder is a wish; a chain of them is more likely a typing mistake.
            if not target.parent.parent.exists():
                raise refusal(
                    "Cannot write {file}: there is no folder {folder}.",
                    "Make that folder, or choose another place with {path}.",
                    field="path",
                    file=path,
                    folder=path.parent.parent,
                )
            if not target.parent.exists():
                self._new_folders.append(target.parent)
                target.parent.mkdir(exist_ok=True)
        return target

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        target = self.make_room(path)
        with explained(path):
            self._targets.add(target)
            self.paths.append(path)
            with self._new_files.open(target) as file:
                yield file

    def _put_in_place(self) -> None:
        # A file may have been saved under one of the names while the job ran.
        self.check(self.paths)
        for target in sorted(self._targets):
            with explained(target):
                self._new_files.put_in_place(target)
        for path in self._stale:
            with explained(path):
                path.unlink(missing_ok=True)

    def _clean_up(self) -> None:
        self._new_files.close()
        for folder in reversed(self._new_folders):
            # Only an empty folder can be removed.
            with suppress(OSError):
                folder.rmdir()

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        try:
            if error is None:
                self._put_in_place()
        finally:
            self._clean_up()
