"""XLSX and ODS files as rows of text, after a check that they unpack to a sane size."""

import re
import zlib
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from printkit.errors import PrintkitError
from printkit.inputs.fields import MERGED
from printkit.inputs.text import MAX_BYTES, read_bytes, too_large

MAX_CELLS = 2_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def _xlsx_cells(xml: bytes) -> int:
    rows = columns = 0
    for letters, row in re.findall(rb"""<(?:\w+:)?c [^<>]*?\br=["']([A-Z]{1,9})([0-9]{1,12})["'][^<>]*(?<!/)>""", xml):
        column = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
        rows, columns = max(rows, int(row)), max(columns, column)
    return rows * columns


def _ods_cells(xml: bytes) -> int:
    cells = 0
    for table in ElementTree.fromstring(xml).iter(f"{_TABLE}table"):
        rows = columns = down = 0
        for row in table.iter(f"{_TABLE}table-row"):
            down += int(row.get(f"{_TABLE}number-rows-repeated", 1))
            across = 0
            for cell in row:
                across += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if len(cell) or any("value" in key for key in cell.attrib):
                    rows, columns = down, max(columns, across)
        cells += rows * columns
    return cells


def _check_size(path: Path, data: bytes) -> None:
    """A few bytes can name a far corner, and the reader would then build every cell up to it."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
            raise too_large(path, how=" once unpacked")
        counts = (
            (_ods_cells if name == "content.xml" else _xlsx_cells)(archive.read(name)) for name in archive.namelist()
        )
        if sum(counts) > MAX_CELLS:
            raise PrintkitError(f"{path} spans over {MAX_CELLS:,} cells. Delete what lies far from the table.")


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(rows) and any(rows[top][left : left + 1]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = MERGED
    return rows


def read_sheets(path: Path) -> list[list[list[str]]]:
    data = read_bytes(path)
    try:
        _check_size(path, data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return [_rows(book.get_sheet_by_name(name, load_merged_cells=True)) for name in book.sheet_names]
    except PrintkitError:
        raise
    except (
        BadZipFile,
        CalamineError,
        ElementTree.ParseError,
        EOFError,
        RuntimeError,
        ValueError,
        zlib.error,
    ):
        raise PrintkitError(f"{path} is damaged, locked with a password or no spreadsheet. Save it again.") from None
