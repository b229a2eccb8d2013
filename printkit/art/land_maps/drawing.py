"""Stacks a map's terraces, joins them by cliffs, and puts on the pictures, numbers and names."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.art import routes
from printkit.art.land_maps import terrace
from printkit.art.land_maps.lands import ANY_LAND, LANDS, LEAP, Land
from printkit.art.land_maps.terrace import CLIFF, CRUST, EDGE_DEPTH, Plot
from printkit.art.landscapes import on_foot
from printkit.art.placing import BOTTOM, place
from printkit.art.routes import RoutePart, RouteStop
from printkit.document import theme
from printkit.document.drawing.figures import Figure, Group, Node
from printkit.document.drawing.marks import Mark, Rect, Run, moved, text_width
from printkit.document.drawing.paths import IDENTITY, Area, Matrix, Point
from printkit.document.layout.blocks import Drawing, Text
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.theme import PAPER, Look

# The room above a terrace, for its pictures, as a share of the room that each stop has across.
_LEAST_SKY, _MOST_SKY = 0.36, 0.58
_HIGHEST_LEAST_SKY, _SKY_OF_ONE_TERRACE = 56, 150
_GROWTH = 2
_HIGHEST_RELIEF = 16
_RELIEF = 0.16
_PAD = 3.0
_TERRACE_GAP = 3.0
_CREST = 0.5
_BEND = 6.0
_RACER_WIDTH = 0.95
_RACER_LIFT = 0.72


class _Lane(NamedTuple):
    """A terrace in its place on the map."""

    plots: list[Plot]
    bottom: float
    facing: Matrix
    """Mirrors a terrace that is raced from right to left."""

    @property
    def entry(self) -> Point:
        return self.facing.apply(CLIFF / 2, self.plots[0].level + CRUST / 2)

    @property
    def exit(self) -> Point:
        last = self.plots[-1]
        return self.facing.apply(last.right + CLIFF / 2, last.level + CRUST / 2)


def _room(stops: Sequence[RouteStop], width: float) -> float:
    return (width - 2 * CLIFF) / len(stops)


def _name(stop: RouteStop, room: float, look: Look) -> Box:
    return lay(Text(stop.name, theme.SUBHEADING, "center"), room - 4 * _PAD, look)


def _depth(stops: Sequence[RouteStop], width: float, look: Look) -> float:
    """How far a terrace reaches under its lowest ground, with room for its names."""
    names = [_name(stop, _room(stops, width), look).height for stop in stops if stop.name]
    return CRUST + max(names, default=0) + 2 * _PAD + EDGE_DEPTH


def _cliff(upper: _Lane, lower: _Lane, land: Land, width: float, sky: float) -> Group:
    """The black cliff through which the road turns down from one terrace to the next."""
    left, top, foot = width - CLIFF, upper.plots[-1].level, lower.plots[0].level + CRUST
    crest = [(left + CLIFF * x, top - sky * _CREST * (1 - y)) for x, y in land.crest]
    x, high, low = left + CLIFF / 2, top + CRUST / 2, foot - CRUST / 2
    bend = [(left, high), (x - _BEND, high), (x - _BEND / 3, high + _BEND / 3), (x, high + _BEND)]
    bend += [(each, low + high - y) for each, y in reversed(bend)]
    down = Group(tuple(terrace.arrow(0, 0)), Matrix(0, 1, 1, 0, x, (high + low) / 2))
    rock = terrace.solid([*crest, (width, foot), (left, foot)])
    return Group((rock, *terrace.road(bend), down), upper.facing)


def _racer(lane: _Lane, racer: Figure) -> Iterator[Node]:
    """A racer in the air over the lane's first leap."""
    if gap := next((plot.feature for plot in lane.plots if plot.move == LEAP), None):
        x, y = gap.center
        height = gap.width * _RACER_WIDTH / racer.aspect
        yield on_foot(racer, x, y - gap.width * _RACER_LIFT, height)


def _picture(plot: Plot, lane: _Lane, sky: float, look: Look) -> Iterator[Mark]:
    if picture := plot.stop.picture:
        stage = Area(plot.left, plot.level - sky, plot.picture_end, plot.level + 0.5)
        # Our own pictures head right. A user's may hold lettering, and is never mirrored.
        if plot.stop.scene and lane.facing != IDENTITY:
            picture = picture.mirrored()
        yield place(picture, stage.transformed(lane.facing), look, BOTTOM)


def _plate(marks: Sequence[Mark], top: float, height: float, look: Look) -> Iterator[Mark]:
    """Text on a white plate just wide enough for it."""
    if runs := [mark for mark in marks if isinstance(mark, Run)]:
        left = min(run.x for run in runs) - _PAD
        right = max(run.x + text_width(look.theme, run.text, run.font, run.size) for run in runs)
        yield Rect(left, top, right + _PAD - left, height, _PAD, theme.HAIRLINE, fill=PAPER)
    yield from marks


