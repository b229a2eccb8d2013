"""The garage between races: what it charges, what it refuses, and which race it changes."""

from pathlib import Path

import pytest

import printkit
from printkit import Garage
from printkit.games.dice import span
from printkit.games.scrib_doon.ruleset import result_weights
from printkit.inputs.house_rules import read_rules
from printkit.words import ENGLISH
from tests import reading, screens
from tests.play.table import blank, enter, garage_says, line_for, notes, pick, press, read, refusal

SEASON = read_rules("season")
BLUE, MONASTERY = (f"solo-{course.id}" for course in SEASON.courses[:2])
OWN_SHOP = """
purse = 500
[shop.horn]
name = "Horn {loud}"
price = 40
effect = "honk"
[shop.turbo]
name = "Turbo"
price = 70
upgrades = "track"
[shop.tape]
name = "Tape"
price = 3
repairs = true
[shop.crowbar]
name = "Crowbar"
price = 5
removes = ["speed", "turbo"]
"""


@pytest.fixture
def short_season(folder):
    pages = ['kind = "solo"\ncourses = ["blue", "bomarr"]', 'kind = "ledger"']
    text = 'title = "Two"\nhouse_rules = "season"\n' + "".join(f"[[page]]\n{p}\n" for p in pages)
    (folder / "two.toml").write_text(text)
    return printkit.zine("two.toml", seed="A")


def heads(page, sheet):
    table = page.locator("table", has=blank(page, f"{sheet}/turns/1/pick"))
    shown = "each => each.map(head => getComputedStyle(head, '::after').content)"
    return table.locator("caption").inner_text(), table.locator("th.code-cell").evaluate_all(shown)


def test_a_finished_race_stays_and_the_garage_serves_the_next(visit, short_season):
    page = visit(short_season)
    page.set_viewport_size(screens.PHONE)
    garage = Garage(rules=SEASON)
    line = line_for(SEASON.courses[0], garage, max)
    pick(page, BLUE, line[:-1])
    assert "closed until this race is over" in garage_says(page)
    enter(page, "ledger", {"owned/speed": True})
    assert "closed" in refusal(page) and not read(page, "ledger")["owned/speed"]
    enter(page, BLUE, {"turns/6/pick": {"T": "track", "O": "offroad", "B": "break"}[line[-1]]})
    finished = read(page, BLUE)
    garage = garage.after(printkit.replay("blue", line, seed="A", garage=garage, any_garage=True))
    assert f"Garage for race 2 · Credits: {garage.balance}" in garage_says(page)
    tops = [
        each.bounding_box()["y"]
        for each in (
            blank(page, f"{BLUE}/score"),
            page.locator("details"),
            blank(page, f"{BLUE}/actions/track/upgraded"),
        )
    ]
    assert tops == sorted(tops) and not screens.faults(page)

    other = "track" if finished["turns/1/pick"] != "track" else "break"
    enter(page, BLUE, {"actions/track/upgraded": True, "turns/1/pick": other})
    assert "Reopen" in refusal(page) and not blank(page, f"{BLUE}/score").is_editable()
    press(page, "Speed Fluctuator 100")
    garage = garage.buy("speed")
    assert read(page, BLUE) == finished
    assert read(page, "ledger")["races/1/balance"] == garage.balance
    caption, (track, offroad, _) = heads(page, MONASTERY)
    assert caption == f"Credits in hand: {garage.balance}"
    assert "D6 − D4" in track and "−3 to +5" in track and "D12 − 6" in offroad
    assert "D6 − 3" in heads(page, BLUE)[1][0]

    press(page, "On to race 2")
    assert screens.is_in_view(page.get_by_role("heading", name="B’omarr Monastery").first)
    page.get_by_label("Go to").select_option(index=1)
    assert screens.is_in_view(page.locator("summary"))
    press(page, "Reopen this race")
    enter(page, BLUE, {"turns/1/pick": other})
    assert read(page, BLUE)["score"] != finished["score"]


def test_the_next_race_waits_for_new_tokens(visit, short_season):
    page = visit(short_season)
    enter(page, BLUE, {"score": "−35"})
    pick(page, MONASTERY, "T")
    assert "Place your new tokens" in refusal(page) and not read(page, MONASTERY)["turns/1/pick"]
    for _ in range(3):
        press(page, "Place a token on Stay on Track")
    pick(page, MONASTERY, "T")
    assert read(page, MONASTERY)["turns/1/pick"] == "track"
    track = heads(page, MONASTERY)[1][0]
    assert (
        span(ENGLISH, result_weights(SEASON.actions[0].stock, 3)) in track and "3 tokens" in track
    )


