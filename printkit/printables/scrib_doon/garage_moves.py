"""The moves that change a garage on a screen, each at its price and none on debt."""

from collections.abc import Iterator, Sequence

from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Action, Item
from printkit.play.formulas import (
    Expression,
    Term,
    every,
    first,
    joined,
    known,
    largest,
    number,
    sentence,
    some,
    typed,
    unless,
    value_of,
    when,
)
from printkit.play.sums import Move, Write
from printkit.printables.scrib_doon.garage_sums import Books, Stage, starting
from printkit.printables.scrib_doon.spending import CANNOT_BE_TAKEN_OUT
from printkit.words import labeled


def _present_race(books: Books) -> Expression:
    """The race in hand, or else the one after the latest that is over."""
    latest = []
    for row in reversed(books.rows):
        is_past = some(books.cells(row)["~over"], books.before(row + 1)["visited"])
        latest.append(when(is_past, row + 1, when(books.before(row)["closed"], row)))
    return first(*latest, books.rows.start)


class Moves:
    """Every move that a garage offers. Each changes the present race's, never an earlier one's."""

    def __init__(self, books: Books, first_writes: Sequence[Write]) -> None:
        """Every change begins with the `first_writes`."""
        sums = self._sums = books.sums
        self.words = sums.words
        self._rules = books.rules
        self._first_writes = first_writes
        self.now = sums.fill("~now", _present_race(books))
        self.garage = Stage(sums, self.now)
        # The row that is charged: that of the race just run, or before any race the first.
        self._row = sums.fill("~charged", largest(self.now - 1, books.rows.start))
        self.credits = Stage(sums, self._row + 1)["balance"]
        self.remark = value_of(self._cell("~remark"))

        self.offered = [self._bounty()]
        self.by_work: dict[str, Expression] = {}
        """The first move that does each thing, such as "fit/speed" or "repair/track"."""
        changes = [move for action in self._rules.actions for move in self._placing(action)]
        changes += [sale for item in self._rules.shop for sale in self._sales(item)]
        for index, (work, move) in enumerate(changes):
            self.offered.append(sums.fill(f"~moves/{index}", move))
            self.by_work.setdefault(work, self.offered[-1])
        self.offered.append(self._taking_back())

    def _cell(self, column: str) -> Expression:
        return self._sums.shared(joined((self._sums.key("races"), self._row, column), "/"))

    def _add(self, key: str, amount: int) -> Write:
        return self.garage.key(key), self.garage[key] + amount

    def _tokens(self, action: Action, more: int) -> Write:
        return self.garage.key(f"tokens/{action.id}"), self.garage[f"count/{action.id}"] + more

    def _charge(self, amount: Term) -> Iterator[Write]:
        """Charges the sums that the player has typed over, which no longer follow the books."""
        spent, balance = self._cell("spent"), self._cell("balance")
        yield when(typed(spent), spent), abs(first(number(typed(spent)), 0)) + amount
        yield when(typed(balance), balance), number(typed(balance)) - amount

    def _change(self, move: Move) -> Expression:
        writes = [*self._first_writes, (self.garage.key("visited"), True), *move.writes]
        refusal = first(self.garage["closed"], move.refusal)
        return move._replace(writes=writes, refusal=refusal).formula()

    def _placing(self, action: Action) -> Iterator[tuple[str, Expression]]:
        """The moves that place a new token, and take off one that a reopened race did not give."""
        name, loose = self._sums.printed(action.name), self.garage["loose"]
        label = when(loose > 0, self.words("Place a token on {action}", action=name))
        yield f"place/{action.id}", self._change(Move(label, [self._tokens(action, 1)]))
        is_spare = every(loose < 0, self.garage[f"count/{action.id}"] > 0)
        label = when(is_spare, self.words("Take a token off {action}", action=name))
        yield f"lift/{action.id}", self._change(Move(label, [self._tokens(action, -1)]))

    def _sale(self, item: Item, label: Term, *writes: Write) -> Expression:
        # Every service is counted afresh, since two may do the same work at different prices.
        counted = [each for each in self._rules.shop if each == item or not each.is_owned]
        counts = [self._add(f"bought/{each.id}", int(each == item)) for each in counted]
        lacking = self._sums.shared(scoring.shortfall(item.price, self.credits))
        too_dear = sentence(self.words.pieces("Credits still needed: {count}.", count=lacking))
        paying = [*writes, *counts, *self._charge(item.price)]
        refusal = when(lacking > 0, too_dear) if item.price else None
        effect = self._rules.effect(self.words, item) or None
        return self._change(Move(label, paying, refusal, self.words.number(item.price), effect))

    def _service(self, item: Item, on: Action | Item) -> str:
        """The label of a repair or a removal."""
        service, part = self._sums.printed(item.name), self._sums.printed(on.name)
        return labeled(self.words, service, part)

    def _sales(self, item: Item) -> Iterator[tuple[str, Expression]]:
        """Each way to buy an item, as `Garage.buy` has them."""
        name, garage = self._sums.printed(item.name), self.garage
        if item.repairs:
            for action in self._rules.actions:
                label = when(garage[f"count/{action.id}"] > 0, self._service(item, action))
                yield f"repair/{action.id}", self._sale(item, label, self._tokens(action, -1))
        elif item.paints:
            yield "paint", self._sale(item, name)
        elif item.removes:
            for id in item.removes:
                key = f"owned/{id}"
                label = when(garage[key], self._service(item, self._rules.upgrades[id]))
                yield f"remove/{id}", self._sale(item, label, (garage.key(key), False))
        else:
            key = f"owned/{item.id}"
            label = when(garage[key], None, name)
            yield f"fit/{item.id}", self._sale(item, label, (garage.key(key), True))

    def _taking_back(self) -> Expression:
        garage, rules = self.garage, self._rules
        keys = ["visited", *starting(Garage(rules=rules))]
        keys += [f"bought/{item.id}" for item in rules.shop]
        writes: list[Write] = [(garage.key(key), None) for key in keys]
        writes.append((when(self.now > self._row, self._cell("purchase")), None))
        has_changed = some(garage["visited"], garage["cost"] > 0)
        label = when(has_changed, self.words("Take back this visit’s changes"))
        return Move(label, [*writes, *self._charge(-garage["cost"])]).formula()

    def _bounty(self) -> Expression:
        """The move that adds the bounty, where no sheet says whether the rival was beaten."""
        is_settled = some(known(value_of(self._cell("~won"))), typed(self._cell("prize")))
        is_open = every(self._rules.bounty > 0, typed(self._cell("score")), unless(is_settled))
        label = self.words("Beat the rival? Add the bounty of {bounty}", bounty=self._rules.bounty)
        return Move(when(is_open, label), [(self._cell("~won"), True)]).formula()

    def switching(self, id: str) -> Expression:
        """The move that buys a part, or else takes it out."""
        stays = self.words(
            CANNOT_BE_TAKEN_OUT, item=self._sums.printed(self._rules.upgrades[id].name)
        )
        removal = self.by_work.get(f"remove/{id}", Move(True, refusal=stays).formula())
        return first(self.by_work[f"fit/{id}"], removal)
