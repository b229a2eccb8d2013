"""The figures on the cards, the overview and the log, against the rules and not the game's code."""

import re

import pytest

import printkit
from printkit import Rider, Segment, Track
from printkit.games.d6.pool import Pool
from tests import reading

MODIFIERS = (7, 0, 2)
TRACK = Track("T", tuple(Segment(f"Bend{at}", each) for at, each in enumerate(MODIFIERS)))
BASELINES = {"swoop": (5, 10, 15, 20, 30), "pod": (5, 10, 15, 20, 40), "other": (5, 10, 15, 25)}
ALL_BASELINES = (
    "Swoop Podracer Other Cautious 1/8 5 5 5 Cruising 1/4 10 10 10 High Speed 1/2 15 15 15 "
    "Racing Speed 3/4 20 20 – All Out full 30 40 25"
)


def spaced(figures):
    return " ".join(map(str, figures))


def chance(difficulty):
    """Of 4D, as it is printed."""
    odds = printkit.roll_odds("4D", difficulty)
    if 0.99 < odds < 1:
        return ">99%"
    return "<1%" if odds < 0.01 else f"{odds:.0%}"


def sides(**options):
    """Each side's text, in the order that the eye meets it."""
    cards = printkit.cards(TRACK, layout="pages", reference=False, **options)
    return [" ".join(page.extract_text().split()) for page in reading.pages(cards.render())]


@pytest.mark.parametrize("vehicle", BASELINES)
def test_both_sides_of_each_card_have_its_own_figures(vehicle):
    printed, baselines = sides(vehicle=vehicle, pools="4D", backs="long-edge"), BASELINES[vehicle]
    for modifier, *both in zip(MODIFIERS, printed[::2], printed[1::2], strict=True):
        difficulties = [modifier + each for each in baselines]
        for side in both:
            assert re.findall(r"(?<!skill )[+−]\d+", side) == [f"+{modifier}"]
            assert f"Baseline {spaced(baselines)} Difficulty {spaced(difficulties)}" in side
            assert f"4D passes {spaced(map(chance, difficulties))}" in side
            assert ("wrong skill +20" in side) == (vehicle != "other")


def test_each_card_has_each_riders_chances_on_its_segment():
    riders = [Rider("Ana", Pool(3), Pool(1)), Rider("Bo", Pool(4), wrong_skill=True)]
    for modifier, side in zip(MODIFIERS, sides(riders=riders), strict=True):
        for label, penalty in (("Ana 4D", 0), ("Bo 4D (+20)", 20)):
            chances = (chance(modifier + penalty + each) for each in BASELINES["swoop"])
            assert f"{label} {spaced(chances)}" in side


def test_the_overview_has_each_segments_difficulties_and_chances():
    text = reading.text(printkit.overview(TRACK, vehicle="pod", pools="4D").render())
    for at, modifier in enumerate(MODIFIERS):
        cells = (f"{modifier + each} ({chance(modifier + each)})" for each in BASELINES["pod"])
        assert f"Bend{at} +{modifier} {spaced(cells)}" in text


def test_the_reference_cards_give_every_baseline_and_price():
    text = reading.text(printkit.cards(TRACK, layout="pages").render())
    assert ALL_BASELINES in text
    assert re.search(r"Block \+5 \D+ Shield \+10 \D+ Ram \+15 ", text)
    for name, price in (("Cut a corner", 5), ("Dive for a gap", 10), ("Take a shortcut", 15)):
        assert f"{name} +{price} +{price} overage" in text


def test_the_log_adds_up_its_example_and_rings_the_vehicles_own_baselines():
    text = reading.text(printkit.racelog(TRACK, vehicle="other", racers=2).render())
    assert ALL_BASELINES in text
    assert (
        "20 Baseline + 15 Segment + 5 Maneuver + 5 Speed maneuver + 0 Carried penalty "
        "= 45 Difficulty"
    ) in text
    rows = re.findall(r"5 10 15 – 25 \+(\d+) \+ \+ \+ =", text)
    assert rows == [str(modifier) for modifier in MODIFIERS for _ in range(2)]
