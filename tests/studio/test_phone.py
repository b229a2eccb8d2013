"""The studio in a window as narrow as a phone."""

import pytest
from playwright.sync_api import expect

from tests import screens

_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("html, .panel, .grid, .desk")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("track", ""),
        ("track", "edit/"),
        ("track", "make/race-odds"),
        ("track", "edit/track/track.toml"),
        ("riders", "edit/riders/riders.csv"),
        ("deck", "edit/deck/deck.csv"),
        ("league", "edit/league/league.toml"),
    ],
)
def test_nothing_scrolls_sideways_and_a_whole_page_shows(open_tab, run, kind, path):
    run("new", kind)
    tab = open_tab(path)
    size = tab.viewport_size
    tab.set_viewport_size(screens.PHONE)
    try:
        shown = tab.locator(".pages img, .own li").first
        shown.scroll_into_view_if_needed()
        expect(shown).to_be_in_viewport(ratio=0.99)
        assert tab.evaluate(_SCROLLING_SIDEWAYS) == []
    finally:
        tab.set_viewport_size(size)
