"""The D6 sheets in other words: they fit, and nothing but their words changes."""

import re
from dataclasses import replace

import pytest

import printkit
from printkit import Rider, Segment, Track
from printkit.document.sizes import CARDS
from printkit.games.d6.vehicles import OTHER
from tests import reading
from tests.words import pseudo

# The catalog's template may be older than the made-up edition.
pytestmark = pytest.mark.filterwarnings("ignore:.*printkit does not print")

RIDERS = [
    Rider("Ю1", "19D", npc=True, speed="high", team="Ж"),
    Rider("Ю2", "18D", npc=True, vehicle="pod", wrong_skill=True),
    Rider("Ю3", "9D", vehicle="other"),
]
PROPER_NAMES = {"printkit", "Holocron", "House", "Ruled", "Racing", "System"}
SHEETS = {
    "overview": printkit.overview(riders=RIDERS, pools=["9D"]),
    "guide": printkit.overview("glass-canyon", audience="players"),
    "log": printkit.racelog("harbor-loop", riders=RIDERS, teams=True, seed="1", scoring="pace"),
    "riders": printkit.riders(RIDERS, track="garang"),
    "blank riders": printkit.riders(),
    "rules": printkit.rules("d6"),
}


def english_in(pdf):
    printed = " ".join(reading.page_texts(pdf))
    return set(re.findall("[A-Za-z]{2,}", printed)) - PROPER_NAMES


def in_both_editions(printable):
    return [
        reading.soup(printable.render("html", **each)) for each in ({}, {"words": pseudo.path()})
    ]


def shapes(page):
    """The closed outlines in a page's pictures. Unlike hatching, they are the same at any size."""
    paths = (each["d"] for each in page.select("svg g path"))
    return {path for path in paths if path.endswith("Z")}


@pytest.mark.parametrize("paper", ["a5", "74x105mm"])
@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_prints_in_longer_words(name, paper):
    assert english_in(SHEETS[name].render(paper=paper, words=pseudo.path())) == set()


@pytest.mark.parametrize("size", CARDS)
def test_cards_print_in_longer_words(size):
    cards = printkit.cards(size=size, riders=RIDERS, backs="long-edge", layout="pages")
    assert english_in(cards.render(words=pseudo.path())) == set()


def test_rewording_changes_no_roll_and_no_field_name():
    found = []
    for page in in_both_editions(printkit.racelog(riders=RIDERS[:2], seed="1")):
        # The roll is the one number in a row that is printed, and not a blank.
        cells = [cell.text.strip() for cell in page.select("td") if not cell.select("[name]")]
        names = {each["name"] for each in page.select("[name^='racelog/']")}
        found.append(([each for each in cells if each.isdigit() and int(each) > 40], names))
    (rolls, names), (reworded_rolls, reworded_names) = found
    assert len(rolls) == 2 * 6
    assert reworded_rolls == rolls
    assert {each for each in names ^ reworded_names if not each.endswith("/notes")} == set()


def test_rewording_changes_no_picture_and_no_map():
    garang = printkit.read_track("garang")
    seeded = replace(garang, segments=[replace(each, picture="") for each in garang.segments])
    jobs = (
        printkit.overview(garang),
        printkit.cards(seeded, reference=False, audience="players"),
        printkit.riders(),
    )
    for job in jobs:
        english, reworded = map(shapes, in_both_editions(job))
        assert english
        assert reworded == english


def test_rewording_changes_no_picture_on_a_drawn_map():
    # Its land stretches into the room that the words leave, so only its pictures can be compared.
    # With this vehicle, the cards have the same pictures and no land.
    garang = printkit.read_track("garang")
    segments = [replace(each, picture="") for each in garang.segments]
    seeded = replace(garang, segments=segments, vehicle=OTHER)
    on_cards = shapes(reading.soup(printkit.cards(seeded, reference=False).render("html")))
    english, reworded = map(shapes, in_both_editions(printkit.overview(seeded)))
    assert len(english & on_cards) > len(segments)
    assert reworded & on_cards == english & on_cards


def test_the_keyword_prints_as_the_editions_label():
    track = Track("Ж", [Segment("Ю", 5, complications=("Я1", "check FIRST:  Я2"))])
    cards = printkit.cards(track, reference=False)
    assert "Check first: Я2 Я1" in reading.text(cards.render())
    label = pseudo.stretched("Check first: {outcome}").format(outcome="Я2")
    assert f"{label} Я1" in reading.text(cards.render(words=pseudo.path()))
