"""The pages of a Markdown text: their type size, margins and masthead."""

from collections.abc import Iterator
from itertools import chain

from printkit.document import theme
from printkit.document.layout.blocks import AIR, NOTHING, SHARE, Block, Row, Stack, Text, Width
from printkit.document.layout.pager import pages_of
from printkit.document.layout.splitting import Space
from printkit.document.pages import Page, scales
from printkit.document.sizes import MM, Frame
from printkit.markdown.composing import flow, footnotes
from printkit.markdown.story import Story, plain
from printkit.printables import parts

# The type's scale for lines across a half sheet, and for shorter ones.
_WIDE_SCALE, _NARROW_SCALE = 1.2, 1.08
# A single column keeps this much further from the page's edges than a sheet does.
_MARGIN = 4 * MM
_PARAGRAPH_GAP = 5.0
_UNDER_TITLE = 3.0
_NARROWEST_COLUMN = 110.0


def _title(frame: Frame, story: Story) -> Block:
    if story.is_centered:
        name = Text(story.title, theme.NAME if parts.narrow(frame) else theme.TITLE, "center")
        return parts.on_horizon(Stack((name, NOTHING), _UNDER_TITLE))
    return parts.masthead(frame, NOTHING, story.title)


def pages(frame: Frame, story: Story, columns: int) -> Iterator[Page]:
    """The story in so many columns, or in fewer where the page is too narrow for them."""
    columns = max(1, min(columns, int(frame.width // _NARROWEST_COLUMN)))
    is_wide = columns == 1 and not parts.narrow(frame)
    (scale,) = scales(frame, (_WIDE_SCALE if is_wide else _NARROW_SCALE,))
    look, margin = frame.look(scale), _MARGIN if is_wide else 0
    space = Space(frame.width - 2 * margin, frame.height, look, _PARAGRAPH_GAP)
    masthead = [_title(frame, story), AIR] if story.title else []
    items, notes = flow(story, space, columns), footnotes(story, space)
    filled = pages_of(items, space, masthead, footnotes=notes)
    # A text that prints nothing still has its page.
    first = next(filled, [])
    for number, blocks in enumerate(chain([first], filled), 1):
        body: Block = Stack(tuple(blocks), space.gap, grow=1)
        if margin:
            edge = Width(margin / look.unit)
            body = Row((NOTHING, body, NOTHING), (edge, SHARE, edge), 0, grow=1)
        yield Page(frame, look, body, plain(story.title) if number == 1 else "", number=number)
