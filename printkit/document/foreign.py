"""A page of someone's own PDF, and where it lies on a page of ours.

Its areas are in points from the top left corner of its trim, as it stands after any turn.
"""

from typing import Literal, NamedTuple

from printkit.document import links
from printkit.document.drawing.paths import IDENTITY, Area, Matrix
from printkit.document.sizes import Size
from printkit.words import Phrase

Half = Literal["left", "right"] | None
# A5 is 148 mm wide, and half of A4 is 148.5. So small a difference is cut off, not left white.
_NEARLY_THE_SAME = 1.01
_LEAST_EXTENT = 1e-6
# For each clockwise turn, from PDF's axes, where y runs up, to a reader's, where it runs down.
_TURNS = {
    0: Matrix(1, 0, 0, -1),
    90: Matrix(0, 1, 1, 0),
    180: Matrix(-1, 0, 0, 1),
    270: Matrix(0, -1, -1, 0),
}


def upright(trim: Area, turn: int) -> Matrix:
    """The matrix from a PDF page's own coordinates to points from its trim's top left corner."""
    turned = trim.transformed(_TURNS[turn])
    return _TURNS[turn].then(Matrix.placing(-turned.left, -turned.top))


def form_name(at: int) -> str:
    """What a PDF calls the imported page that stands at this place, counted from 0."""
    return f"/Own{at}"


class Hotspot(NamedTuple):
    """A link that has no block of its own."""

    area: Area
    target: str

    @property
    def alt(self) -> str | Phrase:
        return links.NO_TEXT if links.is_inside(self.target) else self.target


class Foreign(NamedTuple):
    """A page of a user's PDF, and once it is placed, where it lies on ours."""

    pdf: bytes
    number: int
    source: str
    """The file that it came from. Its links may lead to other pages of that."""
    from_pdf: Matrix
    """From the coordinates that its content is written in."""
    size: Size
    bleed: Area
    """The trim with whatever bleed the file has."""
    links: tuple[Hotspot, ...]
    """A link inside the file counts that file's pages."""
    needs_picture: bool
    """It hides something, or has form values or notes. Only a picture of it may be printed."""
    can_be_tagged: bool
    """It has no tags of its own and embeds its fonts, as PDF/UA asks of a figure."""
    has_substitute_text: bool
    """It gives other text for copying than it shows, so its text must not describe it."""
    is_sealed: bool
    """Its file is exactly as printkit wrote it."""
    half: Half = None
    """It lies across a spread, and this page shows one half."""
    ink: Area | None = None
    """Around all that is not white inside the trim."""
    text: str = ""
    """The words that show on it."""
    to_page: Matrix = IDENTITY
    shown: Area = Area(0, 0, 0, 0)
    """What it covers of our page. This and `to_page` are known once it is placed."""

    @property
    def trim(self) -> Area:
        return Area(0, 0, *self.size)

    @property
    def kept(self) -> Area:
        """Its trim, with as much of its bleed as our page shows."""
        shown = self.shown.transformed(self.to_page.inverse())
        width, height = self.size
        beyond = max(0, -shown.left, -shown.top, shown.right - width, shown.bottom - height)
        return self.trim.grown(beyond).within(self.bleed)

    @property
    def alt(self) -> str | Phrase:
        return self.text or Phrase("A page of a PDF")

    def _scales(self, page: Size) -> tuple[float, float]:
        width = 2 * page.width if self.half else page.width
        return width / self.size.width, page.height / self.size.height

    def _middle(self, within: Area, page: Size) -> tuple[float, float]:
        """Where its middle goes: a spread's at the spine."""
        x = {"left": within.right, "right": within.left, None: page.width / 2}[self.half]
        return x, page.height / 2

    def _placed(
        self, scale: float, middle: tuple[float, float], own: Area, reach: Area
    ) -> "Foreign":
        x, y = middle[0] - scale * self.size.width / 2, middle[1] - scale * self.size.height / 2
        to_page = Matrix.placing(x, y, scale)
        return self._replace(to_page=to_page, shown=own.transformed(to_page).within(reach))

    def fitted(self, page: Size, reach: Area) -> "Foreign":
        """Placed as large as the page allows, or smaller if it has ink outside `reach`."""
        scale = min(self._scales(page))
        x, y = middle = self._middle(reach, page)
        if self.ink:
            ink, (own_x, own_y) = self.ink, self.trim.center
            wide = max(own_x - ink.left, ink.right - own_x, _LEAST_EXTENT)
            high = max(own_y - ink.top, ink.bottom - own_y, _LEAST_EXTENT)
            across = reach.width if self.half else min(x - reach.left, reach.right - x)
            scale = min(scale, across / wide, min(y - reach.top, reach.bottom - y) / high)
        return self._placed(scale, middle, self.trim, reach)

    def bled(self, page: Size, reach: Area) -> "Foreign":
        """Placed with its trim on the page's, and as much of its bleed as lies in `reach`."""
        whole, covering = sorted(self._scales(page))
        scale = covering if covering < _NEARLY_THE_SAME * whole else whole
        return self._placed(scale, self._middle(Area(0, 0, *page), page), self.bleed, reach)

    def with_words_inside(self, words: Area, safe: Area, reach: Area) -> "Foreign":
        """Once placed: shrunk about its middle, as far as it takes for its `words` to be `safe`."""
        x, y = self.to_page.apply(*self.trim.center)
        lying = words.transformed(self.to_page)
        # How far words may go from the middle, and how far they do. A spread's two halves must
        # shrink alike, so both go by the further of its sides.
        across = max(x - safe.left, safe.right - x), max(x - lying.left, lying.right - x)
        down = min(y - safe.top, safe.bottom - y), max(y - lying.top, lying.bottom - y)
        share = min(room / max(taken, _LEAST_EXTENT) for room, taken in (across, down))
        if share >= 1:
            return self
        return self._placed(share * self.to_page.scale, (x, y), self.bleed, reach)

    def hotspots(self) -> list[Hotspot]:
        """Its links on our page, as far as they show."""
        moved = [
            Hotspot(area.transformed(self.to_page).within(self.shown), target)
            for area, target in self.links
        ]
        return [spot for spot in moved if spot.area.width > 0 and spot.area.height > 0]
