"""The links on a page that lead to an address, or to another page of its file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PdfReader

from printkit.inputs.pdfs.edges import Rectangle, rectangle_of
from printkit.inputs.pdfs.visibility import is_hidden
from printkit.pdf_objects import dictionaries, entries


class PageLink(NamedTuple):
    box: Rectangle
    target: str | int
    """An address of any kind, or a page's number from 1."""


class LinkFinder:
    def __init__(self, pdf: PdfReader) -> None:
        self._numbers = {page.indirect_reference: at for at, page in enumerate(pdf.pages, 1)}
        self._named = pdf.named_destinations

    def _inside(self, destination: Any) -> int | None:
        if isinstance(destination, str) and destination in self._named:
            destination = self._named[destination].dest_array
        destination = entries(destination).get("/D", destination)
        pages = dictionaries(destination)
        return self._numbers.get(pages[0].indirect_reference) if pages else None

    def _target(self, link: dict[str, Any]) -> str | int | None:
        action = entries(link.get("/A"))
        if action.get("/S") == "/URI" and hasattr(action.get("/URI"), "original_bytes"):
            return bytes(action["/URI"].original_bytes).decode(errors="replace")
        if action.get("/S") == "/GoTo":
            return self._inside(action.get("/D"))
        return self._inside(link.get("/Dest"))

    def on(self, page: Any) -> Iterator[PageLink]:
        for each in map(entries, dictionaries(page.get("/Annots"))):
            if each.get("/Subtype") == "/Link" and not is_hidden(each):
                box, target = rectangle_of(each.get("/Rect")), self._target(each)
                if box and target:
                    yield PageLink(box, target)
