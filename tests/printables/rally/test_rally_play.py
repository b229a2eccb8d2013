"""A rally as HTML, played in Chromium."""

import pytest

import printkit
from printkit.games.dice import signed
from printkit.games.scrib_doon.rally.race import ACTIONS, Rally
from printkit.games.scrib_doon.rally.replay import best_line
from printkit.games.scrib_doon.replay import LETTERS
from tests import screens
from tests.play.table import enter, pick, read, refusal

SEED = "PLAY"
BLUE_MILK = "rally-blue-milk-run"
COURSES = {course.id: course for course in printkit.COURSES}
OPEN = ".stop input:not([aria-disabled], :checked)"


def stop(tab, row, lane):
    return tab.locator(f'[name$="/turns/{row + 1}/pick"][value="{ACTIONS[lane]}"]')


def open_lanes(tab):
    found = tab.eval_on_selector_all(OPEN, "stops => stops.map(stop => stop.value)")
    return tuple(map(ACTIONS.index, found))


def value(tab, key):
    return tab.locator(f'[name$="/{key}"]').input_value()


def drive(tab, rally, choices):
    """Takes the line, and checks on each turn that just the legal spaces are open."""
    before = None
    for row, lane in enumerate(map(LETTERS.index, choices)):
        assert open_lanes(tab) == rally.road[row].lanes_from(before)
        stop(tab, row, lane).dispatch_event("click")
        before = lane
    assert not open_lanes(tab)


@pytest.mark.parametrize("course", ["scrapheap-circuit", "gasganos-gambit", "kestars-folly"])
def test_a_line_adds_up_as_its_replay_does(visit, course):
    rally = Rally(SEED, COURSES[course])
    best, tab = best_line(rally), visit(printkit.rally(course, seed=SEED))
    drive(tab, rally, best.choices)
    tab.reload()
    assert (value(tab, "score"), value(tab, "prize")) == (signed(best.score), str(best.credits))
    side = "enemy" if best.results[rally.stretches[0].rows[-1]] % 2 else "friend"
    assert tab.locator('[name$="/stretches/1/who"]:checked').input_value() == side
    assert "You beat the rival." in tab.locator(".route-news").last.inner_text()


def test_the_last_loss_ends_kestars_folly(visit):
    rally, choices, lane, losses = Rally(SEED, COURSES["kestars-folly"]), "", None, 0
    while not rally.is_over(len(choices), losses):
        spaces = rally.spaces[len(choices)]
        lane = min(rally.road[len(choices)].lanes_from(lane), key=lambda at: spaces[at].result)
        choices, losses = choices + LETTERS[lane], losses + (spaces[lane].result < 0)
    assert len(choices) < rally.rows
    tab = visit(printkit.rally("kestar", seed=SEED))
    drive(tab, rally, choices)
    replay = printkit.replay("kestar", choices, seed=SEED, rally=True)
    assert (value(tab, "score"), value(tab, "damage")) == (signed(replay.score), str(replay.damage))


def test_the_finish_follows_a_result_that_is_typed_over(visit):
    tab = visit(printkit.rally("blue-milk", seed=SEED, garage=printkit.Garage(upgrades=["decal"])))

    def finish():
        sheet = read(tab, BLUE_MILK)
        return [sheet[key] for key in ("score", "prize", "damage", "new-tokens")]

    # The results are 5, 1, 4, 10, 4 and 2, and the rival has 12.
    pick(tab, BLUE_MILK, "OTOBBB")
    assert finish() == [26, 52, 0, 0]
    stop(tab, 2, 1).dispatch_event("click")
    assert refusal(tab) == "That turn is over. Undo takes turns back."
    enter(tab, BLUE_MILK, {"turns/4/loss": 4})
    assert finish() == [12, 24, 0, 0]
    assert "The rival wins." in tab.locator(".route-news").last.inner_text()
    enter(tab, BLUE_MILK, {"turns/4/loss": -45})
    assert finish() == [-29, 0, 29, 2]


def test_any_garage_follows_the_upgrades_and_tokens_that_are_marked(visit):
    garage = printkit.Garage(upgrades=["handling"], tokens={"track": 1, "offroad": 2})
    rally = Rally(SEED, COURSES["tibana-speedway"], garage)
    tab = visit(printkit.rally("tibana", seed=SEED, any_garage=True))
    tab.check('[name$="/offroad/upgraded"]')
    tab.fill('[name$="/track/tokens"]', "1")
    tab.fill('[name$="/offroad/tokens"]', "2")
    drive(tab, rally, best_line(rally).choices)
    assert value(tab, "score") == signed(best_line(rally).score)


def test_a_phone_refuses_a_jump_draws_the_line_and_takes_it_back(visit):
    tab = visit(printkit.rally("blue-milk", seed=SEED))
    tab.set_viewport_size(screens.PHONE)
    assert screens.faults(tab) == []
    assert not tab.locator("output:visible").count()
    stop(tab, 0, 0).click()
    stop(tab, 1, 2).click(force=True)
    assert tab.inner_text(".refusal") == "Your line cannot go there."
    stop(tab, 1, 1).click()
    assert tab.locator('[name$="/turns/2/total"]').is_visible()
    assert not tab.locator('[name$="/turns/2/gain"]').is_visible()
    line = tab.locator(".narrow .driven")
    assert len(line.get_attribute("points").split()) == 2
    tab.click("#play-undo")
    assert len(line.get_attribute("points").split()) == 1
    assert value(tab, "turns/2/total") == ""


def test_arrow_keys_choose_nothing_and_space_moves_on(visit):
    tab = visit(printkit.rally("blue-milk", seed=SEED))
    stop(tab, 0, 0).focus()
    for _ in range(2):
        tab.keyboard.press("ArrowRight")
    assert not tab.locator(".stop :checked").count()
    tab.keyboard.press("Space")
    assert stop(tab, 0, 2).is_checked()
    assert tab.evaluate("document.activeElement.ariaLabel").startswith("Turn 2: Offroad")
