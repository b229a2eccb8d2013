"""A track's segments and a zine's pages in a browser."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from printkit.inputs.deck import read_deck
from printkit.inputs.track import read_track
from tests.studio.driving import field, press, save, start

_TOP_LEFT = {"x": 1, "y": 1}


def test_enter_leads_to_a_new_outcome_and_no_starter_text_is_folded_away(open_tab):
    tab = start(open_tab, "Track")
    expect(field(tab, "Location")).to_be_visible()
    expect(field(tab, "Description")).to_be_visible()
    expect(field(tab, "Credit")).to_be_hidden()
    press(tab, "Switchbacks")
    field(tab, "On a failure 1").fill("First.")
    tab.keyboard.press("Enter")
    tab.keyboard.insert_text("Second.")
    save(tab)
    assert read_track("my-track.toml").segments[1].failure[:2] == ("First.", "Second.")


def test_a_segment_is_dragged_to_another_place(open_tab):
    segments = (f'[[segment]]\nname = "{name}"\ndifficulty = 5\n' for name in "ABC")
    Path("t.toml").write_text('name = "T"\n' + "".join(segments))
    tab = open_tab("edit/track/t.toml")
    expect(tab.locator(".card .meter").last).to_be_visible()
    tab.locator(".add").scroll_into_view_if_needed()
    tab.locator(".handle").first.drag_to(tab.locator(".handle").last, target_position=_TOP_LEFT)
    save(tab)
    assert [each.name for each in read_track("t.toml").segments] == ["B", "A", "C"]


def test_a_new_race_goes_before_the_key_and_is_called_after_its_one_course(open_tab):
    Path("z.toml").write_text('title = "Z"\nseed = "Z"\n[[page]]\nkind = "key"\n')
    tab = open_tab("edit/zine/z.toml")
    title = tab.locator(".card.open .card-title")
    press(tab, "Add a page")
    press(tab, "Solo race Pre-rolled")
    field(tab, "Courses 1").select_option("Blue Milk Run")
    expect(title).to_contain_text("Blue Milk Run")

    press(tab, "Add a page")
    press(tab, "Race odds")
    tab.locator(".card.open summary").click()
    field(tab, "Course’s turns").press_sequentially("12")
    expect(field(tab, "Course")).to_have_value("")
    expect(title).not_to_contain_text("Tibana")
    save(tab)
    assert tomllib.loads(Path("z.toml").read_text())["page"] == [
        {"kind": "solo", "courses": ["blue-milk-run"]},
        {"kind": "race-odds", "turns": 12},
        {"kind": "key"},
    ]


def test_a_message_names_a_page_as_the_form_does(studio):
    Path("z.toml").write_text('title = "Z"\n' + '[[page]]\nkind = "rules"\n' * 3)
    too_long = studio.preview("zine", file="z.toml", layout="mini")
    Path("z.toml").write_text('title = "Z"\n[[page]]\nkind = "notes"\n[[page]]\nkind = "nots"\n')
    misspelt = studio.preview("zine", file="z.toml")
    for answer in (too_long, misspelt):
        assert b"page 2" in answer.body and b"[[" not in answer.body


def test_a_page_is_shown_in_shop_previews_left_out_or_left_to_printkit(open_tab):
    Path("z.toml").write_text('title = "Z"\n[[page]]\nkind = "notes"\n')
    tab = open_tab("edit/zine/z.toml")
    press(tab, "Notes")
    tab.locator(".card.open summary").click()
    for choice, stored in (("Left out", False), ("Shown", True), ("Automatic", None)):
        field(tab, "Shop previews").select_option(choice)
        save(tab)
        assert tomllib.loads(Path("z.toml").read_text())["page"][0].get("preview") is stored


def test_a_decks_card_keeps_its_bold_and_its_line_breaks(open_tab):
    tab = start(open_tab, "Deck")
    press(tab, "Old Debt")
    field(tab, "Text").fill("**Pay** up.\nNow.")
    save(tab)
    expect(tab.locator(".pages img").first).to_be_visible()
    assert read_deck("my-deck.csv")[-1].text == "**Pay** up.\nNow."
