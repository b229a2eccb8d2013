"""What a text is made of. How each element is set depends on the page, and is settled later."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.document.layout.blocks import Align, Drawing, Picture, Span, Text
from printkit.document.layout.splitting import Break, ColumnCount

Spans = tuple[Span, ...]


class Illustration(NamedTuple):
    """A picture, with what the text asks for its size and place."""

    picture: Picture | Drawing
    caption: str = ""
    side: Align = "center"
    share: float = 0
    """Its width as a share of the column's."""
    width: float = 0
    """Its width in points."""
    height: float = 0
    """The most that it may have, in points."""


class Code(NamedTuple):
    lines: Sequence[str]


class WriteIn(NamedTuple):
    """A blank among words, or an empty cell."""

    key: str
    label: str
    length: int = 0
    """How many underscores it was typed with."""


class Boxes(NamedTuple):
    """One box to tick, or a track of them."""

    key: str
    label: str
    boxes: int = 1
    ticked: bool = False


Piece = Spans | WriteIn | Boxes


class FormLine(NamedTuple):
    """A typed line that has blanks or boxes."""

    like: Text
    """Gives its style, its side, and any list marker and depth."""
    pieces: tuple[Piece, ...]
    hangs: bool = False
    """Its first box stands apart, as a list's bullet does."""


class RuledLines(NamedTuple):
    key: str
    label: str
    lines: int = 1


class DrawingRoom(NamedTuple):
    key: str
    label: str
    height: float = 0


class Bracket(NamedTuple):
    """A knockout bracket for so many."""

    key: str
    size: int


CellRun = Spans | Illustration | FormLine
GridCell = Sequence[CellRun]


class Grid(NamedTuple):
    """A table."""

    heads: Sequence[Spans]
    aligns: Sequence[Align]
    rows: Sequence[Sequence[GridCell]]


class Quotation(NamedTuple):
    """A block quote, or with `framed` a callout."""

    elements: Sequence["StoryElement"]
    framed: bool = False
    kind: str = ""
    """Heads a callout that has no title of its own, as "Tip" does."""


StoryElement = (
    Text
    | Drawing
    | Illustration
    | Code
    | Grid
    | Quotation
    | Break
    | ColumnCount
    | FormLine
    | RuledLines
    | DrawingRoom
    | Bracket
)


class Story(NamedTuple):
    title: Spans
    elements: Sequence[StoryElement]
    footnotes: Sequence[Sequence[StoryElement]]
    """In the order of their numbers."""
    is_centered: bool = False
    """Its title is."""


def words_in(parts: Iterable[Piece | CellRun]) -> str:
    """The plain text among a line's pieces, or in a cell."""
    return " ".join(
        plain(part)
        for part in parts
        if not isinstance(part, Illustration | FormLine | WriteIn | Boxes)
    )


def plain(spans: Sequence[Span]) -> str:
    """The text on one line, with no styles and no calls to footnotes."""
    return " ".join("".join(span.text for span in spans if not span.effects.note).split())
