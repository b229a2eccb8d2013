"""Collects what the user gave a job, so that its pages can tell those words from printkit's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class UserText(NamedTuple):
    values: list[object]
    """Typed texts, and values that hold some, such as a Track."""
    seeds: list[str]
    """Those with a straight quote, which has to print as it is typed."""


_COLLECTING: ContextVar[tuple[UserText, ...]] = ContextVar("collecting", default=())


@contextmanager
def collecting() -> Iterator[UserText]:
    """A job inside another, such as a zine's page, adds to both."""
    found = UserText([], [])
    token = _COLLECTING.set((*_COLLECTING.get(), found))
    try:
        yield found
    finally:
        _COLLECTING.reset(token)


def add(*values: object) -> None:
    for found in _COLLECTING.get():
        found.values.extend(values)


def add_seed(seed: str) -> None:
    if "'" in seed or '"' in seed:
        for found in _COLLECTING.get():
            found.seeds.append(seed)
