"""Finds a text's places to write, tick and draw, and gives each a key of its own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.document.layout.blocks import Span, Text
from printkit.document.sizes import MM, parse_length
from printkit.errors import PrintkitError, quoted, within
from printkit.games.scrib_doon.courses import slug
from printkit.markdown import inline
from printkit.markdown.story import (
    Boxes,
    Bracket,
    DrawingRoom,
    FormLine,
    Piece,
    Spans,
    WriteIn,
    plain,
)

MOST_BOXES = 100
MOST_PLACES = 50_000
BRACKET_SIZES = (2, 4, 8, 16, 32)
_LONGEST_LABEL = 40
_DRAWING_HEIGHTS = (10 * MM, 500 * MM)
_BOX = re.compile(r"\[([ xX])\]")
_TIMES = re.compile(r"[xX×*]([0-9]+)$")
_AROUND_A_LABEL = " :,.;/()"


def _label(spans: Sequence[Span]) -> str:
    return plain(spans).strip(_AROUND_A_LABEL)


def _has_marks(line: Sequence[Span | inline.BlankMark]) -> bool:
    return any(isinstance(part, inline.BlankMark) for part in line)


class Blanks:
    """Keys go by labels, so that what was typed into a sheet survives most edits to its text."""

    def __init__(self) -> None:
        self._seen = Counter[str]()
        self.heading = ""
        """Names a blank that has no words beside it."""
        self._places = 0

    def check_count(self) -> None:
        """Refuses a text with too many blanks and boxes. A few letters can ask for a hundred."""
        if self._places > MOST_PLACES:
            raise PrintkitError(
                f"The text has over {MOST_PLACES:,} blanks and boxes.", "Print it in parts."
            )

    def named(self, label: str, places: int = 1) -> tuple[str, str]:
        """A new key for so many blanks or boxes, and what a screen reader says."""
        self._places += places
        label = label or self.heading
        name = slug(label)[:_LONGEST_LABEL] or "blank"
        self._seen[name] += 1
        return f"{name}/{self._seen[name]}", label

    def _boxes(self, typed: str, label: str) -> Iterator[Boxes]:
        crossed = [mark != " " for mark in _BOX.findall(typed)]
        if times := _TIMES.search(typed):
            more = within("The number of boxes", int(times[1]), 1, MOST_BOXES) - 1
            crossed += crossed[-1:] * more
        for ticked, run in groupby(crossed):
            count = len(list(run))
            yield Boxes(*self.named(label, count), count, ticked)

    def lines(
        self, parts: Sequence[Span | inline.BlankMark], like: Text
    ) -> Iterator[Spans | FormLine]:
        """A paragraph's lines that have blanks or boxes, and the words between them."""
        typed: list[list[Span | inline.BlankMark]] = [[]]
        for part in parts:
            typed[-1].append(part)
            if isinstance(part, Span) and part.text == "\n":
                typed.append([])
        for is_form, run in groupby(typed, _has_marks):
            if is_form:
                yield from (FormLine(like, self._pieces(line)) for line in run)
            elif words := inline.trimmed(
                [each for line in run for each in line if isinstance(each, Span)]
            ):
                yield words

    def _pieces(self, line: Sequence[Span | inline.BlankMark]) -> tuple[Piece, ...]:
        """A typed line's words, blanks and boxes. Each takes the nearest words as its label."""
        parts: list[Spans | inline.BlankMark] = []
        for is_text, run in groupby(line, lambda part: isinstance(part, Span)):
            if not is_text:
                parts += [mark for mark in run if isinstance(mark, inline.BlankMark)]
            elif words := inline.trimmed([span for span in run if isinstance(span, Span)]):
                parts.append(words)
        labels = ["" if isinstance(part, inline.BlankMark) else _label(part) for part in parts]
        found: list[Piece] = []
        for at, part in enumerate(parts):
            if not isinstance(part, inline.BlankMark):
                found.append(part)
                continue
            before, after = labels[:at][::-1], labels[at:]
            is_blank = "_" in part.typed
            # Words follow a lone box, and lead up to anything else.
            nearest = [*after[:2], *before] if _BOX.fullmatch(part.typed) else [*before, *after]
            label = next(filter(None, nearest), "")
            if is_blank:
                found.append(WriteIn(*self.named(label), part.typed.count("_")))
            else:
                found += self._boxes(part.typed, label)
        return tuple(found)

    def drawing_room(self, typed: str) -> DrawingRoom:
        """From a line such as [draw 40mm: Portrait]."""
        size, _, label = typed[len("[draw") : -1].partition(":")
        height = parse_length(size, "mm") if size.strip() else 0
        low, high = _DRAWING_HEIGHTS
        if size.strip() and not low <= height <= high:
            raise PrintkitError(
                f"A space to draw in cannot be {quoted(size.strip())} high.",
                f"Use {low / MM:.0f}mm to {high / MM:.0f}mm.",
            )
        key, _ = self.named(label.strip())
        return DrawingRoom(key, label.strip(), height)

    def bracket(self, typed: str) -> Bracket:
        """From a line such as [bracket 8]."""
        size = int(re.sub("[^0-9]", "", typed))
        if size not in BRACKET_SIZES:
            raise PrintkitError(
                f"A bracket cannot have {size} places.",
                f"Use {', '.join(map(str, BRACKET_SIZES))}, and leave spare places as byes.",
            )
        key, _ = self.named("bracket", 2 * size - 1)
        return Bracket(key, size)
