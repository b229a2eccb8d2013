"""The theme, and the roles and styles by which blocks refer to it. Lengths are in points."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from printkit.words import ENGLISH, Words, language

# Color roles
INK = "ink"
SOFT = "soft"
FAINT = "faint"
ACCENT = "accent"
PAPER = "paper"
WASH = "wash"
"""A pale accent, behind highlighted words."""
LARGE_INK = "large-ink"
"""The ink of large print, for such pages in a file whose other pages have the theme's own."""

# Font roles
REGULAR = "text"
BOLD = "bold"
ITALIC = "italic"
DISPLAY = "title"
BOLD_ITALIC = "bold-italic"
# A role is also a CSS font family, where "monospace" would mean the browser's own.
MONOSPACE = "fixed-width"
SHEET_ROLES = (REGULAR, BOLD, ITALIC, DISPLAY)
"""Those that a theme chooses. Only a user's Markdown has the others."""
FONT_ROLES = (*SHEET_ROLES, BOLD_ITALIC, MONOSPACE)

# A copier keeps a hairline only in full ink, so rules to write on are never gray.
HAIRLINE = 0.55
LINE = 0.9
HEAVY = 1.5
RADIUS = 5.0
GAP = 7.0
CELL_PAD = 2.0
SMALLEST = 7.0
LARGE_PRINT_ZOOM = 2.3
"""Large print is a small page enlarged so many times, which takes `SMALLEST` past 16 points."""

_WHITE = "#ffffff"
BLACK = "#000000"
_LARGE_PRINT_INK = BLACK
_GRAYS = {INK: BLACK, SOFT: "#333333", FAINT: "#a0a0a0", ACCENT: "#4d4d4d", PAPER: _WHITE}
# How far each lies along the way from the ink to white.
_SOFT_TINT = 1 / 6
_FAINT_TINT = 0.6
_WASH_TINT = 0.78
_CAPS_TRACKING = 0.06


class Font(NamedTuple):
    """A font by its content, so that no cache can take one file for another."""

    name: str
    """Letters, digits and hyphens. No two fonts share one."""
    data: bytes = b""
    """Empty for a bundled font, which is read from the file of its name."""

    def __repr__(self) -> str:
        return f"Font({self.name!r})"


_PLEX = Font("IBMPlexSans-Regular")
_PLEX_BOLD = Font("IBMPlexSans-Bold")
_PLEX_ITALIC = Font("IBMPlexSans-Italic")
_PLEX_BOLD_ITALIC = Font("IBMPlexSans-BoldItalic")
_PLEX_MONO = Font("IBMPlexMono-Regular")
_EXO = Font("Exo2-ExtraBoldItalic")


def _tint(color: str, share: float) -> str:
    channels = bytes.fromhex(color.removeprefix("#"))
    return "#" + bytes(round(each + (255 - each) * share) for each in channels).hex()


