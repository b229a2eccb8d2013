"""A seeded rally as one garage meets it: its spaces, pit board, stretches and rival."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from itertools import cycle
from math import ceil
from typing import Any, NamedTuple, TypeVar

from printkit.games.dice import DiceFormula
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.cast import Cast, draw_cast
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.rally import courses
from printkit.games.scrib_doon.rally.chances import (
    FULL,
    PLACES_IN_A_CHANCE,
    ROUGH,
    Chances,
    Outcomes,
    outcomes_of,
)
from printkit.games.scrib_doon.rally.road import (
    LANES,
    SPACE_CREDITS,
    VERSION,
    Lanes,
    face_up_roll,
    has_ended,
    lay_road,
    rally_stream,
)
from printkit.games.scrib_doon.rally.stretches import twists_of
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, result_weights
from printkit.games.scrib_doon.solo import (
    COLUMNS,
    Dice,
    Rival,
    code_of,
    legs_of,
    race_data,
    roll_and_spare,
    squares,
)

T = TypeVar("T")

RIVAL_CHANCE = 0.65
"""The rival's score is the one that best play beats nearest to so often."""
ACTIONS = tuple(ACTION_LETTERS)
_CODES_IN_A_BOARD_ROW = len(COLUMNS) // 2


class Space(NamedTuple):
    """An open space of the road."""

    code: str | None
    """None for one that is face up."""
    result: int
    """After tokens, and before the factor."""
    factor: int
    credits: int
    """Paid besides the result. They add nothing to the score, and no item multiplies them."""
    next: Lanes
    """The lanes that may follow."""

    @property
    def shown(self) -> bool:
        return self.code is None

    @property
    def gain(self) -> int:
        return self.result * self.factor


class Spot(NamedTuple):
    """Where a roll belongs. Rows past the road's end hold the decoys."""

    row: int
    lane: int


class Leg(NamedTuple):
    """A page's worth of the road, and the rows of the pit board that its codes point into."""

    rows: range
    board_rows: range


class RallyStretch(NamedTuple):
    """A stretch as this rally has it."""

    name: str
    question: str
    """With the place {racer}."""
    twists: tuple[str, ...]
    rows: range
    racer: str


@lru_cache(maxsize=256)
def _hidden_outcomes(formula: DiceFormula, tokens: int, factor: int) -> Outcomes:
    return outcomes_of(result_weights(formula, tokens), factor)


@lru_cache(maxsize=16)
def _best_play(seed: str, course: Course, dice: Dice, precision: int) -> Chances:
    road = lay_road(seed, course)
    outcomes: list[dict[int, Outcomes]] = []
    for row in road:
        outcomes.append({})
        for lane in row.open:
            formula, tokens = dice[lane]
            if lane in row.face_up:
                result = scoring.after_tokens(*face_up_roll(formula, row.face_up[lane]), tokens)
                outcomes[-1][lane] = ((result, 1),)
            else:
                outcomes[-1][lane] = _hidden_outcomes(formula, tokens, row.factor(lane))
    return Chances(road, outcomes, course.negatives, precision=precision)


