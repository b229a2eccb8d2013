"""A job's first pages as pictures, with no more laid out than they need."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from printkit.api.documents import document_of
from printkit.api.options import Options, blaming_margin, checked
from printkit.api.writers import make_pdf
from printkit.document.jobs import Job
from printkit.document.pages import Document
from printkit.document.sizes import INCH, Size
from printkit.output import engines
from printkit.render.png import pages as png_pages

_TALLEST = 2
"""The most that a picture is high, in widths. A long strip of paper is drawn smaller."""


class Preview(NamedTuple):
    pictures: list[bytes]
    """PNG files."""
    size: Size
    total: int | None
    """How many pages the whole job has, if that is known without laying them all out."""
    document: Document


def _first_sides(document: Document, count: int) -> tuple[Document, int | None]:
    """The document cut to `count` sides, and how many it has in all if that is known."""
    if plan := document.plan:
        sides = plan.sides[:count]
        last = max((slot.page for side in sides for slot in side.slots), default=0)
        placed = list(islice(document.pages(), last + 1))
        shorter = replace(document, pages=lambda: placed, plan=plan._replace(sides=sides))
        return shorter, len(plan.sides)
    pages = list(islice(document.pages(), count + 1))
    total = len(pages) if len(pages) <= count else None
    return replace(document, pages=lambda: pages[:count]), total


def preview(job: Job, options: Options, count: int, pixels: int) -> Preview:
    """The first `count` pages, as the job's usual format has them, each `pixels` wide."""
    format = job.usual_format or "pdf"
    options = checked(options, format)
    with blaming_margin(options):
        document = document_of(job, format, options, sides=count)
        if options.get("split"):
            # Refuses a job that has only fronts.
            engines.one_side(document, backs=False)
        shorter, total = _first_sides(document, count)
        if total is None or total > count:
            # The pages to fill in may all come later, and these look the same without.
            options.pop("fillable", None)
        pdf = make_pdf(shorter, options)
    if options.get("up", 1) > 1 and total and total > count:
        # Its plan was made from the first pages only.
        total = None
    size = document.plan.paper if document.plan else document.size
    dpi = pixels * INCH / max(size.width, size.height / _TALLEST)
    return Preview(list(png_pages.all_pages(pdf, dpi, mono=False)), size, total, document)
