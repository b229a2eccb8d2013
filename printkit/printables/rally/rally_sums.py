"""The sums of a rally: which spaces may be picked, what they give, and how the race comes out."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.document.play import Play
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally
from printkit.games.scrib_doon.rally.road import LANES, VERSION
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Ruleset
from printkit.play.formulas import (
    Expression,
    Term,
    above,
    at,
    choose,
    count,
    every,
    first,
    joined,
    known,
    sentence,
    signed,
    some,
    total,
    unless,
    when,
)
from printkit.play.keys import PICK
from printkit.play.sums import Sums
from printkit.printables.scrib_doon import race_sums

_START = "start"


class Fitted(NamedTuple):
    """A podracer on a sheet for any garage, by lane."""

    upgraded: Sequence[Term]
    tokens: Sequence[Term]


class Driven(NamedTuple):
    """What has come of a road so far."""

    results: list[Expression]
    """Each turn's, before its factor. Unknown until the turn is taken."""
    score: Expression
    """Unknown until the race is over."""
    won: Expression
    found: Expression
    """The credits from spaces."""
    losses: Term


def given(rally: Rally, any_garage: bool) -> dict[str, object]:
    """The working values that `declare_road` reads, by key."""

    def barred(row: int, before: int | None) -> str:
        allowed = rally.road[row].lanes_from(before)
        return " ".join(ACTIONS[lane] for lane in LANES if lane not in allowed)

    rows, spaces = range(rally.rows), rally.spaces
    origins = {_START: None, **dict(zip(ACTIONS, LANES, strict=True))}
    lanes = list(zip(ACTIONS, LANES, strict=True))
    values: dict[str, object] = {
        "~rival": rally.rivals_score,
        "~barred": {id: [barred(row, lane) for row in rows] for id, lane in origins.items()},
        # Each space's factor and credits.
        "~spaces": {
            id: [space and (space.factor, space.credits) for space in (row[lane] for row in spaces)]
            for id, lane in lanes
        },
    }
    if not any_garage:
        return values | {"~results": {id: rally.results[lane][: rally.rows] for id, lane in lanes}}
    rolls = {
        action.id: [
            rally.rolls(lane, dice)[: rally.rows] for dice in (action.stock, action.upgraded)
        ]
        for lane, action in enumerate(rally.rules.actions)
    }
    return values | {"~rolls": rolls}


def _result(sums: Sums, pick: Expression, index: int, fitted: Fitted | None) -> Expression:
    if not fitted:
        return at(sums["~results"], pick, index)
    dice = choose(
        pick, {id: count([each]) for id, each in zip(ACTIONS, fitted.upgraded, strict=True)}
    )
    tokens = choose(pick, dict(zip(ACTIONS, fitted.tokens, strict=True)))
    roll, spare = (at(sums["~rolls"], pick, dice, index, which) for which in range(2))
    result: Expression = scoring.after_tokens(roll, spare, tokens)
    return result


def _guard(sums: Sums, turns: Sequence[Sums], index: int, is_due: Term, closed: Term) -> None:
    """Allows only the legal spaces of the turn that is due, and taking the last one back."""
    words, turn = sums.words, turns[index]
    before = turns[index - 1][PICK] if index else _START
    not_due = when(
        known(sums["~score"]), words("The race is over."), words("Take the turns in order.")
    )
    is_followed = known(turns[index + 1][PICK]) if index + 1 < len(turns) else False
    is_past = when(is_followed, words("That turn is over. Undo takes turns back."))
    turn.lock(PICK, first(closed, when(known(turn[PICK]), is_past, when(is_due, None, not_due))))
    others = {id: " ".join(each for each in ACTIONS if each != id) for id in ACTIONS}
    barred = first(choose(turn[PICK], others), when(is_due, at(sums["~barred"], before, index)))
    taken = words("You have chosen. Tap your space again only if you slipped.")
    turn.strike(PICK, barred, when(known(turn[PICK]), taken, words("Your line cannot go there.")))


def _announce(sums: Sums, turns: Sequence[Sums], driven: Driven) -> None:
    """Says under the road how the race stands."""
    words = sums.words
    latest = first(*(turn["~news"] for turn in reversed(turns)), words("Tap a space in turn 1."))
    aim = sentence(words.pieces("Beat {score}.", score=signed(sums["~rival"])))
    over = words.pieces("The race is over, with a score of {score}.", score=signed(driven.score))
    verdict = when(driven.won, words("You beat the rival."), words("The rival wins."))
    outcome = when(known(driven.score), joined((sentence(over), verdict), " "), aim)
    news = sums.fill("~news", joined((latest, outcome), " "))
    for turn in turns:
        turn.reword(f"{PICK}/news", news)


