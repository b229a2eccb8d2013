"""How sheets tell house rules from the game's own: a mark on each change, and a line for it."""

from functools import lru_cache

from printkit.declare.fields import id_of
from printkit.document.layout import legend
from printkit.document.text.direction import isolated
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Action, Item, Ruleset
from printkit.words import Phrase, ProductionLabel, Words

MARK = legend.MARK
_OUR_RULES = ProductionLabel(
    Phrase("house rules {id}, a printkit extra"), Phrase("house rules {id}")
)
_AS_WRITTEN = frozenset((*SCRIB_DOON.actions, *SCRIB_DOON.shop, *SCRIB_DOON.courses))


def mark(part: Action | Item | Course) -> str:
    """The mark if house rules added or changed this part of the game, or else nothing."""
    return "" if part in _AS_WRITTEN else MARK


def name(words: Words, action: Action) -> str:
    """An action's name, with any mark."""
    return words.content(action.name) + mark(action)


def price(words: Words, item: Item) -> str:
    """An item's price, with any mark."""
    return words.number(item.price) + mark(item)


def named(words: Words, rules: Ruleset) -> str:
    """Says which house rules these are, so that a sheet can be reprinted."""
    if rules.is_extra:
        return words(_OUR_RULES, id=id_of(rules.name))
    if rules.name:
        return words("house rules, the table’s own: {name}", name=isolated(rules.name))
    return words("house rules, the table’s own")


@lru_cache(maxsize=16)
def note(words: Words, rules: Ruleset) -> str:
    """A footer's words for the mark, or nothing for the game as written."""
    return "" if rules == SCRIB_DOON else legend.LEAD + named(words, rules)


def purse(words: Words, rules: Ruleset) -> str:
    """A sentence for `prose` that gives a new garage's credits."""
    if not rules.purse:
        return words("You start with no credits.†")
    sentence = words.plural(
        "You start with **{count}** credit.", "You start with **{count}** credits.", rules.purse
    )
    return sentence + MARK


def bounty(words: Words, rules: Ruleset) -> str:
    """A sentence for `prose` that gives the bounty, or nothing if there is none."""
    if not rules.bounty:
        return ""
    factors = {item.prize_factor for item in rules.shop} - {1}
    if not factors:
        sentence = words.plural(
            "Beating the rival adds a bounty of **{count}** credit.",
            "Beating the rival adds a bounty of **{count}** credits.",
            rules.bounty,
        )
    elif factors == {2}:
        sentence = words.plural(
            "Beating the rival adds a bounty of **{count}** credit, never doubled.",
            "Beating the rival adds a bounty of **{count}** credits, never doubled.",
            rules.bounty,
        )
    else:
        sentence = words.plural(
            "Beating the rival adds a bounty of **{count}** credit, never multiplied.",
            "Beating the rival adds a bounty of **{count}** credits, never multiplied.",
            rules.bounty,
        )
    return sentence + MARK
