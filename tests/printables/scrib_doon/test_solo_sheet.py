"""What a solo sheet shows and teaches, and what is left of it in a photocopy."""

import json
import re
from itertools import pairwise
from math import dist

import pytest
from PIL import ImageFilter

import printkit
from printkit import COURSES, custom_course
from printkit.games.scrib_doon.cast import GAINS, LOSSES
from tests import reading

COPIER_DPI = 200
CODE = r"[HJKMPR]\d+"


def pictures(printable, **options):
    """The alt texts of the drawings that have one."""
    return reading.body(printable.render("html", **options)).xpath(
        ".//svg[@role='img']/title/text()"
    )


def test_each_course_has_a_scene_and_words_of_its_own():
    courses = [*COURSES, custom_course("Salt Flats", turns=9)]
    scenes = {pictures(printkit.solo(course, seed="a"))[0] for course in courses}
    assert len(scenes) == len(courses)
    for course in COURSES:
        page = reading.body(printkit.solo(course, seed="a").render("html"))
        words = " ".join(page.text_content().split())
        assert len(course.sparks) == 4
        assert all(line in words for line in (course.description, *course.sparks))


def test_the_plain_theme_has_no_scene_or_portrait_and_little_ink():
    race = printkit.solo("ord", seed="a")
    assert any("helmet" in alt for alt in pictures(race))
    assert pictures(race, theme="plain") == ["T in a square", "O in a pentagon", "B in a hexagon"]
    assert reading.ink_share(race.render(theme="plain"), 0) < 0.08
    assert reading.ink_share(race.render(), 0) < 0.12


@pytest.mark.parametrize(("course", "rows_with_shapes"), [("tibana", 10), ("ord", 0)])
def test_codes_are_in_regular_shapes_where_the_rows_are_high_enough(course, rows_with_shapes):
    (page,) = reading.pages(printkit.solo(course, seed="shapes").render())
    codes = [word for word in page.extract_words() if re.fullmatch(CODE, word["text"])]
    # The steps over the table give one as an example.
    codes = codes[1:]
    sides = []
    for code in codes:
        around = (
            curve
            for curve in page.curves
            if curve["x0"] < code["x0"] < code["x1"] < curve["x1"]
            and curve["top"] < code["top"] < code["bottom"] < curve["bottom"]
        )
        for shape in around:
            # A shape starts and ends in the middle of a side.
            corners = shape["pts"][1:-1]
            lengths = [dist(*side) for side in pairwise([*corners, corners[0]])]
            assert max(lengths) == pytest.approx(min(lengths), abs=0.05)
            sides.append(len(corners))
    assert sides == [4, 5, 6] * rows_with_shapes


def test_row_rules_and_the_seed_survive_a_photocopy():
    pdf = printkit.solo("tib", seed="copy").render()
    words = {word["text"]: word for word in reading.pages(pdf)[0].extract_words()}
    blurred = reading.picture(pdf, 0, COPIER_DPI).convert("L").filter(ImageFilter.GaussianBlur(0.8))
    copy = blurred.point(lambda level: 255 if level > 128 else 0)

    def pixels(*box):
        return copy.crop([round(side * COPIER_DPI / 72) for side in box])

    head, end, seed = words["happened,"], words["last"], words["COPY"]
    down_the_story = pixels(head["x1"], head["bottom"], head["x1"] + 0.4, end["top"]).tobytes()
    assert len(re.findall(b"\0+", down_the_story)) == 11
    inked = pixels(seed["x0"], seed["top"], seed["x1"], seed["bottom"]).tobytes()
    assert inked.count(0) > len(inked) / 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_kestars_folly_has_every_row_on_two_pages(paper):
    race = printkit.solo("kestar", seed="long")
    (data,) = json.loads(race.render("json"))
    first, second = (set(text.split()) for text in reading.page_texts(race.render(paper=paper)))
    assert {each["code"] for turn in data["turns"] for each in turn.values()} < first | second
    html = race.render("html", paper=paper).decode()
    assert all(f"page-{number}/doodle" in html for number in range(1, 5)), "saved drawings stay"


def test_a_long_race_has_new_sparks_and_the_rivals_score_on_every_page():
    race = printkit.solo(custom_course(turns=60), seed="long")
    (data,) = json.loads(race.render("json"))
    pages = [
        " ".join(page.text.split()) for page in reading.soup(race.render("html")).select(".page")
    ]
    seen = [prompt for page in pages for prompt in (*GAINS, *LOSSES) if prompt in page]
    assert len(set(seen)) == len(seen) == 2 * len(pages) == 6
    assert all(f"+{data['rival']['score']}" in page for page in pages)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_an_any_garage_cell_is_explained_outside_the_covered_part(paper):
    page = reading.soup(printkit.solo("tib", seed="a", any_garage=True).render("html", paper=paper))
    (fold,) = page.select(".fold")
    fold.decompose()
    assert "Read the Stock board, or the Upgraded one" in page.text
    assert "Subtract 1 per token" in page.text


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_sheet_reads_in_the_order_of_play(paper):
    words = reading.text(printkit.solo("ord", seed="a").render(paper=paper))
    marks = ("Pick an action", "+ Gain", "Your last total", "FINAL SCORE", "Shop after the race")
    places = [words.index(mark) for mark in marks]
    assert places == sorted(places)


def test_a_sheet_answers_a_newcomers_questions():
    page = reading.soup(printkit.solo("tib", seed="a").render("html"))
    answers = (
        "A tie loses",
        "print the next race",
        "printkit can check your score",
        "Each token takes 1 off",
        "† printkit’s ruling",
    )
    for words in answers:
        assert words in " ".join(page.text.split())
    assert page.select("[name='solo-tibana-speedway/choices']")
    assert len(page.select("table[aria-label=Shop] tbody tr")) == 7
