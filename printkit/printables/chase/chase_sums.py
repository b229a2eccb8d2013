"""The sums of a page of chase trackers."""

from itertools import count, takewhile

from printkit.games.chase import MOVES
from printkit.play.formulas import (
    Expression,
    Term,
    above,
    choose,
    equal,
    every,
    first,
    known,
    listed,
    sentence,
    signed,
    some,
    when,
)
from printkit.play.sums import Sums


def _result(row: Sums) -> Expression:
    """Fills in a row's result, or points out a number that its die cannot show."""
    die, action = row["die"], row["action"]
    sides = choose(action, {move.id: move.formula.sides for move in MOVES})
    less = choose(action, {move.id: move.formula.less for move in MOVES})
    is_impossible = every(known(sides), some(above(1, die), above(die, sides)))
    warning = row.words.pieces("A D{sides} cannot show {number}.", sides=sides, number=die)
    row.note("die", when(is_impossible, sentence(warning)))
    return row.fill("result", when(is_impossible, None, signed(die - less)))


def _tracker(sums: Sums, rolls: int, tie_breaks: tuple[str, ...]) -> None:
    table = sums.within("rolls")
    tie_breaks = tuple(key for key in tie_breaks if table.has(f"{key}/total"))
    totals: list[Term] = []
    so_far: Term = 0
    for key in (*map(str, range(1, rolls + 1)), *tie_breaks):
        row = table.within(key)
        after = signed(_result(row) + so_far)
        if key in tie_breaks:
            totals.append(row.fill("total", when(equal(so_far, 0), after)))
            so_far = row.fill("~so-far", first(totals[-1], so_far))
        else:
            totals.append(so_far := row.fill("total", after))
        so_far = table.carry(key, "total", so_far)
    sums.mark("track", listed(totals))
    sums.fill("ending", when(above(so_far, 0), "escaped", when(above(0, so_far), "caught")))


def declare(sums: Sums, rolls: int, tie_breaks: tuple[str, ...]) -> None:
    """Declares the formulas of each tracker on the sheet."""
    for number in takewhile(lambda number: sums.has(f"{number}/ending"), count(1)):
        _tracker(sums.within(str(number)), rolls, tie_breaks)
