"""Layout of tables: measured columns, rows of even spare height, and rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, compress, pairwise
from typing import Any, NamedTuple

from msgspec import Struct

from printkit.document import theme
from printkit.document.drawing.marks import Mark, across, down, moved
from printkit.document.layout import measure
from printkit.document.layout.blocks import Align, Blank, Cell, Column, Stack, Table, Text
from printkit.document.layout.boxes import Box, Child, TableBox
from printkit.document.layout.engine import lay, lay_afresh
from printkit.document.theme import HAIRLINE, Look, Style

CLEAR = 3.0
"""What a row is higher than its words, to keep them off the rules."""
_UNDER_HEAD = 1.0
_UNDER_SIGN = 1.0


class _SetCell(NamedTuple):
    box: Box
    height: float
    need: float
    """What it needs of its row."""
    cramped: bool


class _Measures(Struct, eq=False):
    """The heights of a column's head, and then of each cell."""

    heights: tuple[float, ...]
    needs: tuple[float, ...]


# Equal measures are one object, so that a grid can be looked up by identity, which is quick.
_measures = lru_cache(maxsize=256)(_Measures)


class _SetColumn(NamedTuple):
    boxes: tuple[Box, ...]
    """The head, then the cells."""
    measures: _Measures
    cramped: bool


class _Grid(NamedTuple):
    lefts: tuple[float, ...]
    bottoms: tuple[float, ...]
    """Of the head, then of each row."""
    head_height: float
    row_heights: list[float]
    cell_lefts: list[float]
    """Row by row, as `cell_tops` is."""
    cell_tops: list[float]


class _Cells(Sequence[Child]):
    """A table's children. Most tables are only measured, so these are placed when asked for."""

    def __init__(self, grid: _Grid, columns: Sequence[Sequence[Box]]) -> None:
        self._grid, self._columns = grid, columns

    def __len__(self) -> int:
        return len(self._grid.cell_tops)

    def __iter__(self) -> Iterator[Child]:
        boxes = chain.from_iterable(zip(*self._columns, strict=True))
        return zip(self._grid.cell_lefts, self._grid.cell_tops, boxes, strict=True)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return list(self)[at]
        row, place = divmod(at, len(self._columns))
        return self._grid.cell_lefts[at], self._grid.cell_tops[at], self._columns[place][row]


def _set_cell(box: Box, look: Look) -> _SetCell:
    # A Blank brings its own room.
    clear = 0 if isinstance(box.block, Blank) else CLEAR * min(look.scale, 1)
    return _SetCell(box, box.height, box.height + clear, box.cramped)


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


@lru_cache(maxsize=256)
def _set_column(column: Column, width: float, look: Look) -> _SetColumn:
    inner = width - 2 * column.pad
    head = _cell_setter(theme.HEAD, column.align, inner, look)(column.styled_head or column.head)
    if column.sign:
        head = _set_cell(lay(Stack((column.sign, head.box.block), _UNDER_SIGN), inner, look), look)
    cells = map(_cell_setter(column.style, column.align, inner, look), column.cells)
    boxes, heights, needs, cramped = zip(head, *cells, strict=True)
    return _SetColumn(boxes, _measures(heights, needs), any(cramped))


# A table that grows is laid out again for its height, and a log has the same columns many times.
@lru_cache(maxsize=256)
def _set_columns(
    columns: tuple[Column, ...], room: float, look: Look
) -> tuple[list[float], list[_SetColumn]]:
    """The columns at the widths that they ask for, moved only where a word would break.

    A table that would break a number or a word of a head is refused.
    """

    def set_at(given: list[float]) -> list[_SetColumn]:
        pairs = zip(columns, given, strict=True)
        return [_set_column(column, width, look) for column, width in pairs]

    widths = tuple([column.width for column in columns])
    naturals = [
        measure.column_width(column, look, measure.natural) if column.width.natural else 0
        for column in columns
    ]
    given = measure.share_out(widths, tuple(naturals), room, look)
    # Measure the heads first: laying out one that is too wide loads a hyphenation dictionary.
    pairs = zip(columns, given, strict=True)
    if all(measure.head_fits(column, width, look) for column, width in pairs):
        found = set_at(given)
        if not any(column.cramped for column in found):
            return given, found
    needs = [measure.column_need(column, look) for column in columns]
    if sum(needs) > room:
        needs = [measure.column_width(each, look, measure.narrowest) for each in columns]
    leasts = [measure.column_least(column, look) for column in columns]
    given = measure.widened(given, leasts, needs)
    return given, set_at(given)


# Tables that differ in their words are mostly alike in their measures.
@lru_cache(maxsize=64)
def _grid(
    widths: tuple[float, ...],
    pads: tuple[float, ...],
    columns: tuple[_Measures, ...],
    least_row: float,
    height: float,
) -> _Grid:
    """Where the rows and cells lie. The rows share evenly what `height` has to spare."""
    needs_by_row = zip(*[column.needs for column in columns], strict=True)
    heights_by_row = zip(*[column.heights for column in columns], strict=True)
    head, *rows = map(max, needs_by_row)
    head += _UNDER_HEAD
    rows = [max(row, least_row) for row in rows]
    spare = max(height - head - sum(rows), 0) / len(rows)
    rows = [row + spare for row in rows]

    lefts = tuple(accumulate(widths[:-1], initial=0.0))
    edges = tuple(accumulate([head, *rows], initial=0.0))
    cell_lefts = [left + pad for left, pad in zip(lefts, pads, strict=True)] * (1 + len(rows))
    cell_tops = [
        top + (high - cell) / 2
        for top, high, cells in zip(edges, [head, *rows], heights_by_row, strict=False)
        for cell in cells
    ]
    return _Grid(lefts, edges[1:], head, rows, cell_lefts, cell_tops)


def lay_table(block: Table, width: float, look: Look, height: float) -> TableBox:
    widths, columns = _set_columns(block.columns, width, look)
    boxes, measures, cramped = zip(*columns, strict=True)
    pads = tuple([column.pad for column in block.columns])
    grid = _grid(tuple(widths), pads, measures, look.row if block.write_in else 0, height)
    ruled = [left for left, column in zip(grid.lefts, block.columns, strict=True) if column.ruled]
    marks = _rules(width, grid.bottoms, tuple(ruled), block.total)
    outlines: list[Box | None] = [None] * len(columns)
    for at, column in enumerate(block.columns):
        outline = column.outline and lay(column.outline, widths[at], look, min(grid.row_heights))
        if outline and outline.marks:
            outlines[at] = outline
            can_be_picked = tuple(map(bool, column.reveals))
            marks += _in_each_row(outline, grid.lefts[at], grid.bottoms, can_be_picked)
    return TableBox(
        block,
        width,
        grid.bottoms[-1],
        marks,
        _Cells(grid, boxes),
        any(cramped),
        column_widths=widths,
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


@lru_cache(maxsize=256)
def _rules(
    width: float, bottoms: tuple[float, ...], lefts: tuple[float, ...], total: bool
) -> tuple[Mark, ...]:
    """A table's rules: strong under the head, at the foot and over a total, and else thin."""
    under_head, under_table = bottoms[0], bottoms[-1]
    strong = {under_head, under_table}
    if total:
        strong.add(bottoms[-2])
    thin = [across(0, width, y, HAIRLINE) for y in bottoms if y not in strong]
    upright = [down(x, under_head, under_table, HAIRLINE) for x in lefts]
    return (*thin, *upright, *(across(0, width, y) for y in sorted(strong)))
