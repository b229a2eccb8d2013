"""A page's edges and its turn."""

from typing import NamedTuple

from printkit.pdf_objects import entries, listed

_SHORTEST_SIDE = 1.0
# A page that is nearly square gains too little from a turn.
_LANDSCAPE = 1.1
_TOP_TO_THE_LEFT = 270


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Shape(NamedTuple):
    trim: Box
    bleed: Box
    turn: int
    """Clockwise, in degrees."""

    @property
    def is_landscape(self) -> bool:
        width, height = self.trim.right - self.trim.left, self.trim.top - self.trim.bottom
        if self.turn % 180:
            width, height = height, width
        return width > _LANDSCAPE * height


def box_of(rectangle: object) -> Box | None:
    match [float(number) for number in listed(rectangle)]:
        case [x1, y1, x2, y2]:
            return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    return None


def _cut(outer: Box, rectangle: object) -> Box:
    """A viewer passes over a box that is missing, or lies outside the page."""
    box = box_of(rectangle) or outer
    inner = Box(*map(max, box[:2], outer[:2]), *map(min, box[2:], outer[2:]))
    return inner if inner.left < inner.right and inner.bottom < inner.top else outer


def shape_of(page: object, upright: bool) -> Shape:
    """`upright` turns a landscape page as books do."""
    own = entries(page)
    media = box_of(own.get("/MediaBox"))
    if not media:
        raise ValueError("The page has no size")
    crop = _cut(media, own.get("/CropBox"))
    trim, bleed = _cut(crop, own.get("/TrimBox")), _cut(crop, own.get("/BleedBox"))
    if min(trim.right - trim.left, trim.top - trim.bottom) < _SHORTEST_SIDE:
        raise ValueError("The page has no size")
    bleed = Box(*map(min, bleed[:2], trim[:2]), *map(max, bleed[2:], trim[2:]))
    shape = Shape(trim, bleed, int(own.get("/Rotate", 0)) // 90 % 4 * 90)
    if upright and shape.is_landscape:
        return shape._replace(turn=(shape.turn + _TOP_TO_THE_LEFT) % 360)
    return shape
