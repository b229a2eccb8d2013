"""What a log saves the GM: an NPC's sums, and one grid for every table."""

from io import BytesIO

import pytest
from pypdf import PdfReader

import printkit
from printkit import Rider, Segment, Track
from printkit.games.d6.pool import Pool
from printkit.printables.d6 import log_sheet
from tests import reading, tags

KEYS = ("speed", "difficulty", "overage", "total", "status")
BLANK = [""] * len(KEYS)


def sums(log, row=1):
    """A row's entries in each segment's table."""
    page = reading.soup(log.render("html"))
    shown = page.select("[name]:not([type=radio]), [checked]")
    fields = {each["name"]: each.get("value", each.text).strip() for each in shown}
    numbers = range(1, len(page.select("table[aria-label^=Segment]")) + 1)
    return [[fields.get(f"racelog/segments/{n}/{row}/{key}", "") for key in KEYS] for n in numbers]


def log(modifiers, seed="dune-otter", scoring="written", **more):
    """With this seed Bo rolls 40, 22, 53, 38, 34 and 34, and the second is a complication."""
    track = Track("T", tuple(Segment(f"S{at}", each) for at, each in enumerate(modifiers)))
    riders = [Rider("Bo", Pool(9), Pool(1), npc=True, **more), Rider("Ana", Pool(9))]
    return printkit.racelog(track, riders=riders, seed=seed, scoring=scoring)


def test_sums_run_up_to_a_complication():
    worked = log([30, 12, 0], speed="cruising")
    assert sums(worked) == [
        ["cruising", "40", "0", "0", ""],
        ["cruising", "22", "0", "0", "GM"],
        BLANK,
    ]
    assert sums(worked, row=2) == [BLANK] * 3
    assert sums(log([30, 12, 0], seed=None)) == [BLANK] * 3


def test_sums_stop_at_a_failure_and_count_the_wrong_skill():
    assert sums(log([5, 0, 0], wrong_skill=True)) == [
        ["cautious", "30", "10", "10", ""],
        ["cautious", "25", "", "", "Failed"],
        BLANK,
    ]


def test_sums_follow_the_scoring_and_are_in_the_pdf():
    words = reading.text(log([10, 2], scoring="pace", speed="High Speed").render())
    assert "Bo 5 10 15 20 30 +10 + + + = 25 40 45 45" in words
    assert "Bo 5 10 15 20 30 +2 + + + = 17 22 35 80 GM" in words


def test_a_speed_that_is_none_gets_no_sums():
    with pytest.warns(printkit.PrintkitWarning, match="'Bo' has the unknown speed '350'"):
        assert sums(log([0], speed="350")) == [BLANK]


@pytest.mark.parametrize("teams", [False, True])
def test_every_table_has_the_same_columns_and_a_place_for_each_name(teams):
    page = reading.soup(printkit.racelog(teams=teams).render("html"))
    tables = page.select("table[aria-label^=Segment]")
    assert len({tuple(each["style"] for each in table.select("col")) for table in tables}) == 1
    assert [len(table.select("[name$='/name']")) for table in tables] == [6] * 6


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "half-letter"])
def test_a_row_stays_on_one_line(paper):
    html = log([30, 0], wrong_skill=True).render("html", paper=paper)
    assert len(reading.soup(html).select("table[aria-label^=Segment]")) == 2


def test_an_npcs_speed_is_marked_in_a_form():
    form = PdfReader(BytesIO(log([0], speed="high").render(fillable=True))).get_fields()
    marked = [form[f"racelog/segments/1/{row}/speed"].get("/V") for row in (1, 2)]
    assert marked == ["/high", "/Off"]


def test_a_screen_reader_is_told_an_npcs_speed_once():
    def said(**options):
        figures = tags.tree(log([0], speed="high").render(tagged=True, **options)).all("Figure")
        return [each.alt for each in figures if each.alt.endswith(": Ticked")]

    assert said() == ["High: Ticked"]
    assert said(fillable=True) == []


def test_a_long_log_has_every_segment_once_and_in_order(monkeypatch):
    monkeypatch.setattr(log_sheet, "_ROWS_THAT_CHOOSE_THE_SCALE", 12)
    track = Track("T", tuple(Segment(f"Bend{at}x", 0) for at in range(7)))
    words = reading.text(printkit.racelog(track, racers=6).render()).split()
    named = [word for word in words if word.startswith("Bend")]
    assert named == [each.name for each in track.segments]


@pytest.mark.parametrize(
    ("scoring", "ending"), [("written", "= 13"), ("pace", "+ 2 × 20 Baseline = 53")]
)
def test_the_examples_overage_adds_up_in_each_scoring(scoring, ending):
    text = reading.text(printkit.racelog(scoring=scoring).render())
    assert f"48 Roll − 45 Difficulty + 2 × 5 Speed maneuver {ending} Overage" in text
