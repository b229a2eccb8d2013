"""One lane of a map: a terrace of ground in cross-section, and the road that runs along inside it.

A terrace is worked out from left to right. One that is raced the other way is mirrored.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple

from printkit.art.chance import Chance
from printkit.art.land_maps.lands import LEAP, LOOP, MAZE, MOVES, WEAVE, Land
from printkit.art.landscapes import on_foot
from printkit.art.library import figure
from printkit.art.routes import RouteStop
from printkit.document.drawing.figures import HATCH, Group, Node, Paint, Shape, Stroke
from printkit.document.drawing.paths import Area, Path, Point
from printkit.document.theme import ACCENT, INK, PAPER

CLIFF = 20.0
"""The width at each side of a terrace, in which the road turns down to the next."""
CRUST = 15.0
"""The depth of the black ground that holds the road."""
EDGE_DEPTH = 7.0
_EDGE_REPEAT = 22
_PICTURE_SHARE = 0.76
_ROAD, _CASING = 2.6, 5.2
_OUTLINE = 0.7
_SWAY = 3.2
_WAVES = 4
_STEPS = 32
_WIDEST_FEATURE = 46
_LOOP_RADIUS, _LEAP_HEIGHT = 0.3, 0.55
_DOT_PITCH = 5.5
_ARROW = 4.5
_FAR_HEIGHT = 0.6


class Plot(NamedTuple):
    """A segment's part of a terrace: level ground under its picture, and then a gap to the next."""

    stop: RouteStop
    left: float
    picture_end: float
    right: float
    level: float
    next_level: float

    @property
    def move(self) -> str:
        return MOVES.get(self.stop.scene, "")

    @property
    def feature(self) -> Area:
        """Where a leap or a loop goes, from the road's level before it to that after it."""
        middle = (self.picture_end + self.right) / 2
        half = min(self.right - self.picture_end, _WIDEST_FEATURE) / 2
        before, after = self.level + CRUST / 2, self.next_level + CRUST / 2
        return Area(middle - half, before, middle + half, after)


def plots(stops: Sequence[RouteStop], width: float, lowest: float, relief: float) -> list[Plot]:
    """The stops side by side. Their levels come from their numbers, and tell no modifier."""
    room = (width - 2 * CLIFF) / len(stops)
    levels = [lowest - relief * (stop.number * 2 % 3) / 2 for stop in stops]
    found = []
    for at, (level, next_level) in enumerate(pairwise([*levels, levels[-1]])):
        left = CLIFF + at * room
        picture_end = left + room * _PICTURE_SHARE
        found.append(Plot(stops[at], left, picture_end, left + room, level, next_level))
    return found


def solid(points: Sequence[Point], color: str = INK) -> Shape:
    return Shape(Path.through(list(points)), Paint(color))


def _line(points: Sequence[Point], color: str, width: float, *dashes: float) -> Shape:
    pen = Stroke(Paint(color), width, "round", "round", dashes=dashes)
    return Shape(Path.through(list(points), closed=False), stroke=pen)


def road(points: Sequence[Point]) -> list[Shape]:
    """The road, in a white casing that keeps it apart from the ground in a photocopy."""
    return [_line(points, PAPER, _CASING), _line(points, ACCENT, _ROAD)]


def arrow(x: float, y: float) -> list[Shape]:
    corners = [(x - _ARROW, y - _ARROW), (x + _ARROW, y), (x - _ARROW, y + _ARROW), (x - 2, y)]
    return [_line([*corners, corners[0]], PAPER, _CASING - _ROAD), solid(corners, ACCENT)]


def _shares() -> list[float]:
    return [step / _STEPS for step in range(_STEPS + 1)]


def _under_picture(plot: Plot) -> list[Point]:
    """The road's points from a plot's number to the end of its picture."""
    start, y = plot.left + CRUST, plot.level + CRUST / 2
    length = plot.picture_end - start
    if plot.move == WEAVE:
        return [(start + length * t, y + _SWAY * sin(tau * _WAVES * t)) for t in _shares()]
    if plot.move == MAZE:
        sways = [0, *[_SWAY, -_SWAY] * (_WAVES - 1), 0]
        xs = [start + length * at / len(sways) for at in range(len(sways) + 1)]
        return [(x, y + sway) for sway, ends in zip(sways, pairwise(xs), strict=True) for x in ends]
    return [(start, y), (plot.picture_end, y)]


