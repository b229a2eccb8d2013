"""Reads a user's gettext PO file into Words, with every mistake named by its line."""

import gettext
import re
from collections.abc import Callable, Iterator
from email.parser import HeaderParser
from functools import lru_cache
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser

from printkit.declare import fields
from printkit.declare.records import Problems
from printkit.errors import PrintkitError, note, quoted
from printkit.inputs.text import LINE_END, read_text
from printkit.words import ENGLISH, Words, language
from printkit.words.catalogs import built_in_edition, edition_tag, printed_sentences
from printkit.words.phrases import CONTENT, COUNT, Source

_MOST_FORMS = 6
_MOST_NOTES = 20
# Languages choose a plural by a count's last two digits, and a few also at whole millions.
_COUNTS_TO_TRY = (*range(200), 1000, 1_000_000)
# Babel drops a line's first and last character unseen, so a lost quote would cost a letter.
_WELL_FORMED = re.compile(
    r'|#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-5]\]) +)?"(?:[^"\\]|\\.)*"'
)
_WIDE_GAP = re.compile(r'^(msg\S+)  +"')
_PLURAL_FORMS = re.compile(r"nplurals *= *(?P<forms>[1-6]) *; *plural *=(?P<formula>[^;]+);?")


class _Entries(Catalog):
    """Collects entries as they are written, where a Catalog would merge those that repeat."""

    num_plurals = _MOST_FORMS

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Message] = []

    def __setitem__(self, id: object, message: Message) -> None:
        self.found.append(message)


def _entries(lines: list[str]) -> list[Message]:
    entries = _Entries()
    tidy = (_WIDE_GAP.sub(r'\1 "', line) for line in lines)
    PoFileParser(entries, ignore_obsolete=True, abort_invalid=True).parse(tidy)
    return entries.found


def _source(entry: Message) -> Source:
    texts = [entry.id] if isinstance(entry.id, str) else entry.id
    return Source(*texts[:2])._replace(context=entry.context or "")


def places_in(pattern: str) -> set[str]:
    """The names between a sentence's braces. A name is all that may stand there."""
    try:
        found = [each[1:] for each in Formatter().parse(pattern) if each[1] is not None]
    except ValueError:
        raise PrintkitError("A brace has no partner.", "Write {{ or }} to print one.") from None
    for name, specification, conversion in found:
        if not (name and name.isidentifier()) or specification or conversion:
            raise PrintkitError(
                f"{quoted(pattern)} has braces around something that is no place.",
                "Copy the places from the msgid exactly, and write {{ or }} to print a brace.",
            )
    return {name for name, _, _ in found if name}


def _braced(names: set[str]) -> str:
    return ENGLISH.all_of(f"{{{name}}}" for name in sorted(names))


def _check_places(source: Source, form: str, is_last_form: bool) -> None:
    offered = places_in(source.text) | places_in(source.plural)
    # A form for one number alone may spell it out, as in "a turn".
    needed = offered if is_last_form else offered - {COUNT}
    used = places_in(form)
    if unknown := used - offered:
        fix = f"This sentence has {_braced(offered)}." if offered else "This sentence has none."
        raise PrintkitError(f"Unknown place {_braced(unknown)}.", fix)
    if missing := needed - used:
        raise PrintkitError(
            f"The place {_braced(missing)} is missing.", "Put it where its value is to print."
        )


def _plurals(declared: str | None, lang: str) -> tuple[int, Callable[[int], int]]:
    """How many forms a plural has, and which one a count takes: as declared, or as is usual."""
    usual = get_plural(language.base_language(lang)).plural_forms if not declared else ""
    wrong = PrintkitError(
        "Plural-Forms cannot be worked out.", "Remove it, or write it like that of a PO editor."
    )
    rule = _PLURAL_FORMS.fullmatch((declared or usual).strip())
    if not rule:
        raise wrong
    count = int(rule["forms"])
    try:
        # This takes nothing but arithmetic on n.
        form_of = gettext.c2py(rule["formula"].strip())
        if not all(0 <= form_of(each) < count for each in _COUNTS_TO_TRY):
            raise wrong
    except (ValueError, ZeroDivisionError):
        raise wrong from None
    return count, form_of


