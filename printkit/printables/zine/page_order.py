"""A zine's inside pages in a row: its entries' own, and the fillers that space and pad them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.document.jobs import PageRun
from printkit.document.pages import Page
from printkit.inputs.zine import Entry
from printkit.printables.zine.filler_pages import Filler
from printkit.printables.zine.spine_and_numbers import is_right_page
from printkit.words.language_marks import unmarked

_KEY_APART = "to keep the key away from a race"
_SPREAD = "to start a spread on a left page"
_NO_ISOLATES = str.maketrans("", "", "\u2066\u2067\u2068\u2069")

Sections = list[list[Page]]
"""Each entry's pages."""


class BoundPage(NamedTuple):
    """A page in its place, with where it came from."""

    page: Page
    entry: int | None = None
    """Its entry's index. A page that was added has none."""
    name: str = ""
    """Of an added page."""
    why: str = ""
    is_loose: bool = False
    """It prints on a sheet of its own, after a mini zine."""


def added(filler: Filler, why: str) -> BoundPage:
    return BoundPage(filler.page, name=filler.id, why=why)


def spaced(
    sections: Sections, fillers: Iterator[Filler], first_number: int, is_mini: bool
) -> list[BoundPage]:
    """The pages in a row, with fillers that start spreads on the left and keep keys apart."""
    row: list[BoundPage] = []
    for entry, section in enumerate(sections):
        for page in section:
            # Neighbors either face each other or are the two sides of one leaf.
            if row and {row[-1].page.role, page.role} == {"puzzle", "key"}:
                row.append(added(next(fillers), _KEY_APART))
            starts_right = is_right_page(first_number + len(row))
            if page.facing and starts_right and (page.foreign or not is_mini):
                row.append(added(next(fillers), _SPREAD))
            row.append(BoundPage(page, entry))
    return row


def page_runs(row: Sequence[BoundPage], entries: Sequence[Entry], first: int) -> list[PageRun]:
    """Which pages each entry took, and which were added."""
    runs = []
    for (entry, name, why), group in groupby(row, lambda each: (each.entry, each.name, each.why)):
        pages = [each.page for each in group]
        if entry is not None:
            name = entries[entry].place
        title = unmarked(pages[0].bookmark).translate(_NO_ISOLATES)
        runs.append(PageRun(first, len(pages), name, why, "" if why else title))
        first += len(pages)
    return runs
