"""The main flows in a browser, from an empty folder."""

import json
import shlex

from playwright.sync_api import expect

from tests import screens
from tests.studio.driving import shown_command

MARKUP = "<img src=x onerror=alert(1)>"
HOLD_A_PREVIEW = """() => {
    const usual = window.fetch;
    window.fetch = async (address, options) => {
        if (!address.endsWith("/preview")) return usual(address, options);
        window.fetch = usual;
        const answer = await usual(address, { ...options, signal: undefined });
        await new Promise((resolve) => (window.letGo = resolve));
        return answer;
    };
}"""
NOTE_THE_DOWNLOAD = """() => {
    const usual = window.fetch;
    window.fetch = (address, options) => {
        if (address.includes("/downloads/")) window.download = address;
        return usual(address, options);
    };
}"""


def first_page(tab):
    expect(tab.locator(".preview")).to_have_attribute("aria-busy", "false")
    return tab.locator(".pages img").first.get_attribute("src")


def assert_saves_as_the_command(tab, run, studio, label):
    with tab.expect_download() as saving:
        tab.get_by_role("button", name=f"Save as {label}").click()
    run(*shlex.split(shown_command(tab))[1:])
    (written,) = (studio.folder / "out").glob(studio.names_for(saving.value.suggested_filename))
    studio.check_same(saving.value.path().read_bytes(), written.read_bytes())


def test_from_the_first_screen_to_a_saved_race_by_keyboard(studio, open_tab, run):
    tab = open_tab()
    assert screens.axe_violations(tab) == []
    tab.get_by_role("link", name="Solo race").press("Enter")
    blank, seed = first_page(tab), tab.get_by_label("Seed").get_attribute("placeholder")
    tab.get_by_label("Pilot’s name").press_sequentially("Ani")
    tab.get_by_label("Paper", exact=True).press("ArrowDown")
    named = first_page(tab)
    assert named != blank
    command = f"printkit solo tibana-speedway --seed {seed} --pilot Ani --paper letter"
    assert shown_command(tab) == command
    assert_saves_as_the_command(tab, run, studio, "PDF")

    tab.reload()
    assert (first_page(tab), shown_command(tab)) == (named, command)
    tab.get_by_label("Races on each course").fill("0")
    problem = tab.locator("[data-name=count] .problem")
    expect(problem).to_contain_text("“Races on each course” cannot be 0.")
    assert first_page(tab) == named
    expect(tab.get_by_role("button", name="Save as PDF")).to_be_disabled()
    tab.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert screens.axe_violations(tab) == []

    tab.get_by_label("Races on each course").fill("")
    tab.get_by_role("button", name="New seed").press("Enter")
    expect(tab.get_by_label("Seed")).not_to_have_value("")
    assert seed not in shown_command(tab)
    expect(problem).to_have_count(0)
    tab.goto(f"{studio.address}make/chase")
    assert shown_command(tab) == "printkit chase --paper letter"


def test_files_are_added_and_their_text_stays_text(studio, open_tab, run):
    def add(name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        tab.locator("[data-name=track] [type=file]").set_input_files(file)

    tab = open_tab("make/cards?backs=long-edge")
    problem = tab.locator("[data-name=track] .problem")
    add("huge.csv", b"x" * 5_000_001)
    expect(problem).to_contain_text("huge.csv is over 5 MB")
    add("broken.xlsx", b"PK not a workbook")
    expect(problem).to_contain_text("broken.xlsx")
    add("bad.csv", f"name,difficulty\nBend,{MARKUP}".encode())
    expect(problem).to_contain_text(MARKUP)
    add("mine.toml", f'name = "{MARKUP}"\n[[segment]]\nname = "S"\ndifficulty = 5'.encode())
    expect(tab.locator(".caption")).to_contain_text(MARKUP)
    assert tab.locator("img[src=x]").count() == 0
    assert_saves_as_the_command(tab, run, studio, "HTML")

    tab.evaluate("Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })")
    tab.keyboard.press("Control+p")
    expect(tab.get_by_role("dialog")).to_contain_text("flip on long edge")
    opened = tab.get_by_role("link", name="Open the PDF").get_attribute("href")
    assert tab.locator("iframe").or_(tab.get_by_text("Print now")).count() == 0
    run(*shlex.split(shown_command(tab))[1:], "-o", "cards.pdf")
    studio.check_same(studio.read(opened), (studio.folder / "cards.pdf").read_bytes())


def test_a_form_offers_files_of_its_kind_and_what_house_rules_add(open_tab, run):
    for kind in ("house-rules", "theme", "track"):
        run("new", kind)
    tab = open_tab("make/ledger?house_rules=house-rules.toml&tokens=track=1")
    offered = tab.locator("[data-name=house_rules] optgroup option").all_text_contents()
    assert offered == ["house-rules.toml"]
    tab.get_by_label("Air Horn").check()
    tab.get_by_label("Play Dirty").fill("2")
    assert "--upgrade horn --tokens track=1 --tokens break=2" in shown_command(tab)
    edit = tab.get_by_role("link", name="Edit the file for House rules")
    assert edit.get_attribute("href").endswith("/edit/house-rules/house-rules.toml")
    tab.get_by_role("link", name="New file for House rules").click()
    expect(tab.get_by_role("dialog")).to_contain_text("New house rules")


def test_a_required_file_is_chosen_at_once(studio, run):
    run("new", "league")
    assert b'"file": "league.toml"' in studio.ask("make/league").body


def test_a_long_download_holds_up_no_other_tab_and_can_be_cancelled(studio, open_tab):
    long = open_tab("make/solo?count=10000&paper=a4")
    other = open_tab("make/chase")
    long.evaluate(NOTE_THE_DOWNLOAD)
    long.get_by_role("button", name="Save as HTML").click()
    bar = long.locator(".preview > .progress .working")
    expect(bar).to_contain_text("of 10,000 pages")
    other.get_by_label("Rolls").fill("9")
    expect(other.locator(".caption")).to_contain_text("9 rolls")
    expect(bar).to_be_visible()

    bar.get_by_role("button", name="Cancel").click()
    expect(bar).to_be_hidden()
    done = None
    while done != (done := json.loads(studio.read(long.evaluate("download")))["done"]):
        long.wait_for_timeout(300)
    assert done < 10_000


def test_an_old_answer_never_replaces_a_newer(studio, open_tab):
    tab = open_tab("make/chase")
    first_page(tab)
    tab.evaluate(HOLD_A_PREVIEW)
    tab.get_by_label("Rolls").fill("7")
    studio.wait_until(lambda: tab.evaluate("'letGo' in window"))
    tab.get_by_label("Rolls").fill("8")
    expect(tab.locator(".caption")).to_contain_text("8 rolls")
    tab.evaluate("letGo()")
    tab.wait_for_timeout(200)
    assert "8 rolls" in tab.text_content(".caption")
