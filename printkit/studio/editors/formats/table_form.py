"""A spreadsheet as a grid of values. Writing touches only the cells that the form changed."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path

from msgspec.structs import replace

from printkit.declare import fields
from printkit.declare.fields import RichCell
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.errors import PrintkitError
from printkit.inputs.tables import stray_rows
from printkit.inputs.tables.cells import MERGED_DOWN, letters
from printkit.inputs.tables.columns import Heads, TableRow
from printkit.inputs.tables.reader import find_table
from printkit.inputs.text import standing_in
from printkit.studio.controls import ASIDE, ORIGIN, UNKNOWN, Record, RecordList, as_text
from printkit.studio.editors.formats import text

ROWS = "rows"
HEADS = "heads"
"""The heads of the columns that no field asks for, by their keys."""

_ANSWERS = {"true": "yes", "false": "no"}
_LOOKS_LIKE_A_FORMULA = re.compile(r"[=@]|[+-](?![0-9.,]*$)")


def as_cell(typed: str, separator: str) -> str:
    """A cell as a text file spells it."""
    # Spreadsheet programs take it for text after a space, which the readers skip.
    if _LOOKS_LIKE_A_FORMULA.match(typed):
        typed = f" {typed}"
    if re.search(f'["\r\n{re.escape(separator)}]', typed):
        return '"' + typed.replace('"', '""') + '"'
    return typed


def _spelled_rows(whole: str, separator: str) -> Iterator[list[str]]:
    """Each row's cells as the file spells them, and last its line end."""
    lines = StringIO(whole, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    escaped = re.escape(separator)
    cell = re.compile(rf'( *"(?:[^"]|"")*"|[^{escaped}]*){escaped}')
    start = 0
    for _ in reader:
        row = "".join(lines[start : reader.line_num])
        bare = row.rstrip("\r\n")
        yield [*cell.findall(bare + separator), row[len(bare) :]]
        start = reader.line_num


@dataclass
class EditableTable:
    """A spreadsheet as it was opened, which can be written again with a form's values."""

    path: Path
    data: bytes
    grid: RecordList

    def __post_init__(self) -> None:
        heads = Heads(self.grid.columns)
        with standing_in({self.path: self.data}):
            found = find_table(self.path, heads)
        self.separator = found.separator
        self._rows = [TableRow(number, cells) for number, cells in enumerate(found.rows, 1)]
        self.header = self._rows[found.header_number - 1]
        self._entries = {
            row.number: row
            for row in self._rows[found.header_number :]
            if row.filled
            and not stray_rows.is_rule(row)
            and not stray_rows.repeats(row, self.header)
        }
        entries = list(self._entries.values())
        self._fields = heads.columns(self.header, entries, Problems(self.path))
        self._width = max([len(self.header.cells), *(row.filled[-1] + 1 for row in entries)])

    @cached_property
    def keys(self) -> dict[int, str]:
        """The key of each column that holds something."""
        used = {at for row in (self.header, *self._entries.values()) for at in row.filled}
        keys: dict[int, str] = {}
        for at in sorted(used.union(self._fields)):
            name = self._fields[at].name if at in self._fields else UNKNOWN
            keys[at] = f"{name}{at}" if name in (UNKNOWN, *keys.values()) else name
        return keys

    def grid_field(self) -> RecordList:
        """The grid with the file's own columns in its order, and then those that it could gain."""
        offered = {each.name: each for each in self.grid.fields}
        columns = []
        for at, key in self.keys.items():
            if key in offered:
                columns.append(offered[key])
            elif at in self._fields:
                head = self.header.cell(at).strip()
                like = offered.get(self._fields[at].name, InputField(key, label=head))
                columns.append(replace(like, name=key, label=head or like.form_label))
            elif self.grid.widget == "list":
                columns.append(
                    InputField(key, label=self.header.cell(at) or letters(at), folded=True)
                )
        absent = [each for each in offered.values() if each.name not in self.keys.values()]
        # A cell has room for one text, and the readers part it at its line breaks.
        single = [
            replace(each, kind="text", help=each.help or "One on each line.")
            if each.kind == "texts"
            else each
            for each in (*columns, *absent)
        ]
        return replace(self.grid, fields=single)

    def values(self) -> Record:
        rows = [
            {ORIGIN: row.number, **{key: self._shown(row, at) for at, key in self.keys.items()}}
            for row in self._entries.values()
        ]
        heads = {
            key: str(self.header.cell(at))
            for at, key in self.keys.items()
            if at not in self._fields
        }
        return {ROWS: rows, HEADS: heads}

    @cached_property
    def _switches(self) -> set[str]:
        return {each.name for each in self.grid.fields if each.widget == "switch"}

    def _shown(self, row: TableRow, at: int) -> str:
        cell = str(row.cell(at))
        if self.keys.get(at) in self._switches and row is not self.header:
            with suppress(PrintkitError):
                return as_text(fields.yes_no(cell))
        return cell

    def _is_entry(self, record: Record) -> bool:
        # A new tab's rows come filled in this far, and stay out while nothing is added.
        given = (ORIGIN,) if ORIGIN in record else (self.grid.by, self.grid.each)
        own = (key for key in record if key not in given and not key.startswith(ASIDE))
        return any(record[key].strip() for key in own)

    def write(self, values: Record) -> "WrittenTable":
        """The file with the form's values. Only a text file can be written."""
        whole = text.decoded(self.path, self.data)
        spelled = dict(enumerate(_spelled_rows(whole, self.separator), 1))
        line_end = spelled[self.header.number][-1] or text.line_end(whole)
        records = {at: each for at, each in enumerate(values[ROWS]) if self._is_entry(each)}
        keys, heads = self._with_new_columns(list(records.values()), values[HEADS])
        width = max(keys) + 1 if len(keys) > len(self.keys) else 0

        def changed(number: int | None, cells: dict[int, str]) -> list[str]:
            old = self._rows[number - 1] if number else TableRow(0, ())
            *row, end = spelled[number] if number else [""] * len(self.header.cells) + [line_end]
            new = {at: cell for at, cell in cells.items() if cell != self._shown(old, at)}
            row += [""] * (max(width, max(new, default=-1) + 1) - len(row))
            for at, cell in new.items():
                typed = _ANSWERS.get(cell, cell) if keys[at] in self._switches else cell
                row[at] = as_cell(typed, self.separator)
            return [*row, end]

        lines = [spelled[number] for number in range(1, self.header.number)]
        lines.append(changed(self.header.number, heads))
        last = max(self._entries, default=self.header.number)
        lines += (spelled[number] for number in self._after(self.header.number, last))
        indexes = {}
        for index, record in records.items():
            origin = record.get(ORIGIN)
            lines.append(changed(origin, {at: record.get(key, "") for at, key in keys.items()}))
            indexes[len(lines)] = index
            if origin:
                lines += (spelled[number] for number in self._after(origin, last))
        lines += (spelled[number] for number in range(last + 1, len(spelled) + 1))

        ends = [row[-1] or line_end for row in lines[:-1]] + [lines[-1][-1]]
        new = "".join(
            self.separator.join(row[:-1]) + end for row, end in zip(lines, ends, strict=True)
        )
        return WrittenTable(text.encoded_like(self.data, new), indexes, keys)

    def _after(self, number: int, last: int) -> Iterator[int]:
        """The empty and ruled rows between this one and the next entry."""
        for later in range(number + 1, last):
            if later in self._entries:
                return
            yield later

    def _with_new_columns(
        self, records: Sequence[Record], own_heads: dict[str, str]
    ) -> tuple[dict[int, str], dict[int, str]]:
        """Every column's key, and the heads that the form gives, by column."""
        keys = dict(self.keys)
        heads = {at: own_heads[key] for at, key in keys.items() if key in own_heads}
        possible = {each.name: each.name.replace("_", " ") for each in self.grid.fields} | own_heads
        gained = [
            key
            for key in possible
            if key not in keys.values() and any(each.get(key, "").strip() for each in records)
        ]
        for at, key in enumerate(gained, self._width):
            keys[at], heads[at] = key, possible[key]
        return keys, heads

    def as_csv(self) -> bytes:
        """The table with every row and column, as Excel and the readers both take it."""
        lines = [
            ",".join(as_cell(self._typed(row, at), ",") for at in range(self._width_of(row)))
            for row in self._rows
        ]
        return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")

    def _width_of(self, row: TableRow) -> int:
        return max(self._width, len(row.cells))

    def _typed(self, row: TableRow, at: int) -> str:
        """A cell as it shows, or its number where the reader would not find that in the text."""
        cell = row.cell(at)
        field = self._fields.get(at)
        if row is self.header and field and not cell:
            return field.name
        number = cell.number if isinstance(cell, RichCell) else None
        if field and number is not None and _parsed(field, cell) != _parsed(field, str(cell)):
            return fields.general(number)
        return "" if cell is MERGED_DOWN else cell


def _parsed(field: InputField, cell: str) -> object:
    with suppress(PrintkitError):
        return field.parse(cell)
    return None


@dataclass(frozen=True)
class WrittenTable:
    data: bytes
    indexes: dict[int, int]
    """By a row's number in the file, its index in the form."""
    keys: dict[int, str]
    """Each column's key in the form."""
