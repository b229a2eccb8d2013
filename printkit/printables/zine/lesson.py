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
from printkit.printables import credits, parts
from printkit.printables.parts import prose, section
from printkit.printables.scrib_doon import house_marks, race_parts, solo_story
from printkit.printables.zine import lesson_art
from printkit.words import Phrase, Words

TITLE = Phrase("How to Play")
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


def _steps(words: Words, rules: Ruleset) -> list[tuple[str, str, str]]:
    """Each step's name, its rule, and what the example does."""
    turn = lesson_art.example(rules)
    action = words.content(turn.action.name)
    return [
        (
            words.in_context("a step of a turn", "Circle"),
            words("Each row is a turn. Circle **one** of its three codes before you look."),
            words("Example: {action}, {code}.", action=action, code=turn.code),
        ),
        (
            words.in_context("a step of a turn", "Look up"),
            words(
                "On the pit board, the letter is a column and the number a row. Read the **top** "
                "line, or the bottom one if that action is upgraded."
            ),
            words("Here {code} rolls {roll}.", code=turn.code, roll=signed(turn.roll)),
        ),
        (
            words.in_context("a step of a turn", "Subtract"),
            words(
                "**Subtract 1 per token** on that action; you start with none. On 0, take the "
                "spare in brackets instead, less any tokens.†"
            ),
            words("With one token, write {result}.", result=signed(turn.result)),
        ),
    ]


def panels(frame: Frame, rules: Ruleset) -> list[Block]:
    """One turn, in three steps."""
    width = _DRAWING_SHARE * frame.width
    is_narrow = parts.narrow(frame)
    number_style, name_style, rule_style = _SMALL_STYLES if is_narrow else _LARGE_STYLES
    steps = zip(_steps(frame.words, rules), lesson_art.drawings(rules, width), strict=True)
    found: list[Block] = []
    for number, ((name, rule, instance), drawing) in enumerate(steps, 1):
        numbered = (Text(str(number), number_style), Text(name, name_style))
        head = Row(numbered, (NATURAL, SHARE), 4, align=0.7)
        told = Stack((head, prose(rule, rule_style), Text(instance, theme.STORY)), 2)
        widths = (Width(share=_DRAWING_SHARE), Width(share=1 - _DRAWING_SHARE))
        found.append(Row((drawing, told), widths, 7 if is_narrow else 16, align=0.5, grow=1))
    return found


def at_the_flag(frame: Frame, race: Race) -> list[Block]:
    """What a score comes to, with the helmet of this race's rival."""
    words = frame.words
    size = _SMALL_ICON if parts.narrow(frame) else _ICON
    style = theme.BODY if parts.narrow(frame) else theme.ENTRY
    helmet: Block = lesson_art.medal(words, size)
    if frame.theme.scenes:
        helmet = solo_story.helmet(words, race.rival.name, size)
    win = words("Your score is the sum of your results. **Beat your rival's** to win; a tie loses.")
    pay = words("A score above 0 pays that many **credits**, win or lose.")
    damage = words(
        "Below 0 it is **damage**: each full {damage} puts a {token} token on whichever action "
        "you choose.†",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
    )
    outcomes = (
        (helmet, win),
        (lesson_art.coin(words, size), f"{pay} {house_marks.bounty(words, race.rules)}".strip()),
        (lesson_art.token(words, size), damage),
    )
    return [parts.beside(picture, size, prose(text, style)) for picture, text in outcomes]


def _action(words: Words, action: Action) -> Block:
    lines = (
        Text(house_marks.name(words, action), theme.SUBHEADING),
        Text(f"{action.stock}: {span(words, action.stock.weights)}", theme.SMALL),
    )
    return parts.beside(race_parts.sign(action, _SIGN), _SIGN + 2, Stack(lines, 0.5))


def _sheet(frame: Frame, rules: Ruleset, title: str, blocks: list[Block], gap: float) -> Sheet:
    foot = race_parts.footer(frame, rules, "", rulings=True)
    return Sheet(title, blocks, foot, parts.continued(frame.words, title), gap)


