"""The files that a job makes in each format, and how each is written."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import methodcaller
from typing import BinaryIO, NamedTuple

from msgspec.structs import replace

from printkit.api.documents import document_of, inks_of
from printkit.api.inks import PREVIEW, plates
from printkit.api.options import DPI, Options, styling
from printkit.document.inks import Inks
from printkit.document.jobs import Job
from printkit.document.pages import Document
from printkit.document.sizes import INCH
from printkit.errors import PrintkitError
from printkit.output import engines, png_series
from printkit.render import seal

_SIDES = ("-fronts", "-backs")

WriteFile = Callable[[BinaryIO], object]


class OutputFiles(NamedTuple):
    """What each file's name ends in, known before the work, and how to write each in turn."""

    endings: list[str]
    writers: Iterable[WriteFile]


class _PdfPart(NamedTuple):
    """One of a job's PDFs."""

    inks: Inks
    side: str = ""
    """One of `_SIDES`, or empty for both."""


def _pdf_parts(inks: Inks, options: Options) -> dict[str, _PdfPart]:
    """A job's PDFs, by what their names end in."""
    sides = _SIDES if options.get("split") else ("",)
    parts = {
        ending + side: _PdfPart(plate, side)
        for ending, plate in plates(inks, "mono" in options).items()
        for side in sides
    }
    return parts | ({PREVIEW: _PdfPart(inks)} if inks.kind == "riso" else {})


def endings(job: Job, format: str, options: Options) -> list[str]:
    """What the files' names end in, with no page laid out. It cannot tell those of a PNG."""
    return list(_pdf_parts(inks_of(job, format, options), options)) if format == "pdf" else [""]


def files(job: Job, format: str, options: Options) -> OutputFiles:
    """The job's files, each sealed. A writer needs a stream that it can read back, for the seal.

    The options are `checked` ones.
    """
    endings, writers = _unsealed(job, format, options)
    is_series = len(endings) > 1
    sealed = (
        partial(_write_sealed, write, format, number if is_series else 0)
        for number, write in enumerate(writers, 1)
    )
    return OutputFiles(endings, sealed)


def make_pdf(document: Document, options: Options) -> bytes:
    """The document as a PDF, by the engine and with the extras that the options ask for."""
    return engines.make_pdf(
        document,
        styling(options),
        engine=options.get("engine", engines.AUTO),
        tagged=options.get("tagged", False),
        fillable=options.get("fillable", False),
        progress=options.get("progress"),
    )


def _unsealed(job: Job, format: str, options: Options) -> OutputFiles:
    if format == "json":
        return OutputFiles([""], [partial(_write_json, job)])
    document = document_of(job, format, options)
    if format == "html":
        return OutputFiles([""], [partial(_write_html, document, options)])
    if format == "png":
        return _pictures(document, options)
    parts = _pdf_parts(document.inks, options)
    writers = []
    for inks, side in parts.values():
        part = engines.one_side(document, backs=side == _SIDES[1]) if side else document
        writers.append(partial(_write_pdf, replace(part, inks=inks), options))
    return OutputFiles(list(parts), writers)


def _write_sealed(write: WriteFile, format: str, number: int, out: BinaryIO) -> None:
    write(out)
    seal.add(out, format, number)


def _write_json(job: Job, out: BinaryIO) -> None:
    import json

    if not job.data:
        raise PrintkitError(
            "Only solo races and leagues can be written as JSON.", "Use PDF, HTML or PNG."
        )
    data = job.data()
    if isinstance(data, dict):
        out.write(f"{json.dumps(data, indent=2)}\n".encode())
        return
    for at, item in enumerate(data):
        out.write(b",\n" if at else b"[\n")
        out.write(json.dumps(item).encode())
    out.write(b"\n]\n")


def _write_html(document: Document, options: Options, out: BinaryIO) -> None:
    engines.write_html(document, out, styling(options), options.get("progress"))


def _write_pdf(document: Document, options: Options, out: BinaryIO) -> None:
    out.write(make_pdf(document, options))


def _usual_dpi(document: Document) -> int:
    if not document.most_pixels or not document.plan:
        return DPI
    return min(DPI, int(document.most_pixels * INCH / max(document.plan.paper)))


def _pictures(document: Document, options: Options) -> OutputFiles:
    from printkit.render.png import pages

    pdf = make_pdf(document, options)
    pictures = pages.all_pages(
        pdf, options.get("dpi") or _usual_dpi(document), "mono" in options, document.transparent
    )
    writers = (methodcaller("write", picture) for picture in pictures)
    return OutputFiles(png_series.endings(pages.count_pages(pdf)), writers)
