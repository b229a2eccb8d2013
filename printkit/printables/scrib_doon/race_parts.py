"""Pieces and wording that the Scrib Doon sheets share."""

from functools import lru_cache

from printkit import art
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Cell,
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
from printkit.document.text.direction import isolated
from printkit.document.theme import DATA, HEAD, LABEL, SMALL
from printkit.games.scrib_doon.courses import Course, ordinal
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import (
    ACTION_LETTERS,
    DAMAGE_PER_TOKEN,
    TOKEN,
    Action,
    Item,
    Ruleset,
)
from printkit.printables import credits, parts
from printkit.printables.parts import (
    bold,
    box,
    curled,
    grid,
    line,
    masthead,
    narrow,
    prose,
    rings,
    ruling,
    tick,
    write_in,
)
from printkit.printables.scrib_doon import house_marks
from printkit.words import ENGLISH

DOODLE = "Draw your podracer"
STORY_HEAD = "What happened, and to whom"
RECORD = "Write the result under **Gain** or **Loss**, and keep a running **Total**."
TELL = (
    "Tell what you did, and what it meant for you and another racer: "
    "an **even** gain or loss is a friend, **odd** an enemy."
)
RESULTS = {
    "score": "Final score",
    "prize": "Prize",
    "damage": "Damage",
    "new-tokens": "New tokens",
}
_WORD_JOINER = "\u2060"
_OWN_NAMES = {each.name for each in SCRIB_DOON.courses} | {each.name for each in SCRIB_DOON.shop}


def damage(rules: Ruleset) -> str:
    return (
        f"Each full **{DAMAGE_PER_TOKEN}** damage puts a {TOKEN} token on an action of your "
        f"{ruling('choice.')} It stays until you pay {house_marks.price(rules.repair)} to repair it."
    )


def prize(garage: Garage) -> str:
    pays = "Above 0 it is a prize in credits"
    for item in garage.rules.shop:
        if item.prize_factor > 1:
            factor = "doubled" if item.prize_factor == 2 else f"times {item.prize_factor}"
            whose = "by your" if item.id in garage.upgrades else "with the"
            pays += f", {factor} {whose} {_unmarked(item.name)}"
    return f"The sum of all results is your score. {pays}. Below 0 it is damage."


def _unmarked(name: str) -> str:
    """A name from the rules, with its stars kept apart so that `prose` sees no mark in them."""
    return name.replace("*", f"*{_WORD_JOINER}")


def credit(course: Course) -> str:
    return (
        f"{ENGLISH(credits.SCRIB_DOON)}; {course.credit}"
        if course.credit
        else ENGLISH(credits.SCRIB_DOON)
    )


def footer(
    frame: Frame, rules: Ruleset, credit: str, note: str = "", *, rulings: bool = False
) -> Block | None:
    """Names any house rules, which a reprint needs as much as the `note`."""
    notes = " · ".join(filter(None, (note, house_marks.note(rules))))
    return parts.footer(frame, credit, notes, rulings=rulings)


def bookmark(title: str, garage: Garage, seed: str = "") -> str:
    return " · ".join(isolated(part) for part in (garage.pilot, title, seed) if part)


@lru_cache(maxsize=64)
def scene(course: Course) -> Figure:
    if course.art in art.names("courses"):
        return art.figure(f"courses/{course.art}")
    return art.landscape(course.id)


def _unit(course: Course) -> str:
    if course.turns:
        return "turn" if course.turns == 1 else "turns"
    return "negative" if course.negatives == 1 else "negatives"


@lru_cache(maxsize=64)
def course_head(
    frame: Frame, rules: Ruleset, kind: str, course: Course, compact: bool = False
) -> Block:
    mark = house_marks.mark(course) if course in rules.courses else ""
    return masthead(
        frame,
        f"Scrib Doon · {kind}",
        printed(course.name),
        str(course.turns or course.negatives),
        _unit(course) + mark,
        flavor="" if narrow(frame) else course.description,
        scene=scene(course),
        racer=art.figure("racers/podracer"),
        compact=compact,
    )


def printed(name: str) -> str:
    """A course's or an item's name. A built-in one gets its apostrophe curled."""
    return curled(name) if name in _OWN_NAMES else name


def shape(action: Action) -> int:
    """The action's shape, as `art` names them."""
    return art.SHAPES[list(ACTION_LETTERS).index(action.id)]


