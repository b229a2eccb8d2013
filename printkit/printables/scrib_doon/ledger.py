"""A garage's ledger over a season of Scrib Doon."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from printkit import art
from printkit.declare.parameters import Ask
from printkit.document import theme
from printkit.document.jobs import Job
from printkit.document.layout.blocks import (
    SHARE,
    Blank,
    Block,
    Cell,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, Sheet, notes, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.theme import HEADING
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN, Ruleset
from printkit.printables import credits, parts, rulebook
from printkit.printables.declaration import Kit, Sample, Shelf, printable
from printkit.printables.parts import NUMBER_BLANK, prose, write_in
from printkit.printables.scrib_doon import blueprint, house_marks, race_parts, spending
from printkit.printables.scrib_doon.own_sheets import frame_for
from printkit.printables.scrib_doon.parameters import (
    Garages,
    HouseRules,
    each_garage,
    sources,
    whose,
)
from printkit.words import Phrase, Words

_TITLE = Phrase("Garage Ledger")
_MOST_RACES = 200
_TOKENS_GAP, _TIGHT_TOKENS_GAP = 6, 3
_FLAVOR = Phrase("Every dent has a story, and every story has a bill.")
_STEPS = (
    Phrase("**Write each race’s score.** Above 0 it is your prize, and below 0 it is damage."),
    Phrase(
        "**Fill a circle** for each full {damage} damage in that race: a {token} token on an "
        "action of your choice.†",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
    ),
    Phrase("**Shop,** and write your new balance. Erase a circle for each repair."),
)
_MAIN_AND_SIDE = (Width(share=2.15), SHARE)
_NEARLY_EVEN = (Width(share=1.4), SHARE)
_GUTTER = 12
_GAP = 5
# The width that an action and its pips need to stand in one line.
_TOKEN_LINE = 240
# Fewer races than this would stretch too far, so the notes move under them.
_ROWS_THAT_FILL = 12
# The most of a page's height that the shop and the notes beside it may take.
_MOST_FOR_A_ROW = 0.8


class Filled(NamedTuple):
    """What is known of a ledger before it is printed."""

    opening: int
    rows: Sequence[dict[str, str]]
    """From the first row on, by the columns' keys."""


def _filled_in(column: Column, rows: Sequence[dict[str, str]]) -> Column:
    known = tuple(
        replace(cell, value=row.get(column.key, "")) if isinstance(cell, Blank) else cell
        for cell, row in zip(column.cells, rows, strict=False)
    )
    return replace(column, cells=known + column.cells[len(known) :])


def _opening(words: Words, garage: Garage, filled: Filled | None) -> tuple[str, str]:
    """The first row's label, and its balance."""
    credits = filled.opening if filled else garage.credits
    if credits is None and garage.rules.purse:
        return words("Starting purse") + house_marks.MARK, str(garage.rules.purse)
    return words("Brought forward"), "" if credits is None else str(credits)


def _races(words: Words, races: int, garage: Garage, filled: Filled | None) -> Table:
    empty = (
        parts.numbers(range(1, races + 1)),
        write_in("course", words("Course"), races, 40, 2.3, "text"),
        write_in("score", words("Score"), races, 25, 0.2),
        write_in("prize", words("Prize"), races, 25, 0.2),
        write_in("damage", words("Damage"), races, 33, 0.3),
        write_in("purchase", words("Purchase"), races, 38, 2, "text"),
        write_in("spent", words("Spent"), races, 25, 0.2),
        write_in("balance", words.in_context("of credits", "Balance"), races, 33, 0.3),
    )
    columns = tuple(_filled_in(column, filled.rows) for column in empty) if filled else empty

    def forward(label: str, balance: Cell = NUMBER_BLANK) -> tuple[Cell, ...]:
        return "", race_parts.row_label(label), "", "", "", "", "", balance

    carry = (
        forward(words.in_context("a sum, to the next page", "Carry over")),
        forward(words("Brought forward")),
    )
    table = Table(words("Races"), columns, write_in=True, carry=carry, grow=races, key="races")
    label, balance = _opening(words, garage, filled)
    return table.with_first_row("opening", forward(label, Blank(value=balance, kind="number")))


@lru_cache(maxsize=16)
def _tall_shop(words: Words, rules: Ruleset) -> Block:
    """The shop for the narrow column beside the races."""
    prices = spending.prices(words, rules)
    items = tuple(spending.offer(words, rules, item, theme.BRIEF) for item in rules.shop)
    columns = (
        Column(words("Price"), prices, Width(27, natural=True), theme.NUMBER),
        Column(words("In the shop"), items, SHARE, align="left"),
    )
    return Table(words("Shop"), columns)


def _tokens(frame: Frame, garage: Garage) -> Block:
    words = frame.words
    in_one_line = parts.narrow(frame) and frame.width >= _TOKEN_LINE
    actions = [
        blueprint.action_tokens(words, garage, action, in_one_line)
        for action in garage.rules.actions
    ]
    meaning = prose(words("Each takes 1 off its action’s results."), parts.text_style(frame))
    head = Stack((Text(words("Tokens"), HEADING), meaning), 1)
    gap = _TOKENS_GAP if parts.wide(frame) else _TIGHT_TOKENS_GAP
    return Stack((head, *actions), gap, keep=True)


