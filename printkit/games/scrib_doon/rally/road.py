"""A rally's road, laid from the seed and the course alone.

docs/seeds.md specifies it. Printed seeds depend on all of it, so a change is a new VERSION.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import floor
from operator import add

from msgspec import Struct

from printkit.errors import PrintkitError, quoted
from printkit.games.dice import DiceFormula
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.rally import courses
from printkit.games.scrib_doon.rally.stretches import (
    CLEAR,
    CLOSED,
    CREDITS,
    CROSSWIND,
    DOUBLE,
    FOG,
    WALL,
)
from printkit.games.scrib_doon.ruleset import mean_result
from printkit.games.stream import Stream

VERSION = 1
LANES = TRACK, OFFROAD, BREAK = 0, 1, 2
DOUBLED = 2
"""The factor of a code that counts twice."""
SPACE_CREDITS = 5
"""What a credits space pays."""
CANDIDATES = 4
_FOG_ROWS = 2
_WALL_ROWS = 2
_MARKED_ROWS = 2
_LUCKS = range(2400)
"""Each of the game's formulas has a number of throws that divides this."""

_HUNDREDTHS = 100
_JUDGED_DICE = [
    [formula for formula, _ in garage.dice]
    for garage in (STOCK, Garage(upgrades=("speed", "handling")))
]
"""Roads are judged by the game's own dice, so that house rules do not move them."""

Lanes = tuple[int, ...]
Luck = tuple[int, int]
"""How high a face-up space's roll is among the throws of whichever dice, and its spare."""


class RoadRow(Struct):
    """One turn's three spaces. A wall or a crosswind acts on the move into the row."""

    face_up: dict[int, Luck] = {}
    """By lane."""
    closed: int | None = None
    doubled: int | None = None
    paying: int | None = None
    wall: int | None = None
    """It stands between this lane and the next one up."""
    crosswind: bool = False
    fog: bool = False
    clear: bool = False

    @property
    def open(self) -> Lanes:
        return _moves(self.closed, None, False)[OFFROAD]

    @property
    def hidden(self) -> list[int]:
        return [lane for lane in self.open if lane not in self.face_up]

    @property
    def moves(self) -> tuple[Lanes, ...]:
        """For each lane of the row before, the lanes that it may take here."""
        return _moves(self.closed, self.wall, self.crosswind)

    def lanes_from(self, lane: int | None) -> Lanes:
        """The lanes that may be taken here after this one. None is the start."""
        return self.open if lane is None else self.moves[lane]

    def factor(self, lane: int) -> int:
        return DOUBLED if lane == self.doubled else 1


Road = Sequence[RoadRow]


@cache
def _moves(closed: int | None, wall: int | None, crosswind: bool) -> tuple[Lanes, ...]:
    def is_legal(before: int, lane: int) -> bool:
        if lane == closed or abs(lane - before) > 1:
            return False
        return not crosswind if lane == before else min(lane, before) != wall

    return tuple(tuple(lane for lane in LANES if is_legal(before, lane)) for before in LANES)


def has_ended(road: Road, negatives: int, turns: int, losses: int) -> bool:
    """A race ends with its road, or on so many `negatives` where its course has a number."""
    return turns == len(road) or 0 < negatives <= losses


def rally_stream(seed: str, course: Course, *key: str) -> Stream:
    return Stream(seed, course.id, f"rally v{VERSION}", *key)


def face_up_roll(formula: DiceFormula, luck: Luck) -> tuple[int, int]:
    """A face-up space's roll and spare. One that is good for stock dice is good for any."""
    roll = _at(formula.outcomes, luck[0])
    return roll, _at(_outcomes_but(formula, roll), luck[1])


