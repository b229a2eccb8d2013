"""The one reader for CSV, TSV, XLSX and ODS: rows under a header, wherever the header is."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from printkit.declare.fields import RichCell
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.errors import PrintkitError, note, quoted
from printkit.inputs.tables import stray_rows
from printkit.inputs.tables.cells import letters, with_errors_marked
from printkit.inputs.tables.columns import Heads, TableRow
from printkit.inputs.text import BOOK_SUFFIXES, SHEET_SUFFIXES, TABLE_SUFFIXES, read_text
from printkit.words import ENGLISH

RowValues = dict[str, Any]

_HEADER_WITHIN = 50
_MOST_NAMED = 20
_NO_HEADER = (0, 0)
# A spreadsheet writes no zero at the end of a fraction, so 1.200 is left to mean thousands.
_FRACTION = re.compile(r"-?[0-9]+\.[0-9]*[1-9]")


class BlankFileError(PrintkitError):
    """A text file has nothing in it, not even a header."""


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[TableRow]:
    for number, cells in enumerate(rows, 1):
        if any(map(str.strip, cells)):
            yield TableRow(number, cells)


class _Header(NamedTuple):
    score: tuple[int, int]
    number: int


def _find_header(rows: Iterable[Sequence[str]], heads: Heads) -> _Header:
    """The row that names the most columns; the first, where several do."""
    first_rows = islice(_filled(rows), _HEADER_WITHIN)
    found = (_Header(heads.score(row.cells), row.number) for row in first_rows)
    return max(found, key=lambda header: header.score, default=_Header(_NO_HEADER, 0))


def _listed(names: Sequence[object]) -> str:
    listed = ", ".join(map(str, names[:_MOST_NAMED]))
    if len(names) > _MOST_NAMED:
        return f"{listed} and {len(names) - _MOST_NAMED:,} more"
    return listed


def _from_book(path: Path, heads: Heads) -> tuple[_Header, Iterable[Sequence[str]]]:
    from printkit.inputs.tables.workbook import read_sheets

    sheets = [(_find_header(sheet.rows, heads), sheet) for sheet in read_sheets(path)]
    visible = [(header, sheet) for header, sheet in sheets if not sheet.hidden]
    if not visible:
        return _Header(_NO_HEADER, 0), []
    header, chosen = max(visible, key=lambda each: each[0].score)
    others = [
        quoted(sheet.name)
        for its_header, sheet in sheets
        if sheet is not chosen and its_header.score > _NO_HEADER
    ]
    if others and header.score > _NO_HEADER:
        note(f"{path}: only sheet {quoted(chosen.name)} was read, and not {_listed(others)}.")
    return header, chosen.rows


def split_text(path: Path, text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    lines = StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            if separator == ",":  # Then a point is a decimal point.
                cells = [RichCell(c, float(c)) if _FRACTION.fullmatch(c) else c for c in cells]
            yield cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise PrintkitError(
            f"Cannot read the row that starts on line {start} of {path}: {error}.",
            "Look for a quote that is not closed, or text after a closing one.",
        ) from None


class FoundTable(NamedTuple):
    """A file's table, with all the rows above and below its header."""

    header_number: int
    rows: Iterable[Sequence[str]]
    separator: str = ""
    """Between a text file's cells. It is empty for a workbook."""


def find_table(path: Path, heads: Heads, encoding: str | None = None) -> FoundTable:
    suffix = path.suffix.casefold()
    separator, error = "", PrintkitError
    if suffix in BOOK_SUFFIXES:
        header, rows = _from_book(path, heads)
    elif suffix in TABLE_SUFFIXES:
        text = read_text(path, encoding)
        if not text.strip():
            error = BlankFileError
        # Only the right separator can be strict about quotes.
        headers = {
            each: _find_header(split_text(path, text, each, strict=False), heads)
            for each in ("\t,;|" if suffix == ".tsv" else ",;\t|")
        }
        separator = max(headers, key=lambda each: headers[each].score)
        header, rows = headers[separator], split_text(path, text, separator, strict=True)
    else:
        raise PrintkitError(
            f"Cannot tell what kind of file {path} is.", f"Save it as {', '.join(SHEET_SUFFIXES)}."
        )
    if header.score == _NO_HEADER:
        names = ", ".join(field.name for field in heads.fields)
        raise error(f"{path} has no header row.", f"Add a row that names the columns: {names}.")
    return FoundTable(header.number, rows, separator)


def _header_and_rows(
    path: Path, heads: Heads, limit: int, encoding: str | None
) -> tuple[TableRow, list[TableRow]]:
    found = find_table(path, heads, encoding)
    filled = _filled(found.rows)
    above = []
    while (header := next(filled)).number < found.header_number:
        if len(header.filled) > 1 and not stray_rows.is_rule(header):  # One cell is a title.
            above.append(header.number)
    if above:
        note(f"{path}: rows above the header were not read: {_listed(above)}.")

    under = (
        row for row in filled if not stray_rows.is_rule(row) and not stray_rows.repeats(row, header)
    )
    rows = list(islice(under, limit + 1))
    return header, rows


