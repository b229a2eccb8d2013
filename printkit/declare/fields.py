"""Named values as people type them, checked so that a file's problems are reported together."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printkit import user_text
from printkit.errors import PrintkitError, Problem, nearest, quoted, short, within

MAX_TEXT = 10_000
_YES = ("yes", "y", "true", "x", "1", "npc", "✓", "✔", "☑", "☒", "✅")
_NO = ("no", "n", "false", "0", "pc", "-", "–", "—", "☐")
_EMOJI_STYLE = "\ufe0f"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
# Only whole numbers are wanted, so three digits after a mark are thousands.
_WHOLE_NUMBER = re.compile(
    r"(?P<whole>[+-]?(?:[1-9][0-9]{0,2}(?:[,.][0-9]{3}){1,3}|[0-9]{1,12}))(?:[.,]0{0,2})?"
)
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,](?P<digits>[0-9]{1,9}))?[eE]\+?0?(?P<power>[0-9])")
_USUAL_DECIMALS = 2
_THOUSAND = 1000
_SPREADSHEET_DIGITS = 15


class Cell(str):
    """The text that a cell shows, where that is not all. Most cells are plain strings."""

    number: float | None
    """The number behind the text."""
    flaw: Problem | None
    """Why the text cannot be printed."""

    def __new__(
        cls, shown: str, number: float | None = None, flaw: Problem | None = None
    ) -> "Cell":
        cell = super().__new__(cls, shown)
        cell.number, cell.flaw = number, flaw
        return cell


def general(number: float) -> str:
    """A number as a spreadsheet keeps it, without the noise that binary fractions leave."""
    return f"{number:.{_SPREADSHEET_DIGITS}g}"


class Field(NamedTuple):
    name: str
    parse: Callable[[Any], Any]
    required: bool = False
    aliases: tuple[str, ...] = ()
    """Other names. Where a table has several of them, the earliest is read."""
    join: Callable[[list[Any]], Any] | None = None
    """Makes one value of several, for a field that may stand in several columns of a table."""
    loose: tuple[str, ...] = ()
    """Aliases that may head something else. Such a column is left where no cell of it fits."""
    late: bool = False
    """Stored tables may mean something else by its head, so it is no cause to refuse one."""


def plain_key(key: object) -> str:
    """A key or column head without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", str(key)).casefold())


def id_of(words: object) -> str:
    """The id that typed words stand for: in lower case, with hyphens for spaces."""
    return "-".join(str(words).casefold().split())


def by_key(fields: Sequence[Field]) -> dict[str, Field]:
    return {plain_key(name): field for field in fields for name in (field.name, *field.aliases)}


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


def _fix_for_unknown(key: str, fields: Sequence[Field]) -> str:
    known = by_key(fields)
    if guess := nearest(plain_key(key), known):
        return f"Did you mean {known[guess].name!r}?"
    if not fields:
        return "Remove it."
    return f"Use: {', '.join(field.name for field in fields)}."


def read_fields(
    raw: Mapping[str, Any], fields: Sequence[Field], place: Callable[[str], str], problems: Problems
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


def text(value: object) -> str:
    if isinstance(value, list | dict):
        raise PrintkitError("This takes one text.", 'Put it in "quotes", with no brackets.')
    if isinstance(value, Cell) and value.flaw:
        raise PrintkitError.of([value.flaw])
    typed = str(value).strip()
    if len(typed) > MAX_TEXT:
        raise PrintkitError(
            f"The text has {len(typed):,} characters.", f"Shorten it to {MAX_TEXT:,} or fewer."
        )
    if control := _CONTROL.search(typed):
        raise PrintkitError(
            f"The text holds the control character U+{ord(control[0]):04X}.", "Remove it."
        )
    user_text.add(typed)
    return typed


def name(value: object) -> str:
    return short("The text", text(value))


def paragraph(value: object) -> str:
    """Running text: a single line break is only where the typist's line ended."""
    paragraphs = re.split(r"\n\s*\n", re.sub(r"\r\n?", "\n", text(value)))
    return "\n".join(" ".join(each.split()) for each in paragraphs)


def several(parse: Callable[[Any], Any]) -> Callable[[object], list[Any]]:
    """One value, or a list of them."""
    return lambda value: [parse(each) for each in (value if isinstance(value, list) else [value])]


def chained(lists: list[Any]) -> list[Any]:
    """The `join` of a field whose value is a list."""
    return [item for each in lists for item in each]


def tables(key: str, limit: int, value: object) -> list[dict[str, Any]]:
    """The [[key]] blocks of a TOML file."""
    if not (isinstance(value, list) and value and all(isinstance(each, dict) for each in value)):
        raise PrintkitError(
            f"This is no list of {key}s.",
            f"Start each {key} with a line that says [[{key}]], in double brackets.",
        )
    if len(value) > limit:
        raise PrintkitError(f"There are {len(value):,} {key}s.", f"Keep to {limit}.")
    return value


def _not_whole(value: object) -> PrintkitError:
    return PrintkitError(f"{quoted(value)} is not a whole number.", "Write it like 30.")


def _stored_number(stored: float) -> int:
    """A number that the file holds as one, so that its point is surely a decimal point."""
    rounded = float(general(stored))
    if not rounded.is_integer():
        raise _not_whole(general(stored))
    return int(rounded)


def _typed_number(value: object, may_have_thousands: bool) -> int:
    typed = re.sub(r"[\s'’]", "", unicodedata.normalize("NFKC", text(value)))
    short_form = _SCIENTIFIC.fullmatch(typed)
    # A spreadsheet writes 1.23E+08 for a number whose last digits it has dropped.
    if short_form and int(short_form["power"]) <= max(
        len(short_form["digits"] or ""), _USUAL_DECIMALS
    ):
        return _stored_number(float(typed.replace(",", ".")))
    match = _WHOLE_NUMBER.fullmatch(re.sub("[−–‐]", "-", typed))
    if not match:
        raise _not_whole(value)
    whole = match["whole"]
    if re.fullmatch(r"[+-]?[0-9]+\.000", whole):
        if may_have_thousands:
            raise PrintkitError(
                f"{quoted(value)} could be read two ways.", "Write it with no point."
            )
        whole = whole.removesuffix(".000")
    return int(re.sub("[,.]", "", whole))


def whole_number(value: object, highest: int) -> int:
    """The `highest` that makes sense tells whether 1.000 may be a thousand."""
    if isinstance(value, float):
        return _stored_number(value)
    if isinstance(value, Cell) and value.number is not None and "%" not in value:
        return _stored_number(value.number)
    return _typed_number(value, may_have_thousands=highest >= _THOUSAND)


def number(low: int, high: int) -> Callable[[object], int]:
    return lambda value: within("The number", whole_number(value, high), low, high)


def yes_no(value: object) -> bool:
    answer = text(value).casefold().removesuffix(_EMOJI_STYLE).removesuffix(".")
    if answer not in _YES + _NO:
        raise PrintkitError(f"Unknown answer {quoted(value)}.", "Write yes or no.")
    return answer in _YES
