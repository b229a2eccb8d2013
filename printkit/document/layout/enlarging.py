"""Enlarging: large print is laid out as a small page, and its boxes are then scaled to the paper.

So all that a printable measures in points grows with the type: its rules, boxes and drawings.
"""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from printkit.document.drawing.marks import Art, Image, Line, Mark, Rect, Run
from printkit.document.drawing.paths import Matrix
from printkit.document.layout.blocks import Block
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.theme import ACCENT, FAINT, INK, LARGE_INK, SOFT, Look

# What stands in for each paler color, in type, in lines and in solid shapes.
_STRONG_TYPE = dict.fromkeys((INK, SOFT, FAINT, ACCENT), LARGE_INK)
_STRONG_LINES = {INK: LARGE_INK, SOFT: LARGE_INK, FAINT: SOFT}
_STRONG_FILLS: dict[str | None, str] = {INK: LARGE_INK}
# The attributes of each kind of Box, by what they hold.
_LENGTHS = {"width", "height", "marker_at", "indent", "side", "gap", "padding", "head_height"}
_LISTS_OF_LENGTHS = {"column_widths", "row_heights"}
_MARKS = {"marks", "flattened"}
_BOXES = {"child", "label"}


class Enlarged(Block, frozen=True):
    """A page's body, which is laid out at its look's `zoom` less and then scaled up."""

    child: Block
    width: float
    """The very width at which the page was filled."""


def _mark(mark: Mark, zoom: float) -> Mark:
    if isinstance(mark, Line):
        points = tuple([(x * zoom, y * zoom) for x, y in mark.points])
        color = _STRONG_LINES.get(mark.color, mark.color)
        fill = _STRONG_FILLS.get(mark.fill, mark.fill)
        return Line(points, mark.weight * zoom, color, fill, mark.dash * zoom)
    mark = mark._replace(x=mark.x * zoom, y=mark.y * zoom)
    match mark:
        case Run():
            color = _STRONG_TYPE.get(mark.color, mark.color)
            return mark._replace(size=mark.size * zoom, tracking=mark.tracking * zoom, color=color)
        case Rect():
            return mark._replace(
                width=mark.width * zoom,
                height=mark.height * zoom,
                radius=mark.radius * zoom,
                weight=mark.weight * zoom,
                color=_STRONG_LINES.get(mark.color, mark.color),
                fill=_STRONG_FILLS.get(mark.fill, mark.fill),
            )
        case Image():
            return mark._replace(width=mark.width * zoom, height=mark.height * zoom)
        case Art():
            shown = mark.shown.transformed(Matrix.placing(0, 0, zoom))
            return mark._replace(scale=mark.scale * zoom, shown=shown)


def _attribute(name: str, value: Any, zoom: float) -> Any:
    if name in _LENGTHS:
        return value * zoom
    if name in _LISTS_OF_LENGTHS:
        return [each * zoom for each in value]
    if name in _MARKS:
        return tuple([_mark(each, zoom) for each in value])
    if name in _BOXES:
        return _box(value, zoom)
    if name == "children":
        return [(x * zoom, y * zoom, _box(child, zoom)) for x, y, child in value]
    if name == "outlines":
        return [each and _box(each, zoom) for each in value]
    return value


# A box that comes again stays one box, which is how the writers see what repeats.
@lru_cache(maxsize=4096)
def _box(box: Box, zoom: float) -> Box:
    names = box.__struct_fields__
    return replace(box, **{name: _attribute(name, getattr(box, name), zoom) for name in names})


def lay_enlarged(block: Enlarged, width: float, look: Look, height: float) -> Box:
    zoom = look.zoom
    return _box(lay(block.child, block.width, look.unzoomed, height / zoom), zoom)
