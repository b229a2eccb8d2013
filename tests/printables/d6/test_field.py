"""The field as the GM and the players get it: odds, notes, the handout, cards and tokens."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

import printkit
from printkit import PrintkitError, PrintkitWarning, Rider, Segment, Track
from printkit.games.d6.pool import Pool
from tests import reading

RIDERS = "name,skill,npc,speed\nAna,12D,no,\nBo,17D+2,yes,high\n"
SECRETS = "oiled|crusher|sabotage|737|742|17D|Keeps to"
TRACK = Track(
    "Quarry",
    (
        Segment(
            "Belt",
            737,
            "It runs backward.",
            ("The crusher.",),
            ("A sabotage.",),
            notes="It is oiled.",
        ),
    ),
)


@pytest.fixture
def riders(folder):
    (folder / "r.csv").write_text(RIDERS)
    return printkit.read_riders("r.csv")


def test_the_command_and_the_overview_give_the_same_odds(run, riders):
    found = json.loads(run("odds", "field", "--riders", "r.csv", "--json").stdout)
    exact = printkit.field_odds(riders=riders)
    assert found == {
        "riders": [{"name": r.name, "finish": r.finish, "win": r.win} for r in exact.riders],
        "tie": exact.tie,
        "nobody": exact.nobody,
    }
    bo = exact.riders[1]
    told = run("odds", "field", "garang", "--riders", "r.csv").stdout
    assert re.search(f"Bo +High Speed +{bo.finish:.1%} +{bo.win:.1%}", told)
    run("odds", "field", "--riders", "r.csv", "-o", "o.pdf")
    (page,) = reading.page_texts(Path("o.pdf").read_bytes())
    assert f"High {bo.finish:.0%} {bo.win:.0%}" in page
    assert f"Nobody finishes: {exact.nobody:.0%}" in page


def test_speeds_that_cannot_be_ridden_are_refused_together(run, folder):
    (folder / "r.csv").write_text("name,skill,speed\nAna,5D,Crusing\nBo,5D,racing\n")
    told = run("odds", "field", "harbor-loop", "--riders", "r.csv", status=2).stderr
    assert re.search("row 2.*Did you mean 'Cruising'.*row 3.*no Racing Speed", told, re.S)


def test_too_large_a_race_has_no_wins_but_has_its_overview():
    track = Track("T", (Segment("S", 0),) * 51)
    field = [Rider(f"R{n}", Pool(9)) for n in range(200)]
    with pytest.raises(PrintkitError, match="more than 10,000 rolls"):
        printkit.field_odds(track, riders=field)
    words = reading.text(printkit.overview(track, riders=field[:50]).render())
    assert "Finishes" in words and "Wins" not in words and "up to 2,500 rolls" in words


def test_notes_reach_the_gm():
    for printable in (printkit.cards(TRACK), printkit.overview(TRACK)):
        assert re.search("GM’s notes.{,12}It is oiled", reading.text(printable.render()))


def test_nothing_secret_is_in_a_file_for_players(riders):
    handout = printkit.overview(TRACK, audience="players", riders=riders, pools="17D")
    for printable in (handout, printkit.riders(riders, track=TRACK, audience="players")):
        page = reading.soup(printable.render("html"))
        for art in page.select("style, script, svg path"):
            art.decompose()
        source = re.sub(r'(style|d|transform|viewbox|id|href|clip-path)="[^"]*"', "", str(page))
        words = reading.text(printable.render())
        assert "Belt" in source and "Belt" in words
        assert not re.search(rf"(?<![\d.])(?:{SECRETS})\b", source + words)
        assert "%" not in words
    assert "It runs backward." in reading.text(handout.render())
    assert not re.search(r"[+−]\d", reading.text(printkit.overview(audience="players").render()))
    cards = printkit.cards(TRACK, audience="players", riders=riders).render("html")
    assert b"oiled" not in cards


def test_a_rider_has_a_card_a_token_and_a_place(riders):
    cut_outs, board = reading.page_texts(printkit.riders("r.csv", track="glass-canyon").render())
    for words in ("17D+2", "Keeps to High Speed", "NPC · FOR THE GM", "Racing 20 · All Out 40"):
        assert words in cut_outs
    assert cut_outs.count("Ana") == 4
    assert re.search("Glass Canyon.*Mirror Flats.*1st 2nd 3rd", board)


@pytest.mark.parametrize("name", ["Bo", "Featherstonehaugh", "Long name " * 11 + "ends here"])
def test_a_token_folds_into_a_triangle_with_no_fold_through_its_words(name):
    pdf = printkit.riders([Rider(name, Pool(5))]).render()
    page = reading.pages(pdf)[0]
    upright = [
        line for line in page.lines if line["width"] < 0.1 and line["dash"] and line["dash"][0]
    ]
    folds = sorted(upright, key=lambda line: (round(line["top"]), line["x0"]))[:3]
    edges = [min(curve["x0"] for curve in page.curves), *(fold["x0"] for fold in folds)]
    faces = [right - left for left, right in pairwise(edges)]
    assert min(faces) > 14 * reading.MM and max(faces) < 0.46 * sum(faces)
    on_it = [c for c in page.chars if folds[0]["top"] < c["top"] < c["bottom"] < folds[0]["bottom"]]
    assert reading.squeezed(name) in reading.squeezed("".join(c["text"] for c in on_it))
    assert not [c for c in on_it for fold in folds if c["x0"] < fold["x0"] < c["x1"]]


def test_the_board_has_a_place_for_each_of_a_large_field():
    field = [Rider(f"R{n}", Pool(5), picture="🐉") for n in range(45)]
    words = reading.text(printkit.riders(field).render())
    assert re.findall(r"\b(\d+)(?:st|nd|rd|th)\b", words) == [str(n) for n in range(1, 46)]


def test_a_picture_outside_the_riders_folder_is_refused(folder):
    (folder / "race").mkdir()
    (folder / "race/r.csv").write_text("name,skill,picture\nBo,5D,../me.png\n")
    with pytest.raises(PrintkitError, match=r"row 2 \(picture\).*outside"):
        printkit.riders("race/r.csv")


@pytest.mark.parametrize(
    "heads", ["speed,picture,notes", "Top speed,pictures,note", "speed,speed,notes"]
)
def test_tables_that_meant_something_else_by_the_new_columns_still_print(folder, heads):
    odd = "350 km/h,https://example.org/a.png,#REF!"
    (folder / "r.csv").write_text(f"name,skill,npc,{heads}\nBo,5D,yes,{odd}\n,,,x,x,x\n")
    (folder / "t.csv").write_text(
        f"name,difficulty,{heads}\nBelt,5,{odd}\nPit,0,,r.csv,\n,,x,x,x\n"
    )
    with pytest.warns(PrintkitWarning):
        field = printkit.read_riders("r.csv")
        pages = [
            printkit.racelog("t.csv", riders=field, seed="A"),
            printkit.overview("t.csv", riders=field),
        ]
        assert all(re.search("Belt.*Bo", reading.text(each.render())) for each in pages)
