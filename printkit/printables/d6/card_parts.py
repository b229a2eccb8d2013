"""What all the cards of a deck share: their sizes, their heads, and how they are fitted."""

from typing import NamedTuple

from msgspec.structs import replace

from printkit.art.segment_scenes import Scene, standing
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, ROOMY, SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.document.theme import FINE, LABEL, Look, Style
from printkit.printables import parts
from printkit.words import Phrase, Words

PLAYERS_SIDE = Phrase("Players’ side")
SPREAD = 0.06
"""The growth of sections, which share a little spare room. More of it goes to lines for notes."""
_GAP = 4
_RIGHT = 1
_LEAST_POSTER = 50
_BRIEF_HEIGHT = 260


class CardSizes(NamedTuple):
    """The sizes of type and pictures, which all the cards of a deck share."""

    frame: Frame
    scale: float
    picture: float
    """The height of the picture in a card's head."""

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

    @property
    def badge(self) -> Style:
        return theme.TAG if parts.narrow(self.frame) else theme.BADGE


def kicker(left: str, right: str) -> Block:
    return Row((Text(left, LABEL), Text(right, LABEL, "right")), (SHARE, NATURAL))


def title_line(sizes: CardSizes, title: str, badge: str = "") -> Block:
    name = Text(title, sizes.title)
    if not badge:
        return name
    return Row((name, Text(badge, sizes.badge, "right")), (SHARE, NATURAL), _GAP, align=1)


def beside(sizes: CardSizes, text: Block, scene: Scene, width: float) -> Row:
    """Text, and to its right a picture that is at least as high as the deck's sizes ask."""
    unit = sizes.look.unit
    picture = standing(scene, sizes.picture / unit, _RIGHT, grow=1)
    return Row((text, picture), (SHARE, Width(width / unit)), _GAP)


def poster(scene: Scene) -> Stack:
    """A picture that takes all the room that a card has to spare."""
    return parts.on_horizon(standing(scene, _LEAST_POSTER, grow=1))


def footer(left: str, right: str) -> Block:
    halves = (Text(left, FINE), Text(right, FINE, "right"))
    return Row(halves, (ROOMY, NATURAL), _GAP)


def card(words: Words, title: str, blocks: list[Block], foot: Block) -> Sheet:
    return Sheet(title, blocks, foot, parts.continued(words, title), gap=_GAP)


def pages(sheet: Sheet, sizes: CardSizes) -> list[Page]:
    """One card, or as many as its text needs."""
    onward = Text(sizes.frame.words("Continues on the next card"), theme.HEAD, "right")
    return replace(sheet, onward=onward).fit(sizes.frame, [sizes.scale], even=False)
