"""The campaign, played from its first turn to an ending on a phone."""

import re

import printkit
from printkit.games.scrib_doon.campaign.races import heats
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.rally.race import ACTIONS
from printkit.games.scrib_doon.replay import LETTERS
from tests.games import campaigns
from tests.play.table import enter, read, refusal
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


def test_tokens_are_repaired_or_kept_for_the_next_race(visit):
    page = visit(printkit.zine("rally", seed="DUNE"))

    def money(garage):
        sums = read(page, f"campaign/garage-{garage}/money/sum")
        return sums["repairs"], sums["credits"]

    # A score of −22 gives two tokens. With 60 saved, a loss pays 25.
    drive(page, 1, "BOOBBB")
    assert money(1) == (20, 65)
    opener, shown = story().chapters[0], page.inner_text("main")
    assert opener.loss[:20] in shown and opener.win[:20] not in shown
    kept = {f"2/{lane}/token": True for lane in ("offroad", "break", "track")}
    enter(page, "campaign/workshop/kept", kept)
    assert refusal(page) == "You have no token to keep here."
    assert money(1) == (0, 85)

    # Without tokens this line scores −5. A loss pays 30, and both old tokens are repaired.
    drive(page, 2, "TOOOTTOB")
    assert read(page, "campaign/race-2")["turns/8/total"] == -9
    assert money(2) == (20, 95)
    enter(page, "campaign/garage-2/money/sum", {"repairs": 500})
    assert money(2) == (500, 0)


def test_friends_a_wager_and_paint_move_the_rivals_and_the_tallies_choose_the_ending(visit):
    page, races = visit(printkit.zine("rally", seed="DUNE")), heats("DUNE")

    def finish(scores):
        """Types in the races' last totals."""
        last = {f"race-{n}/turns/{races[n - 1].rally.rows}/total": it for n, it in scores.items()}
        enter(page, "campaign", last)

    def race(number, to_the_meeting):
        drive(page, number, to_the_meeting)
        finish({number: 100})

    def endings():
        reached = read(page, "campaign/endings")
        return [each.id for each in story().endings if reached[f"{each.id}/reached"]]

    # Of those met, only Umm in race 2, Plume in race 7 and Pim in race 8 become friends.
    for number, line in enumerate(("TTT", "TTTO", "TOTOT", "TTTTTT", "TTTTTT", "TTTOTTT"), 1):
        race(number, line)
    race(7, "TTTTOTTTO")
    assert buy(page, 7, "speed")
    drive(page, 7, "TTTTOTTTO")
    assert refusal(page) == "You have moved on. Undo takes you back."
    enter(page, "campaign/race-8", {"wager": True})
    race(8, "TTTTTTTTTT")
    enter(page, "campaign/race-8", {"wager": False})
    assert read(page, "campaign")["garage-8/money/sum/purse"] == 350
    assert not buy(page, 8, "speed")
    opener, shown = story().chapters[0], page.inner_text("main")
    assert opener.win[:20] in shown and opener.loss[:20] not in shown
    aims = re.findall(r"Beat [^:\n]+: \+(\d+)", shown)
    # From race 2 on, against the scores with no friend that tests/games/test_campaign.py pins.
    assert list(map(int, aims)) == [8, 19 - 4, 29, 35, 43, 57, 72 - 6 + 6, 117 - 3 * 3]

    # A tie loses, and the finale counts as a win.
    finish({1: 1, 9: 109})
    assert endings() == ["gold-top"]
    finish({2: 8})
    assert endings() == ["skimmed"]
    finish({3: 15, 9: 0})
    assert endings() == ["long-life"]
    finish({4: 29})
    assert endings() == ["hard-cheese"]
    assert buy(page, 8, "paint")
    tally = read(page, "campaign/tally")
    assert [tally[id] for id in ("lot", "dimity", "haw")] == ["enemy", "enemy", "friend"]
    assert endings() == ["passed-along"]
    finish({9: 106})
    assert endings() == ["full-cream"]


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
    # The first race is won, +4 to +1, and the second is a tie at +13.
    assert re.findall(r"\w+ wins?\. ", page.inner_text("main")) == ["One win. "]
    enter(page, "campaign/race-2", {"turns/8/total": 14})
    assert re.findall(r"\w+ wins?\. ", page.inner_text("main")) == ["Two wins. "]
    assert "Finish the race first." not in page.inner_text("main")
