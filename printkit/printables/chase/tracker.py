"""Chase trackers, as many to a page as fit well."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from msgspec.structs import replace

from printkit.declare.parameters import Ask
from printkit.document import theme
from printkit.document.jobs import Job
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Cell,
    Column,
    Option,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.pages import Page, Sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.games.chase import MAX_ROLLS, MOVES, NAME, USUAL_ROLLS, open_moves
from printkit.play import keys
from printkit.printables import credits, parts, rulebook
from printkit.printables.chase import teaching
from printkit.printables.declaration import Shelf, printable
from printkit.printables.parts import NUMBER_BLANK, line, prose, write_in
from printkit.words import Phrase

Rolls = Annotated[int, Ask("How long the chase lasts.", limits=(1, MAX_ROLLS), common=True)]

_TIE_BREAKS = ("tie-break-1", "tie-break-2")
_MOST_TRACKERS = 3
_MOST_TABLES = 3
# One tracker more is not worth small type.
_SCALE_STEPS = (1.08, 1)
_NARROWEST_TABLE = 170
_NUMBER_ROOM = 27
_GUTTER = 20
_WIDE_GAP = 11


def _carried(label: str) -> tuple[Cell, ...]:
    return "", Text(label, theme.HEAD), "", "", NUMBER_BLANK


def _rolls(frame: Frame, rolls: int) -> Table:
    """A row for each roll, and rows for a dead heat after them."""
    words = frame.words
    choices = tuple(teaching.move_rings(words, open_moves(left)) for left in range(rolls, 0, -1))
    tie = Text(words("Tie-break†"), theme.HEAD, "center")
    columns = (
        replace(parts.numbers(range(1, rolls + 1), words(teaching.ROLL)), widest=(tie,)),
        Column(words("Action"), choices, Width(45, 0.3), align="left", key="action"),
        write_in("die", words.in_context("a column's head", "Die shows"), rolls, _NUMBER_ROOM, 1),
        write_in("result", words("Result"), rolls, _NUMBER_ROOM, 1),
        write_in("total", words("Total"), rolls, _NUMBER_ROOM, 1),
    )
    carry = (
        _carried(words.in_context("a sum, to the next page", "Carry over")),
        _carried(words.in_context("a sum, from the page before", "Carried")),
    )
    table = Table(words("Rolls"), columns, write_in=True, carry=carry, grow=2, key="rolls")
    for key in _TIE_BREAKS[:1] if parts.narrow(frame) else _TIE_BREAKS:
        table = table.with_last_row(
            key, (tie, teaching.move_rings(words, MOVES), *[NUMBER_BLANK] * 3)
        )
    return table


def _who(frame: Frame) -> Block:
    """Who runs from whom, for what, and how it ended."""
    words = frame.words
    endings = Option("caught", words("Caught")), Option("escaped", words("Escaped"))
    ending = Ticks(endings, one_of=True, key="ending")
    names = line("pursuer", words("Pursuer")), line("runner", words("Runner"))
    stakes = line("stakes", words("Stakes"))
    if parts.wide(frame):
        return Row((*names, stakes, ending), (SHARE, SHARE, SHARE, NATURAL), align=1)
    return Stack((Row(names), Row((stakes, ending), (SHARE, NATURAL), align=1)), 0, keep=True)


def _blocks(frame: Frame, rolls: int, tables: int) -> tuple[Block, ...]:
    return (
        _who(frame),
        teaching.track(frame, grow=0.5),
        parts.side_by_side(_rolls(frame, rolls), tables),
    )


def _tracker(frame: Frame, rolls: int, tables: int, number: int) -> Block:
    """One chase, with its rolls in so many tables side by side."""
    if parts.narrow(frame):
        return Stack(_blocks(frame, rolls, tables), 4, grow=1, key=str(number))
    blocks = Stack(_blocks(frame, rolls, tables), 8, grow=1)
    return Stack((parts.HORIZON, blocks), 2, keep=True, grow=1, key=str(number))


def _head(frame: Frame, rolls: int, compact: bool) -> list[Block]:
    """The masthead and the rules."""
    words = frame.words
    unit = words.plural("roll", "rolls", rolls)
    head = teaching.head(frame, Phrase("A tug of war · Tracker"), rolls, unit, compact)
    needs = f"{teaching.needs(words)} {words(teaching.WHO_ROLLS)}"
    rulings = parts.ruled(words, teaching.STANDS, teaching.DEAD_HEAT)
    small_print = f"{words(teaching.OFF_THE_TRACK)} {rulings}"
    if parts.narrow(frame) or (compact and not parts.wide(frame)):
        steps = rulebook.brief_steps(*teaching.steps(words))
        rules = rulebook.lead_in(f"{needs} {steps} {small_print}", theme.SMALL)
        return [head, teaching.brief_moves(words), rules]
    how = Stack((rulebook.lead_in(needs), *rulebook.step_list(*teaching.steps(words))), 4)
    moves = rulebook.action_list(teaching.cards(words, in_one_line=True))
    return [head, Row((how, moves), gap=_GUTTER), prose(small_print, theme.SMALL)]


def _one_page_layouts(frame: Frame, rolls: int) -> Iterator[list[Block]]:
    """Layouts to try, from the most trackers to the fewest, the whole scene first."""
    most_tables = min(frame.fit(_NARROWEST_TABLE), _MOST_TABLES)
    most_trackers = _MOST_TRACKERS if parts.wide(frame) else 1
    shapes = [(count, min(2, most_tables)) for count in range(most_trackers, 0, -1)]
    for (count, tables), compact in product([*shapes, (1, most_tables)], (False, True)):
        trackers = [_tracker(frame, rolls, tables, number) for number in range(1, count + 1)]
        yield [*_head(frame, rolls, compact), *trackers]


def _pages(frame: Frame, rolls: int) -> list[Page]:
    foot = parts.footer(frame, frame.words(credits.CHASE), rulings=True)
    title = frame.words.content(NAME)
    tries = scales(frame, _SCALE_STEPS) if parts.wide(frame) else scales(frame)
    gap = _WIDE_GAP if parts.wide(frame) else theme.GAP
    for blocks in _one_page_layouts(frame, rolls):
        if page := Sheet(title, blocks, foot, gap=gap, key="chase").single(frame, tries):
            return [page]
    loose = [replace(block, key=keys.join("1", block.key)) for block in _blocks(frame, rolls, 1)]
    blocks = [*_head(frame, rolls, compact=True), *loose]
    return Sheet(title, blocks, foot, parts.continued(frame.words, title), key="chase").fit(frame)


def pages(frame: Frame, rolls: int) -> list[Page]:
    def play() -> Play:
        from printkit.printables.chase import chase_sums

        return Play(rolls, chase_sums.declare, (rolls, _TIE_BREAKS))

    return playable(_pages(frame, rolls), play)


@printable(Shelf.CHASE, in_name=("rolls",), title="Chase tracker")
def chase(rolls: Rolls = USUAL_ROLLS) -> Job:
    """A page of chase trackers."""
    title = Phrase.plural("Chase tracker: {count} roll", "Chase tracker: {count} rolls", rolls)
    return Job(title, f"chase {rolls}", lambda frame: pages(frame, rolls))
