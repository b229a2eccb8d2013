"""Keeps a key off the back of a race, for those who print on both sides of the paper."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from printkit.document.drawing.marks import Run, size_to_fit, text_width
from printkit.document.layout.blocks import SPRING, Stack, Text
from printkit.document.pages import Document, Page
from printkit.document.plans import Side
from printkit.document.sizes import Size, printable_area
from printkit.document.theme import LARGE_PRINT_ZOOM, QUOTE, REGULAR, SMALLEST, SOFT, Theme
from printkit.words import Phrase

T = TypeVar("T")

_WHY_EMPTY = Phrase("This side is empty, so that the key has paper of its own.")


def is_key(page: Page) -> bool:
    return page.role == "key"


def _spaced(
    sides: Iterable[T], is_key: Callable[[T], bool], empty: Callable[[T], T]
) -> Iterator[T]:
    """The sides in order, with an empty back wherever only one side of a leaf would be a key."""
    front = None
    for side in sides:
        if front is not None and is_key(front) != is_key(side):
            yield empty(front)
            front = None
        yield side
        front = side if front is None else None


def _empty_page(like: Page) -> Page:
    reason = Text(like.frame.words(_WHY_EMPTY), QUOTE, "center")
    return Page(like.frame, like.look, Stack((SPRING, reason, SPRING), grow=1), sheet="empty")


def _empty_side(paper: Size, theme: Theme) -> Side:
    reason = theme.words(_WHY_EMPTY)
    usual = SMALLEST * LARGE_PRINT_ZOOM if theme.large_print else SMALLEST
    size = size_to_fit(theme, reason, REGULAR, usual, printable_area(paper).width)
    left = (paper.width - text_width(theme, reason, REGULAR, size)) / 2
    return Side((), (Run(left, paper.height / 2, reason, REGULAR, size, SOFT),))


def with_key_apart(document: Document) -> Document:
    """The document with an empty side wherever its key would share a leaf with anything else."""
    if not document.plan:
        return replace(document, pages=lambda: _spaced(document.pages(), is_key, _empty_page))
    keys = {at for at, page in enumerate(document.pages()) if is_key(page)}
    empty = _empty_side(document.plan.paper, document.theme)
    sides = _spaced(document.plan.sides, lambda side: side.slots[0].page in keys, lambda _: empty)
    return replace(document, plan=document.plan._replace(sides=list(sides)))
