"""Parsers for the values that people type in fields: texts, numbers, lists, yes and no."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from printkit.errors import PrintkitError, Problem, quoted, short, within

MAX_TEXT = 10_000
_YES = (
    *("yes", "y", "true", "x", "1", "npc", "✓", "✔", "☑", "☒", "✅"),
    *("ja", "wahr", "oui", "vrai", "sí", "si", "verdadero"),
)
_NO = (
    *("no", "n", "false", "0", "pc", "-", "–", "—", "☐"),
    *("nein", "falsch", "non", "faux", "falso"),
)
_EMOJI_STYLE = "\ufe0f"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
# Only whole numbers are wanted, so three digits after a mark are thousands.
_WHOLE_NUMBER = re.compile(
    r"(?P<whole>[+-]?(?:[1-9][0-9]{0,2}(?:[,.][0-9]{3}){1,3}|[0-9]{1,12}))(?:[.,]0{0,2})?"
)
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,](?P<digits>[0-9]{1,9}))?[eE]\+?0?(?P<power>[0-9])")
_AS_HYPHENS = str.maketrans(dict.fromkeys("−–‐", "-"))
_USUAL_DECIMALS = 2
_THOUSAND = 1000
_SPREADSHEET_DIGITS = 15


class RichCell(str):
    """A cell's text, with the number or the flaw behind it. Most cells are plain strings."""

    number: float | None
    """The number behind the text."""
    flaw: Problem | None
    """Why the text cannot be printed."""

    def __new__(
        cls, shown: str, number: float | None = None, flaw: Problem | None = None
    ) -> "RichCell":
        cell = super().__new__(cls, shown)
        cell.number, cell.flaw = number, flaw
        return cell


def general(number: float) -> str:
    """A number as a spreadsheet keeps it, without the noise that binary fractions leave."""
    return f"{number:.{_SPREADSHEET_DIGITS}g}"


def plain_key(key: object) -> str:
    """A key or column head without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", str(key)).casefold())


def id_of(typed: object) -> str:
    """The id that typed words stand for: in lower case, with hyphens for spaces."""
    return "-".join(str(typed).casefold().split())


def in_words(id: str) -> str:
    """An id as a label: "house-rules" gives "House rules"."""
    return id.replace("_", " ").replace("-", " ").capitalize()


def text(value: object) -> str:
    if isinstance(value, list | dict):
        raise PrintkitError("This takes one text.", 'Put it in "quotes", with no brackets.')
    if isinstance(value, RichCell) and value.flaw:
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
    return typed


def name(value: object) -> str:
    return short("The text", text(value))


def paragraph(value: object) -> str:
    """Running text: a single line break is only where the typist's line ended."""
    paragraphs = re.split(r"\n\s*\n", re.sub(r"\r\n?", "\n", text(value)))
    return "\n".join(" ".join(each.split()) for each in paragraphs)


def several(parse: Callable[[Any], Any]) -> Callable[[object], list[Any]]:
    """The parser for one value or a list of them. It gives a list either way."""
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
    match = _WHOLE_NUMBER.fullmatch(typed.translate(_AS_HYPHENS))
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
    """A typed or stored whole number. `highest` tells whether 1.000 may mean a thousand."""
    if isinstance(value, float):
        return _stored_number(value)
    if isinstance(value, RichCell) and value.number is not None and "%" not in value:
        return _stored_number(value.number)
    return _typed_number(value, may_have_thousands=highest >= _THOUSAND)


class Number(Struct, frozen=True):
    """The parser for a whole number within these limits."""

    low: int
    high: int

    def __call__(self, value: object) -> int:
        return within("The number", whole_number(value, self.high), self.low, self.high)


def yes_no(value: object) -> bool:
    answer = text(value).casefold().removesuffix(_EMOJI_STYLE).removesuffix(".")
    if answer not in _YES + _NO:
        raise PrintkitError(f"Unknown answer {quoted(value)}.", "Write yes or no.")
    return answer in _YES
