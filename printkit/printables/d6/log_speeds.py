"""A race log's column of speeds: each one's baseline, to circle."""

from collections.abc import Sequence
from functools import lru_cache

from printkit.document.layout.blocks import NATURAL, Column, Option, Ticks
from printkit.games.d6.vehicles import SPEEDS, Speed, Vehicle
from printkit.printables.d6.speed_tables import UNAVAILABLE
from printkit.words import Words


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


def column(words: Words, vehicles: Sequence[Vehicle], chosen: Sequence[Speed | None]) -> Column:
    """Rings for each row's vehicle, with the speed marked that an NPC keeps to."""
    cells = tuple(_rings(words, *row) for row in zip(vehicles, chosen, strict=True))
    head = words.in_context("that a rider picks", "Speed")
    return Column(head, cells, NATURAL, key="speed", ruled=True)
