"""One turn of a solo race in three drawings: circle, look up, subtract."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise
from math import cos, pi, sin
from typing import NamedTuple

from msgspec.structs import replace

from printkit import art
from printkit.document.drawing.marks import (
    Line,
    Mark,
    Rect,
    across,
    caption,
    circle,
    size_to_fit,
    text_width,
)
from printkit.document.layout.blocks import Drawing
from printkit.document.layout.boxes import TableBox
from printkit.document.layout.engine import lay
from printkit.document.theme import (
    ACCENT,
    BOLD,
    CODE,
    DATA,
    DISPLAY,
    HAIRLINE,
    HEAD,
    HEAVY,
    INK,
    LINE,
    NUMBER,
    PAPER,
    Look,
)
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import TOKEN, Action, Ruleset
from printkit.games.scrib_doon.solo import COLUMNS, Race
from printkit.printables.scrib_doon import race_parts
from printkit.printables.scrib_doon.pit_board import RollBoards
from printkit.words import Phrase, Words

TOKENS = 1
"""How many tokens lie on the example's action."""
_ACTION = 1
_BOARD_ROWS = range(2)
_BOARD_COLUMNS = COLUMNS[:2]
_CELL = (1, 1)
"""The row and the column of the example's cell, in the corner of the board that is drawn."""
# The drawings' own units.
_WIDTH, _HEIGHT = 100, 54
_CODE_PITCH, _LABEL_ROOM = 30, 36
_TYPE_SCALE = 0.82
# Of a disc's radius.
_DISC_RIM, _DISC_TYPE, _DISC_ROOM = 0.82, 0.9, 1.7
_LOOP_STEPS = 44
# A pencil's loop overshoots its start, and widens as it goes.
_LOOP_TURNS, _LOOP_GROWTH = 1.12, 0.13


class Example(NamedTuple):
    """The first turn of a race that no seed gives, so that it spoils none."""

    race: Race
    action: Action
    code: str
    roll: int

    @property
    def result(self) -> int:
        return self.roll - TOKENS


@lru_cache(maxsize=8)
def example(rules: Ruleset) -> Example:
    """Finds a turn with a high roll, whose cell lies in the corner of the board that is drawn."""
    action = rules.actions[_ACTION]
    code = f"{COLUMNS[_CELL[1]]}{_CELL[0] + 1}"
    high_rolls = sorted(set(action.stock.outcomes) - {TOKENS})[-2:]
    # Seeds that people type are put in capitals.
    races = (Race(f"lesson {n}", SCRIB_DOON.courses[0], Garage(rules=rules)) for n in count())
    race = next(
        race
        for race in races
        if race.codes[_ACTION][0] == code and race.rolls(action.stock)[0][0] in high_rolls
    )
    roll, _ = race.rolls(action.stock)[0]
    return Example(race, action, code, roll)


def _enlarged(look: Look, width: float) -> Look:
    return replace(look, scale=_TYPE_SCALE * width / _WIDTH)


def _loop(x: float, y: float, half_width: float, half_height: float, weight: float) -> Line:
    points = []
    for step in range(_LOOP_STEPS + 1):
        share = step / _LOOP_STEPS
        angle = 2 * pi * (_LOOP_TURNS * share - 0.4)
        reach = 1 + _LOOP_GROWTH * (share - 0.5)
        points.append((x + reach * half_width * cos(angle), y + reach * half_height * sin(angle)))
    return Line(tuple(points), weight, ACCENT)


def _heads(look: Look, rules: Ruleset, pitch: float) -> list[str]:
    """The actions' short names, or their letters if two names so far apart would touch."""
    names = [look.words.content(action.short) for action in rules.actions]
    widths = [text_width(look.theme, name, BOLD, look.size(HEAD)) for name in names]
    if all((left + right) / 2 < pitch for left, right in pairwise(widths)):
        return names
    return [action.letter for action in rules.actions]


