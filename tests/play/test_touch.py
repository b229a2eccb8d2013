"""What a finger does on a phone, and a double click at a desk."""

import pytest

import printkit
from tests import screens
from tests.play.table import blank, read

SOLO = "solo-blue-milk-run"


@pytest.fixture
def on_phone(browser, folder):
    with browser.new_context(viewport=screens.PHONE, has_touch=True) as phone:

        def open_page(printable):
            (path,) = printable.save(folder / "page.html")
            (page := phone.new_page()).goto(path.as_uri())
            return page

        yield open_page


def middle_of(locator):
    locator.evaluate("each => each.scrollIntoView({ block: 'center' })")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_swipe_over_a_doodle_box_scrolls_until_draw_is_pressed(on_phone):
    page = on_phone(printkit.scoresheet("blue-milk-run"))
    device = page.context.new_cdp_session(page)

    def swipe():
        """Whether the page moved, and how many strokes there are."""
        x, y = middle_of(page.locator(".strokes"))
        top = page.evaluate("scrollY")
        for step in range(-4, 5):
            kind = "touchStart" if step == -4 else "touchMove"
            points = [{"x": x, "y": y + 15 * step}]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 150)))")
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return page.evaluate("scrollY") != top, page.locator(".strokes polyline").count()

    assert swipe() == (True, 0)
    page.get_by_role("button", name="Draw with a finger").tap()
    assert swipe() == (False, 1)


def test_a_double_tap_picks_and_a_later_tap_takes_back(on_phone):
    page = on_phone(printkit.solo("blue", seed="A"))
    x, y = middle_of(blank(page, f"{SOLO}/turns/1/pick").first)
    device, start = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    picks = []
    # Each tap says when it was made, so a busy machine changes nothing.
    for seconds in (0, 0.15, 2):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            device.send("Input.dispatchTouchEvent", touch)
        picks.append(read(page, SOLO)["turns/1/pick"])
    assert picks == ["track", "track", ""]


def test_a_double_click_marks_a_choice_or_a_tick_once(visit):
    page = visit(printkit.chase())
    ending = blank(page, "chase/1/ending").first
    ending.dblclick()
    assert ending.is_checked()
    ending.click()
    assert not ending.is_checked()
    tick = blank(visit(printkit.racelog(racers=1)), "racelog/riders/1/npc")
    tick.dblclick()
    assert tick.is_checked()


def test_a_log_offers_its_vehicles_within_the_screen_and_takes_a_tapped_speed(on_phone):
    page = on_phone(printkit.racelog(racers=1))
    blank(page, "racelog/riders/1/vehicle").tap()
    offered = page.locator(".suggestions button")
    assert offered.all_inner_texts() == ["Swoop", "Podracer", "Other"]
    assert screens.is_in_view(page.locator(".suggestions"))
    offered.last.tap()
    blank(page, "racelog/segments/1/1/speed").last.tap()
    row = read(page, "racelog/segments/1/1")
    assert (row["speed"], row["difficulty"], offered.count()) == ("all-out", 55, 0)


def test_heads_stand_over_their_codes_and_nothing_floats_over_the_game(on_phone):
    page = on_phone(printkit.zine(seed="A"))
    assert "first tap counts" in page.locator(".pickable").first.aria_snapshot()
    table = page.locator("table", has=blank(page, f"{SOLO}/turns/1/pick"))
    for width in (360, 390, 500):
        page.set_viewport_size({"width": width, "height": 800})
        middles = [middle_of(cell)[0] for cell in table.locator(".code-cell").all()[:6]]
        assert middles[:3] == pytest.approx(middles[3:], abs=3)
    blank(page, "ledger/owned/decal").dispatch_event("click")
    bar = page.locator("#play-bar").bounding_box()
    for each in (page.get_by_label("Go to"), page.locator(".refusal")):
        box = each.bounding_box()
        assert box["y"] + box["height"] <= bar["y"] + bar["height"]
