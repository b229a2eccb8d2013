"""Where pages and columns break."""

import pytest
from pytest import approx

from printkit import PrintkitError
from printkit.document.layout.blocks import Aside, Columns, Listing, Panel, Stack, Text
from tests.document import bench
from tests.document.bench import HEIGHT, LEADING, WIDTH, flow, leaving, names, paragraph, slab


def room_for(lines):
    return leaving((lines + 0.5) * LEADING)


def texts(pages):
    return [page.texts for page in pages]


@pytest.mark.parametrize(
    ("lines", "room", "split"),
    [
        pytest.param(6, 6, [6], id="it fits"),
        pytest.param(6, 3, [3, 3], id="it fills the page"),
        pytest.param(6, 5, [4, 2], id="no widow"),
        pytest.param(6, 1, [0, 6], id="no orphan"),
        pytest.param(3, 2, [0, 3], id="too short to split"),
    ],
)
def test_a_paragraph_leaves_no_line_alone(lines, room, split):
    pages = flow(room_for(room), paragraph(lines))
    assert [len(page.lines) for page in pages] == split
    assert [word for page in pages for word in page.texts] == names("line", lines)


@pytest.mark.parametrize("following", [slab(60), paragraph(3), bench.table(3)], ids=type)
def test_a_heading_stays_with_what_follows(following):
    first, second = flow(room_for(2), bench.heading("Title"), following)
    assert (first.texts, second.texts[0]) == ([], "Title")


def test_a_run_of_headings_moves_together():
    pages = flow(room_for(4), bench.heading("One"), bench.heading("Two"), slab(60))
    assert texts(pages) == [[], ["One", "Two"]]


def test_a_heading_stays_where_some_lines_fit_under_it():
    first, _ = flow(room_for(4), bench.heading("Title"), paragraph(8))
    assert first.texts[:3] == ["Title", "line1", "line2"]


def test_a_list_item_that_splits_keeps_its_indent_and_has_one_marker():
    first, second = flow(room_for(2), paragraph(4, marker="7."))
    assert texts([first, second]) == [["7.", "line1", "line2"], ["line3", "line4"]]
    assert second.word("line3").left == approx(first.word("line1").left, abs=0.05)


@pytest.mark.parametrize(("keep", "split"), [(False, [4, 4]), (True, [0, 8])])
def test_a_stack_that_is_kept_moves_whole(keep, split):
    stack = Stack((paragraph(4), paragraph(4)), gap=0, keep=keep)
    assert [len(page.lines) for page in flow(room_for(4), stack)] == split


@pytest.mark.parametrize(
    "whole", [Stack((paragraph(50),), keep=True), Panel(paragraph(50))], ids=type
)
def test_what_no_page_can_hold_whole_splits_and_loses_nothing(whole):
    first, second = flow(whole)
    assert first.texts + second.texts == names("line", 50)
    assert all(box.bottom <= HEIGHT + 0.01 for box in first.boxes)
    assert first.words[-1].baseline < HEIGHT


def test_what_can_neither_fit_nor_split_is_refused():
    with pytest.raises(PrintkitError, match="too small"):
        flow(slab(HEIGHT + 1))


def test_a_table_repeats_its_head_and_loses_no_row():
    pages = flow(bench.table(70))
    assert len(pages) > 2
    assert all(page.texts[:2] == ["A", "B"] for page in pages)
    assert [word for page in pages for word in page.texts[2::2]] == names("a", 70)
    assert [word for page in pages for word in page.texts[3::2]] == names("b", 70)
    for page in pages[:-1]:
        *_, above, last = page.rules
        assert 0 <= HEIGHT - last.top < last.top - above.top


@pytest.mark.parametrize(("room", "split"), [(1, [0, 6]), (3, [3, 3]), (5, [4, 2])])
def test_a_table_leaves_no_row_alone(room, split):
    table = bench.table(6)
    pages = flow(leaving(bench.page(table).rules[room].top + 1), table)
    assert [len(page.texts[2::2]) for page in pages] == split


