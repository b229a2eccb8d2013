"""A seeded solo race: its hidden rolls, the codes that point to them, and its rival."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, pairwise
from math import ceil, comb
from typing import Any, NamedTuple, TypeVar

from printkit.games.dice import DiceFormula
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.cast import Cast, draw_cast
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.ruleset import (
    ACTION_LETTERS,
    Ruleset,
    losses_and_results,
    result_weights,
)
from printkit.games.strategy import Choice, Strategy
from printkit.games.stream import VERSION, Stream

T = TypeVar("T")
Dice = tuple[tuple[DiceFormula, int], ...]

COLUMNS = "HJKMPR"
LONGEST_LEG = 20
RUN_OUT_RISK = Fraction(1, 1000)
RIVAL_CHANCES = (0.35, 0.65)
_CODES_IN_A_ROW = len(ACTION_LETTERS)


class Rival(NamedTuple):
    """The racer to beat in a solo race."""

    name: str
    score: int
    chance: float
    """How often best play scores more."""

    def loses_to(self, score: int) -> bool:
        return bool(scoring.beats(score, self.score))


@lru_cache(maxsize=64)
def best_play(course: Course, rules: Ruleset, dice: Dice) -> Strategy:
    """The best strategy. It takes `dice` and no garage, so that equal podracers share one."""
    options = [
        Choice.of(action.id, action.name, action.short, result_weights(formula, tokens))
        for action, (formula, tokens) in zip(rules.actions, dice, strict=True)
    ]
    return Strategy(course.turns or course.negatives, lambda _: options, bool(course.negatives))


@lru_cache(maxsize=256)
def row_count(course: Course, rules: Ruleset) -> int:
    """A course's rows. One that ends on negatives gets enough for the luckiest dice."""
    if course.turns:
        return course.turns
    formulas = (each for action in rules.actions for each in (action.stock, action.upgraded))
    loss = min(Fraction(*losses_and_results(formula)) for formula in formulas)

    def chance_of_running_out(rows: int) -> Fraction:
        chance = Fraction()
        for losses in range(course.negatives):
            chance += comb(rows, losses) * loss**losses * (1 - loss) ** (rows - losses)
        return chance

    rows = course.negatives
    while chance_of_running_out(rows) >= RUN_OUT_RISK:
        rows += 1
    return rows


@cache
def legs_of(rows: int) -> tuple[range, ...]:
    count = ceil(rows / LONGEST_LEG)
    edges = (rows * leg // count for leg in range(count + 1))
    return tuple(range(first, stop) for first, stop in pairwise(edges))


@lru_cache(maxsize=4096)
def _rival_scores(course: Course, rules: Ruleset, dice: Dice) -> list[tuple[int, float]]:
    strategy = best_play(course, rules, dice)
    return [(score, strategy.chance(score)) for score in strategy.targets(*RIVAL_CHANCES)]


@cache
def code_of(cell: int) -> str:
    row, column = divmod(cell, len(COLUMNS))
    return f"{COLUMNS[column]}{row + 1}"


@cache
def squares(leg: range, color: int) -> list[int]:
    """The board's cells on one color of the checkerboard, in reading order."""
    width = len(COLUMNS)
    return [
        row * width + column
        for row in leg
        for column in range(width)
        if (row + column) % 2 == color
    ]


def roll_and_spare(stream: Stream, outcomes: Sequence[int]) -> tuple[int, int]:
    size = len(outcomes)
    roll = spare = outcomes[stream.below(size)]
    while spare == roll:
        spare = outcomes[stream.below(size)]
    return roll, spare


def race_data(seed: str, course: Course, garage: Garage, rival: Rival) -> dict[str, object]:
    """What the JSON of a solo race and of a rally both start with."""
    return {
        "seed": seed,
        "course": course.id,
        "name": course.name,
        "negatives": course.negatives or None,
        "garage": garage.data(),
        "rival": rival._asdict(),
    }


class Race:
    """One seed's race on one course, as one garage meets it.

    Values "by action" are a list for each action: each row's value, and then as many decoys.
    """

    def __init__(
        self, seed: str, course: Course, garage: Garage = STOCK, *, in_league: bool = False
    ) -> None:
        """In a league everyone meets the stock rival, and each pilot has codes of their own."""
        self.in_league = in_league
        self.seed = seed
        self.course = course
        self.garage = garage
        self.rules = garage.rules
        self.rows = row_count(course, self.rules)
        self._stream = partial(Stream, seed, course.id)

    @property
    def legs(self) -> tuple[range, ...]:
        """The rows in even runs of a page's worth. A leg's codes point into its own board rows."""
        return legs_of(self.rows)

    def rolls(self, formula: DiceFormula) -> list[tuple[int, int]]:
        """Each row's roll before tokens with its spare, and then the decoys."""
        dice, outcomes = formula.id, formula.outcomes
        rows = [self._stream(str(row), dice) for row in range(1, self.rows + 1)]
        decoys = [self._stream("decoys", dice)] * self.rows
        return [roll_and_spare(stream, outcomes) for stream in rows + decoys]

    @cached_property
    def results(self) -> list[list[int]]:
        """Finished results, by action."""
        return [
            [scoring.after_tokens(roll, spare, tokens) for roll, spare in self.rolls(formula)]
            for formula, tokens in self.garage.dice
        ]

    @cached_property
    def _cells(self) -> list[list[int]]:
        """Where each value sits on the board, by action."""
        whose = [self.garage.pilot.casefold()] if self.in_league else []
        stream = self._stream("board", *whose)
        live_color = stream.pick((0, 1))
        cells: list[int] = []
        for color in (live_color, 1 - live_color):
            for leg in self.legs:
                cells += stream.sample(squares(leg, color), len(leg) * _CODES_IN_A_ROW)
        return [cells[action::_CODES_IN_A_ROW] for action in range(_CODES_IN_A_ROW)]

    @cached_property
    def codes(self) -> list[list[str]]:
        """Each action's code in each row."""
        return [list(map(code_of, cells[: self.rows])) for cells in self._cells]

    def board(self, by_action: Sequence[Sequence[T]]) -> list[list[T]]:
        """Values put in their places: one list for each of the board's columns."""
        flat = list(chain(*by_action))
        for cell, value in zip(chain(*self._cells), chain(*by_action), strict=True):
            flat[cell] = value
        return [flat[column :: len(COLUMNS)] for column in range(len(COLUMNS))]

    @cached_property
    def cast(self) -> Cast:
        return draw_cast(self._stream("cast"), self.course)

    @cached_property
    def rival(self) -> Rival:
        garage = self.garage.stock if self.in_league else self.garage
        fair_scores = _rival_scores(self.course, self.rules, garage.dice)
        return Rival(self.cast.rival, *self._stream("rival").pick(fair_scores))

    def _turn_data(self, row: int) -> dict[str, object]:
        return {
            id: {"code": codes[row], "result": results[row]}
            for id, codes, results in zip(ACTION_LETTERS, self.codes, self.results, strict=True)
        }

    def data(self) -> dict[str, Any]:
        """The race as plain values, for JSON."""
        return {
            **race_data(self.seed, self.course, self.garage, self.rival),
            "dice_version": VERSION,
            "turns": [self._turn_data(row) for row in range(self.rows)],
            "board": dict(zip(COLUMNS, self.board(self.results), strict=True)),
        }
