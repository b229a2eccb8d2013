"""Replaying a rally, its odds command, rallies of one's own, and a league of them."""

import json
import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

import printkit
from printkit import COURSES, Garage, PrintkitError
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.replay import best_line, best_play_line, play
from tests import reading

SEED = "DUNE-OTTER"
SCRAPHEAP, GAMBIT, KESTAR = COURSES[3], COURSES[6], COURSES[8]


def replay(course, line, **options):
    return printkit.replay(course, line, seed=SEED, rally=True, **options)


def line_through(rally, wanted):
    """A legal line that takes as many wanted spaces as it can."""
    lines = {None: (0, "")}
    for row, spaces in zip(rally.road, rally.spaces, strict=True):
        before, lines = lines, {}
        for last, (count, letters) in before.items():
            for lane in row.lanes_from(last):
                line = count + wanted(spaces[lane]), letters + "TOB"[lane]
                lines[lane] = max(line, lines.get(lane, line))
    return max(lines.values())


def test_credits_spaces_pay_besides_the_prize_and_are_not_doubled():
    garage = Garage(credits=0, upgrades=["decal"])
    count, line = line_through(Rally(SEED, SCRAPHEAP), lambda space: space.credits > 0)
    run = replay(SCRAPHEAP, line, garage=garage)
    assert run.found == 5 * count > 0
    assert run.score == sum(run.results)
    assert run.credits == 2 * max(run.score, 0) + run.found
    assert garage.after(run, {"track": run.tokens}).credits == run.credits


def test_only_the_last_turn_of_a_stretch_makes_a_friend_or_an_enemy(run):
    rally = Rally(SEED, GAMBIT)
    best = best_line(rally)
    output = run("replay", GAMBIT.id, best.choices, "--seed", SEED, "--rally").output
    ends = [stretch.rows.stop for stretch in rally.stretches]
    assert 0 < len(ends) < len(best.results)
    assert re.findall(r"(?m)^ *(\d+) .* (friend|enemy)$", output) == [
        (str(turn), "enemy" if best.results[turn - 1] % 2 else "friend") for turn in ends
    ]


def test_a_doubled_code_counts_twice(run):
    count, line = line_through(Rally(SEED, GAMBIT), lambda space: space.factor == 2)
    asked = ("replay", GAMBIT.id, line, "--seed", SEED, "--rally")
    told = json.loads(run(*asked, "--json").output)
    twice = [
        each for each, factor in zip(told["results"], told["factors"], strict=True) if factor == 2
    ]
    assert len(twice) == count > 0
    assert told["score"] == sum(told["results"]) + sum(twice)
    assert f"Best play by the odds takes {told['best_play']['choices']}" in run(*asked).output


@pytest.mark.parametrize(
    ("course", "is_barred", "cause"),
    [
        (COURSES[0], lambda row, last, lane: abs(last - lane) == 2, "is two lanes from"),
        (COURSES[1], lambda row, last, lane: last == row.wall == lane - 1, "a wall stands"),
        (COURSES[2], lambda row, last, lane: row.crosswind and last == lane, "the crosswind"),
        (COURSES[5], lambda row, last, lane: lane == row.closed, "is closed"),
    ],
)
def test_an_illegal_move_is_refused_with_its_turn_and_cause(course, is_barred, cause):
    rally = Rally(SEED, course)
    turn, last, lane = next(
        (turn, last, lane)
        for turn, last, lane in product(range(1, rally.rows), range(3), range(3))
        if rally.spaces[turn - 1][last] and is_barred(rally.road[turn], last, lane)
    )
    _, line = line_through(rally, lambda space: space is rally.spaces[turn - 1][last])
    with pytest.raises(PrintkitError, match=f"Turn {turn + 1} cannot be {'TOB'[lane]}: .*{cause}"):
        replay(course, line[:turn] + "TOB"[lane] + line[turn + 1 :])


def test_kestar_ends_on_the_eleventh_loss_or_with_its_road():
    rally = Rally(SEED, KESTAR)
    _, unlucky = line_through(rally, lambda space: space.result < 0)
    results = [
        spaces["TOB".index(each)].result for spaces, each in zip(rally.spaces, unlucky, strict=True)
    ]
    end = [turn for turn, result in enumerate(results, 1) if result < 0][10]
    assert replay(KESTAR, unlucky[:end]).results == results[:end]
    with pytest.raises(PrintkitError, match=f"ended on turn {end}"):
        replay(KESTAR, unlucky)
    with pytest.raises(PrintkitError, match="Too few"):
        replay(KESTAR, unlucky[: end - 1])
    _, lucky = line_through(rally, lambda space: space.result > 0)
    assert len(replay(KESTAR, lucky).results) == 28
    with pytest.raises(PrintkitError, match="ended on turn 28"):
        replay(KESTAR, lucky + "O")


