"""The checkered pattern, and the flag that parts one stretch of text from the next."""

from collections.abc import Iterator

from printkit.document.drawing.marks import Mark, Rect, across
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import ACCENT, INK, Look

_HEIGHT = 8
_SQUARES = 16
_STREAK_WEIGHT = 1
# From the top down: each streak's share of the room beside the squares, and its color.
_STREAKS = ((1, INK), (0.6, ACCENT), (0.3, ACCENT))


def checkers(left: float, top: float, side: float, columns: int, rows: int) -> Iterator[Mark]:
    """The black squares of a checkered area, starting with its top left one."""
    for row in range(rows):
        for column in range(row % 2, columns, 2):
            yield Rect(left + column * side, top + row * side, side, side, weight=0, fill=INK)


def _flag(width: float, height: float, look: Look) -> Iterator[Mark]:
    side = height / 2
    yield from checkers(0, 0, side, _SQUARES, 2)
    start = (_SQUARES + 1) * side
    levels = (_STREAK_WEIGHT / 2, side, height - _STREAK_WEIGHT / 2)
    for y, (share, color) in zip(levels, _STREAKS, strict=True):
        yield across(start, start + (width - start) * share, y, _STREAK_WEIGHT, color)


FLAG = Drawing("", _flag, _HEIGHT)