def _circling(width: float, height: float, look: Look, rules: Ruleset) -> Iterator[Mark]:
    """A sheet's first row, under its heads."""
    turn, unit, look = example(rules), width / _WIDTH, _enlarged(look, width)
    top = (height - _HEIGHT * unit) / 2
    head, upper, middle, lower = (top + y * unit for y in (9, 17, 34, 51))
    yield across(0, width, upper, LINE)
    yield across(0, width, lower, HAIRLINE)
    yield caption(look, 4 * unit, middle, "1", DISPLAY, look.size(NUMBER))
    heads = _heads(look, rules, (_CODE_PITCH - 1) * unit)
    for at, (action, codes) in enumerate(zip(rules.actions, turn.race.codes, strict=True)):
        x = (24 + _CODE_PITCH * at) * unit
        yield caption(look, x, head, heads[at], BOLD, look.size(HEAD))
        yield art.action_shape(race_parts.shape(action), x, middle, 19 * unit, weight=HAIRLINE)
        yield caption(look, x, middle, codes[0], BOLD, look.size(CODE))
        if action == turn.action:
            yield _loop(x, middle - unit / 2, 15.5 * unit, 14 * unit, HEAVY * unit)


def _looking_up(width: float, height: float, look: Look, rules: Ruleset) -> Iterator[Mark]:
    """The corner of a real board, so that the two cannot come to differ."""
    stock, _ = RollBoards(example(rules).race).tables(look.words, _BOARD_ROWS, DATA)
    corner = replace(stock, columns=stock.columns[: len(_BOARD_COLUMNS) + 1])
    box = lay(corner, width, _enlarged(look, width), height)
    assert isinstance(box, TableBox)
    yield from box.all_marks()
    row, column = _CELL
    left = sum(box.column_widths[: column + 1])
    top = box.head_height + sum(box.row_heights[:row])
    size = box.column_widths[column + 1], box.row_heights[row]
    yield Rect(left, top, *size, weight=HEAVY * width / _WIDTH, color=ACCENT)


def _disc(look: Look, x: float, y: float, radius: float, face: str, color: str) -> Iterator[Mark]:
    yield circle(x, y, radius, fill=color)
    yield circle(x, y, _DISC_RIM * radius, HAIRLINE, PAPER)
    size = size_to_fit(look.theme, face, BOLD, _DISC_TYPE * radius, _DISC_ROOM * radius)
    yield caption(look, x, y, face, BOLD, size, PAPER)


def _lone_disc(width: float, height: float, look: Look, face: str, color: str) -> Iterator[Mark]:
    return _disc(look, width / 2, height / 2, min(width, height) / 2 - LINE, face, color)


def token(words: Words, height: float) -> Drawing:
    return Drawing(words("A {token} token", token=TOKEN), _lone_disc, height, (TOKEN, INK))


def medal(words: Words, height: float) -> Drawing:
    return Drawing(words("A medal"), _lone_disc, height, (words.ordinal(1), INK))


def coin(words: Words, height: float) -> Drawing:
    face = words.in_context("short for credits, on a coin", "cr")
    return Drawing(words.in_context("a coin", "A credit"), _lone_disc, height, (face, ACCENT))


def _subtracting(width: float, height: float, look: Look, rules: Ruleset) -> Iterator[Mark]:
    turn, unit, look = example(rules), width / _WIDTH, _enlarged(look, width)
    middle, under = height / 2 - 5 * unit, height / 2 + 17 * unit
    roll, chip, equals, result = (x * unit for x in (13, 42, 63, 86))
    yield caption(look, roll, middle, signed(turn.roll), DISPLAY, 18 * unit)
    yield from _disc(look, chip, middle, 11 * unit, TOKEN, INK)
    yield caption(look, equals, middle, "=", DISPLAY, 14 * unit)
    yield caption(look, result, middle, signed(turn.result), DISPLAY, 18 * unit, ACCENT)
    labels = {
        roll: look.words.in_context("under a number in the lesson", "roll"),
        chip: look.words.in_context("under a number in the lesson", "token"),
        result: look.words.in_context("under a number in the lesson", "result"),
    }
    for x, text in labels.items():
        size = size_to_fit(look.theme, text, BOLD, look.size(HEAD), _LABEL_ROOM * unit)
        yield caption(look, x, under, text, BOLD, size)


def drawings(rules: Ruleset, width: float) -> tuple[Drawing, Drawing, Drawing]:
    """The example's three steps."""
    turn = example(rules)
    roll, result = signed(turn.roll), signed(turn.result)
    alts = (
        Phrase("A row of three codes, with {code} circled", code=turn.code),
        Phrase("A corner of the pit board, with the cell {code} marked", code=turn.code),
        Phrase("A roll of {roll} and one token make {result}", roll=roll, result=result),
    )
    aspect = _WIDTH / _HEIGHT
    first, second, third = (
        Drawing(alt, draw, width, (rules,), aspect)
        for alt, draw in zip(alts, (_circling, _looking_up, _subtracting), strict=True)
    )
    return first, second, third
