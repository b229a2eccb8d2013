"""The studio's folder. The server reads and writes users' files through this alone."""

import errno
import hashlib
import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import chain, count, islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from threading import RLock

from printkit.api.options import paper_name, paper_size
from printkit.errors import MAX_NAME, PrintkitError, quoted
from printkit.inputs import confinement
from printkit.inputs.press import PROFILE_SUFFIXES
from printkit.inputs.text import (
    FONT_SUFFIXES,
    MAX_BYTES,
    MAX_MEDIA_BYTES,
    PICTURE_SUFFIXES,
    SHEET_SUFFIXES,
    read_bytes,
    too_large,
)
from printkit.output.atomic import NewFiles, replace_file

_TEXT_SUFFIXES = (".toml", ".po", ".md", ".markdown", *SHEET_SUFFIXES)
_MEDIA_SUFFIXES = (*PICTURE_SUFFIXES, ".pdf", ".css", *FONT_SUFFIXES, *PROFILE_SUFFIXES)
SUFFIXES = (*_TEXT_SUFFIXES, *_MEDIA_SUFFIXES)
"""The endings of all the files that printkit reads."""
MAX_ZIP_BYTES = 250_000_000
_PAPER_FILE = ".printkit-paper"
_MOST_LOOKED_AT = 5_000
_LONGEST_NAME_BYTES = 240
# What one system or another does not take in a file's name.
_UNFIT = re.compile(r'[\x00-\x1f<>:"|?*]')
# Python gives these for the bytes of a name that is not Unicode, which no page can show.
_UNDECODED = re.compile("[\ud800-\udfff]")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


class ChangedElsewhereError(PrintkitError):
    """The file is no longer the one that was read."""


def size_limit(name: str) -> int:
    """The command's limit for a file of this kind. Other kinds have no place in the studio."""
    suffix = PurePosixPath(name).suffix.casefold()
    if suffix not in SUFFIXES:
        raise PrintkitError(
            f"printkit does not read files such as {quoted(name)}.",
            "Use a table, a picture, a PDF, a font, Markdown or one of printkit's own files.",
        )
    return MAX_BYTES if suffix in _TEXT_SUFFIXES else MAX_MEDIA_BYTES


def check_size(name: str, size: int) -> None:
    if size > size_limit(name):
        raise too_large(Path(name), size_limit(name))


def numbered(stem: str) -> Iterator[str]:
    """Names to try in turn: the stem, then stem-2, stem-3 and so on."""
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"


def fit_name(filename: str) -> str:
    """The last part of a path, as a name that every system takes and none hides."""
    plain = _UNFIT.sub("-", PureWindowsPath(filename.replace(":", "-")).name).strip(". ")
    return f"file-{plain}" if _DEVICE.match(plain) else plain


def is_portable(path: PurePosixPath) -> bool:
    """Whether every system takes this path as it is."""
    is_short = len(str(path).encode()) <= _LONGEST_NAME_BYTES
    return is_short and all(fit_name(part) == part.lstrip(" ") for part in path.parts)


def folded(name: str) -> str:
    """The same for all the names that Windows or a Mac takes for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def _folded_names_in(folder: Path) -> set[str]:
    return {folded(path.name) for path in folder.iterdir()} if folder.is_dir() else set()


@contextmanager
def _saving(what: str) -> Iterator[None]:
    """Turns the system's refusal to write into a message for the user."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise PrintkitError(
                f"{what} was NOT saved: there is no room for it.",
                "Make room on this device, or under “Your files”, and try again.",
            ) from None
        raise PrintkitError(
            f"{what} was NOT saved: {error.strerror}.",
            "Close it if it is open in another program, and try again.",
        ) from None


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def path_within(root: Path, name: str) -> Path:
    # Windows would reach for another computer just to follow a name such as \\host\share.
    if not name or "\0" in name or PureWindowsPath(name).anchor:
        raise confinement.outside(name)
    if not confinement.is_inside(root / name, root):
        raise confinement.outside(name)
    return confinement.real(root / name)


