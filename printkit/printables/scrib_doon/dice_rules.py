"""How Scrib Doon is played with dice, as its scoresheet and its rules page both show it."""

from functools import lru_cache

from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Panel,
    Row,
    Stack,
    Text,
)
from printkit.document.sizes import Frame
from printkit.document.theme import SMALL
from printkit.games.dice import DiceFormula, span
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import (
    Action,
    Ruleset,
    result_weights,
)
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, Words

_ROLL = Phrase(
    "Pick an action, and roll and subtract as it shows. Subtract\u00a01 per token on it.† "
    "If that makes **0**, roll again."
)


def steps(words: Words) -> list[str]:
    """The three steps of a turn, for `prose`."""
    return [words(step) for step in (_ROLL, race_parts.RECORD, race_parts.TELL)]


def _card(words: Words, action: Action, formula: DiceFormula, *notes: Text) -> rulebook.ActionCard:
    sign = race_parts.sign(action, rulebook.SIGN_HEIGHT)
    return rulebook.ActionCard(sign, house_marks.name(words, action), formula, notes)


def _panel(words: Words, garage: Garage, action: Action) -> Block:
    formula, tokens = garage.formula(action), garage.tokens_by_action[action.id]
    reach = span(words, result_weights(formula, tokens))
    note = Text(words("{range} after tokens", range=reach) if tokens else reach, SMALL)
    card = rulebook.action_card(_card(words, action, formula, note))
    upgraded = words("Upgraded: {dice}", dice=action.upgraded)
    fitted = race_parts.upgrade_tick(words, action, garage, upgraded)
    counted = parts.box("tokens", words("Tokens"), tokens)
    state = Row((fitted, counted), (SHARE, NATURAL), 2, align=0.5)
    return Panel(Stack((card, state), 1), grow=1, key=action.id)


def garage_actions(frame: Frame, garage: Garage) -> Block:
    """The three actions, each with the dice that it rolls now, its upgrade tick and its tokens."""
    if not parts.wide(frame):
        return race_parts.actions(frame, garage, with_signs=True)
    panels = tuple(_panel(frame.words, garage, action) for action in garage.rules.actions)
    return Row(panels, key="actions")


@lru_cache(maxsize=16)
def actions(frame: Frame, rules: Ruleset) -> Block:
    """The three actions with their stock dice, and what an upgrade makes of them."""
    words, cards = frame.words, []
    for action in rules.actions:
        reach = Text(span(words, result_weights(action.stock)), SMALL)
        upgraded = prose(words("Upgraded: **{dice}**", dice=action.upgraded), SMALL)
        cards.append(_card(words, action, action.stock, reach, upgraded))
    return rulebook.action_cards(frame, cards)
