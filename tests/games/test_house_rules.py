"""House rules, from their file to the odds, the races and the pages."""

import json
from pathlib import Path

import pytest
from icepool import d4, d6, d8, d10, d12

import printkit
from printkit import Garage, PrintkitError
from printkit.games.scrib_doon.ranks import ranks
from printkit.games.scrib_doon.solo import Race
from tests import reading
from tests.games import seasons

TUESDAY = Path(__file__).parents[1] / "inputs" / "released" / "0.2.0" / "house-rules.toml"
NOTE = "‡ house rules, the table’s own: Tuesday rules"


def rules_file(text):
    path = Path("rules.toml")
    path.write_text(text, "utf-8")
    return path


def race(course, **more):
    (data,) = json.loads(printkit.solo(course, seed="DUNE-OTTER", **more).render("json"))
    return data


def test_odds_agree_with_icepool():
    rules = printkit.read_rules(TUESDAY)
    garage = Garage(upgrades=["speed"], tokens={"break": 1}, rules=rules)
    dice = {"track": d6 - d4, "offroad": d12 - 6, "break": d10 - 5 - 1}
    dice = {id: die.reroll([0], depth="inf") for id, die in dice.items()}
    odds = printkit.race_odds("salt", over=12, garage=garage)
    for id, die in dice.items():
        assert odds.always[id] == pytest.approx(float((9 @ die).probability(">", 12)))

    chances = {total: float(total > 12) for total in range(-60, 61)}
    for _ in range(9):
        chances = {
            total: max(
                sum(float(die.probability(n)) * chances.get(total + n, total > 0) for n in die)
                for die in dice.values()
            )
            for total in chances
        }
    assert odds.best == pytest.approx(chances[0])


@pytest.mark.parametrize(
    ("typed", "printed", "die"),
    [
        ("D6+1-D4", "D6 − D4 + 1", d6 + 1 - d4),
        ("−3 + 1d6", "D6 − 3", d6 - 3),
        ("d6 – d4 + d8 - d4 - 2", "D8 + D6 − 2D4 − 2", d8 + d6 - 2 @ d4 - 2),
    ],
)
def test_dice_may_be_any_sum(typed, printed, die):
    file = rules_file(f'[action.track]\nstock = "{typed}"')
    assert str(printkit.read_rules(file).actions[0].stock) == printed
    wanted = (6 @ die.reroll([0], depth="inf")).probability(">", 3)
    odds = printkit.race_odds("blue", over=3, house_rules=file)
    assert odds.always["track"] == pytest.approx(float(wanted))


def test_blocks_are_found_in_any_case_and_by_printed_names():
    typed = printkit.read_rules(
        rules_file(
            '[Action.Track]\nstock = "d8-4"\n[action."Break the Rules"]\nstock = "d10-5"\n'
            '[shop."Speed Fluctuator"]\nprice = 4\n[[Course]]\nname = "blue milk run"\nturns = 3'
        )
    )
    assert [action.stock.id for action in typed.actions] == ["d8-4", "d12-6", "d10-5"]
    assert typed.upgrades["speed"].price == 4
    assert (typed.courses[0].name, typed.courses[0].turns) == ("Blue Milk Run", 3)


def test_a_change_brings_with_it_what_follows_from_it():
    rules = printkit.read_rules(
        rules_file(
            '[action.break]\nname = "Cheat"\n[shop.decal]\nprice = 1\n'
            '[[course]]\nname = "Blue Milk Run"\nnegatives = 2'
        )
    )
    assert rules.actions[-1].short == "Cheat"
    assert [item.id for item in rules.shop[:2]] == ["decal", "repair"]
    assert (rules.courses[0].turns, rules.courses[0].negatives) == (0, 2)


def test_the_seasons_rules_are_called_an_extra_and_its_bounty_is_explained():
    page = reading.text(printkit.ledger(house_rules="season").render())
    assert "‡ house rules season, a printkit extra" in page.replace("\u00a0", " ")
    assert "bounty of 25 credits, never doubled.‡" in page


