"""Lengths, papers, card sizes, and the part of a page that takes ink."""

import re
from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from printkit.document.theme import GAP, LARGE_PRINT_ZOOM, SMALLEST, Look, Theme
from printkit.errors import PrintkitError, quoted, unknown
from printkit.words import Words

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_LENGTH = re.compile(r"([+-]?(?:[0-9]{1,6}(?:[.,][0-9]{0,9})?|\.[0-9]{1,9})) ?(mm|cm|in|pt)?")


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def upright(self) -> "Size":
        return Size(*sorted(self))

    @property
    def half(self) -> "Size":
        """What folding across the long side gives."""
        return Size(self.upright.height / 2, self.upright.width).upright

    def __str__(self) -> str:
        return f"{self.width / MM:.4g} x {self.height / MM:.4g} mm"


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a5": Size(148 * MM, 210 * MM),
    "half-letter": Size(5.5 * INCH, 8.5 * INCH),
}
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "3x5": Size(3 * INCH, 5 * INCH),
    "3.5x5": Size(3.5 * INCH, 5 * INCH),
    "a6": Size(105 * MM, 148 * MM),
}
SIDES = (55 * MM, 600 * MM)
EDGE = 5 * MM
"""What most printers cannot reach."""
MAX_MARGIN = 25 * MM
# What both A4 and Letter can print, so that a file made for one prints whole on the other.
_SHARED = Size(190 * MM, 259 * MM)
# Strokes and italic letters overhang their boxes a little.
_OVERHANG, _LARGE_OVERHANG = 1.0, 1.5
_ROUNDING = 0.01
# A page about the size of a poker card or less may have smaller type, as a mini zine does.
_TINY_AREA = 1.05 * CARDS["poker"].width * CARDS["poker"].height
_TINY_TYPE = 6.0
_ROW = 6 * MM
_MINI_ROW = 5 * MM
_LARGE_PRINT_ROW = 10 * MM


def parse_length(text: str, unit: str | None = None) -> float:
    """Points for a length such as 3mm. A bare number takes `unit`."""
    match = _LENGTH.fullmatch(text.strip().casefold().replace("−", "-"))
    if match:
        digits, typed_unit = match.groups()
        number = float(digits.replace(",", "."))
        unit = typed_unit or unit
        if unit or not number:
            return number * _UNITS[unit or "pt"]
    raise PrintkitError(
        f"{quoted(text)} is not a length. Write a number with mm, cm, in or pt, such as 3mm."
    )


def parse_margin(what: str, text: str | None, most: float) -> float:
    """Points for a length from 0 to `most`. `what` names it in a message."""
    length = parse_length(text or "0")
    if not 0 <= length <= most:
        raise PrintkitError(f"{what} cannot be {quoted(text)}. Use 0mm to {most / MM:.0f}mm.")
    return length


def parse_size(what: str, text: str, named: Mapping[str, Size]) -> Size:
    """A named size, or WxH such as 63x88mm."""
    typed = text.strip().casefold().replace("×", "x")
    if typed in named:
        return named[typed]
    width, by, height = typed.partition("x")
    if not by or not re.match(r"[0-9.]", typed):
        raise unknown(what, text, [*named, "WxH such as 100x150mm"])
    unit = next((unit for unit in _UNITS if height.endswith(unit)), None)
    if not unit:
        raise PrintkitError(
            f"The {what} {quoted(text)} has no unit. Write it like 63x88mm or 4x6in."
        )
    size = Size(parse_length(width, unit), parse_length(height))
    if not all(SIDES[0] <= side <= SIDES[1] for side in size):
        low, high = (f"{side / MM:.0f}" for side in SIDES)
        raise PrintkitError(f"The {what} cannot be {size}. Use sides from {low} to {high} mm.")
    return size


def inside(paper: Size, margin: float) -> Size:
    return Size(paper.width - 2 * margin, paper.height - 2 * margin)


def printable_area(paper: Size, margin: float = EDGE) -> Size:
    """The centered area of a paper that takes ink, on a printer that cannot reach `margin`."""
    if paper.width > paper.height:
        return printable_area(paper.turned, margin).turned
    if paper in (PAPERS["a4"], PAPERS["letter"]):
        usual = _SHARED
    else:
        usual = inside(paper, EDGE if paper.width < _SHARED.width else 2 * EDGE)
    return Size(*map(min, usual, inside(paper, margin)))


class Frame(NamedTuple):
    """A page's size, and the box on it that blocks fill."""

    size: Size
    left: float
    top: float
    width: float
    height: float
    theme: Theme
    floor: float = SMALLEST
    row: float = _ROW
    bound: bool = False
    """In a zine, which gives the rules and the credits once for all its pages."""
    zoom: float = 1
    """Its blocks will be enlarged so many times, and its width, height, floor and row too."""

    @classmethod
    def of(cls, size: Size, theme: Theme, margin: float = EDGE) -> "Frame":
        """The frame of a page of this size, on a printer that cannot reach `margin`."""
        if min(size) < SIDES[0] - _ROUNDING:
            raise PrintkitError(
                f"That leaves pages of {size}, which is too small to read. Use a larger paper."
            )
        width, height = inside(printable_area(size, margin), _OVERHANG)
        left, top = (size.width - width) / 2, (size.height - height) / 2
        floor = _TINY_TYPE if size.width * size.height < _TINY_AREA else SMALLEST
        return cls(size, left, top, width, height, theme, floor).in_theme(theme)

    def in_theme(self, theme: Theme) -> "Frame":
        """The same part of the same page in another theme, which may be one of large print."""
        if not theme.large_print or self.zoom > 1:
            return self._replace(theme=theme)
        zoom = LARGE_PRINT_ZOOM
        return self._replace(
            left=self.left + _LARGE_OVERHANG,
            top=self.top + _LARGE_OVERHANG,
            width=(self.width - 2 * _LARGE_OVERHANG) / zoom,
            height=(self.height - 2 * _LARGE_OVERHANG) / zoom,
            theme=theme,
            floor=SMALLEST,
            row=_LARGE_PRINT_ROW / zoom,
            zoom=zoom,
        )

    def enlarged(self) -> "Frame":
        """The frame as it is on paper."""
        width, height, floor, row = (
            self.zoom * length for length in (self.width, self.height, self.floor, self.row)
        )
        return self._replace(width=width, height=height, floor=floor, row=row, zoom=1)

    @property
    def words(self) -> Words:
        return self.theme.words

    def mini(self) -> "Frame":
        """The frame with the smaller type and lower rows of a mini zine."""
        return self._replace(floor=_TINY_TYPE, row=_MINI_ROW)

    def fit(self, width: float) -> int:
        """How many things of this width go side by side in the smallest type, and at least one."""
        each = width * self.smallest.unit + GAP
        return max(1, int((self.width + GAP) // each))

    def look(self, scale: float) -> Look:
        return Look(scale, self.floor, self.row, self.theme)

    @property
    def smallest(self) -> Look:
        """The look in which all type is as small as this page allows."""
        return self.look(0)


def known_paper(size: Size) -> str | None:
    """The name of the paper that is within a millimeter of this size, so half of A4 is A5."""
    names = (name.title() for name, paper in PAPERS.items() if dist(paper, size.upright) <= MM)
    return next(names, None)


def paper_called(size: Size) -> str:
    """Its name as people write it, or else its sides."""
    return known_paper(size) or str(size)
