import hashlib
import json
import struct
from collections import Counter
from itertools import count, product
from math import comb

import pytest

import printkit
from printkit import COURSES, Garage, PrintkitError, custom_course
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.scrib_doon.hindsight import best_line
from printkit.games.scrib_doon.replay import play
from printkit.games.scrib_doon.ruleset import result_weights
from printkit.games.scrib_doon.solo import Race

ACTIONS, UPGRADED = STOCK.rules.actions, STOCK.all_upgraded
TIBANA, FOLLY = COURSES[2], COURSES[-1]


def data(*courses, **options):
    return json.loads(printkit.solo(*courses, **options).render("json"))


def spec_words(*key):
    """The stream as docs/seeds.md gives it, sharing no code with printkit."""
    for block in count():
        text = "\n".join(("printkit dice v1", *key, str(block)))
        yield from struct.unpack(">16H", hashlib.sha256(text.encode()).digest())


def spec_pick(words, items):
    return items[next(word for word in words if word < 65536 - 65536 % len(items)) % len(items)]


def faces(sides):
    return range(1, sides + 1)


SPEC_DICE = {
    "d6-3": [a - 3 for a in faces(6)],
    "d12-6": [a - 6 for a in faces(12)],
    "d20-10": [a - 10 for a in faces(20)],
    "d6-d4": sorted(a - b for a in faces(6) for b in faces(4)),
    "d12-d8": sorted(a - b for a in faces(12) for b in faces(8)),
    "2d20-20": sorted(a + b - 20 for a in faces(20) for b in faces(20)),
}


@pytest.mark.parametrize("tokens", [0, 1, 3, 24])
@pytest.mark.parametrize("upgraded", [False, True])
def test_results_follow_the_specification(upgraded, tokens):
    garage = Garage(
        upgrades=UPGRADED.upgrades * upgraded, tokens={action.id: tokens for action in ACTIONS}
    )
    (race,) = data("ord", seed=" Dune-Otter ", garage=garage)
    for number, turn in enumerate(race["turns"], 1):
        for cell, name in zip(turn.values(), list(SPEC_DICE)[3 * upgraded :], strict=False):
            words = spec_words("DUNE-OTTER", "ord-mantel-opening", str(number), name)
            rolls = (spec_pick(words, SPEC_DICE[name]) for _ in count())
            assert cell["result"] == next(roll for roll in rolls if roll != tokens) - tokens


