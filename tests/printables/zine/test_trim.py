"""A zine's finished size and its safe margin."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

import printkit
from printkit import PrintkitError, PrintkitWarning
from tests import reading
from tests.impose.test_imported import own, words
from tests.reading import MM
from tests.zines import zine

EXAMPLE = Path(__file__).parents[3] / "docs/example/low-tide.toml"


def nearest_word(pdf, bleed=0):
    """In points from the trim, by the box that its font gives each letter."""
    return -bleed + min(
        min(char["x0"], char["top"], width - char["x1"], height - char["bottom"])
        for page, (width, height) in zip(reading.pages(pdf), reading.sizes(pdf), strict=True)
        for char in page.chars
        if char["text"].strip()
    )


@pytest.mark.parametrize(
    ("file", "trim", "size", "safe"),
    [
        (EXAMPLE, "6x9in", (432, 648), 36),
        (EXAMPLE, "200x150mm", (200 * MM, 150 * MM), 18),
        (None, "half-letter", (396, 612), 36),
        ("garang", "letter", (612, 792), 54),
    ],
)
def test_every_word_is_inside_the_safe_margin(file, trim, size, safe):
    settings = {"layout": "pages", "bleed": "9pt", "trim": trim, "safe": f"{safe}pt"}
    if file == EXAMPLE:
        settings["page_count"] = 32  # Its own is for A5.
    pdf = printkit.zine(file, seed="A", **settings).render()
    with pikepdf.open(BytesIO(pdf)) as opened:
        boxes = {tuple(map(float, page.TrimBox)) for page in opened.pages}
    assert list(boxes) == [pytest.approx((9, 9, size[0] + 9, size[1] + 9), abs=0.01)]
    assert safe <= nearest_word(pdf, 9) < safe + 4


@pytest.mark.parametrize(("x", "wanted"), [(5, 36), (100, 100)])
def test_a_placed_page_shrinks_only_if_its_words_are_too_near_the_edge(x, wanted):
    own(words("Advert", x)).save("own.pdf")
    entry = 'kind = "pdf"\nfile = "own.pdf"'
    pdf = zine(entry, head='title = "Z"\ncovers = false\ntrim = "a5"\nsafe = "0.5in"').render()
    assert min(char["x0"] for char in reading.pages(pdf)[0].chars) == pytest.approx(wanted, abs=1)


def test_contents_keep_to_one_page_on_a_small_trim():
    entries = (f'kind = "notes"\ntitle = "Part {number}"' for number in range(1, 14))
    pdf = zine('kind = "contents"', *entries, trim="a6").render()
    assert set(reading.sizes(pdf)) == {(297.6, 419.5)}
    assert "15 Part 13" in reading.page_texts(pdf)[1]


def test_a_small_booklet_lies_in_the_middle_of_the_paper_back_to_back():
    pdf = zine('kind = "notes"', layout="booklet", trim="100x150mm").render()
    assert set(reading.sizes(pdf)) == {(841.9, 595.3)}
    wanted = [[48.5, 30, 148.5, 180], [148.5, 30, 248.5, 180]]
    for side in reading.placed(pdf):
        assert [[round(edge / MM, 1) for edge in box] for box in sorted(side)] == wanted


def test_a_small_booklet_has_its_line_to_cut_on_fronts_and_its_section_marks_on_the_fold():
    issue = zine(*['kind = "notes"'] * 6, layout="booklet", trim="100x150mm", signature=1)
    sides = reading.pages(issue.render())
    has_line = [any(round(each["width"] / MM) == 200 for each in side.rects) for side in sides]
    assert has_line == [True, False, True, False]
    for side in sides[::2]:
        label = [char for char in side.chars if not char["upright"]]
        assert label and all(abs(char["x0"] - side.width / 2) < 10 for char in label)


def test_a_large_booklet_gets_larger_sheets():
    with pytest.warns(PrintkitWarning, match="do not fit A4"):
        pdf = zine('kind = "notes"', layout="booklet", trim="6x9in").render()
    assert set(reading.sizes(pdf)) == {(864, 648)}


def test_an_option_overrides_the_files_key():
    issue = zine('kind = "notes"', head='title = "Z"\ntrim = "6x9in"', trim="5x8in")
    assert set(reading.sizes(issue.render())) == {(360, 576)}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('trim = "6x9"', "no unit"),
        ("safe = 0.5", "not a length"),
        ('previews = "2-9"', "two in a row"),
    ],
)
def test_a_wrong_measure_is_named_by_its_line(line, cause):
    with pytest.raises(PrintkitError, match=cause) as caught:
        zine('kind = "notes"', head=f'title = "Z"\n{line}')
    assert caught.value.problems[0].line == 2


def test_a_mini_zine_takes_no_trim():
    with pytest.raises(PrintkitError, match="eighth"):
        printkit.zine(layout="mini", trim="a5").render()
