"""What a zine's covers say, and the blocks of it that every kind of cover shares."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import (
    Align,
    Block,
    Stack,
    Text,
)
from printkit.document.layout.measure import TooSmallError, narrowest, natural
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.games.stream import VERSION
from printkit.words import Phrase

# As a share of the page's width.
_LARGEST_TITLE = 0.17
_TITLE_STEP = 0.96
_SMALLEST_SCALE = 0.3
# In lines, at the largest size.
_LONG_TITLE = 1.6
BACK_SCALES = (1.1, 1, 0.9, 0.8)
AGAIN = Phrase("The same seed prints the same zine. Dice v{version}.", version=VERSION)


class CoverText(NamedTuple):
    """All that the covers say, as it prints."""

    title: str
    subtitle: str
    byline: str
    """Names the author, if there is one."""
    about: str
    """For the foot of the front, where there is no author."""
    seed: str
    credits: Sequence[str] = ()
    folds: bool = False
    """The back says how to fold a mini zine."""
    blurb: str = ""
    licence: str = ""
    over_art: bool = True
    """The title is printed over the maker's pictures."""
    place: str = "top"
    align: Align = "left"
    color: str | None = None
    """These three are for the words on the front."""
    says_again: bool = True
    """The back says that the seed prints the zine again. A colophon may say that instead."""


def _name(frame: Frame, title: str) -> Text:
    """The title. A long one takes a smaller style, so that the rest need not shrink with it."""
    large = Text(title, theme.COVER)
    is_long = natural(large, frame.look(_largest_scale(frame))) > _LONG_TITLE * frame.width
    return Text(title, theme.TITLE) if is_long else large


def _largest_scale(frame: Frame) -> float:
    return _LARGEST_TITLE * frame.size.width / theme.COVER.size


def title_block(frame: Frame, text: CoverText) -> Block:
    lines = [_name(frame, text.title)]
    if text.subtitle:
        lines.append(Text(text.subtitle, theme.COVER_LINE))
    return Stack(tuple(replace(line, align=text.align) for line in lines), 1)


def spoken_title(text: CoverText) -> str:
    """What a screen reader says of a title that is drawn."""
    return ". ".join(filter(None, (text.title, text.subtitle)))


def title_scales(frame: Frame, title: str) -> list[float]:
    """The scales to try, starting from the largest at which the longest word stays whole."""
    longest_word = narrowest(_name(frame, title), frame.look(1)) + 1
    scale = min(_largest_scale(frame), frame.width / longest_word)
    found = []
    while scale > _SMALLEST_SCALE:
        found.append(round(scale, 3))
        scale *= _TITLE_STEP
    return [*found, _SMALLEST_SCALE]


def name_blocks(text: CoverText) -> list[Block]:
    lines = [Text(text.title, theme.NAME)]
    if text.subtitle:
        lines.append(Text(text.subtitle, theme.COVER_LINE))
    if text.byline:
        lines.append(Text(text.byline, theme.STORY))
    return [Stack(tuple(lines), 1)]


def blurb_blocks(blurb: str) -> list[Block]:
    return [Text(paragraph, theme.BLURB) for paragraph in blurb.splitlines()]


def licence_blocks(licence: str) -> list[Block]:
    return [Text(licence, theme.LICENCE)] if licence else []


def one_page(frame: Frame, blocks: list[Block], tries: Sequence[float]) -> Page:
    if page := Sheet("", blocks, ruled=False).single(frame, tries):
        return page
    raise TooSmallError


def blurb_pages(frame: Frame, blurb: str, licence: str) -> list[Page]:
    """The back cover's words on inside pages, for when they are too many for it."""
    blocks = [*blurb_blocks(blurb), *licence_blocks(licence)]
    return Sheet("", blocks, ruled=False, key="blurb").fit(frame)
