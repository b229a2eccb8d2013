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
    Text,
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
from printkit.words import Phrase, Words, labeled

CHOICES = Phrase("Each turn’s letter")
_WHY_CHOICES = Phrase(
    "Optional: write them in order, such as {letters}, and printkit can check your score.",
    letters="".join(LETTERS),
)
# Stands for every code, so that no seed changes the columns.
_WIDEST_CODE = ("M00",)
# A code's shape, and room to circle it.
_CODE_WIDTH = Width(40, 0.05, natural=True)
_NARROW_CODE_WIDTH = Width(31, 0.1, natural=True)
_LEAST_STORY = 40
# For a mini zine's panel that a printer's wide margin has narrowed.
_TIGHT_PANEL = 165
_TIGHT_CODE_WIDTH = Width(26, 0.1, natural=True)
_RESULT_WIDTH = 80
_NAME_WIDTH = 120
_WON_WIDTH = Width(90)
_SIGN_HEIGHT = 13
_ROWS_UNDER_SIGNS = 16
_NARROWEST_WITH_RANGES = 200
_ROWS_UNDER_DICE = 14
# So few rows share their height with the shop, and hold a shape only around a small code.
_ROWS_FOR_SMALL_CODES = 10
LEG_WIDTH = 165
"""What a leg's table needs to stand beside others."""
_SLIM_CODE_WIDTH = Width(24, 0.15)
_SLIM_BLANK = 21


@lru_cache(maxsize=64)
def _is_tight_large_print(frame: Frame) -> bool:
    """Whether ranges in the heads would push the total off the table, as they do on A5."""
    return frame.theme.large_print and frame.width < _NARROWEST_WITH_RANGES


def _code_width(frame: Frame) -> Width:
    if frame.width < _TIGHT_PANEL or _is_tight_large_print(frame):
        return _TIGHT_CODE_WIDTH
    return _NARROW_CODE_WIDTH if parts.narrow(frame) else _CODE_WIDTH


@lru_cache(maxsize=64)
def pilot(frame: Frame, garage: Garage, stacked: bool = False, with_purse: bool = True) -> Block:
    """The names, side by side as far as they fit, unless they are to be `stacked`."""
    name, pod, paint = race_parts.names(frame.words, garage)
    has_purse = with_purse and garage.credits is not None
    purse = [race_parts.purse(frame.words, garage)] if has_purse else []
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
    # The box stands between the two labels, which would else read as one.
    blocks = (sign, parts.box("tokens", words("Tokens"), tokens), fitted)
    return Row(blocks, (Width(14), ROOMY, NATURAL), gap=3, align=0.5, key=action.id)


@lru_cache(maxsize=64)
def garage_strip(frame: Frame, garage: Garage) -> Sequence[Block]:
    """Where the player of an any-garage sheet marks upgrades and tokens."""
    placed = zip(garage.rules.actions, garage.tokens, strict=True)
    each = tuple(_fitting(frame.words, garage, action, tokens) for action, tokens in placed)
    strip = Row(each, (ROOMY,) * len(each), 9, key="actions")
    if parts.narrow(frame) or lay(strip, frame.width, frame.smallest).cramped:
        return parts.tables(frame, race_parts.actions(frame, garage), frame.smallest.scale)
    return [strip]


def _reach(words: Words, garage: Garage, action: Action) -> str:
    tokens = garage.tokens_by_action[action.id]
    return span(words, result_weights(garage.formula(action), tokens))


@lru_cache(maxsize=64)
def letters_key(words: Words, garage: Garage) -> Block:
    """What the letters and signs stand for, over tables that are headed by those alone."""
    entries = (
        labeled(
            words,
            action.letter,
            f"{house_marks.name(words, action)}, {_reach(words, garage, action)}",
        )
        for action in garage.rules.actions
    )
    signs = words(
        "Gains go under +, losses under −, totals under = and names last. Carry your total on."
    )
    return Text(f"{' · '.join(entries)}\n{signs}", theme.BRIEF)


@lru_cache(maxsize=64)
def _code_columns(garage: Garage, frame: Frame, rows: int, slim: bool) -> list[Column]:
    """Each action's column, as yet without its codes."""
    words, is_wide = frame.words, parts.wide(frame)
    has_sign = not (slim or parts.narrow(frame)) and (is_wide or rows <= _ROWS_UNDER_SIGNS)
    is_large = slim or (is_wide and rows > _ROWS_FOR_SMALL_CODES)
    style = theme.BRIEF_HEAD if is_large else theme.CODE
    head_style = theme.BOARD if is_wide else theme.PAIR
    columns = []
    for action in garage.rules.actions:
        name, mark = words.content(action.short), house_marks.mark(action)
        if not has_sign and not parts.narrow(frame):
            name = labeled(words, action.letter).replace(" ", "\u00a0") + name
        elif not has_sign and not frame.bound:
            name = f"{action.letter}\n{name}"
        lines = [name + mark, _reach(words, garage, action)]
        if is_wide and rows <= _ROWS_UNDER_DICE:
            # On two lines even where one would do, so that the three heads line up.
            lines[0] = "\n".join(words.content(action.name).rsplit(" ", 1)) + mark
        elif rows <= _ROWS_UNDER_DICE:
            lines[:1] = name, words.dice(garage.formula(action)) + mark
        if _is_tight_large_print(frame):
            lines = [name, f"{words.dice(garage.formula(action))}{mark}".replace(" ", "")]
        head = action.letter if slim else "\n".join(lines)
        spans = (parts.bold(lines[0]), "".join(f"\n{line}" for line in lines[1:]))
        columns.append(
            Column(
                head,
                (),
                _SLIM_CODE_WIDTH if slim else _code_width(frame),
                style,
                key=action.id,
                widest=_WIDEST_CODE,
                seeded=True,
                sign=race_parts.sign(action, _SIGN_HEIGHT) if has_sign else None,
                outline=None if slim else art.code_outline(race_parts.shape(action), style),
                ruled=slim,
                styled_head=None if slim else Text(spans, head_style, "center"),
            )
        )
    return columns


