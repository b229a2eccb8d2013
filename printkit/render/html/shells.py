"""Shells: a container's own HTML, with gaps for what it holds.

The sheets of a print run differ in a few words, and so does every box around those words. Boxes of
one shape share a shell, which spares running their template again for each sheet.
"""

from collections.abc import Callable, Hashable
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from printkit.document.layout.blocks import Fold, Row, Stack
from printkit.document.layout.boxes import Box, TableBox
from printkit.render.html import reflow

_GAP = Markup("\0gap;")

Filler = Callable[[Any], str]
"""Gives what goes in a gap, for a box of the shell's shape."""


def _places(box: Box) -> Hashable:
    return tuple([(x, y, child.width, child.height) for x, y, child in box.children])


def shape_of(box: Box) -> Hashable:
    """All that our template reads of a box, but for what fills its gaps. None if it has no shell.

    What a template here comes to read of a box's children must be added.
    """
    match block := box.block:
        case Stack():
            is_list = bool(block.children and getattr(block.children[0], "marker", ""))
            return replace(block, children=()), _places(box), is_list
        case Row():
            return replace(block, children=()), _places(box), reflow.row_kind(box)
        case Fold():
            return Fold
    if isinstance(box, TableBox) and not box.block.packed:
        columns = tuple(map(reflow.without_unmeasured_text, box.block.columns))
        grid = tuple(box.column_widths), box.head_height, tuple(box.row_heights)
        return replace(box.block, columns=columns), grid
    return None


class Shell:
    """A container's HTML with gaps, from one run of its template. The gaps keep their order."""

    def __init__(self) -> None:
        self.fillers: list[Filler] = []
        self._pieces: list[str] = []

    def gap(self, filler: Filler) -> Markup:
        """What the template writes in place of the filling."""
        self.fillers.append(filler)
        return _GAP

    def finish(self, html: str) -> None:
        """Takes what the template wrote."""
        self._pieces = html.split(_GAP)

    def filled(self, box: Box) -> str:
        html = [self._pieces[0]]
        for filler, piece in zip(self.fillers, self._pieces[1:], strict=True):
            html += filler(box), piece
        return "".join(html)
