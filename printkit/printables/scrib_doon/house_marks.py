"""How sheets tell house rules from the game's own: a mark on each change, and a line for it."""

from functools import lru_cache

from printkit.declare.fields import id_of
from printkit.document.layout import legend
from printkit.document.text.direction import isolated
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Action, Item, Ruleset
from printkit.printables import parts

MARK = legend.MARK
_AS_WRITTEN = frozenset((*SCRIB_DOON.actions, *SCRIB_DOON.shop, *SCRIB_DOON.courses))


def mark(changed: Action | Item | Course) -> str:
    """Nothing for what stands so in Scrib Doon."""
    return "" if changed in _AS_WRITTEN else MARK


def name(action: Action) -> str:
    return action.name + mark(action)


def price(item: Item) -> str:
    return f"{item.price:,}{mark(item)}"


def whose(rules: Ruleset) -> str:
    return "a printkit extra" if rules.is_extra else "the table’s own"


def named(rules: Ruleset) -> str:
    """What names house rules for a reprint."""
    if rules.is_extra:
        return f"house rules {id_of(rules.name)}, {whose(rules)}"
    if rules.name:
        return f"house rules, {whose(rules)}: {isolated(rules.name)}"
    return f"house rules, {whose(rules)}"


@lru_cache(maxsize=16)
def note(rules: Ruleset) -> str:
    """For a footer, which leaves the mark out on a page that has no other."""
    return "" if rules == SCRIB_DOON else legend.LEAD + named(rules)


def purse(rules: Ruleset) -> str:
    """A sentence for `prose`, as is the bounty's."""
    if not rules.purse:
        return parts.ruling("You start with no credits.")
    return f"You start with **{rules.purse:,}** credits.{MARK}"


def bounty(rules: Ruleset) -> str:
    if not rules.bounty:
        return ""
    factors = {item.prize_factor for item in rules.shop} - {1}
    words = f"Beating the rival adds a bounty of **{rules.bounty:,}** credits"
    if factors:
        words += ", never doubled" if factors == {2} else ", never multiplied"
    return f"{words}.{MARK}"
