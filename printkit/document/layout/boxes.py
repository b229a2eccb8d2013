"""Boxes: blocks with every position worked out, and their parts by name for the writers."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from printkit.document.drawing.marks import Image, Mark, moved
from printkit.document.layout.blocks import (
    Blank,
    Block,
    Column,
    Drawing,
    Fold,
    Layers,
    Panel,
    Picture,
    Table,
    Text,
    Ticks,
)
from printkit.words import Words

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

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its corner, its width and its height."""
        return self.x, self.y, self.box.width, self.box.height


class Box(Struct, eq=False):
    """A block that is laid out: its size, its own marks, and its children in their places."""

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

    def walk(self) -> Iterator["Box"]:
        """This box and all that it holds, in reading order."""
        # Nested generators would hand each box up through every level.
        waiting = [self]
        while waiting:
            box = waiting.pop()
            yield box
            if box.children:
                waiting += [child for _, _, child in reversed(box.children)]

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
        """Its label, which has no height where the blank shows none."""
        label, _ = self.parts
        return label

    @property
    def value(self) -> Placed:
        """What is written in it. The room for writing starts at that box's left side."""
        _, value = self.parts
        return value


class TicksBox(Box):
    """Ticks, with a part for each option. That part's first mark is its box or ring."""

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


class PlacedCell(NamedTuple):
    x: float
    y: float
    box: Box
    column: Column
    text: str
    """Empty where the cell holds a block."""
    reveals: str
    """Not empty where the cell can be picked."""


class PlacedRow(NamedTuple):
    key: str
    height: float
    cells: list[PlacedCell]
    title: str
    """What a screen reader calls it."""


def _saying(words: Words, block: Block) -> str:
    """A Text's text, or a drawing's description."""
    if isinstance(block, Text):
        return "".join(each if isinstance(each, str) else each.text for each in block.content)
    return words.of(block.alt) if isinstance(block, Drawing) else ""


class TableBox(Box):
    block: Table
    column_widths: Sequence[float]
    head_height: float
    row_heights: Sequence[float]
    outlines: Sequence[Box | None]
    """For each column, what is drawn around its cells to pick. `marks` has them in place."""
    words: Words

    @property
    def heads(self) -> list[Placed]:
        return [Placed(*child) for child in self.children[: len(self.block.columns)]]

    def cell(self, row: int, place: int) -> PlacedCell:
        """The cell in a row under the heads, at a place from the left. Both count from 0."""
        columns = self.block.columns
        column, child = columns[place], self.children[(1 + row) * len(columns) + place]
        content = column.cells[row]
        text = content if isinstance(content, str) else ""
        return PlacedCell(*child, column, text, column.reveals[row] if column.reveals else "")

    def _cells(self, row: int) -> list[PlacedCell]:
        return [self.cell(row, place) for place in range(len(self.block.columns))]

    def _row_title(self, row: int, key: str) -> str:
        """A row's head, its number, or else the first thing that it says."""
        head = self.block.columns[0].cells[row]
        if head and isinstance(head, str):
            return head
        if key.isdigit():
            return key
        boxes = (box for cell in self._cells(row) for box in cell.box.walk())
        sayings = filter(None, (_saying(self.words, box.block) for box in boxes))
        # Rows of one kind, such as those that carry sums over, are told apart by their numbers.
        numbers = [part for part in key.split("-") if part.isdigit()]
        return " ".join([*islice(sayings, 1), *numbers])

    @property
    def row_titles(self) -> list[str]:
        return [self._row_title(row, str(key)) for row, key in enumerate(self.block.row_keys)]

    @property
    def rows(self) -> list[PlacedRow]:
        """The rows under the heads."""
        rows = zip(self.block.row_keys, self.row_heights, self.row_titles, strict=True)
        return [
            PlacedRow(str(key), height, self._cells(row), title)
            for row, (key, height, title) in enumerate(rows)
        ]
