"""The D6 and chase pages are easy to read: large type, rows to write in, labels in the footer."""

import pytest

import printkit
from tests import reading
from tests.reading import MM

FOOTER_HEIGHT = 11


def riders():
    return printkit.new("riders", "field.csv", seed="clear")


def share_under(page, points):
    """The share of an upright page's letters and digits that are smaller than this."""
    sizes = [round(each["size"], 1) for each in page.chars if each["text"].isalnum()]
    return sum(size < points for size in sizes) / len(sizes)


# Each with the most of a page's letters that may be under 9 points.
SHEETS = {
    "blank log": (lambda: printkit.racelog("garang"), 0.15),
    "rolled log": (lambda: printkit.racelog("garang", riders=riders(), seed="x"), 0.15),
    "overview": (lambda: printkit.overview("garang"), 0.2),
    "handout": (lambda: printkit.overview("garang", audience="players"), 0.2),
    "riders": (lambda: printkit.riders(riders(), track="garang"), 0.35),
    "rules": (lambda: printkit.rules("d6"), 0.35),
    "chase rules": (lambda: printkit.rules("chase"), 0.35),
    "tracker": (printkit.chase, 0.4),
    "story": (lambda: printkit.chase(seed="x"), 0.25),
}


@pytest.mark.parametrize("name", SHEETS)
def test_most_of_a_sheet_is_9_points_or_more(name):
    make, most = SHEETS[name]
    for page in reading.pages(make().render()):
        assert share_under(page, 9) <= most
        assert min(reading.type_sizes(page)) >= 7


def test_most_of_each_card_is_8_points_or_more():
    for page in reading.pages(printkit.cards("garang", layout="pages").render()):
        assert share_under(page, 8) <= 0.3
        assert min(reading.type_sizes(page)) >= 7


def test_a_logs_rows_are_6_mm_high():
    first_table = reading.row_heights(reading.pages(reading.rendered("racelog"))[1], "123456")[:5]
    assert len(first_table) == 5 and min(first_table) >= 6 * MM - 0.01


def test_each_page_of_a_log_names_the_speeds_to_circle():
    texts = reading.page_texts(printkit.racelog("garang", riders=riders()).render())
    assert len(texts) == 2
    assert all("baselines: Cautious 5 · Cruising 10" in each.replace("\xa0", " ") for each in texts)


@pytest.mark.parametrize(
    "make",
    [
        lambda: printkit.racelog("garang"),
        lambda: printkit.rules("d6"),
        lambda: printkit.overview("garang", riders=riders(), scoring="pace"),
        lambda: printkit.cards("garang", audience="players", scoring="pace", layout="pages"),
    ],
)
def test_pace_scoring_is_labelled_once_and_in_the_footer(make):
    page = reading.pages(make().render())[0]
    (label,) = page.search(r"(an|printkit) extra")
    assert label["top"] > max(each["bottom"] for each in page.chars) - FOOTER_HEIGHT


@pytest.mark.parametrize("lang", ["en", "es", "de", "fr"])
def test_long_names_keep_a_fields_chances_on_their_segments_card(lang):
    field = [printkit.Rider(f"Anna Brightwater-Lee {number}", "11D") for number in range(6)]
    pdf = printkit.cards(riders=field, reference=False, layout="pages").render(lang=lang)
    assert [page.count("Anna Brightwater-Lee") for page in reading.page_texts(pdf)] == [6] * 6
