"""Whole races in the browser, against `replay` and the rules in Python."""

from itertools import accumulate, cycle, islice
from pathlib import Path

import pytest

import printkit
from printkit import Garage
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Blank
from printkit.document.pages import Sheet, playable
from printkit.document.play import Play
from printkit.games.chase import MOVES
from printkit.games.scrib_doon.ruleset import is_friend
from printkit.games.scrib_doon.solo import Race
from printkit.inputs.house_rules import read_rules
from tests import reading, screens
from tests.play.table import blank, enter, notes, pick, press, read

HOUSE_RULES = """
bounty = 25
[action.break]
stock = "D10 - 5"
[[course]]
name = "Salt Flats"
turns = 23
"""


def assert_as_replayed(sheet, replay):
    rows = range(1, len(replay.results) + 1)
    written = [(sheet[f"turns/{row}/gain"], sheet[f"turns/{row}/loss"]) for row in rows]
    assert written == [(each, "") if each > 0 else ("", each) for each in replay.results]
    assert [sheet[f"turns/{row}/total"] for row in rows] == list(accumulate(replay.results))
    finish = [sheet[key] for key in ("score", "prize", "damage", "new-tokens", "won", "choices")]
    paid = [replay.score, replay.credits, replay.damage, replay.tokens]
    assert finish == [*paid, replay.won, replay.choices]


def test_a_race_over_several_pages_by_house_rules(visit):
    Path("house.toml").write_text(HOUSE_RULES)
    rules = read_rules("house.toml")
    garage = Garage(upgrades=["handling", "decal"], tokens={"track": 3}, rules=rules)
    page = visit(printkit.solo("salt", seed="A", garage=garage), paper="a5")
    replays = [
        printkit.replay("salt", line, seed="A", garage=garage)
        for line in ("T" * 23, "OB" * 11 + "O")
    ]
    assert (replays[0].tokens > 0, replays[1].won) == (True, True)
    for replay in replays:
        pick(page, "solo-salt-flats", replay.choices)
        sheet = read(page, "solo-salt-flats")
        assert_as_replayed(sheet, replay)
        assert sheet["turns/carried-11/total"] == sum(replay.results[:11])
    hints = [blank(page, f"solo-salt-flats/turns/{row}/story") for row in range(1, 7)]
    assert ["friend" in hint.get_attribute("placeholder") for hint in hints] == [
        is_friend(result) for result in replay.results[:6]
    ]


def test_a_tie_with_the_rival_loses(visit):
    page = visit(printkit.solo("blue", seed="A", house_rules="season"))
    rival = printkit.replay("blue", "T" * 6, seed="A", house_rules="season").rival.score
    for score in (rival, rival + 1):
        enter(page, "solo-blue-milk-run", {"score": score})
        assert read(page, "solo-blue-milk-run")["won"] == (score > rival)


def test_a_race_for_any_garage_that_ends_on_negatives(visit):
    page, name = visit(printkit.solo("kestar", seed="A", any_garage=True)), "solo-kestars-folly"
    garage = Garage(upgrades=["speed"], tokens={"track": 1, "break": 2})
    fitted = {"track/upgraded": True, "track/tokens": "1", "break/tokens": "−2"}
    enter(page, f"{name}/actions", fitted)
    too_long = "".join(islice(cycle("TTOB"), 45))
    pick(page, name, too_long)
    sheet = read(page, name)
    line = sheet["choices"]
    assert 20 < len(line) < len(too_long)
    replay = printkit.replay("kestar", line, seed="A", garage=garage, any_garage=True)
    assert_as_replayed(sheet, replay)
    assert sheet[f"turns/{len(line) + 1}/total"] == ""
    assert all(value for key, value in sheet.items() if "negatives/" in key)
    assert {value for key, value in sheet.items() if key.endswith("score")} == {replay.score}
    shown = page.locator("output:visible").all_inner_texts()
    assert list(map(reading.number, shown[: len(line)])) == replay.results
    ending = page.locator("tr", has=blank(page, f"{name}/turns/{len(line)}/total"))
    assert "11th negative result. The race is over" in ending.locator("+ tr").inner_text()


def test_a_race_that_runs_out_of_rows_goes_back_to_row_1(visit):
    garage, name = Garage(), "solo-kestars-folly"
    race = Race("A", garage.rules.find_course("kestar"))
    rows = list(zip(*race.results, strict=True))[: race.rows]
    best, worst = ("".join("TOB"[row.index(end(row))] for row in rows) for end in (max, min))
    page = visit(printkit.solo("kestar", seed="A"))
    pick(page, name, best)
    assert read(page, name)["score"] == ""
    press(page, "Go back to row 1")
    pick(page, name, best[0])
    assert read(page, name)["turns/1/pick"] == ""
    pick(page, name, worst)
    sheet = read(page, name)
    assert sheet["choices"].startswith(best + worst[0])
    assert sheet["score"] == printkit.replay("kestar", sheet["choices"], seed="A").score


