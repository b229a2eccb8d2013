"""Marks: the ink that blocks come down to. Points, from the top left, with y running down."""

from typing import NamedTuple

from printkit.document.drawing.figures import Figure
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.drawing.paths import Point as Point
from printkit.document.text.faces import face_of, role_for
from printkit.document.text.passages import as_printed, other_language
from printkit.document.text.shaping import line_width
from printkit.document.theme import HAIRLINE, INK, LINE, Look, Theme
from printkit.words.language_marks import unmarked

# Half the height of a capital, in ems.
HALF_CAPITAL = 0.35

CHECK = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.22))
"""A tick, in a box of side 1."""


class Run(NamedTuple):
    """Text in one font, from the left end of its baseline. Marks name fonts and colors by role."""

    x: float
    y: float
    text: str
    font: str
    size: float
    color: str = INK
    tracking: float = 0
    upward: bool = False
    right_to_left: bool = False
    """Layout found that all of it runs that way. Other text is put in order as a line alone."""
    link: str = ""
    lang: str = ""
    """Where that is not the page's."""


class Line(NamedTuple):
    """Straight strokes through points. A filled line is closed."""

    points: tuple[Point, ...]
    weight: float = LINE
    color: str = INK
    fill: str | None = None
    dash: float = 0


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    weight: float = LINE
    color: str = INK
    fill: str | None = None


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    data: bytes
    file: str = ""
    """The user's file that it is from."""


class Art(NamedTuple):
    """A figure with its top left corner at x and y, cut to `shown`. `art.place` makes one."""

    x: float
    y: float
    scale: float
    figure: Figure
    shown: Area

    @property
    def matrix(self) -> Matrix:
        return Matrix.placing(self.x, self.y, self.scale)

    def point(self, name: str) -> Point:
        """Where the middle of the figure's shape with this id has come to lie."""
        return self.matrix.apply(*self.figure.point(name))

    def area_of(self, name: str) -> Area:
        return self.figure.area_of(name).transformed(self.matrix)


Mark = Run | Line | Rect | Image | Art


def moved(mark: Mark, right: float, down: float) -> Mark:
    if isinstance(mark, Line):
        return mark._replace(points=tuple([(x + right, y + down) for x, y in mark.points]))
    if isinstance(mark, Art):
        mark = mark._replace(shown=mark.shown.transformed(Matrix.placing(right, down)))
    return mark._replace(x=mark.x + right, y=mark.y + down)


def across(
    left: float, right: float, y: float, weight: float = LINE, color: str = INK, dash: float = 0
) -> Line:
    """A level line."""
    return Line(((left, y), (right, y)), weight, color, dash=dash)


def hairline(width: float, height: float, look: Look, share: float) -> list[Line]:
    """Draws a thin rule over this share of a Drawing's width."""
    return [across(0, share * width, height / 2, HAIRLINE)]


def down(
    x: float, top: float, bottom: float, weight: float = LINE, color: str = INK, dash: float = 0
) -> Line:
    """An upright line."""
    return Line(((x, top), (x, bottom)), weight, color, dash=dash)


def circle(
    x: float,
    y: float,
    radius: float,
    weight: float = LINE,
    color: str = INK,
    fill: str | None = None,
) -> Rect:
    return Rect(x - radius, y - radius, 2 * radius, 2 * radius, radius, weight, color, fill)


def with_minus(number: str) -> str:
    return number.replace("-", "−")


def text_width(theme: Theme, text: str, font: str, size: float) -> float:
    return size * line_width(text, face_of(theme, font))


def size_to_fit(theme: Theme, text: str, font: str, size: float, room: float) -> float:
    """`size`, or less if the text would be wider than `room`. For a line that cannot wrap."""
    width = text_width(theme, text, font, size)
    return size if width <= room else size * room / width


def caption(
    look: Look,
    x: float,
    y: float,
    text: str,
    font: str,
    size: float,
    color: str = INK,
    anchor: float = 0.5,
) -> Run:
    """Text whose capitals are centered on y. `anchor` is the share of it that lies left of x."""
    lang = other_language(text, look.theme)
    text = unmarked(as_printed(text, look.theme))
    font = role_for(look.theme, text, font)
    left = x - anchor * text_width(look.theme, text, font, size)
    return Run(left, y + HALF_CAPITAL * size, text, font, size, color, lang=lang)
