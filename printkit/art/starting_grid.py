"""A D6 race's starting grid for tokens, and the rings that count its segments."""

from collections.abc import Iterator, Sequence
from math import ceil

from printkit.art.checkered_flag import checkers
from printkit.document import theme
from printkit.document.drawing.marks import Line, Mark, Rect, across, caption, circle, down
from printkit.document.layout.blocks import Drawing
from printkit.document.sizes import MM
from printkit.document.theme import ACCENT, DISPLAY, HAIRLINE, HEAVY, INK, PAPER, Look
from printkit.words import Phrase

PLACE = 24 * MM
"""The least width and height of a place on the grid, which holds a token."""
KERB = 7.0

_SQUARE = 9.0
_FLAG_ROWS = 3
_KERB_STONE = 22.0
_VERGE = 9.0
# A place's bracket, as shares of its width and height.
_BRACKET_WIDTH, _BRACKET_DEPTH = 0.84, 0.6
_WIDEST_BRACKET = 48 * MM
_BRACKET_WEIGHT = 2.6
# The numeral's size as a share of the bracket's width.
_NUMERAL = 0.24
_STAGGER = 0.5
_LANE_DASH = 12.0


def _roadside(width: float, height: float, has_flag: bool) -> Iterator[Mark]:
    stones = round(height / _KERB_STONE)
    for left in (0, width - KERB):
        for stone in range(0, stones, 2):
            yield Rect(left, height * stone / stones, KERB, height / stones, weight=0, fill=ACCENT)
        yield Rect(left, 0, KERB, height, weight=HAIRLINE)
    if has_flag:
        squares = round(width / _SQUARE)
        side = width / squares
        yield Rect(0, 0, width, _FLAG_ROWS * side, weight=HAIRLINE, fill=PAPER)
        yield from checkers(0, 0, side, squares, _FLAG_ROWS)


def _grid(
    width: float, height: float, look: Look, places: tuple[str, ...], lanes: int, has_flag: bool
) -> Iterator[Mark]:
    yield from _roadside(width, height, has_flag)
    top = _FLAG_ROWS * _SQUARE + _VERGE
    lane = (width - 2 * KERB) / lanes
    pitch = (height - top) / (ceil(len(places) / lanes) + _STAGGER)
    for between in range(1, lanes):
        yield down(KERB + between * lane, top, height, HAIRLINE, theme.FAINT, _LANE_DASH)
    wide = min(lane * _BRACKET_WIDTH, _WIDEST_BRACKET)
    size = round(max(wide * _NUMERAL, look.floor), 1)
    for at, label in enumerate(places):
        row, column = divmod(at, lanes)
        # Each place lies a little behind the one before it, so the order shows at a glance.
        y = top + pitch * (row + _STAGGER * column / max(lanes - 1, 1))
        x = KERB + lane * (column + 0.5)
        left, right, foot = x - wide / 2, x + wide / 2, y + pitch * _BRACKET_DEPTH
        yield Line(((left, foot), (left, y), (right, y), (right, foot)), _BRACKET_WEIGHT)
        color = ACCENT if has_flag and not at else INK
        yield caption(look, x, y + size * 0.8, label, DISPLAY, size, color)


def grid_height(rows: int) -> float:
    return _FLAG_ROWS * _SQUARE + _VERGE + (rows + _STAGGER) * PLACE


def starting_grid(places: Sequence[str], lanes: int, has_flag: bool) -> Drawing:
    """A road with a bracket for each place. With `has_flag`, a starting line heads it."""
    height = grid_height(ceil(len(places) / lanes))
    alt = Phrase(
        "A road with places for tokens, from {first} to {last}", first=places[0], last=places[-1]
    )
    return Drawing(alt, _grid, height, (tuple(places), lanes, has_flag), grow=1)


def _counter(width: float, height: float, look: Look, count: int) -> Iterator[Mark]:
    radius, y = (height - HEAVY) / 2, height / 2
    step = (width - height) / max(count - 1, 1)
    yield across(y, y + step * (count - 1), y, _BRACKET_WEIGHT, ACCENT)
    for at in range(count):
        yield circle(y + at * step, y, radius, HEAVY, fill=PAPER)
        yield caption(look, y + at * step, y, str(at + 1), DISPLAY, look.size(theme.FIGURE))


def counter(count: int, height: float) -> Drawing:
    """Numbered rings along a road, to lay a coin on."""
    return Drawing(Phrase("Rings numbered 1 to {last}", last=count), _counter, height, (count,))