class Theme(Struct, frozen=True, dict=True, cache_hash=True):
    """What each role looks like. Colors are written #rrggbb."""

    ink: str = "#111111"
    accent: str = "#c2410c"
    text_font: Font = _PLEX
    bold_font: Font = _PLEX_BOLD
    italic_font: Font = _PLEX_ITALIC
    title_font: Font = _EXO
    scenes: bool = True
    """Whether sheets carry pictures that are only there to be looked at."""
    mono: bool = False
    """Black and gray stand in for every color, in users' pictures too."""
    large_print: bool = False
    lang: str = language.ENGLISH
    """Of the user's own text. It picks the hyphens, and the forms of some letters."""
    extra_font: Font | None = None
    """For letters that neither the theme's fonts nor the bundled ones have."""
    words: Words = ENGLISH
    """The edition of printkit's own sentences."""
    seeds: frozenset[str] = frozenset()
    """The job's seeds, which are in no language and keep their straight quotes."""

    def in_large_print(self) -> "Theme":
        return replace(self, large_print=True, scenes=False, ink=_LARGE_PRINT_INK)

    @cached_property
    def other_lang(self) -> str:
        """The user's language, where that is not the wording's. Else empty."""
        return "" if language.same_language(self.lang, self.words.lang) else self.lang

    @cached_property
    def page_lang(self) -> str:
        """The language of whatever on a page has no tag of its own."""
        return self.words.lang if self.other_lang else self.lang

    @cached_property
    def mixes_languages(self) -> bool:
        """Whether passages may differ in language. A user's wording may leave some in English."""
        is_english = language.same_language(self.lang, language.ENGLISH)
        return bool(self.other_lang) or not (is_english or self.words.is_complete)

    @cached_property
    def colors(self) -> Mapping[str, str]:
        """Each color role's color."""
        if self.mono:
            return {**_GRAYS, WASH: _tint(_GRAYS[ACCENT], _WASH_TINT), LARGE_INK: _LARGE_PRINT_INK}
        return {
            INK: self.ink,
            SOFT: _tint(self.ink, _SOFT_TINT),
            FAINT: _tint(self.ink, _FAINT_TINT),
            ACCENT: self.accent,
            PAPER: _WHITE,
            WASH: _tint(self.accent, _WASH_TINT),
            LARGE_INK: _LARGE_PRINT_INK,
        }

    @cached_property
    def fonts(self) -> Mapping[str, Font]:
        """Each font role's font."""
        return {
            REGULAR: self.text_font,
            BOLD: self.bold_font,
            ITALIC: self.italic_font,
            DISPLAY: self.title_font,
            BOLD_ITALIC: _PLEX_BOLD_ITALIC if self.bold_font == _PLEX_BOLD else self.bold_font,
            MONOSPACE: _PLEX_MONO,
        }


DEFAULT = Theme()
THEMES = {"default": DEFAULT, "plain": Theme(scenes=False)}


class Style(NamedTuple):
    """How a kind of text is set, at a scale of 1."""

    name: str
    """Also the CSS class."""
    font: str
    """A font role."""
    size: float
    color: str = INK
    leading: float = 1.3
    caps: bool = False
    level: int = 0
    """1 to 6 for a heading."""
    variant_of: str = ""
    """The style whose class it also has in HTML, so that a user's CSS for that reaches it."""

    @property
    def tracking(self) -> float:
        """Room added after each letter, in ems."""
        return _CAPS_TRACKING if self.caps else 0


