"""Leagues, against one of three rounds that is worked out by hand."""

import json
import re
import shutil
from pathlib import Path

import pytest

import printkit
from printkit import PrintkitError
from tests import reading

RELEASED = Path(__file__).parents[2] / "inputs" / "released" / "0.2.0"
HEAD = "round,pilot,choices,score,tokens,buy\n"


@pytest.fixture(autouse=True)
def files(folder):
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)


def with_results(text):
    Path("league-results.csv").write_text(text, "utf-8")
    return json.loads(printkit.league("league.toml").render("json"))


def standing(pilot, place, score, credits, upgrades=(), tokens=(0, 0, 0)):
    tokens = dict(zip(("track", "offroad", "break"), tokens, strict=True))
    garage = {"credits": credits, "upgrades": list(upgrades), "tokens": tokens}
    return {"pilot": pilot, "place": place, "score": score, "garage": garage}


def test_three_rounds_by_hand(run):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    # Red has the purse of 50. OTTOTT scores 15 and beats the rival's 4, for a bounty of 25.
    red = 50 + 15 + 25 - 60 - 15 - 10 + 4
    # Blue misses round 2. The Decal doubles the prize, and not the bounty.
    blue = 10 - 10 + 2 * 100 + 25 - 200
    assert json.loads(run("league", "league.toml", "--json").output) == {
        "next_round": 4,
        "standings": [
            standing("Blue", 1, -29 + 100, blue, ["decal"], (0, 0, 1)),
            standing("Red", 2, 15 - 10 + 4, red, ["horn", "speed"]),
            standing("Late", 2, 9, 50 + 9),
        ],
    }
    assert before == {path: path.read_bytes() for path in Path().iterdir()}


def test_the_standings_and_a_ledger_show_it():
    standings, red, *_ = map(reading.squeezed, reading.page_texts(league().render()))
    for row in (
        "1. Blue +71 1 25 −29 – +100",
        "2. Red +9 1 9 +15 −10 +4",
        "2. Late +9 0 59 – +9 –",
    ):
        assert reading.squeezed(row) in standings
    for row in ("Blue Milk Run +15 40 Speed Fluctuator, Air Horn 75 15", "Salt Flats +4 4 9"):
        assert reading.squeezed(row) in red


def league(**more):
    return printkit.league("league.toml", **more)


def test_the_chart_climbs_with_the_totals():
    (page,) = reading.pages(league(only="standings").render())
    lines = [each["pts"] for each in page.curves if len(each["pts"]) == 4 and each["width"] > 300]
    (zero,) = {round(line[0][1], 1) for line in lines}
    unit = (zero - min(line[-1][1] for line in lines)) / 71
    totals = {tuple(round((zero - y) / unit) for _, y in line) for line in lines}
    assert totals == {(0, -29, -29, 71), (0, 15, 5, 9), (0, 0, 9, 9)}


def test_pilots_share_the_results_and_the_stock_rival_but_not_the_codes():
    with_results(f"{HEAD}1,Blue,,-40,track,\n")
    (solo,) = json.loads(
        printkit.solo("tibana", seed="SPRING-2", house_rules="house-rules.toml").render("json")
    )
    sheets = reading.pages(league(only="sheets").render())
    texts = [page.extract_text() for page in sheets]
    assert len(texts) == 3
    assert all(f"Beat the rival’s +{solo['rival']['score']}" in text for text in texts)
    codes = [re.findall(r"(?m)^\d+ (\w\d+) (\w\d+) (\w\d+)", text) for text in texts]
    assert len(set(map(tuple, codes))) == 3
    for text, rows in ((texts[0], codes[0]), (texts[2], codes[2])):
        board = {}
        for row, cells in re.findall(r"(\d+)((?: [+−]\d+){6})", text):
            board |= {f"{a}{row}": b for a, b in zip("HJKMPR", cells.split(), strict=True)}
        found = [[reading.number(board[code]) for code in row] for row in rows]
        assert found == [[each["result"] for each in turn.values()] for turn in solo["turns"]]


def test_choices_are_played_in_each_pilots_own_garage():
    line = "T" * 10
    league = with_results(f"{HEAD}1,Red,,10,,speed\n2,Red,{line},,,\n2,Late,{line},,,")
    upgraded, stock = (
        printkit.replay("tibana", line, seed="SPRING-2", garage=printkit.Garage(upgrades=each))
        for each in (["speed"], [])
    )
    assert upgraded.score != stock.score
    scores = {each["pilot"]: each["score"] for each in league["standings"]}
    assert scores == {"Red": 10 + upgraded.score, "Late": stock.score, "Blue": 0}


def test_sheets_for_dice_name_the_pilot_and_the_rival():
    with_results(HEAD)
    first, *others = reading.page_texts(league(only="sheets", dice=True).render())
    assert len(others) == 2
    assert all(part in first for part in ("ROUND 1", "Red", "Beat the rival’s", "Pick an action"))


def test_every_wrong_row_is_reported_at_once():
    rows = [
        "1,Rde,,3,,",
        "1,Red,,3,,",
        "1,red,,4,,",
        "1,Blue,,-20,track=1,",
        "1,Late,,5,,decal",
        "2,Red,TTT,,,",
        "3,Late,TTTTTTTTT,99,,",
        "9,Red,,1,,",
    ]
    with pytest.raises(PrintkitError) as caught:
        with_results(HEAD + "\n".join(rows))
    found = {int(re.search(r"\d+", each.place)[0]): str(each) for each in caught.value.problems}
    wanted = {
        2: "Did you mean 'Red'",
        4: "is in row 3 too",
        5: "New tokens from a score of −20: 2. Tokens placed: 1",
        6: "costs 1,000 credits, and the garage has 80",
        7: "Too few choices",
        8: "the score says +99",
        9: "no round 9",
    }
    assert found.keys() == wanted.keys()
    assert all(words in found[row] for row, words in wanted.items())


