"""The pictures for a shop's page: a zine's cover, its previews and a landscape thumbnail."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from printkit.api.shop_previews import may_show, previews, spoils
from printkit.document.drawing.marks import Rect
from printkit.document.pages import Document
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import Size
from printkit.document.theme import ACCENT, HEAVY
from printkit.errors import note, refusal

THUMBNAIL = "-thumbnail"
THUMBNAIL_DPI = 144
# The shape of a cover image on itch.io. At its resolution it has twice as many pixels.
_THUMBNAIL = Size(630, 500)
_AIR = 20
_TO_SHOW = "To show a page, give it preview = true in a zine file."


def _side_by_side(size: Size, pages: range) -> Plan:
    side = Side(tuple(Slot(page, at * size.width, 0) for at, page in enumerate(pages)))
    return Plan(Size(len(pages) * size.width, size.height), [side])


def _thumbnail(size: Size, pages: Sequence[int]) -> Plan:
    """The pages in a row, on the accent color. Marks lie over pages, so the color goes around."""
    whole_width, whole_height = _THUMBNAIL
    gaps = (len(pages) - 1) * _AIR
    scale = min(
        (whole_width - 2 * _AIR - gaps) / (len(pages) * size.width),
        (whole_height - 2 * _AIR) / size.height,
    )
    width, height = scale * size.width, scale * size.height
    start, top = (whole_width - len(pages) * width - gaps) / 2, (whole_height - height) / 2
    slots = [
        Slot(page, start + at * (width + _AIR), top, scale=scale) for at, page in enumerate(pages)
    ]
    edges = [0, *(x for slot in slots for x in (slot.x, slot.x + width)), whole_width]
    between = [(left, 0, right - left, whole_height) for left, right in list(pairwise(edges))[::2]]
    around = [(0, 0, whole_width, top), (0, top + height, whole_width, top), *between]
    ground = [Rect(*area, weight=0, fill=ACCENT) for area in around]
    outlines = [Rect(slot.x, top, width, height, weight=HEAVY) for slot in slots]
    return Plan(_THUMBNAIL, [Side(tuple(slots), (*ground, *outlines))])


def _check_chosen(chosen: Sequence[range], document: Document) -> None:
    pages = list(document.pages())
    for at in (at for each in chosen for at in each):
        if at >= len(pages):
            cause = "{previews} names page {page}, but the zine has {count}."
        elif spoils(pages[at]):
            cause = "{previews} names page {page}, which would give a race away."
        else:
            continue
        raise refusal(cause, "Choose another.", field="previews", page=at + 1, count=len(pages))


def shop_pictures(
    document: Document, chosen: Sequence[range] | None, is_mini: bool
) -> Iterator[tuple[str, Document]]:
    """What each picture's name ends in, and its pages. The maker may have `chosen` the previews."""
    if chosen is None:
        # Three spreads of a mini zine would give the whole of it away.
        chosen = previews(document)[: 1 if is_mini else None]
        if not chosen:
            note(
                f"The release has no preview, as the pages may hold secrets or are bare. {_TO_SHOW}"
            )
    _check_chosen(chosen, document)
    plans = {}
    if may_show(next(iter(document.pages()))):
        plans["-cover"] = _side_by_side(document.size, range(1))
        beside = [each[-1] for each in chosen if each[-1]]
        plans[THUMBNAIL] = _thumbnail(document.size, [0, *beside[:1]])
    else:
        note(f"The release has no cover picture, as the first page may hold secrets. {_TO_SHOW}")
    for number, pages in enumerate(chosen, 1):
        plans[f"-preview-{number}"] = _side_by_side(document.size, pages)
    yield from ((ending, replace(document, plan=plan)) for ending, plan in plans.items())
