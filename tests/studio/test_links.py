"""A form's address holds all that decides its pages."""

from playwright.sync_api import expect


def test_the_address_gives_a_fresh_browser_the_same_race(browser, studio):
    def first_page(tab):
        expect(tab.locator(".preview")).to_have_attribute("aria-busy", "false")
        return tab.get_attribute(".pages img", "src")

    with browser.new_context() as mine, browser.new_context() as fresh:
        tab, other = mine.new_page(), fresh.new_page()
        tab.goto(f"{studio.address}make/solo")
        tab.get_by_label("Pilot’s name").fill("Ána & Bo #1")
        shown = first_page(tab)
        other.goto(tab.url)
        assert first_page(other) == shown
        other.get_by_role("link", name="Start afresh").click()
        other.get_by_label("Pilot’s name").fill("Ána & Bo #1")
        assert first_page(other) != shown
