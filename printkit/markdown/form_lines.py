"""Sets a line that has blanks or boxes among its words, and the other places to write and draw."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    NATURAL,
    NOTHING,
    SHARE,
    Blank,
    Block,
    Option,
    Panel,
    Row,
    Span,
    Stack,
    Text,
    Ticks,
    Width,
)
from printkit.document.layout.splitting import Space
from printkit.document.theme import Look
from printkit.markdown import inline
from printkit.markdown.story import Boxes, DrawingRoom, FormLine, Piece, WriteIn

# So many underscores are a blank for a number. More of them stretch.
_SHORT_RUN = 3
# In ems: the least width of those two, what an underscore asks for, and a list's indent.
_SHORT_BLANK, _LONG_BLANK, _UNDERSCORE, _INDENT = 2.6, 5.0, 0.5, 1.2
_GAP = 3.5
_LEAST_DRAWING = 70.0
# The share of a column's height that is sure to be there under a title.
_TALLEST = 0.8
_AFTER_A_SPACE = re.compile(r"(?<= )")


def _ticks(boxes: Boxes) -> Ticks:
    options = tuple(Option(str(at + 1)) for at in range(boxes.boxes))
    return Ticks(options, boxes.label, ticked=boxes.ticked, key=boxes.key)


def least_width(piece: Piece, like: Text, look: Look) -> float:
    """What a piece needs to stay on one line."""
    if isinstance(piece, WriteIn):
        return (_LONG_BLANK if piece.length > _SHORT_RUN else _SHORT_BLANK) * look.size(like.style)
    if isinstance(piece, Boxes):
        return measure.natural(_ticks(piece), look) + piece.boxes * measure.SPARE
    return measure.natural(Text(piece, like.style), look)


def natural_width(line: FormLine, look: Look) -> float:
    """The width at which the line is whole, with its blanks as long as they were typed."""
    em = look.size(line.like.style)
    typed = (
        piece.length * _UNDERSCORE * em if isinstance(piece, WriteIn) else 0
        for piece in line.pieces
    )
    leasts = (least_width(piece, line.like, look) for piece in line.pieces)
    return sum(map(max, typed, leasts)) + _GAP * look.scale * len(line.pieces)


def _words(spans: tuple[Span, ...]) -> Iterator[tuple[Span, ...]]:
    word: list[Span] = []
    for span in spans:
        for text in filter(None, _AFTER_A_SPACE.split(span.text)):
            word.append(span._replace(text=text))
            if text.endswith(" "):
                yield tuple(word)
                word = []
    if word:
        yield tuple(word)


def _wrapped(line: FormLine, width: float, look: Look) -> Iterator[list[Piece]]:
    """The pieces of each printed row. Words are cut where the row is full."""
    row: list[Piece] = []

    def fits(pieces: list[Piece]) -> bool:
        gaps = _GAP * look.scale * len(pieces)
        return sum(least_width(piece, line.like, look) for piece in pieces) + gaps <= width

    for piece in line.pieces:
        steps: list[Piece] = [piece] if isinstance(piece, WriteIn | Boxes) else [*_words(piece)]
        for at, step in enumerate(steps):
            # A later word of the same piece joins those before it.
            longer: list[Piece] = [*row[:-1], (*row[-1], *step)] if at else [*row, step]
            if row and not fits(longer):
                yield row
                longer = [step]
            row = longer
    yield row


def _level_with_words(ticks: Ticks, like: Text, look: Look) -> Block:
    """Boxes in the middle of the height of a line of words."""
    side, _ = measure.side_and_gap(ticks, look)
    air = Stack((), height=max(look.size(like.style) * like.style.leading - side, 0) / 2)
    return Stack((air, ticks, air), 0)


def _row(pieces: list[Piece], like: Text, width: float, look: Look) -> Block:
    children: list[Block] = []
    widths: list[Width] = []
    for piece in pieces:
        if isinstance(piece, WriteIn):
            children.append(Blank(piece.label, shape="ruled", key=piece.key))
            least = min(least_width(piece, like, look), width / len(pieces)) / look.unit
            widths.append(Width(least, piece.length if piece.length > _SHORT_RUN else 0))
            continue
        if isinstance(piece, Boxes):
            children.append(_level_with_words(_ticks(piece), like, look))
            least = min(least_width(piece, like, look), width - _GAP * look.scale * len(pieces))
            widths.append(Width(least / look.unit))
        else:
            children.append(Text(inline.trimmed(list(piece)), like.style))
            widths.append(NATURAL)
    if len(children) == 1 and isinstance(children[0], Text):
        return replace(children[0], align=like.align)
    if not any(each.share for each in widths):
        before, after = like.align != "left", like.align != "right"
        children = [*[NOTHING] * before, *children, *[NOTHING] * after]
        widths = [*[SHARE] * before, *widths, *[SHARE] * after]
    return Row(tuple(children), tuple(widths), _GAP, align=1)


def block_of(line: FormLine, space: Space) -> Block:
    """The line in as many rows as it needs, after any bullet or box that opens it."""
    like, look, pieces = line.like, space.look, line.pieces
    lead: list[Block] = []
    if like.marker:
        lead.append(Text(like.marker, like.style))
    first = pieces[0]
    if line.hangs and isinstance(first, Boxes):
        lead.append(_level_with_words(_ticks(first), like, look))
        pieces = pieces[1:]
    indent = like.depth * _INDENT * look.size(like.style)
    width = (
        space.width - indent - sum(measure.natural(each, look) + _GAP * look.scale for each in lead)
    )
    has_blanks = any(isinstance(piece, WriteIn) for piece in pieces)
    body: Block
    if any(isinstance(piece, WriteIn | Boxes) for piece in pieces):
        rows = _wrapped(line._replace(pieces=pieces), width, look)
        body = Stack(tuple(_row(row, like, width, look) for row in rows), 0)
    else:
        body = Text(pieces[0] if pieces else "", like.style)  # type: ignore[arg-type]
    if has_blanks:
        # The words of a row with a blank stand on its line.
        down = Stack((), height=max(look.row - look.size(like.style) * like.style.leading, 0))
        lead = [Stack((down, each), 0) for each in lead]
    if lead:
        body = Row((*lead, body), (*[NATURAL] * len(lead), SHARE), _GAP, joined=len(lead) == 1)
    return Row((NOTHING, body), (Width(indent / look.unit), SHARE), 0) if indent else body


def drawing_room(room: DrawingRoom, space: Space) -> Block:
    """With no height of its own, it takes what its page has to spare."""
    height = min(room.height or _LEAST_DRAWING, _TALLEST * space.height)
    inside = height - 2 * measure.PANEL_PAD * space.look.scale
    ground = Stack((Text(room.label, theme.LABEL),), height=inside)
    return Panel(ground, drawn_in=True, grow=0 if room.height else 1, key=room.key)
