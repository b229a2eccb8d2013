"""A sheet that shows a printer's scale, and how far it shifts the second side."""

from collections.abc import Sequence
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
from printkit.document.pages import Document, Page, Sheet, notes, one_sheet, scales
from printkit.document.sizes import Frame
from printkit.document.theme import SECTION, Look
from printkit.errors import blaming
from printkit.impose import sides
from printkit.printables import parts, rulebook
from printkit.printables.declaration import BackOffset, Shelf, printable
from printkit.printables.parts import prose
from printkit.words import Phrase

_SCALE_STEPS = (1.3, 1.15, 1, 0.85)
_READINGS = 6
_FAULTS = (
    Phrase("**The scales are short.** Turn off “fit to page” or “shrink”, and choose actual size."),
    Phrase(
        "**They are still off.** Check that the print dialog and printkit’s paper (--paper) both "
        "name the paper in the tray."
    ),
    Phrase(
        "**No two-sided printing.** Split the job (--split), print the fronts, and feed them again "
        "for the backs."
    ),
)


class _Side(NamedTuple):
    """What the front or the back holds, from the top down."""

    name: Phrase
    above: list[Block]
    target: Drawing
    below: list[Block]


def _front(frame: Frame, flip: str) -> _Side:
    words = frame.words
    if flip == sides.LONG_EDGE:
        printing = words(
            "Print both pages on one sheet: **actual size**, two-sided, **flip on the long edge**."
        )
    else:
        printing = words(
            "Print both pages on one sheet: **actual size**, two-sided, **flip on the short edge**."
        )
    steps = rulebook.steps(
        frame,
        printing,
        words("Hold a ruler to the scales below. They should match it."),
        words("Turn the sheet over, and read how far the second side is out."),
    )
    rulers = [replace(ruler, grow=1) for ruler in (gauges.CENTIMETERS, gauges.INCHES)]
    faults = parts.listing(prose(words(fault)) for fault in _FAULTS)
    below: list[Block] = [
        parts.section(words("If something is off"), faults),
        notes(words("Notes"), 1),
    ]
    return _Side(
        Phrase.in_context("a side of a sheet", "Front"),
        [steps, SPRING, *rulers],
        gauges.CROSS,
        below,
    )


def _back(frame: Frame, offset: str | None) -> _Side:
    words = frame.words
    steps = rulebook.steps(
        frame,
        words("Hold this side toward you, upright, against a bright light."),
        words("Find where the cross from the front falls on the grid. Each square is 1 mm."),
        words("Read **X** along the bottom and **Y** up the left, with their signs."),
    )
    use = [
        prose(words("For X = +3 and Y = −1.5, the back offset (--back-offset) is **3mm,-1.5mm**.")),
        prose(words("Print this sheet again with it to check: the cross should fall on 0, 0.")),
    ]
    if offset:
        moved = words(
            "This page is already moved by {offset}. Add your reading to that.", offset=offset
        )
        use.append(Text(moved))
    columns = (
        parts.numbers(range(1, _READINGS + 1)),
        parts.write_in("printer", words("Printer"), _READINGS, 20, 3, "text"),
        parts.write_in("paper", words("Paper"), _READINGS, 20, 2, "text"),
        parts.write_in("x", words("X"), _READINGS, 20, 1),
        parts.write_in("y", words("Y"), _READINGS, 20, 1),
    )
    readings = Table(
        words.in_context("of a printer's offset", "Readings"),
        columns,
        write_in=True,
        grow=1,
        key="readings",
    )
    below: list[Block] = [parts.section(words("Use the reading"), *use), readings]
    return _Side(
        Phrase.in_context("a side of a sheet", "Back"), [steps, SPRING], gauges.GRID, below
    )


def _page(frame: Frame, side: _Side, scene: Figure | None, look: Look) -> Page | None:
    """One side, or None if it does not fit.

    Its target is in the very middle, where either flip puts the other side's.
    """
    flavor = frame.words("A tune-up before the big print run.") if scene else ""
    title = frame.words("Printer Check")
    maker = frame.words.content("printkit")
    kicker = f"{maker} · {frame.words(side.name)}"
    head = parts.masthead(frame, kicker, title, flavor=flavor, scene=scene)
    half = (frame.height - lay(side.target, frame.width, look).height) / 2
    top, bottom = Stack((head, *side.above), height=half), Stack(tuple(side.below), height=half)
    if max(lay(part, frame.width, look).height for part in (top, bottom)) > half:
        return None
    return Page(frame, look, Stack((top, side.target, bottom), 0), side.name)


def _in_large_print(frame: Frame, sides: Sequence[_Side]) -> list[Page]:
    """Each side's target by itself, and then all the words on pages of their own."""
    words, look = frame.words, frame.look(scales(frame)[-1])
    title, targets = words("Printer Check"), []
    blocks: list[Block] = []
    for side in sides:
        head = parts.masthead(frame, words(side.name), title)
        half = (frame.height - lay(side.target, frame.width, look).height) / 2
        onward = Text(words("The steps are on the next sheet."))
        above, below = (Stack((each,), height=half) for each in (head, onward))
        targets.append(Page(frame, look, Stack((above, side.target, below), 0), side.name))
        blocks.append(Text(words(side.name), SECTION))
        blocks += [each for each in (*side.above, *side.below) if each is not SPRING]
    steps = Sheet("", blocks, again=parts.continued(words, title)).fit(frame)
    return one_sheet("calibrate", (*targets, *steps))


def pages(frame: Frame, flip: str, offset: str | None) -> list[Page]:
    if frame.theme.large_print:
        return _in_large_print(frame, (_front(frame, flip), _back(frame, offset)))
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
    title = Phrase("Printer check")
    with blaming("back_offset"):
        offset = sides.parse_offset(back_offset)

    def both_sides(frame: Frame) -> list[Page]:
        return pages(frame, flip, back_offset)

    def arrange(target: Target) -> Document:
        margin = target.margin + sides.furthest(offset)
        laid = both_sides(Frame.of(target.paper, target.theme, margin))
        plan = sides.two_sided(target.paper, offset, len(laid))
        return Document(
            target.theme.words(title), target.paper, lambda: laid, target.theme, plan, flip
        )

    return Job(title, "calibrate", both_sides, arrange=arrange, details=(flip, offset))
