"""A user's PDFs, checked and made ready to print.

The chosen pages are copied to a new file with what they draw, and with nothing else of the old one.
"""

import re
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.constants import FieldDictionaryAttributes
from pypdf.errors import PyPdfError
from pypdfium2 import raw

from printkit.errors import PrintkitError, note, quoted
from printkit.inputs.pdfs import damage, resources, visibility
from printkit.inputs.pdfs.edges import Edges, edges_of
from printkit.inputs.pdfs.links import LinkFinder, PageLink
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes
from printkit.locks import PDFIUM
from printkit.pdf_objects import add, content_of, dictionaries, entries, put, saved

_RANGE = re.compile(r"\s*([0-9]{1,6})\s*(?:-\s*([0-9]{1,6})\s*)?")
# What is raised for a broken file, or for an object of another type than the format promises.
_MALFORMED = (
    PyPdfError,
    zlib.error,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)
# An annotation's entries that lead to other pages.
_LEADS_AWAY = ("/P", "/A", "/AA", "/Dest", "/Kids", "/Popup", "/IRT")


class OwnPage(NamedTuple):
    """What is known of a chosen page before it is drawn."""

    number: int
    """From 0."""
    edges: Edges
    links: list[PageLink]
    needs_picture: bool
    """Has fields or notes that print, or parts that may not show, such as a hidden layer."""
    has_tags: bool
    has_substitute_text: bool
    values: list[str]
    """What was typed into its fields."""


def _chosen(pages: str, count: int) -> list[int]:
    """The numbers, from 0, of pages that a user wrote as "1-3,5"."""
    if not pages:
        return list(range(count))
    numbers: list[int] = []
    for part in pages.replace("–", "-").split(","):
        match = _RANGE.fullmatch(part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= count:
            raise PrintkitError(
                f"Cannot take pages {quoted(pages)}.", f"Write them like 1-3,5, from 1 to {count}."
            )
        numbers += range(int(match[1]) - 1, int(match[2] or match[1]))
    return numbers


def _unlocked(data: bytes) -> tuple[PdfReader, bool]:
    """The file as PDFium reads it, with no encryption, and whether PDFium had to mend it."""
    with PDFIUM, pypdfium2.PdfDocument(data) as document:
        mended = not raw.FPDF_DocumentHasValidCrossReferenceTable(document)
        document.save(plain := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
    return PdfReader(plain), mended


def _typed_into(annotation: Any) -> str:
    field = entries(annotation.get("/Parent")) | entries(annotation)
    is_hidden = field.get("/Ff", 0) & FieldDictionaryAttributes.FfBits.Password
    is_typed = field.get("/FT") == "/Tx" and isinstance(field.get("/V"), str)
    return str(field["/V"]) if is_typed and not is_hidden else ""


class _Copy:
    """The new file. Pages keep their numbers, and those that are not chosen stay blank."""

    def __init__(self, source: PdfReader) -> None:
        self.pdf = PdfWriter()
        self._blanks = [self.pdf.add_blank_page(1, 1) for _ in source.pages]
        self._pages = list(source.pages)
        visibility.settle_layers(source)
        self._links = LinkFinder(source)
        self._checked: set[int] = set()
        root = entries(source.root_object)
        for key in ("/OCProperties", "/AcroForm"):
            if isinstance(root.get(key), dict):
                put(self.pdf.root_object, {key: self._cloned(root[key], "/Fields", "/XFA")})

    def _cloned(self, value: Any, *left_out: str) -> Any:
        return value.clone(self.pdf, ignore_fields=left_out)

    def add(self, number: int, upright: bool) -> OwnPage:
        page, copy = self._pages[number], self._blanks[number]
        content, annotations = content_of(page), visibility.printed_on(page)
        parts = resources.parts_of(page, content, annotations)
        for part in [*dictionaries(page.get("/Contents")), *parts]:
            if id(part) not in self._checked:
                damage.check(part)
                self._checked.add(id(part))
        edges = edges_of(page, upright)
        put(copy, {"/MediaBox": edges.bleed, "/Rotate": edges.turn})
        put(copy, {"/Contents": add(self.pdf, {}, content)})
        for key in ("/Resources", "/Group"):
            if key in entries(page):
                put(copy, {key: self._cloned(page[key])})
        put(copy, {"/Annots": [self._cloned(each, *_LEADS_AWAY) for each in annotations]})
        hides = any(visibility.is_off(part) or resources.may_hide(part) for part in parts)
        has_substitute_text = resources.has_substitute_text(content, parts)
        return OwnPage(
            number,
            edges,
            links=list(self._links.on(page)),
            needs_picture=hides or has_substitute_text or bool(annotations),
            has_tags=resources.has_tags(content, parts),
            has_substitute_text=has_substitute_text,
            values=list(filter(None, map(_typed_into, annotations))),
        )


def _read(data: bytes, pages: str, name: str, upright: bool) -> tuple[bytes, list[OwnPage]]:
    source, mended = _unlocked(data)
    chosen, copy = _chosen(pages, len(source.pages)), _Copy(source)
    copied = {}
    for number in sorted(set(chosen)):
        if mended and not content_of(source.pages[number]):
            raise ValueError("Mending drops what it cannot find, so this page has lost its content")
        copied[number] = copy.add(number, upright)
    if mended:
        note(f"{name} has faults, which printkit mended. Check its pages before you print.")
    return saved(copy.pdf), [copied[number] for number in chosen]


def damaged(path: Path) -> PrintkitError:
    return PrintkitError(f"{path.name} is damaged or no PDF.", "Export it again.")


def read_pdf(path: Path, pages: str = "", upright: bool = True) -> tuple[bytes, list[OwnPage]]:
    """A PDF and its chosen pages. With `upright`, landscape pages are turned."""
    data = read_bytes(path, MAX_MEDIA_BYTES)
    try:
        return _read(data, pages, path.name, upright)
    except PrintkitError:
        raise
    except _MALFORMED as error:
        if getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise PrintkitError(
                f"{path.name} is encrypted.", "Save a copy with no password, and use that."
            ) from None
        raise damaged(path) from None
