"""The people of a rally and how it comes out: its stretches, its rival and its finish."""

from functools import lru_cache

from printkit.document import theme
from printkit.document.drawing.marks import hairline
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Drawing,
    Option,
    Row,
    Stack,
    Text,
    Ticks,
)
from printkit.document.sizes import Frame
from printkit.document.theme import LABEL
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts, solo_story, spending
from printkit.words import Words

STRETCH_HEIGHT = 104
"""What a stretch needs, with a line to write on."""
_FACE, _RIVALS_FACE = 34, 44
_RULE = Drawing("", hairline, 1, (1,))


def _with_face(frame: Frame, person: str, size: float, block: Block) -> Block:
    if not frame.theme.scenes:
        return block
    return parts.beside(solo_story.helmet(frame.words, person, size), size, block)


@lru_cache(maxsize=256)
def _sides(words: Words, turn: int) -> Block:
    options = Option("friend", words("Even: a friend")), Option("enemy", words("Odd: an enemy"))
    label = words("Turn {turn}’s result", turn=turn)
    return Ticks(options, label, one_of=True, key="who")


def stretch(frame: Frame, rally: Rally, number: int, *, lines: int = 1, height: float = 0) -> Block:
    """A stretch, counted from 0: who is met there, and at least so many `lines` for the answer."""
    words, scene = frame.words, rally.scenes[number]
    turn, racer = scene.rows.stop, name_in(words, scene.racer)
    name = words.content(scene.name)
    met = words("After turn {turn}, its result makes {racer}…", turn=turn, racer=racer)
    head = Stack((Text(name, theme.HEADING), Text(met, theme.SMALL)), 0)
    question = words.content(scene.question, racer=racer) if scene.question else ""
    blocks = [_RULE, _with_face(frame, scene.racer, _FACE, head) if lines else head]
    blocks.append(_sides(words, turn))
    if question:
        blocks.append(Text(question, theme.STORY))
    if lines:
        blocks.append(Blank(question or name, shape="ruled", lines=lines, grow=1, key="story"))
    if turn < rally.rows:
        par = words("Your rival is on {score}.", score=signed(rally.pars[number]))
        blocks.append(Text(par, theme.INDEX, "right"))
    return Stack(
        tuple(blocks),
        2,
        keep=True,
        height=height,
        grow=len(scene.rows),
        key=f"stretches/{number + 1}",
    )


def rival(frame: Frame, rally: Rally) -> Block:
    """Who to beat, with the tie rule."""
    words = frame.words
    score = Text(signed(rally.rival.score), theme.BADGE)
    tie = Text(words("Score more to win.\nA tie loses."), theme.SMALL)
    lines = (
        Text(words("Rival to beat"), LABEL),
        Text(name_in(words, rally.rival.name), theme.PERSON),
        Row((score, tie), (NATURAL, SHARE), 5, align=0.6, joined=True),
    )
    return _with_face(frame, rally.rival.name, _RIVALS_FACE, Stack(lines, 0))


@lru_cache(maxsize=64)
def _payout(words: Words, garage: Garage) -> Text:
    damage = words(
        "Below 0 it is damage: each full {damage} puts a {token} token on a lane of your choice.†",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
    )
    prize = spending.prize(words, garage)
    return parts.prose(
        " ".join(
            (
                words("Your last total is your score."),
                prize,
                *solo_story.bounty_note(words, garage.rules.bounty),
                damage,
            )
        ),
        theme.SMALL,
    )


@lru_cache(maxsize=64)
def finish(frame: Frame, garage: Garage, across: int) -> Block:
    """The boxes for the result, so many `across`, under what it pays."""
    words = frame.words
    boxes = parts.grid(race_parts.result_boxes(words), across, 3, align=0.5)
    return Stack((_payout(words, garage), boxes), 3, keep=True)
