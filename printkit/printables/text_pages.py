"""The pages of a Markdown text: their type size, margins and masthead."""

from collections.abc import Iterator
from itertools import chain, islice

from printkit import art
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import AIR, NOTHING, SHARE, Block, Row, Stack, Text, Width
from printkit.document.layout.pager import pages_of
from printkit.document.layout.splitting import Space
from printkit.document.pages import Page, scales
from printkit.document.sizes import MM, Frame
from printkit.errors import PrintkitError
from printkit.inputs.zine_keys import MAX_PAGES
from printkit.markdown.composing import flow, footnotes
from printkit.markdown.story import Story, plain
from printkit.printables import parts

# The type's scale for lines across a half sheet, and for shorter ones.
_WIDE_SCALE, _NARROW_SCALE = 1.2, 1.08
# A single column keeps this much further from the page's edges than a sheet does.
_MARGIN = 4 * MM
_PARAGRAPH_GAP = 5.0
_UNDER_TITLE = 3.0
# A sheet by itself is set smaller where that saves it a page.
_SHEET_SCALES = (_WIDE_SCALE, 1.14, _NARROW_SCALE, 1)
_SHORT_SHEET = 3


def _title(frame: Frame, story: Story, scene: Figure | None) -> Block:
    if story.is_centered:
        name = Text(story.title, theme.NAME if parts.narrow(frame) else theme.TITLE, "center")
        return parts.on_horizon(Stack((name, NOTHING), _UNDER_TITLE))
    return parts.masthead(frame, NOTHING, story.title, scene=scene, compact=True)


def pages(frame: Frame, story: Story, columns: int) -> Iterator[Page]:
    """The story in so many columns, or in fewer where the page is too narrow for them."""
    is_wide = columns == 1 and not parts.narrow(frame)
    (scale,) = scales(frame, (_WIDE_SCALE if is_wide else _NARROW_SCALE,))
    return _set(frame, story, columns, scale, _MARGIN if is_wide else 0)


def sheet(frame: Frame, story: Story, columns: int) -> list[Page]:
    """The story by itself, across the whole frame and on as few pages as it can be."""
    scene = art.landscape(plain(story.title))
    largest, *smaller = scales(frame, _SHEET_SCALES)
    found = list(islice(_set(frame, story, columns, largest, scene=scene), MAX_PAGES + 1))
    if len(found) > MAX_PAGES:
        raise PrintkitError(f"The text takes over {MAX_PAGES} pages.", "Print it in parts.")
    for scale in smaller:
        if 1 < len(found) <= _SHORT_SHEET:
            found = min(found, list(_set(frame, story, columns, scale, scene=scene)), key=len)
    return found


def _set(
    frame: Frame,
    story: Story,
    columns: int,
    scale: float,
    margin: float = 0,
    scene: Figure | None = None,
) -> Iterator[Page]:
    look = frame.look(scale)
    space = Space(frame.width - 2 * margin, frame.height, look, _PARAGRAPH_GAP)
    masthead = [_title(frame, story, scene), AIR] if story.title else []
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
