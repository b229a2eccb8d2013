"""Words: one edition of every sentence that printkit prints."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from copy import copy
from functools import lru_cache
from string import Formatter
from typing import TypeVar

from printkit.words import language
from printkit.words.language_marks import TRANSLATED, UNTRANSLATED, as_place, marked
from printkit.words.locales import ENGLISH_LOCALE, BabelLocale, ListStyle, locale_of
from printkit.words.phrases import CONTENT, COUNT, Phrase, ProductionLabel, Source

T = TypeVar("T")

Translations = Mapping[Source, tuple[str, ...]]
"""Each sentence's forms: one, or one for each of the language's plurals."""

_REMEMBERED = 1024
_MINUS = "−"
_LISTS = {
    "standard": Phrase.in_context("the end of a list", "{others} and {last}"),
    "or": Phrase.in_context("the end of a list", "{others} or {last}"),
}
_DIE = Phrase.in_context("the letter of a die, as in D6 and 5D+2", "D")
_DIE_LETTER = re.compile(r"(?<=\d)D|D(?=\d)")
_ORDINALS = {
    "one": Phrase.in_context("an ordinal of the kind 'one', as 1st", "{number}st"),
    "two": Phrase.in_context("an ordinal of the kind 'two', as 2nd", "{number}nd"),
    "few": Phrase.in_context("an ordinal of the kind 'few', as 3rd", "{number}rd"),
    "many": Phrase.in_context("an ordinal of the kind 'many', which English lacks", "{number}th"),
    "other": Phrase.in_context("any other ordinal, as 4th", "{number}th"),
}


def english_plural(count: int) -> int:
    """Which of English's two forms a count takes."""
    return 0 if count == 1 else 1


