"""A race log's tables: who rides, the teams, and one to fill in for each segment."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.layout.blocks import (
    NATURAL,
    Blank,
    BlankKind,
    Block,
    Cell,
    Column,
    Option,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.sizes import MM, Frame
from printkit.document.text.direction import isolated
from printkit.games.d6.pool import COMPLICATION, Roll
from printkit.games.d6.riders import Entrant, Rider
from printkit.games.d6.runs import Leg
from printkit.games.d6.vehicles import WRONG_SKILL, Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.parts import write_in
from printkit.words import Phrase, Words

GROWTH = 0.04
"""Each row's growth. It is small, so that spare room goes to lines for notes."""
FAILED = Phrase.in_context("the status of a failed roll", "Failed")
TO_SETTLE = Phrase.in_context("the status of a complication, which the GM settles", "GM")
RIDER, TEAM = Phrase("Rider"), Phrase("Team")
_ROSTER = "riders"

# Room to write in, in points. A figure is two digits and a sign.
_FIGURE = 24
_POOL = 33
_VEHICLE = 39
_NAME = 46
_STATUS = 28
_SPEED_ON_A_SHEET, _SPEED_ON_LESS = 20 * MM, 15 * MM
# Shares of the room that is left over.
_LITTLE, _SOME, _MUCH = 0.1, 0.3, 3
_BOXES = {ticked: Ticks(ticked=ticked, align="center") for ticked in (False, True)}


# The heads of a segment's columns of figures, by their keys.
_HEADS = {
    "maneuvers": Phrase("Maneuvers"),
    "speed-maneuvers": Phrase("Speed maneuvers"),
    "penalty": Phrase("Carried penalty"),
    "difficulty": Phrase("Difficulty"),
    "overage": Phrase("Overage"),
    "total": Phrase("Running total"),
    "place": Phrase.in_context("in a race", "Place"),
}
_SHORT_HEADS = {
    "maneuvers": Phrase.in_context("short for Maneuvers", "Man."),
    "speed-maneuvers": Phrase.in_context("short for Speed maneuvers", "Spd man."),
    "penalty": Phrase.in_context("short for Carried penalty", "Pen."),
    "difficulty": Phrase.in_context("short for Difficulty", "Diff."),
    "overage": Phrase.in_context("short for Overage", "Over."),
    "total": Phrase.in_context("short for Running total", "Total"),
}
ABBREVIATIONS = Phrase(
    "{maneuvers} is maneuvers; {speed_maneuvers} is speed maneuvers; {penalty} is carried penalty; "
    "{difficulty} is difficulty; {overage} is overage; {total} is running total.",
    **{key.replace("-", "_"): head for key, head in _SHORT_HEADS.items()},
)
"""Explains the short heads, which a page has unless it is wide."""


@lru_cache(maxsize=16)
def _ticks(key: str, head: str, values: tuple[bool, ...]) -> Column:
    return Column(head, tuple(_BOXES[value] for value in values), NATURAL, ruled=True, key=key)


# Every segment's table has the same names, and without a seed the same empty rolls.
@lru_cache(maxsize=16)
def _filled(
    key: str,
    head: str,
    values: tuple[str, ...],
    least: float,
    share: float,
    kind: BlankKind = "text",
) -> Column:
    """A column with the values that are known, and blanks for the others."""
    column = write_in(key, head, 0, least, share)
    style = theme.ENTRY if kind == "number" else theme.DATA
    cells: dict[str, Cell] = {value: Text(value, style, column.align) for value in set(values)}
    cells[""] = Blank(kind=kind)
    return replace(column, cells=tuple(cells[value] for value in values))


def _worked(column: Column, values: Sequence[str], kind: BlankKind) -> Column:
    """The column with worked-out values put in its blanks, where a GM can still change them."""
    if not any(values):
        return column
    return replace(column, cells=tuple(Blank(value=value, kind=kind) for value in values))


def roster(
    words: Words, riders: Sequence[Rider], rows: int, usual: Vehicle, *, with_teams: bool
) -> Table:
    """The table of riders, or with none so many `rows` to fill in."""

    def column(key: str, head: str, values: Sequence[object], least: float, share: float) -> Column:
        return _filled(key, head, tuple(map(str, values)) or ("",) * rows, least, share)

    def ticks(key: str, head: str, values: Sequence[bool]) -> Column:
        return _ticks(key, head, tuple(values) or (False,) * rows)

    who = words(RIDER) if with_teams else words("Rider who rolls")
    wrong_head = words("Wrong\nskill {penalty}", penalty=signed(WRONG_SKILL))
    vehicles = [words.content((rider.vehicle or usual).name) for rider in riders]
    wrong = [(rider.vehicle or usual).penalty(rider.wrong_skill) > 0 for rider in riders]
    agility = [rider.maneuverability for rider in riders]
    columns = (
        parts.numbers(range(1, rows + 1)),
        column("name", who, [rider.name for rider in riders], _NAME, _MUCH),
        column("team", words(TEAM), [rider.team for rider in riders], _VEHICLE, 2),
        column("skill", words("Skill"), [rider.skill for rider in riders], _POOL, _SOME),
        column("maneuverability", words("Maneuverability"), agility, _POOL, _SOME),
        column(
            "pool",
            words.in_context("of dice", "Pool"),
            [rider.pool for rider in riders],
            _POOL,
            _SOME,
        ),
        column("vehicle", words("Vehicle"), vehicles, _VEHICLE, _SOME),
        ticks("wrong-skill", wrong_head, wrong),
        ticks("npc", words("NPC"), [rider.npc for rider in riders]),
    )
    shown = tuple(column for column in columns if with_teams or column.key != "team")
    return Table(words("Riders"), shown, write_in=True, grow=rows * GROWTH, key=_ROSTER)


