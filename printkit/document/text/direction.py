"""Which way text runs: the Unicode bidirectional algorithm, for the text that needs it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol, TypeVar

from printkit.host import host

LEFT_MARK, RIGHT_MARK = "\u200e", "\u200f"
_LEFT_ISOLATE, _RIGHT_ISOLATE, _END_ISOLATE = "\u2066", "\u2067", "\u2069"
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATED = re.compile("[\u2066-\u2068]([^\u2066-\u2069]*)\u2069")
_STRONG = {"L": False, "R": True, "AL": True}


class LevelRange(NamedTuple):
    """Characters at one level of embedding. Those at an odd level run from right to left."""

    start: int
    end: int
    level: int


class _Leveled(Protocol):
    @property
    def level(self) -> int: ...


T = TypeVar("T", bound=_Leveled)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


@lru_cache(maxsize=1024)
def _votes(text: str) -> tuple[bool, ...]:
    """For each word that has a letter, whether its first one runs from right to left."""
    votes = []
    for word in text.split():
        kinds = map(unicodedata.bidirectional, word)
        if strong := next((kind for kind in kinds if kind in _STRONG), None):
            votes.append(_STRONG[strong])
    return tuple(votes)


def is_right_to_left(text: str) -> bool:
    """Whether most of a paragraph's words are, since many open with a foreign name or "2D".

    A direction mark at its start decides outright, and the first word settles a tie.
    Isolated words count only where there is nothing else.
    """
    if not has_right_to_left(text) or text.startswith(LEFT_MARK):
        return False
    if text.startswith(RIGHT_MARK):
        return True
    around = _ISOLATED.sub(" ", text)
    votes = _votes(around if around.strip() else text)
    if votes.count(True) == votes.count(False):
        return bool(votes) and votes[0]
    return votes.count(True) > votes.count(False)


def direction(text: str) -> str:
    """Which way a text runs, as HTML spells it."""
    return "rtl" if is_right_to_left(text) else "ltr"


def isolated(text: str) -> str:
    """Wraps a user's text so that, in a line of ours, each keeps its own direction."""
    if not has_right_to_left(text) or _ISOLATED.fullmatch(text):
        return text
    opening = _RIGHT_ISOLATE if is_right_to_left(text) else _LEFT_ISOLATE
    return opening + text + _END_ISOLATE


def pieces(text: str) -> list[tuple[str, bool]]:
    """A text's parts in order, each with whether it was `isolated`."""
    return [(part, at % 2 == 1) for at, part in enumerate(_ISOLATED.split(text)) if part]


def marks(text: str) -> dict[int, str]:
    """The direction mark that each line should open with, by the place where the line starts.

    A line with no letters runs as the whole text does.
    """
    whole, found, place = is_right_to_left(text), {}, 0
    for line in text.split("\n"):
        if line:
            backward = is_right_to_left(line) if _votes(line) else whole
            found[place] = RIGHT_MARK if backward else LEFT_MARK
        place += len(line) + 1
    return found


def stretches(text: str) -> list[LevelRange]:
    """A text's stretches, in the order of its characters. Each line has its own direction."""
    if not has_right_to_left(text):
        return [LevelRange(0, len(text), 0)]
    found, start = [], 0
    for line in text.splitlines(keepends=True):
        for level, chars in groupby(_levels(line)):
            end = start + len(list(chars))
            found.append(LevelRange(start, end, level))
            start = end
    return found


@lru_cache(maxsize=1024)
def _levels(text: str) -> tuple[int, ...]:
    return host.bidi_levels(text, is_right_to_left(text))


def left_to_right(pieces: Sequence[T]) -> list[T]:
    """The pieces of one line, in the order in which they stand on the page."""
    ordered = list(pieces)
    if len(ordered) == 1:
        return ordered
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        ordered = _turned(ordered, level)
    return ordered


def _turned(pieces: list[T], level: int) -> list[T]:
    """The pieces, with each series at this level or deeper reversed."""
    turned: list[T] = []
    for deep, group in groupby(pieces, lambda piece: piece.level >= level):
        series = list(group)
        turned += series[::-1] if deep else series
    return turned
