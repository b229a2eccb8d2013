"""Draws a page of a user's PDF as it prints."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from typing import NamedTuple

import pypdfium2

from printkit.document.drawing.paths import Area, Matrix
from printkit.document.foreign import Foreign
from printkit.document.sizes import INCH
from printkit.host.pictures import pictures
from printkit.host.pictures.interface import Mode, Raster
from printkit.locks import PDFIUM

_PIXELS_TO_FIND_INK = 400
_MOST_PIXELS = 80_000_000
# Type and line art pack far better than this. A photograph does not, and is kept as a JPEG.
_MOST_PNG_BYTES_A_PIXEL = 0.2
_SAMPLE_STEP = 16
_QUICK = 1
_WHITE = b"\xff"


class Pixels(NamedTuple):
    """A drawn page. A row has a byte for each gray pixel, or three for each colored one."""

    width: int
    height: int
    rows: list[bytes]


@contextmanager
def opened(foreign: Foreign, area: Area) -> Iterator[pypdfium2.PdfPage]:
    """The page cut to an area, with its notes and form values made part of its drawing."""
    with PDFIUM, pypdfium2.PdfDocument(foreign.pdf) as document:
        # This has PDFium draw the values that were saved with no drawing.
        document.init_forms()
        page = document[foreign.number]
        pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
        page.set_cropbox(*area.transformed(foreign.from_pdf.inverse()))
        # Such changes show once the page is loaded again.
        page.close()
        yield document[foreign.number]


def drawn(page: pypdfium2.PdfPage, pixels: float, gray: bool = False) -> Pixels:
    """A picture of the page, with `pixels` on its long side."""
    scale = pixels / max(page.get_size())
    bitmap = page.render(
        scale, grayscale=gray, rev_byteorder=True, optimize_mode="print", may_draw_forms=False
    )
    with closing(bitmap):
        levels, length = memoryview(bitmap.buffer).cast("B"), bitmap.width * bitmap.n_channels
        rows = [bytes(levels[at : at + length]) for at in range(0, len(levels), bitmap.stride)]
        return Pixels(bitmap.width, bitmap.height, rows)


def to_pixels(area: Area, picture: Pixels) -> Matrix:
    """From points on the page to the pixels of a picture of this area."""
    scaling = Matrix(picture.width / area.width, 0, 0, picture.height / area.height)
    return Matrix.placing(-area.left, -area.top).then(scaling)


def ink_of(foreign: Foreign) -> Area | None:
    """The area of the trim that is not white. Raises RuntimeError if PDFium cannot draw it."""
    with opened(foreign, foreign.trim) as page:
        picture = drawn(page, _PIXELS_TO_FIND_INK, gray=True)
    inked = [y for y, row in enumerate(picture.rows) if row.strip(_WHITE)]
    if not inked:
        return None
    left = picture.width - max(len(row.lstrip(_WHITE)) for row in picture.rows)
    right = max(len(row.rstrip(_WHITE)) for row in picture.rows)
    ink = Area(left, inked[0], right, inked[-1] + 1)
    return ink.transformed(to_pixels(foreign.trim, picture).inverse())


def _is_photograph(picture: Pixels, mode: Mode) -> bool:
    """Whether rows from all over it pack badly."""
    count = max(picture.height // _SAMPLE_STEP, 1)
    sample = [picture.rows[int((at + 0.5) * picture.height / count)] for at in range(count)]
    png = pictures.from_rows(sample, mode).encoded("PNG", _QUICK)
    return len(png) > _MOST_PNG_BYTES_A_PIXEL * picture.width * count


def _is_gray(picture: Raster) -> bool:
    levels = picture.reduced(_SAMPLE_STEP // 4).levels()
    return levels[0::3] == levels[1::3] == levels[2::3]


def picture_of(foreign: Foreign, dpi: int, mono: bool, as_line_art: bool) -> bytes:
    """What shows of a placed page, as a PNG or JPEG with this resolution on our page."""
    width, height = foreign.shown.width, foreign.shown.height
    scale = min(dpi / INCH, math.sqrt(_MOST_PIXELS / (width * height)))
    with opened(foreign, foreign.shown.transformed(foreign.to_page.inverse())) as page:
        pixels = drawn(page, scale * max(width, height), mono)
    mode: Mode = "L" if mono else "RGB"
    picture = pictures.from_rows(pixels.rows, mode)
    if not as_line_art and _is_photograph(pixels, mode):
        return picture.encoded("JPEG", full_color=True)
    if not mono and _is_gray(picture):
        # Black type then prints in black ink alone.
        picture = picture.in_gray()
    return picture.encoded("PNG", _QUICK)


@lru_cache(maxsize=64)
def words_of(foreign: Foreign) -> Area | None:
    """The area around all the letters that lie inside the trim."""
    with opened(foreign, foreign.trim) as page, closing(page.get_textpage()) as text:
        boxes = [Area(*text.get_charbox(at)) for at in range(text.count_chars())]
    letters = [box.transformed(foreign.from_pdf).within(foreign.trim) for box in boxes]
    corners = [
        corner for box in letters if min(box.width, box.height) > 0 for corner in box.corners
    ]
    return Area.around(corners) if corners else None
