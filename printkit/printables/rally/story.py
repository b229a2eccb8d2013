"""The people of a rally and how it comes out: its stretches, its rival and its finish."""

from functools import lru_cache
from typing import Literal

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Blank,
    Block,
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

Room = Literal["lines", "line", "none"]
"""How much room a stretch has for its answer. With none, it has no face either."""
STRETCH_HEIGHT = 96
"""What a stretch needs, with a line to write on."""
_FACE, _RIVALS_FACE = 34, 44


def _with_face(frame: Frame, person: str, size: float, block: Block) -> Block:
    if not frame.theme.scenes:
        return block
    return parts.beside(solo_story.helmet(frame.words, person, size), size, block)


@lru_cache(maxsize=256)
def _head(words: Words, name: str, turn: int) -> Block:
    """A stretch's name, and what its last turn makes of the racer who is met there."""
    sides = {
        "friend": words("Even result on turn {turn}: a friend", turn=turn),
        "enemy": words("Odd: an enemy"),
    }
    # A choice for each side, so that they stand one under the other. Their key makes them one.
    ticks = (Ticks((Option(*side),), name, one_of=True, key="who") for side in sides.items())
    return Stack((Text(name, theme.HEADING), *ticks), 0.5)


def stretch(
    frame: Frame, rally: Rally, number: int, room: Room = "lines", height: float = 0
) -> Block:
    """A stretch, counted from 0: who is met there, its question, and the rival's total after it."""
    words, scene = frame.words, rally.scenes[number]
    racer, head = (
        name_in(words, scene.racer),
        _head(words, words.content(scene.name), scene.rows.stop),
    )
    question = words.content(scene.question, racer=racer) if scene.question else ""
    if racer not in question:
        question = " ".join(filter(None, (words("You meet {racer}.", racer=racer), question)))
    answer = Blank(question, shape="ruled", grow=1, key="story")
    par = words("Your rival is on {score}.", score=signed(rally.pars[number]))
    pace = [Text(par, theme.INDEX, "right")] if scene.rows.stop < rally.rows else []
    ending: list[Block] = [*pace] if room == "none" else [answer, *pace]
    if room == "line" and pace:
        ending = [Row((answer, *pace), (SHARE, NATURAL), 3, align=1, grow=1)]
    top = head if room == "none" else _with_face(frame, scene.racer, _FACE, head)
    blocks = (top, Text(question, theme.STORY), *ending)
    key = f"stretches/{number + 1}"
    return Stack(blocks, 1.5, keep=True, height=height, grow=len(scene.rows), key=key)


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
    boxes = race_parts.result_boxes(words)
    rows = (
        Row(tuple(boxes[at : at + across]), (ROOMY,) * across, align=0.5)
        for at in range(0, len(boxes), across)
    )
    return Stack((_payout(words, garage), *rows), 3, keep=True)
