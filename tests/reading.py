"""Reads finished PDFs and HTML back, as a person or a printer would meet them."""

import math
import re
from bisect import bisect_right
from collections import Counter
from functools import cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

import lxml.html
import pdfplumber
import pikepdf
import pypdfium2
from bs4 import BeautifulSoup
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

import printkit
from printkit.api.printable import from_settings
from printkit.document.assets import TEMPLATES
from printkit.document.text.direction import LEFT_MARK
from printkit.printables import registry
from tests import lettering

MM = 72 / 25.4
FAINTEST_INK = 195
_MOST_KERNING = 0.15
NUMBER = r"[+−]\d+|\b0\b"

_ON_SCREENS_ONLY = {"play", "aids", "paper-note", "pens", "route-news"}
_UNPRINTED = ("title", "output", "script", "style", "template")


@cache
def every_printable():
    """All in the registry, with their defaults unless a harder case is given here."""
    garage = printkit.Garage(
        "Pilot", "Pod", "red", credits=40, upgrades=["speed", "decal"], tokens={"break": 2}
    )
    cases = {
        "scoresheet": printkit.scoresheet(
            "blue-milk-run", "ord-mantel-opening", "kestars-folly", garage=garage
        ),
        "ledger": printkit.ledger(garage=garage),
        "league": printkit.league(TEMPLATES / "starters" / "league.toml"),
        "deck": printkit.deck(TEMPLATES / "starters" / "deck.csv"),
        "sheet": printkit.sheet(TEMPLATES / "starters" / "sheet.md"),
        "long chase": printkit.chase(60),
        "solo": printkit.solo(
            "blue-milk-run", "ord-mantel-opening", seed="A", key=True, garage=garage
        ),
        "any garage": printkit.solo(
            "tibana", "ord-mantel-opening", seed="A", any_garage=True, key=True
        ),
        "rally": printkit.rally(
            "blue-milk-run", "gasganos", "kestars-folly", seed="A", key=True, garage=garage
        ),
        "any-garage rally": printkit.rally("shadowland", seed="A", any_garage=True),
        "overview": printkit.overview("glass-canyon"),
        "racelog": printkit.racelog("harbor-loop", teams=True),
        "odds": printkit.odds_page(printkit.race_odds("tibana")),
    }
    # A zine's pages are not the paper's size, and it has tests of its own.
    for name, declaration in registry.all_declared().items():
        if name not in (*cases, "zine") and declaration.has_command:
            cases[name] = from_settings(declaration, {})
    return cases


@cache
def _rendered(name, format, paper):
    return every_printable()[name].render(format, paper=paper)


def rendered(name, format="pdf", paper="a4"):
    """One of `every_printable`, made once for all the tests that read it."""
    return _rendered(name, format, paper)


def excerpt(printable, *numbers):
    """Only these pages, counted from 0. WeasyPrint takes about a second for each."""

    def chosen(frame):
        whole = list(printable.job.pages(frame))
        return [whole[at] for at in numbers]

    return printkit.Printable(replace(printable.job, pages=chosen))


def number(text):
    return int(text.replace("−", "-"))


def pages(pdf):
    return list(map(lettering.Page.of, pdfplumber.open(BytesIO(pdf)).pages))


def sizes(pdf):
    return [
        tuple(round(side, 1) for side in page.get_size()) for page in pypdfium2.PdfDocument(pdf)
    ]


def page_texts(pdf):
    return [
        " ".join(page.get_textpage().get_text_bounded().split())
        for page in pypdfium2.PdfDocument(pdf)
    ]


def text(pdf):
    return " ".join(page_texts(pdf))


def squeezed(words):
    return re.sub(rf"[\s{LEFT_MARK}]", "", words)


def soup(html):
    return BeautifulSoup(html, "html.parser")


def body(html):
    """For long documents, where `soup` would take twenty times as long."""
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    return lxml.html.document_fromstring(html, parser).body


def blanks(html):
    """The inputs that a fillable PDF has too. A doodle is for screens only."""
    fields = body(html).xpath(".//*[self::input or self::textarea][@name]")
    return [each for each in fields if not any("doodle" in a.classes for a in each.iterancestors())]


def _printed(element):
    classes = element.get("class", "").split()
    if element.tag in _UNPRINTED or _ON_SCREENS_ONLY.intersection(classes):
        return []
    if element.tag == "svg" and "narrow" in classes:
        return []
    if element.tag == "input" and element.get("type") == "text":
        return [element.get("value", "")]
    parts = [element.text or ""]
    for child in element:
        parts += [*_printed(child), child.tail or ""]
    in_capitals = "label" in classes and not element.xpath("ancestor::*[@class='page large-print']")
    return ["".join(parts).upper()] if in_capitals else parts


