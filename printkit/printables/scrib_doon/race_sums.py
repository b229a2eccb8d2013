"""The sums of one race, on a scoresheet or a solo sheet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.document.flow import carried_key
from printkit.document.formulas import (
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
    known,
    name_of,
    number,
    signed,
    some,
    total,
    unless,
    when,
    worded,
)
from printkit.document.play import Play
from printkit.document.sums import Move, Sums, Write, place
from printkit.games.scrib_doon import flag
from printkit.games.scrib_doon.courses import Course, ordinal
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Action, Ruleset, is_friend
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import VERSION
from printkit.printables.scrib_doon import house

FINISH = ("score", "won", "prize", "damage", "new-tokens")
TURN = ("pick", "gain", "loss", "total")
_ROLL_AGAIN = "A result of 0 is rolled again."
_SKIPPED = "Row {row} has no result yet. Every row needs one before the race is scored."
_OUT_OF_ROWS = "The rows have run out, and the race goes on."
_NEXT_LAP = "Go back to row 1, and use other codes"
_USED = "That code is used already. Pick one that is not crossed out."
_AFTER_THE_FLAG = "–"


class Raced(NamedTuple):
    """What a zine needs to know of a race's sheet."""

    course: Course
    garage: Garage
    is_solo: bool
    any_garage: bool
    """Its upgrades and tokens are written in, and not built into its results."""


def prize(rules: Ruleset, score: Formula, factor: Term, won: Term) -> Formula:
    return flag.credits(score, factor, when(won, rules.bounty, 0))


def tokens_in(blank: Term) -> Formula:
    """They are −1 tokens, so people write their count with or without a minus."""
    return abs(first(number(blank), 0))


def identity(garage: Garage) -> object:
    """A garage and the numbers of its rules. Their wording may change, and the game stays."""
    rules = garage.rules
    dice = [(action.stock.id, action.upgraded.id) for action in rules.actions]
    shop = [(item.id, item.price, item.upgrades, item.prize_factor) for item in rules.shop]
    names = garage.pilot, garage.pod, garage.paint
    owned = garage.credits, garage.upgrades, garage.tokens
    return names, owned, dice, shop, rules.purse, rules.bounty


def _by_side(result: Formula, friend: str, enemy: str) -> Formula:
    even, odd = (friend if is_friend(each) else enemy for each in (2, 1))
    return when(known(result), when(equal(result % 2, 0), even, odd))


class _Turns:
    """Adds up a race's rows. `fill_row` may fill in each one's gain or loss first."""

    def __init__(
        self, sums: Sums, course: Course, rows: int, fill_row: Callable[[Sums, int, Term], None]
    ) -> None:
        self.table = sums.within("turns")
        self.rows = [self.table.within(str(row)) for row in range(1, rows + 1)]
        self._course = course
        self.so_far: Term = sums.fill("~earlier/total", 0)
        self.losses: Term = sums.fill("~earlier/losses", 0)
        self.gained: Term = None
        self.lost: Term = None
        for index, row in enumerate(self.rows):
            is_open = above(course.negatives, self.losses) if course.negatives else True
            fill_row(row, index, is_open)
            self._add(row, is_open)
            self._carry(index + 1, row)
        for skipped, (row, following) in enumerate(pairwise(self.rows), 1):
            is_gap = every(
                known(following["~result"]), unless(row["total"]), unless(sums["~score"])
            )
            following.note("total", when(is_gap, _SKIPPED.format(row=skipped)))

    def _add(self, row: Sums, is_open: Term) -> None:
        # A loss counts the same with or without its minus.
        gain, loss = when(is_open, row["gain"]), when(is_open, -abs(row["loss"]))
        written = row.fill("~written", total((gain, loss)))
        result = row.fill("~result", when(equal(written, 0), None, written))
        running = row.fill("total", signed(result + self.so_far))
        self.so_far = row.fill("~so-far", first(number(running), self.so_far))
        if self._course.negatives:
            self.losses = row.fill("~losses", count([above(0, result)]) + self.losses)
        if self.table.has("sums/gain"):
            self.gained = row.fill("~gained", total((self.gained, gain)))
            self.lost = row.fill("~lost", total((self.lost, loss)))
        if row.has("who"):
            row.fill("who", _by_side(result, "friend", "enemy"))
        elif row.has("story"):
            row.hint("story", _by_side(result, "A friend…", "An enemy…"))

    def _carry(self, after: int, row: Sums) -> None:
        """Through the rows at a page break, once the race has come that far."""
        if not self.table.breaks_after(after, "total"):
            return

        def carried(column: str, formula: Term) -> Term:
            return self.table.carry(after, column, when(known(row["total"]), formula))

        self.so_far = first(number(carried("total", signed(self.so_far))), self.so_far)
        self.gained = first(carried("gain", signed(self.gained)), self.gained)
        self.lost = first(-abs(number(carried("loss", signed(self.lost)))), self.lost)
        carried("story/negatives-left", -number(self.losses) + self._course.negatives)

    @property
    def is_over(self) -> Formula:
        if self._course.negatives:
            return above(self.losses, self._course.negatives - 1)
        return every(*(known(row["total"]) for row in self.rows))

    @property
    def is_out_of_rows(self) -> Formula:
        return every(*(known(row["total"]) for row in self.rows), unless(self.is_over))


