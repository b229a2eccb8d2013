"""An ODS file's sheets. The file holds the text that each cell shows, beside its value."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from printkit.declare.fields import RichCell, general
from printkit.inputs.tables.cells import (
    NOT_WORKED_OUT,
    Merge,
    Spend,
    Worksheet,
    error_cell,
    mark_merges,
)

CONTENT = "content.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_OTHER_VALUES = ("string-value", "boolean-value", "date-value", "time-value")


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        parts += (_SPACES.get(child.tag) or _text(child), child.tail or "")
    return "".join(parts)


def _shown(cell: Element) -> str:
    paragraphs = cell.findall(f"{_TEXT}p")
    shown = "\n".join(map(_text, paragraphs))
    if cell.get(f"{_CALC}value-type") == "error":
        return error_cell(shown or "#VALUE!")
    if number := cell.get(f"{_OFFICE}value"):
        return RichCell(shown or general(float(number)), float(number))
    if paragraphs:
        return shown
    for kind in _OTHER_VALUES:
        if (value := cell.get(_OFFICE + kind)) is not None:
            return value
    return NOT_WORKED_OUT if cell.get(f"{_TABLE}formula") else ""


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _row(element: Element, top: int, merges: list[Merge], spend: Spend) -> list[str]:
    """A row's cells, up to the last that holds something. Its merges are added to `merges`."""
    row: list[str] = []
    left = 0
    for cell in element:
        repeats = _count(cell, "columns-repeated")
        if shown := _shown(cell):
            spend(left + repeats - len(row))
            row += [""] * (left - len(row)) + [shown] * repeats
            down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if down > 1 or across > 1:
                merges.append(Merge(top, left, top + down - 1, left + across - 1))
        left += repeats
    return row


def _rows(table: Element, spend: Spend) -> list[list[str]]:
    # Empty rows and cells are repeated to the sheet's far edge, so those at the end are not made.
    rows: list[list[str]] = []
    merges: list[Merge] = []
    top = 0
    for element in table.iter(f"{_TABLE}table-row"):
        repeats = _count(element, "rows-repeated")
        if row := _row(element, top, merges, spend):
            spend(top - len(rows) + len(row) * (repeats - 1))
            rows += ([] for _ in range(top - len(rows)))
            rows += (list(row) for _ in range(repeats))
        top += repeats
    mark_merges(rows, merges, spend)
    return rows


def read_sheets(content: bytes, spend: Spend) -> list[Worksheet]:
    root = ElementTree.fromstring(content)
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    return [
        Worksheet(
            table.get(f"{_TABLE}name", ""),
            _rows(table, spend),
            hidden=table.get(f"{_TABLE}style-name") in hidden_styles,
        )
        for table in root.iter(f"{_TABLE}table")
    ]
