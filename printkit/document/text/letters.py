"""Characters: tidying them, naming them, and telling which of them make up one letter."""

import re
import unicodedata
from functools import lru_cache

from printkit.errors import PrintkitError, refusal
from printkit.host import host

NO_BREAK_SPACE = "\u00a0"
SOFT_HYPHEN = "\u00ad"
ZERO_WIDTH_SPACE = "\u200b"

PLAIN = "\n -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u200b\u2010-\u205f\u20a0-\u20cf\u2100-\u2bff"
"""For a character class: Latin, Greek, Cyrillic, punctuation and signs, which need no ICU."""

_NOT_PLAIN = re.compile(f"[^{PLAIN}]")
_NEWLINE = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
# The spaces that hold words together, and the ideographic one, keep their own widths.
_SPACES = re.compile(r"[^\S\n\u00a0\u2007\u202f\u3000]+")
# What deleting an emoji may leave behind.
_STRAY_SELECTOR = re.compile(r"(?<!\S)[\ufe00-\ufe0f]+")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# Few jobs need these, so they are compiled on first use.
_HINTS = "[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_MODIFIERS = (
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)


def describe(char: str) -> str:
    """A character with its number and name, for a message."""
    shown = f"'{char}' " if char.isprintable() else ""
    return f"{shown}(U+{ord(char):04X} {unicodedata.name(char, 'with no name')})"


def no_font_has(char: str) -> PrintkitError:
    return refusal(
        "No font here has {letter}.",
        host.HOW_TO_ADD_A_FONT,
        field="font",
        letter=describe(char),
    )


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """Text as both writers set it: composed, with single spaces and one kind of line end."""
    text = _SPACES.sub(" ", _NEWLINE.sub("\n", _STRAY_SELECTOR.sub("", text)))
    if found := _UNPRINTABLE.search(text):
        raise PrintkitError(
            f"The text holds a character that cannot be printed: {describe(found[0])}.",
            "Remove it.",
        )
    return unicodedata.normalize("NFC", text)


def without_hints(text: str) -> str:
    """The text without the characters that only steer line breaks and direction."""
    return text if text.isascii() else re.sub(_HINTS, "", text)


def inked(text: str) -> str:
    """The characters that need a glyph: no hints, joiners or variation selectors."""
    return text if text.isascii() else re.sub(_MODIFIERS, "", without_hints(text))


def is_plain(text: str) -> bool:
    """Whether a text has only `PLAIN` characters."""
    return not _NOT_PLAIN.search(text)


def graphemes(text: str) -> list[str]:
    """What a reader takes for single letters: each with its marks, and each emoji whole."""
    return list(text) if is_plain(text) else host.graphemes(text)
