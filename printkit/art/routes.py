"""A track's route as a road with numbered stops."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, pi, sin
from typing import NamedTuple

from printkit.art.checkered_flag import checkers
from printkit.art.placing import BOTTOM, place
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Line, Mark, Rect, caption, circle, moved, text_width
from printkit.document.drawing.paths import Area, Point
from printkit.document.layout.blocks import Drawing, Text
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.theme import ACCENT, BOLD, DISPLAY, INK, PAPER, Look
from printkit.words import Phrase

MARGIN = 24.0
"""On each side of the stops, for the bends and for the signs at both ends."""

_ROAD = 2.6
_STOP_RADIUS = 7.0
_STOP_RING = 1.2
# The share of a stop's diameter that its number may fill.
_NUMBER_SHARE = 0.85
_BEND = 11.0
_STEPS_IN_A_BEND = 8
_ARROW = 4.5
_FLAG_SQUARE = 3.0
_FLAG_COLUMNS, _FLAG_ROWS = 3, 4
_GAP = 3.0
_LANE_GAP = 9.0
_TOO_NARROW = 0.8
_NARROW_ACROSS = 3
_METER_HEIGHT = 4
_RIGHT, _LEFT = 1, -1


class RouteStop(NamedTuple):
    """A segment, as a route shows it."""

    number: int
    name: str = ""
    picture: Figure | None = None
    scene: str = ""
    """The id of its picture, if that is a built-in one."""


class RoutePart(NamedTuple):
    """Stops that follow one another on a track of `total` segments."""

    stops: tuple[RouteStop, ...]
    total: int
    current: int = 0
    """The number of the stop to mark."""

    @property
    def nameless(self) -> "RoutePart":
        return self._replace(stops=tuple(stop._replace(name="") for stop in self.stops))


def numbered_stop(
    at: Point, number: int, look: Look, marked: bool = False, least_radius: float = 0
) -> Iterator[Mark]:
    """A number in a ring, or for a `marked` stop in a black disk."""
    x, y = at
    size = look.size(theme.INDEX)
    wide = text_width(look.theme, str(number), DISPLAY, size)
    radius = max(_STOP_RADIUS * look.unit, wide / _NUMBER_SHARE / 2, least_radius)
    yield circle(x, y, radius, _STOP_RING, fill=INK if marked else PAPER)
    yield caption(look, x, y, str(number), DISPLAY, size, PAPER if marked else INK)


def _arrow(x: float, y: float, heading: int) -> Mark:
    tip, back, notch = (x + heading * share * _ARROW for share in (1, -1, -0.4))
    corners = ((back, y - _ARROW), (tip, y), (back, y + _ARROW), (notch, y))
    return Line(corners, theme.HAIRLINE, ACCENT, fill=ACCENT)


def _flag(x: float, y: float) -> Iterator[Mark]:
    side = _FLAG_SQUARE
    left, top = x - side * _FLAG_COLUMNS / 2, y - side * _FLAG_ROWS / 2
    yield Rect(left, top, side * _FLAG_COLUMNS, side * _FLAG_ROWS, fill=PAPER)
    yield from checkers(left, top, side, _FLAG_COLUMNS, _FLAG_ROWS)


def _sign(text: str, at: Point, width: float, look: Look) -> Mark:
    """A text above an end of the road, flush with the edge that it is at."""
    x, y = at
    size = look.size(theme.FINE)
    side = 0 if x < width / 2 else 1
    above = y - _STOP_RADIUS * look.unit - size * 0.6
    return caption(look, side * width, above, text, BOLD, size, anchor=side)


def ends(part: RoutePart, start: Point, end: Point, width: float, look: Look) -> Iterator[Mark]:
    """Marks both ends of the road: as the start or the finish, or with where it leads."""
    first, last = part.stops[0].number, part.stops[-1].number
    if first == 1:
        yield circle(*start, _ARROW, fill=INK)
        yield _sign(look.words.in_context("a route's end", "Start"), start, width, look)
    else:
        yield _arrow(*start, _RIGHT)
        yield _sign(
            look.words.in_context(
                "a route's end, with a segment's number", "from {segment}", segment=first - 1
            ),
            start,
            width,
            look,
        )
    if last == part.total:
        yield from _flag(*end)
        yield _sign(look.words.in_context("a route's end", "Finish"), end, width, look)
    else:
        yield _arrow(*end, _RIGHT if end[0] > width / 2 else _LEFT)
        yield _sign(
            look.words.in_context(
                "a route's end, with a segment's number", "on to {segment}", segment=last + 1
            ),
            end,
            width,
            look,
        )


def _bend(edge: float, upper: float, lower: float, heading: int) -> list[Point]:
    """The points of a U-turn at `edge`, from one lane down to the next."""
    angles = [pi / 2 * step / _STEPS_IN_A_BEND for step in range(_STEPS_IN_A_BEND + 1)]
    corner = [(edge - heading * _BEND * (1 - sin(a)), _BEND * (1 - cos(a))) for a in angles]
    return [(x, upper + y) for x, y in corner] + [(x, lower - y) for x, y in reversed(corner)]


def _heading(lane: int) -> int:
    return _LEFT if lane % 2 else _RIGHT


def _road(levels: Sequence[float], width: float) -> list[Point]:
    inset = _ARROW + 1
    edges = {_LEFT: inset, _RIGHT: width - inset}
    points = [(inset, levels[0])]
    for lane, (upper, lower) in enumerate(pairwise(levels)):
        points += _bend(edges[_heading(lane)], upper, lower, _heading(lane))
    return [*points, (edges[_heading(len(levels) - 1)], levels[-1])]


def in_lanes(stops: tuple[RouteStop, ...], across: int) -> list[tuple[RouteStop, ...]]:
    """Shares the stops evenly among as few lanes as hold them."""
    count = ceil(len(stops) / across)
    cuts = [ceil(len(stops) * lane / count) for lane in range(count + 1)]
    return [stops[start:end] for start, end in pairwise(cuts)]


def _room_for_one(lane: Sequence[RouteStop], width: float) -> float:
    return (width - 2 * MARGIN) / len(lane)


def _name(stop: RouteStop, room: float, look: Look) -> Box:
    return lay(Text(stop.name, theme.BRIEF_HEAD, "center"), room - _GAP, look)


def _under_road(lane: Sequence[RouteStop], width: float, look: Look) -> float:
    """The height that the stops and their names take under the road."""
    room = _room_for_one(lane, width)
    names = [_name(stop, room, look).height + _GAP for stop in lane if stop.name]
    return _STOP_RADIUS * look.unit + max(names, default=_STOP_RING)


def _stop(stop: RouteStop, area: Area, look: Look, marked: bool) -> Iterator[Mark]:
    """A stop's number, name and picture.

    The picture stands in `area`, along the bottom of which the road runs.
    """
    x, y = area.center[0], area.bottom
    if stop.picture:
        stage = Area(area.left + _GAP, area.top, area.right - _GAP, y - _ROAD)
        yield place(stop.picture, stage, look, BOTTOM)
    yield from numbered_stop((x, y), stop.number, look, marked)
    if stop.name:
        top = y + _STOP_RADIUS * look.unit + _GAP / 2
        for mark in _name(stop, area.width, look).marks:
            yield moved(mark, area.left + _GAP / 2, top)


def narrowed(part: RoutePart, across: int, share: float) -> tuple[RoutePart, int]:
    """In a small `share` of the planned width, as on a phone, a route has no names."""
    if share >= _TOO_NARROW or not any(stop.name for stop in part.stops):
        return part, across
    has_pictures = any(stop.picture for stop in part.stops)
    return part.nameless, min(across, _NARROW_ACROSS) if has_pictures else across


def alt_text(part: RoutePart) -> Phrase:
    return Phrase(
        "The route through segments {first} to {last} of {total}",
        first=part.stops[0].number,
        last=part.stops[-1].number,
        total=part.total,
    )


def _route(
    width: float, height: float, look: Look, part: RoutePart, across: int, planned: float
) -> Iterator[Mark]:
    part, across = narrowed(part, across, width / planned)
    lanes = in_lanes(part.stops, across)
    unders = [_under_road(lane, width, look) + _LANE_GAP for lane in lanes]
    above = (height + _LANE_GAP - sum(unders)) / len(lanes)
    levels = [above * (lane + 1) + sum(unders[:lane]) for lane in range(len(lanes))]
    road = _road(levels, width)
    yield Line(tuple(road), _ROAD, ACCENT)
    yield from ends(part, road[0], road[-1], width, look)

    for number, (lane, level) in enumerate(zip(lanes, levels, strict=True)):
        heading, room = _heading(number), _room_for_one(lane, width)
        for at, stop in enumerate(lane[::heading]):
            left = MARGIN + at * room
            if at and stop.name:
                yield _arrow(left, level, heading)
            area = Area(left, level - above, left + room, level)
            yield from _stop(stop, area, look, stop.number == part.current)


def route(part: RoutePart, across: int, above: float, width: float, look: Look) -> Drawing:
    """A road that winds down the page, with `across` stops to a lane and room `above` for pictures.

    It is high enough for its names at this width, in this look or any smaller one.
    """
    above = max(above, _STOP_RADIUS * look.unit + look.size(theme.FINE) + _GAP)
    lanes = in_lanes(part.stops, across)
    height = sum(above + _under_road(lane, width, look) + _LANE_GAP for lane in lanes) - _LANE_GAP
    # A drawing's height is scaled by the look that it is set in.
    return Drawing(alt_text(part), _route, height / look.unit, (part, across, width))


def _meter(width: float, height: float, look: Look, share: float) -> Iterator[Mark]:
    yield Rect(0, 0, width, height, weight=theme.HAIRLINE)
    if share > 0:
        yield Rect(0, 0, share * width, height, weight=0, fill=ACCENT)


def meter(modifier: int, hardest: int) -> Drawing:
    """A bar that is full for the hardest segment, and empty for one that adds nothing."""
    return Drawing("", _meter, _METER_HEIGHT, (max(modifier, 0) / max(hardest, 1),))
