"""Games played in each release's files: what its browser stored, and what its page showed."""

import json
import re
from pathlib import Path

import pytest

import printkit
from tests.play.table import enter, garage_says, pick, press, read, strays

RELEASED = Path(__file__).parents[1] / "inputs" / "released"
FILES = {
    "season": lambda: printkit.zine(seed="A"),
    "mini": lambda: printkit.zine(seed="A", layout="mini"),
    "ledger": printkit.ledger,
    "rally": lambda: printkit.rally("scrapheap", seed="THIRD"),
    "campaign": lambda: printkit.zine("rally", seed="DUNE"),
    "sheet": lambda: printkit.sheet(RELEASED / "0.3.0" / "sheet.md"),
}
SHOWN = """() => Object.fromEntries([...document.querySelectorAll("main [name]")]
    .filter(each => ["radio", "checkbox"].includes(each.type) ? each.checked : each.value)
    .map(each => [each.name, each.type === "checkbox" || each.value]))"""

# The season has these once now, on a race's own sheet, or has no more use for them.
REPEATED = r"(ledger|record)/races/(\d|season)/(course|score|prize|damage)|.*season/won|solo.*/won"


def as_printed_now(shown):
    """What 0.2.0's season showed, by the names of the blanks that have it today."""
    sheets = [f"solo-{course.id}" for course in printkit.COURSES]
    moved = {f"{sheets[0]}/saved": shown["ledger/races/opening/balance"]}
    moved["lesson/pilot"] = shown["record/pilot"]
    for key, value in shown.items():
        if row := re.fullmatch(r"ledger/races/(\d)/(purchase|spent|balance)", key):
            moved[f"{sheets[int(row[1]) - 1]}/{row[2]}"] = value
            if row[2] == "balance":
                moved[f"{sheets[int(row[1])]}/saved"] = value
        elif not re.fullmatch(f"{REPEATED}|ledger/(tokens|races/opening)/.*", key):
            moved[key] = value
    return moved


@pytest.fixture
def resume(visit):
    def opened(name, as_now=dict):
        (path,) = RELEASED.glob(f"*/played-{name}.json")
        game = json.loads(path.read_text("utf-8"))
        page = visit(FILES[name]())
        page.evaluate(
            "all => { localStorage.clear(); Object.assign(localStorage, all) }", game["stored"]
        )
        page.reload()
        # The files leave out the turns, which the scores vouch for.
        every = page.evaluate(SHOWN).items()
        shown = {key: each for key, each in every if not re.search("/turns/|/again/", key)}
        assert shown == as_now(game["shown"])
        assert not strays(page)
        return page

    return opened


def test_a_season_with_purchases_by_tick_socket_and_words(resume):
    page = resume("season", as_printed_now)
    assert read(page, "solo-dathomir-derby")["choices"] == "TOB"
    assert "Garage for race 6 · Credits: −93" in garage_says(page)


def test_a_result_typed_in_the_seasons_ledger_or_record_shows_on_its_race(visit):
    page = visit(FILES["season"]())
    sheets = json.loads(page.locator("#play-data").text_content())["sheets"]
    stored = {
        f"printkit:1::{sheets['ledger']['former']}:races/1/score": '"30"',
        f"printkit:1::{sheets['record']['former']}:races/2/score": '"4"',
    }
    page.evaluate("all => { localStorage.clear(); Object.assign(localStorage, all) }", stored)
    page.reload()
    first, second = (f"solo-{course.id}" for course in printkit.COURSES[:2])
    assert [read(page, first)[key] for key in ("score", "prize", "balance")] == [30, 55, 153]
    assert [read(page, second)[key] for key in ("score", "balance")] == [4, 157]
    assert not strays(page)
    press(page, "Reopen this race")
    enter(page, first, {"score": "2"})
    assert read(page, first)["balance"] == 100


@pytest.mark.parametrize("name", ["rally", "campaign", "sheet"])
def test_a_game_of_0_3_0_opens_whole(resume, name):
    assert resume(name).evaluate(SHOWN)


def test_a_ledger_goes_on(resume):
    page = resume("ledger")
    press(page, "Repair: Go Offroad")
    ledger = read(page, "ledger")
    assert (ledger["races/5/purchase"], ledger["races/5/balance"]) == (
        "Repair, Handling Fluctuator",
        353,
    )


def test_a_pocket_game_goes_on_after_banking(resume):
    page = resume("mini")
    garage = printkit.Garage(upgrades=["speed"], tokens={"break": 2})
    replay = printkit.replay("blue", "TTBTTT", seed="A", garage=garage, any_garage=True)
    pick(page, "pocket", replay.choices)
    assert read(page, "pocket")["score"] == replay.score
    enter(page, "pocket", {"races/1/spent": "80"})
    press(page, "Repair: Break the Rules")
    sheet = read(page, "pocket")
    assert (sheet["score"], sheet["actions/break/tokens"]) == (replay.score, 1)
    assert sheet["shop/speed/owned"] and sheet["races/2/spent"] == 10