def test_nothing_is_free_or_bought_on_debt(visit, short_season):
    page = visit(short_season)
    enter(page, "ledger", {"owned/decal": True})
    assert refusal(page) == "Sponsorship Decal · 1,000\nCredits still needed: 902."
    assert not read(page, "ledger")["owned/decal"]
    enter(page, "ledger", {"races/opening/balance": "810", "owned/rulebook": True})
    enter(page, BLUE, {"actions/track/upgraded": True})
    assert "Credits: 10" in garage_says(page)
    enter(page, "ledger", {"owned/rulebook": False})
    assert "cannot be taken out" in refusal(page)
    ledger = read(page, "ledger")
    assert ledger["owned/rulebook"] and read(page, BLUE)["actions/break/upgraded"]
    assert (ledger["races/1/spent"], ledger["races/1/balance"]) == (800, 10)
    press(page, "Take back")
    assert "Credits: 810" in garage_says(page) and not read(page, "ledger")["owned/rulebook"]


def test_tokens_that_are_placed_late_are_placed(visit):
    page = visit(printkit.ledger())
    enter(page, "ledger/races", {"1/score": "50", "2/score": "−25", "3/score": "10"})
    assert "New tokens to place: 2." in garage_says(page)
    assert notes(page) == "New tokens to place: 2."
    enter(page, "ledger/tokens", {"track/1": True, "track/2": True, "track/3": True})
    assert "to place" not in garage_says(page) + notes(page)
    ledger = read(page, "ledger")
    assert [ledger[f"tokens/track/{pip}"] for pip in (1, 2, 3)] == [True, True, False]
    assert ledger["races/3/balance"] == 60


def test_words_move_no_money(visit):
    page = visit(printkit.ledger(garage=Garage(credits=900)))
    remarks = ("none, saving for speed", "uninstall speed", "nothing")
    for row, words in enumerate(remarks, 1):
        enter(page, f"ledger/races/{row}", {"score": "1", "purchase": words})
    page.reload()
    ledger = read(page, "ledger")
    assert tuple(ledger[f"races/{row}/purchase"] for row in (1, 2, 3)) == remarks
    assert (ledger["races/3/balance"], ledger["owned/speed"]) == (903, False)
    assert "a remark, and buy nothing" in notes(page)
    assert "Uninstall" not in garage_says(page)


def test_a_sum_that_is_typed_over_is_still_charged(visit):
    page = visit(printkit.ledger())
    enter(page, "ledger/races/1", {"score": "1", "spent": "15", "balance": "120"})
    press(page, "Speed Fluctuator 100")
    ledger = read(page, "ledger")
    assert (ledger["races/1/spent"], ledger["races/1/balance"]) == (115, 20)


@pytest.mark.parametrize(("typed", "spent"), [("20", 720), ("0", 700), ("-20", 720), ("750", 750)])
def test_spent_is_never_less_than_the_purchases(visit, typed, spent):
    page = visit(printkit.ledger())
    enter(page, "ledger", {"races/1/score": "900", "owned/rulebook": True})
    blank(page, "ledger/races/1/spent").fill(typed)
    blank(page, "ledger/races/1/spent").blur()
    ledger = read(page, "ledger")
    assert (ledger["races/1/spent"], ledger["races/1/balance"]) == (spent, 900 - spent)


def test_a_race_waits_for_its_turn(visit, short_season):
    page = visit(short_season)
    assert "do not buy a part yet" in garage_says(page)
    pick(page, MONASTERY, "T")
    assert "race 1 comes first" in refusal(page) and not read(page, MONASTERY)["turns/1/pick"]
    assert not blank(page, "ledger/races/2/score").is_editable()
    enter(page, BLUE, {"score": "13"})
    assert "On to race 2" in garage_says(page) and "do not buy" not in garage_says(page)
    tick = blank(page, f"{BLUE}/actions/track/upgraded")
    assert tick.evaluate("each => getComputedStyle(each).borderStyle") == "dashed"


def test_tokens_that_a_reopened_race_does_not_give_come_off_for_nothing(visit, short_season):
    page = visit(short_season)
    enter(page, BLUE, {"score": "−30"})
    for _ in range(3):
        press(page, "Place a token on Stay on Track")
    press(page, "Reopen this race")
    enter(page, BLUE, {"score": "−10"})
    assert "fewer tokens" in garage_says(page)
    press(page, "Take a token off Stay on Track")
    enter(page, "ledger", {"tokens/track/2": False})
    assert f"Credits: {SEASON.purse}Tokens: Stay on Track." in garage_says(page)
    assert "Take a token" not in garage_says(page)


