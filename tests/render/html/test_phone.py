"""Playing on a phone or a tablet. test_browser.py checks that every printable fits one."""

import json

import pytest

import printkit
from tests import reading, screens

STORY = "Sebulba’s cousin clips my left engine at the gas platform, and now I owe her one"
SOLO = "solo-tibana-speedway"


@pytest.mark.parametrize("size", [screens.PHONE, screens.TURNED_PHONE])
def test_a_turn_stays_in_view_while_its_story_is_typed(visit, size):
    page = visit(printkit.solo("tibana", seed="A"))
    page.set_viewport_size(size)
    story = screens.blank(page, f"{SOLO}/turns/7/story")
    row = page.locator("tr", has=story)
    row.get_by_role("radio").last.check()
    story.fill(STORY)
    row.scroll_into_view_if_needed()
    parts = row.locator("input, textarea, output:visible").all()
    assert len(parts) == 8 and all(map(screens.is_in_view, parts))
    assert screens.faults(page) == []


def test_a_log_shows_whole_entries_under_their_riders_name(visit):
    page = visit(printkit.racelog("harbor-loop"))
    page.set_viewport_size(screens.PHONE)
    entries = {"name": "Captain Brakka Kessik", "skill": "12D+2", "team": "Ord Mantel Dune Rats"}
    for key, entry in entries.items():
        screens.blank(page, f"racelog/riders/2/{key}").fill(entry)
    total = screens.blank(page, "racelog/segments/1/2/total")
    total.fill("-1234567")
    total.scroll_into_view_if_needed()
    head = screens.blank(page, "racelog/segments/1/2/name")
    assert head.input_value() == entries["name"]
    assert screens.is_in_view(head) and screens.is_in_view(total)
    assert screens.faults(page) == []


def test_a_blueprints_names_stand_over_their_sockets(visit):
    page = visit(printkit.ledger(races=1))
    page.set_viewport_size(screens.PHONE)
    for name in ("Rule Book", "Speed Fluctuator", "Handling Fluctuator"):
        words = page.locator(".row.scaled").get_by_text(name).bounding_box()
        socket = page.get_by_role("checkbox", name=name).bounding_box()
        middle = socket["x"] + socket["width"] / 2
        assert middle == pytest.approx(words["x"] + words["width"] / 2, abs=8)


def test_a_number_pad_has_a_key_for_the_sign(browser, folder):
    (path,) = printkit.ledger(races=1).save(folder / "ledger.html")
    with browser.new_context(viewport=screens.PHONE, has_touch=True) as phone:
        page = phone.new_page()
        page.goto(path.as_uri())
        score = screens.blank(page, "ledger/races/1/score")
        score.tap()
        assert score.get_attribute("inputmode") == "numeric"
        sign = page.get_by_role("button", name="Plus or minus")
        assert sign.bounding_box()["y"] > screens.PHONE["height"] - 60
        sign.tap()
        page.keyboard.type("23")
        assert score.input_value() == "-23"
        sign.tap()
        page.keyboard.press("Enter")
        page.keyboard.type("5")
        page.reload()
        assert score.input_value() == "23"
        assert screens.blank(page, "ledger/races/1/prize").input_value() == "5"


def test_a_doodle_is_kept_undone_and_printed_in_its_box(visit):
    sheet = printkit.scoresheet("blue-milk-run")
    page = visit(sheet)
    page.set_viewport_size(screens.PHONE)
    canvas = page.locator(".strokes")
    for color, down in (("#0000ff", 40), ("#00ff00", 90)):
        page.get_by_label("Pen color").fill(color)
        canvas.hover(position={"x": 20, "y": down})
        page.mouse.down()
        canvas.hover(position={"x": 310, "y": down + 60})
        page.mouse.up()
    page.get_by_role("button", name="Undo a stroke").click()
    page.reload()
    (stroke,) = json.loads(page.locator(".doodle [name]").input_value())["strokes"]
    assert stroke["color"] == "#0000ff"

    printed = reading.pages(page.pdf(prefer_css_page_size=True))[0]
    (line,) = [each for each in printed.curves if each["stroking_color"] == (0, 0, 1)]
    (label,) = printed.search("DRAW YOUR")
    assert label["x0"] - 8 < line["x0"] < line["x1"] - 40 and line["x1"] < printed.width - 28
    assert line["top"] > label["top"]


def test_contents_lead_to_their_pages(visit):
    page = visit(printkit.zine("garang"))
    page.set_viewport_size(screens.PHONE)
    page.get_by_role("link", name="Death Drop").first.click()
    assert screens.is_in_view(page.get_by_role("heading", name="Death Drop", level=1).first)
