"""Dice seen from the front: solid, with white edges and the number of their sides."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from printkit.document.drawing.marks import Line, Mark, Point, Rect, caption, circle, text_width
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import DISPLAY, INK, PAPER, Look
from printkit.words import Phrase

# Shares of a die's radius.
_EDGE_WEIGHT = 0.055
_TYPE_SIZE = 0.62
_ROUND_DIE = 0.92
# The height that figures keep clear of edges, in ems.
_FIGURE_HEIGHT = 0.85

Points = tuple[Point, ...]


class _Solid(NamedTuple):
    """A die of radius 1 around 0, 0."""

    outline: Points
    edges: tuple[Points, ...] = ()
    face: Point = (0, 0)
    """Where its number goes."""


def _polygon(corners: int, radius: float = 1) -> Points:
    """A regular polygon's corners, with one at the top."""
    angles = [2 * pi * corner / corners for corner in range(corners)]
    return tuple((radius * sin(angle), -radius * cos(angle)) for angle in angles)


def _closed(points: Points) -> Points:
    return (*points, *points[:2])


def _tetrahedron() -> _Solid:
    top, left, front, right = (-0.1, -0.95), (-1, 0.7), (0.65, 0.9), (1, 0.25)
    return _Solid((top, right, front, left), ((top, front),), (-0.15, 0.25))


def _cube() -> _Solid:
    near, far = 0.48, 0.86
    outline = ((-far, -near), (-near, -far), (far, -far), (far, near), (near, far), (-far, far))
    corner = (near, -near)
    edges = (((-far, -near), corner, (near, far)), (corner, (far, -far)))
    middle = (far - near) / 2
    return _Solid(outline, edges, (-middle, middle))


def _octahedron() -> _Solid:
    outline = _polygon(6)
    return _Solid(outline, (_closed(outline[::2]),))


def _trapezohedron() -> _Solid:
    top, bottom = (0, -1), (0, 1)
    left, chin, right = (-0.6, 0.25), (0, 0.58), (0.6, 0.25)
    outline = (top, (0.95, -0.2), (0.95, 0.3), bottom, (-0.95, 0.3), (-0.95, -0.2))
    face = _closed((top, right, chin, left))
    return _Solid(outline, (face, (chin, bottom), (right, outline[2]), (left, outline[4])))


def _dodecahedron() -> _Solid:
    outline, face = _polygon(10), _polygon(5, 0.68)
    return _Solid(outline, (_closed(face), *zip(face, outline[::2], strict=True)))


def _icosahedron() -> _Solid:
    outline, face = _polygon(6), _polygon(3, 0.76)
    # Each corner of the face is joined to the three nearest corners of the outline.
    spokes = [
        (corner, outline[2 * at + step]) for at, corner in enumerate(face) for step in (-1, 0, 1)
    ]
    return _Solid(outline, (_closed(face), *spokes))


_SOLIDS = {
    4: _tetrahedron(),
    6: _cube(),
    8: _octahedron(),
    10: _trapezohedron(),
    12: _dodecahedron(),
    20: _icosahedron(),
}


def _number(x: float, y: float, radius: float, look: Look, sides: int) -> Iterator[Mark]:
    size = max(radius * _TYPE_SIZE, look.floor)
    wide, high = text_width(look.theme, str(sides), DISPLAY, size), size * _FIGURE_HEIGHT
    # On a small die the number is larger than its face, so it covers the edges.
    yield Rect(x - wide / 2, y - high / 2, wide, high, weight=0, fill=INK)
    yield caption(look, x, y, str(sides), DISPLAY, size, PAPER)


def _draw(width: float, height: float, look: Look, sides: int) -> Iterator[Mark]:
    x, y, radius = width / 2, height / 2, min(width, height) / 2

    def placed(points: Points) -> Points:
        return tuple((x + radius * right, y + radius * down) for right, down in points)

    if solid := _SOLIDS.get(sides):
        yield Line(placed(solid.outline), weight=0, fill=INK)
        for edge in solid.edges:
            yield Line(placed(edge), radius * _EDGE_WEIGHT, PAPER)
        (face,) = placed((solid.face,))
        yield from _number(*face, radius, look, sides)
    else:
        yield circle(x, y, radius * _ROUND_DIE, weight=0, fill=INK)
        yield from _number(x, y, radius, look, sides)


def die(sides: int, height: float = 23) -> Drawing:
    """A picture of a die. The six of a usual set have their true shapes. Any other is a disc."""
    alt = Phrase.plural("A die with {count} side", "A die with {count} sides", sides)
    return Drawing(alt, _draw, height, (sides,))
