"""The name of every blank, for PDF fields and HTML inputs alike.

A name is the keys from the sheet down to the blank, joined by slashes: `ledger/races/3/score` is
a sheet, a table, a row and a column. A sheet that comes again in a file is `ledger#2`, and so on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from printkit.document.drawing.marks import Mark, moved
from printkit.document.layout.blocks import Blank, Option, Ticks
from printkit.document.layout.boxes import BlankBox, Box, PlacedCell, PlacedRow, TableBox, TicksBox
from printkit.document.pages import THIS_PAGE, Page
from printkit.document.plans import Plan
from printkit.words import Words

PICK = "pick"
"""The key of the either-or choice among a row's codes. Its options are their columns' keys."""
_AGAIN = "#"


class Field(NamedTuple):
    """One thing to fill in or mark. The options of one choice share a name."""

    name: str
    kind: Literal["text", "number", "tick", "choice"]
    option: str
    """A choice's value when this option is marked."""
    x: float
    y: float
    box: Box
    """A blank's box, an option's box, or that of a cell to pick."""
    label: str = ""
    """What a tooltip or a screen reader says of it."""
    question: str = ""
    """The same for the whole choice that it is an option of."""
    ringed: bool = False
    """It is marked with a ring, and not with a tick."""
    is_pip: bool = False
    """It is marked by filling it in."""
    marked: bool = False
    outline: Mark | None = None
    """The shape that the page has around an option, from the corner of its box."""
    row_height: float = 0
    """Of a blank that has a table's cell to itself. It stands in the middle of that."""


def join(*keys: str) -> str:
    return "/".join(filter(None, keys))


def of_cell(row: PlacedRow, cell: PlacedCell) -> str:
    """What a cell's place adds to the names of the blanks in it."""
    return join(row.key, cell.column.key)


def of_pick(row: PlacedRow) -> str:
    return join(row.key, PICK)


def of_option(ticks: Ticks, option: Option) -> str:
    """What an option adds to the name of its ticks."""
    return "" if ticks.one_of else option.id


def label_of_cell(row: PlacedRow, cell: PlacedCell) -> str:
    """What a screen reader calls a blank in this cell."""
    head = cell.column.head.replace("\n", " ")
    return f"{head}, {row.title}" if head else row.title


def _labels(*labels: str) -> str:
    return ": ".join(filter(None, labels))


def in_sheet(page_number: int, name: str) -> str:
    """The part of a name below the sheet, with the number of its page where it asks for that."""
    return name.replace(THIS_PAGE, f"page-{page_number}")


def on_page(page: Page, name: str) -> str:
    """The full name, from the part of it below the sheet. The page is one from `numbered`."""
    return join(page.sheet, in_sheet(page.number, name))


def check(box: Box, place: str) -> None:
    """Refuses a blank with no key. `place` is the key of its column, if it is a table's cell."""
    if isinstance(box.block, Blank | Ticks) and not (box.block.key or place):
        raise ValueError(f"{box.block!r} needs a key, or a column that has one.")


def again(sheet: str, count: int) -> str:
    """A sheet's name with its running number."""
    return sheet if count <= 1 else f"{sheet}{_AGAIN}{count}"


def first_of(sheet: str) -> str:
    """A sheet's name without its running number."""
    return sheet.partition(_AGAIN)[0]


def numbered(pages: Iterable[Page]) -> Iterator[Page]:
    """A file's pages, with a running number on each sheet that comes again."""
    seen = Counter[str]()
    for page in pages:
        if page.number == 1:
            seen[page.sheet] += 1
        yield page._replace(sheet=again(page.sheet, seen[page.sheet]))


def placed(pages: Sequence[Page], plan: Plan) -> tuple[list[Page], Plan]:
    """As `numbered`, for a plan that may use a page often: each slot gets a page of its own."""
    seen = Counter[str]()
    counts = []
    for page in pages:
        if page.number == 1:
            seen[page.sheet] += 1
        counts.append(seen[page.sheet])

    uses = Counter[int]()
    own_pages: list[Page] = []
    sides = []
    for side in plan.sides:
        slots = []
        for slot in side.slots:
            page = pages[slot.page]
            count = counts[slot.page] + uses[slot.page] * seen[page.sheet]
            uses[slot.page] += 1
            slots.append(slot._replace(page=len(own_pages)))
            own_pages.append(page._replace(sheet=again(page.sheet, count)))
        sides.append(side._replace(slots=tuple(slots)))
    return own_pages, plan._replace(sides=sides)


def fields(page: Page) -> Iterator[Field]:
    """A page's fields in reading order, placed from its top left corner."""
    frame = page.frame
    for field in _fields(frame.words, page.box(), frame.left, frame.top, "", ""):
        yield field._replace(name=on_page(page, field.name))


def _fields(
    words: Words,
    box: Box,
    x: float,
    y: float,
    scope: str,
    label: str,
    place: str = "",
    row_height: float = 0,
) -> Iterator[Field]:
    """`label` is that of the table's cell in which the box lies, if it does."""
    check(box, place)
    name = join(scope, box.block.key)
    if isinstance(box, BlankBox):
        label = box.block.spoken_label or label or words("Notes")
        yield Field(name, box.block.kind, "", x, y, box, label, row_height=row_height)
    elif isinstance(box, TicksBox):
        yield from _options(words, box, x, y, name, _labels(label, box.block.label))
    elif isinstance(box, TableBox):
        yield from _cells(words, box, x, y, name)
    else:
        for dx, dy, child in box.children:
            if child.children:
                yield from _fields(words, child, x + dx, y + dy, name, label)


def _options(
    words: Words, box: TicksBox, x: float, y: float, name: str, label: str
) -> Iterator[Field]:
    ticks = box.block
    for option, part in zip(ticks.options, box.parts, strict=True):
        yield Field(
            join(name, of_option(ticks, option)),
            "choice" if ticks.one_of else "tick",
            option.id if ticks.one_of else "",
            x + part.x,
            y + part.y,
            part.box,
            _labels(label, option.meaning, option.words)
            or words.in_context("a box with no label", "Tick"),
            question=label or words("Choose one"),
            ringed=ticks.ring,
            is_pip=ticks.is_pip,
            marked=ticks.ticked or option.marked,
            outline=part.box.marks[0],
        )


def _around(box: Box, outline: Box) -> Mark:
    right, down = (box.width - outline.width) / 2, (box.height - outline.height) / 2
    return moved(outline.marks[0], right, down)


def _cells(words: Words, box: TableBox, x: float, y: float, name: str) -> Iterator[Field]:
    for row in box.rows:
        for cell, outline in zip(row.cells, box.outlines, strict=True):
            left, top, column = x + cell.x, y + cell.y, cell.column.key
            if cell.reveals:
                yield Field(
                    join(name, of_pick(row)),
                    "choice",
                    column,
                    left,
                    top,
                    cell.box,
                    _labels(label_of_cell(row, cell), cell.text),
                    question=f"{box.block.label}, {row.title}",
                    ringed=True,
                    outline=_around(cell.box, outline) if outline else None,
                )
            elif cell.box.children:
                scope, label = join(name, of_cell(row, cell)), label_of_cell(row, cell)
                yield from _fields(words, cell.box, left, top, scope, label, column, row.height)
