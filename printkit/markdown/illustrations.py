"""Sets a picture in a column: over its caption, alone or with text that runs past it."""

from collections import deque
from math import ceil

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import NOTHING, SHARE, Block, Drawing, Row, Stack, Text, Width
from printkit.document.layout.engine import lay
from printkit.document.layout.splitting import Space
from printkit.document.layout.typesetting import TypesetText
from printkit.document.theme import Look
from printkit.markdown.story import Illustration, StoryElement

_CAPTION_GAP = 3.0
_BESIDE_GAP = 9.0
_SIDE_SHARE = 0.4
# Shares of the page's height, for a picture with no size of its own and for any.
_USUAL_HEIGHT, _GREATEST_HEIGHT = 0.55, 0.85
# Text does not run past a picture in a strip of fewer ems than this.
_NARROWEST_STRIP = 9
_ROUNDING = 0.02


def asked_width(shown: Illustration, space: Space) -> float:
    """The width that the text asks for, or the usual one, as far as the space allows."""
    aspect = shown.picture.aspect
    width = shown.width or shown.share * space.width or shown.height * aspect
    tallest = min(_GREATEST_HEIGHT * space.height, shown.height or space.height)
    if not width:
        width = space.width if shown.side == "center" else _SIDE_SHARE * space.width
        tallest = _USUAL_HEIGHT * space.height
    return min(width, tallest * aspect, space.width)


def _fixed(width: float, look: Look) -> Width:
    return Width((width - _ROUNDING) / look.unit)


def sized(shown: Illustration, width: float, space: Space) -> Block:
    """The picture at this width, alone in its column, over its caption."""
    height = width / shown.picture.aspect
    if isinstance(shown.picture, Drawing):
        height /= space.look.unit
    block: Block = replace(shown.picture, height=height)
    if shown.side != "center" and width < space.width:
        children, widths = (block, NOTHING), (_fixed(width, space.look), SHARE)
        step = 1 if shown.side == "left" else -1
        block = Row(children[::step], widths[::step], 0)
    if not shown.caption:
        return block
    caption = Text(shown.caption, theme.CAPTION, shown.side)
    return Stack((block, caption), _CAPTION_GAP, keep=True)


def with_text_beside(shown: Illustration, following: deque[StoryElement], space: Space) -> Block:
    """The picture with as many `following` paragraphs as fit beside it. The last may run under."""
    look, width = space.look, asked_width(shown, space)
    strip = space.width - width - _BESIDE_GAP * look.scale
    picture = sized(shown, width, space._replace(width=width))
    room = lay(picture, width, look).height + _CAPTION_GAP
    if strip < _NARROWEST_STRIP * look.size(theme.PROSE) or room > _GREATEST_HEIGHT * space.height:
        return sized(shown._replace(side="center"), width, space)

    beside: list[Block] = []
    under: list[Block] = []
    while room > 0 and following and isinstance(text := following[0], Text):
        if text.style.level in (1, 2) and beside:
            break
        following.popleft()
        setting = TypesetText(text, strip, look)
        lines = ceil(room / setting.leading)
        if lines < len(setting.lines):
            text, rest = setting.split(lines)
            under.append(_in_own_list(rest))
        beside.append(_in_own_list(text))
        room -= setting.height + space.gap * look.scale
    children, widths = (picture, Stack(tuple(beside), space.gap)), (_fixed(width, look), SHARE)
    step = 1 if shown.side == "left" else -1
    return Stack((Row(children[::step], widths[::step], _BESIDE_GAP), *under), 0)


def _in_own_list(text: Text) -> Block:
    """Wraps a list item in a stack, which HTML then writes as a list."""
    return Stack((text,)) if text.marker else text
