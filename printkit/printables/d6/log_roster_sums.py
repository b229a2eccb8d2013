"""The sums at the top of a race log: a rider's pool, and whether a team has enough members."""

from itertools import count, takewhile

from printkit.games.d6.pool import POOL_PATTERN
from printkit.play.formulas import (
    above,
    at,
    equal,
    every,
    first,
    joined,
    known,
    matched,
    readable,
    signed,
    total,
    unless,
    when,
)
from printkit.play.sums import Sums

_DICE, _PIPS = 0, 1
"""The groups of the pattern."""


def pool(rider: Sums, row: int) -> None:
    """Adds up skill and maneuverability in a row of the roster that is filled in by hand."""
    skill = rider.fill("~skill", matched(rider["skill"], POOL_PATTERN))
    bonus = rider.fill("~bonus", matched(first(rider["maneuverability"], "0"), POOL_PATTERN))
    dice = total((at(skill, _DICE), at(bonus, _DICE)))
    pips = total((0, at(skill, _PIPS), at(bonus, _PIPS)))
    is_pool = every(known(at(skill, _DICE)), known(bonus), above(dice, 0))
    written = joined((dice, rider.words.die, when(equal(pips, 0), None, signed(pips))))
    rider.fill("pool", when(is_pool, written, ""))
    is_wrong = every(known(rider["skill"]), unless(is_pool))
    warning = rider.words("Rider {row}: write skill and maneuverability like 4D or 5D+2.", row=row)
    rider.note("skill", when(is_wrong, warning))


def finishers(sums: Sums, rows: range) -> None:
    """Points out the teams whose finishers, required or counted, outnumber their members."""
    for row in rows:
        team = sums.within(f"teams/{row}")
        members = len(list(takewhile(team.has, (f"out/{each}" for each in count(1)))))
        too_small = sums.words("Team {row} has fewer members than the finishers required.", row=row)
        too_many = sums.words("Team {row} has more finishers than members.", row=row)
        is_too_small = readable(sums["finishers"] > members)
        warning = when(is_too_small, too_small, when(team["finishers"] > members, too_many))
        team.note("finishers", warning)
