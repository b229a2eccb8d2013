"""draw.io's labels as SVG text. It writes each as HTML, and again as text that it cuts short."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from printkit.art.svg import values
from printkit.art.svg.elements import HTML_PREFIX, SvgError, inherited
from printkit.document.drawing.marks import text_width
from printkit.document.theme import BOLD, DEFAULT, REGULAR

_BLOCKS = tuple(HTML_PREFIX + tag for tag in ("div", "br"))
_LEADING = 1.2
# How far below the middle of its line the baseline lies, in ems.
_BASELINE = 0.35
_HALO = 0.4
_SHARES_ABOVE = {"center": 0.5, "flex-end": 1.0}
# A word with the space after it, or one Chinese, Japanese or Korean letter.
_WORDS = re.compile(r"[^ \u2e80-\ud7ff]+ ?|. ?")


def _refusal() -> SvgError:
    return SvgError(
        "has text or effects written in HTML, which printkit cannot draw.",
        "Export it as PNG or PDF.",
    )


def _text_in(element: Element) -> str:
    """All its text, with a NUL, which XML cannot hold, around each block."""
    inner = [element.text or "", *(_text_in(child) + (child.tail or "") for child in element)]
    return "\0" + "".join(inner) + "\0"


def _wrapped(line: str, width: float, font: str, size: float) -> Iterator[str]:
    so_far = ""
    for word in _WORDS.findall(line):
        if so_far and text_width(DEFAULT, (so_far + word).rstrip(), font, size) > width:
            yield so_far.rstrip()
            so_far = ""
        so_far += word
    yield so_far


def _set(html: Element, text: Element) -> None:
    """Puts the whole label in `text`, which has its color, its font and its place across."""
    box = html.find(_BLOCKS[0])
    is_plain = all(each.tag in _BLOCKS for child in html for each in child.iter())
    if box is None or "padding-top" not in box.attrib or not is_plain:
        raise _refusal()
    *_, (_, style) = inherited(box, {})
    size = values.length(style.get("font-size", "12"))
    font = BOLD if style.get("font-weight") == "bold" else REGULAR
    wraps = style.get("white-space") != "nowrap"
    width = values.length(box.get("width", "0")) if wraps else float("inf")
    typed = [re.sub(r"[ \t\r\n]+", " ", line).strip() for line in _text_in(box).split("\0")]
    lines = [line for each in typed if each for line in _wrapped(each, width, font, size)]
    above = _SHARES_ABOVE.get(box.get("align-items", "").removeprefix("unsafe "), 0)
    top = values.length(box.attrib["padding-top"]) - above * len(lines) * _LEADING * size
    text.text = None
    text.set("font-size", str(size))
    if ground := style.get("background-color"):
        # It hides the line that the label lies on.
        halo = {"stroke": ground, "stroke-width": str(_HALO * size), "stroke-linejoin": "round"}
        text.attrib.update(halo | {"paint-order": "stroke"})
    for number, line in enumerate(lines):
        y = top + ((number + 0.5) * _LEADING + _BASELINE) * size
        SubElement(text, "tspan", x=text.get("x", "0"), y=str(y)).text = line


def replace_html(root: Element) -> None:
    """Puts SVG text in place of each HTML label, and refuses any other HTML."""
    for parent in root.findall(".//foreignObject/.."):
        for html in parent.findall("foreignObject"):
            stand_in = parent[-1] if parent.tag == "switch" else html
            # Illustrator keeps its own data in one that browsers pass over.
            is_shown = len(html) and "requiredExtensions" not in html.attrib
            if is_shown and stand_in.tag == "text":
                _set(html, stand_in)
            elif is_shown and stand_in.tag != "image":
                raise _refusal()
            parent.remove(html)
