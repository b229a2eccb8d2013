"""The checks that every sheet gets, over large print, and what large print alone promises."""

import re
from functools import cache
from io import BytesIO
from itertools import product

import pikepdf
import pypdfium2
import pytest

import printkit
from printkit.document.assets import TEMPLATES
from printkit.document.sizes import PAPERS
from tests import reading, sheet_checks
from tests.reading import MM
from tests.sheet_checks import LARGE_FOOTER_TYPE, LARGE_TYPE

PRINTABLES = {
    **reading.every_printable(),
    "solo": printkit.solo("blue-milk-run", seed="A", key=True),
    "rally": printkit.rally("gasganos", seed="A", key=True),
    "scoresheet": printkit.scoresheet("blue-milk-run"),
    "backs": printkit.cards(size="poker", backs="long-edge"),
    "season": printkit.zine(seed="A"),
    "mini": printkit.zine(layout="mini", seed="A"),
    "campaign": printkit.zine("rally", seed="A"),
    "pocket rally": printkit.zine("rally", layout="mini", seed="A"),
    "own zine": printkit.zine(TEMPLATES / "starters" / "zine.toml", seed="A"),
}
# Letter sets a sheet as A4 does, inside other margins, so one of each kind of layout will do.
ON_LETTER = ("solo", "calibrate", "backs", "season", "mini", "campaign", "pocket rally", "own zine")
ON_PAPERS = [*product(PRINTABLES, ("a4", "a5")), *product(ON_LETTER, ["letter"])]

pytestmark = pytest.mark.filterwarnings("ignore:Large print")


@cache
def large(name, paper="a4", format="pdf"):
    return PRINTABLES[name].render(format, paper=paper, large_print=True)


@pytest.mark.parametrize(("name", "paper"), ON_PAPERS)
def test_type_is_large_and_clear_and_ink_stays_where_a_printer_reaches(name, paper):
    pdf = large(name, paper)
    for size in reading.sizes(pdf):
        assert size == pytest.approx(PAPERS[paper], abs=0.1)
    sheet_checks.assert_large_print(pdf, paper)


@pytest.mark.parametrize("name", ["solo", "rally", "scoresheet", "racelog", "backs", "mini"])
def test_html_has_the_same_words_and_none_is_broken_in_the_pdf(name):
    pdf, html = large(name, "a5"), large(name, "a5", "html")
    sheet_checks.assert_same_words(pdf, html)
    sizes = re.findall(rb"--(?:body|fine|head|label):([0-9.]+)pt;", html)
    assert min(map(float, sizes)) >= LARGE_TYPE


@pytest.mark.parametrize("name", PRINTABLES)
def test_html_has_as_many_pages_and_every_blank_that_its_sums_need(name):
    """The writer refuses a blank with no name, and a formula with no blank."""
    html = large(name, "a5", "html")
    pages = html.count(b'<div class="side"') or html.count(b'<section class="page large-print"')
    assert pages == len(pypdfium2.PdfDocument(large(name, "a5")))


@pytest.mark.parametrize("name", ["solo", "rally", "campaign", "mini"])
def test_a_seed_gives_the_same_codes(name):
    code = re.compile(r"\b[H-Z][0-9]{1,2}\b")
    usual, enlarged = (
        set(code.findall(reading.text(pdf)))
        for pdf in (PRINTABLES[name].render(), large(name, "a5"))
    )
    assert usual
    assert enlarged == usual


def test_a_table_that_is_broken_keeps_its_blanks_and_their_names():
    def turns(**options):
        pdf = printkit.scoresheet("tibana").render(fillable=True, **options)
        with pikepdf.open(BytesIO(pdf)) as document:
            names = [str(field.T) for field in document.Root.AcroForm.Fields]
        return sorted(name for name in names if re.search(r"/turns/[0-9]", name))

    assert turns()
    assert turns(large_print=True, paper="a5") == turns()


def test_all_type_is_black_or_on_a_plate():
    for page in reading.pages(large("scoresheet")):
        assert {max(char["non_stroking_color"]) for char in page.chars} == {0}


def test_cards_keep_their_size_if_their_words_fit(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("title,text\nBoost,Move 2.\nSpin,Miss a turn.\n")
    assert len(reading.sizes(printkit.deck(path).render(large_print=True))) == 1
    path.write_text("title,text\nBoost,Move 2.\nSpin," + "Miss a turn. " * 40)
    with pytest.warns(match="each is a whole page"):
        assert len(reading.sizes(printkit.deck(path).render(large_print=True))) == 2


@pytest.mark.parametrize(("flip", "turn"), [("long-edge", 0), ("short-edge", 180)])
def test_a_card_that_is_a_whole_page_has_its_back_the_same_way_up(tmp_path, flip, turn):
    path = tmp_path / "deck.csv"
    path.write_text("title,text,back\nSpin," + "Miss a turn. " * 40 + ",Luck")
    with pytest.warns(match="each is a whole page"):
        pdf = printkit.deck(path, backs=flip).render(large_print=True)
    assert [(each.page, each.turn) for each in reading.find(pdf, "Luck")["Luck"]] == [(1, turn)]


def test_a_zine_file_can_ask_for_it_and_a_booklet_still_folds(tmp_path):
    path = tmp_path / "zine.toml"
    path.write_text('title = "Big"\nlarge_print = true\npage_count = 4\n[[page]]\nkind = "rules"\n')
    whole, folded = (printkit.zine(path, layout=each).render() for each in (None, "booklet"))
    assert len(reading.sizes(whole)) > 4
    assert {width < height for width, height in reading.sizes(whole)} == {True}
    assert {width < height for width, height in reading.sizes(folded)} == {False}
    for pdf in (whole, folded):
        assert reading.type_sizes(reading.pages(pdf)[2]) - {LARGE_FOOTER_TYPE} >= {16.1}


def test_a_blurb_that_is_too_long_for_the_back_goes_inside(tmp_path):
    path, blurb = tmp_path / "zine.toml", "Buy this zine now. " * 90
    path.write_text(f'title = "Big"\nblurb = "{blurb}"\n[[page]]\nkind = "notes"\n')
    assert reading.text(printkit.zine(path).render(large_print=True, paper="a5")).count("Buy") == 90


def test_a_table_that_becomes_a_list_keeps_its_ticks():
    """The campaign's shop does, on A5."""

    def shop(html):
        return {each.get("name") for each in reading.blanks(html) if "/shop/" in each.get("name")}

    usual = shop(PRINTABLES["campaign"].render("html"))
    assert usual
    assert shop(large("campaign", "a5", "html")) == usual


def test_the_printer_check_keeps_its_true_scale():
    page = reading.pages(large("calibrate"))[1]
    upright = sorted({round(line["x0"], 2) for line in page.lines if line["width"] == 0})
    assert upright[-1] - upright[0] == pytest.approx(20 * MM, abs=0.05)


def test_a_rallys_pit_stop_keeps_its_head_on_a_second_page():
    *_, stop, last = reading.page_texts(printkit.rally("tibana", seed="A").render(large_print=True))
    assert "Pit stop" in stop
    assert "Pit stop" in last
