"""What all the cards of a deck share: their sizes, their heads and their feet."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from printkit.art.segment_scenes import ASPECT, Scene, standing
from printkit.document import theme
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    NATURAL,
    NOTHING,
    ROOMY,
    SHARE,
    SPRING,
    Block,
    Drawing,
    Layers,
    Row,
    Stack,
    Text,
    Width,
)
from printkit.document.layout.boxes import TextBox
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.document.theme import FINE, LABEL, Look, Style
from printkit.printables import parts
from printkit.words import Phrase, Words

PLAYERS_SIDE = Phrase("Players’ side")
SPREAD = 0.06
"""The growth of sections, which share a little spare room. More of it goes to lines for notes."""
_GAP = 4
_WIDEST_PICTURE = 0.53
"""As a share of the card's width."""
_LEFT = 0
_SMALLER_TITLE = theme.PERSON._replace(level=theme.NAME.level)
_TITLE_LINES = 2
_OVER_HORIZON = 2.5
_PLATE_RADIUS = 4
_SIGN_PAD = 2
_SIGN_MARGINS = 10
_USUAL_FIGURE = "+00"
_LEAST_POSTER = 50
_BRIEF_HEIGHT = 260


class CardSizes(NamedTuple):
    """The sizes of type and pictures, which all the cards of a deck share."""

    frame: Frame
    scale: float
    picture: float
    """The height of the picture in a card's head."""
    strict: bool = False
    """Sections keep their places on every card. Otherwise a full card may move them up."""

    @property
    def is_brief(self) -> bool:
        """Whether a card is so small, as a poker card is, that it holds only the essentials."""
        return self.frame.height < _BRIEF_HEIGHT

    @property
    def look(self) -> Look:
        return self.frame.look(self.scale)

    @property
    def title(self) -> Style:
        return theme.NAME if parts.narrow(self.frame) else theme.TITLE


class Sign(NamedTuple):
    """A labelled figure, and the width that it is to have."""

    block: Block
    width: Width


def _plate(width: float, height: float, look: Look) -> Iterator[Mark]:
    yield Rect(0, 0, width, height, _PLATE_RADIUS * look.scale, weight=0, fill=theme.ACCENT)


def sign(sizes: CardSizes, label: str, figure: str) -> Sign:
    """A large figure under its label, in white on a plate."""
    style = theme.SMALL_PLATE if sizes.is_brief else theme.PLATE
    name, number = Text(label, theme.PLATE_LABEL, "center"), Text(figure, style, "center")
    pad = Stack((), height=_SIGN_PAD * sizes.scale)
    plate = Drawing("", _plate, 0, grow=1)
    # Signs are alike in width, unless a figure is unusually long.
    texts = (name, number, Text(_USUAL_FIGURE, style))
    width = max(measure.natural(text, sizes.look) for text in texts) / sizes.look.unit
    block = Layers((plate, Stack((pad, name, number, pad), 0)), fixed=True)
    return Sign(block, Width(width + _SIGN_MARGINS))


def tab(sizes: CardSizes, label: str) -> Block:
    """A label in white on a small plate. Without a label, its room stays empty."""
    text, pad = Text(label, theme.PLATE_LABEL, "center"), Stack((), height=_SIGN_PAD)
    if not label:
        line = sizes.look.size(theme.PLATE_LABEL) * theme.PLATE_LABEL.leading
        return Stack((), height=line + 2 * _SIGN_PAD)
    plate = Layers((Drawing("", _plate, 0, grow=1), Stack((pad, text, pad), 0)), fixed=True)
    width = min(measure.natural(text, sizes.look) + _SIGN_MARGINS, sizes.frame.width)
    return Row((plate, NOTHING), (Width(width / sizes.look.unit), SHARE), 0, joined=True)


def beside_sign(block: Block, sign: Sign) -> Block:
    return Row((block, sign.block), (SHARE, sign.width), _GAP, align=0.5)


def _title_in_head(sizes: CardSizes) -> Style:
    return theme.CARD_TITLE if parts.narrow(sizes.frame) else theme.TITLE


def _title_within(sizes: CardSizes, title: str, width: float) -> Text | None:
    """The title in the largest style that keeps it to a few whole lines, if any does."""
    for style in (_title_in_head(sizes), _SMALLER_TITLE):
        text = Text(title, style, "right")
        # Measure first: laying out a word that is too wide loads a hyphenation dictionary.
        if not measure.words_fit(text, width, sizes.look):
            continue
        box = lay(text, width, sizes.look)
        if isinstance(box, TextBox) and box.line_count <= _TITLE_LINES:
            return text
    return None


def title_across(sizes: CardSizes, title: str) -> Text:
    """A title that has the card's whole width, in smaller type if only that keeps a word whole."""
    texts = [Text(title, style) for style in (sizes.title, _SMALLER_TITLE)]
    whole = (text for text in texts if measure.words_fit(text, sizes.frame.width, sizes.look))
    return next(whole, texts[0])


def clear_of_horizon(block: Block) -> Block:
    """Words over a horizon, which their descenders do not touch."""
    return parts.on_horizon(Stack((block, Stack((), height=_OVER_HORIZON)), 0))


def head(sizes: CardSizes, label: str, title: str, sign: Sign, scene: Scene | None) -> Block:
    """A picture on a horizon, and beside it a label, the title and a sign."""
    if not scene:
        lines = Stack((Text(label, LABEL), title_across(sizes, title)), 1)
        return clear_of_horizon(beside_sign(lines, sign))
    unit, width = sizes.look.unit, sizes.frame.width
    picture_width = min(sizes.picture * ASPECT, width * _WIDEST_PICTURE)
    name = _title_within(sizes, title, width - picture_width - _GAP * sizes.scale)
    placed = Row((NOTHING, sign.block), (SHARE, sign.width), 0)
    # Every head keeps room for a title of two lines, so that all horizons are level.
    style = _title_in_head(sizes)
    room = Stack((name or NOTHING,), height=_TITLE_LINES * sizes.look.size(style) * style.leading)
    clear = Stack((), height=_OVER_HORIZON)
    beside = Stack((Text(label, LABEL, "right"), room, SPRING, placed, clear), 0.5, grow=1)
    picture = standing(scene, sizes.picture / unit, _LEFT, grow=1)
    top = parts.on_horizon(Row((picture, beside), (Width(picture_width / unit), SHARE), _GAP))
    return top if name else Stack((top, title_across(sizes, title)), _GAP)


def poster(scene: Scene, least: float = _LEAST_POSTER) -> Stack:
    """A picture that takes all the room that a card has to spare."""
    return parts.on_horizon(standing(scene, least, grow=1))


def footer(left: str, right: str) -> Block:
    halves = (Text(left, FINE), Text(right, FINE, "right"))
    return Row(halves, (ROOMY, NATURAL), _GAP)


def card(words: Words, title: str | Phrase, blocks: list[Block], foot: Block | None) -> Sheet:
    return Sheet(title, blocks, foot, parts.continued(words, words.of(title)), gap=_GAP)


def pages(sheet: Sheet, sizes: CardSizes) -> list[Page]:
    """One card, or as many as its text needs."""
    onward = Text(sizes.frame.words("Continues on the next card"), theme.HEAD, "right")
    if not sheet.footer and not sheet.single(sizes.frame, [sizes.scale]):
        # Only a footer keeps room for those words.
        sheet = replace(
            sheet, footer=Stack((), height=lay(onward, sizes.frame.width, sizes.look).height)
        )
    return replace(sheet, onward=onward).fit(sizes.frame, [sizes.scale], even=False)
