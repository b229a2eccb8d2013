"""Blocks that explain a game: for the rules pages, and for sheets with a few rules on them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from printkit import art
from printkit.art.dice import die
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Columns,
    Panel,
    Row,
    Span,
    Stack,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.theme import BODY, HEADING, Style
from printkit.printables import credits, parts
from printkit.printables.parts import prose
from printkit.words import Phrase, Words, labeled

KICKER = Phrase("The rules in full")
TITLE = Phrase("{game}: rules")
SIGN_HEIGHT = 16
_CLOSING_SCENES = {
    "scrib-doon": "segments/finish",
    "d6": "segments/start",
    "chase": "segments/market",
}
_LEAST_PICTURE = 70
_DIE_HEIGHT = 30
_NARROWEST_COLUMN = 230
_PARAGRAPH_GAP = 4.5
_SCALE_STEPS = (1.3, 1.25, 1.2, 1.15, 1.1, 1.06, 1.025, 1)


class ActionCard(NamedTuple):
    """An action as a page teaches it."""

    sign: Block
    name: str
    sides: int
    """Those of the die that is pictured."""
    roll: str
    notes: tuple[Text, ...]


def signed_with(sign: Block, text: Block, *after: Block) -> Row:
    """An action's sign, its text, and anything that stands at the right end of the line."""
    widths = (Width(SIGN_HEIGHT + 2), SHARE, *[NATURAL] * len(after))
    return Row((sign, text, *after), widths, 3, align=0.5, joined=True)


def _beside_die(sides: int, text: Block) -> Row:
    return parts.beside(die(sides, _DIE_HEIGHT), _DIE_HEIGHT, text)


def action_card(card: ActionCard) -> Block:
    """An action's name over its die, its formula and its notes."""
    name = signed_with(card.sign, Text(card.name, HEADING))
    roll = Stack((Text(card.roll, theme.FIGURE), *card.notes), 0)
    return Stack((name, _beside_die(card.sides, roll)), 3)


def _action_line(words: Words, card: ActionCard) -> Row:
    name = Text((parts.bold(labeled(words, card.name)), Span(card.roll, theme.DISPLAY)))
    return signed_with(card.sign, Stack((name, *card.notes), 0))


def action_list(cards: Sequence[ActionCard]) -> Block:
    """The actions one under another, each beside its die."""
    rows = []
    for card in cards:
        roll = Text(card.roll, theme.FIGURE, "right")
        line = signed_with(card.sign, Text(card.name, HEADING), roll)
        rows.append(_beside_die(card.sides, Stack((line, *card.notes), 1)))
    return Stack(tuple(rows), 6)


def action_cards(frame: Frame, cards: Sequence[ActionCard]) -> Block:
    """The actions side by side, or on a narrow page as a line each."""
    if parts.narrow(frame):
        return Stack(tuple(_action_line(frame.words, card) for card in cards), 2, keep=True)
    return Row(tuple(map(action_card, cards)))


def _spans(text: str | Text) -> tuple[str | Span, ...]:
    content = prose(text).content if isinstance(text, str) else text.content
    return (content,) if isinstance(content, str) else content


def marked(label: str, text: str | Text, style: Style = BODY) -> Text:
    """A paragraph that opens with a label. A text that holds users' names comes as a Text."""
    return Text((Span(f"{label} ", theme.DISPLAY), *_spans(text)), style)


def lead_in(sentence: str | Text, style: Style = BODY) -> Text:
    """A paragraph whose bold opening, such as "**You need** a pencil", is set as a label is."""
    spans = list(_spans(sentence))
    for at, (span, after) in enumerate(pairwise(spans)):
        if isinstance(span, Span) and isinstance(after, str):
            # The space after it is as wide as a label's.
            rest = after.removeprefix(" ")
            label = span.text if rest == after else f"{span.text} "
            spans[at : at + 2] = Span(label, theme.DISPLAY), rest
            break
    return Text(tuple(spans), style)


def rulings(words: Words, *texts: str | Text, style: Style = BODY) -> list[Block]:
    """A paragraph for each, marked as printkit's ruling and not the authors' rule."""
    return [marked(words("† Ruling."), text, style) for text in texts]


def step_list(*sentences: str) -> list[Block]:
    """A row for each step, beside its number."""
    return [
        Row((Text(str(number), theme.COUNT), prose(step)), (Width(10), SHARE), 3, joined=True)
        for number, step in enumerate(sentences, 1)
    ]


def steps(frame: Frame, *sentences: str) -> Block:
    """Numbered steps, side by side where there is room."""
    return parts.grid(step_list(*sentences), 1 if parts.narrow(frame) else len(sentences), 2)


def numbered_steps(sentences: Iterable[str], style: Style) -> tuple[Block, ...]:
    """Each sentence beside its large number."""
    return tuple(
        Row((Text(str(number), theme.TAG), prose(step, style)), (Width(11), SHARE), 3, joined=True)
        for number, step in enumerate(sentences, 1)
    )


def large_steps(frame: Frame, *sentences: str) -> Block:
    """The steps at the top of a sheet that is played on."""
    each = numbered_steps(sentences, theme.BRIEF)
    return Stack(each, 1) if parts.narrow(frame) else Row(each, gap=8)


def brief_steps(*sentences: str) -> str:
    """Steps as one paragraph, for a page with no room to spare."""
    return " ".join(f"**{number}.**\u00a0{step}" for number, step in enumerate(sentences, 1))


def example(words: Words, *blocks: Block) -> Panel:
    return Panel(Stack((Text(words("Example"), HEADING), *blocks), 6))


def columns(frame: Frame, *blocks: Block) -> Columns:
    return Columns(blocks, min(2, frame.fit(_NARROWEST_COLUMN)), _PARAGRAPH_GAP)


def thanks(words: Words, credit: str) -> Block:
    """The small print that ends a game's rules."""
    if words.has_colophon:
        return parts.NOTHING
    marks = words(
        "Rulings (†) fill gaps that the authors left, and extras are additions. "
        "Both are printkit's."
    )
    return prose(f"{credit} {words(credits.UNOFFICIAL)} {marks}", theme.FINE)


def fitted(
    frame: Frame, game: str, name: str, blocks: Sequence[Block], foot: Block | None = None
) -> list[Page]:
    """A game's rules as pages, in the largest type that fits. A zine keeps its usual size.

    `name` is the game's, in English.
    """
    sheet = Sheet(
        Phrase(TITLE.source, game=Phrase.content(name)),
        blocks,
        foot or parts.footer(frame, frame.words(KICKER)),
        parts.continued(frame.words, frame.words.content(name)),
        key=f"rules-{game}",
    )
    if not frame.bound:
        return sheet.fit(frame, scales(frame, _SCALE_STEPS), even=False)
    bare = sheet.fit(frame, even=False)
    if not frame.theme.scenes:
        return bare
    # A picture takes the room that larger type would have, where that costs no page.
    picture = art.illustration(
        art.figure(_CLOSING_SCENES[game]), _LEAST_PICTURE, art.BOTTOM, grow=1
    )
    pictured = replace(sheet, blocks=[*blocks, picture]).fit(frame, even=False)
    return pictured if len(pictured) == len(bare) else bare
