"""A garage over several races: in a zine, in a ledger by itself, and in the pocket game."""

import printkit
from printkit import Garage
from printkit.games.scrib_doon.courses import slug
from printkit.games.scrib_doon.ranks import ranks
from printkit.games.scrib_doon.solo import Race
from printkit.inputs.house_rules import read_rules
from tests import reading
from tests.play.table import blank, enter, garage_says, line_for, pick, press, read, refusal

SEASON = read_rules("season")


def test_a_whole_season(visit):
    page = visit(printkit.zine(seed="A"))
    assert not page.get_by_role("table", name="Results of").count()
    assert not page.get_by_role("table", name="Pit board").count()
    enter(page, "record", {"pilot": "Zed"})
    garage, replays, balances = Garage(credits=2000, rules=SEASON), [], []
    sheets = [f"solo-{course.id}" for course in SEASON.courses]
    enter(page, sheets[0], {"saved": "2,000"})
    for number, (course, sheet) in enumerate(zip(SEASON.courses, sheets, strict=True), 1):
        line = line_for(course, garage, min if number in (2, 3, 9) else max)
        replays.append(printkit.replay(course, line, seed="A", garage=garage, any_garage=True))
        pick(page, sheet, line)
        assert "Add the bounty" not in garage_says(page)
        garage = garage.after(replays[-1], {"offroad": replays[-1].tokens})
        for _ in range(replays[-1].tokens if sheet != sheets[-1] else 0):
            press(page, "Place a token on Go Offroad")
        # Each of the ways to buy: a tick on the next race's sheet, the list, and a socket.
        if number == 1:
            enter(page, sheets[1], {"actions/track/upgraded": True})
            garage = garage.buy("speed")
        elif number == 3:
            press(page, "Sponsorship Decal 1,000")
            garage = garage.buy("decal")
        elif number == 4:
            enter(page, "ledger", {"owned/handling": True})
            press(page, "Repair: Go Offroad")
            garage = garage.buy("handling").repair("offroad")
        elif number == 5:
            press(page, "Repair: Go Offroad")
            press(page, "Paint 200")
            garage = garage.repair("offroad").buy("paint", "red")
        elif number == 6:
            press(page, "Uninstall: Speed Fluctuator")
            garage = garage.buy("uninstall", "speed")
        balances.append(garage.balance)

    page.reload()
    ledger, record = read(page, "ledger"), read(page, "record")
    races = [read(page, sheet) for sheet in sheets]
    for number, (race, replay) in enumerate(zip(races, replays, strict=True), 1):
        paid = [replay.score, replay.credits, replay.damage]
        assert [race[key] for key in ("score", "prize", "damage")] == paid
        assert record[f"races/{number}/won"] == replay.won
    assert [race["balance"] for race in races[:-1]] == balances[:-1]
    assert [race["saved"] for race in races[:-1]] == ["2,000", *balances[:-2]]
    assert races[3]["purchase"] == "Repair, Handling Fluctuator"
    assert tuple(id for id in SEASON.upgrades if ledger[f"owned/{id}"]) == garage.upgrades
    assert ledger["pilot"] == "Zed"
    wins = sum(replay.won for replay in replays)
    assert record["rank"] == next(slug(rank.name) for rank in ranks(9) if wins in rank.wins)
    shown = list(map(reading.number, page.locator("output:visible").all_inner_texts()))
    assert shown == [result for replay in replays for result in replay.results]

    assert "The game is over" in garage_says(page)
    assert not blank(page, f"{sheets[0]}/prize").is_editable()
    press(page, "Reopen this race")
    assert blank(page, f"{sheets[0]}/prize").is_editable()

    page.get_by_role("checkbox", name="Show the key to Tibana").check()
    (key,) = page.get_by_role("table", name="Results of").all()
    assert key.get_attribute("aria-label") == "Results of Tibana Speedway"


