"""A path element's data as lines and cubic curves."""

import re
from collections.abc import Callable

from printkit.art.svg import values
from printkit.art.svg.tree import unreadable
from printkit.art.svg.values import NUMBER
from printkit.document.drawing.paths import CLOSE, CURVE, LINE_TO, MOVE, Path, Point

_commands = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)").findall
_STRAY = re.compile(r"[^-+.,\sA-Za-z0-9]")
_NO_CONTROL = ("", 0.0, 0.0)
# An arc's two flags are one digit each, and need nothing between them.
_ARC = r"[\s,]*" + r"[\s,]*".join(
    [f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2
)


class _Pen:
    """Has a method for each command, which takes the point that its numbers count from first."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.numbers: list[float] = []
        self.at = self._start = (0.0, 0.0)
        self._control = _NO_CONTROL
        """The last step's kind, C or Q, and its last control point, if it was such a curve."""

    def _add(self, step: str, *numbers: float) -> None:
        if step != MOVE and self.steps[-1] == CLOSE:
            self._add(MOVE, *self._start)
        self.steps.append(step)
        self.numbers += numbers
        self.at = numbers[-2], numbers[-1]
        self._control = _NO_CONTROL

    def _mirrored(self, kind: str, left: float, top: float) -> Point:
        last_kind, control_x, control_y = self._control
        x, y = self.at
        if last_kind == kind:
            x, y = 2 * x - control_x, 2 * y - control_y
        return x - left, y - top

    def close(self) -> None:
        if self.steps[-1] != CLOSE:
            self.steps.append(CLOSE)
        self.at, self._control = self._start, _NO_CONTROL

    def move(self, left: float, top: float, x: float, y: float) -> None:
        self._add(MOVE, left + x, top + y)
        self._start = self.at

    def line(self, left: float, top: float, x: float, y: float) -> None:
        self._add(LINE_TO, left + x, top + y)

    def across(self, left: float, top: float, x: float) -> None:
        self._add(LINE_TO, left + x, self.at[1])

    def down(self, left: float, top: float, y: float) -> None:
        self._add(LINE_TO, self.at[0], top + y)

    def cubic(self, left: float, top: float, *numbers: float) -> None:
        x1, y1, x2, y2, x, y = numbers
        self._add(CURVE, left + x1, top + y1, left + x2, top + y2, left + x, top + y)
        self._control = "C", left + x2, top + y2

    def smooth_cubic(self, left: float, top: float, *numbers: float) -> None:
        self.cubic(left, top, *self._mirrored("C", left, top), *numbers)

    def quadratic(self, left: float, top: float, *numbers: float) -> None:
        x0, y0 = self.at[0] - left, self.at[1] - top
        x1, y1, x, y = numbers
        first, second = ((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x + 2 * x1) / 3, (y + 2 * y1) / 3)
        self.cubic(left, top, *first, *second, x, y)
        self._control = "Q", left + x1, top + y1

    def smooth_quadratic(self, left: float, top: float, x: float, y: float) -> None:
        self.quadratic(left, top, *self._mirrored("Q", left, top), x, y)

    def arc(self, left: float, top: float, *numbers: float) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        values.checked([*self.at, *numbers])
        x_radius, y_radius, turn, large, sweep, x, y = numbers
        start, end = complex(*self.at), complex(left + x, top + y)
        if min(abs(x_radius), abs(y_radius), abs(end - start)) < values.SMALLEST:
            self.line(left, top, x, y)
            return
        EllipticalArc(start, abs(x_radius), abs(y_radius), turn, large, sweep, end).draw(self)
        self.at = left + x, top + y

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        """What fontTools draws an arc with."""
        self._add(CURVE, *first, *second, *end)


_COMMANDS: dict[str, tuple[Callable[..., None], int]] = {
    "M": (_Pen.move, 2),
    "L": (_Pen.line, 2),
    "H": (_Pen.across, 1),
    "V": (_Pen.down, 1),
    "C": (_Pen.cubic, 6),
    "S": (_Pen.smooth_cubic, 4),
    "Q": (_Pen.quadratic, 4),
    "T": (_Pen.smooth_quadratic, 2),
    "A": (_Pen.arc, 7),
}
"""Each with how many numbers it takes."""


def _arc_numbers(text: str) -> list[str]:
    pattern, at = re.compile(_ARC), 0
    found: list[str] = []
    while arc := pattern.match(text, at):
        found += arc.groups()
        at = arc.end()
    if text[at:].strip(", \t\r\n"):
        raise unreadable("an arc", text[at:])
    return found


def path_data(text: str) -> Path:
    if text in ("", "none"):
        return Path()
    if text[0] not in "Mm" or _STRAY.search(text):
        raise unreadable("a path", text)
    pen = _Pen()
    for letter, rest in _commands(text):
        command = letter.upper()
        if command == "Z":
            pen.close()
            continue
        given = [*map(float, _arc_numbers(rest) if command == "A" else values.find_numbers(rest))]
        draw, count = _COMMANDS.get(command, (None, 0))
        if not draw or not given or len(given) % count:
            raise unreadable("a path", letter + rest)
        for at in range(0, len(given), count):
            left, top = (0.0, 0.0) if letter == command else pen.at
            draw(pen, left, top, *given[at : at + count])
            if command == "M":
                draw = _Pen.line
    values.checked(pen.numbers)
    return Path("".join(pen.steps), tuple(pen.numbers))
