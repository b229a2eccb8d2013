"""The garage between races, on a screen: one flow for a zine, the pocket game and a ledger.

It opens at each flag, closes when the next race begins, and changes that race and no earlier one.
Its moves are the only way to change a garage, whether by a button, a socket or a pip.
"""

from collections.abc import Sequence

from printkit.document.play import Play
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Ruleset
from printkit.play.formulas import (
    Expression,
    Term,
    above,
    equal,
    every,
    first,
    joined,
    known,
    name_of,
    number,
    sentence,
    some,
    unless,
    when,
)
from printkit.play.sums import Move, Sums, Write, place
from printkit.printables.scrib_doon import race_sums
from printkit.printables.scrib_doon.blueprint import PIPS
from printkit.printables.scrib_doon.garage_moves import Moves
from printkit.printables.scrib_doon.garage_sums import (
    Books,
    Ledger,
    Stage,
    prize_factor,
    starting,
    times,
)
from printkit.words import Phrase

PLACE_FIRST = Phrase("Place your new tokens in the garage first.")
_IN_DEBT = Phrase("The balance is below 0, and a garage cannot go into debt.")
_FOR_THIS_RACE = Phrase(
    "This shows what was fitted for this race. Buy in the garage, after the latest flag."
)
_BY_THE_LIST = Phrase("Place and repair tokens from the list in the garage.")
_NONE_LOOSE = Phrase("There is no new token to place.")
_OVER = Phrase("This race is over. To change it, press “Reopen this race” at its end.")
_OUT_OF_TURN = Phrase("The races are run in order, and race {number} comes first.")
_TOO_MANY = Phrase("A reopened race now gives fewer tokens. Take off those that are left over.")
_TOO_POOR = Phrase("Your credits do not buy a part yet. Race to earn more.")
_ONLY_A_REMARK = Phrase("Words in Purchase are a remark, and buy nothing. Buy in the garage.")
_FIRST_TURN = "turns/1/total"


