"""A rally's pages, read back from the finished PDF."""

import re
from io import BytesIO
from math import dist

import pytest
from pypdf import PdfReader

import printkit
from printkit.games.dice import signed
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally
from printkit.games.scrib_doon.rally.replay import best_line
from printkit.games.scrib_doon.replay import LETTERS
from tests import placing, reading

SEED = "PAGES"
BEST_LINE_WEIGHT = 4
COURSES = {course.id: course for course in printkit.COURSES}
KEY_WORDS = {
    "fog": "Fog:",
    "wall": "Wall:",
    "crosswind": "Crosswind:",
    "credits": "Credits:",
    "clear": "Clear stretch:",
    "closed": "Closed:",
    "double": "counts twice",
}


@pytest.mark.parametrize("course", COURSES)
def test_a_course_takes_one_page_with_a_key_to_its_own_twists(course):
    rally, printed = Rally(SEED, COURSES[course]), printkit.rally(course, seed=SEED)
    pdf = printed.render(paper="a4")
    text = reading.text(pdf)
    assert len(reading.sizes(pdf)) == (2 if course == "kestars-folly" else 1)
    assert len(reading.sizes(printed.render(paper="a5"))) <= 2
    assert {twist for twist, word in KEY_WORDS.items() if word in text} == set(rally.twists)
    assert "A tie loses" in text
    assert reading.ink_share(pdf, 0) < 0.12


def test_any_garage_shows_the_upgraded_results_and_keeps_spares_to_their_own_page():
    stock = Rally(SEED, COURSES["blue-milk-run"])
    upgraded = Rally(SEED, stock.course, stock.garage.all_upgraded)
    pdf = printkit.rally("blue-milk", seed=SEED, any_garage=True).render()
    first, second = ("".join(word.text for word in placing.words(pdf, at)) for at in (0, 1))
    for plain, fitted in zip(stock.spaces, upgraded.spaces, strict=True):
        for space, other in zip(plain, fitted, strict=True):
            before = signed(space.result) if space.code else ""
            assert f"{before}↑{signed(other.result)}" in reading.squeezed(first)
    assert "(" not in first
    assert "(" in second


def test_the_key_gives_the_best_line():
    best = best_line(Rally(SEED, COURSES["tibana-speedway"]))
    text = reading.text(printkit.rally("tibana", seed=SEED, key=True).render())
    assert f"Best in hindsight: {signed(best.score)}" in text
    assert best.choices in text.replace(" ", "")


def test_the_keys_line_runs_through_the_best_space_of_every_turn():
    rally = Rally(SEED, COURSES["tibana-speedway"])
    pdf = printkit.rally("tibana", seed=SEED, key=True).render()
    page = reading.pages(pdf)[-1]
    words = placing.words(pdf, page.page_number - 1)
    results = [word for word in words if re.fullmatch(r"[+−]\d+", word.text)]
    lines = (each["pts"] for each in page.curves if each["linewidth"] == BEST_LINE_WEIGHT)
    # Each part of the line comes in from above its first row.
    crossed = [
        word.text
        for _, *points in lines
        for point in points
        for word in results
        if dist(point, (word.x, word.y)) < 4
    ]
    lanes = map(LETTERS.index, best_line(rally).choices)
    assert crossed == [
        signed(row[lane].result) for row, lane in zip(rally.spaces, lanes, strict=True)
    ]


def test_on_a_screen_the_key_is_folded_away():
    page = reading.soup(printkit.rally("blue-milk", seed=SEED, key=True).render("html"))
    answer = page.find(string=re.compile("Best in hindsight"))
    assert answer.find_parent(class_="folded")


def test_each_leg_names_the_turn_at_which_the_other_takes_over():
    first, second = reading.page_texts(printkit.rally("kestar", seed=SEED).render())
    assert "Go on to turn 15," in first
    assert "TURNS 15 TO 28 Go on from the lane and the total of turn 14." in second


def test_a_spread_has_each_stretch_with_its_last_turn():
    pages = reading.page_texts(printkit.rally("ord", seed=SEED).render(paper="a5"))
    turns = [re.findall(r"Even result on turn (\d+)", text) for text in pages]
    assert turns == [["5", "10"], ["15", "20"]]


def test_a_narrow_page_gives_the_rivals_totals_in_words():
    pdf = printkit.rally("blue-milk", seed=SEED).render(paper="a5", large_print=True)
    said = re.findall(r"After turn (\d+), your rival’s total is (\S+)\.", reading.text(pdf))
    halfway, at_the_flag = Rally(SEED, COURSES["blue-milk-run"]).pars
    assert said == [("3", signed(halfway)), ("6", signed(at_the_flag))]


