from fractions import Fraction
from functools import cache

import icepool
import pytest
from icepool import d4, d6, d8, d12, d20

import printkit
from printkit import Garage, custom_course
from printkit.games.d6.vehicles import Attempt
from printkit.games.scrib_doon.ruleset import result_weights
from printkit.words import ENGLISH

TRACK, OFFROAD, BREAK = Garage().rules.actions
STOCK = {"track": d6 - 3, "offroad": d12 - 6, "break": d20 - 10}
UPGRADED = {"track": d6 - d4, "offroad": d12 - d8, "break": 2 @ d20 - 20}
ALL = ["speed", "handling", "rulebook"]


def known(value):
    return pytest.approx(value, abs=5e-7)


def recorded(die, tokens=0):
    return (die - tokens).reroll([0], depth="inf")


@pytest.mark.parametrize(
    ("formula", "tokens", "mean"),
    [
        (TRACK.stock, 0, "3/5"),
        (OFFROAD.stock, 0, "6/11"),
        (BREAK.stock, 0, "10/19"),
        (TRACK.upgraded, 0, "6/5"),
        (OFFROAD.upgraded, 0, "24/11"),
        (BREAK.upgraded, 0, "400/381"),
        (TRACK.stock, 1, "-3/5"),
        (OFFROAD.upgraded, 1, "12/11"),
    ],
)
def test_mean_results(formula, tokens, mean):
    weights = result_weights(formula, tokens)
    assert Fraction(
        sum(result * n for result, n in weights.items()), sum(weights.values())
    ) == Fraction(mean)


def test_six_roll_chase():
    odds = printkit.chase_odds()
    assert odds.always == {"path": known(0.720615), "change": known(0.613502)}
    assert odds.best == known(0.786032)
    assert odds.level["path"] == known(0.073538)


def test_ten_stock_turns():
    odds = printkit.race_odds("tibana")
    assert odds.always == {
        "track": known(0.823067),
        "offroad": known(0.666314),
        "break": known(0.599207),
    }
    assert odds.best == known(0.872902)
    assert printkit.race_odds("tibana", over=8).best == known(0.610867)


def test_kestars_folly_on_the_track():
    odds = printkit.race_odds("kestars-folly")
    scores = next(iter(odds.alone.values())).scores(0)
    mean = sum(score * chance for score, chance in scores.items())
    assert mean == known(16.5)
    # By Wald's identity, the mean score is the mean turns times the mean result.
    assert mean / (3 / 5) == known(27.5)


@pytest.mark.parametrize(
    ("pool", "target", "chance"),
    [("4D", 15, 0.477881), ("5D+2", 20, 0.530175), ("12D", 45, 0.37749)],
)
def test_pools(pool, target, chance):
    assert printkit.roll_odds(pool, target) == known(chance)


@pytest.mark.parametrize(
    ("pool", "chance"), [("10D", 0.010723), ("12D", 0.231852), ("16D", 0.948567)]
)
def test_all_of_garang(pool, chance):
    assert printkit.track_odds("garang", pool).all["Cautious"] == known(chance)


def test_difficulty_and_overage():
    attempt = Attempt(baseline=20, segment=15, maneuvers=5, speed_maneuvers=5)
    assert (attempt.difficulty, attempt.overage(48, "written"), attempt.overage(48, "pace")) == (
        45,
        13,
        53,
    )


def test_payout():
    assert Garage(upgrades=["decal"]).payout(-29) == (-29, 0, 29, 2)
    assert Garage(upgrades=["decal"]).payout(14) == (14, 28, 0, 0)
    assert Garage().payout(0) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("upgrades", "tokens", "over"), [([], 0, 0), (ALL, 0, 9), (ALL, 3, -4), ([], 12, -50)]
)
def test_races_against_icepool(upgrades, tokens, over):
    dice = {
        id: recorded(die, tokens * (id != "offroad"))
        for id, die in (UPGRADED if upgrades else STOCK).items()
    }
    garage = Garage(upgrades=upgrades, tokens={"track": tokens, "break": tokens})
    odds = printkit.race_odds(custom_course(turns=5), over=over, garage=garage)

    @cache
    def best(turns, total):
        if not turns:
            return total > over
        return max(
            sum(n * best(turns - 1, total + r) for r, n in d.items()) / d.denominator()
            for d in dice.values()
        )

    assert odds.always == {
        id: pytest.approx(float((5 @ die).probability(">", over))) for id, die in dice.items()
    }
    assert odds.best == pytest.approx(best(5, 0))
    # Following the printed advice gives that same chance.
    assert sum(chance for score, chance in odds.scores.items() if score > over) == pytest.approx(
        odds.best
    )


def test_a_course_of_negatives_against_icepool():
    until_a_loss = recorded(d6 - 3).explode([1, 2, 3], depth=60)
    odds = printkit.race_odds(custom_course(negatives=3), over=2)
    assert odds.always["track"] == pytest.approx(float((3 @ until_a_loss).probability(">", 2)))
    assert sum(chance for score, chance in odds.scores.items() if score > 2) == pytest.approx(
        odds.best
    )
    assert odds.best > max(odds.always.values())


@pytest.mark.parametrize("dice", [1, 2, 7, 20])
def test_pools_against_icepool(dice):
    total = icepool.d6.explode(depth=25) + (dice - 1) @ d6 + 1
    for target in range(-2, 120, 7):
        assert printkit.roll_odds(f"{dice}D+1", target) == pytest.approx(
            float(total.probability(">=", target))
        )


def test_a_chance_is_not_rounded_to_a_certainty():
    shown = [ENGLISH.percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]
