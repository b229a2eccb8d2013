"""A league's grids in a browser: pasting, numbers, picking, and names that results go by."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.games.scrib_doon.league import Purchase
from printkit.inputs.league import read_league
from printkit.inputs.players import read_players
from tests import screens
from tests.studio.driving import field, hand_over, pick, press, save

pytestmark = pytest.mark.filterwarnings("ignore::printkit.errors.PrintkitWarning")

PLAYERS = "pilot,credits,upgrades,tokens\nAna,2000,handling,track=2\nAn,,,\nCy,,,\nDi,,,\n"


def league(open_tab, results="", path="edit/league/l.toml"):
    Path("p.csv").write_text(PLAYERS)
    Path("r.csv").write_text(f"round,pilot,score,tokens,buy\n{results}")
    keys = 'name = "L"\nseed = "L"\ncourses = ["blue"]\nplayers = "p.csv"\nresults = "r.csv"\n'
    Path("l.toml").write_text(keys)
    return open_tab(path)


def scores():
    seasons = read_league("l.toml").league.seasons.values()
    return {each.start.pilot: each.total for each in seasons if each.raced}


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("11\r\n\r\n3\r\n4\r\n", {"Ana": 11, "Cy": 3, "Di": 4}),
        ("\n5\n\n", {"An": 5, "Di": 9}),
        ("Score\n11\n\n3\n", {"Ana": 11, "Cy": 3, "Di": 9}),
    ],
)
def test_the_empty_cells_of_a_pasted_column_keep_their_places(open_tab, column, expected):
    tab = league(open_tab, "1,Cy,8,,\n1,Di,9,,\n")
    hand_over(field(tab, "Score, Ana"), "paste", column)
    if column.startswith("Score"):
        press(tab, "The first row is headings")
    save(tab)
    assert scores() == expected


@pytest.mark.parametrize("heads", ["Member\tPodracer", "Who\tRide"])
def test_the_user_says_which_pasted_column_is_which(open_tab, heads):
    Path("p.csv").write_text("pod,pilot\nOld,Ana\n")
    tab = open_tab("edit/players/p.csv")
    hand_over(field(tab, "Podracer, pilot 1"), "paste", f"{heads}\nBo\tFlea\nCy\tBucket\n")
    columns = tab.get_by_role("dialog").get_by_role("combobox")
    if heads.startswith("Member"):
        press(tab, "The first row is headings")
        expect(columns.first).to_be_focused()
    columns.nth(0).select_option("Pilot")
    columns.nth(1).select_option("Podracer")
    assert screens.axe_violations(tab) == []
    press(tab, "The first row is headings")
    save(tab)
    assert Path("p.csv").read_text() == "pod,pilot\nFlea,Bo\nBucket,Cy\n"

    hand_over(field(tab, "Podracer, pilot 1"), "paste", "Speed\nHandling\n")
    tab.get_by_role("dialog").get_by_role("combobox").select_option("Podracer")
    press(tab, "Paste the first row too")
    save(tab)
    assert [each.pod for each in read_players("p.csv")] == ["Speed", "Handling"]


def test_a_number_is_what_was_typed(open_tab):
    tab = league(open_tab, "1,Ana,80,,\n")
    field(tab, "Score, Ana").click()
    tab.keyboard.press("ArrowDown")
    tab.mouse.wheel(0, 100)
    field(tab, "Score, An").press_sequentially("1,5")
    expect(tab.locator(".trouble")).to_contain_text("'1,5' is not a whole number")
    field(tab, "Score, An").fill("")
    tab.keyboard.insert_text("−8")
    save(tab)
    assert scores() == {"Ana": 80, "An": -8}


def test_tokens_and_purchases_are_picked(open_tab):
    tab = league(open_tab, "1,Ana,-25,offroad,repair track; speed\n")
    press(tab, "Tokens, Ana")
    expect(tab.get_by_role("combobox", name="Go Offroad")).to_have_value("1")
    pick(tab, {"Go Offroad": "0", "Break the Rules": "2"})
    press(tab, "Buy, Ana")
    expect(tab.get_by_role("checkbox", name="Speed Fluctuator").first).to_be_checked()
    expect(tab.get_by_role("combobox", name="Repair").first).to_have_value("1")
    assert screens.axe_violations(tab) == []
    pick(tab, {"Repair": "2", "Paint": "teal, decal", "Uninstall: Handling": True})
    save(tab)
    (entry,) = read_league("l.toml").league.seasons["ana"].entries
    assert entry.garage.data()["tokens"] == {"track": 0, "offroad": 0, "break": 2}
    assert list(entry.bought) == [
        *[Purchase("repair", "track")] * 2,
        Purchase("speed"),
        Purchase("paint", "teal decal"),
        Purchase("uninstall", "handling"),
    ]


def test_a_garage_is_picked_and_a_cell_that_is_only_looked_at_stays(open_tab):
    Path("p.csv").write_text("pilot,upgrades,tokens\nAna,Speed Fluctuator,lots\n")
    tab = open_tab("edit/players/p.csv")
    press(tab, "Upgrades, pilot 1")
    pick(tab, {})
    press(tab, "Tokens, pilot 1")
    expect(tab.get_by_role("dialog")).to_contain_text("'lots'")
    tab.get_by_role("dialog").get_by_role("combobox").first.select_option("1")
    pick(tab, {"Break the Rules": "3"})
    save(tab)
    assert Path("p.csv").read_text().endswith("Ana,Speed Fluctuator,track=1 break=3\n")


@pytest.mark.parametrize("path", ["edit/league/l.toml#Pilots", "edit/players/p.csv"])
def test_results_follow_a_corrected_name(open_tab, path):
    tab = league(open_tab, "1,ana,11,,\n1,An,5,,\n", path)
    name = field(tab, "Pilot, pilot 1")
    name.fill("")
    # On the way it is another pilot's name.
    name.press_sequentially("Anna")
    save(tab)
    assert scores() == {"Anna": 11, "An": 5}
    press(tab, "Undo")
    save(tab)
    assert scores() == {"Ana": 11, "An": 5}


def test_the_list_of_files_marks_a_league_whose_results_are_unsaved(studio, open_tab):
    field(league(open_tab), "Score, Ana").fill("7")
    studio.wait_until(lambda: any(Path().glob(".printkit-draft-*")))
    files = open_tab("edit/")
    expect(files.locator(".own li", has_text="Not saved yet")).to_contain_text("l.toml")


def test_a_pilot_gets_a_language_and_large_print(open_tab):
    Path("p.csv").write_text("pilot,lang\nAna,ja\nBo,\n")
    tab = open_tab("edit/players/p.csv")
    field(tab, "Language, pilot 2").select_option("Deutsch")
    field(tab, "Large print, pilot 2").check()
    save(tab)
    pilots = read_players("p.csv")
    assert [(each.lang, each.large_print) for each in pilots] == [("ja", False), ("de", True)]
