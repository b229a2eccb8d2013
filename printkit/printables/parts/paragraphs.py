"""Blocks of printkit's own text: prose, lists, sections, and the mark on a ruling."""

from collections.abc import Iterable

from msgspec.structs import replace

from printkit.document.layout.blocks import Block, Span, Stack, Text
from printkit.document.theme import BODY, BOLD, HEADING, Style
from printkit.words import Phrase, Words

DAGGER = "†"
RULINGS = Phrase("†\u00a0printkit’s ruling")
"""The footnote for a page with a `ruling` on it. `footer` prints it when asked."""


def bold(text: str) -> Span:
    return Span(text, BOLD)


def sentence(words: Words, phrase: Phrase, style: Style = BODY, **places: str | Span) -> Text:
    """Like `prose`, with places for users' text or for spans. Stars in those stay stars."""
    spans: list[str | Span] = []
    is_bold = False
    # Each value is wrapped, to tell it from the sentence's own text.
    for piece in words.pieces(phrase, **{name: [value] for name, value in places.items()}):
        if isinstance(piece, list):
            (value,) = piece
            spans.append(bold(value) if is_bold and isinstance(value, str) else value)
            continue
        for at, part in enumerate(_formulas_whole(piece).split("**")):
            if at:
                is_bold = not is_bold
            if part:
                spans.append(bold(part) if is_bold else part)
    return Text(tuple(spans), style)


def _formulas_whole(text: str) -> str:
    return text.replace(" − ", "\u00a0−\u00a0")


def curled(ours: str) -> str:
    """printkit's own words or a built-in name, with apostrophes as print has them."""
    return ours.replace("'", "’")


def ruling(text: str) -> str:
    """Marks a text as printkit's and not the authors'. The page needs the `RULINGS` footnote."""
    return text + DAGGER


def prose(text: str, style: Style = BODY) -> Text:
    """A paragraph of our own, with **bold** parts and unbroken formulas. Never for users' text."""
    pieces = _formulas_whole(text).split("**")
    spans = [bold(piece) if at % 2 else piece for at, piece in enumerate(pieces) if piece]
    return Text(tuple(spans), style)


def listing(items: Iterable[Text], numbered: bool = False) -> Stack:
    """A list with bullets or numbers."""
    marked = [
        replace(item, marker=f"{number}." if numbered else "•")
        for number, item in enumerate(items, 1)
    ]
    return Stack(tuple(marked), 2)


def section(heading: str, *blocks: Block) -> Stack:
    return Stack((Text(heading, HEADING), *blocks), 2.5)
