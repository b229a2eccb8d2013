"""Finds which words of someone's PDF page show, and whether the page holds anything that does not.

There are many ways to hide a thing: a crop, a clip, a cover, a layer, no color or the paper's. One
test finds them all. The thing is changed and the page is drawn again, and what shows must differ.
"""

import unicodedata
from collections.abc import Iterator
from ctypes import addressof
from typing import Any, NamedTuple

from PIL import Image, ImageChops
from pypdfium2 import PdfBitmap, PdfPage, raw

from printkit.document.drawing.paths import Area, Matrix
from printkit.document.foreign import Foreign
from printkit.impose.foreign_pictures import drawn, opened, to_pixels

_PIXELS = 1200
# Of 255. A smaller change does not show on paper.
_FAINT = 3
# In pixels. A frame or a rule may lie on a picture, but a patch of this size could hide something.
_PATCH = 6
_THIN = 2
# Each is drawn twice. A page with more counts as hiding something.
_MOST_PICTURES = 40
# In points. PDFium lists no letters for type that has next to no size.
_NO_SIZE = 0.1

Pixels = tuple[int, int, int, int]


class _Thing(NamedTuple):
    """A run of text, a picture or a shape."""

    handle: Any
    area: Area
    """In pixels."""


class _Letter(NamedTuple):
    text: str
    area: Area
    """In the page's own coordinates."""
    shows: bool


def _things(page: PdfPage, matrix: Matrix, form: Any = None) -> Iterator[_Thing]:
    for each in page.get_objects(max_depth=1, form=form):
        if each.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _things(page, Matrix(*each.get_matrix().get()).then(matrix), each)
        else:
            yield _Thing(each, Area(*each.get_bounds()).transformed(matrix))


def _span(start: float, end: float) -> tuple[int, int]:
    """A thin stroke, such as a dash, may be drawn a pixel to either side of its place."""
    spare = 1 if end - start < _THIN else 0
    return round(start) - spare, max(round(start), round(end)) + spare


def _pixels(area: Area, picture: Image.Image) -> Pixels:
    """Those beyond the picture's edge crop as black. Of them, a patch is enough to tell."""
    area = area.within(Area(0, 0, *picture.size).grown(2 * _PATCH))
    (left, right), (top, bottom) = _span(area.left, area.right), _span(area.top, area.bottom)
    return left, top, right, bottom


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """Black where the two look alike."""
    difference = ImageChops.difference(before, after).convert("L")
    return difference.point(lambda level: 255 * (level > _FAINT))


def _apart(texts: list[_Thing], picture: Image.Image) -> list[list[_Thing]]:
    """In groups within which none overlap, so that one drawing tests a whole group."""
    groups: list[tuple[Image.Image, list[_Thing]]] = []
    for text in texts:
        box = _pixels(text.area, picture)
        free = next((group for group in groups if not group[0].crop(box).getbbox()), None)
        if not free:
            groups.append(free := (Image.new("1", picture.size), []))
        free[0].paste(1, box)
        free[1].append(text)
    return [members for _, members in groups]


def _switch(texts: list[_Thing], on: bool) -> None:
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text.handle, on)


def _letters(
    page: PdfPage, texts: list[_Thing], whole: Image.Image, matrix: Matrix
) -> Iterator[_Letter]:
    """In reading order. What takes no ink counts as showing."""
    changes_without: dict[int, Image.Image] = {}
    for group in _apart(texts, whole):
        _switch(group, on=False)
        changes = _changes(whole, drawn(page, _PIXELS))
        _switch(group, on=True)
        changes_without |= {addressof(text.handle.raw.contents): changes for text in group}
    text_page = page.get_textpage()
    for at in range(text_page.count_chars()):
        letter, shows = chr(raw.FPDFText_GetUnicode(text_page, at)), True
        area, owner = Area(*text_page.get_charbox(at)), raw.FPDFText_GetTextObject(text_page, at)
        if raw.FPDFText_IsHyphen(text_page, at):
            letter = "-"
        if owner and not letter.isspace() and unicodedata.category(letter) != "Cf":
            box = _pixels(area.transformed(matrix), whole)
            shows = bool(changes_without[addressof(owner.contents)].crop(box).getbbox())
        yield _Letter(letter, area, shows)


def _is_partly_hidden(page: PdfPage, picture: _Thing) -> bool:
    """Paints the picture black and then white, for good. So those that lie lower must go first."""
    looks = []
    for color in ("black", "white"):
        picture.handle.set_bitmap(PdfBitmap.from_pil(Image.new("RGB", (1, 1), color)), [page])
        looks.append(drawn(page, _PIXELS, gray=True))
    inside = _pixels(picture.area.grown(-_PATCH / 2), looks[0])
    return 0 in _changes(*looks).crop(inside).reduce(_PATCH).tobytes()


def _hides_more(page: PdfPage, things: list[_Thing], whole: Image.Image) -> bool:
    """Whether a shape lies off the page, type has no size, or part of a picture does not show."""
    pictures = []
    for thing in things:
        handle, (left, top, right, bottom) = thing
        if right < 0 or bottom < 0 or left > whole.width or top > whole.height:
            return True
        if handle.type == raw.FPDF_PAGEOBJ_TEXT:
            if abs(handle.get_font_size()) * Matrix(*handle.get_matrix().get()).scale < _NO_SIZE:
                return True
            # Words on a picture are no cover.
            _switch([thing], on=False)
        elif handle.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictures.append(thing)
    return len(pictures) > _MOST_PICTURES or any(_is_partly_hidden(page, each) for each in pictures)


def _words(letters: list[_Letter], foreign: Foreign) -> str:
    """Those that show on this page of ours, which may hold half of a spread."""
    middle, kept = foreign.size.width / 2, []
    for text, area, shows in letters:
        half = "left" if foreign.from_pdf.apply(*area.center)[0] < middle else "right"
        kept.append(text if shows and foreign.half in (None, half) else " ")
    # PDFium gives a character beyond the first plane as two halves.
    joined = "".join(kept).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return " ".join("".join(each for each in joined if each >= " " or each.isspace()).split())


def _is_embedded(text: _Thing) -> bool:
    return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text.handle)))


def examined(foreign: Foreign) -> Foreign:
    """A placed page with its words, and with whether it can go into our file as it is."""
    kept = foreign.kept
    with opened(foreign, kept) as page:
        whole = drawn(page, _PIXELS)
        matrix = foreign.from_pdf.then(to_pixels(kept, whole))
        things = list(_things(page, matrix))
        texts = [thing for thing in things if thing.handle.type == raw.FPDF_PAGEOBJ_TEXT]
        letters = list(_letters(page, texts, whole, matrix))
        hides_words = not all(letter.shows for letter in letters)
        return foreign._replace(
            text=_words(letters, foreign),
            needs_picture=foreign.needs_picture or hides_words or _hides_more(page, things, whole),
            can_be_tagged=foreign.can_be_tagged and all(map(_is_embedded, texts)),
        )
