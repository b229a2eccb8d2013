"""Formulas: how a blank follows from others. templates/scripts/operations.js works them out.

A value is a whole number, a text, a truth, a list, or None for what is not known yet. Arithmetic
and comparisons read a text as a number, and give None if any of their terms is None. A blank
whose formula gives None keeps what is printed in it, and one whose formula gives "" is emptied.
"""

from collections.abc import Iterable, Iterator, Mapping
from string import Formatter

from msgspec import Struct


class Formula(Struct, frozen=True, array_like=True):
    operation: str
    terms: tuple["Term", ...] = ()

    def __add__(self, other: "Term") -> "Formula":
        return Formula("add", (self, other))

    def __sub__(self, other: "Term") -> "Formula":
        return Formula("subtract", (self, other))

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

    def __abs__(self) -> "Formula":
        return largest(self, -self)

    def __bool__(self) -> bool:
        raise TypeError("A formula has no value until it is played. Use formulas.when.")


Term = Formula | int | str | bool | None

ENTERED = Formula("entered")
"""What the player has just put in a blank that passes its entry on."""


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
    """Those that it reads, but for any that are themselves worked out."""
    waiting = [term]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Formula):
            if each.operation in ("value", "typed", "name") and isinstance(each.terms[0], str):
                yield each.terms[0]
            else:
                waiting += each.terms


def when(condition: Term, then: Term, otherwise: Term = None) -> Formula:
    """A condition holds unless it is False or None."""
    return Formula("when", (condition, then, otherwise))


def first(*terms: Term) -> Formula:
    """The first that is known."""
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
    """None where it follows from a text that is no number, which otherwise empties a blank."""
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
    """Those that are known as one text, or None if none is."""
    return Formula("join", (between, *terms))


def worded(sentence: str, **values: Term) -> Formula:
    """A sentence with a value for each name in braces."""
    pieces: list[Term] = []
    for words, name, _, _ in Formatter().parse(sentence):
        pieces += [words, values[name]] if name else [words]
    return joined(pieces)


def named(text: Term, things: Term) -> Formula:
    """Of a list of lists of names, the place of the one with a name that starts with the text."""
    return Formula("named", (text, things))


def mentions(text: Term, names: Iterable[str]) -> Formula:
    """How many of a thing a text lists, under any of its names. "2 hats, hat ×2" has 4."""
    return Formula("mentions", (text, *names))
