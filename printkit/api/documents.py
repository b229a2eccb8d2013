"""From a job and its options to a document: its pages on the chosen paper, in the chosen theme."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import cast

from msgspec.structs import replace

from printkit.api.inks import chosen_inks
from printkit.api.options import Options, given_margin, has_use, paper_size
from printkit.api.themes import chosen_theme
from printkit.document.inks import RGB, Inks
from printkit.document.jobs import Job, Target, check_sheets
from printkit.document.pages import PRINT_DPI, SCREEN_DPI, Document, Page
from printkit.document.plans import Plan, Side
from printkit.document.sizes import Frame
from printkit.document.theme import BLACK, Theme
from printkit.errors import refusal
from printkit.impose.cutting import n_up, piece_of
from printkit.impose.key_apart import is_key, with_key_apart
from printkit.words import ENGLISH

_N_UP_STEPS = ("Cut the sheets apart along the dashed lines.",)


def with_own_style(job: Job, options: Options) -> Options:
    style = dict(job.style)
    if "theme" in options:
        # The user's theme takes the place of the whole look.
        style.pop("accent", None)
    return cast(Options, {**style, **options})


def theme_of(job: Job, options: Options) -> Theme:
    """The theme that the options and the job's own file choose."""
    theme = chosen_theme(with_own_style(job, options))
    seeds = [seed for seed in (job.seed, *job.inner_seeds) if seed]
    if not theme.mixes_languages:
        # Only quotes matter then, and jobs with equal themes share their caches.
        seeds = [seed for seed in seeds if "'" in seed or '"' in seed]
    return replace(theme, seeds=frozenset(seeds))


def inks_of(job: Job, format: str, options: Options) -> Inks:
    """The inks that the options and the job's own file choose."""
    return chosen_inks(cast(Options, job.style), options) if has_use("inks", format) else RGB


def _picture_dpi(format: str, options: Options, document: Document) -> int:
    if format == "png":
        return max(options.get("dpi") or 0, PRINT_DPI)
    return SCREEN_DPI if format == "html" else document.picture_dpi


def document_of(job: Job, format: str, options: Options, sides: int | None = None) -> Document:
    """The job on paper. With `sides`, only so many at the start are sure to be final."""
    document = _on_paper(job, format, options, sides)
    # A picture has no back.
    return with_key_apart(document) if document.one_sided and format != "png" else document


def _on_paper(job: Job, format: str, options: Options, sides: int | None) -> Document:
    paper = paper_size(options)
    copies, up = options.get("copies", 1), options.get("up", 1)
    check_sheets(job.sheets * copies)
    theme, inks = theme_of(job, options), inks_of(job, format, options)
    if inks.kind == "cmyk":
        # A press's black takes the place of the theme's ink, also in the user's drawings.
        theme = replace(theme, ink=BLACK)
    needs_reading_order = "fillable" in options or "tagged" in options
    target = Target(paper, format, theme, needs_reading_order, given_margin(options))
    if job.arrange:
        if up > 1:
            raise refusal(
                "{up} is for single sheets; this has a layout of its own.",
                "Leave it out.",
                field="up",
            )
        document = job.arrange(target)
    else:
        frame = Frame.of(piece_of(paper, up), theme, target.margin)
        title = theme.words.of(job.title)
        document = Document(title, frame.size, lambda: job.pages(frame), theme=theme)
    document = replace(document, pages=partial(_enlarged, document.pages))
    one_sided = document.one_sided or job.one_sided
    document = replace(document, margin=target.margin, one_sided=one_sided)
    document = replace(document, english_title=ENGLISH.of(job.title), details=job.details)
    document = replace(document, inks=inks, picture_dpi=_picture_dpi(format, options, document))
    if up > 1:
        # One side more than is asked for, since a short run would be repeated to fill its paper.
        pages = list(islice(document.pages(), None if sides is None else (sides + 1) * up))
        return replace(document, pages=lambda: pages, plan=_shared(pages, target, up, copies))
    if document.plan:
        check_sheets(len(document.plan.sides) * copies)
        return replace(document, plan=document.plan._replace(sides=[*document.plan.sides] * copies))
    if copies > 1:
        return replace(document, pages=partial(_copied, document, copies))
    return document


def _enlarged(pages: Callable[[], Iterable[Page]]) -> Iterator[Page]:
    return map(Page.enlarged, pages())


def _shared(pages: list[Page], target: Target, up: int, copies: int) -> Plan:
    """Pages `up` to a side. Keys come last, on paper of their own."""
    keys = [at for at, page in enumerate(pages) if is_key(page)]
    others = [at for at, page in enumerate(pages) if not is_key(page)]
    sides: list[Side] = []
    for run in filter(None, (others, keys)):
        # A sheet that would leave part of the paper empty is repeated to fill it.
        repeats = max(1, up // len(run))
        sides += n_up(run * repeats * copies, target.paper, up, target.margin)
    return Plan(target.paper, sides, steps=_N_UP_STEPS)


def _copied(document: Document, copies: int) -> Iterator[Page]:
    """The pages so many times over. Keys come after all the copies of what they are for."""
    for _, run in groupby(document.pages(), is_key):
        plain = []
        for page in run:
            yield page
            plain.append(page._replace(title=""))
        for _ in range(copies - 1):
            yield from plain
