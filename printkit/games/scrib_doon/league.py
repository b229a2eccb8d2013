"""A league: every pilot's season so far, worked out from their results."""

import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printkit.errors import PrintkitError, Problem, blaming
from printkit.games.dice import signed
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage, Payout, Placing
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.replay import spaces_of
from printkit.games.scrib_doon.rally.road import DOUBLED, SPACE_CREDITS
from printkit.games.scrib_doon.replay import score_of
from printkit.games.scrib_doon.rules_file import MAX_CREDITS
from printkit.games.scrib_doon.ruleset import Item, Ruleset
from printkit.games.scrib_doon.solo import Dice, Race, Rival
from printkit.games.stream import clean_seed

_GARAGE_KEYS = ("credits", "upgrades", "tokens")


def pilot_key(name: str) -> str:
    """A name to compare by, without what keyboards vary: case, apostrophes, accents' encoding."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")


def counts_of(placings: Sequence[Placing], total: int) -> dict[str, int]:
    """Each action's count. One action named alone takes all, and each of several takes one."""
    counts: dict[str, int] = {}
    for action, number in placings:
        if number is None:
            number = max(total, 1) if len(placings) == 1 else 1
        counts[action] = counts.get(action, 0) + number
    return counts


class Purchase(NamedTuple):
    item: str
    choice: str = ""
    """The action to repair, the new color, or the item to take out."""


class Report(NamedTuple):
    """One pilot's round, as the organizer wrote it. With no race in it, they only shopped."""

    place: str
    """Where it stands in the results file."""
    round: int
    pilot: str
    choices: str = ""
    score: int | None = None
    tokens: Sequence[Placing] = ()
    """Where the new tokens go. A count may be left out."""
    buy: Sequence[Purchase] = ()
    is_doubtful: bool = False
    """It has a mistake that is reported elsewhere, so it may or may not count."""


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
        seed = clean_seed(f"{self.seed}-{round}")
        kind = Rally if self.of_rallies else Race
        return kind(seed, self.courses[round - 1], garage, in_league=True)

    def _shared_race(self, round: int, garage: Garage) -> Race | Rally:
        """One race for all pilots with these dice: their results are the same."""
        key = round, garage.dice
        if key not in self._races:
            self._races[key] = self.race(round, garage)
        return self._races[key]

    def rival(self, round: int) -> Rival:
        return self._shared_race(round, Garage(rules=self.rules)).rival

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

    def enter(self, reports: Iterable[Report]) -> list[Problem]:
        """Plays the reports in the order of their rounds, and returns all that is wrong."""
        problems: list[Problem] = []
        for report in sorted(reports, key=lambda each: each.round):
            problems += (replace(each, place=report.place) for each in self._enter(report))
        return problems

    def _played(self, report: Report, garage: Garage) -> tuple[int, int]:
        """The score of the report's choices, and the credits that their spaces pay."""
        race = self._shared_race(report.round, garage)
        if isinstance(race, Race):
            return score_of(race, report.choices), 0
        spaces = spaces_of(race, report.choices)
        return sum(space.gain for space in spaces), sum(space.credits for space in spaces)

    def _score(self, report: Report, season: Season) -> tuple[int | None, int]:
        """The report's score and its spaces' credits.

        The score is None if it has no race, or if a mistake left the dice unknown.
        """
        if not report.choices or report.is_doubtful:
            return report.score, 0
        if season.in_doubt:
            if self.courses[report.round - 1].turns:
                self._played(report, season.garage)  # The letters are right or wrong in any garage.
            return report.score, 0
        score, found = self._played(report, season.garage)
        if report.score is not None and report.score != score:
            raise PrintkitError(
                f"These choices score {signed(score)} in this garage, and the score says "
                f"{signed(report.score)}.",
                "Mend one of the two, or leave it out.",
            )
        return score, found

    def _outcome(self, round: int, score: int, found: int) -> Outcome:
        return Outcome(score, self.rival(round).loses_to(score), found)

    def _with_prize(self, garage: Garage, round: int, score: int | None) -> Garage:
        """The garage after a race with a mistake in it. An unknown score counts as the best."""
        rows = self._shared_race(round, garage).rows
        factor, found = (DOUBLED, rows * SPACE_CREDITS) if self.of_rallies else (1, 0)
        if score is None:
            score = max(formula.outcomes[-1] for formula, _ in garage.dice) * factor * rows
        prize = garage.payout(*self._outcome(round, score, found)).credits
        return replace(garage, credits=min(garage.balance + prize, MAX_CREDITS))

    def _enter(self, report: Report) -> list[Problem]:
        """Plays one report. After a mistake it assumes the best, so that no false ones follow."""
        season = self.seasons[pilot_key(report.pilot)]
        garage, problems = season.garage, list[Problem]()
        outcome = payout = score = None
        try:
            with blaming("choices"):
                score, found = self._score(report, season)
            if report.is_doubtful or (report.choices and score is None):
                garage, season.in_doubt = self._with_prize(garage, report.round, score), True
            else:
                if score is not None:
                    outcome = self._outcome(report.round, score, found)
                    payout = garage.payout(*outcome)
                placed = counts_of(report.tokens, payout.tokens if payout else 0)
                garage = garage.after(outcome or 0, placed)
        except PrintkitError as error:
            problems += error.problems
            garage, season.in_doubt = self._with_prize(garage, report.round, score), True
        cart = _Cart(garage, season.in_doubt)
        if not report.is_doubtful:
            cart.buy_all(report.buy)
        season.in_doubt = cart.in_doubt
        spent = garage.balance - cart.garage.balance
        season.entries.append(LedgerLine(report.round, payout, cart.bought, spent, cart.garage))
        if outcome:
            season.raced[report.round] = outcome
            self.rounds_played = report.round
        return problems + cart.problems


@dataclass
class _Cart:
    """One visit to the shop. A purchase that is wrong is skipped."""

    garage: Garage
    in_doubt: bool
    bought: list[Purchase] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def buy_all(self, purchases: Sequence[Purchase]) -> None:
        for at, purchase in enumerate(purchases):
            item = self.garage.rules.find_item(purchase.item)
            if self.in_doubt and (item.repairs or item.removes):
                continue
            try:
                with blaming("buy"):
                    self._check_most(item)
                    choice = purchase.choice or self._choice(item, purchases[at:])
                    self.garage = self.garage.buy(item.id, choice)
                self.bought.append(Purchase(item.id, choice))
            except PrintkitError as error:
                self.problems += error.problems
                self.in_doubt = self.in_doubt or bool(item.upgrades or item.repairs or item.removes)

    def _check_most(self, item: Item) -> None:
        most = self.garage.balance
        if self.in_doubt and item.price > most:
            raise PrintkitError(
                f"{item.name} costs {item.price:,} credits, and the garage has {most:,} at most.",
                "Save up first.",
            )

    def _choice(self, item: Item, still_to_buy: Sequence[Purchase]) -> str:
        """What a service is for. Repairs that take off every token need not say their order."""
        tokens = sum(self.garage.tokens)
        if item.repairs and 0 < tokens <= still_to_buy.count(Purchase(item.id)):
            return self.garage.damaged[0]
        return self.garage.only_choice(item)
