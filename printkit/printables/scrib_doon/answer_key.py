"""The key to solo races: every result, and the best score in hindsight."""

from collections.abc import Iterable, Iterator
from itertools import chain
from textwrap import wrap

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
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
from printkit.document.theme import FINE, PAIR
from printkit.games.dice import signed
from printkit.games.scrib_doon.cast import name_in
from printkit.games.scrib_doon.hindsight import best_line
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.solo import Race
from printkit.printables import credits, parts
from printkit.printables.scrib_doon import house_marks, race_parts, reprint_notes
from printkit.words import Phrase, Words

TITLE = Phrase("The Key")
_LANDSCAPE_SEED = "The Key"
_FLAVOR = Phrase("Every road you did not take. Look only after the flag.")
_HOW_TO_READ = Phrase(
    "Each column is a turn, with the result of all three actions. **Bold** marks the perfect "
    "race: the best that a pilot could do who knew every result in advance."
)
_TWO_LINES = Phrase(
    "Where a cell has two lines, the **top** one is for the starting podracer, "
    "and the **bottom** one for an upgraded action with no tokens."
)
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

    def result(self, action: int, row: int, style: theme.Style) -> Text:
        result = signed(self._race.results[action][row])
        if self._race.codes[action][row] in self.best.codes:
            return Text((parts.bold(result),), style, "center")
        return Text(result, style, "center")


def _scale(frame: Frame) -> float:
    """The one scale of type: a key's pages are made one by one, so no other can be tried."""
    return scales(frame)[1]


def _tables(frame: Frame, race: Race, leg: range, solved: list[_Solved]) -> list[Table]:
    """A leg with its turns across, as on a scoreboard."""
    words, actions = frame.words, race.rules.actions
    style = theme.BOARD if parts.wide(frame) else PAIR

    def cell(action: int, row: int) -> Cell:
        return Stack(tuple(each.result(action, row, style) for each in solved), 0)

    signs = tuple(race_parts.sign(action, _SIGN_HEIGHT) for action in actions)
    columns = [Column(words.in_context("a turn of a race", "Turn"), signs, _SIGNS)]
    for row in leg:
        cells = tuple(cell(action, row) for action in range(len(actions)))
        columns.append(Column(str(row + 1), cells, ROOMY))
    keys = tuple(action.id for action in actions)
    label = words("Results of {course}", course=words.content(race.course.name))
    table = Table(label, tuple(columns), rows=keys, grow=1)
    return parts.tables(frame, parts.large_heads(frame, table), _scale(frame))


def _score(frame: Frame, label: str, score: int) -> Block:
    return Row(
        (Text(label, parts.text_style(frame)), Text(signed(score), theme.COUNT)),
        (NATURAL, SHARE),
        2,
        align=0.8,
    )


def _heading(frame: Frame, race: Race, name: str, solved: list[_Solved]) -> Block:
    words = frame.words
    labels = (words("Best in hindsight:"), words("If upgraded:"))
    scores = [
        _score(
            frame, words("Rival {name}:", name=name_in(words, race.rival.name)), race.rival.score
        )
    ]
    scores += [
        _score(frame, label, each.best.score) for label, each in zip(labels, solved, strict=False)
    ]
    title = Text(name, theme.HEADING)
    if parts.narrow(frame):
        return Stack((title, *scores), 0)
    line = Row((*scores, parts.NOTHING), (*[NATURAL] * len(scores), SHARE), 9)
    scene = race_parts.scene(race.course) if frame.theme.scenes else None
    return parts.beside_vignette([title, line], scene)


def _small_print(frame: Frame, race: Race, any_garage: bool, choices: str) -> Block:
    words = frame.words
    label = words("The perfect race")
    if len(choices) > race.rows:
        label = words("The perfect race, going back to row 1")
    line = race_parts.labelled(words, label, in_groups(choices), parts.text_style(frame))
    if words.has_colophon:
        return line
    note = reprint_notes.reprint_note(words, race, any_garage)
    # printkit's own house rules change no result.
    if race.rules != SCRIB_DOON and not race.rules.is_extra:
        return Stack((line, Text(f"{note} · {house_marks.named(words, race.rules)}", FINE)), 0)
    if parts.narrow(frame):
        return Stack((line, Text(note, FINE)), 0)
    return Row((line, Text(note, FINE, "right")), (SHARE, NATURAL), align=1)


def in_groups(choices: str) -> str:
    """A line's letters with spaces between groups, for the eye to keep its place."""
    return " ".join(wrap(choices, _LETTERS_IN_A_GROUP))


def secret(words: Words, name: str, seed: str) -> tuple[str, str]:
    """The labels that show and hide a race's key on a screen."""
    return (
        words("Show the key to {race}, seed {seed}", race=name, seed=isolated(seed)),
        words("Hide the key to {race}, seed {seed}", race=name, seed=isolated(seed)),
    )


def _key(frame: Frame, race: Race, any_garage: bool) -> Block:
    solved = [_Solved(race)]
    if any_garage:
        solved.append(_Solved(Race(race.seed, race.course, race.garage.all_upgraded)))
    words = frame.words
    name = race_parts.bookmark(race_parts.curled_name(frame, race.course.name), race.garage)
    head = parts.on_horizon(_heading(frame, race, name, solved))
    tables = [table for leg in race.legs for table in _tables(frame, race, leg, solved)]
    small_print = _small_print(frame, race, any_garage, solved[0].best.choices)
    return Stack(
        (head, *tables, small_print),
        3,
        keep=True,
        grow=_GROWTH * len(tables),
        secret=secret(words, name, race.seed),
    )


def key_pages(
    frame: Frame, kind: str, how_to_read: Phrase, keys: Iterable[Block]
) -> Iterator[Page]:
    """The keys to races of one `kind`, under a masthead."""
    words, title = frame.words, frame.words(TITLE)
    head = parts.masthead(
        frame,
        race_parts.kicker(words, kind),
        title,
        flavor=words(_FLAVOR),
        scene=art.landscape(_LANDSCAPE_SEED),
        compact=True,
    )
    blocks = chain(
        [Stack((head, parts.prose(words(how_to_read), parts.text_style(frame))), 4)], keys
    )
    foot = parts.footer(frame, words(credits.SCRIB_DOON))
    sheet = Sheet(TITLE, blocks, foot, parts.continued(words, title), gap=9, key="key")
    return (page._replace(role="key") for page in sheet.flow(frame, _scale(frame)))


def _keys(frame: Frame, races: Iterable[tuple[Race, bool]]) -> Iterator[Block]:
    explained = False
    for race, any_garage in races:
        if any_garage and not explained:
            yield parts.prose(frame.words(_TWO_LINES), parts.text_style(frame))
            explained = True
        yield _key(frame, race, any_garage)


def pages(frame: Frame, races: Iterable[tuple[Race, bool]]) -> Iterator[Page]:
    """Keys for races, each with whether its sheet is for any garage."""
    return key_pages(frame, frame.words("Solo races"), _HOW_TO_READ, _keys(frame, races))
