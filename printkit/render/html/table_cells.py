"""The HTML of tables' cells. Each different cell is rendered once, whichever row or sheet has it.

So a cell's HTML has marks in place of its row's key and title, until its row is put together.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import repeat

from markupsafe import Markup, escape
from msgspec.structs import replace

from printkit.document.layout.blocks import Cell
from printkit.document.layout.boxes import PlacedCell, PlacedRow, TableBox
from printkit.document.theme import Look

# No text that prints has control characters.
ROW_KEY, ROW_TITLE = "\1", "\2"
_ANY_ROW = PlacedRow(ROW_KEY, 0, [], ROW_TITLE)
_REMEMBERED_COLUMNS = 256

CellMacro = Callable[[PlacedRow, PlacedCell, Markup, bool, str], str]
"""`cell_of` in table.html."""


class TableCells:
    """Renders the cells of one file's tables, and remembers them by the kind of their column."""

    def __init__(self) -> None:
        self._known_cells = lru_cache(_REMEMBERED_COLUMNS)(self._no_cells)

    @staticmethod
    def _no_cells(*column: object) -> dict[tuple[Cell, str], str]:
        """The HTML of each cell, by its content and what it reveals, for a new kind of column."""
        return {}

    def marked_rows(
        self,
        look: Look,
        table: TableBox,
        cell_of: CellMacro,
        traits: Sequence[Markup],
        outlines: Sequence[str] = (),
    ) -> Iterator[tuple[str, ...]]:
        """Each row's cells, with their marks. `traits` and `outlines` go by column."""
        columns = []
        for at, column in enumerate(table.block.columns):
            setting = traits[at], at == 0, outlines[at] if outlines else ""
            emptied = replace(column, cells=(), reveals=())
            known = self._known_cells(emptied, table.column_widths[at], look, *setting)
            contents = list(zip(column.cells, column.reveals or repeat(""), strict=False))
            for row, content in enumerate(contents):
                if content not in known:
                    known[content] = str(cell_of(_ANY_ROW, table.cell(row, at), *setting))
            columns.append([known[content] for content in contents])
        return zip(*columns, strict=True)


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return str(escape(text))


def filled_rows(
    table: TableBox, rows: Iterator[tuple[str, ...]], start_tag: Callable[[float], str]
) -> Markup:
    """The rows' HTML. `start_tag` gives a row's from its height."""
    starts = {height: start_tag(height) for height in set(table.row_heights)}
    html = []
    about_rows = table.block.row_keys, table.row_titles, table.row_heights
    for cells, key, title, height in zip(rows, *about_rows, strict=True):
        own = (
            "".join(cells).replace(ROW_KEY, _escaped(str(key))).replace(ROW_TITLE, _escaped(title))
        )
        html += starts[height], own, "</tr>\n"
    return Markup("".join(html))
