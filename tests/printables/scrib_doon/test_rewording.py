"""No name and no translation changes a race, or what a saved game is found by."""

import json
import re
from pathlib import Path

import pytest

import printkit
from printkit import COURSES, Garage
from printkit.games.scrib_doon.cast import FAVORS, GRUDGES
from tests import reading
from tests.words import pseudo

GARAGE = Garage(paint="red", credits=1400, upgrades=["speed", "decal"], tokens={"break": 2})
SHEETS = {
    "solo": lambda: printkit.solo("blue", "kestar", seed="A", garage=GARAGE, key=True),
    "any garage": lambda: printkit.solo("ord", seed="A", any_garage=True, house_rules="season"),
    "scoresheet": lambda: printkit.scoresheet("kestar", garage=GARAGE),
    "ledger": lambda: printkit.ledger(garage=GARAGE),
}
# Blanks for spare room and for a page's break come and go with the length of the text.
OF_A_PAGE = re.compile(r"/page-\d|/carr")


def races(*courses, **options):
    found = json.loads(printkit.solo(*courses, seed="A", **options).render("json"))
    return [{key: race[key] for key in race if key != "name"} for race in found]


def test_a_renamed_course_keeps_its_race():
    blocks = [
        f'[[course]]\nid = "{course.id}"\nname = "Lap {letter}"\n'
        for letter, course in zip("ABCDEFGHI", COURSES, strict=True)
    ]
    Path("house.toml").write_text("".join(blocks))
    before = races(*(course.id for course in COURSES))
    assert races(*(f"lap {letter}" for letter in "ABCDEFGHI"), house_rules="house.toml") == before
    printed = reading.text(printkit.solo("blue", house_rules="house.toml").render())
    assert "Lap A" in printed
    assert "Blue Milk Run" not in printed


def test_the_built_in_ids_are_those_that_printed_seeds_were_rolled_with():
    assert [course.id for course in COURSES] == [
        *("blue-milk-run", "bomarr-monastery", "tibana-speedway", "scrapheap-circuit"),
        *("shadowland-sprint", "dathomir-derby", "gasganos-gambit", "ord-mantel-opening"),
        "kestars-folly",
    ]


def lasting_parts(html):
    """The blanks' names, the saved games' ids, and the codes and results in the tables."""
    body = reading.body(html)
    names = {name for name in body.xpath(".//@name") if not OF_A_PAGE.search(name)}
    cells = (" ".join(cell.xpath(".//text()")).strip() for cell in body.iter("td"))
    rolled = sorted(text for text in cells if re.fullmatch(r"[HJKMPR]\d+|[+−][\d\s/+−]+", text))
    return names, re.findall(r'"id":"([0-9a-f]{20}-\d+)"', html.decode()), rolled


@pytest.mark.parametrize("name", SHEETS)
def test_another_wording_keeps_codes_results_and_names_of_blanks(name):
    sheet = SHEETS[name]()
    english, reworded = sheet.render("html"), sheet.render("html", words=pseudo.path())
    assert "PILOT" in reading.html_text(english)
    assert "PILOT" not in reading.html_text(reworded)
    names, games, rolled = lasting_parts(english)
    assert names
    assert games
    assert bool(rolled) == (name in ("solo", "any garage"))
    assert lasting_parts(reworded) == (names, games, rolled)


def test_what_friends_and_enemies_do_is_translated():
    entries = [
        f'msgctxt "game content"\nmsgid "{deed.heading}"\nmsgstr "Beware!"\n'
        for deed in (*FAVORS, *GRUDGES)
    ]
    Path("mine.po").write_text('msgid ""\nmsgstr ""\n\n' + "\n".join(entries), "utf-8")
    html = printkit.solo("blue", seed="A").render("html", words="mine.po")
    assert reading.html_text(html).count("Beware!") == 2
