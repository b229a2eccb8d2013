"""Reads the cells that were copied from a spreadsheet."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printkit.declare.fields import yes_no
from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError
from printkit.inputs.tables.columns import Heads
from printkit.inputs.tables.reader import split_text
from printkit.studio.controls import Record, as_text

_NAME = Path("what was pasted")


def read(text: str, fields: Sequence[InputField]) -> Record:
    """Splits the text into `rows`, in which empty cells and rows keep their places.

    `names` has the field that each cell of the first row names, and `answers` the cells that say
    yes or no.
    """
    heads = Heads(fields)
    rows = [[cell.strip() for cell in row] for row in split_text(_NAME, text, "\t", strict=False)]
    # A title may stand above a row that is surely the header.
    scores = enumerate(map(heads.score, rows))
    rows = rows[next((at for at, (required, named) in scores if required and named > 1), 0) :]
    width = max([1, *map(len, rows)])
    rows = [row + [""] * (width - len(row)) for row in rows or [[]]]
    answers = {}
    for cell in {cell for row in rows for cell in row}:
        with suppress(PrintkitError):
            answers[cell] = as_text(yes_no(cell))
    names = [field.name if field else "" for field in map(heads.field, rows[0])]
    return {"rows": rows, "names": names, "answers": answers}
