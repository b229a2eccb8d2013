"""Which passages of a text are the user's and which printkit's, and so what language each is in.

Sheets put the user's names and sentences into lines of their own. The theme lists what the user
typed, and a passage is the user's where its words are one of those phrases.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from printkit.document.text.quotes import curled, quotes_of
from printkit.document.theme import Phrase, Theme

# Few jobs need these, so they are compiled on first use.
_WORD = r"\w+"
# Readers and sheets take a text apart at these.
_PHRASE_END = r"[\r\n;:|]|[.!?]\s"
_TWO_LETTERS = r"[^\W\d_]{2}|[^\W\0-\x7f]"
_ID = r"[a-z0-9-]+"


def phrases_in(typed: str) -> Iterator[Phrase]:
    """Numbers and dice are in no language."""
    for part in re.split(_PHRASE_END, unicodedata.normalize("NFC", typed)):
        if re.search(_TWO_LETTERS, part):
            yield tuple(re.findall(_WORD, part))


@lru_cache(maxsize=8)
def _lengths(phrases: frozenset[Phrase]) -> dict[str, set[int]]:
    """How many words the phrases have, by their first word."""
    found: dict[str, set[int]] = {}
    for phrase in phrases:
        found.setdefault(phrase[0], set()).add(len(phrase))
    return found


def _user_stretches(text: str, phrases: frozenset[Phrase]) -> Iterator[tuple[int, int]]:
    """The start and end of each phrase in the text, with the punctuation that touches it."""
    found = list(re.finditer(_WORD, text))
    words = tuple(word[0] for word in found)
    spaced = text.replace("\n", " ") + " "
    for at, word in enumerate(words):
        for length in sorted(_lengths(phrases).get(word, ()), reverse=True):
            phrase = words[at : at + length]
            start, end = found[at].start(), found[at + len(phrase) - 1].end()
            # A typed id, such as "speed", is also a word of printkit's sentences.
            may_be_id = phrase != words and re.fullmatch(_ID, text[start:end])
            if phrase in phrases and not may_be_id:
                yield spaced.rfind(" ", 0, start) + 1, spaced.find(" ", end)
                break


def passages(text: str, theme: Theme) -> list[tuple[str, bool]]:
    """The text in parts, each with whether it is the user's."""
    if not theme.user_phrases:
        return [(text, False)]
    edges = [0]
    for start, end in _user_stretches(text, theme.user_phrases):
        if re.search(_TWO_LETTERS, text[edges[-1] : start]):
            edges += [start, end]
        elif len(edges) == 1:
            edges += [0, end]
        else:
            edges[-1] = max(edges[-1], end)
    if len(edges) > 1 and not re.search(_TWO_LETTERS, text[edges[-1] :]):
        edges[-1] = len(text)
    parts = [text[start:end] for start, end in zip(edges, [*edges[1:], len(text)], strict=True)]
    return [(part, at % 2 == 1) for at, part in enumerate(parts) if part] or [("", False)]


def as_printed(text: str, theme: Theme) -> str:
    """With its quotes curled, for words that stand alone and are not set as a Text."""
    lang = other_language(text, theme) or theme.page_lang
    return curled(text, quotes_of(lang), theme.seeds)


def other_language(text: str, theme: Theme) -> str:
    """For words that can have only one tag: the user's, if most are theirs and it differs."""
    by_user = sum(len(part) for part, is_users in passages(text, theme) if is_users)
    return theme.other_lang if 2 * by_user > len(text) else ""
