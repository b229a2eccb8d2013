"""A whole game of Scrib Doon on the six inner panels of a mini zine."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import Block, Stack, Table, Text
from printkit.document.pages import Page, Sheet, one_sheet, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.errors import refusal
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import (
    house_marks,
    pit_board,
    race_parts,
    solo_sheet,
    solo_story,
    solo_turns,
)
from printkit.printables.scrib_doon.spending import shop_rulings
from printkit.printables.zine import lesson
from printkit.words import Words

_SCALES = (0.8, 0.77, 0.74, 0.7)
_GAP = 6
_LEAST_DOODLE = 30
_RACER_HEIGHT = 20
# Of a panel's height.
_BOARD_SHARE = 0.44
_RACES = 3
_MOST_TURNS = 8


def race_for(seed: str, rules: Ruleset) -> Race:
    """The game's race, on the first course that a panel can hold."""
    course = next((each for each in rules.courses if 0 < each.turns <= _MOST_TURNS), None)
    if not course:
        raise refusal(
            "The pocket game needs a course of at most {most} turns, and these rules have none.",
            "Add one, or use {layout:booklet}.",
            most=_MOST_TURNS,
        )
    return Race(seed, course, Garage(rules=rules))


class _Panel(NamedTuple):
    """One page of the game."""

    title: str
    blocks: list[Block]
    footer: Block | None = None
    spare: Sequence[Block] = ()
    """The blocks that the game can be played without, the least needed first."""

    def sheet(self, shed: int = 0) -> Sheet:
        """The sheet, with so many of its spare blocks left out."""
        kept = [block for block in self.blocks if block not in self.spare[:shed]]
        return Sheet(self.title, kept, self.footer, gap=_GAP, ruled=False)

    def fullest_sheet(self, frame: Frame) -> Sheet:
        """The sheet, with as few blocks left out as it takes to fit in the smallest type."""
        sheets = [self.sheet(shed) for shed in range(len(self.spare) + 1)]
        return next((each for each in sheets if each.single(frame, _SCALES[-1:])), sheets[-1])


def _how_to_play(frame: Frame, race: Race) -> _Panel:
    words = frame.words
    title = words(lesson.TITLE)
    opening = prose(
        words("**You need** only a pencil. The dice are rolled for you, and hidden overleaf.")
    )
    story = words(
        "Keep a running total, and tell what you did to whom: **even** is a friend, **odd** an "
        "enemy."
    )
    head = parts.masthead(frame, words("No dice · a printkit extra"), title)
    closing = prose(story)
    blocks = [head, opening, *lesson.panels(frame, race.rules), closing]
    return _Panel(title, blocks, parts.footer(frame, "", rulings=True), [opening, closing])


def _lettered_turns(frame: Frame, sheet: solo_sheet.SoloSheet) -> list[Table]:
    """The turns with each action's letter over its codes, in place of its name."""
    race = sheet.race
    (leg,) = race.legs
    table = solo_turns.turns(frame, race, leg, sheet.board.reveals, any_garage=True, brief=True)
    letters = {action.id: action.letter for action in race.rules.actions}
    columns = tuple(replace(each, head=letters.get(each.key, each.head)) for each in table.columns)
    return parts.tables(frame, replace(table, columns=columns))


def _race(frame: Frame, sheet: solo_sheet.SoloSheet, sheds: bool) -> _Panel:
    (leg,) = sheet.race.legs
    head, names, rival, *turns, finish = sheet.in_brief(leg)
    if sheds and len(turns) > 1:
        # Long heads have split the table in two.
        turns = [*_lettered_turns(frame, sheet)]
    title = race_parts.curled_name(frame, sheet.race.course.name)
    return _Panel(title, [head, names, rival, *turns, finish], spare=[names])


