"""The frozen blocks that every sheet is described with."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from printkit.document.drawing.marks import Mark
from printkit.document.text.effects import NO_EFFECTS, Effects
from printkit.document.theme import BODY, CELL_PAD, ENTRY, GAP, Look, Style
from printkit.words import Phrase

Align = Literal["left", "center", "right"]
BlankKind = Literal["text", "number"]


class Span(NamedTuple):
    """Part of a text in a font role other than its style's, or one that is a link."""

    text: str
    font: str
    link: str = ""
    effects: Effects = NO_EFFECTS


class Width(NamedTuple):
    """What a column, or a child of a row, asks for. Its longest word fits without asking."""

    least: float = 0
    """Points of room for writing or drawing."""
    share: float = 0
    """Of what is left over."""
    natural: bool = False
    """Also wants all of its words on their lines, with none wrapped."""


SHARE = Width(share=1)
NATURAL = Width(natural=True)
ROOMY = Width(share=1, natural=True)
"""Its natural width, and a share of the rest."""


class Block(Struct, frozen=True, cache_hash=True, kw_only=True):
    """Something on a page. Blocks are equal by content.

    Copy one with changes by `msgspec.structs.replace`.
    Layout makes, hashes and compares blocks all the time, and a Struct does each of those in C.
    """

    grow: float = 0
    """Its share of the height that a page has to spare."""
    key: str = ""
    """Its part in the name of each blank that it is or holds: see `keys`."""
    link: str = ""
    """Where a click on it leads: `links.to_page(7)` or `links.to_sheet("ledger")`."""


class Text(Block, frozen=True):
    """A paragraph or heading. No character of it is markup."""

    content: str | tuple[str | Span, ...]
    style: Style = BODY
    align: Align = "left"
    marker: str = ""
    """A list item's bullet or number."""
    depth: int = 0
    ornament: bool = False
    """It is no part of what the page says, like a page number. Screen readers pass over it."""


class Blank(Block, frozen=True):
    """A place to write. It needs a key, except in a table, where its place names it."""

    label: str = ""
    value: str = ""
    shape: Literal["line", "box", "open", "ruled", "term", "result"] = "open"
    """On a line or in a box after its label, in open room, or on ruled lines.

    A term and a result are the boxes of a sum in a table's row. Their label is a sign such as +.
    """
    lines: int = 1
    kind: BlankKind = "text"

    @property
    def is_in_a_sum(self) -> bool:
        return self.shape in ("term", "result")

    @property
    def spoken_label(self) -> str:
        """Its label, unless that is only a sign."""
        return "" if self.is_in_a_sum else self.label


class Option(NamedTuple):
    """Something to tick or ring. A lone box needs no id, and a box in a table no words."""

    id: str = ""
    words: str = ""
    """Its text. Users' templates know it by this name."""
    outline: "Drawing | None" = None
    """Takes the place of a ring's circle."""
    meaning: str = ""
    """What a ring's figure stands for. A screen reader says it, and a phone shows it."""
    marked: bool = False
    """The ring is chosen already."""


class Ticks(Block, frozen=True):
    """Boxes to tick beside their words, or rings to mark around them. Keyed as a Blank is."""

    options: tuple[Option, ...] = (Option(),)
    label: str = ""
    ring: bool = False
    ticked: bool = False
    align: Align = "left"
    one_of: bool = False
    """An either-or choice: marking one option unmarks the others."""
    bare: bool = False
    """Its figures are larger, and have no ring until one is drawn around them."""

    @property
    def is_pip(self) -> bool:
        """A lone ring around nothing, which is marked by filling it in."""
        return self.ring and self.options == (Option(),)


class Spot(NamedTuple):
    """A place on a drawing that stands for a number, with room for a token."""

    value: int
    x: float
    y: float
    radius: float


class Drawing(Block, frozen=True):
    """Line art: `draw(width, height, look, *args)` gives its marks. An ornament has no `alt`."""

    alt: str | Phrase
    draw: Callable[..., Iterable[Mark]]
    height: float
    args: tuple[Hashable, ...] = ()
    aspect: float = 0
    """Its width over its height, where it has no use for more height than that gives."""
    spots: Callable[[float, float, Look], Iterable[Spot]] | None = None
    """Where `Sums.mark` may put tokens, given its width and height. It then needs a key."""


class Picture(Block, frozen=True):
    """A PNG or JPEG as wide as there is room, up to `height`."""

    alt: str | Phrase
    data: bytes
    aspect: float
    height: float
    file: str = ""
    """The name of the user's file, for messages."""


class Listing(Block, frozen=True):
    """Code, in rows that are known to fit. It keeps its spaces, and splits between rows."""

    rows: tuple[str, ...]
    size: float
    """Of its type, in points."""


Cell = str | Block


