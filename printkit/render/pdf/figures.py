"""Figures as form XObjects. A file holds each one once, however often it shows."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from printkit.document.drawing.figures import (
    Bitmap,
    Figure,
    Group,
    Lettering,
    Node,
    Painting,
    Shape,
    Stroke,
)
from printkit.document.drawing.marks import Art
from printkit.document.drawing.paths import IDENTITY, Matrix, StepForms, digits, matrix_digits
from printkit.document.pages import Document
from printkit.document.text.faces import face_of
from printkit.document.text.shaping import line_clusters
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference
from printkit.render.pdf.fonts import FontWriter
from printkit.render.pdf.shapes import fill_color
from printkit.render.resolution import placed_figure

_REMEMBERED = 1024
_STEPS = StepForms("%s %s m ", "%s %s l ", "%s %s %s %s %s %s c ", "h ")
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class FigureWriter:
    """Writes the figures of one file."""

    def __init__(
        self,
        file: PdfFile,
        document: Document,
        fonts: FontWriter,
        image: Callable[[bytes], Reference],
    ) -> None:
        self.file, self.fonts, self.image = file, fonts, image
        self.theme, self._dpi = document.theme, document.picture_dpi
        self.fill_color = cache(partial(fill_color, theme=document.theme, inks=document.inks))
        self.pen = cache(self._pen)
        self._forms: dict[Figure, Reference] = {}
        self._placed = lru_cache(_REMEMBERED)(self._place)

    def placed(self, art: Art, objects: Entries) -> str:
        """A mark's operators, where y runs up from 0 at its box's top. It adds to `objects`."""
        code, used = self._placed(art)
        objects |= used
        return code

    def _place(self, art: Art) -> tuple[str, Entries]:
        objects: Entries = {}
        left, top, _, _ = art.shown
        window = " ".join(
            digits(each, 2) for each in (left, top, art.shown.width, art.shown.height)
        )
        stream = _Stream(self, objects)
        figure = stream.node(placed_figure(art, self._dpi))
        return f"q 1 0 0 -1 0 0 cm {window} re W n {figure} Q", objects

    def _pen(self, stroke: Stroke) -> str:
        dashes = " ".join(map(digits, stroke.dashes))
        return (
            f"{self.fill_color(stroke.paint.color).upper()} {digits(stroke.width)} w "
            f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j {digits(stroke.miter_limit)} M "
            f"[{dashes}] 0 d"
        )

    def form(self, figure: Figure) -> Reference:
        if figure not in self._forms:
            objects: Entries = {}
            code = _Stream(self, objects).nodes(figure.children)
            form: Entries = {
                "Type": Name("XObject"),
                "Subtype": Name("Form"),
                # Strokes may overhang a piece of a collage.
                "BBox": figure.area.grown(min(figure.width, figure.height)),
                "Resources": {"XObject": objects, "Font": self.fonts.resources},
            }
            self._forms[figure] = self.file.add_stream(code.encode(), form)
        return self._forms[figure]


class _Stream:
    """Operators for nodes, with y running down. It adds the forms and images to `objects`."""

    def __init__(self, figures: FigureWriter, objects: Entries) -> None:
        self._figures, self._objects = figures, objects

    def _do(self, xobject: Reference) -> str:
        self._objects[name := f"X{xobject.number}"] = xobject
        return f"/{name} Do"

    def nodes(self, nodes: tuple[Node, ...]) -> str:
        return "\n".join(map(self.node, nodes))

    def node(self, node: Node) -> str:
        match node:
            case Figure() if node.is_collage:
                return self.nodes(node.children)
            case Figure():
                return self._do(self._figures.form(node))
            case Group() if node.matrix == IDENTITY:
                return self.nodes(node.children)
            case Group():
                return f"q {matrix_digits(node.matrix)} cm {self.nodes(node.children)} Q"
            case Shape() if node.path.steps:
                return self._shape(node)
            case Lettering():
                return self._text(node)
            case Bitmap() | Painting():
                area, image = node.area, self._figures.image(node.data)
                upright = Matrix(area.width, 0, 0, -area.height, area.left, area.bottom)
                return f"q {matrix_digits(upright)} cm {self._do(image)} Q"
        return ""

    def _shape(self, shape: Shape) -> str:
        """Fills and then strokes it. Viewers differ on how the two blend when drawn as one."""
        path, code = shape.path.written(_STEPS), []
        if shape.fill:
            operator = "f*" if shape.even_odd else "f"
            code.append(f"q {self._figures.fill_color(shape.fill.color)} {path}{operator} Q")
        if shape.stroke:
            code.append(f"q {self._figures.pen(shape.stroke)} {path}S Q")
        return " ".join(code)

    def _text(self, lettering: Lettering) -> str:
        face = face_of(self._figures.theme, lettering.font)
        clusters = line_clusters(lettering.text, face, 0, False)
        shown = " ".join(
            f"/{font} {digits(lettering.size)} Tf {text}"
            for font, text in self._figures.fonts.show(clusters)
        )
        color = self._figures.fill_color(lettering.color, is_text=True)
        return f"q BT {color} 1 0 0 -1 0 0 Tm {shown} ET Q"
