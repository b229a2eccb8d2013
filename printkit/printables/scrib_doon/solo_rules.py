"""What a solo sheet says of how to play it, and its shop."""

from functools import lru_cache

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Column,
    Stack,
    Table,
    Text,
)
from printkit.document.sizes import Frame
from printkit.document.theme import BRIEF
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import race_parts, spending
from printkit.words import Phrase, Words

RUN_OUT = Phrase("If the rows run out, go back to row 1 and use codes not yet circled.")
_CHOOSE = Phrase(
    "**Pick an action and circle its code.** Find the result on the pit board: K2 is column K, "
    "row 2."
)
_TOKENS_COUNTED = Phrase("Your tokens are already subtracted.")
_PRINT_AGAIN = Phrase("Then print the next race for your new upgrades and tokens.")
_MARK_AGAIN = Phrase("Then mark your upgrades and tokens on the next sheet.")
_HAND_IN = Phrase("Write down your tokens and what you buy, and **hand this sheet in.**")


@lru_cache(maxsize=16)
def steps(frame: Frame, tokens_are_counted: bool) -> Block:
    """The three steps of a turn."""
    words = frame.words
    record = parts.said(words, race_parts.RECORD, *[_TOKENS_COUNTED] * tokens_are_counted)
    return rulebook.large_steps(frame, words(_CHOOSE), record, words(race_parts.TELL))


@lru_cache(maxsize=64)
def at_the_flag(words: Words, garage: Garage) -> Block:
    return prose(spending.payout(words, garage), BRIEF)


@lru_cache(maxsize=8)
def shop(
    words: Words,
    rules: Ruleset,
    across: int = 1,
    *,
    any_garage: bool = True,
    in_league: bool = False,
) -> Block:
    """The price list, in so many columns, and how to go on to the next race."""
    items = tuple(spending.offer(words, rules, item, BRIEF, with_dice=False) for item in rules.shop)
    columns = (
        Column(words("Credits"), spending.prices(words, rules), NATURAL, theme.NUMBER, "right"),
        Column(words("Item and effect"), items, SHARE, align="left"),
    )
    table = parts.side_by_side(Table(words("Shop"), columns), across)
    onward = _HAND_IN if in_league else _MARK_AGAIN if any_garage else _PRINT_AGAIN
    heading = Text(words("Shop after the race"), theme.HEADING)
    return Stack((heading, table, prose(words(onward), BRIEF)), 2, keep=True)
