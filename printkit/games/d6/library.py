"""The segment library, and the tracks that a seed deals from it.

docs/seeds.md specifies the deal. Seeds depend on all of it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.errors import PrintkitError
from printkit.games.d6.track import SETTINGS, Segment, Track
from printkit.games.stream import Stream

OPENING, RISE, BREATHER, FINALE = ROLES = ("opening", "rise", "breather", "finale")
FEWEST_SEGMENTS, USUAL_SEGMENTS, MOST_SEGMENTS = 3, 6, 40
# A leg is the rises and breathers that a track takes from one setting.
_SHORTEST_LEG, _LONGEST_LEG = 2, 7
_LEG_WITH_TWO_BREATHERS = 6


class LibrarySegment(NamedTuple):
    """A segment, with its place in the library."""

    segment: Segment
    setting: str
    role: str


class LibrarySetting(NamedTuple):
    """One setting's part of the library."""

    track: Track
    """Its file, read as a track."""
    track_names: tuple[str, ...]
    segments: tuple[LibrarySegment, ...]

    def with_role(self, role: str) -> list[LibrarySegment]:
        return [each for each in self.segments if each.role == role]


Library = Mapping[str, LibrarySetting]


class Deal(NamedTuple):
    """A track as it was dealt, with the library's modifiers, and its segments' roles."""

    track: Track
    roles: tuple[str, ...]


def all_segments(library: Library) -> list[LibrarySegment]:
    return [each for setting in library.values() for each in setting.segments]


def _leg_lengths(count: int) -> Iterator[int]:
    """Shares out so many segments, in legs as long as they may be. None is left a single one."""
    while count:
        length = min(count, _LONGEST_LEG)
        if 0 < count - length < _SHORTEST_LEG:
            length = count - _SHORTEST_LEG
        yield length
        count -= length


def _climbs(setting: LibrarySetting, length: int, stream: Stream) -> list[list[LibrarySegment]]:
    """A leg, as one or two runs of ever harder rises that each end in a breather."""
    breathers = (length >= _SHORTEST_LEG) + (length >= _LEG_WITH_TWO_BREATHERS)
    rises = stream.sample(setting.with_role(RISE), length - breathers)
    rises.sort(key=lambda each: each.segment.difficulty)
    rests = stream.sample(setting.with_role(BREATHER), breathers)
    if breathers <= 1:
        return [rises + rests]
    half = len(rises) // 2
    return [[*rises[:half], rests[0]], [*rises[half:], rests[1]]]


def deal_track(library: Library, seed: str, count: int, setting: str | None = None) -> Deal:
    """A track of `count` segments. One too long for its setting detours through the next ones."""
    setting = setting or Stream(seed, "track", "setting").pick(SETTINGS)
    home, stream = library[setting], Stream(seed, "track", setting)
    name = stream.pick(home.track_names)
    opening, finale = stream.pick(home.with_role(OPENING)), stream.pick(home.with_role(FINALE))
    at = SETTINGS.index(setting)
    tour = zip(SETTINGS[at:] + SETTINGS[:at], _leg_lengths(count - 2), strict=False)
    (outward, *homeward), *detours = (_climbs(library[id], length, stream) for id, length in tour)
    climbs = [outward, *(climb for leg in detours for climb in leg), *homeward]
    dealt = [opening, *(each for climb in climbs for each in climb), finale]
    segments = tuple(each.segment for each in dealt)
    track = replace(home.track, name=name, segments=segments, source=None)
    return Deal(track, tuple(each.role for each in dealt))


def deal_again(
    library: Library, stream: Stream, pictures: Sequence[str], at: int, setting: str
) -> Segment:
    """A segment to replace one of a track with these pictures, which has none of them.

    It has the old one's role, and if possible its setting. For a segment that is not the
    library's, those are the role of its place and the track's `setting`.
    """
    segments = all_segments(library)
    role = {len(pictures) - 1: FINALE, 0: OPENING}.get(at, RISE)
    if old := next((each for each in segments if each.segment.picture == pictures[at]), None):
        role, setting = old.role, old.setting
    free = [each for each in segments if each.role == role and each.segment.picture not in pictures]
    if not free:
        raise PrintkitError(f"This track has every {role} of the library already.")
    return stream.pick([each for each in free if each.setting == setting] or free).segment
