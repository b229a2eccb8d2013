"""The top of a race log: how a row is filled in, with an example's sums laid out as boxes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.document import theme
from printkit.document.drawing.marks import Mark, Rect, caption, circle
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Drawing,
    Row,
    Stack,
    Text,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.theme import BRIEF, COUNT, ENTRY, HAIRLINE, HEAVY, NUMBER, SMALL, Look
from printkit.games.d6.pool import COMPLICATION
from printkit.games.d6.vehicles import PACE
from printkit.printables import parts
from printkit.printables.d6 import speed_tables, wording
from printkit.printables.d6.log_segments import ABBREVIATIONS, HEADS
from printkit.printables.d6.wording import EXAMPLE, EXAMPLE_ROLL, formula
from printkit.printables.parts import prose, ruled, said
from printkit.words import Phrase, Words

_BOX_WIDTH, _BOX_HEIGHT = 26, 15
_STEP_NUMBER = Width(10)
_SUM_SHARE = Width(share=1.6)
_NOTES_SHARE = Width(share=1.5)
_TABLES_ACROSS = 2
_GAP = 4


class _Term(NamedTuple):
    """One box of a sum: the sign before it, its figure, and its name."""

    sign: str
    figure: int
    name: str
    is_ring: bool = False


def _box(width: float, height: float, look: Look, term: _Term) -> Iterator[Mark]:
    x, y, wide = width / 2, height / 2, _BOX_WIDTH * look.unit
    if term.is_ring:
        yield circle(x, y, y, HEAVY)
    else:
        weight = HEAVY if term.sign == "=" else HAIRLINE
        yield Rect(x - wide / 2, 0, wide, height, theme.RADIUS / 2, weight)
    yield caption(look, x, y, str(term.figure), NUMBER.font, look.size(NUMBER), theme.ACCENT)


def _sum(terms: Sequence[_Term]) -> Block:
    blocks: list[Block] = []
    widths: list[Width] = []
    for term in terms:
        if term.sign:
            blocks.append(Text(term.sign, theme.FIGURE, "center"))
            widths.append(NATURAL)
        box = Drawing(str(term.figure), _box, _BOX_HEIGHT, (term,))
        blocks.append(Stack((box, Text(term.name, BRIEF, "center")), 1.5))
        widths.append(Width(_BOX_WIDTH, 1))
    return Row(tuple(blocks), tuple(widths), 1)


def _difficulty(words: Words) -> list[_Term]:
    return [
        _Term("", EXAMPLE.baseline, words("Baseline"), is_ring=True),
        _Term("+", EXAMPLE.segment, words("Segment")),
        _Term("+", EXAMPLE.maneuvers, words(HEADS["maneuvers"])),
        _Term("+", EXAMPLE.speed_maneuvers, words(HEADS["speed-maneuvers"])),
        _Term("+", EXAMPLE.penalties, words(HEADS["penalty"])),
        _Term("=", EXAMPLE.difficulty, words(HEADS["difficulty"])),
    ]


def _overage(words: Words, scoring: str) -> list[_Term]:
    gaining = [_Term("+ 2 ×", EXAMPLE.speed_maneuvers, words(HEADS["speed-maneuvers"]))]
    if scoring == PACE:
        gaining.append(_Term("+ 2 ×", EXAMPLE.baseline, words("Baseline"), is_ring=True))
    return [
        _Term("", EXAMPLE_ROLL, words(HEADS["roll"])),
        _Term("−", EXAMPLE.difficulty, words(HEADS["difficulty"])),
        *gaining,
        _Term("=", EXAMPLE.overage(EXAMPLE_ROLL, scoring), words(HEADS["overage"])),
    ]


def _step(frame: Frame, number: int, text: str, terms: Sequence[_Term] = ()) -> Block:
    told = Row(
        (Text(str(number), COUNT), prose(text, ENTRY)), (_STEP_NUMBER, SHARE), _GAP, joined=True
    )
    if not terms:
        return told
    if parts.wide(frame):
        return Row((told, _sum(terms)), (SHARE, _SUM_SHARE))
    return Stack((told, _sum(terms)), _GAP, keep=True)


def in_brief(frame: Frame, scoring: str) -> list[Block]:
    """The shortest form of the rules, for a mini zine or another narrow page."""
    words = frame.words
    scored = [] if frame == frame.mini() else [wording.which_scoring(words, scoring)]
    blocks = (
        formula(words, wording.DIFFICULTY, style=SMALL),
        formula(words, wording.overage(scoring), wording.NO_OVERAGE, style=SMALL),
        prose(ruled(words, *wording.PLACES, wording.COMPLICATIONS), SMALL),
        *(prose(each, SMALL) for each in scored),
        Text(said(words, ABBREVIATIONS, parts.RULINGS), SMALL),
        *speed_tables.baselines(frame),
    )
    return [Stack(blocks, 2)]


def in_full(frame: Frame, scoring: str, more: Sequence[Phrase], known: Text | None) -> list[Block]:
    """Three steps that follow a row from left to right, then the baselines and `more` remarks.

    Where the riders' own baselines are `known`, those stand in for the table of all vehicles.
    """
    words = frame.words
    first = words(
        "**Circle a speed’s baseline, and add up the difficulty,** as in this example. The GM "
        "prices maneuvers.†"
    )
    second = words(
        "**Roll. Meet the difficulty to get an overage.** If the Wild Die’s first toss is {face}, "
        "tick Wild {face}: a complication.†",
        face=COMPLICATION,
    )
    third = words(
        "**Add the overage to the rider’s total.** The highest leads; a tie goes to the better "
        "latest segment.†"
    )
    status = words("Under **Status**, note who is out or in the pits.")
    remarks = [
        said(words, wording.WRONG, wording.CARRIED),
        f"{ruled(words, wording.MANEUVERS[1])} {status}",
        wording.which_scoring(words, scoring),
        *map(words, more),
    ]
    notes = Stack(tuple(prose(each, ENTRY) for each in remarks), _GAP)
    steps = [
        _step(frame, 1, first, _difficulty(words)),
        _step(frame, 2, second, _overage(words, scoring)),
        _step(frame, 3, third),
    ]
    if known:
        return [Stack((*steps, known, notes), _GAP)]
    if not parts.wide(frame):
        return [*steps, notes, *speed_tables.baselines(frame)]
    baselines = Stack(tuple(speed_tables.baselines(frame, _TABLES_ACROSS)))
    return [Stack((*steps, Row((notes, baselines), (_NOTES_SHARE, SHARE), 2 * theme.GAP)), _GAP)]
