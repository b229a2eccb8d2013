"""A whole game of Scrib Doon on the six inner panels of a mini zine."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, one_sheet, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.errors import refusal
from printkit.games.dice import signed, span
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.printables import credits, parts
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import (
    house_marks,
    pit_board,
    race_parts,
    reprint_notes,
    solo_sheet,
    solo_story,
    solo_turns,
    spending,
)
from printkit.printables.zine import lesson
from printkit.words import Words, labeled

_RACES = 3
_SCALES = (0.9, 0.85, 0.8, 0.75, 0.7)
_GAP = 5
_LEAST_DOODLE = 24
# Saved drawings go by this key, whichever panel the box is on.
_DOODLE_KEY = "page-5/doodle"
# Of a panel's height.
_BOARD_SHARE = 0.33
_BOARD_STYLES = (theme.BODY, theme.DATA, theme.PAIR, theme.FINE)
_MOST_TURNS = 8
_CODE_WIDTH = Width(20, 0.05)
_BLANK_WIDTH = 22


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


def _head(title: str, note: str = "") -> Block:
    """A head of one line, since a panel has no room for a masthead."""
    line = (Text(title, theme.NAME), Text(note, theme.LABEL, "right"))
    return parts.on_horizon(Row(line, (NATURAL, SHARE), align=0.8))


def _dice(words: Words, rules: Ruleset) -> Block:
    """Each action with its dice and their range, side by side."""
    return Row(
        tuple(
            Text(
                (
                    parts.bold(house_marks.name(words, action)),
                    "\n"
                    + labeled(words, words.dice(action.stock), span(words, action.stock.weights)),
                ),
                theme.SMALL,
                "center",
            )
            for action in rules.actions
        ),
        gap=2,
    )


def _how_to_play(frame: Frame, race: Race) -> _Panel:
    words = frame.words
    title = words(lesson.TITLE)
    dice = _dice(words, race.rules)
    opening = prose(words("Each code hides one roll of an action. The pit boards are overleaf."))
    closing = prose(words("Write the result, and keep a running total."))
    blocks = [_head(title), opening, dice, *lesson.panels(frame, race.rules), closing]
    foot = parts.footer(frame, "", words(credits.EXTRA), rulings=True)
    return _Panel(title, blocks, foot, [closing, opening])


def _turns(frame: Frame, sheet: solo_sheet.SoloSheet) -> list[Table]:
    """The turns, with each action's letter over its codes if its name would split the table."""
    race = sheet.race
    (leg,) = race.legs
    table = solo_turns.turns(frame, race, leg, sheet.board.reveals, any_garage=True, brief=True)
    results = race_parts.result_columns(frame.words, race.rows, _BLANK_WIDTH)
    numbers, *codes = table.columns[: -len(results)]
    codes = [replace(column, width=_CODE_WIDTH._replace(natural=True)) for column in codes]
    named = parts.tables(frame, replace(table, columns=(numbers, *codes, *results)), _SCALES[-1])
    if len(named) == 1:
        return named
    lettered = (
        replace(column, head=action.letter, styled_head=None, width=_CODE_WIDTH)
        for column, action in zip(codes, race.rules.actions, strict=True)
    )
    return parts.tables(frame, replace(table, columns=(numbers, *lettered, *results)), _SCALES[-1])


def _race(frame: Frame, race: Race) -> _Panel:
    sheet = solo_sheet.SoloSheet(frame, race, any_garage=True)
    (leg,) = race.legs
    head, names, rival, *_, finish = sheet.in_brief(leg)
    title = race_parts.curled_name(frame, race.course.name)
    return _Panel(title, [head, names, rival, *_turns(frame, sheet), finish], spare=[names])


def _board_tables(frame: Frame, race: Race) -> Iterator[Table]:
    """Each board in the largest type that keeps its cells on one line."""
    (leg,) = race.legs
    boards, look = pit_board.RollBoards(race), frame.look(_SCALES[0])
    styled = (boards.tables(frame.words, leg, style) for style in _BOARD_STYLES)
    for tries in zip(*styled, strict=True):
        fitting = (each for each in tries if measure.table_width(each, look) <= frame.width)
        yield next(fitting, tries[-1])


