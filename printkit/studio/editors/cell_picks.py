"""Lists what a cell of upgrades, tokens or purchases offers to pick, and what it holds now."""

from collections import Counter
from collections.abc import Callable, Iterable

from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError, lookup
from printkit.games.scrib_doon.garage import Placing
from printkit.games.scrib_doon.league import Purchase
from printkit.games.scrib_doon.league_reports import counts_of
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.inputs import league_cells, phrases, players
from printkit.studio.controls import Record, control_of
from printkit.words import ENGLISH

Offers = list[tuple[InputField, str]]
"""Fields with their values. A field's name is the phrase for the cell, with {} for the value."""

_MOST_OFFERED = 20


def _tick(phrase: str, label: str, help: str, is_picked: bool) -> tuple[InputField, str]:
    return InputField(phrase, kind="switch", label=label, help=help), "true" if is_picked else ""


def _count(phrase: str, label: str, help: str, count: int) -> tuple[InputField, str]:
    counts = range(1, _MOST_OFFERED + 1)
    return InputField(phrase, label=label, help=help, choices=counts, usual=0), str(count or "")


def _upgrades(rules: Ruleset, text: str) -> Offers:
    fitted = players.parse_upgrades(rules, text) if text else []
    owned = rules.upgrades.values()
    return [
        _tick(item.id, item.name, rules.effect(ENGLISH, item), item.id in fitted) for item in owned
    ]


def _tokens(rules: Ruleset, placed: Iterable[tuple[str, int | None]]) -> Offers:
    counts = counts_of([Placing(*each) for each in placed], 1)
    return [
        _count(f"{action.id}={{}}", action.name, "", counts.get(action.id, 0))
        for action in rules.actions
    ]


def _ways_to_buy(rules: Ruleset, item: Item, bought: Counter[Purchase]) -> Offers:
    help = "; ".join(filter(None, (f"{item.price:,} credits", rules.effect(ENGLISH, item))))
    typed = [each.choice for each in bought if each.item == item.id]
    if item.paints and "" not in typed:
        color = InputField(f"{item.id}: {{}}", label=item.name, help=help, usual="A color")
        return [(color, typed[-1] if typed else "")]
    if item.repairs:
        names = {action.id: action.name for action in rules.actions}
    else:
        names = {id: rules.upgrades[id].name for id in item.removes}
    # A cell may leave out a choice that the garage settles.
    choices = [*names, ""] if "" in typed or not names else list(names)
    offers = []
    for choice in choices:
        phrase, count = f"{item.id} {choice}".strip(), bought[Purchase(item.id, choice)]
        label = f"{item.name}: {names[choice]}" if choice else item.name
        if item.repairs:
            offers.append(_count(f"{phrase} x{{}}", label, help, count))
        else:
            offers.append(_tick(phrase, label, help, count > 0))
    return offers


def _purchases(rules: Ruleset, text: str) -> Offers:
    bought = Counter(league_cells.purchases(rules, text) if text else [])
    return [offer for item in rules.shop for offer in _ways_to_buy(rules, item, bought)]


def _held_tokens(rules: Ruleset, text: str) -> Offers:
    return _tokens(rules, players.parse_tokens(rules, text) if text else [])


def _new_tokens(rules: Ruleset, text: str) -> Offers:
    return _tokens(rules, phrases.tokens(rules, text) if text else [])


_CELLS: dict[str, tuple[Callable[[Ruleset, str], Offers], str]] = {
    "players upgrades": (_upgrades, ", "),
    "players tokens": (_held_tokens, " "),
    "results tokens": (_new_tokens, " "),
    "results buy": (_purchases, ", "),
}
"""By table and column: the offers, and what goes between their phrases."""


def picks_for(rules: Ruleset, table: str, key: str, text: str) -> Record:
    # A second column of the same field has a number after its key.
    offer, between = lookup("column", f"{table} {key.rstrip('0123456789')}", _CELLS)
    try:
        offers, trouble = offer(rules, text.strip()), ""
    except PrintkitError as error:
        offers, trouble = offer(rules, ""), error.problems[0].cause
    return {
        "offers": [(control_of(field), value) for field, value in offers],
        "between": between,
        "trouble": trouble,
    }
