"""The chance of winning a rally from every space, worked back from the finish.

A *curve* gives, for each `need`, the chance that the rest of the race adds up to more. Its chances
are whole numbers side by side in one long integer, so that one product rolls a die for every need
at once, and every machine gets the same figures. In `FULL` they are right to 10 places.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from math import lcm
from typing import NamedTuple

from printkit.games.scrib_doon.rally.road import Lanes, Road, has_ended

Outcomes = tuple[tuple[int, int], ...]
"""Each thing that a space may add to the score, from the lowest, with its weight."""
Curve = tuple[int, int]
"""The first need that may not be met, and the chances from there up, packed."""
ByLosses = dict[int, Curve]
Options = Callable[[int, int | None], Lanes]
"""The lanes that a player considers in a row, coming from a lane or from the start."""

FULL, ROUGH = 44, 20
"""Precisions: the bits kept of each chance. On a long road the rough one is a third quicker."""
PLACES_IN_A_CHANCE = 9
"""Chances are compared to so many decimal places, so that the last bits decide nothing."""
_STABLE: int = 10**PLACES_IN_A_CHANCE
_SPARE_PLACES = 0b1111
_FINISH: Curve = (0, 0)


class _PackedRoll(NamedTuple):
    """Outcomes that all count as so many losses, with their weights packed from the lowest up."""

    losses: int
    lowest: int
    highest: int
    weights: int


def outcomes_of(weights: Mapping[int, int], factor: int) -> Outcomes:
    return tuple((result * factor, weights[result]) for result in sorted(weights))


@lru_cache(maxsize=1024)
def total_weight(outcomes: Outcomes) -> int:
    return sum(weight for _, weight in outcomes)


@lru_cache(maxsize=1024)
def mean(outcomes: Outcomes) -> Fraction:
    return Fraction(sum(gain * weight for gain, weight in outcomes), total_weight(outcomes))


@lru_cache(maxsize=1024)
def _packed_parts(outcomes: Outcomes, whole: int, width: int, split: bool) -> list[_PackedRoll]:
    """The outcomes with weights that add up to `whole`. With `split`, losses are kept apart."""
    share = whole // total_weight(outcomes)
    parts = []
    for is_loss in (True, False):
        part = [each for each in outcomes if (split and each[0] < 0) == is_loss]
        if part:
            lowest, highest = part[0][0], part[-1][0]
            packed = sum((weight * share) << (width * (gain - lowest)) for gain, weight in part)
            parts.append(_PackedRoll(int(is_loss), lowest, highest, packed))
    return parts


@lru_cache(maxsize=4096)
def _repeated(value: int, width: int, count: int) -> int:
    """A value in each of so many places."""
    return value * (((1 << (width * count)) - 1) // ((1 << width) - 1))


class Chances:
    """The chances of a player who always takes the best of their `options`.

    They come from what is face up and from the dice, and never from a hidden result.
    """

    def __init__(
        self,
        road: Road,
        outcomes: Sequence[Mapping[int, Outcomes]],
        negatives: int = 0,
        options: Options | None = None,
        precision: int = FULL,
    ) -> None:
        """`outcomes` are by row and open lane. With `negatives`, so many losses end the race."""
        self.road, self.outcomes, self.negatives = road, outcomes, negatives
        self.options = options or (lambda row, lane: road[row].lanes_from(lane))
        self._whole = lcm(*(total_weight(each) for row in outcomes for each in row.values()))
        # A place holds a chance times a weight, and one more bit for comparing.
        self._precision, self._width = precision, precision + self._whole.bit_length() + 1
        self._guard_bit = 1 << precision
        self._certain = [1 << (precision - 1)] * (len(road) + 1)
        """What stands for a chance of 1 in each row."""
        self._taking: list[dict[int, dict[int, Curve]]] = [{} for _ in road]
        """By row, losses so far and lane: the curve of one who takes that space."""
        for row in reversed(range(len(road))):
            self._work_out(row)

    def _fewest_losses(self, row: int) -> int:
        """With this many or fewer, losses can no longer end the race before the road does."""
        return max(self.negatives - (len(self.road) - row), 0)

    def _loss_counts(self, row: int) -> range:
        """The numbers of losses before this row that need curves of their own."""
        fewest = self._fewest_losses(row)
        return range(fewest, max(min(row, self.negatives - 1), fewest) + 1)

    def _work_out(self, row: int) -> None:
        """Adds a row's curves, from those of the next row."""
        scaled = self._certain[row + 1] * self._whole
        dropped = scaled.bit_length() - self._precision
        self._certain[row] = scaled >> dropped
        counts = self._loss_counts(row)
        for losses in counts:
            self._taking[row][losses] = {}
        after = dict.fromkeys(range(counts.start, counts.stop + bool(self.negatives)), _FINISH)
        going_on = {
            losses: self._curves(row + 1, losses)
            for losses in after
            if not self.is_over(row + 1, losses)
        }
        known: dict[Lanes, ByLosses] = {}
        for lane, outcomes in self.outcomes[row].items():
            parts = _packed_parts(outcomes, self._whole, self._width, bool(self.negatives))
            if going_on:
                after |= self._best_of(self.options(row + 1, lane), going_on, known)
            for losses in counts:
                start, total = self._rolled(parts, after, losses, row + 1)
                # The weights made every chance longer, so each loses its last bits again.
                kept = self._in_each_place(self._guard_bit - 1, total)
                self._taking[row][losses][lane] = start, (total >> dropped) & kept

    def _best_of(
        self, lanes: Lanes, curves: Mapping[int, Mapping[int, Curve]], known: dict[Lanes, ByLosses]
    ) -> ByLosses:
        """The highest of these lanes' curves. Neighbors share lanes, so it is kept in `known`."""
        if lanes not in known:
            best = {losses: by_lane[lanes[-1]] for losses, by_lane in curves.items()}
            if others := lanes[:-1]:
                for losses, curve in self._best_of(others, curves, known).items():
                    best[losses] = self._higher(curve, best[losses])
            known[lanes] = best
        return known[lanes]

    def _rolled(
        self, parts: Sequence[_PackedRoll], after: Mapping[int, Curve], losses: int, next_row: int
    ) -> Curve:
        """The curve before a roll, given the curves after it by the number of losses."""
        start = min([after[losses + lost][0] + lowest for lost, lowest, _, _ in parts])
        total = 0
        for lost, lowest, highest, weights in parts:
            padded = self._from(after[losses + lost], start - highest, next_row)
            total += (padded * weights) >> (self._width * (highest - lowest))
        return start, total

    def _in_each_place(self, value: int, packed: int) -> int:
        """A value in each of its places, and in a few more so that the same ones serve again."""
        places = (packed.bit_length() // self._width + 1) | _SPARE_PLACES
        return _repeated(value, self._width, places)

    def _from(self, curve: Curve, need: int, row: int) -> int:
        """A curve's chances from this lower need up."""
        start, packed = curve
        added = start - need
        if not added:
            return packed
        return (packed << (self._width * added)) | _repeated(self._certain[row], self._width, added)

    def _higher(self, one: Curve, other: Curve) -> Curve:
        """The higher chance at each need."""
        (earlier, first), (start, second) = (one, other) if one[0] < other[0] else (other, one)
        first >>= self._width * (start - earlier)
        # A place keeps its guard bit through the subtraction just where the first is no lower.
        guards = self._in_each_place(self._guard_bit, max(first, second))
        difference = (first | guards) - second
        kept = difference & guards
        return start, second + (difference & (kept - (kept >> self._precision)))

    def _curves(self, row: int, losses: int) -> dict[int, Curve]:
        return self._taking[row][max(losses, self._fewest_losses(row)) if self.negatives else 0]

    def is_over(self, row: int, losses: int) -> bool:
        """Whether the race has ended before this row."""
        return has_ended(self.road, self.negatives, row, losses)

    def _best(self, row: int, lane: int | None, losses: int) -> Curve:
        if self.is_over(row, losses):
            return _FINISH
        curves = self._curves(row, losses)
        return reduce(self._higher, [curves[each] for each in self.options(row, lane)])

    def _read(self, curve: Curve, need: int, row: int) -> float:
        start, packed = curve
        if need < start:
            return 1.0
        place = (packed >> (self._width * (need - start))) & ((1 << self._width) - 1)
        return place / self._certain[row]

    def chance(self, need: int, row: int = 0, lane: int | None = None, losses: int = 0) -> float:
        """The chance of scoring more than `need` from this row on, coming from `lane`."""
        return self._read(self._best(row, lane, losses), need, row)

    def by_lane(self, need: int, row: int, lane: int | None, losses: int = 0) -> dict[int, float]:
        """The same chance for each lane that may be taken in this row."""
        curves = self._curves(row, losses)
        return {each: self._read(curves[each], need, row) for each in self.options(row, lane)}

    def target(self, chance: float, row: int = 0, losses: int = 0) -> int:
        """The need from this row on, in the best lane, that is met nearest to so often."""
        curve = self._best(row, None, losses)
        start, packed = curve
        needs = range(start - 1, start + packed.bit_length() // self._width + 2)

        def surplus(need: int) -> int:
            return round(self._read(curve, need, row) * _STABLE) - round(chance * _STABLE)

        first_under = bisect_left(needs, True, key=lambda need: surplus(need) < 0)
        return min(needs[first_under - 1 : first_under + 1], key=lambda need: abs(surplus(need)))

    def sure_target(self, chance: float, row: int = 0, losses: int = 0) -> int | None:
        """The `target` at any higher precision, or None if the bits that were lost may move it."""
        # A row rounds down both a chance and what stands for 1, which is least at the finish.
        # That moves the chance by under 1 part in that, whatever the dice, and neither a mean nor
        # a maximum enlarges an earlier error. It counts twice, for this and the higher precision.
        # Comparing rounds a chance and the aim to the nearest place, also at both precisions.
        error = 2 * len(self.road) / self._certain[-1] + 2 / _STABLE
        one, other = (self.target(chance + each, row, losses) for each in (-error, error))
        return one if one == other else None

    def best_lane(self, need: int, row: int, lane: int | None, losses: int = 0) -> int:
        """The lane with the best chance. Of equals, it takes the one that scores most now."""
        chances = self.by_lane(need, row, lane, losses)
        return max(
            chances,
            key=lambda each: (round(chances[each] * _STABLE), mean(self.outcomes[row][each])),
        )
