"""What printkit asks of the place where it runs. tests/host holds both hosts to it."""

from collections.abc import Callable, Generator, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Host(Protocol):
    def compress(self, data: bytes, level: int) -> bytes:
        """The data as a zlib stream. Hosts may pack the same data into different bytes."""

    def map_ahead(self, work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        """Each item's result, in order. The next few may be worked on meanwhile, in threads.

        Once the generator is closed, no work is still running.
        """
