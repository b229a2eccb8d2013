"""Pictures of a finished PDF's pages."""

from collections.abc import Generator
from contextlib import closing
from functools import partial

import pypdfium2
from pypdfium2 import raw

from printkit.document.sizes import INCH
from printkit.errors import refusal
from printkit.host import host
from printkit.locks import PDFIUM
from printkit.render.png import encoding

MAX_PIXELS = 80_000_000
_WHITE = (255, 255, 255, 255)
_CLEAR = (255, 255, 255, 0)
_HALF = 0.5


def _render(
    page: pypdfium2.PdfPage, dpi: float, mono: bool, transparent: bool = False
) -> pypdfium2.PdfBitmap:
    scale = dpi / INCH
    if page.get_width() * page.get_height() * scale**2 > MAX_PIXELS:
        raise refusal(
            "At {chosen} dpi a page has over {most:,} pixels.",
            "Use a lower {dpi}.",
            field="dpi",
            chosen=dpi,
            most=MAX_PIXELS,
        )
    # The page's own `render` rounds up, and so can add a pixel to a size that is exact.
    width, height = (max(int(side * scale + _HALF), 1) for side in page.get_size())
    in_color = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    # PDFium has no gray bitmap with alpha.
    is_gray = mono and not transparent
    kind = raw.FPDFBitmap_Gray if is_gray else in_color
    flags = raw.FPDF_ANNOT | (raw.FPDF_GRAYSCALE if is_gray else raw.FPDF_REVERSE_BYTE_ORDER)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, kind, rev_byteorder=not is_gray)
    bitmap.fill_rect(_CLEAR if transparent else _WHITE, 0, 0, width, height)
    with closing(page):
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    return bitmap


def _picture(
    document: pypdfium2.PdfDocument, number: int, dpi: float, mono: bool, transparent: bool = False
) -> bytes:
    """A page's PNG. While PDFium draws one page, another thread can encode the one before."""
    with PDFIUM, closing(_render(document[number], dpi, mono, transparent)) as bitmap:
        width, height = bitmap.width, bitmap.height
        channels, stride = bitmap.n_channels, bitmap.stride
        # Python owns the buffer, so it outlives the bitmap.
        pixels = memoryview(bitmap.buffer).cast("B")
    lines = encoding.scanlines(pixels, width * channels, stride)
    del bitmap, pixels
    return encoding.encode(lines, width, height, channels, dpi)


def first_page(pdf: bytes, dpi: int) -> bytes:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return _picture(document, 0, dpi, mono=False)


def left_half(pdf: bytes, number: int, dpi: int) -> bytes:
    """The PNG of the left half of a page. Pages count from 0."""
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        with closing(document[number]) as page:
            left, bottom, right, top = page.get_bbox()
            page.set_cropbox(left, bottom, (left + right) / 2, top)
        return _picture(document, number, dpi, mono=False)


def gray_rows(pdf: bytes, dpi: int) -> list[list[bytes]]:
    """Each page's rows of pixels, with a byte for each pixel. It suits small pictures."""
    pages = []
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            with closing(_render(page, dpi, mono=True)) as bitmap:
                levels = bytes(bitmap.buffer)
                starts = range(0, len(levels), bitmap.stride)
                pages.append([levels[at : at + bitmap.width] for at in starts])
    return pages


def count_pages(pdf: bytes) -> int:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def all_pages(
    pdf: bytes, dpi: float, mono: bool, transparent: bool = False
) -> Generator[bytes, None, None]:
    """Each page's PNG."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        draw = partial(_picture, document, dpi=dpi, mono=mono, transparent=transparent)
        yield from host.map_ahead(draw, range(count))
    finally:
        with PDFIUM:
            document.close()
