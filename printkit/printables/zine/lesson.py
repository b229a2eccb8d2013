"""How to play a solo race without dice, for someone who has only the zine."""

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Panel, Row, Stack, Text, Width
from printkit.document.pages import Page, Sheet, one_sheet
from printkit.document.sizes import Frame
from printkit.games.dice import signed, span
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN, Action, Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.parts import prose, ruling, section
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.printables.zine import lesson_art
from printkit.words import ENGLISH

TITLE = "How to Play"
PODRACER = "Your Podracer"
YOU_NEED = "**You need** a pencil, and a scrap of paper to keep the pit board covered."
WRITE = "Write a gain on the left or a loss on the right, and keep a running total."
STORY = (
    "Say what you did, and what it meant for you and one other racer, new or already met. "
    "An **even** result makes a friend of them, and an **odd** one an enemy."
)
SHORT_STORY = (
    "Keep a running total, and tell what you did to whom: **even** is a friend, **odd** an enemy."
)
_KICKER = "Scrib Doon · no dice · a printkit extra"
# Of a panel's width.
_DRAWING_SHARE = 0.46
# For a step's number, its name and its rule.
_LARGE_STYLES = theme.BADGE, theme.STEP, theme.ENTRY
_SMALL_STYLES = theme.COUNT, theme.HEADING, theme.BODY
_DOODLE_HEIGHT = 60
# Each with its height.
_FAR_LAND = {"butte": 44, "dunes": 16, "arch": 30, "spires": 52}
_ICON, _SMALL_ICON, _SIGN = 32, 20, 22
# What a block needs of a page's width to stand beside one other, or two.
_HALF, _THIRD = 150, 105


def _steps(rules: Ruleset) -> dict[str, tuple[str, str]]:
    """Each step's name, with its rule and what the example does."""
    turn = lesson_art.example(rules)
    roll, result = signed(turn.roll), signed(turn.result)
    return {
        "Circle": (
            "Each row is a turn. Circle **one** of its three codes before you look.",
            f"Example: {turn.action.name}, {turn.code}.",
        ),
        "Look up": (
            "On the pit board, the letter is a column and the number a row. Read the **top** line, "
            "or the bottom one if that action is upgraded.",
            f"Here {turn.code} rolls {roll}.",
        ),
        "Subtract": (
            "**Subtract 1 per token** on that action; you start with none. On 0, "
            f"{ruling('take the spare in brackets instead, less any tokens.')}",
            f"With one token, write {result}.",
        ),
    }


def panels(frame: Frame, rules: Ruleset) -> list[Block]:
    """One turn, in three steps."""
    width = _DRAWING_SHARE * frame.width
    is_narrow = parts.narrow(frame)
    number_style, name_style, rule_style = _SMALL_STYLES if is_narrow else _LARGE_STYLES
    steps = zip(_steps(rules).items(), lesson_art.drawings(rules, width), strict=True)
    found: list[Block] = []
    for number, ((name, (rule, instance)), drawing) in enumerate(steps, 1):
        numbered = (Text(str(number), number_style), Text(name, name_style))
        head = Row(numbered, (NATURAL, SHARE), 4, align=0.7)
        words = Stack((head, prose(rule, rule_style), Text(instance, theme.STORY)), 2)
        widths = (Width(share=_DRAWING_SHARE), Width(share=1 - _DRAWING_SHARE))
        found.append(Row((drawing, words), widths, 7 if is_narrow else 16, align=0.5, grow=1))
    return found


def _beside(picture: Block, width: float, words: Block) -> Block:
    return Row((picture, words), (Width(width), SHARE), 5, align=0.5, joined=True)


def at_the_flag(frame: Frame, race: Race) -> list[Block]:
    """What a score comes to, with the helmet of this race's rival."""
    size = _SMALL_ICON if parts.narrow(frame) else _ICON
    style = theme.BODY if parts.narrow(frame) else theme.ENTRY
    helmet = lesson_art.medal(size)
    if frame.theme.scenes:
        helmet = art.illustration(art.helmet(race.rival.name), size)
    pay = f"A score above 0 pays that many **credits**, win or lose. {house_marks.bounty(ENGLISH, race.rules)}"
    outcomes = (
        (
            helmet,
            "Your score is the sum of your results. **Beat your rival's** to win; a tie loses.",
        ),
        (lesson_art.coin(size), pay.strip()),
        (
            lesson_art.token(size),
            f"Below 0 it is **damage**: each full {DAMAGE_PER_TOKEN} puts a {TOKEN} token on "
            + ruling("whichever action you choose."),
        ),
    )
    return [_beside(picture, size, prose(words, style)) for picture, words in outcomes]