@lru_cache(maxsize=8)
def _so_far(words: Words, columns: int) -> tuple[Cell, ...]:
    """A row that brings the total over from the page before."""
    label = race_parts.row_label(words.in_context("the total from the page before", "So far"))
    return ("", "", "", label, "", "", NUMBER_BLANK, "")[:columns]


@lru_cache(maxsize=16)
def _slim_blanks(words: Words, rows: int) -> tuple[Column, ...]:
    """The columns to write in, for a table that stands beside others."""
    gain, loss, total = race_parts.result_columns(words, rows, _SLIM_BLANK)
    who = words.in_context("a column for the other racer's name", "Who")
    story = parts.write_in("story", who, rows, _SLIM_BLANK, 1, "text")
    # Signs for heads, so that the tables stand side by side in any wording.
    return (
        replace(gain, styled_head=Text("+", theme.BRIEF_HEAD, "center")),
        replace(loss, styled_head=Text("−", theme.BRIEF_HEAD, "center")),
        replace(total, styled_head=Text("=", theme.BRIEF_HEAD, "center")),
        replace(story, styled_head=Text("…", theme.BRIEF_HEAD, "center")),
    )


def turns(
    frame: Frame,
    race: Race,
    leg: range,
    reveals: Sequence[Sequence[str]],
    *,
    any_garage: bool,
    brief: bool,
    slim: bool = False,
) -> Table:
    """A leg's rows. `reveals` has what each code stands for, by action.

    A `brief` table has no story, and a `slim` one stands beside others.
    """
    cut = slice(leg.start, leg.stop)
    numbers = range(leg.start + 1, leg.stop + 1)
    garage = race.garage.stock if any_garage else race.garage
    empty = _code_columns(garage, frame, len(leg), slim)
    columns = [parts.numbers(numbers)]
    for column, codes, results in zip(empty, race.codes, reveals, strict=True):
        columns.append(replace(column, cells=tuple(codes[cut]), reveals=tuple(results[cut])))
    if slim:
        columns += _slim_blanks(frame.words, len(leg))
    else:
        columns += race_parts.result_columns(frame.words, len(leg))
        if not brief:
            columns.append(race_parts.story_column(frame, len(leg), _LEAST_STORY))
    so_far = _so_far(frame.words, len(columns))
    if slim:
        # The column is too narrow for a word.
        so_far = tuple("" if isinstance(it, Text) else it for it in so_far)
    table = Table(
        frame.words("Turns"),
        tuple(columns),
        write_in=True,
        carry=((), so_far),
        rows=numbers,
        grow=len(leg),
        key="turns",
    )
    if not slim:
        table = parts.large_heads(frame, table)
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


@lru_cache(maxsize=64)
def choices(frame: Frame, key: str = "choices", *, is_optional: bool = True) -> Block:
    """The line for the letters that `replay` takes, with what they are for."""
    line = parts.line(key, frame.words(CHOICES))
    # A maker's zine names printkit in its colophon alone.
    if not is_optional or frame.words.has_colophon:
        return line
    return Stack((line, Text(frame.words(_WHY_CHOICES), theme.FINE)), 0)


@lru_cache(maxsize=256)
def finish(
    frame: Frame, score_to_beat: int, bounty: int, key: str, brief: bool, in_league: bool
) -> Block:
    """How the race came out, and the choices that made it."""
    boxes = race_parts.result_boxes(frame.words, bounty)
    won = won_tick(frame.words, score_to_beat)
    letters = choices(frame, is_optional=not in_league)
    if brief:
        return replace(parts.grid([*boxes, won], 2, 3, align=0.5), key=key)
    # The tick has a width of its own, so that the line starts in one place whatever the score.
    line: Block = Row((won, letters), (_WON_WIDTH, SHARE), align=0.5)
    results: Block = Row(tuple(boxes), (ROOMY,) * len(boxes))
    if parts.narrow(frame):
        line = letters
        results = parts.grid([*boxes, won], frame.fit(_RESULT_WIDTH), 3, align=0.5)
    return Stack((results, line), 2, keep=True, key=key)
