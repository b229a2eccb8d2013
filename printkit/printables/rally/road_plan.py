"""Where a run of the road's rows lies in its box, and what is drawn there for every seed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from printkit import art
from printkit.art import road as road_art
from printkit.art import road_signs
from printkit.art.road import FLAG_HEIGHT, RoadShape
from printkit.document.drawing.marks import (
    Mark,
    Rect,
    across,
    caption,
    down,
    size_to_fit,
    text_width,
)
from printkit.document.drawing.paths import Area
from printkit.document.layout.routes import StepAreas
from printkit.document.theme import (
    ACCENT,
    BODY,
    BOLD,
    DISPLAY,
    HAIRLINE,
    HEAVY,
    INK,
    NUMBER,
    PERSON,
    REGULAR,
    SMALL,
    Look,
)
from printkit.games.scrib_doon.rally.road import LANES

_HEAD_LINE = 10.5
_HEAD_OVER_BOX = 0.6
_BADGE = 13.0
_OVER_START = 4.0
_NUMBERS = 17.0
# Each box of the tally takes this share of the width, within these limits.
_BOX_SHARE, _BOX_WIDTHS = 0.085, (19.0, 34.0)
# A mini zine's panel has narrower boxes, which leaves its lanes room for their heads and tags.
_PANEL_WIDTH, _PANEL_BOX = 200.0, 15.0
_SHORT_HEADS = ("+", "−", "=")
_BOX_GAP, _BOX_RADIUS, _TALLEST_BOX = 2.5, 3.0, 28.0
_BETWEEN_BOXES = 3.0
# On a phone either box is 46 pixels wide, and a lane 70.
_FINGER_BOX, _FINGER_BOX_IN_LARGE_PRINT, _FINGER_LANE = 36.0, 27.5, 55.0
_LEAST_PACE_WIDTH = 25.0
_LANE_WITH_TAGS = 42.0
_RANGE_WIDTH = 39.0
_SUN = 8.0
_CLOUD, _PAST_A_TAG = 26.0, 4.0


class LaneHead(NamedTuple):
    letter: str
    lines: tuple[str, ...]
    """Its name, and under that its ranges."""


class RowSigns(NamedTuple):
    """The twists that are drawn in a row, or on the way into it."""

    wall: int | None
    closed: int | None = None
    crosswind: bool = False
    clear: bool = False


class RoadPlan(Struct, frozen=True, cache_hash=True):
    """What is the same about a run of rows for every seed."""

    course: str
    scene: str
    rows: range
    lanes: tuple[LaneHead, ...]
    tally: tuple[str, ...]
    """The heads of the boxes beside each row: gain, loss and total.

    A phone has the total alone, and an answer has none.
    """
    fog: tuple[int, ...]
    marked: tuple[int, ...]
    """The rows whose numbers stand out."""
    finishes: bool
    any_garage: bool
    stacked: bool = False
    """Each total lies under its gain and loss, which leaves a narrow page more road."""
    pace: tuple[str, ...] = ()
    """The lines that head a last column, if the rival's totals are shown."""
    has_doubles: bool = False
    """Their tags lie on the right kerb, so the clouds stand further out."""

    @property
    def head_height(self) -> float:
        return _BADGE + _HEAD_LINE * max(len(each.lines) for each in self.lanes) + _OVER_START

    @property
    def is_for_fingers(self) -> bool:
        return len(self.tally) == 1

    def height(self, pitch: float) -> float:
        return self.head_height + pitch * len(self.rows) + FLAG_HEIGHT * self.finishes

    def _box_width(self, width: float, look: Look) -> float:
        least, most = _BOX_WIDTHS
        if self.is_for_fingers:
            return _FINGER_BOX_IN_LARGE_PRINT if look.theme.large_print else _FINGER_BOX
        if self.stacked:
            return least
        if width < _PANEL_WIDTH and not look.theme.large_print:
            return _PANEL_BOX
        return round(min(max(width * _BOX_SHARE, least), most))

    def pace_width(self, look: Look) -> float:
        if not self.pace:
            return 0
        head = max(text_width(look.theme, line, BOLD, look.floor) for line in self.pace)
        return max(head, _LEAST_PACE_WIDTH * look.unit) + _BOX_GAP

    @lru_cache(maxsize=64)  # noqa: B019 - the cache of drawings holds plans too.
    def shape(self, width: float, height: float, look: Look) -> RoadShape:
        beside = _NUMBERS * look.unit + self.pace_width(look)
        if self.tally:
            beside += (
                (len(self.tally) - self.stacked) * self._box_width(width, look) + _BOX_GAP + HEAVY
            )
        top, bottom = self.head_height * look.unit, height - FLAG_HEIGHT * self.finishes
        name = f"{self.course} {self.rows.start}"
        box = Area(0, top, width - beside, bottom)
        heads = (text_width(look.theme, each.lines[0], BOLD, look.floor) for each in self.lanes)
        least_lane = max(
            max(heads) + _BOX_GAP,
            _LANE_WITH_TAGS * self.any_garage,
            _FINGER_LANE * self.is_for_fingers,
        )
        return RoadShape.of(name, box, len(self.rows), least_lane)

    def boxes(self, road: RoadShape, width: float, look: Look, row: int) -> tuple[Area, ...]:
        """A row's boxes, as in `tally`."""
        each, y = self._box_width(width, look), road.y(row)
        half = min(road.pitch - _BETWEEN_BOXES, _TALLEST_BOX) / 2
        total = width - self.pace_width(look) - each - HEAVY / 2
        if self.is_for_fingers:
            return (Area(total, y - each / 2, total + each, y + each / 2),)
        if self.stacked:
            left, right, top = total - each, total + each, y - half
            under = Area(left, y + HEAVY / 2, right, y + half)
            return Area(left, top, total, y), Area(total, top, right, y), under
        lefts = (total - _BOX_GAP - 2 * each, total - _BOX_GAP - each, total)
        return tuple(Area(left, y - half, left + each, y + half) for left in lefts)

    def __call__(self, width: float, height: float, look: Look) -> list[StepAreas]:
        return _areas(self, width, height, look)


