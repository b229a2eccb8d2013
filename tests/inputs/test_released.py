"""Files as users stored them with each release. Never edited, they must open whole for good."""

import json
import re
from pathlib import Path

import pytest

import printkit
from tests import reading

FIRST = Path(__file__).parent / "released" / "0.1.0"
SECOND = FIRST.with_name("0.2.0")


def test_track():
    track = printkit.read_track(FIRST / "track.toml")
    assert (track.name, track.location, track.vehicle.id) == ("My Track", "Somewhere fast", "swoop")
    assert [(s.difficulty, len(s.failure), len(s.complications)) for s in track.segments] == [
        (5, 1, 1),
        (20, 2, 3),
        (0, 1, 1),
    ]


def test_players():
    found = [
        (g.pod, g.credits, g.upgrades, g.tokens)
        for g in printkit.read_players(FIRST / "players.csv")
    ]
    assert found[1:] == [
        ("Sand Flea", 35, ("speed",), (0, 0, 1)),
        ("Last Chance", 120, ("speed", "handling", "decal"), (1, 2, 0)),
    ]


def test_riders():
    rider = printkit.read_riders(FIRST / "riders.csv")[-1]
    assert (rider.name, rider.team, str(rider.pool), rider.wrong_skill, rider.npc) == (
        "Hopeful",
        "Visitors",
        "13D+1",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("entry", "panels"),
    [
        ('kind = "ledger"', 5),
        ('kind = "scoresheet"\ncourse = "scrapheap"', 3),
        ('kind = "chase"\nrolls = 3', 1),
        ('kind = "rules"\ngame = "d6"', 4),
        ('kind = "track"\nreference = false', 6),
        ('kind = "racelog"\nracers = 1', 4),
        ('kind = "racelog"\nracers = 1\ntrack = "harbor-loop"', 3),
    ],
)
def test_a_mini_zine_that_was_full_still_fits(folder, entry, panels):
    entries = [entry, *['kind = "notes"'] * (6 - panels)]
    pages = "".join(f"[[page]]\n{each}\n" for each in entries)
    (folder / "z.toml").write_text(f'title = "Full"\n{pages}')
    pdf = printkit.zine("z.toml", layout="mini", seed="A").render(paper="letter")
    (sheet,) = reading.pages(pdf)
    left, top, right, bottom = reading.ink_box(pdf, 0)
    assert min(left, top, sheet.width - right, sheet.height - bottom) >= 5 * reading.MM - 0.5


def test_a_track_with_notes_and_riders_with_speeds_and_pictures():
    track = printkit.read_track(SECOND / "track.toml")
    assert [(each.picture, each.notes) for each in track.segments] == [
        ("start", "The gate sticks."),
        (
            SECOND / "flag.svg",
            "The third bend was oiled last night.\nThe marshal knows who did it.",
        ),
    ]
    odds = printkit.field_odds(track, riders=printkit.read_riders(SECOND / "riders.csv"))
    assert [rider.speed for rider in odds.riders] == ["Cautious", "Cruising", "All Out"]
    cards = printkit.riders(SECOND / "riders.csv").render("html").decode()
    assert "🐉" in cards and "#0000ff" in cards


def test_zine():
    words = reading.text(printkit.zine(FIRST / "zine.toml").render())
    assert all(
        part in words
        for part in ("Issue one", "Welcome to the pits", "Seed MY-ZINE", "Garage Ledger", "The Key")
    )


def test_a_zine_with_a_theme_house_rules_and_covers_of_its_own():
    zine = printkit.zine(SECOND / "zine.toml", layout="pages")
    text = reading.squeezed(reading.text(zine.render()))
    wanted = ("Salt and speed", "Free to copy", "„long“", "Nine turns", "The flag", "Play Dirty")
    assert all(reading.squeezed(words) in text for words in wanted)
    assert "Notforprint" not in text
    html = zine.render("html").decode()
    assert all(part in html for part in ("#0f766e", "#102030", '<html lang="de"'))


def test_the_races_of_house_rules_and_of_a_league():
    race = printkit.solo("salt", seed="SECOND", house_rules=SECOND / "house-rules.toml")
    (data,) = json.loads(race.render("json"))
    assert [turn["break"]["result"] for turn in data["turns"]] == [-4, -4, 4, -4, -3, -2, -4, 5, -4]
    sheet, *_ = reading.page_texts(printkit.league(SECOND / "league.toml", only="sheets").render())
    _, *codes = re.findall(r"\b[HJKMPR]\d+\b", sheet)  # The first is the steps' example.
    assert codes[:6] == ["P13", "H17", "K11", "J12", "K17", "M8"]