def _announce(sums: Sums, turns: _Turns, course: Course) -> None:
    """Says how the race came out, at the place where it ends."""
    score, is_won = sums["~score"], sums["~won"]
    outcome = when(is_won, "You beat the rival.", when(known(sums["~rival"]), "The rival wins."))
    words = [worded("The race is over, with a score of {score}.", score=signed(score)), outcome]
    last_rows = []
    if course.negatives:
        last = f"That was the {ordinal(course.negatives)} negative result."
        words.insert(0, when(turns.is_over, last))
        last_rows = [
            when(every(turns.is_over, row["~result"]), place(row.key("total"), "after-row"))
            for row in reversed(turns.rows)
        ]
    end = first(*last_rows, place(sums.key("score"), "after-block"))
    at_the_flag = sums.fill("~flag", when(known(score), end))
    verdict = sums.fill("~verdict", joined(words, " "))
    if course.negatives:
        sums.panel("~flag", at_the_flag, verdict)


def _finish(sums: Sums, turns: _Turns, rules: Ruleset, course: Course) -> None:
    """The working values are for a zine, since not every sheet has every blank."""
    started = (known(row["~written"]) for row in turns.rows)
    score = sums.fill("~score", sums.fill("score", when(turns.is_over, signed(turns.so_far))))
    sums.fill("~started", some(known(score), sums.typed("~earlier/total"), *started))
    won = sums.fill("~won", sums.through("won", flag.beats(score, sums["~rival"])))
    sums.fill("prize", prize(rules, score, sums["~prize-factor"], won))
    damage = sums.fill("damage", flag.damage(score))
    sums.fill("new-tokens", flag.tokens(abs(damage)))
    _announce(sums, turns, course)


def _countdown(sums: Sums, course: Course, losses: Term) -> None:
    for used in range(course.negatives):
        sums.fill(f"negatives/{course.negatives - used}", above(losses, used))


def _declare_scoresheet(sums: Sums, rules: Ruleset, course: Course, rows: int) -> None:
    turns = _Turns(sums, course, rows, lambda row, index, is_open: None)
    for row in turns.rows:
        row.note("gain", when(equal(row["~written"], 0), _ROLL_AGAIN))
    foot = turns.table.within("sums")
    foot.fill("gain", signed(turns.gained))
    foot.fill("loss", signed(turns.lost))
    has_begun = some(*(known(row["total"]) for row in turns.rows))
    turns.so_far = foot.fill("total", when(has_begun, signed(turns.so_far)))
    foot.through("story/carry-forward", when(turns.is_out_of_rows, turns.so_far))
    _countdown(sums, course, turns.losses)
    _finish(sums, turns, rules, course)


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
        kinds.append(joined((f"{dice}{house.mark(action)}", reach), "\n"))
    several = when(tokens > 1, worded("{count} tokens", count=tokens), when(tokens > 0, "1 token"))
    return joined((action.short, when(is_upgraded, *kinds), several), "\n")


def _fit(sums: Sums, rules: Ruleset, turns: _Turns) -> None:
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


def results(sheet: Sums) -> Iterator[str]:
    """The keys of all the blanks that a race's result rests on."""
    keys = list(FINISH)
    row = 1
    while sheet.has(f"turns/{row}/total"):
        keys += [f"turns/{row}/{key}" for key in TURN]
        keys += [f"turns/{carried_key(row)}/total", *(f"from-{row}/{key}" for key in FINISH)]
        row += 1
    return filter(sheet.has, keys)


def _offer_next_lap(sums: Sums, turns: _Turns) -> None:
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

    turns = _Turns(sums, course, legs[-1].stop, fill_row)
    _finish(sums, turns, rules, course)
    sums.through("choices", joined((sums.fill("~earlier/choices", None), _choices(turns.rows))))
    if any_garage:
        _fit(sums, rules, turns)
    _countdown(sums, course, turns.losses)
    if course.negatives:
        _offer_next_lap(sums, turns)
    for leg in legs:
        own = sums.within(f"from-{leg.start + 1}")
        if not course.negatives:
            own.through("choices", _choices(turns.rows[leg.start : leg.stop]))
        elif leg.start:
            # The race may end on any leg, so each has a countdown and a finish.
            _countdown(own, course, turns.losses)
            for key in ("choices", *FINISH):
                own.mirror(key, sums.key(key))


def scoresheet(course: Course, garage: Garage, rows: int, league: Race | None) -> Play:
    """In a `league`, the race gives the round and the rival."""
    return Play(
        (course.id, course.turns, course.negatives, identity(garage), league and league.seed),
        _declare_scoresheet,
        (garage.rules, course, rows),
        {"~prize-factor": garage.prize_factor, "~rival": league and league.rival.score},
        Raced(course, garage, is_solo=False, any_garage=True),
    )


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
