"""A race log's table for one segment, in which each row is a sum to fill in."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.layout.blocks import (
    NATURAL,
    Blank,
    BlankKind,
    Column,
    Table,
    Width,
)
from printkit.document.sizes import Frame
from printkit.games.d6.pool import COMPLICATION, Roll
from printkit.games.d6.runs import Leg
from printkit.games.d6.vehicles import Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import log_speeds
from printkit.printables.d6.log_tables import GROWTH, name_column, tick_column
from printkit.printables.parts import write_in
from printkit.printables.parts.columns import headed
from printkit.words import Phrase, Words

FAILED = Phrase.in_context("the status of a failed roll", "Failed")
TO_SETTLE = Phrase.in_context("the status of a complication, which the GM settles", "GM")

# Room to write in, in points. A figure is two digits and a sign.
_FIGURE, _SMALL_FIGURE = 22, 18
_SIGN = 7
_STATUS = 24
_PAD, _TIGHT_PAD = 1.5, 1.0
_SHARE_OF_SPARE = 0.3

# The heads of a segment's columns of figures, by their keys.
HEADS = {
    "roll": Phrase.in_context("a column's head", "Roll"),
    "maneuvers": Phrase("Maneuver"),
    "speed-maneuvers": Phrase("Speed maneuver"),
    "penalty": Phrase("Carried penalty"),
    "difficulty": Phrase("Difficulty"),
    "overage": Phrase("Overage"),
    "total": Phrase("Total"),
    "place": Phrase.in_context("in a race", "Place"),
}
_SHORT_HEADS = {
    "maneuvers": Phrase.in_context("short for Maneuvers", "Man."),
    "speed-maneuvers": Phrase.in_context("short for Speed maneuvers", "Spd man."),
    "penalty": Phrase.in_context("short for Carried penalty", "Pen."),
    "difficulty": Phrase.in_context("short for Difficulty", "Diff."),
    "overage": Phrase.in_context("short for Overage", "Over."),
}
_SHORT_SEGMENT = Phrase.in_context("short for Segment", "Seg.")
ABBREVIATIONS = Phrase(
    "{segment} is segment; "
    "{maneuvers} is maneuvers; {speed_maneuvers} is speed maneuvers; {penalty} is carried penalty; "
    "{difficulty} is difficulty; {overage} is overage.",
    segment=_SHORT_SEGMENT,
    **{key.replace("-", "_"): head for key, head in _SHORT_HEADS.items()},
)
"""Explains the short heads, which a page has if the others do not fit."""


def _entries(words: Words, leg: Leg | None, roll: Roll | None) -> dict[str, str]:
    """What is worked out of a row, by its columns' keys."""
    if not leg or not roll:
        return {}
    entries = {"difficulty": with_minus(str(leg.difficulty))}
    if leg.overage is None:
        return entries | {"status": words(FAILED)}
    status = words(TO_SETTLE) if roll.complication else ""
    return entries | {"overage": str(leg.overage), "total": str(leg.total), "status": status}


class Heads(NamedTuple):
    """How a table's heads are set."""

    style: theme.Style
    short: bool = False


WHOLE_HEADS = (Heads(theme.BRIEF), Heads(theme.HEAD))
"""From the easiest to read to the narrowest."""
SHORT_HEADS = Heads(theme.HEAD, short=True)


class Starters(NamedTuple):
    """Whom the rows of every segment's table are for."""

    head: str
    names: tuple[str, ...]
    """Empty ones are written in by hand."""
    vehicles: tuple[Vehicle, ...]
    penalties: tuple[int, ...]
    """For the wrong skill."""


@lru_cache(maxsize=64)
def _boxes(
    key: str, head: str, sign: str, shape: Literal["term", "result"], values: tuple[str, ...]
) -> Column:
    """A column of a sum's boxes. A GM can still change the values that are worked out."""
    cells = {value: Blank(sign, value, shape, kind="number") for value in set(values)}
    width = Width(_FIGURE + (_SIGN if sign else 0), _SHARE_OF_SPARE)
    return Column(head, tuple(cells[value] for value in values), width, key=key)


@lru_cache(maxsize=64)
def _added(head: str, modifier: str, penalties: tuple[int, ...], width: Width) -> Column:
    """What the segment adds to each row's difficulty, and what the wrong skill does."""
    wrong = {each: f" {signed(each)}" if each else "" for each in penalties}
    cells = tuple(modifier + wrong[each] for each in penalties)
    widest = (f"+00{max(wrong.values())}", *set(cells))
    return Column(head, cells, width, theme.NUMBER, widest=widest)


def table(
    frame: Frame,
    number: int,
    modifier: str,
    starters: Starters,
    rolls: Sequence[Roll | None],
    legs: Sequence[Leg | None],
    setting: Heads,
) -> Table:
    """One segment's table: a row for each starter, with any roll and sums that are made already."""
    words, rows = frame.words, len(starters.names)
    heads = HEADS | _SHORT_HEADS if setting.short else HEADS
    figure = _FIGURE if parts.wide(frame) else _SMALL_FIGURE
    entries = list(map(partial(_entries, words), legs, rolls)) if any(legs) else []

    def values(key: str) -> tuple[str, ...]:
        return tuple(row.get(key, "") for row in entries) or ("",) * rows

    def open_cells(key: str, head: str, kind: BlankKind = "number") -> Column:
        least, share = (_STATUS, 1) if kind == "text" else (figure, 0)
        column = write_in(key, head, rows, least, share, kind)
        if not any(values(key)):
            return column
        return replace(column, cells=tuple(Blank(value=each, kind=kind) for each in values(key)))

    def boxes(key: str, sign: str = "", shape: Literal["term", "result"] = "term") -> Column:
        if parts.wide(frame):
            return _boxes(key, words(heads[key]), sign, shape, values(key))
        # With no room for signs between boxes, the heads have them.
        return open_cells(key, f"{sign}\n{words(heads[key])}".strip())

    status = open_cells("status", words("Status"), "text")
    rolled = boxes("roll")
    if any(rolls):
        pairs = zip(rolls, rolled.cells, strict=True)
        rolled = replace(
            rolled, cells=tuple(str(roll.total) if roll else box for roll, box in pairs)
        )
    wild = words.in_context("the Wild Die shows this", "Wild\n{face}", face=COMPLICATION)
    added = words(_SHORT_SEGMENT) if setting.short else words("Segment")
    columns: tuple[Column, ...] = (
        parts.numbers(range(1, rows + 1)),
        name_column(frame, starters.head, starters.names),
        log_speeds.column(words, starters.vehicles, [leg and leg.speed for leg in legs]),
        _added(
            added, modifier, starters.penalties, NATURAL if parts.wide(frame) else Width(figure)
        ),
        *(boxes(key, "+") for key in ("maneuvers", "speed-maneuvers", "penalty")),
        boxes("difficulty", "=", "result"),
        rolled,
        tick_column(
            "complication",
            wild,
            tuple(bool(roll and roll.complication) for roll in rolls),
            not parts.wide(frame),
        ),
        boxes("overage", shape="result"),
        open_cells("total", words(heads["total"])),
        open_cells("place", words(heads["place"])),
        replace(status, widest=(words(FAILED),)),
    )
    pad = _PAD if parts.wide(frame) else _TIGHT_PAD
    columns = tuple(headed(replace(column, pad=pad), setting.style) for column in columns)
    label, key = words("Segment {number}", number=number), f"segments/{number}"
    return Table(label, columns, key=key, write_in=True, grow=rows * GROWTH)
