"""Layout of tables: measured columns, rows of even spare height, and rules.

The tables of a print run differ in their cells' words, and hardly in anything else. So each step
here depends on as little as it can, and is remembered.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, compress, pairwise

from msgspec import Struct
from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import Mark, Run, across, down, moved
from printkit.document.layout import measure
from printkit.document.layout.blocks import Align, Blank, Cell, Column, Stack, Table, Text
from printkit.document.layout.boxes import Box, CellPlaces, Cells, TableBox
from printkit.document.layout.engine import lay, lay_afresh
from printkit.document.theme import HAIRLINE, Look, Style

CLEAR = 3.0
"""What a row is higher than its words, to keep them off the rules."""
_UNDER_HEAD = 1.0
_UNDER_SIGN = 1.0


class _CellMeasure(Struct, eq=False):
    height: float
    need: float
    """What the cell needs of its row."""
    cramped: bool
    is_plain: bool


class _SetCell(Struct):
    box: Box
    measure: _CellMeasure


class _TableMeasure(Struct, eq=False):
    cells: Sequence[_CellMeasure]
    """Row by row, from the heads."""
    cramped: bool
    plain_from: int


class _Frame(Struct, eq=False):
    """A table's columns at their widths, with their heads set."""

    columns: tuple[Column, ...]
    widths: Sequence[float]
    lefts: Sequence[float]
    heads: Sequence[_SetCell]
    setters: Sequence[Callable[[Cell], _SetCell]]


class _Grid(Struct):
    bottoms: tuple[float, ...]
    """Of the head, then of each row."""
    head_height: float
    row_heights: list[float]
    places: CellPlaces
    rules: tuple[Mark, ...]


# Equal measures are one object, so that they can be looked up by identity, which is quick.
_cell_measure = lru_cache(maxsize=1024)(_CellMeasure)


@lru_cache(maxsize=128)
def _table_measure(cells: tuple[_CellMeasure, ...]) -> _TableMeasure:
    plain_from = max((at for at, cell in enumerate(cells, 1) if not cell.is_plain), default=0)
    return _TableMeasure(cells, any(cell.cramped for cell in cells), plain_from)


def _is_plain(box: Box) -> bool:
    """Whether a box has no link, and no ink but its own marks."""
    if box.block.link or any(isinstance(mark, Run) and mark.link for mark in box.marks):
        return False
    return all(not child.marks and _is_plain(child) for _, _, child in box.children)


def _set_cell(box: Box, look: Look) -> _SetCell:
    # A Blank brings its own room.
    clear = 0 if isinstance(box.block, Blank) else CLEAR * min(look.scale, 1)
    return _SetCell(box, _cell_measure(box.height, box.height + clear, box.cramped, _is_plain(box)))


@lru_cache(maxsize=512)
def _cell_setter(
    style: Style, align: Align, width: float, look: Look
) -> Callable[[Cell], _SetCell]:
    """A function that lays out one kind of column's cells, and remembers the few that recur."""

    @lru_cache(maxsize=512)
    def set_cell(cell: Cell) -> _SetCell:
        block = Text(cell, style, align) if isinstance(cell, str) else cell
        return _set_cell(lay_afresh(block, width, look), look)

    return set_cell


def _set_head(column: Column, width: float, look: Look) -> _SetCell:
    head = _cell_setter(theme.HEAD, column.align, width, look)(column.styled_head or column.head)
    if not column.sign:
        return head
    return _set_cell(lay(Stack((column.sign, head.box.block), _UNDER_SIGN), width, look), look)


@lru_cache(maxsize=256)
def _frame(columns: tuple[Column, ...], widths: tuple[float, ...], look: Look) -> _Frame:
    heads, setters = [], []
    for column, width in zip(columns, widths, strict=True):
        inner = width - 2 * column.pad
        heads.append(_set_head(column, inner, look))
        setters.append(_cell_setter(column.style, column.align, inner, look))
    return _Frame(columns, widths, list(accumulate(widths[:-1], initial=0.0)), heads, setters)


@lru_cache(maxsize=256)
def _as_asked(
    columns: tuple[Column, ...], room: float, look: Look
) -> tuple[list[float], _Frame | None]:
    """The widths that the columns ask for, and their frame unless a head is too wide for it."""
    naturals = [
        measure.column_width(column, look, measure.natural) if column.width.natural else 0
        for column in columns
    ]
    widths = tuple([column.width for column in columns])
    given = measure.share_out(widths, tuple(naturals), room, look)
    # Measure the heads first: laying out one that is too wide loads a hyphenation dictionary.
    pairs = zip(columns, given, strict=True)
    if all(measure.head_fits(column, width, look) for column, width in pairs):
        return given, _frame(columns, tuple(given), look)
    return given, None


