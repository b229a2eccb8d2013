"""Places to write, tick and draw."""

from collections.abc import Iterable

from printkit.document.layout.blocks import (
    Align,
    Blank,
    BlankKind,
    Block,
    Option,
    Panel,
    Stack,
    Text,
    Ticks,
)
from printkit.document.pages import THIS_PAGE
from printkit.document.theme import LABEL

NUMBER_BLANK = Blank(kind="number")


def line(key: str, label: str, value: object = "", kind: BlankKind = "text") -> Blank:
    """A line to write on, after its label."""
    return Blank(label, "" if value is None else str(value), "line", kind=kind, key=key)


def box(key: str, label: str, value: object = "") -> Blank:
    """A box to write a number in."""
    return Blank(label, str(value or ""), "box", kind="number", key=key)


def tick(key: str, text: str, label: str = "", ticked: bool = False) -> Ticks:
    """One box to tick, beside `text`."""
    return Ticks((Option(words=text),), label, ticked=ticked, key=key)


def rings(options: Iterable[Option], align: Align = "left") -> Ticks:
    """An either-or choice for a table's cell."""
    return Ticks(tuple(options), ring=True, align=align, one_of=True)


def doodle(label: str, height: float) -> Panel:
    """An empty drawing board with a label."""
    return drawing_board(Stack((Text(label, LABEL),), height=height))


def drawing_board(ground: Block) -> Panel:
    """A panel that can be drawn in on a screen too. A page has one at most."""
    return Panel(ground, drawn_in=True, grow=1, key=f"{THIS_PAGE}/doodle")
