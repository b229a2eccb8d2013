"""What holds for every printable, read back from the finished file."""

from io import BytesIO

import pikepdf
import pytest

from printkit.document.sizes import PAPERS
from tests import reading, sheet_checks
from tests.reading import MM

PRINTABLES = reading.every_printable()
MADE_AGAIN = reading.every_printable.__wrapped__()
SIZES = {
    "a4": (595.3, 841.9),
    "letter": (612, 792),
    "a5": (419.5, 595.3),
    "half-letter": (396, 612),
}
# Letter sets its pages as A4 does, inside other margins.
LAYOUTS = ["a4", "a5", "half-letter"]
CARDS = {"cards", "deck", "segments", "riders"}
# A page with no more than this is blank but for its labels and its footer.
FEW_LETTERS = 200
# These shrink their type to keep a long road, or a table of a whole road's results, on one page.
SMALL_PAGES = {"rally": {2, 5, 6}, "any-garage rally": {2}}


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("name", PRINTABLES)
def test_ink_stays_where_a_printer_reaches(name, paper):
    pdf = reading.rendered(name, paper=paper)
    assert set(reading.sizes(pdf)) == {SIZES[paper]}
    sheet_checks.assert_ink_within(pdf, *sheet_checks.margins(paper))


@pytest.mark.parametrize("paper", LAYOUTS)
@pytest.mark.parametrize("name", PRINTABLES)
def test_type_is_readable_and_never_overprinted(name, paper):
    sheet_checks.assert_readable(reading.rendered(name, paper=paper))


@pytest.mark.parametrize("name", PRINTABLES)
def test_most_letters_on_a_full_sheet_are_large(name):
    least, small_pages = 8 if name in CARDS else 9, set()
    for page in reading.pages(reading.rendered(name)):
        sizes = [reading.type_size(char) for char in page.chars if char["text"].isalnum()]
        small = sum(size < least for size in sizes)
        if len(sizes) > FEW_LETTERS and small >= len(sizes) / 2:
            small_pages.add(page.page_number)
    assert small_pages == SMALL_PAGES.get(name, set())


@pytest.mark.parametrize("paper", ["a4", "half-letter"])
@pytest.mark.parametrize("name", PRINTABLES)
def test_html_has_the_same_words_and_none_is_broken_in_the_pdf(name, paper):
    pdf, html = reading.rendered(name, paper=paper), reading.rendered(name, "html", paper)
    sheet_checks.assert_same_words(pdf, html)
    width, height = PAPERS[paper]
    assert f"size: {round(width, 2):g}pt {round(height, 2):g}pt".encode() in html


@pytest.mark.parametrize("name", PRINTABLES)
def test_pdfs_are_complete_and_repeat(name):
    pdf = reading.rendered(name)
    assert pdf == MADE_AGAIN[name].render()
    assert reading.preferences(pdf)["PrintScaling"] == "None"
    assert reading.bookmarks(pdf)
    with pikepdf.open(BytesIO(pdf)) as document:
        assert not document.check_pdf_syntax()
        assert (document.docinfo.Title, document.Root.Lang) == (PRINTABLES[name].title, "en")
        fonts = [
            each
            for each in document.objects
            if isinstance(each, pikepdf.Dictionary) and "/BaseFont" in each
        ]
        assert fonts
        assert all(
            "/DescendantFonts" in font or "/FontFile2" in font.FontDescriptor for font in fonts
        )


@pytest.mark.parametrize("name", ["scoresheet", "ledger", "chase", "racelog", "solo", "cards"])
def test_sheets_are_light_on_ink(name):
    assert reading.ink_share(reading.rendered(name), 0) < 0.08


@pytest.mark.parametrize(
    "name", sorted(PRINTABLES.keys() - {"cards", "deck", "segments", "calibrate"})
)
def test_small_sheets_four_up(name):
    pdf = PRINTABLES[name].render(up=4)
    sheet_checks.assert_readable(pdf)
    for text, boxes in zip(reading.page_texts(pdf), reading.placed(pdf), strict=True):
        sizes = {(round((r - x) / MM, 1), round((t - y) / MM, 1)) for x, y, r, t in boxes}
        # An empty side, which says so, keeps a key off the back of a race.
        is_empty = text.startswith("This side")
        assert sizes == (set() if is_empty else {(105, 148.5)})
