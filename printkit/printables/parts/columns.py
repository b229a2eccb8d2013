"""Tables: their usual columns, and how they are fitted to a page."""

from functools import lru_cache
from itertools import pairwise
from math import ceil

from msgspec.structs import replace

from printkit.document.layout import measure, narrowing
from printkit.document.layout.blocks import (
    Align,
    Blank,
    BlankKind,
    Block,
    Column,
    Row,
    Table,
    Text,
    Width,
)
from printkit.document.pages import scales
from printkit.document.sizes import Frame
from printkit.document.theme import BRIEF_HEAD, NUMBER, Style
from printkit.printables.parts.arranging import wide

_NUMBERS_WIDTH = Width(13, natural=True)
# A column with so large a share holds text, which is set left.
_WORDY_SHARE = 2


@lru_cache(maxsize=256)
def numbers(rows: range, head: str = "#", style: Style = NUMBER) -> Column:
    """A column that numbers the rows."""
    # As wide as the last number, so that the parts of a split table line up.
    widest = ("0" * len(str(rows[-1])),)
    return Column(head, tuple(map(str, rows)), _NUMBERS_WIDTH, style, widest=widest)


@lru_cache(maxsize=256)
def write_in(
    key: str, head: str, rows: int, least: float, share: float = 0, kind: BlankKind = "number"
) -> Column:
    """A column of blanks, each with at least so many points to write in."""
    align: Align = "center" if share < _WORDY_SHARE else "left"
    cells = (Blank(kind=kind),) * rows
    return Column(head, cells, Width(least, share), align=align, ruled=True, key=key)


@lru_cache(maxsize=256)
def _head(head: str, style: Style, align: Align) -> Text:
    return Text(head, style, align)


def headed(column: Column, style: Style) -> Column:
    """The column with its head in this style."""
    return replace(column, styled_head=_head(column.head, style, column.align))


def large_heads(frame: Frame, table: Table, style: Style = BRIEF_HEAD) -> Table:
    """The table with heads as large as running text, on a full sheet."""
    if not wide(frame):
        return table
    columns = tuple(each if each.styled_head else headed(each, style) for each in table.columns)
    return replace(table, columns=columns)


def tables(frame: Frame, table: Table, scale: float = 0, even: bool = False) -> list[Table]:
    """A table, or on a page too narrow for it several that each repeat its first column.

    A sheet that will try only one `scale` gives it. Others make do with their smallest type.
    Each table takes all the columns that fit, or if `even` about as many as the next.
    """
    if frame.theme.large_print:
        table = narrowing.with_less_room(table)
        # A column of text is worth a table to itself, and one of figures is not.
        even = even or table.columns[-1].width.share < _WORDY_SHARE
    tightest, last_tried = frame.look(scale), frame.look(scale or scales(frame)[-1])
    # One overlong word of a user's is broken, rather than given a table to itself.
    most = frame.width / 3
    wishes = [
        max(each.width.least * tightest.unit, min(measure.column_need(each, tightest), most))
        for each in table.columns
    ]
    least = narrowing.column_wish if frame.theme.large_print else measure.column_least
    leasts = [least(each, last_tried) for each in table.columns]

    def fits(group: list[int]) -> bool:
        return all(sum(widths[at] for at in group) <= frame.width for widths in (wishes, leasts))

    groups = [[0]]
    for at in range(1, len(table.columns)):
        if len(groups[-1]) > 1 and not fits([*groups[-1], at]):
            groups.append([0])
        groups[-1].append(at)
    for later, earlier in pairwise(reversed(groups)):
        while even and len(earlier) > len(later) + 1 and fits([*later, earlier[-1]]):
            later.insert(1, earlier.pop())
    return [
        replace(
            table,
            columns=tuple(table.columns[at] for at in group),
            carry=tuple(tuple(row[at] for at in group if row) for row in table.carry),
        )
        for group in groups
    ]


def side_by_side(table: Table, parts: int) -> Block:
    """A long, thin table cut into parts that stand beside each other."""
    rows = len(table.row_keys)
    each = ceil(rows / parts)
    if each == rows:
        return table
    cut = [table.cut(slice(at, at + each)) for at in range(0, rows, each)]
    if rows % each:
        # A shorter part would stretch its rows out of line with the others.
        cut[-1] = replace(cut[-1], grow=0)
    return Row(tuple(cut), grow=table.grow)
