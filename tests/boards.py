"""Reads pit boards from the text of finished pages, in however many tables they are set."""

import re

from printkit.games.scrib_doon.solo import COLUMNS
from tests import reading

_NUMBER = r"(?:[+−]\d+|0)"
_CELL = rf"{_NUMBER}(?: ?[/↑] ?{_NUMBER})?"
_ROW = rf" ([1-9]\d*)((?: {_CELL})+)"
_TABLE = rf"(?:(Stock|Upgraded) )?#((?: [{COLUMNS}])+)((?:{_ROW})+)"


def cells(text, name=None):
    """The numbers in each cell by its code: of every board, or of those that stand under a name."""
    found = {}
    for table in re.finditer(_TABLE, text):
        own_name, letters, rows = table.group(1, 2, 3)
        if name and own_name != name:
            continue
        for row, results in re.findall(_ROW, rows):
            for letter, cell in zip(letters.split(), re.findall(_CELL, results), strict=True):
                found[letter + row] = list(map(reading.number, re.findall(_NUMBER, cell)))
    return found


def assert_both_give_the_rolls(text, race):
    """Each code leads to its roll and spare, on the board named Stock and on the Upgraded one."""
    for name in ("Stock", "Upgraded"):
        board = cells(text, name)
        for codes, action in zip(race.codes, race.rules.actions, strict=True):
            rolls = race.rolls(action.stock if name == "Stock" else action.upgraded)
            assert [tuple(board[code]) for code in codes] == list(rolls[: race.rows])
