"""The host in a browser: Pyodide, with one thread, no processes and few compiled libraries."""

import sys
import zlib
from collections.abc import Callable, Generator, Iterable
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# ReportLab cannot be imported without Pillow, though the part that printkit uses never calls it.
# To pypdf and openpyxl, these values say that it is missing.
_NO_PILLOW = ModuleType("PIL")
vars(_NO_PILLOW).update(Image=None, __version__="none")
sys.modules.setdefault("PIL", _NO_PILLOW)


def compress(data: bytes, level: int) -> bytes:
    return zlib.compress(data, level)


def map_ahead(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    yield from map(work, items)
