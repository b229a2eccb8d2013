"""What plans share: filling a grid, flips, turning a side over, and shifting backs."""

from collections.abc import Iterator, Sequence
from itertools import product

from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import MM, Size, parse_length
from printkit.errors import quoted, refusal

LONG_EDGE, SHORT_EDGE = FLIPS = ("long-edge", "short-edge")
MAX_OFFSET = 10 * MM


def furthest(offset: tuple[float, float]) -> float:
    """How far an offset moves a back along either axis."""
    return max(map(abs, offset))


def parse_offset(text: str | None) -> tuple[float, float]:
    """Reads "X,Y" as how far the backs move to the right and up, in points."""
    parts = (text or "0,0").split(",")
    if len(parts) != 2:
        raise refusal(
            "{typed} is not an offset.",
            "Write two lengths, such as 3mm,-1.5mm.",
            field="back_offset",
            typed=quoted(text),
        )
    right, up = map(parse_length, parts)
    if furthest((right, up)) > MAX_OFFSET:
        raise refusal(
            "The offset {typed} is too large.",
            "Keep it within {most}mm.",
            field="back_offset",
            typed=quoted(text),
            most=round(MAX_OFFSET / MM),
        )
    return right, up


def footprint(slot: Slot, page: Size) -> Size:
    """The room that a page takes on the paper, turned as the slot turns it."""
    return page.turned if slot.turn % 180 else page


def upside_down(slot: Slot, page: Size, paper: Size) -> Slot:
    """The slot after the whole side is turned by half."""
    width, height = footprint(slot, page)
    return Slot(
        slot.page,
        paper.width - slot.x - width,
        paper.height - slot.y - height,
        (slot.turn + 180) % 360,
    )


def behind(slot: Slot, back: int, page: Size, paper: Size, flip: str) -> Slot:
    """The slot on the other side of the paper that lies behind this one."""
    x = paper.width - slot.x - footprint(slot, page).width
    mirrored = Slot(back, x, slot.y, -slot.turn % 360)
    turns_like_a_book = (flip == LONG_EDGE) == (paper.width <= paper.height)
    return mirrored if turns_like_a_book else upside_down(mirrored, page, paper)


def shifted(slot: Slot, offset: tuple[float, float]) -> Slot:
    right, up = offset
    return slot._replace(x=slot.x + right, y=slot.y - up)


def on_grid(
    pages: Sequence[int], xs: Sequence[float], ys: Sequence[float], turn: int = 0
) -> Iterator[tuple[Slot, ...]]:
    """Each side's slots, for pages that fill the cells at `xs` and `ys` row by row."""
    corners = list(product(ys, xs))
    for first in range(0, len(pages), len(corners)):
        placed = zip(pages[first : first + len(corners)], corners, strict=False)
        yield tuple(Slot(page, x, y, turn) for page, (y, x) in placed)


def two_sided(paper: Size, offset: tuple[float, float], count: int = 2, flip: str = "") -> Plan:
    """Whole pages, back to back. Without a `flip` no back is turned, so its up is the offset's."""
    slots = [Slot(at, 0, 0) for at in range(count)]
    for at in range(1, count, 2):
        back = behind(slots[at - 1], at, paper, paper, flip) if flip else slots[at]
        slots[at] = shifted(back, offset)
    return Plan(paper, [Side((slot,)) for slot in slots])
