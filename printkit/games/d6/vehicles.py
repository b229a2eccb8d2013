"""Speeds, the baselines that vehicles have at them, and what one attempt adds up to."""

from typing import Any, NamedTuple

from printkit.declare.fields import plain_key
from printkit.errors import lookup
from printkit.words import content

WRONG_SKILL = 20
"""What riding a swoop or a podracer on the wrong skill adds to a difficulty."""
HEROIC = 31
LEVELS = (
    (content("Very Easy"), 1),
    (content("Easy"), 6),
    (content("Moderate"), 11),
    (content("Difficult"), 16),
    (content("Very Difficult"), 21),
    (content("Heroic"), HEROIC),
)
"""Each level of difficulty, and where it starts."""
WRITTEN, PACE = SCORINGS = ("written", "pace")


class Speed(NamedTuple):
    """One of the five speeds. Its names print through `words.content`."""

    id: str
    """What saved games store, and what a riders' file may call it."""
    name: str
    share: str
    """Its share of the vehicle's top speed."""
    label: str
    """Its name in a column's head."""
    short: str
    """Its name in a column's head on a small card."""


SPEEDS = (
    Speed("cautious", content("Cautious"), "1/8", content("Cautious"), content("Caut.")),
    Speed("cruising", content("Cruising"), "1/4", content("Cruising"), content("Cruis.")),
    Speed("high", content("High Speed"), "1/2", content("High"), content("High")),
    Speed("racing", content("Racing Speed"), "3/4", content("Racing"), content("Race")),
    Speed("all-out", content("All Out"), content("full"), content("All Out"), content("All Out")),
)

CAUTIOUS = SPEEDS[0]


def speed_named(typed: str) -> Speed | None:
    """The speed that a user means, who may add the word "speed" or leave it out."""
    key = plain_key(typed).removesuffix("speed")
    return next((speed for speed in SPEEDS if plain_key(speed.id) == key), None)


class Vehicle(NamedTuple):
    """A kind of vehicle. Its name prints through `words.content`."""

    id: str
    name: str
    baselines: tuple[int | None, ...]
    """One for each of SPEEDS; None where the vehicle has no such speed."""
    own_skill: bool = True
    """It takes a skill of its own, so it can be ridden on the wrong one."""

    @property
    def speeds(self) -> dict[Speed, int]:
        """The baseline at each speed that it has."""
        pairs = zip(SPEEDS, self.baselines, strict=True)
        return {speed: baseline for speed, baseline in pairs if baseline is not None}

    def penalty(self, wrong_skill: bool) -> int:
        return WRONG_SKILL if wrong_skill and self.own_skill else 0


SWOOP = Vehicle("swoop", content("Swoop"), (5, 10, 15, 20, 30))
POD = Vehicle("pod", content("Podracer"), (5, 10, 15, 20, 40))
OTHER = Vehicle("other", content("Other"), (5, 10, 15, None, 25), own_skill=False)
VEHICLES = {vehicle.id: vehicle for vehicle in (SWOOP, POD, OTHER)}


def find_vehicle(typed: str) -> Vehicle:
    """The vehicle with this id or name."""
    for vehicle in VEHICLES.values():
        if typed.strip().casefold() == vehicle.name.casefold():
            return vehicle
    return lookup("vehicle", typed, VEHICLES)


# The next three rules take whole numbers and a page's formulas alike.
def fails(roll: Any, difficulty: Any) -> Any:
    """Whether a roll falls short. One that meets the difficulty passes."""
    return difficulty > roll


def ground_gained(baseline: Any, speed_maneuvers: Any, scoring: str) -> Any:
    """The part of a difficulty that was taken on to get ahead."""
    return speed_maneuvers + baseline if scoring == PACE else speed_maneuvers


def overage(roll: Any, difficulty: Any, baseline: Any, speed_maneuvers: Any, scoring: str) -> Any:
    """The score that a roll earns if it passes."""
    # What gains ground is added where the difficulty took it off, so it counts twice.
    return roll - difficulty + 2 * ground_gained(baseline, speed_maneuvers, scoring)


class Attempt(NamedTuple):
    """The parts of one racer's difficulty on one segment."""

    baseline: int
    segment: int
    maneuvers: int = 0
    speed_maneuvers: int = 0
    penalties: int = 0

    @property
    def difficulty(self) -> int:
        return sum(self)

    def overage(self, roll: int, scoring: str) -> int:
        return int(overage(roll, self.difficulty, self.baseline, self.speed_maneuvers, scoring))
