"""Rolls races in advance and words them, so that Typst has only to set them.

typst_data.py COURSE COUNT writes races.json, and copies the figures beside it. The words are read
from printkit's own blocks. solo.typ is laid out as the sheet of a course of 19 or 20 turns.
"""

import json
import shutil
import sys
from pathlib import Path

from printkit import art
from printkit.document.layout.blocks import Text
from printkit.document.layout.typesetting import spans
from printkit.document.sizes import PAPERS, Frame
from printkit.document.theme import BOLD, DEFAULT
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import STOCK
from printkit.printables.scrib_doon import pit_board, race_parts, solo_rules, solo_story, solo_turns
from printkit.printables.scrib_doon.reprint_notes import reprint_note
from printkit.printables.scrib_doon.solo_pages import pages
from printkit.printables.scrib_doon.solo_races import solo
from printkit.words import ENGLISH

FIGURES = Path(art.__file__).with_name("figures")
HELMET_FILES = {art.figure(f"helmets/{name}"): name for name in art.names("helmets")}
A4 = Frame.of(PAPERS["a4"], DEFAULT)


def texts(block):
    """Each text in a block, outside its tables, as pairs of words and whether they are bold."""
    if isinstance(block, Text):
        return [[(span.text, span.font == BOLD) for span in spans(block, DEFAULT)]]
    return [text for child in getattr(block, "children", ()) for text in texts(child)]


def plain(block):
    """Each text in a block as a string."""
    return ["".join(words for words, _ in text) for text in texts(block)]


def describe(race):
    _, events, camps = solo_story.sparks(ENGLISH, race, race.legs[0]).children
    return {
        "rival": plain(solo_story.rival(A4, race, upright=True))[1],
        "helmet": [HELMET_FILES[layer] for layer in art.helmet(race.rival.name).children],
        "score": signed(race.rival.score),
        "codes": list(zip(*race.codes, strict=True)),
        "board": [list(map(signed, row)) for row in zip(*race.board(race.results), strict=True)],
        "events": texts(events),
        "camps": [plain(camp) for camp in camps.children],
        "note": f"{reprint_note(ENGLISH, race, False)} · printkit",
    }


def describe_action(action, column):
    name, reach = column.head.splitlines()
    return {
        "letter": action.letter,
        "sides": race_parts.shape(action),
        "name": name,
        "reach": reach,
    }


def fixed_parts(race):
    """What every sheet of the race's course says."""
    course, (page,) = race.course, pages(A4, race, False)
    turns = solo_turns.turns(A4, race, race.legs[0], race.codes, any_garage=False, brief=False)
    _, *columns = turns.columns
    actions = zip(STOCK.rules.actions, columns, strict=False)
    shop = solo_rules.shop(ENGLISH, STOCK.rules, any_garage=False)
    prices, offers = shop.children[1].columns
    return {
        "course": course.name,
        "description": course.description,
        "scene": course.art,
        "turns": course.turns,
        "steps": texts(solo_rules.steps(A4, False))[1::2],
        "actions": [describe_action(*pair) for pair in actions],
        "heads": [column.head for column in columns[len(race.codes) :]],
        "payout": texts(solo_rules.at_the_flag(ENGLISH, STOCK))[0],
        "results": list(race_parts.result_labels(ENGLISH).values()),
        "choices": [ENGLISH(solo_turns.CHOICES), *plain(solo_turns.choices(A4))],
        "stakes": plain(solo_story.rival(A4, race))[-1],
        "places": course.sparks,
        "doodle": ENGLISH(race_parts.DOODLE),
        "shop": [
            (price, *texts(offer)) for price, offer in zip(prices.cells, offers.cells, strict=True)
        ],
        "onward": plain(shop)[-1],
        "fold": ENGLISH(pit_board.FOLD),
        "credit": plain(page.body)[-2],
    }


races = list(solo(sys.argv[1], seed="BENCH", count=int(sys.argv[2])).races)
data = fixed_parts(races[0]) | {"races": [describe(race) for race in races]}
Path("races.json").write_text(json.dumps(data))
shutil.copytree(FIGURES, "figures", dirs_exist_ok=True)
