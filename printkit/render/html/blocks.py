"""Boxes as HTML, each by its block's template. What repeats in a file is rendered once.

Once rendered, HTML is kept as UTF-8, which is quicker to search and to copy than text.
"""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from printkit.document.layout.blocks import Text
from printkit.document.layout.boxes import Box, PlacedCell, PlacedRow
from printkit.document.theme import Look, Theme
from printkit.play import keys
from printkit.render.html.shells import Rows, Shell, shape_of

# One control character, which no text that prints has, is the quickest mark to find.
ON_PAGE = "\4"
"""Starts each input's name, which waits for its page. Each box around the input adds its key."""
UNPLACED_NAME = re.compile(f'{ON_PAGE}/?([^"]*)'.encode())
_LINK = Markup('<a class="link" href="{}">{}</a>')
# A container's HTML is long, and one that does not come again on the next pages seldom does later.
_REMEMBERED_LEAVES, _REMEMBERED_CONTAINERS, _REMEMBERED_SHELLS = 4096, 256, 512

BlockMacro = Callable[[Box, str, str], str]
"""`render` in a block's template."""


def within(key: str) -> str:
    """The start of an input's name, in a box with this key."""
    return f"{ON_PAGE}/{key}" if key else ON_PAGE


def _recent(most: int) -> Callable[..., list[Any]]:
    """A cache that gives each of the keys last used a list, in which to keep its value."""
    return lru_cache(most)(lambda *key: [])


class BlockHtml:
    """Renders the boxes of one file, in the `look` of the page at hand.

    `macro_for` finds a template by its block's name, and `wrap` adds what goes around its HTML.
    `note_letters` gets each box that is rendered whole: one with a shell has no letters of its own.
    Nobody knows what `own_templates` read of a box, so they get no shells.
    """

    def __init__(
        self,
        macro_for: Callable[[str, Theme], BlockMacro],
        wrap: Callable[[str, Box], str],
        note_letters: Callable[[Box], None],
        *,
        own_templates: bool,
    ) -> None:
        self._macro_for, self._wrap, self._own_templates = macro_for, wrap, own_templates
        self._note_letters = note_letters
        self._leaves = _recent(_REMEMBERED_LEAVES)
        self._containers = _recent(_REMEMBERED_CONTAINERS)
        self._shells = _recent(_REMEMBERED_SHELLS)
        self._shell_being_made: Shell | None = None
        self.look: Look
        self.depth = 0
        """How many blocks' templates are running, one inside the other."""

    def show(self, box: Box, style: str = "", label: str = "") -> bytes:
        shell = self._shell_being_made
        return shell.gap_for_child(style, label) if shell else self._html(box, style, label)

    def show_cell(self, row: PlacedRow, cell: PlacedCell, label: str = "") -> Markup:
        block = cell.box.block
        keys.check(cell.box, cell.column.key)
        if isinstance(block, Text):
            place = row.key if block.key else ""
        else:
            place = keys.of_cell(row, cell)
        return Markup(self._html(cell.box, "", label, place).decode())

    def rows(self, table: Box, rows_of: Rows) -> Markup:
        """The rows of the table whose template is running, or its shell's gap for them."""
        shell = self._shell_being_made
        return Markup((shell.gap_for_rows(rows_of) if shell else rows_of(table)).decode())

    def _html(self, box: Box, style: str, label: str, place: str = "") -> bytes:
        """A box's HTML, with its inputs named by its key and its `place` in a table."""
        block = box.block
        if label and isinstance(block, Text):
            label = ""
        recent = self._containers if box.children else self._leaves
        kept: list[bytes] = recent(block, box.width, box.height, self.look, style, label, place)
        if not kept:
            html = self._fresh_html(box, style, label, place)
            if place or block.key:
                start = within(escape(keys.join(place, block.key)))
                html = html.replace(ON_PAGE.encode(), start.encode())
            kept.append(html)
        return kept[0]

    def _fresh_html(self, box: Box, style: str, label: str, place: str) -> bytes:
        # A user's own table template may show its cells with `show`, and so without their keys.
        if not self._own_templates:
            if shape := shape_of(box):
                return self._shell(shape, box, style, label).filled(box, self._html)
            keys.check(box, place)
        self._note_letters(box)
        return self._rendered(box, style, label)

    def _shell(self, shape: Hashable, box: Box, style: str, label: str) -> Shell:
        kept: list[Shell] = self._shells(shape, box.width, box.height, self.look, style, label)
        if not kept:
            shell = self._shell_being_made = Shell()
            shell.finish(self._rendered(box, style, label))
            self._shell_being_made = None
            kept.append(shell)
        return kept[0]

    def _rendered(self, box: Box, style: str, label: str) -> bytes:
        render = self._macro_for(type(box.block).__name__, self.look.theme)
        self.depth += 1
        html = self._wrap(str(render(box, style, label)).strip(), box)
        self.depth -= 1
        if box.block.link:
            html = _LINK.format(box.block.link, Markup(html))
        return html.encode()
