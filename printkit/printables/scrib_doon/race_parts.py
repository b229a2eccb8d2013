"""Pieces and wording that the Scrib Doon sheets share."""

from functools import lru_cache

from msgspec.structs import replace

from printkit import art
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import (
    NATURAL,
    ROOMY,
    SHARE,
    Blank,
    Block,
    Column,
    Drawing,
    Option,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.text.passages import as_printed
from printkit.document.theme import HEAD, LABEL, SMALL
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Action, Ruleset
from printkit.printables import credits, parts
from printkit.printables.parts import (
    bold,
    box,
    line,
    masthead,
    narrow,
    prose,
    rings,
    tick,
    write_in,
)
from printkit.printables.scrib_doon import house_marks
from printkit.words import Phrase, Words

DOODLE = Phrase("Draw your podracer")
STORY_HEAD = Phrase("What happened, and to whom")
RECORD = Phrase("**Write the result** under Gain or Loss, and keep a running Total.")
TELL = Phrase(
    "**Tell what happened** to you and another racer. An even result makes a friend, an odd one "
    "an enemy."
)
RESULTS = {
    "score": Phrase("Final score"),
    "prize": Phrase("Prize"),
    "damage": Phrase("Damage"),
    "new-tokens": Phrase("New tokens"),
}


@lru_cache(maxsize=64)
def credit(words: Words, course: Course, ours: str) -> str:
    """Who made the game, and the course if that is known. `ours` says what printkit added."""
    makers = words(credits.SCRIB_DOON), words.content(course.credit)
    return " · ".join(filter(None, (*makers, ours)))


def footer(
    frame: Frame, rules: Ruleset, credit: str, note: str = "", *, rulings: bool = False
) -> Block | None:
    """A footer that adds any house rules to its `note`, since a reprint needs both."""
    notes = " · ".join(filter(None, (note, house_marks.note(frame.words, rules))))
    return parts.footer(frame, credit, notes, rulings=rulings)


def curled_name(frame: Frame, name: str) -> str:
    """A name from the rules for a bookmark or a blank's value, whose quotes layout leaves alone."""
    return as_printed(frame.words.content(name), frame.theme)


def bookmark(title: str, garage: Garage, seed: str = "") -> str:
    """A sheet's title between its pilot and its seed, where it has those."""
    return " · ".join(isolated(part) for part in (garage.pilot, title, seed) if part)


def with_pilot(frame: Frame, garage: Garage, text: str) -> str:
    """Part of a page's head, after the pilot's name: several pilots' loose pages get mixed up."""
    return f"{isolated(garage.pilot)} · {text}" if garage.pilot and not frame.bound else text


@lru_cache(maxsize=64)
def scene(course: Course) -> Figure:
    """A course's own picture, or else a landscape made from its id."""
    if course.picture:
        from printkit.user_pictures import figure_from_bytes

        return art.as_scene(figure_from_bytes(course.picture.content, course.picture.path))
    if course.art in art.names("courses"):
        return art.figure(f"courses/{course.art}")
    return art.landscape(course.id)


@lru_cache(maxsize=64)
def has_own_sparks(course: Course) -> bool:
    """Whether a user wrote the course's sparks. A full page leaves out only printkit's."""
    return bool(course.sparks) and all(course.sparks != it.sparks for it in SCRIB_DOON.courses)


def kicker(words: Words, *labels: str) -> str:
    """The line over a sheet's title: the game's name, and what kind of sheet this is."""
    return " · ".join(filter(None, (words.content(SCRIB_DOON.name), *labels)))


@lru_cache(maxsize=64)
def course_head(
    frame: Frame, rules: Ruleset, kind: str, course: Course, compact: bool = False
) -> Block:
    """The masthead of a sheet of this `kind` for a course, with its length and its scene."""
    words = frame.words
    unit = words.plural("turn", "turns", course.turns)
    if course.negatives:
        unit = words.plural("negative", "negatives", course.negatives)
    mark = house_marks.mark(course) if course in rules.courses else ""
    return masthead(
        frame,
        kicker(words, kind),
        words.content(course.name),
        str(course.turns or course.negatives),
        unit + mark,
        flavor="" if narrow(frame) else words.content(course.description),
        scene=scene(course),
        racer=art.figure("racers/podracer"),
        compact=compact,
    )


def shape(action: Action) -> int:
    """The action's shape, as `art` names them."""
    return art.SHAPES[list(ACTION_LETTERS).index(action.id)]


def sign(action: Action, height: float = 14) -> Drawing:
    """The action's letter in its shape, for a head."""
    return art.action_badge(shape(action), action.letter, height)


def action_rings(rules: Ruleset) -> Ticks:
    """The three letters in their shapes, of which one is to be marked."""
    options = [
        Option(action.id, action.letter, art.letter_outline(shape(action)))
        for action in rules.actions
    ]
    return rings(options, "center")


def names(words: Words, garage: Garage) -> list[Block]:
    """Lines for the pilot, the podracer and the paint."""
    return [
        line("pilot", words("Pilot"), garage.pilot),
        line("pod", words("Podracer"), garage.pod),
        line("paint", words.in_context("a podracer's color", "Paint"), garage.paint),
    ]


def purse(words: Words, garage: Garage) -> Block:
    """A line for the garage's credits."""
    return line("credits", words("Credits in hand"), garage.credits, "number")


@lru_cache(maxsize=64)
def countdown(words: Words, course: Course, more: str, style: theme.Style = SMALL) -> Block:
    """A box to tick for each negative that a course allows, under the rule and `more` of it."""
    label = words("Negatives left")
    lefts = map(str, range(course.negatives, 0, -1))
    boxes = Ticks(tuple(Option(left, left) for left in lefts), label, key="negatives")
    rule = words(
        "Tick a box for each loss. The **{nth}** ends the race, and still counts.",
        nth=words.ordinal(course.negatives),
    )
    ticks = Row((Text(label, LABEL), boxes), (NATURAL, SHARE), align=0.5)
    return Stack((prose(f"{rule} {more}", style), ticks), 2)


@lru_cache(maxsize=64)
def result_columns(words: Words, rows: int, least: float = 29) -> tuple[Column, ...]:
    heads = {"gain": words("+ Gain"), "loss": words("− Loss"), "total": words("Total")}
    return tuple(write_in(key, head, rows, least, 0.12) for key, head in heads.items())


@lru_cache(maxsize=64)
def story_column(frame: Frame, rows: int, least: float) -> Column:
    head = frame.words("Story") if narrow(frame) else frame.words(STORY_HEAD)
    return write_in("story", head, rows, least, 2, "text")


def row_label(text: str) -> Text:
    return Text(text, HEAD, "right")


def upgrade_tick(words: Words, action: Action, garage: Garage, text: str) -> Ticks:
    return tick("upgraded", text, words.content(action.name), ticked=garage.is_upgraded(action))


def actions(frame: Frame, garage: Garage, *, with_signs: bool = False) -> Table:
    """The three actions as a table, each with its dice, its upgrade tick and its tokens."""
    words, each = frame.words, garage.rules.actions
    names = tuple(house_marks.name(words, action) for action in each)
    rolls = tuple(words.dice(garage.formula(action)) for action in each)
    ticks = tuple(
        upgrade_tick(words, action, garage, words.dice(action.upgraded)) for action in each
    )
    tokens = tuple(Blank(value=str(count or ""), kind="number") for count in garage.tokens)
    roll = words.in_context("a column's head", "Roll")
    if with_signs:
        # A screen reader names each row by its first cell.
        signs = tuple(replace(sign(it, height=13), alt=words.content(it.name)) for it in each)
        columns = [
            Column("", signs, Width(18)),
            Column(words("Action"), names, Width(30, 2), HEAD, "left"),
            Column(roll, rolls, ROOMY, theme.NUMBER, "left"),
            Column(words("Upgraded"), ticks, ROOMY, align="left"),
        ]
    else:
        # Their key lets a screen show the dice that are fitted.
        dice = tuple(Text(text, HEAD, "center", key="dice") for text in rolls)
        columns = [
            Column(words("Action"), names, Width(40, 2), SMALL, "left"),
            Column(roll, dice, Width(43, 1), HEAD),
            Column(words("Upgraded"), ticks, Width(55, 1), align="left"),
        ]
    columns.append(Column(words("Tokens"), tokens, Width(30), ruled=True, key="tokens"))
    rows = tuple(action.id for action in each)
    return Table(words("Actions"), tuple(columns), write_in=True, rows=rows, key="actions")


def result_labels(words: Words, bounty: int = 0) -> dict[str, str]:
    """The labels of the boxes that end a race, by their keys. The prize includes any `bounty`."""
    labels = {key: words(label) for key, label in RESULTS.items()}
    return labels | {"prize": words("Prize + bounty")} if bounty else labels


def result_boxes(words: Words, bounty: int = 0) -> list[Block]:
    return [box(key, label) for key, label in result_labels(words, bounty).items()]


def labelled(words: Words, label: str, text: str, style: theme.Style = SMALL) -> Text:
    """A text after a bold label and a colon."""
    return Text((bold(words("{label}:", label=label) + " "), text), style)