def html_text(html):
    """What a browser would print: the text and the inputs' values, with labels in capitals."""
    return " ".join(filter(None, _printed(body(html)))).replace(LEFT_MARK, "")


def letters(words):
    return Counter(squeezed(words))


def picture(pdf, page=0, dpi=72):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return document[page].render(scale=dpi / 72, rev_byteorder=True).to_pil()


def ink_box(pdf, page):
    """The left, top, right and bottom of a page's ink, in points."""
    ink = picture(pdf, page, 144).point(lambda level: 255 if level < FAINTEST_INK else 0)
    # PDFium stretches a page to whole pixels.
    width, height = pypdfium2.PdfDocument(pdf).get_page_size(page)
    scales = (width / ink.width, height / ink.height) * 2
    return [edge * scale for edge, scale in zip(ink.getbbox(), scales, strict=True)]


def ink_share(pdf, page):
    return 1 - ImageStat.Stat(picture(pdf, page, 300).convert("L")).mean[0] / 255


def is_gray(image):
    red, green, blue = image.convert("RGB").split()
    return not (
        ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox()
    )


def type_size(char):
    return round(char["height"] if abs(char["matrix"][0]) > 0.1 else char["width"], 2)


def type_sizes(page):
    return set(map(type_size, page.chars))


def _kerned(a, b):
    """Neighbors in a line, tucked no further under each other than kerning does."""
    across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    along = across if abs(a["matrix"][0]) > 0.1 else down
    return along < _MOST_KERNING * max(a["width"], a["height"])


def overlaps(page):
    """Pairs of letters that are printed over each other."""
    chars = sorted((c for c in page.chars if c["text"].strip()), key=lambda c: c["x0"])
    found = []
    lefts = [char["x0"] for char in chars]
    for at, a in enumerate(chars):
        top, bottom = a["top"], a["bottom"]
        for b in chars[at + 1 : bisect_right(lefts, a["x1"] - 1)]:
            if b["top"] > bottom or b["bottom"] < top:
                continue
            if min(bottom, b["bottom"]) - max(top, b["top"]) > 1.5 and not _kerned(a, b):
                found.append((a["text"], b["text"], round(a["x0"]), round(a["top"])))
    return found


def row_heights(page, words):
    """The distances between the given row numbers in the page's first column."""
    found = [word for word in page.extract_words() if word["text"] in words]
    left = min(word["x0"] for word in found)
    return [
        b["top"] - a["top"] for a, b in pairwise(word for word in found if word["x0"] < left + 8)
    ]


class Found(NamedTuple):
    page: int
    x: float
    y: float
    """From the bottom of the page."""
    turn: int


def find(pdf, pattern):
    """Where each match starts, by its text."""
    found = {}
    for at, page in enumerate(pypdfium2.PdfDocument(pdf)):
        words = page.get_textpage()
        whole = "".join(
            chr(pypdfium2.raw.FPDFText_GetUnicode(words, n)) for n in range(words.count_chars())
        )
        for match in re.finditer(pattern, whole):
            left, bottom, right, top = words.get_charbox(match.start())
            turn = (
                round(math.degrees(pypdfium2.raw.FPDFText_GetCharAngle(words, match.start()))) % 360
            )
            found.setdefault(match[0], []).append(
                Found(at, (left + right) / 2, (bottom + top) / 2, turn)
            )
    return found


def placed(pdf):
    """For each side, the boxes of the pages placed on it: left, bottom, right, top."""
    sides = []
    with pikepdf.open(BytesIO(pdf)) as document:
        for page in document.pages:
            sides.append([])
            for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
                if str(operator) == "cm":
                    matrix = pikepdf.Matrix(*map(float, operands))
                elif str(operands[0]).startswith("/P"):
                    form = page.Resources.XObject[operands[0]]
                    box = matrix.transform(pikepdf.Rectangle(form.get("/TrimBox", form.BBox)))
                    sides[-1].append((box.llx, box.lly, box.urx, box.ury))
    return sides


def preferences(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        return {
            key[1:]: str(value).lstrip("/")
            for key, value in document.Root.ViewerPreferences.items()
        }


def bookmarks(pdf):
    return [
        (mark.get_title(), mark.get_dest().get_index())
        for mark in pypdfium2.PdfDocument(pdf).get_toc()
    ]
