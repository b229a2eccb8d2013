"""A race log in the browser, against the rules in Python."""

import pytest

import printkit
from printkit import PrintkitError, PrintkitWarning, Rider, Segment, Track
from printkit.games.d6.pool import Pool
from printkit.games.d6.vehicles import POD, SCORINGS, SPEEDS, SWOOP, WRONG_SKILL, Attempt
from printkit.printables.d6 import log_sheet
from tests.play.table import enter, notes, read

TRACK = Track("Loop", (Segment("Dip", -5), Segment("Beach", 15), Segment("Jump", 30)))
CAUTIOUS, _, HIGH, RACING, ALL_OUT = SPEEDS
# By row: the speed, the maneuvers, speed maneuvers and carried penalty.
RIDDEN = {
    1: (RACING, 5, 5, 0),
    2: (ALL_OUT, 0, 3, 10),
    3: (CAUTIOUS, 0, 0, 0),
}
ROLLS = {1: (48, 48, 60), 2: (99, 95, 102), 3: (9, 30, 35)}


@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_blank_log(visit, scoring):
    page = visit(printkit.racelog(TRACK, racers=4, scoring=scoring))
    enter(page, "racelog/riders", {"1/name": "Ada", "2/vehicle": "pod", "2/wrong-skill": True})
    expected, totals = {}, dict.fromkeys(RIDDEN, 0)
    for number, segment in enumerate(TRACK.segments, 1):
        standings = {}
        for row, (speed, maneuvers, gaining, carried) in RIDDEN.items():
            roll, cells = ROLLS[row][number - 1], f"segments/{number}/{row}"
            entries = {"speed": speed.id, "maneuvers": maneuvers, "speed-maneuvers": gaining}
            enter(page, f"racelog/{cells}", entries | {"penalty": carried or "", "roll": roll})
            vehicle, wrong = (POD, WRONG_SKILL) if row == 2 else (SWOOP, 0)
            baseline = vehicle.speeds[speed]
            attempt = Attempt(baseline, segment.difficulty, maneuvers, gaining, carried + wrong)
            expected |= {f"{cells}/speed": speed.id, f"{cells}/difficulty": attempt.difficulty}
            if roll < attempt.difficulty:
                expected |= {f"{cells}/{key}": "" for key in ("overage", "total", "place")}
                expected[f"{cells}/status"] = "Failed"
                continue
            overage = attempt.overage(roll, scoring)
            totals[row] += overage
            standings[cells] = totals[row], overage
            expected |= {f"{cells}/overage": overage, f"{cells}/total": totals[row]}
        for place, cells in enumerate(sorted(standings, key=standings.get, reverse=True), 1):
            expected[f"{cells}/place"] = place
    log = read(page, "racelog")
    assert {key: log[key] for key in expected} == expected
    assert log["segments/2/1/overage"] == {"written": 13, "pace": 53}[scoring]
    assert "Failed" in expected.values()
    enter(page, "racelog", {"riders/4/vehicle": "other", "segments/1/4/speed": "racing"})
    assert "Segment 1, row 4: choose a speed" in notes(page)


def test_a_player_against_a_worked_npc(visit):
    riders = [Rider("Ada", Pool(9)), Rider("Bex", Pool(14), npc=True, speed=HIGH.name)]
    page = visit(printkit.racelog(TRACK, riders=riders, seed="A"))
    printed = page.evaluate("[...document.querySelectorAll('.field > *')].map(i => i.defaultValue)")
    shown = page.evaluate("[...document.querySelectorAll('.field > *')].map(i => i.value)")
    assert shown == printed
    before = read(page, "racelog/segments")
    first, second = before["1/2/overage"], before["2/2/overage"]

    # Level on the total after two segments, and ahead on the latest.
    enter(page, "racelog/segments", {"1/1/speed": "cautious", "1/1/roll": first - 1})
    enter(page, "racelog/segments", {"2/1/speed": "cautious", "2/1/roll": second + 21})
    log = read(page, "racelog/segments")
    assert log["2/1/total"] == log["2/2/total"]
    assert [log[f"{segment}/1/place"] for segment in (1, 2)] == [2, 1]

    enter(page, "racelog/segments", {"1/2/maneuvers": first + 1})
    log = read(page, "racelog/segments")
    assert [log[f"1/2/{key}"] for key in ("overage", "total", "status")] == ["", "", "Failed"]


def ride(page, row, *rolls):
    for segment, roll in enumerate(rolls, 1):
        enter(page, f"racelog/segments/{segment}/{row}", {"speed": "cautious", "roll": roll})


def column(page, key, row):
    """A row's entries in the first three segments."""
    log = read(page, "racelog/segments")
    return [log[f"{segment}/{row}/{key}"] for segment in (1, 2, 3)]


def test_a_tie_goes_to_the_better_latest_segment(visit):
    page = visit(printkit.racelog(TRACK, racers=3))
    for row, rolls in enumerate(((20, 25), (10, 35), (10, 35)), 1):
        ride(page, row, *rolls)
    assert [column(page, "total", row)[1] for row in (1, 2, 3)] == [25, 25, 25]
    assert [column(page, "place", row)[1] for row in (1, 2, 3)] == [3, 1, 1]


def test_a_dash_takes_a_racer_out_of_one_segments_places(visit):
    page = visit(printkit.racelog("garang", racers=2))
    ride(page, 1, 55, 50, 50)
    ride(page, 2, 45, 50, 55)
    enter(page, "racelog/segments", {"2/1/total": "-"})
    assert column(page, "total", 1) == [20, "-", 35]
    assert [column(page, "place", row) for row in (1, 2)] == [[1, "", 1], [2, 1, 2]]