def declare_road(
    sums: Sums, rows: int, negatives: int = 0, fitted: Fitted | None = None, closed: Term = None
) -> Driven:
    """Declares the formulas of a road's blocks.

    With `negatives`, so many losses end the race. `closed` is why no space may be picked, if so.
    """
    turns = [sums.within(f"turns/{row + 1}") for row in range(rows)]
    so_far: Term = 0
    losses: Term = 0
    for index, turn in enumerate(turns):
        has_come = known(turns[index - 1]["~result"]) if index else True
        is_due = turn.fill(
            "~due", every(has_come, above(negatives, losses)) if negatives else has_come
        )
        _guard(sums, turns, index, is_due, closed)
        pick = turn[PICK]
        result = turn.fill("~result", when(is_due, _result(sums, pick, index, fitted)))
        gain = turn.fill("~gain", result * at(sums["~spaces"], pick, index, 0))
        turn.fill("~found", when(known(result), at(sums["~spaces"], pick, index, 1)))
        turn.reveal(PICK, signed(result))
        # What is typed over a result takes its place, in either column.
        is_left_alone = unless(some(turn.typed("gain"), turn.typed("loss")))
        turn.fill("gain", when(every(is_left_alone, above(gain, 0)), signed(gain)))
        turn.fill("loss", when(every(is_left_alone, above(0, gain)), signed(gain)))
        written = total((turn["gain"], -abs(turn["loss"])))
        so_far = turn.fill("total", signed(written + so_far))
        losses = turn.fill("~losses", count([above(0, result)]) + losses)
        news: list[Term] = sums.words.pieces(
            "Turn {turn}: {result}. Total: {total}.",
            turn=index + 1,
            result=signed(written),
            total=so_far,
        )
        turn.fill("~news", when(known(so_far), sentence(news)))
    score = so_far
    if negatives:
        last_total = first(*(turn["total"] for turn in reversed(turns)))
        score = when(above(negatives, losses), so_far, last_total)
    score = sums.fill("~score", sums.through("score", score))
    driven = Driven(
        [turn["~result"] for turn in turns],
        score,
        sums.fill("~won", scoring.beats(score, sums["~rival"])),
        sums.fill("~found", total((0, *(turn["~found"] for turn in turns)))),
        losses,
    )
    _announce(sums, turns, driven)
    return driven


def _upgraded(action: str) -> str:
    return f"actions/{action}/upgraded"


def _declare(
    sums: Sums, rules: Ruleset, course: Course, stretch_ends: Sequence[int], any_garage: bool
) -> None:
    rows, fitted = stretch_ends[-1], None
    if any_garage:
        tokens = [race_sums.tokens_in(sums[f"actions/{id}/tokens"]) for id in ACTIONS]
        fitted = Fitted([sums[_upgraded(id)] for id in ACTIONS], tokens)
    driven = declare_road(sums, rows, course.negatives, fitted)
    for number, turn in enumerate(stretch_ends, 1):
        side = race_sums.by_side(driven.results[turn - 1], "friend", "enemy")
        sums.fill(f"stretches/{number}/who", side)
    prize = race_sums.prize(rules, driven.score, sums["~prize-factor"], driven.won)
    sums.fill("prize", prize + driven.found)
    damage = sums.fill("damage", scoring.damage(driven.score))
    sums.fill("new-tokens", scoring.tokens(abs(damage)))
    picks = (choose(sums[f"turns/{row + 1}/{PICK}"], ACTION_LETTERS) for row in range(rows))
    sums.through("choices", joined(picks))
    for own in (sums, *(sums.within(f"from-{row + 1}") for row in range(rows))):
        if own.has("negatives/1"):
            race_sums.countdown(own, course, driven.losses)


def play(rally: Rally, any_garage: bool) -> Play:
    """A rally sheet's game, with the results that its codes stand for."""
    course, garage = rally.course, rally.garage
    ends = tuple(stretch.rows.stop for stretch in rally.stretches)
    twists = [stretch.twists for stretch in rally.stretches]
    return Play(
        (
            rally.seed,
            VERSION,
            course.id,
            course.negatives,
            ends,
            twists,
            race_sums.identity(garage),
            any_garage,
        ),
        _declare,
        (rally.rules, course, ends, any_garage),
        given(rally, any_garage) | {"~prize-factor": garage.prize_factor},
    )
