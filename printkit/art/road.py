"""A winding road of three lanes: where its spaces lie, and its kerbs, lanes and scenery."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, pi, sin
from typing import NamedTuple

from printkit.art.chance import Chance
from printkit.art.checkered_flag import checkers
from printkit.art.library import figure
from printkit.art.placing import BOTTOM, place
from printkit.document.drawing.figures import Figure, Paint, Shape, Stroke
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.drawing.paths import Area, Path, Point
from printkit.document.theme import ACCENT, HAIRLINE, INK, PAPER, Look

_LANE_COUNT = 3
FLAG_HEIGHT = 12.0
_KERB = 4.5
_LARGEST_SPACE = 36.0
# A space leaves room for a pencil line, unless its code would then not fit.
_SPACE_IN_A_ROW, _SPACE_IN_A_LANE = 0.76, 0.66
_SPACE_FOR_A_CODE, _LEAST_GAP = 22.0, 2.5
_WIDEST_LANE = 58.0
# The road takes this share of its box's width, unless its lanes would be too narrow for a code.
_ROAD_SHARE = 0.62
_NARROW_LANES = (34.0, 42.0)
_FULLEST = 0.92
# A steeper road would put a space under its neighbor's lane.
_STEEPEST = 0.5
_BEND_LENGTHS = (380, 470)
_MOST_SHIFT = 24.0
_STEP = 6.0
_PROP_WIDTHS = (24.0, 58.0)
_PROP_CLEARANCE = 4.0
_PROP_SPACING = 22.0

_SCENERY = {
    "blue-milk-run": ("cow", "near-mast", "churns", "near-dome"),
    "bomarr-monastery": ("bell", "monk", "near-tower", "near-crag"),
    "tibana-speedway": ("balloon", "gas-tank", "platform"),
    "scrapheap-circuit": ("tires", "crane", "near-wreck", "gear"),
    "shadowland-sprint": ("lantern", "near-crystals", "moon"),
    "dathomir-derby": ("near-tree", "thorns", "near-bones", "bats"),
    "gasganos-gambit": ("arch", "dice", "near-balanced-rock", "cards"),
    "ord-mantel-opening": ("stand", "firework", "pennants", "cup"),
    "kestars-folly": ("warning", "flame", "broken-bridge", "near-wreck"),
}
"""By the name of a course's scene: figures from `roadside`, or a landscape's near ones."""
_ANY_SCENERY = ("near-crag", "near-mast", "near-boulders", "near-balanced-rock", "near-tower")


class RoadShape(NamedTuple):
    """A road in the box from `top` to `bottom`, `width` wide. Lanes and rows count from 0."""

    width: float
    top: float
    bottom: float
    rows: int
    lane_width: float
    bend_length: float
    phase: float

    @classmethod
    def of(cls, name: str, box: Area, rows: int, least_lane: float) -> "RoadShape":
        """The road that this name always gets. Its lanes are `least_lane` wide if they can be."""
        _, top, width, bottom = box
        narrow, roomy = _NARROW_LANES
        least = max(min(max((bottom - top) / rows, narrow), roomy), least_lane)
        chance = Chance(name)
        lane = min(max(width * _ROAD_SHARE / _LANE_COUNT, least), _WIDEST_LANE)
        lane = min(lane, (width - 2 * _KERB) * _FULLEST / _LANE_COUNT)
        length = chance.between("bend", *_BEND_LENGTHS)
        return cls(width, top, bottom, rows, lane, length, chance.between("phase", 0, 2 * pi))

    @property
    def pitch(self) -> float:
        return (self.bottom - self.top) / self.rows

    @property
    def space(self) -> float:
        """The height of a space's shape."""
        fitting = min(self.pitch * _SPACE_IN_A_ROW, self.lane_width * _SPACE_IN_A_LANE)
        return min(max(fitting, _SPACE_FOR_A_CODE), _LARGEST_SPACE, self.pitch - _LEAST_GAP)

    def y(self, row: float) -> float:
        """The middle of a row."""
        return self.top + (row + 0.5) * self.pitch

    def x(self, lane: float, y: float) -> float:
        """The middle of a lane at this height. Lane 0.5 is the line between the first two."""
        room = (self.width - _LANE_COUNT * self.lane_width) / 2 - _KERB
        sway = min(room, _STEEPEST * self.bend_length / (2 * pi))
        bend = sin(self.phase + 2 * pi * (y - self.top) / self.bend_length)
        # What the bends leave goes to the left, where scenery hides no row's leader.
        return (
            self.width / 2
            + min(room - sway, _MOST_SHIFT)
            + sway * bend
            + (lane - 1) * self.lane_width
        )

    def center(self, row: float, lane: float) -> Point:
        return self.x(lane, self.y(row)), self.y(row)

    def edges(self, y: float) -> tuple[float, float]:
        """The outer sides of the kerbs."""
        return self.x(-0.5, y) - _KERB, self.x(_LANE_COUNT - 0.5, y) + _KERB

    def along(self, lane: float, top: float, bottom: float) -> list[Point]:
        """Points down a lane."""
        steps = ceil((bottom - top) / _STEP)
        levels = (top + (bottom - top) * step / steps for step in range(steps + 1))
        return [(self.x(lane, y), y) for y in levels]


