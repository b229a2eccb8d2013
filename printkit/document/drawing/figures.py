"""Figures: vector pictures as frozen values, in units of their own with y running down."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from printkit.document.drawing.paths import IDENTITY, Area, Matrix, Path, Point
from printkit.document.theme import INK, REGULAR
from printkit.words import Phrase

HATCH = "hatch"
"""Fills a shape as a color does. Placing a figure turns it into lines, so no writer meets it."""


class Paint(NamedTuple):
    color: str
    """A color role, or #rrggbb for a color that no theme changes."""


class Stroke(NamedTuple):
    paint: Paint
    width: float = 1
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 4
    dashes: tuple[float, ...] = ()


class Shape(NamedTuple):
    """A path that is filled or stroked. With neither, it only marks a place."""

    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Lettering(NamedTuple):
    """Text on a baseline through the origin. Its font and its color are roles."""

    text: str
    size: float
    centered: bool = False
    """Placing a figure shifts such text, so that for a writer it starts at the origin."""
    font: str = REGULAR
    color: str = INK


class Bitmap(NamedTuple):
    """A PNG, which may be transparent, or a JPEG."""

    area: Area
    data: bytes
    file: str = ""
    """What messages call it."""


class Markup(NamedTuple):
    """SVG for resvg to draw. Placing a figure turns it into a Painting, so no writer meets it."""

    area: Area
    text: str
    file: str


class Painting(NamedTuple):
    """A bitmap that is made only when a writer needs it, since layout tries many sizes."""

    area: Area
    paint: Callable[..., bytes]
    args: tuple[Hashable, ...]

    @property
    def data(self) -> bytes:
        return self.paint(*self.args)


class Group(NamedTuple):
    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    name: str = ""


class Figure(Struct, frozen=True, dict=True, cache_hash=True):
    """A picture. It may hold other figures, and a file stores each of them only once."""

    width: float
    height: float
    title: str | Phrase
    children: tuple["Node", ...]

    def __repr__(self) -> str:
        return f"Figure({self.title!r}, {self.width:g} x {self.height:g})"

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @cached_property
    def is_collage(self) -> bool:
        """Whether it only arranges other figures, and so is not worth storing for itself."""
        return all(map(_only_arranges, self.children))

    @cached_property
    def has_markup(self) -> bool:
        return any(map(_has_markup, self.children))

    @cached_property
    def has_bitmap(self) -> bool:
        return any(map(_has_bitmap, self.children))

    @cached_property
    def _groups(self) -> dict[str, tuple[Group, Matrix]]:
        found = walk(self.children)
        return {
            node.name: (node, at) for node, at in found if isinstance(node, Group) and node.name
        }

    @property
    def names(self) -> list[str]:
        """The ids of its shapes and groups, in paint order."""
        return list(self._groups)

    def area_of(self, name: str) -> Area:
        group, matrix = self._groups[name]
        return area_around((group,), matrix)

    def point(self, name: str) -> Point:
        """The middle of the shape or group with this id."""
        return self.area_of(name).center

    def cropped(self, area: Area) -> "Figure":
        moved = Group((self,), Matrix.placing(-area.left, -area.top))
        return Figure(area.width, area.height, self.title, (moved,))

    def mirrored(self) -> "Figure":
        return replace(self, children=(Group((self,), Matrix(a=-1, e=self.width)),))

    def without(self, *names: str) -> "Figure":
        return self._changed(names, lambda group: Group(()))

    def moved(self, name: str, right: float, down: float = 0) -> "Figure":
        shift = Matrix.placing(right, down)
        return self._changed((name,), lambda group: Group((group,), shift))

    def _changed(self, names: tuple[str, ...], change: Callable[[Group], Group]) -> "Figure":
        if unknown := set(names).difference(self._groups):
            raise KeyError(min(unknown))

        def visit(node: Node) -> Node:
            if isinstance(node, Group) and node.name in names:
                return change(node)
            if isinstance(node, Group):
                return node._replace(children=tuple(map(visit, node.children)))
            if isinstance(node, Figure):
                return replace(node, children=tuple(map(visit, node.children)))
            return node

        return replace(self, children=tuple(map(visit, self.children)))


Node: TypeAlias = Shape | Lettering | Bitmap | Markup | Painting | Group | Figure


def _only_arranges(node: Node) -> bool:
    if isinstance(node, Group):
        return all(map(_only_arranges, node.children))
    return isinstance(node, Figure)


def _has_markup(node: Node) -> bool:
    if isinstance(node, Group):
        return any(map(_has_markup, node.children))
    return node.has_markup if isinstance(node, Figure) else isinstance(node, Markup)


def _has_bitmap(node: Node) -> bool:
    if isinstance(node, Group):
        return any(map(_has_bitmap, node.children))
    return node.has_bitmap if isinstance(node, Figure) else isinstance(node, Bitmap)


def walk(nodes: tuple[Node, ...], matrix: Matrix = IDENTITY) -> Iterator[tuple[Node, Matrix]]:
    """Every node in paint order, with the matrix that its parent draws it under."""
    for node in nodes:
        yield node, matrix
        if isinstance(node, Group):
            yield from walk(node.children, node.matrix.then(matrix))
        elif isinstance(node, Figure):
            yield from walk(node.children, matrix)


def area_around(nodes: tuple[Node, ...], matrix: Matrix = IDENTITY) -> Area:
    """The area that the nodes' shapes cover, without their strokes."""
    points: list[Point] = []
    for node, at in walk(nodes, matrix):
        if isinstance(node, Shape):
            for polygon in node.path.transformed(at).polygons():
                points += polygon
    return Area.around(points)
