"""The rules that count results and credits, for whole numbers and a page's formulas alike."""

from typing import Any, Protocol, TypeVar

from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN


class _Arithmetic(Protocol):
    """A whole number or a formula. A comparison counts as 1 where it holds, and otherwise 0."""

    def __add__(self, other: Any, /) -> Any: ...
    def __mul__(self, other: Any, /) -> Any: ...
    def __floordiv__(self, other: Any, /) -> Any: ...
    def __neg__(self) -> Any: ...
    def __gt__(self, other: Any, /) -> Any: ...


Amount = TypeVar("Amount", bound=_Arithmetic)


def _above_zero(amount: Amount) -> Amount:
    kept: Amount = amount * (amount > 0)
    return kept


def after_tokens(roll: Any, spare: Any, tokens: Any) -> Any:
    """A roll less its tokens. Where that is 0 it is rolled again, and the spare roll counts."""
    result = roll - tokens
    return result + (spare - tokens) * (abs(result) < 1)


def beats(score: _Arithmetic, rival: object) -> Any:
    """Whether a score beats the rival's. A tie goes to the rival."""
    return score > rival


def credits(score: Amount, prize_factor: object, bounty: object) -> Amount:
    """What a race pays: the prize, and any bounty that was won, which no item multiplies."""
    paid: Amount = _above_zero(score) * prize_factor + bounty
    return paid


def damage(score: Amount) -> Amount:
    """How far a score is below 0."""
    lost: Amount = -score
    return _above_zero(lost)


def tokens(damage: Amount) -> Amount:
    """How many new tokens this damage gives."""
    whole: Amount = damage // DAMAGE_PER_TOKEN
    return whole


def shortfall(price: Any, credits: Any) -> Any:
    """The credits that a purchase lacks. A garage cannot go into debt, so it must be 0."""
    return _above_zero(price - credits)
