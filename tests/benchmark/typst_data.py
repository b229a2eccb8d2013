"""Rolls races in advance and words them, so that Typst has only to set them.

typst_data.py COURSE COUNT writes races.json, and copies the figures beside it.
"""

import json
import shutil
import sys
from pathlib import Path

from printkit import art
from printkit.document.layout.blocks import Text
from printkit.document.layout.typesetting import spans
from printkit.document.theme import BOLD, DEFAULT
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import STOCK
from printkit.printables.parts.paragraphs import RULINGS
from printkit.printables.scrib_doon import (
    pit_board,
    race_parts,
    solo_rules,
    solo_sheet,
    solo_story,
    solo_turns,
)
from printkit.printables.scrib_doon.solo_races import solo
from printkit.words import ENGLISH

FIGURES = Path(art.__file__).with_name("figures")
HELMET_FILES = {art.figure(f"helmets/{name}"): name for name in art.names("helmets")}


def texts(block):
    """Each text in a block, as pairs of words and whether they are bold."""
    if isinstance(block, Text):
        return [[(span.text, span.font == BOLD) for span in spans(block, DEFAULT)]]
    return [text for child in block.children for text in texts(child)]


def describe(race):
    sparks = solo_story.sparks_of(race, race.legs[0])
    camps = [(ENGLISH(head), people, deed.under_names) for head, people, deed in sparks.camps]
    return {
        "rival": race.rival.name,
        "helmet": [HELMET_FILES[layer] for layer in art.helmet(race.rival.name).children],
        "score": signed(race.rival.score),
        "chance": solo_story.odds_against_rival(ENGLISH, race.rival.chance, False),
        "codes": list(zip(*race.codes, strict=True)),
        "board": [list(map(signed, row)) for row in zip(*race.board(race.results), strict=True)],
        "sparks": sparks._asdict() | {"camps": camps},
        "note": f"{solo_sheet.reprint_note(ENGLISH, race, False)} · printkit",
    }


def describe_action(action):
    return {
        "letter": action.letter,
        "sides": race_parts.shape(action),
        "lines": [*action.name.rsplit(" ", 1), str(action.stock)],
    }


races = solo(sys.argv[1], seed="BENCH", count=int(sys.argv[2])).races
(course,) = races.courses
rules = STOCK.rules
data = {
    "course": course.name,
    "description": course.description,
    "scene": course.art,
    "turns": course.turns,
    "actions": [describe_action(action) for action in rules.actions],
    "heads": [
        *(column.head for column in race_parts.result_columns(ENGLISH, 1)),
        ENGLISH(race_parts.STORY_HEAD),
    ],
    "choices": ENGLISH(solo_turns.CHOICES),
    "results": list(map(ENGLISH, race_parts.RESULTS.values())),
    "doodle": ENGLISH(race_parts.DOODLE),
    "rules": [texts(section) for section in solo_rules.sections(ENGLISH, STOCK, False, False)],
    "shop": [
        (f"{item.price:,}", *texts(race_parts.offer(ENGLISH, rules, item))) for item in rules.shop
    ],
    "fold": ENGLISH(pit_board.FOLD),
    "credit": f"{race_parts.credit(ENGLISH, course)}. {ENGLISH(RULINGS)}",
    "races": [describe(race) for race in races],
}
Path("races.json").write_text(json.dumps(data))
shutil.copytree(FIGURES, "figures", dirs_exist_ok=True)
