"""A garage as a picture: the podracer with a socket for each upgrade, and pips for its tokens."""

from collections.abc import Iterator
from math import inf

from printkit import art
from printkit.document import theme
from printkit.document.drawing.marks import Mark, down
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Drawing,
    Layers,
    Pin,
    Row,
    Stack,
    Text,
    Ticks,
    Width,
)
from printkit.document.theme import ACCENT, HEAD, HEAVY, SMALL, Look
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Action, Item, Ruleset
from printkit.printables import parts, rulebook
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

PIPS = 6
"""How many pips each action has. More tokens are written as a number."""

_ACTION_SOCKETS = {
    "track": "socket-speed",
    "offroad": "socket-handling",
    "break": "socket-rulebook",
}
_MARKS_WIDTH = 145
_PRIZE_SOCKET = "socket-decal"
# The sockets that are named above the drawing, with the share of its width that centers each.
_NAMED_ABOVE = {"socket-rulebook": 0.385, "socket-speed": 0.365, "socket-handling": 0.25}


def _sockets(rules: Ruleset) -> dict[str, Item]:
    """The item for each socket, by what it does. Any others that can be owned have none."""
    found: dict[str, Item] = {}
    for item in rules.upgrades.values():
        if item.upgrades:
            found.setdefault(_ACTION_SOCKETS[item.upgrades], item)
        elif item.prize_factor > 1:
            found.setdefault(_PRIZE_SOCKET, item)
    return found


def _pip(key: str, label: str, filled: bool) -> Ticks:
    return Ticks(label=label, ring=True, ticked=filled, key=key)


def _draw(width: float, height: float, look: Look, *sockets: str) -> Iterator[Mark]:
    """The podracer, with a line from each socket to the edge where its name is."""
    podracer = art.place(art.figure("garage/blueprint"), Area(0, 0, width, height), look)
    yield podracer
    for socket in sockets:
        ring, (x, _) = podracer.area_of(socket), podracer.point(socket)
        top, bottom = (0, ring.top) if socket in _NAMED_ABOVE else (ring.bottom, height)
        yield down(x, top, bottom, HEAVY, ACCENT)


def podracer(words: Words, garage: Garage, style: theme.Style = SMALL) -> Block:
    """The blueprint to color, and a tick for everything that can be owned."""
    sockets = _sockets(garage.rules)
    figure = art.figure("garage/blueprint")
    drawing = Drawing(figure.title, _draw, inf, tuple(sockets), aspect=figure.aspect)
    pins = [
        Pin(_pip(item.id, words.content(item.name), item.id in garage.upgrades), socket)
        for socket, item in sockets.items()
    ]

    def name(socket: str) -> str:
        return words.content(sockets[socket].name) if socket in sockets else ""

    above = Row(
        tuple(Text(name(socket), HEAD, "center") for socket in _NAMED_ABOVE),
        tuple(Width(share=share) for share in _NAMED_ABOVE.values()),
        gap=0,
        align=1,
        joined=True,
    )
    hint = Text(words("Color it in. Fill a socket when you buy its part."), style, "right")
    below = Row((Text(name(_PRIZE_SOCKET), HEAD), hint), (NATURAL, SHARE))
    blocks: list[Block] = [above, Layers((drawing,), tuple(pins)), below]
    others = [
        parts.tick(item.id, words.content(item.name), ticked=item.id in garage.upgrades)
        for item in garage.rules.upgrades.values()
        if item not in sockets.values()
    ]
    if others:
        blocks.append(parts.grid(others, 3, 2))
    return Stack(tuple(blocks), 2, keep=True, key="owned")


def action_tokens(words: Words, garage: Garage, action: Action, in_one_line: bool) -> Block:
    """An action with the dice that it rolls now, and a pip for each of its tokens."""
    tokens = garage.tokens_by_action[action.id]
    label = Phrase("{action}: token {number}", action=Phrase.content(action.name))
    pips = [
        _pip(str(number), words(label, number=number), number <= tokens)
        for number in range(1, PIPS + 1)
    ]
    beyond = str(tokens - PIPS) if tokens > PIPS else ""
    more = Blank(words.in_context("of tokens", "More"), beyond, "line", kind="number", key="more")
    marks = Row((*pips, more), (*[NATURAL] * PIPS, SHARE), 2.5, align=0.5)
    sign = race_parts.sign(action, rulebook.SIGN_HEIGHT)
    name = Text(house_marks.name(words, action), theme.BRIEF_HEAD)
    roll = Text(words.dice(garage.formula(action)), theme.NUMBER, key="dice")
    key = f"tokens/{action.id}"
    if in_one_line:
        named = rulebook.signed_with(sign, Stack((name, roll), 0))
        return Row((named, marks), (SHARE, Width(_MARKS_WIDTH)), 3, align=0.5, key=key)
    top = rulebook.signed_with(sign, name, roll)
    return Stack((top, marks), 0, keep=True, key=key)
