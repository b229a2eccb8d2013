"""A rally's rules as they are printed: the three steps, and a picture key to its twists."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from printkit.art import road_signs
from printkit.document import theme
from printkit.document.drawing.marks import Mark
from printkit.document.layout.blocks import Block, Drawing, Row, Stack, Width
from printkit.document.sizes import Frame
from printkit.document.theme import Look
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.road import DOUBLED, SPACE_CREDITS
from printkit.games.scrib_doon.rally.stretches import (
    CLEAR,
    CLOSED,
    CREDITS,
    CROSSWIND,
    DOUBLE,
    FOG,
    WALL,
)
from printkit.printables import parts, rulebook
from printkit.printables.rally import space_signs
from printkit.words import Phrase, Words

ANY_GARAGE = "any-garage"
"""Has a line in the key, as a twist does."""
_STEPS = (
    Phrase(
        "**Draw your line down the road.** Start in any lane. Take one space a turn, "
        "one lane over at most."
    ),
    Phrase(
        "**A number is your result.** A code is a gamble in its lane’s range: "
        "choose it, then see the pit board."
    ),
    Phrase("**Keep a total, and beat your rival.** Add gains, take off losses, and plan ahead."),
)
_MEANINGS = {
    FOG: Phrase("**Fog:** codes only."),
    WALL: Phrase("**Wall:** your line cannot cross it."),
    CROSSWIND: Phrase("**Crosswind:** you must change lane here."),
    CREDITS: Phrase("**Credits:** also add {credits} to your prize.", credits=SPACE_CREDITS),
    CLEAR: Phrase("**Clear stretch:** two results show."),
    CLOSED: Phrase("**Closed:** take another lane."),
    DOUBLE: Phrase("**Space counts twice,** but not for even or odd."),
    ANY_GARAGE: Phrase(
        "**Upgraded lane?** Take the number after {arrow} instead.", arrow=space_signs.UPGRADED
    ),
}
_ICON_WIDTH, _ICON_HEIGHT = 28, 17
_ENTRY_WIDTH = 110
_LETTERS_IN_AN_ICON = 8
_STEP_WIDTH = 110
_EXAMPLE_RESULT = 4


def _icon(width: float, height: float, look: Look, twist: str) -> Iterator[Mark]:
    x, y = width / 2, height / 2
    if twist == FOG:
        yield road_signs.cloud(x, y, width - 2, look)
    elif twist == WALL:
        yield from road_signs.wall([(x - 2, 3.5), (x + 2, height - 3.5)])
    elif twist == CROSSWIND:
        yield from road_signs.crosswind(0, width, y)
    elif twist == CLEAR:
        yield from road_signs.sun(x, y, y - 1)
    elif twist == CLOSED:
        yield road_signs.barrier(x, y, height, look)
    else:
        texts = {
            CREDITS: space_signs.credits_tag(look.words, SPACE_CREDITS),
            DOUBLE: space_signs.factor_tag(DOUBLED),
            ANY_GARAGE: space_signs.upgraded_tag(_EXAMPLE_RESULT),
        }
        yield from road_signs.tag(look, x, y, texts[twist], twist == DOUBLE)


@lru_cache(maxsize=64)
def entry(words: Words, twist: str) -> Block:
    """One twist's picture, and what it means."""
    icon = Drawing("", _icon, _ICON_HEIGHT, (twist,))
    return parts.beside(icon, _ICON_WIDTH, parts.prose(words(_MEANINGS[twist])), 4)


def key(frame: Frame, rally: Rally, any_garage: bool = False, across: int = 0) -> Block:
    """The twists of this road, so many `across`, or else as many as fit."""
    twists = [*rally.twists, *[ANY_GARAGE] * any_garage]
    if not twists:
        return parts.NOTHING
    entries = [entry(frame.words, twist) for twist in twists]
    rows = ceil(len(entries) / (across or frame.fit(_ENTRY_WIDTH)))
    if rows == 1:
        lengths = (len(frame.words(_MEANINGS[twist])) + _LETTERS_IN_AN_ICON for twist in twists)
        return Row(tuple(entries), tuple(Width(0, length) for length in lengths), align=0.5)
    return parts.grid(entries, ceil(len(entries) / rows), 3, align=0.5)


@lru_cache(maxsize=8)
def steps(frame: Frame) -> Block:
    """How to play, in three numbered steps."""
    each = rulebook.numbered_steps(map(frame.words, _STEPS), theme.BODY)
    return Row(each, gap=8) if frame.fit(_STEP_WIDTH) >= len(each) else Stack(each, 2)
