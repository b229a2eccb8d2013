"""The chase: a tug of war over an agreed number of rolls."""

from typing import NamedTuple

from printkit.errors import within
from printkit.games.dice import Formula

NAME = "The Chase"
USUAL_ROLLS = 6
MAX_ROLLS = 60


class Move(NamedTuple):
    id: str
    name: str
    formula: Formula
    story: str
    last_only: bool = False

    @property
    def letter(self) -> str:
        return self.id[0].upper()


MOVES = (
    Move("path", "Follow the Path", Formula(6, 3), "run straight"),
    Move("change", "Change Directions", Formula(12, 6), "dart down another way"),
    Move("risk", "Take a Risk", Formula(20, 10), "climb a fence, tip over a cart", last_only=True),
)


def check_rolls(rolls: int) -> int:
    return within("The number of rolls", rolls, 1, MAX_ROLLS)


def open_moves(rolls_left: int) -> tuple[Move, ...]:
    return tuple(move for move in MOVES if rolls_left == 1 or not move.last_only)
