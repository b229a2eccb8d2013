"""Narrowing: what large print sets in place of a block that is too wide or too high for its page.

Rows wrap, columns become one, and a table breaks into several. Every blank keeps its name.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    NATURAL,
    NOTHING,
    SHARE,
    Blank,
    Block,
    Cell,
    Column,
    Columns,
    Drawing,
    Picture,
    Row,
    Span,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.theme import Look
from printkit.words import labeled

# In ems: running text is given lines at least this long, in a row and in a table.
_SHORTEST_LINE, _SHORTEST_CELL = 14, 10
# The room that a column asks for is enlarged with the type, and this much of it will still do.
_ENOUGH_ROOM = 0.7
_LINE_GAP = 3.0
# In ems. A table with a longer cell is one to read, and makes a better list than two tables.
_SENTENCE = 20
_ROUNDING = 0.01


def narrowed(block: Block, width: float, look: Look) -> Block:
    """The block itself if it suits this width, and else the same content set out for it."""
    match block:
        case Row():
            return _wrapped(block, width, look)
        case Table():
            return _broken(block, width, look)
        case Columns():
            return Stack(block.children, block.gap, key=block.key)
    return block


def lowered(block: Block, room: float, look: Look) -> Block | None:
    """For a block that no page can hold: the same content in parts, or a smaller picture."""
    match block:
        case Row():
            return Stack(block.children, _LINE_GAP, key=block.key, link=block.link)
        case Table() if not any(column.reveals for column in block.columns):
            return _as_list(block, look)
        case Drawing() if block.height * look.unit > room + 1:
            return replace(block, height=room / look.unit)
        case Picture() | Stack() if block.height > room + 1:
            return replace(block, height=room)
    return None


def _groups(wishes: Sequence[float], room: float, gap: float = 0) -> list[list[int]]:
    """The places of these widths, in the fewest runs that each fit, or that hold only one."""
    groups: list[list[int]] = [[]]
    for at, wish in enumerate(wishes):
        if groups[-1] and sum(wishes[each] + gap for each in groups[-1]) + wish > room:
            groups.append([])
        groups[-1].append(at)
    return groups


def _even_groups(wishes: Sequence[float], room: float) -> list[list[int]]:
    """As `_groups`, but about equally wide."""
    count = len(_groups(wishes, room))
    rooms = (min(sum(wishes) / count + step, room) for step in range(int(room) + 1))
    return next(groups for each in rooms if len(groups := _groups(wishes, each)) <= count)


def _granted(
    widths: tuple[Width, ...],
    naturals: Sequence[float],
    wishes: Sequence[float],
    room: float,
    look: Look,
) -> tuple[Width, ...]:
    """The widths as they are if sharing the room gives each its wish, and else made to."""
    wanted = [each if width.natural else 0 for width, each in zip(widths, naturals, strict=True)]
    given = measure.share_out(widths, tuple(wanted), room, look)
    if all(have >= wish - _ROUNDING for have, wish in zip(given, wishes, strict=True)):
        return widths
    # Spare room goes to the text that still has to wrap.
    lacks = [max(natural - wish, 0) for natural, wish in zip(naturals, wishes, strict=True)]
    shares = lacks if any(lacks) else [width.share for width in widths]
    return tuple(Width(wish / look.unit, share) for wish, share in zip(wishes, shares, strict=True))


@lru_cache(maxsize=1024)
def _readable(block: Block, look: Look) -> float:
    """The least width at which a block reads well."""
    if not isinstance(block, Text | Blank | Ticks):
        return measure.of_container(block, look, _readable)
    line = min(measure.natural(block, look), _SHORTEST_LINE * look.floor)
    return max(measure.narrowest(block, look), line)


def _wish(block: Block, width: Width, look: Look) -> float:
    """What a child of a row should have. A diagram needs room for its labels."""
    is_diagram = isinstance(block, Drawing) and block.alt and width.share
    readable = _SHORTEST_CELL * look.floor if is_diagram else _readable(block, look)
    return max(width.least * look.unit, readable)


def _alone(block: Block, width: Width, room: float, look: Look) -> Block:
    """A child of a row on a line of its own. A picture keeps its size."""
    if isinstance(block, Text):
        return replace(block, align="left")
    if isinstance(block, Drawing) and not width.share and 0 < width.least * look.unit < room:
        return Row((block, NOTHING), (width, SHARE), 0)
    return block


@lru_cache(maxsize=1024)
def _wrapped(row: Row, room: float, look: Look) -> Block:
    widths = row.widths or (SHARE,) * len(row.children)
    pairs = list(zip(row.children, widths, strict=True))
    gap = row.gap * look.scale
    wishes = [_wish(child, width, look) for child, width in pairs]
    if row.joined:
        wishes = [max(w.least * look.unit, measure.narrowest(child, look)) for child, w in pairs]
    if len(_groups(wishes, room, gap)) == 1 and wishes[0] <= room:
        naturals = [measure.natural(child, look) for child in row.children]
        granted = _granted(widths, naturals, wishes, room - gap * (len(widths) - 1), look)
        return row if granted == widths else replace(row, widths=granted)
    kept = [at for at, child in enumerate(row.children) if child != NOTHING]
    lines: list[Block] = []
    for group in _groups([wishes[at] for at in kept], room, gap):
        line = [pairs[kept[at]] for at in group]
        if len(line) == 1:
            lines.append(_alone(*line[0], room, look))
        elif line:
            children, own_widths = zip(*line, strict=True)
            lines.append(Row(children, own_widths, row.gap, row.align, row.joined, grow=row.grow))
    return Stack(tuple(lines), _LINE_GAP, grow=row.grow, key=row.key, link=row.link)


def _longest_cell(column: Column, look: Look) -> float:
    return measure.column_width(replace(column, head="", styled_head=None), look, measure.natural)


def column_wish(column: Column, look: Look) -> float:
    """The least width at which a column reads well. Its head may wrap."""
    line = min(_longest_cell(column, look), _SHORTEST_CELL * look.floor)
    # The head of a column of codes has its dice in lines of their own.
    words = measure.column_width(
        column, look, measure.natural if column.outline else measure.narrowest
    )
    return max(measure.column_least(column, look), words, line)


def with_less_room(table: Table) -> Table:
    """The table with the least room for writing figures that will do. The rest keep theirs."""

    def tighter(column: Column) -> Column:
        least = column.width.least * (
            1 if column.align == "left" or column.outline else _ENOUGH_ROOM
        )
        return replace(column, width=column.width._replace(least=least))

    return replace(table, columns=tuple(map(tighter, table.columns)))


def _of_columns(table: Table, places: Sequence[int], wishes: Sequence[float], look: Look) -> Table:
    """Some of a table's columns, each of which asks for just what it needs."""
    columns = tuple(
        replace(column, width=Width(wishes[at] / look.unit, column.width.share))
        for at, column in enumerate(table.columns)
        if at in places
    )
    carry = tuple(tuple(row[at] for at in places if row) for row in table.carry)
    has_sums = any(cell not in ("", NOTHING) for row in carry for cell in row[1:])
    return replace(table, columns=columns, carry=carry if has_sums else ())