def test_unchanged_dice_keep_their_races_and_changed_ones_follow_the_file():
    released, ours = race("ord"), race("ord", house_rules=TUESDAY)
    for id in ("track", "offroad"):
        assert [turn[id] for turn in ours["turns"]] == [turn[id] for turn in released["turns"]]
    assert {turn["break"]["result"] for turn in ours["turns"]} <= set(range(-4, 6)) - {0}
    assert race("ord", house_rules="season") == released


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        (
            ["solo", "salt", "--key"],
            ["9 TURNS‡", "Play Dirty‡ −4 to +5", "15‡ Air Horn", "win adds 25"],
        ),
        (["scoresheet", "salt"], ["Salt Flats", "Play Dirty‡", "D10 − 5"]),
        (["ledger"], ["Starting purse‡ 50", "60‡", "Air Horn", "bounty of 25"]),
        (["rules", "scrib-doon"], ["Salt Flats 9 turns‡", "start with 50 credits", "a D10"]),
        (["odds", "race", "salt"], ["Play Dirty‡"]),
        (["zine", "--layout", "mini"], ["Play Dirty‡", "start with 50 credits"]),
    ],
)
def test_every_page_follows_them_and_says_whose_they_are(run, words, wanted):
    run(*words, "--house-rules", TUESDAY, "-o", "made.pdf")
    text = reading.squeezed(reading.text(Path("made.pdf").read_bytes()))
    for part in (*wanted, NOTE):
        assert reading.squeezed(part) in text
    assert "BreaktheRules" not in text


def test_the_games_own_rules_carry_no_mark():
    assert "‡" not in reading.text(printkit.zine(layout="mini", house_rules="none").render())


def test_a_zine_files_rules_reach_its_pages_and_the_option_wins():
    rules_file('name = "Mine"\n[[course]]\nname = "Blue Milk Run"\nturns = 3')
    Path("zine.toml").write_text(
        'title = "Z"\nhouse_rules = "rules.toml"\n[[page]]\nkind = "solo"\ncourse = "blue"'
    )
    own = reading.text(printkit.zine("zine.toml").render())
    assert "3 TURNS‡" in own
    assert "any garage" in own
    assert "6 TURNS" in reading.text(printkit.zine("zine.toml", house_rules="season").render())


def test_the_bounty_is_paid_for_a_win_and_is_not_doubled():
    def credits(line):
        garage = Garage(upgrades=["decal"])
        run = printkit.replay("blue", line, seed="SPRING-1", garage=garage, house_rules="season")
        return run.score, run.won, run.credits

    assert credits("OTTOTT") == (15, True, 2 * 15 + 25)
    assert credits("TTTTTT") == (3, False, 2 * 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[action.track]\nstock = "D1 - 1"', "only 0"),
        ('[action.track]\nstock = "D2 - 2"', "always gives the same"),
        ('[action.track]\nstock = "D6"', "never negative"),
        ('[action.track]\nupgraded = "D20 - 2"', "seldom negative"),
        ('[action.track]\nstock = "D100 - 50"', "60"),
        ('[action.fly]\nname = "Fly"', "Unknown action"),
        ("[shop.horn]\nprice = 5", r"\[shop.horn\], name: Missing"),
        ('[[course]]\nname = "X"\nturns = 3\nart = "moon"', "Unknown art"),
        ("[shop.repair]\nrepairs = false", "Nothing repairs"),
        ('[[course]]\nname = "X"\nturns = 3\n' * 2, r"\[\[course\]\] 2.*Another course"),
    ],
)
def test_what_is_refused(text, message):
    with pytest.raises(PrintkitError, match=message):
        printkit.read_rules(rules_file(text))


def test_garages_under_one_rules_file_get_files_of_their_own(run):
    rules = rules_file("purse = 5")
    names = {
        run("ledger", "--pod", pod, "--house-rules", rules).output for pod in ("Flea", "Bucket")
    }
    assert len(names) == 2


def test_the_season_brings_upgrades_within_reach_but_not_at_the_start():
    rules = printkit.read_rules("season")
    assert rules.purse < min(item.price for item in rules.shop if item.upgrades)
    first, second = seasons.shares(rules, seasons.by_feel, 100)
    assert first >= 0.8
    assert second >= 0.6


def test_the_wins_that_each_rank_takes_in_a_season_of_nine():
    least = {rank.id: rank.wins[0] for rank in ranks(9)}
    assert least == {"pit-sweeper": 0, "contender": 3, "ace": 5, "champion": 7, "legend": 9}


@pytest.mark.parametrize("races", [1, 2, 9, 40])
def test_every_count_of_wins_has_one_rank(races):
    assert [wins for rank in ranks(races) for wins in rank.wins] == list(range(races + 1))
    assert ranks(races)[-1] == ("legend", "Legend", range(races, races + 1))


def test_a_course_has_up_to_three_people_of_its_own_on_each_side():
    course = printkit.own_course("blue", friends=["Ann"], enemies=["Bo", "Cy", "Di"])
    cast = Race("A", course, Garage()).cast
    assert (cast.friends, cast.enemies) == (["Ann"], ["Bo", "Cy", "Di"])
    with pytest.raises(PrintkitError, match="4 names"):
        printkit.own_course("blue", friends=["Ann", "Bo", "Cy", "Di"])
