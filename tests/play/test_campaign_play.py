"""The campaign, played from its first turn to an ending on a phone."""

import printkit
from printkit.games.scrib_doon.campaign.races import heats
from printkit.games.scrib_doon.rally.race import ACTIONS
from printkit.games.scrib_doon.replay import LETTERS
from tests.games import campaigns
from tests.screens import PHONE, blank

_TAP_ALL = """taps => taps.forEach(([name, value]) =>
    document.querySelector(`[name='${name}'][value='${value}']`).click())"""


def drive(page, number, line):
    picks = enumerate((ACTIONS[LETTERS.index(letter)] for letter in line), 1)
    taps = [(f"campaign/race-{number}/turns/{turn}/pick", lane) for turn, lane in picks]
    page.evaluate(_TAP_ALL, taps)


def buy(page, number, item):
    tick = blank(page, f"campaign/garage-{number}/shop/{item}/bought")
    tick.evaluate("tick => tick.click()")
    return tick.is_checked()


def test_a_whole_campaign_ends_as_the_script_does(visit):
    run = campaigns.run(heats("DUNE"), campaigns.PLANS["Speed, Handling, then Paint"])
    page = visit(printkit.zine("rally", seed="DUNE"))
    page.set_viewport_size(PHONE)
    assert run.ending.text[:20] not in page.inner_text("main")
    assert not buy(page, 1, "speed")
    for number, line in enumerate(run.lines[:-1], 1):
        drive(page, number, line)
        credits = blank(page, f"campaign/garage-{number}/money/sum/credits").input_value()
        assert credits == str(run.balances[number - 1])
        assert not buy(page, number, "rulebook")
        assert all(buy(page, number, item) for item in run.receipts[number - 1])
    drive(page, 9, run.lines[-1])
    won = [blank(page, f"campaign/tally/races/won/{n}").is_checked() for n in range(1, 10)]
    assert won == run.won
    for part in ("speed", "handling", "rulebook"):
        assert blank(page, f"campaign/tally/parts/owned/{part}").is_checked() == (
            part in run.bought
        )
    assert page.locator("[name^='campaign/tally/'][value=friend]:checked").count() == run.friends
    assert run.ending.text[:20] in page.inner_text("main")


def test_the_pocket_rally_gives_a_verdict(visit):
    page = visit(printkit.zine("rally", seed="DUNE", layout="mini"))
    drive(page, 2, "T")
    assert not page.locator("[name^='campaign/race-2/']:checked").count()
    drive(page, 1, "TTTTTT")
    assert buy(page, 1, "speed")
    assert not buy(page, 1, "handling")
    drive(page, 2, "TTTTTTTT")
    score = printkit.replay(
        "bomarr", "TTTTTTTT", seed="DUNE", rally=True, garage=printkit.Garage(upgrades=["speed"])
    ).score
    total = blank(page, "campaign/race-2/turns/8/total").input_value()
    assert int(total.replace("−", "-")) == score
    assert "Finish the race first." not in page.inner_text("main")
