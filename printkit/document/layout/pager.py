"""The pager: a run of blocks in, each page's blocks out, in level columns and over footnotes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.document.layout.blocks import AIR, Block
from printkit.document.layout.footnotes import Footnotes
from printkit.document.layout.measure import TooSmallError
from printkit.document.layout.splitting import (
    ColumnCount,
    FlowItem,
    Space,
    least,
    leveled,
    side_by_side,
    take_columns,
)

# More blocks than any page holds.
_LOOKAHEAD = 400


class _Filled(NamedTuple):
    """What a page would take, and what that would leave."""

    blocks: list[Block]
    rest: deque[FlowItem]
    columns: int
    """How many the rest starts in."""


def pages_of(
    items: Iterable[FlowItem],
    page: Space,
    masthead: Sequence[Block] = (),
    running_head: Callable[[int], Block] | None = None,
    footnotes: Sequence[Sequence[Block]] = (),
) -> Iterator[list[Block]]:
    """Each page's blocks, made as they are asked for.

    The `masthead` tops the first page, and `running_head` each later one, given its number.
    """
    pager = _Pager(iter(items), page, Footnotes(footnotes, page))
    if masthead:
        if page._replace(gap=0).height_of(masthead) > page.height:
            raise TooSmallError
        yield pager.next_page(masthead)
    number = 2 if masthead else 1
    while pager.has_more():
        top = [running_head(number)] if running_head and number > 1 else []
        blocks = pager.next_page(top)
        if len(blocks) == len(top):
            raise TooSmallError
        yield blocks
        number += 1


class _Pager:
    """Fills one page after another."""

    def __init__(self, source: Iterator[FlowItem], page: Space, notes: Footnotes) -> None:
        self._source, self._page, self._notes = source, page, notes
        self._queue = deque[FlowItem]()
        self._columns = 1

    def _read_ahead(self) -> None:
        self._queue.extend(islice(self._source, max(_LOOKAHEAD - len(self._queue), 0)))

    def has_more(self) -> bool:
        """Whether anything is left to print. Breaks and air at the top of a page are dropped."""
        while True:
            self._read_ahead()
            if not self._queue:
                return bool(self._notes.waiting)
            if isinstance(self._queue[0], Block) and self._queue[0] is not AIR:
                return True
            if isinstance(dropped := self._queue.popleft(), ColumnCount):
                self._columns = dropped.columns

    def next_page(self, top: Sequence[Block]) -> list[Block]:
        self._read_ahead()
        blocks, self._queue, self._columns = self._fill_over_notes(top)
        return blocks + self._notes.take_foot(blocks, is_last=not self._queue)

    def _fill_over_notes(self, top: Sequence[Block]) -> _Filled:
        """Fills a page, leaving up to half of it for footnotes. Any more of them run on."""

        def leaves_room(filled: _Filled) -> bool:
            return self._notes.fit_under(filled.blocks, is_last=not filled.rest)

        room = self._page.height
        whole = self._fill(top, room)
        if leaves_room(whole):
            return whole
        given_up = least(lambda given: leaves_room(self._fill(top, room - given)), 0, room / 2)
        filled = self._fill(top, room - given_up)
        return filled if len(filled.blocks) > len(top) or self._notes.waiting else whole

    def _fill(self, top: Sequence[Block], room: float) -> _Filled:
        """What a page with this much room would take. The queue stays as it is."""
        blocks, queue, columns = list(top), self._queue.copy(), self._columns
        while queue:
            if isinstance(queue[0], ColumnCount):
                columns = queue[0].columns
                queue.popleft()
            left = self._page._replace(height=room - self._page.height_of(blocks))
            space = leveled(queue, left, columns) if columns > 1 else left
            force = len(blocks) == len(top) and space == left
            taken = take_columns(queue, space, columns, force)
            if columns == 1:
                blocks += taken[0]
            elif any(taken):
                blocks.append(side_by_side(taken, space.gap))
            if not queue or not isinstance(queue[0], ColumnCount):
                break
            if len(blocks) > len(top):
                blocks.append(AIR)
        while blocks and blocks[-1] is AIR:
            blocks.pop()
        return _Filled(blocks, queue, columns)
