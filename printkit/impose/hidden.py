"""Finds whether a page of a user's PDF may hold anything that does not show, and reads its text.

There are many ways to hide a thing: a crop, a clip, a cover, a layer, no color or the paper's. One
rule finds them all. Drawn without the thing, the page must look different at every letter, at every
corner of a shape and all over a picture. What is too intricate to test counts as hidden.
"""

import unicodedata
from collections.abc import Iterator
from ctypes import addressof, c_float, c_uint
from itertools import product
from math import dist
from typing import Any, NamedTuple

from pypdfium2 import PdfBitmap, PdfPage, raw

from printkit.document.drawing.paths import Area, Matrix, Point
from printkit.document.foreign import Foreign
from printkit.impose.foreign_pictures import Pixels, drawn, opened, to_pixels

_PIXELS = 1200
# Of 255. A smaller change does not show on paper.
_LEAST_CHANGE = 4
# In pixels. A frame or a rule may lie on a thing, but a patch of this size could hide something.
_PATCH = 6
_THIN = 2
# Things that overlap cannot be tested in one drawing.
_MOST_DRAWINGS = 12
# In pixels. PDFium lists no letters for type that has next to no size.
_NO_SIZE = 0.1
# A box with round corners has no more, and outlined words have far more.
_MOST_POINTS_IN_A_CLIP = 24
_POINTS_IN_A_CURVE = 3
_BLOCKS = frozenset("█■")
# Pixels beyond the page never change, and a patch of them is enough to tell.
_WORTH_TESTING = Area(0, 0, _PIXELS, _PIXELS).grown(2 * _PATCH)

_Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels."""


class _Thing(NamedTuple):
    """A run of text, a picture or a shape."""

    handle: Any
    area: Area
    """In pixels."""
    matrix: Matrix
    """From its own coordinates to pixels."""


def _things(page: PdfPage, outer: Matrix, form: Any = None) -> Iterator[_Thing]:
    for each in page.get_objects(max_depth=1, form=form):
        matrix = Matrix(*each.get_matrix().get()).then(outer)
        if each.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _things(page, matrix, each)
        else:
            yield _Thing(each, Area(*each.get_bounds()).transformed(outer), matrix)


def _span(start: float, end: float) -> tuple[int, int]:
    """The pixels between two places. A thin stroke may be drawn a pixel to either side."""
    spare = 1 if end - start < _THIN else 0
    return round(start) - spare, max(round(start), round(end)) + spare


def _pixels(area: Area) -> _Box:
    area = area.within(_WORTH_TESTING)
    (left, right), (top, bottom) = _span(area.left, area.right), _span(area.top, area.bottom)
    return left, top, right, bottom


def _on_page(box: _Box) -> tuple[slice, slice]:
    """The rows and the columns of a drawing that a box covers."""
    left, top, right, bottom = (min(max(edge, 0), _PIXELS) for edge in box)
    return slice(top, bottom), slice(left, right)


def _apart(things: list[_Thing]) -> list[list[_Thing]]:
    """The things in groups within which none overlap, so that one drawing tests a whole group.

    Where too many overlap, the rest are left out, and so never count as showing.
    """
    # Each group has a number for each row, whose bits mark the pixels that are taken.
    groups: list[tuple[list[int], list[_Thing]]] = []
    for thing in things:
        rows, columns = _on_page(_pixels(thing.area))
        bits = (1 << columns.stop) - (1 << columns.start)
        free = next((each for each in groups if not any(row & bits for row in each[0][rows])), None)
        if not free:
            groups.append(free := ([0] * _PIXELS, []))
        free[0][rows] = [row | bits for row in free[0][rows]]
        free[1].append(thing)
        if len(groups) > _MOST_DRAWINGS:
            return [members for _, members in groups[:-1]]
    return [members for _, members in groups]


def _switch(things: list[_Thing], on: bool) -> None:
    for thing in things:
        raw.FPDFPageObj_SetIsActive(thing.handle, on)


def _differ(before: Pixels, after: Pixels, box: _Box) -> bool:
    """Whether two gray drawings look different anywhere in a box."""
    rows, columns = _on_page(box)
    for old_row, new_row in zip(before.rows[rows], after.rows[rows], strict=True):
        old, new = old_row[columns], new_row[columns]
        if old != new and any(abs(a - b) >= _LEAST_CHANGE for a, b in zip(old, new, strict=True)):
            return True
    return False


def _patches(box: _Box) -> Iterator[_Box]:
    left, top, right, bottom = box
    for y, x in product(range(top, bottom, _PATCH), range(left, right, _PATCH)):
        yield x, y, min(x + _PATCH, right), min(y + _PATCH, bottom)


class _Effects:
    """Where each of some things changes the look of its page."""

    def __init__(self, page: PdfPage, whole: Pixels, things: list[_Thing]) -> None:
        self._whole = whole
        self._without: dict[int, Pixels] = {}
        for group in _apart(things):
            _switch(group, on=False)
            without = drawn(page, _PIXELS, gray=True)
            _switch(group, on=True)
            self._without |= {addressof(each.handle.raw.contents): without for each in group}

    def shows(self, pointer: Any, area: Area) -> bool:
        """Whether the thing that PDFium points to changes any pixel in an area."""
        without = self._without.get(addressof(pointer.contents))
        return without is not None and _differ(self._whole, without, _pixels(area))


def _read(page: PdfPage, effects: _Effects, matrix: Matrix, foreign: Foreign) -> tuple[str, bool]:
    """The text that shows on our page, which may hold half of a spread, and whether all shows."""
    text_page, letters, all_show = page.get_textpage(), [], True
    for at in range(text_page.count_chars()):
        is_hyphen = raw.FPDFText_IsHyphen(text_page, at)
        letter = "-" if is_hyphen else chr(raw.FPDFText_GetUnicode(text_page, at))
        owner = raw.FPDFText_GetTextObject(text_page, at)
        if owner and not letter.isspace() and unicodedata.category(letter) != "Cf":
            area = Area(*text_page.get_charbox(at))
            is_left = foreign.from_pdf.apply(*area.center)[0] < foreign.size.width / 2
            if not effects.shows(owner, area.transformed(matrix)):
                letter, all_show = " ", False
            elif foreign.half == ("right" if is_left else "left"):
                letter = " "
        if letter >= " " or letter.isspace():
            letters.append(letter)
    # PDFium gives a character beyond the first plane as two halves.
    text = "".join(letters).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return " ".join(text.split()), all_show


def _corners(shape: _Thing) -> Iterator[Point]:
    """The ends of a shape's lines and curves, in pixels."""
    x, y, curve_points = c_float(), c_float(), 0
    for at in range(raw.FPDFPath_CountSegments(shape.handle)):
        segment = raw.FPDFPath_GetPathSegment(shape.handle, at)
        curve_points += raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_BEZIERTO
        if curve_points % _POINTS_IN_A_CURVE == 0:
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            yield shape.matrix.apply(x.value, y.value)


