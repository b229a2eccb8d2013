"""Draws a page of a user's PDF as it prints."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import pypdfium2
from PIL import Image, ImageOps

from printkit.document.drawing.paths import Area, Matrix
from printkit.document.foreign import Foreign
from printkit.document.sizes import INCH
from printkit.locks import PDFIUM

_PIXELS_TO_FIND_INK = 400
_MOST_PIXELS = 80_000_000
# Type and line art pack far better than this. A photograph does not, and is kept as a JPEG.
_MOST_PNG_BYTES_A_PIXEL = 0.2
_JPEG_QUALITY = 92
_SAMPLE_STEP = 16
_QUICK = 1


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


def drawn(page: pypdfium2.PdfPage, pixels: float, gray: bool = False) -> Image.Image:
    """A picture of the page, with `pixels` on its long side."""
    scale = pixels / max(page.get_size())
    bitmap = page.render(scale, grayscale=gray, optimize_mode="print", may_draw_forms=False)
    picture: Image.Image = bitmap.to_pil().copy()
    bitmap.close()
    return picture


def to_pixels(area: Area, picture: Image.Image) -> Matrix:
    """From points on the page to the pixels of a picture of this area."""
    scaling = Matrix(picture.width / area.width, 0, 0, picture.height / area.height)
    return Matrix.placing(-area.left, -area.top).then(scaling)


def ink_of(foreign: Foreign) -> Area | None:
    """The area of the trim that is not white. Raises RuntimeError if PDFium cannot draw it."""
    with opened(foreign, foreign.trim) as page:
        picture = drawn(page, _PIXELS_TO_FIND_INK, gray=True)
    pixels = ImageOps.invert(picture).getbbox()
    return Area(*pixels).transformed(to_pixels(foreign.trim, picture).inverse()) if pixels else None


def _png(picture: Image.Image) -> bytes:
    picture.save(out := BytesIO(), "PNG", compress_level=_QUICK)
    return out.getvalue()


def picture_of(foreign: Foreign, dpi: int, mono: bool) -> bytes:
    """What shows of a placed page, as a PNG or JPEG with this resolution on our page."""
    width, height = foreign.shown.width, foreign.shown.height
    scale = min(dpi / INCH, math.sqrt(_MOST_PIXELS / (width * height)))
    with opened(foreign, foreign.shown.transformed(foreign.to_page.inverse())) as page:
        picture = drawn(page, scale * max(width, height), mono)
    rows = max(picture.height // _SAMPLE_STEP, 1)
    sample = picture.resize((picture.width, rows), Image.Resampling.NEAREST)
    if len(_png(sample)) > _MOST_PNG_BYTES_A_PIXEL * picture.width * rows:
        picture.save(out := BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return out.getvalue()
    # Black type then prints in black ink alone.
    is_gray = not picture.reduce(_SAMPLE_STEP // 4).convert("HSV").getchannel("S").getbbox()
    return _png(picture.convert("L") if is_gray else picture)
