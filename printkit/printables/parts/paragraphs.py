"""Blocks of printkit's own text: prose, lists, sections, and the mark on a ruling."""

from collections.abc import Iterable

from msgspec.structs import replace

from printkit.document.layout.blocks import Block, Span, Stack, Text
from printkit.document.sizes import Frame
from printkit.document.theme import BODY, BOLD, BRIEF, HEADING, SMALL, Style
from printkit.printables.parts.arranging import wide
from printkit.words import Phrase, ProductionLabel, Words

RULINGS = ProductionLabel(Phrase("†\u00a0printkit’s ruling"))
"""The footnote for a page with a `ruling` on it. `footer` prints it when asked."""


def text_style(frame: Frame) -> Style:
    """The style of a sheet's rules and notes. Small paper keeps its room for writing."""
    return BRIEF if wide(frame) else SMALL


def bold(text: str) -> Span:
    return Span(text, BOLD)


def ruling(text: str) -> str:
    """Marks a text as printkit's and not the authors'. The page needs the `RULINGS` footnote."""
    return f"{text}†"


def prose(text: str, style: Style = BODY) -> Text:
    """A paragraph of our own, with **bold** parts and unbroken formulas. Never for users' text."""
    pieces = text.replace(" − ", "\u00a0−\u00a0").split("**")
    spans = [bold(piece) if at % 2 else piece for at, piece in enumerate(pieces) if piece]
    return Text(tuple(spans), style)


def listing(items: Iterable[Text], numbered: bool = False, gap: float = 2) -> Stack:
    """A list with bullets or numbers."""
    marked = [
        replace(item, marker=f"{number}." if numbered else "•")
        for number, item in enumerate(items, 1)
    ]
    return Stack(tuple(marked), gap)


def section(heading: str, *blocks: Block) -> Stack:
    return Stack((Text(heading, HEADING), *blocks), 2.5)


def said(words: Words, *sentences: Phrase) -> str:
    """The sentences as one paragraph."""
    return " ".join(map(words, sentences))


def ruled(words: Words, *rulings: Phrase) -> str:
    """The rulings as one paragraph, with a dagger after each."""
    return " ".join(ruling(words(each)) for each in rulings)
