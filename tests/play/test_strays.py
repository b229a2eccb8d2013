"""What 0.2.0 stored for a blank that is no longer there is shown, printed and kept."""

import json
import re
from pathlib import Path

import pytest

import printkit
from printkit.play.stray_labels import KEY_PARTS
from tests import reading
from tests.play.table import enter, read, strays
from tests.play.test_saving import press
from tests.words import pseudo

RELEASED = Path(__file__).parents[1] / "inputs" / "released"
STORED = json.loads((RELEASED / "0.2.0" / "stray-entries.json").read_text("utf-8"))
# By game: its printable and paper, and what is listed.
GAMES = {
    "any garage on A5": (
        lambda: printkit.solo("kestar", seed="A", any_garage=True, key=True),
        "a5",
        {"Page 2, Notes": "w7116x", "Page 3, Notes": "w7117x"},
    ),
    "ledger on A5": (
        printkit.ledger,
        "a5",
        {"Races, Carried 14, Balance": "7129", "Races, Carry over 14, Balance": "7128"},
    ),
    "rules on A5": (printkit.rules, "a5", {"Page 2, Notes": "w7001x"}),
    "season": (
        lambda: printkit.zine(seed="A"),
        "a4",
        {
            "Races, 1, Course": "w8164x",
            "Races, 9, Purchase": "w8224x",
            "Races, 9, Spent": "8225",
            "Races, 9, Balance": "8226",
            "Races, Season, Score": "7043",
        },
    ),
    "season on Letter": (
        lambda: printkit.zine(seed="A"),
        "letter",
        {"1, Name": "w7095x", "1, Notes": "w7097x", "1, Who": "Friend"},
    ),
    "first zine": (
        lambda: printkit.zine(RELEASED / "0.1.0" / "zine.toml"),
        "a4",
        {"Page 2, Sketches": "5 5 60 90 190 70 68 3", "Page 2, Race report": "w7065x"},
    ),
}


def resume(visit, name, printable, **options):
    page = visit(printable, **options)
    page.evaluate("items => Object.assign(localStorage, items)", STORED[name])
    page.reload()
    return page


@pytest.mark.parametrize("name", GAMES)
def test_an_entry_with_no_blank_is_listed(visit, name):
    printable, paper, listed = GAMES[name]
    page = resume(visit, name, printable(), paper=paper)
    assert strays(page) == listed
    page.locator(".strays summary").first.click()
    assert page.locator(".strays dd").first.is_visible()


def test_an_edition_lists_an_entry_in_its_own_words(visit):
    page = resume(visit, "rules on A5", printkit.rules(), paper="a5", lang="de")
    assert strays(page) == {"Seite 2, Notizen": "w7001x"}


def test_every_blank_of_a_filler_has_words_for_when_it_is_gone(folder):
    file = folder / "zine.toml"
    fillers = 'fillers = ["faces", "course", "segment", "notes", "sketch"]'
    file.write_text(f'title = "Z"\npage_count = 8\n{fillers}\n[[page]]\nkind = "notes"\n')
    blanks = reading.soup(printkit.zine(file).render("html")).select(".page [name]")
    parts = {part for each in blanks for part in each["name"].split("/")[1:]}
    words = {re.sub(r"-?\d+$", "", part) for part in parts} - {""}
    assert {"side", "turns", "feature"} <= words <= KEY_PARTS.keys()


def test_it_prints_and_is_cleared_and_brought_back_with_its_game(visit):
    page = resume(visit, "rules on A5", printkit.rules(), paper="a5")
    last_page = reading.page_texts(page.pdf(prefer_css_page_size=True))[-1]
    assert "Entries in full" in last_page and "w7001x" in last_page
    press(page, "Start over", "Clear everything")
    assert not strays(page)
    assert "Entries in full" not in reading.text(page.pdf(prefer_css_page_size=True))
    press(page, "Undo")
    assert strays(page) == {"Page 2, Notes": "w7001x"}


def test_a_typed_speed_that_is_no_ring_is_listed_until_one_is_marked(visit):
    page = visit(printkit.racelog(racers=1))
    sheet = json.loads(page.locator("#play-data").text_content())["sheets"]["racelog"]
    item = f"printkit:1::{sheet['former']}:segments/1/1/speed"
    page.evaluate("item => localStorage.setItem(item, JSON.stringify('flat out'))", item)
    page.reload()
    assert strays(page) == {"Segments, 1, 1, Speed": "flat out"}
    enter(page, "racelog", {"segments/1/1/speed": "high"})
    assert not strays(page)


def test_a_zine_that_is_now_in_german_has_the_game_of_its_english_pages(visit):
    page = resume(visit, "German zine", printkit.zine(RELEASED / "0.2.0" / "zine.toml"))
    assert [read(page, "lesson")[key] for key in ("pilot", "pod")] == ["w7002x", "w7003x"]
    assert read(page, "riders")["page-1/notes"] == "w7069x"


@pytest.mark.parametrize(
    "printable",
    [
        printkit.calibrate,
        printkit.cards,
        printkit.overview,
        printkit.riders,
        printkit.rules,
        lambda: printkit.cards(audience="players"),
        lambda: printkit.league(RELEASED / "0.2.0" / "league.toml"),
        lambda: printkit.odds_page(printkit.race_odds("blue")),
        lambda: printkit.solo("bomarr", seed="A", key=True),
        lambda: printkit.zine(seed="A"),
    ],
)
def test_an_edition_looks_for_the_games_that_went_by_english_titles(printable):
    def sheets(**options):
        html = printable().render("html", **options).decode()
        data = json.loads(html.partition('id="play-data">')[2].partition("</script>")[0])
        return {
            name: own for name, own in (data["sheets"] | data["bare"]).items() if "former" in own
        }

    english, edition = sheets(), sheets(words=pseudo.path())
    assert english
    for name, own in english.items():
        assert own["former"] == edition[name]["former"], name