def _boards(frame: Frame, race: Race) -> tuple[_Panel, _Panel]:
    """The stock board and the upgraded one, on facing pages and with their rows in line."""
    words = frame.words
    title = words("Pit Board")

    def board(name: str, table: Table) -> list[Block]:
        secret = (
            words("Show the board: {name}", name=name),
            words("Hide the board: {name}", name=name),
        )
        fitted = parts.tables(frame, replace(table, grow=1), _SCALES[-1])
        rows = Stack(tuple(fitted), height=_BOARD_SHARE * frame.height, secret=secret)
        return [_head(name, title), rows]

    tables = _board_tables(frame, race)
    stock, upgraded = map(board, pit_board.board_names(words), tables)
    tell, sparks = prose(words(race_parts.TELL)), solo_story.sparks_in_brief(words, race)
    stock += [prose(words(pit_board.SPARE_RULE)), tell, sparks]
    doodle = replace(parts.doodle(words(race_parts.DOODLE), _LEAST_DOODLE), key=_DOODLE_KEY)
    flag = parts.section(words("At the flag"), *lesson.at_the_flag(frame, race.rules))
    note = reprint_notes.reprint_note(words, race, any_garage=True)
    foot = race_parts.footer(frame, race.rules, "", rulings=True)
    return (
        _Panel(title, stock, parts.footer(frame, "", note, rulings=True), [sparks]),
        _Panel("", [*upgraded, flag, doodle], foot, [doodle]),
    )


def _garage(frame: Frame, race: Race) -> _Panel:
    words = frame.words
    title = words("Garage and Shop")
    head = _head(title)
    blocks = [
        head,
        *parts.tables(frame, race_parts.actions(frame, race.garage), _SCALES[-1]),
        replace(spending.shop(words, race.rules, race.garage, theme.BODY, with_dice=False), grow=1),
        Text(parts.ruling(spending.shop_rulings(words, race.rules)), theme.SMALL),
    ]
    return _Panel(title, blocks, parts.footer(frame, "", rulings=True), [head])


def _books(words: Words) -> Block:
    heads = {
        "score": words("Score"),
        "prize": words("+ Prize"),
        "spent": words("− Spent"),
        "balance": words.in_context("of credits", "= Left"),
    }
    blanks = (parts.write_in(key, head, _RACES, 28, 1) for key, head in heads.items())
    columns = (
        parts.numbers(range(1, _RACES + 1), words.in_context("a column that counts races", "Race")),
        *blanks,
    )
    return Table(words("Races"), columns, write_in=True, key="races")


def _later_turns(words: Words, race: Race) -> Table:
    """The same codes again, with a result and a total for each race after the first."""
    columns = [parts.numbers(range(1, race.rows + 1))]
    for action, codes in zip(race.rules.actions, race.codes, strict=True):
        columns.append(Column(action.letter, tuple(codes), _CODE_WIDTH, theme.CODE))
    for number in range(2, _RACES + 1):
        heads = {"result": words("Race {number}", number=number), "total": words("Total")}
        columns += [
            parts.write_in(f"race-{number}/{key}", head, race.rows, _BLANK_WIDTH, 1)
            for key, head in heads.items()
        ]
    return Table(words("Later races"), tuple(columns), write_in=True, grow=1, key="again")


def _race_again(frame: Frame, race: Race) -> _Panel:
    words, rules = frame.words, race.rules
    title = words("Race Again")
    again = words(
        "Cross out the codes that you have used. Try twice more to beat {score} with the rest.",
        score=signed(race.rival.score),
    )
    dice = prose(words("Or roll real dice: subtract 1 per token, and on 0 roll again."))
    money = [house_marks.purse(words, rules)]
    if rules.bounty:
        money.append(words("Count any bounty in the prize."))
    blocks = [
        _head(title),
        prose(" ".join(money)),
        _books(words),
        prose(again),
        *parts.tables(frame, _later_turns(words, race), _SCALES[-1]),
        dice,
    ]
    foot = race_parts.footer(frame, rules, "", rulings=not rules.purse)
    return _Panel(title, blocks, foot, [dice])


def _alike(frame: Frame, sheets: Sequence[Sheet]) -> list[Page]:
    """Sheets in the largest type that all of them can take."""
    fitting = (scale for scale in _SCALES if all(each.single(frame, [scale]) for each in sheets))
    scale = next(fitting, _SCALES[-1])
    return [page for each in sheets for page in each.fit(frame, [scale])]


def _play(race: Race) -> Play:
    from printkit.printables.zine import pocket_sums

    return pocket_sums.pocket(race, _RACES)


def pages(frame: Frame, race: Race, sheds: bool = False) -> list[Page]:
    """Six pages if the game fits. With `sheds`, a panel that is too full leaves out what it can."""
    # The race and its board are on two sides of one leaf, so neither shows the other.
    panels = [
        _how_to_play(frame, race),
        _race(frame, race),
        *_boards(frame, race),
        _garage(frame, race),
        _race_again(frame, race),
    ]
    rules, turns, stock, upgraded, garage, again = (
        panel.fullest_sheet(frame) if sheds else panel.sheet() for panel in panels
    )
    # The boards' rows line up, and every other panel takes the largest type that it can.
    groups = ([rules], [turns], [stock, upgraded], [garage], [again])
    fitted = [page for group in groups for page in _alike(frame, group)]
    return one_sheet("pocket", playable(fitted, lambda: _play(race)))
