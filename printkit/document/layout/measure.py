"""Measuring: how wide blocks have to be in a look's fonts, and how room is shared out."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from printkit.document import theme
from printkit.document.layout.blocks import (
    Blank,
    Block,
    Cell,
    Column,
    Fold,
    Layers,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.layout.typesetting import TypesetText
from printkit.document.theme import Look, Style
from printkit.errors import PrintkitError

SPARE = 0.5
"""Added to measured words, so that rounding in a browser does not wrap them."""
LABEL_GAP = 3.0
"""Between a blank's label and its room for writing, and between a tick box and its words."""
LABEL_SHARE = 0.75
"""The most of a blank's width that its label takes."""
PANEL_PAD = 5.0
_TICK_SIDE, _TICK_GAP = 8.5, 7.0
_RING_SIDE, _RING_GAP = 12.5, 1.5
_BARE_SIDE = 1.55
"""Of the ring around a bare figure, in ems."""
_BARE_GAP = 2.6
# In ems. What is longer than this is no heading's word or number, but an address or a code.
_LONGEST_KEPT = 14
_ENDLESS = 1e6
_ROUNDING = 0.01

Measure = Callable[[Block, Look], float]


class TooSmallError(PrintkitError):
    CAUSE = "The page is too small for this sheet at a readable size."

    def __init__(self) -> None:
        super().__init__(self.CAUSE, "Use a larger paper or size.")


def label_of(blank: Blank) -> Text:
    """The label that a blank shows. An open or a ruled one shows none."""
    if blank.is_in_a_sum:
        return Text(blank.label, theme.NUMBER)
    return Text(blank.label if blank.shape in ("line", "box") else "", theme.LABEL)


def side_and_gap(ticks: Ticks, look: Look) -> tuple[float, float]:
    """The side of one box or ring, and the room between two options."""
    if ticks.bare:
        return _BARE_SIDE * look.size(theme.PROSE), _BARE_GAP * look.unit
    if ticks.ring:
        return _RING_SIDE * look.unit, _RING_GAP * look.unit
    return _TICK_SIDE * look.unit, _TICK_GAP * look.unit


@lru_cache(maxsize=1024)
def natural(block: Block, look: Look) -> float:
    """The width at which no line wraps. A labeled blank counts a square to write in."""
    match block:
        case Text():
            return TypesetText(block, _ENDLESS, look).width + SPARE
        case Blank():
            value = natural(Text(block.value, theme.ENTRY), look)
            if not label_of(block).content:
                return value
            label = natural(label_of(block), look)
            return max(label / LABEL_SHARE, label + LABEL_GAP + max(value, look.row))
        case Ticks():
            _, gap = side_and_gap(block, look)
            return sum(_options(block, look, natural)) + gap * (len(block.options) - 1)
    return of_container(block, look, natural)


@lru_cache(maxsize=1024)
def narrowest(block: Block, look: Look) -> float:
    """The least width at which no word is broken."""
    match block:
        case Text():
            return TypesetText(block, _ENDLESS, look).longest_word + SPARE
        case Blank():
            value = narrowest(Text(block.value, theme.ENTRY), look)
            if not label_of(block).content:
                return value
            label = label_of(block)
            beside = natural(label, look) + LABEL_GAP + value
            return max(narrowest(label, look) / LABEL_SHARE, beside)
        case Ticks():
            return max(_options(block, look, narrowest))
    return of_container(block, look, narrowest)


def words_fit(text: Text, width: float, look: Look) -> bool:
    """Whether every word of a text stays whole at this width, found without laying it out."""
    return narrowest(text, look) - SPARE <= width + _ROUNDING


def _unless_overlong(width: float, text: Text, look: Look) -> float:
    return width + SPARE if width <= _LONGEST_KEPT * look.size(text.style) else 0


@lru_cache(maxsize=1024)
def _numbers_whole(block: Block, look: Look) -> float:
    """The least width at which no number is broken."""
    match block:
        case Text():
            return _unless_overlong(TypesetText(block, _ENDLESS, look).longest_number, block, look)
        case Blank():
            return _numbers_whole(Text(block.value, theme.ENTRY), look)
        case Ticks():
            return max(_options(block, look, _numbers_whole))
    return of_container(block, look, _numbers_whole)


def _options(ticks: Ticks, look: Look, measure: Measure) -> Iterable[float]:
    side, _ = side_and_gap(ticks, look)
    for option in ticks.options:
        if ticks.ring or not option.words:
            yield side
        else:
            yield side + LABEL_GAP + measure(Text(option.words, theme.SMALL), look)


