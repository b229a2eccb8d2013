"""The rally's roads, boards and odds. The checks read its JSON, as a user's program would."""

import json
import random
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import printkit
from printkit import COURSES, Garage
from printkit.games.scrib_doon.rally.chances import ROUGH, Chances
from printkit.games.scrib_doon.rally.odds import odds_of
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.stretches import TWISTS
from tests.games import rallies

LANES = ("track", "offroad", "break")
PINNED = Path(__file__).with_name("rallies-v1.json")
GARAGES = (
    Garage(),
    Garage(upgrades=["speed", "handling", "rulebook"]),
    Garage(upgrades=["handling"], tokens=(1, 3, 2)),
    Garage(tokens=(40, 0, 25)),
)
BLUE_MILK, *_, GAMBIT, _, KESTAR = COURSES
every_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.id)


def data(*given, **options):
    return json.loads(json.dumps(Rally(*given, **options).data()))


def open_spaces(turn):
    return {lane: space for lane, space in turn.items() if space}


def shape(race):
    return [
        {lane: space | {"result": None} for lane, space in open_spaces(turn).items()}
        for turn in race["turns"]
    ]


def in_brief(race):
    """A rally on a few lines, as the fixture keeps it."""

    def brief(space):
        if not space:
            return "closed"
        following = "".join(lane[0] for lane in space["next"])
        return "{code} {result:+} x{factor} ${credits} >".format(**space) + following

    return {
        "rival": list(race["rival"].values()),
        "stretches": [f"{each['racer']} {each['par']:+}" for each in race["stretches"]],
        "turns": [" | ".join(map(brief, turn.values())) for turn in race["turns"]],
        "board": [" ".join(map(str, column)) for column in race["board"].values()],
    }


def pinned_rallies():
    races = {course.id: data("DUNE-OTTER", course) for course in COURSES}
    races["custom"] = data("É 1", printkit.custom_course(turns=23), GARAGES[2])
    races["league"] = data("CUP-2", GAMBIT, Garage("Red", upgrades=["speed"]), in_league=True)
    return {name: in_brief(race) for name, race in races.items()}


def test_printed_seeds_keep_their_rallies():
    assert pinned_rallies() == json.loads(PINNED.read_text("utf-8"))


def test_each_course_has_its_own_mix_and_the_first_seven_each_bring_a_twist():
    mixes = [Rally("A", course).twists for course in COURSES]
    assert max(map(len, mixes)) == 3
    assert len(set(mixes)) == len(COURSES)
    met = set()
    for twist, mix in zip(TWISTS, mixes, strict=False):
        assert set(mix) - met == {twist}
        met |= set(mix)


def twists_seen(race):
    seen = set()
    for turn, after in zip(race["turns"], [*race["turns"][1:], {}], strict=True):
        spaces = open_spaces(turn)
        seen |= {("fog", None, "clear")[sum(space["shown"] for space in spaces.values())]}
        seen |= {"closed"} if len(spaces) < 3 else set()
        for lane, space in spaces.items():
            assert not space["shown"] or (space["factor"], space["credits"]) == (1, 0)
            seen |= {space["factor"] == 2 and "double", space["credits"] and "credits"}
            for other in open_spaces(after):
                apart = abs(LANES.index(lane) - LANES.index(other))
                assert apart < 2 or other not in space["next"]
                if apart < 2 and other not in space["next"]:
                    seen.add("wall" if apart else "crosswind")
    return set(filter(None, seen))


def assert_no_dead_end(race):
    for turn, after in zip(race["turns"], race["turns"][1:], strict=False):
        onward = [space["next"] for space in open_spaces(turn).values()]
        assert all(onward)
        assert set().union(*onward) == set(open_spaces(after))


@every_course
def test_roads_have_their_twists_and_no_dead_end(course):
    for seed in range(12):
        race = data(f"ROAD-{seed}", course)
        assert twists_seen(race) == set(race["twists"])
        assert_no_dead_end(race)


