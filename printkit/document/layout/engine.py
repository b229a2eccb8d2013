"""Layout: a block and a width in, a Box with every position and mark out.

Both writers take the same boxes, so PDF and HTML break their pages alike. Equal blocks share one
Box, which is how the writers see what repeats.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from printkit.document import theme
from printkit.document.drawing.marks import Art, Image, Point, Rect, across
from printkit.document.layout import measure, narrowing
from printkit.document.layout.blocks import (
    SHARE,
    Aside,
    Blank,
    Block,
    Columns,
    Drawing,
    Fold,
    Layers,
    Listing,
    Panel,
    Picture,
    Pin,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
)
from printkit.document.layout.boxes import Box, FoldBox, LayersBox, PanelBox, PictureBox, TextBox
from printkit.document.layout.typesetting import TypesetText
from printkit.document.theme import HEAVY, LINE, Look

# Above the fold line, between it and its label, and under the label.
_FOLD_GAP = 3.0
_FOLD_DASH = 3.0


def lay_afresh(block: Block, width: float, look: Look, height: float = 0) -> Box:
    """The block at this width, as high as it needs; one that grows takes at least `height`."""
    if look.theme.large_print:
        block = narrowing.narrowed(block, width, look)
    return _layouts()[type(block)](block, width, look, height)


# Any larger, and a print run's spent boxes live long enough to keep the garbage collector busy.
lay = lru_cache(maxsize=1024)(lay_afresh)


@cache
def _layouts() -> dict[type[Block], Callable[..., Box]]:
    """The function that lays out each kind of block."""
    # These modules call `lay` for their blocks' children, so they are imported after it.
    from printkit.document.layout import asides, blanks, enlarging, routes, seeded, splitting

    return {
        Aside: asides.lay_aside,
        Blank: blanks.lay_blank,
        Columns: splitting.lay_columns,
        Drawing: _drawing,
        enlarging.Enlarged: enlarging.lay_enlarged,
        Fold: _fold,
        Layers: _layers,
        Listing: asides.lay_listing,
        Panel: _panel,
        Picture: _picture,
        routes.Route: routes.lay_route,
        Row: _row,
        Stack: _stack,
        Table: seeded.lay_any_table,
        Text: _text,
        Ticks: blanks.lay_ticks,
    }


def _stretch(box: Box, look: Look, height: float) -> Box:
    """The box at this height, if its block grows."""
    if box.block.grow and height > box.height:
        return lay(box.block, box.width, look, height)
    return box


# Texts come again from page to page, long after the stacks around them have pushed them from `lay`.
@lru_cache(maxsize=4096)
def _text(block: Text, width: float, look: Look, height: float) -> Box:
    setting = TypesetText(block, width, look)
    return TextBox(
        block,
        width,
        setting.height,
        tuple(setting.runs()),
        children=(),
        cramped=setting.breaks_a_word,
        marker_at=setting.marker_at,
        indent=setting.indent,
        line_count=len(setting.lines),
    )


# Drawings come again from page to page, as texts do.
@lru_cache(maxsize=512)
def _drawing(block: Drawing, width: float, look: Look, height: float) -> Box:
    wanted = block.height * look.unit
    height = max(height, min(wanted, width / block.aspect) if block.aspect else wanted)
    return Box(block, width, height, tuple(block.draw(width, height, look, *block.args)), (), False)


def _picture(block: Picture, width: float, look: Look, height: float) -> Box:
    high = min(max(height, block.height), width / block.aspect)
    wide = high * block.aspect
    height = max(height, high)
    image = Image((width - wide) / 2, (height - high) / 2, wide, high, block.data, block.file)
    return PictureBox(block, width, height, (image,), (), False)


def _stack(block: Stack, width: float, look: Look, height: float) -> Box:
    boxes = []
    needed = 0.0
    for child in block.children:
        box = lay(child, width, look)
        boxes.append(box)
        needed += box.height
    gap = block.gap * look.scale
    needed += gap * max(len(boxes) - 1, 0)
    height = max(height, needed, block.height)
    if height > needed and (growth := sum([child.grow for child in block.children])):
        each = (height - needed) / growth
        for at, box in enumerate(boxes):
            if box.block.grow:
                boxes[at] = _stretch(box, look, box.height + each * box.block.grow)
    children = []
    top = 0.0
    cramped = False
    for box in boxes:
        children.append((0, top, box))
        top += box.height + gap
        cramped = cramped or box.cramped
    return Box(block, width, height, (), children, cramped)


def _with_whole_words(row: Row, widths: list[float], look: Look) -> list[Box] | None:
    """The children at these widths, or None if a word would break."""
    pairs = list(zip(row.children, widths, strict=True))
    # Measure the texts first: laying out a word that is too wide loads a hyphenation dictionary.
    for child, width in pairs:
        if isinstance(child, Text) and not measure.words_fit(child, width, look):
            return None
    boxes = []
    for child, width in pairs:
        try:
            box = lay(child, width, look)
        except measure.TooSmallError:
            # A table that refuses its share may yet fit in a larger one.
            return None
        if box.cramped:
            return None
        boxes.append(box)
    return boxes


def _side_by_side(row: Row, room: float, look: Look) -> list[Box]:
    """The children at the widths that they ask for, moved only where a word would break."""
    widths = row.widths or (SHARE,) * len(row.children)
    naturals = [
        measure.natural(child, look) if width.natural else 0
        for child, width in zip(row.children, widths, strict=True)
    ]
    given = measure.share_out(widths, tuple(naturals), room, look)
    if boxes := _with_whole_words(row, given, look):
        return boxes
    needs = [measure.narrowest(child, look) for child in row.children]
    given = measure.widened(given, [width.least * look.unit for width in widths], needs)
    return [lay(child, width, look) for child, width in zip(row.children, given, strict=True)]


def _row(block: Row, width: float, look: Look, height: float) -> Box:
    gap = block.gap * look.scale
    boxes = _side_by_side(block, width - gap * (len(block.children) - 1), look)
    height = max(height, *[box.height for box in boxes])
    children = []
    left = 0.0
    cramped = False
    for unstretched in boxes:
        box = _stretch(unstretched, look, height)
        children.append((left, (height - box.height) * block.align, box))
        left += box.width + gap
        cramped = cramped or box.cramped
    return Box(block, width, height, (), children, cramped)


def _point_in(under: Box, at: str | Point) -> Point:
    if not isinstance(at, str):
        return at[0] * under.width, at[1] * under.height
    for mark in under.all_marks():
        if isinstance(mark, Art) and at in mark.figure.names:
            return mark.point(at)
    raise KeyError(f"No figure in these layers has a shape with the id {at!r}.")


def _pinned(pin: Pin, under: Box, look: Look) -> tuple[float, float, Box]:
    """A pin's box, as near its point as it can be without sticking out."""
    box = lay(pin.child, min(pin.width or measure.natural(pin.child, look), under.width), look)
    x, y = _point_in(under, pin.at)
    left = min(x - pin.anchor[0] * box.width, under.width - box.width)
    top = min(y - pin.anchor[1] * box.height, under.height - box.height)
    return max(left, 0), max(top, 0), box


