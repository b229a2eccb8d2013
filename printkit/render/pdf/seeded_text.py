"""Writes the seeded cells of a table in one go, since a print run has hundreds on every page.

The text moves from the left side of one cell to that of the next, and each cell's own operator
skips ahead to its first letter. So the moves do not depend on what the cells say, and are worked
out once for all the tables of one stencil.
"""

from collections.abc import Callable
from functools import lru_cache

from printkit.document.drawing.marks import Point, Run
from printkit.document.layout.boxes import Box
from printkit.document.layout.seeded import SeededCells, Stencil, only_run
from printkit.render.pdf.file import number
from printkit.render.pdf.fonts import EM, Shown

_REMEMBERED_CELLS, _REMEMBERED_STENCILS = 4096, 256


def _move(start: Point, end: Point) -> str:
    return f"{number(end[0] - start[0])} {number(start[1] - end[1])} Td"


class SeededText:
    """Gives the operators of seeded cells, from those of a run and those of a color."""

    def __init__(self, show: Callable[[Run], Shown | None], color: Callable[[str], str]) -> None:
        self._show, self._color = show, color
        self._text = lru_cache(_REMEMBERED_CELLS)(self._new_text)
        self._pattern = lru_cache(_REMEMBERED_STENCILS)(self._new_pattern)

    def _new_text(self, cell: Box) -> str:
        run = only_run(cell)
        if not run or not (shown := self._show(run)):
            return ""
        skip = round(-EM * run.x / run.size)
        return shown.first_font + shown.text.replace("[", f"[{skip}", 1)

    def _new_pattern(self, stencil: Stencil) -> str:
        """The operators from the table's corner and back to it, with %s for each cell's text."""
        code, color = [], ""
        corner = last = (0.0, 0.0)
        for slot in stencil.slots:
            left, top, stand_in = stencil.table.children[slot]
            if run := only_run(stand_in):
                if run.color != color:
                    code.append(f"{self._color(run.color)} ")
                # Rounded before they are subtracted, so that no error adds up.
                start = round(left, 2), round(top + run.y, 2)
                code.append(_move(last, start))
                last, color = start, run.color
            code.append("%s ")
        return "".join(code) + _move(last, corner)

    def code(self, cells: SeededCells) -> str:
        """Operators for a text object whose line starts at the table's corner."""
        return " " + self._pattern(cells.stencil) % tuple(map(self._text, cells.boxes))
