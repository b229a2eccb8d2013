"""What pages have in common is drawn once, as a form, and only the rest on each page."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

from printkit.document.layout.boxes import Box, LayersBox
from printkit.document.layout.seeded import SeededCells, Stencil
from printkit.render.pdf.content import PlacedMarks
from printkit.render.pdf.file import Reference

_MOST_SHAPES = 256
_SAMPLE_STEP = 8
_REMEMBERED_BOXES = 1024


class _Backdrop(NamedTuple):
    """What all the pages of one shape have had in common so far."""

    pieces: list[PlacedMarks]
    """Those of one of the pages."""
    is_shared: list[bool]
    form: Reference | None = None
    in_form: Sequence[PlacedMarks] = ()
    is_own: Sequence[bool] = ()


class Repeats:
    """Splits each page into what it shares with earlier pages and what is its own."""

    def __init__(self, make_form: Callable[[list[PlacedMarks]], Reference]) -> None:
        self._make_form = make_form
        self._backdrops: dict[tuple[int, float], _Backdrop] = {}
        self._stencils: set[Stencil] = set()
        self._seen: dict[Box, tuple[float, float, list[PlacedMarks]]] = {}
        """Where a box lay last, and its pieces there."""

    def pieces_of(self, box: Box, x: float, y: float) -> list[PlacedMarks]:
        """The marks of a box and of all the boxes in it, in reading order."""
        if isinstance(box, LayersBox):
            # One piece, or what repeats would be drawn under what does not, whatever their order.
            return [(x, y, box.flattened)]
        if type(cells := box.children) is SeededCells and self._has_met(cells.stencil):
            return [(x, y, cells.stencil.fixed_marks), (x, y, cells)]
        found: list[PlacedMarks] = [(x, y, box.marks)] if box.marks else []
        for dx, dy, child in box.children:
            if not child.children:
                if child.marks:
                    found.append((x + dx, y + dy, child.marks))
            elif child not in self._seen:
                found += self.pieces_of(child, x + dx, y + dy)
            else:
                left, top, pieces = self._seen[child]
                if pieces and (left != x + dx or top != y + dy):
                    pieces = self.pieces_of(child, x + dx, y + dy)
                found += pieces
        if len(self._seen) >= _REMEMBERED_BOXES:
            self._seen.clear()
        self._seen[box] = x, y, found
        return found

    def _has_met(self, stencil: Stencil) -> bool:
        """Whether an earlier table had this stencil. The first is drawn in reading order."""
        if stencil in self._stencils:
            return True
        if len(self._stencils) >= _MOST_SHAPES:
            self._stencils.clear()
        self._stencils.add(stencil)
        return False

    def split(self, pieces: list[PlacedMarks]) -> tuple[Reference | None, list[PlacedMarks]]:
        """The form to stamp, if the page is like an earlier one, and the pieces left to draw."""
        # A cheap guess at which earlier pages this is like. The pieces are compared below.
        shape = len(pieces), sum([x + y for x, y, _ in pieces[::_SAMPLE_STEP]])
        before = self._backdrops.get(shape)
        if not before:
            if len(self._backdrops) >= _MOST_SHAPES:
                del self._backdrops[next(iter(self._backdrops))]
            self._backdrops[shape] = _Backdrop(pieces, [True] * len(pieces))
            return None, pieces
        if not before.form or list(compress(pieces, before.is_shared)) != before.in_form:
            before = self._backdrops[shape] = self._narrowed(before, pieces)
        return before.form, list(compress(pieces, before.is_own))

    def _narrowed(self, before: _Backdrop, pieces: list[PlacedMarks]) -> _Backdrop:
        """A new backdrop, of what this page too has in common with the earlier ones."""
        compared = zip(before.is_shared, before.pieces, pieces, strict=True)
        is_shared = [was_shared and old == new for was_shared, old, new in compared]
        in_form = list(compress(pieces, is_shared))
        is_own = [not shared for shared in is_shared]
        return _Backdrop(pieces, is_shared, self._make_form(in_form), in_form, is_own)
