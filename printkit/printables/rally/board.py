"""A rally's pit board, and the rolls and spares that a podracer with tokens needs."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    Block,
    Cell,
    Column,
    Fold,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.theme import PAIR
from printkit.games.dice import signed
from printkit.games.scrib_doon.rally.race import Leg, Rally
from printkit.games.scrib_doon.solo import COLUMNS
from printkit.printables import parts
from printkit.printables.rally import space_signs
from printkit.printables.scrib_doon import pit_board, race_parts
from printkit.words import Phrase

_FEWEST_ROWS = 3
_TIGHT_PAD = 1.0
_SIGNS, _FACE_UP = Width(22), Width(42, 1)
_WITH_TOKENS = Phrase(
    "Use this page only for a lane with tokens. For a number on the road, find its turn here. "
    "For a code, use this page’s pit board."
)


@lru_cache(maxsize=1024)
def _cell(shown: space_signs.Results, style: theme.Style) -> Cell:
    stock, *upgraded = shown
    if not upgraded:
        return signed(stock)
    return Text(
        (f"{signed(stock)}\u00a0", parts.bold(space_signs.upgraded_tag(*upgraded))), style, "center"
    )


def _table(
    frame: Frame, rows: range, cells: dict[str, tuple[Cell, ...]], widest: tuple[Cell, ...]
) -> Table:
    """A board's rows, in larger type unless the page is narrow."""
    if not parts.narrow(frame):
        return pit_board.board_table(frame.words, rows, cells, widest, theme.BOARD, _TIGHT_PAD)
    return pit_board.board_table(frame.words, rows, cells, widest)


def _folded(
    frame: Frame,
    rally: Rally,
    leg: Leg,
    by_lane: Sequence[Sequence[Cell]],
    widest: tuple[Cell, ...],
) -> Fold:
    rows = leg.board_rows
    cells = {
        letter: tuple(column[rows.start : rows.stop])
        for letter, column in zip(COLUMNS, rally.board(by_lane), strict=True)
    }
    table = _table(frame, rows, cells, widest)
    across = min(ceil(len(rows) / _FEWEST_ROWS), _fitting(frame, rows, widest))
    tables = (
        [parts.side_by_side(table, across)] if across > 1 else parts.tables(frame, table, even=True)
    )
    return Fold(pit_board.fold_label(frame), Stack(tuple(tables), 3))


@lru_cache(maxsize=64)
def _fitting(frame: Frame, rows: range, widest: tuple[Cell, ...]) -> int:
    """How many parts of a board go side by side."""
    empty = _table(frame, rows, dict.fromkeys(COLUMNS, ()), widest)
    return frame.fit(measure.table_width(empty, frame.look(1)))


def board(frame: Frame, rally: Rally, leg: Leg, any_garage: bool = False) -> Block:
    """A leg's board under its fold line. For any garage, its results are with no tokens."""
    # Pairs go two boards across on a wide page, and half a page has room to spare for one.
    style = PAIR if parts.wide(frame) or parts.narrow(frame) else theme.BOARD
    cells = [
        [_cell(each, style) for each in lane] for lane in space_signs.results(rally, any_garage)
    ]
    widest = pit_board.extremes(rally.rules, rally.garage.dice, False)
    if any_garage:
        stock, upgraded = (
            max(abs(roll) for dice in kind for roll in dice.outcomes)
            for kind in zip(
                *((each.stock, each.upgraded) for each in rally.rules.actions), strict=True
            )
        )
        widest = (_cell((stock, upgraded), style),)
    return _folded(frame, rally, leg, cells, widest)


def _face_up(frame: Frame, rally: Rally, rows: range, cells: list[list[Block]]) -> list[Table]:
    words, actions = frame.words, rally.rules.actions
    signs = tuple(race_parts.sign(action) for action in actions)
    columns = [Column(words.in_context("a turn of a race", "Turn"), signs, _SIGNS)]
    for row in rows:
        if face_up := rally.road[row].face_up:
            shown = tuple(each[row] if lane in face_up else "" for lane, each in enumerate(cells))
            columns.append(Column(str(row + 1), shown, _FACE_UP, ruled=True))
    keys = tuple(action.id for action in actions)
    table = Table(words("Numbers on the road"), tuple(columns), rows=keys)
    return parts.tables(frame, table, 1, even=True) if columns[1:] else []


def with_tokens(frame: Frame, rally: Rally, leg: Leg) -> list[Block]:
    """Every roll of a leg before tokens, with its spare, for any garage."""
    words = frame.words
    cells = [
        [
            pit_board.any_garage_cell(*both)[0]
            for both in zip(
                rally.rolls(lane, each.stock), rally.rolls(lane, each.upgraded), strict=True
            )
        ]
        for lane, each in enumerate(rally.rules.actions)
    ]
    return [
        parts.prose(words(_WITH_TOKENS)),
        pit_board.legend(frame),
        Text(words("Numbers on the road"), theme.HEADING),
        *_face_up(frame, rally, leg.rows, cells),
        _folded(frame, rally, leg, cells, pit_board.extremes(rally.rules, rally.garage.dice, True)),
    ]
