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


def _row_title(words: Words, key: str, cells: list[PlacedCell]) -> str:
    """A row's head, its number, or else the first thing that it says."""
    if cells[0].text or key.isdigit():
        return cells[0].text or key
    sayings = filter(None, (_saying(words, box.block) for cell in cells for box in cell.box.walk()))
    # Rows of one kind, such as those that carry sums over, are told apart by their numbers.
    numbers = [part for part in key.split("-") if part.isdigit()]
    return " ".join([*islice(sayings, 1), *numbers])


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

    @property
    def rows(self) -> list[PlacedRow]:
        """The rows under the heads."""
        columns = self.block.columns
        children = iter(self.children[len(columns) :])
        rows = []
        for at, (key, height) in enumerate(zip(self.block.row_keys, self.row_heights, strict=True)):
            cells = []
            for column in columns:
                content = column.cells[at]
                text = content if isinstance(content, str) else ""
                reveals = column.reveals[at] if column.reveals else ""
                cells.append(PlacedCell(*next(children), column, text, reveals))
            rows.append(PlacedRow(str(key), height, cells, _row_title(self.words, str(key), cells)))
        return rows
