"""Measures the rally against its aims, by exact odds. docs/balance.md gives the figures of:

python -m tests.games.rallies 100
"""

import sys
from statistics import fmean
from typing import NamedTuple

from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.rally.odds import odds_of
from printkit.games.scrib_doon.rally.race import Rally

FLUCTUATORS = Garage(upgrades=["speed", "handling"])


class Figures(NamedTuple):
    best: float
    next_step: float
    one_lane: float
    one_lane_upgraded: float
    still_open: float


def figures(seed, course):
    stock = odds_of(Rally(seed, course))
    upgraded = odds_of(Rally(seed, course, FLUCTUATORS))
    lanes = (max(odds.always.values()) for odds in (stock, upgraded))
    return Figures(stock.best, stock.next_step, *lanes, stock.still_open)


def average(races):
    return Figures(*map(fmean, zip(*races, strict=True)))


def _say(name, races):
    best = [race.best for race in races]
    cells = (f"{share:.1%}" for share in average(races))
    print(f"| {name} | {min(best):.1%} to {max(best):.1%} | {' | '.join(cells)} |")


def main(count, prefix="CHECK"):
    everything = []
    for course in STOCK.rules.standard_courses:
        races = [figures(f"{prefix}-{number}", course) for number in range(int(count))]
        _say(course.name, races)
        everything += races
    _say("All", everything)


if __name__ == "__main__":
    main(*sys.argv[1:])
