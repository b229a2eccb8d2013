"""A race log's tables: who rides, the teams, and one to fill in for each segment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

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

GROWTH = 0.04
"""Of each row. Little, so that a page with few rows gets lines for notes and not towering rows."""
WILD_HEAD = f"Wild {COMPLICATION}"
FAILED, TO_SETTLE = "Failed", "GM"
"""The status of a worked row with a failure, and of one with a complication."""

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


class Head(NamedTuple):
    words: str
    short: str = ""
    """For a page that is not wide."""

    def on(self, frame: Frame) -> str:
        return self.short if self.short and not parts.wide(frame) else self.words


HEADS = {
    "maneuvers": Head("Maneuvers", "Man."),
    "speed-maneuvers": Head("Speed maneuvers", "Spd man."),
    "penalty": Head("Carried penalty", "Pen."),
    "difficulty": Head("Difficulty", "Diff."),
    "overage": Head("Overage", "Over."),
    "total": Head("Running total", "Total"),
    "place": Head("Place"),
}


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
    """The values that are known, and blanks for the others."""
    column = write_in(key, head, 0, least, share)
    style = theme.ENTRY if kind == "number" else theme.DATA
    cells: dict[str, Cell] = {value: Text(value, style, column.align) for value in set(values)}
    cells[""] = Blank(kind=kind)
    return replace(column, cells=tuple(cells[value] for value in values))


def _worked(column: Column, values: Sequence[str], kind: BlankKind) -> Column:
    """Blanks that hold their values, so that a GM who steps in can change them on a screen."""
    if not any(values):
        return column
    return replace(column, cells=tuple(Blank(value=value, kind=kind) for value in values))


def roster(
    riders: Sequence[Rider], rows: int, usual: Vehicle, who: str, *, with_teams: bool
) -> Table:
    """With no riders, it has `rows` to fill in."""

    def column(key: str, head: str, values: Sequence[object], least: float, share: float) -> Column:
        return _filled(key, head, tuple(map(str, values)) or ("",) * rows, least, share)

    def ticks(key: str, head: str, values: Sequence[bool]) -> Column:
        return _ticks(key, head, tuple(values) or (False,) * rows)

    vehicles = [rider.vehicle or usual for rider in riders]
    wrong = [(rider.vehicle or usual).penalty(rider.wrong_skill) > 0 for rider in riders]
    agility = [rider.maneuverability for rider in riders]
    columns = (
        parts.numbers(range(1, rows + 1)),
        column("name", who, [rider.name for rider in riders], _NAME, _MUCH),
        column("team", "Team", [rider.team for rider in riders], _VEHICLE, 2),
        column("skill", "Skill", [rider.skill for rider in riders], _POOL, _SOME),
        column("maneuverability", "Maneuverability", agility, _POOL, _SOME),
        column("pool", "Pool", [rider.pool for rider in riders], _POOL, _SOME),
        column("vehicle", "Vehicle", [vehicle.name for vehicle in vehicles], _VEHICLE, _SOME),
        ticks("wrong-skill", f"Wrong\nskill {signed(WRONG_SKILL)}", wrong),
        ticks("npc", "NPC", [rider.npc for rider in riders]),
    )
    shown = tuple(column for column in columns if with_teams or column.key != "team")
    return Table("Riders", shown, write_in=True, grow=rows * GROWTH, key="riders")


def _members(names: Sequence[str]) -> Cell:
    options = (Option(str(number), name) for number, name in enumerate(names, 1))
    return Ticks(tuple(options), "Member out")


def teams(entered: Sequence[Entrant], rows: int, members: int) -> Table:
    """With none `entered`, it has `rows` to fill in, each with so many `members`."""
    names = tuple(team.name for team in entered) or ("",) * rows
    columns = [parts.numbers(range(1, rows + 1)), _filled("name", "Team", names, _NAME, 2)]
    if entered:
        rolls = tuple(f"{isolated(team.roller.name)} {team.roller.pool}" for team in entered)
        columns.append(_filled("roller", "Rolls with", rolls, _NAME, 2))
        cells = tuple(_members([rider.name for rider in team.members]) for team in entered)
    else:
        cells = (_members([str(number) for number in range(1, members + 1)]),) * rows
    head = "Members: strike off those who are out"
    columns += [
        Column(head, cells, Width(70, 6), align="left", ruled=True, key="out"),
        write_in("finishers", "Finishers", rows, _FIGURE),
    ]
    return Table("Teams", tuple(columns), key="teams", write_in=True, grow=rows * GROWTH)


def _entries(leg: Leg | None, roll: Roll | None) -> dict[str, str]:
    """What is worked out of a row, by its columns' keys."""
    if not leg or not roll:
        return {}
    entries = {"speed": leg.speed.label, "difficulty": with_minus(str(leg.difficulty))}
    if leg.overage is None:
        return entries | {"status": FAILED}
    status = TO_SETTLE if roll.complication else ""
    return entries | {"overage": str(leg.overage), "total": str(leg.total), "status": status}


def segment(
    frame: Frame,
    number: int,
    who: str,
    names: tuple[str, ...],
    rolls: Sequence[Roll | None],
    legs: Sequence[Leg | None],
) -> Table:
    """A row for each name, with its roll where that is made already, and its sums likewise."""
    rows = len(names)
    totals = tuple(str(roll.total) if roll else "" for roll in rolls)
    complications = tuple(roll is not None and roll.complication for roll in rolls)
    speed_width = _SPEED_ON_A_SHEET if parts.wide(frame) else _SPEED_ON_LESS

    entries = list(map(_entries, legs, rolls)) if any(legs) else []

    def blanks(key: str, head: str, least: float, share: float, kind: BlankKind) -> Column:
        values = [row.get(key, "") for row in entries]
        return _worked(write_in(key, head, rows, least, share, kind), values, kind)

    def figures(key: str) -> Column:
        return blanks(key, HEADS[key].on(frame), _FIGURE, _LITTLE, "number")

    columns = (
        parts.numbers(range(1, rows + 1)),
        _filled("name", who, names, _NAME, _MUCH),
        blanks("speed", "Speed", speed_width, _SOME, "text"),
        *map(figures, ("maneuvers", "speed-maneuvers", "penalty", "difficulty")),
        _filled("roll", "Roll", totals, _FIGURE, _SOME, "number"),
        _ticks("complication", WILD_HEAD.replace(" ", "\n"), complications),
        *map(figures, ("overage", "total", "place")),
        blanks("status", "Status", _STATUS, 1, "text"),
    )
    key = f"segments/{number}"
    return Table(f"Segment {number}", columns, key=key, write_in=True, grow=rows * GROWTH)


def names_once(block: Block, who: str, named: set[str | int]) -> Block:
    """A blank page's blocks, where rows that are `named` further up go by their numbers alone."""
    if isinstance(block, Stack):
        children = tuple(names_once(child, who, named) for child in block.children)
        return replace(block, children=children)
    if not isinstance(block, Table):
        return block
    others = [each for each in block.columns if (each.key, each.head) != ("name", who)]
    if len(others) == len(block.columns):
        return block
    if len(others) > 1 and named.issuperset(block.row_keys):
        return replace(block, columns=tuple(others), named_by="name")
    named.update(block.row_keys)
    return block
