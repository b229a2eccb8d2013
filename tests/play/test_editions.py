"""A game is the same in every edition of the words, and a sheet shows only that edition's."""

import json
import re

import pytest

import printkit
from printkit import Garage
from tests import screens
from tests.play.table import blank, enter, garage_says, notes, pick, read
from tests.play.test_saved_games import PLAYED, TRACK, game_ids
from tests.words import pseudo
from tests.words.pseudo import stretched

BLUE = "solo-blue-milk-run"
ENTRIES = """() => Object.fromEntries(
    Object.entries(localStorage).filter(([item]) => item.startsWith("printkit:")))"""
# What the scripts add to a page or give a screen reader, and all that the bar and its aids hold.
SAID = """() => [
    ...[...document.querySelectorAll(
        "header, aside, .play-panel, .play-note, caption, .further")].map(each => each.textContent),
    ...["aria-label", "title", "placeholder", "data-live-head", "data-hint", "data-hide"].flatMap(
        name => [...document.querySelectorAll(`[${name}]`)].map(each => each.getAttribute(name))),
].join(" ")"""


def edition(folder, lang, *entries):
    file = folder / "own.po"
    file.write_text("\n\n".join([f'msgid ""\nmsgstr "Language: {lang}\\n"', *entries]), "utf-8")
    return file


def worded(english, own, context=""):
    return (f'msgctxt "{context}"\n' if context else "") + f'msgid "{english}"\nmsgstr "{own}"'


def heads(page):
    return page.locator("[data-live-head]").first.get_attribute("data-live-head")


@pytest.mark.parametrize("name", PLAYED)
def test_a_sheet_has_the_same_game_in_every_edition(name):
    english, other = game_ids(PLAYED[name]()), game_ids(PLAYED[name](), words=pseudo.path())
    # A sheet whose only blank is spare lines for notes may have no room for them.
    both = english.keys() & other.keys()
    assert both and {sheet: other[sheet] for sheet in both} == {s: english[s] for s in both}


def test_a_season_played_in_english_goes_on_in_another_edition(visit):
    season = printkit.zine(seed="A")
    page = visit(season)
    pick(page, BLUE, "TOBTOB")
    enter(page, "record", {"friend": "Bex"})
    enter(page, BLUE, {"spent": "12"})
    before, entries = read(page, BLUE), page.evaluate(ENTRIES)
    page = visit(season, words=pseudo.path())
    after = read(page, BLUE)
    kept = [key for key in before if key.endswith(("pick", "total", "score")) and "carr" not in key]
    assert before["score"] != "" and [key for key in kept if after[key] != before[key]] == []
    assert (read(page, "record")["friend"], after["spent"]) == ("Bex", 12)
    assert page.evaluate(ENTRIES) == entries
    assert not set(re.findall("[a-z]{3,}", page.evaluate(SAID))) - {"printkit"}


def test_a_vehicle_is_typed_in_the_edition_and_saved_by_id(visit):
    log, entries = printkit.racelog(TRACK, racers=2), []
    for options, word in (({}, str), ({"words": pseudo.path()}, stretched)):
        page = visit(log, **options)
        page.evaluate("localStorage.clear()")
        page.reload()
        typed = {"riders/1/vehicle": word("Podracer")[:3], "segments/1/1/speed": "all-out"}
        enter(page, "racelog", typed | {"segments/1/2/roll": "9"})
        shown = read(page, "racelog")
        assert shown["riders/1/vehicle"] == word("Podracer")
        assert shown["segments/1/1/difficulty"] == 35
        entries.append(page.evaluate(ENTRIES))
    assert entries[0] == entries[1]
    assert notes(page) and set(re.findall("[A-Za-z]{3,}", page.evaluate(SAID))) == {TRACK.name}
    assert read(visit(log), "racelog")["segments/1/1/speed"] == "all-out"


def test_a_count_takes_its_languages_plural(visit, folder):
    forms = ("{count} żeton", "{count} żetony", "{count} żetonów")
    plural = 'msgid "{count} token"\nmsgid_plural "{count} tokens"'
    plural += "".join(f'\nmsgstr[{at}] "{form}"' for at, form in enumerate(forms))
    solo = printkit.solo("blue", seed="A", any_garage=True)
    page = visit(solo, words=edition(folder, "pl", plural))
    for expected in ("1 żeton", "2 żetony", "5 żetonów", "12 żetonów", "22 żetony", "301 żetonów"):
        enter(page, BLUE, {"actions/track/tokens": expected.split()[0]})
        assert heads(page).endswith(expected)


def test_numbers_are_read_and_written_as_the_language_does(visit, folder):
    ledger = printkit.ledger(races=2)
    page = visit(ledger, words=edition(folder, "de"))
    enter(page, "ledger", {"races/opening/balance": "1.400"})
    assert "Credits: 1.400" in garage_says(page)
    page = visit(ledger)
    assert "Credits: 1,400" in garage_says(page)
    enter(page, "ledger", {"races/1/score": "1.400"})
    assert blank(page, "ledger/races/1/score").get_attribute("aria-invalid")


def test_markup_in_a_translation_stays_text(visit, folder):
    markup = "</script><!--<img src=x><i class='own'>$& 1,001 \\\\u1234 \\\"&amp;"
    sentences = [
        "Start over",
        "Aids to typing and printing",
        "Clear only {title}",
        "Tap one code in each row to see its result.",
        "Credits in hand: {credits}",
        "You changed this. Empty it to get {sum} back.",
    ]
    own = edition(folder, "en", *(worded(each, markup + each) for each in sentences))
    text = json.loads(f'"{markup}"')
    page = visit(printkit.zine(seed="A", layout="mini"), words=own)
    pick(page, "pocket", "T")
    enter(page, "pocket", {"turns/1/total": "99"})
    said = page.evaluate(SAID)
    assert not page.locator(".own, img[src=x]").count()
    assert [each for each in sentences if text + each.partition("{")[0] not in said] == []


def test_longer_words_fit_a_phone(visit):
    page = visit(printkit.ledger(garage=Garage(credits=300), races=2), words=pseudo.path())
    page.set_viewport_size(screens.PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == screens.PHONE["width"]


def test_inputs_of_one_label_are_told_apart_by_the_pages_own_text(visit):
    page = visit(printkit.solo("blue", seed="A", any_garage=True))
    label = blank(page, f"{BLUE}/actions/offroad/tokens").get_attribute("aria-label")
    assert label == "Tokens (Go Offroad)"
