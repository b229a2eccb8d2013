"""A paragraph's characters, each with its font role and its direction, ready to measure."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

from msgspec import Struct

from printkit.document.layout.blocks import Span
from printkit.document.text import direction
from printkit.document.text.effects import Effects
from printkit.document.text.faces import face_of
from printkit.document.text.shaping import Shaper, shaper
from printkit.document.theme import Theme

HYPHEN = "-"


class Fragment(Struct, frozen=True):
    """Text that has one font role and one level of direction."""

    text: str
    font: str
    level: int
    shaper: Shaper
    link: str
    effects: Effects

    @property
    def width(self) -> float:
        return self.shaper.width(self.text)

    def with_text(self, text: str) -> "Fragment":
        return Fragment(text, self.font, self.level, self.shaper, self.link, self.effects)


class Paragraph:
    """Measures any part of a run of spans. Places are offsets in `text`; lengths are in ems."""

    def __init__(self, spans: Sequence[Span], theme: Theme, tracking: float) -> None:
        text = "".join([span.text for span in spans])
        self.is_two_way = direction.has_right_to_left(text)
        if self.is_two_way:
            # Pinned with marks, a line's direction survives a page break and reaches a browser.
            marks = direction.marks(text).items()
            spans = edited(spans, {at: mark + text[at] for at, mark in marks if text[at] != mark})
            text = "".join([span.text for span in spans])
        self.spans, self.text = spans, text
        self._pieces: list[Fragment] = []
        self._starts: list[int] = []
        stretches = iter(direction.stretches(self.text))
        place = span_end = stretch_end = level = 0
        for span_text, role, link, effects in spans:
            span_end += len(span_text)
            while place < span_end:
                if place == stretch_end:
                    _, stretch_end, level = next(stretches)
                end = min(span_end, stretch_end)
                shapes = shaper(face_of(theme, role), tracking, level % 2 == 1)
                self._pieces.append(
                    Fragment(self.text[place:end], role, level, shapes, link, effects)
                )
                self._starts.append(place)
                place = end
        self._starts.append(place)

    def pieces(self, start: int, end: int) -> list[Fragment]:
        """The fragments between two places, in the order of their characters."""
        found = []
        at = bisect_right(self._starts, start)
        while start < end:
            stop = min(self._starts[at], end)
            found.append(self._pieces[at - 1].with_text(self.text[start:stop]))
            start, at = stop, at + 1
        return found

    def width(self, start: int, end: int) -> float:
        width, at = 0.0, bisect_right(self._starts, start)
        while start < end:
            stop = min(self._starts[at], end)
            width += self._pieces[at - 1].shaper.width(self.text[start:stop])
            start, at = stop, at + 1
        return width

    def hyphen_width(self, place: int) -> float:
        """The width of a hyphen in the font of the character at this place."""
        (piece,) = self.pieces(place, place + 1)
        return piece.shaper.width(HYPHEN)

    def runs_right_to_left(self, place: int) -> bool:
        """Whether the line around a place does. Such a line opens with a direction mark."""
        if not self.is_two_way:
            return False
        return self.text.startswith(direction.RIGHT_MARK, self.text.rfind("\n", 0, place) + 1)


def edited(spans: Sequence[Span], changes: Mapping[int, str]) -> list[Span]:
    """The spans, with the character at each of these places replaced."""
    edges = accumulate([len(span.text) for span in spans], initial=0)
    return [
        span._replace(text="".join(changes.get(*each) for each in enumerate(span.text, start)))
        for span, start in zip(spans, edges, strict=False)
    ]
