"""What is written on in a solo race: the garage, the turns with their codes, and the finish."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Block,
    Cell,
    Column,
    Row,
    Stack,
    Table,
    Width,
    carried_key,
)
from printkit.document.layout.engine import lay
from printkit.document.sizes import Frame
from printkit.games.dice import signed, span
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.replay import LETTERS
from printkit.games.scrib_doon.ruleset import Action, result_weights
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import NUMBER_BLANK
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

CHOICES = Phrase("Actions taken ({letters})", letters=", ".join(LETTERS))
# Stands for every code, so that no seed changes the columns.
_WIDEST_CODE = ("M00",)
# A code's shape, and room to circle it.
_CODE_WIDTH = Width(40, 0.05)
_NARROW_CODE_WIDTH = Width(31, 0.1, natural=True)
_LEAST_STORY = 40
# For a mini zine's panel that a printer's wide margin has narrowed.
_TIGHT_PANEL = 165
_TIGHT_CODE_WIDTH = Width(26, 0.1, natural=True)
_RESULT_WIDTH = 80
_NAME_WIDTH = 120
_WON_WIDTH = Width(84)
_SIGN_HEIGHT = 13
_ROWS_UNDER_SIGNS = 16
_ROWS_UNDER_RANGES = 14


@lru_cache(maxsize=64)
def _code_width(frame: Frame) -> Width:
    if frame.width < _TIGHT_PANEL:
        return _TIGHT_CODE_WIDTH
    return _NARROW_CODE_WIDTH if parts.narrow(frame) else _CODE_WIDTH


@lru_cache(maxsize=64)
def pilot(frame: Frame, garage: Garage, stacked: bool = False) -> Block:
    """The names, side by side as far as they fit, unless they are to be `stacked`."""
    name, pod, paint = race_parts.names(frame.words, garage)
    purse = [] if garage.credits is None else [race_parts.purse(frame.words, garage)]
    if parts.wide(frame) and not stacked:
        names = Row((name, pod, paint), (Width(0, 1.3), Width(0, 1.4), SHARE), align=1)
        return Stack((names, *purse), 1)
    painted = [paint] if garage.paint else []
    across = 1 if stacked else frame.fit(_NAME_WIDTH)
    return parts.grid([name, pod, *painted, *purse], across, 1, align=1)


def _fitting(words: Words, garage: Garage, action: Action, tokens: int) -> Block:
    fitted = race_parts.upgrade_tick(words, action, garage, words("Upgraded"))
    # A screen reader tells the three actions' blanks apart by this sign.
    sign = replace(race_parts.sign(action), alt=words.content(action.name))
    blocks = (sign, fitted, parts.box("tokens", words("Tokens"), tokens))
    return Row(blocks, (Width(14), NATURAL, ROOMY), gap=3, align=0.5, key=action.id)


@lru_cache(maxsize=64)
def garage_strip(frame: Frame, garage: Garage) -> Sequence[Block]:
    """Where the player of an any-garage sheet marks upgrades and tokens."""
    placed = zip(garage.rules.actions, garage.tokens, strict=True)
    each = tuple(_fitting(frame.words, garage, action, tokens) for action, tokens in placed)
    strip = Row(each, (ROOMY,) * len(each), 9, key="actions")
    if parts.narrow(frame) or lay(strip, frame.width, frame.smallest).cramped:
        return parts.tables(frame, race_parts.actions(frame, garage), frame.smallest.scale)
    return [strip]


def _name(frame: Frame, action: Action, with_letter: bool) -> str:
    short = frame.words.content(action.short)
    if with_letter:
        return f"{action.letter}:\u00a0{short}"
    if not parts.wide(frame):
        return short
    # On two lines even where one would do, so that the three heads line up.
    return "\n".join(frame.words.content(action.name).rsplit(" ", 1))


@lru_cache(maxsize=64)
def _code_columns(
    garage: Garage, frame: Frame, brief: bool, low: bool, with_range: bool
) -> list[Column]:
    """Each action's column, as yet without its codes. A `low` head has no sign over it."""
    columns = []
    for action, (formula, tokens) in zip(garage.rules.actions, garage.dice, strict=True):
        lines = [_name(frame, action, low and not brief)]
        if not brief:
            lines.append(f"{formula}{house_marks.mark(action)}")
        if with_range:
            lines.append(span(frame.words, result_weights(formula, tokens)))
        elif any(garage.tokens) and not brief:
            lines.append(frame.words.plural("{count} token", "{count} tokens", tokens))
        columns.append(
            Column(
                "\n".join(lines),
                (),
                _code_width(frame),
                theme.CODE,
                key=action.id,
                widest=_WIDEST_CODE,
                sign=None if low else race_parts.sign(action, _SIGN_HEIGHT),
                outline=art.code_outline(race_parts.shape(action)),
            )
        )
    return columns


