"""The host in a browser: Pyodide, with one thread, no processes and few compiled libraries.

javascript  the browser's own objects, and the npm packages that the site carries
unicode     letters, line breaks and directions
resvg       draws SVG, with wasi.js
brotli      a stand-in for the library of that name
"""

import sys
import zlib
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO, TypeVar
from weakref import WeakValueDictionary

from printkit.errors import refusal
from printkit.host.browser import brotli
from printkit.host.browser.resvg import draw_svg as draw_svg
from printkit.host.browser.unicode import bidi_levels as bidi_levels
from printkit.host.browser.unicode import graphemes as graphemes
from printkit.host.browser.unicode import line_starts as line_starts

T = TypeVar("T")
R = TypeVar("R")

HOW_TO_ADD_A_FONT = (
    "A web page cannot use the fonts on this device. Add a font file that has it, such as one of "
    "the free Noto fonts, and choose it under {font}."
)

# ReportLab cannot be imported without Pillow, though the part that printkit uses never calls it.
# To pypdf and openpyxl, these values say that it is missing.
_NO_PILLOW = ModuleType("PIL")
vars(_NO_PILLOW).update(Image=None, __version__="none")
sys.modules.setdefault("PIL", _NO_PILLOW)
sys.modules.setdefault("brotli", brotli)

_holders: WeakValueDictionary[Path, BinaryIO] = WeakValueDictionary()


def compress(data: bytes, level: int) -> bytes:
    return zlib.compress(data, level)


def map_ahead(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    yield from map(work, items)


def work_aside(work: Callable[[], R]) -> AbstractContextManager[Callable[[], R]]:
    return nullcontext(work)


def lock(file: BinaryIO) -> None:
    """Pyodide grants every lock. No other process sees its files, so a list of them is enough."""
    path = Path(file.name).resolve()
    holder = _holders.get(path)
    if holder and holder is not file and not holder.closed:
        raise BlockingIOError(f"{path} is locked.")
    _holders[path] = file


def font_folders() -> list[Path]:
    return []


def import_weasyprint(why: str) -> Any:
    raise refusal(
        f"A PDF with {why} cannot be made in a browser.",
        "Leave it out, or install printkit on a computer. A stylesheet does work for HTML.",
    )
