"""A picture behind a page's words. Over a dark one they stand on a panel of bare paper."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit import art
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.drawing.paths import Area
from printkit.document.pages import Page, PageArt
from printkit.document.plans import Reach
from printkit.document.sizes import PAPERS, Frame, Size
from printkit.document.theme import DEFAULT, PAPER, RADIUS, Look
from printkit.errors import PrintkitError
from printkit.printables.zine import brightness
from printkit.printables.zine.full_page_pictures import FullPicture

# Black type is easy to read on this gray and lighter, and a few darker specks do no harm.
_LIGHT_ENOUGH = 0.6 * brightness.WHITE
_MOST_SPECKS = 0.005
_EDGE = 0.04
# Shares of the frame's width: how far the words move in, and the paper left around them.
_INSET, _AROUND = 0.07, 0.03


class Background(NamedTuple):
    picture: FullPicture

    @classmethod
    def read(cls, path: Path) -> "Background":
        return cls(FullPicture.read(path, crop=True))

    @property
    def needs_panel(self) -> bool:
        # On one paper and in one theme, so that every edition comes to the same answer.
        levels = brightness.grays_under(self.picture, PAPERS["a5"], _EDGE, 1 - _EDGE, DEFAULT)
        return levels[int(_MOST_SPECKS * len(levels))] < _LIGHT_ENOUGH

    def room(self, frame: Frame) -> Frame:
        """The frame for the page's words, which leaves a dark picture a border to show in."""
        if not self.needs_panel:
            return frame
        inset = _INSET * frame.width
        return frame._replace(
            left=frame.left + inset * frame.zoom,
            top=frame.top + inset * frame.zoom,
            width=frame.width - 2 * inset,
            height=frame.height - 2 * inset,
        )

    def check(self, pages: list[Page]) -> None:
        if any(page.art or page.foreign for page in pages):
            raise PrintkitError(
                "This page is filled already, so it takes no background.", "Remove it."
            )

    def behind(self, page: Page) -> Page:
        """The page, which is in its final place, with the picture under it."""
        frame, panel = page.frame.enlarged(), None
        if self.needs_panel:
            words = Area(frame.left, frame.top, frame.left + frame.width, frame.top + frame.height)
            panel = words.grown(_AROUND * frame.width)
        return page._replace(art=PageArt("", _draw, (self.picture, panel)))


def _draw(
    size: Size, reach: Reach, look: Look, picture: FullPicture, panel: Area | None
) -> Iterator[Mark]:
    yield art.place(picture.figure, reach.area, look, fill=True)
    if panel:
        yield Rect(panel.left, panel.top, panel.width, panel.height, RADIUS, weight=0, fill=PAPER)
