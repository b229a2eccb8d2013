"""The campaign's nine races for one seed: whom each is against, and what it pays.

The rules here take whole numbers and a page's formulas alike.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from printkit.games.dice import DiceFormula
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.campaign.story import Chapter, Person, story
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Item, mean_result

RULES = SCRIB_DOON
PARTS = tuple(item for item in RULES.shop if item.upgrades)
PAINT = next(item for item in RULES.shop if item.paints)
"""In the campaign it also makes a friend of one enemy."""
_PERCENT = 100


class Wager(Struct, frozen=True):
    """So many points more to beat, for so many credits more."""

    points: int
    credits: int


class Stakes(Struct, frozen=True, forbid_unknown_fields=True):
    """One race's entry in economy.toml, which explains the keys."""

    chance: int
    sway: int = 0
    fair: tuple[str, ...] = ()
    won: int = 0
    lost: int = 0
    wager: Wager | None = None


class Economy(Struct, frozen=True):
    """The credits that a player starts with, and each race's stakes."""

    savings: int
    pocket: tuple[Stakes, ...]
    stakes: tuple[Stakes, ...] = msgspec.field(name="race")


@cache
def economy() -> Economy:
    return msgspec.toml.decode(Path(__file__).with_name("economy.toml").read_bytes(), type=Economy)


@dataclass(frozen=True)
class Heat:
    """One race of the campaign. Its road and results are those of the rally with its seed."""

    seed: str
    number: int
    """From 1."""
    in_pocket: bool = False

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        """Those of its campaign."""
        return story().pocket.chapters if self.in_pocket else story().chapters

    def numbered(self, number: int) -> "Heat":
        """Another race of its campaign."""
        return replace(self, number=number)

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.number - 1]

    @property
    def stakes(self) -> Stakes:
        return (economy().pocket if self.in_pocket else economy().stakes)[self.number - 1]

    @property
    def is_finale(self) -> bool:
        return self.number == len(self.chapters)

    @property
    def allows_parts(self) -> bool:
        """Whether a garage comes before it, so that its spaces need their upgraded results."""
        return self.number > 1

    @property
    def is_first_with_parts(self) -> bool:
        return self.allows_parts and not self.numbered(self.number - 1).allows_parts

    @cached_property
    def rally(self) -> Rally:
        """As a stock podracer meets it."""
        return Rally(self.seed, RULES.find_course(self.chapter.course))

    @property
    def rival(self) -> Person:
        return story().person(self.chapter.rival)

    @property
    def meets(self) -> Person | None:
        """The racer whom the result of `meeting_turn` makes a friend or an enemy."""
        return story().person(self.chapter.meets) if self.chapter.meets else None

    @property
    def meeting_turn(self) -> int:
        return self.rally.rows // 2

    @property
    def meddler(self) -> Person | None:
        """The racer met in the race before, who now helps or hinders. The finale counts all."""
        return self.numbered(self.number - 1).meets if self.chapter.friend else None

    @property
    def new_twists(self) -> list[str]:
        """Those of its road that no earlier race has."""
        earlier = map(self.numbered, range(1, self.number))
        known = {twist for heat in earlier for twist in heat.rally.twists}
        return [twist for twist in self.rally.twists if twist not in known]

    @cached_property
    def _par(self) -> int:
        fair = Garage(upgrades=self.stakes.fair)
        chance = self.stakes.chance / _PERCENT
        score = Rally(self.seed, self.rally.course, fair, chance=chance).rivals_score
        # On a short, poor road the odds could ask for a score that is damage.
        return max(score, self.stakes.sway + 1)

    def to_beat(self, friends: Any = 0, wagered: Any = 0) -> Any:
        """The rival's score. `friends` counts the meddler alone, or in the finale everyone."""
        stakes = self.stakes
        score = self._par - friends * stakes.sway
        if self.meddler:
            score = score + (1 - friends) * stakes.sway
        return score + wagered * stakes.wager.points if stakes.wager else score

    def purse(self, won: Any, wagered: Any = 0) -> Any:
        """What the race pays besides its prize. One who loses a wager gets no purse."""
        stakes = self.stakes
        for_winning = stakes.won + wagered * stakes.wager.credits if stakes.wager else stakes.won
        return won * for_winning + (1 - won) * (1 - wagered) * stakes.lost

    def token_exceptions(self, lane: int, formula: DiceFormula) -> Iterator[tuple[int, int]]:
        """Each turn whose result under one token is not the printed one less 1, with its result."""
        rolls = self.rally.rolls(lane, formula)
        for row, spaces in enumerate(self.rally.spaces):
            printed, actual = (scoring.after_tokens(*rolls[row], tokens) for tokens in (0, 1))
            if spaces[lane] and actual != printed - 1:
                yield row + 1, actual


def heats(seed: str, in_pocket: bool = False) -> list[Heat]:
    """The races of the campaign, or of the pocket rally."""
    opener = Heat(seed, 1, in_pocket)
    return [opener.numbered(number) for number in range(1, len(opener.chapters) + 1)]


def gain_from(part: Item) -> Fraction:
    """What a part adds to a turn in its lane, on average."""
    action = RULES.find_action(part.upgrades)
    return mean_result(action.upgraded) - mean_result(action.stock)
