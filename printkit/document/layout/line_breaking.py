"""Line breaking: where a text may break, and where it does."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise, starmap
from typing import Any, NamedTuple

from printkit.document.layout.paragraph import Paragraph
from printkit.document.text.letters import SOFT_HYPHEN, ZERO_WIDTH_SPACE, graphemes, inked, is_plain
from printkit.host import host

_LETTER = r"[^\W\d_]"
# The part of Unicode's rules that plain text needs, and that browsers keep to as well.
# A line may start after each match.
_BREAK = re.compile(
    rf"""
      \n
    | [ ] (?<![(\[{{«][ ]) [ ]*+ (?! [\n!?;:,.)\]}}»%] (?!\w) | \n )
    | [\u00ad\u200b] (?=\S)
    | [-\u2010] (?<=\w.) (?={_LETTER})
    | \u2013 (?<={_LETTER}.) (?=\w)
    | \u2014 (?<=\S.) (?=\w)
    """,
    re.VERBOSE,
)
# Few jobs need these, so they are compiled on first use.
_NUMBER = r"[-+−±]?\d+(?:[.,:/–\u202f]\d+)*(?:[Dd]\d*)?(?:[-+−]\d+)?%?"
_WORD = rf"(?<![\w\u00ad]){_LETTER}{{5,60}}(?!\w)"
_IN_ADDRESS = rf"[/_=&](?={_LETTER})"
_FEWEST_LETTERS = 3
# A word is short if it is no wider than so many ems, or than this share of its line.
_SHORT_WORD, _SHORT_SHARE = 3.5, 0.2


class TextLine(NamedTuple):
    start: int
    end: int
    """Where its ink ends. Spaces lie between this and the next line's start."""
    hyphen: bool = False
    """Ends at a soft hyphen, which then shows."""


def opportunities(text: str, lang: str) -> list[int]:
    """Each place where a line may start, with 0 and the text's end."""
    places = {0, len(text), *(match.end() for match in _BREAK.finditer(text))}
    if not is_plain(text):
        in_numbers = _inside_numbers(text)
        for place in host.line_starts(text, lang):
            if place not in in_numbers and not is_plain(text[place - 1 : place + 1]):
                places.add(place)
    return sorted(places)


def numbers(text: str) -> list[tuple[int, int]]:
    """The start and end of each number in a text."""
    return [number.span() for number in re.finditer(_NUMBER, text)]


def _inside_numbers(text: str) -> set[int]:
    return {place for start, end in numbers(text) for place in range(start + 1, end)}


@lru_cache(maxsize=8)
def _hyphenator(lang: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(lang)
    return known and pyphen.Pyphen(lang=known, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS)


def hints(word: str, lang: str) -> dict[int, str]:
    """Invisible characters to put in a word that is wider than its line, by their places."""
    found = {match.end(): ZERO_WIDTH_SPACE for match in re.finditer(_IN_ADDRESS, word)}
    if found:
        return found
    for match in re.finditer(_WORD, word):
        # A hyphen would change a seed or a code, and those are in capitals.
        if not match[0].isupper() and (hyphenator := _hyphenator(lang)):
            for place in hyphenator.positions(match[0]):
                # Some patterns respell the word at the break, or count in its lower case.
                if not place.data and place < len(match[0]):
                    found[match.start() + place] = SOFT_HYPHEN
    return found


class Breaker:
    """Fills lines with a paragraph, each as full as it can be. `room` is in ems."""

    def __init__(self, paragraph: Paragraph, lang: str, room: float) -> None:
        self._text = text = paragraph.text
        self._paragraph, self._room = paragraph, room
        self._stops = opportunities(text, lang)
        self._widths = list(starmap(paragraph.width, pairwise(self._stops)))
        self.too_wide = [
            (start, end)
            for (start, end), width in zip(pairwise(self._stops), self._widths, strict=True)
            if (width > room or text[end - 1] == SOFT_HYPHEN) and not self._fits(start, end)
        ]
        """The words that no line can hold."""
        self.tied: int | None = None
        """Where `lines` would have broken, had it not brought a word down to the last line."""

    @property
    def widest(self) -> float:
        """The width of the widest word."""
        return max((self._width(*word) for word in pairwise(self._stops)), default=0)

    def _line(self, start: int, stop: int) -> TextLine:
        kept = self._text[start:stop].rstrip(" \n")
        hyphen = self._text[stop - 1] == SOFT_HYPHEN and stop < len(self._text)
        return TextLine(start, start + len(kept), hyphen)

    def _width(self, start: int, stop: int) -> float:
        _, end, hyphen = self._line(start, stop)
        width = self._paragraph.width(start, end)
        return width + self._paragraph.hyphen_width(end - 1) if hyphen else width

    def _fits(self, start: int, stop: int) -> bool:
        return self._width(start, stop) <= self._room

    def _cuts(self, start: int, stop: int) -> Iterator[int]:
        """Where a word is cut as a last resort: between letters, but in no number that fits."""
        word = self._text[start : self._line(start, stop).end]
        whole: set[int] = set()
        for number in re.finditer(_NUMBER, word):
            if self._fits(start + number.start(), start + number.end()):
                whole.update(range(number.start() + 1, number.end()))
        place = 0
        for letter in graphemes(word):
            if place and place not in whole and inked(letter):
                yield start + place
            place += len(letter)

    def lines(self) -> list[TextLine]:
        stops, widths = self._stops, self._widths
        if self.too_wide:
            stops = sorted({*stops, *(cut for word in self.too_wide for cut in self._cuts(*word))})
            widths = list(starmap(self._paragraph.width, pairwise(stops)))
        edges = list(accumulate(widths, initial=0.0))
        # As in a browser, a word that has to be cut starts on a line of its own.
        forced = {stop for stop in stops[1:] if self._text[stop - 1] == "\n"}
        forced.update(start for start, _ in self.too_wide)
        limits = sorted({bisect_left(stops, stop) for stop in forced} | {len(stops) - 1})

        chosen = [0]
        while (first := chosen[-1]) < len(stops) - 1:
            # The sum of the words is only near the line's width, so the line is measured too.
            last = bisect_right(edges, edges[first] + self._room, first + 1)
            last = min(last, limits[bisect_right(limits, first)])
            while last > first + 1 and not self._fits(stops[first], stops[last]):
                last -= 1
            chosen.append(last)
        if len(chosen) > 2 and not forced.intersection(stops[chosen[-2] : -1]):
            better = self._last_break(stops, *chosen[-3:])
            if better != chosen[-2]:
                self.tied, chosen[-2] = stops[chosen[-2]], better
        return [self._line(stops[first], stops[last]) for first, last in pairwise(chosen)]

    def _last_break(self, stops: list[int], before: int, last: int, end: int) -> int:
        """Brings a word down to a lone short one, unless that leaves the line above the shorter."""
        short = max(_SHORT_WORD, _SHORT_SHARE * self._room)
        if end - last > 1 or self._width(stops[last], stops[end]) > short:
            return last
        earlier = last - 1
        while earlier > before and self._text[stops[earlier] - 1] == SOFT_HYPHEN:
            earlier -= 1
        if earlier == before or any(end >= stops[before] for _, end in self.too_wide):
            return last
        above = self._width(stops[before], stops[earlier])
        return earlier if self._width(stops[earlier], stops[end]) <= above else last