def test_the_rivals_totals_stand_level_with_their_turns():
    rally = Rally(SEED, COURSES["scrapheap-circuit"])
    (page,) = reading.pages(printkit.rally("scrapheap", seed=SEED).render())
    words = page.extract_words()
    head = next(word for word in words if word["text"] == "Rival’s")
    *_, gain = (word for word in words if word["text"] == "Gain")
    for stretch, par in zip(rally.stretches, rally.pars, strict=True):
        turn = next(
            word
            for word in words
            if word["text"] == str(stretch.rows.stop) and 0 < gain["x0"] - word["x1"] < 25
        )
        beside = page.crop((head["x0"] - 2, turn["top"], head["x1"] + 2, turn["bottom"]))
        assert beside.extract_text() == signed(par)


@pytest.mark.parametrize("course", ["gasganos-gambit", "ord-mantel-opening"])
def test_a_long_course_keeps_its_rules_in_full_size_type(course):
    (page,) = reading.pages(printkit.rally(course, seed="SALT-RAVEN-563").render())
    (step,) = page.search("Draw your line")
    assert min(char["size"] for char in step["chars"]) >= 9


def test_a_sheet_says_when_tokens_are_in_its_results():
    def says_so(garage):
        pdf = printkit.rally("blue-milk", seed=SEED, garage=garage).render()
        return "already taken off" in reading.text(pdf)

    assert says_so(printkit.Garage(tokens={"track": 1}))
    assert not says_so(printkit.Garage())


def test_a_sheet_names_the_decal_only_if_the_podracer_may_have_it():
    def names_it(**options):
        pdf = printkit.rally("blue-milk", seed=SEED, **options).render()
        return "Decal" in reading.page_texts(pdf)[0]

    assert not names_it()
    assert names_it(garage=printkit.Garage(upgrades=["decal"]))
    assert names_it(any_garage=True)


@pytest.mark.parametrize("house_rules", [None, "season"])
def test_the_prize_box_names_a_bounty_where_there_is_one(house_rules):
    pdf = printkit.rally("ord", seed=SEED, house_rules=house_rules).render(paper="a4")
    (text,) = reading.page_texts(pdf)
    assert ("PRIZE + BOUNTY" in text) == bool(house_rules)


def test_a_wall_across_a_page_break_shows_on_both_pages():
    rally = Rally("A", COURSES["ord-mantel-opening"])
    assert rally.road[9].wall is None and rally.road[10].wall is not None
    first, second = reading.pages(printkit.rally("ord", seed="A").render(paper="a5"))

    def walls(page):
        return sum(line["stroke"] and line["linewidth"] == 5 for line in page.curves + page.lines)

    onward = in_the_key = 1
    early = sum(row.wall is not None for row in rally.road[:10])
    late = sum(row.wall is not None for row in rally.road[10:])
    assert (walls(first), walls(second)) == (early + onward + in_the_key, late)


def test_a_long_word_beside_the_road_does_not_squeeze_its_lanes(folder):
    stretch = f'[[course.stretch]]\nname = "{"W" * 30}"'
    (folder / "rules.toml").write_text(f'[[course]]\nname = "Long"\nturns = 9\n{stretch}')
    pdf = printkit.rally("long", seed=SEED, house_rules=folder / "rules.toml").render(fillable=True)
    widgets = [each.get_object() for each in PdfReader(BytesIO(pdf)).pages[0]["/Annots"]]
    choices = (each for each in widgets if "/Parent" in each and "/AP" in each)
    spaces = sorted(each["/Rect"] for each in choices if each["/Parent"]["/T"].endswith("/1/pick"))
    assert len(spaces) == len(ACTIONS)
    lane_width = spaces[1][0] - spaces[0][0]
    assert lane_width > 25


@pytest.mark.parametrize("tokens", [2, 999])
def test_each_lane_is_headed_by_its_own_range_after_tokens(tokens):
    garage = printkit.Garage(tokens=dict.fromkeys(ACTIONS, tokens))
    (page,) = reading.pages(printkit.rally("blue-milk", seed="A", garage=garage).render())
    assert not reading.overlaps(page)
    for name, (lowest, highest) in {
        "Track": (-2, 3),
        "Offroad": (-5, 6),
        "Break": (-9, 10),
    }.items():
        (head,) = page.search(name)
        middle = (head["x0"] + head["x1"]) / 2
        under = page.within_bbox(
            (middle - 19, head["bottom"] - 1, middle + 19, head["bottom"] + 27)
        )
        assert "".join(under.extract_text().split()) == (
            f"{signed(lowest - tokens)}…{signed(highest - tokens)}"
        )