class Column(Struct, frozen=True, cache_hash=True):
    """A table's column: its head, its cells, and how they are set."""

    head: str
    cells: tuple[Cell, ...]
    width: Width = SHARE
    style: Style = ENTRY
    align: Align = "center"
    ruled: bool = False
    """Has a rule down its left side."""
    reveals: tuple[str, ...] = ()
    """Makes each cell something to pick, and gives what a screen shows then."""
    key: str = ""
    """Needed where it has blanks or cells to pick."""
    widest: tuple[Cell, ...] = ()
    """Measured in place of its cells, so that it is as wide on every page and for every seed."""
    sign: Block | None = None
    """Stands over its head."""
    outline: Drawing | None = None
    """Is drawn around each cell that can be picked, in all the room that the cell has."""
    styled_head: Text | None = None
    """Is printed in place of `head`."""
    pad: float = CELL_PAD
    """On either side of its cells."""
    seeded: bool = False
    """Its cells are short texts that differ from seed to seed. It needs `widest`."""

    def cut(self, rows: slice) -> "Column":
        return replace(self, cells=self.cells[rows], reveals=self.reveals[rows])

    def extended(self, before: tuple[Cell, ...], after: tuple[Cell, ...]) -> "Column":
        """The column with more cells above and below, which cannot be picked."""
        reveals = self.reveals
        if reveals:
            reveals = ("",) * len(before) + reveals + ("",) * len(after)
        return replace(self, cells=before + self.cells + after, reveals=reveals)


class Table(Block, frozen=True):
    """Columns of equal length; the first one heads the rows. It splits between rows."""

    label: str
    columns: tuple[Column, ...]
    write_in: bool = False
    total: bool = False
    """The last row sums up the others."""
    carry: tuple[tuple[Cell, ...], ...] = ()
    """Where it splits: the row that closes one part, and the row that opens the next."""
    rows: Sequence[str | int] = ()
    """Each row's key, in a tuple or a range. Without them the rows count from 1."""
    packed: bool = False
    """It is one of very many alike, so a browser's file holds each different cell only once."""

    @property
    def row_keys(self) -> Sequence[str | int]:
        return self.rows or range(1, len(self.columns[0].cells) + 1)

    def cut(self, rows: slice) -> "Table":
        """Some of the rows, which keep their keys."""
        columns = tuple(column.cut(rows) for column in self.columns)
        return replace(self, columns=columns, rows=self.row_keys[rows])

    def with_first_row(self, key: str, cells: Sequence[Cell]) -> "Table":
        pairs = zip(self.columns, cells, strict=True)
        columns = tuple(column.extended((cell,), ()) for column, cell in pairs)
        return replace(self, columns=columns, rows=(key, *self.row_keys))

    def with_last_row(self, key: str, cells: Sequence[Cell]) -> "Table":
        pairs = zip(self.columns, cells, strict=True)
        columns = tuple(column.extended((), (cell,)) for column, cell in pairs)
        return replace(self, columns=columns, rows=(*self.row_keys, key))


def carried_key(after_row: str | int) -> str:
    """The key of the row that brings sums over from the page that ended with `after_row`."""
    return f"carried-{after_row}"


def carry_over_key(last_row: str | int) -> str:
    """The key of the row that closes that page."""
    return f"carry-over-{last_row}"


class Stack(Block, frozen=True):
    """Blocks one under another."""

    children: tuple[Block, ...]
    gap: float = GAP
    keep: bool = False
    """Moves to the next page whole, if that helps."""
    height: float = 0
    secret: tuple[str, str] | None = None
    """Where a screen hides it until it is asked for: the labels that show it and hide it."""
    leads: bool = False
    """It has no blanks and is read before play, so a phone shows it ahead of the codes to pick."""
    for_colophon: str = ""
    """What a footer would have said in its place, and a zine's colophon says instead."""


NOTHING = Stack(())
AIR = Stack((), height=0.5)
"""Doubles the gap between two blocks. It is left out at the top of a column."""
SPRING = Stack((), grow=1)
"""Takes up spare height, and so pushes its neighbors apart."""


class Row(Block, frozen=True):
    """Blocks side by side."""

    children: tuple[Block, ...]
    widths: tuple[Width, ...] = ()
    gap: float = GAP
    align: float = 0
    """Where children that do not grow sit: 0 at the top, 1 at the bottom."""
    joined: bool = False
    """Stays in one line on a phone, with its first child at its own width: a sign and its words."""


class Columns(Block, frozen=True):
    """Blocks that run down one column and on into the next."""

    children: tuple[Block, ...]
    count: int
    gap: float = GAP / 2


class Pin(NamedTuple):
    """A block at a point of the layers under it."""

    child: Block
    at: str | tuple[float, float]
    """The id of a shape in one of their figures, or shares of their width and height."""
    width: float = 0
    """In points. Without one it is as wide as its words."""
    anchor: tuple[float, float] = (0.5, 0.5)
    """Its own point that lies there, as shares of its width and height."""


class Layers(Block, frozen=True):
    """Blocks over one another, the first at the back. It is as high as the highest, and whole.

    A phone shows them one under another, unless they have pins or are `fixed`.
    """

    children: tuple[Block, ...]
    pins: tuple[Pin, ...] = ()
    align: float = 1
    """Where children that do not grow sit: 0 at the top, 1 at the bottom."""
    fixed: bool = False
    """For layers that need each other, such as white words on a dark band."""
    listed: bool = False
    """A phone shrinks the picture, and lists the pins under it."""


class Panel(Block, frozen=True):
    """A block in a border with round corners."""

    child: Block
    heavy: bool = False
    drawn_in: bool = False
    """On a screen it can be drawn in. It then needs a key, as a blank does."""


class Aside(Panel, frozen=True):
    """A quotation beside a bar, or with `framed` a note in a box. It may run over pages."""

    framed: bool = False


class Fold(Block, frozen=True):
    """A fold line, and the `child` that it hides until the player looks."""

    label: str
    child: Block
