"""A user's picture that fills a page, and the plates that keep words legible over it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from printkit import art
from printkit.document.drawing.figures import Bitmap, Figure, Paint, Shape
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.drawing.paths import Area
from printkit.document.drawing.paths import Path as Outline
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    SPRING,
    Block,
    Drawing,
    Layers,
    Panel,
    Row,
    Stack,
    Text,
)
from printkit.document.pages import Page, PageArt, Sheet, scales
from printkit.document.plans import Reach
from printkit.document.sizes import Frame, Size
from printkit.document.theme import ACCENT, HEAVY, NAME, PAPER, RADIUS, STORY, Look
from printkit.errors import PrintkitError
from printkit.user_pictures import note_if_coarse, picture_figure

# A share of the page's width.
_INSET = 0.035
_AIR = 1.5
# What must be left of a picture for it to be cropped unasked. 4:5 and 9:16 pass, on either paper.
_LEAST_KEPT = 0.78


class FullPicture(NamedTuple):
    """A picture that is to fill a page, cropped or whole."""

    figure: Figure
    crop: bool | None
    """None crops a picture of about the page's shape, and leaves any other whole."""
    ground: str
    """The color around a picture that is left whole."""
    between: tuple[float, float] | None = None
    """From how far down the page to how far such a picture may lie, clear of the plates."""

    @classmethod
    def read(cls, path: Path, crop: bool | None) -> "FullPicture":
        figure = picture_figure(path)
        return cls(figure, crop, ACCENT if crop else _mean_color(figure))

    def is_cropped_on(self, page: Size) -> bool:
        if self.crop is not None:
            return self.crop
        narrower, wider = sorted((self.figure.aspect, page.width / page.height))
        return narrower / wider >= _LEAST_KEPT

    def behind(self, alt: str = "") -> PageArt:
        return PageArt(alt or self.figure.title, _draw, (self,))

    def under(self, page: Page, alt: str = "") -> Page:
        """A page of plates, which a spring holds apart, with this picture behind them."""
        top, spring = next((y, box) for _, y, box in page.box().children if box.block == SPRING)
        top += page.frame.top
        return page._replace(art=self._replace(between=(top, top + spring.height)).behind(alt))


def _mean_color(figure: Figure) -> str:
    """A photo's average color. A drawing has no pixels to take one from, and gets the accent."""
    match figure.children:
        case [Bitmap(data=data)]:
            from printkit.host.pictures import pictures

            return f"#{pictures.decoded(data).mean_color().hex()}"
    return ACCENT


def _draw(size: Size, reach: Reach, look: Look, picture: FullPicture) -> Iterator[Mark]:
    """Fills what can be printed, so that a wide margin shrinks the picture and hides none of it."""
    if picture.is_cropped_on(size):
        yield art.place(picture.figure, reach.area, look, fill=True)
        return
    ground = Shape(Outline.through(Area(0, 0, 1, 1).corners), Paint(picture.ground))
    yield art.place(Figure(1, 1, "", (ground,)), reach.area, look, fill=True)
    room = reach.area.grown(-reach.bleed)
    if picture.between:
        top, bottom = picture.between
        room = room._replace(top=top, bottom=bottom)
    yield art.place(picture.figure, room, look)


def note_coarse_pages(pages: Iterable[Page]) -> None:
    """Warns of each picture that has too few pixels for the page that it fills."""
    for number, page in enumerate(pages, 1):
        match page.art:
            case PageArt(
                args=[FullPicture(figure=Figure(children=[Bitmap() as bitmap])) as own, *_]
            ):
                size = page.frame.size
                widths = size.width, size.height * own.figure.aspect
                width = max(widths) if own.is_cropped_on(size) else min(widths)
                note_if_coarse(bitmap.file, bitmap.data, width, number)


def inset(frame: Frame) -> Frame:
    """The room for words over art."""
    length = _INSET * frame.size.width
    return frame._replace(
        left=frame.left + length,
        top=frame.top + length,
        width=frame.width - 2 * length,
        height=frame.height - length,
    )


def over_art(frame: Frame) -> Frame:
    """The room for plates over a picture: `inset`, but as far from the foot as from the top."""
    inner = inset(frame)
    return inner._replace(height=inner.height - (inner.top - frame.top))


def _draw_plate(width: float, height: float, look: Look) -> Iterator[Mark]:
    # Its edge lies under the border, which a browser draws a little further in.
    edge = HEAVY / 2
    yield Rect(edge, edge, width - 2 * edge, height - 2 * edge, RADIUS, weight=0, fill=PAPER)


def plate(content: Block) -> Block:
    """Words on bare paper inside a border, which no picture can make hard to read."""
    air = Stack(())
    padded = Row((air, Stack((air, content, air), _AIR), air), (NATURAL, SHARE, NATURAL), 2 * _AIR)
    return Layers((Drawing("", _draw_plate, 0, grow=1), Panel(padded, heavy=True)))


def label(content: Block) -> Block:
    """A plate that is no wider than its words."""
    return Row((plate(content), Stack(())), (NATURAL, SHARE), 0)


def pages(picture: FullPicture, title: str, caption: str, frame: Frame) -> list[Page]:
    frame = frame.enlarged()
    lines = [Text(text, style) for text, style in ((title, NAME), (caption, STORY)) if text]
    blocks = [SPRING, label(Stack(tuple(lines), 2))] if lines else [SPRING]
    page = Sheet(title, blocks, ruled=False, key="picture").single(over_art(frame), scales(frame))
    if not page:
        raise PrintkitError("The caption is longer than the page.", "Shorten it.")
    return [picture.under(page, caption or title)]
