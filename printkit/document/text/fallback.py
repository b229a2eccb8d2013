"""Which font sets a letter: the theme's, the bundled ones, the user's own, then the system's."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from printkit.document.assets import FONTS
from printkit.document.text.fonts import FontFile, Member, Typeface, font_of, members
from printkit.document.text.letters import inked, is_plain

EMOJI = FONTS / "NotoEmoji-Regular.ttf"
SYMBOLS = FONTS / "NotoSansSymbols2-Regular.ttf"
# Slow to compile, so that is left until a letter needs it.
_AS_EMOJI = "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d[\u2600-\U0001faff]"
_AS_TEXT = "\ufe0e"
# HarfBuzz makes these from a font's plain space and hyphen.
_STAND_INS = str.maketrans("\u00a0\u2007\u202f\u3000\u2011", "    \u2010")


class Face(Struct, frozen=True, eq=False):
    """All that decides how text of one role is set. Caches know it by identity, which is quick."""

    sources: tuple[FontFile, ...]
    """The role's own font, and then the theme's and the bundled ones that stand in for it."""
    weight: int
    italic: bool
    lang: str
    extra: FontFile | None = None
    """The user's font for letters that those lack."""
    lacks_bold: bool = False
    """The theme has no bold font of its own, and bold has a meaning on many pages."""


def _candidates(face: Face, grapheme: str) -> Iterator[tuple[tuple[Member, ...], bool]]:
    """Groups of designs in the order to try them, and whether one may be thickened for a bold."""
    if not is_plain(grapheme) and re.search(_AS_EMOJI, grapheme):
        yield members(EMOJI), False
    pictures = (SYMBOLS, EMOJI) if _AS_TEXT in grapheme else (EMOJI, SYMBOLS)
    for source in face.sources:
        yield members(source), face.lacks_bold
    for source in pictures:
        yield members(source), False
    if face.extra:
        yield members(face.extra), True
    from printkit.document.text import system_fonts

    yield system_fonts.installed(), True


def _best_first(designs: tuple[Member, ...], char: str, face: Face) -> Sequence[Member]:
    if len(designs) <= 1:
        return designs
    from printkit.document.text import system_fonts

    return system_fonts.best_first(designs, char, face.weight, face.italic, face.lang)


@lru_cache(maxsize=16384)
def font_for(face: Face, grapheme: str) -> Typeface | None:
    """The first font that has the whole letter, with its marks."""
    needed = inked(grapheme).translate(_STAND_INS)
    first = needed[:1] or " "
    for among, thicken in _candidates(face, grapheme):
        for member in _best_first(among, first, face):
            if all(map(member.has, needed)):
                return font_of(member, face.weight, thicken)
    return None


def main_font(face: Face) -> Typeface:
    """The role's own font, which places its baseline."""
    font = font_for(face, "")
    assert font, "Every font has the empty text."
    return font
