"""The browser edition's first visit, and how it fares offline and across an update."""

import json
import os

from playwright.sync_api import expect

from tests import reading
from tests.web.file_server import serving
from tests.web.visiting import (
    PATIENTLY,
    copy_of,
    new_browser,
    new_version,
    previewed,
    saved_as,
    studio_in,
)

_MARK = "\nglobalThis.isNew = true;\n"
_MARKED = {"shell.js": _MARK, "frame.js": _MARK, "python-worker.js": _MARK}
_IS_WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"


def _newness(tab):
    """Whether the page, its frame and its worker are each of the new version."""
    expect(studio_in(tab).locator(".top")).to_be_visible(**PATIENTLY)
    return [each.evaluate("Boolean(globalThis.isNew)") for each in (*tab.frames, *tab.workers)]


def _emoji_pack(site):
    packs = json.loads((site / "python.json").read_text())["onDemand"]
    return next(site / each["path"] for each in packs if "NotoEmoji-Regular" in str(each["files"]))


def test_one_visit_makes_it_work_offline_and_an_update_comes_whole(browser, site, folder):
    folders, asked = {"games": site}, []
    with serving(folders, asked.append) as origin, new_browser(browser, origin) as tab:
        address = f"{origin}games/"
        tab.goto(address)
        tab.get_by_role("link", name="Solo race").click()
        expect(tab.locator("#loading")).to_contain_text("Your page opens as soon as")
        tab.locator("#loading progress:not([value='0'])").wait_for(state="attached")
        previewed(tab, "solo race")
        expect(tab.locator("#loading")).to_contain_text("works offline", **PATIENTLY)
        studio_in(tab).get_by_role("link", name="Your files").click()
        studio_in(tab).get_by_role("button", name="New Track").click()
        studio_in(tab).get_by_role("button", name="Make it").click()
        previewed(tab)

        folders.clear()
        tab.close()
        tab = tab.context.new_page()
        tab.goto(f"{address}kit/index.html")
        expect(tab.locator("[href='ledger.pdf']").first).to_be_visible()
        tab.goto(f"{address}#/make/solo?pilot=Rocket%F0%9F%9A%80")
        previewed(tab)
        assert "Rocket🚀" in reading.text(saved_as(tab, "PDF")[1])

        folders["games"] = new_version(site, folder / "new", _MARKED)
        asked.clear()
        other = tab.context.new_page()
        other.goto(address)
        while not other.evaluate(_IS_WAITING):
            other.wait_for_timeout(100)
        fetched = {os.path.relpath(path, folders["games"]) for path in asked}
        assert fetched - {"service-worker.js", "files.js", "build.json"} == set(_MARKED)
        other.reload()
        assert _newness(other) == _newness(tab) == [False] * 3

        tab.close()
        folders.clear()
        other.reload()
        assert _newness(other) == [True] * 3
        expect(studio_in(other).locator(".own")).to_contain_text("My track", **PATIENTLY)


def test_a_first_visit_that_was_cut_off_goes_on_with_a_newer_version(browser, site, folder):
    lost = "vendor/pyodide.js"
    folders = {"games": copy_of(site, folder / "old")}
    (folders["games"] / lost).unlink()
    with serving(folders) as origin, new_browser(browser, origin) as tab:
        tab.goto(f"{origin}games/")
        expect(tab.locator("#loading")).to_contain_text("could not be loaded", **PATIENTLY)
        folders["games"] = new_version(site, folder / "new", _MARKED | {lost: "\n"})
        tab.reload()
        assert _newness(tab) == [True] * 3


def test_a_part_that_is_missing_wrong_or_slow_stops_only_the_job_that_needs_it(
    browser, site, folder
):
    served = copy_of(site, folder / "site")
    pack = _emoji_pack(served)
    pack.unlink()
    with serving({"games": served}) as origin, new_browser(browser, origin) as tab:
        tab.goto(f"{origin}games/#/make/solo?pilot=%F0%9F%9A%80")
        studio = studio_in(tab)
        expect(studio.locator(".messages")).to_contain_text("not on this device yet", **PATIENTLY)

        # It unpacks as the right one does, but its hash is not this version's.
        right = _emoji_pack(site).read_bytes()
        pack.write_bytes(right[:4] + b"\1" + right[5:])
        studio.get_by_label("Pilot’s name").fill("A🚀")
        expect(studio.locator(".preview")).to_have_attribute("aria-busy", "false", **PATIENTLY)
        expect(studio.locator(".messages")).to_contain_text("not on this device yet")

        # The server never answers, as opening a pipe lasts until its other end is opened.
        pack.unlink()
        os.mkfifo(pack)
        with tab.expect_request(f"**/{pack.name}"):
            studio.get_by_label("Pilot’s name").fill("B🚀")
        (stuck,) = tab.workers
        studio.get_by_label("Pilot’s name").fill("Plain")
        previewed(tab, "solo race")
        assert stuck not in tab.workers
        pack.write_bytes(b"")
