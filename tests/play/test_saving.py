"""A game outlives its tab, travels in a copy, and is lost to no accident."""

import json
from pathlib import Path

import pytest

import printkit
from printkit import Garage
from tests import screens
from tests.play.table import blank, enter, pick, read

RELEASED = Path(__file__).parents[1] / "inputs" / "released" / "0.2.0"
SOLO = "solo-blue-milk-run"
MARKUP = '</textarea></script><img src=x onerror="alert(1)"><!-- &amp; \'峠'
EMPTY_GAME = '<script type="application/json" id="saved-game">'


def solo(seed="A", pilot="Ada", **more):
    return printkit.solo("blue", seed=seed, garage=Garage(pilot), **more)


def status(page):
    return page.locator("header").get_by_role("status").inner_text()


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()


def saved_copy(page, name):
    with page.expect_download() as download:
        press(page, "Save a copy")
    download.value.save_as(name)
    return Path(name).resolve().as_uri()


def test_a_game_goes_with_its_sheet_and_not_with_its_file(visit, folder):
    page = visit(solo())
    pick(page, SOLO, "TO")
    blank(page, f"{SOLO}/pilot").fill("")
    played = read(page, SOLO)
    others = solo("B"), solo(pilot="Bex"), solo(house_rules="season"), solo(any_garage=True)
    for other in others:
        assert read(visit(other), SOLO)["turns/1/pick"] == ""
    (renamed,) = solo().save(folder / "renamed.html", copies=2)
    page.goto(renamed.as_uri())
    assert (read(page, SOLO), read(page, f"{SOLO}#2")["turns/1/pick"]) == (played, "")
    assert (played["pilot"], played["choices"]) == ("", "TO")


def test_a_copy_carries_its_game_and_leaves_the_first_alone(visit, browser):
    page = visit(solo())
    first = page.url
    pick(page, SOLO, "TOBTOB")
    enter(page, SOLO, {"pod": MARKUP, "pilot": "Zed"})
    played, copy = read(page, SOLO), saved_copy(page, "copy.html")
    enter(page, SOLO, {"pod": "Later"})

    page.goto(copy)
    assert (read(page, SOLO), played["pod"], page.locator("img").count()) == (played, MARKUP, 0)
    enter(page, SOLO, {"pod": "", "turns/1/pick": "break"})
    page.reload()
    changed = read(page, SOLO)
    assert (changed["pod"], changed["choices"]) == ("", "BOBTOB")
    again = saved_copy(page, "again.html")
    press(page, "Start over", "Clear everything")
    assert [read(page, SOLO)[key] for key in ("pilot", "choices", "score")] == ["Ada", "", ""]
    page.goto(first)
    assert read(page, SOLO) == played | {"pod": "Later"}

    # On another device, in a viewer that runs no scripts.
    with browser.new_context(java_script_enabled=False) as device:
        (viewer := device.new_page()).goto(again)
        assert read(viewer, SOLO) == changed


def test_starting_over_asks_and_can_be_undone(visit):
    page = visit(printkit.ledger(garage=[Garage("Ada"), Garage("Bex")], races=2))

    def pods():
        return [read(page, sheet)["pod"] for sheet in ("ledger", "ledger#2")]

    enter(page, "ledger", {"pod": "One"})
    enter(page, "ledger#2", {"pod": "Two"})
    press(page, "Start over", "Keep playing")
    assert pods() == ["One", "Two"]
    press(page, "Start over", "Clear only")
    assert pods() == ["", "Two"]
    page.reload()
    enter(page, "ledger", {"pod": "New"})
    for before in (["", "Two"], ["One", "Two"], ["One", ""], ["", ""]):
        page.reload()
        press(page, "Undo")
        assert pods() == before
    assert page.get_by_role("button", name="Undo").is_disabled()


def test_undo_takes_back_one_step_and_shows_where(visit):
    page = visit(printkit.racelog(racers=2))
    blank(page, "racelog/riders/1/name").press_sequentially("Ada Vex")
    enter(page, "racelog/segments/6/1", {"speed": "cruising", "roll": 30, "complication": True})
    page.evaluate("scrollTo(0, 0)")

    def after_undo():
        press(page, "Undo")
        log = read(page, "racelog")
        row = [log[f"segments/6/1/{key}"] for key in ("speed", "total", "complication")]
        return [log["riders/1/name"], *row]

    assert after_undo() == ["Ada Vex", "cruising", 20, False]
    assert screens.is_in_view(blank(page, "racelog/segments/6/1/complication"))
    assert after_undo() == ["Ada Vex", "cruising", "", False]
    assert after_undo() == ["Ada Vex", "", "", False]
    assert after_undo() == ["", "", "", False]


