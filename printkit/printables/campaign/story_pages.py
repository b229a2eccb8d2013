"""The campaign's pages that have no road or shop: its opening, tally, interludes and endings."""

from collections.abc import Sequence

from msgspec.structs import replace

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SPRING,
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
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.campaign.races import PARTS, RULES, Heat
from printkit.games.scrib_doon.campaign.story import Ending, Interlude, story
from printkit.printables import parts
from printkit.printables.campaign import pieces
from printkit.printables.campaign.pieces import PageNumbers, face, introduced, told
from printkit.printables.scrib_doon import race_parts
from printkit.words import Phrase, Words

OPENING = Phrase("The Order")
TALLY = Phrase("Friends and Enemies")
FRIEND, ENEMY = "friend", "enemy"
_LEAST_DOODLE = 50
_PORTRAIT = 70


def opening(frame: Frame) -> list[Block]:
    words, cast = frame.words, story()
    dairy = art.figure("courses/blue-milk-run")
    names = (parts.line("pilot", words("Pilot")), parts.line("pod", words("Podracer")))
    return [
        parts.masthead(frame, words.content(cast.name), words(OPENING), scene=dairy, compact=True),
        *(told(frame, paragraph, theme.PROSE) for paragraph in cast.opening),
        introduced(frame, cast.mechanic),
        introduced(frame, cast.nemesis),
        Row(names),
        parts.doodle(words("Draw the milk float, and give it a color"), _LEAST_DOODLE),
    ]


def _fitted(words: Words) -> Table:
    """A tick for each part, under the lane that it upgrades."""
    label = words("Upgraded")
    columns = [Column(words("Lane"), (Text(label, theme.HEAD),), NATURAL)]
    for part in PARTS:
        lane = words.content(RULES.find_action(part.upgrades).short)
        tick = Ticks((Option(words=words.content(part.name)),), align="center")
        columns.append(Column(lane, (tick,), ruled=True, key=part.id))
    return Table(label, tuple(columns), write_in=True, rows=("owned",), key=pieces.FITTED)


def tally(frame: Frame, heats: Sequence[Heat], at: PageNumbers) -> list[Block]:
    words = frame.words
    sides = (Option(FRIEND, words("Friend")), Option(ENEMY, words("Enemy")))
    racers = [
        Row(
            (
                introduced(frame, racer),
                Ticks(sides, one_of=True, key=racer.id, align="right"),
            ),
            (Width(share=1), Width(natural=True)),
            align=0.5,
        )
        for racer in story().racers
    ]
    rule = words(
        "You meet one of these six in each race. A **friend** slows your next rival, and an "
        "**enemy** helps them. In the last race, all your friends help at once. If you meet "
        "someone again, the new mark replaces the old."
    )
    numbers = (Text(words("Won"), theme.HEAD),)
    columns = [Column(words.in_context("a column that counts races", "Race"), numbers)]
    columns += [
        Column(str(heat.number), (Ticks(align="center"),), ruled=True, key=str(heat.number))
        for heat in heats
    ]
    first = at[pieces.race_section(heats[0])]
    start = words(
        "**You need** a pencil, and a scrap of paper to cover each race’s pit board, the grid of "
        "secret results. Start on page {page}.",
        page=first,
    )
    return [
        parts.masthead(frame, words("Keep a finger in this page"), words(TALLY)),
        parts.prose(rule),
        *(block for racer in racers for block in (Stack((racer,), keep=True), SPRING)),
        Table(words("Races won"), tuple(columns), write_in=True, rows=("won",), key=pieces.WINS),
        _fitted(words),
        pieces.leading_to(first, parts.prose(start)),
    ]


def interlude(frame: Frame, page: Interlude) -> list[Block]:
    words = frame.words
    return [
        parts.masthead(frame, words.content(page.name), words.content(page.headline)),
        face(page.face, _PORTRAIT, grow=1),
        *(told(frame, paragraph, theme.BLURB) for paragraph in page.paragraphs),
    ]


def _condition(words: Words, ending: Ending) -> str:
    if ending.wins:
        return words("With {count} wins or more", count=ending.wins)
    if ending.friends:
        return words("With {count} friends or more", count=ending.friends)
    return words("Otherwise")


def _ending(frame: Frame, ending: Ending) -> Block:
    words = frame.words
    head = Row(
        (
            Text(words.content(ending.name), theme.SECTION),
            parts.tick("reached", _condition(words, ending)),
        ),
        (Width(share=1), Width(natural=True)),
        align=0.5,
    )
    text = told(frame, ending.text, theme.PROSE, key="text")
    return Panel(
        Stack((head, parts.beside(face(ending.face), pieces.FACE, text)), 3), key=ending.id
    )


def endings(frame: Frame, finale: Heat, won: bool, at: PageNumbers) -> list[Block]:
    """The page for a finale that was won, or the one for a finale that was lost."""
    words, chapter = frame.words, finale.chapter
    title = words("If You Won") if won else words("If You Lost")
    choose = words(
        "Count your wins and friends on page {page}, and read the first ending that fits.",
        page=at[pieces.TALLY],
    )
    scene = race_parts.scene(finale.rally.course) if won else art.figure("racers/garage")
    fitting = [_ending(frame, each) for each in story().endings if each.finale == won]
    outcome = told(frame, chapter.win if won else chapter.loss, theme.PROSE)
    return [
        parts.masthead(frame, words("The last flag"), title, scene=scene, compact=True),
        replace(outcome, key="win" if won else "loss"),
        Text(choose, theme.STORY),
        *(block for ending in fitting for block in (SPRING, ending)),
    ]
