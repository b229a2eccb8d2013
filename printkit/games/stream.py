"""Seeds, and the dice stream that makes rolls of them.

docs/seeds.md specifies the stream. Printed seeds depend on all of it, so a change is a new VERSION
beside this one, never an edit.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from hashlib import sha256
from os import urandom
from struct import Struct
from typing import TypeVar

from printkit.errors import PrintkitError, quoted, short

T = TypeVar("T")

VERSION = 1
MAX_SEED = 60
_PREFIX = f"printkit dice v{VERSION}"
_RANGE = 1 << 16
_NO_NUMBERS: Iterator[int] = iter(())
_numbers_in = Struct(">16H").unpack

_FIRST_WORDS = (
    *("AMBER", "ASH", "BLUE", "BOLD", "COLD", "DARK", "DUNE", "DUSK", "FAST", "GOLD"),
    *("IRON", "JADE", "LONE", "LOUD", "MOON", "NOVA", "RED", "RUST", "SALT", "WILD"),
)
_SECOND_WORDS = (
    *("BADGER", "COMET", "CRANE", "FALCON", "FOX", "GECKO", "HARE", "HAWK", "HERON"),
    *("LYNX", "MOTH", "OTTER", "RAVEN", "ROCKET", "TIGER", "VIPER", "WOLF"),
)
_THREE_DIGITS = range(100, 1000)


def clean_seed(seed: str) -> str:
    """A seed as it is printed. Case and spacing do not count, because people retype it."""
    text = unicodedata.normalize("NFC", short("The seed", str(seed), MAX_SEED).casefold().upper())
    if not text or not text.isprintable():
        raise PrintkitError(
            f"The seed {quoted(seed)} cannot be printed.", "Use a word such as DUNE-OTTER."
        )
    return text


def numbered_seed(seed: str, number: int) -> str:
    """The seed of one race of several, such as CLUB-2."""
    ending = f"-{number}"
    return clean_seed(short("A seed for several races", seed, MAX_SEED - len(ending)) + ending)


def new_seed() -> str:
    """A fresh seed that is easy to read aloud."""
    stream = Stream(urandom(16).hex())
    return f"{stream.pick(_FIRST_WORDS)}-{stream.pick(_SECOND_WORDS)}-{stream.pick(_THREE_DIGITS)}"


class Stream:
    """An endless run of fair draws, fixed by its key."""

    __slots__ = ("_blocks", "_key", "_numbers")

    def __init__(self, *key: str) -> None:
        self._key = "\n".join((_PREFIX, *key))
        self._blocks = 0
        self._numbers: Iterator[int] = _NO_NUMBERS

    def below(self, size: int) -> int:
        """A number from 0 to one less than `size`, each as likely as any other."""
        # Numbers past the last whole multiple of the size would favor the lowest.
        limit = _RANGE - _RANGE % size
        while True:
            for number in self._numbers:
                if number < limit:
                    return number % size
            digest = sha256(f"{self._key}\n{self._blocks}".encode()).digest()
            self._numbers = iter(_numbers_in(digest))
            self._blocks += 1

    def pick(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], size: int) -> list[T]:
        """`size` different items in drawn order; all of them makes a shuffle."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(size)]