def test_a_skipped_row_is_named(visit):
    page, name = visit(printkit.solo("blue", seed="A")), "solo-blue-milk-run"
    enter(page, name, {f"turns/{row}/pick": "track" for row in (1, 2, 4, 5, 6)})
    assert notes(page).startswith("Row 3 has no result yet.")
    enter(page, name, {"turns/3/pick": "track"})
    assert not notes(page)


def test_the_first_of_several_skipped_rows_is_named(visit):
    page = visit(printkit.solo("blue", seed="A"))
    enter(page, "solo-blue-milk-run", {"turns/1/pick": "track", "turns/5/pick": "track"})
    assert notes(page).startswith("Row 2 has no result yet.")


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_a_phone_has_the_rival_and_the_rules_before_the_turns(visit, paper):
    page = visit(printkit.solo("scrapheap", seed="A"), paper=paper)
    words = ("Rival to beat", "circle its code")
    shown = [page.get_by_text(each).locator("visible=true") for each in words]
    assert [each.count() for each in shown] == [1, 1]
    page.set_viewport_size(screens.PHONE)
    turns = page.get_by_role("table", name="Turns").bounding_box()
    assert all(each.bounding_box()["y"] < turns["y"] for each in shown)


def test_a_scoresheet_adds_up_what_is_typed_and_takes_overrides(visit):
    page, name = visit(printkit.scoresheet("blue")), "scoresheet-blue-milk-run"
    typed = {"1/gain": "+2", "2/loss": "9", "3/loss": "−8", "4/loss": "–7", "5/loss": " -6"}
    enter(page, f"{name}/turns", typed | {"6/gain": "0"})
    assert (read(page, name)["score"], notes(page)) == ("", "A result of 0 is rolled again.")
    enter(page, name, {"turns/6/gain": "six"})
    assert read(page, name)["turns/6/total"] == ""
    assert blank(page, f"{name}/turns/6/gain").get_attribute("aria-invalid")
    enter(page, name, {"turns/6/gain": "1", "turns/6/loss": "2"})
    sheet = read(page, name)
    keys = ("score", "prize", "damage", "new-tokens")
    assert tuple(sheet[key] for key in keys) == Garage().payout(-29)
    assert [sheet[f"turns/sums/{key}"] for key in ("gain", "loss", "total")] == [3, -32, -29]
    assert [sheet[f"turns/{row}/who"] for row in (1, 2, 3)] == ["friend", "enemy", "friend"]

    total = blank(page, f"{name}/turns/5/total")
    total.fill("")
    total.press_sequentially("15")
    assert (read(page, name)["prize"], total.get_attribute("class")[-10:]) == (14, "overridden")
    total.fill("")
    total.blur()
    assert read(page, name) == sheet

    actions = blank(page, f"{name}/turns/1/action")
    for tapped, marked in ((0, "track"), (2, "break"), (2, "")):
        actions.nth(tapped).click()
        assert read(page, name)["turns/1/action"] == marked


def test_a_chase_through_a_dead_heat(visit):
    page = visit(printkit.chase(3))
    path, change, risk = MOVES
    rolls = {1: (change, 12), 2: (path, 1), 3: (risk, 6), "tie-break-1": (path, 3)}
    for row, (move, die) in rolls.items():
        enter(page, f"chase/2/rolls/{row}", {"action": move.id, "die": die})
    sheet = read(page, "chase/2")
    totals = accumulate(move.formula.outcomes[die - 1] for move, die in rolls.values())
    assert [sheet[f"rolls/{row}/total"] for row in rolls] == list(totals) == [6, 4, 0, 0]
    assert sheet["ending"] == ""
    enter(page, "chase/2/rolls/tie-break-2", {"action": path.id, "die": 7})
    assert notes(page) == "A D6 cannot show 7."
    enter(page, "chase/2/rolls/tie-break-2", {"die": 1})
    assert (read(page, "chase/2")["ending"], read(page, "chase/1")["ending"]) == ("caught", "")
    marker = page.locator(".token.latest:visible")
    under = page.locator('[data-name="chase/2/track"] text:visible', has_text="−2")
    marker, under = marker.bounding_box(), under.bounding_box()
    assert marker["x"] < under["x"] + under["width"] / 2 < marker["x"] + marker["width"]
    page.set_viewport_size(screens.PHONE)
    enter(page, "chase/2/rolls/2", {"action": change.id, "die": 12})
    enter(page, "chase/2/rolls/3", {"die": ""})
    assert "+12" in page.locator(".beyond:visible").all_text_contents()


@pytest.mark.parametrize("target", ["kept", "lost"])
def test_a_formula_that_names_no_blank_is_refused(target):
    source = {"kept": "lost", "lost": "kept"}[target]

    def pages(frame):
        fitted = Sheet("Test", [Blank(key="kept")], ruled=False).fit(frame)
        return playable(fitted, lambda: Play(1, lambda sums: sums.fill(target, sums[source])))

    with pytest.raises(ValueError, match="not there: lost"):
        printkit.Printable(Job("Test", "test", pages)).render("html")
