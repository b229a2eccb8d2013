"""A story on pages: in columns that end level, over the footnotes that each page calls."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby, islice
from typing import NamedTuple

from printkit.document.layout.blocks import (
    SHARE,
    SPRING,
    Block,
    Drawing,
    Panel,
    Row,
    Span,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.layout.engine import lay
from printkit.document.layout.measure import TooSmallError
from printkit.document.layout.pager import is_heading, least, take
from printkit.document.pages import Page, scales
from printkit.document.sizes import MM, Frame
from printkit.markdown import code, tables
from printkit.markdown.composing import AIR, compose, rule
from printkit.markdown.illustrations import PARAGRAPH_GAP, Space
from printkit.markdown.story import Break, Code, Grid, Illustration, Story, StoryElement, plain
from printkit.printables import parts

# The type's scale for lines across a half sheet, and for shorter ones.
_WIDE_SCALE, _NARROW_SCALE = 1.2, 1.08
# A single column keeps this much further from the page's edges than a sheet does.
_MARGIN = 4 * MM
_GUTTER = 14.0
_NARROWEST_COLUMN = 110.0
_NOTE_GAP = 1.5
_NOTE_RULE_SHARE = 0.25
# More blocks than any page holds.
_LOOKAHEAD = 400


_NOTE_RULE = Drawing("", rule, 4, (_NOTE_RULE_SHARE,))


class _Entry(NamedTuple):
    content: Block | Break
    columns: int
    """Of the part of the page that it is in."""


class _Filled(NamedTuple):
    blocks: list[Block]
    rest: deque[_Entry]


def _last_call(block: Block | str | None) -> int:
    """The highest number of a footnote that is called in a block."""
    inner: Iterable[Block | str | None] = ()
    match block:
        case Text():
            calls = (span.effects.note for span in block.content if isinstance(span, Span))
            return max(calls, default=0)
        case Stack() | Row():
            inner = block.children
        case Panel():
            inner = [block.child]
        case Table():
            inner = [cell for each in block.columns for cell in (each.styled_head, *each.cells)]
    return max(map(_last_call, inner), default=0)


def _is_too_wide(element: StoryElement, column: Space) -> bool:
    if isinstance(element, Illustration):
        return element.width > column.width
    if isinstance(element, Grid):
        return tables.least_width(element, column.look) > column.width
    return isinstance(element, Code) and code.natural_width(element, column.look) > column.width


def _entries(story: Story, page: Space, column: Space, columns: int) -> Iterator[_Entry]:
    """Tables, code and pictures too wide for a column run across the page, with their headings."""
    spans = [columns == 1 or _is_too_wide(element, column) for element in story.elements]
    for at in reversed(range(len(spans) - 1)):
        if is_heading(story.elements[at]):
            spans[at] = spans[at + 1]
    pairs = zip(story.elements, spans, strict=True)
    for is_across, group in groupby(pairs, lambda pair: pair[1]):
        yield _Entry(AIR, 1 if is_across else columns)
        for block in compose((element for element, _ in group), page if is_across else column):
            yield _Entry(block, 1 if is_across else columns)


class _Pager:
    """Fills one page after another."""

    def __init__(self, story: Story, page: Space, columns: int) -> None:
        self._page, self._look = page, page.look
        gutters = _GUTTER * page.look.scale * (columns - 1)
        self._column = page._replace(width=(page.width - gutters) / columns)
        self._source = _entries(story, page, self._column, columns)
        self._queue = deque[_Entry]()
        self._gap = PARAGRAPH_GAP * page.look.scale
        note_space = page._replace(height=page.height / 2)
        self._notes = [
            [block for block in compose(note, note_space) if isinstance(block, Block)]
            for note in story.footnotes
        ]
        self._called = 0
        self._waiting = deque[Block]()
        """Footnotes that have been called and not yet printed."""

    def _height(self, blocks: Iterable[Block], gap: float) -> float:
        """With a gap after each."""
        return sum(lay(block, self._page.width, self._look).height + gap for block in blocks)

    def _pour(
        self, queue: deque[_Entry], columns: int, room: float, force: bool
    ) -> list[tuple[Block, ...]]:
        """Takes what goes in each column off the queue."""
        width = self._page.width if columns == 1 else self._column.width
        poured = []
        for _ in range(columns):
            run = deque[Block]()
            while queue and queue[0].columns == columns and isinstance(queue[0].content, Block):
                if run or queue[0].content is not AIR:
                    run.append(queue[0].content)
                queue.popleft()
            poured.append(tuple(take(run, width, self._look, room, PARAGRAPH_GAP, force)))
            queue.extendleft(_Entry(block, columns) for block in reversed(run))
            if queue and queue[0].content is Break.COLUMN:
                queue.popleft()
        return poured

    def _level(self, queue: deque[_Entry], columns: int, room: float) -> float:
        """The height at which the columns end level, if their text ends on this page."""

        def holds_all(height: float) -> bool:
            rest = queue.copy()
            self._pour(rest, columns, height, force=False)
            return not rest or rest[0].columns != columns or rest[0].content is Break.PAGE

        return least(holds_all, 0, room) if holds_all(room) else room

    def _fill(self, top: Sequence[Block], room: float) -> _Filled:
        """What a page with this much room would take. The queue stays as it is."""
        blocks, queue = list(top), self._queue.copy()
        while queue and queue[0].content is not Break.PAGE:
            columns, left = queue[0].columns, room - self._height(blocks, self._gap)
            height = self._level(queue, columns, left) if columns > 1 else left
            force = len(blocks) == len(top) and height == left
            poured = self._pour(queue, columns, height, force)
            if columns == 1:
                blocks += poured[0]
            elif any(poured):
                stacks = tuple(Stack(each, PARAGRAPH_GAP) for each in poured)
                blocks.append(Row(stacks, gap=_GUTTER))
            if queue and queue[0].columns == columns:
                break
            if queue and len(blocks) > len(top):
                blocks.append(AIR)
        while blocks and blocks[-1] is AIR:
            blocks.pop()
        return _Filled(blocks, queue)

    def _new_notes(self, filled: _Filled) -> range:
        """The last page takes any that are called only from other footnotes."""
        if not self._notes:
            return range(0)
        last = max(map(_last_call, filled.blocks), default=0) if filled.rest else len(self._notes)
        return range(self._called, last)

    def _leaves_room_for_notes(self, filled: _Filled) -> bool:
        notes = [*self._waiting, *(b for at in self._new_notes(filled) for b in self._notes[at])]
        if not notes:
            return True
        foot = self._height([_NOTE_RULE, *notes], _NOTE_GAP * self._look.scale)
        return self._height(filled.blocks, self._gap) + self._gap + foot <= self._page.height

    def _fill_over_notes(self, top: Sequence[Block]) -> _Filled:
        """The text gives up to half of the page. Footnotes that need more run on to the next."""
        room = self._page.height
        whole = self._fill(top, room)
        if self._leaves_room_for_notes(whole):
            return whole

        def is_enough(given: float) -> bool:
            return self._leaves_room_for_notes(self._fill(top, room - given))

        filled = self._fill(top, room - least(is_enough, 0, room / 2))
        return filled if len(filled.blocks) > len(top) or self._waiting else whole

    def _foot(self, above: Sequence[Block]) -> list[Block]:
        if not self._waiting:
            return []
        ruled = self._height([_NOTE_RULE], _NOTE_GAP * self._look.scale)
        room = self._page.height - self._height(above, self._gap) - self._gap - ruled
        notes = take(self._waiting, self._page.width, self._look, room, _NOTE_GAP, force=True)
        return [SPRING, Stack((_NOTE_RULE, *notes), _NOTE_GAP)] if notes else []

    def has_more(self) -> bool:
        """A break at the top of a page has nothing left to do."""
        while True:
            self._queue.extend(islice(self._source, max(_LOOKAHEAD - len(self._queue), 0)))
            if not self._queue:
                return bool(self._waiting)
            if self._queue[0].content is not AIR and isinstance(self._queue[0].content, Block):
                return True
            self._queue.popleft()

    def next_page(self, top: Sequence[Block]) -> list[Block]:
        self._queue.extend(islice(self._source, max(_LOOKAHEAD - len(self._queue), 0)))
        filled = self._fill_over_notes(top)
        for at in self._new_notes(filled):
            self._waiting += self._notes[at]
            self._called = at + 1
        self._queue = filled.rest
        blocks = [*filled.blocks, *self._foot(filled.blocks)]
        if not blocks or self._height(top, 0) > self._page.height:
            raise TooSmallError
        return blocks


def _masthead(frame: Frame, story: Story) -> list[Block]:
    if not story.title:
        return []
    return [parts.masthead(frame, parts.NOTHING, story.title), AIR]


def pages(frame: Frame, story: Story, columns: int) -> Iterator[Page]:
    """A page that is too narrow for so many columns gets fewer."""
    columns = max(1, min(columns, int(frame.width // _NARROWEST_COLUMN)))
    is_wide = columns == 1 and not parts.narrow(frame)
    (scale,) = scales(frame, (_WIDE_SCALE if is_wide else _NARROW_SCALE,))
    look, margin = frame.look(scale), _MARGIN if is_wide else 0
    pager = _Pager(story, Space(frame.width - 2 * margin, frame.height, look), columns)
    top = _masthead(frame, story)
    for number in count(1):
        has_page = bool(top) or pager.has_more()
        if not has_page and number > 1:
            return
        blocks = pager.next_page(top) if has_page else []
        body: Block = Stack(tuple(blocks), PARAGRAPH_GAP, grow=1)
        if margin:
            edge = Width(margin / look.unit)
            body = Row((parts.NOTHING, body, parts.NOTHING), (edge, SHARE, edge), 0, grow=1)
        yield Page(frame, look, body, plain(story.title) if top else "", number=number)
        top = []
