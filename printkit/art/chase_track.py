"""The chase as a row of spaces, with the pursuer at its low end and the runner at its high end."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.library import figure
from printkit.art.placing import BOTTOM_LEFT, BOTTOM_RIGHT, place
from printkit.document import theme
from printkit.document.drawing.marks import Line, Mark, Rect, caption, text_width, with_minus
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Drawing, Spot
from printkit.document.theme import ACCENT, BOLD, DISPLAY, HEAVY, INK, LINE, PAPER, REGULAR, Look
from printkit.words import Phrase

_FURTHEST = 10
# In ems of the smallest type.
_NARROWEST_SPACE = 1.6
_WIDEST_LABEL = 2.0
_LINE_OF_TYPE = 1.5
# The most of the width that each of the two figures takes.
_FIGURE_SHARE = 0.105
# How far a space's point sticks out, and the gap to the next, as shares of its width.
_POINT = 0.2
_GAP = 0.13
_UNDER_BAND = 2.0


def _space(x: float, pitch: float, top: float, bottom: float, total: int) -> Line:
    """An arrow around x that points away from 0. The space for 0 points both ways."""
    point, half, middle = pitch * _POINT, pitch * (1 - _GAP) / 2, (top + bottom) / 2

    def side(edge: float, heading: int) -> list[tuple[float, float]]:
        back = edge - heading * point / 2
        return [(back, top), (back + heading * point, middle), (back, bottom)]

    left = side(x - half, 1 if total > 0 else -1)
    right = side(x + half, -1 if total < 0 else 1)
    outline = (*left, *reversed(right))
    if total == 0:
        return Line(outline, HEAVY, ACCENT, PAPER)
    return Line(outline, LINE, INK, PAPER)


def _figures(width: float, height: float, look: Look, room: float) -> Iterator[Mark]:
    yield place(figure("racers/pursuer"), Area(0, 0, room, height), look, BOTTOM_LEFT)
    yield place(figure("racers/runner"), Area(width - room, 0, width, height), look, BOTTOM_RIGHT)


class _Ground(NamedTuple):
    """How the track's width is shared out."""

    aside: float
    """The room for the figure at each end."""
    reach: int
    """The total of the last space."""
    pitch: float


def _ground(width: float, height: float, look: Look) -> _Ground:
    aside = 0.0
    if look.theme.scenes:
        aside = min(width * _FIGURE_SHARE, height * figure("racers/pursuer").aspect)
    room = width - 2 * aside
    reach = min(_FURTHEST, int((room / (_NARROWEST_SPACE * look.size(theme.FINE)) - 1) / 2))
    return _Ground(aside, reach, room / (2 * reach + 1 + 2 * _POINT))


def _spots(width: float, height: float, look: Look) -> Iterator[Spot]:
    _, reach, pitch = _ground(width, height, look)
    for total in range(-reach, reach + 1):
        yield Spot(total, width / 2 + total * pitch, height / 2, pitch * (1 - _GAP) / 2)


def _sides(look: Look, middle: float, pitch: float, half: float, height: float) -> Iterator[Mark]:
    """A band over all the spaces on each side of 0, since every one of them ends the same way."""
    words, size = look.words, look.size(theme.FINE)
    caught = words.in_context("over the chase's track", "CAUGHT")
    escaped = words.in_context("over the chase's track", "ESCAPED")
    sides = (
        (-1, words("CAUGHT on any total below 0"), caught, theme.WASH),
        (1, words("ESCAPED on any total above 0"), escaped, PAPER),
    )
    clear = pitch / 2
    length = half - clear
    is_roomy = all(text_width(look.theme, side[1], BOLD, size) + size < length for side in sides)
    for heading, in_full, name, fill in sides:
        center = middle + heading * (clear + length / 2)
        yield Rect(center - length / 2, LINE, length, height - LINE, fill=fill)
        yield caption(look, center, (height + LINE) / 2, in_full if is_roomy else name, BOLD, size)
    # It points at the space where the chase starts.
    yield Line(
        ((middle - clear / 2, height / 3), (middle + clear / 2, height / 3), (middle, height)),
        fill=ACCENT,
        color=ACCENT,
    )


def _draw(width: float, height: float, look: Look, totals: tuple[int, ...]) -> Iterator[Mark]:
    size = look.size(theme.FINE)
    line = _LINE_OF_TYPE * size
    aside, reach, pitch = _ground(width, height, look)
    if aside:
        yield from _figures(width, height - line, look, aside)
    room = width - 2 * aside
    middle, top, bottom = width / 2, line + _UNDER_BAND, height - line

    yield from _sides(look, middle, pitch, room / 2, top - _UNDER_BAND)
    for total in range(-reach, reach + 1):
        x = middle + total * pitch
        yield _space(x, pitch, top, bottom, total)
        if pitch >= _WIDEST_LABEL * size or total % 2 == 0:
            label = with_minus(f"{total:+}") if total else "0"
            yield caption(look, x, height - size / 2, label, REGULAR, size)
        rolls = [roll for roll, each in enumerate(totals, 1) if _nearest(each, reach) == total]
        for at, roll in enumerate(rolls):
            y = top + (bottom - top) * (at + 0.5) / len(rolls)
            yield caption(look, x, y, str(roll), DISPLAY, look.size(theme.NUMBER), ACCENT)


def _nearest(total: int, reach: int) -> int:
    return max(-reach, min(total, reach))


def chase_track(height: float, totals: tuple[int, ...] = (), grow: float = 0) -> Drawing:
    """The track. With `totals`, each roll's number stands in the space for the total after it."""
    return Drawing(
        Phrase("A track of spaces from the pursuer, below 0, to the runner, above it"),
        _draw,
        height,
        (totals,),
        spots=None if totals else _spots,
        grow=grow,
        key="track",
    )
