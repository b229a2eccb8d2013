"""Widths that come from measuring words."""

import pytest
from pytest import approx

import printkit
from printkit.document.layout import line_breaking
from printkit.document.layout.blocks import NATURAL, SHARE, Column, Row, Table, Text, Width
from tests import reading
from tests.document.bench import WIDTH, fit, page

LONG = "Maneuverability"


def test_a_column_is_as_wide_as_its_longest_word():
    columns = (
        Column(f"{LONG} now", ("a",), Width(10)),
        Column("B", (f"{LONG}plus",), Width(10)),
        Column("C", ("c",), SHARE),
    )
    assert {LONG, "now", f"{LONG}plus"} <= set(page(Table("T", columns)).texts)


def test_widening_a_column_for_its_head_loads_no_dictionary(monkeypatch):
    asked = []
    monkeypatch.setattr(line_breaking, "_hyphenator", asked.append)
    columns = (Column("Preisgeld", ("1",), Width(10)), Column("C", ("c",), SHARE))
    assert "Preisgeld" in page(Table("T", columns), lang="de").texts
    assert not asked


def test_widening_a_row_for_a_word_loads_no_dictionary(monkeypatch):
    asked = []
    monkeypatch.setattr(line_breaking, "_hyphenator", asked.append)
    row = Row((Text("left"), Text("Molkereidampf")), (Width(share=20), SHARE))
    assert page(row, lang="de").texts == ["left", "Molkereidampf"]
    assert not asked


def test_a_word_too_long_for_the_table_breaks_alone():
    columns = (Column("A", ("w" * 120,)), Column(LONG, ("b",), Width(10)))
    printed = page(Table("T", columns))
    assert LONG in printed.texts
    assert "".join(printed.texts).count("w") == 120
    assert max(word.right for word in printed.words) <= WIDTH


def test_a_natural_child_gets_its_words_on_one_line_and_no_more():
    printed = page(Row((Text("left"), Text("on one line")), (SHARE, NATURAL)))
    assert len(printed.lines) == 1
    assert printed.word("line").right == approx(WIDTH, abs=1)


def test_a_row_makes_room_for_a_word():
    printed = page(Row((Text("left"), Text(LONG)), (Width(share=20), SHARE)))
    assert printed.texts == ["left", LONG]


def test_markdown_headings_keep_their_levels(tmp_path):
    headings = "\\n\\n".join(f"{'#' * level} Level {level}" for level in range(2, 7))
    (tmp_path / "z.toml").write_text(
        f'title = "Z"\n[[page]]\nkind = "text"\ntitle = "T"\ntext = "{headings}\\n\\nWords."'
    )
    html = reading.soup(printkit.zine(tmp_path / "z.toml").render("html"))
    for level in range(2, 7):
        assert html.find(f"h{level}", string=f"Level {level}")


@pytest.mark.parametrize(("head", "cell"), [("Total", "1"), ("#", "+565"), ("#", "won 1,000")])
def test_a_table_that_would_break_a_head_or_a_number_takes_smaller_type(head, cell):
    table = Table("T", (Column(head, (cell,)),) * 8)
    with pytest.raises(printkit.PrintkitError, match="too small"):
        page(table, scale=2.5)
    (printed,) = fit(table, scales=(2.5, 1))
    assert set(printed.texts) == {head, *cell.split()}


def test_heads_and_numbers_stay_whole_while_other_words_give_way():
    columns = (*[Column("A", ("w" * 9,))] * 5, Column(LONG, ("1",)), Column("B", ("1,000,000",)))
    assert {LONG, "1,000,000"} <= set(page(Table("T", columns)).texts)


def test_a_row_makes_room_for_a_tables_head():
    table = Table("T", (Column(LONG, ("a",)),))
    assert LONG in page(Row((Text("left"), table), (Width(share=20), SHARE))).texts
