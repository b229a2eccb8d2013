"""The sums of any race, and those of a scoresheet."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.document.layout.blocks import carried_key
from printkit.document.play import Play
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Action, Ruleset, is_friend
from printkit.games.scrib_doon.solo import Race
from printkit.play.formulas import (
    Expression,
    Term,
    above,
    count,
    equal,
    every,
    first,
    joined,
    known,
    number,
    sentence,
    signed,
    some,
    total,
    unless,
    when,
)
from printkit.play.sums import Sums, place
from printkit.words import Phrase, Words

FINISH = ("score", "won", "prize", "damage", "new-tokens")
TURN = ("pick", "gain", "loss", "total")
_ROLL_AGAIN = Phrase("A result of 0 is rolled again.")
_SKIPPED = Phrase("Row {row} has no result yet.")
_HELD_UP = Phrase("Row {row} has no result yet. Every row needs one before the race is scored.")


class Raced(NamedTuple):
    """What a zine needs to know of a race's sheet."""

    course: Course
    garage: Garage
    is_solo: bool
    any_garage: bool
    """Its upgrades and tokens are written in, and not built into its results."""


def prize(rules: Ruleset, score: Expression, factor: Term, won: Term) -> Expression:
    return scoring.credits(score, factor, when(won, rules.bounty, 0))


def tokens_in(blank: Term) -> Expression:
    """The count in a blank. They are −1 tokens, so people write it with or without a minus."""
    return abs(first(number(blank), 0))


def fitted_dice(words: Words, action: Action, is_upgraded: Term) -> Expression:
    return when(is_upgraded, words.dice(action.upgraded), words.dice(action.stock))


def identity(garage: Garage) -> object:
    """What finds a garage's saved game: the garage and the numbers of its rules, not wording."""
    rules = garage.rules
    dice = [(action.stock.id, action.upgraded.id) for action in rules.actions]
    shop = [(item.id, item.price, item.upgrades, item.prize_factor) for item in rules.shop]
    names = garage.pilot, garage.pod, garage.paint
    owned = garage.credits, garage.upgrades, garage.tokens
    return names, owned, dice, shop, rules.purse, rules.bounty


def by_side(result: Expression, friend: str, enemy: str) -> Expression:
    even, odd = (friend if is_friend(each) else enemy for each in (2, 1))
    return when(known(result), when(equal(result % 2, 0), even, odd))


class Turns:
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
        warning = _SKIPPED if course.negatives else _HELD_UP
        skipped: Term = None
        for nth, (row, following) in enumerate(pairwise(self.rows), 1):
            # The first of the empty rows that run up to this one.
            skipped = row.fill("~skipped", when(row["total"], None, first(skipped, nth)))
            is_gap = every(known(following["~result"]), skipped, unless(sums["~score"]))
            following.note("total", when(is_gap, sentence(sums.words.pieces(warning, row=skipped))))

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
            row.fill("who", by_side(result, "friend", "enemy"))
        elif row.has("story"):
            row.hint("story", by_side(result, row.words("A friend…"), row.words("An enemy…")))

    def _carry(self, after: int, row: Sums) -> None:
        """Takes the sums through the rows at a page break, once the race has come that far."""
        if not self.table.breaks_after(after, "total"):
            return

        def carried(column: str, formula: Term) -> Term:
            return self.table.carry(after, column, when(known(row["total"]), formula))

        self.so_far = first(number(carried("total", signed(self.so_far))), self.so_far)
        self.gained = first(carried("gain", signed(self.gained)), self.gained)
        self.lost = first(-abs(number(carried("loss", signed(self.lost)))), self.lost)
        carried("story/negatives-left", -number(self.losses) + self._course.negatives)

    @property
    def is_over(self) -> Expression:
        if self._course.negatives:
            return above(self.losses, self._course.negatives - 1)
        return every(*(known(row["total"]) for row in self.rows))

    @property
    def is_out_of_rows(self) -> Expression:
        return every(*(known(row["total"]) for row in self.rows), unless(self.is_over))


