"""Letters, line breaks and directions in a browser, as ICU and python-bidi give them elsewhere."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import Any

from printkit.host.browser import javascript

# ICU lets a line in these languages start with a small kana or a long-vowel mark.
_LOOSE_WITH_KANA = ("ja", "ko")
# In Chinese it takes curly quotes for brackets.
_CHINESE_QUOTES = {"“": "OP", "”": "CL"}
# bidi-js reads UTF-16, and so would misread these. Each stands for its class of direction.
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_OF_DIRECTION = {
    "R": "\u05d0",
    "AL": "\u0627",
    "EN": "1",
    "AN": "\u0661",
    "ET": "#",
    "NSM": "\u0301",
    "BN": "\u200b",
    "ON": "!",
}


@cache
def _segmenter(granularity: str) -> Any:
    return javascript.scope().Intl.Segmenter.new(
        "en", javascript.value({"granularity": granularity})
    )


def _segments(text: str, granularity: str) -> list[str]:
    return [each.segment for each in _segmenter(granularity).segment(text)]


def graphemes(text: str) -> list[str]:
    return _segments(text, "grapheme")


def _word_starts(text: str) -> Iterator[int]:
    """Where words meet in Thai, Lao, Khmer and Burmese, which only a dictionary can tell."""
    from uniseg.linebreak import line_break

    start = 0
    for needs_dictionary, chars in groupby(text, lambda char: line_break(char) == "SA"):
        run = "".join(chars)
        if needs_dictionary:
            for place in accumulate(map(len, _segments(run, "word")[:-1])):
                yield start + place
        start += len(run)


# Layout asks again for each width that it tries, and uniseg is slow.
@lru_cache(maxsize=4096)
def line_starts(text: str, lang: str) -> tuple[int, ...]:
    """A browser offers no line breaker, so uniseg applies Unicode's rules."""
    from uniseg.linebreak import LineBreak, line_break, line_break_boundaries

    language = lang.partition("-")[0]

    def class_of(char: str) -> Any:
        if language == "zh" and char in _CHINESE_QUOTES:
            return LineBreak(_CHINESE_QUOTES[char])
        usual = line_break(char)
        return LineBreak.ID if usual == LineBreak.CJ and language in _LOOSE_WITH_KANA else usual

    return tuple(sorted({*line_break_boundaries(text, property=class_of), *_word_starts(text)}))


def _within_16_bits(match: re.Match[str]) -> str:
    return _OF_DIRECTION.get(unicodedata.bidirectional(match[0]), "a")


def bidi_levels(line: str, right_to_left: bool) -> tuple[int, ...]:
    line = _BEYOND_16_BITS.sub(_within_16_bits, line)
    found = javascript.bidi().getEmbeddingLevels(line, "rtl" if right_to_left else "ltr")
    return tuple(found.levels.to_bytes())
