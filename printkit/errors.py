"""Problems as data, the error that carries them, and the checks that all packages word alike.

A problem that speaks of a parameter never spells it. It writes {teams}, or {teams:true} and
{layout:pages} for one with a value, and each door fills in its own spelling: --teams on the
command line, teams = true in a zine file, teams=True in Python.
"""

import re
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from string import Formatter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Spell = Callable[[str, str], str]
"""Takes a parameter's name and its value, which may be empty, and gives a door's words for them."""

MAX_NAME = 120
_LONGEST_QUOTE = 60
_LONGEST_GUESS = 100
_MOST_SHOWN = 200
_SWITCHES = {"true": "True", "false": "False"}


def in_python(name: str, value: str) -> str:
    if not value:
        return name
    return f"{name}={_SWITCHES.get(value, repr(value))}"


class _Mention(NamedTuple):
    """A parameter in a sentence. Its format specification is its value."""

    name: str
    spell: Spell

    def __format__(self, value: str) -> str:
        return self.spell(self.name, value)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, and how to put it right. Both are whole sentences."""

    cause: str
    fix: str = ""
    field: str = ""
    """The parameter, key or column that holds the mistake."""
    place: str = ""
    """Where in a file it is, such as "row 3, column C (credits)"."""
    values: Mapping[str, object] | None = None
    """What fills the sentences' braces, other than parameters. None: braces are plain text."""
    line: int = 0
    """The line of the file on which that place is, if the place does not say."""

    @property
    def _sentences(self) -> str:
        return f"{self.cause} {self.fix}".strip()

    def spelled(self, spell: Spell, among: Collection[str] | None = None) -> "Problem":
        """With the parameters that it speaks of in one door's spelling: all, or those `among`."""
        if self.values is None:
            return self
        names = [name for _, name, _, _ in Formatter().parse(self._sentences) if name]
        mentions = {name: _Mention(name, spell) for name in names if among is None or name in among}
        return replace(self, values={**mentions, **self.values})

    @property
    def unspelled(self) -> "Problem":
        """For a door that shows a file's keys in words of its own."""
        if self.values is None:
            return self
        typed = {key: each for key, each in self.values.items() if not isinstance(each, _Mention)}
        return replace(self, values=typed)

    def __str__(self) -> str:
        values = self.spelled(in_python).values
        words = self._sentences if values is None else self._sentences.format_map(values)
        place = f"line {self.line}, {self.place}" if self.line else self.place
        return f"{place}: {words}" if place else words


class PrintkitError(ValueError):
    """Mistakes in a call or in a `file`. The message words all of its `problems`."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.problems: tuple[Problem, ...] = (Problem(cause, fix),)
        self.file: Path | None = None

    @classmethod
    def of(cls, problems: Iterable[Problem], file: Path | None = None) -> "PrintkitError":
        error = cls("")
        error.problems, error.file = tuple(problems), file
        error.args = (str(error),)
        return error

    def spelled(self, spell: Spell) -> "PrintkitError":
        """The same error, with its parameters in one door's spelling."""
        return PrintkitError.of([problem.spelled(spell) for problem in self.problems], self.file)

    def __str__(self) -> str:
        count = len(self.problems)
        lines = [str(problem) for problem in self.problems[:_MOST_SHOWN]]
        if count > _MOST_SHOWN:
            lines.append(f"and {count - _MOST_SHOWN:,} more")
        if self.file is None:
            return "\n".join(lines)
        head = (
            f"{self.file} has {count:,} problems:" if count > 1 else f"{self.file} has 1 problem:"
        )
        return "\n  ".join([head, *lines])


class PrintkitWarning(UserWarning):
    """Something to know about a job that goes ahead, such as a column that was not read."""


_NOTED: ContextVar[set[str] | None] = ContextVar("noted", default=None)
_IS_QUIET = ContextVar("is_quiet", default=False)


@contextmanager
def each_note_once() -> Iterator[None]:
    """For work that prints the same job several times."""
    token = _NOTED.set(set())
    try:
        yield
    finally:
        _NOTED.reset(token)


@contextmanager
def without_notes() -> Iterator[None]:
    """For a look at a file, in one thread, where the job that prints it gives the notes."""
    token = _IS_QUIET.set(True)
    try:
        yield
    finally:
        _IS_QUIET.reset(token)


def note(words: str, about: str = "") -> None:
    """`about` tells one matter from another, where the words change with the paper."""
    if _IS_QUIET.get():
        return
    if (noted := _NOTED.get()) is not None:
        if (about or words) in noted:
            return
        noted.add(about or words)
    warnings.warn(words, PrintkitWarning, stacklevel=2)


def refusal(cause: str, fix: str = "", /, *, field: str = "", **values: object) -> PrintkitError:
    """An error whose sentences speak of parameters. Anything a user typed goes in `values`."""
    return PrintkitError.of([Problem(cause, fix, field, values=values)])


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Gives what is raised inside this field, unless it has one or lies in a file."""
    try:
        yield
    except PrintkitError as error:
        if not error.file:
            error.problems = tuple(
                replace(problem, field=problem.field or field) for problem in error.problems
            )
        raise


def quoted(value: object) -> str:
    """A user's value for a message: short, and with nothing that a terminal would act on."""
    text = str(value)
    escaped = repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
    # Backslashes and apostrophes are harmless, so they stay as they were typed.
    return re.sub(r"\\([\\'])", r"\1", escaped)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    matches = get_close_matches(word[:_LONGEST_GUESS].casefold(), list(known), 1, cutoff)
    return matches[0] if matches else None


def unknown(what: str, word: object, known: Collection[str]) -> PrintkitError:
    fix = f"Choose from: {', '.join(known)}."
    if guess := nearest(str(word), known):
        fix = f"Did you mean {guess!r}? {fix}"
    return PrintkitError(f"Unknown {what} {quoted(word)}.", fix)


def lookup(what: str, word: str, known: Mapping[str, T]) -> T:
    """The entry that a word names, in any case."""
    try:
        return known[str(word).strip().casefold()]
    except KeyError:
        raise unknown(what, word, known) from None


def one_of(what: str, word: str, known: Iterable[str]) -> str:
    return lookup(what, word, {name: name for name in known})


def out_of_range(what: str, value: object, low: int, high: int) -> PrintkitError:
    return PrintkitError(
        f"{what} cannot be {value!r}.", f"Use a whole number from {low:,} to {high:,}."
    )


def within(what: str, value: int, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise out_of_range(what, value, low, high)
    return value


def short(what: str, text: str, limit: int = MAX_NAME) -> str:
    """A name on one line, refused where it is too long to be one."""
    if not isinstance(text, str):
        raise PrintkitError(f"{what} cannot be {text!r}.", "Give a text.")
    name = " ".join(text.split())
    if len(name) > limit:
        raise PrintkitError(
            f"{what} has {len(name):,} characters.", f"Shorten it to {limit} or fewer."
        )
    return name
