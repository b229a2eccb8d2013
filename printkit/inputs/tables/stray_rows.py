"""Rows under a table's header that are not its entries: rules, totals, remarks and more headers."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise, zip_longest

from printkit.declare.fields import plain_key
from printkit.declare.records import Problems
from printkit.errors import quoted
from printkit.inputs.tables.cells import MERGED_ACROSS
from printkit.inputs.tables.columns import Heads, TableRow

_RULE = re.compile(r"[-=_*~:+|—–─═\s]{3,}|(?:```|~~~)\w*")
_STAMP = r"(?:last )?(?:updated?|exported|generated|printed|edited|modified|revised|as of)"
_TOTAL = re.compile(r"(?:grand ?|sub-? ?)?totals?[\s:.()\d]*$", re.IGNORECASE)
_FOOTER = re.compile(
    r"(?:sum|averages?)[\s:.()\d]*$"
    rf"|{_STAMP}(?:$|\s*[:\d]|\s+(?:on|by|at|from|in)\b)",
    re.IGNORECASE,
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_REMARKS = {
    "a comment or a footnote": r"^(?:# |// |[*†©][^*]+$)",
    "a label": r"^[\w ]+:(?:\s|$)",
    "an address": r"^https?://\S+$",
    "a date": rf"\b\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}\b|\b{_MONTH} \d{{4}}$|^\d\d? {_MONTH}$",
    "a stamp": rf"^{_STAMP}\b",
    "a credit": r"^(?:prepared|compiled|created|made|written|saved|downloaded) (?:by|on|with) ",
    "a count": r"^(?:page|version|total) \d|^\(?\d+ (?:rows?|records?|entries|pilots|players)\b",
    "an ending": r"^\W*end of (?:list|file|table|report|data)|^notes?$",
    "a sentence": r"^(?:[\w'’,]+ ){3,}[^\W\d]{3,}\.$",
}
_REMARK = re.compile("|".join(_REMARKS.values()), re.IGNORECASE)
_FOOTER_ROWS = 3


def is_rule(row: TableRow) -> bool:
    """Whether a row is only a line drawn across the table, or a Markdown fence around it."""
    return all(_RULE.fullmatch(row.cells[at].strip()) for at in row.filled)


def repeats(row: TableRow, header: TableRow) -> bool:
    pairs = zip_longest(row.cells, header.cells, fillvalue="")
    return all(plain_key(cell) == plain_key(head) for cell, head in pairs)


def _set_apart(rows: Sequence[TableRow]) -> Collection[int]:
    """The numbers of the rows of one cell that end a fuller table, after its only gap."""
    gaps = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    if not gaps:
        return ()
    above, below = rows[: gaps[0]], rows[gaps[0] :]
    is_a_footer = len(below) <= _FOOTER_ROWS and all(len(row.filled) == 1 for row in below)
    if is_a_footer and any(len(row.filled) > 1 for row in above):
        return [row.number for row in below]
    return ()


def _is_remark(row: TableRow, read: Collection[int]) -> bool:
    first, *others = row.filled
    if others:
        return False
    spans_columns = row.cell(first + 1) is MERGED_ACROSS and first + 1 in read
    return spans_columns or bool(_REMARK.search(row.cells[first].strip()))


def _is_header(cells: Sequence[str], heads: Heads) -> bool:
    if len(cells) == 1 or not all(map(heads.field, cells)):
        return False
    return any(field and field.required for field in map(heads.field, cells))


def entries(
    rows: Sequence[TableRow], read: Collection[int], heads: Heads, problems: Problems
) -> list[TableRow]:
    """The rows that are surely entries. Those that may be something else go to `problems`."""
    set_apart = _set_apart(rows)
    last = {row.number for row in rows[-_FOOTER_ROWS:]}
    kept = []
    for row in rows:
        place = f"row {row.number}"
        cells = [row.cells[at].strip() for at in row.filled]
        if _TOTAL.match(cells[0]) or (row.number in last and _FOOTER.match(cells[0])):
            problems.add(
                place,
                f"This looks like a row of totals or a footer: {quoted(cells[0])}.",
                "Delete it, or give it another name.",
            )
        elif _is_header(cells, heads):
            problems.add(
                place,
                "This looks like the header of a second table.",
                "Put all the rows under one header.",
            )
        elif row.number in set_apart or _is_remark(row, read):
            problems.add(
                place,
                f"{quoted(cells[0])} stands alone, and may be a remark.",
                "Delete the row or, if it belongs to the table, fill in another of its cells.",
            )
        else:
            kept.append(row)
    return kept
