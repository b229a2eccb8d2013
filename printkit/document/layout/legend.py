"""Leaves the double dagger out of a footer where the page above it has none."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from printkit.document.drawing.marks import Run
from printkit.document.layout.blocks import Block, Row, Stack, Text
from printkit.document.layout.boxes import Box

MARK = "‡"
LEAD = f"{MARK}\u00a0"
"""Opens the words in a footer that explain the mark. They must make sense without it."""


def _unmarked(footer: Block) -> Block:
    match footer:
        case Text(content=str(text)):
            return replace(footer, content=text.replace(LEAD, ""))
        case Stack() | Row():
            return replace(footer, children=tuple(map(_unmarked, footer.children)))
    return footer


# A page is tried several ways, and most of its boxes come again.
@lru_cache(maxsize=1024)
def _has_mark(box: Box) -> bool:
    if any(isinstance(mark, Run) and MARK in mark.text for mark in box.marks):
        return True
    return any(_has_mark(child) for _, _, child in box.children)


def footer_under(boxes: Iterable[Box], footer: Block) -> Block:
    """The footer for a page of these boxes, which are looked at only if it has the mark."""
    unmarked = _unmarked(footer)
    return footer if unmarked == footer or any(map(_has_mark, boxes)) else unmarked
