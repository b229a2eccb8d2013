"""A whole game of Scrib Doon on the six inner panels of a mini zine."""

from msgspec.structs import replace

from printkit import art
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import Block, Stack, Table, Text
from printkit.document.pages import Page, Sheet, one_sheet, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.errors import refusal
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import COLUMNS, Race
from printkit.printables import parts
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import (
    house_marks,
    pit_board,
    race_parts,
    solo_sheet,
    solo_story,
)
from printkit.printables.scrib_doon.spending import shop_rulings
from printkit.printables.zine import lesson
from printkit.words import ENGLISH

_SCALES = (0.8, 0.77, 0.74, 0.7)
_GAP = 6
_LEAST_DOODLE = 30
_RACER_HEIGHT = 20
# Of a panel's height.
_BOARD_SHARE = 0.44
_RACES = 3
_MOST_TURNS = 8
_BOOKS = {"score": "Score", "prize": "Prize", "spent": "Spent", "balance": "Balance"}
_AGAIN = (
    "Spend your prizes, then race again with codes not yet circled, or with real dice: "
    "subtract 1 per token, and on 0 roll again."
)
_HALF_BOARD = len(COLUMNS) // 2


def race_for(seed: str, rules: Ruleset) -> Race:
    """On the first course that a panel can hold."""
    course = next((each for each in rules.courses if 0 < each.turns <= _MOST_TURNS), None)
    if not course:
        raise refusal(
            "The pocket game needs a course of at most {most} turns, and these rules have none.",
            "Add one, or use {layout:booklet}.",
            most=_MOST_TURNS,
        )
    return Race(seed, course, Garage(rules=rules))


def _head(frame: Frame, kicker: str, title: str, scene: Figure | None = None) -> Block:
    return parts.masthead(frame, kicker, title, scene=scene)


def _how_to_play(frame: Frame, race: Race) -> list[Block]:
    opening = prose("**You need** only a pencil. The dice are rolled for you, and hidden overleaf.")
    head = _head(frame, "No dice · a printkit extra", lesson.TITLE)
    return [head, opening, *lesson.panels(frame, race.rules), prose(lesson.SHORT_STORY)]


def _boards(frame: Frame, sheet: solo_sheet.SoloSheet) -> tuple[list[Block], list[Block]]:
    """The two halves of a spread, with their rows in line."""
    race = sheet.race
    (leg,) = race.legs

    def half(letters: str) -> list[Block]:
        table = replace(sheet.board.table(leg, letters), grow=1)
        head = _head(frame, f"Columns {letters[0]} to {letters[-1]}", "Pit Board")
        secret = f"the board’s columns {letters[0]} to {letters[-1]}"
        return [head, Stack((table,), height=_BOARD_SHARE * frame.height, secret=secret)]

    left = [*half(COLUMNS[:_HALF_BOARD]), pit_board.legend(frame)]
    if frame.theme.scenes:
        left.append(art.illustration(art.figure("racers/podracer"), _RACER_HEIGHT, grow=1))
    right = [*half(COLUMNS[_HALF_BOARD:]), solo_story.story(ENGLISH, race, leg)]
    return left, right


def _books() -> Block:
    blanks = (parts.write_in(key, head, _RACES, 28, 1) for key, head in _BOOKS.items())
    columns = (parts.numbers(range(1, _RACES + 1), "Race"), *blanks)
    return Table("Races", columns, write_in=True, key="races")


def _at_the_flag(frame: Frame, race: Race) -> list[Block]:
    return [
        _head(frame, "After the last turn", "At the Flag"),
        Stack(tuple(lesson.at_the_flag(frame, race)), 4),
        parts.doodle(ENGLISH(race_parts.DOODLE), _LEAST_DOODLE),
        prose(f"{house_marks.purse(ENGLISH, race.rules)} {_AGAIN}"),
        _books(),
    ]


def _garage(frame: Frame, race: Race) -> list[Block]:
    return [
        _head(frame, "Between races", "Garage and Shop", art.figure("racers/garage")),
        race_parts.actions(frame, race.garage),
        replace(race_parts.shop(ENGLISH, race.rules, race.garage), grow=1),
        Text(parts.ruling(shop_rulings(ENGLISH, race.rules)), theme.SMALL),
    ]


def _play(race: Race) -> Play:
    from printkit.printables.zine import pocket_sums

    return pocket_sums.pocket(race, _RACES)


def pages(frame: Frame, race: Race) -> list[Page]:
    sheet = solo_sheet.SoloSheet(frame, race, any_garage=True)
    (leg,) = race.legs
    left_board, right_board = _boards(frame, sheet)
    rulings = parts.footer(frame, "", rulings=True)
    with_house_rules = race_parts.footer(frame, race.rules, "", rulings=True)
    seed = Text(solo_sheet.reprint_note(ENGLISH, race, any_garage=True), theme.SEED)
    # The race and its board are on two sides of one leaf, so neither shows the other.
    panels = [
        (lesson.TITLE, _how_to_play(frame, race), rulings),
        (race_parts.printed(race.course.name), sheet.written(leg, brief=True), None),
        ("Pit Board", left_board, rulings),
        ("", right_board, seed),
        ("At the Flag", _at_the_flag(frame, race), with_house_rules),
        ("Garage and Shop", _garage(frame, race), rulings),
    ]
    sheets = [Sheet(title, blocks, foot, gap=_GAP, ruled=False) for title, blocks, foot in panels]
    # The largest type that every panel can take.
    fitting = (scale for scale in _SCALES if all(each.single(frame, [scale]) for each in sheets))
    scale = next(fitting, _SCALES[-1])
    fitted = [page for each in sheets for page in each.fit(frame, [scale])]
    return one_sheet("pocket", playable(fitted, lambda: _play(race)))
