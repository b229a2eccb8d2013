"""A D6 track: its segments, their difficulties, and the chances of passing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import NamedTuple

from printkit.declare.type_checks import check_type
from printkit.errors import unknown, within
from printkit.games.d6.pool import Pool
from printkit.games.d6.vehicles import SWOOP, Attempt, Speed, Vehicle, find_vehicle

MAX_SEGMENTS = 500
MAX_MODIFIER = 999
SETTINGS = ("canyon", "foundry", "ice", "city", "coast", "jungle")
"""The kinds of land that a track may run through. Each borders on the next, in a ring."""
_CHECK_FIRST = "check first:"


def is_checked_first(outcome: str) -> bool:
    """Whether a track's author gave an outcome the keyword that puts it ahead of the roll."""
    return outcome.casefold().startswith(_CHECK_FIRST)


def without_keyword(outcome: str) -> str:
    """An outcome's own text, which is all of it unless it is to be checked first."""
    return outcome[len(_CHECK_FIRST) :].lstrip() if is_checked_first(outcome) else outcome


@dataclass(frozen=True)
class Segment:
    """One part of a track, for which each racer rolls once."""

    name: str
    difficulty: int
    description: str = ""
    failure: tuple[str, ...] = ()
    complications: tuple[str, ...] = ()
    picture: str | Path = ""
    """A built-in scene's id, one emoji, or a file."""
    notes: str = ""
    """For the GM only."""

    def __post_init__(self) -> None:
        within("A segment's difficulty", self.difficulty, -MAX_MODIFIER, MAX_MODIFIER)
        for name in ("failure", "complications"):
            outcomes = getattr(self, name)
            # One outcome given as a bare text would be taken letter by letter.
            if isinstance(outcomes, str):
                outcomes = [outcomes] if outcomes else []
            object.__setattr__(self, name, tuple(outcomes))

    def targets(self, vehicle: Vehicle, wrong_skill: bool = False) -> dict[Speed, int]:
        """The difficulty at each speed, before maneuvers."""
        penalty = vehicle.penalty(wrong_skill)
        return {
            speed: Attempt(baseline, self.difficulty, penalties=penalty).difficulty
            for speed, baseline in vehicle.speeds.items()
        }


class TrackOdds(NamedTuple):
    """One pool's chances of passing, by each speed's English name, complications aside."""

    segments: list[dict[str, float]]
    all: dict[str, float]
    """Of passing every segment at that one speed."""


@dataclass(frozen=True)
class Track:
    """A race's segments in order, and the vehicle that it is meant for."""

    name: str
    segments: tuple[Segment, ...]
    location: str = ""
    description: str = ""
    vehicle: Vehicle = SWOOP
    credit: str = ""
    source: Path | None = None
    lang: str | None = None
    """The language of its names and texts, as a tag such as de."""
    setting: str = ""
    """One of SETTINGS, which gives its map's land."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "segments", tuple(self.segments))
        check_type("segments", self.segments, Sequence[Segment])
        if isinstance(self.vehicle, str):
            object.__setattr__(self, "vehicle", find_vehicle(self.vehicle))
        check_type("vehicle", self.vehicle, Vehicle)
        if self.setting and self.setting not in SETTINGS:
            raise unknown("setting", self.setting, SETTINGS)
        within("The number of segments", len(self.segments), 1, MAX_SEGMENTS)

    @property
    def numbers(self) -> range:
        """The segments' numbers, which count from 1."""
        return range(1, len(self.segments) + 1)

    def odds(self, pool: Pool, wrong_skill: bool = False) -> TrackOdds:
        """The chances that this pool passes each segment, and all of them."""
        by_segment = []
        for segment in self.segments:
            targets = segment.targets(self.vehicle, wrong_skill)
            by_segment.append({speed.name: pool.chance(each) for speed, each in targets.items()})
        of_all = {speed: prod(each[speed] for each in by_segment) for speed in by_segment[0]}
        return TrackOdds(by_segment, of_all)
