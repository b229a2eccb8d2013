"""Formulas: how a blank follows from others. templates/scripts/operations.js works them out.

A value is a whole number, a text, a truth, a list, or None for what is not known yet. Arithmetic
and comparisons read a text as a number, and give None if any of their terms is None. A blank
whose formula gives None keeps what is printed in it, and one whose formula gives "" is emptied.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase

from msgspec import Struct


class Formula(Struct, frozen=True, array_like=True):
    """An operation on its terms. It has a number's operators, so that a rule can take either."""

    operation: str
    terms: tuple["Term", ...] = ()

    def __add__(self, other: "Term") -> "Formula":
        return Formula("add", (self, other))

    def __sub__(self, other: "Term") -> "Formula":
        return Formula("subtract", (self, other))

    def __rsub__(self, other: "Term") -> "Formula":
        return Formula("subtract", (other, self))

    def __neg__(self) -> "Formula":
        return Formula("subtract", (0, self))

    def __mul__(self, other: "Term") -> "Formula":
        return Formula("multiply", (self, other))

    def __floordiv__(self, other: "Term") -> "Formula":
        return Formula("divide", (self, other))

    def __mod__(self, other: "Term") -> "Formula":
        return Formula("remainder", (self, other))

    def __gt__(self, other: "Term") -> "Formula":
        return above(self, other)

    def __lt__(self, other: "Term") -> "Formula":
        return above(other, self)

    def __abs__(self) -> "Formula":
        return Formula("absolute", (self,))

    __radd__ = __add__
    __rmul__ = __mul__

    def __bool__(self) -> bool:
        raise TypeError("A formula has no value until it is played. Use formulas.when.")


Term = Formula | int | str | bool | None

ENTERED = Formula("entered")
"""The entry in hand, for a formula of `Sums.pass_on` or `Sums.show_as`."""


def value_of(key: Term) -> Formula:
    """The player's entry, or else what the blank's formula gives, or else what is printed there."""
    return Formula("value", (key,))


def typed(key: Term) -> Formula:
    """The player's own entry alone."""
    return Formula("typed", (key,))


def name_of(key: str) -> Formula:
    """A blank's name in the whole file."""
    return Formula("name", (key,))


def keys_in(term: Term) -> Iterator[str]:
    """The keys that a formula reads, apart from keys that are themselves worked out."""
    waiting = [term]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Formula):
            if each.operation in ("value", "typed", "name") and isinstance(each.terms[0], str):
                yield each.terms[0]
            else:
                waiting += each.terms


def when(condition: Term, then: Term, otherwise: Term = None) -> Formula:
    """`then` if the condition holds, which it does unless it is False or None."""
    return Formula("when", (condition, then, otherwise))


def first(*terms: Term) -> Formula:
    """The first term that is known."""
    return Formula("first", terms)


def known(term: Term) -> Formula:
    return Formula("known", (term,))


def every(*conditions: Term) -> Formula:
    return Formula("every", conditions)


def some(*conditions: Term) -> Formula:
    return Formula("some", conditions)


def unless(condition: Term) -> Formula:
    return when(condition, False, True)


def above(term: Term, limit: Term) -> Formula:
    return Formula("above", (term, limit))


def equal(one: Term, other: Term) -> Formula:
    return Formula("equal", (one, other))


def largest(*terms: Term) -> Formula:
    return Formula("largest", terms)


def total(terms: Iterable[Term]) -> Formula:
    """The sum of those that are known, or None if none is."""
    return Formula("total", tuple(terms))


def number(term: Term) -> Formula:
    """A text as a number. A lone dash is None."""
    return total((term,))


def readable(term: Term) -> Formula:
    """The term, or None if it rests on a text that is no number, which would empty its blank."""
    return Formula("readable", (term,))


def matched(text: Term, pattern: str) -> Formula:
    """The groups of a regular expression that is all of the text, spaces and case aside."""
    return Formula("matched", (text, pattern))


def count(conditions: Iterable[Term]) -> Formula:
    """How many of them hold."""
    return Formula("count", tuple(conditions))


def listed(terms: Iterable[Term]) -> Formula:
    return Formula("list", tuple(terms))


def at(table: Term, *places: Term) -> Formula:
    """An item of a list, by its place from 0, or of a given mapping, by its key."""
    return Formula("at", (table, *places))


def choose(option: Term, cases: Mapping[str, Term]) -> Formula:
    """The case for the option that is marked in an either-or choice."""
    return Formula("choose", (option, listed(cases), listed(cases.values())))


def rank(own: Term, field: Term) -> Formula:
    """The place from 1 of a list of numbers among such lists. Later numbers settle ties."""
    return Formula("rank", (own, field))


def signed(term: Term) -> Formula:
    """+3, 0 or −2."""
    return Formula("signed", (term,))


def joined(terms: Iterable[Term], between: str = "") -> Formula:
    """The known terms as one text, or None if none is known."""
    return Formula("join", (between, *terms))


def sentence(pieces: Iterable[Term]) -> Formula:
    """What `words.pieces` gives, as one text, with numbers as the page's language writes them."""
    return Formula("sentence", tuple(pieces))


def plural(how_many: Formula, pieces_for: Callable[[int], Sequence[Term]]) -> Formula:
    """The form of a sentence that suits a count which only the browser knows."""
    # A language picks a larger count's form by its last two digits, as it does from 100 to 199.
    by_count = [tuple(pieces_for(each)) for each in range(200)]
    letters = dict(zip(dict.fromkeys(by_count), ascii_lowercase, strict=False))
    like = when(how_many < 100, how_many, how_many % 100 + 100)
    forms = {letter: sentence(pieces) for pieces, letter in letters.items()}
    return choose(at("".join(letters[pieces] for pieces in by_count), like), forms)


def named(text: Term, things: Term) -> Formula:
    """The place of the one thing with a name starting with the text. A thing lists its names."""
    return Formula("named", (text, things))


def mentions(text: Term, names: Iterable[str]) -> Formula:
    """How many of a thing a text lists, under any of its names. "2 hats, hat ×2" has 4."""
    return Formula("mentions", (text, *names))