def _members(words: Words, names: Sequence[str]) -> Cell:
    options = (Option(str(number), name) for number, name in enumerate(names, 1))
    return Ticks(tuple(options), words.in_context("of the race", "Member out"))


def teams(words: Words, entered: Sequence[Entrant], rows: int, members: int) -> Table:
    """The table of teams, or with none `entered` so many `rows`, each of so many `members`."""
    names = tuple(team.name for team in entered) or ("",) * rows
    columns = [parts.numbers(range(1, rows + 1)), _filled("name", words(TEAM), names, _NAME, 2)]
    if entered:
        rolls = tuple(f"{isolated(team.roller.name)} {team.roller.pool}" for team in entered)
        head = words.in_context("a column of teams' dice", "Rolls with")
        columns.append(_filled("roller", head, rolls, _NAME, 2))
        cells = tuple(_members(words, [rider.name for rider in team.members]) for team in entered)
    else:
        cells = (_members(words, [str(number) for number in range(1, members + 1)]),) * rows
    head = words("Members: strike off those who are out")
    columns += [
        Column(head, cells, Width(70, 6), align="left", ruled=True, key="out"),
        write_in("finishers", words("Finishers"), rows, _FIGURE),
    ]
    return Table(words("Teams"), tuple(columns), key="teams", write_in=True, grow=rows * GROWTH)


def _entries(words: Words, leg: Leg | None, roll: Roll | None) -> dict[str, str]:
    """What is worked out of a row, by its columns' keys."""
    if not leg or not roll:
        return {}
    speed = words.content(leg.speed.label)
    entries = {"speed": speed, "difficulty": with_minus(str(leg.difficulty))}
    if leg.overage is None:
        return entries | {"status": words(FAILED)}
    status = words(TO_SETTLE) if roll.complication else ""
    return entries | {"overage": str(leg.overage), "total": str(leg.total), "status": status}


def segment(
    frame: Frame,
    number: int,
    who: str,
    names: tuple[str, ...],
    rolls: Sequence[Roll | None],
    legs: Sequence[Leg | None],
) -> Table:
    """One segment's table: a row for each name, with any roll and sums that are made already."""
    words, rows = frame.words, len(names)
    heads = _HEADS if parts.wide(frame) else _HEADS | _SHORT_HEADS
    totals = tuple(str(roll.total) if roll else "" for roll in rolls)
    complications = tuple(roll is not None and roll.complication for roll in rolls)
    speed_width = _SPEED_ON_A_SHEET if parts.wide(frame) else _SPEED_ON_LESS

    entries = list(map(partial(_entries, words), legs, rolls)) if any(legs) else []

    def blanks(key: str, head: str, least: float, share: float, kind: BlankKind) -> Column:
        values = [row.get(key, "") for row in entries]
        return _worked(write_in(key, head, rows, least, share, kind), values, kind)

    def figures(key: str) -> Column:
        return blanks(key, words(heads[key]), _FIGURE, _LITTLE, "number")

    columns = (
        parts.numbers(range(1, rows + 1)),
        _filled("name", who, names, _NAME, _MUCH),
        blanks(
            "speed", words.in_context("that a rider picks", "Speed"), speed_width, _SOME, "text"
        ),
        *map(figures, ("maneuvers", "speed-maneuvers", "penalty", "difficulty")),
        _filled(
            "roll", words.in_context("a column's head", "Roll"), totals, _FIGURE, _SOME, "number"
        ),
        _ticks(
            "complication",
            words.in_context("the Wild Die shows this", "Wild\n{face}", face=COMPLICATION),
            complications,
        ),
        *map(figures, ("overage", "total", "place")),
        blanks("status", words("Status"), _STATUS, 1, "text"),
    )
    label, key = words("Segment {number}", number=number), f"segments/{number}"
    return Table(label, columns, key=key, write_in=True, grow=rows * GROWTH)


def names_once(block: Block, teams: bool, named: set[str | int]) -> Block:
    """Drops the name column from a blank page's tables whose rows are `named` further up."""
    if isinstance(block, Stack):
        children = tuple(names_once(child, teams, named) for child in block.children)
        return replace(block, children=children)
    # With teams, the roster names those who roll, and the other tables name the teams.
    if not isinstance(block, Table) or (teams and block.key == _ROSTER):
        return block
    others = [each for each in block.columns if each.key != "name"]
    if len(others) == len(block.columns):
        return block
    if len(others) > 1 and named.issuperset(block.row_keys):
        return replace(block, columns=tuple(others), named_by="name")
    named.update(block.row_keys)
    return block
