"""The functions that run in a worker: previewing, counting and writing a print order's pages."""

import os
import warnings
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any, BinaryIO, cast

from printkit.api import printing, writers
from printkit.api.command_line import shell_line
from printkit.api.documents import document_of
from printkit.api.options import PACK, RELEASE, SETTINGS, Options, blaming_margin, checked
from printkit.api.printable import from_settings
from printkit.declare.parameters import read_all
from printkit.document.assets import TEMPLATES
from printkit.document.jobs import Job
from printkit.errors import PrintkitError, PrintkitWarning
from printkit.games.scrib_doon.garage import STOCK
from printkit.inputs.text import standing_in
from printkit.output.names import stem, with_ending
from printkit.printables import registry
from printkit.printables.declaration import Kit, Shelf
from printkit.printables.purposes import READY_ZINES
from printkit.studio.download_store import Download
from printkit.studio.format_differences import differences
from printkit.studio.print_order import PrintOrder
from printkit.studio.problems import without_brackets
from printkit.studio.task_running import report
from printkit.words import ENGLISH

_FORMATS = ("pdf", "html", "png")
_PICTURE_PIXELS = 320
_PICTURE_SEED = "FIRST-RACE"
_STARTER_ZINE = str(TEMPLATES / "starters" / "zine.toml")
_BLOCK_BYTES = 2**22


def _report_page() -> None:
    report(Download.count_page)


def _reporting(options: Options) -> Options:
    return {**options, "progress": _report_page}


@contextmanager
def _working_on(order: PrintOrder, drafts: Mapping[str, str]) -> Iterator[list[str]]:
    """Reads the drafts in place of their files, words errors for the form, and lists the notes."""
    notes: list[str] = []
    encoded = {Path(name): text.encode() for name, text in drafts.items()}
    with warnings.catch_warnings(record=True, action="ignore") as caught:
        warnings.simplefilter("always", PrintkitWarning)
        try:
            with standing_in(encoded):
                yield notes
        except PrintkitError as error:
            raise order.refusal(error) from None
    notes += dict.fromkeys(without_brackets(str(each.message)) for each in caught or ())


def preview(
    order: PrintOrder, drafts: Mapping[str, str], count: int, pixels: int
) -> dict[str, Any]:
    """The first pages as pictures, with all else that the preview pane shows."""
    # The server imports this module too, and must never load PDFium.
    from printkit.api.preview import preview

    with _working_on(order, drafts) as notes:
        settled, printable = order.made()
        job = printable.job
        # Also those for other formats, so that a mistake shows as it is typed.
        read_all(SETTINGS, settled.options)
        usual = settled.for_format(job.usual_format or _FORMATS[0])
        shown = preview(job, _reporting(usual.options), count, pixels)
        options = checked(usual.options, job.usual_format or _FORMATS[0])
        formats = [job.usual_format] if job.usual_format else list(_FORMATS)
        if order.declaration.shelf is Shelf.ZINES:
            formats.append(RELEASE.name)
        if order.declaration.is_pack:
            formats = [PACK]
        names = settled.names_to_offer()
        commands = {each: settled.for_format(each).command(each) for each in formats}
    return {
        "title": ENGLISH.of(job.title),
        "pages": [f"data:image/png;base64,{b64encode(each).decode()}" for each in shown.pictures],
        "size": list(shown.size),
        "total": shown.total,
        "least": job.sheets * options.get("copies", 1) // options.get("up", 1),
        "is_two_sided": bool(shown.document.flip),
        "seed": None if settled is order else job.seed,
        "notes": notes,
        "page_runs": [
            {
                # "Page 3: page 2" would give the word two meanings.
                "text": str(run).replace("[[page]]", "entry", 1),
                "pages": run.pages,
                "is_added": bool(run.added),
            }
            for run in job.page_runs()
        ],
        "names": names,
        "differences": differences(settled, formats),
        "steps": printing.steps(shown.document, "split" in usual.options),
        "commands": {each: shell_line(line, os.name == "nt") for each, line in commands.items()},
    }


def count_pages(order: PrintOrder, drafts: Mapping[str, str]) -> int:
    """The number of the PDF's pages, for a job that is longer than its preview."""
    with _working_on(order, drafts):
        settled, printable = order.for_format("pdf").made()
        document = document_of(printable.job, "pdf", checked(settled.options, "pdf"))
        if document.plan:
            return len(document.plan.sides)
        count = 0
        for _ in document.pages():
            _report_page()
            count += 1
    return count


def download(order: PrintOrder, format: str) -> list[str]:
    """Reports the files that the command would write, under the same names. Returns its notes."""
    with _working_on(order, {}) as notes:
        settled, printable = order.for_format(format).made()
        options = checked(settled.options, format)
        path = printable.default_path(format, options)
        report(
            partial(Download.expect_pages, least=printable.job.sheets * options.get("copies", 1))
        )
        with blaming_margin(options):
            files = writers.files(printable.job, format, _reporting(options))
            report(partial(Download.expect_files, stem=path.stem, count=len(files.endings)))
            for ending, write in zip(files.endings, files.writers, strict=True):
                with SpooledTemporaryFile(_BLOCK_BYTES) as file:
                    write(cast(BinaryIO, file))
                    file.seek(0)
                    # Only a lone file, the HTML of a long run, can be too large to send whole.
                    size = _BLOCK_BYTES if len(files.endings) == 1 else -1
                    while block := file.read(size):
                        report(
                            partial(Download.add, name=with_ending(path, ending).name, data=block)
                        )
    return notes


def release(order: PrintOrder) -> list[str]:
    """As `download`, for the files of a zine's release."""
    from printkit.api.release_files import release_files

    with _working_on(order, {}) as notes:
        settled, printable = order.for_format(RELEASE.name).made()
        stem, files = release_files(printable, _reporting(settled.options))
        report(partial(Download.expect_files, stem=stem, count=len(files)))
        for file in files:
            report(partial(Download.add, name=file.name(stem), data=file.render()))
    return notes


def pack(order: PrintOrder) -> list[str]:
    """As `download`, for a race night's two folders."""
    from printkit.api.pack import pack_files

    with _working_on(order, {}) as notes:
        settled, night = order.made()
        files = pack_files(night.job, _reporting(settled.options))
        report(partial(Download.expect_files, stem=stem(night.job.name), count=len(files)))
        for file in files:
            report(partial(Download.add, name=file.path, data=file.render()))
    return notes


def _pictured(name: str) -> Job:
    """The job whose first page stands for a tile of the first screen."""
    if name == "zine" or name in READY_ZINES:
        settings = READY_ZINES[name].settings if name in READY_ZINES else {"file": _STARTER_ZINE}
        # In reading order, a booklet begins with its cover.
        typed = {"layout": "pages", "seed": _PICTURE_SEED, **settings}
        return from_settings(registry.declared("zine"), {k: v for k, v in typed.items() if v}).job
    declaration = registry.declared(name)
    if any(setting.required for setting in declaration.form.settings.values()):
        return next(iter(declaration.in_kit(name, Kit(_PICTURE_SEED, STOCK)))).job
    return PrintOrder(name, declaration.opening, _PICTURE_SEED).made()[1].job


def picture(name: str) -> bytes:
    """A tile's picture for the first screen: its form's first page, or one from the kit."""
    from printkit.api.preview import preview

    with warnings.catch_warnings(action="ignore"):
        return preview(_pictured(name), _reporting({}), 1, _PICTURE_PIXELS).pictures[0]


def warm_up() -> None:
    """Loads the printables, the fonts and the writers before anyone waits for them."""
    picture(next(iter(registry.all_declared())))