class Workspace:
    """Reads and writes the folder's files. A file's `name` is its path from there, with slashes."""

    def __init__(self, root: Path) -> None:
        self.root = confinement.real(root)
        self._writing = RLock()
        self._unwritten_paper = ""

    @property
    def paper(self) -> str:
        """The paper last chosen here. A browser would forget it whenever the port changed."""
        return self._unwritten_paper or self._paper_on_file() or paper_name({})

    def _paper_on_file(self) -> str | None:
        path = self.root / _PAPER_FILE
        if path.is_symlink() or not path.is_file():
            return None
        try:
            # The readers of users' files open none that is hidden.
            with path.open(encoding="utf-8", errors="replace") as file:
                paper = file.read(MAX_NAME).strip()
            paper_size({"paper": paper})
        except (PrintkitError, OSError):
            return None
        return paper

    def remember_paper(self, paper: str) -> None:
        paper_size({"paper": paper})
        # In a folder that cannot be written, it lasts as long as the studio runs.
        with self._writing, suppress(OSError):
            self._unwritten_paper = paper or self.paper
            replace_file(self.root / _PAPER_FILE, f"{self.paper}\n".encode())
            self._unwritten_paper = ""

    def path(self, name: str) -> Path:
        """A name's path, with links followed. It is in the folder and not hidden, if it exists."""
        return path_within(self.root, name)

    def _every_name(self) -> Iterator[str]:
        """Every name in the folder, nearest first, so that a huge one loses only what lies deep."""
        folders = [self.root]
        for folder in folders:
            _, inner, files = next(os.walk(folder), (folder, [], []))
            found = (folder / name for name in sorted(inner) if not name.startswith("."))
            folders += [each for each in found if not each.is_symlink()]
            for name in (*sorted(files, key=str.casefold), *inner):
                yield (folder / name).relative_to(self.root).as_posix()

    def names(self, suffixes: Collection[str]) -> list[str]:
        """The files that end in one of these, such as ".toml"."""
        endings = tuple(suffixes)
        return [
            name
            for name in islice(self._every_name(), _MOST_LOOKED_AT)
            if name.casefold().endswith(endings)
            and not _UNDECODED.search(name)
            and confinement.is_inside(self.root / name, self.root)
            and (self.root / name).is_file()
        ]

    def sizes(self, suffixes: Collection[str]) -> dict[str, int]:
        return {name: self.path(name).stat().st_size for name in self.names(suffixes)}

    def is_listed_whole(self) -> bool:
        """False for a folder so large that `names` stops early."""
        return not any(islice(self._every_name(), _MOST_LOOKED_AT, None))

    def is_taken(self, name: str) -> bool:
        """Whether anything has this name, on a system that ignores capitals or on this one."""
        path = self.root / name
        return os.path.lexists(path) or folded(path.name) in _folded_names_in(path.parent)

    def read(self, name: str) -> bytes:
        with confinement.confined_to(self.root):
            return read_bytes(self.path(name), size_limit(name))

    def version(self, name: str) -> str | None:
        """A file's digest, which `write` needs in order to replace it. None if there is no file."""
        return version_of(self.read(name)) if self.path(name).exists() else None

    def write(self, name: str, data: bytes, *, replaces: str | None) -> str:
        """Saves atomically over the version that it `replaces`, or as a new file.

        Returns the new version.
        """
        path = self.path(name)
        check_size(name, len(data))
        with self._writing, _saving(name):
            if self.version(name) != replaces:
                raise ChangedElsewhereError(
                    f"{name} was changed elsewhere.", "Open it again, or save yours over it."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, data)
        return version_of(data)

    def add(self, filename: str, data: bytes, folder: str = "") -> str:
        """Keeps an upload, under a number if another file has its name. Returns its name."""
        plain = fit_name(filename)
        size_limit(plain)
        if len(plain.encode()) > _LONGEST_NAME_BYTES:
            raise PrintkitError(f"The name {quoted(plain)} is too long.", "Shorten it.")
        first = PurePosixPath(folder, plain)
        with self._writing:
            for stem in numbered(first.stem):
                name = str(first.with_stem(stem))
                if not self.is_taken(name):
                    self.write(name, data, replaces=None)
                    break
                if self._holds(name, data):
                    break
        return name

    def add_together(self, files: Mapping[str, bytes], spare_folder: str) -> str:
        """Keeps files that may name each other, all or none, and gives the folder that has them.

        That is the top one, "", unless another file has one of their names there.
        """
        with self._writing, _saving("That"):
            for folder in chain([""], numbered(spare_folder)):
                placed = {str(PurePosixPath(folder, name)): data for name, data in files.items()}
                new = {name: data for name, data in placed.items() if not self._holds(name, data)}
                if self._are_free(new):
                    self._write_new(new)
                    break
        return folder

    def _are_free(self, names: Collection[str]) -> bool:
        """Whether all can be new files, with no file, link or other spelling on the way there."""
        names_in = cache(_folded_names_in)
        for name in names:
            path = self.root
            for part in PurePosixPath(name).parts:
                is_taken = folded(part) in names_in(path)
                path /= part
                if is_taken and (
                    path == self.root / name or path.is_symlink() or not path.is_dir()
                ):
                    return False
        return True

    def _write_new(self, files: Mapping[str, bytes]) -> None:
        paths = {self.path(name): data for name, data in files.items()}
        with ExitStack() as undo, NewFiles() as new_files:
            for path, data in paths.items():
                for folder in reversed(path.parents):
                    if not folder.exists():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with new_files.open(path) as file:
                    file.write(data)
            for path in paths:
                new_files.put_in_place(path)
                undo.callback(path.unlink)
            undo.pop_all()

    def _holds(self, name: str, data: bytes) -> bool:
        try:
            return self.read(name) == data
        except PrintkitError:
            return False
