"""The browser edition on a phone: its first screen, links, downloads and long jobs."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

import printkit
from printkit.studio.catalog import TILES
from tests import reading
from tests.screens import WARNS_BEFORE_CLOSING
from tests.web.file_server import serving
from tests.web.visiting import (
    PATIENTLY,
    PHONE,
    downloaded,
    new_browser,
    previewed,
    saved_as,
    studio_in,
)

_SVG_WITH_A_SCRIPT = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/>'
    "<script>localStorage.setItem('ran', 'yes')</script></svg>"
)


@pytest.fixture(scope="module")
def address(site):
    with serving({"our%20games": site}) as origin:
        yield f"{origin}our%20games/"


@pytest.fixture(scope="module")
def phone(browser, address):
    """One for all the tests, because Python takes seconds to start."""
    with new_browser(browser, address, **PHONE) as tab:
        tab.goto(address)
        expect(studio_in(tab).locator(".welcome")).to_be_visible(**PATIENTLY)
        yield tab


@pytest.fixture
def visit(phone, address):
    def follow(route):
        with phone.expect_event("framenavigated", lambda frame: frame.parent_frame):
            phone.goto(f"{address}#/{route}")
        return studio_in(phone)

    return follow


def test_with_no_service_worker_the_first_screen_and_the_kit_work(browser, address, site):
    with new_browser(browser, address, **PHONE) as tab:
        tab.add_init_script("delete Navigator.prototype.serviceWorker")
        tab.goto(address)
        expect(tab.get_by_role("status").last).to_contain_text("cannot start in this browser")
        widths = tab.locator(".tiles img").evaluate_all("all => all.map(one => one.naturalWidth)")
        assert len(widths) == len(TILES)
        assert all(widths)
        assert tab.evaluate("document.documentElement.scrollWidth") == 390
        for needing_python in ("Drop spreadsheets", "Deal a track"):
            assert tab.get_by_text(needing_python).count() == 1
            expect(tab.get_by_text(needing_python)).to_be_hidden()

        _, archive = downloaded(tab, tab.get_by_role("link", name="Download all of it"))
        assert "Garage" in reading.text(ZipFile(BytesIO(archive)).read("ledger.pdf"))
        with tab.expect_popup() as opening:
            tab.get_by_role("link", name="See the ready-made kit").click()
        _, pdf = downloaded(opening.value, opening.value.locator("[href='ledger.pdf']").first)
        assert pdf == (site / "kit" / "ledger.pdf").read_bytes()


def test_an_address_with_plain_http_is_named_as_the_cause(browser, address):
    with new_browser(browser, address) as tab:
        tab.add_init_script("delete Navigator.prototype.serviceWorker")
        tab.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
        tab.goto(f"{address}#/make/solo")
        expect(tab.locator("#loading")).to_contain_text("starts with https")
        expect(tab.get_by_role("link", name="See the ready-made kit")).to_be_visible()


def test_it_can_be_installed(phone, site):
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert not found["errors"]
    assert manifest["display"] == "standalone"
    sizes = {each["sizes"]: Image.open(site / each["src"]).size for each in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_a_copied_link_gives_a_friend_the_same_race(browser, phone, visit, address):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit("make/solo").get_by_label("Pilot’s name").fill("Ána & <b>#1")
    studio = previewed(phone)
    studio.get_by_role("button", name="Copy a link to this").click()
    expect(studio.locator(".shared")).to_contain_text("Copied")
    link = phone.evaluate("navigator.clipboard.readText()")
    assert link == phone.url
    _, mine = saved_as(phone, "PDF")

    with new_browser(browser, address) as friend:
        friend.goto(link)
        previewed(friend)
        _, theirs = saved_as(friend, "PDF")
    assert "Ána & <b>#1" in reading.text(theirs)
    assert reading.text(theirs) == reading.text(mine)


def test_back_and_reload_keep_the_settings(phone, visit):
    visit("").get_by_role("link", name="Chase").first.click()
    studio = previewed(phone)
    studio.get_by_label("Rolls").fill("9")
    previewed(phone, "9 rolls")
    studio.get_by_role("link", name="Your files").click()
    expect(phone).to_have_title(re.compile("^Your files"), **PATIENTLY)
    phone.go_back()
    previewed(phone, "9 rolls")
    phone.reload()
    previewed(phone, "9 rolls")
    phone.go_back()
    expect(studio.locator(".welcome")).to_be_visible(**PATIENTLY)


def test_a_copied_tab_has_a_studio_of_its_own(phone, address):
    token = "sessionStorage.getItem(`printkit tab ${location.pathname}`)"
    with phone.expect_popup() as opening:
        # As "Duplicate" does, this copies the tab's storage.
        phone.evaluate("address => void open(address)", address)
    with opening.value as copy:
        copy.locator("#loading progress:not([value='0'])").wait_for(state="attached")
        assert copy.evaluate(token) not in (None, phone.evaluate(token))


@pytest.mark.parametrize("route", ["../../kit/index.html", "%2e%2e/other/", "edit/folder.zip"])
def test_a_link_leads_only_to_the_studios_pages(phone, visit, address, route):
    visit("edit/")
    expect(visit(route).locator(".welcome")).to_be_visible(**PATIENTLY)
    assert phone.url == address


def test_a_links_mistakes_are_told_as_text(visit):
    studio = visit("make/solo?count=%3Cimg%20src%3Dx%3E&css=x.css")
    expect(studio.locator("[data-name=count] .problem")).to_contain_text("<img src=x>", **PATIENTLY)


def test_what_a_browser_lacks_is_not_offered(phone, visit):
    visit("make/ledger")
    studio = previewed(phone)
    expect(studio.locator("[data-name=theme]")).to_have_count(1)
    expect(studio.locator("[data-name=css], [data-name=engine]")).to_have_count(0)
    expect(studio.locator(".command")).to_be_hidden()


def test_each_format_is_saved_and_print_opens_the_pdf(phone, visit):
    visit("make/solo?seed=DUST&count=2&paper=a4")
    studio = previewed(phone)
    expected = reading.text(printkit.solo("tibana-speedway", seed="DUST", count=2).render())
    name, pdf = saved_as(phone, "PDF")
    assert name.endswith(".pdf")
    assert reading.text(pdf) == expected
    assert "DUST-2" in reading.html_text(saved_as(phone, "HTML")[1])
    pictures = ZipFile(BytesIO(saved_as(phone, "PNG")[1]))
    assert [Image.open(pictures.open(each)).format for each in pictures.namelist()] == ["PNG"] * 2

    studio.get_by_role("button", name="Print", exact=True).click()
    # This browser has no viewer, so it saves the PDF that it is sent to.
    _, opened = downloaded(phone, studio.get_by_role("link", name="Open the PDF"))
    assert reading.text(opened) == expected


def test_a_release_is_saved(phone, visit):
    visit("make/zine?layout=mini")
    previewed(phone)
    release = ZipFile(BytesIO(saved_as(phone, "Shop files")[1]))
    assert {name.rpartition(".")[2] for name in release.namelist()} >= {"pdf", "png"}
    assert release.testzip() is None


def test_a_long_job_shows_progress_and_is_cancelled_in_the_same_python(phone, visit):
    visit("make/solo?count=10000&paper=a4")
    studio = previewed(phone)
    (python,) = phone.workers
    bar = studio.locator(".preview > .progress .working")
    studio.get_by_label("Save as HTML").click()
    expect(bar).to_contain_text("of 10,000 pages", **PATIENTLY)
    bar.get_by_role("button", name="Cancel").click()
    expect(bar).to_be_hidden()
    studio.get_by_label("Races on each course").fill("2")
    expect(studio.locator(".caption")).to_contain_text("2 pages", **PATIENTLY)

    studio.get_by_label("Races on each course").fill("10000")
    previewed(phone)
    # The job is asked for only when the page is already being left.
    both = studio.locator("[data-format=html], .trail a[href$='edit/']")
    both.evaluate_all("([link, save]) => [save, link].forEach((each) => each.click())")
    expect(studio.locator(".your-files .drop button")).to_be_visible(**PATIENTLY)
    assert phone.workers == [python]


def test_closing_the_tab_asks_first_while_a_file_waits_to_be_kept(phone, visit):
    visit("make/solo?count=10000&paper=a4")
    studio = previewed(phone)
    studio.get_by_label("Save as HTML").click()
    bar = studio.locator(".preview > .progress .working")
    expect(bar).to_contain_text("of 10,000 pages", **PATIENTLY)
    assert not phone.evaluate(WARNS_BEFORE_CLOSING)
    (frame,) = phone.main_frame.child_frames
    frame.evaluate("void fetch('../uploads?name=notes.md', { method: 'POST', body: 'Notes' })")
    while not phone.evaluate(WARNS_BEFORE_CLOSING):
        expect(bar).to_be_visible()
    bar.get_by_role("button", name="Cancel").click()
    previewed(phone)
    expect(visit("edit/").locator(".own")).to_contain_text("notes.md", **PATIENTLY)
    assert not phone.evaluate(WARNS_BEFORE_CLOSING)


def test_pages_keep_the_policy_and_a_users_picture_runs_no_script(browser, address):
    # The breaches that this test makes would fail the shared tab.
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address)
        tab.get_by_role("button", name="New Track").click(**PATIENTLY)
        studio = studio_in(tab)
        studio.get_by_role("dialog").get_by_label("Close").click(**PATIENTLY)
        file = {"name": "a.svg", "mimeType": "", "buffer": _SVG_WITH_A_SCRIPT.encode()}
        studio.locator("[type=file]").set_input_files(file)
        expect(studio.locator(".others img")).to_have_js_property("complete", True, **PATIENTLY)
        inline = """() => {
            const script = document.createElement("script");
            script.text = "localStorage.setItem('ran', 'yes')";
            document.body.append(script);
        }"""
        top, frame = tab.frames
        top.evaluate(inline)
        frame.evaluate(inline)
        picture = studio.locator(".others img").get_attribute("src")
        with frame.expect_navigation():
            frame.evaluate("picture => location.assign(picture)", picture)
        expect(studio.locator("rect")).to_have_count(1)
        assert tab.evaluate("localStorage.getItem('ran')") is None

        other = context.new_page()
        other.goto(frame.url)
        expect(other.locator("#studio")).to_have_count(1)
        assert tab.evaluate("localStorage.getItem('ran')") is None
