"""Phrases: sentences that are chosen now, and put into an edition's words when they print."""

from collections.abc import Hashable
from typing import NamedTuple

CONTENT = "game content"
"""The context of names and texts in the games' data, such as a course's description."""
COUNT = "count"
"""The place that holds the number by which a plural form is chosen."""


class Source(NamedTuple):
    """A sentence in English, which is its key in a catalog."""

    text: str
    plural: str = ""
    context: str = ""
    """Tells apart two meanings of one English text."""


class Phrase:
    """A sentence and the values of its {places}, for `words(phrase)` to word.

    A value may be another Phrase. Phrases are equal by content, so caches can hold them.
    """

    __slots__ = ("places", "source")

    def __init__(self, text: str | Source, /, **places: Hashable) -> None:
        self.source = Source(text) if isinstance(text, str) else text
        self.places = places

    @classmethod
    def plural(cls, one: str, other: str, count: int, /, **places: Hashable) -> "Phrase":
        return cls(Source(one, other), count=count, **places)

    @classmethod
    def in_context(cls, context: str, text: str, /, **places: Hashable) -> "Phrase":
        return cls(Source(text, context=context), **places)

    @classmethod
    def content(cls, text: str) -> "Phrase":
        """A name or text from the games' data or a user's file. See `Words.content`."""
        return cls(Source(text, context=CONTENT))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Phrase):
            return NotImplemented
        return self.source == other.source and self.places == other.places

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"Phrase({self.source.text!r})"


class ProductionLabel(Phrase):
    """A credit, or words that say what is printkit's, which a zine's colophon gives only once.

    Under a colophon it prints as `plain`, or as nothing.
    """

    __slots__ = ("plain",)

    def __init__(self, label: Phrase, plain: Phrase | None = None) -> None:
        super().__init__(label.source, **label.places)
        self.plain = plain


def content(text: str) -> str:
    """Marks game data that stands in Python for the catalog. `Words.content` prints it."""
    return text
