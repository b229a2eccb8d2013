"""The pit board under a solo race's fold line."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Block,
    Cell,
    Column,
    Fold,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.pages import scales
from printkit.document.sizes import Frame
from printkit.document.theme import BOARD, BODY, BRIEF, DATA, FINE, INDEX, PAIR, SMALL, Style
from printkit.games.dice import DiceFormula, signed
from printkit.games.scrib_doon.ruleset import Ruleset, result_weights
from printkit.games.scrib_doon.solo import COLUMNS, Race
from printkit.printables import parts
from printkit.words import Phrase, Words

FOLD = Phrase("Pit board · fold back or cover · choose before you look")
_COVER = Phrase("Pit board · keep it covered · choose before you look")
_ANY_GARAGE = Phrase(
    "Read a cell’s **top** line, or its **bottom** line if that action is upgraded. "
    "**Subtract 1 per token** on the action. "
    "If that leaves 0, take the spare in brackets instead, less any tokens.†"
)
SPARE_RULE = Phrase(
    "In +3/−1 the roll is +3. **Subtract 1 per token** on the action. If that leaves 0, take the "
    "spare after the slash instead, less the tokens.†"
)
_WHICH_BOARD = Phrase(
    "Read the **Stock** board, or the **Upgraded** one if that action is upgraded."
)
_EXAMPLE = ((2, -1), (4, 3))
_BEST_ROWS = 5
# For the two boards of an any-garage sheet to stand side by side, from the largest type down.
_PAIR_STYLES = (BOARD, BODY, FINE)
_PAD = 0.75
_NUMBERS = Width(share=0.5, natural=True)
# So little that both boards stand side by side on half a sheet of Letter.
_PAIR_PAD, _PAIR_GAP = 0.25, 4

Pair = tuple[int, int]


@cache
def _roll_text(roll: int, spare: int) -> str:
    return f"{signed(roll)} ({signed(spare)})"


@cache
def _roll_line(roll: int, spare: int) -> Text:
    return Text((parts.bold(signed(roll)), f" ({signed(spare)})"), PAIR, "center")


@cache
def roll_cell(roll: int, spare: int, style: Style) -> Text:
    """A cell of a stock or an upgraded board."""
    return Text((parts.bold(signed(roll)), f"/{signed(spare)}"), style, "center")


def any_garage_cell(stock: Pair, upgraded: Pair) -> tuple[Block, str]:
    """The cell, and the same as plain text."""
    # Each line is a block, since lines repeat from sheet to sheet where whole cells do not.
    text = f"{_roll_text(*stock)}\n{_roll_text(*upgraded)}"
    return Stack((_roll_line(*stock), _roll_line(*upgraded)), 0), text


def _labelled_cell(words: Words) -> Block:
    """A cell with its four numbers named."""
    lines = Stack(
        (
            Text(words.in_context("not upgraded", "Stock"), PAIR, "right"),
            Text(words("Upgraded"), PAIR, "right"),
        ),
        0,
    )
    cell, _ = any_garage_cell(*_EXAMPLE)
    columns = (
        Column(words("A cell"), (lines,), NATURAL, align="right"),
        Column(
            words.in_context("the two numbers in a pit board's cell", "roll (spare)"),
            (cell,),
            NATURAL,
            ruled=True,
        ),
    )
    return Table(words("How to read a cell"), columns)


@lru_cache(maxsize=8)
def legend(frame: Frame) -> Block:
    """How to read a board whose cells have both the stock and the upgraded roll."""
    cell, rule = _labelled_cell(frame.words), parts.prose(frame.words(_ANY_GARAGE), SMALL)
    if parts.narrow(frame):
        return Stack((cell, rule), 3, keep=True)
    return Row((cell, rule), (NATURAL, SHARE), 10, align=0.5)


@cache
def extremes(
    rules: Ruleset, dice: tuple[tuple[DiceFormula, int], ...], any_garage: bool
) -> tuple[Cell, ...]:
    """The longest cells that the dice allow, so that every seed's board has one shape."""
    if any_garage:
        rolls = [roll for action in rules.actions for roll in action.upgraded.outcomes]
        return tuple(_roll_line(roll, roll) for roll in (min(rolls), max(rolls)))
    results = [result for die in dice for result in result_weights(*die)]
    return signed(min(results)), signed(max(results))


def board_table(
    words: Words,
    leg: range,
    cells: dict[str, tuple[Cell, ...]],
    widest: tuple[Cell, ...],
    style: Style = DATA,
    pad: float = theme.CELL_PAD,
) -> Table:
    numbers = parts.numbers(range(leg.start + 1, leg.stop + 1), style=INDEX)
    # The cells of an any-garage board are blocks, which are laid out one by one.
    seeded = bool(widest) and isinstance(widest[0], str)
    columns = [
        Column(letter, each, ROOMY, style, ruled=True, widest=widest, pad=pad, seeded=seeded)
        for letter, each in cells.items()
    ]
    return Table(
        words("Pit board"), (replace(numbers, width=_NUMBERS, pad=max(pad, _PAD)), *columns)
    )


