"""Turns a story's elements into blocks, for a column of one width."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from printkit.art.checkered_flag import FLAG
from printkit.document import theme
from printkit.document.drawing.marks import hairline
from printkit.document.layout import asides
from printkit.document.layout.blocks import (
    AIR,
    Aside,
    Blank,
    Block,
    Drawing,
    Span,
    Stack,
    Table,
    Text,
)
from printkit.document.layout.splitting import (
    Break,
    ColumnCount,
    FlowItem,
    Space,
    blocks_in,
    is_heading,
)
from printkit.markdown import brackets, code, form_lines, illustrations, tables
from printkit.markdown.story import (
    Bracket,
    Code,
    DrawingRoom,
    FormLine,
    Grid,
    Illustration,
    Quotation,
    RuledLines,
    Story,
    StoryElement,
)
from printkit.words import Phrase

_ITEM_GAP = 2.0
_NARROWEST_COLUMN = 110.0
_FRAMED_GAP = 3.5
_FORM_GAP = 3.0
_RULED_PITCH = 1.2
# Each page lays out all that is left of a block, so a long list, quote or poem is several blocks.
_MOST_CHILDREN = 60
# In a column of fewer ems than this, one more quote within a quote is not indented again.
_NARROWEST_QUOTE = 13
# The share of a column's height that an aside's content can count on.
_INNER_HEIGHT = 0.9
# GitHub's kinds of callout, and the commonest of Obsidian's. Any other is the user's own word.
_CALLOUT_TITLES = {
    title.source.text: title
    for title in (
        Phrase.in_context("a callout's title", "Note"),
        Phrase.in_context("a callout's title", "Tip"),
        Phrase.in_context("a callout's title", "Important"),
        Phrase.in_context("a callout's title", "Warning"),
        Phrase.in_context("a callout's title", "Caution"),
        Phrase.in_context("a callout's title", "Info"),
        Phrase.in_context("a callout's title", "Example"),
        Phrase.in_context("a callout's title", "Quote"),
        Phrase.in_context("a callout's title", "Question"),
        Phrase.in_context("a callout's title", "Danger"),
    )
}
_QUIET_RULE = Drawing("", hairline, 2, (1,))


def _in_parts(text: Text) -> Block:
    """A paragraph of very many typed lines, as several that look like one."""
    parts: list[list[Span]] = [[]]
    breaks = 0
    for span in (each for each in text.content if isinstance(each, Span)):
        is_break = span.text == "\n"
        if is_break and breaks >= _MOST_CHILDREN and parts[-1][-1].text != "\n":
            parts.append([])
            breaks = 0
        else:
            parts[-1].append(span)
            breaks += int(is_break)
    if len(parts) == 1:
        return text
    return Stack(tuple(replace(text, content=tuple(part)) for part in parts), 0)


def _items(first: Text, queue: deque[StoryElement]) -> Stack:
    """A list: its first item, and those that follow it in the queue."""
    items = [first]
    while queue and len(items) < _MOST_CHILDREN:
        item = queue[0]
        if not isinstance(item, Text) or not item.marker:
            break
        items.append(item)
        queue.popleft()
    return Stack(tuple(items), _ITEM_GAP)


def _form(first: FormLine, queue: deque[StoryElement], space: Space) -> Stack:
    """A line with blanks or boxes, and those that follow it in the queue."""
    lines = [first]
    while queue and len(lines) < _MOST_CHILDREN and isinstance(line := queue[0], FormLine):
        lines.append(line)
        queue.popleft()
    return Stack(tuple(form_lines.block_of(line, space) for line in lines), _FORM_GAP)


def _quotation(quotation: Quotation, space: Space) -> Iterator[Block | Break]:
    elements = quotation.elements
    if quotation.kind:
        title = space.look.words.of(_CALLOUT_TITLES.get(quotation.kind, quotation.kind))
        elements = [Text(title, theme.CALLOUT), *elements]
    width = asides.inner_width(space.width, space.look, quotation.framed)
    if width < _NARROWEST_QUOTE * space.look.size(theme.PROSE):
        yield from compose(elements, space)
        return
    inner = space._replace(width=width, height=_INNER_HEIGHT * space.height)
    gap = _FRAMED_GAP if quotation.framed else space.gap
    children: list[Block] = []

    def closed() -> Iterator[Block]:
        if children:
            yield Aside(Stack(tuple(children), gap), framed=quotation.framed)
        children.clear()

    for block in compose(elements, inner):
        if isinstance(block, Break):
            yield from closed()
            yield block
        elif block is FLAG:
            # A table ends with a rule of its own.
            if not children or not isinstance(children[-1], Table):
                children.append(_QUIET_RULE)
        elif block is not AIR:
            children.append(block)
        if len(children) >= _MOST_CHILDREN:
            yield from closed()
    yield from closed()


def _blocks(
    element: StoryElement, queue: deque[StoryElement], space: Space
) -> Iterable[Block | Break]:
    match element:
        case Text() if element.marker:
            return [_items(element, queue)]
        case Text() if not is_heading(element):
            return [_in_parts(element)]
        case Illustration(side="center"):
            return [illustrations.sized(element, illustrations.asked_width(element, space), space)]
        case Illustration():
            return [illustrations.with_text_beside(element, queue, space)]
        case Code():
            return code.listings(element, space.width, space.look)
        case Grid():
            return tables.blocks(element, space)
        case Quotation():
            return _quotation(element, space)
        case FormLine():
            return [_form(element, queue, space)]
        case RuledLines(key, label, lines):
            ruled = Blank(label, shape="ruled", lines=lines, key=key, grow=1)
            return [Stack((ruled,), height=lines * _RULED_PITCH * space.look.row)]
        case DrawingRoom():
            return [form_lines.drawing_room(element, space)]
        case Bracket():
            return [brackets.block_of(element, space.look.words)]
    assert not isinstance(element, ColumnCount)
    return [element]


def _stands_apart(element: StoryElement | None) -> bool:
    if isinstance(element, Quotation):
        return element.framed
    return isinstance(element, Grid | Bracket | DrawingRoom) or element is FLAG


def compose(elements: Iterable[StoryElement], space: Space) -> Iterator[Block | Break]:
    """The elements as blocks, with air around those that stand apart."""
    queue = deque(elements)
    before: StoryElement | None = None
    while queue:
        element = queue.popleft()
        if isinstance(element, ColumnCount):
            continue  # `flow` has heeded those that stand outside boxes and notes.
        wants_air = is_heading(element) or _stands_apart(element) or _stands_apart(before)
        if before and wants_air and not is_heading(before):
            yield AIR
        yield from _blocks(element, queue, space)
        before = element


def _is_too_wide(element: StoryElement, column: Space) -> bool:
    if isinstance(element, Illustration):
        return element.width > column.width
    if isinstance(element, Bracket):
        return True
    if isinstance(element, Grid):
        return tables.least_width(element, column.look) > column.width
    return isinstance(element, Code) and code.natural_width(element, column.look) > column.width


def flow(story: Story, page: Space, columns: int) -> Iterator[FlowItem]:
    """The story for the pager. What is too wide for a column runs across, with its headings."""
    is_large = page.look.theme.large_print
    most, counts = max(int(page.width // _NARROWEST_COLUMN), 1), []
    for element in story.elements:
        if isinstance(element, ColumnCount):
            columns = element.columns
        count = 1 if is_large else min(columns, most)
        counts.append(1 if count == 1 or _is_too_wide(element, page.column(count)) else count)
    for at in reversed(range(len(counts) - 1)):
        if is_heading(story.elements[at]):
            counts[at] = counts[at + 1]
    for count, group in groupby(zip(story.elements, counts, strict=True), lambda pair: pair[1]):
        yield ColumnCount(count)
        items = compose((element for element, _ in group), page.column(count))
        # Large print has no columns, and a column's end would be the end of its page.
        yield from (each for each in items if not (is_large and each is Break.COLUMN))


def footnotes(story: Story, page: Space) -> list[tuple[Block, ...]]:
    """The blocks of each footnote. Together they get half of a page at most."""
    foot = page._replace(height=page.height / 2)
    return [blocks_in(compose(note, foot)) for note in story.footnotes]