COVER = Style("cover", DISPLAY, 44, leading=1.08, level=1)
COVER_LINE = Style("cover-line", DISPLAY, 11.5, ACCENT, leading=1.15)
COVER_FOOT = Style("cover-foot", DISPLAY, 7.5, leading=1.2)
LICENCE = Style("licence", BOLD, 7.5, leading=1.25)
BLURB = Style("blurb", REGULAR, 10, leading=1.35)
BAND_LINE = Style("band-line", DISPLAY, 8.5, PAPER, leading=1.2)
BAND = Style("band", BOLD, 10, PAPER, leading=1.2)
BAND_NOTE = Style("band-note", REGULAR, 7.5, PAPER, leading=1.2)
TITLE = Style("title", DISPLAY, 25, leading=1.12, level=1)
NAME = Style("name", DISPLAY, 17, leading=1.12, level=1)
BADGE = Style("badge", DISPLAY, 25, ACCENT, leading=1.12)
TAG = Style("tag", DISPLAY, 17, ACCENT, leading=1.12)
COUNT = Style("count", DISPLAY, 13, ACCENT, leading=1.05)
HEADING = Style("heading", DISPLAY, 10.5, leading=1.2, level=2)
STEP = Style("step", DISPLAY, 17, leading=1.12, level=2)
PERSON = Style("person", DISPLAY, 10.5, leading=1.2)
SUBHEADING = Style("subheading", BOLD, 8.5, level=3)
FIGURE = Style("figure", DISPLAY, 12.5, leading=1.15)
NUMBER = Style("number", DISPLAY, 9.5, leading=1.15)
INDEX = Style("index", DISPLAY, 8, ACCENT, leading=1.15)
LABEL = Style("label", BOLD, SMALLEST, SOFT, leading=1.25, caps=True)
HEAD = Style("head", BOLD, SMALLEST, leading=1.2)
BODY = Style("body", REGULAR, 8.5)
STORY = Style("story", ITALIC, 8.5)
ENTRY = Style("entry", REGULAR, 9.5, leading=1.2)
DATA = Style("data", REGULAR, 8, leading=1.15)
SMALL = Style("small", REGULAR, 7.5, leading=1.25)
PAIR = Style("pair", REGULAR, 7.5, leading=1.12)
FINE = Style("fine", REGULAR, SMALLEST, leading=1.25)
SEED = Style("seed", BOLD, SMALLEST, leading=1.25)
FOOTER = Style("footer", REGULAR, 4.4, leading=1.2)
"""Only for large print, where it alone is under the floor: 10 points once it is enlarged."""
CODE = Style("code", BOLD, 7.5, leading=1.2)
# For cards, whose lines are short and so may lie closer
CARD_TITLE = Style("card-title", DISPLAY, 15, leading=1.05, level=1)
CARD_TEXT = Style("card-text", REGULAR, 8.5, leading=1.22, variant_of=BODY.name)
CARD_STORY = Style("card-story", ITALIC, 8.5, leading=1.22, variant_of=STORY.name)
CARD_HEAD = Style("card-head", BOLD, 8.5, leading=1.1)
PLATE = Style("plate", DISPLAY, 23, PAPER, leading=1.05)
SMALL_PLATE = Style("small-plate", DISPLAY, 18, PAPER, leading=1.05)
PLATE_LABEL = Style("plate-label", BOLD, 8, PAPER, leading=1.05)
# For cards and table cells on a full sheet, which is read from further off
BRIEF = Style("brief", REGULAR, 9, leading=1.22, variant_of=BODY.name)
BRIEF_STORY = Style("brief-story", ITALIC, 9, leading=1.22, variant_of=STORY.name)
BRIEF_HEAD = Style("brief-head", BOLD, 9, leading=1.15)
BOARD = Style("board", REGULAR, 9, leading=1.02)
# For pages of running text
PROSE = Style("prose", REGULAR, 9, leading=1.42)
QUOTE = Style("quote", ITALIC, 9, leading=1.42)
SECTION = Style("section", DISPLAY, 12.5, leading=1.15, level=2)
SUBSECTION = Style("subsection", BOLD, 10, ACCENT, leading=1.2, level=3)
TOPIC = Style("topic", BOLD, 9, leading=1.25, level=4)
CALLOUT = Style("callout", DISPLAY, 10, ACCENT, leading=1.2)
CAPTION = Style("caption", ITALIC, 7.5, SOFT)
FOOTNOTE = Style("footnote", REGULAR, 7.2)
CELL = Style("cell", REGULAR, 8, leading=1.35)
LISTING = Style("listing", MONOSPACE, 7.8)
STYLES = tuple(style for style in list(globals().values()) if isinstance(style, Style))


class Look(Struct, frozen=True, cache_hash=True):
    """How one page sets its blocks: how large, and in which theme."""

    scale: float
    floor: float
    """No type is smaller."""
    row: float
    """No row to write in is lower."""
    theme: Theme
    zoom: float = 1
    """Only the writers see more than 1: a page of large print that has been enlarged."""

    @property
    def unzoomed(self) -> "Look":
        return replace(self, zoom=1)

    @property
    def words(self) -> Words:
        return self.theme.words

    def size(self, style: Style) -> float:
        size = style.size if style is FOOTER else max(style.size * self.scale, self.floor)
        return round(size, 2) * self.zoom

    @property
    def unit(self) -> float:
        """The scale of whatever has to hold the smallest type."""
        return max(self.scale, self.floor / SMALLEST)