def _emptied(column: Column) -> Column:
    """The column without its cells, unless its width comes from them."""
    if column.width.natural and not column.widest:
        return column
    return replace(column, cells=(), reveals=())


def _fill(frame: _Frame, columns: Sequence[Column]) -> tuple[_Frame, list[Box], _TableMeasure]:
    """The frame, with the boxes of its heads and of these columns' cells, row by row."""
    by_column = map(map, frame.setters, [column.cells for column in columns])
    cells = [*frame.heads, *chain.from_iterable(zip(*by_column, strict=True))]
    measures = tuple([cell.measure for cell in cells])
    return frame, [cell.box for cell in cells], _table_measure(measures)


# A table that grows is laid out again for its height, and a log has the same columns many times.
@lru_cache(maxsize=128)
def _set_columns(
    columns: tuple[Column, ...], room: float, look: Look
) -> tuple[_Frame, list[Box], _TableMeasure]:
    """The columns at the widths that they ask for, moved only where a word would break.

    A table that would break a number or a word of a head is refused.
    """
    empty = tuple(map(_emptied, columns))
    given, frame = _as_asked(empty, room, look)
    if frame:
        _, _, measured = filled = _fill(frame, columns)
        if not measured.cramped:
            return filled
    needs = [measure.column_need(column, look) for column in columns]
    if sum(needs) > room:
        needs = [measure.column_width(each, look, measure.narrowest) for each in columns]
    leasts = [measure.column_least(column, look) for column in columns]
    return _fill(_frame(empty, tuple(measure.widened(given, leasts, needs)), look), columns)


@lru_cache(maxsize=64)
def _grid(
    frame: _Frame,
    measured: _TableMeasure,
    least_row: float,
    size: tuple[float, float],
    total: bool,
) -> _Grid:
    """Where the rows, cells and rules lie. The rows share evenly the height that is to spare."""
    width, height = size
    count = len(frame.columns)
    by_row = [measured.cells[at : at + count] for at in range(0, len(measured.cells), count)]
    head, *rows = [max([cell.need for cell in row]) for row in by_row]
    head += _UNDER_HEAD
    rows = [max(row, least_row) for row in rows]
    spare = max(height - head - sum(rows), 0) / len(rows)
    rows = [row + spare for row in rows]

    edges = tuple(accumulate([head, *rows], initial=0.0))
    placed = list(zip(frame.lefts, frame.columns, strict=True))
    cell_lefts = [left + column.pad for left, column in placed] * len(by_row)
    cell_tops = [
        top + (high - cell.height) / 2
        for top, high, row in zip(edges, [head, *rows], by_row, strict=False)
        for cell in row
    ]
    rules = _rules(width, edges[1:], [left for left, column in placed if column.ruled], total)
    return _Grid(edges[1:], head, rows, CellPlaces(cell_lefts, cell_tops), rules)


def lay_table(block: Table, width: float, look: Look, height: float) -> Box:
    frame, boxes, measured = _set_columns(block.columns, width, look)
    least_row = look.row if block.write_in else 0
    grid = _grid(frame, measured, least_row, (width, height), block.total)
    marks = grid.rules
    outlines: list[Box | None] = [None] * len(block.columns)
    for at, column in enumerate(block.columns):
        if not column.outline:
            continue
        outline = lay(column.outline, frame.widths[at], look, min(grid.row_heights))
        if outline.marks:
            outlines[at] = outline
            can_be_picked = tuple(map(bool, column.reveals))
            marks += _in_each_row(outline, frame.lefts[at], grid.bottoms, can_be_picked)
    return TableBox(
        block,
        width,
        grid.bottoms[-1],
        marks,
        Cells(grid.places, boxes, measured.plain_from),
        measured.cramped,
        column_widths=frame.widths,
        head_height=grid.head_height,
        row_heights=grid.row_heights,
        outlines=outlines,
        words=look.theme.words,
    )


@lru_cache(maxsize=256)
def _in_each_row(
    outline: Box, left: float, edges: tuple[float, ...], wanted: tuple[bool, ...]
) -> tuple[Mark, ...]:
    middles = [(top + bottom) / 2 for top, bottom in compress(pairwise(edges), wanted)]
    return tuple(
        moved(mark, left, middle - outline.height / 2)
        for middle in middles
        for mark in outline.marks
    )


def _rules(
    width: float, bottoms: Sequence[float], lefts: Sequence[float], total: bool
) -> tuple[Mark, ...]:
    """A table's rules: strong under the head, at the foot and over a total, and else thin."""
    under_head, under_table = bottoms[0], bottoms[-1]
    strong = {under_head, under_table}
    if total:
        strong.add(bottoms[-2])
    thin = [across(0, width, y, HAIRLINE) for y in bottoms if y not in strong]
    upright = [down(x, under_head, under_table, HAIRLINE) for x in lefts]
    return (*thin, *upright, *(across(0, width, y) for y in sorted(strong)))
