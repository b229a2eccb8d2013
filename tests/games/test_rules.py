"""Rules and garages are values."""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import printkit
from printkit import Course, Garage, PrintkitError, Ruleset
from printkit.games.scrib_doon.rules_file import OWN_FILE, parse_rules
from tests import reading

CHANGES = {"Break the Rules": "Play Dirty", "D20 - 10": "d10−5", "price = 10\n": "price = 13\n"}


def rules_with(changes):
    text = OWN_FILE.read_text("utf-8")
    for old, new in changes.items():
        text = text.replace(old, new)
    return parse_rules(tomllib.loads(text), Path("rules.toml"), Ruleset("", (), (), ()))


def sheets(changed):
    """The same sheets under Scrib Doon's own rules and look, or under others."""
    garage = Garage(rules=rules_with(CHANGES if changed else {}))
    printables = (
        printkit.solo("blue", seed="A", garage=garage, key=True),
        printkit.scoresheet("blue", garage=garage),
        printkit.ledger(garage=garage),
    )
    return [each.render(accent="teal" if changed else None) for each in printables]


def test_sheets_follow_their_garages_rules():
    # A solo sheet gives ranges and no dice, and a scoresheet has no shop.
    solo, scoresheet, ledger = ("−4 to +5", "13‡"), ("d10 − 5", "−4 to +5"), ("d10 − 5", "13‡")
    for sheet, wanted in zip(sheets(changed=True), (solo, scoresheet, ledger), strict=True):
        words = reading.text(sheet).lower()
        for part in ("play dirty", *wanted):
            assert part in words
        for part in ("break the rules", "d20 − 10", "−9 to +10"):
            assert part not in words


def test_documents_with_other_rules_and_themes_come_out_as_each_does_alone():
    def alone(changed):
        code = f"from {__name__} import sheets; print(sheets({changed}))"
        done = subprocess.run(
            [sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True
        )
        return done.stdout.decode().strip()

    wanted = {changed: alone(changed) for changed in (False, True)}
    order = [True, False, False, True]
    with ThreadPoolExecutor(2) as threads:
        for made in (map(sheets, order), threads.map(sheets, order)):
            assert list(map(str, made)) == [wanted[changed] for changed in order]


def test_every_problem_in_a_rules_file_has_its_place():
    with pytest.raises(PrintkitError) as caught:
        rules_with({"D12 - 6": "twelve", "price = 100": "prise = 100", "turns = 6\n": ""})
    assert [problem.place for problem in caught.value.problems] == [
        "[action.offroad], stock",
        "[shop.speed], 'prise'",
        "[shop.speed], price",
        "[shop.decal], 'prise'",
        "[shop.decal], price",
        "[[course]] 1",
    ]


@pytest.mark.parametrize("length", [(), (3, 3), (-1,), (101,), (0, 31), (2.5,)])
def test_a_course_with_no_sound_length_is_refused_where_it_is_made(length):
    with pytest.raises(PrintkitError, match=r"turns|negatives"):
        Course("x", "X", *length)


def test_replace_keeps_the_rest_of_a_garage_and_checks_the_change():
    garage = Garage("Ana", upgrades=["Speed Fluctuator"], tokens={"break": 2})
    assert replace(garage, credits=9) == Garage(
        "Ana", credits=9, upgrades="speed", tokens=(0, 0, 2)
    )
    with pytest.raises(PrintkitError, match="Credits"):
        replace(garage, credits=-1)


def test_a_garage_after_a_race():
    garage = Garage(credits=5, upgrades=["decal"], tokens={"track": 1})
    assert garage.after(14) == replace(garage, credits=33)
    assert garage.after(-29, {"track": 1, "break": 1}) == replace(garage, tokens=(2, 0, 1))
    run = printkit.replay("blue", "BTTTTT", seed="DUNE-OTTER")
    assert Garage().after(run).credits == run.score > 0
    with pytest.raises(PrintkitError, match=r"−29: 2\. Tokens placed: 1"):
        garage.after(-29, {"track": 1})


def test_shopping():
    garage = Garage(credits=1000, tokens={"offroad": 2})
    garage = garage.buy("handling").buy("speed").repair("offroad").buy("paint", "teal")
    assert garage.buy("uninstall", "speed") == Garage(
        paint="teal", credits=40, upgrades=["handling"], tokens={"offroad": 1}
    )


@pytest.mark.parametrize(
    ("purchase", "message"),
    [
        (("decal",), "costs 1,000 credits, and the garage has 999"),
        (("rule book",), "already"),
        (("uninstall", "rulebook"), "cannot take"),
        (("uninstall", "speed"), "cannot take"),
        (("repair", "track"), "no token"),
        (("repair",), "nothing to do"),
    ],
)
def test_what_the_shop_refuses(purchase, message):
    with pytest.raises(PrintkitError, match=message):
        Garage(credits=999, upgrades=["rulebook"]).buy(*purchase)
