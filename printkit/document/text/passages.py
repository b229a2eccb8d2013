"""The language of each passage of a text.

What `Words` worded is in the language of its wording, and all else is in the user's.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from printkit.document.text.quotes import curled, quotes_of
from printkit.document.theme import Theme
from printkit.words.language import ENGLISH, same_language
from printkit.words.language_marks import MARK, TRANSLATED, UNTRANSLATED, USERS

# Few jobs need this, so it is compiled on first use.
_TWO_LETTERS = r"[^\W\d_]{2}|[^\W\0-\x7f]"

Passage = tuple[str, str]
"""A text and its language."""


def passages(texts: Iterable[str], theme: Theme) -> Iterator[list[Passage]]:
    """The passages of each text. The texts run on from one another, as a paragraph's spans do."""
    english = theme.page_lang if same_language(theme.page_lang, ENGLISH) else ENGLISH
    languages = {TRANSLATED: theme.page_lang, UNTRANSLATED: english, USERS: theme.lang}
    mark, lang = USERS, theme.page_lang
    for text in texts:
        found: list[Passage] = []
        for part in filter(None, MARK.split(text)):
            if part in languages:
                mark = part
                continue
            # Numbers, dice and seeds are in no language, so they go with what they follow.
            if mark != USERS or (re.search(_TWO_LETTERS, part) and part not in theme.seeds):
                lang = languages[mark]
            before = found.pop()[0] if found and found[-1][1] == lang else ""
            found.append((before + part, lang))
        yield found


def other_language(text: str, theme: Theme) -> str:
    """The language of most of a text that can have only one tag. Empty if that is the page's."""
    if not theme.mixes_languages:
        return ""
    lengths = Counter({theme.page_lang: 0})
    for passage, lang in next(passages([text], theme)):
        lengths[lang] += len(passage)
    ((lang, _),) = lengths.most_common(1)
    return "" if lang == theme.page_lang else lang


def as_printed(text: str, theme: Theme) -> str:
    """A text that stands alone, outside any Text block, with the quotes of its language."""
    lang = other_language(text, theme) or theme.page_lang
    return curled(text, quotes_of(lang), theme.seeds)