def _turn(frame: Frame, rules: Ruleset) -> Sheet:
    words = frame.words
    title = words(TITLE)
    kicker = race_parts.kicker(words, words("no dice"), words(credits.EXTRA))
    scene = race_parts.scene(rules.courses[0])
    opening = words(
        "**You need** a pencil, and a scrap of paper to keep the pit board covered. The dice are "
        "rolled for you: each code hides one roll of an action. Play safe when ahead, and wild "
        "when behind."
    )
    write = words("Write a gain on the left or a loss on the right, and keep a running total.")
    story = words(
        "Say what you did, and what it meant for you and one other racer, new or already met. "
        "An **even** result makes a friend of them, and an **odd** one an enemy."
    )
    after = (
        section(words("Write it down"), prose(write, theme.ENTRY)),
        section(words("Tell the story"), prose(story, theme.ENTRY)),
    )
    blocks = [
        parts.masthead(frame, kicker, title, scene=scene, compact=True),
        prose(opening, theme.ENTRY),
        parts.grid([_action(words, action) for action in rules.actions], frame.fit(_THIRD)),
        *(Panel(panel, grow=1) for panel in panels(frame, rules)),
        parts.grid(after, frame.fit(_HALF)),
    ]
    return _sheet(frame, rules, title, blocks, theme.GAP)


def _drawing_board(frame: Frame) -> Block:
    """Room for a doodle, with a desert for it to fly over."""
    blocks: list[Block] = [
        Text(frame.words("Draw its outline, and give it a color"), theme.LABEL),
        Stack((), height=_DOODLE_HEIGHT, grow=1),
    ]
    if frame.theme.scenes:
        land = tuple(
            art.illustration(art.figure(f"landscape/far-{name}"), height, art.BOTTOM, alt="")
            for name, height in _FAR_LAND.items()
        )
        blocks += [Row(land, align=1), parts.HORIZON]
    return parts.drawing_board(Stack(tuple(blocks), 0, grow=1))


def _between_races(words: Words, rules: Ruleset) -> Block:
    shopping = words.plural(
        "Bank each prize in the ledger, and spend it in the shop there: an upgrade gives an action "
        "other dice, and {price} credit repairs one token. Damage is forgotten after a race, but "
        "tokens stay until they are repaired.",
        "Bank each prize in the ledger, and spend it in the shop there: an upgrade gives an action "
        "other dice, and {price} credits repair one token. Damage is forgotten after a race, but "
        "tokens stay until they are repaired.",
        rules.repair.price,
        price=house_marks.price(words, rules.repair),
    )
    carrying = words(
        "Before the next race, tick your upgrades and write your tokens over its board. Every pit "
        "board has the stock rolls and the upgraded ones."
    )
    return section(
        words("Between races"),
        prose(f"{house_marks.purse(words, rules)} {shopping}", theme.ENTRY),
        prose(carrying, theme.ENTRY),
    )


def _podracer(frame: Frame, rules: Ruleset) -> Sheet:
    words = frame.words
    kicker = race_parts.kicker(
        words, words.in_context("over the title Your Podracer", "first of all")
    )
    title = words("Your Podracer")
    flavor = words("Every pilot starts with a doodle.")
    race = lesson_art.example(rules).race
    flag = section(words("At the flag"), Stack(tuple(at_the_flag(frame, race))))
    blocks = [
        parts.masthead(frame, kicker, title, flavor=flavor, scene=art.figure("racers/garage")),
        _drawing_board(frame),
        parts.grid(race_parts.names(words, Garage(rules=rules)), frame.fit(_THIRD), 1),
        parts.grid((flag, _between_races(words, rules)), frame.fit(_HALF)),
    ]
    return _sheet(frame, rules, title, blocks, 12)


def pages(frame: Frame, rules: Ruleset) -> list[Page]:
    sheets = (_turn(frame, rules), _podracer(frame, rules))
    return one_sheet("lesson", [page for sheet in sheets for page in sheet.fit(frame)])
