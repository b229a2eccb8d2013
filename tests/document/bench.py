"""Prints blocks and measures the PDF. Only this file knows how frames and pages are made.

Every measure is in points, from the top left corner of the area that the blocks fill.
"""

from typing import NamedTuple

from printkit import Printable
from printkit.document import theme
from printkit.document.drawing.marks import Rect
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Blank, Column, Drawing, Option, Span, Table, Text, Ticks
from printkit.document.pages import Sheet
from printkit.document.sizes import Size
from tests import placing, reading

WIDTH, HEIGHT = 300, 400
MARGIN = 40
LEADING = theme.BODY.size * theme.BODY.leading


class Shape(NamedTuple):
    points: list[tuple[float, float]]
    left: float
    top: float
    right: float
    bottom: float
    weight: float
    fill: tuple[float, ...] | None
    dash: tuple[float, ...]
    curved: bool

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    @property
    def edges(self):
        return self.left, self.top, self.right, self.bottom


class Printed:
    """One page of a PDF: its words and its shapes, in the order drawn."""

    def __init__(self, pdf, at=0, margin=0):
        self.pdf = pdf
        self.words = [word.moved(-margin, -margin) for word in placing.words(pdf, at)]
        self._page, self._margin = reading.pages(pdf)[at], margin

    def all(self, text):
        return [word for word in self.words if word.text == text]

    def word(self, text):
        (word,) = self.all(text)
        return word

    @property
    def texts(self):
        return [word.text for word in self.words]

    @property
    def lines(self):
        """The words on each baseline, from the top."""
        lines = {}
        for word in sorted(self.words, key=lambda word: (round(word.baseline), word.left)):
            lines.setdefault(round(word.baseline), []).append(word)
        return list(lines.values())

    @property
    def shapes(self):
        page = self._page
        return [self._shape(path) for path in (*page.rects, *page.lines, *page.curves)]

    @property
    def rules(self):
        """The level lines, from the top."""
        return sorted((each for each in self.shapes if each.height < 0.01), key=lambda s: s.top)

    @property
    def boxes(self):
        return [each for each in self.shapes if each.height > 0.01 and each.width > 0.01]

    @property
    def pictures(self):
        return [self._edges(image) for image in self._page.images]

    def _edges(self, thing):
        return tuple(thing[edge] - self._margin for edge in ("x0", "top", "x1", "bottom"))

    def _shape(self, path):
        return Shape(
            [(x - self._margin, y - self._margin) for x, y in path["pts"]],
            *self._edges(path),
            weight=path["linewidth"] if path["stroke"] else 0,
            fill=path["non_stroking_color"] if path["fill"] else None,
            dash=tuple(path["dash"][0]) if path["dash"] else (),
            curved=any(step[0] == "c" for step in path["path"]),
        )


def _print(make_pages, width, height, **output):
    size = Size(max(width, 100) + 2 * MARGIN, height + 2 * MARGIN)

    def pages(paper):
        return make_pages(paper._replace(left=MARGIN, top=MARGIN, width=width, height=height))

    pdf = Printable(Job("Bench", "bench", pages)).render(
        paper=f"{size.width}x{size.height}pt", **output
    )
    return [Printed(pdf, at, MARGIN) for at in range(len(reading.sizes(pdf)))]


def _sheet(blocks, options):
    return Sheet("Bench", blocks, **{"gap": 0, "ruled": False, **options})


def flow(*blocks, width=WIDTH, height=HEIGHT, scale=1, lang=None, font=None, **options):
    """The pages that the blocks fill at one scale, with no gaps between them unless asked."""
    sheet = _sheet(blocks, options)
    return _print(lambda frame: sheet.flow(frame, scale), width, height, lang=lang, font=font)


def fit(*blocks, scales=(1,), even=True, **options):
    """The pages that a sheet chooses for itself."""
    return _print(
        lambda frame: _sheet(blocks, options).fit(frame, scales, even=even), WIDTH, HEIGHT
    )


def page(*blocks, **options):
    (only,) = flow(*blocks, **options)
    return only


def _outline(width, height, look):
    yield Rect(0, 0, width, height)


def slab(height, grow=0):
    """A block that shows the room that it is given, and cannot split."""
    return Drawing("", _outline, height, grow=grow)


def leaving(room):
    """Fills a page but for this much."""
    return slab(HEIGHT - room)


def heading(words):
    return Text(words, theme.HEADING)


def fine_print(words):
    return Text(words, theme.FINE)


def label(words):
    return Text(words, theme.LABEL)


def bold(words):
    return Span(words, theme.BOLD)


def blank(label="", value="", **options):
    return Blank(label=label, value=value, key="blank", **options)


def ticks(*words, **options):
    return Ticks(tuple(Option(each, each) for each in words), key="ticks", **options)


def names(prefix, count):
    return [f"{prefix}{number}" for number in range(1, count + 1)]


def paragraph(lines, prefix="line", **options):
    """A text with one word to a line: line1, line2 and so on."""
    return Text("\n".join(names(prefix, lines)), **options)


def table(rows, **options):
    """Columns headed A and B, with cells a1, b1, a2 and so on."""
    columns = tuple(Column(head, tuple(names(head.lower(), rows))) for head in "AB")
    return Table("Bench", columns, **options)
