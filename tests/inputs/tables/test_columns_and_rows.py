"""What a user typed is read, or a message or a note names it."""

import re
from pathlib import Path

import pytest

import printkit
from printkit import Garage, PrintkitError, PrintkitWarning, Segment
from tests import reading


def players(text):
    Path("p.csv").write_text(text, "utf-8")
    return printkit.read_players("p.csv")


def segments(text):
    Path("t.csv").write_text(text, "utf-8")
    return printkit.read_track("t.csv").segments


def problems(read, text):
    with pytest.raises(PrintkitError) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    "heads",
    [
        "Complication,Complication 2,Complication 3",
        "complication_1,complication_2,complication_3",
        "1st complication,Second complication,Complication #3",
        "Complication A,Complication B,Other complications",
        "Complication,Complication,Complications",
    ],
)
def test_every_numbered_column_is_printed(heads):
    (segment,) = segments(f"name,difficulty,{heads}\nHairpin,5,Dust,Rockfall,Ambush\n")
    assert segment.complications == ("Dust", "Rockfall", "Ambush")
    assert "Ambush" in reading.text(printkit.cards("t.csv").render())


@pytest.mark.parametrize(
    "text",
    [
        "pilot,Upgrade,Upgrade 2,Upgrade 3,Tokens 1,Tokens 2\nAnn,speed,,decal,track=1,break=2",
        "pilot,speed,handling,decal,track,offroad,break\nAnn,yes,no,x,1,-,2",
        "pilot,Speed Fluctuator,Decal? (y/n),Stay on Track,Tokens (break)\nAnn,✓,TRUE,1,2",
        "pilot,upgrades,decal,tokens,track,break\nAnn,speed,yes,track=1,0,2",
    ],
)
def test_a_garage_spread_over_columns(text):
    wanted = Garage("Ann", upgrades=["speed", "decal"], tokens={"track": 1, "break": 2})
    assert players(text) == [wanted]


def test_tokens_given_in_two_columns_are_refused():
    (problem,) = problems(players, "pilot,tokens,break\nAnn,break=1,2")
    assert (problem.place, problem.field) == ("row 2 (tokens)", "tokens")


def test_a_row_of_upgrades_is_not_taken_for_the_header():
    (garage,) = players("pilot,upgrade,upgrade,upgrade\nPlayer 1,speed,handling,decal")
    assert garage.upgrades == ("speed", "handling", "decal")


@pytest.mark.parametrize("head", ["Segment name", "Name", "Title"])
def test_a_column_that_counts_the_segments_does_not_name_them(head):
    with pytest.warns(PrintkitWarning, match=r"not read: A \('Segment'\)"):
        assert segments(f"Segment,{head},Difficulty\n1,Hairpin,5") == (Segment("Hairpin", 5),)


def test_heads_as_people_word_them():
    assert players("Pilot name,Pod name,Paint colour\nAnn,Flea,red") == [
        Garage("Ann", "Flea", "red")
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("pilot,Phone\nAnn,5", r"columns were not read: B \('Phone'\)"),
        ("Player,Pilot\nSam,Ann", r"columns were not read: A \('Player'\)"),
        ("Pilot,Pilot name\n1,Ann", r"columns were not read: A \('Pilot'\)"),
        ("pilot,Track\nAnn,Blue Milk Run", r"columns were not read: B \('Track'\)"),
        ("pilot,\nAnn,owes 5", r"columns were not read: B \(no head\)"),
        ("pilot,Notes\nAnn,\n,Bob comes late", "were left out: 3"),
        ("Bob,Flea\npilot,pod\nAnn,", "above the header were not read: 1"),
    ],
)
def test_what_is_left_unread_is_named(text, note):
    with pytest.warns(PrintkitWarning) as notes:
        assert players(text) == [Garage("Ann")]
    assert re.search(note, str(notes[-1].message))


@pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")
@pytest.mark.parametrize(
    ("text", "place", "field"),
    [
        ("pilot,Upgrade,Upgarde 2\nAnn,speed,decal", "row 1, column C", "upgrades"),
        ("pilot,decal\nAnn,maybe", "row 2, column B (decal upgrade)", "decal upgrade"),
        ("pilot,credits\nAnn,1.125", "row 2, column B (credits)", "credits"),
        ("pilot,pod\nAnn,#REF!", "row 2, column B (pod)", "pod"),
        ("pilot,pod\n,Flea", "row 2, column A (pilot)", "pilot"),
    ],
)
def test_a_problem_has_its_place_field_and_fix(text, place, field):
    (problem,) = problems(players, text)
    assert (problem.place, problem.field) == (place, field)
    assert problem.cause.endswith(".") and problem.fix.endswith(".")


@pytest.mark.parametrize(
    "last",
    [
        "Updated 3 Jan",
        "Last updated:,3 Jan",
        "Total (2),",
        "Source: the club's list",
        "* has not paid",
        "03/01/2026",
        "Page 1 of 1",
        "2 rows",
        "Prepared by Sam",
        "Ask Sam about the spare pods.",
        "\nSpring season",
        "pod,pilot",
    ],
)
def test_a_row_that_may_be_no_pilot_is_named(last):
    text = f"pilot,pod\nAnn,Flea\nBob,Bucket\n{last}"
    assert [problem.place for problem in problems(players, text)] == [
        f"row {len(text.splitlines())}"
    ]


@pytest.mark.parametrize("name", ["Cy", "Total Eclipse", "Jan", "R2-D2", "#1 Fan", "Sam Vo Jr."])
def test_a_last_pilot_with_only_a_name_is_a_pilot(name):
    assert players(f"pilot,pod\nAnn,Flea\n{name}")[1] == Garage(name)


@pytest.mark.parametrize(
    "text",
    [
        "```csv\npilot,pod\nAnn,Flea\n```",
        "| pilot | pod |\n|---|:--|\n| Ann | Flea |",
        "pilot,pod\n-----,---\nAnn,Flea\nPILOT,POD,\n======",
    ],
)
def test_rules_fences_and_repeated_headers_are_no_pilots(text):
    assert players(text) == [Garage("Ann", "Flea")]
