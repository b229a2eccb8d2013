"""Reads upgrades and tokens as people type them. A phrase is read whole, and never searched."""

import re
from collections.abc import Iterable

from printkit.declare import fields
from printkit.errors import PrintkitError, lookup, quoted, unknown
from printkit.games.scrib_doon.garage import MAX_TOKENS, Placing
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Ruleset, plain_name

NOTHING = ("none", "nothing", "no", "n/a", "-", "–", "—", "0", "stock")
AND = r"(?:&|\band\b)"
TIMES = r"[x×*]?\s*(?P<count>[0-9]+)\s*[x×*]?"
# A token is a −1, so its count may have that sign.
_TOKENS = rf"[-−]?{TIMES}(?:\s*tokens?\b)?"
# In the class, the curly apostrophe would make a pattern several times as slow to compile.
_BETWEEN_LETTERS = r"(?:[\s'_-]|’+)*+"
_NO_LETTER = r"(?![^\W\d_])"
count = fields.Number(0, MAX_TOKENS)


def any_name(names: Iterable[str]) -> str:
    """A pattern for the longest name that fits, with or without its spaces and apostrophes."""
    patterns = []
    for name in sorted(names, key=lambda each: -len(plain_name(each))):
        patterns += [re.escape(name), _BETWEEN_LETTERS.join(plain_name(name))]
    return rf"(?:the\s+)?(?:{'|'.join(filter(None, patterns))})(?=s?{_NO_LETTER})"


def entries(typed: str, separators: str = ",;/+|\n") -> list[str]:
    """The parts of a cell, but for those that say "none"."""
    parts = re.split(f"[{separators}]", re.sub(r"(?i)\bn/a\b", "none", typed))
    stripped = (fields.name(part).removesuffix(".") for part in parts)
    return [part for part in stripped if part and part.casefold() not in NOTHING]


def _repeated(term: str, entry: str) -> tuple[list[re.Match[str]], str]:
    """The terms that follow one another from the start, and the text that is left over."""
    pattern = re.compile(rf"(?:{AND}\s*)?{term}\s*", re.IGNORECASE)
    found, at = [], 0
    while match := pattern.match(entry, at):
        found.append(match)
        at = match.end()
    return found, entry[at:]


def upgrades(rules: Ruleset, typed: str) -> list[str]:
    """The ids of upgrades that are given by id or name, with any separator or only spaces."""
    name = any_name(name for item in rules.upgrades.values() for name in (item.name, item.id))
    ids = []
    for entry in entries(typed):
        found, rest = _repeated(rf"({name})(?=[\s&]|$)", entry)
        if rest:
            raise unknown("upgrade", rest, rules.upgrades)
        ids += [rules.find_upgrade(each[1]).id for each in found]
    return ids


def unclear_tokens(typed: str) -> PrintkitError:
    return PrintkitError(
        f"{quoted(typed)} does not say which action has how many.",
        f"Write it like track=1. The actions are: {', '.join(ACTION_LETTERS)}.",
    )


def tokens(rules: Ruleset, typed: str) -> list[Placing]:
    """Reads tokens. An entry's counts all follow their actions (track=2) or all lead (2 track)."""
    names = {
        name: action.id
        for action in rules.actions
        for name in (action.short, action.name, action.id, action.letter)
    }
    ids = {plain_name(name): id for name, id in names.items()}
    action = rf"(?:(?:on|to)\s+)?(?P<action>{any_name(names)})"
    placed = []
    for entry in entries(typed):
        if set(entry) <= set(ACTION_LETTERS.values()):
            entry = " ".join(entry)
        found, rest = _repeated(rf"{action}(?:[\s=:(]*{_TOKENS}\)?)?", entry)
        if rest:
            found, rest = _repeated(rf"(?:{_TOKENS}\s*)?{action}", entry)
        if rest:
            raise unclear_tokens(entry)
        for each in found:
            number = count(each["count"]) if each["count"] else None
            placed.append(Placing(lookup("action", plain_name(each["action"]), ids), number))
    return placed
