"""D6 dice pools such as 5D+2: reading them, their exact chances, and seeded rolls."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from printkit.errors import PrintkitError, quoted, within
from printkit.games.dice import MINUS, signed
from printkit.games.stream import Stream

SIDES = 6
COMPLICATION = 1
MAX_DICE = 60
MAX_PIPS = 99
MAX_DIFFICULTY = 2000
POOL_PATTERN = r"(?:([+-]?[0-9]{1,4})[DW]6?)?([+-][0-9]{1,4}|^0)?"
"""German players write W for a die."""


class Roll(NamedTuple):
    """A pool as it fell, and whether its Wild Die began with a complication."""

    total: int
    complication: bool


class Pool(NamedTuple):
    """So many six-sided dice, and the pips that are added to their sum."""

    dice: int
    pips: int = 0

    def __str__(self) -> str:
        dice = f"{self.dice}D".replace("-", MINUS)
        if not self.pips:
            return dice
        return dice + signed(self.pips) if self.dice else signed(self.pips)

    def plus(self, other: "Pool") -> "Pool":
        return Pool(self.dice + other.dice, self.pips + other.pips).rollable()

    def rollable(self) -> "Pool":
        """The same pool, or a refusal if it has too few dice or too many."""
        if not 1 <= self.dice <= MAX_DICE:
            raise PrintkitError(
                f"A pool of {self.dice}D cannot be rolled.", f"Use 1D to {MAX_DICE}D."
            )
        return self

    def chance(self, difficulty: int) -> float:
        """The chance of meeting a difficulty, Wild Die included."""
        within("The difficulty", difficulty, -MAX_DIFFICULTY, MAX_DIFFICULTY)
        return _chance(self.dice, difficulty - self.pips)

    def roll(self, stream: Stream) -> Roll:
        faces = range(1, SIDES + 1)
        wild = [stream.pick(faces)]
        while wild[-1] == SIDES:
            wild.append(stream.pick(faces))
        others = sum(stream.pick(faces) for _ in range(self.dice - 1))
        return Roll(sum(wild) + others + self.pips, wild[0] == COMPLICATION)


def parse_bonus(text: str) -> Pool:
    """Reads dice, pips or both, as a vehicle's maneuverability is written."""
    typed = re.sub(r"\s", "", text).upper().replace(MINUS, "-")
    match = re.fullmatch(POOL_PATTERN, typed)
    if not typed or not match:
        raise PrintkitError(f"{quoted(text)} is not a dice pool.", "Write it like 4D or 5D+2.")
    pips = within("A pool's pips", int(match[2] or 0), -MAX_PIPS, MAX_PIPS)
    return Pool(int(match[1] or 0), pips)


def parse_pool(text: str | Pool) -> Pool:
    return (parse_bonus(text) if isinstance(text, str) else text).rollable()


@cache
def _ways(dice: int) -> tuple[int, ...]:
    """How many throws of plain dice give each total, from 0 up."""
    if not dice:
        return (1,)
    fewer = _ways(dice - 1)
    return tuple(sum(fewer[max(total - SIDES, 0) : total]) for total in range(len(fewer) + SIDES))


@lru_cache(maxsize=65536)
def _chance(dice: int, need: int) -> float:
    """The chance that so many dice, one of them wild, add up to `need` or more."""
    # The Wild Die reaches 6k + r + 1 by k sixes and then a face above r.
    deepest = max(need, 0) // SIDES + 1
    hits = 0
    for total, ways in enumerate(_ways(dice - 1)):
        sixes, above = divmod(max(need - total - 1, 0), SIDES)
        hits += ways * (SIDES - above) * SIDES ** (deepest - sixes)
    return float(Fraction(hits, SIDES ** (dice + deepest)))
