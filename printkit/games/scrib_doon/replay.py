"""Play a line of choices through a solo race."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.errors import PrintkitError, quoted
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Ruleset
from printkit.games.scrib_doon.solo import Race, Rival

LETTERS = "".join(ACTION_LETTERS.values())


class Replay(NamedTuple):
    """What a line of choices scored in a solo race or a rally, and what that pays."""

    choices: str
    codes: Sequence[str | None]
    """None for a rally's face-up space."""
    results: list[int]
    score: int
    credits: int
    damage: int
    tokens: int
    rival: Rival
    """The one on the sheet that was played."""
    any_garage_rival: Rival
    """The one in a zine or on an any-garage sheet, whose target is set for a stock podracer."""
    bounty: int
    """The part of the credits that is paid for beating the rival."""
    found: int = 0
    """The part of the credits that a rally's spaces paid."""
    factors: Sequence[int] = ()
    """In a rally, how often each result counts."""
    best_play: "Replay | None" = None
    """From `replay`, for a rally: the race of one who plays by the odds."""
    stretch_ends: Sequence[int] = ()
    """In a rally, the turns that make a friend or an enemy. In a solo race every turn does."""

    @property
    def won(self) -> bool:
        return self.rival.loses_to(self.score)

    @property
    def any_garage_won(self) -> bool:
        return self.any_garage_rival.loses_to(self.score)


def letter_key(rules: Ruleset) -> str:
    """For messages: which letter stands for which action."""
    return ", ".join(f"{action.letter} for {action.name}" for action in rules.actions)


def letters_of(line: str, course: Course, rules: Ruleset) -> str:
    """A typed line as capital letters, as many as the course has turns."""
    choices = re.sub(r"[\s,;.-]", "", line).upper()
    if stray := re.search(f"[^{LETTERS}]", choices):
        raise PrintkitError(
            f"Choice {stray.start() + 1} is {quoted(stray[0])}.", f"Use {letter_key(rules)}."
        )
    if course.turns and len(choices) != course.turns:
        too = "Too few" if len(choices) < course.turns else "Too many"
        raise PrintkitError(
            f"{too} choices: {course.name} has {course.length} and you gave {len(choices)}.",
            "Give one letter for each turn.",
        )
    return choices


def _results_by_code(race: Race, choices: str) -> dict[str, int]:
    course = race.course
    played: dict[str, int] = {}
    left = course.turns or course.negatives
    for turn, letter in enumerate(choices):
        if not left:
            raise PrintkitError(
                f"Too many choices: the race ended on turn {turn} and you gave {len(choices)}.",
                f"Leave off the last {len(choices) - turn}.",
            )
        action, row = LETTERS.index(letter), turn % race.rows
        code = race.codes[action][row]
        if code in played:
            raise PrintkitError(
                f"Choice {turn + 1} is {letter} in row {row + 1}, whose code is already circled.",
                "Back at row 1, use codes that are not.",
            )
        played[code] = race.results[action][row]
        if course.turns or played[code] < 0:
            left -= 1
    every_code_is_circled = len(played) == race.rows * len(LETTERS)
    if left and not every_code_is_circled:
        raise PrintkitError(
            f"Too few choices: {course.name} {course.length}, "
            f"and your {len(choices)} choices meet {course.negatives - left}.",
            "Add the rest of the race.",
        )
    return played


def score_of(race: Race, line: str) -> int:
    """The final score of a line of choices."""
    return sum(_results_by_code(race, letters_of(line, race.course, race.rules)).values())


def play(race: Race, line: str, any_garage: bool = False) -> Replay:
    """What the choices score on a sheet made for the race's garage, or on one for any garage."""
    choices = letters_of(line, race.course, race.rules)
    played = _results_by_code(race, choices)
    results = list(played.values())
    stock_rival = Race(race.seed, race.course, race.garage.stock).rival
    rival = stock_rival if any_garage else race.rival
    won = rival.loses_to(sum(results))
    payout = race.garage.payout(sum(results), won)
    bounty = race.rules.bounty if won else 0
    return Replay(choices, list(played), results, *payout, rival, stock_rival, bounty)
