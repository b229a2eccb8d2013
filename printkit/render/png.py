"""Pictures of a finished PDF's pages."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

from printkit.document.sizes import INCH
from printkit.errors import PrintkitError

MAX_PIXELS = 80_000_000


def _picture(page: pypdfium2.PdfPage, dpi: float, mono: bool) -> bytes:
    scale = dpi / INCH
    if page.get_width() * page.get_height() * scale**2 > MAX_PIXELS:
        raise PrintkitError(f"At {dpi} dpi a page has over {MAX_PIXELS:,} pixels. Use a lower dpi.")
    picture = page.render(scale=scale, grayscale=mono).to_pil()
    picture.save(out := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return out.getvalue()


class Pictures:
    """A PNG of each page, made as it is asked for."""

    def __init__(self, pdf: bytes, dpi: int, mono: bool = False) -> None:
        self._document, self._dpi, self._mono = pypdfium2.PdfDocument(pdf), dpi, mono

    def __len__(self) -> int:
        return len(self._document)

    def __iter__(self) -> Iterator[bytes]:
        for page in self._document:
            yield _picture(page, self._dpi, self._mono)
            page.close()


def describe_page(pdf: bytes, number: int, pixels: float, mono: bool) -> tuple[bytes, float, str]:
    """One page as a PNG with so many pixels on its long side, its width over its height, and its text."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        width, height = page.get_size()
        words = " ".join(page.get_textpage().get_text_bounded().split())
        return _picture(page, pixels * INCH / max(width, height), mono), width / height, words
