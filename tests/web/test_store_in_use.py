"""The browser edition's files when the store is full, and after the tab is closed."""

import os

from playwright.sync_api import expect

from tests.screens import WARNS_BEFORE_CLOSING
from tests.studio.browser_host import FramedTab
from tests.studio.driving import field, hand_over, press, save
from tests.web.file_server import serving

expect.set_options(timeout=30_000)

_ROOM = 5_000_000
_FILL_UP = """async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const fits = (size) => new Promise((resolve) => {
        const adding = opening.result.transaction("all", "readwrite");
        adding.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)), Math.random());
        adding.oncomplete = adding.onabort = ({ type }) => resolve(type === "complete");
    });
    for (const size of [60_000, 1000, 1]) while (await fits(size));
}"""


def test_a_full_store_refuses_a_save_and_saved_work_outlasts_the_tab(site, browser):
    with serving({"games": site}) as origin, browser.new_context() as window:
        window.set_default_timeout(60_000)
        address = f"{origin}games/"
        tab = FramedTab(window.new_page(), address)
        tools = window.new_cdp_session(tab.page)

        def limit_store(**size):
            tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **size})

        expect(tab.locator(".whereabouts")).to_contain_text("kept in this browser")
        # Chromium counts on the room that it found at its first write, so that must be little.
        used = tab.evaluate("async () => (await navigator.storage.estimate()).usage")
        limit_store(quotaSize=used + _ROOM)
        hand_over(tab.locator(".drop"), "drop", name="old.png", data=os.urandom(2000))
        expect(tab.locator(".said")).to_have_text("Added old.png.")
        hand_over(tab.locator(".drop"), "drop", name="r.csv", data=b"name,skill\nAna,9D\n")
        expect(field(tab, "Name, rider 1")).to_have_value("Ana")
        limit_store(quotaSize=1)
        tab.evaluate(_FILL_UP)

        field(tab, "Name, rider 1").fill("Lost")
        expect(tab.locator(".state")).to_have_text("Not saved yet")
        tab.keyboard.press("Control+s")
        expect(tab.locator("main")).to_contain_text("r.csv was NOT saved: there is no room")
        expect(tab.locator(".state")).to_have_text("Not saved yet")
        tab.wait_for_function(WARNS_BEFORE_CLOSING)

        tab.page.on("dialog", lambda dialog: dialog.accept())
        tab.goto(f"{address}edit/")
        tab.get_by_text("Make room").click()
        press(tab, "Delete old.png")
        press(tab, "Delete it")
        expect(tab.locator(".said")).to_have_text("Deleted old.png.")
        tab.get_by_role("link", name="r.csv").click()
        press(tab, "Discard them")
        expect(field(tab, "Name, rider 1")).to_have_value("Ana")

        limit_store()
        field(tab, "Name, rider 1").fill("Saved")
        save(tab)
        field(tab, "Skill, rider 1").fill("7X")
        expect(tab.locator(".trouble")).to_contain_text("'7X' is not a dice pool")
        tab.page.close()

        tab = FramedTab(window.new_page(), address)
        tab.get_by_role("link", name="r.csv Not saved yet").click()
        expect(field(tab, "Name, rider 1")).to_have_value("Saved")
        expect(field(tab, "Skill, rider 1")).to_have_value("7X")
