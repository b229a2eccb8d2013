"""A track's art: a picture for each segment, and its map or route."""

from functools import cache, cached_property
from itertools import pairwise
from math import ceil
from pathlib import Path

from printkit.art import figure, landscape, vignette
from printkit.art.land_maps import land_map
from printkit.art.routes import MARGIN, RoutePart, RouteStop, route
from printkit.art.segment_scenes import ASPECT, Scene, open_road, road_sign
from printkit.art.track_maps import Label, track_map
from printkit.declare.fields import id_of
from printkit.document.layout.blocks import Drawing
from printkit.document.pages import scales
from printkit.document.sizes import Frame
from printkit.document.theme import Look
from printkit.games.d6.track import Segment, Track
from printkit.games.d6.vehicles import POD, SWOOP
from printkit.inputs.pictures.segment_picture import SCENE_IDS
from printkit.inputs.track import BUILT_IN, read_track
from printkit.printables.d6 import wording
from printkit.user_pictures import picture_figure

MASTHEAD = "racers/racing"
_RACERS = {SWOOP: "racers/swoop", POD: "racers/podracer"}
# A card's strip holds a track of this many segments whole, and of a longer one those nearby.
_NEARBY = 6
_BEHIND = 2
_STOP_WIDTH = 88
_TALLEST_PICTURE = 95
_MOST_OF_A_PAGE = 0.7
_LANES_TO_A_PAGE = 3
# So many stops go in a map's lane, where that takes no more lanes than a page has.
_ACROSS, _ACROSS_LARGE = 4, 2


def _from_file(path: Path) -> Scene:
    return Scene(picture_figure(path), may_crop=False)


def _mapped(track: Track) -> object:
    """What a drawn map is true of: this track, with these places in this order."""
    return id_of(track.name), [(segment.name, segment.picture) for segment in track.segments]


@cache
def _maps() -> dict[str, object]:
    """What each built-in track's map shows, by the id that the track and its map share."""
    return {id: _mapped(read_track(id)) for id in BUILT_IN}


def _stops_across(frame: Frame) -> int:
    """How many named stops go in one lane of a route."""
    return max(2, int((frame.width - 2 * MARGIN) // _STOP_WIDTH))


class Scenery:
    """Draws a track's pictures, map and route.

    It reads the picture files at once, so that a bad one stops the job before it starts.
    """

    def __init__(self, track: Track, *, with_modifiers: bool = True) -> None:
        self._track = track
        self._with_modifiers = with_modifiers
        pictures = dict.fromkeys(segment.picture for segment in track.segments)
        self._files = {each: _from_file(each) for each in pictures if isinstance(each, Path)}

    def given(self, segment: Segment, frame: Frame) -> Scene | None:
        """The picture that the track names. A theme with no scenes keeps only the user's own."""
        picture = segment.picture
        if isinstance(picture, Path):
            return self._files[picture]
        if picture in SCENE_IDS:
            return Scene(figure(f"segments/{picture}")) if frame.theme.scenes else None
        return Scene(road_sign(picture)) if picture else None

    def picture(self, segment: Segment, frame: Frame) -> Scene | None:
        """The segment's own picture, or else one that its name seeds, the same in any edition."""
        if segment.picture or not frame.theme.scenes:
            return self.given(segment, frame)
        if racer := _RACERS.get(self._track.vehicle):
            return Scene(open_road(segment.name, racer))
        return Scene(vignette(landscape(segment.name)))

    @cached_property
    def _map_id(self) -> str | None:
        """The id of the built-in track that this one is, or is a copy of."""
        mapped = _mapped(self._track)
        return next((id for id, shown in _maps().items() if shown == mapped), None)

    def _modifier(self, segment: Segment) -> str:
        return wording.modifier(segment) if self._with_modifiers else ""

    def map(self, frame: Frame) -> Drawing | None:
        if not self._map_id or not frame.theme.scenes:
            return None
        words, segments = frame.words, self._track.segments
        labels = tuple(Label(words.content(each.name), self._modifier(each)) for each in segments)
        return track_map(self._map_id, labels, frame.width)

    def _stop(self, frame: Frame, number: int) -> RouteStop:
        segment = self._track.segments[number - 1]
        scene = self.given(segment, frame)
        picture = scene.figure if scene else None
        if not scene and frame.theme.scenes:
            picture = vignette(landscape(segment.name))
        name = f"{wording.name(frame.words, segment)} {self._modifier(segment)}".strip()
        built_in = str(segment.picture) if segment.picture in SCENE_IDS else ""
        return RouteStop(number, name, picture, built_in)

    def _drawn(self, frame: Frame, look: Look, part: RoutePart, across: int) -> Drawing:
        """A map of these stops, or in a theme with no scenes a bare road."""
        if frame.theme.scenes:
            racer = _RACERS.get(self._track.vehicle)
            flying = figure(racer) if racer else None
            return land_map(part, across, self._track.setting, flying, frame.width, look)
        above = 0.0
        if any(stop.picture for stop in part.stops):
            above = min((frame.width - 2 * MARGIN) / across / ASPECT, _TALLEST_PICTURE)
        return route(part, across, above, frame.width, look)

    def map_or_route(self, frame: Frame, numbers: range, *, large: bool = False) -> Drawing:
        """A built-in track's own map, or one of these segments. A `large` one has more lanes."""
        if own := self.map(frame):
            return own
        look, count = frame.look(scales(frame)[0]), len(numbers)
        part = RoutePart(
            tuple(self._stop(frame, each) for each in numbers), len(self._track.segments)
        )
        lanes = ceil(count / _stops_across(frame))
        if frame.theme.scenes:
            lanes = max(
                lanes, min(ceil(count / (_ACROSS_LARGE if large else _ACROSS)), _LANES_TO_A_PAGE)
            )
        across = ceil(count / lanes)
        named = self._drawn(frame, look, part, across)
        if named.height * look.unit <= frame.height * _MOST_OF_A_PAGE:
            return named
        # Very long names on a small page are left to the table under the route.
        return self._drawn(frame, look, part.nameless, across)

    def one_lane(self, frame: Frame) -> Drawing:
        """A straight road past all the segments, by name and with no pictures."""
        segments = self._track.segments
        stops = tuple(
            RouteStop(number, frame.words.content(each.name))
            for number, each in enumerate(segments, 1)
        )
        look = frame.look(scales(frame)[0])
        return route(RoutePart(stops, len(stops)), len(stops), 0, frame.width, look)

    def is_short(self, frame: Frame) -> bool:
        """Whether the segments' names go in one lane, with a little squeezing."""
        return len(self._track.segments) <= _stops_across(frame) + 1

    def stretches(self, frame: Frame) -> list[range]:
        """The segments' numbers, cut into even runs whose routes each fit on a page."""
        count = len(self._track.segments)
        pieces = 1 if self.map(frame) else ceil(count / (_stops_across(frame) * _LANES_TO_A_PAGE))
        cuts = [count * piece // pieces + 1 for piece in range(pieces + 1)]
        return [range(start, end) for start, end in pairwise(cuts)]

    def strip(self, frame: Frame, look: Look, current: int) -> Drawing:
        """The stops around one segment, by number, on a single lane."""
        total = len(self._track.segments)
        first = max(1, min(current - _BEHIND, total - _NEARBY + 1))
        stops = tuple(map(RouteStop, range(first, min(first + _NEARBY - 1, total) + 1)))
        return route(RoutePart(stops, total, current), _NEARBY, 0, frame.width, look)
