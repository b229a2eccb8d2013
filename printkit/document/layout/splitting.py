"""Splitting: how much of a run of blocks fits a column, and where a block is cut in two."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import accumulate
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document.layout import asides, narrowing, tables
from printkit.document.layout.blocks import (
    AIR,
    Aside,
    Block,
    Columns,
    Fold,
    Listing,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    carried_key,
    carry_over_key,
)
from printkit.document.layout.boxes import Box, FoldBox, PanelBox, TableBox
from printkit.document.layout.engine import lay
from printkit.document.layout.typesetting import TypesetText
from printkit.document.theme import GAP, LABEL, PERSON, Look

_GUTTER = 2 * GAP
# No line or row is left alone on either side of a break.
_FEWEST_LINES = 2
_ROUNDING = 0.001
_NEAR_ENOUGH = 3.0
# A framed aside moves on whole, unless that leaves more than this empty.
_LARGEST_HOLE = 110.0
# In large print a table as low as this moves on whole, since its pages hold so few rows.
_WHOLE_TABLE = 170.0
# And what is higher than this would fill a page by itself, so it starts where it is.
_MOST_KEPT = 220.0


class Break(Enum):
    """Ends a page or a column early."""

    PAGE = "page"
    COLUMN = "column"


class ColumnCount(NamedTuple):
    """The blocks that follow it run in so many columns."""

    columns: int


FlowItem = Block | Break | ColumnCount
_Halves = tuple[Block, Block] | None


class Space(NamedTuple):
    """Room on a page for blocks, one under another."""

    width: float
    height: float
    look: Look
    gap: float
    """Between two blocks, before the look's scale."""

    def height_of(self, blocks: Iterable[Block]) -> float:
        """With a gap after each."""
        gap = self.gap * self.look.scale
        return sum(lay(block, self.width, self.look).height + gap for block in blocks)

    def column(self, count: int) -> "Space":
        """One of so many columns that share it."""
        return self._replace(width=(self.width - _GUTTER * self.look.scale * (count - 1)) / count)


def is_heading(block: object) -> bool:
    return isinstance(block, Text) and block.style.level > 0


def _heads(block: Block, look: Look) -> bool:
    """Whether it goes with the next block. More do in large print, which splits what is kept."""
    if not look.theme.large_print:
        return is_heading(block)
    match block:
        case Stack(children=[heading, Text()], gap=0):
            return is_heading(heading)
        case Text(style=style):
            return is_heading(block) or style in (LABEL, PERSON)
    return False


def take(queue: deque[FlowItem], space: Space, force: bool) -> list[Block]:
    """Takes what fits off the queue, up to a break. With `force`, a block kept whole may split."""
    width, room, look, gap = space
    taken: list[Block] = []
    while queue and isinstance(block := queue[0], Block):
        height = lay(block, width, look).height
        if height > room + _ROUNDING:
            only_headings = all(_heads(each, look) for each in taken)
            if halves := _split(block, width, look, room, force and only_headings):
                fitting, queue[0] = halves
                taken.append(fitting)
            # A heading goes with what it heads, unless that would leave a forced page empty.
            fewest = 1 if force else 0
            while len(taken) > fewest and _heads(taken[-1], look):
                queue.appendleft(taken.pop())
            break
        taken.append(block)
        queue.popleft()
        room -= height + gap * look.scale
    return taken


def take_columns(
    queue: deque[FlowItem], space: Space, count: int, force: bool
) -> list[list[Block]]:
    """Takes what goes in each of so many columns off the queue. None starts with air."""
    column, columns = space.column(count), []
    for _ in range(count):
        while queue and queue[0] is AIR:
            queue.popleft()
        columns.append(take(queue, column, force))
        if queue and queue[0] is Break.COLUMN:
            queue.popleft()
    return columns


def side_by_side(columns: Iterable[Iterable[Block]], gap: float, key: str = "") -> Row:
    return Row(tuple(Stack(tuple(blocks), gap) for blocks in columns), gap=_GUTTER, key=key)


def leveled(queue: deque[FlowItem], space: Space, count: int, lowest: float = 0) -> Space:
    """The space cut down to where its columns end level, if their text ends in it."""

    def holds_all(height: float) -> bool:
        rest = queue.copy()
        take_columns(rest, space._replace(height=height), count, force=False)
        return not rest or rest[0] is Break.PAGE or isinstance(rest[0], ColumnCount)

    if not holds_all(space.height):
        return space
    return space._replace(height=least(holds_all, lowest, space.height))


def least(enough: Callable[[float], bool], low: float, high: float) -> float:
    """Within a few points, the least height up to `high` that is enough."""
    while high - low > _NEAR_ENOUGH:
        middle = (low + high) / 2
        if enough(middle):
            high = middle
        else:
            low = middle
    return high


