"""Shells: a container's own HTML, with gaps for what it holds.

The sheets of a print run differ in a few words, and so does every box around those words. Boxes of
one shape share a shell, which spares running their template again for each sheet.
"""

import re
from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace

from printkit.document.layout.blocks import Fold, Row, Stack
from printkit.document.layout.boxes import Box, TableBox
from printkit.render.html import reflow

_GAP = b"\0gap;"

Rows = Callable[[Any], bytes]
"""Gives the HTML of a table's rows, for any box of the shell's shape."""


def _places(box: Box) -> Hashable:
    return tuple([(x, y, child.width, child.height) for x, y, child in box.children])


def shape_of(box: Box) -> Hashable:
    """All that a box's template and wrappers read of it, but for its gaps. None with no shell.

    What a template here comes to read of a box's children must be added.
    """
    match block := box.block:
        case Stack():
            is_list = bool(block.children and getattr(block.children[0], "marker", ""))
            return replace(block, children=()), _places(box), is_list
        case Row():
            return replace(block, children=()), _places(box), reflow.row_kind(box)
        case Fold():
            return Fold, block.link
    if isinstance(box, TableBox) and not box.block.packed:
        columns = tuple(map(reflow.without_unmeasured_text, box.block.columns))
        grid = tuple(box.column_widths), box.head_height, tuple(box.row_heights)
        return replace(box.block, columns=columns), grid
    return None


class Shell:
    """A container's HTML with gaps: one for each child in order, then one for a table's rows."""

    def __init__(self) -> None:
        self._styles: list[str] = []
        self._labels: list[str] = []
        self._rows_of: Rows | None = None
        self._pieces: list[bytes] = []

    def gap_for_child(self, style: str, label: str) -> bytes:
        self._styles.append(style)
        self._labels.append(label)
        return _GAP

    def gap_for_rows(self, rows_of: Rows) -> bytes:
        self._rows_of = rows_of
        return _GAP

    def finish(self, html: bytes) -> None:
        """Takes what the template wrote. Every second piece is then a gap."""
        self._pieces = re.split(b"(%b)" % _GAP, html)

    def filled(self, box: Box, html_of: Callable[[Box, str, str], bytes]) -> bytes:
        # A table's cells follow its heads among its children, and have no gaps of their own.
        gaps = zip(box.children, self._styles, self._labels, strict=False)
        fillings = [html_of(child, style, label) for (_, _, child), style, label in gaps]
        if self._rows_of:
            fillings.append(self._rows_of(box))
        pieces = self._pieces.copy()
        pieces[1::2] = fillings
        return b"".join(pieces)
