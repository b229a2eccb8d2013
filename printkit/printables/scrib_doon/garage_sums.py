"""A garage from race to race: a ledger's sums, and what it owns before each race.

What it owns is kept for each race, so that a purchase never changes a race that is over. The
ledger's sockets and pips, and a zine's race sheets, all read and write those working values.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from printkit.document.formulas import (
    ENTERED,
    Formula,
    Term,
    above,
    at,
    count,
    equal,
    every,
    first,
    joined,
    known,
    largest,
    listed,
    mentions,
    number,
    some,
    total,
    unless,
    when,
)
from printkit.document.play import Play
from printkit.document.sums import WORKING, Sums
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.printables.scrib_doon import race_sums
from printkit.printables.scrib_doon.blueprint import PIPS
from printkit.printables.scrib_doon.podrace import printed

IN_DEBT = "The ledger is below 0, and a garage cannot go into debt."
_NO_PRICE = "That purchase names nothing new from the shop. Name an item, or type what you spent."


class Run(NamedTuple):
    """A race that has a sheet of its own in the file."""

    name: str
    sheet: Sums


def prize_factor(rules: Ruleset, owned: dict[str, Formula]) -> Term:
    factor: Term = 1
    for item in rules.upgrades.values():
        if item.prize_factor != 1:
            factor = when(owned[item.id], item.prize_factor, 1) * factor
    return factor


def _times(name: str, how_many: Formula) -> Formula:
    return when(above(how_many, 1), joined((name, " ×", how_many)), when(above(how_many, 0), name))


class Books:
    """Rows are races, counted from 1. Those that the ledger lacks are worked out all the same."""

    def __init__(self, sums: Sums, rules: Ruleset, rows: range) -> None:
        self._sums = sums
        self._rules = rules
        self._rows = rows
        self._stages = range(rows.start, rows.stop + 1)
        """Before each race, and after the last."""

    def owned_key(self, row: int, item: str) -> str:
        return self._sums.key(f"~before/{row}/owned/{item}")

    def tokens_key(self, row: int, action: str) -> str:
        return self._sums.key(f"~before/{row}/tokens/{action}")

    def _before(self, row: int) -> Sums:
        return self._sums.within(f"~before/{row}")

    def owned(self, row: int) -> dict[str, Formula]:
        return {id: self._before(row)[f"owned/{id}"] for id in self._rules.upgrades}

    def tokens(self, row: int) -> dict[str, Formula]:
        return {each.id: self._before(row)[f"count/{each.id}"] for each in self._rules.actions}

    def balance(self, row: int) -> Formula:
        return self._before(row)["balance"]

    def reminder(self, row: int) -> Formula:
        """Of what is still to do before this race."""
        return self._before(row)["reminder"]

    def _cells(self, row: int) -> Sums:
        has_row = self._sums.has(f"races/{row}/score")
        return self._sums.within(f"races/{row}" if has_row else f"{WORKING}races/{row}")

    def _race(self, row: int, run: Run | None) -> Formula:
        """Fills in how the race paid, and gives its new tokens."""
        cells, factor = self._cells(row), prize_factor(self._rules, self.owned(row))
        score = cells.fill("score", run and run.sheet["~score"])
        won = cells.fill("~won", run and run.sheet["~won"])
        prize, damage = race_sums.payout(self._rules, score, factor, won)
        tokens = race_sums.new_tokens(cells["damage"])
        if run:
            # The race's own sheet has the last word, unless the ledger is told otherwise.
            is_copied = unless(cells.typed("score"))
            prize = when(is_copied, run.sheet["~prize"], prize)
            damage = when(is_copied, run.sheet["~damage"], damage)
            tokens = when(
                every(is_copied, unless(cells.typed("damage"))), run.sheet["~new-tokens"], tokens
            )
            cells.fill("course", when(known(score), run.name))
        cells.fill("prize", prize)
        cells.fill("damage", damage)
        cells.fill("~started", some(known(score), cells["prize"], run and run.sheet["~started"]))
        return tokens

    def _carry_garage(self, row: int, words: Formula) -> None:
        """The next race's garage is this one's, with what the purchase names."""
        after, rules = self._before(row + 1), self._rules
        for id, had in self.owned(row).items():
            removers = (_named(words, item) for item in rules.shop if id in item.removes)
            is_removed = every(had, above(total(removers), 0))
            is_named = above(_named(words, rules.upgrades[id]), 0)
            after.fill(f"owned/{id}", when(is_named, unless(is_removed), some(had)))
        for action, had in zip(rules.actions, self.tokens(row).values(), strict=True):
            names = (action.id, action.name, action.short)
            repairs = mentions(words, (f"{rules.repair.name} {name}" for name in names))
            after.fill(f"tokens/{action.id}", largest(had - repairs, 0))

    def _bought(self, row: int, words: Formula) -> dict[str, Formula]:
        """How many of each item, by what is named and by how the garage has changed."""
        had, has = self.owned(row), self.owned(row + 1)
        pairs = zip(self.tokens(row).values(), self.tokens(row + 1).values(), strict=True)
        repaired = total(largest(old - new, 0) for old, new in pairs)
        unpaid = set(had)
        bought = {}
        for item in self._rules.shop:
            if item.is_owned:
                how_many = count([every(has[item.id], unless(had[item.id]))])
            else:
                removed = [every(had[id], unless(has[id])) for id in item.removes if id in unpaid]
                unpaid -= set(item.removes)
                seen = repaired if item == self._rules.repair else count(removed)
                how_many = largest(_named(words, item), seen)
            bought[item.id] = self._cells(row).fill(f"~bought/{item.id}", how_many)
        return bought

    def _shop(self, row: int, new_tokens: Formula) -> None:
        cells, shop = self._cells(row), self._rules.shop
        words = cells.typed("purchase")
        self._carry_garage(row, words)
        bought = self._bought(row, words)
        listing = joined((_times(printed(item.name), bought[item.id]) for item in shop), ", ")
        cells.fill("purchase", first(words, listing))
        is_unpriced = every(words, unless(some(known(listing), cells.typed("spent"))))
        cells.note("purchase", when(is_unpriced, _NO_PRICE))
        cost = total(bought[item.id] * item.price for item in shop)
        cells.fill("spent", when(known(listing), cost))

        added = total(self.tokens(row + 1).values()) - total(self.tokens(row).values())
        repairs = bought[self._rules.repair.id]
        loose = cells.fill("~loose", first(new_tokens, 0) - repairs - added)
        to_place = joined(("New tokens to place: ", loose, ". Add each to an action’s tokens."))
        to_repair = "Take each repaired token off its action."
        is_unrepaired = every(above(0, loose), above(_named(words, self._rules.repair), 0))
        reminder = when(above(loose, 0), to_place, when(is_unrepaired, to_repair))
        self._before(row + 1).fill("reminder", reminder)

    def _add_up(self, row: int) -> None:
        cells = self._cells(row)
        change = total((cells["prize"], -abs(cells["spent"])))
        so_far = first(number(cells.fill("balance", change + self.balance(row))), self.balance(row))
        carried = self._sums.within("races").carry(row, "balance", cells["balance"])
        self._before(row + 1).fill("balance", first(number(carried), so_far))

    def declare(self, garage: dict[str, Term], opening: Term, runs: Sequence[Run] = ()) -> None:
        """`garage` is as `starting` gives it."""
        start = self._before(self._rows.start)
        for key, value in (garage | {"balance": opening, "reminder": None}).items():
            start.fill(key, value)
        for row, action in product(self._stages, self._rules.actions):
            before = self._before(row)
            before.fill(f"count/{action.id}", race_sums.tokens_in(before[f"tokens/{action.id}"]))
        for row in self._rows:
            self._shop(row, self._race(row, runs[row - 1] if row <= len(runs) else None))
            self._add_up(row)

    def show_in_ledger(self) -> None:
        """Its sockets and pips stand for the garage after the latest race that has begun."""
        sums, rows, stages = self._sums, self._rows, self._stages
        begun = (
            when(some(cells["~started"], cells.typed("purchase")), row + 1)
            for row, cells in zip(reversed(rows), map(self._cells, reversed(rows)), strict=True)
        )
        now = sums.fill("~now", first(*begun, rows.start))

        def at_present(key: str) -> Formula:
            return at(listed(self._before(row)[key] for row in stages), now - rows.start)

        def present_key(key: str) -> Formula:
            return joined((sums.key("~before"), now, key), "/")

        for id in self._rules.upgrades:
            sums.fill(f"owned/{id}", some(at_present(f"owned/{id}")))
            sums.pass_on(f"owned/{id}", (present_key(f"owned/{id}"), ENTERED))
        for action in self._rules.actions:
            key = f"tokens/{action.id}"
            _pips(sums.within(key), at_present(f"count/{action.id}"), present_key(key))
        reminders = (self.reminder(row) for row in stages)
        debts = (above(0, self.balance(row)) for row in stages)
        sums.note("races/opening/balance", when(some(*debts), IN_DEBT, first(*reminders)))

    def offer_bounty(self) -> None:
        """For a race with no sheet in the file to say whether the rival was beaten."""
        label = f"Beat the rival in the latest race? Add the bounty of {self._rules.bounty:,}"
        now = self._sums["~now"]
        unpaid = (
            every(
                equal(now, row + 1),
                known(cells["score"]),
                unless(some(known(cells["~won"]), cells.typed("prize"))),
            )
            for row, cells in zip(self._rows, map(self._cells, self._rows), strict=True)
        )
        won = joined((self._sums.key("races"), now - 1, "~won"), "/")
        self._sums.offer("races/opening/balance", when(some(*unpaid), label), (won, True))


def _named(words: Formula, item: Item) -> Formula:
    return mentions(words, (item.id, item.name))


def _pips(marks: Sums, tokens: Formula, original: Formula) -> None:
    tokens = marks.fill("~count", tokens)
    for pip in range(1, PIPS + 1):
        marks.fill(str(pip), above(tokens, pip - 1))
        marks.pass_on(str(pip), (original, when(ENTERED, pip, tokens - 1)))
    has_more = above(tokens, PIPS)
    marks.fill("more", when(has_more, tokens - PIPS, ""))
    without_more = when(has_more, PIPS, tokens)
    marks.pass_on("more", (original, when(above(ENTERED, 0), ENTERED + PIPS, without_more)))


def starting(garage: Garage) -> dict[str, bool | int]:
    owned = {f"owned/{id}": id in garage.upgrades for id in garage.rules.upgrades}
    return owned | {f"tokens/{id}": count for id, count in garage.tokens_by_action.items()}


def _declare(sums: Sums, rules: Ruleset, rows: range) -> None:
    books = Books(sums, rules, rows)
    garage: dict[str, Term] = {key: sums[f"~start/{key}"] for key in starting(Garage(rules=rules))}
    opening = number(sums["races/opening/balance"]) if rows.start == 1 else None
    books.declare(garage, first(opening, sums["~in-hand"]))
    books.show_in_ledger()
    if rules.bounty:
        books.offer_bounty()


class Ledger(NamedTuple):
    """What a zine needs to know of one."""

    garage: Garage
    races: int


def ledger(garage: Garage, races: int, done: int, occasion: str) -> Play:
    """The first rows are `done` where a league has printed them. The garage is that after them."""
    given = {f"~start/{key}": value for key, value in starting(garage).items()}
    return Play(
        (race_sums.identity(garage), done, occasion),
        _declare,
        (garage.rules, range(done + 1, races + 1)),
        given | {"~in-hand": garage.balance},
        Ledger(garage, races),
        details=races,
    )
