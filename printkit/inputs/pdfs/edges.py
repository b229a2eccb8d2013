"""Where a PDF page is cut, how far its bleed reaches, and how it is turned."""

from typing import NamedTuple

from printkit.pdf_objects import entries, listed

_SHORTEST_SIDE = 1.0
# A page that is nearly square gains too little from a turn.
_LANDSCAPE = 1.1
_TOP_TO_THE_LEFT = 270


class Rectangle(NamedTuple):
    """In a PDF page's own coordinates, where y runs up."""

    left: float
    bottom: float
    right: float
    top: float


class Edges(NamedTuple):
    trim: Rectangle
    bleed: Rectangle
    turn: int
    """Clockwise, in degrees."""

    @property
    def is_landscape(self) -> bool:
        width, height = self.trim.right - self.trim.left, self.trim.top - self.trim.bottom
        if self.turn % 180:
            width, height = height, width
        return width > _LANDSCAPE * height


def rectangle_of(rectangle: object) -> Rectangle | None:
    match [float(number) for number in listed(rectangle)]:
        case [x1, y1, x2, y2]:
            return Rectangle(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    return None


def _cut(outer: Rectangle, rectangle: object) -> Rectangle:
    """What the two have in common. As in a viewer, a missing or outlying box cuts nothing."""
    box = rectangle_of(rectangle) or outer
    inner = Rectangle(*map(max, box[:2], outer[:2]), *map(min, box[2:], outer[2:]))
    return inner if inner.left < inner.right and inner.bottom < inner.top else outer


def edges_of(page: object, upright: bool) -> Edges:
    """A page's edges. `upright` turns a landscape page as books do."""
    own = entries(page)
    media = rectangle_of(own.get("/MediaBox"))
    if not media:
        raise ValueError("The page has no size")
    crop = _cut(media, own.get("/CropBox"))
    trim, bleed = _cut(crop, own.get("/TrimBox")), _cut(crop, own.get("/BleedBox"))
    if min(trim.right - trim.left, trim.top - trim.bottom) < _SHORTEST_SIDE:
        raise ValueError("The page has no size")
    bleed = Rectangle(*map(min, bleed[:2], trim[:2]), *map(max, bleed[2:], trim[2:]))
    edges = Edges(trim, bleed, int(own.get("/Rotate", 0)) // 90 % 4 * 90)
    if upright and edges.is_landscape:
        return edges._replace(turn=(edges.turn + _TOP_TO_THE_LEFT) % 360)
    return edges
