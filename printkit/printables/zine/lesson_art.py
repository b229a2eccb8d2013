"""One turn of a solo race in three drawings: circle, look up, subtract."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, pi, sin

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
from printkit.document.layout.blocks import Cell, Drawing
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
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.ruleset import TOKEN, Ruleset
from printkit.printables.scrib_doon import pit_board, race_parts
from printkit.words import Phrase, Words

TOKENS = 1
"""How many tokens lie on the example's action."""
ACTION = 1
"""Which of the three the example takes."""
# No real board has these columns, so nobody takes the example's result for their own.
_CODES = ("X1", "Y2", "Z1")
_CORNER = {"X": ((-2, 4), (1, 3)), "Y": ((0, 2), (5, -1))}
"""A corner of the example's board: each column's cells, as a roll and its spare."""
_ROW, _COLUMN = 1, 1
CODE_TAKEN = _CODES[ACTION]
ROLL, SPARE = list(_CORNER.values())[_COLUMN][_ROW]
RESULT = scoring.after_tokens(ROLL, SPARE, TOKENS)
NEEDS_SPARE = _CORNER["X"][1]
"""A cell whose roll the example's tokens bring to 0."""
# The drawings' own units.
_WIDTH, _HEIGHT = 100, 54
_CODE_PITCH = 30
_TYPE_SCALE = 0.82
# Of a disc's radius.
_DISC_RIM, _DISC_TYPE, _DISC_ROOM = 0.82, 0.9, 1.7
_LOOP_STEPS = 44
# A pencil's loop overshoots its start, and widens as it goes.
_LOOP_TURNS, _LOOP_GROWTH = 1.12, 0.13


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
    unit, look = width / _WIDTH, _enlarged(look, width)
    top = (height - _HEIGHT * unit) / 2
    head, upper, middle, lower = (top + y * unit for y in (9, 17, 34, 51))
    yield across(0, width, upper, LINE)
    yield across(0, width, lower, HAIRLINE)
    yield caption(look, 4 * unit, middle, "1", DISPLAY, look.size(NUMBER))
    heads = _heads(look, rules, (_CODE_PITCH - 3) * unit)
    for at, (action, code) in enumerate(zip(rules.actions, _CODES, strict=True)):
        x = (24 + _CODE_PITCH * at) * unit
        yield caption(look, x, head, heads[at], BOLD, look.size(HEAD))
        yield art.action_shape(race_parts.shape(action), x, middle, 19 * unit, weight=HAIRLINE)
        yield caption(look, x, middle, code, BOLD, look.size(CODE))
        if at == ACTION:
            yield _loop(x, middle - unit / 2, 15.5 * unit, 14 * unit, HEAVY * unit)


def _looking_up(width: float, height: float, look: Look) -> Iterator[Mark]:
    """The corner of a board, set as a real one is."""
    cells: dict[str, tuple[Cell, ...]] = {
        letter: tuple(pit_board.roll_cell(*cell, DATA) for cell in column)
        for letter, column in _CORNER.items()
    }
    corner = pit_board.board_table(look.words, range(_ROW + 1), cells, ())
    box = lay(replace(corner, grow=1), width, _enlarged(look, width), height)
    assert isinstance(box, TableBox)
    yield from box.all_marks()
    left = sum(box.column_widths[: _COLUMN + 1])
    top = box.head_height + sum(box.row_heights[:_ROW])
    size = box.column_widths[_COLUMN + 1], box.row_heights[_ROW]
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


def _subtracting(width: float, height: float, look: Look) -> Iterator[Mark]:
    unit, look = width / _WIDTH, _enlarged(look, width)
    middle = height / 2
    over, under = middle - 19 * unit, middle + 17 * unit
    roll, chip, equals, result = (x * unit for x in (13, 42, 63, 86))
    yield caption(look, roll, middle, signed(ROLL), DISPLAY, 18 * unit)
    yield from _disc(look, chip, middle, 11 * unit, TOKEN, INK)
    yield caption(look, equals, middle, "=", DISPLAY, 14 * unit)
    yield caption(look, result, middle, signed(RESULT), DISPLAY, 18 * unit, ACCENT)
    labels = {
        roll: look.words.in_context("under a number in the lesson", "roll"),
        chip: look.words.in_context("under a number in the lesson", "token"),
        result: look.words.in_context("under a number in the lesson", "result"),
    }
    for x, text in labels.items():
        # The token's label stands over it, so that long words keep apart.
        yield caption(look, x, over if x == chip else under, text, BOLD, look.size(HEAD))


def drawings(rules: Ruleset, width: float) -> tuple[Drawing, Drawing, Drawing]:
    """The example's three steps."""
    circling = Phrase("A row of three codes, with {code} circled", code=CODE_TAKEN)
    looking_up = Phrase("A corner of the pit board, with the cell {code} marked", code=CODE_TAKEN)
    subtracting = Phrase(
        "A roll of {roll} and one token make {result}", roll=signed(ROLL), result=signed(RESULT)
    )
    aspect = _WIDTH / _HEIGHT
    return (
        Drawing(circling, _circling, width, (rules,), aspect),
        Drawing(looking_up, _looking_up, width, (), aspect),
        Drawing(subtracting, _subtracting, width, (), aspect),
    )
