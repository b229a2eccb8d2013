"""A rally's exact odds under best play, and under two simpler ways to play."""

from collections import defaultdict
from typing import NamedTuple

from printkit.games.scrib_doon.rally.chances import (
    PLACES_IN_A_CHANCE,
    Chances,
    Options,
    mean,
    total_weight,
)
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally
from printkit.games.scrib_doon.rally.road import LANES, Lanes
from printkit.games.scrib_doon.solo import Rival

OPEN_CHANCES = (0.1, 0.9)
"""A race is still open while best play's chance is within these."""
LAST_TURNS = 2


class RallyOdds(NamedTuple):
    """The chances of a score above `over` in one seed's rally, given what is face up."""

    rival: Rival
    over: int
    best: float
    next_step: float
    """For one who takes the reachable space of highest mean, and looks no further."""
    always: dict[str, float]
    """By action, for one who keeps as near to its lane as the road allows."""
    still_open: float
    """How often best play's race is still open with two turns left."""


def _next_step(best: Chances) -> Options:
    def options(row: int, lane: int | None) -> Lanes:
        reachable = best.options(row, lane)
        return (max(reachable, key=lambda each: mean(best.outcomes[row][each])),)

    return options


def _keeping_to(best: Chances, favorite: int) -> Options:
    def options(row: int, lane: int | None) -> Lanes:
        reachable = best.options(row, lane)
        nearest = min(abs(each - favorite) for each in reachable)
        return tuple(each for each in reachable if abs(each - favorite) == nearest)

    return options


def _still_open(best: Chances, over: int) -> float:
    last_rows = max(len(best.road) - LAST_TURNS, 0)
    # The chance of each need, last lane and number of losses.
    reached: dict[tuple[int, int | None, int], float] = {(over, None, 0): 1.0}
    for row in range(last_rows):
        before, reached = reached, defaultdict(float)
        for (need, last, lost), chance in before.items():
            lane = best.best_lane(need, row, last, lost)
            outcomes = best.outcomes[row][lane]
            share = chance / total_weight(outcomes)
            for gain, weight in outcomes:
                losses = lost + (gain < 0) if best.negatives else 0
                if not best.is_over(row + 1, losses):
                    reached[need - gain, lane, losses] += share * weight
    low, high = OPEN_CHANCES
    return sum(
        chance
        for (need, lane, losses), chance in reached.items()
        if low < round(best.chance(need, last_rows, lane, losses), PLACES_IN_A_CHANCE) < high
    )


def odds_of(rally: Rally, over: int | None = None) -> RallyOdds:
    """The odds of beating `over`, or else the rally's rival."""
    target = rally.rival.score if over is None else over
    best = rally.chances

    def chance_with(options: Options) -> float:
        return Chances(best.road, best.outcomes, best.negatives, options).chance(target)

    return RallyOdds(
        rally.rival,
        target,
        best.chance(target),
        chance_with(_next_step(best)),
        {ACTIONS[lane]: chance_with(_keeping_to(best, lane)) for lane in LANES},
        _still_open(best, target),
    )
