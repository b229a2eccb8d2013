"""Boxes: blocks with every position worked out, and their parts by name for the writers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from printkit.document.drawing.marks import Image, Mark, moved
from printkit.document.layout.blocks import (
    Blank,
    Block,
    Column,
    Fold,
    Layers,
    Panel,
    Picture,
    Table,
    Text,
    Ticks,
)

Child = tuple[float, float, "Box"]
"""A `Placed` as a plain tuple, since a print run makes millions."""


class Placed(NamedTuple):
    """A box inside another, with its top left corner."""

    x: float
    y: float
    box: "Box"

    @property
    def right(self) -> float:
        return self.x + self.box.width

    @property
    def bottom(self) -> float:
        return self.y + self.box.height


class Box(Struct, eq=False):
    block: Block
    width: float
    height: float
    marks: tuple[Mark, ...]
    children: Sequence[Child]
    cramped: bool
    """A word in it was too long for its line, and is broken."""

    @property
    def parts(self) -> list[Placed]:
        return [Placed(*child) for child in self.children]

    def all_marks(self, x: float = 0, y: float = 0) -> Iterator[Mark]:
        """Its own marks and those of all its parts, as they lie when its corner is at x and y."""
        yield from (moved(mark, x, y) if x or y else mark for mark in self.marks)
        for right, down, child in self.children:
            yield from child.all_marks(x + right, y + down)


class TextBox(Box):
    block: Text
    marker_at: float
    """Where a list item's marker starts."""
    indent: float
    """Where the words start."""
    line_count: int


class BlankBox(Box):
    block: Blank

    @property
    def label(self) -> Placed:
        """Of no height, where the blank shows no label."""
        label, _ = self.parts
        return label

    @property
    def value(self) -> Placed:
        """The room for writing starts at its left side."""
        _, value = self.parts
        return value


class TicksBox(Box):
    """Has a part for each option. The first mark of that part is its box or ring."""

    block: Ticks
    side: float
    gap: float


class PictureBox(Box):
    block: Picture

    @property
    def image(self) -> Image:
        (image,) = self.marks
        assert isinstance(image, Image)
        return image


class LayersBox(Box):
    block: Layers
    flattened: tuple[Mark, ...]
    """The marks of all that it holds, from the back to the front."""

    @property
    def layers(self) -> list[Placed]:
        return self.parts[: len(self.block.children)]

    @property
    def pins(self) -> list[Placed]:
        return self.parts[len(self.block.children) :]


class PanelBox(Box):
    block: Panel
    child: Box
    padding: float


class FoldBox(Box):
    block: Fold
    label: Box
    child: Box


class TableCell(NamedTuple):
    x: float
    y: float
    box: Box
    column: Column
    text: str
    """Empty where the cell holds a block."""
    reveals: str
    """Not empty where the cell can be picked."""


class TableRow(NamedTuple):
    key: str
    height: float
    cells: list[TableCell]

    @property
    def title(self) -> str:
        """What a reader would call it."""
        return self.cells[0].text or self.key.replace("-", " ")


class TableBox(Box):
    block: Table
    column_widths: Sequence[float]
    head_height: float
    row_heights: Sequence[float]
    outlines: Sequence[Box | None]
    """For each column, what is drawn around its cells to pick. `marks` has them in place."""

    @property
    def heads(self) -> list[Placed]:
        return [Placed(*child) for child in self.children[: len(self.block.columns)]]

    @property
    def rows(self) -> list[TableRow]:
        """Those under the heads."""
        columns = self.block.columns
        children = iter(self.children[len(columns) :])
        rows = []
        for at, (key, height) in enumerate(zip(self.block.row_keys, self.row_heights, strict=True)):
            cells = []
            for column in columns:
                content = column.cells[at]
                text = content if isinstance(content, str) else ""
                reveals = column.reveals[at] if column.reveals else ""
                cells.append(TableCell(*next(children), column, text, reveals))
            rows.append(TableRow(str(key), height, cells))
        return rows
