"""Things to measure a printer with, drawn at their true size: rulers, a cross and a grid."""

from collections.abc import Callable, Iterator

from printkit.document import theme
from printkit.document.drawing.marks import Mark, across, caption, circle, down, with_minus
from printkit.document.layout.blocks import Drawing
from printkit.document.sizes import INCH, MM
from printkit.document.theme import ACCENT, BOLD, DISPLAY, HAIRLINE, HEAVY, LINE, REGULAR, Look
from printkit.words import Phrase

_RULER_HEIGHT = 36
# Room for the numbers at a ruler's two ends.
_RULER_ENDS = 10
_WHOLE_NOTCH, _HALF_NOTCH, _NOTCH = 12, 8, 5
_NUMBERS_AT, _NAME_AT = 19, 32

_GRID_REACH = 10
"""In millimeters, each way from the middle."""
_NUMBERED_EVERY = 5
_GRID_WEIGHT = 0.3
# How far the grid's lines run past its edge.
_NUMBERED_OVERRUN, _OVERRUN = 9, 4
_LABEL_GAP = 4
_TARGET_HEIGHT = 2 * _GRID_REACH * MM + 70
_CROSS_ARM = _TARGET_HEIGHT / 2 - 5
_CROSS_RING = 2 * MM


def _on_paper(length: float, look: Look) -> float:
    """What to draw so that it prints at this length, since large print is enlarged afterward."""
    return length / theme.LARGE_PRINT_ZOOM if look.theme.large_print else length


def _notch(step: int, steps: int) -> float:
    if step % steps == 0:
        return _WHOLE_NOTCH
    return _HALF_NOTCH if step % (steps // 2) == 0 else _NOTCH


def _ruler(
    width: float,
    height: float,
    look: Look,
    unit: float,
    steps: int,
    length: Callable[[int], Phrase],
) -> Iterator[Mark]:
    size, unit = look.size(theme.FINE), _on_paper(unit, look)
    units = int((width - _RULER_ENDS) / unit)
    left = (width - units * unit) / 2
    yield across(left, left + units * unit, 0)
    for step in range(units * steps + 1):
        x = left + step * unit / steps
        yield down(x, 0, _notch(step, steps), HAIRLINE)
        if step % steps == 0:
            yield caption(look, x, _NUMBERS_AT, str(step // steps), DISPLAY, size)
    yield caption(look, width / 2, _NAME_AT, look.words(length(units)), BOLD, size)


def _centimeters(count: int) -> Phrase:
    return Phrase.plural("{count} centimeter", "{count} centimeters", count)


def _inches(count: int) -> Phrase:
    return Phrase.plural("{count} inch", "{count} inches", count)


CENTIMETERS = Drawing(
    Phrase("A ruler in centimeters"), _ruler, _RULER_HEIGHT, (10 * MM, 10, _centimeters)
)
INCHES = Drawing(Phrase("A ruler in inches"), _ruler, _RULER_HEIGHT, (INCH, 8, _inches))


def _cross(width: float, height: float, look: Look) -> Iterator[Mark]:
    x, y = width / 2, height / 2
    weight = _on_paper(HEAVY, look)
    yield across(x - _CROSS_ARM, x + _CROSS_ARM, y, weight)
    yield down(x, y - _CROSS_ARM, y + _CROSS_ARM, weight)
    yield circle(x, y, _on_paper(_CROSS_RING, look))
    # Outside the grid on the other side, so that it hides none of it against the light.
    yield circle(x, y, _CROSS_ARM - _NUMBERED_OVERRUN, HEAVY, ACCENT)


def _grid(width: float, height: float, look: Look) -> Iterator[Mark]:
    x, y, size = width / 2, height / 2, look.size(theme.FINE)
    millimeter = _on_paper(MM, look)
    reach = _GRID_REACH * millimeter
    # Large numbers have room only at the ends and in the middle.
    labeled_every = _GRID_REACH if look.theme.large_print else _NUMBERED_EVERY
    numbers = reach + _NUMBERED_OVERRUN + _LABEL_GAP
    for step in range(-_GRID_REACH, _GRID_REACH + 1):
        offset = step * millimeter
        numbered = step % _NUMBERED_EVERY == 0
        ends = reach + (_NUMBERED_OVERRUN if numbered else _OVERRUN)
        weight = _on_paper(LINE if numbered else _GRID_WEIGHT, look)
        yield down(x + offset, y - ends, y + ends, weight)
        yield across(x - ends, x + ends, y - offset, weight)
        if step % labeled_every == 0:
            number = with_minus(f"{step:+}") if step else "0"
            # Every other number stands a line lower, or they would touch.
            drop = size if step % (2 * _NUMBERED_EVERY) else 0
            yield caption(look, x + offset, y + numbers + drop, number, REGULAR, size)
            yield caption(look, x - numbers, y - offset, number, REGULAR, size, anchor=1)
    names = numbers + 2 * size + _LABEL_GAP / 2
    yield caption(look, x, y + names, look.words("X in mm"), BOLD, size)
    yield caption(look, x - names, y, look.words("Y in mm"), BOLD, size, anchor=1)


CROSS = Drawing(Phrase("A cross"), _cross, _TARGET_HEIGHT)
GRID = Drawing(Phrase("A millimeter grid"), _grid, _TARGET_HEIGHT)
