"""Runs each stage of a long job on a few items at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

# Many more pages would push their boxes out of layout's cache before they are written.
_IN_A_BATCH = 8


def in_batches(items: Iterable[T]) -> Iterator[T]:
    """The same items, made a few ahead of their use.

    The code that makes them then stays in the processor's caches from one to the next.
    """
    rest = iter(items)
    while batch := list(islice(rest, _IN_A_BATCH)):
        yield from batch
