"""A race log's column of speeds: each baseline to circle, under the speed's name."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.document.drawing.marks import Mark, caption, down, text_width
from printkit.document.layout import measure
from printkit.document.layout.blocks import Column, Drawing, Option, Text, Ticks, Width
from printkit.document.pages import scales
from printkit.document.sizes import Frame
from printkit.document.theme import HAIRLINE, HEAD, Look
from printkit.games.d6.vehicles import SPEEDS, Speed, Vehicle
from printkit.printables.d6.speed_tables import UNAVAILABLE
from printkit.words import Words

_NAMES_HEIGHT = 17
# The names are wider than their rings, so they take turns on two lines. These are the middles.
_LINES = (0.25, 0.75)
_POINTER_TOP = 0.55
_BETWEEN_NAMES = 2


def baselines(vehicle: Vehicle) -> list[str]:
    """What stands in a rider's rings."""
    return [str(vehicle.speeds.get(speed, UNAVAILABLE)) for speed in SPEEDS]


@lru_cache(maxsize=64)
def _rings(words: Words, vehicle: Vehicle, chosen: Speed | None) -> Ticks:
    options = (
        Option(speed.id, figure, meaning=words.content(speed.label), marked=speed == chosen)
        for speed, figure in zip(SPEEDS, baselines(vehicle), strict=True)
    )
    return Ticks(tuple(options), ring=True, align="center", one_of=True, bare=True)


def _pitch(rings: Ticks, look: Look) -> float:
    return sum(measure.side_and_gap(rings, look))


def _name_width(name: str, look: Look) -> float:
    return text_width(look.theme, name, HEAD.font, look.size(HEAD))


def _names(
    width: float, height: float, look: Look, rings: Ticks, names: tuple[str, ...]
) -> Iterator[Mark]:
    pitch = _pitch(rings, look)
    first = (width - pitch * (len(names) - 1)) / 2
    for at, name in enumerate(names):
        x, line = first + at * pitch, at % len(_LINES)
        yield caption(look, x, _LINES[line] * height, name, HEAD.font, look.size(HEAD))
        if not line:
            yield down(x, _POINTER_TOP * height, height, HAIRLINE)


@lru_cache(maxsize=16)
def _head(frame: Frame, rings: Ticks) -> tuple[Drawing, Width]:
    """The speeds' names, short ones where the others would touch, and the room that they need."""
    words, look = frame.words, frame.look(scales(frame, [1])[0])
    pitch = _pitch(rings, look)
    names = tuple(words.content(speed.label) for speed in SPEEDS)
    if max(_name_width(name, look) for name in names) > len(_LINES) * pitch - _BETWEEN_NAMES:
        names = tuple(words.content(speed.short) for speed in SPEEDS)
    outer = max(pitch, _name_width(names[0], look), _name_width(names[-1], look))
    drawing = Drawing(words.all_of(names), _names, _NAMES_HEIGHT, (rings, names))
    return drawing, Width(((len(names) - 1) * pitch + outer) / look.unit)


def column(frame: Frame, vehicles: Sequence[Vehicle], chosen: Sequence[Speed | None]) -> Column:
    """Rings for each row's vehicle, with the speed marked that an NPC keeps to."""
    words = frame.words
    cells = tuple(_rings(words, *row) for row in zip(vehicles, chosen, strict=True))
    names, width = _head(frame, _rings(words, vehicles[0], None))
    head = words.in_context("that a rider picks", "Speed")
    return Column(
        head, cells, width, key="speed", sign=names, styled_head=Text(""), ruled=True, pad=1
    )