def _note_unread(
    path: Path, header: TableRow, rows: Sequence[TableRow], read: dict[int, InputField]
) -> None:
    used = {at for row in rows for at in row.filled}
    columns = [
        f"{letters(at)} ({quoted(header.cell(at).strip()) if header.cell(at) else 'no head'})"
        for at in sorted(used.union(header.filled).difference(read))
    ]
    if columns:
        note(f"{path}: these columns were not read: {_listed(columns)}.")
    if skipped := [row.number for row in rows if read.keys().isdisjoint(row.filled)]:
        note(f"{path}: rows with text only in those columns were left out: {_listed(skipped)}.")


def _late_values(path: Path, row: TableRow, columns: dict[int, InputField]) -> RowValues:
    """The values of the `late` fields. A cell that does not fit is left, and noted."""
    values: RowValues = {}
    for at, field in columns.items():
        if row.cell(at).strip():
            try:
                value = field.parse(with_errors_marked(row.cell(at)))
                if field.join and field.name in values:
                    value = field.join([values[field.name], value])
                values[field.name] = value
            except PrintkitError as error:
                place = f"row {row.number}, column {letters(at)} ({field.name})"
                note(f"{path}: {place} was not read. {error}")
    return values


def _values(
    row: TableRow, columns: dict[int, InputField], problems: Problems
) -> tuple[RowValues, bool]:
    """A row's good values by field name, and whether none is wrong or missing."""
    parsed: dict[str, list[Any]] = {}
    wanted = 0
    for at, field in columns.items():
        cell = row.cell(at)
        if not cell.strip() and not field.required:
            continue
        wanted += 1
        with problems.at(f"row {row.number}, column {letters(at)} ({field.name})", field.name):
            if not cell.strip():
                raise PrintkitError("Missing.", "Fill it in.")
            value = field.parse(with_errors_marked(cell))
            parsed.setdefault(field.name, []).append(value)

    values = {}
    for name, field in {field.name: field for field in columns.values()}.items():
        if name in parsed:
            with problems.at(f"row {row.number} ({name})", name):
                values[name] = field.join(parsed[name]) if field.join else parsed[name][0]
    return values, sum(map(len, parsed.values())) == wanted


def read_table(
    path: Path,
    fields: Sequence[InputField],
    limit: int,
    problems: Problems,
    encoding: str | None = None,
    *,
    may_be_empty: bool = False,
    needs_either: Sequence[str] = (),
    on_wrong_row: Callable[[str, RowValues], None] = lambda place, values: None,
    other_column: Callable[[str], InputField | None] = lambda head: None,
) -> Iterator[tuple[str, RowValues]]:
    """Each good row's place and values. What is wrong goes to `problems`; what is left is noted.

    `needs_either` names columns of which one must be there. `on_wrong_row` takes the place of a
    row with a wrong cell, and the values of its other cells. `other_column` takes a head that
    names none of the fields, and may give a `late` field to read that column by.
    """
    heads = Heads(fields)
    header, rows = _header_and_rows(path, heads, limit, encoding)
    if len(rows) > limit or not (rows or may_be_empty):
        raise PrintkitError(
            f"{path} has {'too many' if rows else 'no'} rows under its header.",
            f"Give it 1 to {limit:,}.",
        )
    columns = heads.columns(header, rows, problems)
    for at in header.filled:
        if at not in columns and (other := other_column(header.cells[at])):
            columns[at] = other
    _note_unread(path, header, rows, columns)
    is_text = path.suffix.casefold() in TABLE_SUFFIXES
    is_complete = all(field in columns.values() for field in fields if field.required)
    if needs_either and not any(field.name in needs_either for field in columns.values()):
        cause = f"There is no {ENGLISH.any_of(needs_either)} column."
        problems.add(f"row {header.number}", cause, "Add one to this row.", needs_either[0])
        is_complete = False

    late = {at: field for at, field in columns.items() if field.late}
    columns = {at: field for at, field in columns.items() if not field.late}
    asides = [row for row in rows if columns.keys().isdisjoint(row.filled)]
    if numbers := [row.number for row in asides if not late.keys().isdisjoint(row.filled)]:
        heads_of_late = ENGLISH.any_of(dict.fromkeys(field.name for field in late.values()))
        note(f"{path}: rows with only {heads_of_late} were left out: {_listed(numbers)}.")
    rows = [row for row in rows if not columns.keys().isdisjoint(row.filled)]
    if not rows and not may_be_empty:
        cause = "The columns that are read have nothing in them."
        problems.add(f"row {header.number}", cause, "Fill in a row under this one.")
    for row in stray_rows.entries(rows, columns, heads, problems):
        place = f"row {row.number}"
        if is_text and row.filled[-1] >= len(header.cells):
            problems.add(
                place,
                "It has more cells than the header.",
                'Put "quotes" around text with a separator in it.',
            )
            continue
        values, is_whole = _values(row, columns, problems)
        if not is_whole:
            on_wrong_row(place, values)
        elif is_complete:
            yield place, values | _late_values(path, row, late)
