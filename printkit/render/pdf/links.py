"""Links, as annotations."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.document import links
from printkit.document.drawing.marks import Run, text_width
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.foreign import Hotspot
from printkit.document.layout.boxes import Box
from printkit.document.theme import Theme
from printkit.render.pdf.file import PRINTS, Entries, Name, PdfFile, Reference, Verbatim
from printkit.render.pdf.sides import Place
from printkit.words import Words

_REMEMBERED = 4096
# How far letters reach above and below their baseline, in ems.
_ABOVE, _BELOW = 0.85, 0.25


class Link(NamedTuple):
    target: str
    area: Area
    words: str

    def moved(self, right: float, down: float) -> "Link":
        return self._replace(area=self.area.transformed(Matrix.placing(right, down)))


def _address(target: str) -> Verbatim:
    """As plain bytes. Viewers do not follow the UTF-16 in which other text may be written."""
    return Verbatim(f"<{links.in_ascii(target).encode().hex()}>")


def _words(box: Box) -> Iterator[str]:
    yield from (mark.text.strip() for mark in box.marks if isinstance(mark, Run))
    for _, _, child in box.children:
        yield from _words(child)


def of_block(words: Words, box: Box) -> Link:
    text = " ".join(_words(box)) or words(links.NO_TEXT)
    return Link(box.block.link, Area(0, 0, box.width, box.height), text)


def of_hotspot(words: Words, spot: Hotspot) -> Link:
    return Link(spot.target, spot.area, words.of(spot.alt))


def of_run(run: Run, theme: Theme) -> Link:
    words = run.text.rstrip()
    width = text_width(theme, words, run.font, run.size) + run.tracking * len(words)
    area = Area(run.x, run.y - _ABOVE * run.size, run.x + width, run.y + _BELOW * run.size)
    return Link(run.link, area, run.link)


class Links:
    """The links of one file."""

    def __init__(self, file: PdfFile, theme: Theme) -> None:
        self._file, self._theme = file, theme
        self._places: dict[str, Reference] = {}
        self._inward: list[tuple[str, Entries]] = []
        self._linkless: set[Box] = set()

    def within(self, box: Box) -> list[Link]:
        """All the links in a box, from its corner."""
        if box.block.link:
            return [of_block(self._theme.words, box)]
        found, linkless = [], self._linkless
        for mark in box.marks:
            if type(mark) is Run and mark.link:
                found.append(of_run(mark, self._theme))
        for x, y, child in box.children:
            if child not in linkless and (inner := self.within(child)):
                found += [link.moved(x, y) for link in inner]
        if not found:
            if len(linkless) >= _REMEMBERED:
                linkless.clear()
            linkless.add(box)
        return found

    def add_target(self, target: str, page: Reference) -> None:
        """Where a page is printed twice, links lead to the first."""
        self._places.setdefault(target, page)

    def add(self, link: Link, x: float, y: float, place: Place, tag_key: int | None = None) -> int:
        """Gives the annotation's number."""
        entries: Entries = {
            "Type": Name("Annot"),
            "Subtype": Name("Link"),
            "Rect": place.rectangle(link.area, x, y),
            "Border": (0, 0, 0),
            "F": PRINTS,
            "Contents": link.words,
        }
        if tag_key is not None:
            entries["StructParent"] = tag_key
        if links.is_inside(link.target):
            self._inward.append((link.target, entries))
        else:
            entries["A"] = {"S": Name("URI"), "URI": _address(link.target)}
        (number,) = self._file.add(entries)
        place.side.annotations.append(number)
        return number

    def finish(self) -> None:
        for target, entries in self._inward:
            # A part of a job, such as its fronts, may lack the page.
            if target in self._places:
                entries["Dest"] = (self._places[target], Name("Fit"))