def test_a_ledger_by_itself(visit):
    garage = Garage(credits=1100, tokens={"break": 7}, rules=SEASON)
    page = visit(printkit.ledger(garage=garage, races=30), paper="a5")
    enter(page, "ledger", {"races/1/score": "14"})
    press(page, f"Add the bounty of {SEASON.bounty}")
    enter(page, "ledger", {"owned/decal": True, "tokens/break/1": False, "races/2/score": "14"})
    enter(page, "ledger/races", {f"{row}/score": "−29" for row in range(3, 31)})
    first = garage.balance + garage.payout(14, won=True).credits
    after = garage.buy("decal").repair("break")
    spent = garage.balance - after.balance
    ledger = read(page, "ledger")
    assert [ledger[f"races/1/{key}"] for key in ("spent", "balance")] == [spent, first - spent]
    last = first - spent + after.payout(14).credits
    assert (ledger["races/30/damage"], ledger["races/30/balance"]) == (29, last)
    assert {value for key, value in ledger.items() if "carr" in key} == {last}
    assert not page.locator(".overridden").count()
    enter(page, "ledger", {"races/29/spent": "400"})
    assert "cannot go into debt" in garage_says(page)


def test_the_pocket_game_is_banked_and_run_again(visit):
    page = visit(printkit.zine(seed="A", layout="mini"))
    course, garage = SEASON.courses[0], Garage(rules=SEASON)
    line = line_for(course, garage, max)
    first = printkit.replay(course, line, seed="A", garage=garage, any_garage=True)
    pick(page, "pocket", line)
    enter(page, "pocket", {"actions/track/upgraded": True})
    sheet = read(page, "pocket")
    assert (sheet["score"], sheet["races/1/spent"]) == (first.score, 100)
    assert sheet["shop/speed/owned"]
    press(page, "Bank this race")
    page.reload()
    garage = garage.after(first).buy("speed")

    pick(page, "pocket", line)
    assert "used already" in refusal(page) and read(page, "pocket")["turns/1/pick"] == ""
    marks = "all => all.map(each => getComputedStyle(each).textDecorationLine)"
    assert page.locator(".pick").evaluate_all(marks).count("line-through") == course.turns
    others = line.translate(str.maketrans("TOB", "OTT"))
    pick(page, "pocket", others)
    second = printkit.replay(course, others, seed="A", garage=garage, any_garage=True)
    sheet = read(page, "pocket")
    assert [sheet[f"races/{row}/score"] for row in (1, 2, 3)] == [first.score, second.score, ""]
    assert sheet["races/2/balance"] == garage.after(second, {"track": second.tokens}).balance

    for _ in range(second.tokens):
        press(page, "Place a token on Stay on Track")
    press(page, "Bank this race")
    sheet = read(page, "pocket")
    turns = range(1, course.turns + 1)
    assert [sheet[f"again/{turn}/race-2/result"] for turn in turns] == second.results
    assert sheet[f"again/{course.turns}/race-2/total"] == second.score
    assert sheet["again/1/race-3/result"] == sheet["turns/1/total"] == ""


def test_the_pocket_game_ends_with_its_third_race(visit):
    page = visit(printkit.zine(seed="A", layout="mini"))
    for race in (1, 2):
        enter(page, "pocket", {"score": "100"})
        assert ("one code left" in garage_says(page)) == (race == 2)
        press(page, "Bank this race")
    assert not blank(page, "pocket/races/1/score").is_editable()
    enter(page, "pocket", {"score": "100", "shop/speed/owned": True})
    assert "The game is over" in refusal(page) and not read(page, "pocket")["shop/speed/owned"]
    assert not page.locator("details button").count()


def test_without_scripts_a_pick_has_one_roll_and_boards_hide_but_print(browser, folder):
    (path,) = printkit.zine(seed="A", layout="mini").save(folder / "mini.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        boards = page.get_by_role("table", name="Pit board")
        assert not boards.count()
        assert "nothing here is saved" in page.locator("header").inner_text()
        race = Race("A", SEASON.courses[0], Garage(rules=SEASON))
        blank(page, "pocket/turns/1/pick").first.check()
        for is_upgraded, dice in enumerate((SEASON.actions[0].stock, SEASON.actions[0].upgraded)):
            blank(page, "pocket/actions/track/upgraded").set_checked(bool(is_upgraded))
            shown = page.locator("output:visible").inner_text().replace("−", "-")
            assert shown == "{:+} ({:+})".format(*race.rolls(dice)[0]).replace("+0", "0")
        page.get_by_role("checkbox", name="Stock").check()
        assert boards.count() == 1
        page.emulate_media(media="print")
        assert boards.count() == 2
        assert not page.locator(".unfold:visible, header:visible").count()