@lru_cache(maxsize=8)
def _so_far(words: Words, columns: int) -> tuple[Cell, ...]:
    """A row that brings the total over from the page before."""
    label = race_parts.row_label(words.in_context("the total from the page before", "So far"))
    return ("", "", "", label, "", "", NUMBER_BLANK, "")[:columns]


def turns(
    frame: Frame,
    race: Race,
    leg: range,
    reveals: Sequence[Sequence[str]],
    *,
    any_garage: bool,
    brief: bool,
) -> Table:
    """A leg's rows. `reveals` has what each code stands for, by action."""
    cut = slice(leg.start, leg.stop)
    numbers = range(leg.start + 1, leg.stop + 1)
    garage = race.garage.stock if any_garage else race.garage
    low = parts.narrow(frame) or (len(leg) > _ROWS_UNDER_SIGNS and not parts.wide(frame))
    with_range = not low and len(leg) <= _ROWS_UNDER_RANGES and not any(garage.tokens)
    empty = _code_columns(garage, frame, brief, low, with_range)
    columns = [parts.numbers(numbers)]
    for column, codes, results in zip(empty, race.codes, reveals, strict=True):
        columns.append(replace(column, cells=tuple(codes[cut]), reveals=tuple(results[cut])))
    columns += race_parts.result_columns(frame.words, len(leg))
    if not brief:
        columns.append(race_parts.story_column(frame, len(leg), _LEAST_STORY))
    so_far = _so_far(frame.words, len(columns))
    table = Table(
        frame.words("Turns"),
        tuple(columns),
        write_in=True,
        carry=((), so_far),
        rows=numbers,
        grow=len(leg),
        key="turns",
    )
    if leg.start:
        return table.with_first_row(carried_key(leg.start), so_far)
    return table


def won_tick(words: Words, score_to_beat: int) -> Block:
    text = words("Beat the rival’s {score}", score=signed(score_to_beat))
    return parts.tick("won", text, words("Beat the rival"))


def orders(frame: Frame) -> Block:
    """What a league's organizer needs besides the result."""
    words = frame.words
    lines = parts.line("placed", words("New tokens go on")), parts.line("buy", words("Then I buy"))
    return parts.grid(lines, 1 if parts.narrow(frame) else len(lines), 1, align=1)


@lru_cache(maxsize=256)
def finish(frame: Frame, score_to_beat: int, key: str, brief: bool) -> Block:
    """The line of choices that `replay` takes, and how the race came out."""
    boxes = race_parts.result_boxes(frame.words)
    won = won_tick(frame.words, score_to_beat)
    choices = parts.line("choices", frame.words(CHOICES))
    if brief:
        return replace(parts.grid([*boxes, won], 2, 3, align=0.5), key=key)
    # The tick has a width of its own, so that the line ends in one place whatever the score.
    top: Block = Row((choices, won), (SHARE, _WON_WIDTH), align=0.8)
    results: Block = Row(tuple(boxes), (ROOMY,) * len(boxes))
    if parts.narrow(frame):
        top = choices
        results = parts.grid([*boxes, won], frame.fit(_RESULT_WIDTH), 3, align=0.5)
    return Stack((top, results), 4, keep=True, key=key)
