"""Typesetting: a Text in, its lines out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import starmap
from math import inf

from msgspec.structs import replace

from printkit.document import links
from printkit.document.drawing.marks import Mark, Rect, Run, across
from printkit.document.layout import line_breaking
from printkit.document.layout.blocks import Align, Span, Text
from printkit.document.layout.line_breaking import Breaker, TextLine
from printkit.document.layout.paragraph import HYPHEN, Fragment, Paragraph, edited
from printkit.document.text import direction
from printkit.document.text.effects import NO_EFFECTS
from printkit.document.text.faces import base_role, face_of, in_roles
from printkit.document.text.fallback import main_font
from printkit.document.text.letters import SOFT_HYPHEN, tidy, without_hints
from printkit.document.text.passages import passages
from printkit.document.text.quotes import curled, quotes_of
from printkit.document.text.shaping import line_width
from printkit.document.theme import WASH, Look, Style, Theme

SHIFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
# The least room for a list's marker, and the step from one depth to the next, in ems.
_LIST_STEP = 1.2
# Text that would not fit a line in letters this narrow, in ems, is not tried on one.
_NARROW_LETTER = 0.3
# What rounding may add to a line that fits, in points.
_ROUNDING = 0.01
# In ems: how far over the baseline a strike runs, its weight, and a highlight's top and height.
_STRIKE_RISE, _STRIKE_WEIGHT = 0.3, 0.07
_HIGHLIGHT_RISE, _HIGHLIGHT_HEIGHT = 0.92, 1.2


def _in_languages(given: Sequence[Span], theme: Theme) -> Iterator[Span]:
    """The spans cut into passages that each know their language."""
    for span, found in zip(given, passages([span.text for span in given], theme), strict=True):
        if span.effects.lang or span.effects.by_user:
            found = [(span.text, span.effects.lang or theme.lang)]
        for passage, lang in found:
            yield span._replace(text=passage, effects=span.effects._replace(lang=lang))


@lru_cache(maxsize=1024)
def spans(block: Text, theme: Theme) -> Sequence[Span]:
    """A Text's parts as they print: tidied, with curled quotes and links, each in one font role."""
    parts = (block.content,) if isinstance(block.content, str) else block.content
    given = [Span(part, block.style.font) if isinstance(part, str) else part for part in parts]
    if theme.mixes_languages:
        given = list(_in_languages(given, theme))
    found = []
    for typed, font, link, effects in given:
        passage = tidy(typed)
        if not effects.by_user:
            passage = curled(passage, quotes_of(effects.lang or theme.page_lang), theme.seeds)
        for text, role in in_roles(theme, passage, font):
            if link or not links.may_be_in(text):
                found.append(Span(text, role, link, effects))
            else:
                found += [Span(each, role, to, effects) for each, to in links.found_in(text)]
    return tuple(found)


def _in_capitals(style: Style, theme: Theme) -> bool:
    # Words in capitals have no outline to be known by, which low vision relies on.
    return style.caps and not theme.large_print


# A text is measured, and tried at several widths and scales, before it is set.
@lru_cache(maxsize=1024)
def _paragraph(block: Text, theme: Theme) -> Paragraph:
    parts = spans(block, theme)
    if not _in_capitals(block.style, theme):
        return Paragraph(parts, theme, 0)
    parts = [part._replace(text=part.text.upper()) for part in parts]
    return Paragraph(parts, theme, block.style.tracking)


def baseline_role(parts: Sequence[Span], style: Style) -> str:
    """The style's font role, or its script's own if that sets most of the text."""
    in_script = [part for part in parts if part.font != base_role(part.font)]
    if in_script:
        longest = max(in_script, key=lambda part: len(part.text))
        if 2 * sum(len(part.text) for part in in_script) > sum(len(part.text) for part in parts):
            return longest.font
    return style.font


