"""The plan of a wraparound cover: the back, the spine and the front on one side."""

from printkit.document.drawing.figures import Figure, Group, Lettering
from printkit.document.drawing.marks import HALF_CAPITAL, Art, Mark, Rect, size_to_fit, text_width
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import MM, Size
from printkit.document.theme import DISPLAY, INK, PAPER, SMALLEST, Theme

FRONT, BACK = 0, 1
# A binder's folds stray by about this much, so the title keeps as far from each.
_STRAY = 1.5 * MM
_LARGEST_TYPE = 24.0
_TITLE_SHARE = 0.7


def _title(title: str, spine: Area, theme: Theme) -> tuple[Mark, ...]:
    """The title reading down the spine, if it fits there at a readable size."""
    largest = min(spine.width - 2 * _STRAY, _LARGEST_TYPE)
    size = size_to_fit(theme, title, DISPLAY, largest, _TITLE_SHARE * spine.height)
    if size < SMALLEST:
        return ()
    baseline = spine.width / 2 - HALF_CAPITAL * size
    start = (spine.height - text_width(theme, title, DISPLAY, size)) / 2
    lettering = Lettering(title, size, font=DISPLAY, color=PAPER)
    downward = Group((lettering,), Matrix(0, 1, -1, 0, baseline, start))
    figure = Figure(spine.width, spine.height, title, (downward,))
    return (Art(spine.left, spine.top, 1, figure, spine),)


def wraparound(page: Size, bleed: float, spine: float, title: str, theme: Theme) -> Plan:
    """A plan for the two pages `FRONT` and `BACK`. A stapled zine's `spine` is 0."""
    paper = Size(2 * (page.width + bleed) + spine, page.height + 2 * bleed)
    strip = Area(bleed + page.width, 0, bleed + page.width + spine, paper.height)
    marks: tuple[Mark, ...] = ()
    if spine:
        ground = Rect(strip.left, 0, spine, paper.height, weight=0, fill=INK)
        marks = (ground, *_title(title, strip, theme))
    side = Side((Slot(BACK, bleed, bleed), Slot(FRONT, strip.right, bleed)), marks)
    return Plan(paper, [side], trim=bleed, bleed=bleed, spine="left")
