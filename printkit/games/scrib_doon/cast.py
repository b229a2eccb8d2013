"""The people and story prompts of a solo race, drawn from the lists in cast.toml."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.games.stream import Stream
from printkit.words import Words

_PEOPLE_ON_A_SIDE = 3
_PROMPTS_OF_A_KIND = 2


class Deed(NamedTuple):
    """What a friend or an enemy does, in each form that a sheet prints."""

    sentence: str
    """With the place {names}."""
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


def draw_cast(stream: Stream) -> Cast:
    people = 1 + 2 * _PEOPLE_ON_A_SIDE
    given, family = stream.sample(_LISTS["given"], people), stream.sample(_LISTS["family"], people)
    rival, *others = (f"{first} {last}" for first, last in zip(given, family, strict=True))
    return Cast(
        rival,
        friends=others[:_PEOPLE_ON_A_SIDE],
        enemies=others[_PEOPLE_ON_A_SIDE:],
        gains=stream.sample(GAINS, _PROMPTS_OF_A_KIND),
        losses=stream.sample(LOSSES, _PROMPTS_OF_A_KIND),
        favor=stream.pick(FAVORS),
        grudge=stream.pick(GRUDGES),
    )


@lru_cache(maxsize=1024)
def name_in(words: Words, person: str) -> str:
    """The name of a person of the cast, as this edition prints it."""
    given, family = map(words.content, person.split())
    return words.in_context("a racer's name", "{given} {family}", given=given, family=family)
