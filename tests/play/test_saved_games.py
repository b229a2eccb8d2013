"""Each sheet has a game of its own, and those that release 0.2.0 saved still open."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

import printkit
from printkit import Garage, Rider, Segment, Track
from tests.play.table import blank, enter, read, strays
from tests.play.test_saving import press

RELEASED = Path(__file__).parents[1] / "inputs" / "released" / "0.2.0"
TRACK = Track("Loop", (Segment("Dip", -5), Segment("Beach", 15)))
STEEPER = Track("Loop", (Segment("Dip", -5), Segment("Beach", 20)))
ADA, BEX = Rider("Ada", "9D", team="Reds"), Rider("Bex", "14D", team="Blues", npc=True)

# Each was printed by 0.2.0 and played in Chromium, whose storage played-games.json holds.
PLAYED = {
    "team log": lambda: printkit.racelog(TRACK, racers=2, teams=True),
    "seeded log": lambda: printkit.racelog(TRACK, riders=[ADA, BEX], seed="A"),
    "ledgers": lambda: printkit.ledger(garage=[Garage("Ada"), Garage("Ada")], races=2),
    "solo with key": lambda: printkit.solo("bomarr", seed="A", key=True),
    "scoresheet": lambda: printkit.scoresheet("kestar"),
    "chase": printkit.chase,
    "cards": printkit.cards,
    "riders": printkit.riders,
    "calibrate": printkit.calibrate,
    "league": lambda: printkit.league(RELEASED / "league.toml"),
    "mini zine": lambda: printkit.zine(layout="mini", seed="A"),
    "season": lambda: printkit.zine(seed="A"),
}


def open_as_played(visit, name):
    """Gives the page, and what was entered in it."""
    game = json.loads((RELEASED / "played-games.json").read_text(encoding="utf-8"))[name]
    page = visit(PLAYED.get(name, PLAYED["team log"])())
    page.evaluate("items => Object.assign(localStorage, items)", game["stored"])
    page.reload()
    return page, game["entered"]


def shown(page, names):
    """What the blanks hold. Of rings it is the name of the one marked, which 0.2.0 had typed."""

    def entry(name):
        if blank(page, name).first.get_attribute("type") != "radio":
            return blank(page, name).input_value()
        marked = page.locator(f'label:has([name="{name}"]:checked)')
        return "".join(each.get_attribute("data-meaning") for each in marked.all())

    return {name: entry(name) for name in names}


@pytest.mark.parametrize("name", PLAYED)
def test_a_game_saved_by_0_2_0_opens_with_every_entry(visit, name):
    page, entered = open_as_played(visit, name)
    assert entered and shown(page, entered) == entered


def test_notes_are_shown_where_their_page_has_lost_its_lines(visit):
    page = visit(printkit.cards())
    sheet = json.loads(page.locator("#play-data").text_content())["sheets"]["cards"]
    item = f"printkit:1::{sheet['former']}:page-99/notes"
    page.evaluate("item => localStorage.setItem(item, JSON.stringify('Bex owes 5'))", item)
    page.reload()
    assert strays(page) == {"Page 99, Notes": "Bex owes 5"}
    press(page, "Start over", "Clear everything")
    assert not strays(page)


def test_a_game_that_two_logs_shared_goes_on_in_each_by_itself(visit):
    page, entered = open_as_played(visit, "team log")
    press(page, "Start over", "Clear everything")
    page.reload()
    assert not any(shown(page, entered).values())
    ordinary = visit(printkit.racelog(TRACK, racers=2))
    assert read(ordinary, "racelog")["segments/1/1/roll"] == 30


def test_a_game_under_way_is_not_mixed_with_one_of_0_2_0(visit):
    enter(visit(PLAYED["team log"]()), "racelog", {"riders/1/name": "Today"})
    page, _ = open_as_played(visit, "team log")
    now = read(page, "racelog")
    assert (now["riders/1/name"], now["segments/1/1/roll"]) == ("Today", "")


def test_what_0_2_0_had_cleared_comes_back_after_what_was_played_since(visit):
    page, since = open_as_played(visit, "team log, started over")
    assert shown(page, since) == since
    press(page, "Undo")
    assert not any(shown(page, since).values())
    page.reload()
    press(page, "Undo")
    assert read(page, "racelog")["teams/1/name"] == "Cleared"


def test_a_team_log_and_an_ordinary_one_have_a_game_each(visit):
    ordinary, for_teams = (printkit.racelog(TRACK, teams=teams) for teams in (False, True))
    enter(visit(ordinary), "racelog", {"riders/1/name": "Ada"})
    page = visit(for_teams)
    assert read(page, "racelog")["riders/1/name"] == ""
    enter(page, "racelog", {"riders/1/name": "Bex"})
    press(page, "Start over")
    assert "other file of the same sheet" in page.get_by_role("dialog").inner_text()
    press(page, "Clear everything")
    assert read(visit(ordinary), "racelog")["riders/1/name"] == "Ada"


GARAGES = [
    {"garage": garage}
    for garage in (Garage("Ada"), Garage(pod="Hopper"), Garage(credits=5), Garage(paint="Red"))
]
SEASON = {"house_rules": "season"}
RACES = [{"track": STEEPER}, {"vehicle": "pod"}, {"riders": [ADA]}, {"riders": [BEX]}]
# By printable: its usual arguments, and changes to them that each make other sheets.
VARIANTS = {
    "racelog": (
        {"track": TRACK},
        *RACES,
        {"racers": 5},
        {"scoring": "pace"},
        {"teams": True},
        {"teams": True, "members": 3},
        {"teams": True, "finishers": 2},
        {"riders": [Rider("Ada", "9D", team="Reds", wrong_skill=True)]},
        {"riders": [Rider("Ada", "9D", team="Reds", vehicle="pod")]},
        {"riders": [BEX], "seed": "A"},
        {"riders": [BEX], "seed": "B"},
        {"riders": [Rider("Bex", "14D", team="Blues", npc=True, speed="High")], "seed": "A"},
    ),
    "cards": ({"track": TRACK, "size": "a6"}, *RACES, {"pools": ["5D"]}, {"scoring": "pace"}),
    "overview": ({"track": TRACK, "audience": "players"}, {"track": STEEPER}),
    "riders": ({}, {"riders": [ADA]}, {"riders": [BEX]}, {"track": TRACK}, {"vehicle": "pod"}),
    "calibrate": ({}, {"flip": "short-edge"}, {"back_offset": "1mm,0mm"}),
    "chase": ({}, {"rolls": 5}),
    "ledger": ({"races": 2}, {"races": 3}, SEASON, *GARAGES),
    "scoresheet": ({}, SEASON, *GARAGES),
    "solo": ({"seed": "A", "key": True}, {"seed": "B"}, {"any_garage": True}, SEASON, *GARAGES),
    "zine": ({"seed": "A"}, {"seed": "B"}, {"house_rules": "none"}, {"layout": "mini"}),
}


def game_ids(printable, **options):
    html = printable.render("html", **options).decode()
    data = json.loads(re.search(r'id="play-data">(.*?)</script>', html)[1])
    return {sheet: each["id"] for sheet, each in data["sheets"].items()}


@pytest.mark.parametrize("name", VARIANTS)
def test_an_option_that_changes_a_sheet_changes_its_game(name):
    usual, *changes = VARIANTS[name]
    courses = ["blue"] if name in ("solo", "scoresheet") else []
    users = defaultdict(list)
    for change in ({}, *changes):
        ids = game_ids(getattr(printkit, name)(*courses, **usual | change))
        assert ids
        for id in ids.values():
            users[id].append(change)
    assert [each for each in users.values() if len(each) > 1] == []


def test_paper_and_theme_leave_a_sheet_its_game():
    for printable in (printkit.racelog(TRACK), printkit.riders(), printkit.ledger(races=2)):
        assert game_ids(printable, paper="letter", theme="plain") == game_ids(printable)


def test_keys_to_different_sets_of_races_have_a_game_each():
    two, three = (game_ids(printkit.solo("blue", seed="A", count=n, key=True)) for n in (2, 3))
    assert two["key"] != three["key"]
    assert two["solo-blue-milk-run"] == three["solo-blue-milk-run"]
