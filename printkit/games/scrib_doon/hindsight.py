"""The best line of choices through a solo race, for a player who knows every result."""

from itertools import permutations
from typing import NamedTuple

from printkit.games.scrib_doon.replay import LETTERS, Replay, play
from printkit.games.scrib_doon.solo import Race

TurnResults = tuple[int, ...]
"""Each action's result."""


class _Line(NamedTuple):
    score: int
    picks: tuple[str, ...]
    """For each row so far, the letters taken there, lap by lap."""


class _State(NamedTuple):
    finished: bool
    """The last lap has ended, in this row or an earlier one."""
    losses: int


class _Step(NamedTuple):
    was_finished: bool
    finished: bool
    losses: int


def best_line(race: Race) -> Replay:
    """The replay of the choices that score the most."""
    rows = list(zip(*race.results, strict=True))[: race.rows]
    if race.course.turns:
        return play(race, "".join(LETTERS[row.index(max(row))] for row in rows))
    # Such a player dodges losses for so long that the rows may run out, and start again.
    most_laps = len(LETTERS)
    best = max(
        line
        for laps in range(1, most_laps + 1)
        for line in _finishes(rows, race.course.negatives, laps)
    )
    in_order = (pick[lap] for lap in range(most_laps) for pick in best.picks if lap < len(pick))
    return play(race, "".join(in_order))


def _best_steps(row: TurnResults, laps: int) -> dict[_Step, tuple[int, str]]:
    """For each way that a row can move the race on, the most it gains and with which letters."""
    steps: dict[_Step, tuple[int, str]] = {}
    for was_finished in (False, True):
        visits = laps - 1 if was_finished else laps
        for order in permutations(range(len(row)), visits):
            results = [row[action] for action in order]
            choice = sum(results), "".join(LETTERS[action] for action in order)
            losses = sum(result < 0 for result in results)
            can_finish = was_finished or results[-1] < 0
            for finished in {was_finished, can_finish}:
                step = _Step(was_finished, finished, losses)
                steps[step] = max(choice, steps.get(step, choice))
    return steps


def _finishes(rows: list[TurnResults], negatives: int, laps: int) -> list[_Line]:
    """The best lines that end on the given lap.

    Rows up to the finish give `laps` codes and later rows one fewer, so one walk down the rows
    settles every lap at once.
    """
    best = {_State(False, 0): _Line(0, ())}
    for row in rows:
        reached: dict[_State, _Line] = {}
        for step, (gain, letters) in _best_steps(row, laps).items():
            for losses in range(negatives - step.losses + 1):
                if before := best.get(_State(step.was_finished, losses)):
                    line = _Line(before.score + gain, (*before.picks, letters))
                    state = _State(step.finished, losses + step.losses)
                    reached[state] = max(line, reached.get(state, line))
        best = reached
    ends = [_State(True, negatives)]
    if laps == len(LETTERS):
        # Circling every code of the sheet also ends the race.
        ends += [_State(False, losses) for losses in range(negatives)]
    return [best[end] for end in ends if end in best]
