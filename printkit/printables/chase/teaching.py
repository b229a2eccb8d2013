"""How a chase is played, as its tracker and its rules page both show it."""

from printkit import art
from printkit.art.chase_track import Words, chase_track
from printkit.document.layout.blocks import (
    SHARE,
    Block,
    Drawing,
    Option,
    Row,
    Stack,
    Text,
    Ticks,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.theme import HEAD, SMALL
from printkit.games.chase import MOVES, NAME, Move
from printkit.games.dice import span
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose

_FLAVOR = "No map, and footsteps close behind."
_DICE = [move.formula.dice for move in MOVES]
NEEDS = f"a pencil, a {', a '.join(_DICE[:-1])} and a {_DICE[-1]}."
WHO_ROLLS = "**The runner makes every roll.**"
STEPS = (
    "Pick an action and roll its die. Subtract the action's number to get your **result**.",
    "Add the result to your **total**, and mark that space of the track: 1 for roll 1, and so on.",
    "After the last roll, you escape **above\u00a00** and are caught **below\u00a00**.",
)
STANDS = "A result of 0 stands, and being behind midway is not capture."
DEAD_HEAT = (
    "A final total of exactly 0 is a dead heat: roll a tie-break, with all three actions open, "
    "until the total is not 0."
)
OFF_THE_TRACK = "Past an end of the track, mark its last space and keep counting."
_OVER_TRACK = Words("CAUGHT", "START", "ESCAPED")
_TRACK_HEIGHT, _LOW_TRACK = 52, 38
_SHAPES = dict(zip(MOVES, art.SHAPES, strict=True))


def head(frame: Frame, kicker: str, rolls: int, unit: str, compact: bool = False) -> Block:
    flavor = "" if parts.narrow(frame) else _FLAVOR
    scene = None if compact and parts.narrow(frame) else art.figure("racers/chase")
    return parts.masthead(
        frame, kicker, NAME, str(rolls), unit, flavor=flavor, scene=scene, compact=compact
    )


def sign(move: Move, height: float = rulebook.SIGN_HEIGHT) -> Block:
    return art.action_badge(_SHAPES[move], move.letter, height)


def move_rings(moves: tuple[Move, ...]) -> Ticks:
    return parts.rings(
        Option(move.id, move.letter, art.letter_outline(_SHAPES[move])) for move in moves
    )


def cards(in_one_line: bool) -> list[rulebook.ActionCard]:
    """Each action with its range and its story, on one line or two."""
    found = []
    for move in MOVES:
        reach = span(move.formula.weights)
        if move.last_only:
            reach += ", **last roll only**"
        story = f"{move.story.capitalize()}."
        lines = [f"{reach}. {story}"] if in_one_line else [reach, story]
        notes = tuple(prose(line, SMALL) for line in lines)
        found.append(rulebook.ActionCard(sign(move), move.name, move.formula, notes))
    return found


def brief_moves() -> Block:
    """The actions on two lines, for a page with no room to spare."""
    cells = []
    for move in MOVES:
        roll = f"{move.formula}, last roll only" if move.last_only else str(move.formula)
        words = Stack((Text(move.name, HEAD), Text(roll, SMALL)), 0)
        cells.append(
            Row((sign(move, height=13), words), (Width(14), SHARE), 2, align=0.5, joined=True)
        )
    return Row(tuple(cells), (Width(share=1, natural=True),) * len(cells), 3)


def track(frame: Frame, totals: tuple[int, ...] = (), grow: float = 0) -> Drawing:
    alt = "A track of spaces from the pursuer, below 0, to the runner, above it"
    height = _LOW_TRACK if parts.narrow(frame) else _TRACK_HEIGHT
    return chase_track(alt, _OVER_TRACK, height, totals, grow)
