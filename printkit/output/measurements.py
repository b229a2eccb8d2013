"""Measures a finished PDF as a print shop would: its trim, its words, its pictures and its inks."""

import re
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from math import hypot
from operator import add
from typing import Any, NamedTuple

import pypdfium2
from pypdf import PdfReader

from printkit.document.sizes import INCH, Size
from printkit.locks import PDFIUM
from printkit.pdf_objects import content_of, entries

_FULL = 255
_DEEPEST_FORM = 32
_TEXT = re.compile(rb"\bBT\b.*?\bET\b", re.DOTALL)
_CMYK = re.compile(rb"(?<!\S)([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) [kK]\b")
_GRAY = re.compile(rb"(?<!\S)([\d.]+) [gG]\b")


class PlacedPicture(NamedTuple):
    page: int
    pixels: tuple[int, int]
    dpi: float


class NearestWord(NamedTuple):
    distance: float
    """From the trim, in points."""
    page: int


class Measurements(NamedTuple):
    """Lengths are in points, and pages count from 1."""

    page_count: int
    trim: Size
    bleed: float
    nearest_words: list[NearestWord]
    """One for each page that has words."""
    pictures: list[PlacedPicture]


def _distances(page: pypdfium2.PdfPage) -> Iterator[float]:
    """How far inside the trim each letter lies."""
    trim_left, trim_bottom, trim_right, trim_top = page.get_trimbox()
    with closing(page.get_textpage()) as text:
        for at in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(at)
            if not chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)).isspace():
                yield min(
                    left - trim_left, bottom - trim_bottom, trim_right - right, trim_top - top
                )


def _pictures(page: pypdfium2.PdfPage, number: int) -> Iterator[PlacedPicture]:
    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], _DEEPEST_FORM):
        matrix, form = image.get_matrix(), image.container
        while form:
            matrix, form = matrix.multiply(form.get_matrix()), form.container
        if width := hypot(matrix.a, matrix.b):
            pixels = image.get_px_size()
            yield PlacedPicture(number, pixels, pixels[0] * INCH / width)


def measure(pdf: bytes) -> Measurements:
    """The size and the bleed are those of the first page."""
    words: list[NearestWord] = []
    pictures: list[PlacedPicture] = []
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            if distances := list(_distances(page)):
                words.append(NearestWord(max(min(distances), 0), number))
            pictures += _pictures(page, number)
        left, bottom, right, top = document[0].get_trimbox()
        bleed = left - document[0].get_mediabox()[0]
        return Measurements(len(document), Size(right - left, top - bottom), bleed, words, pictures)


def _streams(pdf: bytes) -> Iterator[tuple[str, bytes]]:
    """Each picture's color space with its levels, and each page's or form's operators with ""."""
    pages = PdfReader(BytesIO(pdf)).pages
    yield from (("", content_of(page)) for page in pages)
    waiting: list[Any] = list(pages)
    seen = set()
    while waiting:
        resources = entries(entries(waiting.pop()).get("/Resources"))
        for stream in entries(resources.get("/XObject")).values():
            if stream.indirect_reference.idnum not in seen:
                seen.add(stream.indirect_reference.idnum)
                waiting.append(stream)
                yield stream.get("/ColorSpace", ""), stream.get_data()
                # pypdf would keep every picture's pixels.
                stream.decoded_self = None


def most_ink(pdf: bytes) -> float:
    """The most of all four inks at any spot of one of printkit's CMYK files, where a solid is 1.

    Nothing in such a file overprints, so it is that of the heaviest color or pixel.
    """
    found = [0.0]
    for space, data in _streams(pdf):
        if space == "/DeviceCMYK":
            pairs = map(add, data[0::4], data[1::4]), map(add, data[2::4], data[3::4])
            found.append(max(map(add, *pairs)) / _FULL)
        elif space:
            found.append(1 - min(data) / _FULL)
        else:
            found += [sum(map(float, inks)) for inks in _CMYK.findall(data)]
    return max(found)


def heaviest_solid(plate: bytes) -> float:
    """The darkest gray on one of printkit's plates, but for its text. Black is 1."""
    grays = [1.0]
    for space, data in _streams(plate):
        grays += [min(data) / _FULL] if space else map(float, _GRAY.findall(_TEXT.sub(b"", data)))
    return 1 - min(grays)
