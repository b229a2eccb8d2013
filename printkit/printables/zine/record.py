"""The season's record: each solo race's rival, to tick once beaten, and the rank that it earns."""

from collections.abc import Sequence

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import Block, Option, Panel, Row, Stack, Text, Ticks
from printkit.document.pages import Page, Sheet, notes
from printkit.document.sizes import Frame
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ranks import Rank, ranks
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts, solo_story
from printkit.words import Phrase, Words

_TITLE = Phrase("Season Record")
_HELMET = 60
_RIVAL_WIDTH = 100
_NAME_WIDTH = 150
# So few rivals leave room for a picture.
_FEW_RACES = 3
_PODIUM = 190


def _rival(frame: Frame, race: Race, number: int) -> Block:
    """A race's rival, with the course and a box to tick."""
    words = frame.words
    course = words.content(race.course.name)
    beat = Option(words=words("Beat {score}", score=signed(race.rival.score)))
    lines = [
        Text(name_in(words, race.rival.name), theme.PERSON, "center"),
        Text(course, theme.BRIEF, "center"),
        Ticks((beat,), course, align="center", key="won"),
    ]
    if frame.theme.scenes and not parts.narrow(frame):
        lines.insert(0, solo_story.helmet(words, race.rival.name, _HELMET))
    return Stack(tuple(lines), 1, keep=True, key=f"races/{number}")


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
    title = words(_TITLE)
    kicker = race_parts.kicker(words, words("Tick each rival that you beat"))
    pilot, pod, _ = race_parts.names(words, Garage())
    unit = words.plural("race", "races", len(races))
    scene = None if parts.narrow(frame) else art.figure("courses/ord-mantel-opening")
    head = parts.masthead(frame, kicker, title, str(len(races)), unit, scene=scene, compact=True)
    rivals = [_rival(frame, race, number) for number, race in enumerate(races, 1)]
    blocks = [
        head,
        parts.grid((pilot, pod), frame.fit(_NAME_WIDTH), 1),
        parts.grid(rivals, frame.fit(_RIVAL_WIDTH), 8),
        _rank(words, len(races)),
        _memories(frame),
    ]
    if len(races) <= _FEW_RACES and frame.theme.scenes and not parts.narrow(frame):
        blocks.append(art.illustration(art.figure("segments/finish"), _PODIUM, art.BOTTOM))
    return Sheet(_TITLE, blocks, again=parts.continued(words, title), key="record").fit(frame)
