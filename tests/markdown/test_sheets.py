"""Markdown's blanks, boxes, drawing spaces and brackets, printed as a sheet."""

from pathlib import Path

import pytest

import printkit
from printkit import PrintkitError
from tests import forms, reading, screens, tags


def sheet(text):
    Path("s.md").write_text(text, "utf-8")
    return printkit.sheet("s.md")


def fields(text):
    names = forms.rectangles(sheet(text).render(fillable=True))
    return sorted(name.removeprefix("sheet/") for name in names)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name:____ Age: ___", ["age/1", "name/1"]),
        (r"Name \_\_\_\_\_", ["name/1"]),
        ("___Bold___ [x] `____`\n\n___\n\nA ____", ["a/1"]),
        ("- [ ] Fuel\n- [x] Map ____", ["fuel/1/1", "map/1", "map/2/1"]),
        ("- [] Fuel", ["fuel/1/1"]),
        ("Grit [ ]x3", ["grit/1/1", "grit/1/2", "grit/1/3"]),
        ("Grit [ ]X2", ["grit/1/1", "grit/1/2"]),
        ("- [ ] [ ] Grit", ["grit/1/1", "grit/1/2"]),
        ("Intro\n\n## Notes\n\n_____\n_____", ["notes/1"]),
        ("| A | B |\n|-|-|\n| 1 | |\n| | [ ] |", ["1/b/1", "2/a/1", "2/blank/1/1"]),
    ],
)
def test_each_mark_is_a_field(text, names):
    assert fields(text) == names


def test_a_bracket_has_a_blank_for_every_place_in_every_round():
    assert len(fields("[bracket 8]")) == 8 + 4 + 2 + 1


def test_a_brackets_two_best_can_meet_only_in_the_final():
    assert "Winner 1 8 4 5 2 7 3 6" in reading.text(sheet("[bracket 8]").render())


def test_a_crossed_box_starts_ticked():
    page = reading.soup(sheet("Grit [x] [x] [ ]").render("html"))
    boxes = page.select("main [type=checkbox]")
    assert [box.has_attr("checked") for box in boxes] == [True, True, False]


def test_a_space_to_draw_in_is_as_high_as_was_asked():
    (page,) = reading.pages(sheet("[draw 50mm: Portrait]").render())
    (frame,) = page.curves + page.rects
    assert frame["height"] == pytest.approx(50 * reading.MM, abs=1)


def test_a_long_sentence_wraps_around_its_blanks_and_keeps_its_words():
    pdf = sheet("word ____ and more " * 60).render(fillable=True)
    assert reading.text(pdf).count("more") == 60
    assert all(right < 570 for _, _, right, _ in forms.rectangles(pdf).values())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A\n\n[bracket 6]", "line 3.*6 places"),
        ("[draw 2mm]", "cannot be '2mm' high"),
        ("[ ]x900", "number of boxes"),
        pytest.param("[ ]x100\n" * 500 + "\n[bracket 2]", "over 50,000 blanks", id="places"),
        pytest.param("|a|\n|-|\n" + "|1|\n" * 1001, "1,001 rows.*up to 1,000", id="rows"),
        pytest.param("|a" * 41 + "|\n" + "|-" * 41 + "|", "41 columns.*up to 40", id="columns"),
        ("{page:map}", "only a zine"),
    ],
)
def test_a_wrong_mark_is_refused(text, message):
    with pytest.raises(PrintkitError, match=message):
        sheet(text)


def test_a_sheet_has_the_columns_that_were_asked_for():
    Path("s.md").write_text("Item\n\n" * 70)
    starts = reading.find(printkit.sheet("s.md", columns=3).render(), "Item")["Item"]
    assert len({round(each.x) for each in starts}) == 3


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_is_one_tagged_page(paper):
    pdf = printkit.sheet(printkit.new("sheet")).render(paper=paper, tagged=True, fillable=True)
    assert len(reading.sizes(pdf)) == 1
    assert not tags.broken_rules(pdf)


def test_what_is_typed_and_ticked_survives_an_edit_to_the_text(visit):
    text = "# Mine\n\nName ____\n\nGrit [ ]x2\n\n[draw: Face]"
    tab = visit(sheet(text))
    screens.blank(tab, "sheet/name/1").fill("Wren")
    screens.blank(tab, "sheet/grit/1/2").check()
    tab = visit(sheet(text.replace("Name", "Age ____ Name")))
    assert screens.blank(tab, "sheet/name/1").input_value() == "Wren"
    assert screens.blank(tab, "sheet/grit/1/2").is_checked()
    assert tab.locator(".doodle").count() == 1


def test_on_a_phone_a_blank_is_a_line_beside_its_words_and_a_winner_stands_between_two(visit):
    tab = visit(sheet("# Cup\n\nDate ______ Referee ______\n\n[bracket 8]"))
    tab.set_viewport_size(screens.PHONE)

    def middle(locator):
        box = locator.bounding_box()
        assert box["height"] < 60
        return box["y"] + box["height"] / 2

    referee = middle(screens.blank(tab, "sheet/referee/1"))
    assert referee == pytest.approx(middle(tab.get_by_text("Referee")), abs=4)
    upper, lower, winner = (
        middle(tab.get_by_label(label, exact=True))
        for label in ("Final, 1", "Final, 2", "Winner, 1")
    )
    assert winner == pytest.approx((upper + lower) / 2, abs=2)
    assert not screens.faults(tab)
