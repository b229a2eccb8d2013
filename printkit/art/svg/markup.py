"""An SVG made ready for resvg: within the limits, and with no link to anything outside it.

What resvg would draw otherwise than a browser is rewritten here, or refused.
"""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from urllib.request import DataHandler, Request
from xml.etree.ElementTree import Element, SubElement, tostring

from printkit.art.svg import drawio, elements, painting, values
from printkit.art.svg.elements import SvgError, outside, unsupported
from printkit.document.drawing.figures import Markup, Node
from printkit.document.drawing.paths import Area, Point
from printkit.errors import PrintkitError, quoted
from printkit.host.pictures import pictures

_LIMITS = {
    "elements": elements.MAX_ELEMENTS,
    "points": elements.MAX_POINTS,
    "letters": 100_000,
    "pixels in its images": 50_000_000,
}
_UNSEEN = ("title", "desc", "metadata", "script")
_IMAGES = ("image", "feImage")
_COPIED = ("pattern", "marker", "mask", "clipPath", "filter")
_REFERRING = ("fill", "stroke", "clip-path", "mask", "filter", *values.MARKERS)
_URL = re.compile(r"""url\(\s*['"]?\s*([^'")\s]*)""")
_WIDE_COLOR = r"(color|color-mix|(ok)?(lab|lch))\("
# Functions and units that only CSS has.
_CSS_TRANSFORM = r"(?<!skew)[XYZ]\(|3d|\d(%|[a-z]{2})"
# resvg takes these for shares of the size around them.
_FONT_SIZES = {
    "xx-small": 9,
    "x-small": 10,
    "small": 13,
    "medium": 16,
    "large": 18,
    "x-large": 24,
    "xx-large": 32,
}
# resvg takes a radius of 0 for 1.
_NEARLY_NONE = 0.001
_TO_PATHS = "Turn it into plain paths"
# A property, a pattern for the values of it that resvg would pass over, and what to call those.
_UNDRAWN = (
    ("vector-effect", "non-", "a stroke that does not scale"),
    ("transform-box", "(fill|stroke|content|border)-", "a transform-box"),
    ("clip-path", r"(?!url)\w+\(|.*-box$", "a clip path written in CSS"),
    ("mask-image", "(?!none)", "a mask written in CSS"),
    ("text-shadow", "(?!none)", "a text shadow"),
    ("style", ".*blend-mode:saturation", "the blend mode saturation"),
    ("translate", "(?!none)", "the CSS property translate"),
    ("scale", r"(?!none)", "the CSS property scale"),
    ("rotate", r".*(deg|turn)", "the CSS property rotate"),
)


def _check_drawable(element: Element, style: dict[str, str]) -> None:
    is_drawn = not element.tag.startswith("fe")
    for name, undrawn, what in _UNDRAWN:
        if is_drawn and name in element.attrib and re.match(undrawn, element.attrib[name]):
            raise unsupported(what, _TO_PATHS)
    if "pathLength" in element.attrib and style.get("stroke-dasharray", "none") != "none":
        raise unsupported("dashes measured by pathLength", _TO_PATHS)
    if element.tag in ("meshgradient", "hatch"):
        raise unsupported(f"a {element.tag} fill", "Use a plain color")
    if element.tag == "flowRoot" and "".join(element.itertext()).strip():
        raise unsupported("flowed text", "Turn it into plain text")
    for name, value in element.items():
        if "calc(" in value or (name in values.COLORED and re.match(_WIDE_COLOR, value)):
            raise unsupported(f"the CSS value {quoted(value)}", "Use a plain number or RGB color")
    if re.search(_CSS_TRANSFORM, element.get("transform", "")):
        raise unsupported(f"the transform {quoted(element.get('transform'))}", _TO_PATHS)


def _tidy(element: Element) -> None:
    if element.tag in _UNSEEN:
        element.attrib, element.text, element[:] = {}, None, []
    # Browsers have stopped asking, and draw.io counts on that.
    element.attrib.pop("requiredFeatures", None)
    if element.tag == "a":
        element.attrib.pop("href", None)
    if element.get("white-space", "").startswith("pre"):
        element.set(elements.XML_SPACE, "preserve")
    if size := _FONT_SIZES.get(element.get("font-size", "")):
        element.set("font-size", str(size))
    for name in values.COLORED:
        if found := name in element.attrib and values.color(element.attrib[name]):
            code, opacity = found
            element.set(name, code if opacity == 1 else f"{code}{round(255 * opacity):02x}")
        elif not values.is_paint(element.get(name, "none")):
            del element.attrib[name]


