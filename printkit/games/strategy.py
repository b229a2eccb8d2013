"""Best play in a race or a chase, by working back from the finish. Nothing is simulated.

A *stage* is what is left to play: turns, or negative results on a course that ends on those. Its
curve gives the chance that the rest of the game adds up to more than some `need`, so one pass
answers every target and every running total.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import inf
from operator import mul
from typing import NamedTuple

# Tails thinner than floating point can tell from 0 or 1 are left out.
_NEGLIGIBLE = 1e-15
_CERTAIN = 1 - 10 * _NEGLIGIBLE
# Many thin totals can add up to one that counts, so the scores keep thinner ones.
_UNREACHED = _NEGLIGIBLE / 1000
_TIE = 1e-12
# Rounding to these keeps a last-digit difference between Pythons out of the rivals' scores.
_STABLE_PLACES = 9


class Choice(NamedTuple):
    """An action as the chances of its results, from the `highest` down."""

    id: str
    name: str
    short: str
    highest: int
    chances: tuple[float, ...]

    @classmethod
    def of(cls, id: str, name: str, short: str, weights: dict[int, int]) -> "Choice":
        total = sum(weights.values())
        results = range(max(weights), min(weights) - 1, -1)
        chances = tuple(weights.get(result, 0) / total for result in results)
        return cls(id, name, short, results[0], chances)

    @property
    def lowest(self) -> int:
        return self.highest - len(self.chances) + 1


class _Curve(NamedTuple):
    """The chance of more than each need: certain below `start`, and hopeless past the end."""

    start: int
    chances: list[float]

    def window(self, need: int, size: int) -> list[float]:
        """The chances of `size` needs from this one up, less any past the end."""
        at = need - self.start
        if at < 0:
            return [1.0] * min(-at, size) + self.chances[: max(at + size, 0)]
        return self.chances[at : at + size]


class Advice(NamedTuple):
    """Play `option` on running totals from `low` to `high`; None is an open end."""

    option: Choice
    low: int | None
    high: int | None


class Strategy:
    """Best play with the options that `open_at` gives for each stage.

    With `on_negatives`, only a negative result uses up a stage.
    """

    def __init__(
        self, stages: int, open_at: Callable[[int], Sequence[Choice]], on_negatives: bool
    ) -> None:
        self.stages, self.on_negatives = stages, on_negatives
        self.options = open_at
        self._curves = [_Curve(0, [])]
        self._advice: dict[tuple[int, int], list[Advice]] = {}
        for stage in range(1, stages + 1):
            self._extend(stage)

    def _extend(self, stage: int) -> None:
        """Adds the curve of one more stage."""
        options = self.options(stage)
        start = self._curves[-1].start + max(option.lowest for option in options)
        chances: list[float] = []
        self._curves.append(_Curve(start, chances))
        for need in count(start):
            best = max([self._worth(stage, option, need) for option in options])
            if best < _NEGLIGIBLE:
                break
            chances.append(best)
        certain = next((at for at, chance in enumerate(chances) if chance < _CERTAIN), 0)
        self._curves[-1] = _Curve(start + certain, chances[certain:])

    def _worth(self, stage: int, option: Choice, need: int) -> float:
        """The chance of more than `need` for one who takes this option now, and then the best."""
        chances, least_need = option.chances, need - option.highest
        # Where only negatives count, a gain stays in this stage, at a lower need that is known.
        gains = max(option.highest, 0) if self.on_negatives else 0
        next_stage = self._curves[stage - 1].window(least_need + gains, len(chances))
        worth: float = sum(map(mul, chances[gains:], next_stage))
        if gains:
            worth += sum(map(mul, chances, self._curves[stage].window(least_need, gains)))
        return worth

    def chance(self, over: int) -> float:
        """The chance of a final total above `over`."""
        return min(sum(self._curves[-1].window(over, 1), 0.0), 1.0)

    def targets(self, low: float, high: float) -> list[int]:
        """The totals that are beaten with a chance from `low` to `high`, or else the nearest."""
        start, chances = self._curves[-1]
        by_total = {start + at: round(each, _STABLE_PLACES) for at, each in enumerate(chances)}
        fair = [total for total, chance in by_total.items() if low <= chance <= high]
        # With few results to a die, the chances may step right over the range.
        middle = (low + high) / 2
        return fair or [min(by_total, key=lambda total: abs(by_total[total] - middle))]

    def advice(self, stage: int, over: int) -> list[Advice]:
        """Which option to take with `stage` left, from the lowest running total up."""
        if (stage, over) not in self._advice:
            self._advice[stage, over] = self._advise(stage, over)
        return self._advice[stage, over]

    def _advise(self, stage: int, over: int) -> list[Advice]:
        start, chances = self._curves[stage]
        options = self.options(stage)
        safest = max(options, key=lambda option: option.lowest)
        runs = [Advice(safest, None, None)]
        if len(options) == 1:
            return runs
        # From the highest total down. A tie keeps the option in hand, for fewer, longer runs.
        for need, best in enumerate(chances, start):
            if self._worth(stage, runs[-1].option, need) < best - _TIE:
                better = max(options, key=lambda option: self._worth(stage, option, need))
                runs[-1] = runs[-1]._replace(low=over - need + 1)
                runs.append(Advice(better, None, over - need))
        runs = [run for run in reversed(runs) if self._can_be_reached(run, stage)]
        runs[0] = runs[0]._replace(low=None)
        runs[-1] = runs[-1]._replace(high=None)
        return runs

    def _can_be_reached(self, run: Advice, stage: int) -> bool:
        options, played = self.options(stage), self.stages - stage
        lowest = played * min(option.lowest for option in options)
        highest = inf if self.on_negatives else played * max(option.highest for option in options)
        return (run.high is None or run.high >= lowest) and (run.low is None or run.low <= highest)

    def scores(self, over: int) -> dict[int, float]:
        """The chance of each final total for a player who follows the advice."""
        totals = {0: 1.0}
        for stage in range(self.stages, 0, -1):
            runs = self.advice(stage, over)
            this_stage = defaultdict(float, totals)
            next_stage = defaultdict[int, float](float)
            for total, reached in _drain(this_stage):
                option = next(run.option for run in runs if run.high is None or total <= run.high)
                for result, chance in zip(count(option.highest, -1), option.chances):
                    lands_in = this_stage if self.on_negatives and result > 0 else next_stage
                    lands_in[total + result] += reached * chance
            totals = next_stage
        return {total: chance for total, chance in sorted(totals.items()) if chance > 0}

    def only(self, option: Choice) -> "Strategy":
        """The same game for a player who always takes one option."""
        return Strategy(self.stages, lambda _: (option,), self.on_negatives)


def _drain(totals: dict[int, float]) -> Iterator[tuple[int, float]]:
    """Take out totals from the lowest up, while the caller adds higher ones."""
    total = min(totals)
    while totals:
        if total not in totals:
            total = min(totals)
        if (chance := totals.pop(total)) > _UNREACHED:
            yield total, chance
        total += 1
