"""Fits a table to a width, with columns sized to what they hold.

One that is too wide is cut into bands that each repeat the first column. Where even that fails, or
a row is too high for the page, each row becomes a short list.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout import measure
from printkit.document.layout.blocks import (
    Align,
    Blank,
    Block,
    Column,
    Span,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.layout.boxes import TableBox
from printkit.document.layout.engine import lay
from printkit.document.layout.splitting import Space
from printkit.document.theme import Look
from printkit.markdown import form_lines
from printkit.markdown.illustrations import asked_width, sized
from printkit.markdown.story import CellRun, FormLine, Grid, GridCell, Illustration, WriteIn, plain

_PAD, _TIGHT_PAD = 4.0, 2.0
# A cell of no more ems than this stays on one line, as "18 (+4)" should.
_SHORT_CELL = 6.5
# In ems: the least width for sentences, and the most that a long word or address may claim.
_SENTENCE_WIDTH, _LONGEST_WORD = 9, 14
_PICTURE_WIDTH = 70.0
# In ems: what a column to write in asks for. One that is centered or set right is for figures.
_WORDS_TO_WRITE = 10
# A table breaks only with two rows on either side, so three must fit a page.
_ROWS_TOGETHER = 3
_ROUNDING = 0.02


class _Need(NamedTuple):
    """A column's widths, with its padding."""

    least: float
    natural: float


def _lone_blank(cell: GridCell) -> WriteIn | None:
    """The blank that has this cell to itself, if one does."""
    match cell:
        case [FormLine(pieces=[WriteIn() as blank])]:
            return blank
    return None


def _run_need(run: CellRun, style: theme.Style, look: Look) -> _Need:
    if isinstance(run, FormLine):
        whole = form_lines.natural_width(run, look)
        return _Need(min(whole, _SENTENCE_WIDTH * look.size(style)), whole)
    if isinstance(run, Illustration):
        return _Need(min(run.width or _PICTURE_WIDTH, _PICTURE_WIDTH), run.width or _PICTURE_WIDTH)
    text, em = Text(run, style), look.size(style)
    natural = measure.natural(text, look)
    if natural <= _SHORT_CELL * em and style != theme.HEAD:
        return _Need(natural, natural)
    word = measure.narrowest(text, look)
    if word > _LONGEST_WORD * em and style != theme.HEAD:
        numbers = [each for each in plain(run).split(" ") if not any(map(str.isalpha, each))]
        bold = Text((Span(" ".join(numbers), theme.BOLD),), style)
        word = max(_LONGEST_WORD * em, measure.narrowest(bold, look))
    sentence = 0 if style == theme.HEAD else min(natural, _SENTENCE_WIDTH * em)
    return _Need(max(word, sentence), natural)


def _needs(grid: Grid, look: Look, pad: float) -> list[_Need]:
    found = []
    for at, head in enumerate(grid.heads):
        needs = [_run_need(run, theme.CELL, look) for row in grid.rows for run in row[at]]
        needs.append(_run_need(head, theme.HEAD, look))
        if grid.aligns[at] == "left" and all(_lone_blank(row[at]) for row in grid.rows):
            needs.append(_Need(0, _WORDS_TO_WRITE * look.size(theme.CELL)))
        least, natural = (max(widths) + 2 * pad for widths in zip(*needs, strict=True))
        found.append(_Need(least, natural))
    return found


def least_width(grid: Grid, look: Look) -> float:
    return sum(need.least for need in _needs(grid, look, _TIGHT_PAD))


def _widths(needs: Sequence[_Need], width: float) -> list[float]:
    """Each column's width. As in a browser, those with the most text get what is to spare."""
    starts = [need.natural for need in needs]
    shares = starts
    if sum(starts) > width:
        starts = [need.least for need in needs]
        shares = [need.natural - need.least for need in needs]
    each = (width - _ROUNDING - sum(starts)) / (sum(shares) or 1)
    return [start + each * share for start, share in zip(starts, shares, strict=True)]


def _names_its_rows(grid: Grid) -> bool:
    """Whether the first column heads the rows. In a lone row of figures it does not."""
    if any(isinstance(run, FormLine) for row in grid.rows for run in row[0]):
        return False  # A blank is printed once.
    first = "".join(
        plain(run) for run in grid.rows[0][0] if not isinstance(run, Illustration | FormLine)
    )
    return len(grid.rows) > 1 or not first[:1].isdigit()


