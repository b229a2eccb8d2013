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
    Align,
    Block,
    Drawing,
    Row,
    Stack,
    Text,
)
from printkit.document.layout.engine import lay
from printkit.document.layout.measure import TooSmallError, narrowest, natural
from printkit.document.pages import Page, PageArt, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import ACCENT, Look, Style
from printkit.errors import PrintkitError
from printkit.games.stream import VERSION
from printkit.printables import parts
from printkit.printables.zine import brightness, cover_art, lettering
from printkit.printables.zine.folding_steps import folding_steps
from printkit.printables.zine.full_page_pictures import FullPicture, inset, over_art, plate
from printkit.words import Phrase, Words

# Shares of the page's width: the air around words, and the largest title.
_AIR = 0.022
_LARGEST_TITLE = 0.17
_TITLE_STEP = 0.96
_SMALLEST_SCALE = 0.3
# In lines, at the largest size.
_LONG_TITLE = 1.6
_BACK_SCALES = (1.1, 1, 0.9, 0.8)
_RULE_HEIGHT = 26
_RULE_WEIGHT = 3.0
# Each speed line's start and end, as shares of the width.
_SPEED_LINES = ((0.72, 1.0), (0.45, 0.9), (0.62, 0.96))
_AGAIN = Phrase("The same seed prints the same zine. Dice v{version}.", version=VERSION)
# The most of the page's height that a title should take over the maker's picture.
_MOST_COVERED = 0.3
_OWN_BACK_SCALES = (1.25, *_BACK_SCALES)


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


class BackCoverFullError(PrintkitError):
    def __init__(self) -> None:
        super().__init__(
            "The back cover has no room for all its words.", "Shorten the blurb or the licence."
        )


def _name(frame: Frame, title: str) -> Text:
    """The title. A long one takes a smaller style, so that the rest need not shrink with it."""
    large = Text(title, theme.COVER)
    is_long = natural(large, frame.look(_largest_scale(frame))) > _LONG_TITLE * frame.width
    return Text(title, theme.TITLE) if is_long else large


def _largest_scale(frame: Frame) -> float:
    return _LARGEST_TITLE * frame.size.width / theme.COVER.size


def _title(frame: Frame, text: CoverText) -> Block:
    lines = [_name(frame, text.title)]
    if text.subtitle:
        lines.append(Text(text.subtitle, theme.COVER_LINE))
    return Stack(tuple(replace(line, align=text.align) for line in lines), 1)


def _said(text: CoverText) -> str:
    return ". ".join(filter(None, (text.title, text.subtitle)))


def _colored(page: Page, text: CoverText) -> Page:
    """printkit's own front, whose title stands on bare paper, with that in the maker's color."""
    if not text.color:
        return page
    assert isinstance(page.body, Stack)
    frame, title = page.frame, _title(page.frame, text)
    paints = lettering.paints_on([brightness.WHITE], text.color, frame.theme)
    drawn = lettering.lettered(title, _said(text), paints, frame.width, page.look)
    children = tuple(drawn if child == title else child for child in page.body.children)
    return page._replace(body=replace(page.body, children=children))


def _title_scales(frame: Frame, title: str) -> list[float]:
    """The scales to try, starting from the largest at which the longest word stays whole."""
    longest_word = narrowest(_name(frame, title), frame.look(1)) + 1
    scale = min(_largest_scale(frame), frame.width / longest_word)
    found = []
    while scale > _SMALLEST_SCALE:
        found.append(round(scale, 3))
        scale *= _TITLE_STEP
    return [*found, _SMALLEST_SCALE]


def _names(text: CoverText) -> list[Block]:
    lines = [Text(text.title, theme.NAME)]
    if text.subtitle:
        lines.append(Text(text.subtitle, theme.COVER_LINE))
    if text.byline:
        lines.append(Text(text.byline, theme.STORY))
    return [Stack(tuple(lines), 1)]


def _blurb(text: CoverText) -> list[Block]:
    return [Text(paragraph, theme.BLURB) for paragraph in text.blurb.splitlines()]


def _licence(text: CoverText) -> list[Block]:
    return [Text(text.licence, theme.LICENCE)] if text.licence else []


def blurb_pages(frame: Frame, blurb: str, licence: str) -> list[Page]:
    """The back cover's words on inside pages, for when they are too many for it."""
    text = CoverText("", "", "", "", "", blurb=blurb, licence=licence)
    return Sheet("", [*_blurb(text), *_licence(text)], ruled=False, key="blurb").fit(frame)


def _colophon(words: Words, text: CoverText) -> Block:
    """The top of the back: names, blurb and credits, or on a mini zine how to fold it."""
    if text.folds:
        small_print = Text(" ".join(text.credits), theme.SMALL)
        return Stack((*_blurb(text), folding_steps(words), *_licence(text), small_print))
    credits = Stack((*_licence(text), *(Text(sentence) for sentence in text.credits)), 3)
    about = Stack((*_names(text), *_blurb(text)), 6)
    if not text.credits:
        return Stack((about, *_licence(text)), 12)
    return Stack((about, parts.section(words.in_context("who made it", "Credits"), credits)), 12)