def _at(outcomes: Sequence[int], luck: int) -> int:
    return outcomes[luck * len(outcomes) // len(_LUCKS)]


@lru_cache(maxsize=1024)
def _outcomes_but(formula: DiceFormula, roll: int) -> list[int]:
    return [outcome for outcome in formula.outcomes if outcome != roll]


def _lay_barriers(stream: Stream, road: Road, twists: Sequence[str], rows: range) -> None:
    # Nothing moves into the first row of all.
    entered = [road[row] for row in rows if row]
    if CROSSWIND in twists and entered:
        stream.pick(entered).crosswind = True
    if WALL in twists and entered:
        first = stream.pick(range(max(len(entered) - _WALL_ROWS, 0) + 1))
        beside = stream.pick((TRACK, OFFROAD))
        for row in entered[first : first + _WALL_ROWS]:
            if not row.crosswind:
                row.wall = beside


def _needed_lane(row: RoadRow) -> int | None:
    """The lane that must be open in this row and the one before, or a route would end there."""
    if row.crosswind:
        return OFFROAD
    if row.wall is None:
        return None
    return TRACK if row.wall == TRACK else BREAK


def _some(stream: Stream, rows: Sequence[int]) -> list[int]:
    return stream.sample(rows, min(len(rows), _MARKED_ROWS))


def _lay_spaces(stream: Stream, road: Road, twists: Sequence[str], rows: range) -> None:
    if FOG in twists:
        for number in rows[-_FOG_ROWS:]:
            road[number].fog = True
    if CLOSED in twists:
        for number in _some(stream, [number for number in rows if not road[number].fog]):
            needed = [_needed_lane(row) for row in road[number : number + 2]]
            road[number].closed = stream.pick([lane for lane in LANES if lane not in needed])
    for number in rows:
        row = road[number]
        if not row.fog:
            row.clear = CLEAR in twists
            for lane in stream.sample(row.open, 2 if row.clear else 1):
                row.face_up[lane] = stream.pick(_LUCKS), stream.pick(_LUCKS)
    with_codes = [number for number in rows if road[number].hidden] if twists else []
    if DOUBLE in twists:
        for number in with_codes[-_MARKED_ROWS:]:
            road[number].doubled = road[number].hidden[-1]
    if CREDITS in twists:
        for number in _some(stream, with_codes):
            road[number].paying = stream.pick(road[number].hidden)


def _candidate(stream: Stream, course: Course) -> Road:
    road = [RoadRow() for _ in range(courses.row_count(course))]
    for lay in (_lay_barriers, _lay_spaces):
        for stretch, rows in courses.stretches(course):
            lay(stream, road, stretch.twists, rows)
    return road


@cache
def _mean_worth(formula: DiceFormula) -> int:
    return floor(_HUNDREDTHS * mean_result(formula))


def _worths(row: RoadRow, dice: Sequence[DiceFormula], means: list[int]) -> list[int]:
    """What each lane adds on average, as far as a player can see. A closed one adds nothing."""
    worths = means.copy()
    for lane, luck in row.face_up.items():
        worths[lane] = _HUNDREDTHS * scoring.after_tokens(*face_up_roll(dice[lane], luck), 0)
    if row.doubled is not None:
        worths[row.doubled] *= DOUBLED
    if row.closed is not None:
        worths[row.closed] = 0
    return worths


def _best_of(lanes: Lanes, worths: list[int]) -> int:
    """The first of the lanes that are worth most. `max` with a key takes three times as long."""
    best = lanes[0]
    for lane in lanes:
        if worths[lane] > worths[best]:
            best = lane
    return best


def _lead(road: Road, dice: Sequence[DiceFormula]) -> int:
    """The best route's lead over the best next steps, plus its lead over the best single lane."""
    means = list(map(_mean_worth, dice))
    worths = [_worths(row, dice, means) for row in road]
    ahead = [0] * len(LANES)
    for row, worth in zip(reversed(road), reversed(worths), strict=True):
        taking = list(map(add, worth, ahead))
        ahead = [taking[_best_of(lanes, taking)] for lanes in row.moves]
    stepped, lane = 0, None
    for row, worth in zip(road, worths, strict=True):
        lane = _best_of(row.lanes_from(lane), worth)
        stepped += worth[lane]
    one_lane = max(map(sum, zip(*worths, strict=True)))
    return (max(ahead) - stepped) + (max(ahead) - one_lane)


def _merit(road: Road) -> int:
    return sum(_lead(road, dice) for dice in _JUDGED_DICE)


@lru_cache(maxsize=256)
def lay_road(seed: str, course: Course) -> Road:
    """Of several seeded roads, the one that most rewards planning. Callers must not change it."""
    stream = rally_stream(seed, course, "road")
    road = max((_candidate(stream, course) for _ in range(CANDIDATES)), key=_merit)
    if not any(row.hidden for row in road):
        raise PrintkitError(
            f"Every open space of {quoted(course.name)} is face up, so its rally has no gamble.",
            f"Give it more turns, or a stretch with {FOG}.",
        )
    return road
