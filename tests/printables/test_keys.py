"""A key stays off the paper that its race is on."""

import re

import pytest

import printkit
from tests import reading, zines

SOLO, KEY = 'kind = "solo"\ncourse = "blue"', 'kind = "key"'


def contents(pdf):
    """For each side, whether it shows a race and whether it shows a key."""
    sides = reading.page_texts(pdf)
    return [
        (bool(re.search("RIVAL TO BEAT|PIT BOARD", words)), "Best in" in words) for words in sides
    ]


def zine(*entries, layout):
    return zines.zine(*entries, layout=layout).render()


@pytest.mark.parametrize("up", [2, 4])
@pytest.mark.parametrize(("count", "copies"), [(1, 1), (3, 1), (1, 3)])
def test_small_sheets_and_their_keys_are_on_different_paper(up, count, copies):
    pdf = printkit.solo("blue", seed="A", count=count, key=True).render(up=up, copies=copies)
    assert set(contents(pdf)) - {(False, False)} == {(True, False), (False, True)}
    assert reading.text(pdf).count("Best in") >= count * copies


@pytest.mark.parametrize(
    "entries", [(SOLO, KEY), ('kind = "notes"', SOLO, KEY), (KEY, SOLO), (f"{SOLO}\nkey = true",)]
)
def test_in_a_booklet_a_key_neither_faces_nor_backs_a_race(folder, entries):
    pages = contents(zine(*entries, layout="pages"))
    races = [at for at, (race, _) in enumerate(pages) if race]
    (key,) = [at for at, (_, key) in enumerate(pages) if key]
    assert min(abs(key - race) for race in races) == 2


def test_a_mini_zines_key_gets_a_second_sheet(folder):
    race, *_, key = contents(zine(SOLO, KEY, layout="mini"))
    assert (race, key) == ((True, False), (False, True))


def test_a_file_with_a_key_asks_to_be_printed_on_one_side():
    with_key, without = (printkit.solo("blue", seed="A", key=key).render() for key in (True, False))
    assert reading.preferences(with_key)["Duplex"] == "Simplex"
    assert "Duplex" not in reading.preferences(without)


def assert_no_leaf_has_both(sides):
    assert (False, True) in sides
    for front, back in zip(sides[::2], sides[1::2], strict=False):
        assert not ((front[0] or back[0]) and (front[1] or back[1]))


@pytest.mark.parametrize("up", [1, 2, 4])
@pytest.mark.parametrize(("count", "copies"), [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)])
def test_printed_on_both_sides_a_key_starts_a_new_leaf(up, count, copies):
    pdf = printkit.solo("blue", seed="A", count=count, key=True).render(up=up, copies=copies)
    assert_no_leaf_has_both(contents(pdf))


@pytest.mark.parametrize("options", [{}, {"up": 4}, {"copies": 3}])
def test_in_html_a_key_starts_a_new_leaf(options):
    html = printkit.solo("blue", seed="A", key=True).render("html", **options)
    sides = [side.get_text(" ") for side in reading.soup(html).select("main > *")]
    assert_no_leaf_has_both([("Rival to beat" in each, "Best in" in each) for each in sides])


@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize("layout", ["mini", "pages"])
def test_a_zines_key_starts_a_new_leaf(folder, layout, copies):
    pdf = zines.zine(SOLO, KEY, layout=layout).render(copies=copies)
    assert_no_leaf_has_both(contents(pdf))


def test_a_key_that_starts_a_leaf_anyway_costs_no_paper():
    pdf = printkit.solo("blue", seed="A", count=2, key=True).render()
    assert (False, False) not in contents(pdf)
