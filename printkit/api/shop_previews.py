"""Which of a zine's pages a shop's previews show: public ones, with enough on them."""

from itertools import pairwise
from statistics import fmean

from msgspec.structs import replace

from printkit.api.writers import make_pdf
from printkit.document.layout.blocks import Fold
from printkit.document.pages import Document, Page
from printkit.errors import without_notes

_MOST_PREVIEWS = 3
_THUMBNAIL_DPI = 24
_BANDS = 12
# From left to right the gray hardly changes over bare paper, or over lines to write on.
_LEAST_CHANGE = 2
_FEWEST_FILLED = 5


def spoils(page: Page) -> bool:
    """Whether a page is a key or has a pit board, which would give a race away."""
    return page.role == "key" or any(isinstance(box.block, Fold) for box in page.box().walk())


def may_show(page: Page) -> bool:
    return page.public and not spoils(page)


def _is_filled(rows: list[bytes]) -> bool:
    """Whether enough of a page's height has words or pictures on it, by its rows of gray."""
    changes = [fmean(abs(left - right) for left, right in pairwise(row + row[:1])) for row in rows]
    edges = (round(at * len(rows) / _BANDS) for at in range(_BANDS + 1))
    bands = (changes[top:bottom] for top, bottom in pairwise(edges))
    filled = sum(sum(band) > _LEAST_CHANGE * len(band) for band in bands)
    return filled >= _FEWEST_FILLED


def _worth_showing(document: Document) -> dict[int, Page]:
    """The filled public pages by index, judged by their ink, as a user's PDF has to be."""
    from printkit.render.png import pages as png_pages

    pages = list(document.pages())
    public = {at: page for at, page in enumerate(pages[1:-1], 1) if may_show(page)}
    if not public:
        return {}
    with without_notes():
        pdf = make_pdf(replace(document, pages=public.values), {})
    pictures = png_pages.gray_rows(pdf, _THUMBNAIL_DPI)
    pictured = zip(public, pictures, strict=True)
    return {at: public[at] for at, picture in pictured if _is_filled(picture)}


def previews(document: Document) -> list[range]:
    """The first, middle and last spread worth showing. With no such spread, single pages."""
    shown = _worth_showing(document)
    spreads = []
    for at, page in shown.items():
        if at % 2 and at + 1 in shown:
            spreads.append(range(at, at + 2))
        elif page.role == "puzzle" and page.facing:
            spreads.append(range(at, at + 1))  # A race, without the pit board that faces it
    found = spreads or [range(at, at + 1) for at in shown]
    if len(found) <= _MOST_PREVIEWS:
        return found
    return [found[0], found[len(found) // 2], found[-1]]