def test_barriers_of_every_kind_together_leave_no_dead_end():
    block = '[[course.stretch]]\nname = "A"\ntwists = ["wall", "crosswind", "closed"]\n'
    for turns in (3, 7, 12):
        Path("rules.toml").write_text(f'[[course]]\nname = "Maze"\nturns = {turns}\n{block * 3}')
        course = printkit.read_rules("rules.toml").find_course("maze")
        for seed in range(40):
            assert_no_dead_end(data(str(seed), course))


@every_course
def test_every_garage_meets_the_same_road_and_a_fair_rival(course):
    for seed in range(3):
        races = [data(f"FAIR-{seed}", course, garage) for garage in GARAGES]
        for race in races:
            assert shape(race) == shape(races[0])
            assert 0.55 <= race["rival"]["chance"] <= 0.75


@every_course
def test_codes_lead_to_their_results_on_one_color_of_a_small_board(course):
    race = data("BOARD", course, GARAGES[2])
    spaces = [space for turn in race["turns"] for space in open_spaces(turn).values()]
    hidden = {space["code"]: space["result"] for space in spaces if not space["shown"]}
    assert len(hidden) == sum(not space["shown"] for space in spaces)
    for code, result in hidden.items():
        assert race["board"][code[0]][int(code[1:]) - 1] == result != 0
    assert len({("HJKMPR".index(code[0]) + int(code[1:])) % 2 for code in hidden}) == 1
    assert len(race["board"]["H"]) < len(hidden) / 3 + 2


def test_a_league_has_the_stock_rival_and_codes_for_each_pilot():
    red, blue = (
        data("CUP", GAMBIT, Garage(pilot, upgrades=["handling"]), in_league=True)
        for pilot in ("Red", "Blue")
    )
    assert red["rival"] == blue["rival"] == data("CUP", GAMBIT)["rival"]
    assert red["board"] != blue["board"]


def exact_chance(race, garage, tried=list):
    """Best play by plain recursion in fractions, from what the sheet shows.

    `tried` takes the lanes that may be taken, and gives those to choose from.
    """
    dice = {
        lane: [roll - tokens for roll in formula.outcomes if roll != tokens]
        for lane, (formula, tokens) in zip(LANES, garage.dice, strict=True)
    }

    @cache
    def taking(turn, lane, need, losses):
        space, total = race["turns"][turn][lane], Fraction()
        results = [space["result"]] if space["shown"] else dice[lane]
        for result in set(results):
            left, lost = need - result * space["factor"], losses + (result < 0)
            if not space["next"] or lost == race["negatives"]:
                chance = left < 0
            else:
                lost = lost if race["negatives"] else 0
                chance = max(taking(turn + 1, each, left, lost) for each in tried(space["next"]))
            total += chance * results.count(result)
        return total / len(results)

    starts = tried(list(open_spaces(race["turns"][0])))
    return max(taking(0, lane, race["rival"]["score"], 0) for lane in starts)


@pytest.mark.parametrize(
    ("course", "garage"),
    [
        (BLUE_MILK, GARAGES[1]),
        (COURSES[2], GARAGES[0]),
        (printkit.custom_course(turns=7), GARAGES[2]),
        (printkit.custom_course(negatives=2), GARAGES[0]),
    ],
)
def test_the_rivals_chance_is_exact_and_needs_no_hidden_result(course, garage):
    race = data("EXACT", course, garage)
    assert race["rival"]["chance"] == pytest.approx(exact_chance(race, garage), abs=1e-9)


def test_one_who_keeps_to_a_lane_stays_beside_it_where_it_is_closed():
    block = '[[course.stretch]]\nname = "A"\ntwists = ["closed"]\n'
    Path("rules.toml").write_text(f'[[course]]\nname = "Maze"\nturns = 4\n{block * 2}')
    course = printkit.read_rules("rules.toml").find_course("maze")
    for seed in "ABCDEF":
        race, always = data(seed, course), odds_of(Rally(seed, course)).always
        leftmost = exact_chance(race, Garage(), lambda lanes: lanes[:1])
        rightmost = exact_chance(race, Garage(), lambda lanes: lanes[-1:])
        assert (always["track"], always["break"]) == pytest.approx((leftmost, rightmost))


