"""Plans for what is folded: saddle-stitched booklets and one-sheet mini zines."""

from printkit.document.drawing.marks import (
    HALF_CAPITAL,
    Mark,
    Rect,
    Run,
    across,
    down,
    moved,
    text_width,
)
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import EDGE, MAX_MARGIN, MM, Size
from printkit.document.theme import (
    BOLD,
    DEFAULT,
    FAINT,
    HAIRLINE,
    INK,
    LINE,
    PAPER,
    SMALLEST,
    Theme,
)
from printkit.impose.sides import behind, on_grid
from printkit.words import ENGLISH, Phrase

SHEET_PAGES = 4
MINI_PAGES = 8
MAX_CREEP = 4 * MM
THICKEST_FOLD = 15
"""In sheets of office paper. More spring open, and a desk stapler does not go through them."""
# Page numbers as they lie on the sheet. The top row stands on its head.
_MINI_ROWS = ((5, 4, 3, 2), (6, 7, 8, 1))
_FOLD_DASH = 2
_STEP = Size(2.2 * MM, 8 * MM)
_LABEL_PAD = 3.0
MINI_STEPS = (
    Phrase("Crease every dotted line."),
    Phrase("Fold in half and cut the solid line."),
    Phrase("Open, fold the long way, push in."),
    Phrase("Wrap the cover around."),
)
_CUT_STEP = "Cut each sheet along the faint line on its front."
_ONE_FOLD_STEPS = (
    "Keep the sheets in order, with the cover outside, and fold the stack in half.",
    "Staple twice through the fold.",
)


def _section_marks(number: int, total: int, sheet: Size, theme: Theme) -> tuple[Mark, ...]:
    """On the outside of the fold: a number, and a bar. In a stack, the bars make a staircase."""
    text = theme.words.in_context(
        "a booklet's section", "{number} of {total}", number=number, total=total
    )
    fold, foot = sheet.width / 2, sheet.height - MAX_MARGIN - _LABEL_PAD
    left = fold - _STEP.width / 2
    length = text_width(theme, text, BOLD, SMALLEST) + 2 * _LABEL_PAD
    stairs = sheet.height / 2 - _STEP.height
    top = MAX_MARGIN + (number - 1) * min(_STEP.height, stairs / total)
    baseline = fold + HALF_CAPITAL * SMALLEST
    return (
        Rect(left, top, *_STEP, weight=0, fill=INK),
        Rect(left, foot - length, _STEP.width, length, weight=0, fill=PAPER),
        Run(baseline, foot - _LABEL_PAD, text, BOLD, SMALLEST, upward=True),
    )