def _split_spreads(root: Element) -> None:
    """Spreads a shadow across and then down. Both at once take resvg minutes at 600 dpi."""
    for effects in root.iter("filter"):
        for down in effects.findall("feMorphology"):
            radii = values.numbers(down.get("radius", ""))
            if len(radii) in (1, 2) and min(radii) > 0:
                none = min(*radii, 1) * _NEARLY_NONE
                across = Element(down.tag, down.attrib, result="printkit-across")
                across.set("radius", f"{radii[0]} {none}")
                down.set("radius", f"{none} {radii[-1]}")
                down.set("in", "printkit-across")
                effects.insert(list(effects).index(down), across)


class _File:
    """Checks and tidies one file's elements, and counts what they draw."""

    def __init__(self, root: Element, ready_bitmap: Callable[[bytes], bytes]) -> None:
        self._root, self._ready_bitmap = root, ready_bitmap
        self._counts: dict[Element, Counter[str]] = {}
        drawio.replace_html(root)
        for element, style in elements.inherited(root, {}):
            _check_drawable(element, style)
            _tidy(element)
        self._by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
        self.count = self._count(root, 0)
        _split_spreads(root)

    def _find(self, address: str) -> Element | None:
        if address and not address.startswith("#"):
            raise outside(address)
        return self._by_id.get(address[1:])

    def _embed(self, image: Element) -> Counter[str]:
        """Puts a checked copy in place of the picture at an element's data: address."""
        try:
            with DataHandler().data_open(Request(image.attrib["href"].strip())) as content:
                data, kind = content.read(), content.headers.get_content_type()
            if "svg" not in kind:
                data = self._ready_bitmap(data)
        except (PrintkitError, ValueError, OSError):
            raise SvgError(
                "holds an image that is damaged or too large.", "Embed it again as PNG or JPEG."
            ) from None
        if "svg" in kind:
            count = _File(inner := elements.parse(data), self._ready_bitmap).count
            if count["letters"]:
                raise unsupported("another SVG with text as an image", "Paste its shapes in")
            inner.set("xmlns", elements.SVG)
            data, kind = tostring(inner), "image/svg+xml"
        else:
            format, (width, height), _ = pictures.header(data)
            count = Counter({"pixels in its images": width * height})
            kind = f"image/{format.lower()}"
        image.set("href", f"data:{kind};base64,{b64encode(data).decode()}")
        return count

    def _linked(self, element: Element, depth: int) -> Counter[str]:
        """What an element's href brings in. resvg would open any other address as a file."""
        address = element.get("href", "").strip()
        if element.tag in _IMAGES and address.startswith("data:"):
            return self._embed(element)
        target = self._find(address)
        if target is None or element.tag == "image":
            element.attrib.pop("href", None)
        elif element.tag in ("use", "feImage", "tref", *_COPIED):
            return self._count(target, depth + 1)
        return Counter()

    def _count(self, element: Element, depth: int) -> Counter[str]:
        """How much there is to draw, with every copy."""
        elements.check_depth(depth)
        if element in self._counts:
            if not self._counts[element]:
                raise SvgError(
                    "has a part that is drawn with a copy of itself.", elements.SAVE_AGAIN
                )
            return self._counts[element]
        self._counts[element] = Counter()
        numbers = values.find_numbers(element.get("d", "") + " " + element.get("points", ""))
        count = Counter(elements=1, points=len(numbers) // 2)
        if element.tag == "text":
            count["letters"] = len("".join(element.itertext()))
        count.update(self._linked(element, depth))
        for child in element:
            count.update(self._count(child, depth + 1))
        copies = {"marker-mid": count["points"]}
        for name in _REFERRING:
            for target in map(self._find, _URL.findall(element.get(name, ""))):
                if target is not None and target.tag in _COPIED:
                    for what, amount in self._count(target, depth + 1).items():
                        count[what] += amount * copies.get(name, 1)
        for what, most in _LIMITS.items():
            elements.check_count(count[what], most, f"{what}, with its copies")
        self._counts[element] = count
        return count


def _framed(root: Element, width: float, height: float) -> Element:
    """The root in a frame that gives it its background and transform, as a browser does."""
    size = {"width": str(width), "height": str(height), "overflow": "visible"}
    frame = Element("svg", size)
    SubElement(frame, "rect", size, fill=root.attrib.pop("background-color", "none"))
    turned = SubElement(frame, "g", transform=root.attrib.pop("transform", "scale(1)"))
    turned.set("transform-origin", root.attrib.pop("transform-origin", "center"))
    root.attrib.update(size, x="0", y="0")
    turned.append(root)
    return frame


def read(
    root: Element, name: str, ready_bitmap: Callable[[bytes], bytes]
) -> tuple[Point, tuple[Node, ...]]:
    """The picture's size, and the markup that is painted when it is printed."""
    _File(root, ready_bitmap)
    size = values.size(root) or painting.natural_size(root)
    text = tostring(_framed(root, *size), encoding="unicode")
    return size, (Markup(Area(0, 0, *size), text, name),)
