"""A job: the pages that were asked for, before a paper, a theme and a format are chosen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from printkit.document.pages import Document, Page
from printkit.document.sizes import EDGE, Frame, Size
from printkit.document.theme import Theme
from printkit.errors import PrintkitError, refusal
from printkit.words import Phrase

MAX_SHEETS = 10_000

Pages = Callable[[Frame], Iterable[Page]]


class Target(NamedTuple):
    """What a job is being printed on."""

    paper: Size
    format: str
    theme: Theme
    needs_reading_order: bool
    """It is to have tags or form fields."""
    given_margin: float | None = None

    @property
    def margin(self) -> float:
        """What the printer cannot reach."""
        return EDGE if self.given_margin is None else self.given_margin

    def refuse_margin(self) -> None:
        """Raises if a margin was given, which a print shop's file cannot have."""
        if self.given_margin is not None:
            raise refusal(
                "A print shop prints past the cut, so {bleed} leaves no {margin}.",
                "Leave out one of the two.",
                field="margin",
            )


class PageRun(NamedTuple):
    """Pages in a row that one entry of a zine took, or that printkit added."""

    first: int
    pages: int
    name: str
    added: str = ""
    """Why printkit added them. It is empty for those that the zine asks for."""
    title: str = ""

    def __str__(self) -> str:
        last = self.first + self.pages - 1
        numbers = f"Pages {self.first}-{last}" if self.pages > 1 else f"Page {self.first}"
        what = f"added {self.added}: {self.name}" if self.added else self.name
        what = f"{what}, {self.title}" if self.title else what
        return f"{numbers} ({self.pages}): {what}" if self.pages > 1 else f"{numbers}: {what}"


class Job(Struct, frozen=True):
    title: str | Phrase
    """A user's own text, or a Phrase of printkit's."""
    name: str
    """The readable part of the default file name."""
    pages: Pages
    arrange: Callable[[Target], Document] | None = None
    """For what is more than a run of pages, such as cards and zines."""
    seed: str | None = None
    seed_is_new: bool = False
    """Nobody gave the seed, so the same call makes another job each time."""
    sheets: int = 1
    sources: tuple[Path, ...] = ()
    """The files that it was read from, which are never written over."""
    data: Callable[[], Iterable[object]] | None = None
    """What its JSON holds: one dict, or the items of a list."""
    style: Mapping[str, object] = field(default_factory=dict)
    """Output options that its own file gives, such as a zine's theme. The user's options win."""
    one_sided: bool = False
    """It has a key, which a two-sided print could put on the back of a race."""
    usual_format: str | None = None
    """What it is written as where nobody says, if that is not PDF."""
    details: object = None
    """Plain values for JSON, which keep what is typed in its HTML apart from that of other jobs
    with its title. A sheet that has a `Play` goes by that instead."""
    inner_seeds: tuple[str, ...] = ()
    """Other seeds that its pages print, as those of a zine's races."""
    page_runs: Callable[[], Sequence[PageRun]] = tuple
    """What a maker's zine had on its pages when it was last laid out."""

    def __post_init__(self) -> None:
        check_sheets(self.sheets)


def check_sheets(count: int) -> None:
    """Refuses a job of more than `MAX_SHEETS`."""
    if count > MAX_SHEETS:
        raise PrintkitError(
            f"That makes {count:,} sheets, and the limit is {MAX_SHEETS:,}.", "Print them in parts."
        )
