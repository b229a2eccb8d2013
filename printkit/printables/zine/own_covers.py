"""A zine's covers over the maker's own pictures."""

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import (
    SPRING,
    Block,
    Stack,
    Text,
)
from printkit.document.layout.engine import lay
from printkit.document.pages import Page, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.printables import parts
from printkit.printables.zine import brightness, lettering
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
from printkit.printables.zine.full_page_pictures import FullPicture, over_art, plate

# The most of the page's height that a title should take over the maker's picture.
_MOST_COVERED = 0.3
_OWN_BACK_SCALES = (1.25, *BACK_SCALES)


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


def front_over(frame: Frame, text: CoverText, picture: FullPicture) -> Page:
    """The front over the maker's picture."""
    if not text.over_art:
        alt = ". ".join(filter(None, (spoken_title(text), frame.words.of(picture.figure.title))))
        return Page(frame, frame.look(1), parts.NOTHING, art=picture.behind(alt))
    inner = over_art(frame)
    title, byline = title_block(inner, text), text.byline or text.about
    foot = Text(byline, theme.COVER_FOOT, text.align)
    blocks = {
        "top": [title, SPRING, foot],
        "middle": [SPRING, title, SPRING, foot],
        "bottom": [SPRING, title, foot],
    }[text.place]
    tries = title_scales(inner, text.title)
    low = [
        each
        for each in tries
        if lay(title, inner.width, inner.look(each)).height < _MOST_COVERED * inner.height
    ]
    said = {title: spoken_title(text), foot: byline} if byline else {title: spoken_title(text)}
    return _on_art(one_page(inner, blocks, low or tries), picture, said, text.color)


def back_over(frame: Frame, text: CoverText, picture: FullPicture) -> Page:
    """The back over the maker's picture. Small print needs a plate to be read there."""
    inner = over_art(frame)
    about = Stack((*(name_blocks(text) if text.over_art else ()), *blurb_blocks(text.blurb)), 6)
    names = (text.title, text.subtitle, text.byline) if text.over_art else ()
    said: dict[Block, str] = {about: ". ".join(filter(None, (*names, text.blurb)))}
    sentences = [*text.credits]
    if text.says_again:
        sentences += [frame.words("Seed {seed}.", seed=isolated(text.seed)), frame.words(AGAIN)]
    small = [folding_steps(frame.words)] if text.folds else []
    foot: Block = Stack(tuple(licence_blocks(text.licence)))
    if sentences or small:
        foot = plate(
            Stack((*small, *licence_blocks(text.licence), Text(" ".join(sentences), theme.FINE)), 3)
        )
    else:
        said[foot] = text.licence
    page = one_page(inner, [about, SPRING, foot], scales(frame, _OWN_BACK_SCALES))
    return _on_art(page, picture, {block: alt for block, alt in said.items() if alt}, None)