def _bands(needs: Sequence[_Need], width: float, repeated: list[int]) -> list[list[int]]:
    """The columns of each band: as few bands as can be, and of much the same width."""

    def filled_to(limit: float) -> list[list[int]]:
        bands = [[0]]
        for at in range(1, len(needs)):
            if len(bands[-1]) > 1 and sum(needs[each].least for each in [*bands[-1], at]) > limit:
                bands.append([*repeated])
            bands[-1].append(at)
        return bands

    tries = (filled_to(width * percent / 100) for percent in range(50, 101, 5))
    return min(tries, key=len)


def _cell(cell: GridCell, align: Align, space: Space) -> Block:
    if blank := _lone_blank(cell):
        return Blank(key=blank.key)
    blocks: list[Block] = []
    for run in cell:
        if isinstance(run, Illustration):
            blocks.append(sized(run, asked_width(run, space), space))
        elif isinstance(run, FormLine):
            blocks.append(form_lines.block_of(run, space))
        else:
            blocks.append(Text(run, theme.CELL, align))
    return blocks[0] if len(blocks) == 1 else Stack(tuple(blocks), 2)


def _table(
    grid: Grid, band: Sequence[int], widths: Sequence[float], pad: float, space: Space
) -> Table:
    columns: list[Column] = []
    write_in = any(_lone_blank(cell) for row in grid.rows for cell in row)
    for at, width in zip(band, widths, strict=True):
        align, head = grid.aligns[at], grid.heads[at]
        inner = space._replace(width=width - 2 * pad, height=space.height / _ROWS_TOGETHER)
        column = Column(
            plain(head),
            tuple(_cell(row[at], align, inner) for row in grid.rows),
            Width(width / space.look.unit, 1),
            theme.CELL,
            align,
            styled_head=Text(head, theme.HEAD, align),
            pad=pad,
            ruled=write_in and bool(columns),
        )
        columns.append(column)
    heads = ", ".join(column.head for column in columns if column.head)
    return Table(
        heads or space.look.words.in_context("of rows and columns", "Table"),
        tuple(columns),
        write_in,
    )


def _can_break(table: Table, space: Space) -> bool:
    box = lay(table, space.width, space.look)
    assert isinstance(box, TableBox)
    return box.head_height + sum(sorted(box.row_heights)[-_ROWS_TOGETHER:]) <= space.height


def _as_lists(grid: Grid, space: Space) -> Iterator[Block]:
    for row in grid.rows:
        lines: list[Block] = []
        for head, cell in zip(grid.heads, row, strict=True):
            label = (*head, Span(": ", theme.BOLD)) if head else ()
            line = Text("", theme.CELL, depth=1 if lines else 0)
            for run in cell or [()]:
                if isinstance(run, Illustration):
                    picture = sized(run, asked_width(run, space), space)
                    lines += [replace(line, content=label), picture]
                elif isinstance(run, FormLine):
                    pieces = run.pieces
                    if blank := _lone_blank(cell):
                        pieces = (blank._replace(length=_WORDS_TO_WRITE),)
                    lines.append(
                        form_lines.block_of(
                            FormLine(line, (label, *pieces) if label else pieces), space
                        )
                    )
                else:
                    lines.append(replace(line, content=(*label, *run)))
                label = ()
        yield Stack(tuple(lines), 1)


def blocks(grid: Grid, space: Space) -> list[Block]:
    """The table in one or more bands, or its rows as lists."""
    spare = space.width - least_width(grid, space.look)
    is_tight = 0 <= spare < 2 * (_PAD - _TIGHT_PAD) * len(grid.heads)
    pad = _TIGHT_PAD if is_tight else _PAD
    needs = _needs(grid, space.look, pad)
    tables: list[Block] = []
    for band in _bands(needs, space.width, [0] if _names_its_rows(grid) else []):
        own = [needs[at] for at in band]
        if sum(need.least for need in own) > space.width:
            return list(_as_lists(grid, space))
        table = _table(grid, band, _widths(own, space.width), pad, space)
        if not _can_break(table, space):
            return list(_as_lists(grid, space))
        tables.append(table)
    return tables
