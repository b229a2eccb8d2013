"""Breaking: blocks in, what goes in each column or on each page out."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count, islice
from math import inf

from msgspec.structs import replace

# Importing `asides`, `blanks` and `tables` is what teaches `lay` their blocks.
from printkit.document.layout import asides, blanks, tables  # noqa: F401
from printkit.document.layout.blocks import (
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
from printkit.document.layout.engine import arrange, lay
from printkit.document.layout.measure import TooSmallError
from printkit.document.layout.typesetting import TypesetText
from printkit.document.theme import GAP, Look

_GUTTER = 2 * GAP
# More blocks than any page holds.
_LOOKAHEAD = 400
# No line or row is left alone on either side of a break.
_FEWEST_LINES = 2
_ROUNDING = 0.001
_NEAR_ENOUGH = 3.0
# A framed aside moves on whole, unless that leaves more than this empty.
_LARGEST_HOLE = 110.0

Parts = tuple[Block, Block] | None


def take(
    queue: deque[Block], width: float, look: Look, room: float, gap: float, force: bool
) -> list[Block]:
    """Take what fits in `room` off the queue. With `force`, even a block kept whole may split."""
    taken: list[Block] = []
    while queue:
        height = lay(queue[0], width, look).height
        if height > room + _ROUNDING:
            only_headings = all(map(is_heading, taken))
            if parts := _split(queue[0], width, look, room, force and only_headings):
                fitting, queue[0] = parts
                taken.append(fitting)
            break
        taken.append(queue.popleft())
        room -= height + gap * look.scale
    # A heading goes with what it heads, unless that would leave a forced page empty.
    fewest = 1 if force else 0
    while queue and len(taken) > fewest and is_heading(taken[-1]):
        queue.appendleft(taken.pop())
    return taken


def is_heading(block: object) -> bool:
    return isinstance(block, Text) and block.style.level > 0


def _may_run_on(block: Block, room: float) -> bool:
    return isinstance(block, Aside) and (not block.framed or room > _LARGEST_HOLE)


def _split(block: Block, width: float, look: Look, room: float, force: bool) -> Parts:
    """What fits in `room` and the rest, or None where the block has to stay whole."""
    match block:
        case Text() if force or not is_heading(block):
            setting = TypesetText(block, width, look)
            lines = min(int(room / setting.leading), len(setting.lines) - _FEWEST_LINES)
            if lines >= _FEWEST_LINES:
                return setting.split(lines)
        case Table():
            return _split_table(block, width, look, room, force)
        case Stack() if force or not block.keep:
            queue = deque(block.children)
            head = take(queue, width, look, room, block.gap, force)
            if head and queue:
                return replace(block, children=tuple(head)), replace(block, children=tuple(queue))
        case Listing():
            rows = min(asides.rows_in(block, room), len(block.rows) - _FEWEST_LINES)
            if rows >= _FEWEST_LINES:
                return replace(block, rows=block.rows[:rows]), replace(
                    block, rows=block.rows[rows:]
                )
        case Panel() | Fold() if force or _may_run_on(block, room):
            box = lay(block, width, look)
            assert isinstance(box, PanelBox | FoldBox)
            around = box.height - box.child.height
            if parts := _split(block.child, box.child.width, look, room - around, force):
                fitting, rest = parts
                return replace(block, child=fitting), replace(block, child=rest)
        case Columns():
            row, left_over = _pour(block, width, look, room, force)
            if left_over and left_over != block.children:
                return row, replace(block, children=left_over)
    return None


def _split_table(table: Table, width: float, look: Look, room: float, force: bool) -> Parts:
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


def _pour(
    block: Columns, width: float, look: Look, room: float, force: bool
) -> tuple[Row, tuple[Block, ...]]:
    """Columns of at most this height, and the children that are left over."""
    each = (width - _GUTTER * look.scale * (block.count - 1)) / block.count
    queue = deque(block.children)
    stacks = [
        Stack(tuple(take(queue, each, look, room, block.gap, force)), block.gap)
        for _ in range(block.count)
    ]
    return Row(tuple(stacks), gap=_GUTTER, key=block.key), tuple(queue)


@arrange.register
def _columns(block: Columns, width: float, look: Look, height: float) -> Box:
    def poured(room: float) -> Box:
        row, _ = _pour(block, width, look, room, force=False)
        return lay(row, width, look)

    def holds_all(room: float) -> bool:
        _, left_over = _pour(block, width, look, room, force=False)
        return not left_over

    as_one_column = poured(inf).height
    return poured(least(holds_all, as_one_column / block.count, as_one_column + 1))


def least(enough: Callable[[float], bool], low: float, high: float) -> float:
    """Within a few points, the least height up to `high` that is enough."""
    while high - low > _NEAR_ENOUGH:
        middle = (low + high) / 2
        if enough(middle):
            high = middle
        else:
            low = middle
    return high


def pages_of(
    blocks: Iterable[Block],
    width: float,
    look: Look,
    room: float,
    gap: float,
    again: Callable[[int], Block] | None,
) -> Iterator[list[Block]]:
    """Each page's blocks, with what `again` gives for its number on top of all but the first."""
    source = iter(blocks)
    queue = deque[Block]()
    for number in count(1):
        queue.extend(islice(source, max(_LOOKAHEAD - len(queue), 0)))
        if not queue:
            return
        top = [again(number)] if again and number > 1 else []
        used = sum(lay(block, width, look).height + gap * look.scale for block in top)
        taken = take(queue, width, look, room - used, gap, force=True)
        if not taken:
            raise TooSmallError
        yield top + taken