def lay_columns(block: Columns, width: float, look: Look, height: float) -> Box:
    """Columns that end level."""

    def filled(space: Space) -> Box:
        columns = take_columns(deque(block.children), space, block.count, force=False)
        return lay(side_by_side(columns, block.gap, block.key), width, look)

    as_one = filled(Space(width, inf, look, block.gap)).height
    ample = Space(width, as_one + 1, look, block.gap)
    return filled(leveled(deque(block.children), ample, block.count, as_one / block.count))


def blocks_in(items: Iterable[FlowItem]) -> tuple[Block, ...]:
    return tuple([item for item in items if isinstance(item, Block)])


def _opens_with_table(block: Block) -> bool:
    if isinstance(block, Stack) and block.children:
        return _opens_with_table(block.children[0])
    return isinstance(block, Table)


def _heading_again(
    head: tuple[Block, ...], rest: tuple[Block, ...], look: Look
) -> tuple[Block, ...]:
    """The last heading before a break, if tables go on under it that it tells apart."""
    if not (_opens_with_table(head[-1]) and _opens_with_table(rest[0])):
        return ()
    return tuple([block for block in head if _heads(block, look)][-1:])


def _may_run_on(block: Block, room: float) -> bool:
    return isinstance(block, Aside) and (not block.framed or room > _LARGEST_HOLE)


def _split(block: Block, width: float, look: Look, room: float, force: bool) -> _Halves:
    """What fits in `room` and the rest, or None where the block has to stay whole."""
    if not look.theme.large_print:
        return _cut(block, width, look, room, force)
    # Narrowing may have put another block in its place.
    block = lay(block, width, look).block
    if isinstance(block, Table) and not force and lay(block, width, look).height < _WHOLE_TABLE:
        return None
    halves, less = _cut(block, width, look, room, force), room
    # A part is narrowed anew, and may so turn out higher than it was in the whole.
    while halves and lay(halves[0], width, look).height > room + _ROUNDING:
        less -= look.floor
        halves = _cut(block, width, look, less, force)
    if halves or not force or not (lower := narrowing.lowered(block, room, look)):
        return halves
    if lay(lower, width, look).height <= room + _ROUNDING:
        return lower, AIR
    return _split(lower, width, look, room, force)


def _cut(block: Block, width: float, look: Look, room: float, force: bool) -> _Halves:
    may_part = force or (look.theme.large_print and lay(block, width, look).height > _MOST_KEPT)
    match block:
        case Text() if force or not is_heading(block):
            typeset = TypesetText(block, width, look)
            lines = min(int(room / typeset.leading), len(typeset.lines) - _FEWEST_LINES)
            if lines >= _FEWEST_LINES:
                return typeset.split(lines)
        case Table():
            return _split_table(block, width, look, room, force)
        case Stack() if may_part or not block.keep:
            queue = deque[FlowItem](block.children)
            head = tuple(take(queue, Space(width, room, look, block.gap), force))
            if head and queue:
                rest = blocks_in(queue)
                again = _heading_again(head, rest, look) if look.theme.large_print else ()
                return replace(block, children=head), replace(block, children=again + rest)
        case Listing():
            rows = min(asides.rows_in(block, room), len(block.rows) - _FEWEST_LINES)
            if rows >= _FEWEST_LINES:
                above, below = block.rows[:rows], block.rows[rows:]
                return replace(block, rows=above), replace(block, rows=below)
        case Panel() | Fold() if may_part or _may_run_on(block, room):
            box = lay(block, width, look)
            assert isinstance(box, PanelBox | FoldBox)
            around = box.height - box.child.height
            if halves := _split(block.child, box.child.width, look, room - around, force):
                fitting, left_over = halves
                return replace(block, child=fitting), replace(block, child=left_over)
        case Columns():
            queue = deque[FlowItem](block.children)
            columns = take_columns(queue, Space(width, room, look, block.gap), block.count, force)
            if queue and any(columns):
                row = side_by_side(columns, block.gap, block.key)
                return row, replace(block, children=blocks_in(queue))
    return None


def _split_table(table: Table, width: float, look: Look, room: float, force: bool) -> _Halves:
    box = lay(table, width, look)
    assert isinstance(box, TableBox)
    closing, opening = table.carry or ((), ())
    room -= box.head_height
    if closing:
        room -= max(box.row_heights[-1], look.row) + tables.CLEAR
    fitting = sum(1 for bottom in accumulate(box.row_heights) if bottom <= room)
    rows = min(fitting, len(box.row_heights) - _FEWEST_LINES)
    if rows < _FEWEST_LINES:
        # Rows so tall that a page holds no more may stand alone.
        rows = min(fitting, len(box.row_heights) - 1)
        if not force or rows < 1 or table.carry:
            return None

    head, rest = table.cut(slice(rows)), table.cut(slice(rows, None))
    last_row = head.row_keys[-1]
    if closing:
        head = head.with_last_row(carry_over_key(last_row), closing)
    if opening:
        rest = rest.with_first_row(carried_key(last_row), opening)
    return replace(head, total=bool(closing)), rest
