"""How to play a solo race without dice, for someone who has only the zine."""

from printkit import art
from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Panel, Row, Stack, Text, Width
from printkit.document.pages import Page, Sheet, one_sheet
from printkit.document.sizes import Frame
from printkit.games.dice import signed, span
from printkit.games.scrib_doon import scoring
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN, TOKEN, Action, Ruleset
from printkit.printables import credits, parts
from printkit.printables.parts import prose, section
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.printables.zine import lesson_art
from printkit.words import Phrase, Words, labeled

TITLE = Phrase("How to Play")
# Of a panel's width.
_DRAWING_SHARE, _NARROW_DRAWING_SHARE = 0.42, 0.38
# For a step's number, its name and its rule.
_LARGE_STYLES = theme.BADGE, theme.STEP, theme.BLURB
_SMALL_STYLES = theme.COUNT, theme.HEADING, theme.BODY
_DOODLE_HEIGHT = 60
# Each with its height.
_FAR_LAND = {"butte": 44, "dunes": 16, "arch": 30, "spires": 52}
_ICON, _SMALL_ICON, _SIGN = 32, 20, 22
# What a block needs of a page's width to stand beside two others.
_THIRD = 105


def _steps(words: Words, rules: Ruleset) -> list[tuple[str, str, str]]:
    """Each step's name, its rule, and what the example does."""
    action = words.content(rules.actions[lesson_art.ACTION].name)
    code = lesson_art.CODE_TAKEN
    roll, spare = lesson_art.NEEDS_SPARE
    return [
        (
            words.in_context("a step of a turn", "Circle"),
            words("Each row is a turn. Circle **one** of its three codes before you look."),
            words("Example: {action}, {code}.", action=action, code=code),
        ),
        (
            words.in_context("a step of a turn", "Look up"),
            words(
                "Find the code on the **Stock** pit board, or on the **Upgraded** one once you "
                "buy that action’s upgrade."
            ),
            words(
                "{code} rolls {roll}. Its spare is {spare}.",
                code=code,
                roll=signed(lesson_art.ROLL),
                spare=signed(lesson_art.SPARE),
            ),
        ),
        (
            words.in_context("a step of a turn", "Subtract"),
            words(
                "**Subtract 1 per token** on that action; you start with none. If you are left "
                "with **0**, use the spare instead, less the tokens.†"
            ),
            words(
                "With one token {roll} leaves 0, so its spare of {spare} gives {result}.",
                roll=signed(roll),
                spare=signed(spare),
                result=signed(scoring.after_tokens(roll, spare, lesson_art.TOKENS)),
            ),
        ),
    ]


def panels(frame: Frame, rules: Ruleset) -> list[Block]:
    """One turn, in three steps."""
    is_narrow = parts.narrow(frame)
    share = _NARROW_DRAWING_SHARE if is_narrow else _DRAWING_SHARE
    number_style, name_style, rule_style = _SMALL_STYLES if is_narrow else _LARGE_STYLES
    drawings = lesson_art.drawings(rules, share * frame.width)
    steps = zip(_steps(frame.words, rules), drawings, strict=True)
    found: list[Block] = []
    for number, ((name, rule, instance), drawing) in enumerate(steps, 1):
        numbered = (Text(str(number), number_style), Text(name, name_style))
        head = Row(numbered, (NATURAL, SHARE), 4, align=0.7)
        example = Text(instance, theme.STORY if is_narrow else theme.BRIEF_STORY)
        told = Stack((head, prose(rule, rule_style), example), 0 if is_narrow else 2)
        widths = (Width(share=share), Width(share=1 - share))
        found.append(Row((drawing, told), widths, 7 if is_narrow else 16, align=0.5, grow=1))
    return found


