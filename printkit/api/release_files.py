"""The files of a zine's release: to read, to print at home, for a print shop and for a store."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from typing import NamedTuple, cast

from msgspec.structs import replace

from printkit.api import writers
from printkit.api.documents import inks_of, theme_of
from printkit.api.inks import PREVIEW
from printkit.api.options import (
    CHOSEN_BY_A_RELEASE,
    Options,
    blaming_margin,
    checked,
    given_margin,
    paper_size,
)
from printkit.api.printable import Printable
from printkit.api.release_pictures import THUMBNAIL, THUMBNAIL_DPI, shop_pictures
from printkit.declare.type_checks import check_type
from printkit.document.inks import RGB
from printkit.document.jobs import Job, Target
from printkit.document.pages import SCREEN_DPI, Document
from printkit.document.sizes import INCH, MM, PAPERS, Size
from printkit.errors import PrintkitError, refusal
from printkit.garbage_collector import seldom_collected
from printkit.impose.folding import SHEET_PAGES, THICKEST_FOLD
from printkit.output import names
from printkit.play import keys
from printkit.printables.zine.imposition import (
    BOOKLET,
    MINI,
    PAGE_SIZED,
    PAGES,
    Imposition,
    ZineJob,
)
from printkit.words import ENGLISH

_SHOP_BLEED = 3 * MM
_SHOP_SAFE = 0.25 * INCH
# Half the thickness of a leaf of 80 g/m² paper.
_SPINE_A_PAGE = 0.05 * MM
_HOME_PAPERS = ("a4", "letter")
_MINI_DPI = 300
_TO_THE_EDGE = "0mm"
_WHOLE, _INSIDE, _COVER = "-print-shop", "-inside", "-cover"
OPTIONAL_ENDINGS = re.compile(
    r"-(cover|thumbnail|preview-\d)\.png"
    r"|-(print-shop|inside|cover)\.pdf"
    r"|-(print-shop|inside|cover|booklet)-(ink|accent|preview)\.pdf"
)
"""Of the files that one release of a zine may have, and the next not."""


class ReleaseFile(NamedTuple):
    """One file of a release, not yet rendered."""

    ending: str
    format: str
    render: Callable[[], bytes]

    def name(self, stem: str) -> str:
        return f"{stem}{self.ending}.{self.format}"


def _without(options: Options, *left_out: str) -> Options:
    return cast(Options, {name: value for name, value in options.items() if name not in left_out})


def _in_rgb(options: Options) -> Options:
    return {**_without(options, "profile"), "inks": "rgb"}


@seldom_collected()
def _rendered(job: Job, format: str, options: Options, at: int) -> bytes:
    """The file at this place among those that the job writes."""
    out = BytesIO()
    with blaming_margin(options):
        write = list(writers.files(job, format, options).writers)[at]
        write(out)
    return out.getvalue()


def _files(ending: str, format: str, job: Job, options: Options) -> list[ReleaseFile]:
    """One edition's file, or for a risograph its plates and their preview."""
    options = checked(options if format == "png" else _without(options, "dpi"), format)
    return [
        ReleaseFile(ending + part, format, partial(_rendered, job, format, options, at))
        for at, part in enumerate(writers.endings(job, format, options))
    ]


def _edition(job: ZineJob, imposition: Imposition) -> ZineJob:
    """The zine put on paper in another way, with its own trim, safe margin and pages."""
    own = job.imposition
    return job.imposed_as(imposition._replace(trim=own.trim, safe=own.safe, room=own.room))


def _folded(job: ZineJob, keeps_to_paper: bool) -> ZineJob:
    if job.imposition.layout == MINI:
        return job
    booklet = job.imposition._replace(layout=BOOKLET, bleed=None, keeps_to_paper=keeps_to_paper)
    return job.imposed_as(booklet)


