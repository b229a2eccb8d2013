"""What a page needs to leave its paper's layout for a phone's. Lengths are in CSS pixels."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import Art, Run
from printkit.document.layout import measure
from printkit.document.layout.blocks import Blank, Column, Drawing, Row, Table, Ticks
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.theme import Look, Style

# Type grows by this factor, but by no more than so many points.
_GROWTH, _MOST_GROWTH = 1.3, 3.5
_LARGE_TYPE = theme.SMALLEST * theme.LARGE_PRINT_ZOOM
_PIXELS_PER_POINT = 4 / 3
# The least widths of what is tapped or typed in.
_FINGER = 44
_NAMED_RING = 60
_CODE = 50
_NUMBER = 50
_SIGNED_NUMBER = 66
_SHORT_TEXT = 80
_WORDS = 120
# In large print, those grow by this factor.
_LARGE_TARGETS = 1.6
# The width inside a phone's margins, and the least size of type that can be read there.
_PHONE = 336
_SMALL_TYPE = 7
# In points. At the width of a phone, the smallest type of such a drawing is 12 pixels high.
_NARROW_DRAWING = 196
_TALLEST_DRAWING = 150
# In points. A drawing that is narrower stays beside its words.
_SIGN = 70
_CELL = Markup(' class="{}" style="--need:{}px" data-head="{}"')

Role = Literal["code", "choice", "figure", "words"]


class Room(NamedTuple):
    """What a table's column holds, and the least width at which that can be read and tapped."""

    role: Role
    width: int


class Crop(NamedTuple):
    """How to show a drawing's art without the empty room on either side of it."""

    zoom: float
    """The drawing's width over that of its art."""
    anchor: float
    """The share of the empty room that is on the left."""


def type_size(style: Style, large_print: bool = False) -> float:
    """A style's size on a phone, in points."""
    if style is theme.FOOTER:
        return style.size * theme.LARGE_PRINT_ZOOM
    if style is theme.CARD_HEAD:
        # A card's six columns fit a phone only under heads of the usual size.
        style = theme.HEAD
    size = min(style.size * _GROWTH, style.size + _MOST_GROWTH)
    return max(size, _LARGE_TYPE) if large_print else size


def _to_fill_in(column: Column) -> Room | None:
    """The room for what is tapped or typed in a column, or None if it is only read."""
    if any(column.reveals):
        return Room("code", _CODE)
    ticks = [cell for cell in column.cells if isinstance(cell, Ticks)]
    if any(option.words and not each.ring for each in ticks for option in each.options):
        return Room("words", _WORDS)
    if any(option.meaning for each in ticks for option in each.options):
        return Room("choice", _NAMED_RING * max(len(each.options) for each in ticks))
    if ticks:
        return Room("choice", _FINGER * max(len(each.options) for each in ticks))
    if any(isinstance(cell, Blank) and cell.is_in_a_sum for cell in column.cells):
        return Room("figure", _SIGNED_NUMBER)
    kinds = {cell.kind for cell in column.cells if isinstance(cell, Blank)}
    if "text" in kinds:
        return Room("words", _WORDS) if column.align == "left" else Room("figure", _SHORT_TEXT)
    return Room("figure", _NUMBER) if kinds else None


@lru_cache(maxsize=256)
def _room_for(column: Column, own_theme: theme.Theme) -> Room:
    """A column's room on a phone: enough for its inputs, and for its words at a phone's size."""
    look = Look(_GROWTH, _LARGE_TYPE if own_theme.large_print else theme.SMALLEST, 0, own_theme)
    # A phone pads every cell alike, however tight its table is on paper.
    padded = replace(column, pad=max(column.pad, theme.CELL_PAD))

    def pixels(how: measure.Measure) -> int:
        return ceil(measure.column_width(padded, look, how) * _PIXELS_PER_POINT)

    least = pixels(measure.narrowest)
    if room := _to_fill_in(column):
        if own_theme.large_print:
            room = room._replace(width=ceil(room.width * _LARGE_TARGETS))
        return room if room.role == "code" else room._replace(width=max(room.width, least))
    whole = pixels(measure.natural)
    if column.align == "left" and whole > _SHORT_TEXT:
        return Room("words", max(least, min(whole, _WORDS)))
    return Room("figure", whole if whole <= _SHORT_TEXT else least)


def without_unmeasured_text(column: Column) -> Column:
    """The column without the text that has no bearing on its `Room`, as on every sheet of a run."""
    if not column.widest:
        return column
    blocks = tuple([cell for cell in column.cells if not isinstance(cell, str)])
    return replace(column, cells=blocks, reveals=("any",) if any(column.reveals) else ())


def table_need(table: Table, own_theme: theme.Theme) -> int:
    """The least width at which a table keeps its columns."""
    need = sum(_room_for(column, own_theme).width for column in table.columns)
    # A story is better off with a line of its own than in a narrow last column.
    if _to_fill_in(table.columns[-1]) == Room("words", _WORDS):
        need += _SHORT_TEXT
    return need


@lru_cache(maxsize=256)
def cell_attributes(column: Column, own_theme: theme.Theme) -> Markup:
    """The attributes of a column's cells. They hold its head, for a row that becomes a card."""
    role, width = _room_for(column, own_theme)
    classes = f"{role}-cell edge" if column.ruled else f"{role}-cell"
    head = "" if role == "code" else column.head
    return _CELL.format(classes, width, head)


def _has_small_type(box: Box) -> bool:
    """Whether any of its type is too small to read once it is scaled to a phone's width."""
    sizes = (mark.size for mark in box.all_marks() if isinstance(mark, Run))
    return any(size * _PHONE < _SMALL_TYPE * box.width for size in sizes)


def row_kind(box: Box) -> Literal["wrapping", "joined", "scaled"]:
    """A row wraps, or stays in a line after a small first part, or keeps its proportions."""
    row = box.block
    assert isinstance(row, Row)
    only_drawings = all(isinstance(child, Drawing) for child in row.children)
    if only_drawings and not _has_small_type(box):
        return "scaled"
    if row.joined:
        return "scaled" if all(width.share for width in row.widths) else "joined"
    _, _, first = box.children[0]
    return "joined" if isinstance(first.block, Drawing) and first.width < _SIGN else "wrapping"


def redrawn(box: Box, look: Look) -> Box | None:
    """A wide drawing with words in it, drawn again for a phone, where they would be too small."""
    if not _has_small_type(box):
        return None
    assert isinstance(box.block, Drawing)
    height = min(box.height, _TALLEST_DRAWING) if box.block.grow and not box.block.aspect else 0
    return lay(box.block, _NARROW_DRAWING, look, height)


def crop(box: Box) -> Crop | None:
    """The crop of a drawing that is one figure and narrower than its box, or else None."""
    match box.marks:
        case [Art(shown=area)] if area.width < box.width - 1:
            return Crop(box.width / area.width, area.left / (box.width - area.width))
    return None
