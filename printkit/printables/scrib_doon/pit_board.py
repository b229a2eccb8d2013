"""The pit board under a solo race's fold line."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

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
)
from printkit.document.sizes import Frame
from printkit.document.theme import DATA, INDEX, PAIR, SMALL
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
    "On 0, take the spare in brackets instead, less any tokens.†"
)
_EXAMPLE = ((2, -1), (4, 3))
_BEST_ROWS = 5

Pair = tuple[int, int]


@cache
def _roll_text(roll: int, spare: int) -> str:
    return f"{signed(roll)} ({signed(spare)})"


@cache
def _roll_line(roll: int, spare: int) -> Text:
    return Text((parts.bold(signed(roll)), f" ({signed(spare)})"), PAIR, "center")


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
    """How to read an any-garage board."""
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
    words: Words, leg: range, cells: dict[str, tuple[Cell, ...]], widest: tuple[Cell, ...]
) -> Table:
    numbers = parts.numbers(range(leg.start + 1, leg.stop + 1), style=INDEX)
    columns = [
        Column(letter, each, ROOMY, DATA, ruled=True, widest=widest)
        for letter, each in cells.items()
    ]
    return Table(words("Pit board"), (numbers, *columns))


@lru_cache(maxsize=64)
def _across(frame: Frame, leg: range, widest: tuple[Cell, ...]) -> int:
    """In how many parts, side by side, a leg's board is set."""
    empty = board_table(frame.words, leg, dict.fromkeys(COLUMNS, ()), widest)
    fitting = frame.fit(measure.table_width(empty, frame.look(1)))
    return min(ceil(len(leg) / _BEST_ROWS), fitting)


def fold_label(frame: Frame) -> str:
    return frame.words(_COVER) if frame.bound else frame.words(FOLD)


class PitBoard:
    """A race's results, set out for its codes. `reveals` has each one as plain text, by action."""

    def __init__(self, words: Words, race: Race, any_garage: bool) -> None:
        self._words = words
        self._any_garage = any_garage
        self._extremes = extremes(race.rules, race.garage.dice, any_garage)
        cells: Sequence[Sequence[Cell]]
        if any_garage:
            both = [
                list(map(any_garage_cell, race.rolls(action.stock), race.rolls(action.upgraded)))
                for action in race.rules.actions
            ]
            cells = [[cell for cell, _ in each] for each in both]
            self.reveals = [[text for _, text in each] for each in both]
        else:
            cells = self.reveals = [list(map(signed, results)) for results in race.results]
        self._columns: list[list[Cell]] = race.board(cells)

    def table(self, leg: range, letters: str = COLUMNS) -> Table:
        columns = {
            letter: tuple(cells[leg.start : leg.stop])
            for letter, cells in zip(COLUMNS, self._columns, strict=True)
            if letter in letters
        }
        return board_table(self._words, leg, columns, self._extremes)

    def under_fold(self, frame: Frame, leg: range) -> list[Block]:
        """The board, and over the fold line whatever is needed to read it."""
        table = self.table(leg)
        across = _across(frame, leg, self._extremes)
        tables: Sequence[Block]
        tables = [parts.side_by_side(table, across)] if across > 1 else parts.tables(frame, table)
        fold = Fold(fold_label(frame), Stack(tuple(tables), 3))
        return [legend(frame), fold] if self._any_garage else [fold]