def _label(plot: Plot, lane: _Lane, look: Look) -> Iterator[Mark]:
    """A stop's number on the road, and its name on the rock under it."""
    at = lane.facing.apply(plot.left + CRUST / 2, plot.level + CRUST / 2)
    yield from routes.numbered_stop(at, plot.stop.number, look)
    if plot.stop.name:
        name = _name(plot.stop, plot.right - plot.left, look)
        # Under the middle of its picture, as far as its own plot allows.
        spare = min((run.x for run in name.marks if isinstance(run, Run)), default=0)
        shift = min((plot.right - plot.picture_end) / 2, spare)
        middle, _ = lane.facing.apply((plot.left + plot.right) / 2 - shift, 0)
        top = lane.bottom - EDGE_DEPTH - _PAD - name.height
        marks = [moved(mark, middle - name.width / 2, top) for mark in name.marks]
        yield from _plate(marks, top - 1, name.height + 2, look)


def _ends(part: RoutePart, lanes: Sequence[_Lane], width: float, look: Look) -> Iterator[Mark]:
    """The start and the finish, or where the road comes from and leads."""
    ends = lanes[0].entry, lanes[-1].exit
    for x, y in ends:
        yield Rect(x - CLIFF / 2 + 1, y - CRUST / 2, CLIFF - 2, CRUST, 0, fill=PAPER)
    for mark in routes.ends(part, *ends, width, look):
        if isinstance(mark, Run):
            wide = text_width(look.theme, mark.text, mark.font, mark.size)
            left, right = max(mark.x - _PAD, 0), min(mark.x + wide + _PAD, width)
            yield Rect(left, mark.y - mark.size, right - left, mark.size + 1, weight=0, fill=PAPER)
        yield mark


def _map(
    width: float,
    height: float,
    look: Look,
    part: RoutePart,
    across: int,
    planned: float,
    land: Land,
    racer: Figure | None,
) -> Iterator[Mark]:
    part, across = routes.narrowed(part, across, width / planned)
    rows = routes.in_lanes(part.stops, across)
    depths = [_depth(stops, width, look) for stops in rows]
    sky = max((height - sum(depths)) / len(rows) - _TERRACE_GAP, 1)
    relief = min(sky * _RELIEF, _HIGHEST_RELIEF)
    lanes = []
    for at, stops in enumerate(rows):
        lowest = (sky + _TERRACE_GAP) * (at + 1) + sum(depths[:at])
        facing = Matrix(a=-1, e=width) if at % 2 else IDENTITY
        lanes.append(
            _Lane(terrace.plots(stops, width, lowest, relief), lowest + depths[at], facing)
        )

    def layer(nodes: Sequence[Node]) -> Mark:
        return place(Figure(width, height, "", tuple(nodes)), Area(0, 0, width, height), look)

    yield layer(
        [Group(tuple(terrace.ground(e.plots, land, width, e.bottom, sky)), e.facing) for e in lanes]
    )
    for lane in lanes:
        for plot in lane.plots:
            yield from _picture(plot, lane, sky - relief, look)
    roads: list[Node] = [_cliff(*pair, land, width, sky) for pair in pairwise(lanes)]
    for lane in lanes:
        flying = _racer(lane, racer) if racer else ()
        roads.append(Group((*terrace.terrace_road(lane.plots), *flying), lane.facing))
    yield layer(roads)
    yield from _ends(part, lanes, width, look)
    for lane in lanes:
        for plot in lane.plots:
            yield from _label(plot, lane, look)


def land_map(
    part: RoutePart, across: int, setting: str, racer: Figure | None, width: float, look: Look
) -> Drawing:
    """A map with `across` stops to a terrace. Its pictures grow into the room left on a page."""
    rows = routes.in_lanes(part.stops, across)
    depth = sum(_depth(stops, width, look) + _TERRACE_GAP for stops in rows)
    room = _room(rows[0], width)
    sky, grow = min(room * _LEAST_SKY, _HIGHEST_LEAST_SKY), _GROWTH
    if len(rows) == 1:
        # One terrace has no use for a whole page's room.
        sky, grow = min(room * _MOST_SKY, _SKY_OF_ONE_TERRACE), 0
    args = (part, across, width, LANDS.get(setting, ANY_LAND), racer)
    # A drawing's height is scaled by the look that it is set in.
    height = (depth + len(rows) * sky) / look.unit
    return Drawing(routes.alt_text(part), _map, height, args, grow=grow)
