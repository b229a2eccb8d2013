"""Layout of what is filled in: blanks, tick boxes and rings."""

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import CHECK, Line, Mark, Rect, across, caption, circle
from printkit.document.layout import measure
from printkit.document.layout.blocks import Align, Blank, Option, Text, Ticks
from printkit.document.layout.boxes import BlankBox, Box, TicksBox
from printkit.document.layout.engine import lay
from printkit.document.layout.measure import LABEL_GAP, LABEL_SHARE
from printkit.document.layout.typesetting import SHIFT, TypesetText
from printkit.document.theme import HAIRLINE, HEAVY, Look
from printkit.words.language_marks import unmarked

# Above and below a blank's words.
_CLEAR = 1.0
# Ruled lines are further apart than a table's rows, by at least this factor.
_RULED_PITCH = 1.15
# Between the box of a sum and the rules of its row.
_SUM_INSET = 1.4
_LINE_GAP = 2.0
_TICK_RADIUS = 1.0
_ROUNDING = 0.01


def _snug(text: Text, width: float, look: Look) -> Box:
    """Text in a box no wider than it needs."""
    return lay(text, min(TypesetText(text, width, look).width + measure.SPARE, width), look)


def _outline(blank: Blank, left: float, width: float, height: float, look: Look) -> list[Mark]:
    match blank.shape:
        case "box":
            return [Rect(left, 0, width - left, height, theme.RADIUS / 2)]
        case "term" | "result":
            weight = HEAVY if blank.shape == "result" else HAIRLINE
            inner = height - 2 * _SUM_INSET
            return [Rect(left, _SUM_INSET, width - left, inner, theme.RADIUS / 2, weight)]
        case "line":
            return [across(0, width, height, HAIRLINE)]
        case "ruled":
            count = max(1, int(height / (look.row * _RULED_PITCH)), blank.lines)
            bottoms = (height * line / count for line in range(1, count + 1))
            return [across(0, width, bottom, HAIRLINE) for bottom in bottoms]
    return []


def lay_blank(block: Blank, width: float, look: Look, height: float) -> Box:
    label = _snug(measure.label_of(block), width * LABEL_SHARE, look)
    left = label.width + LABEL_GAP if label.height else 0
    align: Align = "left" if block.shape in ("line", "ruled") else "center"
    value = lay(Text(block.value, theme.ENTRY, align), width - left, look)
    height = max(height, look.row * block.lines, max(label.height, value.height) + 2 * _CLEAR)

    def top(box: Box) -> float:
        if block.shape == "line":
            return height - box.height - _CLEAR
        return (height - box.height) / 2

    marks = tuple(_outline(block, left, width, height, look))
    children = ((0, top(label), label), (left, top(value), value))
    if look.theme.mixes_languages:
        # The writers take a form field's value from here.
        block = replace(block, value=unmarked(block.value))
    return BlankBox(block, width, height, marks, children, label.cramped or value.cramped)


def _ring(option: Option, side: float, bare: bool, look: Look) -> Box:
    middle = side / 2
    ring: tuple[Mark, ...] = (circle(middle, middle, middle, 0 if bare else HAIRLINE),)
    if option.outline:
        ring = lay(option.outline, side, look, side).marks
    if option.marked:
        ring += (circle(middle, middle, middle, HEAVY),)
    style = theme.PROSE if bare else theme.FINE
    inside = caption(look, middle, middle, option.words, theme.REGULAR, look.size(style))
    return Box(Text(option.words), side, side, (*ring, inside), (), False)


def _pip(filled: bool, side: float) -> Box:
    middle = side / 2
    marks = [circle(middle, middle, middle, HAIRLINE)]
    if filled:
        marks.append(circle(middle, middle, middle, weight=0, fill=theme.ACCENT))
    return Box(Text(""), side, side, tuple(marks), (), False)


def _tick(label: str, ticked: bool, side: float, width: float, look: Look) -> Box:
    left, top = side, 0.0
    if label:
        first_line = look.size(theme.SMALL) * theme.SMALL.leading
        left, top = side + LABEL_GAP, max(0, (first_line - side) / 2)
    text = _snug(Text(label, theme.SMALL), width - left, look)
    marks: list[Mark] = [Rect(0, top, side, side, _TICK_RADIUS)]
    if ticked:
        marks.append(Line(tuple((x * side, top + y * side) for x, y in CHECK), HEAVY))
    height = max(side, text.height)
    return Box(
        text.block, left + text.width, height, tuple(marks), ((left, 0, text),), text.cramped
    )


def _wrapped(boxes: list[Box], gap: float, width: float) -> list[list[Box]]:
    lines: list[list[Box]] = [[]]
    used = 0.0
    for box in boxes:
        if lines[-1] and used + box.width > width + _ROUNDING:
            lines.append([])
            used = 0
        lines[-1].append(box)
        used += box.width + gap
    return lines


def lay_ticks(block: Ticks, width: float, look: Look, height: float) -> Box:
    side, gap = measure.side_and_gap(block, look)
    if block.is_pip:
        boxes = [_pip(block.ticked, side)]
    elif block.ring:
        boxes = [_ring(option, side, block.bare, look) for option in block.options]
    else:
        boxes = [_tick(option.words, block.ticked, side, width, look) for option in block.options]
    children = []
    top = 0.0
    for line in _wrapped(boxes, gap, width):
        used = sum(box.width for box in line) + gap * (len(line) - 1)
        left = (width - used) * SHIFT[block.align]
        for box in line:
            children.append((left, top, box))
            left += box.width + gap
        top += max(box.height for box in line) + _LINE_GAP
    cramped = any(box.cramped for box in boxes)
    return TicksBox(block, width, top - _LINE_GAP, (), children, cramped, side=side, gap=gap)
