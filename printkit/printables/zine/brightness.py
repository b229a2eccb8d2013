"""How light a picture is where words will stand on it, measured by printing it very small."""

from functools import lru_cache

from printkit.document.layout.blocks import NOTHING
from printkit.document.pages import Document, Page
from printkit.document.sizes import INCH, Frame, Size
from printkit.document.theme import Theme
from printkit.errors import without_notes
from printkit.printables.zine.full_page_pictures import FullPicture

WHITE = 255
_PIXELS_DOWN = 300
_EDGE = 0.05


@lru_cache(maxsize=8)
def _rows(picture: FullPicture, size: Size, theme: Theme) -> list[bytes]:
    from printkit.render.pdf import write_pages
    from printkit.render.png.pages import gray_rows

    frame = Frame.of(size, theme, 0)
    page = Page(frame, frame.look(1), NOTHING, art=picture.behind())
    document = Document("", size, lambda: [page], theme, margin=0)
    with without_notes():
        pdf = write_pages(document, [document.with_reach(page, 0)])
    (rows,) = gray_rows(pdf, round(_PIXELS_DOWN * INCH / size.height))
    return rows


def grays_under(
    picture: FullPicture, size: Size, top: float, bottom: float, theme: Theme
) -> list[int]:
    """The levels from 0 to `WHITE` in a band across a page that the picture fills, darkest first.

    `top` and `bottom` are shares of the page's height.
    """
    rows = _rows(picture, size, Theme(theme.ink, theme.accent, mono=theme.mono))
    first, skipped = min(int(top * len(rows)), len(rows) - 1), round(_EDGE * len(rows[0]))
    band = rows[first : max(round(bottom * len(rows)), first + 1)]
    return sorted(level for row in band for level in row[skipped : len(row) - skipped])
