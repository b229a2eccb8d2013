"""A race log's tables of who rides: the riders, and the teams."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    Blank,
    Cell,
    Column,
    Option,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.d6.riders import Entrant, Rider
from printkit.games.d6.vehicles import WRONG_SKILL, Vehicle
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.parts import write_in
from printkit.words import Phrase, Words

GROWTH = 0.04
"""Each row's growth. It is small, so that spare room goes to lines for notes."""
RIDER, TEAM = Phrase("Rider"), Phrase("Team")

# Room to write in, in points. A figure is two digits and a sign.
_FIGURE = 22
_POOL = 33
_VEHICLE = 39
_NAME = 42
_NAME_ON_A_SHEET = 72
# Shares of the room that is left over.
_SOME = 0.3
_BOXES = {ticked: Ticks(ticked=ticked, align="center") for ticked in (False, True)}


@lru_cache(maxsize=16)
def tick_column(key: str, head: str, values: tuple[bool, ...], ruled: bool = True) -> Column:
    return Column(head, tuple(_BOXES[value] for value in values), NATURAL, ruled=ruled, key=key)


# Every segment's table has the same names, and without a seed the same empty rolls.
@lru_cache(maxsize=16)
def _filled(
    key: str,
    head: str,
    values: tuple[str, ...],
    least: float,
    share: float,
) -> Column:
    """A column with the values that are known, and blanks for the others."""
    column = write_in(key, head, 0, least, share)
    cells: dict[str, Cell] = {each: Text(each, theme.ENTRY, column.align) for each in set(values)}
    cells[""] = Blank()
    return replace(column, cells=tuple(cells[value] for value in values))


@lru_cache(maxsize=16)
def name_column(frame: Frame, head: str, names: tuple[str, ...]) -> Column:
    """The column of names, which on a full sheet is as wide in every table."""
    width = Width(_NAME_ON_A_SHEET) if parts.wide(frame) else Width(_NAME, 2)
    cells = tuple(Text(name, theme.ENTRY) if name else Blank() for name in names)
    return Column(head, cells, width, align="left", ruled=True, key="name")


def roster(
    frame: Frame, riders: Sequence[Rider], rows: int, usual: Vehicle, *, with_teams: bool
) -> Table:
    """The table of riders, or with none so many `rows` to fill in."""
    words = frame.words

    def column(key: str, head: str, values: Sequence[str], least: float, share: float) -> Column:
        return _filled(key, head, tuple(values) or ("",) * rows, least, share)

    def ticks(key: str, head: str, values: Sequence[bool]) -> Column:
        return tick_column(key, head, tuple(values) or (False,) * rows)

    who = words(RIDER) if with_teams else words("Rider who rolls")
    wrong_head = words("Wrong\nskill {penalty}", penalty=signed(WRONG_SKILL))
    vehicles = [words.content((rider.vehicle or usual).name) for rider in riders]
    wrong = [(rider.vehicle or usual).penalty(rider.wrong_skill) > 0 for rider in riders]
    agility = [words.dice(rider.maneuverability) for rider in riders]
    columns = (
        parts.numbers(range(1, rows + 1)),
        name_column(frame, who, tuple(rider.name for rider in riders) or ("",) * rows),
        column("team", words(TEAM), [rider.team for rider in riders], _VEHICLE, 2),
        column(
            "skill", words("Skill"), [words.dice(rider.skill) for rider in riders], _POOL, _SOME
        ),
        column("maneuverability", words("Maneuverability"), agility, _POOL, _SOME),
        column(
            "pool",
            words.in_context("of dice", "Pool"),
            [words.dice(rider.pool) for rider in riders],
            _POOL,
            _SOME,
        ),
        column("vehicle", words("Vehicle"), vehicles, _VEHICLE, _SOME),
        ticks("wrong-skill", wrong_head, wrong),
        ticks("npc", words("NPC"), [rider.npc for rider in riders]),
    )
    shown = tuple(column for column in columns if with_teams or column.key != "team")
    table = Table(words("Riders"), shown, write_in=True, grow=rows * GROWTH, key="riders")
    return parts.large_heads(frame, table)


def _members(words: Words, names: Sequence[str]) -> Cell:
    options = (Option(str(number), name) for number, name in enumerate(names, 1))
    return Ticks(tuple(options), words.in_context("of the race", "Member out"))


def teams(frame: Frame, entered: Sequence[Entrant], rows: int, members: int) -> Table:
    """The table of teams, or with none `entered` so many `rows`, each of so many `members`."""
    words = frame.words
    names = tuple(team.name for team in entered) or ("",) * rows
    columns = [parts.numbers(range(1, rows + 1)), name_column(frame, words(TEAM), names)]
    if entered:
        rolls = tuple(
            f"{isolated(team.roller.name)} {words.dice(team.roller.pool)}" for team in entered
        )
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
    table = Table(words("Teams"), tuple(columns), key="teams", write_in=True, grow=rows * GROWTH)
    return parts.large_heads(frame, table)
