"""Speeds, the baselines that vehicles have at them, and what one attempt adds up to."""

from typing import NamedTuple

from printkit.declare.fields import plain_key
from printkit.errors import lookup

WRONG_SKILL = 20
WRONG_SKILL_NAME = "Repulsorlift Operation"
HEROIC = 31
LEVELS = (
    ("Very Easy", 1),
    ("Easy", 6),
    ("Moderate", 11),
    ("Difficult", 16),
    ("Very Difficult", 21),
    ("Heroic", HEROIC),
)
"""Each level of difficulty, and where it starts."""
WRITTEN, PACE = SCORINGS = ("written", "pace")


class Speed(NamedTuple):
    name: str
    share: str
    """Of the vehicle's top speed."""
    label: str
    """For a column's head."""
    short: str
    """For a column's head on a small card."""


SPEEDS = (
    Speed("Cautious", "1/8", "Cautious", "Caut."),
    Speed("Cruising", "1/4", "Cruising", "Cruis."),
    Speed("High Speed", "1/2", "High", "High"),
    Speed("Racing Speed", "3/4", "Racing", "Race"),
    Speed("All Out", "full", "All Out", "All Out"),
)

CAUTIOUS = SPEEDS[0]


def speed_named(words: str) -> Speed | None:
    """By its name, with or without the word "speed"."""
    key = plain_key(words).removesuffix("speed")
    return next((speed for speed in SPEEDS if plain_key(speed.label) == key), None)


class Vehicle(NamedTuple):
    id: str
    name: str
    baselines: tuple[int | None, ...]
    """One for each of SPEEDS; None where the vehicle has no such speed."""
    own_skill: bool = True

    @property
    def speeds(self) -> dict[Speed, int]:
        pairs = zip(SPEEDS, self.baselines, strict=True)
        return {speed: baseline for speed, baseline in pairs if baseline is not None}

    def penalty(self, wrong_skill: bool) -> int:
        return WRONG_SKILL if wrong_skill and self.own_skill else 0


SWOOP = Vehicle("swoop", "Swoop", (5, 10, 15, 20, 30))
POD = Vehicle("pod", "Podracer", (5, 10, 15, 20, 40))
OTHER = Vehicle("other", "Other", (5, 10, 15, None, 25), own_skill=False)
VEHICLES = {vehicle.id: vehicle for vehicle in (SWOOP, POD, OTHER)}


def find_vehicle(word: str) -> Vehicle:
    """The vehicle with this id or name."""
    for vehicle in VEHICLES.values():
        if word.strip().casefold() == vehicle.name.casefold():
            return vehicle
    return lookup("vehicle", word, VEHICLES)


class Attempt(NamedTuple):
    """What one racer adds up on one segment."""

    baseline: int
    segment: int
    maneuvers: int = 0
    speed_maneuvers: int = 0
    penalties: int = 0

    @property
    def difficulty(self) -> int:
        return sum(self)

    def overage(self, roll: int, scoring: str) -> int:
        ground_gained = self.speed_maneuvers
        if scoring == PACE:
            ground_gained += self.baseline
        # What gains ground is added where the difficulty took it off, so it counts twice.
        return roll - self.difficulty + 2 * ground_gained