def _through_feature(plot: Plot) -> list[Point]:
    """The road's points across a plot's gap: a slope, with an arc or a loop on it."""
    gap, points = plot.feature, []
    for t in _shares():
        x, y = gap.left + gap.width * t, gap.top + gap.height * t
        if plot.move == LEAP:
            y -= gap.width * _LEAP_HEIGHT * sin(pi * t)
        elif plot.move == LOOP:
            radius = gap.width * _LOOP_RADIUS
            x, y = x + 1.5 * radius * sin(tau * t), y - radius * (1 - cos(tau * t))
        points.append((x, y))
    return points


def terrace_road(terrace: Sequence[Plot]) -> Iterator[Shape]:
    """The road from the terrace's first plot to the end of its last. A leap is dotted."""
    run = [(terrace[0].left, terrace[0].level + CRUST / 2)]
    for plot in terrace:
        run += _under_picture(plot)
        across = _through_feature(plot)
        if plot.move == LEAP:
            yield from road([*run, across[0]])
            yield _line(across, ACCENT, _ROAD, 0.01, _DOT_PITCH)
            run = [across[-1]]
        else:
            run += across
    yield from road([*run, (terrace[-1].right, terrace[-1].level + CRUST / 2)])
    for plot in terrace:
        if plot.move not in (WEAVE, MAZE):
            yield from arrow((plot.left + plot.picture_end) / 2, plot.level + CRUST / 2)


def _far_piece(plot: Plot, land: Land, tallest: float) -> Group:
    piece = figure(f"landscape/far-{Chance(str(plot.stop.number)).pick('far', land.far)}")
    height = min((plot.right - plot.picture_end + CLIFF) / piece.aspect, tallest * _FAR_HEIGHT)
    foot = max(plot.level, plot.next_level) + 1
    return on_foot(piece, plot.feature.center[0], foot, height)


def ground(
    terrace: Sequence[Plot], land: Land, width: float, bottom: float, tallest: float
) -> Iterator[Node]:
    """The far land, the hatched rock down to `bottom`, and the black crust with its chasms."""
    surface = [(_OUTLINE, terrace[0].level)]
    for plot in terrace:
        surface += [(plot.feature.left, plot.level), (plot.feature.right, plot.next_level)]
        # The last gap is left clear for the cliff, or for the sign at the road's end.
        if plot.move not in (LEAP, LOOP) and plot is not terrace[-1]:
            yield _far_piece(plot, land, tallest)
    surface.append((width - _OUTLINE, terrace[-1].level))

    repeats = max(1, round(width / _EDGE_REPEAT))
    step, top = (width - 2 * _OUTLINE) / repeats, bottom - EDGE_DEPTH
    edge = [
        (_OUTLINE + step * (at + x), top + EDGE_DEPTH * y)
        for at in range(repeats)
        for x, y in land.edge
    ]
    rock = Path.through([*surface, (width - _OUTLINE, top), *reversed(edge)])
    yield Shape(rock, Paint(HATCH), Stroke(Paint(INK), _OUTLINE, join="round"))
    yield solid([*surface, *((x, y + CRUST) for x, y in reversed(surface))])
    for plot in terrace:
        if plot.move == LEAP:
            yield from _chasm(plot, top)


def _chasm(plot: Plot, floor: float) -> Iterator[Shape]:
    gap = plot.feature
    left, right, middle = gap.left + _ROAD, gap.right - _ROAD, gap.center[0]
    below = max(gap.top, gap.bottom) + CRUST / 2
    walls = [(left, plot.level), (left + 2, below), (middle, floor - 2), (right - 2, below)]
    walls.append((right, plot.next_level))
    sky = min(plot.level, plot.next_level) - 1
    yield solid([(left, sky), *walls, (right, sky)], PAPER)
    yield _line(walls, INK, _OUTLINE)
