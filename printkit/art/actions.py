"""The shapes that stand for the three actions, to ring a code or a letter."""

from collections.abc import Iterator
from math import cos, pi, sin

from printkit.document.drawing.marks import Line, Mark, caption
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import BOLD, HAIRLINE, INK, LINE, Look, Style
from printkit.words import Phrase

SQUARE, PENTAGON, HEXAGON = SHAPES = (4, 5, 6)
"""By their number of sides, in the order of the actions."""
# A square as high as the others would look larger.
_HEIGHTS = {SQUARE: 0.9, PENTAGON: 1.0, HEXAGON: 0.96}
_TYPE_SIZE = 0.56
_PENTAGON_DROP = 0.053
# Around a code, in ems: the least size that holds the widest one, and the size that is ample.
_TIGHT_ON_A_CODE, _AMPLE_FOR_A_CODE = 2.4, 2.9
_CLEAR_OF_RULES = 1.0
_RING_SIZE = 0.94


def action_shape(
    sides: int,
    x: float,
    y: float,
    size: float,
    *,
    weight: float = LINE,
    color: str = INK,
    fill: str | None = None,
) -> Line:
    """A regular polygon around x and y, about `size` high."""
    half_side = pi / sides
    angles = [half_side + 2 * half_side * corner for corner in range(sides)]
    unit_height = cos(half_side) - min(map(cos, angles))
    radius = size * _HEIGHTS[sides] / unit_height
    points = [(x + radius * sin(angle), y + radius * cos(angle)) for angle in angles]
    # From the middle of the flat side and back to it, so that every corner is joined.
    start = (x, points[0][1])
    return Line((start, *points, start), weight, color, fill)


def _middle(sides: int, height: float, size: float) -> float:
    """Where a shape's middle lies in a box. A pentagon reaches further above it than below."""
    return height / 2 + (size * _PENTAGON_DROP if sides == PENTAGON else 0)


def _around_letter(width: float, height: float, look: Look, sides: int) -> Iterator[Mark]:
    yield action_shape(sides, width / 2, height / 2, height * _RING_SIZE, weight=HAIRLINE)


def letter_outline(sides: int) -> Drawing:
    """The shape around an `Option`'s letter, in place of its ring."""
    return Drawing("", _around_letter, 0, (sides,))


def _around_code(
    width: float, height: float, look: Look, sides: int, style: Style
) -> Iterator[Mark]:
    em = look.size(style)
    size = min(height - 2 * _CLEAR_OF_RULES, _AMPLE_FOR_A_CODE * em)
    if size >= _TIGHT_ON_A_CODE * em:
        yield action_shape(sides, width / 2, _middle(sides, height, size), size, weight=HAIRLINE)


def code_outline(sides: int, style: Style) -> Drawing:
    """The shape around each code of a `Column` in this style.

    It is never stretched, so it is left out of rows that are too low for one to hold a code.
    """
    return Drawing("", _around_code, 0, (sides, style))


def _badge(width: float, height: float, look: Look, sides: int, letter: str) -> Iterator[Mark]:
    size = height - 2 * LINE
    middle = _middle(sides, height, size)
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
