"""Invisible marks that say which parts of a text printkit worded, and so what language each is in.

Worded text is joined and cut like any other, so its language has to travel inside it. Each mark
holds until the next. `Words` writes them only into what is not in the user's language; layout
reads them, and no file keeps them.
"""

import re

TRANSLATED = "\u2062"
"""What follows is in the language of the wording."""
UNTRANSLATED = "\u2063"
"""What follows is English."""
USERS = "\u2064"
"""What follows is in the user's language, as a text is before its first mark."""

MARK = re.compile(f"([{TRANSLATED}{UNTRANSLATED}{USERS}])")


def marked(text: str, mark: str) -> str:
    """The text under a mark. With no mark, it stays as it is."""
    return mark + text + USERS if mark and text else text


def as_place(value: str, mark: str) -> str:
    """A value for a place in a sentence under this mark, which keeps its own language there."""
    return USERS + value + mark if mark else value


def unmarked(text: str) -> str:
    return text if text.isascii() else MARK.sub("", text)
