"""A sheet that shows a printer's scale, and how far it shifts the second side."""

from itertools import product
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from printkit import art
from printkit.art import gauges
from printkit.declare.parameters import Ask
from printkit.document.drawing.figures import Figure
from printkit.document.jobs import Job, Target
from printkit.document.layout.blocks import SPRING, Block, Drawing, Stack, Table, Text
from printkit.document.layout.engine import lay
from printkit.document.layout.measure import TooSmallError
from printkit.document.pages import Document, Page, notes, one_sheet, scales
from printkit.document.sizes import Frame
from printkit.document.theme import Look
from printkit.errors import blaming
from printkit.impose import sides
from printkit.printables import parts, rulebook
from printkit.printables.declaration import BackOffset, Shelf, printable
from printkit.printables.parts import prose

TITLE = "Printer Check"
_FLAVOR = "A tune-up before the big print run."
_SCALE_STEPS = (1.3, 1.15, 1, 0.85)
_READINGS = 6
_FAULTS = (
    "**The scales are short.** Turn off “fit to page” or “shrink”, and choose actual size.",
    "**They are still off.** Check that the print dialog and printkit’s paper (--paper) both name "
    "the paper in the tray.",
    "**No two-sided printing.** Split the job (--split), print the fronts, and feed them again "
    "for the backs.",
)


class _Side(NamedTuple):
    name: str
    above: list[Block]
    target: Drawing
    below: list[Block]


def _front(frame: Frame, flip: str) -> _Side:
    edge = flip.replace("-", " ")
    steps = rulebook.steps(
        frame,
        f"Print both pages on one sheet: **actual size**, two-sided, **flip on the {edge}**.",
        "Hold a ruler to the scales below. They should match it.",
        "Turn the sheet over, and read how far the second side is out.",
    )
    rulers = [replace(ruler, grow=1) for ruler in (gauges.CENTIMETERS, gauges.INCHES)]
    faults = parts.section("If something is off", parts.listing(map(prose, _FAULTS)))
    return _Side("Front", [steps, SPRING, *rulers], gauges.CROSS, [faults, notes("Notes", 1)])


def _back(frame: Frame, offset: str | None) -> _Side:
    steps = rulebook.steps(
        frame,
        "Hold this side toward you, upright, against a bright light.",
        "Find where the cross from the front falls on the grid. Each square is 1 mm.",
        "Read **X** along the bottom and **Y** up the left, with their signs.",
    )
    use = [
        prose("For X = +3 and Y = −1.5, the back offset (--back-offset) is **3mm,-1.5mm**."),
        prose("Print this sheet again with it to check: the cross should fall on 0, 0."),
    ]
    if offset:
        use.append(Text(f"This page is already moved by {offset}. Add your reading to that."))
    columns = (
        parts.numbers(range(1, _READINGS + 1)),
        parts.write_in("printer", "Printer", _READINGS, 20, 3, "text"),
        parts.write_in("paper", "Paper", _READINGS, 20, 2, "text"),
        parts.write_in("x", "X", _READINGS, 20, 1),
        parts.write_in("y", "Y", _READINGS, 20, 1),
    )
    readings = Table("Readings", columns, write_in=True, grow=1, key="readings")
    above = [steps, SPRING, parts.section("Use the reading", *use), SPRING]
    return _Side("Back", above, gauges.GRID, [readings])


def _page(frame: Frame, side: _Side, scene: Figure | None, look: Look) -> Page | None:
    """With the target in the very middle, where either flip puts the other side's, if it fits."""
    flavor = _FLAVOR if scene else ""
    head = parts.masthead(frame, f"printkit · {side.name}", TITLE, flavor=flavor, scene=scene)
    half = (frame.height - lay(side.target, frame.width, look).height) / 2
    top, bottom = Stack((head, *side.above), height=half), Stack(tuple(side.below), height=half)
    if max(lay(part, frame.width, look).height for part in (top, bottom)) > half:
        return None
    return Page(frame, look, Stack((top, side.target, bottom), 0), side.name)


def pages(frame: Frame, flip: str, offset: str | None) -> list[Page]:
    scenes = (art.figure("racers/garage"), None)
    for scene, scale in product(scenes, scales(frame, _SCALE_STEPS)):
        front = _page(frame, _front(frame, flip), scene, frame.look(scale))
        back = _page(frame, _back(frame, offset), scene, frame.look(scale))
        if front and back:
            return one_sheet("calibrate", (front, back))
    raise TooSmallError


@printable(Shelf.PRINTER, own_layout=True, in_zines=False, title="Printer check")
def calibrate(
    *,
    flip: Annotated[
        str,
        Ask("The duplex flip to test.", choices=sides.FLIPS, label="Two-sided flip", common=True),
    ] = sides.LONG_EDGE,
    back_offset: BackOffset = None,
) -> Job:
    """A two-sided sheet to check a printer's scale, and to read its back offset from."""
    title = "Printer check"
    with blaming("back_offset"):
        offset = sides.parse_offset(back_offset)

    def both_sides(frame: Frame) -> list[Page]:
        return pages(frame, flip, back_offset)

    def arrange(target: Target) -> Document:
        margin = target.margin + sides.furthest(offset)
        laid = both_sides(Frame.of(target.paper, target.theme, margin))
        plan = sides.two_sided(target.paper, offset)
        return Document(title, target.paper, lambda: laid, target.theme, plan, flip)

    return Job(title, "calibrate", both_sides, arrange=arrange, details=(flip, offset))