def test_hindsight_scores_the_most():
    rally = Rally(SEED, GAMBIT)
    assert best_line(rally).score == line_through(rally, lambda space: space.gain)[0]


def test_hindsight_on_a_course_that_ends_on_negatives_is_the_best_of_all_lines():
    lines = ["".join(each) for turns in range(1, 5) for each in product("TOB", repeat=turns)]
    # With the last two seeds, the best line ends early.
    for seed in "AEF":
        rally, scores = Rally(seed, printkit.custom_course(negatives=1)), []
        for line in lines:
            with suppress(PrintkitError):
                scores.append(play(rally, line).score)
        assert best_line(rally).score == max(scores)


def test_best_play_counts_a_doubled_result_twice_in_what_it_still_needs():
    course = own_course("turns = 6\n" + '[[course.stretch]]\nname = "A"\ntwist = "double"\n' * 3)
    for seed in "ABCDEF":
        rally = Rally(seed, course)
        run, need, last = best_play_line(rally), rally.rival.score, None
        for row, lane in enumerate(map("TOB".index, run.choices)):
            chances = rally.chances.by_lane(need, row, last)
            assert chances[lane] == pytest.approx(max(chances.values()))
            need, last = need - run.results[row] * run.factors[row], lane


def test_a_sheet_for_any_garage_has_the_stock_rival_and_pays_the_bounty_for_beating_that():
    rules = printkit.read_rules("season")
    garage = Garage(upgrades=["speed", "handling"], rules=rules)
    own, stock = (Rally(SEED, GAMBIT, each) for each in (garage, garage.stock))
    assert (own.rival.score, stock.rival.score) == (69, 48)
    # With 48 to beat, best play coasts home to 56.
    line = "OBBOOBOTTOOOTOTTTTO"
    assert best_play_line(own, any_garage=True).choices == line
    beaten, unbeaten = (replay(GAMBIT, line, garage=garage, any_garage=it) for it in (True, False))
    assert (beaten.rival.score, beaten.credits) == (48, 56 + rules.bounty)
    assert (unbeaten.rival.score, unbeaten.credits) == (69, 56)


def test_best_play_wins_about_as_often_as_the_sheets_say():
    # The seeded results themselves, which would show any bias in the choice of roads.
    wins = [best_play_line(Rally(f"WINS-{seed}", COURSES[0])).won for seed in range(600)]
    assert sum(wins) / len(wins) == pytest.approx(0.65, abs=0.05)


def test_the_odds_command_and_python_agree(run):
    asked = ("odds", "rally", "tibana", "--seed", SEED.lower(), "--upgrade", "speed")
    told = json.loads(run(*asked, "--json").output)
    odds = printkit.rally_odds("tibana", seed=SEED, garage=Garage(upgrades=["speed"]))
    assert told["best"] == odds.best == pytest.approx(told["rival"]["chance"])
    assert f"{odds.next_step:.1%}" in run(*asked).output
    assert json.loads(run(*asked, "--over", "-500", "--json").output)["best"] == 1


def own_course(text):
    Path("rules.toml").write_text(f'[[course]]\nname = "Salt Flats"\n{text}', "utf-8")
    return printkit.read_rules("rules.toml").find_course("salt-flats")


def test_a_house_course_has_its_own_stretches():
    course = own_course(
        'turns = 7\ntagline = "Flat out."\n'
        '[[course.stretch]]\nname = "Crust"\nquestion = "Why, {racer}?"\ntwist = "Closed"\n'
        '[[course.stretch]]\nname = "Mirage"\ntwists = ["double", "fog"]\n'
    )
    rally = Rally(SEED, course)
    assert (rally.tagline, rally.twists) == ("Flat out.", ("fog", "closed", "double"))
    crust, mirage = rally.stretches
    assert (crust.name, crust.question, crust.rows) == ("Crust", "Why, {racer}?", range(3))
    assert "{racer}" in mirage.question


