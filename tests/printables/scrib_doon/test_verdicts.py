"""replay's verdicts, against the rivals that the sheets print."""

import json
import re

import pytest

import printkit
from tests import reading

SEED, LINE = "dune-otter", "OOOTTTTTTTTTT"
DENTED = printkit.Garage(tokens={"break": 3})
REPLAY = ("replay", "shadowland", LINE, "--seed", SEED)


def printed_target(**options):
    words = reading.text(printkit.solo("shadowland", seed=SEED, key=True, **options).render())
    on_sheet, in_key = re.findall(r"(?:Beat the rival’s|Rival \w+ \w+:) ([+−]\d+)", words)
    assert on_sheet == in_key
    return reading.number(on_sheet)


def test_each_kind_of_sheet_gets_its_verdict(run):
    own, shared = run(*REPLAY, "--tokens", "break=3").stdout.splitlines()[-2:]
    assert re.fullmatch(r"On a sheet made for this garage.* does not beat .* on \+14\.", own)
    assert re.fullmatch(r".* in a zine .* beats .* on \+12\.", shared)


@pytest.mark.parametrize("more", [(), ("--tokens", "break=3", "--any-garage")])
def test_one_rival_gets_one_verdict(run, more):
    (verdict,) = re.findall(".*beat.*", run(*REPLAY, *more).stdout)
    assert re.fullmatch(r"That beats .* on \+12\.", verdict)


def test_json_has_both_verdicts(run):
    words = (*REPLAY, "--tokens", "break=3", "--json")
    both, alone = (json.loads(run(*words, *more).stdout) for more in ((), ("--any-garage",)))
    assert (both["rival"]["score"], both["won"]) == (14, False)
    assert (both["any_garage_rival"]["score"], both["any_garage_won"]) == (12, True)
    assert (alone["rival"]["score"], alone["won"]) == (12, True)


def test_the_rivals_are_those_on_the_sheets_and_their_keys():
    own = printkit.replay("shadowland", LINE, seed=SEED, garage=DENTED)
    shared = printkit.replay("shadowland", LINE, seed=SEED, garage=DENTED, any_garage=True)
    assert own.rival.score == printed_target(garage=DENTED) == 14
    assert own.rival.score == printed_target(garage=DENTED, any_garage=True)
    assert shared.rival.score == printed_target(any_garage=True) == 12
