"""The sums of a solo sheet, whose results are behind its codes."""

from collections.abc import Sequence

from printkit.document.play import Play
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Action, Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import VERSION
from printkit.play.formulas import (
    Formula,
    Term,
    above,
    at,
    choose,
    count,
    equal,
    every,
    first,
    joined,
    name_of,
    signed,
    some,
    unless,
    when,
    worded,
)
from printkit.play.sums import Move, Sums, Write, place
from printkit.printables.scrib_doon import house_marks
from printkit.printables.scrib_doon.race_sums import (
    FINISH,
    TURN,
    Raced,
    Turns,
    countdown,
    declare_finish,
    identity,
    tokens_in,
)

_OUT_OF_ROWS = "The rows have run out, and the race goes on."
_NEXT_LAP = "Go back to row 1, and use other codes"
_USED = "That code is used already. Pick one that is not crossed out."
_AFTER_THE_FLAG = "–"


def _upgraded(action: str) -> str:
    return f"actions/{action}/upgraded"


def _picked(sums: Sums, pick: Formula, index: int, any_garage: bool) -> Formula:
    """The result behind a row's code, as `Race.results` has it."""
    if not any_garage:
        return at(sums["~results"], pick, index)
    dice = choose(pick, {id: count([sums[f"~upgraded/{id}"]]) for id in ACTION_LETTERS})
    tokens = choose(pick, {id: sums[f"~tokens/{id}"] for id in ACTION_LETTERS})
    roll, spare = (at(sums["~rolls"], pick, dice, index, which) for which in range(2))
    return when(equal(roll, tokens), spare, roll) - tokens


def _head(action: Action, is_upgraded: Formula, tokens: Formula) -> Formula:
    """An action's dice as they are fitted, with their range after tokens."""

    def end(last: int, next_to_last: int) -> Formula:
        # A result of 0 is rolled again, so it is never an end of the range.
        return signed(when(equal(last, tokens), next_to_last, last) - tokens)

    kinds = []
    for dice in (action.upgraded, action.stock):
        rolls = sorted(dice.weights)
        reach = worded("{low} to {high}", low=end(*rolls[:2]), high=end(*rolls[:-3:-1]))
        kinds.append(joined((f"{dice}{house_marks.mark(action)}", reach), "\n"))
    several = when(tokens > 1, worded("{count} tokens", count=tokens), when(tokens > 0, "1 token"))
    return joined((action.short, when(is_upgraded, *kinds), several), "\n")


def _fit(sums: Sums, rules: Ruleset, turns: Turns) -> None:
    """The garage of an any-garage sheet is what is marked on it, unless a zine says otherwise."""
    heads = []
    for action in rules.actions:
        is_upgraded = sums.fill(f"~upgraded/{action.id}", sums[_upgraded(action.id)])
        tokens = sums.fill(f"~tokens/{action.id}", tokens_in(sums[f"actions/{action.id}/tokens"]))
        heads.append(sums.fill(f"~heads/{action.id}", _head(action, is_upgraded, tokens)))
    caption = sums.fill("~caption", None)
    for index, row in enumerate(turns.rows):
        if not index or turns.table.breaks_after(index, "total"):
            row.heads("pick", caption, heads)


def rub_out(sums: Sums, rows: int) -> list[Write]:
    """What clears the turns for another go, in which the codes circled so far stay used."""
    writes: list[Write] = []
    for row in (sums.within(f"turns/{each}") for each in range(1, rows + 1)):
        used = row.fill("~used", None)
        row.strike("pick", used, _USED)
        writes.append((row.key("~used"), joined((used, row["pick"]), " ")))
        writes += [(row.key(key), None) for key in TURN]
    return writes


def _offer_next_lap(sums: Sums, turns: Turns) -> None:
    kept = {"total": turns.so_far, "losses": turns.losses, "choices": sums["choices"]}
    keeping = [(sums.key(f"~earlier/{key}"), value) for key, value in kept.items()]
    top, bottom = (turns.rows[end].key("total") for end in (0, -1))
    lap = Move(_NEXT_LAP, [*keeping, *rub_out(sums, len(turns.rows))], leads_to=name_of(top))
    is_due = every(turns.is_out_of_rows, unless(sums["~score"]))
    sums.panel("~lap", when(is_due, place(bottom, "after-row")), _OUT_OF_ROWS, lap.formula())


def _choices(rows: Sequence[Sums]) -> Formula:
    return joined(when(row["~picked"], choose(row["pick"], ACTION_LETTERS)) for row in rows)


def declare_solo(
    sums: Sums, rules: Ruleset, course: Course, legs: Sequence[range], any_garage: bool
) -> None:
    def fill_row(row: Sums, index: int, is_open: Term) -> None:
        picked = row.fill("~picked", when(is_open, _picked(sums, row["pick"], index, any_garage)))
        row.reveal("pick", when(row["pick"], first(signed(picked), _AFTER_THE_FLAG)))
        # A result that is typed in takes the place of the code's, in either column.
        is_left_alone = unless(some(row.typed("gain"), row.typed("loss")))
        row.fill("gain", when(every(is_left_alone, above(picked, 0)), signed(picked)))
        row.fill("loss", when(every(is_left_alone, above(0, picked)), signed(picked)))

    turns = Turns(sums, course, legs[-1].stop, fill_row)
    declare_finish(sums, turns, rules, course)
    sums.through("choices", joined((sums.fill("~earlier/choices", None), _choices(turns.rows))))
    if any_garage:
        _fit(sums, rules, turns)
    countdown(sums, course, turns.losses)
    if course.negatives:
        _offer_next_lap(sums, turns)
    for leg in legs:
        own = sums.within(f"from-{leg.start + 1}")
        if not course.negatives:
            own.through("choices", _choices(turns.rows[leg.start : leg.stop]))
        elif leg.start:
            # The race may end on any leg, so each has a countdown and a finish.
            countdown(own, course, turns.losses)
            for key in ("choices", *FINISH):
                own.mirror(key, sums.key(key))


def solo(race: Race, any_garage: bool) -> Play:
    course, garage = race.course, race.garage
    given: dict[str, object] = {"~prize-factor": garage.prize_factor, "~rival": race.rival.score}
    if any_garage:
        given["~rolls"] = {
            action.id: [race.rolls(dice)[: race.rows] for dice in (action.stock, action.upgraded)]
            for action in race.rules.actions
        }
    else:
        by_action = zip(ACTION_LETTERS, race.results, strict=True)
        given["~results"] = {id: results[: race.rows] for id, results in by_action}
    return Play(
        (
            race.seed,
            VERSION,
            course.id,
            course.turns,
            course.negatives,
            identity(garage),
            any_garage,
        ),
        declare_solo,
        (race.rules, course, race.legs, any_garage),
        given,
        Raced(course, garage, is_solo=True, any_garage=any_garage),
        {id: _upgraded(id) for id in ACTION_LETTERS if any_garage},
    )
