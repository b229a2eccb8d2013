"""Figures put in boxes: as a mark for a drawing, as a block, or behind a whole page."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from printkit.art import hatch
from printkit.document.drawing.figures import (
    HATCH,
    Bitmap,
    Figure,
    Group,
    Lettering,
    Markup,
    Node,
    Painting,
    Shape,
)
from printkit.document.drawing.marks import Art, Mark, text_width
from printkit.document.drawing.paths import IDENTITY, Area, Matrix, Point
from printkit.document.layout.blocks import Drawing
from printkit.document.pages import PageArt
from printkit.document.plans import Reach
from printkit.document.sizes import Size
from printkit.document.theme import Look, Theme
from printkit.words import Phrase

CENTER = (0.5, 0.5)
RIGHT = (1.0, 0.5)
TOP, BOTTOM = (0.5, 0.0), (0.5, 1.0)
BOTTOM_LEFT, BOTTOM_RIGHT = (0.0, 1.0), (1.0, 1.0)
_SCENE = (420, 120)
_HEART = Area(215, 0, 400, 120)
# By the size of a scene, and of a segment's picture.
_VIGNETTES: dict[Point, Area] = {
    _SCENE: Area(200, 0, 400, 120),
    (240, 150): Area(45, 0, 195, 150),
}
# A box of no width or height still gets a mark, which shows nothing.
_LEAST_SCALE = 1e-9
_PLACES = 6


@lru_cache(maxsize=512)
def _ready(figure: Figure, pitch: float, theme: Theme) -> Figure:
    """The figure with its hatch drawn and its lettering centered."""

    def ready(node: Node, matrix: Matrix) -> Node:
        match node:
            case Group():
                inner = node.matrix.then(matrix)
                return node._replace(children=tuple([ready(each, inner) for each in node.children]))
            case Figure():
                return _ready(node, hatch.pitch_within(pitch, matrix.scale), theme)
            case Shape(fill=fill) if fill and fill.color == HATCH:
                return hatch.hatched(node, matrix, pitch, figure.area)
            case Lettering(text, size, centered=True):
                width = text_width(theme, text, node.font, size)
                return Group((node._replace(centered=False),), Matrix.placing(-width / 2, 0))
        return node

    return replace(figure, children=tuple([ready(node, IDENTITY) for node in figure.children]))


def _painted(figure: Figure, matrix: Matrix, shown: Area, theme: Theme) -> Figure:
    """The figure with each Markup's visible part as a Painting. `matrix` leads to the page."""
    from printkit.art.svg.painting import paint

    def painted(node: Node, at: Matrix) -> Node:
        match node:
            case Group():
                inner = node.matrix.then(at)
                return node._replace(children=tuple(painted(each, inner) for each in node.children))
            case Figure() if node.has_markup:
                return _painted(node, at, shown, theme)
            case Markup():
                # Rounded, so that the same picture at the same size is painted only once.
                part = Area(*(round(side, _PLACES) for side in shown.transformed(at.inverse())))
                part = part.grown(10**-_PLACES).within(node.area)
                if min(part.width, part.height) <= 0:
                    return Group(())
                return Painting(part, paint, (node, part, float(f"{at.scale:.6g}"), theme))
        return node

    return replace(figure, children=tuple(painted(node, matrix) for node in figure.children))


def place(
    figure: Figure, box: Area, look: Look, anchor: Point = CENTER, *, fill: bool = False
) -> Art:
    """The whole figure as large as fits the box, or with `fill` as small as covers it.

    `anchor` is the point that figure and box have in common, as shares of their width and height.
    """
    scales = box.width / figure.width, box.height / figure.height
    scale = max(max(scales) if fill else min(scales), _LEAST_SCALE)
    x = box.left + anchor[0] * (box.width - scale * figure.width)
    y = box.top + anchor[1] * (box.height - scale * figure.height)
    whole = Area(x, y, x + scale * figure.width, y + scale * figure.height)
    ready, shown = _ready(figure, hatch.pitch_at(scale), look.theme), whole.within(box)
    if ready.has_markup:
        ready = _painted(ready, Matrix.placing(x, y, scale), shown, look.theme)
    return Art(x, y, scale, ready, shown)


def _draw(
    width: float, height: float, look: Look, figure: Figure, anchor: Point, fill: bool
) -> Iterator[Mark]:
    yield place(figure, Area(0, 0, width, height), look, anchor, fill=fill)


def illustration(
    figure: Figure,
    height: float,
    anchor: Point = CENTER,
    *,
    fill: bool = False,
    alt: str | Phrase | None = None,
    grow: float = 0,
) -> Drawing:
    """A block that `place`s a figure. It is lower than `height` where the figure has no use for it.

    The figure's title is its alt text, unless one is given.
    """
    return Drawing(
        figure.title if alt is None else alt,
        _draw,
        height,
        (figure, anchor, fill),
        aspect=0 if fill else figure.aspect,
        grow=grow,
    )


def vignette(scene: Figure) -> Figure:
    """A course's scene, masthead, landscape or segment picture, cropped to its main subject."""
    return scene.cropped(_VIGNETTES.get((scene.width, scene.height), scene.area))


def as_scene(picture: Figure) -> Figure:
    """Any picture as a scene: whole, in the part that a title leaves free and a vignette keeps."""
    if (picture.width, picture.height) == _SCENE:
        return picture
    scale = min(_HEART.width / picture.width, _HEART.height / picture.height)
    left, top = _HEART.right - scale * picture.width, _HEART.bottom - scale * picture.height
    return Figure(*_SCENE, picture.title, (Group((picture,), Matrix.placing(left, top, scale)),))


def of_bitmap(data: bytes, aspect: float, title: str | Phrase = "", file: str = "") -> Figure:
    """A PNG or JPEG as a figure, so that it can be cropped or fill a page."""
    return Figure(aspect, 1, title, (Bitmap(Area(0, 0, aspect, 1), data, file),))


def _draw_page(
    size: Size, reach: Reach, look: Look, figure: Figure, anchor: Point, half: str
) -> Iterator[Mark]:
    left = -size.width if half == "right" else 0
    right = 2 * size.width if half == "left" else size.width
    box = Area(left, 0, right, size.height).grown(reach.bleed)
    whole = place(figure, box, look, anchor, fill=True)
    yield whole._replace(shown=whole.shown.within(reach.area))


def page_art(
    figure: Figure, anchor: Point = BOTTOM, *, half: str = "", alt: str | Phrase | None = None
) -> PageArt:
    """A figure that fills a page. With `half`, "left" or "right", it fills two side by side."""
    return PageArt(figure.title if alt is None else alt, _draw_page, (figure, anchor, half))
