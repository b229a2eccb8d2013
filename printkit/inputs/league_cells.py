"""The cells of a league's results that hold a result or purchases."""

import re

from printkit.declare import fields
from printkit.errors import PrintkitError, quoted, unknown
from printkit.games.scrib_doon.garage import Placing
from printkit.games.scrib_doon.league import Purchase, counts_of
from printkit.games.scrib_doon.rules_file import MAX_CREDITS
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.inputs import phrases
from printkit.inputs.phrases import AND, NOTHING, TIMES

_NO_RESULT = set(NOTHING) - {"0"}


def score(value: object) -> int | None:
    if fields.text(value).casefold() in _NO_RESULT:
        return None
    return fields.Number(-MAX_CREDITS, MAX_CREDITS)(value)


def choices_or_score(value: object) -> str | int | None:
    typed = fields.text(value)
    if typed.casefold() in _NO_RESULT or not any(map(str.isalpha, typed)):
        return score(value)
    return typed


def _repairs(rules: Ruleset, item: Item, times: int | None, choice: str) -> list[Purchase]:
    if bare_count := re.fullmatch(TIMES, choice, re.IGNORECASE):
        placed = [Placing("", phrases.count(bare_count["count"]))]
    else:
        placed = phrases.tokens(rules, choice) or [Placing("")]
    counts = counts_of(placed, 1 if times is None else times)
    if times not in (None, sum(counts.values())):
        raise PrintkitError(
            f"The repairs do not add up to {times}.", f"Write it like {item.id} track x2."
        )
    return [Purchase(item.id, action) for action, count in counts.items() for _ in range(count)]


def _unclear(entry: str) -> PrintkitError:
    return PrintkitError(
        f"{quoted(entry)} does not say for sure what is bought.",
        "Write only the purchases, with commas between: speed, repair track x2, paint teal.",
    )


def _purchase(rules: Ruleset, start: str, entry: str, is_last: bool) -> list[Purchase]:
    """Reads one entry: a service and its choice, or one or more upgrades."""
    found = re.fullmatch(rf"{start}[\s:=]*(?P<choice>.*)", entry, re.IGNORECASE)
    if not found:
        raise unknown("item", entry, [item.id for item in rules.shop])
    item = rules.find_item(found["item"])
    times = phrases.count(found["count"]) if found["count"] else None
    choice = re.sub(r"^\((.*)\)$", r"\1", found["choice"]).strip()
    if choice.casefold() in NOTHING:
        raise _unclear(entry)
    if item.repairs:
        return _repairs(rules, item, times, choice)
    # What follows "paint red and" or "uninstall speed and" may belong to it, or may be bought.
    if times not in (None, 1) or not (item.is_owned or is_last):
        raise _unclear(entry if is_last else f"{entry} and ...")
    if item.paints:
        return [Purchase(item.id, choice)]
    try:
        named = phrases.upgrades(rules, choice)
    except PrintkitError:
        raise _unclear(entry) from None
    if item.is_owned:
        return [Purchase(id) for id in (item.id, *named)]
    if len(named) > 1:
        raise _unclear(entry)
    return [Purchase(item.id, *named)]


def purchases(rules: Ruleset, value: object) -> list[Purchase]:
    """Reads a cell such as: speed, repair track x2. Each entry starts with what is bought."""
    item = phrases.any_name(name for each in rules.shop for name in (each.name, each.id))
    start = rf"(?:{TIMES}\s*)?(?P<item>{item})s?(?=[\s:=(]|$)"
    and_another = re.compile(rf"\s*{AND}\s*(?=[0-9x×*\s]*{item})", re.IGNORECASE)
    found: list[Purchase] = []
    for entry in phrases.entries(fields.text(value), ",;+|\n"):
        parts = list(filter(None, and_another.split(entry)))
        for number, part in enumerate(parts, 1):
            found += _purchase(rules, start, part, is_last=number == len(parts))
    return found