def _boards(frame: Frame, sheet: solo_sheet.SoloSheet) -> tuple[_Panel, _Panel]:
    """The pit board's two halves, on facing pages and with their rows in line."""
    words, race = frame.words, sheet.race
    title = words("Pit Board")
    (leg,) = race.legs

    tables = pit_board.RollBoards(race).tables(words, leg, theme.FINE)

    def half(name: str, table: Table) -> list[Block]:
        secret = (
            words("Show the board: {name}", name=name),
            words("Hide the board: {name}", name=name),
        )
        rows = replace(table, grow=1)
        board = Stack((rows,), height=_BOARD_SHARE * frame.height, secret=secret)
        return [parts.masthead(frame, name, title), board]

    left, right = map(half, pit_board.board_names(words), tables)
    left.append(pit_board.how_to_read(words, theme.FINE))
    if frame.theme.scenes:
        left.append(art.illustration(art.figure("racers/podracer"), _RACER_HEIGHT, grow=1))
    sparks = solo_story.people(words, race)
    seed = Text(solo_sheet.reprint_note(words, race, any_garage=True), theme.SEED)
    return (
        _Panel(title, left, parts.footer(frame, "", rulings=True)),
        _Panel("", [*right, sparks], seed, [sparks]),
    )


def _books(words: Words) -> Block:
    heads = {
        "score": words("Score"),
        "prize": words("Prize"),
        "spent": words("Spent"),
        "balance": words.in_context("of credits", "Balance"),
    }
    blanks = (parts.write_in(key, head, _RACES, 28, 1) for key, head in heads.items())
    columns = (
        parts.numbers(range(1, _RACES + 1), words.in_context("a column that counts races", "Race")),
        *blanks,
    )
    return Table(words("Races"), columns, write_in=True, key="races")


def _at_the_flag(frame: Frame, race: Race) -> _Panel:
    words = frame.words
    title = words("At the Flag")
    again = words(
        "Spend your prizes, then race again with codes not yet circled, or with real dice: "
        "subtract 1 per token, and on 0 roll again."
    )
    doodle = parts.doodle(words(race_parts.DOODLE), _LEAST_DOODLE)
    blocks = [
        parts.masthead(frame, words("After the last turn"), title),
        Stack(tuple(lesson.at_the_flag(frame, race)), 4),
        doodle,
        prose(f"{house_marks.purse(words, race.rules)} {again}"),
        _books(words),
    ]
    return _Panel(title, blocks, race_parts.footer(frame, race.rules, "", rulings=True), [doodle])


def _garage(frame: Frame, race: Race, sheds: bool) -> _Panel:
    words = frame.words
    title = words("Garage and Shop")
    # All else on this panel is a rule or a price.
    kicker = parts.NOTHING if sheds else words("Between races")
    blocks = [
        parts.masthead(frame, kicker, title, scene=art.figure("racers/garage")),
        race_parts.actions(frame, race.garage),
        replace(race_parts.shop(words, race.rules, race.garage, theme.FINE), grow=1),
        Text(parts.ruling(shop_rulings(words, race.rules)), theme.SMALL),
    ]
    return _Panel(title, blocks, parts.footer(frame, "", rulings=True))


def _play(race: Race) -> Play:
    from printkit.printables.zine import pocket_sums

    return pocket_sums.pocket(race, _RACES)


def pages(frame: Frame, race: Race, sheds: bool = False) -> list[Page]:
    """Six pages if the game fits. With `sheds`, a panel that is too full leaves out what it can."""
    sheet = solo_sheet.SoloSheet(frame, race, any_garage=True)
    # The race and its board are on two sides of one leaf, so neither shows the other.
    panels = [
        _how_to_play(frame, race),
        _race(frame, sheet, sheds),
        *_boards(frame, sheet),
        _at_the_flag(frame, race),
        _garage(frame, race, sheds),
    ]
    sheets = [panel.fullest_sheet(frame) if sheds else panel.sheet() for panel in panels]
    # The largest type that every panel can take.
    fitting = (scale for scale in _SCALES if all(each.single(frame, [scale]) for each in sheets))
    scale = next(fitting, _SCALES[-1])
    fitted = [page for each in sheets for page in each.fit(frame, [scale])]
    return one_sheet("pocket", playable(fitted, lambda: _play(race)))