class Words:
    """Looks sentences up and fills their {places}. What it has no translation for stays English.

    A whole number in a place is written as the language writes it. It never changes, so any
    number of jobs may share it.
    """

    def __init__(
        self,
        lang: str = language.ENGLISH,
        translations: Translations | None = None,
        plural_form: Callable[[int], int] = english_plural,
        is_complete: bool = False,
    ) -> None:
        self.lang = lang
        self.is_complete = is_complete
        """It translates every sentence, and so leaves none in English."""
        self._translations = translations or {}
        self._plural_form = plural_form
        self._locale = locale_of(lang)
        self._translated_mark = self._untranslated_mark = ""
        self._built_in: Container[Source] = ()
        self.has_colophon = False
        """Credits and labels are left to a colophon."""

    @lru_cache(_REMEMBERED)  # noqa: B019 - the same words again find their pages' caches.
    def under_colophon(self) -> "Words":
        """The same words, but for each `ProductionLabel`."""
        words = copy(self)
        words.has_colophon = True
        return words

    def marking(self, users_lang: str, built_in: Container[Source]) -> "Words":
        """The same words, with `language_marks` around those that are not in the user's language.

        `built_in` tells printkit's own game content from the user's.
        """
        words = copy(self)
        words._built_in = built_in
        if not language.same_language(users_lang, self.lang):
            words._translated_mark = TRANSLATED
        if not language.same_language(users_lang, language.ENGLISH):
            words._untranslated_mark = UNTRANSLATED
        return words

    def unmarked(self) -> "Words":
        """The same words with no `language_marks`, for text that is kept in a file."""
        return Words(self.lang, self._translations, self._plural_form, self.is_complete)

    def reworded(
        self, lang: str, translations: Translations, plural_form: Callable[[int], int]
    ) -> "Words":
        """These words with a user's wording laid over them."""
        return Words(lang, {**self._translations, **translations}, plural_form, self.is_complete)

    def __repr__(self) -> str:
        return f"<Words {self.lang}>"

    def __call__(self, sentence: str | Phrase, /, **places: object) -> str:
        """The sentence in this edition. A Phrase may bring some or all of its places."""
        if isinstance(sentence, str):
            return self._worded(Source(sentence), places) if places else self._fixed(sentence)
        if self.has_colophon and isinstance(sentence, ProductionLabel):
            return self(sentence.plain, **places) if sentence.plain else ""
        if not places and not sentence.places:
            return self._fixed(sentence.source)
        return self._worded(sentence.source, {**sentence.places, **places})

    def of(self, text: str | Phrase) -> str:
        """A Phrase worded, or a user's own text as it is: for a title that may be either."""
        return text if isinstance(text, str) else self(text)

    def plural(self, one: str, other: str, count: int, /, **places: object) -> str:
        """The form that suits `count`, which also fills the place {count}."""
        return self._worded(Source(one, other), {COUNT: count, **places})

    def in_context(self, context: str, text: str, /, **places: object) -> str:
        """A text that English uses in several senses. `context` tells a translator which."""
        return self._worded(Source(text, context=context), places)

    @lru_cache(_REMEMBERED)  # noqa: B019 - the caches of pages hold Words too.
    def content(self, text: str, /, **places: str) -> str:
        """A name or text of a course, a track or the like. Braces are text, but for given places.

        Users' own are not in the catalog, and so come back as they are.
        """
        source = Source(text, context=CONTENT)
        is_ours = source in self._translations or source in self._built_in
        mark = self._mark(source) if is_ours else ""
        text = self._pattern(source, places)
        for name, value in places.items():
            text = text.replace(f"{{{name}}}", as_place(value, mark))
        return marked(text, mark)

    def pieces(self, sentence: str | Phrase, /, **places: T) -> list[str | T]:
        """The sentence as texts and the values between them, for values that are not text.

        A bold span or a browser's formula can so stand wherever the translation puts it.
        """
        phrase = Phrase(sentence) if isinstance(sentence, str) else sentence
        found: list[str | T] = []
        for text, name, _, _ in Formatter().parse(self._pattern(phrase.source, phrase.places)):
            if text:
                found.append(marked(text, self._mark(phrase.source)))
            if name:
                found.append(places[name] if name in places else self._shown(phrase.places[name]))
        return found

    @property
    def die(self) -> str:
        """The letter of a die."""
        return self._pattern(_DIE.source, {})

    def dice(self, formula: object) -> str:
        """Dice or a pool as the language's players write them: 2D20 − 20 is 2W20 − 20 in German."""
        return _DIE_LETTER.sub(lambda _: self.die, str(formula))

    def number(self, value: float, places: int = 0) -> str:
        """Such as 1,000 or −2.5, with so many decimal places."""
        return self._locale.number(value, places).replace("-", _MINUS)

    def percent(self, chance: float, places: int = 0) -> str:
        """Such as 58% for 0.58. A chance is never rounded to a certainty that it is not."""
        step = 10**-places / 100
        if 0 < chance < step:
            return f"<{self._locale.percent(step, places)}"
        if 1 - step < chance < 1:
            return f">{self._locale.percent(1 - step, places)}"
        return self._locale.percent(chance, places)

    def ordinal(self, number: int) -> str:
        """Such as 11th."""
        phrase = _ORDINALS.get(self._locale.ordinal_kind(number), _ORDINALS["other"])
        if phrase.source not in self._translations:
            phrase = _ORDINALS[ENGLISH_LOCALE.ordinal_kind(number)]
        return self(phrase, number=number)

    def all_of(self, items: Iterable[str]) -> str:
        """Such as "a, b and c"."""
        return self._joined(items, "standard")

    def any_of(self, items: Iterable[str]) -> str:
        """Such as "a, b or c"."""
        return self._joined(items, "or")

    def _joined(self, items: Iterable[str], style: ListStyle) -> str:
        if not isinstance(self._locale, BabelLocale):
            *others, last = list(items) or [""]
            phrase = _LISTS[style]
            return self(phrase, others=", ".join(others), last=last) if others else last
        mark = self._translated_mark
        places = [as_place(item, mark) for item in items]
        return marked(self._locale.joined(places, style), mark) if places else ""

    def _mark(self, source: Source) -> str:
        return self._translated_mark if source in self._translations else self._untranslated_mark

    def _pattern(self, source: Source, places: Mapping[str, object]) -> str:
        forms = self._translations.get(source)
        if not source.plural:
            return forms[0] if forms else source.text
        count = places[COUNT]
        assert isinstance(count, int)
        if forms:
            # An edition's entry has two forms, whatever rule a wording over it declares.
            return forms[min(self._plural_form(abs(count)), len(forms) - 1)]
        return (source.text, source.plural)[english_plural(abs(count))]

    def _shown(self, value: object) -> str:
        if isinstance(value, Phrase):
            return self(value)
        return self.number(value) if isinstance(value, int) else str(value)

    @lru_cache(_REMEMBERED)  # noqa: B019
    def _fixed(self, sentence: str | Source) -> str:
        """A sentence with no places, which a print run asks for on every sheet."""
        return self._worded(Source(sentence) if isinstance(sentence, str) else sentence, {})

    def _worded(self, source: Source, places: Mapping[str, object]) -> str:
        if source.context == CONTENT:
            return self.content(source.text)
        mark = self._mark(source)
        shown = {name: as_place(self._shown(value), mark) for name, value in places.items()}
        return marked(self._pattern(source, places).format_map(shown), mark)


ENGLISH = Words()