def _layers(block: Layers, width: float, look: Look, height: float) -> Box:
    boxes = [lay(child, width, look) for child in block.children]
    height = max(height, *(box.height for box in boxes))
    boxes = [_stretch(box, look, height) for box in boxes]
    layers = [(0.0, (height - box.height) * block.align, box) for box in boxes]
    under = Box(block, width, height, (), layers, False)
    children = layers + [_pinned(pin, under, look) for pin in block.pins]
    height = max(height, *(box.height for _, _, box in children))
    cramped = any(box.cramped for _, _, box in children)
    flattened = tuple(Box(block, width, height, (), children, cramped).all_marks())
    return LayersBox(block, width, height, (), children, cramped, flattened=flattened)


def _panel(block: Panel, width: float, look: Look, height: float) -> Box:
    pad = measure.PANEL_PAD * look.scale
    child = _stretch(lay(block.child, width - 2 * pad, look), look, height - 2 * pad)
    height = max(height, child.height + 2 * pad)
    border = Rect(0, 0, width, height, theme.RADIUS, HEAVY if block.heavy else LINE)
    children = ((pad, pad, child),)
    return PanelBox(
        block, width, height, (border,), children, child.cramped, child=child, padding=pad
    )


def _fold(block: Fold, width: float, look: Look, height: float) -> Box:
    line = across(0, width, _FOLD_GAP, LINE, dash=_FOLD_DASH)
    label = lay(Text(block.label, theme.LABEL, "center"), width, look)
    child = lay(block.child, width, look)
    label_top = 2 * _FOLD_GAP
    child_top = label_top + label.height + _FOLD_GAP
    children = ((0, label_top, label), (0, child_top, child))
    height = child_top + child.height
    return FoldBox(block, width, height, (line,), children, child.cramped, label=label, child=child)
