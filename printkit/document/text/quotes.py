"""The quotation marks of a language, for what is typed with straight ones."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from printkit.document.text.letters import NO_BREAK_SPACE


class Quotes(NamedTuple):
    open: str
    close: str
    open_inner: str
    close_inner: str


ENGLISH_QUOTES = Quotes(*"“”‘’")
_LANGUAGES = {
    Quotes(*"„“‚‘"): "de cs sk sl bg et lt is hr sr mk",
    Quotes(*"„”«»"): "pl ro",
    Quotes(*"„”»«"): "hu",
    Quotes(*"«»“”"): "es it pt-PT ca el eu gl sq",
    Quotes(*"«»„“"): "ru uk be",
    Quotes(*"«»‘’"): "no nb nn",
    Quotes(*"«»‹›"): "de-CH de-LI fr-CH it-CH ar fa",
    Quotes(f"«{NO_BREAK_SPACE}", f"{NO_BREAK_SPACE}»", "“", "”"): "fr",
    Quotes(*"””’’"): "sv fi he",
    Quotes(*"「」『』"): "ja zh-Hant zh-TW zh-HK",
}
_BY_TAG = {tag: quotes for quotes, tags in _LANGUAGES.items() for tag in tags.split()}

# Few jobs need these, so they are compiled on first use.
# A quotation opens after no letter or digit, but for Chinese and Japanese, which have no spaces.
_DOUBLE = r'(?<![^\W\u2e80-\uffff])"(?=\S)([^"]+)(?<=\S)"'
_SINGLE = r"(?<!\w)'(?=[^\s\d])((?:[^']|(?<=\w)'(?=\w))++)(?<=\S)'(?!\w)"
_APOSTROPHE = r"(?<=[^\W\d])'|'(?=[^\W\d]|\d\d(?![\d\"]))"
_ADDRESS = r"(?:https?://|mailto:|www\.)[^\s\"]*\w|(?<!\S)\w[^\s@]*@\w"
# No text that prints has these, so they can hold the places of quotes that stay straight.
_HIDE, _SHOW = str.maketrans("'\"", "\1\2"), str.maketrans("\1\2", "'\"")


@cache
def quotes_of(lang: str) -> Quotes:
    """A language's quotes, by the longest start of its tag that is listed, or else English's."""
    parts = lang.split("-")
    starts = ("-".join(parts[:end]) for end in range(len(parts), 0, -1))
    return next((_BY_TAG[start] for start in starts if start in _BY_TAG), ENGLISH_QUOTES)


def curled(text: str, quotes: Quotes = ENGLISH_QUOTES, seeds: Collection[str] = ()) -> str:
    """Curls quotes and apostrophes, but for those of feet, inches, addresses and seeds."""
    if "'" not in text and '"' not in text:
        return text
    for seed in seeds:
        if seed in text:
            text = text.replace(seed, seed.translate(_HIDE))
    text = re.sub(_ADDRESS, lambda address: address[0].translate(_HIDE), text)
    if '"' in text:  # This pattern is slow to compile.
        text = re.sub(_DOUBLE, rf"{quotes.open}\1{quotes.close}", text)
    text = re.sub(_SINGLE, rf"{quotes.open_inner}\1{quotes.close_inner}", text)
    return re.sub(_APOSTROPHE, "’", text).translate(_SHOW)
