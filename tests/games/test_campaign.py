"""The campaign's rules, its pinned rivals and its tuning."""

from statistics import mean

import pytest

import printkit
from printkit.games.scrib_doon.campaign.races import RULES, heats
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.rally.race import Rally
from printkit.games.scrib_doon.rally.stretches import TWISTS
from printkit.games.scrib_doon.replay import LETTERS
from tests.games import campaigns

# Each rival's score with no friend to help, in the campaign and then the pocket rally.
PINNED = {
    "DUNE": [1, 8, 19, 29, 35, 43, 57, 72, 117, 1, 13],
    "CLUB-7": [2, 15, 26, 36, 37, 39, 48, 66, 103, 3, 22],
    "FIRST-RACE": [15, 21, 27, 35, 36, 49, 72, 74, 112, 16, 25],
}
# A stock podracer's line through each of DUNE's races, and its score.
PINNED_LINES = [
    ("TTTTOB", -6),
    ("OOTOBOTT", 12),
    ("OTTTOOTTTT", 30),
    ("TOBOBBOTOBBO", 6),
    ("OTOOOBOBOBBOT", 12),
    ("OBOBBBOOTOBBBO", 23),
    ("TOBBBOBBBOBOBOOOBBO", 65),
    ("OOBBOOOBBBBOBOBOOOBB", 36),
    ("TOOTOOBBBBBOBBOOBBBBOBOBBBBB", 49),
]


@pytest.mark.parametrize("seed", PINNED)
def test_a_seed_keeps_its_rivals(seed):
    assert [heat.to_beat() for heat in (*heats(seed), *heats(seed, True))] == PINNED[seed]


@pytest.mark.parametrize("number", range(len(PINNED_LINES)))
def test_a_seed_keeps_its_races_and_replay_checks_them(number):
    rally, (line, score) = heats("DUNE")[number].rally, PINNED_LINES[number]
    assert sum(rally.spaces[row][LETTERS.index(to)].gain for row, to in enumerate(line)) == score
    assert printkit.replay(rally.course.id, line, seed="DUNE", rally=True).score == score


def test_each_race_adds_one_thing():
    races = heats("DUNE")
    assert [heat.new_twists for heat in races[:7]] == [[twist] for twist in TWISTS]
    assert races[7].stakes.wager
    assert races[8].rally.course.negatives


def test_friends_enemies_and_the_wager_move_the_rival():
    *_, eighth, finale = heats("DUNE")
    assert eighth.to_beat(friends=0) - eighth.to_beat(friends=1) == 6
    assert eighth.to_beat(wagered=1) - eighth.to_beat() == 6
    assert [eighth.purse(won, wagered=1) for won in (True, False)] == [350, 0]
    assert finale.to_beat(friends=0) - finale.to_beat(friends=6) == 18


def test_every_ending_can_be_reached():
    tallies = [(won, wins, n) for won in (True, False) for wins in range(1, 9) for n in range(7)]
    assert {campaigns.ending(*tally) for tally in tallies} == set(story().endings)


def test_the_workshop_gives_every_result_under_a_token():
    for heat in heats("DUNE")[1:]:
        for upgrades in ((), ("speed", "handling", "rulebook")):
            clean, dented = (
                Rally("DUNE", heat.rally.course, printkit.Garage(upgrades=upgrades, tokens=n))
                for n in ((0, 0, 0), (1, 1, 1))
            )
            for lane, action in enumerate(RULES.actions):
                listed = dict(heat.token_exceptions(lane, clean.garage.formula(action)))
                for turn, (plain, real) in enumerate(
                    zip(clean.spaces, dented.spaces, strict=True), 1
                ):
                    if plain[lane]:
                        assert listed.get(turn, plain[lane].result - 1) == real[lane].result


def test_it_gets_harder_and_shopping_pays():
    plans = {"shopper": ("speed", "handling", "rulebook"), "miser": ()}
    shopper, miser = campaigns.runs(30, "TEST", plans).values()
    opener, finale = (mean(run.won[race] for run in shopper) for race in (0, -1))
    assert opener > 0.7 > finale > 0.3 > mean(run.won[-1] for run in miser)
    assert min(len(run.bought) for run in shopper) >= 3