def test_results_as_people_type_them():
    clean = with_results(f"{HEAD}1,Red,OTTOTT,,,speed\n1,Blue,,-29,track=1 break=1,repair track")
    typed = (
        "Spring results\n\nRound;Player;Choices;Score;New tokens;Bought\n"
        "Round 1;blue;-;−29;Play Dirty, Track;Repair (track)\n;;;;;\n1; RED ;ott ott;+15;none;"
        "Speed Fluctuator\n1;Late;;-;;\n"
    )
    assert with_results(typed) == clean


@pytest.mark.parametrize(
    ("tokens", "buy", "left"),
    [
        ("track x3", "repair track x2", (1, 0, 0)),
        ("TTT", "2 repairs", (1, 0, 0)),
        ("3 on track", "repair", (2, 0, 0)),
        ("2 track 1 break", "Repairs: 3", (0, 0, 0)),
        ("T2 O1", "repair track and offroad", (1, 0, 0)),
        ("Play Dirty", "1 horn and 2x repair break", (0, 0, 1)),
    ],
)
def test_counts_as_people_type_them(tokens, buy, left):
    red = with_results(f"{HEAD}1,Red,,-30,{tokens},{buy}")["standings"][-1]
    assert tuple(red["garage"]["tokens"].values()) == left


def test_the_ledger_counts_repairs_and_names_their_action():
    with_results(f"{HEAD}1,Red,,-30,track,2 repairs")
    red = reading.page_texts(league(only="ledgers").render())[0]
    assert "Repair: Track ×2" in red


@pytest.mark.parametrize(
    ("wrong", "later"),
    [
        ("1,Red,,sixty,,", "2,Red,,1,,speed horn"),
        ("1,Redd,,60,,", "2,Red,,1,,speed horn"),
        ("1,Red,TTT,,,", "2,Red,,1,,speed horn"),
        ("1,Red,,-25,,", "2,Red,,1,,repair track"),
        ("1,Red,,-25,,", "2,Red,TTTTTTTTTT,-14,track,"),
        ("1,Red,,20,,sped", "2,Red,TTTTTTTTTT,20,,"),
    ],
)
def test_one_mistake_breeds_no_others_and_hides_no_sure_one(wrong, later):
    with pytest.raises(PrintkitError) as caught:
        with_results(f"{HEAD}{wrong}\n{later}\n3,Red,,1,,decal")
    assert [re.match(r"row (\d)", each.place)[1] for each in caught.value.problems] == ["2", "4"]


def test_one_column_may_hold_choices_or_a_score_but_one_must_be_there():
    clean = with_results(f"{HEAD}1,Red,OTTOTT,,,\n1,Blue,,-9,,")
    assert with_results("round,pilot,choices or score\n1,Red,OTTOTT\n1,Blue,−9") == clean
    with (
        pytest.warns(printkit.PrintkitWarning),
        pytest.raises(PrintkitError, match="no choices or score column"),
    ):
        with_results("round,pilot,points\n1,Red,4")


def test_a_name_is_the_same_however_its_accent_is_encoded():
    Path("league-players.csv").write_text("pilot\nZoe\nZoë O'Neil", "utf-8")
    first, _ = with_results(f"{HEAD}1,ZOE\u0308 O’NEIL,,4,,")["standings"]
    assert (first["pilot"], first["score"]) == ("Zoë O'Neil", 4)


def test_an_empty_results_file_is_round_1_and_a_missing_one_is_a_mistake():
    assert with_results("")["next_round"] == 1
    Path("league-results.csv").unlink()
    with pytest.raises(PrintkitError, match="Before round 1"):
        league()


def test_later_pages_of_a_long_race_name_their_pilot_and_take_orders():
    with_results(f"{HEAD}3,Red,,1,,")
    second = reading.page_texts(league(only="sheets").render())[1]
    assert "ROUND4·RED·ROWS" in reading.squeezed(second)
    assert "THEN I BUY" in second


def test_a_right_to_left_name_stands_beside_its_place_on_the_podium():
    Path("league-players.csv").write_text("pilot\nשרה\nBo", "utf-8")
    with_results(f"{HEAD}1,שרה,,9,,")
    (page,) = reading.pages(league(only="standings").render())
    name = min((each for each in page.chars if each["text"] == "ה"), key=lambda each: each["top"])
    assert name["x0"] == pytest.approx(page.search("PLACE 1")[0]["x0"], abs=1)


def test_after_the_last_round_there_are_no_more_sheets():
    assert with_results(f"{HEAD}4,Red,,1,,")["next_round"] is None
    assert len(reading.sizes(league().render())) == 1 + 3
    with pytest.raises(PrintkitError, match="last round"):
        league(only="sheets")


def test_a_starter_brings_its_tables_and_replaces_nothing(run):
    run("new", "league", "cup")
    assert json.loads(run("league", "cup.toml", "--json").output)["next_round"] == 3
    Path("cup.toml").unlink()
    assert "cup-players.csv is there already" in run("new", "league", "cup", status=2).output
    assert not Path("cup.toml").exists()
