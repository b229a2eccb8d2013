"""The editors in a browser, from an empty folder."""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from printkit.inputs.riders import read_riders
from printkit.inputs.track import read_track
from tests import screens
from tests.studio.driving import field, hand_over, pick, press, save, start

pytestmark = pytest.mark.filterwarnings("ignore::printkit.errors.PrintkitWarning")

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_track_from_nothing_to_its_pdf(studio, open_tab, run, folder):
    tab = start(open_tab, "Track")
    press(tab, "Add a segment")
    tab.keyboard.insert_text(MARKUP)
    difficulty = field(tab, "Difficulty")
    difficulty.fill("2000")
    expect(difficulty).to_have_accessible_description(
        "The number cannot be 2000. Use a whole number from -999 to 999."
    )

    tab.reload()
    expect(difficulty).to_have_value("2000")
    difficulty.fill("30")
    expect(tab.locator(".card.open .meter").first).to_contain_text("Cautious14%")  # 8D against 35
    hand_over(field(tab, "Picture"), "drop", name="damaged.png", data=b"no picture")
    expect(tab.locator("[data-name=picture] .problem")).to_contain_text("damaged.png is damaged")
    assert screens.axe_violations(tab) == []
    field(tab, "Picture").click()
    press(tab, "Lava")
    press(tab, "Move segment 4 up")
    tab.keyboard.press("Enter")
    press(tab, "Remove segment 3")
    press(tab, "Remove segment 1")
    press(tab, "Undo")
    assert len(read_track("my-track.toml").segments) == 3

    with tab.expect_download() as download:
        press(tab, "Save as PDF")
    segments = read_track("my-track.toml").segments
    assert [each.name for each in segments] == ["The Grid", MARKUP, "Home Straight"]
    assert (segments[1].difficulty, segments[1].picture) == (30, "lava")
    run("overview", "my-track.toml", "-o", folder / "command.pdf")
    studio.check_same(download.value.path().read_bytes(), (folder / "command.pdf").read_bytes())


def test_riders_are_dropped_pasted_and_edited_in_two_tabs(open_tab):
    first = open_tab("edit/")
    hand_over(first.locator(".drop"), "drop", name="r.csv", data=b"Rider;Skill;Owes\nAna;9D;3\n")
    expect(field(first, "Skill, rider 1")).to_have_value("9D")
    second = open_tab("edit/riders/r.csv")
    field(second, "Team, rider 1").fill("Blue")

    press(first, "Add a rider")
    hand_over(field(first, "Name, rider 2"), "paste", "NPC\tname\tskill\nx\tBo\t8X\n\tCy\t7D\n")
    expect(first.locator(".trouble")).to_contain_text("Skill: '8X' is not a dice pool")
    expect(field(first, "Skill, rider 2")).to_have_attribute("aria-invalid", "true")
    second.reload()
    expect(field(second, "Team, rider 1")).to_have_value("Blue")
    field(first, "Skill, rider 2").fill("8D")
    save(first)
    theirs = Path("r.csv").read_text()
    assert theirs == "Rider;Skill;Owes;npc\nAna;9D;3;\nBo;8D;;yes\nCy;7D;;\n"

    press(second, re.compile("^Save$"))
    press(second, "Keep both")
    expect(second.locator(".state")).to_have_text("Saved")
    assert Path("r-other.csv").read_text() == theirs
    assert [rider.team for rider in read_riders("r.csv")] == ["Blue"]
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect(field(first, "Team, rider 1")).to_have_value("Blue")


def test_a_zine_in_a_subfolder_with_its_markdown_and_a_dropped_picture(open_tab):
    Path("own").mkdir()
    Path("own/story.md").write_bytes(b"# Story\r\n\r\nOnce.\r\n")
    zine = 'title = "Z"\n[[page]]\nkind = "text"\nfile = "story.md"\n'
    Path("own/z.toml").write_text(zine)
    Image.new("RGB", (900, 300), "blue").save(picture := BytesIO(), "PNG")
    tab = open_tab("edit/zine/own/z.toml")
    press(tab, "Text story.md")
    story = field(tab, "story.md")
    story.fill("![](art/a%20map.png)")
    expect(tab.locator(".card .problem")).to_contain_text("art/a map.png")
    assert screens.axe_violations(tab) == []
    hand_over(story, "drop", name="a map.png", data=picture.getvalue())
    expect(tab.locator(".problem")).to_have_count(0)
    expect(story).to_have_value("![](art/a%20map.png)")
    story.fill("# Story\n\nTwice.")
    hand_over(story, "drop", name="my map.png", data=picture.getvalue())
    expect(story).to_have_value("# Story\n\nTwice.\n\n![](<my map.png>)\n")
    expect(tab.locator(".problem")).to_have_count(0)
    expect(tab.locator(".spreads .pages img")).to_have_count(4)
    press(tab, "Print")
    expect(tab.locator(".printing")).to_contain_text("fold the stack")
    assert Path("own/story.md").read_bytes().endswith(b"Twice.\r\n\r\n![](<my map.png>)\r\n")
    assert Path("own/z.toml").read_text() == zine


def test_the_buttons_for_markdown_keep_every_word_and_space(open_tab):
    Path("s.md").write_text("One two three\nfour")
    tab = open_tab("edit/markdown/s.md")
    text = field(tab, "s.md")
    for start_and_end, tool in (([3, 8], "Bold"), ([2, 20], "List"), ([4, 4], "Drawing space")):
        text.evaluate("(area, places) => area.setSelectionRange(...places)", start_and_end)
        press(tab, tool)
    expect(text).to_have_value("- One **two** three\n\n[draw 50mm: What to draw]\n\n- four")


def test_a_round_of_a_new_league(open_tab, run):
    tab = start(open_tab, "League")
    field(tab, "Pilot, pilot 1").fill("Ana")
    press(tab, "Results")
    field(tab, "Score, Ana").fill("20")
    field(tab, "Score, Pilot Three").fill("-12")
    expect(tab.locator(".trouble")).to_contain_text("Tokens:")
    assert screens.axe_violations(tab) == []
    press(tab, "Season")
    press(tab, "1 to fix")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("dialog")).to_contain_text("Tokens:")
    pick(tab, {"Break the Rules": "1"})
    expect(tab.locator(".caption")).to_contain_text("round 2")
    save(tab)
    league = json.loads(run("league", "my-league.toml", "--json").stdout)
    scores = [(each["pilot"], each["score"]) for each in league["standings"]]
    assert scores == [("Ana", 20), ("Pilot Two", 0), ("Pilot Three", -12)]


def test_players_have_the_shop_of_their_league_and_the_chosen_paper(open_tab, run):
    run("new", "house-rules")
    Path("p.csv").write_text("pilot,upgrades\nAna,Air Horn\n")
    Path("l.toml").write_text('players = "p.csv"\nhouse_rules = "house-rules.toml"\n')
    tab = open_tab("edit/players/p.csv")
    press(tab, "Upgrades, pilot 1")
    expect(tab.get_by_role("checkbox", name="Air Horn")).to_be_checked()
    tab.keyboard.press("Escape")
    field(tab, "Paper").select_option("letter")
    expect(tab.locator(".command code")).to_contain_text(
        "--house-rules house-rules.toml --players p.csv --paper letter"
    )
