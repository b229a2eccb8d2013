"""The rules of the chase, with a worked example."""

from itertools import accumulate
from typing import NamedTuple

from printkit.document import theme
from printkit.document.layout.blocks import Block, Column, Stack, Table, Text, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.theme import DATA, HEADING
from printkit.games.chase import MOVES, NAME, USUAL_ROLLS, ChaseMove
from printkit.games.dice import MINUS, signed
from printkit.printables import credits, parts, rulebook
from printkit.printables.chase import teaching
from printkit.printables.parts import prose
from printkit.words import Phrase, Words

_OPENING = Phrase(
    "One runs and another pursues, in a tug of war over distance. First agree how many rolls the "
    "chase lasts."
)
_CAPTURE = Phrase("What follows a capture depends on the pursuer.")
# A mini zine's panel is narrower than this, and a quarter sheet wider.
_POCKET_WIDTH = 240


class _Roll(NamedTuple):
    """One roll of the worked example."""

    move: ChaseMove
    face: int
    story: Phrase

    @property
    def result(self) -> int:
        return self.face - self.move.formula.less

    @property
    def working(self) -> str:
        return f"{self.face} {MINUS} {self.move.formula.less} = {signed(self.result)}"


_PATH, _CHANGE, _RISK = MOVES
_PLAYED = (
    _Roll(_PATH, 5, Phrase("Off through the market.")),
    _Roll(_PATH, 1, Phrase("A cart blocks the street.")),
    _Roll(_CHANGE, 7, Phrase("Left, into an alley.")),
    _Roll(_CHANGE, 1, Phrase("It is a dead end.")),
    _Roll(_PATH, 4, Phrase("Back out, just in reach.")),
    _Roll(_RISK, 17, Phrase("Over the fence and away!")),
)
_TOTALS = tuple(accumulate(roll.result for roll in _PLAYED))


def _played(frame: Frame) -> Table:
    words = frame.words
    signs = tuple(teaching.sign(words, roll.move, height=12) for roll in _PLAYED)
    workings = tuple(roll.working for roll in _PLAYED)
    totals = tuple(map(signed, _TOTALS))
    columns = [
        parts.numbers(range(1, len(_PLAYED) + 1), words(teaching.ROLL)),
        Column(words("Action"), signs, Width(share=0.3, natural=True)),
        Column(words("Result"), workings, Width(share=0.6, natural=True), DATA),
        Column(words("Total"), totals, Width(share=0.6, natural=True), theme.NUMBER),
    ]
    if not parts.narrow(frame):
        stories = tuple(words(roll.story) for roll in _PLAYED)
        columns.append(
            Column(words("In the story"), stories, Width(share=1.5), theme.STORY, "left")
        )
    return Table(words("An example chase"), tuple(columns))


def _example(frame: Frame) -> Block:
    ending = frame.words(
        "The track marks each roll’s total. Behind at {before}, the runner takes a risk and "
        "escapes on **{total}**.",
        before=signed(_TOTALS[-2]),
        total=signed(_TOTALS[-1]),
    )
    return rulebook.example(
        frame.words, _played(frame), teaching.track(frame, _TOTALS), prose(ending)
    )


def _in_full(frame: Frame) -> list[Block]:
    words = frame.words
    ending = (
        prose(parts.said(words, _CAPTURE, teaching.OFF_THE_TRACK)),
        *rulebook.rulings(words, words(teaching.STANDS), words(teaching.DEAD_HEAT)),
    )
    any_paper = words("A tracker sheet helps, but any paper will do.")
    return [
        prose(parts.said(words, _OPENING, teaching.WHO_ROLLS)),
        rulebook.lead_in(f"{teaching.needs(words)} {any_paper}"),
        rulebook.action_cards(frame, teaching.cards(words, in_one_line=parts.narrow(frame))),
        Text(words("Each roll"), HEADING),
        rulebook.steps(frame, *teaching.steps(words)),
        Stack(ending, 3),
    ]


def _in_brief(words: Words) -> list[Block]:
    opening = f"{teaching.needs(words)} {words(_OPENING)} {words(teaching.WHO_ROLLS)}"
    steps = rulebook.brief_steps(*teaching.steps(words))
    return [
        rulebook.lead_in(opening, theme.SMALL),
        teaching.brief_moves(words),
        prose(f"{steps} {words(_CAPTURE)}", theme.SMALL),
        *rulebook.rulings(words, parts.said(words, teaching.STANDS, teaching.DEAD_HEAT)),
    ]


def pages(frame: Frame) -> list[Page]:
    words = frame.words
    # It follows the large figure, which is why it has no {count}.
    unit = words.plural("roll is usual", "rolls is usual", USUAL_ROLLS)
    blocks = [
        teaching.head(frame, rulebook.KICKER, USUAL_ROLLS, unit),
        *(_in_brief(words) if frame.width < _POCKET_WIDTH else _in_full(frame)),
        _example(frame),
        rulebook.thanks(words, *credits.of_games(words, ["chase"])),
    ]
    return rulebook.fitted(frame, "chase", NAME, blocks)