class _Reader:
    """One file's lines, and the problems found in them."""

    def __init__(self, text: str, path: Path) -> None:
        self._lines = [line.strip() for line in LINE_END.split(text)]
        self._path = path
        self._problems = Problems(path)

    def _parsed(self) -> list[Message]:
        for number, line in enumerate(self._lines, 1):
            if not _WELL_FORMED.fullmatch(line):
                self._problems.add(
                    f"line {number}",
                    f"{quoted(line)} is no line of a PO file.",
                    'Write it like msgstr "Your words", in straight quotes, with \\" for a quote.',
                )
        self._problems.report()
        try:
            return _entries(self._lines)
        except PoFileError as error:
            self._problems.add(
                f"line {error.lineno + 1}",
                "This entry is not whole.",
                "Give each a msgid and then its msgstr.",
            )
            self._problems.report()
            raise

    def _form_lines(self, entry: Message) -> Iterator[str]:
        """The place of each of an entry's msgstr lines, for a message."""
        for at in range(entry.lineno or 0, len(self._lines)):
            if self._lines[at].startswith("msgstr"):
                yield f"line {at + 1}"
            elif self._lines[at].startswith("msgid "):
                return

    def _forms(self, entry: Message, count: int) -> tuple[str, ...]:
        """An entry's translations, checked. It has none where they are all empty."""
        source, typed = _source(entry), entry.string or ""
        forms = (typed,) if isinstance(typed, str) else tuple(typed[:count])
        if not any(typed):
            return ()
        places = list(self._form_lines(entry))
        if not all(forms) or len(places) != len(forms):
            self._problems.add(
                places[0],
                f"This sentence needs {ENGLISH.plural('one form', '{count} forms', len(forms))}.",
                "Fill in msgstr[0], msgstr[1] and so on, one for each plural of the language.",
            )
            return ()
        for number, (place, form) in enumerate(zip(places, forms, strict=True), 1):
            with self._problems.at(place):
                fields.text(form)
                # Most game content has no places, and braces in its wording are plain text.
                if source.context != CONTENT or "{" in source.text:
                    _check_places(source, form, is_last_form=number == len(forms))
        return forms

    def _note(self, unused: list[str]) -> None:
        """Names the first unused entries. Another program's file would have thousands."""
        for each in unused[:_MOST_NOTES]:
            note(f"{self._path}, {each}")
        if len(unused) > _MOST_NOTES:
            note(f"{self._path}: in all, {len(unused):,} entries are not used.")

    def words(self, usual_lang: str) -> Words:
        entries = self._parsed()
        heading = next((entry for entry in entries if not entry.id), None)
        header = HeaderParser().parsestr(str(heading.string) if heading else "")
        with self._problems.at(f"the header at line {heading.lineno if heading else 1}"):
            lang = language.language_tag(header["Language"] or usual_lang)
            count, plural_form = _plurals(header["Plural-Forms"], lang)
        self._problems.report()

        translations: dict[Source, tuple[str, ...]] = {}
        unused = []
        for entry in entries:
            source, place = _source(entry), f"line {entry.lineno}"
            if not entry.id or not (forms := self._forms(entry, count)):
                continue
            if entry.fuzzy:
                unused.append(f"{place}: this is marked fuzzy, so it is not used.")
            elif translations.setdefault(source, forms) != forms:
                self._problems.add(place, "This sentence is worded twice.", "Keep one.")
            elif source not in printed_sentences() and source.context != CONTENT:
                unused.append(f"{place}: printkit does not print {quoted(source.text)}.")
        self._note(unused)
        self._problems.report()
        return built_in_edition(edition_tag(lang)).reworded(lang, translations, plural_form)


@lru_cache(maxsize=8)
def _parsed(text: str, path: Path, usual_lang: str) -> Words:
    """One text gives one Words, so that the caches of pages know it again."""
    return _Reader(text, path).words(usual_lang)


def read_words(path: Path, usual_lang: str = language.ENGLISH) -> Words:
    """The wording in a PO file, laid over the edition of the language that its header names.

    A file that names none is in `usual_lang`.
    """
    return _parsed(read_text(path), path, usual_lang)