def _announce(sums: Sums, turns: Turns, course: Course) -> None:
    """Says how the race came out, at the place where it ends."""
    score, words = sums["~score"], sums.words
    lost = when(known(sums["~rival"]), words("The rival wins."))
    said = [
        sentence(words.pieces("The race is over, with a score of {score}.", score=signed(score))),
        when(sums["~won"], words("You beat the rival."), lost),
    ]
    last_rows = []
    if course.negatives:
        last = words("That was the {nth} negative result.", nth=words.ordinal(course.negatives))
        said.insert(0, when(turns.is_over, last))
        last_rows = [
            when(every(turns.is_over, row["~result"]), place(row.key("total"), "after-row"))
            for row in reversed(turns.rows)
        ]
    end = first(*last_rows, place(sums.key("score"), "after-block"))
    at_the_flag = sums.fill("~flag", when(known(score), end))
    verdict = sums.fill("~verdict", joined(said, " "))
    if course.negatives:
        sums.panel("~flag", at_the_flag, verdict)


def declare_finish(sums: Sums, turns: Turns, rules: Ruleset, course: Course) -> None:
    """Declares the result. A zine reads the working values, since a sheet may lack a blank."""

    def fill(key: str, formula: Term) -> Expression:
        # A zine may bring a result over from a saved game: see `old_games.bring_results`.
        return sums.fill(key, first(sums.fill(f"~brought/{key}", None), formula))

    started = (known(row["~written"]) for row in turns.rows)
    score = sums.fill("~score", fill("score", when(turns.is_over, signed(turns.so_far))))
    sums.fill("~started", some(known(score), sums.typed("~earlier/total"), *started))
    sums.keep_unprinted("won")
    won = sums.fill("~won", sums.fill("won", scoring.beats(score, sums["~rival"])))
    fill("prize", prize(rules, score, sums["~prize-factor"], won))
    damage = fill("damage", scoring.damage(score))
    sums.fill("new-tokens", scoring.tokens(abs(damage)))
    _announce(sums, turns, course)


def countdown(sums: Sums, course: Course, losses: Term) -> None:
    for used in range(course.negatives):
        sums.fill(f"negatives/{course.negatives - used}", above(losses, used))


def _declare_scoresheet(sums: Sums, rules: Ruleset, course: Course, rows: int) -> None:
    turns = Turns(sums, course, rows, lambda row, index, is_open: None)
    for row in turns.rows:
        row.note("gain", when(equal(row["~written"], 0), sums.words(_ROLL_AGAIN)))
    foot = turns.table.within("sums")
    foot.fill("gain", signed(turns.gained))
    foot.fill("loss", signed(turns.lost))
    has_begun = some(*(known(row["total"]) for row in turns.rows))
    turns.so_far = foot.fill("total", when(has_begun, signed(turns.so_far)))
    foot.through("story/carry-forward", when(turns.is_out_of_rows, turns.so_far))
    countdown(sums, course, turns.losses)
    declare_finish(sums, turns, rules, course)


def results(sheet: Sums) -> Iterator[str]:
    """The keys of all the blanks that a race's result rests on."""
    keys = list(FINISH)
    row = 1
    while sheet.has(f"turns/{row}/total"):
        keys += [f"turns/{row}/{key}" for key in TURN]
        keys += [f"turns/{carried_key(row)}/total", *(f"from-{row}/{key}" for key in FINISH)]
        row += 1
    return filter(sheet.has, keys)


def scoresheet(course: Course, garage: Garage, rows: int, league: Race | None) -> Play:
    """A scoresheet's game. In a `league`, the race gives the round and the rival."""
    return Play(
        (course.id, course.turns, course.negatives, identity(garage), league and league.seed),
        _declare_scoresheet,
        (garage.rules, course, rows),
        {"~prize-factor": garage.prize_factor, "~rival": league and league.rival.score},
        Raced(course, garage, is_solo=False, any_garage=True),
    )
