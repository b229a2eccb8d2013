"""A few turns of Scrib Doon, worked out with a ruleset's own dice."""

from itertools import accumulate, product
from typing import NamedTuple

from printkit.document.layout.blocks import ROOMY, Block, Column, Table, Width
from printkit.document.sizes import Frame
from printkit.document.theme import BODY, NUMBER, STORY
from printkit.games.dice import DiceFormula, in_a_sum, signed
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.ruleset import Ruleset, is_friend
from printkit.printables import parts, rulebook
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import race_parts
from printkit.words import Words

# The results that the example is after, one for each action. Other dice come as near as they can.
_WANTED = (2, -3, 7)
_GOOD_SCORE, _BAD_SCORE = 14, -29
_SNUG = Width(share=0.2, natural=True)


class _Throw(NamedTuple):
    """What the first die shows, and what the formula's other terms add to it."""

    shown: int
    others: tuple[int, ...]

    @property
    def result(self) -> int:
        return self.shown + sum(self.others)

    def __str__(self) -> str:
        return str(self.shown) + "".join(in_a_sum(each, abs(each)) for each in self.others)


def _throws(formula: DiceFormula) -> list[_Throw]:
    terms = [sorted(set(dice.totals), key=abs) for dice in formula.all_dice]
    if formula.less:
        terms.append([-formula.less])
    return [_Throw(shown, tuple(others)) for shown, *others in product(*terms)]


def _nearest(formula: DiceFormula, wanted: int) -> _Throw:
    counting = [throw for throw in _throws(formula) if throw.result]
    return min(counting, key=lambda throw: abs(throw.result - wanted))


def _story(words: Words, result: int) -> str:
    if is_friend(result):
        if result > 0:
            return words("Even: a friend lets you pass.")
        return words("Even: you stop for a friend.")
    if result > 0:
        return words("Odd: you cut off an enemy.")
    return words("Odd: an enemy clips your fin.")


def _turns(frame: Frame, rules: Ruleset) -> Table:
    words = frame.words
    pairs = zip(rules.actions, _WANTED, strict=True)
    throws = [_nearest(action.stock, wanted) for action, wanted in pairs]
    results = [throw.result for throw in throws]
    rolls = [str(throw) for throw in throws]
    if zeros := [throw for throw in _throws(rules.actions[0].stock) if not throw.result]:
        rolls[0] = words("{zero} is 0, so again: {roll}", zero=zeros[0], roll=rolls[0])

    gains = tuple(signed(result) if result > 0 else "" for result in results)
    losses = tuple(signed(result) if result < 0 else "" for result in results)
    columns = [
        Column(
            words("Action"), tuple(race_parts.sign(action, 12) for action in rules.actions), _SNUG
        ),
        Column(
            words.in_context("a column's head", "Roll"),
            tuple(rolls),
            Width(share=0.4, natural=True),
            BODY,
            "left",
        ),
        Column(words("+ Gain"), gains, _SNUG, NUMBER, ruled=True),
        Column(words("− Loss"), losses, _SNUG, NUMBER, ruled=True),
        Column(words("Total"), tuple(map(signed, accumulate(results))), _SNUG, NUMBER, ruled=True),
    ]
    if not parts.narrow(frame):
        stories = tuple(_story(words, result) for result in results)
        columns.append(Column(words("Story"), stories, ROOMY, STORY, "left", True))
    return Table(words("Three example turns"), tuple(columns))


def panel(frame: Frame, rules: Ruleset) -> Block:
    """Three turns, and what a good and a bad final score pay."""
    words, garage = frame.words, Garage(rules=rules)
    good, bad = garage.payout(_GOOD_SCORE), garage.payout(_BAD_SCORE)
    won = words.plural(
        "End the race on **{score}**, and you win {count} credit.",
        "End the race on **{score}**, and you win {count} credits.",
        good.credits,
        score=signed(good.score),
    )
    lost = words.plural(
        "End it on **{score}**, and you take {damage} damage and {count} new token.",
        "End it on **{score}**, and you take {damage} damage and {count} new tokens.",
        bad.tokens,
        score=signed(bad.score),
        damage=bad.damage,
    )
    return rulebook.example(words, _turns(frame, rules), prose(f"{won} {lost}"))
