"""The HTML of tables' rows. Each different cell is rendered once, whichever row or sheet has it.

So a cell's HTML has marks in place of its row's key and title, until its row is put together.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup, escape
from msgspec.structs import replace

from printkit.document.layout.boxes import Box, PlacedCell, PlacedRow, TableBox
from printkit.document.theme import Look

# No text that prints has control characters.
ROW_KEY, ROW_TITLE = "\1", "\2"
_KEY_MARK, _TITLE_MARK = ROW_KEY.encode(), ROW_TITLE.encode()
_ANY_ROW = PlacedRow(ROW_KEY, 0, [], ROW_TITLE)
_REMEMBERED_COLUMNS, _REMEMBERED_CELLS = 256, 2048

CellMacro = Callable[[PlacedRow, PlacedCell, Markup, bool, str], str]
"""`cell_of` in table.html."""


class ColumnCells:
    """Renders the cells of one kind of column, each once."""

    def __init__(self, render: Callable[[PlacedCell], str]) -> None:
        self._render = render
        self._known: dict[Hashable, bytes] = {}

    def marked(self, table: TableBox, place: int) -> list[bytes]:
        """The HTML of the column at this place, from the top down."""
        column, known = table.block.columns[place], self._known
        if len(known) > _REMEMBERED_CELLS:
            known.clear()
        contents: Iterable[Hashable] = column.cells
        if column.reveals:
            contents = zip(column.cells, column.reveals, strict=True)
        return [
            known.get(content) or self._new(content, table.cell(row, place))
            for row, content in enumerate(contents)
        ]

    def _new(self, content: Hashable, cell: PlacedCell) -> bytes:
        html = self._known[content] = self._render(cell).encode()
        return html


class TableCells:
    """Keeps the `ColumnCells` of one file. `note_letters` gets the box of each new cell."""

    def __init__(self, note_letters: Callable[[Box], None]) -> None:
        self._note_letters = note_letters
        self._of_kind = lru_cache(_REMEMBERED_COLUMNS)(self._new_kind)

    def _new_kind(
        self, kind: object, cell_of: CellMacro, traits: Markup, is_first: bool, outline: str
    ) -> ColumnCells:
        def render(cell: PlacedCell) -> str:
            self._note_letters(cell.box)
            return cell_of(_ANY_ROW, cell, traits, is_first, outline)

        return ColumnCells(render)

    def columns(
        self,
        look: Look,
        table: TableBox,
        cell_of: CellMacro,
        traits: Sequence[Markup],
        outlines: Sequence[str] = (),
    ) -> list[ColumnCells]:
        """One for each of a table's columns, by which `traits` and `outlines` also go."""
        found = []
        for at, column in enumerate(table.block.columns):
            kind = replace(column, cells=(), reveals=()), table.column_widths[at], look
            outline = outlines[at] if outlines else ""
            found.append(self._of_kind(kind, cell_of, traits[at], at == 0, outline))
        return found


def marked_rows(table: TableBox, columns: Sequence[ColumnCells]) -> Iterator[tuple[bytes, ...]]:
    """Each row's cells, which still have their marks."""
    return zip(*[each.marked(table, at) for at, each in enumerate(columns)], strict=True)


@lru_cache(maxsize=1024)
def _escaped(text: str | int) -> bytes:
    return escape(text).encode()


def rows_html(table: TableBox, columns: Sequence[ColumnCells], starts: Sequence[bytes]) -> bytes:
    """A table's rows, given the start tag of each."""
    html: list[bytes] = []
    about_rows = starts, table.block.row_keys, table.row_titles
    for cells, start, key, title in zip(marked_rows(table, columns), *about_rows, strict=True):
        own = b"".join(cells)
        if key == "":
            # As in `keys.join`, an empty key adds nothing to a name.
            own = own.replace(_KEY_MARK + b"/", b"")
        own = own.replace(_KEY_MARK, _escaped(key)).replace(_TITLE_MARK, _escaped(title))
        html += start, own, b"</tr>\n"
    return b"".join(html)
