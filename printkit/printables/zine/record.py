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
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ranks import Rank, ranks
from printkit.games.scrib_doon.solo import Race
from printkit.printables import credits, parts
from printkit.printables.parts import write_in
from printkit.printables.scrib_doon import race_parts, solo_story
from printkit.words import Words

_HELMET = 33
_NAME_WIDTH = 150
# So few rows would grow to the height of a hand, so a picture takes some of the room.
_FEW_RACES = 3
_PODIUM = 190


def _meeting(frame: Frame, race: Race) -> Block:
    """A race's course and its rival."""
    rival = name_in(frame.words, race.rival.name)
    course = frame.words.content(race.course.name)
    names = Stack((Text(course, theme.SUBHEADING), Text(rival, theme.DATA)), 0.5)
    if parts.narrow(frame) or not frame.theme.scenes:
        return names
    helmet = solo_story.helmet(frame.words, race.rival.name, _HELMET)
    return Row((helmet, names), (Width(_HELMET), Width(50, 1)), 5, align=0.5)


def _table(frame: Frame, races: Sequence[Race]) -> Table:
    words, rows = frame.words, len(races)
    targets = tuple(signed(race.rival.score) for race in races)
    columns = (
        Column(
            words("Course and rival"),
            tuple(_meeting(frame, race) for race in races),
            Width(50, 3),
            theme.SUBHEADING,
            "left",
        ),
        Column(words("To beat"), targets, Width(24, 0.3), theme.NUMBER),
        write_in("score", words("Score"), rows, 26, 0.5),
        Column(
            words.in_context("a column of boxes to tick", "Won"),
            (Ticks(align="center"),) * rows,
            Width(20, 0.2),
            ruled=True,
            key="won",
        ),
        write_in("prize", words("Prize"), rows, 28, 0.5),
        write_in("damage", words("Damage"), rows, 30, 0.4),
    )
    table = Table(
        words("Season record"), columns, write_in=True, total=True, grow=rows, key="races"
    )
    return table.with_last_row("season", (words("Season"), "", *[parts.NUMBER_BLANK] * 4))


def _rank_option(words: Words, rank: Rank) -> Option:
    first, last = rank.wins[0], rank.wins[-1]
    if first < last:
        wins = words.plural("{first}–{count} win", "{first}–{count} wins", last, first=first)
    else:
        wins = words.plural("{count} win", "{count} wins", last)
    return Option(rank.id, f"{words.content(rank.name)}\n{wins}")


def _rank(words: Words, races: int) -> Block:
    options = tuple(_rank_option(words, rank) for rank in ranks(races))
    choice = Ticks(
        options,
        words.in_context("a title that wins earn", "Rank"),
        align="center",
        one_of=True,
        key="rank",
    )
    heading = Text(words("Count your wins, and take your rank"), theme.HEADING, "center")
    return Panel(Stack((heading, choice), 4), heavy=True)


def _memories(frame: Frame) -> Block:
    words = frame.words
    if parts.narrow(frame):
        return notes(words("Best friend, worst enemy, finest moment"), grow=5)
    labels = {
        "friend": words("Best friend"),
        "enemy": words("Worst enemy"),
        "moment": words("Finest moment"),
    }
    return Row(tuple(notes(label, key=key) for key, label in labels.items()), grow=2)


def pages(frame: Frame, races: Sequence[Race]) -> list[Page]:
    words = frame.words
    kicker, title = race_parts.kicker(words, words(credits.EXTRA)), words("Season Record")
    pilot, pod, _ = race_parts.names(words, Garage())
    unit = words.plural("race", "races", len(races))
    scene = None if parts.narrow(frame) else art.figure("courses/ord-mantel-opening")
    head = parts.masthead(frame, kicker, title, str(len(races)), unit, scene=scene, compact=True)
    blocks = [
        head,
        parts.grid((pilot, pod), frame.fit(_NAME_WIDTH), 1),
        *parts.tables(frame, _table(frame, races)),
        _rank(words, len(races)),
        _memories(frame),
    ]
    if len(races) <= _FEW_RACES and frame.theme.scenes and not parts.narrow(frame):
        blocks.append(art.illustration(art.figure("segments/finish"), _PODIUM, art.BOTTOM))
    return Sheet(title, blocks, again=parts.continued(words, title), key="record").fit(frame)
