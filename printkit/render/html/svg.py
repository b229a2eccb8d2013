"""Figures as SVG for the HTML writer. All of it is written here: none is a user's own markup."""

import re
from collections.abc import Callable
from itertools import count

from markupsafe import escape

from printkit.document.drawing.figures import (
    Bitmap,
    Figure,
    Group,
    Lettering,
    Node,
    Painting,
    Shape,
)
from printkit.document.drawing.marks import Art, Run
from printkit.document.drawing.paths import IDENTITY, StepForms, digits, matrix_digits
from printkit.document.pages import PRINT_DPI
from printkit.document.text.letters import tidy
from printkit.document.theme import Theme
from printkit.render.gray import levels
from printkit.render.resolution import placed_figure

_STEPS = StepForms("M%s %s", "L%s %s", "C%s %s %s %s %s %s", "Z")
# A box's HTML is used again and again, so whether it has a figure's first use is settled later.
_WAITING = "\0figure:{};"
_WAITING_FIGURE = re.compile(_WAITING.format(r"(\d+)").encode())


def _numbers(**values: float) -> str:
    return " ".join(f'{name}="{digits(value)}"' for name, value in values.items())


class SvgFigures:
    """The figures of one file. Each is written where it first shows, and referred to after that.

    WeasyPrint follows no reference from one <svg> to another, so it gets each in full every time.
    """

    def __init__(
        self,
        theme: Theme,
        family_of: Callable[[Run], str],
        picture_url: Callable[[bytes], str],
        *,
        for_weasyprint: bool,
    ) -> None:
        self._theme, self._family_of, self._picture_url = theme, family_of, picture_url
        self._for_weasyprint = for_weasyprint
        self._numbers: dict[Figure, int] = {}
        self._markup: dict[int, bytes] = {}
        self._written: set[int] = set()
        self._ids = count(1)
        self.picture_dpi = PRINT_DPI

    def placed(self, art: Art) -> str:
        """A mark's SVG, which has yet to go through `filled_in`."""
        left, top, _, _ = art.shown
        window = _numbers(x=left, y=top, width=art.shown.width, height=art.shown.height)
        matrix = art.matrix._replace(e=art.x - left, f=art.y - top)
        figure = placed_figure(art, self.picture_dpi)._replace(matrix=matrix)
        return f'<svg {window} overflow="hidden">{self._node(figure)}</svg>'

    def filled_in(self, html: bytes) -> bytes:
        return _WAITING_FIGURE.sub(self._use, html)

    def _use(self, waiting: re.Match[bytes]) -> bytes:
        number = int(waiting[1])
        if self._for_weasyprint:
            return self.filled_in(self._markup[number])
        if number in self._written:
            return b'<use href="#figure-%d"/>' % number
        self._written.add(number)
        return b'<g id="figure-%d">%b</g>' % (number, self.filled_in(self._markup[number]))

    def _nodes(self, nodes: tuple[Node, ...]) -> str:
        return "".join(map(self._node, nodes))

    def _node(self, node: Node) -> str:
        match node:
            case Figure():
                return self._figure(node)
            case Group():
                return self._group(node)
            case Shape() if node.fill or node.stroke:
                return self._shape(node)
            case Lettering():
                return self._text(node)
            case Bitmap() | Painting():
                area = node.area
                place = _numbers(x=area.left, y=area.top, width=area.width, height=area.height)
                url = self._picture_url(node.data)
                return f'<image {place} preserveAspectRatio="none" href="{url}"/>'
        return ""

    def _shape(self, shape: Shape) -> str:
        fill = self._color(shape.fill.color) if shape.fill else "none"
        pen = f'fill="{fill}"'
        if stroke := shape.stroke:
            pen += (
                f' stroke="{self._color(stroke.paint.color)}" stroke-width="{digits(stroke.width)}"'
                f' stroke-linecap="{stroke.cap}" stroke-linejoin="{stroke.join}"'
                f' stroke-miterlimit="{digits(stroke.miter_limit)}"'
            )
            if stroke.dashes:
                pen += f' stroke-dasharray="{" ".join(map(digits, stroke.dashes))}"'
        rule = ' fill-rule="evenodd"' if shape.even_odd else ""
        return f'<path {pen}{rule} d="{shape.path.written(_STEPS)}"/>'

    def _figure(self, figure: Figure) -> str:
        if figure.is_collage:
            return self._nodes(figure.children)
        if figure not in self._numbers:
            self._numbers[figure] = number = next(self._ids)
            self._markup[number] = self._nodes(figure.children).encode()
        return _WAITING.format(self._numbers[figure])

    def _group(self, group: Group) -> str:
        inside = self._nodes(group.children)
        if group.matrix != IDENTITY:
            inside = f'<g transform="matrix({matrix_digits(group.matrix)})">{inside}</g>'
        return inside

    def _text(self, text: Lettering) -> str:
        family = self._family_of(Run(0, 0, text.text, text.font, text.size))
        font = f'font-size="{digits(text.size)}" font-family="{family}"'
        fill = self._color(text.color)
        return f'<text x="0" y="0" {font} fill="{fill}">{escape(tidy(text.text))}</text>'

    def _color(self, color: str) -> str:
        found = bytes(round(255 * level) for level in levels(color, self._theme))
        return "#" + (found * 3 if self._theme.mono else found).hex()