class TypesetText:
    """A Text broken into lines for one width. Lengths are in points."""

    def __init__(self, text: Text, width: float, look: Look) -> None:
        style = text.style
        self.text, self.size = text, look.size(style)
        self.leading = self.size * style.leading
        self._theme = look.theme
        self._tracking = style.tracking if _in_capitals(style, look.theme) else 0
        self._face = face_of(look.theme, style.font)
        self.marker_at = self.indent = _LIST_STEP * self.size * text.depth
        """Both are measured from the side where lines start."""
        if text.marker:
            self.indent += self.size * max(_LIST_STEP, line_width(f"{text.marker} ", self._face))
        self._box_width, self._room = width, width - self.indent
        self.paragraph = self._unhinted = _paragraph(text, look.theme)
        self.breaks_a_word = False
        self.tied: int | None = None
        """Where the last line would have started, had a word not been brought down to it."""
        self.lines = self._break()

    def _break(self) -> list[TextLine]:
        chars, lang = self.paragraph.text, self._face.lang
        room = (self._room + _ROUNDING) / self.size
        if not chars:
            return []
        end = len(chars.rstrip(" "))
        may_fit = "\n" not in chars and end * _NARROW_LETTER < room
        if may_fit and self.paragraph.width(0, end) <= room:
            return [TextLine(0, end)]
        breaker = Breaker(self.paragraph, lang, room)
        hints = {
            start + place: hint + chars[start + place]
            for start, end in breaker.too_wide
            for place, hint in line_breaking.hints(chars[start:end], self._lang_at(start)).items()
        }
        self.breaks_a_word = bool(breaker.too_wide)
        if hints:
            hinted = edited(self.paragraph.spans, hints)
            self.paragraph = Paragraph(hinted, self._theme, self._tracking)
            breaker = Breaker(self.paragraph, lang, room)
        lines = breaker.lines()
        self.tied = breaker.tied
        return lines

    def _lang_at(self, place: int) -> str:
        (piece,) = self.paragraph.pieces(place, place + 1)
        return piece.effects.lang or self._theme.page_lang

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    @property
    def width(self) -> float:
        widths = (sum(piece.width for piece in self.pieces(line)) for line in self.lines)
        return self.indent + self.size * max(widths, default=0)

    @property
    def longest_word(self) -> float:
        """The least width at which no word is broken."""
        return self.indent + self.size * Breaker(self._unhinted, self._face.lang, inf).widest

    @property
    def longest_number(self) -> float:
        """The least width at which no number is broken."""
        numbers = line_breaking.numbers(self._unhinted.text)
        return self.indent + self.size * max(starmap(self._unhinted.width, numbers), default=0)

    def pieces(self, line: TextLine) -> list[Fragment]:
        """In the order of their characters."""
        pieces = self.paragraph.pieces(line.start, line.end)
        if line.hyphen:
            pieces[-1] = pieces[-1].with_text(pieces[-1].text + HYPHEN)
        return pieces

    @property
    def right_to_left(self) -> bool:
        """Whether its marker and its indent are on the right."""
        return any(self.paragraph.runs_right_to_left(line.start) for line in self.lines)

    def _marker(self, y: float) -> Run:
        style, marker, x = self.text.style, self.text.marker, self.marker_at
        if self.right_to_left:
            x = self._box_width - x - self.size * line_width(marker, self._face)
            marker = direction.RIGHT_MARK + marker
        return Run(x, y, marker, style.font, self.size, style.color)

    def _effects(self, piece: Fragment, x: float, y: float) -> Iterator[Mark]:
        size = self.size
        width = size * piece.shaper.width(piece.text)
        if piece.effects.marked:
            top = y - _HIGHLIGHT_RISE * size
            yield Rect(x, top, width, _HIGHLIGHT_HEIGHT * size, weight=0, fill=WASH)
        if piece.effects.struck:
            color = self.text.style.color
            yield across(x, x + width, y - _STRIKE_RISE * size, _STRIKE_WEIGHT * size, color)

    def _line_runs(self, line: TextLine, left: float, y: float) -> Iterator[Mark]:
        style, size = self.text.style, self.size
        backward = self.paragraph.runs_right_to_left(line.start)
        # Text that is aligned left means to start at its own side.
        align = "right" if backward and self.text.align == "left" else self.text.align
        pieces = direction.left_to_right(self.pieces(line))
        widths = [size * piece.width for piece in pieces]
        x = left + (self._room - sum(widths)) * SHIFT[align]

        # A space hangs past the line's end, so that its last word and the next copy apart.
        last = 0 if backward else -1
        ends_at_space = line is not self.lines[-1] and self.paragraph.text[line.end] in " \n"
        if pieces and ends_at_space and pieces[last].shaper.right_to_left == backward:
            pieces[last] = pieces[last].with_text(pieces[last].text + " ")
            if backward:
                space = size * pieces[last].shaper.width(" ")
                x, widths[last] = x - space, widths[last] + space

        pen = size, style.color, self._tracking * size
        for piece, width in zip(pieces, widths, strict=True):
            if text := without_hints(piece.text):
                if piece.effects is not NO_EFFECTS:
                    yield from self._effects(piece, x, y)
                lang = piece.effects.lang if piece.effects.lang != self._theme.page_lang else ""
                way = piece.shaper.right_to_left
                yield Run(
                    x, y, text, piece.font, *pen, right_to_left=way, link=piece.link, lang=lang
                )
            x += width

    def runs(self) -> Iterator[Mark]:
        """The marker, and then line by line, each from left to right, with its effects."""
        left = 0 if self.indent and self.right_to_left else self.indent
        face = face_of(self._theme, baseline_role(self.paragraph.spans, self.text.style))
        y = self.leading / 2 + main_font(face).baseline * self.size
        if self.text.marker.strip():
            yield self._marker(y)
        for line in self.lines:
            yield from self._line_runs(line, left, y)
            y += self.leading

    def spans_to(self, start: int, last: TextLine) -> list[Span]:
        """The spans from a place to the end of a line, with the hyphen that it may end on."""
        end = last.end - len(SOFT_HYPHEN) if last.hyphen else last.end
        pieces = self.paragraph.pieces(start, end)
        found = [Span(piece.text, piece.font, piece.link, piece.effects) for piece in pieces]
        if last.hyphen and found:
            found[-1] = found[-1]._replace(text=found[-1].text + HYPHEN)
        return found

    def split(self, lines: int) -> tuple[Text, Text]:
        """The first `lines` lines, and the rest. Both keep the direction of the whole."""
        head = self.spans_to(0, self.lines[lines - 1])
        tail = self.spans_to(self.lines[lines].start, self.lines[-1])
        if self.paragraph.is_two_way:
            backward = self.paragraph.runs_right_to_left(self.lines[lines].start)
            mark = direction.RIGHT_MARK if backward else direction.LEFT_MARK
            tail.insert(0, Span(mark, self.text.style.font))
        return (
            replace(self.text, content=tuple(head)),
            replace(self.text, content=tuple(tail), marker=self.text.marker and " "),
        )
