"""A zine's front and back: a poster with words in its sky, or else a plain pair of pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import Mark, across
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    SPRING,
    Block,
    Drawing,
    Row,
    Stack,
    Text,
)
from printkit.document.layout.engine import lay
from printkit.document.layout.measure import TooSmallError, natural
from printkit.document.pages import Page, PageArt, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import ACCENT, Look, Style
from printkit.errors import PrintkitError
from printkit.printables import parts
from printkit.printables.zine import brightness, cover_art, lettering
from printkit.printables.zine.cover_text import (
    AGAIN,
    BACK_SCALES,
    CoverText,
    blurb_blocks,
    licence_blocks,
    name_blocks,
    one_page,
    spoken_title,
    title_block,
    title_scales,
)
from printkit.printables.zine.folding_steps import folding_steps
from printkit.printables.zine.full_page_pictures import FullPicture, inset
from printkit.printables.zine.own_covers import back_over, front_over
from printkit.words import Phrase, Words

# The air around words, as a share of the page's width.
_AIR = 0.022
_RULE_HEIGHT = 26
_RULE_WEIGHT = 3.0
# Each speed line's start and end, as shares of the width.
_SPEED_LINES = ((0.72, 1.0), (0.45, 0.9), (0.62, 0.96))


class BackCoverFullError(PrintkitError):
    def __init__(self) -> None:
        super().__init__(
            "The back cover has no room for all its words.", "Shorten the blurb or the licence."
        )


def _colored(page: Page, text: CoverText) -> Page:
    """printkit's own front with its title in the maker's color, if they gave one."""
    if not text.color:
        return page
    assert isinstance(page.body, Stack)
    frame, title = page.frame, title_block(page.frame, text)
    paints = lettering.paints_on([brightness.WHITE], text.color, frame.theme)
    drawn = lettering.lettered(title, spoken_title(text), paints, frame.width, page.look)
    children = tuple(drawn if child == title else child for child in page.body.children)
    return page._replace(body=replace(page.body, children=children))


def _top_of_back(words: Words, text: CoverText) -> Block:
    """The top of the back: names, blurb and credits, or on a mini zine how to fold it."""
    if text.folds:
        small_print = Text(" ".join(text.credits), theme.SMALL)
        return Stack(
            (
                *blurb_blocks(text.blurb),
                folding_steps(words),
                *licence_blocks(text.licence),
                small_print,
            )
        )
    credits = Stack(
        (*licence_blocks(text.licence), *(Text(sentence) for sentence in text.credits)), 3
    )
    about = Stack((*name_blocks(text), *blurb_blocks(text.blurb)), 6)
    if not text.credits:
        return Stack((about, *licence_blocks(text.licence)), 12)
    return Stack((about, parts.section(words.in_context("who made it", "Credits"), credits)), 12)


def _seed(frame: Frame, text: CoverText, large: Style, small: Style) -> Block:
    if not text.says_again:
        return Text(text.byline or text.about, large)
    named = Text(frame.words("Seed {seed}", seed=isolated(text.seed)), large)
    again = Text(frame.words(AGAIN), small)
    look = frame.look(BACK_SCALES[0])
    if natural(named, look) + natural(again, look) + theme.GAP > frame.width:
        return Stack((named, again), 0)
    return Row((named, replace(again, align="right")), (SHARE, NATURAL), align=0.5)


class _Cover(NamedTuple):
    """One cover's words: those in the sky, and those on the band."""

    frame: Frame
    top: Block
    foot: Block
    tries: Sequence[float]

    def _height(self, block: Block, look: Look) -> float:
        return lay(block, self.frame.width, look).height

    def top_end(self, look: Look) -> float:
        return self.frame.top + self._height(self.top, look) + _AIR * self.frame.size.width

    def band_height(self, look: Look) -> float:
        return self._height(self.foot, look) + _AIR * self.frame.size.width

    def look_within(self, sky: float) -> Look:
        """The largest type that keeps to the sky, or else the smallest."""
        looks = [self.frame.look(scale) for scale in self.tries]
        return next((look for look in looks if self.top_end(look) <= sky), looks[-1])

    def page(self, look: Look, band: float, art: PageArt) -> Page:
        foot = self.frame.top + self.frame.height
        if self.top_end(look) > band:
            raise TooSmallError
        on_band = Stack((SPRING, self.foot, SPRING), 0, height=foot - band - 1)
        body = Stack((self.top, SPRING, on_band), 0, grow=1)
        return Page(self.frame, look, body, art=art)


