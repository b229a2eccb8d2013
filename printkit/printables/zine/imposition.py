"""Puts a zine's pages on paper: as a booklet, a mini zine or single pages."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document.jobs import Job, Target
from printkit.document.pages import Document, Page
from printkit.document.plans import Plan
from printkit.document.sizes import EDGE, PAPERS, Frame
from printkit.errors import note, refusal
from printkit.impose import cutting, folding
from printkit.impose.sides import SHORT_EDGE
from printkit.printables.zine import pdf_placing
from printkit.printables.zine.binding import Binding

BOOKLET, MINI, PAGES = LAYOUTS = ("booklet", "mini", "pages")
_PAGE_SIZED = (PAPERS["a5"], PAPERS["half-letter"])
_USUAL_SIGNATURE = 4


class Imposition(NamedTuple):
    """One way of putting the pages on paper. A setting is None where nobody asked for it."""

    layout: str | None = None
    flip: str | None = None
    creep: float | None = None
    signature: int | None = None
    bleed: float | None = None
    on_screen: bool = False
    """A mini zine's panels come in reading order, whatever the format."""

    def _check(self, layout: str, is_folded: bool, target: Target) -> None:
        for_folding = {"flip": self.flip, "creep": self.creep, "signature": self.signature}
        given = [name for name, value in for_folding.items() if value is not None]
        if given and not (is_folded and layout == BOOKLET):
            raise refusal(
                "{flip}, {creep} and {signature} are for the booklet layout in PDF or PNG.",
                "Leave them out.",
                field=given[0],
            )
        if self.bleed is not None and layout != PAGES:
            raise refusal("{bleed} is for a print shop.", "Add {layout:pages}.", field="bleed")
        if self.bleed:
            target.refuse_margin()
        if is_folded and target.needs_reading_order:
            raise refusal(
                "A folded zine is out of reading order, so it can hold no form fields or tags.",
                "Use {layout:pages}.",
                field="layout",
            )

    def _booklet(self, count: int, target: Target) -> Plan:
        sheets = count // folding.SHEET_PAGES
        thickest = min(sheets, self.signature or sheets)
        if thickest > folding.THICKEST_FOLD:
            note(
                f"{thickest} sheets in one fold will not fold well. To fold the book in sections, "
                f"set the signature option to a few sheets, such as {_USUAL_SIGNATURE}.",
                about="thickness",
            )
        flip = self.flip or SHORT_EDGE
        return folding.booklet(
            count, target.paper, flip, self.creep or 0, self.signature, target.theme
        )

    def arrange(self, binding: Binding, target: Target) -> Document:
        layout = self.layout or (BOOKLET if target.format == "pdf" else PAGES)
        is_folded = layout != PAGES and target.format != "html" and not self.on_screen
        self._check(layout, is_folded, target)
        frame = _frame(layout, target)
        if self.bleed is not None:
            frame = _trimmed_to_a5(frame)
        pages = binding.pages(frame, _gain_at_folds(layout, is_folded, target.margin))

        plan, flip = None, None
        if is_folded and layout == MINI:
            plan = folding.mini(target.paper, len(pages), target.margin)
        elif is_folded:
            plan, flip = self._booklet(len(pages), target), self.flip or SHORT_EDGE
        elif self.bleed:
            plan = cutting.shop_pages(len(pages), frame.size, self.bleed)

        # Pages in reading order may be for a screen, so a PDF of the user's stays at full size.
        margin = target.margin if is_folded else target.given_margin or 0
        reach = partial((plan or Plan(frame.size, ())).reach, size=frame.size, margin=margin)
        placed: list[Page] = pdf_placing.placed(pages, reach)
        title, author = target.theme.words.of(binding.source.title), binding.source.author
        document = Document(title, frame.size, lambda: placed, target.theme, plan, flip, author)
        has_loose_key = layout == MINI and len(pages) > folding.MINI_PAGES
        return replace(document, play=binding.play, one_sided=has_loose_key)


def _gain_at_folds(layout: str, is_folded: bool, margin: float) -> float:
    """How much of a wide margin a page wins back at its folds, which are no edge of the paper."""
    extra = max(margin - EDGE, 0)
    if layout == MINI:
        # Small panels also make up some of what they lose at the edge.
        return extra + min(extra, EDGE / 2)
    return extra if is_folded else 0


def _frame(layout: str, target: Target) -> Frame:
    if layout == MINI:
        return Frame.of(folding.mini_panel(target.paper), target.theme, target.margin).mini()
    is_page_sized = layout == PAGES and target.paper in _PAGE_SIZED
    size = target.paper if is_page_sized else target.paper.half
    return Frame.of(size, target.theme, target.margin)


def _trimmed_to_a5(frame: Frame) -> Frame:
    """Turns half of A4 into A5, which is half a millimeter narrower, by trimming the margins."""
    if frame.size != PAPERS["a4"].half:
        return frame
    size = PAPERS["a5"]
    return frame._replace(size=size, left=(size.width - frame.width) / 2)


class ZineJob(Job, frozen=True, kw_only=True):
    """A zine's job, which a release can put on paper in other ways too."""

    binding: Binding
    imposition: Imposition

    def imposed_as(self, imposition: Imposition) -> "ZineJob":
        """The same zine, from the same reading of its files and with the same seed."""
        return replace(
            self, imposition=imposition, arrange=partial(imposition.arrange, self.binding)
        )
