"""The SVG that is kept in vectors: groups of shapes and paths, in solid colors or the hatch.

This is a list of what is allowed, and is meant to stay short. All else is left to resvg.
"""

from xml.etree.ElementTree import Element

from printkit.art.svg import values
from printkit.art.svg.elements import MAX_POINTS, XML_SPACE, SvgError
from printkit.art.svg.outlines import GEOMETRY, outline
from printkit.document.drawing.figures import HATCH, Group, Node, Paint, Shape, Stroke
from printkit.document.drawing.paths import CLOSE, IDENTITY, MOVE, Matrix, Point

_INITIAL = {
    "fill": "black",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
}
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    # Drawing programs write these out, though with such values they do nothing.
    "opacity": ("1",),
    "fill-opacity": ("1",),
    "stroke-opacity": ("1",),
    "stroke-dashoffset": ("0",),
    "display": ("inline",),
    "paint-order": ("normal",),
}
_ANYWHERE = {
    *_INITIAL,
    *_KEYWORDS,
    "id",
    "class",
    "clip-rule",
    "data-name",
    "aria-label",
    XML_SPACE,
}
_ON_THE_ROOT = _ANYWHERE | {"viewBox", "width", "height", "x", "y", "version", "role"}
_ALLOWED = {tag: {*_ANYWHERE, "transform", *own} for tag, own in (GEOMETRY | {"g": ()}).items()}
_UNSEEN = ("title", "desc", "metadata", "defs", "style")
_MOST_DASHES = 8
# A finer pattern than this share of a line's width shows nothing, and is slow to draw.
_FINEST_DASHES = 0.01


class NotPlain(Exception):
    """The file has something that is not on the list."""


def _require(is_plain: object) -> None:
    if not is_plain:
        raise NotPlain


def _style(element: Element, allowed: set[str], outer: dict[str, str]) -> dict[str, str]:
    _require(allowed.issuperset(element.attrib))
    _require(all(value in _KEYWORDS[name] for name, value in element.items() if name in _KEYWORDS))
    return outer | element.attrib


def _paint(text: str) -> Paint | None:
    if text == "none":
        return None
    code, opacity = values.color(text) or ("", 0)
    _require(opacity == 1)
    return Paint(values.ROLES.get(code, code))


def _stroke(style: dict[str, str]) -> Stroke | None:
    paint, width = _paint(style["stroke"]), values.length(style["stroke-width"])
    if not paint or width == 0:
        return None
    dashes: tuple[float, ...] = ()
    if style["stroke-dasharray"] != "none":
        dashes = tuple(map(values.length, style["stroke-dasharray"].replace(",", " ").split()))
        _require(sum(dashes) > _FINEST_DASHES * abs(width))
        _require(min(dashes) > 0 and len(dashes) <= _MOST_DASHES)
    limit = values.length(style["stroke-miterlimit"])
    _require(width > 0 and limit >= 1)
    return Stroke(paint, width, style["stroke-linecap"], style["stroke-linejoin"], limit, dashes)


class _Reader:
    def __init__(self) -> None:
        self.points = 0

    def children(self, parent: Element, style: dict[str, str], matrix: Matrix) -> tuple[Node, ...]:
        seen = [child for child in parent if child.tag not in _UNSEEN]
        return tuple([node for child in seen for node in self._element(child, style, matrix)])

    def _element(self, element: Element, outer: dict[str, str], at: Matrix) -> tuple[Node, ...]:
        _require(element.tag in _ALLOWED)
        style = _style(element, _ALLOWED[element.tag], outer)
        matrix = IDENTITY
        if transform := element.get("transform"):
            matrix = values.transform(transform)
            # Transforms that are each within bounds may still multiply past them.
            values.check_range(at := matrix.then(at))
            _require(at.scale > values.SMALLEST)
        is_group = element.tag == "g"
        nodes = self.children(element, style, at) if is_group else self._shape(element, style)
        name = element.get("id", "")
        if nodes and (name or matrix != IDENTITY):
            return (Group(nodes, matrix, name),)
        return nodes

    def _shape(self, element: Element, style: dict[str, str]) -> tuple[Node, ...]:
        _require(len(element.get("d", "")) < MAX_POINTS)
        _require(element.tag != "ellipse" or {"rx", "ry"} <= element.attrib.keys())
        path = outline(element)
        self.points += len(path.numbers) // 2
        _require(path.steps and self.points <= MAX_POINTS)
        if path.steps == MOVE:
            # A circle of no radius shows nothing, but with an id it names a point.
            return (Shape(path),)
        fill = Paint(HATCH) if style["fill"] == values.HATCH_FILL else _paint(style["fill"])
        stroke = _stroke(style)
        if stroke and stroke.cap != "round":
            # PDF viewers differ on a line of no length.
            _require(MOVE + CLOSE not in path.steps and len(set(path.points)) > 1)
        return (Shape(path, fill, stroke, style["fill-rule"] == "evenodd"),)


def read(root: Element) -> tuple[Point, tuple[Node, ...]]:
    """The picture's size and what it shows."""
    size, view = values.size(root), values.view_box(root)
    if not size:
        raise NotPlain
    matrix = values.fitting(view, *size) if view else IDENTITY
    try:
        nodes = _Reader().children(root, _style(root, _ON_THE_ROOT, _INITIAL), matrix)
    except SvgError:
        raise NotPlain from None
    _require(nodes)
    return size, nodes if matrix == IDENTITY else (Group(nodes, matrix),)
