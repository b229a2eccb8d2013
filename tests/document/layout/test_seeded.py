"""A table with seeded columns prints as the same table without them, on every page of a run."""

import pytest

import printkit
from printkit.document import theme
from printkit.document.layout.blocks import SHARE, Column, Stack, Table, Text, Width
from tests import reading
from tests.document import bench

# The first page is drawn cell by cell, the second whole, and the others on what they share.
USUAL = [("H1", "J12", "K3"), ("R20", "M4", "P7"), ("J2", "J20", "H9"), ("P11", "K1", "M8")]


def page_of(cells, seeded):
    codes = Column("Code", cells, Width(30), theme.CODE, widest=("M00",), seeded=seeded)
    again = Column("Again", cells[::-1], SHARE, theme.INDEX, widest=("M00",), seeded=seeded)
    notes = Column("Note", ("one", "www.example.org", "three"), SHARE)
    table = Table("Codes", (Column("#", ("1", "2", "3")), codes, again, notes))
    return Stack((table, Text("Under it")), keep=True, height=bench.HEIGHT)


def printed(run, seeded):
    return bench.flow(*(page_of(cells, seeded) for cells in run))


def letters(pdf):
    """Each page's letters, with their fonts, colors and places."""
    return [
        sorted(
            (
                each["text"],
                each["fontname"].partition("+")[2],
                each["non_stroking_color"],
                round(each["top"], 1),
                each["x0"],
            )
            for each in page.chars
        )
        for page in reading.pages(pdf)
    ]


@pytest.mark.parametrize(
    "odd",
    [
        ("H1", "H2", "H3"),
        ("", "K5", ""),
        ("H1", "♞", "K♞2"),
        ("H1", "far too long for it", "K3"),
        ("H1", Text("a block", theme.HEADING), "K3"),
    ],
    ids=["usual", "empty", "another font", "wrapped", "block"],
)
def test_each_letter_lies_where_it_does_in_a_plain_table(odd):
    run = [*USUAL, odd, odd[::-1], odd, *USUAL]
    seeded, plain = printed(run, seeded=True), printed(run, seeded=False)
    assert len(seeded) == len(run)
    for ours, theirs in zip(letters(seeded[0].pdf), letters(plain[0].pdf), strict=True):
        assert [each[:-1] for each in ours] == [each[:-1] for each in theirs]
        assert [each[-1] for each in ours] == pytest.approx([each[-1] for each in theirs], abs=0.03)
    assert [page.rules for page in seeded] == [page.rules for page in plain]


def test_the_first_page_reads_row_by_row():
    first, *_ = reading.page_texts(printed(USUAL, seeded=True)[0].pdf)
    assert "1 H1 K3 one 2 J12 J12" in first


def test_a_link_beside_seeded_cells_is_on_every_page():
    pages = reading.pages(printed(USUAL, seeded=True)[0].pdf)
    assert [len(page.hyperlinks) for page in pages] == [len(pages[0].hyperlinks)] * len(USUAL)
    assert pages[0].hyperlinks


def test_a_late_sheet_of_a_run_is_the_sheet_of_its_seed():
    *_, late = letters(printkit.solo("ord-mantel", seed="RUN", count=12).render())
    (alone,) = letters(printkit.solo("ord-mantel", seed="RUN-12").render())
    assert [each[:3] for each in late] == [each[:3] for each in alone]
    for ours, theirs in zip(late, alone, strict=True):
        assert ours[-1] == pytest.approx(theirs[-1], abs=0.03)
