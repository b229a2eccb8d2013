"""What a league's pages say, for the three rounds that test_league.py works out by hand."""

import json
import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

import printkit
from tests import placing, reading

RELEASED = Path(__file__).parents[2] / "inputs" / "released" / "0.2.0"


@pytest.fixture(autouse=True)
def files(folder):
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)


def part(only):
    return printkit.league("league.toml", only=only).render()


def podium():
    return re.findall(r"PLACE (\d) (\w+)", reading.text(part("standings")))


def test_scores_that_beat_the_rival_are_bold():
    words = placing.words(part("standings"))
    # The line over the table explains R1.
    *_, head = (word for word in words if word.text == "R1")
    end = next(word for word in words if word.text == "rounds")
    scores = [word for word in words if head.y < word.y < end.y and word.right > head.left]
    assert len(scores) == 3 * 3
    assert [word.text for word in scores if "Bold" in word.font] == ["+100", "+15"]


def test_the_podium_leaves_off_a_tie_that_it_has_no_room_for():
    assert podium() == [("1", "Blue"), ("2", "Red"), ("2", "Late")]
    for name, row in (("players", "Fourth,,\n"), ("results", "1,Fourth,,9,,\n")):
        with Path(f"league-{name}.csv").open("a") as file:
            file.write(row)
    assert podium() == [("1", "Blue")]


def test_the_calendar_has_each_rounds_rival_and_the_head_names_the_next():
    page = reading.text(part("standings"))
    assert "Next: Kestar’s Folly. 3/4" in page
    for round, course in enumerate(("Blue Milk Run", "Tibana Speedway", "Salt Flats"), 1):
        solo = printkit.solo(course, seed=f"SPRING-{round}", house_rules="house-rules.toml")
        (race,) = json.loads(solo.render("json"))
        assert f"{round} {course} {race['rival']['name']} +{race['rival']['score']}" in page


def test_a_ledger_keeps_the_row_of_a_missed_round_empty():
    _, blue, _ = reading.page_texts(part("ledgers"))
    assert (
        "Brought forward 10 1 Blue Milk Run −29 29 Repair: Track 10 0 2 Tibana Speedway "
        "3 Salt Flats +100 225 Paint: teal 200 25 4 Kestar’s Folly"
    ) in blue


def test_the_next_sheet_is_for_the_garage_as_it_now_stands():
    red, *_ = reading.page_texts(part("sheets"))
    assert "CREDITS IN HAND 9 " in red
    assert "T Track −3 to +5" in red


def big_league(pilots, rounds, score=lambda pilot, round: 20 + (pilot * round) % 17):
    names = [f"Pilot{number}" for number in range(pilots)]
    Path("p.csv").write_text("\n".join(["pilot", *names]))
    rows = [
        f"{round},{name},{score(at, round)}"
        for round in range(1, rounds + 1)
        for at, name in enumerate(names)
    ]
    Path("r.csv").write_text("\n".join(["round,pilot,score", *rows]))
    Path("big.toml").write_text(
        f"name = 'Cup'\nseed = 'S'\ncourses = {['tibana'] * rounds}\n"
        "players = 'p.csv'\nresults = 'r.csv'"
    )
    return printkit.league("big.toml", only="standings")


@pytest.mark.parametrize(
    ("pilots", "rounds", "paper"), [(31, 22, "a4"), (31, 23, "letter"), (4, 50, "100x150mm")]
)
def test_no_score_total_or_head_of_the_standings_is_broken(pilots, rounds, paper):
    pdf = big_league(pilots, rounds, lambda pilot, round: 33).render(paper=paper)
    words = reading.text(pdf).split()
    assert words.count("+33") >= pilots * rounds
    assert words.count(f"+{33 * rounds}") >= pilots
    assert {"Total", "Rivals", "beaten", "Credits", f"R{rounds}"} <= set(words)
    assert words.count("Credits") == words.count("beaten")


@pytest.mark.parametrize(("pilots", "lines"), [(12, 12), (20, 16)])
def test_every_line_of_the_chart_is_named(pilots, lines):
    pdf = big_league(pilots, 3).render()
    first = reading.pages(pdf)[0]
    drawn = [each for each in first.curves if len(each["pts"]) == 4 and not each["fill"]]
    starts = [each["pts"][0] for each in drawn]
    assert starts.count(max(starts, key=starts.count)) == lines
    words = placing.words(pdf)
    top, bottom = (next(w.y for w in words if w.text == each) for each in ("round", "highest"))
    names = [word for word in words if top < word.y < bottom and word.text.startswith("Pilot")]
    heights = sorted(word.y for word in names)
    assert len({word.text for word in names}) == lines
    assert all(below - above >= names[0].size for above, below in pairwise(heights))


def test_a_long_leagues_tables_share_the_rounds_and_keep_them_near_the_names():
    Path("l.toml").write_text(
        f'name="L"\nseed="S"\ncourses={["tibana"] * 23}\nplayers="p.csv"\nresults="r.csv"'
    )
    Path("p.csv").write_text("pilot\nBo")
    rows = "".join(f"{round},Bo,25\n" for round in range(1, 24))
    Path("r.csv").write_text(f"round,pilot,score\n{rows}")
    words = placing.words(printkit.league("l.toml", only="standings").render())
    _, *heads = (word for word in words if re.fullmatch(r"R\d+", word.text))
    last_table = [word for word in heads if word.y == heads[-1].y]
    assert len(heads) == 23 and 10 < len(last_table) < 16
    assert last_table[0].left < 200


def test_money_is_reworded_apart_from_a_zines_credits():
    Path("w.po").write_text('msgctxt "money"\nmsgid "Credits"\nmsgstr "Doubloons"')
    standings = printkit.league("league.toml", only="standings")
    assert "Doubloons" in reading.text(standings.render(words="w.po"))
    back = reading.page_texts(printkit.zine(seed="A", layout="pages").render(words="w.po"))[-1]
    assert "credits" in back.casefold() and "doubloons" not in back.casefold()
