"""The rules at the end of a race, for whole numbers and for a page's formulas alike."""

from typing import Any, Protocol, TypeVar

from printkit.games.scrib_doon.ruleset import DAMAGE_PER_TOKEN


class _Arithmetic(Protocol):
    """A comparison counts as 1 where it holds, and as 0 where it does not."""

    def __add__(self, other: Any, /) -> Any: ...
    def __mul__(self, other: Any, /) -> Any: ...
    def __floordiv__(self, other: Any, /) -> Any: ...
    def __neg__(self) -> Any: ...
    def __gt__(self, other: Any, /) -> Any: ...


Amount = TypeVar("Amount", bound=_Arithmetic)


def _above_zero(amount: Amount) -> Amount:
    kept: Amount = amount * (amount > 0)
    return kept


def beats(score: _Arithmetic, rival: object) -> Any:
    """A tie goes to the rival."""
    return score > rival


def credits(score: Amount, prize_factor: object, bounty: object) -> Amount:
    """The prize, and any bounty that was won, which no item multiplies."""
    paid: Amount = _above_zero(score) * prize_factor + bounty
    return paid


def damage(score: Amount) -> Amount:
    lost: Amount = -score
    return _above_zero(lost)


def tokens(damage: Amount) -> Amount:
    whole: Amount = damage // DAMAGE_PER_TOKEN
    return whole
