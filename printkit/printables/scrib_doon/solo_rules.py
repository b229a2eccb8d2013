"""What a solo sheet says of how to play it, and its shop."""

from functools import lru_cache

from printkit.document import theme
from printkit.document.layout.blocks import SHARE, Block, Column, Row, Stack, Table, Text, Width
from printkit.document.sizes import Frame
from printkit.document.theme import SMALL
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.printables import parts
from printkit.printables.parts import prose, section
from printkit.printables.scrib_doon import house_marks, race_parts

CHOOSE = "**Circle one code** in the row, and find it on the pit board: K2 is column K, row 2."
RUN_OUT = "If the rows run out, go back to row 1 and use codes not yet circled."
_NEED = "**You need** a pencil, and no dice."
_TOKENS_COUNTED = "Your tokens are already subtracted."
_SPEND = "Keep your credits, or spend them in the shop."
_PRINT_AGAIN = (
    "Upgrades and tokens change the results, so **print the next race for your new garage**: "
    "give printkit your upgrades and tokens."
)
_MARK_AGAIN = "On the next sheet, **tick your upgrades** and write in your tokens before you start."
_HAND_IN = (
    "Write down your letters, where new tokens go, and then what you buy. **Hand this sheet in.** "
    "Your next one is printed for your new garage."
)
_COLUMN_WIDTH = 160


@lru_cache(maxsize=64)
def sections(garage: Garage, any_garage: bool, in_league: bool = False) -> tuple[Block, ...]:
    choose = CHOOSE
    if any(garage.tokens) and not any_garage:
        choose = f"{CHOOSE} {_TOKENS_COUNTED}"
    steps = [prose(step, SMALL) for step in (choose, race_parts.RECORD, race_parts.TELL)]
    flag = f"{race_parts.prize(garage)} {race_parts.damage(garage.rules)}"
    onward = f"{_SPEND} {_MARK_AGAIN if any_garage else _PRINT_AGAIN}"
    if in_league:
        onward = _HAND_IN
    heading = Row(
        (Text("Each turn", theme.HEADING), prose(_NEED, SMALL)),
        (Width(natural=True), SHARE),
        align=0.8,
    )
    return (
        Stack((heading, Stack(parts.listing(steps, numbered=True).children, 0)), 2.5),
        section("At the flag", prose(flag, SMALL)),
        section("Next race", prose(onward, SMALL)),
    )


@lru_cache(maxsize=64)
def rules(frame: Frame, garage: Garage, any_garage: bool, in_league: bool) -> Block:
    turn, flag, onward = sections(garage, any_garage, in_league)
    if parts.wide(frame):
        shares = (Width(0, 1.55), Width(0, 1.25), Width(0, 0.95))
        return Row((turn, flag, onward), shares, 11)
    return parts.grid((turn, Stack((flag, onward), 4)), frame.fit(_COLUMN_WIDTH), 4)


@lru_cache(maxsize=8)
def shop(ruleset: Ruleset, across: int = 1) -> Block:
    """The price list, in so many columns."""
    prices = tuple(map(house_marks.price, ruleset.shop))
    items = tuple(race_parts.offer(ruleset, item, theme.PAIR) for item in ruleset.shop)
    columns = (
        Column("Price", prices, Width(natural=True), theme.INDEX, "right"),
        Column("Item and effect", items, SHARE, align="left"),
    )
    table = Table("Shop", columns)
    return Stack((Text("Shop", theme.HEADING), parts.side_by_side(table, across)), 0, keep=True)
