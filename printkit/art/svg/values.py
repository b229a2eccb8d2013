"""SVG's numbers, lengths, colors, transforms and view boxes."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin, tan
from xml.etree.ElementTree import Element

from printkit.art.svg.elements import SAVE_AGAIN, SIMPLIFY, SvgError, unreadable
from printkit.document.drawing.figures import HATCH
from printkit.document.drawing.paths import IDENTITY, Area, Matrix, Point
from printkit.document.theme import ACCENT, DEFAULT, INK, PAPER

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
find_numbers = re.compile(NUMBER).findall
COLORED = (
    "fill",
    "stroke",
    "color",
    "stop-color",
    "flood-color",
    "lighting-color",
    "background-color",
)
"""The properties that take a color."""
MARKERS = ("marker-start", "marker-mid", "marker-end")
HATCH_FILL = f"url(#{HATCH})"
SMALLEST = 1e-9
_LARGEST = 1e9
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
ROLES = {DEFAULT.colors[role]: role for role in (INK, ACCENT, PAPER)}
_LENGTH = re.compile(f"({NUMBER})([a-z]*)")
# The root's font is 16 pixels high, unless the file says otherwise.
_AS_LONG_AS_AN_EM = "pc"
_LIGHT_OF_TWO = r"light-dark\(((?:[^(),]|\([^()]*\))*),"
_NO_COLORS = ("none", "url(", "currentcolor", "context-", "inherit")


def check_range(values: Sequence[float]) -> None:
    """Refuses numbers that are too large to draw."""
    if values and not -_LARGEST < min(values) <= max(values) < _LARGEST:
        raise SvgError(f"has a number over {_LARGEST:,.0f}.", SIMPLIFY)


def numbers(text: str) -> list[float]:
    found = list(map(float, find_numbers(text)))
    check_range(found)
    return found


@lru_cache(maxsize=256)
def length(text: str) -> float:
    """A length in pixels, from a unit that depends on nothing else in the file."""
    found = _LENGTH.fullmatch(text.strip().lower())
    if not found or found[2] not in _PIXELS:
        raise unreadable("a length", text)
    check_range([value := float(found[1]) * _PIXELS[found[2]]])
    return value


def color(text: str) -> tuple[str, float] | None:
    """A color as #rrggbb, and its opacity. None for anything but an sRGB color."""
    if text in ROLES:
        return text, 1
    from tinycss2.color4 import parse_color

    # Inkscape may add a print color after the screen's. Paper is light.
    text = text.partition("icc-color")[0]
    parsed = parse_color(light[1] if (light := re.match(_LIGHT_OF_TWO, text)) else text)
    if parsed is None or isinstance(parsed, str) or parsed.space not in ("srgb", "hsl", "hwb"):
        return None
    if parsed.space == "hsl":
        hue, *shares = parsed.coordinates
        parsed.coordinates = (hue, *(min(max(share or 0, 0), 100) for share in shares))
    levels = [round(255 * min(max(level or 0, 0), 1)) for level in parsed.to("srgb").coordinates]
    return "#" + bytes(levels).hex(), parsed.alpha


def is_paint(text: str) -> bool:
    return text.lower().startswith(_NO_COLORS) or bool(color(text))


def _step(name: str, values: list[float]) -> Matrix | None:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [_] | [_, _]:
            return Matrix(1, 0, 0, 1, *values)
        case "scale", [_] | [_, _]:
            return Matrix(a=values[0], d=values[-1])
        case "rotate", [angle]:
            return turning(angle)
        case "rotate", [angle, x, y]:
            return Matrix.placing(-x, -y).then(turning(angle)).then(Matrix.placing(x, y))
        case "skewX", [angle]:
            return Matrix(c=tan(radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=tan(radians(angle)))
    return None


def turning(degrees: float) -> Matrix:
    angle = radians(degrees)
    return Matrix(cos(angle), sin(angle), -sin(angle), cos(angle))


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    *calls, rest = text.split(")")
    if rest.strip(" ,\t\n") not in ("", "none"):
        raise unreadable("a transform", text)
    for call in calls:
        name, _, arguments = call.partition("(")
        step = _step(name.strip(" ,\t\n"), numbers(arguments))
        other_units = re.sub(r"[-+.,\deE\s]", "", arguments)
        if not step or other_units:
            raise unreadable("a transform", text)
        matrix = step.then(matrix)
        check_range(matrix)
    return matrix


def view_box(root: Element) -> Area | None:
    found = numbers(root.get("viewBox", ""))
    if len(found) != len(Area._fields) or min(found[2:]) < SMALLEST:
        return None
    left, top, width, height = found
    return Area(left, top, left + width, top + height)


def size(root: Element) -> Point | None:
    """The size in pixels, if the file gives one. A missing side follows from the view box."""
    width, height = (
        0.0
        if text.endswith(("auto", "%", "vw", "vh"))
        else length(re.sub("r?em$", _AS_LONG_AS_AN_EM, text))
        for text in (root.get("width", "auto"), root.get("height", "auto"))
    )
    if view := view_box(root):
        aspect = view.width / view.height
        width = width or height * aspect or view.width
        height = height or width / aspect
    if not width or not height:
        return None
    if min(width, height) < SMALLEST:
        raise SvgError("has a size below zero.", SAVE_AGAIN)
    return width, height


def fitting(view: Area, width: float, height: float) -> Matrix:
    """The matrix that shows the whole `view` in the middle of a picture of this size."""
    scale = min(width / view.width, height / view.height)
    x, y = view.center
    return Matrix.placing(width / 2 - scale * x, height / 2 - scale * y, scale)
