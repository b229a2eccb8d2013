"""Deals a field of riders from a seed. Their names and characters are in dealt-riders.toml."""

import tomllib
from pathlib import Path

from printkit.errors import within
from printkit.games.d6.pool import MAX_DICE, Pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.games.d6.tuning import POINT, USUAL_FINISH, finish_chance
from printkit.games.stream import Stream, clean_seed

USUAL_COUNT = 6
MOST_DEALT = 30
_MOST_PLAYERS = 4
_PIPS_IN_A_DIE = 3
# Each pool, in pips from the middle one. One die more would win most races, so few have it.
_PLAYERS_SPREAD = (0, 1, -1, 2)
_NPCS_SPREAD = (2, -4, -2, -3, -6, 3, -5, -1, 4)
_MANEUVERABILITY = (3, 6, 7, 8, 9, 10, 12)
"""In pips."""
FEWEST_DICE, MOST_DICE = 4, MAX_DICE - 2
"""Of the middle pool, so that every pool around it can be rolled."""


def _pool(pips: int) -> Pool:
    return Pool(*divmod(pips, _PIPS_IN_A_DIE))


def dice_for(track: Track) -> int:
    """The fewest dice whose chance to pass every segment at Cautious is nearest the usual one."""

    def miss(dice: int) -> int:
        return abs(finish_chance(track, [Rider("", Pool(dice))]) - USUAL_FINISH * POINT)

    return min(range(FEWEST_DICE, MOST_DICE + 1), key=miss)


def deal_riders(seed: str, count: int, dice: int) -> list[Rider]:
    """A field with pools around so many `dice`. Its first half, up to four, are for players."""
    within("The number of riders", count, 1, MOST_DEALT)
    data = tomllib.loads(Path(__file__).with_name("dealt-riders.toml").read_text("utf-8"))
    stream = Stream(clean_seed(seed), "field")
    names = stream.sample(data["riders"], MOST_DEALT)
    characters = stream.sample(data["character"], MOST_DEALT)
    players = min(count // 2, _MOST_PLAYERS)
    offsets = stream.sample(_PLAYERS_SPREAD[:players], players)
    npcs = [_NPCS_SPREAD[at % len(_NPCS_SPREAD)] for at in range(count - players)]
    offsets += stream.sample(npcs, len(npcs))

    riders = []
    for at, offset in enumerate(offsets):
        pips = dice * _PIPS_IN_A_DIE + offset
        # Pips never add up to a die, so the two halves of a pool carry none over.
        suited = [
            each
            for each in _MANEUVERABILITY
            if 2 * each <= pips and _pool(each).plus(_pool(pips - each)) == _pool(pips)
        ]
        maneuverability, is_npc = stream.pick(suited), at >= players
        rider = Rider(
            names[at],
            _pool(pips - maneuverability),
            _pool(maneuverability),
            npc=is_npc,
            bio=characters[at]["description"],
            notes=characters[at]["notes"] if is_npc else "",
        )
        riders.append(rider)
    return riders