@lru_cache(maxsize=256)
def _broken(table: Table, room: float, look: Look) -> Block:
    """A table, or several that each repeat its first column, or else a list of its rows."""
    longest = [_longest_cell(column, look) for column in table.columns]
    wishes = [column_wish(column, look) for column in table.columns]
    if sum(wishes) <= room + _ROUNDING:
        widths = tuple(column.width for column in table.columns)
        granted = zip(table.columns, _granted(widths, longest, wishes, room, look), strict=True)
        return replace(table, columns=tuple(replace(each, width=own) for each, own in granted))
    wishes = [column_wish(column, look) for column in with_less_room(table).columns]
    first, *others = wishes
    is_to_read = max(longest) > _SENTENCE * look.floor and not table.carry
    if not others or first + max(others) > room or (is_to_read and sum(wishes) > room):
        return lowered(table, 0, look) or table
    groups = [[0, *(at + 1 for at in group)] for group in _even_groups(others, room - first)]
    parts = tuple(_of_columns(table, group, wishes, look) for group in groups)
    return parts[0] if len(parts) == 1 else Stack(parts, grow=table.grow)


def _entry(column: Column, cell: Cell, look: Look) -> Block:
    """A cell after its column's head."""
    head = column.head.replace("\n", " ")
    if isinstance(cell, str):
        lead = (Span(labeled(look.words, head), theme.BOLD),) if head else ()
        return Text((*lead, cell), column.style)
    # A cell has its name from its column.
    cell = replace(cell, key="/".join(filter(None, (column.key, cell.key))))
    if not head:
        return cell
    if isinstance(cell, Ticks):
        cell = replace(cell, align="left")
    elif isinstance(cell, Blank) and cell.shape == "open":
        # With no rules of a table around it, it needs a line of its own.
        return replace(cell, shape="line", label=head)
    return Row((Text(head, theme.HEAD), cell), (NATURAL, SHARE))


def _as_list(table: Table, look: Look) -> Stack:
    """A table's rows, each with its cells one under another."""
    rows = []
    for at, key in enumerate(table.row_keys):
        cells = [(each, each.cells[at]) for each in table.columns if each.cells[at] != ""]
        entries = [_entry(*each, look) for each in cells]
        match table.columns[0].cells[at]:
            case str(title) if title and not title.isdigit():
                entries[0] = Text(title, theme.PERSON)
            case Text() as title:
                entries[0] = replace(title, style=theme.PERSON, align="left")
        rows.append(Stack(tuple(entries), 1, keep=True, key=str(key)))
    return Stack(tuple(rows), key=table.key)
