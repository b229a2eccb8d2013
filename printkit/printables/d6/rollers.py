"""Whose odds a sheet shows: this table's riders, the pools asked for, or a range of pools."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.document.text.direction import isolated
from printkit.games.d6.pool import MAX_DICE, Pool, parse_pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track, TrackOdds
from printkit.printables.d6.wording import VEHICLE_NAMES, handicap
from printkit.words import Words

_SAFE_CHANCE = 0.95
_LEAST_SAFE_POOL = 6
# The range of pools runs down from the safe one in steps of this share of it.
_STEP = 1 / 8
_STEPS_DOWN = (4, 3, 2, 1, 0)


class Roller(NamedTuple):
    """Someone whose chances fill a row of an odds table: a rider, or anyone with this pool."""

    pool: Pool
    rider: Rider | None = None

    def odds(self, track: Track) -> TrackOdds:
        if not self.rider:
            return track.odds(self.pool)
        ridden = replace(track, vehicle=self.rider.vehicle or track.vehicle)
        return ridden.odds(self.pool, self.rider.wrong_skill)

    def label(self, words: Words, track: Track) -> str:
        """The row's head, with what makes a rider's difficulty differ from the one printed."""
        if not self.rider:
            return words.in_context(
                "the chances with these dice", "With {pool}", pool=words.dice(self.pool)
            )
        vehicle = self.rider.vehicle or track.vehicle
        own = words(VEHICLE_NAMES[vehicle].in_odds) if vehicle != track.vehicle else ""
        after = handicap(own, vehicle.penalty(self.rider.wrong_skill))
        return f"{isolated(self.rider.name)} {words.dice(self.pool)}{after}"


def named(riders: Sequence[Rider], pools: Sequence[str | Pool]) -> list[Roller]:
    """The riders and then the pools that the user named."""
    of_riders = [Roller(rider.pool, rider) for rider in riders]
    return of_riders + [Roller(parse_pool(pool)) for pool in pools]


def usual(track: Track) -> list[Roller]:
    """Five pools, up to one that is safe on every segment at the lowest speed."""
    hardest = max(min(segment.targets(track.vehicle).values()) for segment in track.segments)
    sizes = range(_LEAST_SAFE_POOL, MAX_DICE)
    safe = next((dice for dice in sizes if Pool(dice).chance(hardest) >= _SAFE_CHANCE), MAX_DICE)
    step = max(1, round(safe * _STEP))
    return [Roller(Pool(safe - step * steps)) for steps in _STEPS_DOWN]