def _posters(frame: Frame, text: CoverText, game: str | None) -> tuple[Page, Page]:
    inner = inset(frame)
    byline = Text(text.byline or text.about, theme.BAND_LINE, text.align)
    seed = _seed(inner, text, theme.BAND, theme.BAND_NOTE)
    front = _Cover(inner, title_block(inner, text), byline, title_scales(inner, text.title))
    back = _Cover(inner, _top_of_back(frame.words, text), seed, scales(frame, BACK_SCALES))
    highest = max(side.band_height(frame.look(side.tries[0])) for side in (front, back))
    band = frame.top + frame.height - highest

    figure = cover_art.seeded(game, text.seed)
    sky = cover_art.sky(figure, frame.size.width, band)
    front_look, back_look = front.look_within(sky.front_text), back.look_within(sky.back_text)
    horizon = cover_art.Horizon(front.top_end(front_look), back.top_end(back_look), band)
    front_art, back_art = cover_art.halves(figure, horizon)
    return front.page(front_look, band, front_art), back.page(back_look, band, back_art)


def _draw_rule(width: float, height: float, look: Look) -> Iterator[Mark]:
    step = height / (len(_SPEED_LINES) + 1)
    for at, (start, end) in enumerate(_SPEED_LINES, 1):
        yield across(start * width, end * width, (at - 0.5) * step, theme.HEAVY, ACCENT)
    yield across(0, width, height - _RULE_WEIGHT / 2, _RULE_WEIGHT)


_RULE = Drawing("", _draw_rule, _RULE_HEIGHT)


def _plain_front(frame: Frame, text: CoverText) -> Page:
    byline = Text(text.byline or text.about, theme.SUBHEADING, text.align)
    blocks = [SPRING, title_block(frame, text), _RULE, replace(SPRING, grow=2), byline]
    return one_page(frame, blocks, title_scales(frame, text.title))


def _plain_back(frame: Frame, text: CoverText) -> Page:
    seed = _seed(frame, text, theme.FIGURE, theme.SMALL)
    return one_page(
        frame, [SPRING, _top_of_back(frame.words, text), _RULE, seed], scales(frame, BACK_SCALES)
    )


def _our_covers(frame: Frame, text: CoverText, game: str | None) -> tuple[Page, Page]:
    if frame.theme.scenes:
        return _posters(frame, text, game)
    return _plain_front(inset(frame), text), _plain_back(inset(frame), text)


def covers(
    frame: Frame,
    text: CoverText,
    game: str | None,
    own_front: FullPicture | None = None,
    own_back: FullPicture | None = None,
) -> tuple[Page, Page]:
    """The front and the back. The maker's pictures take the places of the poster's halves."""
    # Words and art share a cover, so large print sets it at its size on paper.
    frame = frame.enlarged()
    try:
        # Words that stand on the maker's back need no room in the poster's sky.
        ours = text._replace(blurb="", licence="") if own_back else text
        front, back = _our_covers(frame, ours, game)
        if own_back:
            back = back_over(frame, text, own_back)
    except TooSmallError:
        if not text.blurb and not text.licence and text.says_again and not frame.theme.large_print:
            raise
        raise BackCoverFullError from None
    front = front_over(frame, text, own_front) if own_front else _colored(front, text)
    return (
        front._replace(title=Phrase.in_context("a zine's front", "Cover"), sheet="cover"),
        back._replace(title=Phrase("Back cover"), sheet="back"),
    )