def _seed(frame: Frame, text: CoverText, large: Style, small: Style) -> Block:
    if not text.says_again:
        return Text(text.byline or text.about, large)
    named = Text(frame.words("Seed {seed}", seed=isolated(text.seed)), large)
    again = Text(frame.words(_AGAIN), small)
    look = frame.look(_BACK_SCALES[0])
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
    front = _Cover(inner, _title(inner, text), byline, _title_scales(inner, text.title))
    back = _Cover(inner, _colophon(frame.words, text), seed, scales(frame, _BACK_SCALES))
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


def _one_page(frame: Frame, blocks: list[Block], tries: Sequence[float]) -> Page:
    if page := Sheet("", blocks, ruled=False).single(frame, tries):
        return page
    raise TooSmallError


def _plain_front(frame: Frame, text: CoverText) -> Page:
    byline = Text(text.byline or text.about, theme.SUBHEADING, text.align)
    blocks = [SPRING, _title(frame, text), _RULE, replace(SPRING, grow=2), byline]
    return _one_page(frame, blocks, _title_scales(frame, text.title))


def _plain_back(frame: Frame, text: CoverText) -> Page:
    seed = _seed(frame, text, theme.FIGURE, theme.SMALL)
    return _one_page(
        frame, [SPRING, _colophon(frame.words, text), _RULE, seed], scales(frame, _BACK_SCALES)
    )


def _on_art(page: Page, picture: FullPicture, said: dict[Block, str], color: str | None) -> Page:
    """The page over the picture, with these of its blocks lettered to suit what is under each."""
    frame, page = page.frame, picture.under(page)
    assert isinstance(page.body, Stack) and page.art
    (placed,) = page.art.args
    assert isinstance(placed, FullPicture)
    children = []
    for _, y, box in page.box().children:
        block = box.block
        if block in said:
            top, bottom = ((frame.top + y + each) / frame.size.height for each in (0, box.height))
            ground = brightness.grays_under(placed, frame.size, top, bottom, frame.theme)
            paints = lettering.paints_on(ground, color, frame.theme)
            block = lettering.lettered(block, said[block], paints, frame.width, page.look)
        children.append(block)
    return page._replace(body=replace(page.body, children=tuple(children)))


def _own_front(frame: Frame, text: CoverText, picture: FullPicture) -> Page:
    """The front over the maker's picture."""
    if not text.over_art:
        alt = ". ".join(filter(None, (_said(text), frame.words.of(picture.figure.title))))
        return Page(frame, frame.look(1), parts.NOTHING, art=picture.behind(alt))
    inner = over_art(frame)
    title, byline = _title(inner, text), text.byline or text.about
    foot = Text(byline, theme.COVER_FOOT, text.align)
    blocks = {
        "top": [title, SPRING, foot],
        "middle": [SPRING, title, SPRING, foot],
        "bottom": [SPRING, title, foot],
    }[text.place]
    tries = _title_scales(inner, text.title)
    low = [
        each
        for each in tries
        if lay(title, inner.width, inner.look(each)).height < _MOST_COVERED * inner.height
    ]
    said = {title: _said(text), foot: byline} if byline else {title: _said(text)}
    return _on_art(_one_page(inner, blocks, low or tries), picture, said, text.color)


def _own_back(frame: Frame, text: CoverText, picture: FullPicture) -> Page:
    """The back over the maker's picture. Small print needs a plate to be read there."""
    inner = over_art(frame)
    about = Stack((*(_names(text) if text.over_art else ()), *_blurb(text)), 6)
    names = (text.title, text.subtitle, text.byline) if text.over_art else ()
    said: dict[Block, str] = {about: ". ".join(filter(None, (*names, text.blurb)))}
    sentences = [*text.credits]
    if text.says_again:
        sentences += [frame.words("Seed {seed}.", seed=isolated(text.seed)), frame.words(_AGAIN)]
    small = [folding_steps(frame.words)] if text.folds else []
    foot: Block = Stack(tuple(_licence(text)))
    if sentences or small:
        foot = plate(Stack((*small, *_licence(text), Text(" ".join(sentences), theme.FINE)), 3))
    else:
        said[foot] = text.licence
    page = _one_page(inner, [about, SPRING, foot], scales(frame, _OWN_BACK_SCALES))
    return _on_art(page, picture, {block: alt for block, alt in said.items() if alt}, None)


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
            back = _own_back(frame, text, own_back)
    except TooSmallError:
        if not text.blurb and not text.licence and text.says_again and not frame.theme.large_print:
            raise
        raise BackCoverFullError from None
    front = _own_front(frame, text, own_front) if own_front else _colored(front, text)
    return (
        front._replace(title=Phrase.in_context("a zine's front", "Cover"), sheet="cover"),
        back._replace(title=Phrase("Back cover"), sheet="back"),
    )
