"""Puts a zine's pages on paper: as a booklet, a mini zine or single pages."""

from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from printkit.document.jobs import Job, Target
from printkit.document.layout.blocks import NOTHING
from printkit.document.pages import PRINT_DPI, Document, Page
from printkit.document.plans import Plan
from printkit.document.sizes import EDGE, PAPERS, Frame, Size, paper_called
from printkit.errors import note, refusal
from printkit.impose import cutting, folding
from printkit.impose.sides import SHORT_EDGE
from printkit.impose.wraparound import wraparound
from printkit.printables.zine import pdf_placing
from printkit.printables.zine.binding import Binding
from printkit.printables.zine.shop_settings import ShopSettings

BOOKLET, MINI, PAGES = LAYOUTS = ("booklet", "mini", "pages")
PAGE_SIZED = (PAPERS["a5"], PAPERS["half-letter"])
_NARROWEST_LARGE_PAGE = min(size.width for size in PAGE_SIZED)
_USUAL_SIGNATURE = 4
# In points. Italic letters and tall accents reach a little past their lines.
_LETTERS_OVERHANG = 1.5


class Imposition(NamedTuple):
    """One way of putting the pages on paper. A setting is None where nobody asked for it."""

    layout: str | None = None
    flip: str | None = None
    creep: float | None = None
    signature: int | None = None
    bleed: float | None = None
    in_order: bool = False
    """A mini zine's panels come in reading order, whatever the format."""
    trim: Size | None = None
    """The finished page."""
    safe: float | None = None
    """How far inside the page's edges all words stay."""
    keeps_to_paper: bool = False
    """A booklet that is too large for the paper is shrunk. Otherwise it gets larger sheets."""
    part: Literal["whole", "inside", "cover"] = "whole"
    spine: float = 0
    """The width of the spine, for the part that is the cover."""
    room: Size | None = None
    """What the inside pages are laid out in, so that other editions can have the same ones."""
    picture_dpi: int = PRINT_DPI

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
        if self.trim and layout == MINI:
            cause = "A mini zine's page is an eighth of its {paper}, so it takes no {trim}."
            raise refusal(cause, "Leave it out.", field="trim")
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
        plan = folding.booklet(
            count, target.paper, flip, self.creep or 0, self.signature, target.theme, self.trim
        )
        if not self.trim:
            return plan
        if self.keeps_to_paper or folding.share_that_fits(plan.paper, target.paper) == 1:
            return folding.centered(plan, target.paper)
        note(
            f"Two pages of {self.trim} do not fit {paper_called(target.paper)}, "
            f"so the booklet’s sheets are {plan.paper}."
        )
        return plan

    def _margin(self, target: Target) -> float:
        """How far from a page's edges its frame lies."""
        return max(target.margin, self.safe + _LETTERS_OVERHANG if self.safe else 0)

    def frame(self, layout: str, target: Target) -> Frame:
        margin = self._margin(target)
        if layout == MINI:
            return Frame.of(folding.mini_panel(target.paper), target.theme, margin).mini()
        if self.trim:
            return Frame.of(self.trim, target.theme, margin)
        # A shop's pages and a release's keep the booklet's size.
        fills_paper = target.theme.large_print and self.bleed is None and not self.room
        is_page_sized = layout == PAGES and (fills_paper or target.paper in PAGE_SIZED)
        size = target.paper if is_page_sized else target.paper.half
        frame = Frame.of(size, target.theme, margin)
        return frame if self.bleed is None else _trimmed_to_a5(frame)

    def at_folds(self, layout: str, is_folded: bool, target: Target) -> float:
        """How much of a wide margin a page wins back at folds, which are no edge of the paper."""
        if self.safe or self.trim:
            return 0
        extra = max(target.margin - EDGE, 0)
        if layout == MINI:
            # Small panels also make up some of what they lose at the edge.
            return extra + min(extra, EDGE / 2)
        return extra if is_folded else 0

    def _part_of(self, pages: list[Page], frame: Frame) -> list[Page]:
        if self.part == "cover":
            return [pages[0], pages[-1]]
        if self.part == "inside":
            # A shop starts on a right-hand page. Blanks for the covers keep each page on its side.
            blank = Page(frame, frame.look(1), NOTHING)
            return [blank, *pages[1:-1], blank]
        return pages

    def _folds_in_large_print(self, target: Target) -> bool:
        """Only a booklet does, if it is asked for and its pages are wide enough."""
        for_folding = (self.flip, self.creep, self.signature)
        is_booklet = self.layout == BOOKLET or any(each is not None for each in for_folding)
        width = (self.trim or target.paper.half).width
        return is_booklet and width >= _NARROWEST_LARGE_PAGE

    def _layout_on(self, target: Target) -> tuple[str, bool]:
        """The layout, and whether it is folded."""
        layout = self.layout or (BOOKLET if target.format == "pdf" else PAGES)
        if target.theme.large_print and not self._folds_in_large_print(target):
            layout = PAGES
        return layout, layout != PAGES and target.format != "html" and not self.in_order

    def room_on(self, binding: Binding, target: Target) -> Size:
        """All the `room` that this edition has."""
        layout, is_folded = self._layout_on(target)
        return binding.room_in(self.frame(layout, target), self.at_folds(layout, is_folded, target))

    def arrange(self, binding: Binding, target: Target) -> Document:
        layout, is_folded = self._layout_on(target)
        self._check(layout, is_folded, target)
        if self.layout not in (None, layout):
            note("Large print needs whole pages, so this zine is not folded.", about="large print")
        frame = self.frame(layout, target)
        pages = binding.pages(frame, self.at_folds(layout, is_folded, target), self.room)
        if self.safe and any(page.frame.top < self.safe for page in pages):
            # A mini zine that overflows takes room from the top of its panels.
            cause = "The pages do not fit inside this {safe} margin."
            raise refusal(cause, "Make it smaller, or use a larger {paper}.", field="safe")
        pages = self._part_of(pages, frame)
        title, author = target.theme.words.of(binding.source.title), binding.source.author

        plan, flip = None, None
        if is_folded and layout == MINI:
            plan = folding.mini(target.paper, len(pages), target.margin)
        elif is_folded:
            plan, flip = self._booklet(len(pages), target), self.flip or SHORT_EDGE
        elif self.part == "cover":
            plan = wraparound(frame.size, self.bleed or 0, self.spine, title, target.theme)
        elif self.bleed:
            plan = cutting.shop_pages(len(pages), frame.size, self.bleed)

        # Pages in reading order may be for a screen, so a PDF of the user's stays at full size.
        margin = target.margin if is_folded else target.given_margin or 0
        reach = partial((plan or Plan(frame.size, ())).reach, size=frame.size, margin=margin)
        placed: list[Page] = pdf_placing.placed(pages, reach, self.safe or 0)
        document = Document(title, frame.size, lambda: placed, target.theme, plan, flip, author)
        has_loose_key = layout == MINI and len(pages) > folding.MINI_PAGES
        return replace(
            document, play=binding.play, one_sided=has_loose_key, picture_dpi=self.picture_dpi
        )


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
    shop: ShopSettings

    def imposed_as(self, imposition: Imposition) -> "ZineJob":
        """The same zine, from the same reading of its files and with the same seed."""
        return replace(
            self, imposition=imposition, arrange=partial(imposition.arrange, self.binding)
        )
