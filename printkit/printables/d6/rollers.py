"""Whose odds a sheet shows: this table's riders, the pools asked for, or a range of pools."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.document.text.direction import isolated
from printkit.games.d6.pool import MAX_DICE, Pool, parse_pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track, TrackOdds
from printkit.games.d6.vehicles import Vehicle
from printkit.games.dice import signed

_SAFE_CHANCE = 0.95
_LEAST_SAFE_POOL = 6
# The range of pools runs down from the safe one in steps of this share of it.
_STEP = 1 / 8
_STEPS_DOWN = (4, 3, 2, 1, 0)


class Roller(NamedTuple):
    """A row of an odds table."""

    name: str
    pool: Pool
    vehicle: Vehicle
    wrong_skill: bool = False

    def odds(self, track: Track) -> TrackOdds:
        return replace(track, vehicle=self.vehicle).odds(self.pool, self.wrong_skill)


def _of_rider(rider: Rider, track: Track) -> Roller:
    """Named with what makes this rider's difficulty differ from the one printed."""
    vehicle = rider.vehicle or track.vehicle
    differences = []
    if vehicle != track.vehicle:
        differences.append(vehicle.id)
    if penalty := vehicle.penalty(rider.wrong_skill):
        differences.append(signed(penalty))
    name = f"{isolated(rider.name)} {rider.pool}"
    if differences:
        name += f" ({', '.join(differences)})"
    return Roller(name, rider.pool, vehicle, rider.wrong_skill)


def _of_pool(pool: Pool, track: Track) -> Roller:
    return Roller(f"With {pool}", pool, track.vehicle)


def named(track: Track, riders: Sequence[Rider], pools: Sequence[str | Pool]) -> list[Roller]:
    of_riders = [_of_rider(rider, track) for rider in riders]
    return of_riders + [_of_pool(parse_pool(pool), track) for pool in pools]


def usual(track: Track) -> list[Roller]:
    """Five pools, up to one that is safe on every segment at the lowest speed."""
    hardest = max(min(segment.targets(track.vehicle).values()) for segment in track.segments)
    sizes = range(_LEAST_SAFE_POOL, MAX_DICE)
    safe = next((dice for dice in sizes if Pool(dice).chance(hardest) >= _SAFE_CHANCE), MAX_DICE)
    step = max(1, round(safe * _STEP))
    return [_of_pool(Pool(safe - step * steps), track) for steps in _STEPS_DOWN]
