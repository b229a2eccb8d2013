"""Marks as the operators of a page or a form."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from math import floor
from typing import Any

from msgspec import Struct

from printkit.document.drawing.marks import Art, Image, Line, Mark, Rect, Run
from printkit.document.layout.seeded import SeededCells
from printkit.document.pages import Document
from printkit.document.text.faces import face_of
from printkit.document.text.shaping import line_clusters
from printkit.render.pdf import shapes
from printkit.render.pdf.figures import FigureWriter
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference, number, numbers
from printkit.render.pdf.fonts import FontWriter, Shown
from printkit.render.pdf.images import add_image
from printkit.render.pdf.seeded_text import SeededText
from printkit.render.resolution import image_data

PlacedMarks = tuple[float, float, tuple[Mark, ...] | SeededCells]
"""A piece of a page: how far a box lies from the left and the top, and the box's marks."""

ARTIFACT = "/Artifact BMC"
"""Opens what a screen reader passes over."""
_REMEMBERED, _REMEMBERED_PIECES = 4096, 2048
_SHAPES = (Line, Rect)
# All of a run but its place.
_APPEARANCE = slice(Run._fields.index("text"), None)


class _Prepared(Struct):
    """A piece's marks, ready to draw."""

    marks: tuple[Mark, ...] | SeededCells
    """Kept so that no other tuple gets its id."""
    runs: list[tuple[float, float, bool, str, str, str, str]]
    """Each run's place, whether it runs upward, and the parts of its `Shown`."""
    art: list[str | Image | Art]
    """The operators of lines and shapes. The others add to the resources of each stream."""


class Supplies:
    """What all the streams of one file draw with. It works out each mark's operators once."""

    def __init__(self, file: PdfFile, document: Document) -> None:
        theme, inks = document.theme, document.inks
        self.file, self._theme, self._inks = file, theme, inks
        self.picture_dpi = document.picture_dpi
        self.fonts = FontWriter(file)
        colors = {role: shapes.fill_color(role, theme, inks) for role in theme.colors}
        self._text_color = cache(partial(shapes.fill_color, theme=theme, inks=inks, is_text=True))
        self._images: dict[bytes, Reference] = {}
        self.figures = FigureWriter(file, document, self.fonts, self.image)
        self._shown = lru_cache(_REMEMBERED)(self._run)
        self._shape = lru_cache(_REMEMBERED, typed=True)(partial(shapes.shape, colors=colors))
        self._seeded = SeededText(self._show, self._text_color)
        self.lengths = _Lengths()
        self.prepared: dict[int, _Prepared] = {}
        """By the id of the marks. Equal boxes share those, and hashing them would take longer."""

    def prepare(self, marks: tuple[Mark, ...] | SeededCells) -> _Prepared:
        if not isinstance(marks, tuple):
            # As one run, which sets its own colors and fonts.
            return _Prepared(marks, [(0, 0, False, "", "", self._seeded.code(marks), "")], [])
        if len(self.prepared) >= _REMEMBERED_PIECES:
            self.prepared.clear()
        found = self.prepared[id(marks)] = _Prepared(marks, [], [])
        for mark in marks:
            if isinstance(mark, _SHAPES):
                found.art.append(self._shape(mark))
            elif not isinstance(mark, Run):
                found.art.append(mark)
            elif shown := self._show(mark):
                found.runs.append((mark.x, mark.y, mark.upward, *shown))
        return found

    def _show(self, run: Run) -> Shown | None:
        return self._shown(run[_APPEARANCE])

    def _run(self, appearance: tuple[Any, ...]) -> Shown | None:
        run = Run(0, 0, *appearance)
        tracking = round(run.tracking / run.size, 4)
        clusters = line_clusters(
            run.text, face_of(self._theme, run.font), tracking, run.right_to_left
        )
        code = []
        for resource, text in self.fonts.show(clusters):
            code += [f"/{resource} {number(run.size)} Tf", text]
        if not code:
            return None
        return Shown(self._text_color(run.color), code[0], " ".join(code[1:]), code[-2])

    def image(self, data: bytes) -> Reference:
        if data not in self._images:
            self._images[data] = add_image(self.file, data, self._theme, self._inks)
        return self._images[data]


class _Lengths(dict[int, str]):
    """Hundredths of a point as PDF numbers. Each run needs two, and a call would be slower."""

    def __missing__(self, hundredths: int) -> str:
        self[hundredths] = written = number(hundredths / 100)
        return written


class Content:
    """One stream, for a page of this height. Each call leaves the graphics state as it was."""

    def __init__(self, supplies: Supplies, height: float, objects: "Entries | None" = None) -> None:
        self._supplies, self._height = supplies, height
        self._objects: Entries = {} if objects is None else objects
        self.code: list[str] = []

    @property
    def data(self) -> bytes:
        return "\n".join(self.code).encode()

    @property
    def resources(self) -> Entries:
        return {"Font": self._supplies.fonts.resources, "XObject": self._objects}

    def as_form(self, bounds: Sequence[float], more: "Entries | None" = None) -> Reference:
        entries: Entries = {"Type": Name("XObject"), "Subtype": Name("Form"), "BBox": bounds}
        entries["Resources"] = self.resources
        return self._supplies.file.add_stream(self.data, entries | (more or {}))

    def _do(self, xobject: Reference, name: str = "") -> str:
        name = name or f"X{xobject.number}"
        self._objects[name] = xobject
        return f"/{name} Do"

    def stamp(self, form: Reference, name: str = "") -> None:
        self.code.append(self._do(form, name))

    def draw(self, pieces: Iterable[PlacedMarks]) -> None:
        """Draws the art, and on top of it all the text, each run placed from the last."""
        text, known, lengths = [], self._supplies.prepared, self._supplies.lengths
        last_x = last_y = 0
        last_color = last_font = ""
        for left, down, marks in pieces:
            top = self._height - down
            piece = known.get(id(marks)) or self._supplies.prepare(marks)
            for run_x, run_y, upward, color, font, shown, next_font in piece.runs:
                if color != last_color:
                    text.append(color)
                if font != last_font:
                    text.append(font)
                # To the nearest hundredth, in a third of the time that `round` takes.
                x, y = floor((left + run_x) * 100.0 + 0.5), floor((top - run_y) * 100.0 + 0.5)
                if upward:
                    text.append(f"0 1 -1 0 {lengths[x]} {lengths[y]} Tm {shown} 1 0 0 1 0 0 Tm")
                    x = y = 0
                else:
                    text.append(f"{lengths[x - last_x]} {lengths[y - last_y]} Td{shown}")
                last_x, last_y = x, y
                last_color, last_font = color, next_font
            if piece.art:
                art = [each if isinstance(each, str) else self._art(each) for each in piece.art]
                self.code += [f"q 1 0 0 1 {number(left)} {number(top)} cm 1 j", *art, "Q"]
        if text:
            self.code += ["q BT", *text, "ET Q"]

    def _art(self, mark: Image | Art) -> str:
        if isinstance(mark, Art):
            return self._supplies.figures.placed(mark, self._objects)
        matrix = (mark.width, 0, 0, mark.height, mark.x, -mark.y - mark.height)
        image = self._supplies.image(image_data(mark, self._supplies.picture_dpi))
        return f"q {numbers(matrix)} cm {self._do(image)} Q"
