"""Laid-out pages in, a PDF file out."""

from collections.abc import Iterable, Sequence

from printkit.batches import in_batches
from printkit.document.inks import RGB
from printkit.document.layout.boxes import Box
from printkit.document.pages import Document, Page, laid_ahead
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import Size
from printkit.play import keys
from printkit.render.metadata import CREATOR, viewer_preferences
from printkit.render.pdf.content import ARTIFACT, Content, PlacedMarks, Supplies
from printkit.render.pdf.file import (
    Entries,
    Name,
    PdfFile,
    Reference,
    Verbatim,
    numbers,
    references,
)
from printkit.render.pdf.links import LinkWriter, of_hotspot
from printkit.render.pdf.repeats import Repeats
from printkit.render.pdf.sides import OpenSide, PlaceOnPaper

_WHOLE_SIDE = Slot(0, 0, 0)


class FileWriter:
    """Writes one file. With a plan in the document, its pages are the plan's sides."""

    def __init__(self, document: Document, tagged: bool = False, fillable: bool = False) -> None:
        self._document, self._size = document, document.size
        self._paper: Size = document.plan.paper if document.plan else document.size
        self._author = document.author or CREATOR
        self._file = PdfFile(document.title, self._author, CREATOR)
        preferences = {key: Name(value) for key, value in viewer_preferences(document).items()}
        self._is_pdfx = document.inks.kind == "cmyk"
        if self._is_pdfx:
            # It came with PDF 1.7, and PDF/X-4 is of 1.6.
            preferences.pop("Duplex", None)
        self._file.catalog["ViewerPreferences"] = {**preferences, "DisplayDocTitle": True}
        self._file.catalog["Lang"] = document.theme.lang
        self._supplies = Supplies(self._file, document)
        self._repeats = Repeats(self._backdrop)
        self._links = LinkWriter(self._file, document.theme)
        self._fields = self._tree = self._tagger = None
        if fillable:
            from printkit.render.pdf.fields import FieldWriter

            self._fields = FieldWriter(self._file, self._supplies, document.theme)
        if tagged:
            from printkit.render.pdf.structure_tree import StructureTree
            from printkit.render.pdf.tagging import Tagger

            self._tree = StructureTree(self._file)
            self._tagger = Tagger(
                self._tree, self._supplies, self._links, self._fields, document.theme.lang
            )
            self._all_objects = self._file.add(self._tagger.objects)

    def _backdrop(self, pieces: list[PlacedMarks]) -> Reference:
        content = Content(self._supplies, self._size.height)
        content.draw(pieces)
        return content.as_form((0, 0, *self._size))

    def _drawn(self, page: Page, box: Box) -> Content:
        """A page drawn with no tags. For a page of a user's PDF it leaves the paper blank."""
        content = Content(self._supplies, self._size.height)
        content.draw([(0, 0, page.art_marks())])
        if page.foreign:
            return content
        if self._fields:
            from printkit.render.pdf.fields import emptied

            box = emptied(box)
        pieces = self._repeats.pieces_of(box, page.frame.left, page.frame.top)
        form, own = self._repeats.split(pieces)
        if form:
            content.stamp(form)
        content.draw(own)
        return content

    def _annotate(self, page: Page, box: Box, place: PlaceOnPaper) -> None:
        """Adds a page's links and fields, with no tags. A file for a press has neither."""
        if self._document.inks != RGB:
            return
        for spot in page.hotspots:
            self._links.add(of_hotspot(page.look.words, spot), 0, 0, place)
        if page.foreign:
            return
        if self._fields:
            for field in keys.fields(page):
                self._fields.add(field, page.look, place)
        for link in self._links.within(box):
            self._links.add(link, page.frame.left, page.frame.top, place)

    def _start_side(
        self, pages: Sequence[Page], drawn: Content | None = None
    ) -> tuple[OpenSide, Entries]:
        entries: Entries = {}
        content = drawn or Content(self._supplies, self._paper.height)
        side = OpenSide(self._file.add_page(self._paper, entries), content)
        for title in dict.fromkeys(page.bookmark for page in pages if page.bookmark):
            self._file.add_bookmark(title, side.reference)
        for page in pages:
            for target in page.targets:
                self._links.add_target(target, side.reference)
        if self._tree:
            self._tree.start_page(side.reference)
        return side, entries

    def _end_side(self, side: OpenSide, entries: Entries) -> None:
        entries["Contents"] = self._file.add_stream(side.content.data)
        entries["Resources"] = side.content.resources
        if side.annotations:
            entries["Annots"] = Verbatim(references(side.annotations))
        if self._tree:
            entries["Resources"] = {**side.content.resources, "XObject": self._all_objects}
            entries |= {"StructParents": self._tree.end_page(), "Tabs": Name("S")}
        plan = self._document.plan
        if plan and plan.trim is not None:
            entries |= {"TrimBox": plan.trim_box, "BleedBox": (0, 0, *plan.paper)}
        elif self._is_pdfx:
            entries["TrimBox"] = (0, 0, *self._paper)

    def _whole(self, side: OpenSide) -> PlaceOnPaper:
        return PlaceOnPaper.of(side, _WHOLE_SIDE, self._size, self._paper)

    def add_pages(self, pages: Iterable[Page]) -> None:
        """Adds each page on a side of its own."""
        pages = laid_ahead(pages)
        if self._tagger:
            for page in pages:
                side, entries = self._start_side([page])
                self._tagger.add_page(page, self._whole(side))
                self._end_side(side, entries)
            return
        laid = ((page, page.box()) for page in pages)
        drawn = in_batches((page, box, self._drawn(page, box)) for page, box in laid)
        for page, box, content in drawn:
            side, entries = self._start_side([page], content)
            self._annotate(page, box, self._whole(side))
            self._end_side(side, entries)

    def add_plan(self, pages: Sequence[Page], plan: Plan) -> None:
        is_for_screens = bool(self._tagger or self._fields)
        # Cards to cut and sheets to fold are only for paper, and get no links.
        annotated = is_for_screens or all(len(side.slots) == 1 for side in plan.sides)
        named = iter(keys.placed(pages, plan)[0])
        forms: dict[int, Reference] = {}
        for planned in plan.sides:
            on_side = [next(named) for _ in planned.slots]
            side, entries = self._start_side(on_side)
            for slot, page in zip(planned.slots, on_side, strict=True):
                place = PlaceOnPaper.of(side, slot, self._size, self._paper)
                shown = plan.bleed_box(slot.page, self._size)
                side.content.code.append(f"q {numbers(place.matrix)} cm")
                if self._tagger:
                    window = numbers((shown.left, shown.top, shown.width, shown.height))
                    side.content.code.append(f"{window} re W n")
                    self._tagger.add_page(page, place)
                else:
                    if slot.page not in forms:
                        content = self._drawn(page, page.box())
                        forms[slot.page] = content.as_form(shown, {"TrimBox": (0, 0, *self._size)})
                    side.content.stamp(forms[slot.page], f"P{slot.page}")
                    if annotated:
                        self._annotate(page, page.box(), place)
                side.content.code.append("Q")
            self._add_marks(planned, side.content)
            self._end_side(side, entries)

    def _add_marks(self, planned: Side, content: Content) -> None:
        if not planned.marks:
            return
        if self._tagger:
            content.code.append(ARTIFACT)
        content.draw([(0, 0, planned.marks)])
        if self._tagger:
            content.code.append("EMC")

    def add_bare_side(self, planned: Side, pages: Sequence[Page]) -> None:
        side, entries = self._start_side([pages[slot.page] for slot in planned.slots])
        self._add_marks(planned, side.content)
        self._end_side(side, entries)

    def finish(self) -> bytes:
        self._links.finish()
        if self._fields:
            self._fields.finish()
        if self._tree:
            self._tree.finish(self._document.title, self._author)
        self._supplies.fonts.finish()
        if self._is_pdfx:
            from printkit.render.pdf import pdfx

            pdfx.declare(self._file, self._document.title, self._author, self._document.inks)
        return self._file.finish()


def write_pages(
    document: Document, pages: Iterable[Page], *, tagged: bool = False, fillable: bool = False
) -> bytes:
    writer = FileWriter(document, tagged, fillable)
    if document.plan:
        writer.add_plan(list(pages), document.plan)
    else:
        writer.add_pages(keys.numbered(pages))
    return writer.finish()


def write_sheets(document: Document, plan: Plan, pages: Sequence[Page]) -> bytes:
    """The paper for another writer's pages: its marks, and the bookmarks of the pages to come."""
    writer = FileWriter(document)
    for side in plan.sides:
        writer.add_bare_side(side, pages)
    return writer.finish()