def of_container(block: Block, look: Look, measure: Measure) -> float:
    """The width of a block that holds others, where `measure` gives the width of each."""
    match block:
        case Stack() | Layers():
            return max((measure(child, look) for child in block.children), default=0)
        case Row():
            leasts = [width.least for width in block.widths] or [0] * len(block.children)
            pairs = zip(block.children, leasts, strict=True)
            widths = [max(measure(child, look), least * look.unit) for child, least in pairs]
            return sum(widths) + block.gap * look.scale * (len(widths) - 1)
        case Panel():
            return measure(block.child, look) + 2 * PANEL_PAD * look.scale
        case Fold():
            return measure(block.child, look)
        case Table():
            return table_width(block, look)
    # Drawings and pictures take the width that they are given.
    return 0


def _as_head(head: str | Text) -> Text:
    return Text(head, theme.HEAD) if isinstance(head, str) else head


@lru_cache(maxsize=512)
def _widest(
    head: str | Text, cells: tuple[Cell, ...], style: Style, look: Look, measure: Measure
) -> float:
    blocks = [Text(cell, style) if isinstance(cell, str) else cell for cell in set(cells)]
    return max(measure(block, look) for block in (_as_head(head), *blocks))


def column_width(column: Column, look: Look, measure: Measure) -> float:
    """The widest of a column's head and cells, by `natural` or by `narrowest`."""
    head, cells = column.styled_head or column.head, column.widest or column.cells
    return _widest(head, cells, column.style, look, measure) + 2 * column.pad


def head_fits(column: Column, width: float, look: Look) -> bool:
    """Whether every word of a column's head stays whole at this width."""
    return words_fit(_as_head(column.styled_head or column.head), width - 2 * column.pad, look)


def column_least(column: Column, look: Look) -> float:
    """The least width with its room for writing, and with its head and every number whole."""
    head = _as_head(column.styled_head or column.head)
    numbers = _widest(head, column.cells, column.style, look, _numbers_whole)
    head_word = _unless_overlong(narrowest(head, look) - SPARE, head, look)
    return max(column.width.least * look.unit, max(head_word, numbers) + 2 * column.pad)


def column_need(column: Column, look: Look) -> float:
    """The least width at which a column has all that it asks for, and its words stay whole."""
    widest = column_width(column, look, natural if column.width.natural else narrowest)
    return max(column.width.least * look.unit, widest)


def table_width(table: Table, look: Look) -> float:
    return sum([column_need(column, look) for column in table.columns])


@lru_cache(maxsize=256)
def share_out(
    widths: tuple[Width, ...], naturals: tuple[float, ...], room: float, look: Look
) -> list[float]:
    """Shares out a width: each gets its least or natural one, and then a share of the rest."""
    leasts = [width.least * look.unit for width in widths]
    if sum(leasts) > room + _ROUNDING:
        raise TooSmallError
    starts = _trimmed(naturals, leasts, room)
    shares = [width.share for width in widths]
    if not any(shares):
        shares = [1] * len(widths)
    each = (room - sum(starts)) / sum(shares)
    return [start + each * share for start, share in zip(starts, shares, strict=True)]


def widened(given: Sequence[float], leasts: Sequence[float], needs: Sequence[float]) -> list[float]:
    """The widths with the same sum, and what some need taken from those that can spare it."""
    room = sum(given)
    if sum(leasts) > room + _ROUNDING:
        raise TooSmallError
    needs = _trimmed(needs, leasts, room)
    spares = [max(have - need, 0) for have, need in zip(given, needs, strict=True)]
    if not any(spares):
        return needs
    kept = (room - sum(needs)) / sum(spares)
    return [need + spare * kept for need, spare in zip(needs, spares, strict=True)]


def _trimmed(wishes: Sequence[float], leasts: Sequence[float], room: float) -> list[float]:
    """Widths that fit the room. The largest wishes give way first, but none below its least."""

    def capped(cap: float) -> list[float]:
        return [max(min(wish, cap), least) for wish, least in zip(wishes, leasts, strict=True)]

    if sum(whole := capped(_ENDLESS)) <= room:
        return whole
    fitting, too_wide = 0.0, room
    while too_wide - fitting > _ROUNDING:
        middle = (fitting + too_wide) / 2
        if sum(capped(middle)) <= room:
            fitting = middle
        else:
            too_wide = middle
    return capped(fitting)
