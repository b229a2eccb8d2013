"""A printable's form in a browser: its course, and what it says of the pages and the buttons."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from printkit.api.documents import document_of
from printkit.studio.format_differences import differences
from printkit.studio.print_order import PrintOrder
from tests.studio.driving import field, press, shown_command


@pytest.mark.parametrize(
    ("name", "role"), [("race-odds", "radio"), ("solo", "checkbox"), ("scoresheet", "checkbox")]
)
def test_an_own_course_and_a_preset_one_replace_each_other(open_tab, name, role):
    tab = open_tab(f"make/{name}")
    tab.get_by_text("A course of your own").click()
    tab.get_by_label("Course’s turns").fill("7")
    expect(tab.locator(".caption")).to_contain_text("Custom Course")
    assert "tibana" not in shown_command(tab)
    tab.reload()
    assert "--turns 7" in shown_command(tab) and "tibana" not in shown_command(tab)
    tab.get_by_role(role, name="Blue Milk Run").check()
    expect(tab.locator(".caption")).to_contain_text("Blue Milk Run")
    expect(tab.get_by_label("Course’s turns")).to_have_value("")


@pytest.mark.parametrize("more", ["", "&up=2", "&key=true"])
def test_a_job_that_is_longer_than_its_preview_says_how_long_it_is(open_tab, more):
    tab = open_tab(f"make/solo?courses=blue-milk-run&count=12{more}")
    with tab.expect_download() as download:
        press(tab, "Save as PDF")
    count = len(PdfReader(download.value.path()).pages)
    assert count > 4
    expect(tab.locator(".caption")).to_contain_text(f"Blue Milk Run {count} pages")


def test_a_race_night_is_one_zip_with_both_folders(open_tab):
    tab = open_tab("make/race-night?count=2&seed=otter")
    with tab.expect_download() as download:
        press(tab, "Save as ZIP")
    archive = ZipFile(download.value.path())
    assert (
        "OTTER" in PdfReader(BytesIO(archive.read("gm/1-start-here.pdf"))).pages[0].extract_text()
    )
    token, _ = (name for name in archive.namelist() if name.startswith("players/tokens/"))
    assert Image.open(BytesIO(archive.read(token))).getpixel((0, 0))[3] == 0
    assert shown_command(tab).startswith("printkit pack --seed otter --count 2")


def test_the_shop_files_of_a_mini_zine_are_its_own(open_tab):
    tab = open_tab("make/zine?layout=mini&dpi=30")
    expect(tab.locator(".differences")).to_contain_text("HTML has the pages in reading order")
    with tab.expect_download() as download:
        press(tab, "Save as Shop files")
    archive = ZipFile(download.value.path())
    (for_a4,) = (name for name in archive.namelist() if name.endswith("-a4.pdf"))
    assert len(PdfReader(BytesIO(archive.read(for_a4))).pages) == 1
    assert "--layout mini" in shown_command(tab)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("cards", {}),
        ("cards", {"layout": "sheet"}),
        ("cards", {"layout": "pages"}),
        ("zine", {}),
        ("zine", {"layout": "booklet"}),
        ("zine", {"layout": "mini"}),
        ("zine", {"layout": "pages"}),
        ("calibrate", {}),
        ("chase", {"copies": "2"}),
    ],
)
def test_a_format_says_that_it_differs_from_the_preview_just_when_it_does(studio, name, settings):
    (studio.folder / "t.csv").write_text("name,difficulty\nBend,5\n")
    (studio.folder / "z.toml").write_text('title = "Z"\n[[page]]\nkind = "notes"\n')
    files = {"cards": {"track": "t.csv"}, "zine": {"file": "z.toml"}}
    order, printable = PrintOrder(name, settings | files.get(name, {})).made()

    def extent(format):
        options = {key: int(each) for key, each in order.for_format(format).options.items()}
        document = document_of(printable.job, format, options)
        plan = document.plan
        return (plan.paper, len(plan.sides)) if plan else (document.size, len([*document.pages()]))

    for format in ("html", "png"):
        assert bool(differences(order, [format])) == (extent(format) != extent("pdf"))


def test_a_choice_is_left_out_when_usual_and_another_can_be_typed(open_tab):
    tab = open_tab("make/cards?size=poker&pools=8D&pools=9D")
    expect(field(tab, "Dice pools")).to_have_value("8D, 9D")
    field(tab, "Card size").select_option("Another…")
    field(tab, "Another card size").fill("70x100mm")
    tab.reload()
    expect(field(tab, "Another card size")).to_have_value("70x100mm")
    assert "--pool 8D --pool 9D --size 70x100mm" in shown_command(tab)
    field(tab, "Card size").select_option("3.5x5")
    expect(field(tab, "Another card size")).to_be_hidden()
    assert "--size" not in shown_command(tab)


def test_a_po_file_is_taken_and_offered_as_a_wording(open_tab):
    po = b'msgid ""\nmsgstr "Language: en\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    tab = open_tab("make/chase")
    file = {"name": "mine.po", "mimeType": "text/plain", "buffer": po}
    tab.locator("[data-name=words] [type=file]").set_input_files(file)
    expect(tab.locator(".command code")).to_contain_text("--words mine.po")
    assert open_tab("make/rules").locator("optgroup option").all_text_contents() == ["mine.po"]


def test_the_seasons_tile_opens_a_form_with_language_and_large_print_in_sight(open_tab):
    tab = open_tab()
    tab.get_by_role("link", name="Season booklet").click()
    expect(field(tab, "Contents").locator(":checked")).to_have_text("The Scrib Doon season")
    expect(field(tab, "Large print")).to_be_visible()
    field(tab, "Printed language").select_option(label="Deutsch")
    expect(tab.locator(".command code")).to_contain_text("printkit zine --layout booklet")
    expect(tab.locator(".command code")).to_contain_text("--words de")


def test_the_tile_for_your_own_zine_starts_one(open_tab):
    tab = open_tab()
    tab.get_by_role("link", name="Your own zine Your words").click()
    expect(tab.get_by_role("dialog")).to_contain_text("New zine")
