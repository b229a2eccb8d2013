"""How Scrib Doon is played with dice, as its scoresheet and its rules page both show it."""

from functools import lru_cache

from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Column,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.sizes import Frame
from printkit.document.theme import HEAD, NUMBER, SMALL
from printkit.games.dice import span
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import (
    Action,
    Ruleset,
    result_weights,
)
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose, ruling
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import ENGLISH

STEPS = (
    "Pick an action, and roll and subtract as it shows. "
    + ruling("Subtract\u00a01 per token on it.")
    + " If that makes **0**, roll again.",
    race_parts.RECORD,
    race_parts.TELL,
)


def _panel(garage: Garage, action: Action) -> Block:
    formula, tokens = garage.formula(action), garage.tokens_by_action[action.id]
    reach = span(ENGLISH, result_weights(formula, tokens))
    note = Text(f"{reach} after tokens" if tokens else reach, SMALL)
    sign = race_parts.sign(action, rulebook.SIGN_HEIGHT)
    card = rulebook.action_card(
        rulebook.ActionCard(sign, house_marks.name(action), formula, (note,))
    )
    fitted = race_parts.upgrade_tick(action, garage, f"Upgraded: {action.upgraded}")
    state = Row((fitted, parts.box("tokens", "Tokens", tokens)), (SHARE, NATURAL), 2, align=0.5)
    return Panel(Stack((card, state), 1), grow=1, key=action.id)


def _table(garage: Garage) -> Block:
    actions = garage.rules.actions
    signs = tuple(race_parts.sign(action, height=13) for action in actions)
    rolls = tuple(str(garage.formula(action)) for action in actions)
    ticks = tuple(
        race_parts.upgrade_tick(action, garage, str(action.upgraded)) for action in actions
    )
    tokens = tuple(Blank(value=str(count or ""), kind="number") for count in garage.tokens)
    columns = (
        Column("", signs, Width(18)),
        Column("Action", tuple(map(house_marks.name, actions)), Width(30, 2), HEAD, "left"),
        Column("Roll", rolls, Width(share=1, natural=True), NUMBER, "left"),
        Column("Upgraded", ticks, Width(share=1, natural=True), align="left"),
        Column("Tokens", tokens, Width(30), ruled=True, key="tokens"),
    )
    rows = tuple(action.id for action in actions)
    return Table("Actions", columns, write_in=True, rows=rows, key="actions")


def garage_actions(frame: Frame, garage: Garage) -> Block:
    """The three actions, each with the dice that it rolls now, its upgrade tick and its tokens."""
    if not parts.wide(frame):
        return _table(garage)
    return Row(tuple(_panel(garage, action) for action in garage.rules.actions), key="actions")


@lru_cache(maxsize=16)
def actions(frame: Frame, rules: Ruleset) -> Block:
    """The three actions with their stock dice, and what an upgrade makes of them."""
    cards = []
    for action in rules.actions:
        reach = span(ENGLISH, result_weights(action.stock))
        notes = Text(reach, SMALL), prose(f"Upgraded: **{action.upgraded}**", SMALL)
        sign = race_parts.sign(action, rulebook.SIGN_HEIGHT)
        cards.append(rulebook.ActionCard(sign, house_marks.name(action), action.stock, notes))
    return rulebook.action_cards(frame, cards)
