"""Files as users stored them with 0.3.0. Never edited, they must open whole for good."""

import json
from pathlib import Path

import pytest

import printkit
from printkit import Stat
from tests import reading

THIRD = Path(__file__).parent / "released" / "0.3.0"


def lacking(pdf, *wanted):
    text = reading.squeezed(reading.text(pdf))
    return [words for words in wanted if reading.squeezed(words) not in text]


def test_a_wording():
    pdf = printkit.solo("tibana", seed="A").render(words=THIRD / "words.po")
    assert not lacking(pdf, "Harbor Regatta", "LEGS", "SKIPPER")
    assert lacking(pdf, "Tibana")


def test_a_deck():
    pdf = printkit.deck(THIRD / "deck.csv", backs="long-edge").render()
    text = reading.text(pdf)
    assert [text.count(each) for each in ("Oil Slick", "Spare Coil", "Left Out")] == [2, 1, 0]
    assert not lacking(pdf, "Swerve or slide. Then go on.", "Trouble ahead", "Event", "Gear")


def test_a_dealt_track_and_field():
    track = printkit.read_track(THIRD / "dealt-track.toml")
    assert (track.name, track.setting) == ("North Wind Trophy", "ice")
    assert [
        (each.difficulty, each.picture, len(each.complications)) for each in track.segments
    ] == [
        (3, "station", 2),
        (11, "herd", 2),
        (23, "avalanche", 3),
    ]
    riders = printkit.read_riders(THIRD / "dealt-riders.csv")
    assert [(str(each.pool), each.npc) for each in riders] == [
        ("8D", False),
        ("6D+2", True),
        ("8D+2", True),
    ]
    assert not lacking(printkit.overview(track).render(), "North Wind Trophy", "White Thunder")


def test_riders_with_secrets():
    with pytest.warns(printkit.PrintkitWarning, match="Dodge"):
        ada, masked = printkit.read_riders(THIRD / "riders.csv")
    assert (ada.bio, ada.notes) == ("Never brakes.", "Owes the marshal.")
    assert ada.stats == (Stat("Dodge", "7D+1", False), Stat("Home port", "Saltby", True))
    assert (ada.surprise, masked.surprise) == (False, True)


def test_players_with_a_language_and_large_print():
    pdf = printkit.league(THIRD / "league.toml", only="sheets").render()
    pages = list(zip(reading.page_texts(pdf), reading.pages(pdf), strict=True))

    def first_page(pilot):
        text, page = next(each for each in pages if pilot in each[0])
        sizes = sorted(char["size"] for char in page.chars)
        return text.lower(), sizes[len(sizes) // 2]

    (red, usual), (blau, _), (azul, large) = map(first_page, ("Red", "Blau", "Azul"))
    assert "round 2" in red and "runde 2" in blau and "ronda 2" in azul
    assert usual < 15 < large


def test_a_league_of_rallies():
    pdf = printkit.league(THIRD / "league.toml", only="standings").render()
    assert not lacking(pdf, "Rally Cup", "Next: The White Mile", "Blau +130", "Red +6", "Azul −4")


def test_the_rally_of_house_rules():
    rally = printkit.rally("salt-flats", seed="THIRD", house_rules=THIRD / "house-rules.toml")
    (data,) = json.loads(rally.render("json"))
    assert (data["rival"]["name"], data["rival"]["score"]) == ("Dace Marrow", 32)
    assert [(each["name"], each["turns"]) for each in data["stretches"]] == [
        ("The Crust", 4),
        ("The Mirage", 5),
    ]
    assert set(data["twists"]) == {"closed", "clear", "fog"}
    assert [turn["offroad"]["result"] for turn in data["turns"][:4]] == [6, -5, 1, -4]
    wanted = "The White Mile", "until the mirage", "Wren Okoro has broken through", "Salt Rules"
    assert not lacking(rally.render(), *wanted)


@pytest.mark.filterwarnings("ignore:.*the back column")
def test_a_zine_for_a_print_shop():
    zine = printkit.zine(THIRD / "zine.toml", layout="pages")
    pdf = zine.render()
    assert [(page.width, page.height) for page in reading.pages(pdf)] == [(6 * 72, 9 * 72)] * 16
    assert b"GTS_PDFX" in pdf
    wanted = "signs on page 3", "Crew Sheet", "Oil Slick", "Sketches", "Dace Marrow", "lamplight"
    assert not lacking(pdf, *wanted)
    assert "#ab12cd" in zine.render("html").decode()
