"""Words that stand straight on a cover's art, in any color, with an outline that sets them off."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from printkit import art
from printkit.document.drawing.figures import Figure, Paint, Shape, Stroke
from printkit.document.drawing.marks import Mark, Run
from printkit.document.drawing.paths import CLOSE, CURVE, LINE_TO, MOVE, Area, Matrix, Path
from printkit.document.layout.blocks import Block, Drawing
from printkit.document.layout.engine import lay
from printkit.document.text.faces import face_of
from printkit.document.text.fonts import Typeface
from printkit.document.text.shaping import line_clusters
from printkit.document.theme import INK, PAPER, Look, Theme
from printkit.printables.zine.brightness import WHITE
from printkit.render.gray import luma

_MIDDLE_GRAY = WHITE / 2
# Art that is this near to the letters' own gray hides them.
_LEAST_CONTRAST = 0.4 * WHITE
# An outline's stroke, half of which shows: so many points, and this share of the type's size.
_LEAST_STROKE, _STROKE = 3.2, 0.06
_STEPS = {"moveTo": MOVE, "lineTo": LINE_TO, "curveTo": CURVE, "closePath": CLOSE}


class Paints(NamedTuple):
    """Each is a color role or #rrggbb."""

    letters: str
    outline: str | None = None


def _gray(color: str, theme: Theme) -> float:
    return luma(*bytes.fromhex(theme.colors.get(color, color).removeprefix("#")))


def paints_on(ground: Sequence[int], color: str | None, theme: Theme) -> Paints:
    """The maker's color, or else what shows best on these grays, outlined where some hide it."""
    color = color or (PAPER if median(ground) < _MIDDLE_GRAY else INK)
    gray = _gray(color, theme)
    if theme.mono and color not in theme.colors:
        color = "#" + bytes([round(gray)] * 3).hex()
    if all(abs(level - gray) >= _LEAST_CONTRAST for level in ground):
        return Paints(color)
    return Paints(color, PAPER if gray < _MIDDLE_GRAY else INK)


def _glyph(font: Typeface, glyph: int) -> Path:
    from fontTools.pens.qu2cuPen import Qu2CuPen
    from fontTools.pens.recordingPen import RecordingPen

    pen = RecordingPen()
    font.outlines.draw_glyph_with_pen(glyph, Qu2CuPen(pen, 1, all_cubic=True))
    steps = "".join(_STEPS[step] for step, _ in pen.value)
    return Path(steps, tuple(n for _, points in pen.value for point in points for n in point))


def _outlines(run: Run, color: str, theme: Theme) -> Iterator[Shape]:
    stroke = Stroke(Paint(color), _LEAST_STROKE + _STROKE * run.size, "round", "round")
    face, left = face_of(theme, run.font), run.x
    for cluster in line_clusters(run.text, face, run.tracking / run.size, run.right_to_left):
        for glyph, x, y in cluster.glyphs:
            assert cluster.font
            scale = run.size / cluster.font.units
            placing = Matrix(scale, 0, 0, -scale, left + x * scale, run.y - y * scale)
            if (path := _glyph(cluster.font, glyph)).steps:
                yield Shape(path.transformed(placing), Paint(color), stroke)
        left += cluster.advance * run.size


def _draw(
    width: float, height: float, look: Look, block: Block, paints: Paints, set_in: float
) -> Iterator[Mark]:
    # A phone may draw it narrower than it was set.
    scale = width / set_in
    runs = [
        mark._replace(x=mark.x * scale, y=mark.y * scale, size=mark.size * scale)
        for mark in lay(block, set_in, look).all_marks()
        if isinstance(mark, Run)
    ]
    if paints.outline:
        shapes = tuple(each for run in runs for each in _outlines(run, paints.outline, look.theme))
        box = Area(0, 0, width, height)
        drawn = art.place(Figure(width, height, "", shapes), box, look)
        yield drawn._replace(shown=box.grown(_LEAST_STROKE + _STROKE * height))
    yield from (run._replace(color=paints.letters) for run in runs)


def lettered(block: Block, alt: str, paints: Paints, width: float, look: Look) -> Drawing:
    """A block of words in these paints, for one width and look. `alt` is what it says."""
    return Drawing(alt, _draw, lay(block, width, look).height / look.unit, (block, paints, width))
