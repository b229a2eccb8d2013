"""The season's record: a row for each solo race, with the rival to beat there."""

from collections.abc import Sequence

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    Block,
    Column,
    Option,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.pages import Page, Sheet, notes
from printkit.document.sizes import Frame
from printkit.games.dice import signed
from printkit.games.scrib_doon.courses import slug
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ranks import Rank, ranks
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import write_in
from printkit.printables.scrib_doon import race_parts
from printkit.words import ENGLISH

TITLE = "Season Record"
_KICKER = "Scrib Doon · a printkit extra"
_HELMET = 33
_NAME_WIDTH = 150
# So few rows would grow to the height of a hand, so a picture takes some of the room.
_FEW_RACES = 3
_PODIUM = 190
_MEMORIES = {"friend": "Best friend", "enemy": "Worst enemy", "moment": "Finest moment"}


def _meeting(frame: Frame, race: Race) -> Block:
    """Where, and against whom."""
    rival = race.rival.name
    course = race_parts.printed(race.course.name)
    words = Stack((Text(course, theme.SUBHEADING), Text(rival, theme.DATA)), 0.5)
    if parts.narrow(frame) or not frame.theme.scenes:
        return words
    helmet = art.illustration(art.helmet(rival), _HELMET)
    return Row((helmet, words), (Width(_HELMET), Width(50, 1)), 5, align=0.5)


def _table(frame: Frame, races: Sequence[Race]) -> Table:
    rows = len(races)
    targets = tuple(signed(race.rival.score) for race in races)
    columns = (
        Column(
            "Course and rival",
            tuple(_meeting(frame, race) for race in races),
            Width(50, 3),
            theme.SUBHEADING,
            "left",
        ),
        Column("To beat", targets, Width(24, 0.3), theme.NUMBER),
        write_in("score", "Score", rows, 26, 0.5),
        Column("Won", (Ticks(align="center"),) * rows, Width(20, 0.2), ruled=True, key="won"),
        write_in("prize", "Prize", rows, 28, 0.5),
        write_in("damage", "Damage", rows, 30, 0.4),
    )
    table = Table("Season record", columns, write_in=True, total=True, grow=rows, key="races")
    return table.with_last_row("season", ("Season", "", *[parts.NUMBER_BLANK] * 4))


def _wins(rank: Rank) -> str:
    first, last = rank.wins[0], rank.wins[-1]
    if first < last:
        return f"{first}–{last} wins"
    return "1 win" if first == 1 else f"{first} wins"


def _rank(races: int) -> Block:
    options = tuple(Option(slug(rank.name), f"{rank.name}\n{_wins(rank)}") for rank in ranks(races))
    choice = Ticks(options, "Rank", align="center", one_of=True, key="rank")
    return Panel(
        Stack((Text("Count your wins, and take your rank", theme.HEADING, "center"), choice), 4),
        heavy=True,
    )


def _memories(frame: Frame) -> Block:
    if parts.narrow(frame):
        return notes("Best friend, worst enemy, finest moment", grow=5)
    return Row(tuple(notes(label, key=key) for key, label in _MEMORIES.items()), grow=2)


def pages(frame: Frame, races: Sequence[Race]) -> list[Page]:
    pilot, pod, _ = race_parts.names(ENGLISH, Garage())
    unit = "race" if len(races) == 1 else "races"
    scene = None if parts.narrow(frame) else art.figure("courses/ord-mantel-opening")
    head = parts.masthead(frame, _KICKER, TITLE, str(len(races)), unit, scene=scene, compact=True)
    blocks = [
        head,
        parts.grid((pilot, pod), frame.fit(_NAME_WIDTH), 1),
        *parts.tables(frame, _table(frame, races)),
        _rank(len(races)),
        _memories(frame),
    ]
    if len(races) <= _FEW_RACES and frame.theme.scenes and not parts.narrow(frame):
        blocks.append(art.illustration(art.figure("segments/finish"), _PODIUM, art.BOTTOM))
    return Sheet(TITLE, blocks, again=parts.continued(frame.words, TITLE), key="record").fit(frame)
