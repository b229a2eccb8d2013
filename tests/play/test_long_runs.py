"""The later sheets of a long run come in after the first, and then work like them."""

from io import BytesIO

import pikepdf
import pytest

import printkit
from printkit.render.html import later_sheets
from tests.play.table import blank, pick, read
from tests.play.test_saving import SOLO, saved_copy, solo

COUNT = 13
LAST = f"{SOLO}#{COUNT}"


@pytest.fixture(autouse=True)
def _a_dozen_is_a_long_run(monkeypatch):
    monkeypatch.setattr(later_sheets, "_LONG_RUN", COUNT - 1)


@pytest.fixture
def run(folder):
    (path,) = solo(count=COUNT).save(folder / "run.html")
    return path


@pytest.fixture
def held_back(browser, run):
    """The run in a tab where no later sheet comes in of its own accord."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("window.setTimeout = () => 0")
        page.goto(run.as_uri())
        assert page.locator(".page").count() == 10
        yield page


def test_the_scripts_and_fonts_come_before_the_later_sheets(run):
    html = run.read_text("utf-8")
    first, *later = html.split('<noscript class="later-sheet">')
    assert (first.count("<section"), len(later)) == (10, COUNT - 10)
    assert "@font-face" in first
    assert "<script" not in "".join(later)
    assert "</noscript>\n</body>\n</html>" in later[-1]


def test_later_sheets_of_many_blocks_are_moved_whole(monkeypatch):
    # They outweigh the scripts and fonts, so each block is moved on to where another lay.
    long_run = solo(count=60)
    monkeypatch.setattr(later_sheets, "_BLOCK_BYTES", 2**30)
    at_once = long_run.render("html")
    monkeypatch.setattr(later_sheets, "_BLOCK_BYTES", 1000)
    is_the_same = long_run.render("html") == at_once
    assert is_the_same


def test_a_later_sheet_plays_and_is_stored_as_in_a_short_file(visit):
    page = visit(solo(count=COUNT))
    pick(page, LAST, "TOB")
    played = read(page, LAST)
    assert played["choices"] == "TOB"
    page.reload()
    page.locator(".arriving").wait_for(state="hidden")
    assert read(page, LAST) == played
    labels = page.locator("main [name]").evaluate_all("all => all.map(each => each.ariaLabel)")
    assert len(set(filter(None, labels))) == len([*filter(None, labels)])
    assert page.locator(".go-to option").last.inner_text().endswith(f"A-{COUNT}")
    assert read(visit(solo(seed=f"A-{COUNT}")), SOLO) == played


def test_the_first_sheet_plays_before_the_later_ones_are_in(held_back):
    pick(held_back, SOLO, "TO")
    assert read(held_back, SOLO)["choices"] == "TO"
    assert held_back.locator(".arriving").is_visible()


def test_printing_brings_in_every_sheet(held_back):
    with pikepdf.open(BytesIO(held_back.pdf(prefer_css_page_size=True))) as pdf:
        assert len(pdf.pages) == COUNT


def test_finding_brings_in_every_sheet(held_back):
    held_back.keyboard.press("Control+f")
    assert held_back.evaluate(f"window.find('Seed A-{COUNT}')")


def test_a_link_brings_in_its_sheet(held_back, run):
    anchor = '<span class="anchor" id="far"></span>'
    html = run.read_text("utf-8")
    before, end, after = html.rpartition("</section>")
    run.write_text(before + anchor + end + after, "utf-8")
    held_back.reload()
    held_back.evaluate("location.hash = 'far'")
    held_back.locator("#far").wait_for(state="attached")
    assert held_back.evaluate("scrollY") > 10 * held_back.viewport_size["height"]


def test_a_copy_has_the_later_sheets_game_with_and_without_scripts(visit, browser):
    page = visit(solo(count=COUNT))
    pick(page, LAST, "TOB")
    played = read(page, LAST)
    copy = saved_copy(page, "copy.html")
    page.goto(copy)
    page.locator(".arriving").wait_for(state="hidden")
    assert (read(page, LAST), page.locator(".page").count()) == (played, COUNT)
    with browser.new_context(java_script_enabled=False) as context:
        bare = context.new_page()
        bare.goto(copy)
        assert blank(bare, f"{LAST}/choices").input_value() == "TOB"
        assert not bare.locator(".arriving").is_visible()
        with pikepdf.open(BytesIO(bare.pdf(prefer_css_page_size=True))) as pdf:
            assert len(pdf.pages) == COUNT


# Browsers from before 2025 leave "<" and ">" as they are when they write out an attribute.
_AS_IN_OLDER_BROWSERS = """() => {
    const bare = (value) => value.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    for (const name of ["innerHTML", "outerHTML"]) {
        const own = Object.getOwnPropertyDescriptor(Element.prototype, name);
        const get = function () { return own.get.call(this).replace(/ value="[^"]*"/g, bare); };
        Object.defineProperty(Element.prototype, name, { ...own, get });
    }
}"""


def test_an_entry_on_a_later_sheet_stays_text_in_a_copy(visit):
    page, typed = visit(solo(count=COUNT)), "</NoScript><hr id=made>"
    page.locator(".arriving").wait_for(state="hidden")
    blank(page, f"{LAST}/score").fill(typed)
    page.evaluate(_AS_IN_OLDER_BROWSERS)
    page.goto(saved_copy(page, "copy.html"))
    page.locator(".arriving").wait_for(state="hidden")
    assert not page.locator("#made").count()
    assert read(page, LAST)["score"] == typed


def test_a_file_with_sums_across_its_sheets_stays_whole():
    assert b'<noscript class="later-sheet">' not in printkit.zine(seed="A").render("html")
