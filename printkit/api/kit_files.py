"""Which files the kit has, and how two processes share the making of them."""

import warnings
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from printkit.api.options import Options
from printkit.api.printable import Printable
from printkit.errors import PrintkitError, PrintkitWarning, note
from printkit.garbage_collector import seldom_collected
from printkit.host import host
from printkit.printables import registry
from printkit.printables.declaration import Kit, Sample
from printkit.printables.purposes import PURPOSES, READY_ZINES, Purpose
from printkit.printables.zine.featured_games import GAME_ON_SHELF
from printkit.words import ENGLISH

_THUMBNAIL_DPI = 60
_MADE_ASIDE = {*READY_ZINES, "segments"}
"""The samples that the second process makes. They are about half of the work."""


class MadeSample(NamedTuple):
    files: dict[str, bytes]
    """By format."""
    thumbnail: bytes


class _Share(NamedTuple):
    """What the second process sends back."""

    made: dict[str, MadeSample]
    notes: list[str]
    pages: int


def contents(kit: Kit) -> dict[Purpose, list[Sample]]:
    """The kit's files, by purpose. Each stands with its printable, unless a purpose names it."""
    named = {name for purpose in PURPOSES for name in purpose.names}
    samples: dict[str, list[Sample]] = {}
    for name, declaration in registry.all_declared().items():
        usual = GAME_ON_SHELF.get(declaration.shelf, "")
        for sample in declaration.in_kit(name, kit):
            place = sample.name if sample.name in named else name
            samples.setdefault(place, []).append(sample._replace(game=sample.game or usual))
    return {
        purpose: [sample for name in purpose.among(samples) for sample in samples[name]]
        for purpose in PURPOSES
    }


def _made(samples: Iterable[Sample], options: Options) -> dict[str, MadeSample]:
    """By name. A sample that is too large for the margin gives only a note."""
    from printkit.render.png import pages

    for_html = options.copy()
    for_html.pop("engine", None)
    made = {}
    for name, caption, job, _ in samples:
        printable = Printable(job)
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


@seldom_collected()
def _second_share(kit: Kit, names: set[str], options: Options) -> _Share:
    # A job cannot be pickled, so it is made again from the kit's seed and garage.
    samples = [each for group in contents(kit).values() for each in group if each.name in names]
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
    aside = _MADE_ASIDE & {sample.name for sample in samples}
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
