"""Draws hatching as plain lines that end at a shape's edge.

Each viewer draws a pattern fill its own way, and some as a bitmap. Lines look the same in all.
"""

from collections import defaultdict
from math import ceil, cos, floor, log2, radians, sin

from printkit.document.drawing.figures import Group, Paint, Shape, Stroke
from printkit.document.drawing.paths import LINE_TO, MOVE, Area, Matrix, Path, Point
from printkit.document.theme import INK
from printkit.errors import PrintkitError

_DRAWN_PITCH = 3.6
"""The distance between lines, in the units of our art."""
WEIGHT = 0.8 / _DRAWN_PITCH
"""A line's width, as a share of the pitch."""
_FINEST_PITCH = 2.6
"""In points. Closer lines run together in a photocopy."""
_STEPS_TO_DOUBLE = 2
_ANGLE = radians(35)
_MOST_CROSSINGS = 20_000


def pitch_at(scale: float) -> float:
    """The pitch in a figure's units, for a figure printed at `scale` points to the unit.

    It goes in steps, so that a figure at nearly the same size is the same figure.
    """
    steps = ceil(_STEPS_TO_DOUBLE * log2(_FINEST_PITCH / (_DRAWN_PITCH * scale)))
    return float(_DRAWN_PITCH * 2 ** (steps / _STEPS_TO_DOUBLE))


def pitch_within(pitch: float, scale: float) -> float:
    """The same pitch in the units of a figure that is drawn at `scale` inside the first."""
    return float(f"{pitch / scale:.3g}")


def from_lines(pitch: float) -> Matrix:
    """The matrix from units in which the hatch's lines stand upright, one at each whole x."""
    across, down = pitch * cos(_ANGLE), pitch * sin(_ANGLE)
    return Matrix(across, down, -down, across)


def _crossings(path: Path, lines: Area) -> dict[int, list[tuple[float, int]]]:
    """Where the path crosses each upright line at a whole x, and which way."""
    found = defaultdict(list)
    count = 0
    for polygon in path.polygons():
        for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
            low, high = (x0, x1) if x0 < x1 else (x1, x0)
            for x in range(floor(max(low, lines.left)) + 1, floor(min(high, lines.right)) + 1):
                found[x].append((y0 + (y1 - y0) * (x - x0) / (x1 - x0), 1 if x0 < x1 else -1))
                count += 1
            if count > _MOST_CROSSINGS:
                raise PrintkitError("A hatched shape is too intricate.", "Give it a plain color.")
    return found


def _ends_inside(path: Path, even_odd: bool, lines: Area) -> list[Point]:
    """The two ends of each piece of a line that lies inside the path."""
    ends: list[Point] = []
    for x, crossings in sorted(_crossings(path, lines).items()):
        winding = 0
        for y, way in sorted(crossings):
            was_inside = winding != 0
            winding = 1 - winding if even_odd else winding + way
            if was_inside != (winding != 0):
                ends.append((x, y))
    return ends


def hatched(shape: Shape, matrix: Matrix, pitch: float, shown: Area) -> Group:
    """A hatched shape's lines and outline. `matrix` leads to the units of `pitch` and `shown`."""
    to_figure = from_lines(pitch)
    to_lines = matrix.then(to_figure.inverse())
    lines = shown.grown(pitch).transformed(to_figure.inverse())
    ends = _ends_inside(shape.path.transformed(to_lines), shape.even_odd, lines)
    numbers = tuple(round(number, 2) for end in ends for number in to_figure.apply(*end))
    path = Path((MOVE + LINE_TO) * (len(ends) // 2), numbers)

    weight = WEIGHT * pitch
    pen = Stroke(Paint(INK), weight)
    hatch = Group((Shape(path, stroke=pen),), matrix.inverse())
    if not shape.stroke:
        return hatch
    # An outline that is thinner than the lines in it would be lost at a small size.
    outline = shape.stroke._replace(width=max(shape.stroke.width, weight / matrix.scale))
    return Group((hatch, Shape(shape.path, stroke=outline)))
