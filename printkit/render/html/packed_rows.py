"""Packs the rows of very long sheets. templates/scripts/_packed_rows.js writes them out again.

Each different cell's HTML is in the file once, with marks for its row's key and title. A row is
then a list of its cells' numbers.
"""

import re
from collections.abc import Callable, Hashable, Sequence

import msgspec
from markupsafe import Markup, escape

from printkit.document.layout.boxes import PlacedCell, PlacedRow, TableBox
from printkit.document.theme import Look

# No text that prints has control characters.
_KEY, _TITLE, _TABLE = "\1", "\2", "\3"
_ATTRIBUTES = Markup(" data-table=\"{}\" data-rows='{}'")

_CellMacro = Callable[[PlacedRow, PlacedCell, Markup, bool], str]


class PackedRows:
    """Collects the cells of one file's packed tables.

    A name in a box's HTML starts with `unplaced` until its page is known, and `name` finds it.
    """

    def __init__(self, unplaced: str, name: re.Pattern[str]) -> None:
        self._unplaced, self._name = unplaced, name
        self._numbers: dict[Hashable, int] = {}
        self._html: list[str] = []
        self._cells_keys: list[list[str]] = []
        self._tables_keys: list[list[str]] = []

    @property
    def is_used(self) -> bool:
        return bool(self._html)

    def _added(self, html: str) -> int:
        self._cells_keys.append(list(dict.fromkeys(self._name.findall(html))))
        self._html.append(html.replace(self._unplaced, _TABLE))
        return len(self._html) - 1

    def attributes(
        self, look: Look, table: TableBox, cell_of: _CellMacro, traits: Sequence[Markup]
    ) -> Markup:
        """Those of the table's `tbody`. `traits` are the attributes of each column's cells."""
        any_row = PlacedRow(_KEY, 0, [], _TITLE)
        rows, keys = [], []
        for row in table.rows:
            numbers = []
            for at, cell in enumerate(row.cells):
                alike = cell.box.block, cell.box.width, cell.column.key, traits[at], look
                number = self._numbers.get(alike)
                if number is None:
                    html = str(cell_of(any_row, cell, traits[at], at == 0))
                    number = self._numbers[alike] = self._added(html)
                numbers.append(number)
                keys += [key.replace(_KEY, row.key) for key in self._cells_keys[number]]
            rows.append((row.key, str(escape(row.title)), round(row.height, 2), *numbers))
        self._tables_keys.append(keys)
        name = f"{self._unplaced}/{_TABLE}{len(self._tables_keys) - 1}"
        # The attribute has single quotes, so that the JSON's own need no escapes.
        listed = msgspec.json.encode(rows).decode().replace("&", "&amp;").replace("'", "&#39;")
        return _ATTRIBUTES.format(name, Markup(listed))

    def placed(self, name: str) -> tuple[str, list[str]] | None:
        """For the full name of a packed table: the name as it is written, and its blanks' keys."""
        table, is_packed, number = name.partition(f"/{_TABLE}")
        return (table, self._tables_keys[int(number)]) if is_packed else None

    def cells(self) -> Markup:
        """JSON that is safe inside a script element. It is complete after the last page."""
        return Markup(msgspec.json.encode(self._html).decode().replace("<", "\\u003c"))
