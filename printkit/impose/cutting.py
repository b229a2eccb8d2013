"""Plans for what is cut apart: cards on a grid, sheets two or four up, and pages for a shop."""

from collections.abc import Iterator, Sequence
from math import isclose
from typing import Literal, NamedTuple

from printkit.document.drawing.marks import Mark, Rect, Run, across, down, size_to_fit, text_width
from printkit.document.jobs import Target
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import EDGE, MM, Size, printable_area
from printkit.document.theme import FAINT, HAIRLINE, REGULAR, SMALLEST, SOFT, Theme
from printkit.errors import refusal
from printkit.impose.sides import FLIPS, LONG_EDGE, SHORT_EDGE, behind, furthest, on_grid, shifted
from printkit.words import Phrase

FOLD = "fold"
BACKS = ("none", *FLIPS, FOLD)
UPS = (1, 2, 4)
MAX_BLEED = 10 * MM
_CLEAR = 0.5 * MM
_SHORTEST_MARK, _LONGEST_MARK = 1.5 * MM, 5 * MM
# Room for the marks above and below the grid, and beside it also for a line of type.
_MARGIN = Size(_CLEAR + SMALLEST + 2, _CLEAR + _SHORTEST_MARK)
# Lets a grid that fits exactly count as fitting, whatever the rounding.
_TOLERANCE = 0.01
_FOLD_DASH, _CUT_DASH = 1.0, 4
# The advice keeps this far from the marks at its ends, and its baseline this far from the grid.
_ADVICE_INSET, _ADVICE_LIFT = 4, 2.5
_SEPARATOR = " · "
_X, _Y = 0, 1
_ACTUAL_SIZE = Phrase("Print at actual size")
_ABOUT_BACKS = {
    LONG_EDGE: Phrase("Two-sided, flip on the long edge"),
    SHORT_EDGE: Phrase("Two-sided, flip on the short edge"),
    FOLD: Phrase("Fold on the dotted mark"),
}


