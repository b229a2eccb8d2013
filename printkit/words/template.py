"""The sentences in the catalog's template."""

import re
from functools import cache

from printkit.words import TEMPLATE
from printkit.words.phrases import Source

# Babel would add a fifth to a short run, to load and to read this one file of our own making.
_ENTRY = re.compile(r'\n(?:msgctxt "(.*)"\n)?msgid "(.+)"\n(?:msgid_plural "(.*)"\n)?')


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda found: "\n" if found[1] == "n" else found[1], text)


@cache
def printed_sentences() -> frozenset[Source]:
    """All that printkit words, with the names and texts of its built-in games."""
    unwrapped = TEMPLATE.read_text("utf-8").replace('"\n"', "")
    return frozenset(
        Source(_unescaped(text), _unescaped(plural), _unescaped(context))
        for context, text, plural in _ENTRY.findall(unwrapped)
    )
