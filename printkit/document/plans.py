"""Where pages go on the paper, and how far their art may reach there."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.document.drawing.marks import Mark
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.sizes import EDGE, PAPERS, Size, inside, printable_area

_OTHER_PAPER = {PAPERS["a4"]: PAPERS["letter"], PAPERS["letter"]: PAPERS["a4"]}


class Reach(NamedTuple):
    """How far art may go on a page, from the page's top left corner."""

    area: Area
    bleed: float = 0


class Slot(NamedTuple):
    """Where a page goes: the top left corner that it has after a clockwise `turn`."""

    page: int
    x: float
    y: float
    turn: int = 0
    scale: float = 1

    def matrix(self, page: Size, paper: Size) -> Matrix:
        """The matrix from page to paper, both measured as in PDF: from the bottom left, y up."""
        left, top = self.x, paper.height - self.y
        width, height = self.scale * page.width, self.scale * page.height
        placing = {
            0: Matrix(1, 0, 0, 1, left, top - height),
            90: Matrix(0, -1, 1, 0, left, top),
            180: Matrix(-1, 0, 0, -1, left + width, top),
            270: Matrix(0, 1, -1, 0, left + height, top - width),
        }[self.turn % 360]
        return placing if self.scale == 1 else Matrix.placing(0, 0, self.scale).then(placing)


class Side(NamedTuple):
    """One side of a sheet of paper: its pages, and marks such as lines to cut along."""

    slots: tuple[Slot, ...]
    marks: tuple[Mark, ...] = ()


class Plan(NamedTuple):
    """Pages of one size on the sides of a paper."""

    paper: Size
    sides: Sequence[Side]
    trim: float | None = None
    """For a print shop: how far inside the paper the cut runs."""
    bleed: float = 0
    """How far past its edges a page's art runs."""
    spine: Literal["left", "right"] | None = None
    """The side on which the first page is joined to another. It changes from page to page."""
    creep: Sequence[float] = ()
    """For each page, how much of it has moved past the spine, where it would cover its neighbor."""
    steps: tuple[str, ...] = ()
    """What to do with the paper once it is printed."""

    def joined_side(self, page: int) -> Literal["left", "right"] | None:
        """The side on which a page meets the spine, if it does."""
        if not self.spine or page % 2 == 0:
            return self.spine
        return "right" if self.spine == "left" else "left"

    def bleed_area(self, page: int, size: Size) -> Area:
        """A page with its bleed, of which it has none where it is joined to another."""
        return self._to_the_spine(Area(0, 0, *size).grown(self.bleed), page, size)

    def bleed_box(self, page: int, size: Size) -> Area:
        """A page with its bleed, with y running up as in PDF."""
        left, top, right, bottom = self.bleed_area(page, size)
        return Area(left, size.height - bottom, right, size.height - top)

    def _to_the_spine(self, area: Area, page: int, size: Size) -> Area:
        lost = self.creep[page] if self.creep else 0
        if self.joined_side(page) == "left":
            return area._replace(left=lost)
        if self.joined_side(page) == "right":
            return area._replace(right=size.width - lost)
        return area

    def reach(self, page: int, size: Size, margin: float) -> Reach:
        """How far a page's art may go: to the bleed's edge, or as far as a home printer prints."""
        if self.bleed:
            return Reach(self.bleed_area(page, size), self.bleed)
        # Words keep their usual distance from the edge, but art goes as far as the printer can.
        width, height = inside(size, margin) if margin < EDGE else printable_area(size, margin)
        left, top = (size.width - width) / 2, (size.height - height) / 2
        return Reach(self._to_the_spine(Area(left, top, left + width, top + height), page, size))

    def other_paper(self, page: Size) -> Size | None:
        """Letter for A4 and A4 for Letter, if the sides print whole in the middle of that."""
        other = _OTHER_PAPER.get(self.paper)
        # A page as large as the paper keeps its ink to what both papers can print.
        if not other or page == self.paper:
            return other
        left, top = (self.paper.width - other.width) / 2, (self.paper.height - other.height) / 2
        for slot in (slot for side in self.sides for slot in side.slots):
            width, height = page.turned if slot.turn % 180 else page
            fits_across = left <= slot.x <= left + other.width - width
            fits_down = top <= slot.y <= top + other.height - height
            if not (fits_across and fits_down):
                return None
        return other

    @property
    def trim_box(self) -> list[float]:
        inset = self.trim or 0
        return [inset, inset, self.paper.width - inset, self.paper.height - inset]