class Rally:
    """One seed's rally on one course, as one garage meets it. Rows and lanes count from 0."""

    def __init__(
        self,
        seed: str,
        course: Course,
        garage: Garage = STOCK,
        *,
        in_league: bool = False,
        chance: float = RIVAL_CHANCE,
    ) -> None:
        """In a league everyone meets the stock rival, and each pilot has codes of their own."""
        self.seed = seed
        self.course = course
        self.garage = garage
        self.in_league = in_league
        self.rules = garage.rules
        self.road = lay_road(seed, course)
        self.rows = len(self.road)
        self.tagline = courses.tagline(course)
        self.twists = twists_of(tuple(stretch for stretch, _ in courses.stretches(course)))
        self._aim = chance
        self._stream = partial(rally_stream, seed, course)

    def is_over(self, turns: int, losses: int) -> bool:
        """Whether the race has ended after so many turns, with so many negative results."""
        return has_ended(self.road, self.course.negatives, turns, losses)

    @cached_property
    def legs(self) -> list[Leg]:
        legs, first = [], 0
        for rows in legs_of(self.rows):
            codes = sum(len(self.road[row].hidden) for row in rows)
            stop = first + ceil(codes / _CODES_IN_A_BOARD_ROW)
            legs.append(Leg(rows, range(first, stop)))
            first = stop
        return legs

    @cached_property
    def _cells(self) -> dict[Spot, int]:
        """The board's cell, in reading order, of each code and each decoy."""
        whose = [self.garage.pilot.casefold()] if self.in_league else []
        stream = self._stream("board", *whose)
        live_color = stream.pick((0, 1))
        cells: dict[Spot, int] = {}
        for rows, board_rows in self.legs:
            spots = [Spot(row, lane) for row in rows for lane in self.road[row].hidden]
            live = stream.sample(squares(board_rows, live_color), len(spots))
            cells.update(zip(spots, live, strict=True))
        unused = sorted(set(range(self._cell_count)) - set(cells.values()))
        for number, cell in enumerate(stream.sample(unused, len(unused))):
            row, lane = divmod(number, len(LANES))
            cells[Spot(self.rows + row, lane)] = cell
        return cells

    @property
    def _cell_count(self) -> int:
        return self.legs[-1].board_rows.stop * len(COLUMNS)

    def rolls(self, lane: int, formula: DiceFormula) -> list[tuple[int, int]]:
        """A lane's roll before tokens with its spare, for each row and then each decoy."""
        stream = self._stream(ACTIONS[lane], formula.id)
        count = max(self.rows, 1 + max(self._cells).row)
        rolls = [roll_and_spare(stream, formula.outcomes) for _ in range(count)]
        for number, row in enumerate(self.road):
            if lane in row.face_up:
                rolls[number] = face_up_roll(formula, row.face_up[lane])
        return rolls

    @cached_property
    def results(self) -> list[list[int]]:
        """Finished results, by lane and then as in `rolls`."""
        return [
            [scoring.after_tokens(roll, spare, tokens) for roll, spare in self.rolls(lane, formula)]
            for lane, (formula, tokens) in enumerate(self.garage.dice)
        ]

    def _space(self, number: int, lane: int) -> Space | None:
        row = self.road[number]
        if lane == row.closed:
            return None
        return Space(
            None if lane in row.face_up else code_of(self._cells[Spot(number, lane)]),
            self.results[lane][number],
            row.factor(lane),
            SPACE_CREDITS if lane == row.paying else 0,
            self.road[number + 1].moves[lane] if number + 1 < self.rows else (),
        )

    @cached_property
    def spaces(self) -> list[list[Space | None]]:
        """By row and lane. A closed space is None."""
        return [[self._space(row, lane) for lane in LANES] for row in range(self.rows)]

    def board(self, by_lane: Sequence[Sequence[T]]) -> list[list[T]]:
        """Values such as `results` put in their places: a list for each of the board's columns."""
        flat = [
            by_lane[lane][row] for row, lane in sorted(self._cells, key=self._cells.__getitem__)
        ]
        return [flat[column :: len(COLUMNS)] for column in range(len(COLUMNS))]

    @cached_property
    def cast(self) -> Cast:
        return draw_cast(self._stream("cast"), self.course)

    @cached_property
    def stretches(self) -> list[RallyStretch]:
        racers = cycle(self.cast.friends + self.cast.enemies)
        return [
            RallyStretch(stretch.name, stretch.question, stretch.twists, rows, next(racers))
            for stretch, rows in courses.stretches(self.course)
        ]

    @property
    def chances(self) -> Chances:
        """Best play's chances in this garage."""
        return _best_play(self.seed, self.course, self.garage.dice, FULL)

    def _rivals_chances(self, precision: int) -> Chances:
        garage = self.garage.stock if self.in_league else self.garage
        return _best_play(self.seed, self.course, garage.dice, precision)

    def _target(self, row: int = 0, losses: int = 0) -> int:
        """What the rival scores from this row on. Rough chances nearly always settle it."""
        sure = self._rivals_chances(ROUGH).sure_target(self._aim, row, losses)
        return self._rivals_chances(FULL).target(self._aim, row, losses) if sure is None else sure

    @cached_property
    def rivals_score(self) -> int:
        """That of the `rival`, which is quicker to find without the chance of beating it."""
        return self._target()

    @cached_property
    def rival(self) -> Rival:
        chances = self._rivals_chances(FULL)
        score = chances.target(self._aim)
        return Rival(self.cast.rival, score, round(chances.chance(score), PLACES_IN_A_CHANCE))

    @cached_property
    def pars(self) -> list[int]:
        """The rival's total after each stretch. Level with it, your odds are as at the start."""
        pars = []
        for stretch in self.stretches[:-1]:
            row = stretch.rows.stop
            losses = self.course.negatives * row // self.rows
            pars.append(self.rivals_score - self._target(row, losses))
        return [*pars, self.rivals_score]

    def data(self) -> dict[str, Any]:
        """The rally as plain values, for JSON."""
        return {
            **race_data(self.seed, self.course, self.garage, self.rival),
            "rally_version": VERSION,
            "twists": self.twists,
            "stretches": [
                {"name": each.name, "turns": len(each.rows), "racer": each.racer, "par": par}
                for each, par in zip(self.stretches, self.pars, strict=True)
            ],
            "turns": [dict(zip(ACTIONS, map(_data, row), strict=True)) for row in self.spaces],
            "board": dict(zip(COLUMNS, self.board(self.results), strict=True)),
        }


def _data(space: Space | None) -> dict[str, object] | None:
    if space is None:
        return None
    following = [ACTIONS[lane] for lane in space.next]
    return space._asdict() | {"shown": space.shown, "next": following}
