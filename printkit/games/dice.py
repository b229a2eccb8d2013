"""Dice formulas such as D6 − 3, with every outcome counted."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

MINUS = "−"


@cache
def signed(number: int) -> str:
    """+3, 0 or −2, with a true minus."""
    return f"{number:+}".replace("-", MINUS) if number else "0"


@dataclass(frozen=True)
class Formula:
    """`count` dice of `sides`, less either a number or one more die."""

    sides: int
    less: int = 0
    less_die: int = 0
    count: int = 1

    def __str__(self) -> str:
        return f"{self.dice} {MINUS} {f'D{self.less_die}' if self.less_die else self.less}"

    @property
    def dice(self) -> str:
        return f"{self.count if self.count > 1 else ''}D{self.sides}"

    @cached_property
    def id(self) -> str:
        """The formula's name in the dice stream, such as d6-d4."""
        return str(self).replace(f" {MINUS} ", "-").lower()

    @cached_property
    def outcomes(self) -> tuple[int, ...]:
        """The total of each equally likely throw, from lowest to highest."""
        throws = product(range(1, self.sides + 1), repeat=self.count)
        losses = range(1, self.less_die + 1) if self.less_die else (self.less,)
        return tuple(sorted(sum(faces) - loss for faces in throws for loss in losses))

    @property
    def weights(self) -> dict[int, int]:
        return Counter(self.outcomes)


def span(weights: dict[int, int]) -> str:
    """The range of a die's results, such as −2 to +3."""
    return f"{signed(min(weights))} to {signed(max(weights))}"
