"""All that a player reads off a rally's paper is what its rules will score."""

import re
from functools import cache
from io import BytesIO
from math import dist

import pytest
from pypdf import PdfReader

import printkit
from printkit.games.dice import signed
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally
from printkit.games.scrib_doon.solo import COLUMNS
from tests import reading

SEED = "PAPER"
COURSES = {course.id: course for course in printkit.COURSES}
WALL_WEIGHT, WIND_WEIGHT = 5, 1.8


@cache
def printed(course):
    """The rally, its page, and the box of each open space by its row and lane."""
    pdf = printkit.rally(course, seed=SEED).render(fillable=True)
    (page,) = reading.pages(pdf)
    boxes = {}
    for annotation in PdfReader(BytesIO(pdf)).pages[0]["/Annots"]:
        widget = annotation.get_object()
        name = widget["/Parent"]["/T"] if "/Parent" in widget else ""
        if name.endswith("/pick"):
            left, low, right, high = map(float, widget["/Rect"])
            (lane,) = set(widget["/AP"]["/N"]) - {"/Off"}
            spot = int(name.split("/")[-2]) - 1, ACTIONS.index(lane[1:])
            boxes[spot] = left, page.height - high, right, page.height - low
    return Rally(SEED, COURSES[course]), page, boxes


def middle(box):
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


def strokes(page, weight, boxes):
    """The lines of this weight on the road, which lies under its key."""
    road_top = min(top for _, top, _, _ in boxes.values())
    drawn = (each for each in page.curves + page.lines if each["stroke"] and each["top"] > road_top)
    return [each for each in drawn if each["linewidth"] == pytest.approx(weight)]


def test_the_road_shows_each_space_in_its_row_and_lane():
    rally, page, boxes = printed("dathomir-derby")
    assert {spot: page.within_bbox(box).extract_text() for spot, box in boxes.items()} == {
        (row, lane): space.code or signed(space.result)
        for row, spaces in enumerate(rally.spaces)
        for lane, space in enumerate(spaces)
        if space
    }


def test_each_code_leads_to_its_result_on_the_pit_board():
    rally, page, _ = printed("dathomir-derby")
    board = page.extract_text().partition("BEFORE YOU LOOK")[2]
    assert f"# {' '.join(COLUMNS)}" in board
    cells = {
        f"{letter}{row}": result
        for row, results in re.findall(r"(?<!\S)(\d+)((?: [+−]\d+){6})", board)
        for letter, result in zip(COLUMNS, results.split(), strict=True)
    }
    coded = [space for row in rally.spaces for space in row if space and space.code]
    assert [cells[space.code] for space in coded] == [signed(space.result) for space in coded]


def test_the_largest_number_is_the_rivals_score():
    rally, page, _ = printed("dathomir-derby")
    numbers = page.search(r"[+−]\d+")
    largest = max(numbers, key=lambda number: number["chars"][0]["size"])
    assert largest["text"] == signed(rally.rival.score)


def test_each_wall_ends_between_the_lanes_that_it_parts():
    rally, page, boxes = printed("ord-mantel-opening")
    walled = [(number, row.wall) for number, row in enumerate(rally.road) if row.wall is not None]
    walls = sorted(strokes(page, WALL_WEIGHT, boxes), key=lambda wall: wall["top"])
    assert walled
    for (row, lane), wall in zip(walled, walls, strict=True):
        (left, y), (right, _) = middle(boxes[row, lane]), middle(boxes[row, lane + 1])
        end = max(wall["pts"], key=lambda point: point[1])
        assert end == pytest.approx(((left + right) / 2, y), abs=1)


def test_each_crosswind_lies_over_the_row_that_it_blows_into():
    rally, page, boxes = printed("tibana-speedway")
    levels = {row: middle(box)[1] for (row, _), box in boxes.items()}
    winds = [each for each in strokes(page, WIND_WEIGHT, boxes) if len(each["pts"]) > 20]
    rows = [min(row for row in levels if levels[row] > wind["top"]) for wind in winds]
    assert rows
    assert rows == [number for number, row in enumerate(rally.road) if row.crosswind]


@pytest.mark.parametrize(
    ("course", "tag", "twist"),
    [("ord-mantel-opening", "×2", "doubled"), ("scrapheap-circuit", "$5", "paying")],
)
def test_a_tag_stands_by_each_space_that_has_its_twist(course, tag, twist):
    rally, page, boxes = printed(course)
    _in_the_key, *tags = page.search(tag, regex=False)

    def nearest(found):
        x, y = found["x0"], found["bottom"]
        return min(boxes, key=lambda at: dist(middle(boxes[at]), (x, y)))

    lanes = [getattr(row, twist) for row in rally.road]
    assert tags
    assert list(map(nearest, tags)) == [
        (row, lane) for row, lane in enumerate(lanes) if lane is not None
    ]


def test_the_page_for_tokens_has_each_face_up_roll_under_its_turn():
    rally = Rally(SEED, COURSES["blue-milk-run"])
    pdf = printkit.rally("blue-milk", seed=SEED, any_garage=True).render()
    page = reading.pages(pdf)[1]
    (title,), (shop,) = page.search("Numbers on the road"), page.search("Shop after the race")
    table = page.crop((0, title["bottom"], page.width, shop["top"]))
    head = next(word for word in table.extract_words() if word["text"] == "Turn")
    turns = [word for word in table.extract_words() if abs(word["top"] - head["top"]) < 2][1:]
    for turn in turns:
        row = int(turn["text"]) - 1
        (lane,) = rally.road[row].face_up
        action = rally.rules.actions[lane]
        rolls = [rally.rolls(lane, dice)[row] for dice in (action.stock, action.upgraded)]
        under = table.crop((turn["x0"] - 25, turn["bottom"], turn["x1"] + 25, shop["top"]))
        shown = re.findall(r"[+−]\d+|\b0", under.extract_text())
        assert shown == [signed(roll) for pair in rolls for roll in pair]
    assert len(turns) == sum(bool(row.face_up) for row in rally.road)
