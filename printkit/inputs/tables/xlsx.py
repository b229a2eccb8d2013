"""An XLSX file's sheets, with each cell as it shows.

openpyxl knows the formats, dates and addresses. Its loader is not used: it cannot tell an empty
cell from a formula with no result, and refuses Excel's "strict" files and those of some exporters.
"""

from collections.abc import Iterator
from datetime import date, time
from pathlib import PureWindowsPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from printkit.declare.fields import RichCell, general
from printkit.errors import Problem
from printkit.inputs.tables.cells import (
    NOT_WORKED_OUT,
    Merge,
    Spend,
    Worksheet,
    error_cell,
    mark_merges,
)
from printkit.inputs.tables.number_formats import shown_date, shown_number

_RETYPE = "Format the cell as text, and type it again as it should print."
_A_DATE = Problem("The spreadsheet holds this cell as a date or a time.", _RETYPE)
_ODD_FORMAT = Problem("The cell has a number format that printkit cannot show.", _RETYPE)
_TRUE = ("1", "true")


def _unescaped(text: str) -> str:
    """Decodes escapes such as _xD83C_. An emoji takes two, and half of one becomes U+FFFD."""
    return str(unescape(text)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _text(string: Element) -> str:
    """A string's runs, without the reading aids that Japanese text may carry."""
    runs = [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]
    return _unescaped("".join(run.text or "" for run in runs))


def _formats(styles: Element) -> list[str]:
    """The number format of each cell style."""
    codes = dict(BUILTIN_FORMATS)
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(own.attrib["numFmtId"])] = own.get("formatCode", "General")
    ids = (int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return [codes.get(id, "") for id in ids]


def _filled_cells(xml: Element) -> Iterator[tuple[int, int, Element]]:
    """Each cell that holds something, after its row and column, counted from 1."""
    number = 0
    for row in xml.iterfind("{*}sheetData/{*}row"):
        # A row or cell that does not say where it is follows the one before.
        number = int(row.get("r", number + 1))
        column = 0
        for cell in row.iterfind("{*}c"):
            if address := cell.get("r"):
                number, column = coordinate_to_tuple(address)
            else:
                column += 1
            if len(cell):
                yield number, column, cell


def _merges(xml: Element) -> list[Merge]:
    merges = []
    for merge in xml.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = range_boundaries(merge.attrib["ref"])
        if left and top and right and bottom:
            merges.append(Merge(top - 1, left - 1, bottom - 1, right - 1))
    return merges


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Programs differ in the case and the slashes of their parts' names.
        self._names = {PureWindowsPath(name): name for name in archive.namelist()}
        self._folder = next(path.parent for path in self._names if path.match("workbook.xml"))
        self._workbook = self._part("workbook.xml")
        self._strings = list(map(_text, self._optional_part("sharedStrings.xml").iterfind("{*}si")))
        self._formats = _formats(self._optional_part("styles.xml"))
        self._epoch = MAC_EPOCH if self._is_set("workbookPr", "date1904") else WINDOWS_EPOCH
        # Programs that cannot work formulas out store 0, and ask the next reader to do it.
        self._zero_stands_in = self._is_set("calcPr", "fullCalcOnLoad")

    def _part(self, path: str) -> Element:
        """A part by its path from the workbook's folder or, after a slash, from the file's root."""
        name = self._names[PureWindowsPath(path[1:]) if path[0] == "/" else self._folder / path]
        return ElementTree.fromstring(self._archive.read(name))

    def _optional_part(self, path: str) -> Element:
        try:
            return self._part(path)
        except KeyError:
            return Element("none")

    def _is_set(self, tag: str, name: str) -> bool:
        return any(each.get(name) in _TRUE for each in self._workbook.iterfind("{*}" + tag))

    def _number(self, number: float, style: int) -> str:
        code = self._formats[style] if style < len(self._formats) else "General"
        if not is_date_format(code):
            shown = shown_number(number, code)
            return (
                RichCell(shown, number) if shown else RichCell(general(number), number, _ODD_FORMAT)
            )
        try:
            moment = from_excel(number, self._epoch)
        except (OverflowError, ValueError):
            return error_cell("#####")
        if isinstance(moment, date | time) and (shown := shown_date(moment, code)):
            return shown
        return RichCell(str(moment), flaw=_A_DATE)

    def _shown(self, cell: Element) -> str:
        kind = cell.get("t", "n")
        value = cell.findtext("{*}v", "")
        if (inline := cell.find("{*}is")) is not None:
            return _text(inline)
        if cell.find("{*}f") is not None:
            has_no_result = not value and kind != "str"
            if has_no_result or (value == "0" and self._zero_stands_in):
                return NOT_WORKED_OUT
        if not value:
            return ""
        match kind:
            case "s":
                return self._strings[int(value)]
            case "n":
                return self._number(float(value), int(cell.get("s") or 0))
            case "b":
                return "TRUE" if value in _TRUE else "FALSE"
            case "e":
                return error_cell(value)
            case "d":
                return RichCell(value, flaw=_A_DATE)
        return _unescaped(value)

    def _rows(self, xml: Element, spend: Spend) -> list[list[str]]:
        cells = list(_filled_cells(xml))
        height = max((row for row, _, _ in cells), default=0)
        width = max((column for _, column, _ in cells), default=0)
        spend(height * width)
        rows = [[""] * width for _ in range(height)]
        for row, column, cell in cells:
            rows[row - 1][column - 1] = self._shown(cell)
        mark_merges(rows, _merges(xml), spend)
        return rows

    def sheets(self, spend: Spend) -> Iterator[Worksheet]:
        links = self._part("_rels/workbook.xml.rels")
        targets = {link.get("Id"): link.attrib["Target"] for link in links}
        read = set()
        for sheet in self._workbook.iterfind("{*}sheets/{*}sheet"):
            link = next(value for key, value in sheet.items() if key.endswith("}id"))
            # Each part is read once, however many sheets claim it.
            if (target := targets.get(link)) and target not in read:
                read.add(target)
                rows = self._rows(self._part(target), spend)
                hidden = sheet.get("state", "visible") != "visible"
                yield Worksheet(sheet.get("name", ""), rows, hidden)


def read_sheets(archive: ZipFile, spend: Spend) -> list[Worksheet]:
    return list(_Book(archive).sheets(spend))