def sheet_offered(page):
    """The button with which Start over would clear one sheet, if there is one."""
    page.get_by_role("button", name="Start over").dispatch_event("click")
    offered = page.get_by_role("button", name="Clear only").all_inner_texts()
    page.get_by_role("button", name="Keep playing").dispatch_event("click")
    return offered


def test_no_sheet_that_others_rest_on_is_cleared_by_itself(visit, short_season):
    page = visit(short_season)
    enter(page, BLUE, {"score": "13"})
    press(page, "Speed Fluctuator")
    pick(page, MONASTERY, "T")
    offers = {"ledger": [], BLUE: [], MONASTERY: ["Clear only B’omarr Monastery"]}
    for sheet, offered in offers.items():
        blank(page, f"{sheet}/pod").focus()
        assert sheet_offered(page) == offered


def test_starting_over_never_offers_a_sheet_that_is_all_but_out_of_view(visit):
    page = visit(printkit.solo("blue", "bomarr", seed="A"))
    page.set_viewport_size(screens.PHONE)
    pick(page, BLUE, "T")
    assert sheet_offered(page) == ["Clear only Blue Milk Run · A"]
    page.get_by_role("region", name="B’omarr").first.evaluate("each => each.scrollIntoView()")
    assert sheet_offered(page) == []


def test_the_items_of_house_rules(visit):
    Path("shop.toml").write_text(OWN_SHOP)
    garage = Garage(rules=read_rules("shop.toml"))
    page = visit(printkit.ledger(garage=garage))
    enter(page, "ledger", {"owned/horn": True, "owned/speed": True, "races/1/score": "−20"})
    garage = garage.buy("horn").buy("speed").after(-20, {"break": 2})
    steps = ["Place a token on Break"] * 2 + ["Tape: Break", "Turbo 70", "Crowbar: Speed"]
    for step in steps:
        press(page, step)
    garage = garage.buy("tape", "break").buy("turbo").buy("crowbar", "speed")
    ledger = read(page, "ledger")
    assert ledger["races/1/balance"] == garage.balance
    assert tuple(id for id in garage.rules.upgrades if ledger[f"owned/{id}"]) == garage.upgrades
    assert "Horn {loud}" in ledger["races/1/purchase"] and "to place" not in garage_says(page)


def test_the_longest_ledger_follows_a_change_in_its_first_row(visit):
    page = visit(printkit.ledger(races=200))
    enter(page, "ledger/races", {"200/score": "5", "1/score": "7"})
    assert "Credits: 12" in garage_says(page)


def test_a_game_in_hand_prints_without_its_panels(visit, short_season):
    page = visit(short_season)
    blank_pages = len(reading.sizes(page.pdf(prefer_css_page_size=True)))
    pick(page, BLUE, "BBBBBB")
    assert not screens.axe_violations(page)
    printed = page.pdf(prefer_css_page_size=True)
    assert len(reading.sizes(printed)) == blank_pages
    assert "Reopen" not in reading.text(printed) and "Garage for" not in reading.text(printed)


def test_undo_takes_back_one_purchase(visit):
    page = visit(printkit.ledger(garage=Garage(credits=300)))
    press(page, "Speed Fluctuator 100")
    press(page, "Handling Fluctuator 150")
    page.locator("header").get_by_role("button", name="Undo").click()
    assert "Credits: 200Fitted: Speed Fluctuator." in garage_says(page)


def test_a_scoresheet_is_not_locked_while_its_last_result_is_typed(visit, folder):
    (folder / "z.toml").write_text('title = "Dice"\n[[page]]\nkind = "scoresheet"\ncourse = "blue"')
    page, name = visit(printkit.zine("z.toml", seed="A")), "scoresheet-blue-milk-run"
    enter(page, name, {f"turns/{row}/gain": "20" for row in range(1, 6)})
    last = blank(page, f"{name}/turns/6/gain")
    last.press_sequentially("12")
    last.blur()
    assert "Credits: 112" in garage_says(page) and not last.is_editable()


def test_the_dice_by_an_actions_tokens_follow_an_upgrade(visit):
    track = Garage().rules.actions[0]
    for printable in (printkit.ledger(), printkit.zine(seed="A", layout="mini")):
        page = visit(printable)
        dice = page.locator('[data-name$="/track/dice"]')
        assert dice.inner_text().split() == str(track.stock).split()
        if page.locator('[name="ledger/pilot"]').count():
            enter(page, "ledger", {"races/1/score": "200"})
        else:
            enter(page, "pocket", {"score": "200"})
        press(page, "Speed Fluctuator")
        assert dice.inner_text() == str(track.upgraded)
        page.locator("header").get_by_role("button", name="Undo").click()
        assert dice.inner_text() == str(track.stock)
