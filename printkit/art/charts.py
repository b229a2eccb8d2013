"""Charts that read without color: lines told apart by their dashes."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from printkit.document import theme
from printkit.document.drawing.marks import (
    Line,
    Mark,
    Rect,
    across,
    caption,
    down,
    text_width,
)
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import (
    ACCENT,
    FAINT,
    HAIRLINE,
    INK,
    LINE,
    REGULAR,
    Look,
)

# Room around a plot for its numbers and its legend, in ems.
_LEFT, _RIGHT, _ABOVE, _BELOW = 3.6, 1.0, 2.4, 1.7
# The least room for each number on an axis.
ROW_PITCH, COLUMN_PITCH = 29, 45
_ROUND_STEPS = (1, 2, 5, 10)
_FINEST_PERCENT = 0.01
_NOTCH = 2.0
LABEL_GAP = 3.0

_STEM_SHARE = 0.4
_WIDEST_STEM = 6
_SAMPLE_LENGTH = 18


class Series(NamedTuple):
    """One line of a chart."""

    name: str
    values: tuple[float, ...]


class _Pen(NamedTuple):
    weight: float
    color: str
    dash: float = 0


_PENS = (_Pen(2, ACCENT), _Pen(LINE, INK), _Pen(LINE, INK, dash=4), _Pen(1.1, INK, dash=1.2))


def round_values(low: float, high: float, most: float, finest: float = 1) -> list[float]:
    """Round values that cover the range, two at least."""
    rough = max((high - low) / max(most, 2), finest)
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in _ROUND_STEPS if power * factor >= rough)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    return [step * at for at in range(first, last + 1)]


class Plot:
    """The box inside a chart's axes, under a line for its legend."""

    def __init__(self, width: float, height: float, look: Look, ticks: list[float]) -> None:
        self.look = look
        self.ticks = ticks
        self.size = look.size(theme.FINE)
        self.left, self.right = _LEFT * self.size, width - _RIGHT * self.size
        self.top, self.bottom = _ABOVE * self.size, height - _BELOW * self.size

    def x(self, share: float) -> float:
        return self.left + (self.right - self.left) * share

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.bottom - (self.bottom - self.top) * share

    def _label(self, value: float, is_percent: bool = False) -> str:
        places = len(f"{value:g}".partition(".")[2])
        if is_percent:
            return self.look.words.percent(value / 100, places)
        return self.look.words.number(value, places)

    def grid(self, is_percent: bool = False) -> Iterator[Mark]:
        """A line across for each tick, with its number on the left."""
        for tick in self.ticks:
            y = self.y(tick)
            if tick:
                yield across(self.left, self.right, y, HAIRLINE, FAINT)
            else:
                yield across(self.left, self.right, y)
            label, x = self._label(tick, is_percent), self.left - LABEL_GAP
            yield caption(self.look, x, y, label, REGULAR, self.size, anchor=1)

    def under(self, x: float, value: float) -> Mark:
        """A number under the plot."""
        return caption(
            self.look, x, self.bottom + self.size, self._label(value), REGULAR, self.size
        )


def _legend(width: float, look: Look, names: Sequence[str]) -> Iterator[Mark]:
    size = look.size(theme.FINE)
    widths = [text_width(look.theme, name, REGULAR, size) for name in names]
    # Each name has a sample of its line before it, and half as much room after it.
    room = (width - sum(widths)) / len(names) - LABEL_GAP
    sample = min(_SAMPLE_LENGTH, room / 1.5)
    left, y = 0.0, size / 2
    for name, wide, pen in zip(names, widths, _PENS, strict=False):
        yield across(left, left + sample, y, *pen)
        yield caption(look, left + sample + LABEL_GAP, y, name, REGULAR, size, anchor=0)
        left += 1.5 * sample + LABEL_GAP + wide


def _lines(
    width: float, height: float, look: Look, first: int, mark: int, *series: Series
) -> Iterator[Mark]:
    highest = 100 * max(max(each.values) for each in series)
    plot = Plot(width, height, look, round_values(0, highest, height / ROW_PITCH, _FINEST_PERCENT))
    last = first + len(series[0].values) - 1

    def x(value: float) -> float:
        return plot.x((value - first) / (last - first))

    yield from plot.grid(is_percent=True)
    for tick in round_values(first, last, width / COLUMN_PITCH):
        if first <= tick <= last:
            yield down(x(tick), plot.bottom, plot.bottom + _NOTCH)
            yield plot.under(x(tick), tick)

    stem = min((x(1) - x(0)) * _STEM_SHARE, _WIDEST_STEM)
    for value, chance in enumerate(series[0].values, first):
        if value > mark and chance:
            top = plot.y(100 * chance)
            yield Rect(x(value) - stem / 2, top, stem, plot.bottom - top, weight=0, fill=ACCENT)
    if first <= mark < last:
        yield down(x(mark + 0.5), plot.top, plot.bottom)

    for each, pen in zip(series, _PENS, strict=False):
        chances = enumerate(each.values, first)
        points = tuple((x(value), plot.y(100 * chance)) for value, chance in chances)
        yield Line(points, pen.weight, pen.color, dash=pen.dash)
    yield from _legend(width, look, [each.name for each in series])


def line_chart(alt: str, first: int, mark: int, series: tuple[Series, ...]) -> Drawing:
    """Charts the chances of values from `first` up. Above `mark`, the first series has bars."""
    return Drawing(alt, _lines, 110, (first, mark, *series), grow=1)
