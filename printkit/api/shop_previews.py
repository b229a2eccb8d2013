"""Which of a zine's pages a shop's previews show: public ones, with enough on them."""

from io import BytesIO

from msgspec.structs import replace

from printkit.api.writers import make_pdf
from printkit.document.layout.blocks import Fold
from printkit.document.layout.boxes import Box
from printkit.document.pages import Document, Page
from printkit.errors import without_notes

MOST_PREVIEWS = 3
_THUMBNAIL_DPI = 24
_BANDS = 12
# From left to right the gray hardly changes over bare paper, or over lines to write on.
_LEAST_CHANGE = 2
_FEWEST_FILLED = 5


def _has_fold(box: Box) -> bool:
    return isinstance(box.block, Fold) or any(_has_fold(child) for _, _, child in box.children)


def may_show(page: Page) -> bool:
    """Whether a page is public and has no pit board, which would give its race away."""
    return page.public and not _has_fold(page.box())


def _is_filled(picture: bytes) -> bool:
    """Whether enough of a page's height has words or pictures on it."""
    from PIL import Image, ImageChops, ImageStat

    with Image.open(BytesIO(picture)) as image:
        gray = image.convert("L")
    changes = ImageChops.difference(gray, ImageChops.offset(gray, 1, 0))
    step = gray.height / _BANDS
    bands = (changes.crop((0, at * step, gray.width, (at + 1) * step)) for at in range(_BANDS))
    filled = sum(ImageStat.Stat(band).mean[0] > _LEAST_CHANGE for band in bands)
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
    pictures = png_pages.all_pages(pdf, _THUMBNAIL_DPI, mono=False)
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
    if len(found) <= MOST_PREVIEWS:
        return found
    return [found[0], found[len(found) // 2], found[-1]]
