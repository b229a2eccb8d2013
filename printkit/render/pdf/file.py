"""A PDF file made of plain Python values, on ReportLab's object layer.

That layer is not ReportLab's documented interface, so only this module uses it. Unlike the canvas
it needs no font registry and no process-wide setting, and so files can be written side by side.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from reportlab.pdfbase import pdfdoc

from printkit.document.sizes import Size
from printkit.document.text.letters import without_hints
from printkit.host import host
from printkit.render.pdf.object_streams import Packer

PRINTS = 4
"""The flag of an annotation that shows on paper."""
_VERSION = (1, 7)
# Of compression. The usual level takes a third longer, for a twentieth less.
_LEVEL = 3
_NEEDS_ESCAPES = re.compile(r"[^ -~]|[()\\]")
_NOT_IN_A_NAME = re.compile(rb"[^\w.+-]")


class Name(str):
    """A PDF name, without its slash. Any other str is written as text."""


class Verbatim(str):
    """Written as it stands, such as numbers that need more than three decimals."""


class Reference(NamedTuple):
    number: int


Value: TypeAlias = "bool | float | str | Reference | Sequence[Value] | Entries"
Entries: TypeAlias = "dict[str, Value]"


def number(value: float) -> str:
    """A PDF number, to a thousandth and never with an exponent."""
    digits = f"{value:.3f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))


def text(value: str) -> str:
    """A PDF string, written in ASCII."""
    if _NEEDS_ESCAPES.search(value):
        return f"<feff{without_hints(value).encode('utf-16-be', 'replace').hex()}>"
    return f"({value})"


def name(word: str) -> str:
    return "/" + _NOT_IN_A_NAME.sub(lambda found: b"#%02x" % found[0][0], word.encode()).decode()


def references(objects: Iterable[int]) -> str:
    return f"[{' '.join([f'{each} 0 R' for each in objects])}]"


def _dictionary(entries: Mapping[str, Value]) -> str:
    return f"<<{' '.join([f'/{key} {_syntax(each)}' for key, each in entries.items()])}>>"


def _text_or_array(value: Sequence[Value]) -> str:
    return text(value) if isinstance(value, str) else f"[{' '.join(map(_syntax, value))}]"


_WRITERS: dict[type, Callable[[Any], str]] = {
    Reference: lambda reference: f"{reference.number} 0 R",
    Name: lambda word: f"/{word}",
    Verbatim: str,
    bool: lambda flag: "true" if flag else "false",
    int: str,
    float: number,
    dict: _dictionary,
}


def _syntax(value: Value) -> str:
    return _WRITERS.get(type(value), _text_or_array)(value)


class _Object(pdfdoc.PDFObject):
    """A value or a stream. It is read when the file is finished, and may change till then."""

    def __init__(self, value: Value, data: bytes | None = None) -> None:
        self.value, self.data = value, data

    def format(self, document: Any) -> bytes:
        head = _syntax(self.value).encode("latin-1")
        return head if self.data is None else b"%s\nstream\n%s\nendstream" % (head, self.data)


class PdfFile:
    """A file's numbered objects, its pages and its bookmarks."""

    def __init__(self, title: str, author: str, creator: str) -> None:
        self._document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=_VERSION)
        self._document.setTitle(without_hints(title))
        self._document.setAuthor(author)
        self._document.setCreator(creator)
        self._document.setSubject("")
        self.reserve = count(self._document.objectcounter + 1).__next__
        """Gives the number of an object that is yet to be packed."""
        self._packer = Packer(self.reserve)
        self.pack = self._packer.add
        """Adds an object that is written out already. It is the quick way for many small ones."""
        self._pages: list[Reference] = []
        self._tree: Entries = {"Type": Name("Pages"), "Kids": self._pages}
        self._tree_reference = self.add(self._tree)
        self._bookmarks: list[tuple[str, Reference]] = []
        self.catalog: Entries = {"Type": Name("Catalog"), "Pages": self._tree_reference}

    def _register(self, added: Any) -> Reference:
        own_number = self.reserve()
        self._document.objectcounter = own_number - 1
        self._document.Reference(added)
        return Reference(own_number)

    def add(self, value: Value) -> Reference:
        """An indirect object. A dict or list may still be changed until the file is finished."""
        return self._register(_Object(value))

    def add_stream(
        self, data: bytes, entries: Mapping[str, Value] | None = None, compressed: bool = True
    ) -> Reference:
        """Adds a stream, compressed unless the entries name the filter that it already has."""
        entries = dict(entries or {})
        if compressed and "Filter" not in entries:
            data, entries["Filter"] = host.compress(data, _LEVEL), Name("FlateDecode")
        return self._register(_Object({**entries, "Length": len(data)}, data))

    def add_page(self, size: Size, entries: Entries) -> Reference:
        entries |= {"Type": Name("Page"), "Parent": self._tree_reference, "MediaBox": (0, 0, *size)}
        self._pages.append(self.add(entries))
        return self._pages[-1]

    def digest(self) -> bytes:
        """A hash of all the streams so far."""
        digest = hashlib.sha256()
        for each in self._document.idToObject.values():
            if isinstance(each, _Object) and each.data:
                digest.update(each.data)
        return digest.digest()

    def describe(self, information: Mapping[str, Value], version: tuple[int, int]) -> None:
        """Replaces the document information and the PDF version, for a standard that sets them."""
        self._document.info, self._document._pdfVersion = _Object(dict(information)), version

    def add_bookmark(self, title: str, page: Reference) -> None:
        self._bookmarks.append((title, page))

    def _outline(self) -> Reference:
        root: Entries = {"Type": Name("Outlines"), "Count": len(self._bookmarks)}
        parent = self.add(root)
        items: list[Entries] = [
            {"Title": title, "Parent": parent, "Dest": (page, Name("Fit"))}
            for title, page in self._bookmarks
        ]
        references = [self.add(item) for item in items]
        for at in range(1, len(items)):
            items[at - 1]["Next"], items[at]["Prev"] = references[at], references[at - 1]
        root["First"], root["Last"] = references[0], references[-1]
        return parent

    def _packed(self) -> bytes:
        """The file with an index of our own, since ReportLab's cannot point into object streams."""
        document = self._document
        root, info = self.add(self.catalog), self._register(document.info)
        trailer = b"/Root %d 0 R /Info %d 0 R /ID %s" % (root.number, info.number, document.ID())
        objects = [(at, document.idToObject[key]) for at, key in document.numberToId.items()]
        loose = ((at, each.format(document)) for at, each in objects)
        return b"".join(self._packer.file(loose, trailer))

    def finish(self) -> bytes:
        self._tree["Count"] = len(self._pages)
        if self._bookmarks:
            self.catalog["Outlines"] = self._outline()
        if self._packer.is_used:
            return self._packed()
        self._document.Catalog = _Object(self.catalog)
        data: bytes = self._document.format()
        return data