def test_a_built_in_course_with_other_stretches_loses_the_tagline_of_its_twists():
    Path("rules.toml").write_text(
        '[[course]]\nname = "Tibana Speedway"\n[[course.stretch]]\nname = "A"\ntwist = "fog"'
    )
    course = printkit.read_rules("rules.toml").find_course("tibana")
    assert Rally(SEED, course).tagline == course.description != Rally(SEED, COURSES[2]).tagline


@pytest.mark.parametrize(
    ("length", "turns"),
    [
        ("turns = 1", [1]),
        ("turns = 3", [3]),
        ("turns = 5", [2, 3]),
        ("turns = 100", [33, 33, 34]),
        ("negatives = 1", [2, 2]),
    ],
)
def test_a_course_with_no_stretches_gets_some_and_ends_on_a_gamble(length, turns):
    rally = Rally(SEED, own_course(length))
    assert [len(stretch.rows) for stretch in rally.stretches] == turns
    assert [row for stretch in rally.stretches for row in stretch.rows] == list(range(rally.rows))
    assert rally.road[-1].fog
    assert play(rally, best_line(rally).choices).score >= best_play_line(rally).score


@pytest.mark.parametrize(
    ("stretches", "message"),
    [
        (['name = "A"\ntwists = ["fogg"]'], "number 1, twists.*'fog'"),
        (['name = "A"', 'question = "Why?"'], "number 2, name.*Missing"),
        (['name = "A"\ntwists = ["fog", "wall", "closed", "clear"]'], "has 4 twists"),
        (['name = "A"'] * 3, "3 stretches are too many"),
    ],
)
def test_wrong_stretches_are_refused(stretches, message):
    with pytest.raises(PrintkitError, match=message):
        own_course("turns = 2\n" + "".join(f"[[course.stretch]]\n{each}\n" for each in stretches))


def test_a_road_with_no_code_is_refused():
    course = own_course('turns = 2\n[[course.stretch]]\nname = "A"\ntwists = ["clear", "closed"]')
    with pytest.raises(PrintkitError, match="no gamble"):
        Rally(SEED, course)


def rally_league(line, first="scrapheap", buy="", **options):
    Path("league.toml").write_text(
        f'name = "Cup"\nseed = "CUP"\nrally = true\ncourses = ["{first}", "tibana"]\n'
        'players = "players.csv"\nresults = "results.csv"\n'
    )
    Path("players.csv").write_text("pilot,credits\nRed,0\nBlue,0\n")
    Path("results.csv").write_text(f"round,pilot,choices,buy\n1,Red,{line},{buy}\n")
    return printkit.league("league.toml", **options)


def test_a_league_scores_rallies_and_pays_their_spaces():
    rally = Rally("CUP-1", SCRAPHEAP)
    _, line = line_through(rally, lambda space: space.gain + 10 * space.credits)
    run = play(rally, line)
    red = json.loads(rally_league(line).render("json"))["standings"][0]
    assert (red["score"], red["garage"]["credits"]) == (run.score, run.score + run.found)
    assert run.found
    with pytest.raises(PrintkitError, match=r"choices.*Turn 2 cannot be B"):
        rally_league("TB" + line[2:])


def test_a_league_counts_a_doubled_code_twice():
    # The results add up to 44, and the doubled ones are +4 and +7.
    table = json.loads(rally_league("TTOTTTOBOOOOBBBOOBO", "gasganos").render("json"))
    assert table["standings"][0]["score"] == 55


def test_a_wrong_line_in_a_league_counts_as_the_most_that_a_rally_could_pay():
    # Twelve turns of a doubled +10, and of 5 credits.
    with pytest.raises(PrintkitError, match="garage has 300 at most"):
        rally_league("TB" + "O" * 10, buy="rulebook")


def test_a_league_prints_each_pilots_next_rally():
    line = best_line(Rally("CUP-1", SCRAPHEAP)).choices
    texts = reading.page_texts(rally_league(line, only="sheets").render())
    for pilot, text in zip(("Red", "Blue"), texts, strict=True):
        rally = Rally("CUP-2", COURSES[2], Garage(pilot), in_league=True)
        codes = [space.code for row in rally.spaces for space in row if space.code]
        for printed in (pilot, rally.stretches[0].name, rally.rival.name, *codes):
            assert printed in text
    with pytest.raises(PrintkitError, match="rallies, which need no dice"):
        rally_league(line, dice=True)
