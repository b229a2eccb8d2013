"""The key to solo races: every result, and the best score in hindsight."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Cell,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import FINE, PAIR, SMALL
from printkit.games.dice import signed
from printkit.games.scrib_doon.hindsight import best_line
from printkit.games.scrib_doon.solo import Race
from printkit.printables import credits, parts
from printkit.printables.scrib_doon import house_marks, race_parts, solo_sheet

TITLE = "The Key"
_FLAVOR = "Every road you did not take. Look only after the flag."
_HOW_TO_READ = (
    "Each column is a turn, with the result of all three actions. **Bold** marks the perfect "
    "race: the best that a pilot could do who knew every result in advance."
)
_TWO_LINES = (
    "Where a cell has two lines, the **top** one is for the starting podracer, "
    "and the **bottom** one for an upgraded action with no tokens."
)
_TURN = Width(share=1, natural=True)
_SIGNS = Width(19)
_SIGN_HEIGHT = 12
_LETTERS_IN_A_GROUP = 5
# Tables take little of a page's spare room, so that a short page keeps it for notes.
_GROWTH = 0.08


class _Solved:
    """A race in one garage, with the best line through it."""

    def __init__(self, race: Race) -> None:
        self._race = race
        self.best = best_line(race)

    def result(self, action: int, row: int) -> Text:
        words = signed(self._race.results[action][row])
        if self._race.codes[action][row] in self.best.codes:
            return Text((parts.bold(words),), PAIR, "center")
        return Text(words, PAIR, "center")


def _scale(frame: Frame) -> float:
    """Keys stream, so no other scale can be tried."""
    return scales(frame)[1]


def _tables(frame: Frame, race: Race, leg: range, solved: list[_Solved]) -> list[Table]:
    """A leg with its turns across, as on a scoreboard."""
    actions = race.rules.actions

    def cell(action: int, row: int) -> Cell:
        return Stack(tuple(each.result(action, row) for each in solved), 0)

    signs = tuple(race_parts.sign(action, _SIGN_HEIGHT) for action in actions)
    columns = [Column("Turn", signs, _SIGNS)]
    for row in leg:
        cells = tuple(cell(action, row) for action in range(len(actions)))
        columns.append(Column(str(row + 1), cells, _TURN))
    keys = tuple(action.id for action in actions)
    table = Table(f"Results of {race.course.name}", tuple(columns), rows=keys, grow=1)
    return parts.tables(frame, table, _scale(frame))


def _score(label: str, score: int) -> Block:
    return Row(
        (Text(f"{label}:", SMALL), Text(signed(score), theme.COUNT)), (NATURAL, SHARE), 2, align=0.8
    )


def _heading(frame: Frame, race: Race, solved: list[_Solved]) -> Block:
    labels = ("Best in hindsight", "If upgraded")
    scores = [_score(f"Rival {race.rival.name}", race.rival.score)]
    scores += [_score(label, each.best.score) for label, each in zip(labels, solved, strict=False)]
    name = race_parts.bookmark(race_parts.printed(race.course.name), race.garage)
    title = Text(name, theme.HEADING)
    if parts.narrow(frame):
        return Stack((title, *scores), 0)
    line = Row((*scores, parts.NOTHING), (*[NATURAL] * len(scores), SHARE), 9)
    scene = race_parts.scene(race.course) if frame.theme.scenes else None
    return parts.beside_vignette([title, line], scene)


def _small_print(frame: Frame, race: Race, any_garage: bool, choices: str) -> Block:
    grouped = " ".join(wrap(choices, _LETTERS_IN_A_GROUP))
    laps = ", going back to row 1" if len(choices) > race.rows else ""
    line = Text((parts.bold(f"The perfect race{laps}: "), grouped), SMALL)
    note = solo_sheet.reprint_note(race, any_garage)
    # printkit's own house rules change no result.
    if house_marks.note(race.rules) and not race.rules.is_extra:
        return Stack((line, Text(f"{note} · {house_marks.named(race.rules)}", FINE)), 0)
    if parts.narrow(frame):
        return Stack((line, Text(note, FINE)), 0)
    return Row((line, Text(note, FINE, "right")), (SHARE, NATURAL), align=1)


def _key(frame: Frame, race: Race, any_garage: bool) -> Block:
    solved = [_Solved(race)]
    if any_garage:
        solved.append(_Solved(Race(race.seed, race.course, race.garage.all_upgraded)))
    head = Stack((_heading(frame, race, solved), parts.HORIZON), 0, keep=True)
    tables = [table for leg in race.legs for table in _tables(frame, race, leg, solved)]
    small_print = _small_print(frame, race, any_garage, solved[0].best.choices)
    name = race_parts.bookmark(race_parts.printed(race.course.name), race.garage)
    secret = f"the key to {name}, seed {isolated(race.seed)}"
    return Stack(
        (head, *tables, small_print), 3, keep=True, grow=_GROWTH * len(tables), secret=secret
    )


def _blocks(frame: Frame, races: Iterable[tuple[Race, bool]]) -> Iterator[Block]:
    head = parts.masthead(
        frame,
        "Scrib Doon · Solo races",
        TITLE,
        flavor=_FLAVOR,
        scene=art.landscape(TITLE),
        compact=True,
    )
    yield Stack((head, parts.prose(_HOW_TO_READ, SMALL)), 4)
    explained = False
    for race, any_garage in races:
        if any_garage and not explained:
            yield parts.prose(_TWO_LINES, SMALL)
            explained = True
        yield _key(frame, race, any_garage)


def pages(frame: Frame, races: Iterable[tuple[Race, bool]]) -> Iterator[Page]:
    """Keys for races, each with whether its sheet is for any garage."""
    blocks = _blocks(frame, races)
    foot = parts.footer(frame, frame.words(credits.SCRIB_DOON))
    sheet = Sheet(TITLE, blocks, foot, parts.continued(frame.words, TITLE), gap=9, key="key")
    return (page._replace(role="key") for page in sheet.flow(frame, _scale(frame)))
