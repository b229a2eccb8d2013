"""The rank that a season earns, by the rivals beaten. Ranks are printkit's addition."""

from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from printkit.words import content

# Each rank's id, its name, and the least share of a season's races to win. Good play wins half.
_LADDER = (
    ("pit-sweeper", content("Pit Sweeper"), Fraction(0)),
    ("contender", content("Contender"), Fraction(1, 3)),
    ("ace", content("Ace"), Fraction(1, 2)),
    ("champion", content("Champion"), Fraction(3, 4)),
    ("legend", content("Legend"), Fraction(1)),
)


class Rank(NamedTuple):
    id: str
    """What a saved game holds."""
    name: str
    wins: range


def ranks(races: int) -> list[Rank]:
    """A season's ranks from the lowest. A short one has fewer: no two share a count of wins."""
    starts = [ceil(share * races) for _, _, share in _LADDER]
    wins = [range(start, stop) for start, stop in pairwise([*starts, races + 1])]
    return [Rank(id, name, each) for (id, name, _), each in zip(_LADDER, wins, strict=True) if each]
