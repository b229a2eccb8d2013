"""Packs the rows of very long sheets. templates/scripts/_packed_rows.js writes them out again.

Each different cell's HTML is in the file once, with marks for its row's key and title. A row is
then a list of its cells' numbers.
"""

from collections.abc import Iterable

import msgspec
from markupsafe import Markup, escape

from printkit.document.layout.boxes import TableBox
from printkit.render.html.blocks import ON_PAGE, UNPLACED_NAME
from printkit.render.html.scripts import script_json
from printkit.render.html.table_cells import ROW_KEY

# Marks the table's name, as `ROW_KEY` does a row's key.
_TABLE = "\3"
_ATTRIBUTES = Markup(" data-table=\"{}\" data-rows='{}'")


class PackedRows:
    """Collects the cells of one file's packed tables."""

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}
        self._html: list[str] = []
        self._cells_keys: list[list[str]] = []
        self._tables_keys: list[list[str]] = []

    @property
    def is_used(self) -> bool:
        return bool(self._html)

    def _number(self, html: bytes) -> int:
        if html not in self._numbers:
            self._numbers[html] = len(self._html)
            names = dict.fromkeys(UNPLACED_NAME.findall(html))
            self._cells_keys.append([name.decode() for name in names])
            self._html.append(html.decode().replace(ON_PAGE, _TABLE))
        return self._numbers[html]

    def attributes(self, table: TableBox, marked_rows: Iterable[tuple[bytes, ...]]) -> Markup:
        """Those of the table's `tbody`."""
        rows, keys = [], []
        about_rows = map(str, table.block.row_keys), table.row_titles, table.row_heights
        for cells, key, title, height in zip(marked_rows, *about_rows, strict=True):
            numbers = [self._number(html) for html in cells]
            keys += [each.replace(ROW_KEY, key) for at in numbers for each in self._cells_keys[at]]
            rows.append((key, str(escape(title)), round(height, 2), *numbers))
        self._tables_keys.append(keys)
        name = f"{ON_PAGE}/{_TABLE}{len(self._tables_keys) - 1}"
        # The attribute has single quotes, so that the JSON's own need no escapes.
        listed = msgspec.json.encode(rows).decode().replace("&", "&amp;").replace("'", "&#39;")
        return _ATTRIBUTES.format(name, Markup(listed))

    def placed(self, key: str) -> tuple[str, list[str]]:
        """A name within a sheet as it is written, and the keys of the blanks that it stands for."""
        table, is_packed, number = key.partition(_TABLE)
        if not is_packed:
            return key, [key]
        table = table.removesuffix("/")
        return table, [f"{table}/{inner}" for inner in self._tables_keys[int(number)]]

    def cells(self) -> Markup:
        """JSON with each cell's HTML. It is complete after the last page."""
        return script_json(self._html)