@pytest.mark.parametrize("mishap", [{"maneuvers": 99}, {"complication": True}])
def test_an_npcs_sums_stop_until_the_gm_goes_on(visit, mishap):
    riders = [Rider(name, Pool(14), npc=True) for name in ("Bex", "Cy")]
    page = visit(printkit.racelog(TRACK, riders=riders, seed="A"))
    printed = column(page, "total", 1)
    assert all(printed)
    enter(page, "racelog/segments/1/1", mishap)
    for key in ("speed", "difficulty", "overage", "total", "place"):
        assert column(page, key, 1)[1:] == ["", ""]
    assert (column(page, "place", 2)[1], notes(page)) == (1, "")

    enter(page, "racelog/segments", {"1/1/total": printed[0], "2/1/speed": "cautious"})
    assert column(page, "total", 1) == [*printed[:2], ""]


@pytest.mark.parametrize(
    ("key", "entry", "told"),
    [
        ("roll", "4o", "not a number"),
        ("maneuvers", "five", "not a number"),
        ("penalty", "-5", "without a minus"),
        ("maneuvers", "−5", "without a minus"),
        ("speed-maneuvers", "5-10", "without a minus"),
        # A second tap takes the ring away.
        ("speed", "cautious", "choose a speed"),
    ],
)
def test_a_wrong_entry_is_named_and_holds_up_its_own_racer_only(visit, key, entry, told):
    page = visit(printkit.racelog(TRACK, racers=2))
    ride(page, 1, 50, 50, 50)
    ride(page, 2, 40, 40, 40)
    assert notes(page) == ""
    enter(page, "racelog/segments/2/1", {key: entry})
    assert column(page, "total", 1) == [50, "", ""]
    assert [column(page, "place", row) for row in (1, 2)] == [[1, "", ""], [2, 1, 1]]
    assert notes(page).startswith("Segment 2, row 1:") and told in notes(page)
    assert notes(page).count("Segment") == 1


def test_a_pool_is_skill_plus_maneuverability(visit):
    page = visit(printkit.racelog(TRACK, racers=1))
    for skill, bonus in (("5d + 2", "2D+2"), ("4D", ""), ("4D6+1", "-1"), ("6D−1", "-1D")):
        enter(page, "racelog/riders/1", {"skill": skill, "maneuverability": bonus})
        pool = Rider("Ada", skill, bonus or "0").pool
        assert (read(page, "racelog/riders/1")["pool"], notes(page)) == (str(pool), "")
    for skill, bonus in (("5", "1D"), ("5D", "2"), ("good", ""), ("1D", "-2D")):
        enter(page, "racelog/riders/1", {"skill": skill, "maneuverability": bonus})
        assert read(page, "racelog/riders/1")["pool"] == ""
        assert "Rider 1: write" in notes(page)


def test_a_team_needs_no_more_finishers_than_it_has_members(visit):
    riders = [Rider(name, Pool(5), team=team) for name, team in zip("ABC", "XXY", strict=True)]
    for field in ({"members": 2}, {"riders": riders}):
        with pytest.raises(PrintkitError, match="is 9, but no team has more members than 2"):
            printkit.racelog(TRACK, teams=True, finishers=9, **field)
    with pytest.warns(PrintkitWarning, match="Y.* too few members"):
        page = visit(printkit.racelog(TRACK, teams=True, finishers=2, riders=riders))
    assert notes(page) == "Team 2 has fewer members than the finishers required."
    enter(page, "racelog", {"finishers": 1, "teams/1/finishers": 3})
    assert notes(page) == "Team 1 has more finishers than members."


def test_the_rings_follow_the_vehicle_that_is_typed(visit):
    page = visit(printkit.racelog(TRACK, racers=2))
    enter(page, "racelog/riders", {"2/vehicle": "other"})
    rings = page.locator("[name^='racelog/segments/3/'][name$='/speed'] + span")
    assert " ".join(rings.all_text_contents()) == "5 10 15 20 30 5 10 15 – 25"


# Entries are fitted to their blanks a frame after loading, and at once for printing.
ROWS = """() => {
    dispatchEvent(new Event("beforeprint"));
    return [...document.querySelectorAll("tbody tr")].map(row => row.outerHTML);
}"""


def test_packed_rows_come_out_as_the_others_and_add_up(visit, monkeypatch):
    riders = [Rider('A\'da <b> $& "é"', Pool(9)), Rider("Bex", Pool(14), npc=True)]
    whole = visit(printkit.racelog(TRACK, riders=riders, seed="A")).evaluate(ROWS)
    monkeypatch.setattr(log_sheet, "_MOST_UNPACKED_ROWS", 0)
    page = visit(printkit.racelog(TRACK, riders=riders, seed="A"))
    assert page.locator("tbody[data-rows]").count() == len(TRACK.segments)
    assert page.evaluate(ROWS) == whole
    ride(page, 1, 20, 25)
    assert column(page, "total", 1) == [20, 25, ""]


def test_a_long_logs_html_takes_under_a_quarter_kilobyte_more_for_each_row(monkeypatch):
    monkeypatch.setattr(log_sheet, "_MOST_UNPACKED_ROWS", 0)

    def size(segments):
        track = Track("T", tuple(Segment(f"Bend {at}", at) for at in range(segments)))
        return len(printkit.racelog(track, racers=100).render("html"))

    assert (size(5) - size(3)) / (2 * 100) < 256