def sign(action: Action, height: float = 14) -> Block:
    """The action's letter in its shape, for a head."""
    return art.action_badge(shape(action), action.letter, height)


def action_rings(rules: Ruleset) -> Ticks:
    """The three letters in their shapes, of which one is to be marked."""
    options = [
        Option(action.id, action.letter, art.letter_outline(shape(action)))
        for action in rules.actions
    ]
    return rings(options, "center")


def names(garage: Garage) -> list[Block]:
    return [
        line("pilot", "Pilot", garage.pilot),
        line("pod", "Podracer", garage.pod),
        line("paint", "Paint", garage.paint),
    ]


def purse(garage: Garage) -> Block:
    return line("credits", "Credits in hand", garage.credits, "number")


def countdown(course: Course, more: str = "") -> Block:
    lefts = map(str, range(course.negatives, 0, -1))
    boxes = Ticks(tuple(Option(left, left) for left in lefts), "Negatives left", key="negatives")
    last = ordinal(course.negatives)
    rule = f"Tick a box for each loss. The **{last}** ends the race, and still counts. {more}"
    ticks = Row((Text("Negatives left", LABEL), boxes), (NATURAL, SHARE), align=0.5)
    return Stack((prose(rule.strip(), SMALL), ticks), 2)


@lru_cache(maxsize=64)
def result_columns(rows: int) -> tuple[Column, ...]:
    return (
        write_in("gain", "+ Gain", rows, 29, 0.12),
        write_in("loss", "− Loss", rows, 29, 0.12),
        write_in("total", "Total", rows, 27, 0.12),
    )


def story_column(frame: Frame, rows: int, least: float) -> Column:
    return write_in("story", "Story" if narrow(frame) else STORY_HEAD, rows, least, 2, "text")


def row_label(text: str) -> Text:
    return Text(text, HEAD, "right")


def upgrade_tick(action: Action, garage: Garage, words: str) -> Ticks:
    return tick("upgraded", words, action.name, ticked=garage.is_upgraded(action))


def actions(frame: Frame, garage: Garage) -> Block:
    """For a narrow page: the three actions, each with its dice, upgrade tick and tokens."""
    each = garage.rules.actions
    rolls = tuple(str(garage.formula(action)) for action in each)
    ticks = tuple(upgrade_tick(action, garage, str(action.upgraded)) for action in each)
    tokens = tuple(Blank(value=str(count or ""), kind="number") for count in garage.tokens)
    columns = (
        Column("Action", tuple(map(house_marks.name, each)), Width(40, 2), SMALL, "left"),
        Column("Roll", rolls, Width(43, 1), HEAD),
        Column("Upgraded", ticks, Width(55, 1), align="left"),
        Column("Tokens", tokens, Width(30), ruled=True, key="tokens"),
    )
    rows = tuple(action.id for action in each)
    return Table("Actions", columns, write_in=True, rows=rows, key="actions")


def result_boxes() -> list[Block]:
    return [box(key, label) for key, label in RESULTS.items()]


def result_panels(across: int) -> Block:
    panels = [
        Panel(
            Stack((Text(label, LABEL), Blank(label, kind="number", grow=1, key=key)), 0, grow=1),
            heavy=key == "score",
            grow=1,
        )
        for key, label in RESULTS.items()
    ]
    return grid(panels, across, grow=1)


def offer(rules: Ruleset, item: Item, style: theme.Style = SMALL) -> Text:
    """An item's name and what it does."""
    effect = rules.effect(item, isolated).replace(" − ", "\u00a0−\u00a0")
    name = printed(item.name)
    return Text((bold(f"{name}: "), effect) if effect else (bold(name),), style)


def shop(rules: Ruleset, garage: Garage | None = None) -> Table:
    """The price list; with a garage, also what it owns."""
    items = tuple(offer(rules, item) for item in rules.shop)
    columns = [
        Column("Price", tuple(map(house_marks.price, rules.shop)), Width(27, natural=True), DATA),
        Column("Shop item and effect", items, SHARE, align="left", ruled=True),
    ]
    if garage:
        owned: list[Cell] = [
            Ticks(label=item.name, ticked=item.id in garage.upgrades, align="center")
            if item.is_owned
            else ""
            for item in rules.shop
        ]
        columns.append(Column("Owned", tuple(owned), NATURAL, key="owned"))
    rows = tuple(item.id for item in rules.shop)
    return Table("Shop", tuple(columns), rows=rows, key="shop")
