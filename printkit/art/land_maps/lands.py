"""What a map takes from a track's setting, and from each segment's picture."""

from typing import NamedTuple

from printkit.art.landscapes import FAR
from printkit.document.drawing.paths import Point


class Land(NamedTuple):
    """How a setting looks."""

    far: tuple[str, ...]
    """The hatched pieces of landscape that may stand between the pictures."""
    edge: tuple[Point, ...]
    """One repeat of the ground's lower edge, in a square of side 1."""
    crest: tuple[Point, ...]
    """The top of the cliff at a bend, from left to right in a square of side 1."""


_ROCK = ((0, 0.3), (0.3, 0.8), (0.55, 0.4), (0.8, 0.6))
_BUTTE = ((0, 1), (0.15, 0.5), (0.3, 0.45), (0.35, 0.1), (0.8, 0.1), (0.85, 0.5), (1, 0.6))
_PEAK = ((0, 1), (0.3, 0.35), (0.42, 0.45), (0.65, 0), (1, 0.6))
_TOWER = ((0, 1), (0, 0.45), (0.3, 0.45), (0.3, 0.2), (0.5, 0.2), (0.6, 0), (0.7, 0.2), (1, 0.2))
_STACKS = ((0, 1), (0, 0.7), (0.2, 0.6), (0.25, 0), (0.5, 0), (0.55, 0.6), (0.7, 0.3), (1, 0.3))
_PINE = ((0, 1), (0.3, 0.7), (0.1, 0.7), (0.4, 0.35), (0.25, 0.35), (0.55, 0), (1, 0.75))
_ICICLES = ((0, 0), (0.15, 1), (0.3, 0), (0.42, 0.5), (0.55, 0), (0.7, 0.8), (0.85, 0))
_WAVES = ((0, 0), (0.12, 0.45), (0.3, 0.72), (0.5, 0.8), (0.7, 0.72), (0.88, 0.45))
_ROOTS = ((0, 0.1), (0.25, 0.2), (0.3, 1), (0.42, 0.25), (0.7, 0.1), (0.85, 0.7), (0.88, 0.15))

ANY_LAND = Land(FAR, _ROCK, _PEAK)
LANDS = {
    "canyon": Land(("arch", "butte", "mesa", "spires"), _ROCK, _BUTTE),
    "foundry": Land(("city", "peaks"), ((0, 0), (0.1, 0.8), (0.45, 0.8), (0.55, 0)), _STACKS),
    "ice": Land(("peaks",), _ICICLES, _PEAK),
    "city": Land(("city",), ((0, 0), (0, 0.8), (0.6, 0.8), (0.6, 0)), _TOWER),
    "coast": Land(("arch", "dunes"), _WAVES, _BUTTE),
    "jungle": Land(("peaks", "spires"), _ROOTS, _PINE),
}

WEAVE, MAZE, LEAP, LOOP = "weave", "maze", "leap", "loop"
_PICTURES_BY_MOVE = {
    WEAVE: "buoys canyon city flytrap forest gorge hairpin herd ice icicles rockfall spires storm "
    "swamp tentacles",
    MAZE: "crates crushers market maze pipes pyramid tunnel wreck",
    LEAP: "bridge crevasse drop ferry jump ladle lake lava mesa pier rooftop ropebridge skijump "
    "treetop waterfall",
    LOOP: "corkscrew fan fountain geyser magnet twister web whirlpool",
}
MOVES = {id: move for move, ids in _PICTURES_BY_MOVE.items() for id in ids.split()}
"""What the road does at each built-in picture. At any other, it runs straight."""