@lru_cache(maxsize=64)
def _across(frame: Frame, leg: range, widest: tuple[Cell, ...]) -> int:
    """In how many parts, side by side, a leg's board is set."""
    empty = board_table(frame.words, leg, dict.fromkeys(COLUMNS, ()), widest, BOARD, _PAD)
    fitting = frame.fit(measure.table_width(empty, frame.look(1)))
    return min(ceil(len(leg) / _BEST_ROWS), fitting)


def how_to_read(words: Words, style: Style = BRIEF) -> Block:
    """How to read the two boards of an any-garage sheet."""
    return parts.prose(parts.said(words, _WHICH_BOARD, SPARE_RULE), style)


def board_names(words: Words) -> tuple[str, str]:
    return words.in_context("not upgraded", "Stock"), words("Upgraded")


def fold_label(frame: Frame) -> str:
    return frame.words(_COVER) if frame.bound else frame.words(FOLD)


def _in_columns(board: Sequence[Sequence[Cell]], leg: range) -> dict[str, tuple[Cell, ...]]:
    pairs = zip(COLUMNS, board, strict=True)
    return {letter: tuple(cells[leg.start : leg.stop]) for letter, cells in pairs}


class PitBoard:
    """A race's results, set out for its codes. `reveals` has each one as plain text, by action."""

    def __init__(self, race: Race) -> None:
        self._race = race
        self.reveals = [list(map(signed, results)) for results in race.results]
        self._columns = race.board(self.reveals)

    def under_fold(self, frame: Frame, leg: range) -> list[Block]:
        widest = extremes(self._race.rules, self._race.garage.dice, False)
        cells = _in_columns(self._columns, leg)
        table = board_table(frame.words, leg, cells, widest, BOARD, _PAD)
        across = _across(frame, leg, widest)
        tables: Sequence[Block]
        tables = [parts.side_by_side(table, across)] if across > 1 else parts.tables(frame, table)
        return [Fold(fold_label(frame), Stack(tuple(tables), 3))]


class RollBoards:
    """The same for any garage: a board of stock rolls, and one of upgraded rolls."""

    def __init__(self, race: Race) -> None:
        actions = race.rules.actions
        self._dice = [action.stock for action in actions], [action.upgraded for action in actions]
        stock, upgraded = ([race.rolls(each) for each in dice] for dice in self._dice)
        self.reveals = [
            [f"{_roll_text(*one)}\n{_roll_text(*other)}" for one, other in zip(*both, strict=True)]
            for both in zip(stock, upgraded, strict=True)
        ]
        self._boards = race.board(stock), race.board(upgraded)

    def tables(self, words: Words, leg: range, style: Style, pad: float = _PAIR_PAD) -> list[Table]:
        """The stock board and the upgraded one."""
        found = []
        for name, dice, board in zip(board_names(words), self._dice, self._boards, strict=True):
            rolls = [roll for each in dice for roll in each.outcomes]
            # The longest cell that the dice allow, so that every seed's board has one shape.
            widest = (roll_cell(max(rolls), min(rolls), style),)
            cells = [[roll_cell(*pair, style) for pair in column] for column in board]
            table = board_table(words, leg, _in_columns(cells, leg), widest, style, pad)
            found.append(replace(table, label=words("Pit board: {name}", name=name)))
        return found

    def _arranged(self, frame: Frame, leg: range) -> Block:
        """Both boards under their names, side by side if any type allows it."""
        words, look = frame.words, frame.look(scales(frame)[1])
        names = [Text(name, theme.HEADING, "center") for name in board_names(words)]
        # The last try is for the wider margins that a print shop asks for.
        for style, pad in (*((each, _PAIR_PAD) for each in _PAIR_STYLES), (FINE, 0)):
            tables = self.tables(words, leg, style, pad)
            widths = [measure.table_width(table, look) for table in tables]
            if sum(widths) + _PAIR_GAP <= frame.width:
                both = tuple(Stack(each, 0) for each in zip(names, tables, strict=True))
                return Row(both, tuple(Width(share=width) for width in widths), _PAIR_GAP)
        pairs = zip(names, tables, strict=True)
        return Stack(tuple(Stack((name, *parts.tables(frame, it)), 0) for name, it in pairs), 3)

    def under_fold(self, frame: Frame, leg: range) -> list[Block]:
        """The boards, and over the fold line how to read them."""
        return [how_to_read(frame.words), Fold(fold_label(frame), self._arranged(frame, leg))]
