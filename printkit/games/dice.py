"""Dice formulas such as D6 − 3, with every outcome counted."""

import re
from collections import Counter
from functools import cache, cached_property
from itertools import product
from math import prod

from msgspec import Struct

from printkit.errors import PrintkitError, quoted
from printkit.words import Words

MINUS = "−"
MAX_DICE = 4
MAX_SPREAD = 60
"""From a roll's lowest total to its highest. Exact odds take time by its square."""
# The dice stream picks among no more than this.
_MAX_THROWS = 1 << 16
_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>[1-9][0-9]?)?[dw](?P<sides>[1-9][0-9]{0,3})|(?P<number>[0-9]{1,3}))"
)
_TERMS = re.compile(f"(?:{_TERM.pattern})+")
_AS_HYPHENS = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


@cache
def signed(number: int) -> str:
    """A number with its sign, and a true minus: +3, 0 or −2."""
    return f"{number:+}".replace("-", MINUS) if number else "0"


class Handful(Struct, frozen=True):
    """So many dice of one kind. With a count below 0 they are taken off."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"D{self.sides}" if abs(self.count) == 1 else f"{abs(self.count)}D{self.sides}"

    @property
    def totals(self) -> list[int]:
        """What each equally likely throw adds."""
        throws = product(range(1, self.sides + 1), repeat=abs(self.count))
        return [sum(faces) if self.count > 0 else -sum(faces) for faces in throws]


def in_a_sum(number: int, shown: object) -> str:
    """A later term of a sum, with the sign of `number`."""
    return f" {MINUS if number < 0 else '+'} {shown}"


class DiceFormula(Struct, frozen=True, dict=True, cache_hash=True):
    """`count` dice of `sides`, with any `others`, less a number."""

    sides: int
    less: int = 0
    others: tuple[Handful, ...] = ()
    count: int = 1

    def __str__(self) -> str:
        others = "".join(in_a_sum(each.count, each) for each in self.others)
        number = in_a_sum(-self.less, abs(self.less)) if self.less else ""
        return f"{self.dice}{others}{number}"

    @property
    def all_dice(self) -> tuple[Handful, ...]:
        return Handful(self.count, self.sides), *self.others

    @property
    def dice(self) -> str:
        """The first dice alone, such as 2D20."""
        return str(self.all_dice[0])

    @cached_property
    def id(self) -> str:
        """The formula's name in the dice stream, such as d6-d4."""
        return str(self).replace(" ", "").replace(MINUS, "-").lower()

    @cached_property
    def outcomes(self) -> tuple[int, ...]:
        """The total of each equally likely throw, from lowest to highest."""
        throws = product(*(each.totals for each in self.all_dice))
        return tuple(sorted(sum(totals) - self.less for totals in throws))

    @property
    def weights(self) -> dict[int, int]:
        """How many of the throws give each total."""
        return Counter(self.outcomes)


def _check_size(text: str, dice: list[Handful]) -> None:
    added = sum(each.count for each in dice if each.count > 0)
    taken_off = sum(-each.count for each in dice if each.count < 0)
    spread = sum(abs(each.count) * (each.sides - 1) for each in dice)
    if max(added, taken_off) > MAX_DICE or spread > MAX_SPREAD:
        raise PrintkitError(
            f"{quoted(text)} has too many results to work out the odds quickly.",
            f"Use up to {MAX_DICE} dice, whose highest total is within {MAX_SPREAD} of the lowest.",
        )
    if prod(each.sides ** abs(each.count) for each in dice) > _MAX_THROWS:
        raise PrintkitError(
            f"{quoted(text)} can fall in more than {_MAX_THROWS:,} ways.", "Use fewer dice."
        )


def parse_formula(text: str) -> DiceFormula:
    """A formula as people type it: D6 - 3, d12−d8, 2D20 – 20, D6+1-D4 or the German W6 - 3.

    The order of its terms does not count, so that the same dice have the same seeded rolls.
    """
    typed = "".join(text.split()).casefold().translate(_AS_HYPHENS)
    if not typed.startswith(("+", "-")):
        typed = f"+{typed}"
    terms = _TERM.finditer(typed) if _TERMS.fullmatch(typed) else ()
    added, taken_off, number = Counter[int](), Counter[int](), 0
    for term in terms:
        if term["number"]:
            number += int(term[0])
        else:
            side = added if term["sign"] == "+" else taken_off
            side[int(term["sides"])] += int(term["count"] or 1)
    if not added:
        raise PrintkitError(f"{quoted(text)} is not a roll.", "Write it like D6 - 3 or D6 - D4.")
    dice = [Handful(added[sides], sides) for sides in sorted(added, reverse=True)]
    dice += [Handful(-taken_off[sides], sides) for sides in sorted(taken_off, reverse=True)]
    _check_size(text, dice)
    first, *others = dice
    return DiceFormula(first.sides, -number, tuple(others), first.count)


def span(words: Words, weights: dict[int, int]) -> str:
    """The range of a die's results, such as −2 to +3."""
    return words("{low} to {high}", low=signed(min(weights)), high=signed(max(weights)))
