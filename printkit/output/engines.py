"""A document to bytes: picks the engine, and brings in the pages of other PDFs.

The libraries are imported where they are used, since each costs more than a whole sheet does.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

from msgspec.structs import replace

from printkit.document.drawing.figures import Bitmap, Figure
from printkit.document.drawing.marks import Art, Mark
from printkit.document.drawing.paths import Area
from printkit.document.foreign import Foreign
from printkit.document.inks import RGB
from printkit.document.layout.blocks import Picture
from printkit.document.pages import Document, Page, PageArt
from printkit.document.plans import Reach
from printkit.document.sizes import Frame, Size
from printkit.document.theme import Look
from printkit.errors import refusal
from printkit.render.metadata import with_own_id
from printkit.render.styling import Styling

AUTO, REPORTLAB, WEASYPRINT = ENGINES = ("auto", "reportlab", "weasyprint")
# Of a picture that stands in for a page of someone's PDF.
_DPI_IN_PDF, _DPI_IN_HTML = 600, 300
# A browser would push a picture of the page's full height onto the next.
_PICTURE_SLACK = 2

Progress = Callable[[], None] | None


def _draw_picture(size: Size, reach: Reach, look: Look, data: bytes, area: Area) -> list[Mark]:
    bitmap = Bitmap(Area(0, 0, area.width, area.height), data)
    return [Art(area.left, area.top, 1, Figure(area.width, area.height, "", (bitmap,)), area)]


def _as_picture(page: Page, foreign: Foreign, dpi: int, document: Document) -> Page:
    """The page with a picture in place of its page of a user's PDF."""
    from printkit.impose.foreign_pictures import picture_of

    # For a press, black type beside a photograph must still print in one ink.
    data = picture_of(foreign, dpi, document.theme.mono, as_line_art=document.inks != RGB)
    size, shown = page.frame.size, foreign.shown
    if shown != shown.within(Area(0, 0, *size)):
        # Only art can run into the bleed.
        return page._replace(art=PageArt(foreign.alt, _draw_picture, (data, shown)), foreign=None)
    height = min(shown.height, size.height - _PICTURE_SLACK - shown.top)
    frame = Frame(size, shown.left, shown.top, shown.width, height, page.frame.theme)
    picture = Picture(foreign.alt, data, shown.width / shown.height, height)
    return page._replace(frame=frame, body=picture, foreign=None)


def _pages(
    document: Document, pictures_only: bool, dpi: int, progress: Progress, tagged: bool = False
) -> Iterator[Page]:
    for at, page in enumerate(document.pages()):
        if page.foreign:
            from printkit.impose.hidden import examined

            foreign = examined(page.foreign)
            page = page._replace(foreign=foreign)
            if pictures_only or foreign.needs_picture or (tagged and not foreign.can_be_tagged):
                page = _as_picture(page, foreign, dpi, document)
        if progress:
            progress()
        yield document.with_reach(page, at)._replace(place=at + 1)


def _noting_foreign(pages: Iterable[Page], found: dict[int, Foreign]) -> Iterator[Page]:
    for at, page in enumerate(pages):
        if page.foreign:
            found[at] = page.foreign
        yield page


def write_html(document: Document, out: BinaryIO, styling: Styling, progress: Progress) -> None:
    from printkit.render.html.writer import HtmlWriter

    pages = _pages(document, True, _DPI_IN_HTML, progress)
    HtmlWriter(document.theme, styling).write_file(document, pages, out)


def _need_for_weasyprint(engine: str, styling: Styling) -> str:
    """The parameter that needs WeasyPrint, as an error's message names one. Empty if none does."""
    for name, given in (("css", styling.css), ("templates", styling.templates)):
        if given and engine == REPORTLAB:
            cause = f"The reportlab engine cannot do {{{name}}}."
            raise refusal(cause, "Leave out {engine}.", field="engine")
        if given:
            return f"{{{name}}}"
    return "{engine:weasyprint}" if engine == WEASYPRINT else ""


def _with_weasyprint(
    document: Document,
    pages: Iterable[Page],
    styling: Styling,
    why: str,
    tagged: bool,
    fillable: bool,
) -> bytes:
    from printkit.impose import place
    from printkit.render import pdf
    from printkit.render.weasy import writer as weasy_writer

    plan = document.plan
    # Imposition would lose tags and fields, so there the HTML places the pages.
    if not plan or tagged or fillable:
        return weasy_writer.write_pages(
            document, pages, styling, why=why, tagged=tagged, fillable=fillable, plan=plan
        )
    pages = list(pages)
    data = weasy_writer.write_pages(document, pages, styling, why=why)
    return place.impose(data, document.size, pdf.write_sheets(document, plan, pages), plan)


def make_pdf(
    document: Document,
    styling: Styling,
    *,
    engine: str = AUTO,
    tagged: bool = False,
    fillable: bool = False,
    progress: Progress = None,
) -> bytes:
    why = _need_for_weasyprint(engine, styling)
    # WeasyPrint can tag only what it draws itself.
    pictures_only = document.theme.mono or document.inks != RGB or (tagged and bool(why))
    foreign: dict[int, Foreign] = {}
    pages = _noting_foreign(_pages(document, pictures_only, _DPI_IN_PDF, progress, tagged), foreign)
    if why:
        data = _with_weasyprint(document, pages, styling, why, tagged, fillable)
    else:
        from printkit.render.pdf import write_pages

        data = write_pages(document, pages, tagged=tagged, fillable=fillable)
    if foreign:
        from printkit.impose import place

        data = place.insert(data, foreign, document.size, document.plan, tagged)
    return with_own_id(data)


def one_side(document: Document, backs: bool) -> Document:
    """The fronts or the backs alone, for a printer with no duplex."""
    if not document.flip or not document.plan:
        raise refusal(
            "{split:true} needs two-sided pages: a booklet, or cards with duplex backs.",
            "Leave it out.",
            field="split",
        )
    plan = document.plan._replace(sides=document.plan.sides[backs::2])
    return replace(document, plan=plan, flip=None, one_sided=True)