def square(road: RoadShape, row: int, lane: int) -> Area:
    x, y = road.center(row, lane)
    return Area(x, y, x, y).grown(road.space / 2)


@lru_cache(maxsize=64)
def _areas(plan: RoadPlan, width: float, height: float, look: Look) -> list[StepAreas]:
    road = plan.shape(width, height, look)
    return [
        StepAreas(
            tuple(square(road, row, lane) for lane in LANES), plan.boxes(road, width, look, row)
        )
        for row in range(road.rows)
    ]


def _head_line(look: Look, x: float, y: float, text: str, room: float, is_name: bool) -> Mark:
    font, size = (BOLD, look.size(BODY)) if is_name else (REGULAR, look.size(SMALL))
    size = max(size_to_fit(look.theme, text, font, size, room), look.floor)
    return caption(look, x, y, text, font, size)


def _lane_heads(plan: RoadPlan, road: RoadShape, look: Look) -> Iterator[Mark]:
    badge, line = _BADGE * look.unit, _HEAD_LINE * look.unit
    for lane, (head, sides) in enumerate(zip(plan.lanes, art.SHAPES, strict=True)):
        x = road.x(lane, road.top)
        yield art.action_shape(sides, x, badge / 2 + 0.5, badge - 2)
        yield caption(look, x, badge / 2 + 0.5, head.letter, BOLD, look.floor)
        for at, text in enumerate(head.lines):
            y = badge + (at + 0.55) * line
            # Ranges that are wider than their lanes move over, toward the turns' numbers.
            moves = at and ((plan.stacked and plan.any_garage) or plan.is_for_fingers)
            shift = lane * max(_RANGE_WIDTH - road.lane_width, 0) if moves else 0
            yield _head_line(look, x + shift, y, text, road.lane_width - 1, is_name=not at)


def _tally(plan: RoadPlan, road: RoadShape, width: float, look: Look) -> Iterator[Mark]:
    boxes, line = plan.boxes(road, width, look, 0), _HEAD_LINE * look.unit
    widest = max(text_width(look.theme, head, BOLD, look.floor) for head in plan.tally)
    heads = plan.tally if widest <= boxes[0].width + _BOX_GAP else _SHORT_HEADS[-len(boxes) :]
    for head, box in zip(heads, boxes, strict=True):
        y = boxes[0].top - line * _HEAD_OVER_BOX
        if plan.stacked and box is not boxes[-1]:
            y -= line
        yield _head_line(look, box.center[0], y, head, box.width - 2, is_name=True)
    for row in range(road.rows):
        *result, total = plan.boxes(road, width, look, row)
        if result:
            gain, loss = result
            yield Rect(gain.left, gain.top, 2 * gain.width, gain.height, _BOX_RADIUS, HAIRLINE)
            yield down(loss.left, loss.top, loss.bottom, HAIRLINE)
        yield Rect(total.left, total.top, total.width, total.height, _BOX_RADIUS, HEAVY)


