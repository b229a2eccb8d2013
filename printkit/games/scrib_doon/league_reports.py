"""Enters a league's results: each report's race, its tokens and its purchases."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printkit.errors import PrintkitError, Problem, blaming
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import Garage, Placing
from printkit.games.scrib_doon.league import (
    League,
    LedgerLine,
    Outcome,
    Purchase,
    Season,
    pilot_key,
)
from printkit.games.scrib_doon.rally.replay import spaces_of
from printkit.games.scrib_doon.rally.road import DOUBLED, SPACE_CREDITS
from printkit.games.scrib_doon.replay import score_of
from printkit.games.scrib_doon.rules_file import MAX_CREDITS
from printkit.games.scrib_doon.ruleset import Item
from printkit.games.scrib_doon.solo import Race


def counts_of(placings: Sequence[Placing], total: int) -> dict[str, int]:
    """Each action's count. One action named alone takes all, and each of several takes one."""
    counts: dict[str, int] = {}
    for action, number in placings:
        if number is None:
            number = max(total, 1) if len(placings) == 1 else 1
        counts[action] = counts.get(action, 0) + number
    return counts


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


def _played(league: League, report: Report, garage: Garage) -> tuple[int, int]:
    """The score of the report's choices, and the credits that their spaces pay."""
    race = league.shared_race(report.round, garage)
    if isinstance(race, Race):
        return score_of(race, report.choices), 0
    spaces = spaces_of(race, report.choices)
    return sum(space.gain for space in spaces), sum(space.credits for space in spaces)


def _score(league: League, report: Report, season: Season) -> tuple[int | None, int]:
    """The report's score and its spaces' credits.

    The score is None if it has no race, or if a mistake left the dice unknown.
    """
    if not report.choices or report.is_doubtful:
        return report.score, 0
    if season.in_doubt:
        if league.courses[report.round - 1].turns:
            # The letters are right or wrong in any garage.
            _played(league, report, season.garage)
        return report.score, 0
    score, found = _played(league, report, season.garage)
    if report.score is not None and report.score != score:
        raise PrintkitError(
            f"These choices score {signed(score)} in this garage, and the score says "
            f"{signed(report.score)}.",
            "Mend one of the two, or leave it out.",
        )
    return score, found


def _outcome(league: League, round: int, score: int, found: int) -> Outcome:
    return Outcome(score, league.rival(round).loses_to(score), found)


def _with_prize(league: League, garage: Garage, round: int, score: int | None) -> Garage:
    """The garage after a race with a mistake in it. An unknown score counts as the best."""
    rows = league.shared_race(round, garage).rows
    factor, found = (DOUBLED, rows * SPACE_CREDITS) if league.of_rallies else (1, 0)
    if score is None:
        score = max(formula.outcomes[-1] for formula, _ in garage.dice) * factor * rows
    prize = garage.payout(*_outcome(league, round, score, found)).credits
    return replace(garage, credits=min(garage.balance + prize, MAX_CREDITS))


def _enter(league: League, report: Report) -> list[Problem]:
    """Plays one report. After a mistake it assumes the best, so that no false ones follow."""
    season = league.seasons[pilot_key(report.pilot)]
    garage, problems = season.garage, list[Problem]()
    outcome = payout = score = None
    try:
        with blaming("choices"):
            score, found = _score(league, report, season)
        if report.is_doubtful or (report.choices and score is None):
            garage, season.in_doubt = _with_prize(league, garage, report.round, score), True
        else:
            if score is not None:
                outcome = _outcome(league, report.round, score, found)
                payout = garage.payout(*outcome)
            placed = counts_of(report.tokens, payout.tokens if payout else 0)
            garage = garage.after(outcome or 0, placed)
    except PrintkitError as error:
        problems += error.problems
        garage, season.in_doubt = _with_prize(league, garage, report.round, score), True
    cart = _Cart(garage, season.in_doubt)
    if not report.is_doubtful:
        cart.buy_all(report.buy)
    season.in_doubt = cart.in_doubt
    spent = garage.balance - cart.garage.balance
    season.entries.append(LedgerLine(report.round, payout, cart.bought, spent, cart.garage))
    if outcome:
        season.raced[report.round] = outcome
        league.rounds_played = report.round
    return problems + cart.problems


def enter_reports(league: League, reports: Iterable[Report]) -> list[Problem]:
    """Plays the reports in the order of their rounds, and returns all that is wrong."""
    problems: list[Problem] = []
    for report in sorted(reports, key=lambda each: each.round):
        problems += (replace(each, place=report.place) for each in _enter(league, report))
    return problems
