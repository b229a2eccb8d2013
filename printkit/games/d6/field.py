"""Who finishes a race and who wins it: exact chances for a whole field of riders.

Each keeps to one speed, with no maneuvers, and a 1 on the Wild Die is only a 1. To finish is to
pass every segment. To win is to finish with a higher total of overages than any other finisher.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from printkit.errors import refusal
from printkit.games.d6.pool import Pool
from printkit.games.d6.riders import Rider, check_speeds
from printkit.games.d6.runs import attempts
from printkit.games.d6.track import Track

MAX_ROLLS = 10_000
"""Riders times segments."""
# Chances are whole numbers of this small a part of 1, so that one multiplication of two long
# integers adds two sums of dice. A slot has room for the product of two chances.
_BYTES = 7
_SLOT = 2 * _BYTES
_ONE = 1 << (8 * _BYTES)
# A rider with less chance to finish changes no digit of anybody else's.
_HOPELESS = 1e-30


class RiderOdds(NamedTuple):
    """One rider's chances to finish and to win, at the speed with this English name."""

    name: str
    speed: str
    finish: float
    win: float


class FieldOdds(NamedTuple):
    """How a race may end. The riders' wins, `tie` and `nobody` add up to 1."""

    riders: list[RiderOdds]
    tie: float
    """That two or more finishers share the highest total."""
    nobody: float
    """That no rider finishes."""


class _Spread(NamedTuple):
    """The weight of each sum, from the `lowest` up."""

    lowest: int
    weights: Sequence[int]

    def packed(self) -> int:
        """The weights as one long integer, with a slot for each."""
        slots = b"".join([weight.to_bytes(_SLOT, "little") for weight in self.weights])
        return int.from_bytes(slots, "little")

    def plus(self, other: "_Spread") -> "_Spread":
        """The weights of one of these sums plus one of the other's."""
        size = _SLOT * (len(self.weights) + len(other.weights))
        slots = (self.packed() * other.packed()).to_bytes(size, "little")
        # Each slot's lower half is finer than the chances are kept.
        starts = range(_BYTES, size, _SLOT)
        weights = [int.from_bytes(slots[at : at + _BYTES], "little") for at in starts]
        kept = [at for at, weight in enumerate(weights) if weight]
        return _Spread(self.lowest + other.lowest + kept[0], weights[kept[0] : kept[-1] + 1])


def _passing(dice: int, need: int) -> _Spread:
    """The sums of one roll, given that it meets its need."""
    pool = Pool(dice)
    passes = left = pool.chance(need)
    weights: list[int] = []
    while left * _ONE > passes:
        above = pool.chance(need + len(weights) + 1)
        weights.append(round((left - above) / passes * _ONE))
        left = above
    return _Spread(need, weights)


@lru_cache(maxsize=1024)
def _all_passing(dice: int, needs: tuple[int, ...]) -> _Spread:
    """The sums of one passing roll for each need. Sort the needs, so that halves are cached."""
    if len(needs) == 1:
        return _passing(dice, *needs)
    half = len(needs) // 2
    return _all_passing(dice, needs[:half]).plus(_all_passing(dice, needs[half:]))


def finishing(rider: Rider, track: Track) -> float:
    """The chance that the rider passes every segment."""
    pool = rider.pool
    return prod(pool.chance(attempt.difficulty) for attempt in attempts(rider, track))


def _totals(rider: Rider, track: Track, scoring: str, finish: float) -> dict[int, float]:
    """The chance of finishing on each total."""
    if finish < _HOPELESS:
        return {}
    dice, pips = rider.pool
    run = list(attempts(rider, track))
    needs = sorted(max(attempt.difficulty - pips, dice) for attempt in run)
    lowest, weights = _all_passing(dice, tuple(needs))
    lowest += sum(attempt.overage(pips, scoring) for attempt in run)
    share = finish / sum(weights)
    return {total: weight * share for total, weight in enumerate(weights, lowest)}


def _leads(finishes: list[float], totals: list[dict[int, float]]) -> tuple[list[float], float]:
    """Each rider's chance of having the highest total alone, and the chance that it is shared."""
    wins, tie = [0.0] * len(totals), 0.0
    # Out of the race, or under the total that is being looked at.
    behind = [1 - finish for finish in finishes]
    for total in sorted(set().union(*totals)):
        level = [each.get(total, 0.0) for each in totals]
        # Of the riders so far none is ahead, and so many are level.
        none, one, several = 1.0, 0.0, 0.0
        alone = []
        for under, on in zip(behind, level, strict=True):
            alone.append(none * on)
            several = several * (under + on) + one * on
            one = one * under + none * on
            none *= under
        tie += several
        later_ones_behind = 1.0
        for at in reversed(range(len(totals))):
            wins[at] += alone[at] * later_ones_behind
            later_ones_behind *= behind[at]
            behind[at] += level[at]
    return wins, tie


def odds_of_field(riders: Sequence[Rider], track: Track, scoring: str) -> FieldOdds:
    check_speeds(riders, track.vehicle)
    if len(riders) * len(track.segments) > MAX_ROLLS:
        raise refusal(
            "{count} riders on {segments} segments make more than {limit:,} rolls.",
            "Ask about fewer riders, or part of the track.",
            field="riders",
            count=len(riders),
            segments=len(track.segments),
            limit=MAX_ROLLS,
        )
    finishes = [finishing(rider, track) for rider in riders]
    pairs = zip(riders, finishes, strict=True)
    wins, tie = _leads(finishes, [_totals(rider, track, scoring, each) for rider, each in pairs])
    found = []
    for rider, finish, win in zip(riders, finishes, wins, strict=True):
        speed = rider.speed_on(track.vehicle)
        found.append(RiderOdds(rider.name, speed.name, finish, min(win, finish)))
    return FieldOdds(found, tie, prod(1 - finish for finish in finishes))
