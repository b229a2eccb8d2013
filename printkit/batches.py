"""Runs each stage of a long job on many items at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

# A preview wants only the first few pages. More than the most would cost memory, and gain little.
_FIRST_BATCH, MOST_IN_A_BATCH = 8, 64


def in_batches(items: Iterable[T]) -> Iterator[T]:
    """The same items, made ahead of their use in batches that grow.

    The code that makes them then stays in the processor's caches from one to the next.
    """
    rest, size = iter(items), _FIRST_BATCH
    while batch := list(islice(rest, size)):
        yield from batch
        size = min(2 * size, MOST_IN_A_BATCH)
