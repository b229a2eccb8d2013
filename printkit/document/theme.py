"""Colors, type and rule weights for both writers. Lengths are in points."""

from typing import NamedTuple

INK, SOFT, FAINT, ACCENT, PAPER = "ink", "soft", "faint", "accent", "paper"
_COLORS = {INK: "#111111", SOFT: "#555555", FAINT: "#a0a0a0", ACCENT: "#c2410c", PAPER: "#ffffff"}
_MONO = _COLORS | {INK: "#000000", ACCENT: "#4d4d4d"}

HAIRLINE, LINE, HEAVY = 0.5, 0.75, 1.5
RADIUS = 5.0
GAP = 7.0
CELL_PAD = 2.0
SMALLEST = 7.0

REGULAR, BOLD, ITALIC, DISPLAY = (
    "IBMPlexSans-Regular",
    "IBMPlexSans-Bold",
    "IBMPlexSans-Italic",
    "Exo2-ExtraBoldItalic",
)
FACES = (REGULAR, BOLD, ITALIC, DISPLAY)


def palette(mono: bool) -> dict[str, str]:
    return _MONO if mono else _COLORS


class Style(NamedTuple):
    name: str
    """Also the CSS class."""
    font: str
    size: float
    color: str = INK
    leading: float = 1.3
    caps: bool = False
    level: int = 0
    """1 to 3 for a heading."""

    @property
    def tracking(self) -> float:
        return 0.06 if self.caps else 0


COVER = Style("cover", DISPLAY, 44, leading=1.08, level=1)
TITLE = Style("title", DISPLAY, 25, leading=1.12, level=1)
NAME = Style("name", DISPLAY, 17, leading=1.12, level=1)
BADGE = Style("badge", DISPLAY, 25, ACCENT, 1.12)
TAG = Style("tag", DISPLAY, 17, ACCENT, 1.12)
HEADING = Style("heading", DISPLAY, 10.5, leading=1.2, level=2)
SUBHEADING = Style("subheading", BOLD, 8.5, level=3)
FIGURE = Style("figure", DISPLAY, 12.5, leading=1.15)
NUMBER = Style("number", DISPLAY, 9.5, leading=1.15)
INDEX = Style("index", DISPLAY, 8, ACCENT, 1.15)
LABEL = Style("label", BOLD, SMALLEST, SOFT, 1.25, caps=True)
HEAD = Style("head", BOLD, SMALLEST, leading=1.2)
BODY = Style("body", REGULAR, 8.5)
STORY = Style("story", ITALIC, 8.5)
ENTRY = Style("entry", REGULAR, 9.5, leading=1.2)
DATA = Style("data", REGULAR, 8, leading=1.15)
SMALL = Style("small", REGULAR, 7.5, leading=1.25)
PAIR = Style("pair", REGULAR, 7.5, leading=1.12)
FINE = Style("fine", REGULAR, SMALLEST, SOFT, 1.25)
STYLES = tuple(style for style in list(globals().values()) if isinstance(style, Style))


class Look(NamedTuple):
    """How large one page sets its blocks."""

    scale: float
    floor: float
    """No type is smaller."""
    row: float
    """No row to write in is lower."""

    def size(self, style: Style) -> float:
        return round(max(style.size * self.scale, self.floor), 2)

    @property
    def unit(self) -> float:
        """The scale of whatever has to hold the smallest type."""
        return max(self.scale, self.floor / SMALLEST)
