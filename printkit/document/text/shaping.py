"""Shaping: text in, glyphs with their places out. Each word is shaped once, for every writer."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from msgspec import Struct

from printkit.document.text import direction
from printkit.document.text.fallback import Face, font_for, main_font
from printkit.document.text.fonts import Typeface
from printkit.document.text.letters import graphemes, inked, is_plain, tidy, without_hints

_REMEMBERED_WORDS = 4096
# Each Chinese letter counts as a word, and a text may have thousands of different ones.
_REMEMBERED_WIDTHS = 16384
_NO_LIGATURES = {"liga": False, "clig": False}
# Room for a letter that no font here has, in ems. A browser may still find it.
_UNKNOWN_ADVANCE = 1.0
_NO_SCRIPT = (None, "Zyyy", "Zinh", "Zzzz")

Glyph = tuple[int, int, int]
"""A glyph's number, and how far right of its cluster's start and up it lies, in font units."""


class Cluster(Struct, frozen=True, eq=False):
    """The least text that has glyphs of its own: a letter with its marks, a ligature, an emoji."""

    text: str
    font: Typeface | None
    """None where no font has it."""
    glyphs: tuple[Glyph, ...]
    advance: float
    """In ems, with kerning and tracking."""
    right_to_left: bool


# Equal clusters are one object, so that a writer can look them up by identity, which is quick.
_cluster = lru_cache(maxsize=16384)(Cluster)


class _Item(NamedTuple):
    """Part of a word that is in one font and one script."""

    start: int
    end: int
    font: Typeface | None
    script: str | None = None


@lru_cache(maxsize=4096)
def _script(char: str) -> str | None:
    """A character's script. None for digits, punctuation and whatever else all scripts share."""
    import uharfbuzz as hb

    buffer = hb.Buffer()
    buffer.add_str(char)
    buffer.guess_segment_properties()
    return None if buffer.script in _NO_SCRIPT else str(buffer.script)


class Shaper:
    """Shapes text that runs one way in one face. `tracking` is in ems."""

    def __init__(self, face: Face, tracking: float, right_to_left: bool) -> None:
        self._face, self._tracking, self.right_to_left = face, tracking, right_to_left
        self.font = main_font(face)
        self._own_letters: set[str] = set()
        self._word = lru_cache(_REMEMBERED_WORDS)(self._shape_word)
        self.width = lru_cache(_REMEMBERED_WIDTHS)(self._width)
        """A text's width in ems."""

    def _width(self, text: str) -> float:
        parts = text.split(" ")
        if len(parts) == 1 or text == " ":
            return sum([cluster.advance for cluster in self._word(text)])
        return sum(map(self.width, parts)) + self.width(" ") * (len(parts) - 1)

    def clusters(self, text: str) -> list[Cluster]:
        """The text's clusters, from left to right."""
        parts = text.split(" ")
        if self.right_to_left:
            parts.reverse()
        found, space = list(self._word(parts[0])), self._word(" ")
        for word in parts[1:]:
            found += space
            found += self._word(word)
        return found

    def _shape_word(self, word: str) -> tuple[Cluster, ...]:
        word = without_hints(word).replace("\n", "")
        items = list(self._items(word))
        if self.right_to_left:
            items.reverse()
        return tuple([cluster for item in items for cluster in self._shape_item(word, item)])

    def _is_own(self, word: str) -> bool:
        """Whether the main font sets the whole word, as it nearly always does."""
        if self._own_letters.issuperset(word):
            return True
        if is_plain(word) and all(map(self.font.member.has, word)):
            self._own_letters.update(word)
            return True
        return False

    def _letters(self, word: str) -> Iterator[tuple[str, Typeface | None]]:
        for grapheme in graphemes(word):
            if font := font_for(self._face, grapheme):
                yield grapheme, font
            else:
                # No one font has both the letter and its marks.
                yield from ((char, font_for(self._face, char)) for char in grapheme)

    def _items(self, word: str) -> Iterator[_Item]:
        if not word:
            return
        if self._is_own(word):
            yield _Item(0, len(word), self.font)
            return
        item = _Item(0, 0, None)
        for letter, font in self._letters(word):
            script, end = _script(letter[0]), item.end + len(letter)
            same_script = not script or not item.script or script == item.script
            if font and font == item.font and same_script:
                item = _Item(item.start, end, font, item.script or script)
                continue
            if item.end:
                yield item
            item = _Item(item.end, end, font, script)
        yield item

    def _shape_item(self, word: str, item: _Item) -> list[Cluster]:
        import uharfbuzz as hb

        font, backward = item.font, self.right_to_left
        if not font:
            text = word[item.start : item.end]
            advance = 0 if unicodedata.combining(text[0]) else _UNKNOWN_ADVANCE
            return [_cluster(text, None, (), advance, backward)]
        buffer = hb.Buffer()
        # With the rest of the word as context, so that Arabic joins from one font to the next.
        buffer.add_str(word, item.start, item.end - item.start)
        buffer.direction = "rtl" if backward else "ltr"
        buffer.language = self._face.lang
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(font.hb, buffer, _NO_LIGATURES if self._tracking else None)

        infos = buffer.glyph_infos
        starts = [info.cluster for info in infos]
        ends = dict(pairwise(sorted({*starts, item.end})))
        # Spacing would break the strokes that join Arabic or Devanagari letters.
        tracking = self._tracking if is_plain(word[item.start : item.end]) else 0
        clusters, glyphs, pen = [], [], 0
        places = buffer.glyph_positions or ()
        for info, place, start, next_start in zip_longest(infos, places, starts, starts[1:]):
            glyphs.append((info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance
            if next_start != start:
                text, advance = word[start : ends[start]], pen / font.units + tracking
                clusters.append(_cluster(text, font, tuple(glyphs), advance, backward))
                glyphs, pen = [], 0
        return clusters


shaper = lru_cache(maxsize=64)(Shaper)


def _parts(text: str, face: Face, tracking: float) -> Iterator[tuple[Shaper, str]]:
    """A line that stands alone, in parts of one direction, from left to right."""
    text = tidy(text).replace("\n", " ")
    if not direction.has_right_to_left(text):
        yield shaper(face, tracking, False), text
        return
    for start, end, level in direction.left_to_right(direction.stretches(text)):
        yield shaper(face, tracking, level % 2 == 1), text[start:end]


def line_width(text: str, face: Face, tracking: float = 0) -> float:
    """The width of a line that stands alone, in ems."""
    return sum(each.width(part) for each, part in _parts(text, face, tracking))


def line_clusters(text: str, face: Face, tracking: float, right_to_left: bool) -> list[Cluster]:
    """A line's clusters from left to right, sorted unless all is known to be `right_to_left`."""
    if right_to_left:
        return shaper(face, tracking, right_to_left).clusters(text)
    parts = _parts(text, face, tracking)
    return [cluster for each, part in parts for cluster in each.clusters(part)]


def missing(cluster: Cluster) -> str | None:
    """The character, if any, for want of which a cluster cannot be printed."""
    if cluster.font and all(glyph for glyph, _, _ in cluster.glyphs):
        return None
    return (inked(cluster.text) or cluster.text)[0]
