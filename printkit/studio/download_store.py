"""Holds downloads while they are made, and until the browser has fetched them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from threading import Lock
from zipfile import ZipFile

_PAGES = "pages"
_KEPT = 8
_BLOCK_BYTES = 2**20


class NamelessFile:
    """A file with no name on any disk, which goes when nothing refers to it."""

    def __init__(self) -> None:
        self.file = TemporaryFile()  # noqa: SIM115 - It lives as long as this object.
        self._reading = Lock()

    def __del__(self) -> None:
        self.file.close()

    def blocks(self) -> Iterator[bytes]:
        """The file's bytes, for any number of readers at once."""
        at = 0
        while True:
            with self._reading:
                self.file.seek(at)
                block = self.file.read(_BLOCK_BYTES)
            if not block:
                return
            at += len(block)
            yield block


@dataclass
class Download:
    """A job's files, and how far they are. A worker reports which of its methods to call."""

    is_zipped: bool
    """Several files become one."""
    done: int = 0
    total: int = 0
    """Of pages laid out, and then of files written. 0 if it is not known."""
    unit: str = _PAGES
    files: dict[str, NamelessFile] = field(default_factory=dict)
    _archive: ZipFile | None = None

    def expect_pages(self, least: int) -> None:
        self.total = least

    def count_page(self) -> None:
        if self.unit == _PAGES:
            self.done += 1

    def expect_files(self, stem: str, count: int) -> None:
        if count > 1 and self.is_zipped:
            self.done, self.total, self.unit = 0, count, "files"
            zipped = self.files[f"{stem}.zip"] = NamelessFile()
            self._archive = ZipFile(zipped.file, "w")

    def add(self, name: str, data: bytes) -> None:
        """Takes a whole file of several, or the next block of a lone one."""
        if self._archive:
            self._archive.writestr(name, data)
            self.done += 1
            return
        if name not in self.files:
            self.files[name] = NamelessFile()
        self.files[name].file.write(data)

    def close(self) -> None:
        if self._archive:
            self._archive.close()
        for each in self.files.values():
            each.file.flush()


class DownloadStore:
    """The latest downloads, each under the key that its tab gave it."""

    def __init__(self) -> None:
        self._downloads: dict[str, Download] = {}
        self._changing = Lock()

    def get(self, key: str) -> Download | None:
        return self._downloads.get(key)

    def keep(self, key: str, download: Download) -> None:
        with self._changing:
            self._downloads.pop(key, None)
            self._downloads[key] = download
            for old in list(self._downloads)[:-_KEPT]:
                del self._downloads[old]
