"""A user's SVG as a PNG, in the theme's colors and fonts, for one size on paper."""

from contextlib import suppress
from functools import lru_cache
from math import ceil, sqrt
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from printkit.art import hatch
from printkit.art.svg import fonts, values
from printkit.art.svg.elements import SIMPLIFY, SVG, SvgError, naming
from printkit.document.drawing.figures import Markup
from printkit.document.drawing.paths import IDENTITY, Area, Matrix, Point, matrix_digits
from printkit.document.sizes import INCH
from printkit.document.theme import DEFAULT, INK, Theme
from printkit.host import host
from printkit.host.pictures import pictures
from printkit.host.pictures.interface import TooManyPixelsError

DPI = 600
_MOST_PIXELS = 50_000_000
# resvg rounds a pattern's tiles to whole pixels, which shows most in a small picture. So one with a
# pattern and fewer pixels than this is drawn twice as large, and reduced.
_FEW_PIXELS = 1_000_000
# In pixels: about as many as a screen shows as one.
_FRINGE = 12
_QUICK_COMPRESSION = 3


def _png(root: Element, theme: Theme) -> bytes:
    font_files = fonts.set_text(root, theme)
    root.set("xmlns", SVG)
    languages = [theme.lang, theme.lang.partition("-")[0]]
    png = host.draw_svg(tostring(root, encoding="unicode"), font_files, languages)
    if png is None:
        raise SvgError("is damaged, or too intricate to draw.", SIMPLIFY)
    return png


def natural_size(root: Element) -> Point:
    """The size of a file that states none: as far as its drawing reaches."""
    copy = fromstring(tostring(root))
    try:
        return pictures.header(_png(copy, DEFAULT)).size
    except TooManyPixelsError:
        raise SvgError("states no size.", "Give it a viewBox.") from None


def _recolor(root: Element, theme: Theme) -> None:
    for element in root.iter():
        for name in values.COLORED:
            value = element.get(name, "")
            code, opacity = value[: len("#rrggbb")], value[len("#rrggbb") :]
            if code in values.ROLES:
                element.set(name, theme.colors[values.ROLES[code]] + opacity)


def _hatch(element: Element, fill: str, matrix: Matrix, patterns: dict[Matrix, str]) -> None:
    """Names a pattern for each system of units, so that the hatch is the same on the whole page."""
    with suppress(SvgError):
        matrix = values.transform(element.get("transform", "")).then(matrix)
        if element.tag == "svg" and (view := values.view_box(element)):
            size = values.size(element) or (view.width, view.height)
            matrix = values.fitting(view, *size).then(matrix)
    fill = element.get("fill", fill)
    if fill == values.HATCH_FILL and matrix.scale > values.SMALLEST:
        name = patterns.setdefault(matrix, f"printkit-hatch-{len(patterns)}")
        element.set("fill", f"url(#{name})")
    for child in element:
        # What a pattern or a marker holds must not inherit the hatch.
        _hatch(child, "" if child.tag == "defs" else fill, matrix, patterns)


def _add_hatch(root: Element, scale: float, ink: str) -> None:
    patterns: dict[Matrix, str] = {}
    _hatch(root, "", IDENTITY, patterns)
    lines = hatch.from_lines(hatch.pitch_at(scale))
    for matrix, name in patterns.items():
        turned = matrix_digits(lines.then(matrix.inverse()))
        pattern = SubElement(
            root, "pattern", id=name, x=str(-hatch.WEIGHT / 2), width="1", height="1"
        )
        pattern.attrib.update(patternUnits="userSpaceOnUse", patternTransform=f"matrix({turned})")
        SubElement(pattern, "rect", width=str(hatch.WEIGHT), height="1", fill=ink)


@lru_cache(maxsize=8)
def paint(markup: Markup, part: Area, scale: float, theme: Theme) -> bytes:
    """The PNG of a `part` of the picture, printed at `scale` points to its unit."""
    density = min(scale * DPI / INCH, sqrt(_MOST_PIXELS / (part.width * part.height)))
    root = Element("svg", preserveAspectRatio="none")
    root.set("viewBox", f"{part.left} {part.top} {part.width} {part.height}")
    root.append(drawing := fromstring(markup.text))
    _recolor(drawing, theme)
    _add_hatch(drawing, scale, theme.colors[INK])
    width, height = ceil(density * part.width), ceil(density * part.height)
    tags = {element.tag for element in root.iter()}
    # A filter would grow slow, and some count in pixels.
    is_worth_refining = "pattern" in tags and "filter" not in tags
    fineness = 2 if is_worth_refining and width * height < _FEW_PIXELS else 1
    root.attrib.update(width=str(fineness * width), height=str(fineness * height))
    with naming(markup.file):
        png = _png(root, theme)
        picture = pictures.decoded(png).reduced(fineness)
        clear_pixels = picture.opacity().count(0)
        if part == markup.area and clear_pixels == width * height:
            raise SvgError("has nothing to draw.", "Check that its layers are not hidden.")
    if clear_pixels:
        # PDF viewers shrink color and opacity apart, so black there would outline each shape.
        picture = picture.without_fringes(_FRINGE)
    elif fineness == 1:
        return png
    return picture.encoded("PNG", _QUICK_COMPRESSION)
