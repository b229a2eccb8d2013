"""How to fold a mini zine, in four small drawings."""

from collections.abc import Iterator

from printkit.document.drawing.marks import Line, Mark, Point
from printkit.document.layout.blocks import Block, Drawing, Row, Stack, Text
from printkit.document.theme import ACCENT, HAIRLINE, HEAVY, INK, LINE, PAPER, SMALL, Look
from printkit.impose.folding import MINI_STEPS
from printkit.printables import parts
from printkit.words import Words

# The drawings' own units.
_WIDTH, _HEIGHT = 40, 22


def _sheet(*corners: Point, fill: str = PAPER) -> Line:
    return Line((*corners, corners[0]), LINE, INK, fill)


def _crease(start: Point, end: Point) -> Line:
    return Line((start, end), HAIRLINE, dash=1)


def _cut(*points: Point) -> Line:
    return Line(points, HEAVY, ACCENT)


_CREASED = (
    _sheet((1, 1), (33, 1), (33, 21), (1, 21)),
    *(_crease((x, 1), (x, 21)) for x in (9, 17, 25)),
    _crease((1, 11), (33, 11)),
)
_HALVED = (
    _sheet((9, 3), (27, 1), (27, 19), (9, 21)),
    _sheet((9, 3), (25, 3), (25, 21), (9, 21)),
    _crease((17, 3), (17, 21)),
    _cut((2, 12), (17, 12)),
)
_PUSHED = (
    _sheet((11, 6), (19, 1), (27, 6), (27, 17), (11, 17), fill=ACCENT),
    _sheet((1, 6), (11, 6), (11, 17), (1, 17)),
    _sheet((27, 6), (37, 6), (37, 17), (27, 17)),
    _sheet((11, 6), (19, 10), (19, 21), (11, 17)),
    _sheet((19, 10), (27, 6), (27, 17), (19, 21)),
)
_BOUND = (
    _sheet((8, 4), (22, 0.5), (22, 16), (8, 20)),
    _sheet((8, 4), (24, 2.5), (24, 18), (8, 20)),
    _sheet((8, 4), (21, 5.5), (21, 21.5), (8, 20), fill=ACCENT),
)
_STEPS = dict(zip(MINI_STEPS, (_CREASED, _HALVED, _PUSHED, _BOUND), strict=True))


def _draw(width: float, height: float, look: Look, lines: tuple[Line, ...]) -> Iterator[Mark]:
    scale = min(width / _WIDTH, height / _HEIGHT)
    for line in lines:
        yield line._replace(points=tuple((scale * x, scale * y) for x, y in line.points))


def folding_steps(words: Words) -> Block:
    steps = tuple(
        Stack(
            (
                Drawing("", _draw, _HEIGHT, (lines,)),
                Text((parts.bold(f"{number} "), words(step)), SMALL),
            ),
            2,
        )
        for number, (step, lines) in enumerate(_STEPS.items(), 1)
    )
    return parts.section(words("How to fold"), Row(steps, gap=4))
