"""printkit's own catalogs: the template of every sentence, and the built-in editions."""

import gettext
import re
from functools import cache
from pathlib import Path

from printkit.words.edition import ENGLISH, Translations, Words
from printkit.words.language import base_language
from printkit.words.phrases import Source

TEMPLATE = Path(__file__).with_name("printkit.pot")
"""The catalog of every sentence, with no translations."""
EDITIONS = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français"}
"""The name of each built-in edition, by its language tag."""

_PLURAL_RULE = r'"Plural-Forms: nplurals=2; plural=(.+);'
# Babel would add a third to a short run, to load and to read these files of our own making.
_ENTRY = re.compile(
    r'\n(?:msgctxt "(.*)"\n)?msgid "(.+)"\n(?:msgid_plural "(.*)"\n)?'
    r'msgstr(?:\[0\])? "(.*)"(?:\nmsgstr\[1\] "(.*)")?'
)


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: "\n" if found[1] == "n" else found[1], text)


def _entries(catalog: str) -> Translations:
    unwrapped = catalog.replace('"\n"', "")
    entries = {}
    for found in _ENTRY.finditer(unwrapped):
        texts = found.groups("")
        context, text, plural, one, other = map(_unescaped, texts) if "\\" in found[0] else texts
        entries[Source(text, plural, context)] = (one, other) if plural else (one,)
    return entries


@cache
def printed_sentences() -> frozenset[Source]:
    """All that printkit words, with the names and texts of its built-in games."""
    return frozenset(_entries(TEMPLATE.read_text("utf-8")))


def _catalog_of(tag: str) -> Path:
    """The PO file of a built-in edition. English has the template."""
    return TEMPLATE if tag == ENGLISH.lang else TEMPLATE.with_name("editions") / f"{tag}.po"


def edition_tag(lang: str) -> str:
    """The built-in edition for a language: de for de-CH, and English for one that has none."""
    return base_language(lang) if base_language(lang) in EDITIONS else ENGLISH.lang


@cache
def built_in_edition(tag: str) -> Words:
    """The words of one of the `EDITIONS`."""
    if tag == ENGLISH.lang:
        return ENGLISH
    catalog = _catalog_of(tag).read_text("utf-8")
    translations = {source: forms for source, forms in _entries(catalog).items() if all(forms)}
    rule = re.search(_PLURAL_RULE, catalog)
    assert rule, "Each edition's header has one."
    return Words(tag, translations, gettext.c2py(rule[1]), is_complete=True)


def catalog_to_edit(lang: str) -> str:
    """The PO text of a language's built-in edition, or else the template, naming that language."""
    text = _catalog_of(edition_tag(lang)).read_text("utf-8")
    return re.sub(r'(?m)(?<=^"Language: )\w*', lang, text, count=1)
