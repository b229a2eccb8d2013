"""The built-in editions are whole and current, keep to the glossary, and are picked by language."""

import re
import subprocess
import sys
from functools import cache

import pytest

import printkit
from printkit.inputs.words import read_words
from printkit.words import Words
from printkit.words.catalogs import built_in_edition
from printkit.words.locales import BabelLocale, locale_of
from printkit.words.phrases import CONTENT, Phrase
from tests import reading
from tests.words import extract
from tests.words.test_catalog import po

each_edition = pytest.mark.parametrize("tag", extract.EDITION_FILES)
GLOSSARY = (extract.ROOT / "docs/editions.md").read_text("utf-8").partition("## Glossary")[2]


@cache
def translations(tag):
    return extract.translations_in(extract.EDITION_FILES[tag])


def forms(translation):
    return (translation,) if isinstance(translation, str) else translation


def glossary(tag):
    rows = [line.strip("| ").split(" | ") for line in GLOSSARY.splitlines() if " | " in line]
    column = rows[0].index(tag)
    return {row[0]: row[column] for row in rows if row != rows[0]}


@each_edition
def test_no_sentence_is_missing(tag):
    printed = {use.source for use in extract.uses()}
    missing = [each.text for each in printed if not all(forms(translations(tag).get(each, "")))]
    assert not missing


@each_edition
def test_no_sentence_is_stale(tag):
    file = extract.EDITION_FILES[tag]
    is_current = file.read_text("utf-8") == extract.edition(file, translations(tag))
    assert is_current, "Run: python -m tests.words.extract"


@each_edition
def test_the_file_passes_a_users_checks_and_is_read_alike_by_the_quick_reader(tag):
    checked, quick = read_words(extract.EDITION_FILES[tag]), built_in_edition(tag)
    for source, translation in translations(tag).items():
        if source.context == CONTENT:
            assert quick.content(source.text) == translation
            continue
        places = dict.fromkeys(re.findall(r"\{(\w+)\}", source.text + source.plural), "x")
        for count in (0, 1, 2):
            phrase = Phrase(source, **{**places, "count": count})
            assert quick(phrase) == checked(phrase), source


@each_edition
def test_bold_words_stay_bold(tag):
    for source, translation in translations(tag).items():
        assert forms(translation)[-1].count("**") == (source.plural or source.text).count("**")


@each_edition
def test_the_games_names_keep_to_the_glossary(tag):
    terms = glossary(tag)
    named = {
        source.text: translation
        for source, translation in translations(tag).items()
        if source.context == CONTENT and source.text in terms
    }
    assert "Stay on Track" in named
    assert named == {name: terms[name] for name in named}


@each_edition
def test_each_action_begins_with_the_letter_that_replay_takes(tag):
    names = ("Stay on Track", "Go Offroad", "Break the Rules", "Track", "Offroad", "Break")
    assert "".join(built_in_edition(tag).content(name)[0] for name in names) == "TOBTOB"


@each_edition
def test_numbers_are_written_as_unicodes_data_says(tag):
    def samples(locale):
        return locale.number(-1234567.5, 1), locale.percent(0.586, 1), locale.percent(1, 0)

    assert samples(locale_of(tag)) == samples(BabelLocale(tag))


@each_edition
def test_lists_are_joined_as_unicodes_data_says(tag):
    words, unicode = built_in_edition(tag), BabelLocale(tag)
    assert words.all_of("abc") == unicode.joined("abc", "standard")
    assert words.any_of("abc") == unicode.joined("abc", "or")


@pytest.mark.parametrize(
    ("tag", "places"), [("es", "1.º 2.º 21.º"), ("de", "1. 2. 21."), ("fr", "1er 2e 21e")]
)
def test_places_are_written_as_ordinals(tag, places):
    assert " ".join(map(built_in_edition(tag).ordinal, (1, 2, 21))) == places


def test_german_dice_are_wuerfel():
    assert built_in_edition("de").dice("2D20 − 20, D6 − D4, 5D+2") == "2W20 − 20, W6 − W4, 5W+2"
    assert Words("fr").dice("5D+2") == "5D+2"


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"lang": "de"}, "Trasse halten"),
        ({"lang": "DE_ch"}, "Trasse halten"),
        ({"words": "fr"}, "Tenir la piste"),
        ({"lang": "de", "words": "es"}, "Tomar la trazada"),
        ({"lang": "de", "words": "en"}, "Stay on Track"),
        ({"lang": "pl"}, "Stay on Track"),
    ],
)
def test_the_language_picks_the_edition_unless_one_is_named(options, name):
    assert name in reading.text(printkit.rules("scrib-doon").render(**options))


@pytest.mark.parametrize(("header", "options"), [("Language: de", {}), ("", {"lang": "de"})])
def test_a_users_wording_is_laid_over_the_edition(folder, header, options):
    entry = 'msgctxt "game content"\nmsgid "Go Offroad"\nmsgstr "Ohne Weg"'
    rules = printkit.rules("scrib-doon").render(words=po(folder, entry, header), **options)
    printed = reading.text(rules)
    assert "Ohne Weg" in printed
    assert "Trasse halten" in printed
    assert "Offroad fahren" not in printed


def test_an_edition_can_be_written_out_and_corrected(run, folder):
    run("new", "words", "mine.po", "--lang", "de")
    file = folder / "mine.po"
    file.write_text(file.read_text("utf-8").replace("Trasse halten", "Trasse treu"), "utf-8")
    assert "Trasse treu" in reading.text(printkit.rules("scrib-doon").render(words=file))


def test_a_new_file_for_a_language_with_no_edition_names_that_language(run, folder):
    run("new", "words", "mine.po", "--lang", "pt_br")
    assert read_words(folder / "mine.po").lang == "pt-BR"


def test_a_new_catalog_takes_no_option_but_its_language():
    with pytest.raises(printkit.PrintkitError, match="words file has no use for seed"):
        printkit.new("words", lang="de", seed="A")


@pytest.mark.parametrize(("tag", "none"), [("fr", "jet"), ("de", "Würfe")])
def test_an_edition_has_the_plural_rule_of_its_header(tag, none):
    assert built_in_edition(tag).plural("roll", "rolls", 0) == none


@each_edition
@pytest.mark.parametrize("make", [printkit.solo, printkit.rally])
def test_a_seed_gives_the_same_codes(tag, make):
    def codes(**options):
        text = reading.text(make("tibana", seed="club").render(**options))
        return sorted(re.findall(r"\b[HJKMPR]\d+\b", text))

    assert codes(lang=tag) == codes() != []


def test_german_dice_may_be_typed(folder):
    (folder / "r.csv").write_text("name,skill,maneuverability\nUte,5w+1,2W\n")
    (folder / "h.toml").write_text('[action.track]\nstock = "W8 - 4"')
    assert "7W+1" in reading.text(printkit.riders(riders="r.csv").render(lang="de"))
    assert "D8 − 4" in reading.text(printkit.scoresheet("blue", house_rules="h.toml").render())


def test_a_long_french_chase_needs_no_hyphenation_dictionary():
    program = (
        "import sys, printkit; printkit.chase(rolls=60).render(lang='fr');"
        "print('pyphen' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
