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
from printkit.document.theme import BODY, BRIEF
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
    "**Pick an action,** and roll as it shows. Take off 1 for each token on it.† If that "
    "makes\u00a00, roll again."
)
_FROM_EARLIER = Phrase("Upgrades and damage tokens come from earlier races. A first race has none.")


def steps(words: Words) -> list[str]:
    """The three steps of a turn, for `prose`."""
    return [words(step) for step in (_ROLL, race_parts.RECORD, race_parts.TELL)]


def _card(words: Words, action: Action, formula: DiceFormula, *notes: Text) -> rulebook.ActionCard:
    sign = race_parts.sign(action, rulebook.SIGN_HEIGHT)
    name = house_marks.name(words, action)
    return rulebook.ActionCard(sign, name, formula.sides, words.dice(formula), notes)


def _panel(words: Words, garage: Garage, action: Action) -> Block:
    formula, tokens = garage.formula(action), garage.tokens_by_action[action.id]
    reach = span(words, result_weights(formula, tokens))
    note = Text(words("{range} after tokens", range=reach) if tokens else reach, BRIEF)
    card = rulebook.action_card(_card(words, action, formula, note))
    upgraded = words("Upgraded: {dice}", dice=words.dice(action.upgraded))
    fitted = race_parts.upgrade_tick(words, action, garage, upgraded)
    counted = parts.box("tokens", words("Tokens"), tokens)
    state = Row((fitted, counted), (SHARE, NATURAL), 2, align=0.5)
    return Panel(Stack((card, state), 1), grow=1, key=action.id)


def garage_actions(frame: Frame, garage: Garage) -> Block:
    """The three actions, each with the dice that it rolls now, its upgrade tick and its tokens."""
    note = prose(frame.words(_FROM_EARLIER), parts.text_style(frame))
    if not parts.wide(frame):
        table = race_parts.actions(frame, garage, with_signs=True)
        # A zine explains its garage once.
        return table if frame.bound else Stack((table, note), 2)
    panels = tuple(_panel(frame.words, garage, action) for action in garage.rules.actions)
    return Stack((Row(panels, key="actions"), note), 2)


@lru_cache(maxsize=16)
def actions(frame: Frame, rules: Ruleset) -> Block:
    """The three actions with their stock dice, and what an upgrade makes of them."""
    words, cards = frame.words, []
    for action in rules.actions:
        reach = Text(span(words, result_weights(action.stock)), BODY)
        upgraded = prose(words("Upgraded: **{dice}**", dice=words.dice(action.upgraded)), BODY)
        cards.append(_card(words, action, action.stock, reach, upgraded))
    return rulebook.action_cards(frame, cards)
