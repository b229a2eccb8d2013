"""Plane geometry for figures: matrices, bounds, and paths of lines and cubic curves."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

Point = tuple[float, float]

MOVE, LINE_TO, CURVE, CLOSE = "MLCZ"
_STEP_CODES = tuple(map(ord, (MOVE, LINE_TO, CURVE, CLOSE)))
_STEPS_IN_A_CURVE = 8
_CURVE_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (step / _STEPS_IN_A_CURVE for step in range(1, _STEPS_IN_A_CURVE + 1))
]


class Matrix(NamedTuple):
    """As in SVG and PDF: x becomes ax + cy + e, and y becomes bx + dy + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(cls, x: float, y: float, scale: float = 1) -> "Matrix":
        return cls(scale, 0, 0, scale, x, y)

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Matrix") -> "Matrix":
        """This transformation, followed by `outer`."""
        turning = Matrix(*outer[:4])
        across, down = turning.apply(self.a, self.b), turning.apply(self.c, self.d)
        return Matrix(*across, *down, *outer.apply(self.e, self.f))

    @property
    def _determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    @property
    def scale(self) -> float:
        """How much it enlarges, on average over all directions."""
        return sqrt(abs(self._determinant))

    def inverse(self) -> "Matrix":
        turning = Matrix(*(each / self._determinant for each in (self.d, -self.b, -self.c, self.a)))
        return Matrix(*turning[:4], *turning.apply(-self.e, -self.f))


IDENTITY = Matrix()


class Area(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Area":
        xs, ys = zip(*(list(points) or [(0, 0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, margin: float) -> "Area":
        return Area(
            self.left - margin, self.top - margin, self.right + margin, self.bottom + margin
        )

    def within(self, other: "Area") -> "Area":
        """The part of it that lies in the other."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Area(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def transformed(self, matrix: Matrix) -> "Area":
        return Area.around(matrix.apply(*corner) for corner in self.corners)


class StepForms(NamedTuple):
    """How each kind of step is written, with %s for each number and no e."""

    move: str
    line: str
    curve: str
    close: str


class Path(NamedTuple):
    """A letter for each step, and the steps' coordinates in one run. It starts with a move."""

    steps: str = ""
    numbers: tuple[float, ...] = ()

    @classmethod
    def through(cls, points: list[Point], closed: bool = True) -> "Path":
        if not points:
            return cls()
        steps = MOVE + LINE_TO * (len(points) - 1) + (CLOSE if closed else "")
        return cls(steps, tuple(number for point in points for number in point))

    @property
    def points(self) -> list[Point]:
        return list(zip(self.numbers[::2], self.numbers[1::2], strict=True))

    def transformed(self, matrix: Matrix) -> "Path":
        if matrix == IDENTITY:
            return self
        moved = [number for point in self.points for number in matrix.apply(*point)]
        return Path(self.steps, tuple(moved))

    def polygons(self) -> list[list[Point]]:
        """The corners of each part, with curves as short straight lines."""
        polygons: list[list[Point]] = []
        points = iter(self.points)
        for step in self.steps:
            if step == MOVE:
                polygons.append([next(points)])
            elif step == LINE_TO:
                polygons[-1].append(next(points))
            elif step == CURVE:
                x0, y0 = polygons[-1][-1]
                (x1, y1), (x2, y2), (x3, y3) = next(points), next(points), next(points)
                polygons[-1] += [
                    (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                    for a, b, c, d in _CURVE_WEIGHTS
                ]
        return polygons

    # The same art comes again in each file of a kit, and in each preview.
    @lru_cache(maxsize=4096)  # noqa: B019 - the caches of figures hold paths too.
    def written(self, forms: StepForms) -> str:
        """The path as text."""
        form = self.steps.translate(dict(zip(_STEP_CODES, forms, strict=True)))
        quickly = form.replace("%s", "%.8g") % self.numbers
        has_exponent = "e" in quickly
        return form % tuple(map(digits, self.numbers)) if has_exponent else quickly


def digits(value: float, places: int = 4) -> str:
    """A number as both PDF and SVG read it: short, and never with an exponent."""
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def matrix_digits(matrix: Matrix) -> str:
    # An error in a scale grows with every coordinate that it multiplies.
    return " ".join([*(digits(each, 8) for each in matrix[:4]), *map(digits, matrix[4:])])
