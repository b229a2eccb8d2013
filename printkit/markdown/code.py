"""Fits code to a width: in smaller type if that keeps its lines whole, or else by wrapping them."""

import re
import unicodedata
from collections.abc import Iterator

from printkit.document.layout.asides import LISTING_INDENT, code_width
from printkit.document.layout.blocks import Listing
from printkit.document.text.letters import graphemes
from printkit.document.theme import LISTING, Look
from printkit.markdown.story import Code

_GOES_ON = "↪ "
# Each page lays out all that is left of a block, so a very long listing is several blocks.
_MOST_ROWS = 300
# After spaces, or after a sign that is no part of a number.
_GOOD_CUT = re.compile(r".*(?:[^ ] +(?=[^ ])|[^\w ](?<![.,])(?=\w))")


def _ems(text: str, look: Look) -> float:
    if text.isascii():
        return len(text) * code_width("0", 1, look)
    return code_width(text, 1, look)


def _rows(line: str, room: float, look: Look) -> Iterator[str]:
    """The line cut into rows of at most `room` ems."""
    if _ems(line, look) <= room:
        yield line
        return
    row, used = "", 0.0
    for letter in graphemes(line):
        width = _ems(letter, look)
        if used + width > room:
            good = _GOOD_CUT.match(row + letter, len(row) // 2)
            cut = good.end() if good else len(row)
            yield row[:cut].rstrip()
            row = _GOES_ON + row[cut:]
            used = _ems(row, look)
        row, used = row + letter, used + width
    yield row


def natural_width(code: Code, look: Look) -> float:
    """The least width at which no line wraps."""
    return LISTING_INDENT + look.floor * max(_ems(line, look) for line in code.lines)


def listings(code: Code, width: float, look: Look) -> Iterator[Listing]:
    """The code as blocks that fit this width."""
    room = width - LISTING_INDENT
    lines = [unicodedata.normalize("NFC", line) for line in code.lines]
    longest = max(_ems(line, look) for line in lines) or 1
    fitting = int(10 * room / longest) / 10
    size = max(min(look.size(LISTING), fitting), look.floor)
    rows = [row for line in lines for row in _rows(line, room / size, look)]
    for start in range(0, len(rows), _MOST_ROWS):
        yield Listing(tuple(rows[start : start + _MOST_ROWS]), size)