def test_codes_follow_the_specification():
    words = spec_words("X", "kestars-folly", "board")
    color, codes = spec_pick(words, (0, 1)), []
    for leg in range(4):
        rows = range(73 * leg // 4, 73 * (leg + 1) // 4)
        free = [
            f"{c}{row + 1}"
            for row in rows
            for at, c in enumerate("HJKMPR")
            if (row + at) % 2 == color
        ]
        codes += [free.pop(spec_pick(words, range(len(free)))) for _ in range(len(free))]
    assert [
        cell["code"] for turn in data(FOLLY, seed="x")[0]["turns"] for cell in turn.values()
    ] == codes


def drawn(cast):
    """The cast, with each deed as its bare words."""
    *others, favor, grudge = cast
    return [*others, *(deed.under_names.removeprefix("…") for deed in (favor, grudge))]


def test_printed_seeds_give_the_same_race_for_good():
    """Dice version 1. If this fails, the code is wrong, not the test."""
    (race,) = data("blue-milk-run", seed="DUNE-OTTER")
    assert [(cell["code"], cell["result"]) for cell in race["turns"][0].values()] == [
        ("R5", 1),
        ("J5", -3),
        ("H6", 5),
    ]
    assert (race["rival"]["name"], race["rival"]["score"]) == ("Korr Vane", 8)
    courses = (*COURSES, custom_course("Żółć", turns=33), custom_course(negatives=2))
    races = [
        Race("DUNE-OTTER", course, garage) for course in courses for garage in (STOCK, UPGRADED)
    ]
    whole = json.dumps([(r.codes, r.board(r.results), r.rival[:2], drawn(r.cast)) for r in races])
    assert hashlib.sha256(whole.encode()).hexdigest()[:24] == "79224751222f89437b5ea9be"


def test_a_batch_holds_the_races_of_its_single_seeds():
    assert data("tibana", seed="club", count=3)[2] == data("tibana", seed="CLUB-3")[0]


def test_courses_under_one_seed_differ():
    firsts = {
        json.dumps([[c["result"] for c in t.values()] for t in race["turns"][:6]])
        for race in data(seed="A")
    }
    assert len(firsts) == 8


def chi_square(seen, weights):
    total, whole = sum(seen.values()), sum(weights.values())
    assert set(seen) <= set(weights)
    return sum((seen[r] - total * n / whole) ** 2 / (total * n / whole) for r, n in weights.items())


def far_out(degrees):
    return degrees + 4 * (2 * degrees) ** 0.5 + 4


@pytest.mark.parametrize(
    "garage", [STOCK, UPGRADED, Garage(upgrades=["handling"], tokens={"track": 1, "offroad": 2})]
)
def test_rolls_and_decoys_fit_the_exact_distributions(garage):
    live, decoys = [Counter() for _ in ACTIONS], Counter()
    for race in data("ord", seed="fit", count=400, garage=garage):
        cells = {
            f"{letter}{row}": v
            for letter, column in race["board"].items()
            for row, v in enumerate(column, 1)
        }
        for turn in race["turns"]:
            for seen, cell in zip(live, turn.values(), strict=True):
                seen[cells.pop(cell["code"])] += 1
        assert len({("HJKMPR".index(code[0]) + int(code[1:])) % 2 for code in cells}) == 1
        decoys.update(cells.values())
    mixed = Counter()
    for seen, die in zip(live, garage.dice, strict=True):
        weights = result_weights(*die)
        assert chi_square(seen, weights) < far_out(len(weights))
        mixed.update({result: n / sum(weights.values()) for result, n in weights.items()})
    assert chi_square(decoys, mixed) < far_out(len(mixed))


@pytest.mark.parametrize(
    "garage", [STOCK, UPGRADED, Garage(tokens={"track": 40, "offroad": 30, "break": 999})]
)
@pytest.mark.parametrize(
    "course", [custom_course(turns=1), custom_course(negatives=1), TIBANA, FOLLY]
)
def test_the_rival_is_a_fair_target(course, garage):
    for race in data(course, seed="r", count=3, garage=garage):
        chance = printkit.race_odds(course, over=race["rival"]["score"], garage=garage).best
        assert 0.35 <= round(chance, 9) <= 0.65
        assert race["rival"]["chance"] == pytest.approx(chance)


def test_kestars_folly_has_rows_enough_for_the_luckiest_dice():
    rows = len(data(FOLLY, seed="A")[0]["turns"])
    assert sum(comb(rows, k) * 0.3**k * 0.7 ** (rows - k) for k in range(11)) < 1 / 1000


def test_hindsight_is_the_best_of_all_lines():
    race = Race("A", COURSES[0])
    assert best_line(race).score == max(
        play(race, "".join(line)).score for line in product("TOB", repeat=6)
    )


@pytest.mark.parametrize("seed", "ABCDEFGH")
def test_hindsight_goes_round_again_where_that_pays(seed):
    race = Race(seed, custom_course(negatives=2))
    race.rows = 3

    def scores(turn, used, total, losses):
        if losses == 2 or turn == 9:
            yield total
            return
        for action in range(3):
            if (code := (turn % 3, action)) not in used:
                result = race.results[action][turn % 3]
                yield from scores(turn + 1, used | {code}, total + result, losses + (result < 0))

    race.codes = [[f"{letter}{row}" for row in range(3)] for letter in "TOB"]
    assert best_line(race).score == max(scores(0, frozenset(), 0, 0))


def test_replay_wraps_to_row_one_and_refuses_a_circled_code():
    race = Race("A", FOLLY)
    line = best_line(race).choices
    assert len(line) > race.rows
    assert sum(result < 0 for result in play(race, line).results) == 11
    with pytest.raises(PrintkitError, match="already circled"):
        play(race, line[: race.rows] + line[0])


@pytest.mark.parametrize(
    ("course", "line", "message"),
    [
        (TIBANA, "TTT", "Too few.*10 turns.*3"),
        (TIBANA, "T" * 11, "Too many"),
        (TIBANA, "TTX", "Choice 3 is 'X'"),
        (FOLLY, "TTT", "Too few"),
        (FOLLY, "B" * 70, "Too many.*ended on turn"),
    ],
)
def test_replay_explains_a_bad_line(course, line, message):
    with pytest.raises(PrintkitError, match=message):
        printkit.replay(course, line, seed="A")
