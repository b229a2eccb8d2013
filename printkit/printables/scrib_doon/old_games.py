"""What the entries of a game that 0.2.0 saved come to. No page makes such entries any more.

That release kept no count of what was bought. It read a ledger's Purchase for the names of items,
and charged for the difference between one race's garage and the next's.
"""

from collections.abc import Iterator, Sequence

from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.play.formulas import (
    ENTERED,
    Expression,
    Term,
    count,
    equal,
    every,
    first,
    largest,
    mentions,
    some,
    total,
    unless,
    when,
)
from printkit.play.sums import Sums, Write
from printkit.printables.scrib_doon.race_sums import tokens_in

RESULT = ("score", "prize", "damage")
"""What a ledger's row has of a race, as a season record's had too."""


def _named(text: Term, item: Item) -> Expression:
    return mentions(text, (item.id, item.name))


def carry_garage(had: Sums, has: Sums, rules: Ruleset, text: Term) -> None:
    """Makes a race's garage from the last one's, and what the `text` of its Purchase names."""
    fitted, gone = {}, {}
    for id, item in rules.upgrades.items():
        was, now = had[f"owned/{id}"], has[f"owned/{id}"]
        removers = (_named(text, each) for each in rules.shop if id in each.removes)
        is_removed = every(was, total(removers) > 0)
        has.fill(f"owned/{id}", when(_named(text, item) > 0, unless(is_removed), some(was)))
        fitted[id], gone[id] = every(now, unless(was)), every(was, unless(now))
    repaired = []
    for action in rules.actions:
        was, now = had[f"count/{action.id}"], has[f"count/{action.id}"]
        names = (f"{rules.repair.name} {name}" for name in (action.id, action.name, action.short))
        has.fill(f"tokens/{action.id}", largest(was - mentions(text, names), 0))
        repaired.append(largest(was - now, 0))
    for item in rules.shop:
        if item.is_owned:
            has.fill(f"bought/{item.id}", count([fitted[item.id]]))
        else:
            removed = count([gone.pop(id) for id in item.removes if id in gone])
            seen = total(repaired) if item == rules.repair else removed
            has.fill(f"bought/{item.id}", largest(_named(text, item), seen))


def purse_left(start: Sums, garage: Garage) -> Expression:
    """What is left of a zine's purse after the parts fitted before race 1, if it was enough."""
    prices = (
        when(every(start.typed(f"owned/{id}"), unless(start.typed(f"bought/{id}"))), item.price)
        for id, item in garage.rules.upgrades.items()
        if id not in garage.upgrades
    )
    left = -total(prices) + garage.balance
    return when(left > -1, left)


def bring_results(sheet: Sums, rows: Sequence[Sums]) -> None:
    """Shows on a race's own sheet what was typed in the rows that once repeated its result."""
    for key in RESULT:
        for row in rows:
            row.keep_unprinted(key)
            row.shown_elsewhere(key, equal(row.typed(key), sheet[key]))
        sheet.fill(f"~brought/{key}", first(*(row.typed(key) for row in rows)))
        sheet.pass_on(key, (sheet.key(key), ENTERED), *((row.key(key), None) for row in rows))


def _pocket_marks(rules: Ruleset) -> Iterator[tuple[str, str]]:
    """The blanks that held the pocket game's garage, each with its key in the books."""
    yield from ((f"shop/{id}/owned", f"owned/{id}") for id in rules.upgrades)
    yield from ((f"actions/{each.id}/tokens", f"tokens/{each.id}") for each in rules.actions)


def pocket_garage(sums: Sums, rules: Ruleset) -> dict[str, Term]:
    return {key: sums.typed(blank) for blank, key in _pocket_marks(rules)}


def pocket_moved(sums: Sums, start: Sums, rules: Ruleset) -> Iterator[Write]:
    """Moves those blanks' entries into the books, so that they can show a changing garage."""
    for blank, key in _pocket_marks(rules):
        yield when(sums.typed(blank), start.key(key)), sums.typed(blank)
        yield when(sums.typed(blank), sums.key(blank)), None


def pocket_tokens(row: Sums, start: Sums, rules: Ruleset, new: Term) -> Expression:
    """A banked race's new tokens: none, if the player went on to write tokens or spending."""
    written = total(tokens_in(start[f"tokens/{each.id}"]) for each in rules.actions) > 0
    return when(every(row.typed("prize"), some(written, row.typed("spent"))), 0, new)
