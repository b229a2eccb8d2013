"""A page of the file while it is being written, and the place of one of our pages on it."""

from typing import NamedTuple

from msgspec import Struct, field

from printkit.document.drawing.paths import Area, Matrix
from printkit.document.plans import Slot
from printkit.document.sizes import Size
from printkit.render.pdf.content import Content
from printkit.render.pdf.file import Reference


class OpenSide(Struct):
    reference: Reference
    content: Content
    annotations: list[int] = field(default_factory=list)
    """Their objects' numbers, in reading order."""


class PlaceOnPaper(NamedTuple):
    side: OpenSide
    matrix: Matrix
    """From the page's own PDF space to the paper's."""
    height: float
    turn: int

    @classmethod
    def of(cls, side: OpenSide, slot: Slot, page: Size, paper: Size) -> "PlaceOnPaper":
        return cls(side, slot.matrix(page, paper), page.height, slot.turn)

    def rectangle(self, area: Area, x: float, y: float) -> tuple[float, float, float, float]:
        """An area that is measured from a point of the page, as an annotation has it."""
        x0, y0 = self.matrix.apply(x + area.left, self.height - y - area.bottom)
        x1, y1 = self.matrix.apply(x + area.right, self.height - y - area.top)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