class _CardGrid(NamedTuple):
    """Where cards lie on a paper, and the marks around them."""

    paper: Size
    cell: Size
    bleed: float
    turn: int
    margin: float

    @classmethod
    def of(cls, paper: Size, piece: Size, bleed: float, margin: float) -> "_CardGrid":
        """The centered grid that holds most pieces; upright ones win a tie."""
        upright = cls(paper, piece, bleed, 0, margin)
        turned = cls(paper, piece.turned, bleed, 90, margin)
        best = turned if turned.capacity > upright.capacity else upright
        if not best.capacity:
            smaller = "a smaller card or {margin}" if margin > EDGE else "a smaller card"
            raise refusal(
                "A card of {card} with its bleed and cut marks does not fit on paper of {sheet}.",
                f"Use a larger paper, {smaller}, or {{layout:pages}}.",
                field="margin" if margin > EDGE else "size",
                card=piece,
                sheet=paper,
            )
        return best

    @property
    def capacity(self) -> int:
        return len(self.starts(_X)) * len(self.starts(_Y))

    def starts(self, axis: int) -> list[float]:
        """Where each cell begins along an axis."""
        pitch = self.cell[axis] + 2 * self.bleed
        room = printable_area(self.paper, self.margin)[axis] - 2 * _MARGIN[axis]
        count = int((room + _TOLERANCE) // pitch)
        first = (self.paper[axis] - count * pitch) / 2 + self.bleed
        return [first + at * pitch for at in range(count)]

    def _margins(self, axis: int) -> list[tuple[float, float]]:
        """Where a mark begins and ends along an axis, before the grid and after it."""
        whole = self.paper[axis]
        unprintable = (whole - printable_area(self.paper, self.margin)[axis]) / 2
        inner = self.starts(axis)[0] - self.bleed - _CLEAR
        outer = max(inner - _LONGEST_MARK, unprintable + HAIRLINE)
        return [(outer, inner), (whole - inner, whole - outer)]

    def _lines(self, axis: int, folded: bool) -> dict[float, float]:
        """Where the cuts and folds lie along an axis, each with its dash."""
        starts, side = self.starts(axis), self.cell[axis]
        # Rounded, so that neighbors with no bleed between them share a cut.
        lines = {round(start + end, 3): 0.0 for start in starts for end in (0, side)}
        if folded:
            lines |= {start + side / 2: _FOLD_DASH for start in starts}
        return lines

    def marks(self, folded: bool) -> Iterator[Mark]:
        """Marks at both ends of every cut and fold, outside the grid."""
        for x, dash in self._lines(_X, folded and not self.turn).items():
            for top, bottom in self._margins(_Y):
                yield down(x, top, bottom, HAIRLINE, dash=dash)
        for y, dash in self._lines(_Y, folded and self.turn != 0).items():
            for left, right in self._margins(_X):
                yield across(left, right, y, HAIRLINE, dash=dash)

    def advice(self, notes: list[str], folded: bool, theme: Theme) -> Run:
        """Notes up the left margin, between two marks. A small card has room for the first only."""
        between_marks = self.cell.height / 2 if folded and self.turn else self.cell.height
        room = between_marks - 2 * _ADVICE_INSET
        text = _SEPARATOR.join(notes)
        if text_width(theme, text, REGULAR, SMALLEST) > room:
            text = notes[0]
        size = size_to_fit(theme, text, REGULAR, SMALLEST, room)
        left, top = self.starts(_X)[0], self.starts(_Y)[0]
        x = left - self.bleed - _CLEAR - _ADVICE_LIFT
        return Run(x, top + room + _ADVICE_INSET, text, REGULAR, size, SOFT, upward=True)

    def outlines(self, slots: Sequence[Slot]) -> list[Mark]:
        """Faint lines to follow with scissors. With bleed, the cut is meant to leave no line."""
        if self.bleed:
            return []
        return [Rect(slot.x, slot.y, *self.cell, 0, HAIRLINE / 2, FAINT) for slot in slots]


def _card_steps(folded: bool, bleed: float) -> tuple[str, ...]:
    with_knife = "with a knife and a ruler laid between each pair of solid marks"
    way = with_knife if bleed else f"along the faint outlines, or {with_knife}"
    cut = f"Cut the cards out {way}."
    if folded:
        return ("Crease between the dotted marks.", cut, "Fold each card over, and glue it.")
    return (cut,)


def _with_backs_beside(fronts: Sequence[Slot], card: Size) -> list[Slot]:
    slots = []
    for front in fronts:
        beside = (0, -card.width) if front.turn else (card.width, 0)
        slots += [front, shifted(front, beside)._replace(page=front.page + 1)]
    return slots


def card_sheets(
    count: int,
    card: Size,
    target: Target,
    backs: str,
    bleed: float,
    offset: tuple[float, float],
) -> Plan:
    """`count` cards on a grid. With backs, each card's front and back are neighboring pages."""
    folded, duplex = backs == FOLD, backs in FLIPS
    piece = Size(2 * card.width, card.height) if folded else card
    paper, theme = target.paper, target.theme
    # A back may move as far as its own white rim before it needs more room.
    margin = target.margin + max(furthest(offset) - EDGE, 0)
    grid = _CardGrid.of(paper, piece, bleed, margin)
    notes = [theme.words(each) for each in (_ABOUT_BACKS.get(backs), _ACTUAL_SIZE) if each]
    # The margin has no room for advice in large print.
    advice = () if theme.large_print else (grid.advice(notes, folded, theme),)
    marks = (*grid.marks(folded), *advice)
    pages_per_card = 2 if folded or duplex else 1
    front_pages = range(0, count * pages_per_card, pages_per_card)
    sides = []
    for fronts in on_grid(front_pages, grid.starts(_X), grid.starts(_Y), grid.turn):
        slots = _with_backs_beside(fronts, card) if folded else fronts
        sides.append(Side(tuple(slots), (*marks, *grid.outlines(fronts))))
        if duplex:
            reverse = [behind(front, front.page + 1, card, paper, backs) for front in fronts]
            sides.append(Side(tuple(shifted(back, offset) for back in reverse)))
    spine: Literal["right"] | None = "right" if folded else None
    return Plan(paper, sides, bleed=bleed, spine=spine, steps=_card_steps(folded, bleed))


def shop_pages(count: int, page: Size, bleed: float) -> Plan:
    """A page to a side, with room for bleed around it."""
    paper = Size(page.width + 2 * bleed, page.height + 2 * bleed)
    sides = [Side((Slot(at, bleed, bleed),)) for at in range(count)]
    return Plan(paper, sides, trim=bleed, bleed=bleed)


def piece_of(paper: Size, up: int) -> Size:
    """The size of each page when `up` of them share the paper."""
    return paper if up == 1 else piece_of(paper.half, up // 2)


def _cut_lines(
    paper: Size, xs: Sequence[float], ys: Sequence[float], margin: float
) -> tuple[Mark, ...]:
    area = printable_area(paper, margin)
    left = (paper.width - area.width) / 2 + 1
    top = (paper.height - area.height) / 2 + 1
    return (
        *(down(x, top, paper.height - top, HAIRLINE, FAINT, _CUT_DASH) for x in xs),
        *(across(left, paper.width - left, y, HAIRLINE, FAINT, _CUT_DASH) for y in ys),
    )


def n_up(pages: Sequence[int], paper: Size, up: int, margin: float) -> list[Side]:
    """Pages on halves or quarters of the paper, with a line to cut along."""
    page = piece_of(paper, up)
    columns = paper.width / page.width
    fits_upright = isclose(columns, round(columns), abs_tol=1e-6)
    cell, turn = (page, 0) if fits_upright else (page.turned, 90)
    xs = [column * cell.width for column in range(round(paper.width / cell.width))]
    ys = [row * cell.height for row in range(round(paper.height / cell.height))]
    marks = _cut_lines(paper, xs[1:], ys[1:], margin)
    return [Side(slots, marks) for slots in on_grid(pages, xs, ys, turn)]
