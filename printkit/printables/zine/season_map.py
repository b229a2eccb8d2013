"""The map of a season: one road that winds down the page, past each course's scene."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple

from printkit import art
from printkit.document import links, theme
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Line, Mark, Point, Rect, caption, circle
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Block, Drawing, Layers, Pin, Stack, Text
from printkit.document.theme import ACCENT, DISPLAY, HEAVY, INK, LINE, PAPER, Look
from printkit.games.scrib_doon.courses import Course
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts

ACROSS = 3
MOST_STOPS = 9
_ROW_HEIGHT = 106
# Under each stretch of road, for the names.
_LABEL_ROOM = 0.36
_BEND_ROOM = 24
_ROAD = 8.0
_CURB = 1.0
_DASH = 4.0
_STEPS_IN_A_BEND = 12
_SCENE_GAP = 3.0
_STOP_RADIUS = 8.0
_STOP_TYPE = 10.0
_CHECK = 4.0
_FLAG_COLUMNS, _FLAG_ROWS = 4, 3
_POLE = 32.0


class MapStop(NamedTuple):
    course: Course
    scene: Figure
    page: int


class _MapLayout(NamedTuple):
    """Where things lie on a map of this size."""

    width: float
    height: float
    stops: int

    @property
    def rows(self) -> int:
        return ceil(self.stops / ACROSS)

    @property
    def stop_width(self) -> float:
        return (self.width - 2 * _BEND_ROOM) / ACROSS

    def road(self, row: int) -> float:
        return (row + 1 - _LABEL_ROOM) * self.height / self.rows

    def stop(self, at: int) -> Point:
        """Every second row runs from right to left."""
        row, step = divmod(at, ACROSS)
        column = ACROSS - 1 - step if row % 2 else step
        return _BEND_ROOM + (column + 0.5) * self.stop_width, self.road(row)

    @property
    def finish(self) -> Point:
        x, y = self.stop(self.stops - 1)
        run_out = self.stop_width / 2 + _BEND_ROOM
        return (x + run_out if self.rows % 2 else x - run_out), y


def _bend(ground: _MapLayout, row: int) -> Iterator[Point]:
    """Two quarter circles that lead from the end of a row to the start of the next."""
    outward = -1 if row % 2 else 1
    center = _BEND_ROOM if row % 2 else ground.width - _BEND_ROOM
    radius = _BEND_ROOM - _ROAD / 2
    middles = ground.road(row) + radius, ground.road(row + 1) - radius
    for quarter, middle in enumerate(middles):
        for step in range(_STEPS_IN_A_BEND + 1):
            angle = (quarter + step / _STEPS_IN_A_BEND) * pi / 2
            yield center + outward * radius * sin(angle), middle - radius * cos(angle)


def _road(ground: _MapLayout) -> Iterator[Mark]:
    bends = [point for row in range(ground.rows - 1) for point in _bend(ground, row)]
    inward = -_ROAD / 2 if ground.rows % 2 else _ROAD / 2
    end_x, end_y = ground.finish
    points = ((_ROAD / 2, ground.road(0)), *bends, (end_x + inward, end_y))
    yield Line(points, _ROAD)
    yield Line(points, _ROAD - 2 * _CURB, PAPER)
    yield Line(points, LINE, ACCENT, dash=_DASH)


def _pole(x: float, road: float) -> Line:
    return Line(((x, road), (x, road - _POLE)), HEAVY)


def _start_flag(road: float) -> Iterator[Mark]:
    x, top = _ROAD / 2, road - _POLE
    width, height = _FLAG_COLUMNS * _CHECK, _FLAG_ROWS * _CHECK
    yield Line(((x, top), (x + width, top + height / 2), (x, top + height)), 0, fill=ACCENT)
    yield _pole(x, road)


def _finish_flag(ground: _MapLayout) -> Iterator[Mark]:
    x, road = ground.finish
    width, height = _FLAG_COLUMNS * _CHECK, _FLAG_ROWS * _CHECK
    left = x - width - 1 if ground.rows % 2 else x + 1
    top = road - _POLE
    yield Rect(left, top, width, height, fill=PAPER)
    for row in range(_FLAG_ROWS):
        for column in range(row % 2, _FLAG_COLUMNS, 2):
            yield Rect(left + column * _CHECK, top + row * _CHECK, _CHECK, _CHECK, 0, 0, fill=INK)
    yield _pole(left, road)


def _draw(width: float, height: float, look: Look, scenes: tuple[Figure, ...]) -> Iterator[Mark]:
    ground = _MapLayout(width, height, len(scenes))
    half = ground.stop_width / 2 - _SCENE_GAP
    for at, scene in enumerate(scenes):
        x, y = ground.stop(at)
        box = Area(x - half, y - ground.road(0), x + half, y - _ROAD / 2 + _CURB / 2)
        yield art.place(scene, box, look, art.BOTTOM)
    yield from _road(ground)
    yield from _start_flag(ground.road(0))
    yield from _finish_flag(ground)
    for at in range(len(scenes)):
        x, y = ground.stop(at)
        y += _ROAD / 4
        yield circle(x, y, _STOP_RADIUS, HEAVY, INK, PAPER)
        yield caption(look, x, y, str(at + 1), DISPLAY, _STOP_TYPE)


def _label(stop: MapStop) -> Block:
    course = stop.course
    length = course.length if course.turns else f"to {course.negatives} negatives"
    facts = Text((f"{length} · ", parts.bold(f"page {stop.page}")), theme.BODY, "center")
    name = Text(
        race_parts.printed(course.name), theme.HEADING, "center", link=links.to_page(stop.page)
    )
    return Stack((name, facts), 0.5)


def season_map(stops: Sequence[MapStop], width: float) -> Block:
    ground = _MapLayout(width, 1, len(stops))
    height = ground.rows * _ROW_HEIGHT
    under_road = (_STOP_RADIUS + _ROAD / 2) / height
    pins = []
    for at, stop in enumerate(stops):
        x, share = ground.stop(at)
        pins.append(Pin(_label(stop), (x / width, share + under_road), ground.stop_width, art.TOP))
    scenes = tuple(stop.scene for stop in stops)
    road = Drawing("A road that winds past each course in turn", _draw, height, (scenes,), grow=1)
    return Layers((road,), tuple(pins), listed=True, grow=1)