def simulate(rally, choose, dice):
    """One race with real dice in place of the codes: its win, and whether it was open late."""
    need, lane, losses, is_open = rally.rival.score, None, 0, False
    for row, spaces in enumerate(rally.spaces):
        if row == rally.rows - 2:
            is_open = 0.1 < round(rally.chances.chance(need, row, lane, losses), 9) < 0.9
        lane = choose(need, row, lane, losses)
        result = spaces[lane].result if spaces[lane].shown else 0
        while not result:
            sides = (6, 12, 20)[lane]
            result = dice.randint(1, sides) - sides // 2
        need, losses = need - result * spaces[lane].factor, losses + (result < 0)
        if losses == rally.course.negatives > 0:
            break
    return need < 0, is_open


@pytest.mark.parametrize(
    "course",
    [COURSES[1], GAMBIT, KESTAR, printkit.custom_course(negatives=2)],
    ids=lambda course: course.id,
)
def test_the_odds_agree_with_a_simulation(course):
    rally, dice, races = Rally("SIMULATED", course), random.Random(1), 2000

    def next_step(need, row, lane, losses):
        def mean(each):
            space = rally.spaces[row][each]
            return space.result if space.shown else (3 / 5, 6 / 11, 10 / 19)[each] * space.factor

        return max(rally.road[row].lanes_from(lane), key=mean)

    def shares(choose):
        runs = [simulate(rally, choose, dice) for _ in range(races)]
        return [sum(column) / races for column in zip(*runs, strict=True)]

    odds = odds_of(rally)
    assert shares(rally.chances.best_lane) == pytest.approx([odds.best, odds.still_open], abs=0.035)
    assert shares(next_step)[0] == pytest.approx(odds.next_step, abs=0.035)
    if course is COURSES[1]:  # Nothing there forces a change of lane.
        assert shares(lambda *_: 2)[0] == pytest.approx(odds.always["break"], abs=0.035)


def test_the_tuning_meets_its_aims():
    courses = [course for course in COURSES if course.turns]
    races = [rallies.figures(f"AIMS-{seed}", course) for course in courses for seed in range(6)]
    mean = rallies.average(races)
    assert mean.next_step <= mean.best - 0.3
    assert max(mean.one_lane, mean.one_lane_upgraded) <= 0.4
    assert mean.still_open >= 0.5


@pytest.mark.parametrize("garage", GARAGES)
def test_the_quick_rival_is_the_exact_one_even_at_a_near_tie(garage):
    usual = Rally("TIE", COURSES[-1], garage)
    score = usual.rival.score
    assert usual.rivals_score == score
    tie = (usual.chances.chance(score) + usual.chances.chance(score + 1)) / 2
    for nudge, expected in ((1e-8, score), (-1e-8, score + 1)):
        assert Rally("TIE", COURSES[-1], garage, chance=tie + nudge).rivals_score == expected


def test_a_par_is_the_exact_one_at_a_near_tie():
    usual = Rally("TIE", GAMBIT)
    row, rest = usual.stretches[0].rows.stop, usual.rival.score - usual.pars[0]
    tie = (usual.chances.chance(rest, row) + usual.chances.chance(rest + 1, row)) / 2
    for nudge, expected in ((1e-8, rest), (-1e-8, rest + 1)):
        rally = Rally("TIE", GAMBIT, chance=tie + nudge)
        assert rally.rival.score - rally.pars[0] == expected


@pytest.mark.parametrize("tokens", [(0, 0, 0), (1, 2, 3), (999, 0, 40)])
def test_a_rough_chance_is_off_by_one_last_bit_a_row_at_most_whatever_the_dice(tokens):
    Path("rules.toml").write_text(
        '[action.track]\nstock = "D3-2"\n[action.offroad]\nstock = "3D7-11"\n'
        '[action.break]\nstock = "D59-30"\n'
    )
    garage = Garage(tokens=tokens, rules=printkit.read_rules("rules.toml"))
    rally = Rally("BOUND", printkit.custom_course(negatives=3), garage)
    full, score = rally.chances, rally.rival.score
    rough = Chances(full.road, full.outcomes, full.negatives, precision=ROUGH)
    errors = [abs(rough.chance(need) - full.chance(need)) for need in range(score - 50, score + 50)]
    assert 0 < max(errors) < rally.rows / 2 ** (ROUGH - 1)
    assert rally.rivals_score == score