class Shop:
    """Shows the garage of the present race, and gives each race its own."""

    def __init__(self, books: Books, first_writes: Sequence[Write] = ()) -> None:
        self._books, self._sums, self._rules = books, books.sums, books.rules
        self.words = books.sums.words
        self._moves = Moves(books, first_writes)
        self.now, self.garage = self._moves.now, self._moves.garage

    def _find_place(self, row: int) -> None:
        """Puts a race's garage after the last flag, or else ahead of it, or else in the table."""
        books, garage = self._books, self._books.before(row)
        last, run = books.runs.get(row - 1), books.runs.get(row)
        after = ahead = in_table = onward = None
        if last and last.any_garage:
            after = when(last.is_on, last.sheet["~flag"])
        if run and run.any_garage:
            start = run.sheet.key(_FIRST_TURN)
            ahead = when(run.is_on, place(start, "before-table"))
            text = self.words("On to race {number}: {course}", number=row, course=run.name)
            label = when(every(after, run.is_on), text)
            waiting = when(garage["loose"] > 0, self.words(PLACE_FIRST))
            onward = Move(label, refusal=waiting, leads_to=name_of(start)).formula()
        if row > books.rows.start and books.cells(row - 1).has("score"):
            in_table = place(books.cells(row - 1).key("score"), "after-row")
        elif books.cells(row).has("score"):
            in_table = place(books.cells(row).key("score"), "before-table")
        garage.fill("place", first(when(garage["closed"], ahead), after, ahead, in_table))
        garage.fill("onward", onward)

    def _token_advice(self) -> Expression:
        """What is left to do about tokens in the present garage, if anything."""
        loose = self.garage["loose"]
        new = sentence(self.words.pieces("New tokens to place: {count}.", count=loose))
        spare = when(every(loose < 0, self.garage["all-tokens"] > 0), self.words(_TOO_MANY))
        return self._sums.shared(when(self.garage["closed"], None, when(loose > 0, new, spare)))

    def _summary(self) -> Expression:
        """What the panel says over its buttons."""
        garage, rules = self.garage, self._rules
        owned = (
            when(garage[f"owned/{id}"], self._sums.printed(it.name))
            for id, it in rules.upgrades.items()
        )
        placed = (
            times(self._sums.printed(it.name), garage[f"count/{it.id}"]) for it in rules.actions
        )
        parts, tokens = joined(owned, ", "), joined(placed, ", ")
        cheapest = min((item.price for item in rules.upgrades.values()), default=0)
        is_poor = every(self._moves.credits < cheapest, unless(garage["visited"]))
        lines = (
            first(garage["closed"], when(is_poor, self.words(_TOO_POOR))),
            when(above(0, self._moves.credits), self.words(_IN_DEBT)),
            when(parts, sentence(self.words.pieces("Fitted: {parts}.", parts=parts))),
            when(tokens, sentence(self.words.pieces("Tokens: {tokens}.", tokens=tokens))),
            self._token_advice(),
        )
        return joined(lines, "\n")

    def open(self, *last_moves: Term) -> None:
        """Declares the garage's panel, and the sockets and pips of any ledger."""
        rows, garage, credits = self._books.rows, self.garage, self._moves.credits
        for row in range(rows.start, rows.stop + 1):
            self._find_place(row)
        moves = (*self._moves.offered, garage["onward"], *last_moves)
        offered = (when(garage["closed"], None, move) for move in moves)
        title = when(
            self.now > rows[-1],
            sentence(self.words.pieces("Garage · Credits: {credits}", credits=credits)),
            sentence(
                self.words.pieces(
                    "Garage for race {row} · Credits: {credits}", row=self.now, credits=credits
                )
            ),
        )
        self._sums.panel("~garage", garage["place"], self._summary(), *offered, title=title)
        if self._sums.has("races/opening/balance"):
            self._show_in_ledger()

    def show_part(self, key: str, id: str) -> None:
        """Makes a tick or a socket stand for a part of the present garage."""
        self._sums.fill(key, some(self.garage[f"owned/{id}"]))
        self._sums.switch(key, self._moves.switching(id))

    def _show_in_ledger(self) -> None:
        is_mistaken = every(self._moves.remark, equal(self.garage["cost"], 0))
        advice = (self._token_advice(), when(is_mistaken, self.words(_ONLY_A_REMARK)))
        self._sums.note("races/opening/balance", joined(advice, " "))
        for id in self._rules.upgrades:
            self.show_part(f"owned/{id}", id)
        for action in self._rules.actions:
            if not self._sums.has(f"tokens/{action.id}/more"):
                continue  # A season has its tokens on each race's own sheet.
            id = action.id
            marks, tokens = self._sums.within(f"tokens/{id}"), self.garage[f"count/{id}"]
            is_upgraded = some(*self._parts(id, self.garage).values())
            marks.reword("dice", race_sums.fitted_dice(self.words, action, is_upgraded))
            placing, *removals = (
                self._moves.by_work[f"{work}/{id}"] for work in ("place", "lift", "repair")
            )
            placing = first(placing, Move(True, refusal=self.words(_NONE_LOOSE)).formula())
            for pip in range(1, PIPS + 1):
                is_filled = marks.fill(str(pip), tokens > pip - 1)
                marks.switch(str(pip), when(is_filled, first(*removals), placing))
            marks.fill("more", when(tokens > PIPS, tokens - PIPS, ""))
            marks.lock("more", self.words(_BY_THE_LIST))

    def _parts(self, action: str, garage: Stage) -> dict[str, Expression]:
        """Whether the garage owns each item that upgrades an action."""
        ids = (item.id for item in self._rules.upgrades.values() if item.upgrades == action)
        return {id: garage[f"owned/{id}"] for id in ids}

    def show_on_sheet(self, sheet: Sums, row: Term) -> None:
        """Fills in a sheet's upgrades and tokens. A tick buys only while its race is the next."""
        garage = Stage(self._sums, row)
        for action in ACTION_LETTERS:
            marks, parts = sheet.within(f"actions/{action}"), self._parts(action, garage)
            tokens = garage[f"count/{action}"]
            marks.fill("tokens", when(tokens > 0, tokens, ""))
            marks.lock("tokens", self.words(_BY_THE_LIST))
            marks.fill("upgraded", some(*parts.values()))
            fitted = (when(is_owned, self._moves.switching(id)) for id, is_owned in parts.items())
            marks.switch("upgraded", first(*fitted, *map(self._moves.switching, parts)))
            is_live = every(bool(parts), equal(self.now, row))
            marks.lock("upgraded", when(is_live, None, self.words(_FOR_THIS_RACE)))

    def run_race(self, sheet: Sums, row: Term) -> None:
        """Gives a race its garage. It waits for its turn and new tokens, and locks at the flag."""
        garage = Stage(self._sums, row)
        sheet.fill("~prize-factor", prize_factor(self._rules, garage))
        sheet.fill(
            "~caption",
            sentence(self.words.pieces("Credits in hand: {credits}", credits=garage["credits"])),
        )
        for action in ACTION_LETTERS:
            sheet.fill(f"~upgraded/{action}", some(*self._parts(action, garage).values()))
            sheet.fill(f"~tokens/{action}", garage[f"count/{action}"])

        is_reopened = sheet.fill("~reopened", None)
        label = when(
            is_reopened, self.words("Close this race again"), self.words("Reopen this race")
        )
        reopening = Move(label, [(sheet.key("~reopened"), when(is_reopened, None, True))])
        sheet.panel("~flag", sheet["~flag"], sheet["~verdict"], reopening.formula())
        too_soon = sentence(self.words.pieces(_OUT_OF_TURN, number=self.now))
        waiting = when(self.now < row, too_soon, when(garage["loose"] > 0, self.words(PLACE_FIRST)))
        has_begun = some(sheet["~started"], self.now > row)
        is_closed = every(known(sheet["~score"]), unless(is_reopened))
        reason = sheet.fill(
            "~lock", when(is_closed, self.words(_OVER), when(has_begun, None, waiting))
        )
        for key in race_sums.results(sheet):
            sheet.lock(key, reason)


def _declare(sums: Sums, rules: Ruleset, rows: range) -> None:
    books = Books(sums, rules, rows)
    garage = {key: sums[f"~start/{key}"] for key in starting(Garage(rules=rules))}
    opening = number(sums["races/opening/balance"]) if rows.start == 1 else None
    books.declare(garage, first(opening, sums["~in-hand"]))
    if rows:
        Shop(books).open()


def ledger(garage: Garage, races: int, done: int, occasion: str) -> Play:
    """A ledger's game. A league has printed the first `done` rows, and `garage` follows them."""
    given = {f"~start/{key}": value for key, value in starting(garage).items()}
    return Play(
        (race_sums.identity(garage), done, occasion),
        _declare,
        (garage.rules, range(done + 1, races + 1)),
        given | {"~in-hand": garage.balance},
        Ledger(garage, races),
        details=races,
    )
