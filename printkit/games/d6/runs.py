"""A racer's run down a track at one speed, with no maneuvers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.games.d6.pool import Roll
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import Attempt, Speed, fails


class Leg(NamedTuple):
    """One segment of a run, worked out."""

    speed: Speed
    difficulty: int
    overage: int | None
    """None where the roll failed, and then so is the total."""
    total: int | None


def attempts(rider: Rider, track: Track) -> Iterator[Attempt]:
    """What the rider faces on each segment."""
    vehicle = rider.vehicle or track.vehicle
    baseline = vehicle.speeds[rider.speed_on(vehicle)]
    penalty = vehicle.penalty(rider.wrong_skill)
    return (Attempt(baseline, each.difficulty, penalties=penalty) for each in track.segments)


def legs(rider: Rider, track: Track, rolls: Iterable[Roll], scoring: str) -> Iterator[Leg]:
    """Works out each segment, and stops after a failure or a complication, which the GM settles."""
    speed = rider.speed_on(track.vehicle)
    total = 0
    for attempt, roll in zip(attempts(rider, track), rolls, strict=True):
        if fails(roll.total, attempt.difficulty):
            yield Leg(speed, attempt.difficulty, None, None)
            return
        overage = attempt.overage(roll.total, scoring)
        total += overage
        yield Leg(speed, attempt.difficulty, overage, total)
        if roll.complication:
            return
