"""Shape elements as paths of lines and cubic curves."""

from xml.etree.ElementTree import Element

from printkit.art.svg import values
from printkit.art.svg.path_data import path_data
from printkit.document.drawing.paths import CLOSE, CURVE, MOVE, Area, Matrix, Path

GEOMETRY = {
    "path": ("d",),
    "rect": ("x", "y", "width", "height"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
}
"""The attributes that give each shape its outline."""
# How far a quarter circle's control points lie from its ends, as a share of its radius.
_REACH = 1 - 0.44772


def _ellipse(x: float, y: float, x_radius: float, y_radius: float) -> Path:
    """An ellipse, drawn clockwise from the right, where SVG starts its dashes."""
    if min(x_radius, y_radius) <= 0:
        return Path(MOVE, (x, y))
    circle: tuple[float, ...] = (1, 0, 1, _REACH, _REACH, 1, 0, 1, -_REACH, 1, -1, _REACH, -1, 0)
    circle += (-1, -_REACH, -_REACH, -1, 0, -1, _REACH, -1, 1, -_REACH, 1, 0)
    return Path(MOVE + CURVE * 4 + CLOSE, circle).transformed(
        Matrix(x_radius, 0, 0, y_radius, x, y)
    )


def outline(shape: Element) -> Path:
    if shape.tag == "path":
        return path_data(shape.get("d", "").strip())
    if shape.tag in ("polyline", "polygon"):
        found = values.numbers(shape.get("points", ""))
        points = list(zip(found[::2], found[1::2], strict=False))
        return Path.through(points, closed=shape.tag == "polygon")
    x, y, *rest = (values.length(shape.get(name, "0")) for name in GEOMETRY[shape.tag])
    if shape.tag == "line":
        return Path.through([(x, y), (rest[0], rest[1])], closed=False)
    if shape.tag == "rect":
        area = Area(x, y, x + rest[0], y + rest[1])
        return Path.through(area.corners) if min(rest) > 0 else Path()
    return _ellipse(x, y, rest[0], rest[-1])
