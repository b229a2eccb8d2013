"""Finds what laid-out pages hold: the fonts to credit, and a picture for the contents."""

from collections.abc import Iterable

from printkit import art
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Run
from printkit.document.layout.blocks import Drawing
from printkit.document.pages import Page, PageArt
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import font_for
from printkit.document.text.letters import graphemes
from printkit.document.theme import Theme
from printkit.printables.zine.full_page_pictures import FullPicture

# A picture that is wider still is a masthead's scene, of which a part stands alone.
_WIDEST_WHOLE_PICTURE = 3.2


def font_families(pages: Iterable[Page], theme: Theme) -> set[str]:
    """The families of the fonts that set at least one letter of these pages."""
    runs = {
        (mark.font, mark.text)
        for page in pages
        for box in page.box().walk()
        for mark in box.marks
        if isinstance(mark, Run)
    }
    letters = {(role, letter) for role, text in runs for letter in graphemes(text)}
    fonts = {font_for(face_of(theme, role), letter) for role, letter in letters if letter.strip()}
    return {font.member.family for font in fonts if font and font.member.family}


def picture_on(page: Page) -> Figure | None:
    """The page's largest figure, if it has any."""
    match page.art:
        case PageArt(args=[FullPicture(figure=filling)]):
            return filling
    drawn = [
        (min(box.width, box.height * figure.aspect) ** 2 / figure.aspect, figure)
        for box in page.box().walk()
        if isinstance(box.block, Drawing)
        for figure in box.block.args
        if isinstance(figure, Figure)
    ]
    if not drawn:
        return None
    _, figure = max(drawn, key=lambda sized: sized[0])
    return art.vignette(figure) if figure.aspect > _WIDEST_WHOLE_PICTURE else figure
