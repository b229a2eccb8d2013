"""Which files the kit has, and how two processes share the making of them."""

import warnings
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from printkit.api.options import Options
from printkit.api.printable import Printable
from printkit.document.jobs import Job
from printkit.errors import PrintkitError, PrintkitWarning, note
from printkit.garbage_collector import seldom_collected
from printkit.host import host
from printkit.printables import registry
from printkit.printables.declaration import Kit, Sample
from printkit.printables.purposes import PURPOSES, Purpose
from printkit.printables.zine.featured_games import GAME_ON_SHELF
from printkit.words import ENGLISH

_THUMBNAIL_DPI = 60
_MADE_ASIDE = ("zine", "solo", "scoresheet", "league", "ledger", "rules")
"""The printables whose samples the second process makes. They are about half of the work."""
_NOT_ASIDE = {"zine-rally", "zine-rally-mini", "zine-garang"}
"""These samples stay with the rallies and the cards, whose art they share."""


class MadeSample(NamedTuple):
    files: dict[str, bytes]
    """By format."""
    thumbnail: bytes


class _Share(NamedTuple):
    """What the second process sends back."""

    made: dict[str, MadeSample]
    notes: list[str]
    pages: int


def _samples_of(printables: Iterable[str], kit: Kit) -> Iterator[Sample]:
    for name in printables:
        declaration = registry.declared(name)
        usual = GAME_ON_SHELF.get(declaration.shelf, "")
        for sample in declaration.in_kit(name, kit):
            yield sample._replace(game=sample.game or usual, printable=name)


def contents(kit: Kit) -> dict[Purpose, list[Sample]]:
    """The kit's files, by purpose. Each stands with its printable, unless a purpose names it."""
    named = {name for purpose in PURPOSES for name in purpose.names}
    samples: dict[str, list[Sample]] = {}
    for sample in _samples_of(registry.PRINTABLES, kit):
        place = sample.name if sample.name in named else sample.printable
        samples.setdefault(place, []).append(sample)
    return {
        purpose: [sample for name in purpose.among(samples) for sample in samples[name]]
        for purpose in PURPOSES
    }


def _drafted_once(job: Job) -> Job:
    """The job, with the same pages for its PDF and its HTML."""
    return replace(job, pages=cache(lambda frame: list(job.pages(frame))))


def _made(samples: Iterable[Sample], options: Options) -> dict[str, MadeSample]:
    """By name. A sample that is too large for the margin gives only a note."""
    from printkit.render.png import pages

    for_html = options.copy()
    for_html.pop("engine", None)
    made = {}
    for name, caption, job, *_ in samples:
        printable = Printable(_drafted_once(job))
        try:
            pdf, html = printable.render("pdf", **options), printable.render("html", **for_html)
        except PrintkitError as error:
            if any(problem.field != "margin" for problem in error.problems):
                raise
            title = ENGLISH.of(caption)
            note(f"The kit leaves out “{title}”, which does not fit inside so wide a margin.")
            continue
        made[name] = MadeSample({"pdf": pdf, "html": html}, pages.first_page(pdf, _THUMBNAIL_DPI))
    return made


def _second_share(kit: Kit, names: set[str], options: Options) -> _Share:
    # A job cannot be pickled, so it is made again from the kit's seed and garage.
    samples = [each for each in _samples_of(_MADE_ASIDE, kit) if each.name in names]
    pages = 0

    def count_page() -> None:
        nonlocal pages
        pages += 1

    with warnings.catch_warnings(record=True, action="ignore") as caught:
        warnings.simplefilter("always", PrintkitWarning)
        made = _made(samples, {**options, "progress": count_page})
    return _Share(made, [str(each.message) for each in caught or ()], pages)


@seldom_collected()
def make_samples(kit: Kit, samples: list[Sample], options: Options) -> dict[str, MadeSample]:
    """Each sample's files and thumbnail, by its name."""
    aside = {sample.name for sample in samples if sample.printable in _MADE_ASIDE} - _NOT_ASIDE
    to_send = options.copy()
    progress = to_send.pop("progress", None)
    with host.work_aside(partial(_second_share, kit, aside, to_send)) as wait_for_share:
        made = _made((sample for sample in samples if sample.name not in aside), options)
        share = wait_for_share()
    for text in share.notes:
        note(text)
    if progress:
        for _ in range(share.pages):
            progress()
    return made | share.made
