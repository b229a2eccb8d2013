"""The help, the gallery and the studio list only what a purpose names."""

import re
from pathlib import Path

import click

import printkit
from printkit.__main__ import main
from printkit.printables import registry
from printkit.printables.declaration import Kit
from printkit.printables.purposes import PURPOSES, READY_ZINES
from printkit.words import ENGLISH

NAMES = [name for purpose in PURPOSES for name in purpose.names]
COMMANDS = main.list_commands(click.Context(main))


def test_everything_has_one_purpose_and_each_name_means_something():
    assert len(NAMES) == len(set(NAMES))
    offered = {*registry.PRINTABLES, *READY_ZINES, *COMMANDS} - {"studio", "kit"}
    assert offered <= set(NAMES)
    rules = registry.declared("rules").in_kit("rules", Kit("A", printkit.Garage()))
    assert set(NAMES) - offered <= {sample.name for sample in rules}


def test_the_help_has_every_command_with_its_whole_summary(run):
    text = run("--help").stdout
    listed = re.findall(r"^  ([a-z]+(?: rally)?)  ", text, re.M)
    assert sorted(listed) == sorted([*COMMANDS, "zine rally"])
    assert re.search(r"Play alone, with no dice:\n  rally .*\n  zine rally ", text)
    assert registry.declared("overview").form.opening_paragraph in " ".join(text.split())


def test_the_manuals_gallery_has_the_same_headings():
    gallery = (Path(__file__).parents[2] / "docs/gallery.md").read_text("utf-8")
    headings = [ENGLISH.of(purpose.heading) for purpose in PURPOSES]
    assert re.findall("^## (.*)", gallery, re.M) == headings
