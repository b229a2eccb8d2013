"""A garage's books: how each race paid, what was bought after it, and the garage for the next.

The garage is kept for each race, so that a purchase never changes a race that is over.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.play.formulas import (
    ENTERED,
    Expression,
    Term,
    every,
    first,
    joined,
    known,
    largest,
    number,
    readable,
    some,
    total,
    unless,
    value_of,
    when,
)
from printkit.play.sums import WORKING, Sums
from printkit.printables.scrib_doon import old_games, race_sums
from printkit.words import Phrase

_BEFORE = "~before"
_CLOSED = Phrase("The garage is closed until this race is over.")
_ALL_RUN = Phrase("That was the last race. The game is over, and the garage is closed.")
_PICKED = Phrase("Purchases are picked from the list in the garage.")


class Ledger(NamedTuple):
    """What a zine needs to know of a ledger."""

    garage: Garage
    races: int


class RaceSheet(NamedTuple):
    """A race that has a sheet in the file."""

    name: str
    sheet: Sums
    any_garage: bool
    is_on: Term = True
    """Where one sheet serves several races: whether it now holds this one."""


class Stage:
    """Reads the garage that `Books.before` has, for a row that may itself be worked out."""

    def __init__(self, sums: Sums, row: Term) -> None:
        self._sums, self._row = sums, row

    def key(self, key: str) -> Term:
        if isinstance(self._row, int):
            return self._sums.key(f"{_BEFORE}/{self._row}/{key}")
        return self._sums.shared(joined((self._sums.key(_BEFORE), self._row, key), "/"))

    def __getitem__(self, key: str) -> Expression:
        value = value_of(self.key(key))
        return value if isinstance(self._row, int) else self._sums.shared(value)


def starting(garage: Garage) -> dict[str, bool | int]:
    """A garage as working values, by key."""
    owned = {f"owned/{id}": id in garage.upgrades for id in garage.rules.upgrades}
    return owned | {f"tokens/{id}": count for id, count in garage.tokens_by_action.items()}


def prize_factor(rules: Ruleset, garage: Sums | Stage) -> Term:
    factor: Term = 1
    for item in rules.upgrades.values():
        if item.prize_factor != 1:
            factor = when(garage[f"owned/{item.id}"], item.prize_factor, 1) * factor
    return factor


def times(name: str, how_many: Expression) -> Expression:
    """Such as "Repair ×2", or None for none."""
    return when(how_many > 1, joined((name, " ×", how_many)), when(how_many > 0, name))


class Books:
    """A garage's accounts, with a row for each race from 1, whether or not a table prints it."""

    def __init__(
        self, sums: Sums, rules: Ruleset, rows: range, runs: Sequence[RaceSheet] = ()
    ) -> None:
        self.sums = sums
        self.rules = rules
        self.rows = rows
        self.runs = dict(enumerate(runs, 1))

    def before(self, row: int) -> Sums:
        """The garage for a race, or after the last, and the visit to the shop that made it so.

        It has what is `owned`, the `count` of tokens on each action, those still `loose`, how many
        of each item were `bought`, their `cost`, and the `credits` that are left. `loose` is below
        0 where a reopened race gave fewer tokens than were placed. `closed` says why it is shut.
        """
        return self.sums.within(f"{_BEFORE}/{row}")

    def cells(self, row: int) -> Sums:
        return self.sums.within(f"races/{row}")

    def _fill(self, row: int, column: str, formula: Term) -> Expression:
        cells = self.cells(row)
        return cells.fill(column if cells.has(column) else WORKING + column, formula)

    def _typed(self, row: int, column: str) -> Term:
        cells = self.cells(row)
        return cells.typed(column) if cells.has(column) else None

    def _race(self, row: int) -> None:
        """Fills in how the race paid."""
        run, cells = self.runs.get(row), self.cells(row)
        # The race's own sheet has the last word, unless the table is told otherwise.
        is_copied = run and every(run.is_on, unless(self._typed(row, "score")))

        def copied(key: str, otherwise: Term, when_also: Term = True) -> Term:
            return (
                when(every(is_copied, when_also), run.sheet[key], otherwise) if run else otherwise
            )

        score = self._fill(row, "score", copied("score", None))
        won = cells.fill("~won", copied("~won", run and scoring.beats(score, run.sheet["~rival"])))
        paid = race_sums.prize(self.rules, score, prize_factor(self.rules, self.before(row)), won)
        prize = cells.fill("~paid", self._fill(row, "prize", copied("prize", paid)))
        damage = self._fill(row, "damage", copied("damage", scoring.damage(score)))
        tokens = copied(
            "new-tokens", scoring.tokens(abs(damage)), unless(self._typed(row, "damage"))
        )
        cells.fill("~new-tokens", tokens)
        self._fill(row, "course", run and when(known(score), run.name))
        is_over = cells.fill("~over", some(known(score), prize, self._typed(row, "purchase")))
        is_racing = every(copied("~started", False), unless(is_over))
        self.before(row).fill("closed", when(is_racing, cells.words(_CLOSED)))

    def _visit(self, row: int) -> None:
        """Adds up the visit to the shop before this race."""
        garage, rules = self.before(row), self.rules
        counts = (
            garage.fill(f"count/{action.id}", race_sums.tokens_in(garage[f"tokens/{action.id}"]))
            for action in rules.actions
        )
        garage.fill("all-tokens", total(counts))
        garage.fill("cost", total(garage[f"bought/{item.id}"] * item.price for item in rules.shop))
        garage.fill("visited", None)

    def _after(self, row: int) -> None:
        """Takes the garage on to the next race, with any tokens that are yet to be placed."""
        had, has = self.before(row), self.before(row + 1)
        old_games.carry_garage(had, has, self.rules, self._typed(row, "purchase"))
        self._visit(row + 1)
        repaired = total(has[f"bought/{item.id}"] for item in self.rules.shop if item.repairs)
        placed = has["all-tokens"] - had["all-tokens"] + repaired
        due = had["loose"] + first(self.cells(row)["~new-tokens"], 0) - placed
        # Tokens that were written in freely, with no visit, as 0.2.0 let players do, all stay.
        has.fill("loose", when(some(has["visited"], had["loose"] < 0), due, largest(due, 0)))

    def _spend(self, row: int) -> None:
        """Fills in purchases and balance. The first row also has those from before its race."""
        cells, had, has = self.cells(row), self.before(row), self.before(row + 1)
        visits = (had, has) if row == self.rows.start else (has,)
        bought = (
            times(cells.printed(it.name), total(each[f"bought/{it.id}"] for each in visits))
            for it in self.rules.shop
        )
        listing = cells.fill("~listing", joined(bought, ", "))
        if cells.has("purchase"):
            # What is typed there is a remark, and moves no money.
            cells.fill("purchase", joined((listing, cells.fill("~remark", None)), "; "))
            cells.pass_on("purchase", (cells.key("~remark"), ENTERED))
            is_picked = some(listing, cells.typed("purchase"))
            cells.lock("purchase", when(is_picked, cells.words(_PICKED)))
        cost = cells.fill("~cost", when(listing, total(each["cost"] for each in visits)))
        spent = self._fill(row, "spent", cost)
        if cells.has("spent"):
            # A figure too small to include the purchases is spent on top of them.
            in_all = readable(when(abs(ENTERED) < cost, abs(ENTERED) + cost))
            cells.pass_on("spent", (cells.key("spent"), first(in_all, ENTERED)))
        balance = self._fill(row, "balance", total((cells["~paid"], -abs(spent))) + had["balance"])
        carried = self.sums.within("races").carry(row, "balance", balance)
        has.fill("balance", first(number(carried), number(balance), had["balance"]))
        has.fill("credits", has["balance"])

    def declare(self, garage: Mapping[str, Term], opening: Term) -> None:
        """Declares every row, from an opening balance and a garage as `starting` gives it."""
        start = self.before(self.rows.start)
        nothing = {f"bought/{item.id}": 0 for item in self.rules.shop}
        for key, value in {**garage, **nothing, "balance": opening, "loose": 0}.items():
            start.fill(key, value)
        self._visit(self.rows.start)
        start.fill("credits", start["balance"] - start["cost"])
        for row in self.rows:
            self._race(row)
            self._after(row)
            self._spend(row)
        is_whole_game = self.rows.stop - 1 in self.runs
        self.before(self.rows.stop).fill(
            "closed", self.sums.words(_ALL_RUN) if is_whole_game else None
        )
