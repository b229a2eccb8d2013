"""The sums of a solo sheet, whose results are behind its codes."""

from collections.abc import Sequence
from functools import lru_cache

from printkit.document.play import Play
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Action, Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import VERSION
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
    name_of,
    plural,
    sentence,
    signed,
    some,
    unless,
    when,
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
    fitted_dice,
    identity,
    tokens_in,
)
from printkit.words import Phrase, Words

_OUT_OF_ROWS = Phrase("The rows have run out, and the race goes on.")
_NEXT_LAP = Phrase("Go back to row 1, and use other codes")
_USED = Phrase("That code is used already. Pick one that is not crossed out.")
_AFTER_THE_FLAG = "–"


def _upgraded(action: str) -> str:
    return f"actions/{action}/upgraded"


def _picked(sums: Sums, pick: Expression, index: int, any_garage: bool) -> Expression:
    """The result behind a row's code."""
    if not any_garage:
        return at(sums["~results"], pick, index)
    dice = choose(pick, {id: count([sums[f"~upgraded/{id}"]]) for id in ACTION_LETTERS})
    tokens = choose(pick, {id: sums[f"~tokens/{id}"] for id in ACTION_LETTERS})
    roll, spare = (at(sums["~rolls"], pick, dice, index, which) for which in range(2))
    result: Expression = scoring.after_tokens(roll, spare, tokens)
    return result


# Finding the plural's forms takes hundreds of wordings, and a zine's races all have the same heads.
@lru_cache(maxsize=64)
def _head(words: Words, action: Action, is_upgraded: Expression, tokens: Expression) -> Expression:
    """An action's dice as they are fitted, with their range after tokens."""
    kinds = []
    for dice in (action.upgraded, action.stock):
        # Where an end of the dice comes to 0, the roll next to it is the end of the range.
        rolls = sorted(dice.weights)
        low = signed(scoring.after_tokens(rolls[0], rolls[1], tokens))
        high = signed(scoring.after_tokens(rolls[-1], rolls[-2], tokens))
        reach = sentence(words.pieces("{low} to {high}", low=low, high=high))
        kinds.append(joined((f"{dice}{house_marks.mark(action)}", reach), "\n"))

    def counted(count: int) -> Sequence[Term]:
        return words.pieces(Phrase.plural("{count} token", "{count} tokens", count), count=tokens)

    several = when(tokens > 0, plural(tokens, counted))
    return joined((words.content(action.short), when(is_upgraded, *kinds), several), "\n")


def _fit(sums: Sums, rules: Ruleset, turns: Turns) -> None:
    """Reads an any-garage sheet's garage from its marks, and shows it over the codes."""
    heads = []
    for action in rules.actions:
        is_upgraded = sums.fill(f"~upgraded/{action.id}", sums[_upgraded(action.id)])
        tokens = sums.fill(f"~tokens/{action.id}", tokens_in(sums[f"actions/{action.id}/tokens"]))
        sums.reword(
            f"actions/{action.id}/dice", fitted_dice(sums.words, action, sums[_upgraded(action.id)])
        )
        head = _head(sums.words, action, is_upgraded, tokens)
        heads.append(sums.fill(f"~heads/{action.id}", head))
    caption = sums.fill("~caption", None)
    for index, row in enumerate(turns.rows):
        if not index or turns.table.breaks_after(index, "total"):
            row.heads("pick", caption, heads)


def rub_out(sums: Sums, rows: int) -> list[Write]:
    """What clears the turns for another go, in which the codes circled so far stay used."""
    writes: list[Write] = []
    for row in (sums.within(f"turns/{each}") for each in range(1, rows + 1)):
        used = row.fill("~used", None)
        row.strike("pick", used, sums.words(_USED))
        writes.append((row.key("~used"), joined((used, row["pick"]), " ")))
        writes += [(row.key(key), None) for key in TURN]
    return writes


def _offer_next_lap(sums: Sums, turns: Turns) -> None:
    kept = {"total": turns.so_far, "losses": turns.losses, "choices": sums["choices"]}
    keeping = [(sums.key(f"~earlier/{key}"), value) for key, value in kept.items()]
    top, bottom = (turns.rows[end].key("total") for end in (0, -1))
    writes = [*keeping, *rub_out(sums, len(turns.rows))]
    lap = Move(sums.words(_NEXT_LAP), writes, leads_to=name_of(top))
    is_due = every(turns.is_out_of_rows, unless(sums["~score"]))
    where = when(is_due, place(bottom, "after-row"))
    sums.panel("~lap", where, sums.words(_OUT_OF_ROWS), lap.formula())


def _choices(rows: Sequence[Sums]) -> Expression:
    return joined(when(row["~picked"], choose(row["pick"], ACTION_LETTERS)) for row in rows)


def declare_solo(
    sums: Sums, rules: Ruleset, course: Course, legs: Sequence[range], any_garage: bool
) -> None:
    """Declares a solo race's formulas, from each row's pick to the result."""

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
        elif own.has("score"):
            # The race may end on any page, so each has a countdown and a finish.
            countdown(own, course, turns.losses)
            for key in filter(own.has, ("choices", *FINISH)):
                own.mirror(key, sums.key(key))


def solo(race: Race, any_garage: bool) -> Play:
    """A solo sheet's game, with the results that its codes stand for."""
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