def _to_read(job: Job, document: Document, options: Options) -> Iterator[ReleaseFile]:
    has_blanks = any(field for page in document.pages() for field in keys.fields(page))
    yield from _files("-screen", "pdf", job, {**options, "tagged": True, "fillable": has_blanks})
    yield from _files("", "html", job, _without(options, "engine"))


def _to_print_at_home(job: ZineJob, options: Options) -> Iterator[ReleaseFile]:
    """The zine to fold, on each home paper. Only folded editions heed the flip and the margin."""
    kind = "" if job.imposition.layout == MINI else "-booklet"
    for paper in _HOME_PAPERS:
        on_paper: Options = {**_in_rgb(options), "paper": paper}
        yield from _files(f"{kind}-{paper}", "pdf", _folded(job, keeps_to_paper=True), on_paper)


def _spine(job: ZineJob, page_count: int) -> float:
    """The spine that the maker gave, or a guess for a book that staples cannot hold."""
    if job.shop.spine is not None:
        return job.shop.spine
    is_stapled = page_count <= SHEET_PAGES * (job.imposition.signature or THICKEST_FOLD)
    return 0 if is_stapled else page_count * _SPINE_A_PAGE


def _for_a_shop(job: ZineJob, page_count: int, options: Options) -> dict[str, list[ReleaseFile]]:
    """The editions in the chosen inks, by what their names end in."""
    inks = inks_of(job, "pdf", options)
    if job.imposition.layout == MINI:
        return {} if inks == RGB else {_WHOLE: _files(_WHOLE, "pdf", job, options)}
    bleed = _SHOP_BLEED if job.imposition.bleed is None else job.imposition.bleed
    trimmed = Imposition(PAGES, bleed=bleed)
    no_margin = _without(options, "margin")
    inside: Options = {**no_margin, "mono": True} if job.shop.black_inside else no_margin
    cover = trimmed._replace(part="cover", spine=_spine(job, page_count))
    editions = {
        _WHOLE: (_edition(job, trimmed), no_margin),
        _INSIDE: (_edition(job, trimmed._replace(part="inside")), inside),
        _COVER: (_edition(job, cover), no_margin),
    }
    if inks.kind == "riso":
        # A risograph prints the sheets that are folded.
        editions["-booklet"] = _folded(job, keeps_to_paper=False), options
    return {ending: _files(ending, "pdf", *edition) for ending, edition in editions.items()}


def _pictures(job: ZineJob, document: Document, options: Options) -> Iterator[ReleaseFile]:
    is_mini = job.imposition.layout == MINI
    if is_mini:
        options = {"dpi": _MINI_DPI, **options}
    for ending, shown in shop_pictures(document, job.shop.previews, is_mini):
        own: Options = {**options, "dpi": THUMBNAIL_DPI} if ending == THUMBNAIL else options
        arranged = replace(job, arrange=partial(_as_it_is, shown))
        yield from _files(ending, "png", arranged, own)


def _as_it_is(document: Document, target: Target) -> Document:
    return document


def _preflight(
    job: ZineJob,
    stem: str,
    shop: dict[str, list[ReleaseFile]],
    document: Document,
    options: Options,
) -> bytes:
    from printkit.api.preflight import ShopFiles, preflight

    def finished(ending: str) -> dict[str, bytes]:
        plates = (each for each in shop.get(ending, ()) if not each.ending.endswith(PREVIEW))
        return {each.name(stem): each.render() for each in plates}

    whole = finished(_WHOLE)
    if job.imposition.layout == MINI:
        # On the sheet its pages have no numbers, and no edges to measure from.
        unfolded = _edition(job, Imposition(MINI, in_order=True))
        (panels,) = _files("", "pdf", unfolded, _in_rgb(options))
        in_order = panels.render()
    else:
        in_order = next(iter(whole.values()))
    files = ShopFiles(
        whole,
        finished(_INSIDE),
        finished(_COVER),
        in_order,
        [document.with_reach(page, at) for at, page in enumerate(document.pages())],
        inks_of(job, "pdf", options),
        job.imposition.safe,
        job.shop.black_inside,
        spine_is_a_guess=job.shop.spine is None,
    )
    # It is read at a desk, whatever size and style the zine has.
    plain = _without(_in_rgb(options), "dpi", "margin", "css", "templates", "engine")
    if plain.get("paper") not in _HOME_PAPERS:
        plain["paper"] = "letter" if plain.get("paper") == "half-letter" else "a4"
    return Printable(preflight(job.title, files, job.style)).render("pdf", **plain)


