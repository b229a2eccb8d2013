"""What a solo sheet says of how to play it, and its shop."""

from functools import lru_cache

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.theme import SMALL
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.printables import parts
from printkit.printables.parts import prose, section
from printkit.printables.scrib_doon import race_parts, spending
from printkit.words import Phrase, Words

RUN_OUT = Phrase("If the rows run out, go back to row 1 and use codes not yet circled.")
_CHOOSE = Phrase(
    "**Circle one code** in the row, and find it on the pit board: K2 is column K, row 2."
)
_NEED = Phrase("**You need** a pencil, and no dice.")
_TOKENS_COUNTED = Phrase("Your tokens are already subtracted.")
_SPEND = Phrase("Keep your credits, or spend them in the shop.")
_PRINT_AGAIN = Phrase(
    "Upgrades and tokens change the results, so **print the next race for your new garage**: "
    "give printkit your upgrades and tokens."
)
_MARK_AGAIN = Phrase(
    "On the next sheet, **tick your upgrades** and write in your tokens before you start."
)
_HAND_IN = Phrase(
    "Write down your letters, where new tokens go, and then what you buy. **Hand this sheet in.** "
    "Your next one is printed for your new garage."
)
_COLUMN_WIDTH = 160


def sections(words: Words, garage: Garage, any_garage: bool, in_league: bool) -> tuple[Block, ...]:
    """The rules for a turn, for the flag and for the next race."""
    choose = words(_CHOOSE)
    if any(garage.tokens) and not any_garage:
        choose = f"{choose} {words(_TOKENS_COUNTED)}"
    steps = [
        prose(step, SMALL) for step in (choose, words(race_parts.RECORD), words(race_parts.TELL))
    ]
    again = _MARK_AGAIN if any_garage else _PRINT_AGAIN
    onward = words(_HAND_IN) if in_league else parts.said(words, _SPEND, again)
    heading = Row(
        (Text(words("Each turn"), theme.HEADING), prose(words(_NEED), SMALL)),
        (NATURAL, SHARE),
        align=0.8,
    )
    return (
        Stack((heading, parts.listing(steps, numbered=True, gap=0)), 2.5),
        section(words("At the flag"), prose(spending.payout(words, garage), SMALL)),
        section(words("Next race"), prose(onward, SMALL)),
    )


@lru_cache(maxsize=64)
def rules(frame: Frame, garage: Garage, any_garage: bool, in_league: bool) -> Block:
    """The sections, side by side as far as they fit."""
    turn, flag, onward = sections(frame.words, garage, any_garage, in_league)
    if parts.wide(frame):
        shares = (Width(0, 1.55), Width(0, 1.25), Width(0, 0.95))
        return Row((turn, flag, onward), shares, 11)
    return parts.grid((turn, Stack((flag, onward), 4)), frame.fit(_COLUMN_WIDTH), 4)


@lru_cache(maxsize=8)
def shop(words: Words, ruleset: Ruleset, across: int = 1) -> Block:
    """The price list, in so many columns."""
    prices = race_parts.prices(words, ruleset)
    items = tuple(race_parts.offer(words, ruleset, item, theme.PAIR) for item in ruleset.shop)
    columns = (
        Column(words("Price"), prices, NATURAL, theme.INDEX, "right"),
        Column(words("Item and effect"), items, SHARE, align="left"),
    )
    table = Table(words("Shop"), columns)
    return Stack(
        (Text(words("Shop"), theme.HEADING), parts.side_by_side(table, across)), 0, keep=True
    )