def _steps(frame: Frame) -> Block:
    steps = map(frame.words, _STEPS)
    if parts.wide(frame):
        return rulebook.large_steps(frame, *steps)
    return prose(rulebook.brief_steps(*steps), theme.SMALL)


def _names(frame: Frame, garage: Garage) -> Block:
    pilot, pod, paint = race_parts.names(frame.words, garage)
    if not parts.narrow(frame):
        return Row((pilot, pod, paint), (Width(share=1.5), Width(share=1.5), SHARE), align=1)
    return Stack((pilot, Row((pod, paint), (Width(share=1.7), SHARE), align=1)), 0)


def _body(frame: Frame, garage: Garage, table: Table, in_columns: bool) -> list[Block]:
    words, rules = frame.words, garage.rules
    podracer, tokens = (
        blueprint.podracer(words, garage, parts.text_style(frame)),
        _tokens(frame, garage),
    )
    style = parts.text_style(frame)
    texts = rulebook.rulings(words, Text(spending.shop_rulings(words, rules)), style=style)
    if bounty := house_marks.bounty(words, rules):
        texts.insert(0, prose(bounty, style))
    racers = notes(words("Friends and enemies"), 1, key="npcs")
    prices = spending.shop(words, rules, style=style)
    shop = Stack((prices, *texts), 4, keep=True)
    if parts.narrow(frame):
        return [podracer, tokens, *parts.tables(frame, table), shop, racers]

    widths = _MAIN_AND_SIDE if parts.wide(frame) else _NEARLY_EVEN
    top = Row((podracer, tokens), widths, _GUTTER)
    if in_columns and table.grow < _ROWS_THAT_FILL:
        main = Stack((table, replace(racers, grow=_ROWS_THAT_FILL - table.grow)), 8, grow=1)
        side = Stack((replace(_tall_shop(words, rules), grow=1), *texts), 5, grow=1)
        return [top, Row((main, side), widths, _GUTTER, grow=1)]
    if in_columns:
        side = Stack((_tall_shop(words, rules), *texts, racers), 5, grow=1)
        return [top, Row((table, side), widths, _GUTTER, grow=1)]
    side = Stack((*texts, racers), 3, grow=1)
    shop_and_side = Row((prices, side), _NEARLY_EVEN, _GUTTER, grow=table.grow)
    # A row cannot run on to another page, so a long shop stands alone.
    if lay(shop_and_side, frame.width, frame.look(1)).height > _MOST_FOR_A_ROW * frame.height:
        return [top, table, replace(shop, keep=False), racers]
    return [top, table, shop_and_side]


def pages(
    frame: Frame,
    garage: Garage,
    races: int,
    filled: Filled | None = None,
    occasion: str = "",
) -> list[Page]:
    """One garage's ledger. A league gives its name as the `occasion`, and fills rows in."""
    words = frame.words
    title = race_parts.bookmark(words(_TITLE), garage)
    table = parts.large_heads(frame, _races(words, races, garage, filled))

    def sheet(compact: bool, in_columns: bool = False) -> Sheet:
        head = parts.masthead(
            frame,
            race_parts.kicker(words, occasion or words("Between races")),
            words(_TITLE),
            str(races),
            words.plural("race", "races", races),
            flavor="" if parts.narrow(frame) else words(_FLAVOR),
            scene=art.figure("racers/garage"),
            compact=compact,
        )
        blocks = [
            head,
            _steps(frame),
            _names(frame, garage),
            *_body(frame, garage, table, in_columns),
        ]
        foot = race_parts.footer(frame, garage.rules, words(credits.SCRIB_DOON), rulings=True)
        return Sheet(title, blocks, foot, parts.continued(words, title), gap=_GAP, key="ledger")

    def play() -> Play:
        from printkit.printables.scrib_doon import garage_shop

        rows = enumerate(filled.rows if filled else (), 1)
        done = max((number for number, row in rows if "balance" in row), default=0)
        return garage_shop.ledger(garage, races, done, occasion)

    # The scene gives way before the type shrinks.
    large, usual, *small = scales(frame)
    for compact, tries in ((False, (large, usual)), (True, (usual, *small))):
        # A table with the shop beside it cannot run on to another page.
        if page := sheet(compact, in_columns=parts.wide(frame)).single(frame, tries):
            return playable([page], play)
    # Evened out, a short table would be cut after its first row.
    return playable(sheet(compact=parts.narrow(frame)).fit(frame, even=False), play)


def _samples(kit: Kit) -> list[Sample]:
    return [Sample("ledger", Phrase("Garage ledger"), ledger(garage=kit.garage))]


@printable(Shelf.SCRIB_DOON, samples=_samples, title="Garage ledger")
def ledger(
    *,
    garage: Garages = STOCK,
    races: Annotated[
        int, Ask("Rows for so many races.", limits=(1, _MOST_RACES), common=True)
    ] = 20,
    house_rules: HouseRules = None,
) -> Job:
    """A garage ledger, with the shop."""
    garages = each_garage(garage, house_rules)
    return Job(
        Phrase("Scrib Doon garage ledger"),
        f"ledger {whose(garages)}",
        lambda frame: (
            page for each in garages for page in pages(frame_for(each, frame), each, races)
        ),
        sheets=len(garages),
        sources=sources(house_rules),
    )
