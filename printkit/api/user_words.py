"""Tells a theme which of a job's words are the user's."""

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache

from msgspec.structs import replace

from printkit import user_text
from printkit.document.jobs import Job
from printkit.document.text.passages import phrases_in
from printkit.document.theme import Phrase, Theme
from printkit.games.odds import Odds


def with_user_words(theme: Theme, job: Job) -> Theme:
    """A job that a program made by itself has no words of printkit's."""
    if not job.user_text:
        return theme
    theme = replace(theme, seeds=frozenset(job.user_text.seeds))
    if theme.lang.partition("-")[0] == theme.words.lang.partition("-")[0]:
        return theme
    return replace(theme, user_phrases=_phrases(job.user_text.values) - _built_in_phrases())


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Odds):
        yield from _texts([value.course, value.rules])
    elif is_dataclass(value):
        yield from _texts(list(vars(value).values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts(each)


def _phrases(values: Iterable[object]) -> frozenset[Phrase]:
    return frozenset(phrase for text in set(_texts(list(values))) for phrase in phrases_in(text))


@cache
def _built_in_phrases() -> frozenset[Phrase]:
    """Built-in rules and tracks reach a job in the same ways as a user's."""
    from printkit.games.d6.vehicles import SPEEDS, VEHICLES
    from printkit.inputs import house_rules, track

    with user_text.collecting() as built_in:
        user_text.add(*SPEEDS, *VEHICLES.values())
        user_text.add(*map(house_rules.read_rules, house_rules.BUILT_IN))
        user_text.add(*map(track.read_track, track.BUILT_IN))
    return _phrases(built_in.values)
