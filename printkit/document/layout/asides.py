"""Layout of what is set off from running text: quotations, notes in a box, and code."""

import re
from collections.abc import Iterator

from printkit.document import theme
from printkit.document.drawing.marks import Mark, Rect, Run, text_width
from printkit.document.layout.blocks import Aside, Listing
from printkit.document.layout.boxes import Box, PanelBox
from printkit.document.layout.engine import lay
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import main_font
from printkit.document.theme import LINE, LISTING, MONOSPACE, Look

LISTING_INDENT = 7.0
_BAR = 2.25
_QUOTE_INDENT = 10.0
_FRAME_PAD = 7.0
# A run's spaces are tidied, so words further apart than one space get runs of their own.
_CLOSE_WORDS = re.compile(r"[^ ]+(?: [^ ]+)*")


class ListingBox(Box):
    block: Listing
    indent: float


def inner_width(width: float, look: Look, framed: bool) -> float:
    """What an aside leaves for its child."""
    return width - (2 * _FRAME_PAD if framed else _QUOTE_INDENT) * look.scale


def lay_aside(block: Aside, width: float, look: Look, height: float) -> Box:
    child = lay(block.child, inner_width(width, look, block.framed), look)
    if block.framed:
        left = top = _FRAME_PAD * look.scale
        edge = Rect(0, 0, width, child.height + 2 * top, theme.RADIUS)
    else:
        left, top = width - child.width, 0
        edge = Rect(0, 0, _BAR, child.height, weight=0, fill=theme.ACCENT)
    children = ((left, top, child),)
    return PanelBox(
        block, width, edge.height, (edge,), children, child.cramped, child=child, padding=left
    )


def code_width(row: str, size: float, look: Look) -> float:
    """The width of a row of code, in which every space counts."""
    return text_width(look.theme, row.replace(" ", "0"), MONOSPACE, size)


def rows_in(block: Listing, room: float) -> int:
    """How many of a listing's rows fit in this height."""
    return int(room / (block.size * LISTING.leading))


def _runs(block: Listing, look: Look) -> Iterator[Mark]:
    leading = block.size * LISTING.leading
    baseline = leading / 2 + main_font(face_of(look.theme, MONOSPACE)).baseline * block.size
    for number, row in enumerate(block.rows):
        for close in _CLOSE_WORDS.finditer(row):
            x = LISTING_INDENT + code_width(row[: close.start()], block.size, look)
            yield Run(x, baseline + number * leading, close[0], MONOSPACE, block.size)


def lay_listing(block: Listing, width: float, look: Look, height: float) -> Box:
    height = len(block.rows) * block.size * LISTING.leading
    rule = Rect(0, 0, LINE, height, weight=0, fill=theme.FAINT)
    return ListingBox(
        block, width, height, (rule, *_runs(block, look)), (), False, indent=LISTING_INDENT
    )
