"""The checks that every sheet gets, over each built-in edition."""

import re
from functools import cache
from itertools import product

import pytest

import printkit
from printkit.document.assets import TEMPLATES
from printkit.words import catalogs
from tests import reading, sheet_checks
from tests.words import extract

ZINES = {
    "season": printkit.zine(seed="A", layout="pages"),
    "campaign": printkit.zine("rally", seed="A", layout="pages"),
    "GM's booklet": printkit.zine("garang", seed="A", layout="pages"),
}
MINI_ZINES = {
    "mini": printkit.zine(seed="A", layout="mini"),
    "pocket rally": printkit.zine("rally", seed="A", layout="mini"),
}
PRINTABLES = {**reading.every_printable(), **ZINES, **MINI_ZINES}
EDITIONS = list(extract.EDITION_FILES)
ON_PAPERS = [
    # Letter sets a sheet's words as A4 does, inside other margins.
    *product(reading.every_printable(), ("a4", "a5")),
    *product(ZINES, ("a4", "letter", "a5")),
    # An eighth of A5 is too small to read, and is refused.
    *product(MINI_ZINES, ("a4", "letter")),
]
# These print starter files, whose English is the user's own.
STARTERS = {"deck": "deck.csv", "sheet": "sheet.md", "league": "league*"}
# No edition has these, so they show up an entry that was copied and not translated.
PLAINLY_ENGLISH = {"the", "and", "your", "you", "with", "each", "from", "this", "that"}
# The names in `every_printable`'s garage, and what a footer says to type for a reprint.
TYPED = {"pilot", "pod", "red", "speed", "decal", "break", "season"}
NAMES_OF_THE_SYSTEM = re.compile("D6-Rennen|D6-System|D6 Holocron", re.IGNORECASE)

pytestmark = pytest.mark.filterwarnings("ignore:Large print")


@cache
def printed(name, edition, paper="a4", format="pdf"):
    return PRINTABLES[name].render(format, paper=paper, words=edition)


def vocabulary(texts):
    """The words of three letters or more, but for {places}."""
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", " ", " ".join(texts)).lower()))


def users_own(name):
    files = (TEMPLATES / "starters").glob(STARTERS[name]) if name in STARTERS else []
    return " ".join(file.read_text("utf-8") for file in files)


@cache
def english_to(edition):
    """The words that English prints and this edition never does."""
    translations = extract.translations_in(extract.EDITION_FILES[edition])
    english = vocabulary(source.text for source in catalogs.printed_sentences())
    own = vocabulary(
        forms if isinstance(forms, str) else " ".join(forms) for forms in translations.values()
    )
    return (english - own) | PLAINLY_ENGLISH


@pytest.mark.parametrize(("name", "paper"), ON_PAPERS)
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_words_fit(name, edition, paper):
    pdf = printed(name, edition, paper)
    if name in ZINES or name in MINI_ZINES:
        sheet_checks.assert_ink_within(pdf)
    else:
        sheet_checks.assert_ink_within(pdf, *sheet_checks.margins(paper))
    if name in MINI_ZINES:
        sheet_checks.assert_readable(pdf, sheet_checks.SMALLEST_POCKET_TYPE)
    else:
        sheet_checks.assert_readable(pdf)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", PRINTABLES)
def test_html_has_the_same_words_and_none_is_broken_in_the_pdf(name, edition):
    """On the narrowest pages, where a long word would break first."""
    paper = "letter" if name in ZINES or name in MINI_ZINES else "a5"
    pdf, html = printed(name, edition, paper), printed(name, edition, paper, "html")
    sheet_checks.assert_same_words(pdf, html)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", PRINTABLES)
def test_large_print(name, edition):
    pdf = PRINTABLES[name].render(words=edition, large_print=True)
    sheet_checks.assert_large_print(pdf, "a4")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", PRINTABLES)
def test_no_english_is_left(name, edition):
    found = vocabulary([reading.text(printed(name, edition))]) & english_to(edition)
    english = found - vocabulary([users_own(name)]) - TYPED
    assert not english, sorted(english)


@pytest.mark.parametrize("name", PRINTABLES)
def test_german_writes_dice_with_w(name):
    text = NAMES_OF_THE_SYSTEM.sub("", reading.text(printed(name, "de")))
    assert not re.findall(r".{0,20}(?:\dD\b|(?:\b|\d)D\d).{0,20}", text)


@pytest.mark.parametrize("name", PRINTABLES)
def test_french_has_its_space_before_a_colon_or_semicolon(name):
    glued = re.findall(r"\S+[:;](?= )", reading.text(printed(name, "fr")))
    assert not [each for each in glued if each not in users_own(name)]