def at_the_flag(frame: Frame, rules: Ruleset) -> list[Block]:
    """What a score comes to."""
    words = frame.words
    size = _SMALL_ICON if parts.narrow(frame) else _ICON
    style = theme.BODY if parts.narrow(frame) else theme.BLURB
    win = words("Your last total is your score. **Beat your rival's** to win; a tie loses.")
    pay = words("A score above 0 is your **prize** in credits, win or lose.")
    damage = words(
        "Below 0 it is **damage**: each full {damage} puts a {token} token on whichever action "
        "you choose.†",
        damage=DAMAGE_PER_TOKEN,
        token=TOKEN,
    )
    outcomes = (
        (lesson_art.medal(words, size), win),
        (lesson_art.coin(words, size), f"{pay} {house_marks.bounty(words, rules)}".strip()),
        (lesson_art.token(words, size), damage),
    )
    return [parts.beside(picture, size, prose(text, style)) for picture, text in outcomes]


def _action(words: Words, action: Action) -> Block:
    lines = (
        Text(house_marks.name(words, action), theme.SUBHEADING),
        Text(
            labeled(words, words.dice(action.stock), span(words, action.stock.weights)), theme.BRIEF
        ),
    )
    return parts.beside(race_parts.sign(action, _SIGN), _SIGN + 2, Stack(lines, 0.5))


def _sheet(frame: Frame, rules: Ruleset, title: Phrase, blocks: list[Block], gap: float) -> Sheet:
    # The note on printkit's own house rules says so already.
    extra = "" if rules.is_extra else frame.words(credits.EXTRA)
    foot = race_parts.footer(frame, rules, "", extra, rulings=True)
    return Sheet(title, blocks, foot, parts.continued(frame.words, frame.words(title)), gap)


def _turn(frame: Frame, rules: Ruleset) -> Sheet:
    words = frame.words
    kicker = race_parts.kicker(words, words("no dice"))
    scene = race_parts.scene(rules.courses[0])
    opening = words(
        "**You need** a pencil, and a scrap of paper to cover the pit board. Each code hides one "
        "roll of an action. Play safe when ahead, and wild when behind."
    )
    after = [prose(words(step), theme.BLURB) for step in (race_parts.RECORD, race_parts.TELL)]
    blocks = [
        parts.masthead(frame, kicker, words(TITLE), scene=scene, compact=True),
        prose(opening, theme.BLURB),
        parts.grid([_action(words, action) for action in rules.actions], frame.fit(_THIRD)),
        *(Panel(panel, grow=1) for panel in panels(frame, rules)),
        *after,
    ]
    return _sheet(frame, rules, TITLE, blocks, theme.GAP)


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
    shopping = words(
        "Spend credits in the shop, on upgrades and repairs. Damage is forgotten after a race, "
        "but tokens stay until they are repaired."
    )
    carrying = words("Before each race, mark your tokens and upgrades over its pit board.")
    return section(
        words("Between races"),
        prose(f"{house_marks.purse(words, rules)} {shopping}", theme.BLURB),
        prose(carrying, theme.BLURB),
    )


def _podracer(frame: Frame, rules: Ruleset) -> Sheet:
    words = frame.words
    kicker = race_parts.kicker(
        words, words.in_context("over the title Your Podracer", "first of all")
    )
    title = Phrase("Your Podracer")
    flavor = words("Every pilot starts with a doodle.")
    flag = section(words("At the flag"), Stack(tuple(at_the_flag(frame, rules))))
    blocks = [
        parts.masthead(
            frame, kicker, words(title), flavor=flavor, scene=art.figure("racers/garage")
        ),
        _drawing_board(frame),
        parts.grid(race_parts.names(words, Garage(rules=rules)), frame.fit(_THIRD), 1),
        flag,
        _between_races(words, rules),
    ]
    return _sheet(frame, rules, title, blocks, 12)


def pages(frame: Frame, rules: Ruleset) -> list[Page]:
    sheets = (_turn(frame, rules), _podracer(frame, rules))
    return one_sheet("lesson", [page for sheet in sheets for page in sheet.fit(frame)])