def test_a_sum_is_carried_over_each_break():
    table = bench.table(50, write_in=True, total=True, carry=(("Out", ""), ("In", "")))
    pages = flow(table)
    columns = [[line[0].text for line in page.lines[1:]] for page in pages]
    assert [(column[0], column[-1]) for column in columns] == [
        ("a1", "Out"),
        ("In", "Out"),
        ("In", "a50"),
    ]
    rows = [cell for column in columns for cell in column if cell not in ("In", "Out")]
    assert rows == names("a", 50)
    for page in pages:
        *_, plain, over_sum, last = page.rules
        assert over_sum.weight > plain.weight
        assert last.top <= HEIGHT


def test_columns_are_read_down_and_end_level():
    printed = bench.page(Columns((paragraph(12),), 2), slab(10))
    assert [[word.text for word in line] for line in printed.lines] == [
        [f"line{row}", f"line{row + 6}"] for row in range(1, 7)
    ]
    assert WIDTH / 2 < printed.word("line7").left < WIDTH / 2 + 15
    assert printed.boxes[0].top == approx(6 * LEADING, abs=0.05)


def test_no_column_ends_with_a_heading():
    printed = bench.page(Columns((paragraph(3), bench.heading("Title"), paragraph(3, "more")), 2))
    assert printed.word("Title").left == approx(printed.word("more1").left, abs=0.05)


def test_columns_fill_a_page_before_they_run_on():
    first, second = flow(Columns((paragraph(100),), 2))
    assert len(first.words) == 2 * int(HEIGHT / LEADING)
    assert first.texts + second.texts == names("line", 100)


def test_later_pages_are_headed_and_numbered():
    pages = flow(paragraph(100), again=lambda number: Text(f"Page{number}"))
    assert [page.texts[0] for page in pages] == ["line1", "Page2", "Page3"]
    assert all(page.words[-1].baseline < HEIGHT for page in pages)


@pytest.mark.parametrize(("lines", "scale"), [(20, 1.5), (30, 1.2), (34, 1)])
def test_a_sheet_takes_the_largest_scale_that_fits_one_page(lines, scale):
    (printed,) = bench.fit(paragraph(lines), scales=(1.5, 1.2, 1))
    pitch = printed.word("line2").baseline - printed.word("line1").baseline
    assert pitch == approx(scale * LEADING, abs=0.05)


def test_a_sheet_takes_the_fewest_pages_at_the_largest_scale_that_gives_them():
    first, _ = bench.fit(paragraph(56), scales=(1.5, 1.2, 1))
    pitch = first.word("line2").baseline - first.word("line1").baseline
    assert pitch == approx(1.2 * LEADING, abs=0.05)


@pytest.mark.parametrize(("even", "split"), [(True, [20, 20]), (False, [36, 4])])
def test_a_sheet_evens_out_its_pages(even, split):
    assert [len(page.lines) for page in bench.fit(paragraph(40), even=even)] == split


def test_only_the_last_page_has_the_last_footer():
    pages = bench.fit(paragraph(40), footer=Text("End"), onward=Text("Over"))
    assert [page.texts[-1] for page in pages] == ["Over", "End"]


def test_spare_room_becomes_lines_for_notes():
    roomy = bench.page(slab(100), ruled=True)
    assert (roomy.texts, roomy.rules[-1].top) == (["NOTES"], approx(HEIGHT, abs=0.05))
    assert not bench.page(leaving(20), ruled=True).texts
    assert not bench.page(slab(100, grow=1), ruled=True).texts


def test_code_splits_between_its_rows_and_loses_none():
    pages = flow(Listing(tuple(names("row", 50)), 10))
    assert len(pages) == 2
    assert pages[0].texts + pages[1].texts == names("row", 50)


@pytest.mark.parametrize(
    ("framed", "room", "runs_on"), [(False, 4, True), (True, 6, False), (True, 14, True)]
)
def test_a_boxed_note_moves_whole_unless_that_leaves_a_large_hole(framed, room, runs_on):
    first, second = flow(room_for(room), Aside(paragraph(20), framed=framed))
    assert bool(first.texts) == runs_on
    assert first.texts + second.texts == names("line", 20)


def test_a_quotation_stands_clear_of_its_bar():
    printed = bench.page(Aside(paragraph(3)))
    (bar,) = printed.boxes
    assert printed.word("line1").left > bar.right + 5
    assert bar.height == approx(3 * LEADING, abs=0.05)
