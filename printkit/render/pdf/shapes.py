"""Lines and rectangles as PDF operators, measured from a point at the top left."""

from collections.abc import Iterable, Mapping

from printkit.document.drawing.marks import Line, Point, Rect
from printkit.document.inks import RGB, Inks
from printkit.document.theme import Theme
from printkit.render.gray import levels
from printkit.render.pdf.file import number, numbers

# How far a corner's control points lie from the corner, as a share of its radius.
_CORNER = 0.4477
# By a color's channels. Gray prints in black ink alone, where a gray in RGB is mixed from all four.
_SET_COLOR = {1: "g", 3: "rg", 4: "k"}
_PAINT = {(True, True): "B*", (True, False): "S", (False, True): "f*", (False, False): "n"}


def fill_color(color: str, theme: Theme, inks: Inks = RGB, is_text: bool = False) -> str:
    """The operator for a role or a #rrggbb color. In capitals it sets the stroke's color."""
    if inks == RGB:
        found = levels(color, theme)
    else:
        from printkit.render.separation import separated

        found = separated(color, is_text, inks, theme)
    return f"{numbers(found)} {_SET_COLOR[len(found)]}"


def _operands(points: Iterable[Point]) -> str:
    return " ".join([f"{number(x)} {number(-y)}" for x, y in points])


def _line_path(line: Line) -> str:
    first, *rest = line.points
    steps = [f"{_operands([first])} m", *(f"{_operands([point])} l" for point in rest)]
    if line.fill:
        steps.append("h")
    return " ".join(steps)


def _rect_path(rect: Rect) -> str:
    left, top, right, bottom = rect.x, rect.y, rect.x + rect.width, rect.y + rect.height
    if not rect.radius:
        return f"{_operands([(left, top), (rect.width, rect.height)])} re"
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    near = radius * _CORNER
    corners = (
        ((right - radius, top), (right - near, top), (right, top + near), (right, top + radius)),
        (
            (right, bottom - radius),
            (right, bottom - near),
            (right - near, bottom),
            (right - radius, bottom),
        ),
        (
            (left + radius, bottom),
            (left + near, bottom),
            (left, bottom - near),
            (left, bottom - radius),
        ),
        ((left, top + radius), (left, top + near), (left + near, top), (left + radius, top)),
    )
    steps = [f"{_operands([(left + radius, top)])} m"]
    steps += [f"{_operands([start])} l {_operands(curve)} c" for start, *curve in corners]
    return " ".join([*steps, "h"])


def shape(mark: Line | Rect, colors: Mapping[str, str]) -> str:
    """A line's or a rectangle's operators. `colors` has the fill operator of each color role."""
    code = []
    if mark.weight:
        dash = number(mark.dash) if isinstance(mark, Line) and mark.dash else ""
        code.append(f"{colors[mark.color].upper()} {number(mark.weight)} w [{dash}] 0 d")
    if mark.fill:
        code.append(colors[mark.fill])
    code.append(_rect_path(mark) if isinstance(mark, Rect) else _line_path(mark))
    code.append(_PAINT[bool(mark.weight), bool(mark.fill)])
    return " ".join(code)
