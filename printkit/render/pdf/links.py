"""Links, as annotations."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.document import links
from printkit.document.drawing.marks import Run, text_width
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.foreign import Hotspot
from printkit.document.layout.boxes import Box
from printkit.document.layout.seeded import SeededCells
from printkit.document.theme import Theme
from printkit.render.pdf.file import PRINTS, Entries, Name, PdfFile, Reference, Verbatim
from printkit.render.pdf.sides import PlaceOnPaper
from printkit.words import Words

_REMEMBERED = 1024
# How far letters reach above and below their baseline, in ems.
_ABOVE, _BELOW = 0.85, 0.25


class LinkArea(NamedTuple):
    target: str
    area: Area
    text: str
    """What a screen reader says for it."""

    def moved(self, right: float, down: float) -> "LinkArea":
        return self._replace(area=self.area.transformed(Matrix.placing(right, down)))


def _address(target: str) -> Verbatim:
    """A web address as plain bytes. Viewers do not follow one in UTF-16."""
    return Verbatim(f"<{links.in_ascii(target).encode().hex()}>")


def _texts(box: Box) -> Iterator[str]:
    yield from (mark.text.strip() for mark in box.marks if isinstance(mark, Run))
    for _, _, child in box.children:
        yield from _texts(child)


def of_block(words: Words, box: Box) -> LinkArea:
    text = " ".join(_texts(box)) or words(links.NO_TEXT)
    return LinkArea(box.block.link, Area(0, 0, box.width, box.height), text)


def of_hotspot(words: Words, spot: Hotspot) -> LinkArea:
    return LinkArea(spot.target, spot.area, words.of(spot.alt))


def of_run(run: Run, theme: Theme) -> LinkArea:
    text = run.text.rstrip()
    width = text_width(theme, text, run.font, run.size) + run.tracking * len(text)
    area = Area(run.x, run.y - _ABOVE * run.size, run.x + width, run.y + _BELOW * run.size)
    return LinkArea(run.link, area, run.link)


class LinkWriter:
    """Finds and writes the links of one file."""

    def __init__(self, file: PdfFile, theme: Theme) -> None:
        self._file, self._theme = file, theme
        self._places: dict[str, Reference] = {}
        self._inward: list[tuple[str, Entries]] = []
        self._linkless: set[Box] = set()

    def within(self, box: Box) -> list[LinkArea]:
        """All the links in a box, from its corner."""
        if box.block.link:
            return [of_block(self._theme.words, box)]
        if type(box.children) is SeededCells:
            # A seeded cell has no link.
            table = box.children.stencil.table
            return [] if table in self._linkless else self.within(table)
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
        """Says where links to a target lead. Of a page that is printed twice, the first counts."""
        self._places.setdefault(target, page)

    def add(
        self, link: LinkArea, x: float, y: float, place: PlaceOnPaper, tag_key: int | None = None
    ) -> int:
        """Adds a link's annotation, and gives its object's number."""
        entries: Entries = {
            "Type": Name("Annot"),
            "Subtype": Name("Link"),
            "Rect": place.rectangle(link.area, x, y),
            "Border": (0, 0, 0),
            "F": PRINTS,
            "Contents": link.text,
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
