"""How each format's download differs from the preview, which shows the PDF."""

from collections.abc import Collection

from printkit.api.options import RELEASE
from printkit.printables.declaration import Shelf
from printkit.studio.print_order import PrintOrder

_LAYOUT = "layout"
_IN_READING_ORDER = "pages"
_NAMES = {"html": "HTML", "png": "PNG", RELEASE.name: "“Shop files”"}
_SHAPING = ("copies", "split", "inks")
"""The options that change the PDF's pages, and that another format may pass over."""


def _other_layout(order: PrintOrder, format: str) -> str:
    layout = order.given.get(_LAYOUT)
    if format == RELEASE.name:
        return "The shop files hold this zine to read, to print on each paper, and as pictures."
    if format == "png" and _LAYOUT in order.offered and not layout:
        return "PNG gives a picture of each card or page, and not of these sheets."
    if format == "html" and order.declaration.shelf is Shelf.ZINES and layout != _IN_READING_ORDER:
        return "HTML has the pages in reading order, and not arranged for folding."
    return ""


def differences(order: PrintOrder, formats: Collection[str]) -> list[str]:
    sentences = []
    for format in formats:
        if sentence := _other_layout(order, format):
            sentences.append(sentence)
        kept = order.for_format(format).given
        sentences += (
            f"{_NAMES[format]} leaves out “{order.offered[name].form_label}”."
            for name in _SHAPING
            if name in order.given and name not in kept
        )
    return sentences
