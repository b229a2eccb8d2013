"""A typed phrase is read whole or named in a message."""

import json
import warnings
from pathlib import Path

import pytest

import printkit
from printkit import Garage, PrintkitError, PrintkitWarning
from tests import reading

CREDITS = 5000


def league(buy, tokens="track=2 break=1", **more):
    """A pilot with both Fluctuators takes three tokens and goes shopping."""
    Path("l.toml").write_text(
        'name="L"\nseed="S"\ncourses=["blue", "tibana"]\nplayers="p.csv"\nresults="r.csv"'
    )
    Path("p.csv").write_text(f"pilot,credits,upgrades\nBo,{CREDITS},speed handling")
    Path("r.csv").write_text(f'round,pilot,score,tokens,buy\n1,Bo,-30,"{tokens}","{buy}"', "utf-8")
    return printkit.league("l.toml", **more)


def garage_after(*cells):
    return json.loads(league(*cells).render("json"))["standings"][0]["garage"]


@pytest.mark.parametrize(
    ("buy", "color"),
    [
        ("paint black with flame decal", "black with flame decal"),
        ("paint: Speed Yellow", "Speed Yellow"),
        ("Paint (rule book red)", "rule book red"),
        ("paint blue and white", "blue and white"),
        ("paint needs repair gray", "needs repair gray"),
        ("paint: black and speed stripes", "black and speed stripes"),
        ("paint: red & decal", "red & decal"),
        ("paint red + white;", "red + white"),
    ],
)
def test_all_that_follows_paint_is_its_color(buy, color):
    garage = garage_after(buy)
    assert (garage["credits"], garage["upgrades"]) == (CREDITS - 200, ["speed", "handling"])
    assert color in reading.text(league(buy, only="ledgers").render())


@pytest.mark.parametrize(
    ("buy", "spent"),
    [
        ("paint teal, decal", 1200),
        ("The Cheater’s Rule Book & Sponsorship Decal.", 1700),
        ("rule book decal", 1700),
        ("decal and paint red and white", 1200),
        ("Uninstall: Speed Fluctuator; 2x repair on track", 520),
        ("repair track -1\nrepair: break", 20),
        ("n/a", 0),
        ("decal; rulebook + paint red\nrepair track", 1910),
    ],
)
def test_whole_entries_are_bought(buy, spent):
    assert garage_after(buy)["credits"] == CREDITS - spent


@pytest.mark.parametrize(
    "buy",
    [
        "none, saving for decal",
        "no decal",
        "decal?",
        "-decal",
        "decal (0)",
        "decal next round",
        "decal/rulebook",
        "decal or rulebook",
        "paint: none",
        "paint?",
        "uninstall speed decal",
        "uninstall speed and decal",
        "repair track decal",
        "repair track?",
        "2 decals",
    ],
)
def test_anything_else_is_named_with_its_cell(buy):
    with pytest.raises(PrintkitError) as caught:
        league(buy)
    (problem,) = caught.value.problems
    assert problem.place == "row 2, column E (buy)"
    assert "repair" in problem.fix or "track=1" in problem.fix


@pytest.mark.parametrize(
    "buy",
    [
        "paint red + decal",
        "paint: red; decal",
        "paint red | 2 repairs",
        "paint teal decal",
        "paint dark blue repair track x2",
        "paint black with flames & decal",
        "uninstall speed & decal",
    ],
)
def test_what_may_or_may_not_be_bought_is_quoted_as_typed(buy):
    with pytest.raises(PrintkitError) as caught:
        league(buy)
    assert f"(buy): '{buy}'" in str(caught.value) and "comma" in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "placed"),
    [
        ("2 to track, 1 to break", [2, 0, 1]),
        ("Stay on Track (2) and off-road", [2, 1, 0]),
        ("3 tokens on break", [0, 0, 3]),
    ],
)
def test_tokens_go_where_the_whole_entry_says(typed, placed):
    assert list(garage_after("", typed)["tokens"].values()) == placed


@pytest.mark.parametrize("typed", ["Bob", "too", "track?", "not track", "track 2 1 break"])
def test_other_words_place_no_tokens(typed):
    with pytest.raises(PrintkitError, match=r"column D \(tokens\).*like track=1"):
        league("", typed)


def players(text):
    Path("p.csv").write_text(text, "utf-8")
    return printkit.read_players("p.csv")


@pytest.mark.parametrize("cell", ["decal?", "(decal)", "speed -decal", "no decal", "~decal~"])
def test_a_doubtful_upgrade_is_not_fitted(cell):
    with pytest.raises(PrintkitError, match=r"column B \(upgrades\).*Choose from: speed"):
        players(f"pilot,upgrades\nAnn,{cell}")


def test_an_exponent_is_read_where_no_digit_is_lost():
    assert players("pilot,credits\nAnn,1.350E+03")[0].credits == 1350
    with pytest.raises(PrintkitError, match="not a whole number"):
        players("pilot,credits\nAnn,1.35E+03")


def test_a_garage_takes_tokens_as_results_do():
    assert players('pilot,tokens\nAnn,"2 on track, break x1"')[0].tokens == (2, 0, 1)


@pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")
@pytest.mark.parametrize("head", ["No upgrades", "Upgrades 2025"])
def test_only_a_number_makes_a_numbered_column(head):
    assert players(f"pilot,upgrades,{head}\nAnn,speed,decal") == [Garage("Ann", upgrades=["speed"])]


@pytest.mark.parametrize("lines", [("engine fire", "oil slick", "birds"), ("Hits the", "Wall")])
def test_each_line_of_a_cell_is_an_outcome(lines):
    cell = "\n".join(lines)
    Path("t.csv").write_text(f'name,difficulty,complications\nA,5,"{cell}"')
    card = reading.page_texts(printkit.cards("t.csv", layout="pages").render())[0]
    assert all(f"{number}. {line}" in card for number, line in enumerate(lines, 1))


@pytest.mark.parametrize(
    ("typed", "outcomes", "is_doubtful"),
    [
        ("Engine fire\nOil slick", ("Engine fire", "Oil slick"), False),
        ("Out.\nLast (for now).\nA fire", ("Out.", "Last (for now).", "A fire"), False),
        ("a) out\nb) last", ("out", "last"), False),
        ("out\n\nlast", ("out", "last"), False),
        ("engine fire\noil slick\nbirds", ("engine fire", "oil slick", "birds"), True),
        ("It hits the wall and\nspins out.", ("It hits the wall and spins out.",), True),
        ("- out of\n  the race\n- last", ("out of the race", "last"), True),
        ("It meets the\nHutt.", ("It meets the", "Hutt."), True),
    ],
)
def test_a_toml_text_that_reads_two_ways_opens_and_names_the_list(typed, outcomes, is_doubtful):
    Path("t.toml").write_text(
        f'name = "T"\n[[segment]]\nname = "A"\ndifficulty = 5\nfailure = """\n{typed}\n"""'
    )
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", PrintkitWarning)
        assert printkit.read_track("t.toml").segments[0].failure == outcomes
    told = " ".join(str(each.message) for each in notes)
    assert ("segment 1, failure" in told and "failure = [" in told) == is_doubtful
