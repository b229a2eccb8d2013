"""Puts all but the first sheets of a long run after the file's scripts and fonts.

A browser can then start the game before it has read the rest. Each later sheet lies in a
`<noscript>`, which shows as it is without scripts. With them it is mere text, which is quick to
read, and templates/scripts/_arrivals.js makes pages of it bit by bit.
"""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, takewhile
from operator import attrgetter
from typing import BinaryIO

from printkit.document.pages import Page

_LONG_RUN = 100
"""A file of no more pages opens quickly enough whole."""
_FIRST_SHEETS = 10
_BLOCK_BYTES = 2**20
MARK = b"\0later;"
"""document.html writes it before and after the later sheets."""
BODY_END = b"</body>"


def split(pages: Iterable[Page]) -> tuple[list[Page], Iterator[list[Page]] | None]:
    """The first pages, and the pages of each later sheet if the run is a long one."""
    rest = iter(pages)
    start = list(islice(rest, _LONG_RUN + 1))
    if len(start) <= _LONG_RUN:
        return start, None
    sheets = (list(own) for _, own in groupby(chain(start, rest), attrgetter("sheet")))
    return list(chain.from_iterable(islice(sheets, _FIRST_SHEETS))), sheets


def write_in_order(pieces: Iterator[bytes], out: BinaryIO) -> None:
    """Writes the pieces of a file that has later sheets, with those last in its body.

    They are made first, since the fonts and the game's data depend on them.
    """

    def up_to(mark: bytes) -> Iterator[bytes]:
        return takewhile(lambda piece: piece != mark, pieces)

    out.writelines(up_to(MARK))
    start = out.tell()
    out.writelines(up_to(MARK))
    _insert(out, start, b"".join(up_to(BODY_END)))
    out.writelines([BODY_END, *pieces])


def _insert(file: BinaryIO, at: int, data: bytes) -> None:
    """Moves the file's end out of the way block by block, since it may not fit in memory."""
    end = file.tell()
    for start in reversed(range(at, end, _BLOCK_BYTES)):
        file.seek(start)
        block = file.read(min(_BLOCK_BYTES, end - start))
        file.seek(start + len(data))
        file.write(block)
    file.seek(at)
    file.write(data)
    file.seek(0, os.SEEK_END)
