"""Plays solo races from the finished page alone."""

import json
import re
from random import Random

import pytest
from PIL import ImageChops

import printkit
from printkit import COURSES, Garage, custom_course
from printkit.games.scrib_doon.solo import Race
from tests import boards, reading
from tests.reading import MM, NUMBER, number

CODE = r"[HJKMPR]\d+"
ROW = rf"\b(\d+) ({CODE}) ({CODE}) ({CODE})\b"
GARAGE = Garage(upgrades=["handling", "decal"], tokens={"track": 1, "break": 13})


def numbers_in(text):
    return list(map(number, re.findall(NUMBER, text)))


def read_pdf(pdf):
    """Each row's codes, and the numbers in each cell of the board, by their places on the page."""
    codes, board = {}, {}
    for page in reading.pages(pdf):
        for row, *three in re.findall(ROW, page.extract_text(y_tolerance=4)):
            codes[int(row)] = three
        words = page.extract_words(extra_attrs=["fontname"], x_tolerance=1.5)
        heads = [
            word for word in words if word["text"] in set("HJKMPR") and "Bold" in word["fontname"]
        ]
        if not heads:
            continue
        below = [word for word in words if word["top"] > heads[0]["bottom"]]
        indexes = [word for word in below if "Exo" in word["fontname"]]
        for word in below:
            near = [
                i for i in indexes if abs(i["top"] - word["top"]) < 6.5 and i["x1"] < word["x0"]
            ]
            if near and word not in indexes:
                head = min(heads, key=lambda h, w=word: abs(h["x0"] + h["x1"] - w["x0"] - w["x1"]))
                row = max(near, key=lambda index: index["x0"])["text"]
                board.setdefault(head["text"] + row, []).extend(numbers_in(word["text"]))
    return [codes[row] for row in sorted(codes)], board


def read_html(html):
    page, board = reading.soup(html), {}
    codes = [
        [span.text for span in row.select(".pick > span")] for row in page.select("tr:has(.pick)")
    ]
    for table in page.select("table[aria-label^='Pit board']"):
        heads = [head.text for head in table.select("thead th")][1:]
        for row in table.select("tbody tr"):
            for head, cell in zip(heads, row.select("td"), strict=True):
                board.setdefault(head + row.th.text, []).extend(numbers_in(cell.text))
    return codes, board


def read(printable, format, **options):
    return {"pdf": read_pdf, "html": read_html}[format](printable.render(format, **options))


@pytest.mark.parametrize(
    ("format", "paper"), [("pdf", "a4"), ("pdf", "letter"), ("pdf", "a5"), ("html", "a4")]
)
@pytest.mark.parametrize(
    "course",
    [COURSES[0], COURSES[4], COURSES[7], COURSES[8], custom_course(turns=45)],
    ids=lambda c: c.id,
)
def test_playing_the_page_gives_replays_score(course, format, paper):
    codes, board = read(printkit.solo(course, seed="play", garage=GARAGE), format, paper=paper)
    assert len(board) == 6 * len(codes)
    assert [0] not in board.values()
    chooser, line, results = Random(1), "", []
    for row in codes:
        action = chooser.randrange(3)
        line += "TOB"[action]
        results += board[row[action]]
        if course.negatives and sum(result < 0 for result in results) == course.negatives:
            break
    replay = printkit.replay(course, line, seed="PLAY", garage=GARAGE)
    assert (replay.results, replay.score) == (results, sum(results))


@pytest.mark.parametrize(
    ("format", "paper"), [("pdf", "a4"), ("pdf", "half-letter"), ("html", "a4")]
)
def test_any_garage_agrees_with_every_single_garage(format, paper):
    codes, board = read(printkit.solo("ord", seed="any", any_garage=True), format, paper=paper)
    for upgraded in (0, 1):
        for tokens in range(25):
            placed = dict.fromkeys(("track", "offroad", "break"), tokens)
            garage = Garage(upgrades=["speed", "handling", "rulebook"] * upgraded, tokens=placed)
            (race,) = json.loads(printkit.solo("ord", seed="any", garage=garage).render("json"))
            for row, turn in zip(codes, race["turns"], strict=True):
                for code, cell in zip(row, turn.values(), strict=True):
                    roll, spare = board[code][2 * upgraded : 2 * upgraded + 2]
                    assert cell == {"code": code, "result": roll - tokens or spare - tokens}


