"""A league: every pilot's season so far, worked out from their results."""

import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage, Payout
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Dice, Race, Rival
from printkit.games.stream import numbered_seed

_GARAGE_KEYS = ("credits", "upgrades", "tokens")


def pilot_key(name: str) -> str:
    """A name to compare by, without what keyboards vary: case, apostrophes, accents' encoding."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")


class Purchase(NamedTuple):
    item: str
    choice: str = ""
    """The action to repair, the new color, or the item to take out."""


class Outcome(NamedTuple):
    score: int
    won: bool
    found: int = 0


class LedgerLine(NamedTuple):
    """A line of a pilot's ledger."""

    round: int
    payout: Payout | None
    """None where the pilot only shopped."""
    bought: Sequence[Purchase]
    spent: int
    garage: Garage
    """As it stands afterwards."""


@dataclass
class Season:
    """One pilot's rounds."""

    start: Garage
    entries: list[LedgerLine] = field(default_factory=list)
    raced: dict[int, Outcome] = field(default_factory=dict)
    """By round, for those that were raced."""
    in_doubt: bool = False
    """After a mistake its dice are unknown, and its credits are the most that they could be."""

    @property
    def garage(self) -> Garage:
        return self.entries[-1].garage if self.entries else self.start

    def before(self, round: int) -> "Season":
        entries = [entry for entry in self.entries if entry.round < round]
        raced = {number: outcome for number, outcome in self.raced.items() if number < round}
        return Season(self.start, entries, raced)

    def score(self, round: int) -> int:
        return self.raced[round].score if round in self.raced else 0

    @property
    def total(self) -> int:
        return sum(outcome.score for outcome in self.raced.values())

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.raced.values())


class Standing(NamedTuple):
    place: int
    season: Season


class League:
    """The pilots, the courses and the results so far. Round N has the seed SEED-N."""

    def __init__(
        self,
        name: str,
        seed: str,
        rules: Ruleset,
        courses: Sequence[Course],
        garages: Iterable[Garage],
        of_rallies: bool = False,
    ) -> None:
        self.name = name
        self.seed = seed
        self.courses = courses
        self.rules = rules
        self.of_rallies = of_rallies
        self.rounds_played = 0
        self._races: dict[tuple[int, Dice], Race | Rally] = {}
        self.seasons = {
            pilot_key(garage.pilot): Season(replace(garage, credits=garage.balance))
            for garage in garages
        }

    @property
    def next_round(self) -> int | None:
        """None once the last round has been played."""
        return self.rounds_played + 1 if self.rounds_played < len(self.courses) else None

    def before(self, round: int) -> "League":
        """The league as it stood when this round was the next."""
        if round == self.next_round:
            return self
        earlier = copy(self)
        earlier.rounds_played = round - 1
        earlier.seasons = {key: season.before(round) for key, season in self.seasons.items()}
        return earlier

    def race(self, round: int, garage: Garage) -> Race | Rally:
        seed = numbered_seed(self.seed, round)
        kind = Rally if self.of_rallies else Race
        return kind(seed, self.courses[round - 1], garage, in_league=True)

    def shared_race(self, round: int, garage: Garage) -> Race | Rally:
        """One race for all pilots with these dice: their results are the same."""
        key = round, garage.dice
        if key not in self._races:
            self._races[key] = self.race(round, garage)
        return self._races[key]

    def rival(self, round: int) -> Rival:
        return self.shared_race(round, Garage(rules=self.rules)).rival

    def standings(self) -> list[Standing]:
        """The seasons by total score. Equal totals share a place, in the players file's order."""
        ranked = sorted(self.seasons.values(), key=lambda season: -season.total)
        places: dict[int, int] = {}
        for place, season in enumerate(ranked, 1):
            places.setdefault(season.total, place)
        return [Standing(places[season.total], season) for season in ranked]

    def data(self) -> dict[str, object]:
        """The standings as plain values, for JSON."""
        standings = [
            {
                "pilot": season.garage.pilot,
                "place": place,
                "score": season.total,
                "garage": {key: season.garage.data()[key] for key in _GARAGE_KEYS},
            }
            for place, season in self.standings()
        ]
        return {"next_round": self.next_round, "standings": standings}
