"""A chart of running totals over rounds. Each line is named where it ends."""

from collections.abc import Iterator, Sequence

from printkit.art.charts import COLUMN_PITCH, LABEL_GAP, ROW_PITCH, Plot, round_values
from printkit.document.drawing.marks import Line, Mark, caption, circle, text_width
from printkit.document.layout.blocks import Drawing
from printkit.document.text.direction import has_right_to_left
from printkit.document.theme import ACCENT, BOLD, FINE, HAIRLINE, INK, LINE, Look

_NAME_SHARE = 0.45
_NAME_PITCH = 1.3
# From a line's end to its name, which may have moved up or down to find room.
_LEADER_LENGTH = 14
_DOT = 1.4
_FIRST_WEIGHT = 2.2
_HEIGHT = 130
# Neighbors in the standings differ, so that the eye can follow a line through the others.
_DASHES = (1.2, 0, 3.5)
# In points at full size: what each name takes, and the axis under them.
_NAME_HEIGHT, _AXIS_HEIGHT = _NAME_PITCH * FINE.size, 24

Runner = tuple[int, str, tuple[int, ...]]
"""A place, a name, and the total at the start and after each round."""


def _label(runner: Runner, look: Look, size: float, room: float) -> str:
    """A line's place and name, less a name that is too long or that WeasyPrint would reverse."""
    place, name, _ = runner
    label = f"{place}. {name}"
    if has_right_to_left(name) or text_width(look.theme, label, BOLD, size) > room:
        return f"{place}."
    return label


def _apart(heights: Sequence[float], pitch: float, bottom: float) -> list[float]:
    """Heights from the top down, moved until none is nearer than `pitch` to the next."""
    moved = list(heights)
    for at in range(1, len(moved)):
        moved[at] = max(moved[at], moved[at - 1] + pitch)
    for at in reversed(range(len(moved))):
        moved[at] = min(moved[at], bottom)
        bottom = moved[at] - pitch
    return moved


def _draw(width: float, height: float, look: Look, *runners: Runner) -> Iterator[Mark]:
    totals = [total for _, _, line in runners for total in line]
    plot = Plot(width, height, look, round_values(min(totals), max(totals), height / ROW_PITCH))
    labels = [_label(runner, look, plot.size, _NAME_SHARE * width) for runner in runners]
    widest = max(text_width(look.theme, label, BOLD, plot.size) for label in labels)
    plot.top, plot.right = plot.size, width - widest - _LEADER_LENGTH - LABEL_GAP
    rounds = len(runners[0][2]) - 1

    def points(line: Sequence[int]) -> tuple[tuple[float, float], ...]:
        return tuple((plot.x(at / rounds), plot.y(total)) for at, total in enumerate(line))

    yield from plot.grid()
    for round in round_values(0, rounds, 2 * width / COLUMN_PITCH):
        if 0 < round <= rounds:
            yield plot.under(plot.x(round / rounds), round)
    for at, (place, _, line) in reversed(list(enumerate(runners))):
        if place == 1:
            color = ACCENT
            yield Line(points(line), _FIRST_WEIGHT, color)
        else:
            color = INK
            yield Line(points(line), LINE, color, dash=_DASHES[at % len(_DASHES)])
        for x, y in points(line)[1:]:
            yield circle(x, y, _DOT, weight=0, fill=color)

    ends = [plot.y(line[-1]) for _, _, line in runners]
    left = plot.right + _LEADER_LENGTH
    heights = _apart(ends, _NAME_PITCH * plot.size, plot.bottom)
    for label, end, y in zip(labels, ends, heights, strict=True):
        yield Line(((plot.right + LABEL_GAP, end), (left, y)), HAIRLINE, INK, dash=1)
        yield caption(look, left + LABEL_GAP, y, label, BOLD, plot.size, anchor=0)


def names_in(height: float) -> int:
    """How many lines a chart of this height can name."""
    return int((max(height, _HEIGHT) - _AXIS_HEIGHT) / _NAME_HEIGHT)


def standings_chart(alt: str, runners: Sequence[Runner]) -> Drawing:
    """A line for each runner. They come in the order of their last totals, the highest first."""
    height = max(_HEIGHT, _AXIS_HEIGHT + _NAME_HEIGHT * len(runners))
    return Drawing(alt, _draw, height, tuple(runners), grow=1)
