"""The chase: a tug of war over an agreed number of rolls."""

from typing import NamedTuple

from printkit.games.dice import DiceFormula
from printkit.games.strategy import Choice, Strategy
from printkit.words import content

NAME = content("The Chase")
USUAL_ROLLS = 6
MAX_ROLLS = 60


class ChaseMove(NamedTuple):
    """One of the runner's three actions."""

    id: str
    letter: str
    name: str
    short: str
    formula: DiceFormula
    story: str
    last_only: bool = False


MOVES = (
    ChaseMove(
        "path",
        content("P"),
        content("Follow the Path"),
        content("Path"),
        DiceFormula(6, 3),
        content("Run straight."),
    ),
    ChaseMove(
        "change",
        content("C"),
        content("Change Directions"),
        content("Change"),
        DiceFormula(12, 6),
        content("Dart down another way."),
    ),
    ChaseMove(
        "risk",
        content("R"),
        content("Take a Risk"),
        content("Risk"),
        DiceFormula(20, 10),
        content("Climb a fence, tip over a cart."),
        last_only=True,
    ),
)


def open_moves(rolls_left: int) -> tuple[ChaseMove, ...]:
    return tuple(move for move in MOVES if rolls_left == 1 or not move.last_only)


def best_play(rolls: int) -> Strategy:
    options = {
        move: Choice.of(move.id, move.name, move.short, move.formula.weights) for move in MOVES
    }
    return Strategy(rolls, lambda left: [options[move] for move in open_moves(left)], False)
