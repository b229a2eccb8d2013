"""Different jobs get different default names, and the same job gets the same one."""

import shlex
from pathlib import Path

import pytest

import printkit

TRACK = 'name = "{}"\n[[segment]]\nname = "Bend"\ndifficulty = 5'
ZINE = 'title = "Z"\n{}\n[[page]]\nkind = "ledger"'


@pytest.fixture
def name(run):
    def written(line):
        return Path(run(*shlex.split(line)).stdout.rpartition("Wrote ")[2].strip()).name

    return written


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ledger --paper A4 --copies 1 --force", "ledger.pdf"),
        ("chase --rolls 7", "chase-7.pdf"),
        ("rules chase", "rules-chase.pdf"),
        ("solo blue --seed dune-otter --format json", "solo-blue-milk-run-dune-otter.json"),
        ("cards harbor-loop --for players", "cards-harbor-loop-players.pdf"),
        ("overview", "overview-garang.pdf"),
        ("zine --seed a --layout mini", "zine-a-mini.pdf"),
    ],
)
def test_a_plain_job_has_a_plain_name(name, line, expected):
    assert name(line) == expected


def test_different_jobs_have_different_names(name):
    extras = ["", "--upgrade speed", "--tokens track=1", "--key", "--count 2", "--pod Bolt"]
    extras += ["--mono", "--paper letter", "--up 2", "--pilot A-B", "--pilot 'A B'", "tibana"]
    lines = [f"solo blue --seed A-B {extra}" for extra in extras] + ["solo blue --seed 'A B'"]
    assert len({name(line) for line in lines}) == len(lines)


def test_a_name_keeps_its_vowel_marks():
    for pilot in ("राज", "रोज"):
        (path,) = printkit.ledger(garage=printkit.Garage(pilot)).save(format="html")
        assert path.name.startswith(f"ledger-{pilot}-")


def test_the_name_is_the_same_in_every_process_and_through_both_doors(name):
    (path,) = printkit.ledger(garage=printkit.Garage(upgrades=["speed"])).save()
    assert path.name == name("ledger --upgrade SPEED") == "ledger-6114d993.pdf"


def test_a_file_is_told_by_its_place_and_not_its_contents(name, folder):
    for place in "ab":
        (folder / place).mkdir()
        (folder / place / "t.toml").write_text(TRACK.format("First"))
    (folder / "r.csv").write_text("name,skill\nAna,5D")
    first = name("overview a/t.toml --riders r.csv")
    (folder / "a/t.toml").write_text(TRACK.format("Second"))
    (folder / "r.csv").write_text("name,skill\nBo,6D")
    assert name("overview b/../a/t.toml --riders ./r.csv") == first
    assert name("overview b/t.toml --riders r.csv") != first
    assert name("overview a/t.toml --riders r.csv --vehicle pod") != first
    assert name("overview a/t.toml") == printkit.overview("a/t.toml").save()[0].name


def test_a_zine_with_no_seed_is_a_new_job_each_time(name, folder):
    zine = folder / "z.toml"
    zine.write_text(ZINE.format(""))
    assert name("zine z.toml") != name("zine z.toml")
    zine.write_text(ZINE.format('seed = "A"'))
    assert name("zine z.toml") == name("zine z.toml")


def test_a_garages_rules_language_and_large_print_make_other_jobs():
    changes = [{}, {"rules": printkit.read_rules("season")}, {"lang": "de"}, {"large_print": True}]
    ledgers = [printkit.ledger(garage=printkit.Garage("Ana", **each)) for each in changes]
    assert len({ledger.save()[0].name for ledger in ledgers}) == len(changes)
