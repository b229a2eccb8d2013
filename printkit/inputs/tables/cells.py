"""A spreadsheet's cells: the text that each shows, and what else there is to know of it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.declare.fields import RichCell
from printkit.errors import Problem, quoted

_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")

Spend = Callable[[int], None]
"""Counts cells before they are made, and raises once a file has too many."""


MERGED_ACROSS = RichCell("")
"""Stands for a cell that is merged into the one to its left."""
MERGED_DOWN = RichCell(
    "merged",
    flaw=Problem("The cell is merged with the one above.", "Unmerge it, and fill in each row."),
)
NOT_WORKED_OUT = RichCell(
    "=",
    flaw=Problem(
        "The cell's formula has never been worked out.",
        "Open the file in a spreadsheet program and save it, or type the value.",
    ),
)


class Merge(NamedTuple):
    """The first and last rows and columns of a merged range, counted from 0."""

    top: int
    left: int
    bottom: int
    right: int


class Worksheet(NamedTuple):
    name: str
    rows: list[list[str]]
    hidden: bool = False


def error_cell(shown: str) -> RichCell:
    fix = "Mend its formula or format, or type the value as text."
    return RichCell(shown, flaw=Problem(f"{quoted(shown)} is a spreadsheet's error.", fix))


def with_errors_marked(cell: str) -> str:
    """Marks a cell whose text is a spreadsheet's error, as after saving it as CSV."""
    return error_cell(cell) if _ERROR.fullmatch(cell) else cell


def letters(column: int) -> str:
    """A column's name, where A is 0."""
    before, last = divmod(column, 26)
    letter = chr(ord("A") + last)
    return letters(before - 1) + letter if before else letter


def mark_merges(rows: list[list[str]], merges: Sequence[Merge], spend: Spend) -> None:
    """Marks the cells beside and below the first of each range that holds something."""
    width = max(map(len, rows), default=0)

    def mark(row: list[str], column: int, cell: RichCell) -> None:
        lacking = column + 1 - len(row)
        spend(max(lacking, 1))
        row.extend([""] * lacking)
        row[column] = cell

    for top, left, bottom, right in merges:
        if top >= len(rows) or left >= len(rows[top]) or not rows[top][left]:
            continue
        for column in range(left + 1, min(right + 1, width)):
            mark(rows[top], column, MERGED_ACROSS)
        for row in rows[top + 1 : bottom + 1]:
            mark(row, left, MERGED_DOWN)
