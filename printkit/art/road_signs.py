"""What stands on a road: its spaces, and the signs of its twists. A key shows the same ones."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from printkit.art.actions import HEXAGON, PENTAGON, SQUARE, action_shape
from printkit.art.library import figure
from printkit.art.placing import place
from printkit.document.drawing.marks import (
    Line,
    Mark,
    Rect,
    across,
    caption,
    circle,
    size_to_fit,
    text_width,
)
from printkit.document.drawing.paths import Area, Point
from printkit.document.theme import (
    ACCENT,
    BODY,
    BOLD,
    DISPLAY,
    HAIRLINE,
    INK,
    LINE,
    PAPER,
    REGULAR,
    Look,
)

# A square as high as the other shapes would look larger, and a pentagon's middle lies low.
_SHAPE_SIZES = {SQUARE: 0.97, PENTAGON: 1.04}
_PENTAGON_DROP = 0.05
_HALO = 3.0
_RESULT_SIZE, _CODE_SIZE = 0.43, 0.33
_ROOM_FOR_WORDS = 0.78
# A space that grows round a long code takes this share of its row's space, or this size, at most.
_MOST_GROWTH, _LARGEST_GROWN = {SQUARE: 1.2, PENTAGON: 1.1, HEXAGON: 1.14}, 24.0
_ROOM_WHEN_GROWN = 0.83
_LOSS_WEIGHT = 0.075
_SHORT_TAG, _TAG_LIFT = 2, 1.5
_TAG_OUT, _TAG_UP, _LEAST_TAG_OUT = 0.24, 0.36, 7.5
# Between smaller spaces, a tag on top of one lies as much on the one above.
_LEAST_FOR_A_TOP_TAG = 22.0
_WALL_WEIGHT = 5.0
_WAVE_LENGTH, _WAVE_HEIGHT, _WAVE_POINTS = 13.0, 1.7, 8
_ARROW = 6.5
_FOG_PITCH = 4.5
_SUN_RAYS = 8


class SpaceSign(NamedTuple):
    """How a space looks."""

    sides: int
    text: str
    result: int = 0
    """Of one that is face up. A code has none."""
    tag: str = ""
    """On its upper right corner, unless a wall runs there."""
    is_tag_dark: bool = False
    is_walled: bool = False
    """On its right. The tag then goes on top, or in a low row on the left if `is_left_free`."""
    is_left_free: bool = False


def tag(
    look: Look, x: float, y: float, text: str, is_dark: bool, anchor: float = 0.5
) -> Iterator[Mark]:
    """A few letters in a pill. `anchor` is the share of it that lies left of x."""
    size = max(look.size(BODY) - 1, look.floor)
    width, height = text_width(look.theme, text, BOLD, size) + size * 0.6, size * 1.35
    left = x - anchor * width
    pill = Rect(left, y - height / 2, width, height, height / 2)
    yield pill._replace(fill=INK if is_dark else PAPER)
    yield caption(look, left + width / 2, y, text, BOLD, size, PAPER if is_dark else INK)


def space(side: float, _height: float, look: Look, sign: SpaceSign) -> Iterator[Mark]:
    """Draws a space: a gain is filled, a loss has a heavy edge, and a code a thin one."""
    size = side * _SHAPE_SIZES.get(sign.sides, 1)
    x, y = side / 2, side / 2 + (side * _PENTAGON_DROP if sign.sides == PENTAGON else 0)
    font, share = (DISPLAY, _RESULT_SIZE) if sign.result else (REGULAR, _CODE_SIZE)
    wanted = max(side * share, look.size(BODY))
    room = side * _ROOM_FOR_WORDS
    yield action_shape(sign.sides, x, y, size + _HALO, weight=0, fill=PAPER)
    needed = text_width(look.theme, sign.text, font, wanted)
    if needed > room and not sign.result:
        # In a low row a long code takes the gap between the rows, before it shrinks.
        grown = min(needed / _ROOM_WHEN_GROWN, side * _MOST_GROWTH[sign.sides], _LARGEST_GROWN)
        size, room = max(size, grown), max(room, grown * _ROOM_WHEN_GROWN)
    if sign.result < 0:
        weight = side * _LOSS_WEIGHT
        yield action_shape(sign.sides, x, y, size - weight, weight=weight, fill=PAPER)
    else:
        fill = ACCENT if sign.result else PAPER
        yield action_shape(sign.sides, x, y, size, fill=fill)
    yield from _space_tag(look, x, y, side, sign)
    fitting = size_to_fit(look.theme, sign.text, font, wanted, room)
    color = PAPER if sign.result > 0 else INK
    yield caption(look, x, y, sign.text, font, round(max(fitting, look.floor), 1), color)


def _space_tag(look: Look, x: float, y: float, side: float, sign: SpaceSign) -> Iterator[Mark]:
    """Draws any tag of the space whose middle is at x and y."""
    # The smaller the space, the further out a corner's tag, to keep clear of its words.
    out, corner = max(side * _TAG_OUT, _LEAST_TAG_OUT), y - side * _TAG_UP
    goes_left = sign.is_walled and sign.is_left_free and side < _LEAST_FOR_A_TOP_TAG
    if look.theme.large_print and len(sign.tag) > _SHORT_TAG:
        # The next lane's space would cover it on the corner.
        yield from tag(look, x, y - side / 2 - _TAG_LIFT, sign.tag, sign.is_tag_dark)
    elif sign.tag and (look.theme.large_print or (sign.is_walled and not goes_left)):
        yield from tag(look, x, y - side / 2, sign.tag, sign.is_tag_dark)
    elif sign.tag:
        edge, anchor = (x - out, 1) if goes_left else (x + out, 0)
        yield from tag(look, edge, corner, sign.tag, sign.is_tag_dark, anchor)


def wall(points: list[Point]) -> Iterator[Mark]:
    yield Line(tuple(points), _WALL_WEIGHT)
    for x, y in (points[0], points[-1]):
        yield circle(x, y, _WALL_WEIGHT / 2, weight=0, fill=INK)


def barrier(x: float, y: float, size: float, look: Look) -> Mark:
    """What stands in place of a closed space."""
    area = Area(x - size * 0.6, y - size / 2, x + size * 0.6, y + size / 2)
    return place(figure("roadside/barrier"), area, look)


def crosswind(left: float, right: float, y: float) -> Iterator[Mark]:
    """A wavy line with an arrowhead at each end."""
    start, length = left + _ARROW, right - left - 2 * _ARROW
    steps = max(round(length / _WAVE_LENGTH), 1) * _WAVE_POINTS
    wave = tuple(
        (start + length * step / steps, y + _WAVE_HEIGHT * sin(2 * pi * step / _WAVE_POINTS))
        for step in range(steps + 1)
    )
    yield Line(wave, 1.8)
    for tip, base in ((left, start), (right, right - _ARROW)):
        yield Line(((tip, y), (base, y - _ARROW * 0.6), (base, y + _ARROW * 0.6)), 0, fill=INK)


def mist(left: float, right: float, y: float) -> Mark:
    """One of the broken lines that fill a row of fog."""
    shift = round(y / _FOG_PITCH) % 3 * 2
    return across(left + shift, right - 4 + shift, y, HAIRLINE, dash=2.5)


def mist_levels(top: float, bottom: float) -> list[float]:
    return [
        step * _FOG_PITCH for step in range(int(top / _FOG_PITCH) + 1, int(bottom / _FOG_PITCH) + 1)
    ]


def cloud(x: float, y: float, width: float, look: Look) -> Mark:
    area = Area(x - width / 2, y - width / 2, x + width / 2, y + width / 2)
    return place(figure("roadside/cloud"), area, look)


def sun(x: float, y: float, radius: float) -> Iterator[Mark]:
    yield circle(x, y, radius + 1, weight=0, fill=PAPER)
    for ray in range(_SUN_RAYS):
        right, down = (radius * part(2 * pi * ray / _SUN_RAYS) for part in (cos, sin))
        yield Line(((x + right * 0.65, y + down * 0.65), (x + right, y + down)), LINE * 1.2)
    yield circle(x, y, radius * 0.45, fill=PAPER)
