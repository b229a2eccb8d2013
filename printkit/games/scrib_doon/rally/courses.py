"""A course as a rally: its tagline, and its stretches with their rows."""

import tomllib
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from printkit.games.scrib_doon.courses import Course, Stretch
from printkit.games.scrib_doon.rally.stretches import DOUBLE, FOG, WALL
from printkit.games.scrib_doon.rules_file import SCRIB_DOON, parse_rules
from printkit.words import content

MOST_ROWS_ON_NEGATIVES = 28
"""Two pages' worth."""
_ROWS_FOR_A_NEGATIVE = 4
_FEWEST_ROWS_IN_A_STRETCH = 2
_FILE = Path(__file__).with_name("courses.toml")
_ANY_QUESTION = content("{racer} pulls alongside. What happens?")
_ANY_COURSE = (
    Stretch(
        content("The Getaway"), content("{racer} jumps the start. What do you shout?"), (WALL,)
    ),
    Stretch(
        content("The Long Way Round"),
        content("{racer} knows a shortcut. Why do you believe it?"),
        (WALL,),
    ),
    Stretch(
        content("The Dust Cloud"),
        content("You hear {racer} before you see the flag. What do you risk?"),
        (FOG, DOUBLE),
    ),
)


@cache
def _built_in() -> dict[str, Course]:
    rules = parse_rules(tomllib.loads(_FILE.read_text("utf-8")), _FILE, SCRIB_DOON)
    return {course.id: course for course in rules.courses}


def row_count(course: Course) -> int:
    return course.turns or min(course.negatives * _ROWS_FOR_A_NEGATIVE, MOST_ROWS_ON_NEGATIVES)


def tagline(course: Course) -> str:
    """The course's own line, or else the built-in one that speaks of its twists."""
    if course.tagline:
        return course.tagline
    if course.id in _built_in() and not course.stretches:
        return _built_in()[course.id].tagline
    return course.description


@lru_cache(maxsize=256)
def stretches(course: Course) -> tuple[tuple[Stretch, range], ...]:
    """Each stretch with its even share of the rows, which count from 0."""
    rows, chosen = row_count(course), course.stretches
    if not chosen:
        usual = _built_in()[course.id].stretches if course.id in _built_in() else _ANY_COURSE
        # A short course keeps the last ones, so that it still ends on a gamble.
        chosen = usual[-max(rows // _FEWEST_ROWS_IN_A_STRETCH, 1) :]
    edges = (rows * number // len(chosen) for number in range(len(chosen) + 1))
    return tuple(
        (replace(stretch, question=stretch.question or _ANY_QUESTION), range(first, stop))
        for stretch, (first, stop) in zip(chosen, pairwise(edges), strict=True)
    )
