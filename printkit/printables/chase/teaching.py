"""How a chase is played, as its tracker and its rules page both show it."""

from printkit import art
from printkit.art.chase_track import chase_track
from printkit.document.layout.blocks import ROOMY, Block, Drawing, Option, Row, Stack, Text, Ticks
from printkit.document.sizes import Frame
from printkit.document.theme import HEAD, SMALL, Style
from printkit.games.chase import MOVES, NAME, ChaseMove
from printkit.games.dice import span
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose
from printkit.words import Phrase, Words

ROLL = Phrase.in_context("a column that counts a chase's rolls", "Roll")
WHO_ROLLS = Phrase("**The runner makes every roll.**")
_STEPS = (
    Phrase("**Pick an action.** Roll its die and subtract its number."),
    Phrase("**Add that result** to your total, which starts at 0, and mark it on the track."),
    Phrase("**After the last roll,** you escape above\u00a00 and are caught below\u00a00."),
)
STANDS = Phrase("A result of 0 stands, and being behind midway is not capture.")
DEAD_HEAT = Phrase("A final 0 is a dead heat: roll any action until the total is not 0.")
OFF_THE_TRACK = Phrase("Past an end of the track, mark its last space and keep counting.")
_TRACK_HEIGHT, _LOW_TRACK = 54, 40
_SHAPES = dict(zip(MOVES, art.SHAPES, strict=True))


def needs(words: Words) -> str:
    """The sentence that says which dice to bring."""
    first, second, third = (words.dice(move.formula.dice) for move in MOVES)
    return words(
        "**You need** a pencil, a {first}, a {second} and a {third}.",
        first=first,
        second=second,
        third=third,
    )


def steps(words: Words) -> list[str]:
    """What to do on each roll."""
    return [words(step) for step in _STEPS]


def head(
    frame: Frame, kicker: Phrase, rolls: int, unit: str, compact: bool = False, place: str = ""
) -> Block:
    """The masthead, with the number of rolls as the badge. A story's `place` is its title."""
    flavor = "" if parts.narrow(frame) else frame.words("No map, and footsteps close behind.")
    scene = None if compact and parts.narrow(frame) else art.figure("racers/chase")
    title = place or frame.words.content(NAME)
    return parts.masthead(
        frame, kicker, title, str(rolls), unit, flavor=flavor, scene=scene, compact=compact
    )


def sign(words: Words, move: ChaseMove, height: float = rulebook.SIGN_HEIGHT) -> Block:
    """The action's letter in its shape."""
    return art.action_badge(_SHAPES[move], words.content(move.letter), height)


def move_rings(words: Words, moves: tuple[ChaseMove, ...]) -> Ticks:
    """The actions' letters, one of which is to be ringed."""
    return parts.rings(
        Option(move.id, words.content(move.letter), art.letter_outline(_SHAPES[move]))
        for move in moves
    )


def cards(words: Words, in_one_line: bool, style: Style = SMALL) -> list[rulebook.ActionCard]:
    """Each action with its range and its story, on one line or two."""
    found = []
    for move in MOVES:
        reach, story = span(words, move.formula.weights), words.content(move.story)
        if move.last_only:
            reach = words("{results}, **last roll only**", results=reach)
        lines = [f"{reach}. {story}"] if in_one_line else [reach, story]
        notes = tuple(prose(line, style) for line in lines)
        name, roll = words.content(move.name), words.dice(move.formula)
        found.append(rulebook.ActionCard(sign(words, move), name, move.formula.sides, roll, notes))
    return found


def brief_moves(words: Words) -> Block:
    """The actions on two lines, for a page with no room to spare."""
    cells = []
    for move in MOVES:
        roll = words.dice(move.formula)
        if move.last_only:
            roll = words("{formula}, last roll only", formula=roll)
        named = Stack((Text(words.content(move.name), HEAD), Text(roll, SMALL)), 0)
        cells.append(parts.beside(sign(words, move, height=13), 14, named, gap=2))
    return Row(tuple(cells), (ROOMY,) * len(cells), 3)


def track(frame: Frame, totals: tuple[int, ...] = (), grow: float = 0) -> Drawing:
    """The row of spaces between pursuer and runner, marked with any `totals`."""
    return chase_track(_LOW_TRACK if parts.narrow(frame) else _TRACK_HEIGHT, totals, grow)
