"""How a language writes numbers and lists."""

from collections.abc import Sequence
from typing import Literal

from printkit.words.language import ENGLISH, base_language

ListStyle = Literal["standard", "or"]

_ENGLISH_ORDINALS = {1: "one", 2: "two", 3: "few"}
_TEENS = (11, 12, 13)
_NO_BREAK_SPACE = "\u00a0"
_NARROW_SPACE = "\u202f"


class Locale:
    """English ways, written out so that an English job need not wait for Babel to load."""

    def number(self, value: float, places: int) -> str:
        return f"{value:,.{places}f}"

    def percent(self, share: float, places: int) -> str:
        return f"{share:.{places}%}"

    def ordinal_kind(self, number: int) -> str:
        """Which ending an ordinal takes, by Unicode's names: one, two, few, many or other."""
        if number % 100 in _TEENS:
            return "other"
        return _ENGLISH_ORDINALS.get(number % 10, "other")


class EditionLocale(Locale):
    """A built-in edition's ways, written out for the same reason."""

    def __init__(self, thousands: str, before_percent: str, first_is_special: bool = False) -> None:
        self._marks = str.maketrans({",": thousands, ".": ",", "%": f"{before_percent}%"})
        self._first_is_special = first_is_special

    def number(self, value: float, places: int) -> str:
        return super().number(value, places).translate(self._marks)

    def percent(self, share: float, places: int) -> str:
        return super().percent(share, places).translate(self._marks)

    def ordinal_kind(self, number: int) -> str:
        return "one" if number == 1 and self._first_is_special else "other"


class BabelLocale(Locale):
    """Another language's ways, from Unicode's locale data."""

    def __init__(self, tag: str) -> None:
        import babel

        self._data = babel.Locale.parse(tag, sep="-")

    def number(self, value: float, places: int) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, "#,##0." + "0" * places if places else "#,##0", self._data)

    def percent(self, share: float, places: int) -> str:
        from babel.numbers import format_percent

        pattern = self._data.percent_formats[None].pattern
        if places:
            pattern = pattern.replace("0", "0." + "0" * places)
        return format_percent(share, pattern, self._data)

    def joined(self, items: Sequence[str], style: ListStyle) -> str:
        from babel.lists import format_list

        return format_list(items, style, self._data)

    def ordinal_kind(self, number: int) -> str:
        return self._data.ordinal_form(number)


ENGLISH_LOCALE = Locale()
_EDITION_LOCALES = {
    "es": EditionLocale(".", _NO_BREAK_SPACE),
    "de": EditionLocale(".", _NO_BREAK_SPACE),
    "fr": EditionLocale(_NARROW_SPACE, _NO_BREAK_SPACE, first_is_special=True),
}


def locale_of(tag: str) -> Locale:
    """The ways of a language. One that Unicode has no data for, such as Klingon, gets English's."""
    if base_language(tag) == ENGLISH:
        return ENGLISH_LOCALE
    if tag in _EDITION_LOCALES:
        return _EDITION_LOCALES[tag]
    from babel import UnknownLocaleError

    try:
        return BabelLocale(tag)
    except UnknownLocaleError:
        return ENGLISH_LOCALE
