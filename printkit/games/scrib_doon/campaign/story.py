"""The campaign's cast, chapters and endings, read from story.toml."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct


class Person(Struct, frozen=True):
    """Someone of the cast. Their id names their picture."""

    id: str
    name: str
    description: str


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    """What is told around one race. `rival` and `meets` are people's ids."""

    course: str
    rival: str
    taunt: str
    win: str
    loss: str
    intro: str = ""
    meets: str = ""
    meeting: str = ""
    friend: str = ""
    """What the racer met in the race before does as a friend."""
    enemy: str = ""
    milk: str = ""
    advice: str = ""
    """What the mechanic says in the garage."""


class Interlude(Struct, frozen=True):
    """A page of story after a course's garage."""

    after: str
    name: str
    face: str
    headline: str
    paragraphs: tuple[str, ...]


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    """How the story ends after a finale that is won or lost, with at least these tallies."""

    id: str
    name: str
    face: str
    text: str
    finale: bool = False
    wins: int = 0
    friends: int = 0


class PocketStory(Struct, frozen=True):
    """The pocket rally's text."""

    name: str
    opening: str
    verdicts: tuple[str, ...]
    """By the number of races won."""
    chapters: tuple[Chapter, ...] = msgspec.field(name="chapter")


class Story(Struct, frozen=True):
    """All of the campaign's text."""

    name: str
    opening: tuple[str, ...]
    mechanic: Person
    nemesis: Person
    pocket: PocketStory
    racers: tuple[Person, ...] = msgspec.field(name="racer")
    chapters: tuple[Chapter, ...] = msgspec.field(name="chapter")
    interludes: tuple[Interlude, ...] = msgspec.field(name="interlude")
    endings: tuple[Ending, ...] = msgspec.field(name="ending")

    def person(self, id: str) -> Person:
        return next(each for each in (*self.racers, self.nemesis, self.mechanic) if each.id == id)


@cache
def story() -> Story:
    return msgspec.toml.decode(Path(__file__).with_name("story.toml").read_bytes(), type=Story)
