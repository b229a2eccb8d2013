"""What a race pays and what the shop sells, worded from a ruleset's own items."""

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Cell,
    Column,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.text.direction import isolated
from printkit.games.dice import DiceFormula
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN, Item, Ruleset, mean_result
from printkit.printables.parts import (
    bold,
)
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

CANNOT_BE_TAKEN_OUT = Phrase("{item} cannot be taken out again.")
_WORD_JOINER = "\u2060"


def shop_rulings(words: Words, rules: Ruleset) -> str:
    """The rulings as plain text. It holds users' names of items, so it is not for `prose`."""
    sentences = [words("A garage cannot go into debt."), words("A fitted upgrade must be used.")]
    removable = {id for service in rules.shop for id in service.removes}
    for item in rules.shop:
        if item.prize_factor > 1:
            name = words.content(item.name)
            sentences.append(words("One {item} at most, and it never adds to damage.", item=name))
    for item in rules.shop:
        if item.upgrades and item.id not in removable:
            sentences.append(words(CANNOT_BE_TAKEN_OUT, item=words.content(item.name)))
    return " ".join(sentences)


def prize(words: Words, garage: Garage, fitted_only: bool = False) -> str:
    """A sentence for `prose`: what a final score earns in this garage.

    It names each part that multiplies a prize, or with `fitted_only` those that the garage has.
    """
    multipliers = ", ".join(
        _multiplier(words, garage, item)
        for item in garage.rules.shop
        if item.prize_factor > 1 and (item.id in garage.upgrades or not fitted_only)
    )
    if multipliers:
        return words("Above 0 it is a prize in credits, {multipliers}.", multipliers=multipliers)
    return words("Above 0 it is a prize in credits.")


def payout(words: Words, garage: Garage) -> str:
    """A paragraph for `prose`: what a final score earns or costs in this garage."""
    damage = words(
        "Below 0 it is damage: each full {damage} puts a {token} token on an action of your "
        "choice.† Each token takes 1 off that action’s results until you repair it.",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
    )
    return " ".join((words("**Your last total is your score.**"), prize(words, garage), damage))


def _multiplier(words: Words, garage: Garage, item: Item) -> str:
    """An entry in the list of what multiplies a prize. House rules may have any number."""
    name, factor = _unmarked(words.content(item.name)), item.prize_factor
    if item.id in garage.upgrades:
        if factor == 2:
            return words.in_context("of a prize", "doubled by your {item}", item=name)
        return words.in_context(
            "of a prize", "times {factor} by your {item}", factor=factor, item=name
        )
    if factor == 2:
        return words.in_context("of a prize", "doubled with the {item}", item=name)
    return words.in_context(
        "of a prize", "times {factor} with the {item}", factor=factor, item=name
    )


def _unmarked(name: str) -> str:
    """A name from the rules, with its stars kept apart so that `prose` sees no mark in them."""
    return name.replace("*", f"*{_WORD_JOINER}")


def _average(words: Words, dice: DiceFormula) -> str:
    mean = float(mean_result(dice))
    return ("−" if mean < 0 else "+") + words.number(abs(mean), 1)


def effect(words: Words, rules: Ruleset, item: Item, *, with_dice: bool = True) -> str:
    """What an item does for its buyer. A game without dice has no use for an upgrade's dice."""
    text = rules.effect(words, item, isolated).replace(" − ", "\u00a0−\u00a0")
    if not item.upgrades:
        return text
    action = rules.find_action(item.upgrades)
    new, old = _average(words, action.upgraded), _average(words, action.stock)
    if with_dice or item.effect:
        return words("{effect} (average {new}, was {old})", effect=text, new=new, old=old)
    name = isolated(words.content(action.short))
    return words("{action} averages {new}, not {old}", action=name, new=new, old=old)


def offer(
    words: Words, rules: Ruleset, item: Item, style: theme.Style, *, with_dice: bool = True
) -> Text:
    """An item's name and what it does."""
    name, does = words.content(item.name), effect(words, rules, item, with_dice=with_dice)
    return race_parts.labelled(words, name, does, style) if does else Text((bold(name),), style)


def prices(words: Words, rules: Ruleset) -> tuple[str, ...]:
    return tuple(house_marks.price(words, item) for item in rules.shop)


def shop(
    words: Words,
    rules: Ruleset,
    garage: Garage | None = None,
    style: theme.Style = theme.BRIEF,
    *,
    with_dice: bool = True,
) -> Table:
    """The price list; with a garage, also what it owns."""
    items = tuple(offer(words, rules, item, style, with_dice=with_dice) for item in rules.shop)
    columns = [
        Column(words("Price"), prices(words, rules), Width(27, natural=True), style),
        Column(words("Shop item and effect"), items, SHARE, align="left", ruled=True),
    ]
    if garage:
        owned: list[Cell] = [
            Ticks(label=words.content(item.name), ticked=item.id in garage.upgrades, align="center")
            if item.is_owned
            else ""
            for item in rules.shop
        ]
        columns.append(Column(words("Owned"), tuple(owned), NATURAL, key="owned"))
    rows = tuple(item.id for item in rules.shop)
    return Table(words("Shop"), tuple(columns), rows=rows, key="shop")
