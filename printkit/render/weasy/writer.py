"""The second PDF writer: WeasyPrint on the HTML, for users' own styles."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pypdf import PdfWriter

from printkit.document.pages import Document, Page
from printkit.document.plans import Plan
from printkit.document.sizes import PAPERS
from printkit.document.text.letters import no_font_has
from printkit.errors import PrintkitError, refusal
from printkit.garbage_collector import collect_at_exit
from printkit.host import host
from printkit.pdf_objects import dictionaries, listed, put, saved
from printkit.render.html.writer import HtmlWriter
from printkit.render.metadata import viewer_preferences
from printkit.render.styling import Styling
from printkit.render.weasy import fields as form_fields
from printkit.render.weasy import tags

MAX_PAGES = 100
"""Counted as A4 pages. WeasyPrint holds them all, at 13 to 20 MB each, so this is up to 2 GB."""
# Room to leave on each page, in turn, until another font or a user's CSS no longer overflows it.
_SLACKS = (0, 18, 60, 10_000)
# What rounding may add to a page's height.
_DRIFT = 1.5
# WeasyPrint's log, its caches and Pango's fonts belong to the process.
_WEASYPRINT = Lock()
_RGB_GRAY = re.compile(rb"^([\d.]+) \1 \1 [rR]([gG])$", re.MULTILINE)

# WeasyPrint removes its temporary folder of fonts only when it is collected.
collect_at_exit()


class _Refusals(logging.Handler):
    """Collects what WeasyPrint cannot do. It only logs that, and would print a wrong page."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.found: list[PrintkitError] = []

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.found.append(no_font_has(str(record.args[0])))
        elif str(record.msg).startswith("No anchor"):
            # A user's own page template may leave out the places that links lead to.
            return
        elif record.levelno >= logging.ERROR or "cannot be loaded" in str(record.msg):
            self.found.append(
                PrintkitError(
                    f"Your CSS, templates or font cannot be used: {record.getMessage()[:300]}"
                )
            )


@contextmanager
def _refusing() -> Iterator[list[PrintkitError]]:
    logger, handler = logging.getLogger("weasyprint"), _Refusals()
    logger.addHandler(handler)
    try:
        yield handler.found
    finally:
        logger.removeHandler(handler)
    if handler.found:
        raise handler.found[0]


def _fetcher(
    weasyprint: Any, styling: Styling, fonts: Mapping[str, bytes], refusals: list[PrintkitError]
) -> Any:
    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in fonts:
                return weasyprint.urls.URLFetcherResponse(url, fonts[url])
            parts = urlsplit(url[:2000])
            if parts.scheme != "data":
                local = parts.scheme == "file" and not parts.netloc
                try:
                    path = styling.allowed(Path(url2pathname(parts.path)) if local else None, url)
                    # WeasyPrint reads it itself, and knows nothing of our limits on reading.
                    styling.read(path)
                except PrintkitError as error:
                    refusals.append(error)
                    raise
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols=("data", "file"))


def _in_black_ink(pdf: PdfWriter) -> None:
    """Turns WeasyPrint's RGB grays into true ones, which a press prints in black ink alone."""
    streams = [stream for page in pdf.pages for stream in listed(page["/Contents"])]
    streams += [each for each in dictionaries(pdf._objects) if each.get("/Subtype") == "/Form"]
    for stream in streams:
        stream.set_data(_RGB_GRAY.sub(rb"\1 \2", stream.get_data()))


def write_pages(
    document: Document,
    pages: Iterable[Page],
    styling: Styling,
    *,
    why: str,
    tagged: bool = False,
    fillable: bool = False,
    plan: Plan | None = None,
) -> bytes:
    """A PDF page for each page, or with a `plan` for each of its sides.

    `why` is the parameter that needs this writer, as a problem writes one.
    """
    with _WEASYPRINT:
        weasyprint = host.import_weasyprint(why)
    a4, size = PAPERS["a4"], document.size
    most = round(MAX_PAGES * max(1, a4.width * a4.height / (size.width * size.height)))
    pages = list(islice(pages, most + 1))
    if len(pages) > most:
        raise refusal(f"{why} works on up to {most:,} pages at a time.", "Print the job in parts.")
    writer = HtmlWriter(document.theme, styling, forms=fillable, for_pdf=True)
    options = {"pdf_forms": fillable, "pdf_variant": "pdf/ua-1" if tagged else None}
    margin = (
        min(page.frame.size.height - page.frame.top - page.frame.height for page in pages) - _DRIFT
    )
    with _WEASYPRINT, _refusing() as refusals:

        def render(plan: Plan | None, slack: float, margin: float) -> tuple[Any, dict[str, Any]]:
            text = writer.write(document, pages, plan, slack)
            base, fetcher = (
                next(iter(styling.folders), Path.cwd()),
                _fetcher(weasyprint, styling, writer.font_files, refusals),
            )
            html = weasyprint.HTML(string=text, base_url=base, url_fetcher=fetcher)
            fields = form_fields.name_fields(html.etree_element) if fillable else {}
            # Loose pages keep what runs past their edges, for imposition to show.
            bleed = document.plan.bleed if document.plan and not plan else 0
            rules = f"@page {{ margin-bottom: {margin}pt !important; bleed: {bleed}pt }}"
            css = weasyprint.CSS(string=rules + form_fields.CSS if fillable else rules)
            configuration = weasyprint.text.fonts.FontConfiguration()
            return html.render(font_config=configuration, stylesheets=[css], **options), fields

        for slack in _SLACKS:
            laid, fields = render(None, slack, max(margin, 0))
            if len(laid.pages) == len(pages):
                break
        else:
            # Only a loose sheet in a user's own style may run on to more pages.
            own_style = styling.css or styling.templates
            if (
                not own_style
                or document.plan
                or any(page.frame.bound or page.foreign for page in pages)
            ):
                raise PrintkitError(
                    "In this style or font the pages overflow.",
                    "Use smaller type, less text or a larger size.",
                )
        if plan:
            laid, fields = render(plan, slack, 0)
        data = laid.write_pdf(**options, pdf_identifier=True)
    pdf = PdfWriter(BytesIO(data), keep_initial_header=True)
    preferences = {f"/{key}": f"/{value}" for key, value in viewer_preferences(document).items()}
    put(pdf.root_object, {"/ViewerPreferences": {**preferences, "/DisplayDocTitle": True}})
    if document.theme.mono:
        _in_black_ink(pdf)
    if fillable:
        form_fields.finish(pdf, fields, document.theme)
    if tagged:
        tags.mend(pdf, document.theme)
    for side in pdf.pages:
        put(side, {"/Tabs": "/S" if tagged else "/R"})
        if plan and plan.trim is not None:
            put(side, {"/TrimBox": plan.trim_box})
    return saved(pdf)
