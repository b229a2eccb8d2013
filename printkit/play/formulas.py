"""Formulas: how a blank follows from others. templates/scripts/operations.js works them out.

A value is a whole number, a text, a truth, a list, or None for what is not known yet. Arithmetic
and comparisons read a text as a number, and give None if any of their terms is None. A blank
whose formula gives None keeps what is printed in it, and one whose formula gives "" is emptied.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase

from msgspec import Struct


class Expression(Struct, frozen=True, array_like=True):
    """A formula: an operation on terms. It has a number's operators, so a rule takes either."""

    operation: str
    terms: tuple["Term", ...] = ()

    def __add__(self, other: "Term") -> "Expression":
        return Expression("add", (self, other))

    def __sub__(self, other: "Term") -> "Expression":
        return Expression("subtract", (self, other))

    def __rsub__(self, other: "Term") -> "Expression":
        return Expression("subtract", (other, self))

    def __neg__(self) -> "Expression":
        return Expression("subtract", (0, self))

    def __mul__(self, other: "Term") -> "Expression":
        return Expression("multiply", (self, other))

    def __floordiv__(self, other: "Term") -> "Expression":
        return Expression("divide", (self, other))

    def __mod__(self, other: "Term") -> "Expression":
        return Expression("remainder", (self, other))

    def __gt__(self, other: "Term") -> "Expression":
        return above(self, other)

    def __lt__(self, other: "Term") -> "Expression":
        return above(other, self)

    def __abs__(self) -> "Expression":
        return Expression("absolute", (self,))

    __radd__ = __add__
    __rmul__ = __mul__

    def __bool__(self) -> bool:
        raise TypeError("A formula has no value until it is played. Use formulas.when.")


Term = Expression | int | str | bool | None

ENTERED = Expression("entered")
"""The entry in hand, for a formula of `Sums.pass_on` or `Sums.show_as`."""


def value_of(key: Term) -> Expression:
    """The player's entry, or else what the blank's formula gives, or else what is printed there."""
    return Expression("value", (key,))


def typed(key: Term) -> Expression:
    """The player's own entry alone."""
    return Expression("typed", (key,))


def name_of(key: str) -> Expression:
    """A blank's name in the whole file."""
    return Expression("name", (key,))


def keys_in(term: Term) -> Iterator[str]:
    """The keys that a formula reads, apart from keys that are themselves worked out."""
    waiting = [term]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Expression):
            if each.operation in ("value", "typed", "name") and isinstance(each.terms[0], str):
                yield each.terms[0]
            else:
                waiting += each.terms


def when(condition: Term, then: Term, otherwise: Term = None) -> Expression:
    """`then` if the condition holds, which it does unless it is False or None."""
    return Expression("when", (condition, then, otherwise))


def first(*terms: Term) -> Expression:
    """The first term that is known."""
    return Expression("first", terms)


def known(term: Term) -> Expression:
    return Expression("known", (term,))


def every(*conditions: Term) -> Expression:
    return Expression("every", conditions)


def some(*conditions: Term) -> Expression:
    return Expression("some", conditions)


def unless(condition: Term) -> Expression:
    return when(condition, False, True)


def above(term: Term, limit: Term) -> Expression:
    return Expression("above", (term, limit))


def equal(one: Term, other: Term) -> Expression:
    return Expression("equal", (one, other))


def largest(*terms: Term) -> Expression:
    return Expression("largest", terms)


def total(terms: Iterable[Term]) -> Expression:
    """The sum of those that are known, or None if none is."""
    return Expression("total", tuple(terms))


def number(term: Term) -> Expression:
    """A text as a number. A lone dash is None."""
    return total((term,))


def readable(term: Term) -> Expression:
    """The term, or None if it rests on a text that is no number, which would empty its blank."""
    return Expression("readable", (term,))


def matched(text: Term, pattern: str) -> Expression:
    """The groups of a regular expression that is all of the text, spaces and case aside."""
    return Expression("matched", (text, pattern))


def count(conditions: Iterable[Term]) -> Expression:
    """How many of them hold."""
    return Expression("count", tuple(conditions))


def listed(terms: Iterable[Term]) -> Expression:
    return Expression("list", tuple(terms))


def at(table: Term, *places: Term) -> Expression:
    """An item of a list, by its place from 0, or of a given mapping, by its key."""
    return Expression("at", (table, *places))


def choose(option: Term, cases: Mapping[str, Term]) -> Expression:
    """The case for the option that is marked in an either-or choice."""
    return Expression("choose", (option, listed(cases), listed(cases.values())))


def rank(own: Term, field: Term) -> Expression:
    """The place from 1 of a list of numbers among such lists. Later numbers settle ties."""
    return Expression("rank", (own, field))


def signed(term: Term) -> Expression:
    """+3, 0 or −2."""
    return Expression("signed", (term,))


def joined(terms: Iterable[Term], between: str = "") -> Expression:
    """The known terms as one text, or None if none is known."""
    return Expression("join", (between, *terms))


def sentence(pieces: Iterable[Term]) -> Expression:
    """What `words.pieces` gives, as one text, with numbers as the page's language writes them."""
    return Expression("sentence", tuple(pieces))


def plural(how_many: Expression, pieces_for: Callable[[int], Sequence[Term]]) -> Expression:
    """The form of a sentence that suits a count which only the browser knows."""
    # A language picks a larger count's form by its last two digits, as it does from 100 to 199.
    by_count = [tuple(pieces_for(each)) for each in range(200)]
    letters = dict(zip(dict.fromkeys(by_count), ascii_lowercase, strict=False))
    like = when(how_many < 100, how_many, how_many % 100 + 100)
    forms = {letter: sentence(pieces) for pieces, letter in letters.items()}
    return choose(at("".join(letters[pieces] for pieces in by_count), like), forms)


def named(text: Term, things: Term) -> Expression:
    """The place of the one thing with a name starting with the text. A thing lists its names."""
    return Expression("named", (text, things))


def mentions(text: Term, names: Iterable[str]) -> Expression:
    """How many of a thing a text lists, under any of its names. "2 hats, hat ×2" has 4."""
    return Expression("mentions", (text, *names))
