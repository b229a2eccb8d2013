"""What all the cards of a deck share: their sizes, their heads, and how they are fitted."""

from typing import NamedTuple

from msgspec.structs import replace

from printkit.art.segment_scenes import Scene, standing
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text, Width
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.document.theme import FINE, LABEL, Look, Style
from printkit.printables import parts
from printkit.words import ENGLISH

GM_SIDE, PLAYERS_SIDE = "GM’s side", "Players’ side"
SPREAD = 0.06
"""The growth of sections, which share a little spare room. More of it goes to lines for notes."""
_GAP = 4
_RIGHT = 1
_LEAST_POSTER = 50
_BRIEF_HEIGHT = 260


class Setting(NamedTuple):
    """One size for each role, for every card of a deck."""

    frame: Frame
    scale: float
    picture: float
    """The height of the picture in a card's head."""

    @property
    def is_brief(self) -> bool:
        """A poker card has room only for what a race cannot be run without."""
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


def on_horizon(block: Block) -> Stack:
    return Stack((block, parts.HORIZON), 0, keep=True, grow=block.grow)


def kicker(left: str, right: str = "") -> Block:
    return Row((Text(left, LABEL), Text(right, LABEL, "right")), (SHARE, NATURAL))


def title_line(setting: Setting, title: str, badge: str = "") -> Block:
    name = Text(title, setting.title)
    if not badge:
        return name
    return Row((name, Text(badge, setting.badge, "right")), (SHARE, NATURAL), _GAP, align=1)


def beside(setting: Setting, words: Block, scene: Scene, width: float) -> Row:
    """Words, and to their right a picture at least as high as the setting asks."""
    unit = setting.look.unit
    picture = standing(scene, setting.picture / unit, _RIGHT, grow=1)
    return Row((words, picture), (SHARE, Width(width / unit)), _GAP)


def poster(scene: Scene) -> Stack:
    """A picture that takes all the room that a card has to spare."""
    return on_horizon(standing(scene, _LEAST_POSTER, grow=1))


def footer(left: str, right: str) -> Block:
    halves = (Text(left, FINE), Text(right, FINE, "right"))
    return Row(halves, (Width(share=1, natural=True), NATURAL), _GAP)


def card(title: str, blocks: list[Block], foot: Block) -> Sheet:
    return Sheet(title, blocks, foot, parts.continued(ENGLISH, title), gap=_GAP)


def pages(sheet: Sheet, setting: Setting) -> list[Page]:
    """One card, or as many as its words need."""
    going_on = replace(sheet, onward=Text("Continues on the next card", theme.HEAD, "right"))
    return going_on.fit(setting.frame, [setting.scale], even=False)