def _stroked(
    points: list[Point], color: str, width: float, dashes: tuple[float, ...] = (), cap: str = "butt"
) -> Shape:
    stroke = Stroke(Paint(color), width, cap, "round", dashes=dashes)
    return Shape(Path.through(points, closed=False), stroke=stroke)


def _surface(road: RoadShape) -> Iterator[Shape]:
    outside = 0.5 + _KERB / 2 / road.lane_width
    for lane in (-outside, _LANE_COUNT - 1 + outside):
        kerb = road.along(lane, road.top, road.bottom)
        yield _stroked(kerb, INK, _KERB)
        yield _stroked(kerb, PAPER, _KERB - 1.8)
        yield _stroked(kerb, ACCENT, _KERB - 1.8, (7, 7))
    for lane in range(_LANE_COUNT - 1):
        yield _stroked(road.along(lane + 0.5, road.top, road.bottom), INK, HAIRLINE, (4, 5))


def _prop(name: str) -> Figure:
    return figure(f"landscape/{name}" if name.startswith("near-") else f"roadside/{name}")


def _bays(road: RoadShape, side: int) -> list[Area]:
    """Squares beside the road that do not touch, each as large as the bend there allows."""
    least, most = _PROP_WIDTHS

    def square(middle: float) -> Area:
        levels = (middle - most / 2, middle, middle + most / 2)
        if side:
            start, end = max(road.edges(y)[1] for y in levels) + _PROP_CLEARANCE, road.width
        else:
            start, end = 0, min(road.edges(y)[0] for y in levels) - _PROP_CLEARANCE
        # On the right, the rows' leaders leave only the room between two of them.
        tallest = min(most, road.pitch - 2 * _PROP_CLEARANCE) if side else most
        half, x = min(end - start, tallest) / 2, (start + end) / 2
        return Area(x - half, middle - half, x + half, middle + half)

    between_rows = [road.y(row + 0.5) for row in range(road.rows - 1)]
    squares = map(
        square, between_rows if side else range(int(road.top), int(road.bottom), int(_STEP))
    )
    chosen: list[Area] = []
    for each in sorted(squares, key=lambda area: -round(area.width)):
        is_apart = all(
            max(each.top - other.bottom, other.top - each.bottom) > _PROP_SPACING
            for other in chosen
        )
        if is_apart and each.width >= least and road.top < each.top and each.bottom < road.bottom:
            chosen.append(each)
    return chosen


def scenery(road: RoadShape, scene: str, look: Look) -> Iterator[Mark]:
    """Things from a course's scene in the road's bends, each once, in the largest."""
    bays = sorted(_bays(road, 0) + _bays(road, 1), key=lambda bay: -round(bay.width))
    for bay, name in zip(bays, _SCENERY.get(scene, _ANY_SCENERY), strict=False):
        yield place(_prop(name), bay, look, BOTTOM)


@lru_cache(maxsize=64)
def surface(road: RoadShape, look: Look) -> Mark:
    """The kerbs and the lines between the lanes, as a figure, which a file stores only once."""
    whole = Figure(road.width + 1, road.bottom + 1, "", tuple(_surface(road)))
    return place(whole, whole.area, look)


def start_line(road: RoadShape) -> Mark:
    left, right = road.edges(road.top)
    return Rect(left, road.top - 2, right - left, 2.4, weight=0, fill=INK)


def finish_line(road: RoadShape) -> Iterator[Mark]:
    left, right = road.edges(road.bottom)
    columns = ceil((right - left) / (FLAG_HEIGHT / 2))
    side = (right - left) / columns
    yield from checkers(left, road.bottom, side, columns, 2)
    yield Rect(left, road.bottom, right - left, 2 * side, weight=HAIRLINE)
