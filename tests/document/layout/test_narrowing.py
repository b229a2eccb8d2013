"""What large print sets in place of a table that is too wide or too high for its page."""

import re

import printkit
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Column, Stack, Table
from printkit.document.pages import Sheet
from tests import reading
from tests.document import bench
from tests.document.bench import names, paragraph


def in_large_print(*blocks):
    """Each page's text, on A5."""
    sheet = Sheet("A", blocks, ruled=False)
    job = Job("A", "a", lambda frame: sheet.flow(frame, 1))
    return reading.page_texts(printkit.Printable(job).render(paper="a5", large_print=True))


def test_each_part_of_a_wide_table_has_the_first_column_and_every_other_is_in_one():
    columns = [Column(f"H{at}", (f"figure{at}",)) for at in range(1, 10)]
    text = " ".join(in_large_print(Table("T", (Column("Who", ("Ann",)), *columns))))
    before, *parts = text.split("Who")
    assert not before and len(parts) > 1
    assert all("Ann" in part for part in parts)
    assert re.findall(r"figure\d", text) == names("figure", 9)


def test_a_table_of_sentences_becomes_a_list_with_each_cell_after_its_head():
    story = "A long tale that goes on and on and is never quite told."
    cells = {"Who": "Ann", "Story": story, "Moral": story, "Prize": "12"}
    table = Table("T", tuple(Column(head, (cell,)) for head, cell in cells.items()))
    assert in_large_print(table) == [f"Ann Story: {story} Moral: {story} Prize: 12"]


def test_a_low_table_moves_to_the_next_page_whole():
    first, second = in_large_print(paragraph(13), bench.table(6))
    assert first.split() == names("line", 13)
    assert second.startswith("A B a1 b1")


def test_a_heading_is_repeated_where_its_tables_go_on():
    pages = in_large_print(Stack((bench.heading("Stock"), *[bench.table(6)] * 6)))
    assert len(pages) > 1
    assert all(page.startswith("Stock A") for page in pages)
