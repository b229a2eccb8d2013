"""Seeded choices for art. They have nothing to do with the dice, so art can change freely."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar
from unicodedata import normalize

T = TypeVar("T")
_BYTES = 6


class Chance:
    """Makes choices from a seed, whose case and spacing do not count.

    Each choice has a name, `what`, and depends on no other.
    """

    def __init__(self, seed: str) -> None:
        self._seed = " ".join(normalize("NFC", seed).casefold().split())

    def share(self, what: str) -> float:
        """A number from 0 up to 1."""
        digest = sha256(f"printkit art\n{what}\n{self._seed}".encode(errors="replace")).digest()
        return int.from_bytes(digest[:_BYTES]) / (1 << 8 * _BYTES)

    def between(self, what: str, low: float, high: float) -> float:
        return low + (high - low) * self.share(what)

    def pick(self, what: str, items: Sequence[T]) -> T:
        return items[int(self.share(what) * len(items))]
