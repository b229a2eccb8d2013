"""Layout of a table with seeded columns: once as a stencil, and for each sheet only its own cells.

A cell that is more than one run of text has no place in a stencil. Its table is then laid out
like any other.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from printkit.document.drawing.marks import Mark, Run
from printkit.document.layout.blocks import Cell, Column, Table, Text
from printkit.document.layout.boxes import Box, Child, TableBox
from printkit.document.layout.engine import lay_afresh
from printkit.document.layout.measure import TooSmallError
from printkit.document.layout.tables import lay_table
from printkit.document.theme import Look

CellSetter = Callable[[Cell], Box | None]
"""Lays out a column's cell. It gives None for one that cannot take the place of a stand-in."""


class Stencil(Struct, eq=False, dict=True):
    """What the tables of all seeds share."""

    table: TableBox
    """With a stand-in for each seeded cell."""
    slots: Sequence[int]
    """Which of its children those are."""
    setters: tuple[CellSetter, ...]
    """One for each seeded column."""

    @cached_property
    def fixed_marks(self) -> tuple[Mark, ...]:
        """All the table's ink but that of its stand-ins."""
        slots = set(self.slots)
        fixed = [child for at, child in enumerate(self.table.children) if at not in slots]
        return tuple(replace(self.table, children=fixed).all_marks())


class SeededCells(Sequence[Child]):
    """A table's children: those of a stencil, with these boxes in its slots."""

    def __init__(self, stencil: Stencil, boxes: Sequence[Box]) -> None:
        self.stencil, self.boxes = stencil, boxes

    @cached_property
    def _children(self) -> list[Child]:
        children = list(self.stencil.table.children)
        for slot, box in zip(self.stencil.slots, self.boxes, strict=True):
            x, y, _ = children[slot]
            children[slot] = x, y, box
        return children

    def __len__(self) -> int:
        return len(self.stencil.table.children)

    def __iter__(self) -> Iterator[Child]:
        # The HTML writer asks for the heads alone, which need no filling in.
        first_slot = self.stencil.slots[0]
        yield from islice(self.stencil.table.children, first_slot)
        yield from islice(self._children, first_slot, None)

    def __getitem__(self, at: Any) -> Any:
        return self._children[at]


def only_run(box: Box) -> Run | None:
    """The run of text that is all of a box's marks, if there is one and it is no link."""
    match box.marks:
        case (Run(link="") as run,):
            return run
    return None


@lru_cache(maxsize=128)
def _cell_setter(stand_in: Text, width: float, look: Look) -> CellSetter:
    model = only_run(lay_afresh(stand_in, width, look))

    @lru_cache(maxsize=512)
    def set_cell(cell: Cell) -> Box | None:
        if not model or not isinstance(cell, str):
            return None
        box = lay_afresh(replace(stand_in, content=cell), width, look)
        run = only_run(box)
        return box if not cell or (run and run.y == model.y and not box.cramped) else None

    return set_cell


def _with_stand_ins(column: Column) -> Column:
    """A seeded column with its widest text in each cell, and with nothing of any one seed."""
    if not column.seeded:
        return column
    # What a cell reveals matters here only in that it can then be picked.
    reveals = column.reveals and tuple([each and "?" for each in column.reveals])
    return replace(column, cells=column.widest[:1] * len(column.cells), reveals=reveals)


@lru_cache(maxsize=128)
def _stencil(stand_ins: Table, width: float, look: Look, height: float) -> Stencil | None:
    """None if the stand-ins do not fit, as the real cells yet may."""
    try:
        table = lay_table(stand_ins, width, look, height)
    except TooSmallError:
        return None
    columns, setters = stand_ins.columns, []
    for column, column_width in zip(columns, table.column_widths, strict=True):
        if column.seeded:
            stand_in = Text(str(column.widest[0]), column.style, column.align)
            setters.append(_cell_setter(stand_in, column_width - 2 * column.pad, look))
    under_heads = range(len(columns), len(table.children))
    slots = [at for at in under_heads if columns[at % len(columns)].seeded]
    return Stencil(table, slots, tuple(setters))


# A table that grows is laid out twice, so this and the next are asked for again.
@lru_cache(maxsize=8)
def _stand_ins(block: Table) -> Table:
    return replace(block, columns=tuple(map(_with_stand_ins, block.columns)))


@lru_cache(maxsize=8)
def _seeded_boxes(block: Table, setters: tuple[CellSetter, ...]) -> list[Box] | None:
    """The boxes of the seeded cells, row by row. None unless each can take a stand-in's place."""
    seeded = [column.cells for column in block.columns if column.seeded]
    by_column = [map(setter, cells) for setter, cells in zip(setters, seeded, strict=True)]
    boxes: list[Any] = list(chain.from_iterable(zip(*by_column, strict=True)))
    return boxes if all(boxes) else None


def lay_any_table(block: Table, width: float, look: Look, height: float) -> Box:
    """A table laid out by its stencil if it has one, and else cell by cell."""
    is_seeded = any(column.seeded for column in block.columns)
    stencil = is_seeded and _stencil(_stand_ins(block), width, look, height)
    if stencil and (boxes := _seeded_boxes(block, stencil.setters)):
        return replace(stencil.table, block=block, children=SeededCells(stencil, boxes))
    return lay_table(block, width, look, height)
