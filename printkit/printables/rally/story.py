"""The people of a rally and how it comes out: its stretches, its rival and its finish."""

from functools import lru_cache
from typing import Literal

from printkit import art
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
from printkit.words import Phrase, Words

Room = Literal["full", "packed", "bare"]
"""How much room a stretch has. Packed, its head is low. Bare, it has no face and no line either."""
STRETCH_HEIGHT = 96
"""What a stretch needs, with a line to write on."""
_SMALL_FACE, _FACE, _RIVALS_FACE = 22, 34, 44
_UNDER_ANSWER = Stack((), height=4)
_TOKENS = Phrase("Below 0 it is damage: each full {damage} puts a {token} token on any lane.†")
_TOKENS_EXPLAINED = Phrase(
    "Below 0 it is damage: each full {damage} puts a token on any lane, "
    "for {token} to its results.†"
)
_TAUNTS = (
    Phrase("“Nice pod. I’ll be buying it by weight.”"),
    Phrase("“I’ll tell you what the flag looks like.”"),
    Phrase("“Follow the smoke. It will be yours.”"),
    Phrase("“They do give a prize for second. It’s small.”"),
    Phrase("“I only brake to wave.”"),
    Phrase("“Take your time. I’ll take the credits.”"),
)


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
    return Stack((Text(name, theme.HEADING), *ticks), 1.2)


@lru_cache(maxsize=256)
def _low_head(words: Words, name: str, turn: int) -> Block:
    """The same on two lines."""
    result = Text(words("Turn {turn}’s result:", turn=turn), theme.SMALL, "right")
    sides = Option("friend", words("Even: a friend")), Option("enemy", words("Odd: an enemy"))
    title = Row((Text(name, theme.HEADING), result), (SHARE, NATURAL), 2, align=0.7)
    return Stack((title, Ticks(sides, name, align="right", one_of=True, key="who")), 0)


def stretch(
    frame: Frame, rally: Rally, number: int, room: Room = "full", height: float = 0
) -> Block:
    """A stretch, counted from 0: who is met there, and its question."""
    words, own = frame.words, rally.stretches[number]
    racer, name, turn = name_in(words, own.racer), words.content(own.name), own.rows.stop
    question = words.content(own.question, racer=racer) if own.question else ""
    if racer not in question:
        question = " ".join(filter(None, (words("You meet {racer}.", racer=racer), question)))
    asked, answer = Text(question, theme.STORY), Blank(question, shape="ruled", grow=1, key="story")
    blocks: tuple[Block, ...]
    if room == "full":
        head = _with_face(frame, own.racer, _FACE, _head(words, name, turn))
        blocks = head, asked, answer, _UNDER_ANSWER
    elif room == "packed":
        head = _with_face(frame, own.racer, _SMALL_FACE, _low_head(words, name, turn))
        blocks = head, Stack((asked, answer), 0, grow=1)
    else:
        blocks = _head(words, name, turn), asked
    key = f"stretches/{number + 1}"
    return Stack(blocks, 1.5, keep=True, height=height, grow=len(own.rows), key=key)


def rival(frame: Frame, rally: Rally, taunts: bool = True) -> Block:
    """Who to beat, with the tie rule, and what they say before the start."""
    words = frame.words
    score = Text(signed(rally.rivals_score), theme.BADGE)
    tie = Text(words("Score more to win.\nA tie loses."), theme.SMALL)
    lines = (
        Text(words("Rival to beat"), LABEL),
        Text(name_in(words, rally.cast.rival), theme.PERSON),
        Row((score, tie), (NATURAL, SHARE), 5, align=0.6, joined=True),
    )
    card = _with_face(frame, rally.cast.rival, _RIVALS_FACE, Stack(lines, 0, keep=True))
    if not taunts:
        return card
    taunt = art.Chance(f"{rally.seed} {rally.course.id}").pick("taunt", _TAUNTS)
    return Stack((card, Text(words(taunt), theme.STORY)), 1, keep=True)


@lru_cache(maxsize=64)
def _payout(words: Words, garage: Garage, any_garage: bool, style: theme.Style) -> Text:
    # A sheet for any garage has a page for tokens, which says what one does.
    rule = _TOKENS if any_garage else _TOKENS_EXPLAINED
    damage = words(rule, damage=DAMAGE_PER_TOKEN, token=TOKEN)
    # A rally has no shop to explain a part that its podracer lacks.
    prize = spending.prize(words, garage, fitted_only=not any_garage)
    return parts.prose(
        " ".join(
            (
                words("Your last total is your score."),
                prize,
                *solo_story.bounty_note(words, garage.rules.bounty),
                damage,
            )
        ),
        style,
    )


@lru_cache(maxsize=64)
def finish(frame: Frame, garage: Garage, any_garage: bool, across: int) -> Block:
    """The boxes for the result, so many `across`, under what it pays."""
    words = frame.words
    boxes = race_parts.result_boxes(words, garage.rules.bounty)
    rows = (
        Row(tuple(boxes[at : at + across]), (ROOMY,) * across, align=0.5)
        for at in range(0, len(boxes), across)
    )
    style = theme.BODY if parts.wide(frame) else theme.SMALL
    return Stack((_payout(words, garage, any_garage, style), *rows), 3, keep=True)
