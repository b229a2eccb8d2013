"""Keeps a key off the back of a race, for those who print on both sides of the paper."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from printkit.document.drawing.marks import Run, text_width
from printkit.document.layout.blocks import SPRING, Stack, Text
from printkit.document.pages import Document, Page
from printkit.document.plans import Side
from printkit.document.theme import QUOTE, REGULAR, SMALLEST, SOFT

T = TypeVar("T")

_WHY_EMPTY = "This side is empty, so that the key has paper of its own."


def is_key(page: Page) -> bool:
    return page.role == "key"


def _spaced(
    sides: Iterable[T], is_key: Callable[[T], bool], empty: Callable[[T], T]
) -> Iterator[T]:
    """With an empty side wherever a key and something else would be the two sides of one leaf."""
    front = None
    for side in sides:
        if front is not None and is_key(front) != is_key(side):
            yield empty(front)
            front = None
        yield side
        front = side if front is None else None


def _empty_page(like: Page) -> Page:
    words = Stack((SPRING, Text(_WHY_EMPTY, QUOTE, "center"), SPRING), grow=1)
    return Page(like.frame, like.look, words, sheet="empty")


def with_key_apart(document: Document) -> Document:
    if not document.plan:
        return replace(document, pages=lambda: _spaced(document.pages(), is_key, _empty_page))
    keys = {at for at, page in enumerate(document.pages()) if is_key(page)}
    width, height = document.plan.paper
    left = (width - text_width(document.theme, _WHY_EMPTY, REGULAR, SMALLEST)) / 2
    empty = Side((), (Run(left, height / 2, _WHY_EMPTY, REGULAR, SMALLEST, SOFT),))
    sides = _spaced(document.plan.sides, lambda side: side.slots[0].page in keys, lambda _: empty)
    return replace(document, plan=document.plan._replace(sides=list(sides)))
