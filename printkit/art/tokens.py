"""A rider's tokens: a strip that folds into a standing triangle, and a disc for a screen."""

from collections.abc import Iterator
from itertools import accumulate
from math import acos, cos, sin
from typing import NamedTuple

from printkit.art.placing import BOTTOM, place
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Line, Mark, caption, circle, down, moved
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.layout import measure
from printkit.document.layout.blocks import Drawing, Text
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.sizes import MM
from printkit.document.theme import ACCENT, DISPLAY, HAIRLINE, INK, PAPER, Look
from printkit.words import Phrase

_FACES = 3
_HEIGHT = 30 * MM
_TAB = 6 * MM
_PAD = 2.5
# Of the way around a token. At a half it would fold flat.
_WIDEST_FACE = 0.45
_FOLD_DASH = 2.0
_PORTRAIT = 15 * MM
_NUMBER = 16.0
# In the sketch: a token's top corners as shares of the drawing, and how far its faces reach down.
_LEFT, _FRONT, _RIGHT = (0.05, 0.06), (0.42, 0.3), (0.95, 0.06)
_DROP = 0.66
# On a disc, as shares of its radius. The plate with the number starts so far under the middle.
_RIM, _OUTLINE = 0.11, 0.025
_PLATE = 0.5
_FACE = Area(-0.58, -0.66, 0.58, _PLATE)
_PLATE_NUMBER = 0.4
_ARC_STEPS = 24


class _Faces(NamedTuple):
    widths: tuple[float, ...]
    name: Box
    name_stands_alone: bool
    """It is too long to go under each portrait, and has the middle face to itself."""


def _faces(name: str, width: float, look: Look) -> _Faces:
    around = width - _TAB
    even = around / _FACES
    for style in (theme.BRIEF_HEAD, theme.HEAD):
        text = Text(name, style, "center")
        box = lay(text, even - 2 * _PAD, look)
        if not box.cramped and box.height <= _HEIGHT - _PORTRAIT - _NUMBER - 2 * _PAD:
            return _Faces((even,) * _FACES, box, name_stands_alone=False)
    middle = min(max(even, measure.narrowest(text, look) + 2 * _PAD), around * _WIDEST_FACE)
    side = (around - middle) / 2
    return _Faces((side, middle, side), lay(text, middle - 2 * _PAD, look), name_stands_alone=True)


def _token(
    width: float, height: float, look: Look, number: int, name: str, portrait: Figure
) -> Iterator[Mark]:
    faces = _faces(name, width, look)
    folds = list(accumulate(faces.widths))
    tab, slant = folds[-1], _TAB / 2
    corners = ((tab, 0), (width, slant), (width, height - slant), (tab, height), (0, height))
    yield Line(((0, 0), *corners, (0, 0)))
    for at, (wide, fold) in enumerate(zip(faces.widths, folds, strict=True)):
        yield down(fold, 0, height, HAIRLINE, dash=_FOLD_DASH)
        left = fold - wide + _PAD
        if faces.name_stands_alone and at == _FACES // 2:
            top = (height - faces.name.height) / 2
            yield from (moved(mark, left, top) for mark in faces.name.marks)
            continue
        under = 0 if faces.name_stands_alone else faces.name.height
        top = (height - _PORTRAIT - _NUMBER - under) / 2
        foot, size = top + _PORTRAIT, look.size(theme.COUNT)
        yield place(portrait, Area(left, top, fold - _PAD, foot), look)
        yield caption(look, fold - wide / 2, foot + _NUMBER / 2, str(number), DISPLAY, size, ACCENT)
        if under:
            yield from (moved(mark, left, foot + _NUMBER) for mark in faces.name.marks)


def token(number: int, name: str, portrait: Figure, width: float, look: Look) -> Drawing:
    """A strip to cut out and fold, high enough for its name at this width."""
    height = max(_HEIGHT, _faces(name, width, look).name.height + 2 * _PAD)
    return Drawing(_alt(number, name), _token, height / look.unit, (number, name, portrait))


def _alt(number: int, name: str) -> Phrase:
    if name:
        return Phrase("Token {number}: {name}", number=number, name=name)
    return Phrase("Token {number}", number=number)


def _disc(width: float, height: float, look: Look, number: int, portrait: Figure) -> Iterator[Mark]:
    x, y, radius = width / 2, height / 2, min(width, height) / 2 / (1 + _OUTLINE)
    inner, outline = radius * (1 - _RIM), radius * _OUTLINE
    yield circle(x, y, radius, outline, fill=ACCENT)
    yield circle(x, y, inner, outline, fill=PAPER)
    yield place(portrait, _FACE.transformed(Matrix.placing(x, y, radius)), look, BOTTOM)
    reach = acos(_PLATE * radius / inner)
    angles = (reach * step / _ARC_STEPS for step in range(-_ARC_STEPS, _ARC_STEPS + 1))
    plate = tuple((x + inner * sin(angle), y + inner * cos(angle)) for angle in angles)
    yield Line(plate, outline, fill=INK)
    middle = y + (_PLATE * radius + inner) / 2
    yield caption(look, x, middle, str(number), DISPLAY, _PLATE_NUMBER * radius, PAPER)


def disc(number: int, name: str, portrait: Figure) -> Drawing:
    """A round token that is as large as the room it is given."""
    return Drawing(_alt(number, name), _disc, _PORTRAIT, (number, portrait), grow=1)


def _standing(width: float, height: float, look: Look) -> Iterator[Mark]:
    left, front, right = ((x * width, y * height) for x, y in (_LEFT, _FRONT, _RIGHT))
    yield Line((left, front, right), fill=INK)
    for (x, y), fill in ((left, ACCENT), (right, PAPER)):
        feet = ((front[0], front[1] + _DROP * height), (x, y + _DROP * height))
        yield Line(((x, y), front, *feet), fill=fill)


def standing_token(height: float) -> Drawing:
    """A sketch of a folded token."""
    return Drawing(
        Phrase("A token, folded into a triangle and standing on its edge"), _standing, height
    )