def _numbers(plan: RoadPlan, road: RoadShape, look: Look) -> Iterator[Mark]:
    """Each turn's number, at the end of a leader."""
    x, size = road.width + _NUMBERS * look.unit / 2, look.size(NUMBER)
    for row, number in enumerate(plan.rows):
        y, color = road.y(row), ACCENT if number in plan.marked else INK
        yield across(road.edges(y)[1], road.width + 1, y, HAIRLINE, dash=1.2)
        yield caption(look, x, y, str(number + 1), DISPLAY, size, color)
        if number in plan.marked:
            # A photocopy has no accent color.
            yield across(x - size / 2, x + size / 2, y + size * 0.6, HEAVY)


def _fog(plan: RoadPlan, road: RoadShape, look: Look) -> Iterator[Mark]:
    for row in (number - plan.rows.start for number in plan.fog):
        top = road.y(row - 0.5)
        for y in road_signs.mist_levels(top, top + road.pitch - 1):
            yield road_signs.mist(road.x(-0.5, y), road.x(LANES[-1] + 0.5, y), y)
        size = min(_CLOUD, road.lane_width * 0.6)
        # Between two rows' leaders, on the kerb that has more room beside it.
        left, right = road.edges(top)
        outward = size / 2 + _PAST_A_TAG if plan.has_doubles else size / 4
        x = left - size / 4 if left > road.width - right else right + outward
        yield road_signs.cloud(min(max(x, size / 2), road.width - size / 2), top, size, look)


def ground(width: float, height: float, look: Look, plan: RoadPlan) -> Iterator[Mark]:
    """Draws the road with its heads, scenery and tally."""
    road = plan.shape(width, height, look)
    yield from _numbers(plan, road, look)
    if look.theme.scenes and plan.tally:
        yield from road_art.scenery(road, plan.scene, look)
    yield road_art.surface(road, look)
    if not plan.rows.start:
        yield road_art.start_line(road)
    if plan.finishes:
        yield from road_art.finish_line(road)
    yield from _lane_heads(plan, road, look)
    yield from _fog(plan, road, look)
    if plan.tally:
        yield from _tally(plan, road, width, look)


def pace(
    width: float, height: float, look: Look, plan: RoadPlan, totals: tuple[tuple[int, str], ...]
) -> Iterator[Mark]:
    """Draws the rival's totals, each beside the player's own for that row."""
    road, room = plan.shape(width, height, look), plan.pace_width(look) - _BOX_GAP
    x, line = width - room / 2, _HEAD_LINE * look.unit
    bottom = plan.boxes(road, width, look, 0)[0].top - line * _HEAD_OVER_BOX
    for above, text in enumerate(reversed(plan.pace)):
        yield _head_line(look, x, bottom - above * line, text, room, is_name=False)
    for row, total in totals:
        size = size_to_fit(look.theme, total, DISPLAY, look.size(PERSON), room)
        yield caption(look, x, road.y(row - plan.rows.start), total, DISPLAY, size, ACCENT)


@lru_cache(maxsize=512)
def _row_signs(road: RoadShape, row: int, signs: RowSigns, look: Look) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    if signs.wall is not None:
        # From the middle of the row before, since the move between the two rows crosses there.
        top, bottom = max(road.y(row - 1), road.top), min(road.y(row), road.bottom)
        marks += road_signs.wall(road.along(signs.wall + 0.5, top, bottom))
    if signs.crosswind:
        y = road.y(row - 0.5)
        left, right = road.edges(y)
        marks += road_signs.crosswind(max(left - _SUN, 0), right + _SUN, y)
    if signs.closed is not None:
        marks.append(road_signs.barrier(*road.center(row, signs.closed), road.space * 0.9, look))
    if signs.clear:
        y = road.y(row)
        marks += road_signs.sun(max(road.edges(y)[0], _SUN), y, _SUN)
    return tuple(marks)


def twists(
    width: float, height: float, look: Look, plan: RoadPlan, rows: tuple[RowSigns, ...]
) -> Iterator[Mark]:
    """Draws the twists that differ from seed to seed."""
    road = plan.shape(width, height, look)
    for row, signs in enumerate(rows):
        yield from _row_signs(road, row, signs, look)