def _zine_job(zine: Printable) -> ZineJob:
    """The zine's job with a release's safe margin. A mini zine is not trimmed, and needs none."""
    check_type("zine", zine, Printable)
    job = zine.job
    if not isinstance(job, ZineJob):
        raise PrintkitError("Only a zine has a release.", "Give what zine() returns.")
    if job.imposition.safe is None and job.imposition.layout != MINI:
        return job.imposed_as(job.imposition._replace(safe=_SHOP_SAFE))
    return job


def _with_the_same_pages(job: ZineJob, options: Options) -> ZineJob:
    """The job laid out in the room that all its editions have, so that each has the same pages."""
    theme, paper, margin = theme_of(job, options), paper_size(options), given_margin(options)
    folded = _folded(job, keeps_to_paper=True).imposition
    editions = [
        (folded, each, margin) for each in (paper, *(PAPERS[name] for name in _HOME_PAPERS))
    ]
    if job.imposition.layout != MINI:
        # A paper that is the page itself is not folded in half.
        editions = editions[1:] if paper in PAGE_SIZED else editions
        editions.append(
            (_edition(job, Imposition(PAGES, bleed=_SHOP_BLEED)).imposition, paper, None)
        )
    rooms = [
        imposition.room_on(job.binding, Target(each, "pdf", theme, False, given))
        for imposition, each, given in editions
    ]
    room = Size(min(each.width for each in rooms), min(each.height for each in rooms))
    return job.imposed_as(job.imposition._replace(room=room))


def release_files(zine: Printable, options: Options) -> tuple[str, list[ReleaseFile]]:
    """The start of every file's name, and the files, which are not yet rendered."""
    job = _zine_job(zine)
    options = checked(_without(options, "dpi"), "pdf") | checked({"dpi": options.get("dpi")}, "png")
    for name in CHOSEN_BY_A_RELEASE:
        if name in options:
            cause = f"A release chooses {{{name}}} for each of its files."
            raise refusal(cause, "Leave it out.", field=name)
    job = _with_the_same_pages(job, options)
    is_mini = job.imposition.layout == MINI
    # In English, so that a new wording replaces the files of the old.
    stem = (names.stem(ENGLISH.of(job.title)) or "zine") + (f"-{MINI}" if is_mini else "")

    to_read = _edition(
        job, Imposition(MINI if is_mini else PAGES, in_order=True, picture_dpi=SCREEN_DPI)
    )
    on_screen: Options = {**_in_rgb(options), "margin": _TO_THE_EDGE}
    target = Target(paper_size(options), "png", theme_of(job, options), False, given_margin=0)
    document = to_read.imposition.arrange(job.binding, target)
    # The preflight measures these, so each is kept once it is made.
    shop = {
        ending: [file._replace(render=cache(file.render)) for file in files]
        for ending, files in _for_a_shop(job, len(list(document.pages())), options).items()
    }
    at_home = list(_to_print_at_home(job, options))
    measured = shop or {_WHOLE: at_home}
    return stem, [
        *_to_read(to_read, document, on_screen),
        *at_home,
        *(file for files in shop.values() for file in files),
        *_pictures(to_read, document, on_screen),
        ReleaseFile(
            "-preflight", "pdf", partial(_preflight, job, stem, measured, document, options)
        ),
    ]
