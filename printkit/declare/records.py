"""Reads a file's keys or a table's row by its fields, and reports all its problems together."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from printkit.declare.fields import plain_key
from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError, Problem, nearest, quoted

# Each block of a file is read by the same few fields.
_plain_spelling = cache(plain_key)


def by_key(fields: Sequence[InputField]) -> dict[str, InputField]:
    return {_plain_spelling(name): field for field in fields for name in field.spellings}


def in_toml(name: str, value: str) -> str:
    """A parameter as a file spells it."""
    if not value:
        return name
    return f"{name} = {value}" if value in ("true", "false") else f'{name} = "{value}"'


class Problems:
    """Collects what is wrong with one file. Parameters among its `keys` are spelled as in TOML."""

    def __init__(
        self,
        path: Path | None,
        keys: Collection[str] = (),
        line_of: Callable[[str, str], int] = lambda place, field: 0,
    ) -> None:
        self.path = path
        self._keys, self._line_of = keys, line_of
        self._found: list[Problem] = []

    def add(self, place: str, cause: str, fix: str = "", field: str = "") -> None:
        self._found.append(Problem(cause, fix, field, place, line=self._line_of(place, field)))

    def include(self, problem: Problem) -> None:
        self._found.append(problem.spelled(in_toml, self._keys))

    @contextmanager
    def at(self, place: str, field: str = "") -> Iterator[None]:
        """Collects what is raised inside, which may come from a file that this one names."""
        try:
            yield
        except PrintkitError as error:
            inner_file = error.file.name if error.file else ""
            for problem in error.problems:
                whole_place = ", ".join(filter(None, (place, inner_file, problem.place)))
                blamed = field or problem.field
                # A mistake in another file has its line there.
                line = 0 if error.file else self._line_of(place, blamed)
                self.include(replace(problem, place=whole_place, field=blamed, line=line))

    def report(self) -> None:
        if self._found:
            raise PrintkitError.of(self._found, self.path)


def _fix_for_unknown(key: str, fields: Sequence[InputField]) -> str:
    known = by_key(fields)
    if guess := nearest(plain_key(key), known):
        return f"Did you mean {known[guess].name!r}?"
    if not fields:
        return "Remove it."
    return f"Use: {', '.join(field.name for field in fields)}."


def read_fields(
    raw: Mapping[str, Any],
    fields: Sequence[InputField],
    place: Callable[[str], str],
    problems: Problems,
) -> dict[str, Any] | None:
    """The values that are given, by field name; None if any is wrong or missing."""
    known = by_key(fields)
    values: dict[str, Any] = {}
    given: set[str] = set()
    for key, value in raw.items():
        field = known.get(plain_key(key))
        if not field:
            problems.add(place(quoted(key)), "Unknown key.", _fix_for_unknown(key, fields), key)
        elif field.name in given:
            problems.add(place(field.name), "Given twice.", "Keep one.", field.name)
        elif not isinstance(value, str) or value.strip():
            given.add(field.name)
            with problems.at(place(field.name), field.name):
                values[field.name] = field.parse(value)
    missing = [field.name for field in fields if field.required and field.name not in given]
    for name in missing:
        problems.add(place(name), "Missing.", "Fill it in.", name)
    if missing or len(values) < len(given):
        return None
    return values
