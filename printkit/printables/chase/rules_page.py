"""The rules of the chase, with a worked example."""

from itertools import accumulate
from typing import NamedTuple

from printkit.document import theme
from printkit.document.layout.blocks import Block, Column, Stack, Table, Text, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.theme import DATA, HEADING
from printkit.games.chase import MOVES, NAME, USUAL_ROLLS, Move
from printkit.games.dice import MINUS, signed
from printkit.printables import credits, parts, rulebook
from printkit.printables.chase import teaching
from printkit.printables.parts import prose

_OPENING = (
    "One runs and another pursues, in a tug of war over distance. First agree how many rolls the "
    f"chase lasts. {teaching.WHO_ROLLS}"
)
_CAPTURE = "What follows a capture depends on the pursuer."
# A mini zine's panel is narrower than this, and a quarter sheet wider.
_POCKET_WIDTH = 240


class _Roll(NamedTuple):
    move: Move
    face: int
    story: str

    @property
    def result(self) -> int:
        return self.face - self.move.formula.less

    @property
    def working(self) -> str:
        return f"{self.face} {MINUS} {self.move.formula.less} = {signed(self.result)}"


_PATH, _CHANGE, _RISK = MOVES
_PLAYED = (
    _Roll(_PATH, 5, "Off through the market."),
    _Roll(_PATH, 1, "A cart blocks the street."),
    _Roll(_CHANGE, 7, "Left, into an alley."),
    _Roll(_CHANGE, 1, "It is a dead end."),
    _Roll(_PATH, 4, "Back out, just in reach."),
    _Roll(_RISK, 17, "Over the fence and away!"),
)
_TOTALS = tuple(accumulate(roll.result for roll in _PLAYED))


def _played(frame: Frame) -> Table:
    signs = tuple(teaching.sign(roll.move, height=12) for roll in _PLAYED)
    workings = tuple(roll.working for roll in _PLAYED)
    columns = [
        parts.numbers(range(1, len(_PLAYED) + 1), "Roll"),
        Column("Action", signs, Width(share=0.3, natural=True)),
        Column("Result", workings, Width(share=0.6, natural=True), DATA),
        Column("Total", tuple(map(signed, _TOTALS)), Width(share=0.6, natural=True), theme.NUMBER),
    ]
    if not parts.narrow(frame):
        stories = tuple(roll.story for roll in _PLAYED)
        columns.append(Column("In the story", stories, Width(share=1.5), theme.STORY, "left"))
    return Table("An example chase", tuple(columns))


def _example(frame: Frame) -> Block:
    return rulebook.example(
        _played(frame),
        teaching.track(frame, _TOTALS),
        prose(
            f"Behind at {signed(_TOTALS[-2])} before the last roll, the runner takes a risk, "
            f"ends on **{signed(_TOTALS[-1])}** and escapes."
        ),
    )


def _in_full(frame: Frame) -> list[Block]:
    ending = (
        prose(f"{_CAPTURE} {teaching.OFF_THE_TRACK}"),
        *rulebook.rulings(teaching.STANDS, teaching.DEAD_HEAT),
    )
    return [
        prose(_OPENING),
        rulebook.you_need(f"{teaching.NEEDS} A tracker sheet helps, but any paper will do."),
        rulebook.action_cards(frame, teaching.cards(in_one_line=parts.narrow(frame))),
        Text("Each roll", HEADING),
        rulebook.steps(frame, *teaching.STEPS),
        Stack(ending, 3),
    ]


def _in_brief() -> list[Block]:
    steps = rulebook.brief_steps(*teaching.STEPS)
    return [
        rulebook.you_need(f"{teaching.NEEDS} {_OPENING}", theme.SMALL),
        teaching.brief_moves(),
        prose(f"{steps} {_CAPTURE}", theme.SMALL),
        *rulebook.rulings(f"{teaching.STANDS} {teaching.DEAD_HEAT}"),
    ]


def pages(frame: Frame) -> list[Page]:
    blocks = [
        teaching.head(frame, rulebook.KICKER, USUAL_ROLLS, "rolls is usual"),
        *(_in_brief() if frame.width < _POCKET_WIDTH else _in_full(frame)),
        _example(frame),
        rulebook.thanks(*credits.of_games(frame.words, ["chase"])),
    ]
    return rulebook.fitted(frame, "chase", NAME, blocks)
