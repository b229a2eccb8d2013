"""The cells of a league's results that hold a result or purchases."""

import re

from printkit.declare import fields
from printkit.errors import PrintkitError, quoted, unknown
from printkit.games.scrib_doon.garage import Placing
from printkit.games.scrib_doon.league import Purchase
from printkit.games.scrib_doon.league_reports import counts_of
from printkit.games.scrib_doon.rules_file import MAX_CREDITS
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.inputs import phrases
from printkit.inputs.phrases import AND, NOTHING, TIMES

_NO_RESULT = set(NOTHING) - {"0"}
_SIGNS = ";+|"
"""These stand between purchases as a comma does, but do not end a paint's color."""
_ANY_COUNT = r"[0-9x×*\s]*"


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


def _item(rules: Ruleset) -> str:
    """A pattern for any item's name or id."""
    return phrases.any_name(name for each in rules.shop for name in (each.name, each.id))


def _start(rules: Ruleset) -> str:
    """A pattern for the start of a purchase: perhaps a count, and then the item."""
    return rf"(?:{TIMES}\s*)?(?P<item>{_item(rules)})s?(?=[\s:=(]|$)"


def _purchase(rules: Ruleset, typed: str, entry: str, is_last: bool) -> list[Purchase]:
    """Reads one part of an entry: a service and its choice, or one or more upgrades."""
    found = re.fullmatch(rf"{_start(rules)}[\s:=]*(?P<choice>.*)", typed, re.IGNORECASE)
    if not found:
        raise unknown("item", typed, [item.id for item in rules.shop])
    item = rules.find_item(found["item"])
    times = phrases.count(found["count"]) if found["count"] else None
    choice = re.sub(r"^\((.*)\)$", r"\1", found["choice"]).strip()
    if choice.casefold() in NOTHING:
        raise _unclear(entry)
    if item.repairs:
        return _repairs(rules, item, times, choice)
    # What follows "uninstall speed and" may be removed too, or may be bought.
    if times not in (None, 1) or not (item.is_owned or is_last):
        raise _unclear(entry)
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


def _listed(rules: Ruleset, typed: str) -> list[Purchase]:
    """Reads purchases that have signs or "and" between them."""
    and_another = re.compile(rf"\s*{AND}\s*(?={_ANY_COUNT}{_item(rules)})", re.IGNORECASE)
    found: list[Purchase] = []
    for entry in phrases.entries(typed, _SIGNS):
        parts = list(filter(None, and_another.split(entry)))
        for number, part in enumerate(parts, 1):
            found += _purchase(rules, part, entry, is_last=number == len(parts))
    return found


def _is_purchase(rules: Ruleset, typed: str) -> bool:
    try:
        return bool(_listed(rules, typed))
    except PrintkitError:
        return False


def _may_buy_more(rules: Ruleset, color: str) -> bool:
    """Whether what follows "paint" could as well be a color and then a purchase."""
    if re.search(rf"[{_SIGNS}]\s*{AND}?{_ANY_COUNT}{_item(rules)}", color, re.IGNORECASE):
        return True
    if color.startswith((":", "=", "(")):
        return False
    # In "black with flame decal", only an "and" could start another purchase.
    gaps = AND if re.search(r"(?i)\bwith\b", color) else rf"{AND}|\s"
    rests = (color[gap.end() :] for gap in re.finditer(gaps, color, re.IGNORECASE))
    return any(_is_purchase(rules, rest) for rest in rests)


def _paint(rules: Ruleset, start: re.Match[str]) -> list[Purchase]:
    """Reads paint, whose color is all the rest of the entry."""
    typed = fields.name(start.string[start.start("purchase") :]).rstrip(f"{_SIGNS}. ")
    if _may_buy_more(rules, fields.name(start.string[start.end() :]).rstrip(f"{_SIGNS}. ")):
        raise PrintkitError(
            f"{quoted(typed)} may be one color, or may buy something too.",
            "Put a comma before a purchase: paint teal, repair track. "
            "For one color, use a colon and no ; or +, as in paint: teal and speed stripes.",
        )
    return _purchase(rules, typed, typed, is_last=True)


def purchases(rules: Ruleset, value: object) -> list[Purchase]:
    """Reads a cell such as: speed, repair track x2. Each entry starts with what is bought."""
    starts = re.compile(rf"(?:^|[{_SIGNS}]|{AND})\s*(?P<purchase>{_start(rules)})", re.IGNORECASE)
    found: list[Purchase] = []
    for entry in re.split("[,\n]", fields.text(value)):
        paints = (each for each in starts.finditer(entry) if rules.find_item(each["item"]).paints)
        if paint := next(paints, None):
            found += _listed(rules, entry[: paint.start()]) + _paint(rules, paint)
        else:
            found += _listed(rules, entry)
    return found