def _action(action: Action) -> Block:
    words = (
        Text(house_marks.name(ENGLISH, action), theme.SUBHEADING),
        Text(f"{action.stock}: {span(ENGLISH, action.stock.weights)}", theme.SMALL),
    )
    return _beside(race_parts.sign(action, _SIGN), _SIGN + 2, Stack(words, 0.5))


def _sheet(frame: Frame, rules: Ruleset, title: str, blocks: list[Block], gap: float) -> Sheet:
    foot = race_parts.footer(frame, rules, "", rulings=True)
    return Sheet(title, blocks, foot, parts.continued(frame.words, title), gap)


def _turn(frame: Frame, rules: Ruleset) -> Sheet:
    scene = race_parts.scene(rules.courses[0])
    head = parts.masthead(frame, _KICKER, TITLE, scene=scene, compact=True)
    opening = prose(
        f"{YOU_NEED} The dice are rolled for you: each code hides one roll of an action. "
        "Play safe when ahead, and wild when behind.",
        theme.ENTRY,
    )
    actions = parts.grid([_action(action) for action in rules.actions], frame.fit(_THIRD))
    steps = [Panel(panel, grow=1) for panel in panels(frame, rules)]
    after = (
        section("Write it down", prose(WRITE, theme.ENTRY)),
        section("Tell the story", prose(STORY, theme.ENTRY)),
    )
    blocks = [head, opening, actions, *steps, parts.grid(after, frame.fit(_HALF))]
    return _sheet(frame, rules, TITLE, blocks, theme.GAP)


def _drawing_board(frame: Frame) -> Block:
    """Room for a doodle, with a desert for it to fly over."""
    blocks: list[Block] = [
        Text("Draw its outline, and give it a color", theme.LABEL),
        Stack((), height=_DOODLE_HEIGHT, grow=1),
    ]
    if frame.theme.scenes:
        land = tuple(
            art.illustration(art.figure(f"landscape/far-{name}"), height, art.BOTTOM, alt="")
            for name, height in _FAR_LAND.items()
        )
        blocks += [Row(land, align=1), parts.HORIZON]
    return parts.drawing_board(Stack(tuple(blocks), 0, grow=1))


def _podracer(frame: Frame, rules: Ruleset) -> Sheet:
    head = parts.masthead(
        frame,
        "Scrib Doon · first of all",
        PODRACER,
        flavor="Every pilot starts with a doodle.",
        scene=art.figure("racers/garage"),
    )
    race = lesson_art.example(rules).race
    flag = section("At the flag", Stack(tuple(at_the_flag(frame, race))))
    shopping = prose(
        f"{house_marks.purse(ENGLISH, rules)} Bank each prize in the ledger, and spend it in "
        f"the shop there: an upgrade gives an action other dice, and "
        f"{house_marks.price(ENGLISH, rules.repair)} credits repair one token. Damage is forgotten after a "
        "race, but tokens stay until they are repaired.",
        theme.ENTRY,
    )
    carrying = prose(
        "Before the next race, tick your upgrades and write your tokens over its board. Every pit "
        "board has the stock rolls and the upgraded ones.",
        theme.ENTRY,
    )
    blocks = [
        head,
        _drawing_board(frame),
        parts.grid(race_parts.names(ENGLISH, Garage(rules=rules)), frame.fit(_THIRD), 1),
        parts.grid((flag, section("Between races", shopping, carrying)), frame.fit(_HALF)),
    ]
    return _sheet(frame, rules, PODRACER, blocks, 12)


def pages(frame: Frame, rules: Ruleset) -> list[Page]:
    sheets = (_turn(frame, rules), _podracer(frame, rules))
    return one_sheet("lesson", [page for sheet in sheets for page in sheet.fit(frame)])
