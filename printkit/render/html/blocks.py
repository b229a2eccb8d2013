"""Boxes as HTML, each by its block's template. What repeats in a file is rendered once."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from printkit.document.layout.blocks import Text
from printkit.document.layout.boxes import Box, PlacedCell, PlacedRow
from printkit.document.theme import Look, Theme
from printkit.play import keys
from printkit.render.html.shells import Filler, Shell, shape_of

ON_PAGE = "\0page:"
"""Starts each input's name, which waits for its page. Each box around the input adds its key."""
UNPLACED_NAME = re.compile(f'{ON_PAGE}/?([^"]*)')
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
        """How many boxes are being shown, one inside the other."""

    def show(self, box: Box, style: str = "", label: str = "") -> str:
        shell = self._shell_being_made
        if not shell:
            return self._checked_html(box, style, label)
        at = len(shell.fillers)
        return shell.gap(lambda parent: self._checked_html(parent.children[at][2], style, label))

    def show_cell(self, row: PlacedRow, cell: PlacedCell, label: str = "") -> Markup:
        if isinstance(cell.box.block, Text):
            return Markup(self._html(cell.box, "", "", row.key))
        keys.check(cell.box, cell.column.key)
        return Markup(self._html(cell.box, "", label, keys.of_cell(row, cell)))

    def filling(self, box: Box, filler: Filler) -> Markup:
        """What `filler` gives for the box whose template is running, or its shell's gap for it."""
        shell = self._shell_being_made
        return shell.gap(filler) if shell else Markup(filler(box))

    def _checked_html(self, box: Box, style: str, label: str) -> str:
        # A user's own table template may show its cells with `show`, and so without their keys.
        if not self._own_templates:
            keys.check(box, "")
        return self._html(box, style, label, "")

    def _html(self, box: Box, style: str, label: str, place: str) -> str:
        """A box's HTML, with its inputs named by its key and its `place` in a table."""
        block = box.block
        if isinstance(block, Text):
            label = ""
        recent = self._containers if box.children else self._leaves
        kept: list[str] = recent(block, box.width, box.height, self.look, style, label)
        if not kept:
            kept.append(self._fresh_html(box, style, label))
        html = kept[0]
        if place or block.key:
            return html.replace(ON_PAGE, within(escape(keys.join(place, block.key))))
        return html

    def _fresh_html(self, box: Box, style: str, label: str) -> str:
        self.depth += 1
        if not self._own_templates and (shape := shape_of(box)):
            kept: list[Shell] = self._shells(shape, box.width, box.height, self.look, style, label)
            if not kept:
                kept.append(self._new_shell(box, style, label))
            html = kept[0].filled(box)
        else:
            self._note_letters(box)
            html = self._rendered(box, style, label)
        self.depth -= 1
        html = self._wrap(html, box)
        return str(_LINK.format(box.block.link, Markup(html))) if box.block.link else html

    def _new_shell(self, box: Box, style: str, label: str) -> Shell:
        shell = self._shell_being_made = Shell()
        shell.finish(self._rendered(box, style, label))
        self._shell_being_made = None
        return shell

    def _rendered(self, box: Box, style: str, label: str) -> str:
        render = self._macro_for(type(box.block).__name__, self.look.theme)
        return str(render(box, style, label)).strip()