def _section(pages: range, sheet: Size, flip: str, creeps: list[float]) -> list[Side]:
    """Sheets that lie one inside another, the outermost first."""
    page = Size(sheet.width / 2, sheet.height)
    sides = []
    for at in range(len(pages) // SHEET_PAGES):
        first, last = pages[2 * at], pages[-1 - 2 * at]
        left, right = Slot(last, creeps[last], 0), Slot(first, page.width - creeps[first], 0)
        backs = (
            behind(right, first + 1, page, sheet, flip),
            behind(left, last - 1, page, sheet, flip),
        )
        sides += [Side((left, right)), Side(backs)]
    return sides


def _creeps(pages: range, step: float) -> list[float]:
    """How far each page moves toward the spine: a step more than on the sheet around it."""
    inward = [step * (at // 2) for at in range(len(pages) // 2)]
    return [*inward, *reversed(inward)]


def _section_steps(sheets: int) -> tuple[str, ...]:
    lot = f"{sheets} sheets" if sheets > 1 else "one sheet"
    return (
        f"Take {lot} at a time from the stack, and fold each lot in half by itself.",
        "Stack the sections so that their black bars step down the spine, and sew or glue them.",
    )


def booklet(
    count: int,
    paper: Size,
    flip: str,
    creep: float,
    signature: int | None = None,
    theme: Theme = DEFAULT,
    page: Size | None = None,
) -> Plan:
    """A plan for `count` pages, folded in sections of `signature` sheets or else all in one.

    The innermost pages of a full section move toward the spine by `creep`. Given a `page`, the
    sheets are two such pages wide, whatever the paper.
    """
    sheet = Size(2 * page.width, page.height) if page else paper.upright.turned
    length = min(signature * SHEET_PAGES, count) if signature else count
    sections = [range(first, min(first + length, count)) for first in range(0, count, length)]
    step = creep / max(length // SHEET_PAGES - 1, 1)
    creeps = [each for pages in sections for each in _creeps(pages, step)]
    sides: list[Side] = []
    for number, pages in enumerate(sections, 1):
        outside, *others = _section(pages, sheet, flip, creeps)
        if len(sections) > 1:
            outside = outside._replace(marks=_section_marks(number, len(sections), sheet, theme))
        sides += [outside, *others]
    steps = _section_steps(length // SHEET_PAGES) if len(sections) > 1 else _ONE_FOLD_STEPS
    return Plan(sheet, sides, spine="left", creep=creeps, steps=steps)


def share_that_fits(sheet: Size, paper: Size) -> float:
    """The scale, up to 1, at which a booklet's sheet goes on a paper."""
    return min(1, *(room / side for room, side in zip(paper.upright, sheet.upright, strict=True)))


def centered(plan: Plan, paper: Size) -> Plan:
    """A booklet's sheets in the middle of a paper, shrunk if they must be, with a line to cut."""
    sheet = plan.paper
    paper = paper.upright.turned if sheet.width > sheet.height else paper.upright
    scale = share_that_fits(sheet, paper)
    width, height = scale * sheet.width, scale * sheet.height
    left, top = (paper.width - width) / 2, (paper.height - height) / 2
    is_cut = max(left, top) > EDGE
    outline = [Rect(left, top, width, height, weight=HAIRLINE, color=FAINT)] if is_cut else []
    sides = []
    for at, side in enumerate(plan.sides):
        slots = [
            slot._replace(x=left + scale * slot.x, y=top + scale * slot.y, scale=scale)
            for slot in side.slots
        ]
        # Marks keep their size, and their place on the fold.
        marks = [moved(mark, (paper.width - sheet.width) / 2, top) for mark in side.marks]
        is_front = at % 2 == 0
        sides.append(Side(tuple(slots), (*marks, *(outline if is_front else ()))))
    steps = (_CUT_STEP, *plan.steps) if is_cut else plan.steps
    return plan._replace(paper=paper, sides=sides, steps=steps)


def mini_panel(paper: Size) -> Size:
    sheet = paper.upright.turned
    return Size(sheet.width / len(_MINI_ROWS[0]), sheet.height / len(_MINI_ROWS))


def _loose_panels(pages: range, paper: Size, margin: float) -> list[Side]:
    """Panels upright and in reading order, on sheets that are not folded."""
    panel = mini_panel(paper)
    inset = margin if margin > EDGE else 0
    # Any edge of a panel may now lie at the paper's, so a wide margin costs a row and a column.
    lost = 1 if inset else 0
    xs = [inset + column * panel.width for column in range(len(_MINI_ROWS[0]) - lost)]
    ys = [inset + row * panel.height for row in range(len(_MINI_ROWS) - lost)]
    return [Side(slots) for slots in on_grid(pages, xs, ys)]


def mini(paper: Size, count: int = MINI_PAGES, margin: float = EDGE) -> Plan:
    """A mini zine's plan: dotted folds between panels, and a solid slit across the middle.

    Of `count` pages, those that follow the zine's own go on further sheets.
    """
    sheet = paper.upright.turned
    width, height = mini_panel(paper)
    slots = tuple(
        Slot(number - 1, column * width, row * height, 180 if row == 0 else 0)
        for row, numbers in enumerate(_MINI_ROWS)
        for column, number in enumerate(numbers)
    )
    edge = max(margin, EDGE) + 1
    slit_start, slit_end = width, sheet.width - width
    dotted = (HAIRLINE, FAINT, _FOLD_DASH)
    folds = [column * width for column in range(1, len(_MINI_ROWS[0]))]
    marks = (
        *(down(x, edge, sheet.height - edge, *dotted) for x in folds),
        across(edge, slit_start, height, *dotted),
        across(slit_end, sheet.width - edge, height, *dotted),
        across(slit_start, slit_end, height, LINE),
    )
    loose = _loose_panels(range(MINI_PAGES, count), paper, margin)
    studio_steps = tuple(map(ENGLISH.of, MINI_STEPS))
    return Plan(sheet, [Side(slots, marks), *loose], spine="left", steps=studio_steps)