@pytest.mark.parametrize("options", [{}, {"large_print": True, "paper": "a5"}], ids=str)
def test_each_part_of_an_any_garage_board_stands_under_its_name(options):
    race = Race("ANY", COURSES[7])
    pdf = printkit.solo(race.course, seed=race.seed, any_garage=True).render(**options)
    text = reading.text(pdf)
    if options:
        # Pages that share what they draw do not hold their words in reading order.
        text = " ".join(" ".join(page.extract_text() for page in reading.pages(pdf)).split())
    boards.assert_both_give_the_rolls(text, race)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "garage", [Garage(), GARAGE, Garage("Ana", "Flea", "teal", credits=9, tokens={"track": 24})]
)
def test_each_standard_course_is_one_page(paper, garage):
    pdf = printkit.solo(seed="one page", garage=garage).render(paper=paper)
    assert len(reading.sizes(pdf)) == 8
    turns = reading.pages(pdf)[7].crop((0, 130, 60, 560))
    assert min(reading.row_heights(turns, list(map(str, range(1, 21))))) >= 6 * MM - 0.02


def test_every_page_of_a_run_is_the_sheet_that_its_seed_gives_alone():
    run = printkit.solo("ord", seed="run", count=12).render()
    for at in (0, 1, 5, 11):
        alone = printkit.solo("ord", seed=f"run-{at + 1}").render()
        assert reading.letters(reading.page_texts(run)[at]) == reading.letters(reading.text(alone))
        pictures = reading.picture(run, at, 100), reading.picture(alone, 0, 100)
        _, most = ImageChops.difference(*pictures).convert("L").getextrema()
        # Rounding may move a letter by a part of a pixel, which changes its edges' gray.
        assert most < 128


def test_a_seed_that_leaves_no_room_for_a_number_is_told_how_long_it_may_be():
    with pytest.raises(printkit.PrintkitError, match=r"has 58 characters.*to 57 or fewer"):
        printkit.solo("blue", seed="x" * 58, count=10)


def test_the_footer_says_how_to_reprint():
    words = reading.text(printkit.solo("tib", seed="dune-otter", garage=GARAGE).render())
    assert "Seed DUNE-OTTER · upgrades handling, decal; tokens track=1, break=13 · dice v1" in words


def test_the_key_is_on_pages_of_its_own():
    printable = printkit.solo("tib", seed="key", key=True)
    pdf = printable.render()
    sheet, _, key = reading.page_texts(pdf)
    (race,) = json.loads(printable.render("json"))
    lines = reading.pages(pdf)[-1].extract_text(y_tolerance=4).splitlines()
    rows = {line[0]: line for line in lines if re.match(rf"[TOB] {NUMBER}", line)}
    for letter, action in zip("TOB", ("track", "offroad", "break"), strict=True):
        results = list(map(number, re.findall(NUMBER, rows[letter])))
        assert results == [turn[action]["result"] for turn in race["turns"]]
    best = sum(max(cell["result"] for cell in turn.values()) for turn in race["turns"])
    assert f"Best in hindsight: +{best}" in key
    assert "hindsight" not in sheet


def test_a_club_runs_one_race_in_bookmarked_garages():
    club = [Garage("Ana"), Garage("Bo", upgrades=["speed"])]
    printable = printkit.solo("tib", seed="club", garage=club)
    assert reading.bookmarks(printable.render()) == [
        (f"{n} · Tibana Speedway · CLUB", at) for at, n in enumerate(("Ana", "Bo"))
    ]
    ana, bo = (
        [turn["offroad"] for turn in race["turns"]] for race in json.loads(printable.render("json"))
    )
    assert ana == bo
