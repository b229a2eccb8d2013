"""A zine's release: all the files that go on a shop's page, written in one go."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, Unpack, cast

from msgspec.structs import replace

from printkit.api.documents import theme_of
from printkit.api.options import CHOSEN_BY_A_RELEASE, Options, checked, paper_size
from printkit.api.printable import Printable, style_files
from printkit.api.shop_previews import MOST_PREVIEWS, may_show, previews
from printkit.declare.parameters import FilePath
from printkit.declare.type_checks import check_type
from printkit.document.jobs import Job, Target
from printkit.document.pages import Document
from printkit.document.plans import Plan, Side, Slot
from printkit.document.sizes import MM, Size
from printkit.errors import PrintkitError, each_note_once, note, refusal
from printkit.output import names
from printkit.output.ownership import is_among, is_sealed
from printkit.output.staging import Staging, explained
from printkit.play import keys
from printkit.printables.zine.imposition import BOOKLET, MINI, PAGES, Imposition, ZineJob
from printkit.words import ENGLISH

_SHOP_BLEED = 3 * MM
_HOME_PAPERS = ("a4", "letter")
_MINI_DPI = 300
_TO_THE_EDGE = "0mm"
_TO_SHOW = "To show a page, give it preview = true in a zine file."


class ReleaseFile(NamedTuple):
    """One file of a release, not yet rendered."""

    ending: str
    format: str
    job: Job
    options: Options

    def name(self, stem: str) -> str:
        return f"{stem}{self.ending}.{self.format}"

    def render(self) -> bytes:
        return Printable(self.job).render(self.format, **self.options)


def _without(options: Options, *left_out: str) -> Options:
    return cast(Options, {name: value for name, value in options.items() if name not in left_out})


def _to_print(job: ZineJob, options: Options) -> Iterator[ReleaseFile]:
    """The PDFs for home printers and a print shop. Only these heed the flip, margin and so on."""
    options = _without(options, "dpi")
    if job.imposition.layout == MINI:
        for paper in _HOME_PAPERS:
            yield ReleaseFile(f"-{paper}", "pdf", job, {**options, "paper": paper})
        return
    booklet = job.imposed_as(job.imposition._replace(layout=BOOKLET, bleed=None))
    for paper in _HOME_PAPERS:
        yield ReleaseFile(f"-booklet-{paper}", "pdf", booklet, {**options, "paper": paper})
    bleed = _SHOP_BLEED if job.imposition.bleed is None else job.imposition.bleed
    for_shop = job.imposed_as(Imposition(PAGES, bleed=bleed))
    yield ReleaseFile("-print-shop", "pdf", for_shop, _without(options, "margin"))


def _to_read(job: Job, document: Document, options: Options) -> Iterator[ReleaseFile]:
    options = _without(options, "dpi")
    has_blanks = any(field for page in document.pages() for field in keys.fields(page))
    yield ReleaseFile("-screen", "pdf", job, {**options, "tagged": True, "fillable": has_blanks})
    yield ReleaseFile("", "html", job, _without(options, "engine"))


def _side_by_side(document: Document, pages: range) -> Callable[[Target], Document]:
    width, height = document.size
    side = Side(tuple(Slot(page, at * width, 0) for at, page in enumerate(pages)))
    return lambda _: replace(document, plan=Plan(Size(len(pages) * width, height), [side]))


def _on_screen(job: ZineJob, options: Options) -> Document:
    theme = theme_of(job, options)
    target = Target(paper_size(options), "png", theme, False, given_margin=0)
    return job.imposition.arrange(job.binding, target)


def _pictures(job: ZineJob, document: Document, options: Options) -> Iterator[ReleaseFile]:
    front, *_ = document.pages()
    inside = previews(document)
    if not may_show(front):
        note(f"The release has no cover picture, as the first page may hold secrets. {_TO_SHOW}")
    if not inside:
        note(f"The release has no preview, as the pages may hold secrets or are bare. {_TO_SHOW}")
    shown = {"-cover": range(1)} if may_show(front) else {}
    if job.imposition.layout == MINI:
        # Three spreads would give the whole of it away.
        inside, options = inside[:1], {"dpi": _MINI_DPI, **options}
    shown |= {f"-preview-{number}": pages for number, pages in enumerate(inside, 1)}
    for ending, pages in shown.items():
        yield ReleaseFile(
            ending, "png", replace(job, arrange=_side_by_side(document, pages)), options
        )


def _stale_pictures(base: Path, kept: list[Path]) -> list[Path]:
    """The pictures of an earlier release that this one does not replace."""
    endings = ("cover", *(f"preview-{number}" for number in range(1, MOST_PREVIEWS + 1)))
    every = (Path(f"{base}-{ending}.png") for ending in endings)
    return [
        path for path in every if path.is_file() and is_sealed(path) and not is_among(path, kept)
    ]


def release_files(zine: Printable, options: Options) -> tuple[str, list[ReleaseFile]]:
    """The start of every file's name, and the files, which are not yet rendered."""
    check_type("zine", zine, Printable)
    job = zine.job
    if not isinstance(job, ZineJob):
        raise PrintkitError("Only a zine has a release.", "Give what zine() returns.")
    options = checked(_without(options, "dpi"), "pdf") | checked({"dpi": options.get("dpi")}, "png")
    for name in CHOSEN_BY_A_RELEASE:
        if name in options:
            cause = f"A release chooses {{{name}}} for each of its files."
            raise refusal(cause, "Leave it out.", field=name)
    is_mini = job.imposition.layout == MINI
    in_order = job.imposed_as(Imposition(MINI if is_mini else PAGES, on_screen=True))
    on_screen: Options = {**options, "margin": _TO_THE_EDGE}
    document = _on_screen(in_order, on_screen)
    files = [
        *_to_read(in_order, document, on_screen),
        *_to_print(job, options),
        *_pictures(in_order, document, on_screen),
    ]
    # In English, so that a new wording replaces the files of the old.
    stem = names.stem(ENGLISH.of(job.title)) or "zine"
    return f"{stem}-{MINI}" if is_mini else stem, files


def release(zine: Printable, path: FilePath, **options: Unpack[Options]) -> list[Path]:
    """Write what a shop's page needs into the folder at `path`, and return the files' paths."""
    with each_note_once():
        stem, files = release_files(zine, options)
        base = Path(path, stem)
        sources = [*zine.job.sources, *style_files(options)]
        paths = [Path(path, file.name(stem)) for file in files]
        with Staging(None, sources, bool(options.get("force")), renews=True) as staging:
            staging.check(paths)
            with explained(base):
                staging.remove(_stale_pictures(base, [*paths, *sources]))
            for each, file in zip(paths, files, strict=True):
                data = file.render()
                with staging.open(each) as out:
                    out.write(data)
    return staging.paths