def _is_white(shape: _Thing) -> bool:
    *levels, opacity = c_uint(), c_uint(), c_uint(), c_uint()
    raw.FPDFPageObj_GetFillColor(shape.handle, *levels, opacity)
    return all(level.value == 255 for level in levels)


def _shape_shows(shape: _Thing, effects: _Effects) -> bool:
    """Whether all its corners show. A background box need only show somewhere, or be white."""
    clip = raw.FPDFPageObj_GetClipPath(shape.handle)
    for at in range(raw.FPDFClipPath_CountPaths(clip)):
        if raw.FPDFClipPath_CountPathSegments(clip, at) > _MOST_POINTS_IN_A_CLIP:
            return False
    corners = list(_corners(shape))
    # A stroke makes the area larger than the outline.
    if all(min(dist(each, own) for own in shape.area.corners) < _NO_SIZE for each in corners):
        return (bool(corners) and _is_white(shape)) or effects.shows(shape.handle.raw, shape.area)
    patches = (Area(*each, *each).grown(_PATCH / 2) for each in corners)
    return all(effects.shows(shape.handle.raw, each.within(shape.area)) for each in patches)


def _shapes_show(page: PdfPage, whole: Pixels, shapes: list[_Thing]) -> bool:
    # Word processors draw the specks where a table's rules meet several times over.
    shapes = [each for each in shapes if max(each.area.width, each.area.height) > _THIN]
    effects = _Effects(page, whole, shapes)
    return all(_shape_shows(each, effects) for each in shapes)


def _painted_over(page: PdfPage, pictures: list[_Thing], level: int) -> Pixels:
    """The page with plain gray in place of each picture."""
    paint = PdfBitmap.new_native(1, 1, raw.FPDFBitmap_BGR)
    paint.fill_rect((level, level, level, 255), 0, 0, 1, 1)
    for each in pictures:
        each.handle.set_bitmap(paint, [page])
    return drawn(page, _PIXELS, gray=True)


def _pictures_show(page: PdfPage, pictures: list[_Thing]) -> bool:
    """Whether all show whole. A photo may have the paper's color, so each is painted over."""
    insides = [each._replace(area=each.area.grown(-_PATCH / 2)) for each in pictures]
    if len(_apart(insides)) != 1:
        return not pictures
    # A stencil has no colors of its own, and may have been given those of its ground.
    if raw.FPDF_COLORSPACE_UNKNOWN in [each.handle.get_metadata().colorspace for each in pictures]:
        return False
    black, white = _painted_over(page, pictures, 0), _painted_over(page, pictures, 255)
    patches = (patch for each in insides for patch in _patches(_pixels(each.area)))
    return all(_differ(black, white, patch) for patch in patches)


def _has_size(text: _Thing) -> bool:
    return bool(abs(text.handle.get_font_size()) * text.matrix.scale > _NO_SIZE)


def _is_embedded(text: _Thing) -> bool:
    return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text.handle)))


def examined(foreign: Foreign) -> Foreign:
    """A placed page with its text, and with whether it can go into our file as it is."""
    with opened(foreign, foreign.kept) as page:
        whole = drawn(page, _PIXELS, gray=True)
        matrix = foreign.from_pdf.then(to_pixels(foreign.kept, whole))
        texts: list[_Thing] = []
        pictures: list[_Thing] = []
        shapes: list[_Thing] = []
        kinds = {raw.FPDF_PAGEOBJ_TEXT: texts, raw.FPDF_PAGEOBJ_IMAGE: pictures}
        for thing in _things(page, matrix):
            kinds.get(thing.handle.type, shapes).append(thing)
        text, all_shows = _read(page, _Effects(page, whole, texts), matrix, foreign)
        all_shows = all_shows and all(map(_has_size, texts)) and not foreign.needs_picture
        # printkit's own drawings lay shape on shape, and keep no secret by it.
        all_shows = all_shows and (foreign.is_sealed or _shapes_show(page, whole, shapes))
        # Words on a picture are no cover, unless they are a bar of blocks.
        _switch(texts, on=not _BLOCKS.isdisjoint(text))
        return foreign._replace(
            text="" if foreign.has_substitute_text else text,
            needs_picture=not (all_shows and _pictures_show(page, pictures)),
            can_be_tagged=foreign.can_be_tagged and all(map(_is_embedded, texts)),
        )
