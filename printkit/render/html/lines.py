"""A text's spans for HTML, with what makes a browser or WeasyPrint set them as the PDF does."""

from functools import lru_cache

from printkit.document.layout.blocks import Span, Text
from printkit.document.layout.line_breaking import TextLine
from printkit.document.layout.paragraph import edited
from printkit.document.layout.typesetting import TypesetText, spans
from printkit.document.text import direction
from printkit.document.text.letters import NO_BREAK_SPACE, without_hints
from printkit.document.theme import Look, Theme

# In points. A browser rounds widths to pixels, and page.css gives a cell a point at each side.
_LEEWAY = 2.75
_OVERRIDES = {False: "\u202d", True: "\u202e"}
_END_OVERRIDE = "\u202c"


@lru_cache(maxsize=1024)
def directions(text: Text, theme: Theme) -> frozenset[str]:
    """Which ways its lines run, as HTML spells them."""
    whole = "".join(span.text for span in spans(text, theme))
    if not direction.has_right_to_left(whole):
        return frozenset({"ltr"})
    return frozenset(map(direction.direction, direction.marks(whole).values()))


def is_close_call(text: Text, width: float, lines: int, look: Look) -> bool:
    """Whether a browser might set it in fewer lines than the PDF has."""
    return lines > 1 and len(TypesetText(text, width + _LEEWAY, look).lines) < lines


def for_browser(setting: TypesetText, theme: Theme) -> list[Span]:
    """Spans that a browser breaks into lines, with our hyphens, ties and directions as hints."""
    paragraph, tied = setting.paragraph, setting.tied
    if tied and paragraph.text[tied - 1] == " ":
        return edited(paragraph.spans, {tied - 1: NO_BREAK_SPACE})
    if setting.breaks_a_word or len(directions(setting.text, theme)) > 1:
        return list(paragraph.spans)
    return list(spans(setting.text, theme))


def for_weasyprint(setting: TypesetText, theme: Theme, restyled: bool) -> list[Span]:
    """Spans with our own line breaks, unless `restyled`, since WeasyPrint may break a line early.

    It also orders each font's stretch of a line by itself, so such lines are put in order here.
    """
    paragraph = setting.paragraph
    is_mixed = len({span.font for span in paragraph.spans}) > 1 or "\n" in paragraph.text
    if restyled and not (paragraph.is_two_way and is_mixed):
        return for_browser(setting, theme)
    if paragraph.is_two_way:
        lines = [_in_order(setting, line) for line in setting.lines]
    else:
        lines = [setting.spans_to(line.start, line) for line in setting.lines]
    end = Span("\n", setting.text.style.font)
    return [span for line in lines for span in (*line, end)][:-1]


def _in_order(setting: TypesetText, line: TextLine) -> list[Span]:
    """A line's pieces as they stand, from the side where the block starts, each held one way."""
    pieces = direction.left_to_right(setting.pieces(line))
    mark = direction.LEFT_MARK
    if setting.right_to_left:
        pieces.reverse()
        mark = direction.RIGHT_MARK
    found = []
    for piece in pieces:
        override = _OVERRIDES[piece.shaper.right_to_left]
        # Without a mark after it, a space at a piece's end would jump to the line's direction.
        held = mark + override + without_hints(piece.text) + _END_OVERRIDE + mark
        found.append(Span(held, piece.font, piece.link, piece.effects))
    return found
