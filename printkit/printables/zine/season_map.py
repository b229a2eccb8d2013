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
from printkit.words import Words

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
    """A course on the map, with the page that its race is on."""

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
        """Where a stop lies on the road. Every second row runs from right to left."""
        row, step = divmod(at, ACROSS)
        column = ACROSS - 1 - step if row % 2 else step
        return _BEND_ROOM + (column + 0.5) * self.stop_width, self.road(row)

    @property
    def finish(self) -> Point:
        x, y = self.stop(self.stops - 1)
        run_out = self.stop_width / 2 + _BEND_ROOM
        return (x + run_out if self.rows % 2 else x - run_out), y


def _bend(layout: _MapLayout, row: int) -> Iterator[Point]:
    """Two quarter circles that lead from the end of a row to the start of the next."""
    outward = -1 if row % 2 else 1
    center = _BEND_ROOM if row % 2 else layout.width - _BEND_ROOM
    radius = _BEND_ROOM - _ROAD / 2
    middles = layout.road(row) + radius, layout.road(row + 1) - radius
    for quarter, middle in enumerate(middles):
        for step in range(_STEPS_IN_A_BEND + 1):
            angle = (quarter + step / _STEPS_IN_A_BEND) * pi / 2
            yield center + outward * radius * sin(angle), middle - radius * cos(angle)


def _road(layout: _MapLayout) -> Iterator[Mark]:
    bends = [point for row in range(layout.rows - 1) for point in _bend(layout, row)]
    inward = -_ROAD / 2 if layout.rows % 2 else _ROAD / 2
    end_x, end_y = layout.finish
    points = ((_ROAD / 2, layout.road(0)), *bends, (end_x + inward, end_y))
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


def _finish_flag(layout: _MapLayout) -> Iterator[Mark]:
    x, road = layout.finish
    width, height = _FLAG_COLUMNS * _CHECK, _FLAG_ROWS * _CHECK
    left = x - width - 1 if layout.rows % 2 else x + 1
    top = road - _POLE
    yield Rect(left, top, width, height, fill=PAPER)
    for row in range(_FLAG_ROWS):
        for column in range(row % 2, _FLAG_COLUMNS, 2):
            yield Rect(left + column * _CHECK, top + row * _CHECK, _CHECK, _CHECK, 0, 0, fill=INK)
    yield _pole(left, road)


def _draw(width: float, height: float, look: Look, scenes: tuple[Figure, ...]) -> Iterator[Mark]:
    layout = _MapLayout(width, height, len(scenes))
    half = layout.stop_width / 2 - _SCENE_GAP
    for at, scene in enumerate(scenes):
        x, y = layout.stop(at)
        box = Area(x - half, y - layout.road(0), x + half, y - _ROAD / 2 + _CURB / 2)
        yield art.place(scene, box, look, art.BOTTOM)
    yield from _road(layout)
    yield from _start_flag(layout.road(0))
    yield from _finish_flag(layout)
    for at in range(len(scenes)):
        x, y = layout.stop(at)
        y += _ROAD / 4
        yield circle(x, y, _STOP_RADIUS, HEAVY, INK, PAPER)
        yield caption(look, x, y, str(at + 1), DISPLAY, _STOP_TYPE)


def _label(words: Words, stop: MapStop) -> Block:
    course = stop.course
    if course.turns:
        length = course.length_in(words)
    else:
        length = words.plural("to {count} negative", "to {count} negatives", course.negatives)
    page = parts.bold(words("page {page}", page=stop.page))
    facts = Text((f"{length} · ", page), theme.BODY, "center")
    name = Text(words.content(course.name), theme.HEADING, "center", link=links.to_page(stop.page))
    return Stack((name, facts), 0.5)


def season_map(words: Words, stops: Sequence[MapStop], width: float) -> Block:
    layout = _MapLayout(width, 1, len(stops))
    height = layout.rows * _ROW_HEIGHT
    under_road = (_STOP_RADIUS + _ROAD / 2) / height
    pins = []
    for at, stop in enumerate(stops):
        x, share = layout.stop(at)
        label = _label(words, stop)
        pins.append(Pin(label, (x / width, share + under_road), layout.stop_width, art.TOP))
    scenes = tuple(stop.scene for stop in stops)
    alt = words("A road that winds past each course in turn")
    road = Drawing(alt, _draw, height, (scenes,), grow=1)
    return Layers((road,), tuple(pins), listed=True, grow=1)
