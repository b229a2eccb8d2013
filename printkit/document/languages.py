"""A theme in a language: the edition that words it, and the marks that tell languages apart."""

from functools import lru_cache

from msgspec.structs import replace

from printkit.document.theme import Theme
from printkit.words import Words
from printkit.words.catalogs import built_in_edition, edition_tag, printed_sentences


@lru_cache(maxsize=32)
def _marking(words: Words, lang: str) -> Words:
    """One value for each pair, so that the caches of pages know it again."""
    return words.marking(lang, printed_sentences())


def in_language(theme: Theme, lang: str, words: Words | None = None) -> Theme:
    """The theme for text in this language, with these words or else that language's edition."""
    theme = replace(theme, lang=lang, words=words or built_in_edition(edition_tag(lang)))
    return replace(theme, words=_marking(theme.words, lang)) if theme.mixes_languages else theme
