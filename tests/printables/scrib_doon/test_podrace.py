import re

import pytest

import printkit
from printkit import Garage, custom_course
from tests import reading
from tests.reading import MM

TURNS = {
    "Blue Milk Run": 6,
    "B'omarr Monastery": 8,
    "Tibana Speedway": 10,
    "Scrapheap Circuit": 12,
    "Shadowland Sprint": 13,
    "Dathomir Derby": 14,
    "Gasganos' Gambit": 19,
    "Ord Mantel Opening": 20,
}
HOSTILE = "R&D <Pit> (roll <45) {{7*7}}"
both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def rows(pdf, pattern):
    lines = (line for page in reading.pages(pdf) for line in page.extract_text().splitlines())
    return [int(match[1]) for line in lines if (match := re.fullmatch(pattern, line))]


@both_papers
@pytest.mark.parametrize(("name", "turns"), TURNS.items())
def test_a_scoresheet_is_one_page_with_exactly_its_rows(name, turns, paper):
    pdf = printkit.scoresheet(name).render(paper=paper)
    (page,) = reading.pages(pdf)
    assert rows(pdf, r"(\d+) T O B F E") == list(range(1, turns + 1))
    assert min(reading.row_heights(page, [str(n + 1) for n in range(turns)])) >= 6 * MM - 0.02
    places = reading.find(pdf, "Gain|Loss")
    assert places["Gain"][0].x < places["Loss"][0].x
    assert name.replace("'", "’") in reading.text(pdf)


@both_papers
def test_kestars_folly(paper):
    pdf = printkit.scoresheet("kestar’s folly").render(paper=paper)
    assert rows(pdf, r"(\d+) T O B F E") == list(range(1, 61))
    assert "11 10 9 8 7 6 5 4 3 2 1" in reading.text(pdf)
    assert "CARRY FORWARD" in reading.text(pdf)
    assert len(reading.sizes(pdf)) == 2


@pytest.mark.parametrize("turns", [1, 21, 100])
def test_custom_courses(turns):
    pdf = printkit.scoresheet(custom_course("Mine", turns=turns)).render()
    assert rows(pdf, r"(\d+) T O B F E") == list(range(1, turns + 1))


def test_a_garage_fills_in_and_changes_the_formulas():
    garage = Garage("Ana", "Flea", "teal", credits=735, upgrades=["rulebook"], tokens={"track": 2})
    for printable in (
        printkit.scoresheet("tib", garage=garage),
        printkit.ledger(garage=garage),
    ):
        words = reading.text(printable.render())
        assert all(part in words for part in ("Ana", "Flea", "teal", "735", "2D20 − 20"))
        assert "D20 − 10" not in words
    solo = reading.text(printkit.solo("tib", garage=garage).render())
    assert all(part in solo for part in ("Ana", "Flea", "teal", "735", "−4 to +1", "−18 to +20"))
    assert "−4 to +1 after tokens" in reading.text(
        printkit.scoresheet("tib", garage=garage).render()
    )


def test_the_rules_mark_rulings_and_credit_the_authors():
    chase, scrib_doon, d6 = reading.page_texts(printkit.rules().render())
    assert all("Ruling." in page and "Example" in page for page in (chase, scrib_doon, d6))
    assert all(
        name in scrib_doon
        for name in ("Toucan’t Blog", "Jarret", "Sparky", "29 damage and 2 new tokens")
    )
    for part in ("D6 Holocron", "difficulty 45", "an overage of 13", "With pace scoring it is 53"):
        assert part in d6


@pytest.mark.parametrize(
    ("name", "curled"),
    [
        (HOSTILE, HOSTILE),
        ("Żółć Гонка Ωμέγα", "Żółć Гонка Ωμέγα"),
        ("<img src='a.png'> **x**", "<img src=‘a.png’> **x**"),
    ],
)
def test_text_stays_text(name, curled):
    """A name's quotes curl, but not in a blank that can be edited, and never in a seed."""
    printable = printkit.solo(custom_course(name, turns=3), seed=name, garage=Garage(name))
    pdf = reading.squeezed(reading.text(printable.render()))
    html = reading.squeezed(reading.html_text(printable.render("html")))
    typed, shown = reading.squeezed(name), reading.squeezed(curled)
    either = f"{re.escape(typed)}|{re.escape(shown)}"
    assert re.findall(either, pdf) == [shown, shown]
    assert re.findall(either, html) == [shown, typed]
    assert typed.upper() in pdf
    assert typed.upper() in html


@pytest.mark.parametrize("paper", ["a4", "half-letter"])
def test_the_longest_names_are_printed_whole(paper):
    garage = Garage("W" * 120, "Q" * 120, "Z" * 120)
    for make in (printkit.scoresheet, printkit.solo):
        pdf = make(custom_course("X" * 120, turns=20), garage=garage).render(paper=paper)
        assert all(letter * 120 in reading.squeezed(reading.text(pdf)) for letter in "WQZX")
        assert not any(map(reading.overlaps, reading.pages(pdf)))


def test_the_odds_page():
    words = reading.text(printkit.odds_page(printkit.race_odds("tibana")).render())
    assert all(
        part in words
        for part in ("Best play 87.3%", "Always Stay on Track 82.3%", "10 0 or more – −1 or less")
    )
