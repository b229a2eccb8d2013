"""The people and story prompts of a solo race, drawn from the lists in cast.toml."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.declare import fields
from printkit.errors import PrintkitError, short
from printkit.games.scrib_doon.courses import Course
from printkit.games.stream import Stream
from printkit.words import Words

_PEOPLE_ON_A_SIDE = 3
_PROMPTS_OF_A_KIND = 2
_LONGEST_NAME = 30


class Deed(NamedTuple):
    """What a friend or an enemy does, in each form that a sheet prints."""

    under_names: str
    heading: str


class Cast(NamedTuple):
    """What one seed drew. A person's English name is their id, from which their portrait comes."""

    rival: str
    friends: list[str]
    enemies: list[str]
    gains: list[str]
    losses: list[str]
    favor: Deed
    grudge: Deed


_LISTS = tomllib.loads(Path(__file__).with_name("cast.toml").read_text("utf-8"))["cast"]
GAINS: list[str] = _LISTS["gains"]
LOSSES: list[str] = _LISTS["losses"]
FAVORS = [Deed(**forms) for forms in _LISTS["favors"]]
GRUDGES = [Deed(**forms) for forms in _LISTS["grudges"]]


def read_person(value: object) -> str:
    """Reads the name of a person of the user's own, which must fit under a portrait."""
    return short("The name", fields.text(value), _LONGEST_NAME)


def read_side(value: object) -> tuple[str, ...]:
    """Reads a course's own friends or enemies."""
    people = tuple(filter(None, fields.several(read_person)(value)))
    if len(people) > _PEOPLE_ON_A_SIDE:
        raise PrintkitError(f"There are {len(people)} names.", f"Keep to {_PEOPLE_ON_A_SIDE}.")
    return people


def draw_cast(stream: Stream, course: Course) -> Cast:
    """The seed's cast. The course's own people replace theirs after the draw, which so stays."""
    people = 1 + 2 * _PEOPLE_ON_A_SIDE
    given, family = stream.sample(_LISTS["given"], people), stream.sample(_LISTS["family"], people)
    rival, *others = (f"{first} {last}" for first, last in zip(given, family, strict=True))
    return Cast(
        course.rival or rival,
        friends=list(course.friends or others[:_PEOPLE_ON_A_SIDE]),
        enemies=list(course.enemies or others[_PEOPLE_ON_A_SIDE:]),
        gains=stream.sample(GAINS, _PROMPTS_OF_A_KIND),
        losses=stream.sample(LOSSES, _PROMPTS_OF_A_KIND),
        favor=stream.pick(FAVORS),
        grudge=stream.pick(GRUDGES),
    )


@lru_cache(maxsize=1024)
def name_in(words: Words, person: str) -> str:
    """The name of a person of the cast, as this edition prints it."""
    given, _, family = person.partition(" ")
    if given not in _LISTS["given"] or family not in _LISTS["family"]:
        return person  # It is the user's own.
    given, family = words.content(given), words.content(family)
    return words.in_context("a racer's name", "{given} {family}", given=given, family=family)
