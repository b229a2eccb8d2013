"""A season's shop: the page that every race's garage points to."""

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, Block, Column, Table, Text, Width
from printkit.document.pages import Page, Sheet, notes, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.printables import parts
from printkit.printables.scrib_doon import blueprint, race_parts, spending
from printkit.words import Words

_NAME_WIDTH = 105


def _price_list(words: Words, rules: Ruleset) -> Block:
    names = tuple(Text(words.content(item.name), theme.BRIEF_HEAD) for item in rules.shop)
    effects = (spending.effect(words, rules, item, with_dice=False) for item in rules.shop)
    uses = tuple(effect[:1].upper() + effect[1:] for effect in effects)
    columns = (
        Column(words("Item"), names, Width(40, 1, natural=True), align="left"),
        Column(words("What it does for you"), uses, Width(share=4), theme.ENTRY, "left"),
        Column(words("Price"), spending.prices(words, rules), NATURAL, theme.NUMBER, "right"),
    )
    return Table(words("Shop"), columns, grow=1)


def pages(frame: Frame, garage: Garage, races: int) -> list[Page]:
    """The shop, and a blueprint that shows what is owned. On a screen it keeps the books."""
    words, title = frame.words, frame.words("The Shop")
    kicker = race_parts.kicker(words, words("Between races"))
    fitting = words(
        "A part that changes an action is its upgrade: from then on, tick **Upgraded** for that "
        "action, and read that board."
    )
    blocks = [
        parts.masthead(frame, kicker, title, scene=art.figure("racers/garage"), compact=True),
        _price_list(words, garage.rules),
        parts.prose(fitting, theme.ENTRY),
        Text(parts.ruling(spending.shop_rulings(words, garage.rules)), theme.BRIEF),
        blueprint.podracer(words, garage),
        parts.grid(race_parts.names(words, garage), frame.fit(_NAME_WIDTH), 1),
        notes(words("Friends and enemies"), 2, key="npcs"),
    ]
    foot = race_parts.footer(frame, garage.rules, "", rulings=True)
    # It has a ledger's key and game, so that a season saved in a zine with a ledger opens here.
    sheet = Sheet(title, blocks, foot, parts.continued(words, title), key="ledger")

    def play() -> Play:
        from printkit.printables.scrib_doon import garage_shop

        return garage_shop.ledger(garage, races, 0, "")._replace(declare=None)

    return playable(sheet.fit(frame), play)