def test_two_files_of_a_sheet_undo_its_steps_in_turn_and_no_others(visit):
    ledger = printkit.ledger(races=2)
    page = visit(ledger, copies=2)
    enter(page, "ledger", {"pod": "One"})
    enter(page, "ledger#2", {"pod": "Two"})
    press(page, "Start over", "Clear everything")
    enter(visit(ledger), "ledger", {"pod": "New"})
    enter(visit(printkit.chase()), "chase", {"1/runner": "Ada"})

    press(visit(ledger, copies=2), "Undo")
    assert read(page, "ledger")["pod"] == ""
    press(visit(ledger), "Undo")
    assert read(page, "ledger")["pod"] == "One"
    press(visit(ledger, copies=2), "Undo")
    assert read(page, "ledger#2")["pod"] == "Two"
    assert read(visit(printkit.chase()), "chase")["1/runner"] == "Ada"


def test_old_steps_make_room_for_the_game(visit):
    page = visit(printkit.chase())
    for letter in "abcdefghijklmnop":
        # Spaces at the end cost no layout.
        enter(page, "chase", {"1/stakes": letter + " " * 400_000})
    assert "are saved" in status(page)
    page.reload()
    press(page, "Undo")
    assert read(page, "chase")["1/stakes"].strip() == "o"


def test_two_tabs_and_a_storage_that_fails(browser, folder):
    (path,) = solo().save(folder / "solo.html")
    with browser.new_context() as context:
        one, two = context.new_page(), context.new_page()
        one.goto(path.as_uri())
        two.goto(path.as_uri())
        enter(one, SOLO, {"turns/1/pick": "track"})
        enter(two, SOLO, {"turns/2/pick": "break"})
        for tab in (one, two):
            tab.wait_for_selector(f'[name="{SOLO}/turns/1/pick"]:checked')
            tab.wait_for_selector(f'[name="{SOLO}/turns/2/pick"]:checked')
            assert read(tab, SOLO)["choices"] == "TB"

        one.evaluate("""() => {
            for (let size = 2 ** 22; size >= 1; size /= 2) {
                try { localStorage.setItem(`ballast ${size}`, "x".repeat(size)) } catch {}
            }
        }""")
        enter(one, SOLO, {"pod": "Waits for room. " * 9})
        assert "not saving" in status(one)
        assert one.evaluate(screens.WARNS_BEFORE_CLOSING)
        one.evaluate(f"localStorage.removeItem('ballast {2**22}')")
        enter(one, SOLO, {"paint": "Red"})
        assert "are saved" in status(one)
        assert not one.evaluate(screens.WARNS_BEFORE_CLOSING)
        one.reload()
        assert read(one, SOLO)["pod"].startswith("Waits")

        one.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
        )
        one.reload()
        assert "not saving" in status(one)
        pick(one, SOLO, "OOO")
        assert read(one, SOLO)["choices"] == "OOO"


def test_games_of_the_first_format_open_whole(visit):
    page = visit(solo())
    stored = json.loads((RELEASED / "stored-game.json").read_text(encoding="utf-8"))
    score = printkit.replay("blue", "TOBTOB", seed="A").score

    def load(items):
        page.evaluate("items => Object.assign(localStorage, items)", items)
        page.reload()
        return read(page, SOLO)

    assert [load(stored)[key] for key in ("pod", "score")] == ["Dune Hopper", score]
    pod = next(item for item in stored if item.endswith(":pod"))
    assert [load({pod: '"Dune'})[key] for key in ("pod", "score")] == ["", score]
    assert "damaged" in status(page)
    load({pod.replace("printkit:1:", "printkit:2:"): "{}"})
    assert "newer printkit" in status(page)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("", "", "are saved"), ('"format": 1', '"format": 2', "newer"), ("}\n}", "", "damaged")],
)
def test_a_copy_of_the_first_format_opens_and_others_are_named(tab, folder, old, new, told):
    game = (RELEASED / "saved-game.json").read_text(encoding="utf-8").replace(old, new)
    html = solo().render("html").decode().replace(EMPTY_GAME, EMPTY_GAME + game)
    (folder / "copy.html").write_text(html, encoding="utf-8")
    tab.goto((folder / "copy.html").as_uri())
    assert told in status(tab)
    assert read(tab, SOLO)["choices"] == ("" if old else "TOBTOB")


def test_no_script_runs_but_our_own(tab, folder):
    html = solo().render("html").decode().replace("<main", "<script>ran = 1</script><main", 1)
    (folder / "changed.html").write_text(html, encoding="utf-8")
    tab.goto((folder / "changed.html").as_uri())
    assert (tab.evaluate("typeof ran"), "are saved" in status(tab)) == ("undefined", True)
