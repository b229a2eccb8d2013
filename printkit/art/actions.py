"""The shapes that stand for the three actions, to ring a code or a letter."""

from collections.abc import Iterator
from math import cos, pi, sin

from printkit.document.drawing.marks import Line, Mark, caption
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import BOLD, HAIRLINE, INK, LINE, Look
from printkit.words import Phrase

SQUARE, PENTAGON, HEXAGON = SHAPES = (4, 5, 6)
"""By their number of sides, in the order of the actions."""
# A square as high as the others would look larger.
_HEIGHTS = {SQUARE: 0.9, PENTAGON: 1.0, HEXAGON: 0.96}
_TYPE_SIZE = 0.56
_PENTAGON_DROP = 0.053
# Around a code: the shape's least and greatest height, and the share that it takes of a row's
# further height, of which the rest is room for a pencil. Then the width that a long code needs.
_CODE_HEIGHTS = (14.0, 21.0)
_LOWEST_ROW = 17.0
_CODE_GROWTH = 0.45
_CODE_WIDTHS = {SQUARE: 21.0, PENTAGON: 26.5, HEXAGON: 26.0}
_RING_SIZE = 0.94


def action_shape(
    sides: int,
    x: float,
    y: float,
    size: float,
    *,
    wider: float = 0,
    weight: float = LINE,
    color: str = INK,
    fill: str | None = None,
) -> Line:
    """A polygon around x and y, about `size` high. `wider` adds room for a long code."""
    half_side = pi / sides
    angles = [half_side + 2 * half_side * corner for corner in range(sides)]
    unit_height = cos(half_side) - min(map(cos, angles))
    radius = size * _HEIGHTS[sides] / unit_height
    stretch = 1 + wider / (2 * radius * max(map(sin, angles)))
    points = [(x + stretch * radius * sin(angle), y + radius * cos(angle)) for angle in angles]
    # From the middle of the flat side and back to it, so that every corner is joined.
    start = (x, points[0][1])
    return Line((start, *points, start), weight, color, fill)


def _around_letter(width: float, height: float, look: Look, sides: int) -> Iterator[Mark]:
    yield action_shape(sides, width / 2, height / 2, height * _RING_SIZE, weight=HAIRLINE)


def letter_outline(sides: int) -> Drawing:
    """The shape around an `Option`'s letter, in place of its ring."""
    return Drawing("", _around_letter, 0, (sides,))


def _around_code(width: float, height: float, look: Look, sides: int) -> Iterator[Mark]:
    least, most = _CODE_HEIGHTS
    size = min(least + _CODE_GROWTH * (height - _LOWEST_ROW), most * look.unit)
    across = [x for x, _ in action_shape(sides, 0, 0, size).points]
    wider = max(_CODE_WIDTHS[sides] * look.unit - (max(across) - min(across)), 0)
    # Halfway between the shape's own middle and the row's, which differ for a pentagon.
    middle = height / 2 + (size * _PENTAGON_DROP / 2 if sides == PENTAGON else 0)
    yield action_shape(sides, width / 2, middle, size, wider=wider, weight=HAIRLINE)


def code_outline(sides: int) -> Drawing:
    """The shape around each code of a `Column`. It grows with the rows."""
    return Drawing("", _around_code, 0, (sides,))


def _badge(width: float, height: float, look: Look, sides: int, letter: str) -> Iterator[Mark]:
    size = height - 2 * LINE
    # A pentagon reaches further above its middle than below.
    middle = height / 2 + (size * _PENTAGON_DROP if sides == PENTAGON else 0)
    yield action_shape(sides, width / 2, middle, size)
    yield caption(look, width / 2, middle, letter, BOLD, max(size * _TYPE_SIZE, look.floor))


def action_badge(sides: int, letter: str, height: float = 14) -> Drawing:
    """A block with the shape, and a letter in it."""
    alts = {
        SQUARE: Phrase("{letter} in a square", letter=letter),
        PENTAGON: Phrase("{letter} in a pentagon", letter=letter),
        HEXAGON: Phrase("{letter} in a hexagon", letter=letter),
    }
    return Drawing(alts[sides], _badge, height, (sides, letter))
