"""How long a zine has to be, and what to say when its pages do not come to that."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.document.jobs import PageRun
from printkit.errors import PrintkitError, blaming, note, refusal
from printkit.impose.folding import MINI_PAGES, SHEET_PAGES
from printkit.inputs.zine import ZineFile
from printkit.inputs.zine_keys import MAX_PAGES, PAGE_COUNT


class ZineLength(NamedTuple):
    pages: int | None
    """With the covers. None takes as few sheets as will do."""
    is_mini: bool


def _in_whole_sheets(count: int | None) -> None:
    if count and (over := count % SHEET_PAGES):
        raise PrintkitError(
            f"A zine cannot have {count} pages, since a folded sheet has {SHEET_PAGES}.",
            f"Use {count - over} or {count - over + SHEET_PAGES}.",
        )


def asked_for(source: ZineFile, given: int | None, is_mini: bool) -> ZineLength:
    """The length that is `given`, or else the zine file's own."""
    problems = source.problems()
    with problems.at(PAGE_COUNT.name, PAGE_COUNT.name):
        _in_whole_sheets(source.page_count)
    problems.report()
    with blaming(PAGE_COUNT.name):
        _in_whole_sheets(given)
    count = given or source.page_count
    if not is_mini:
        return ZineLength(count, is_mini)
    if count and count != MINI_PAGES:
        note(f"A mini zine has {MINI_PAGES} pages, so the page count of {count} does not apply.")
    return ZineLength(MINI_PAGES, is_mini)


def lacking(total: int, length: ZineLength) -> tuple[int, str]:
    """How many pages to add to so many, and why."""
    if length.pages:
        return max(length.pages - total, 0), f"to make {length.pages} pages"
    return -total % SHEET_PAGES, "to fill the last sheet"


def check(total: int, length: ZineLength, runs: Sequence[PageRun], *, is_narrowed: bool) -> None:
    """Refuses a zine that is too long, and says what takes its pages."""
    # What printkit adds, such as a colophon, is not the maker's to cut.
    own = total - sum(run.pages for run in runs if run.added)
    if own > MAX_PAGES:
        raise PrintkitError(f"With its covers the zine has {own} pages.", f"Keep to {MAX_PAGES}.")
    if not length.pages or total <= length.pages:
        return
    shares = "; ".join(
        f"{run.name}, added {run.added}, takes {run.pages}"
        if run.added
        else f"{run.name} takes {run.pages}"
        for run in runs
        if run.first <= total
    )
    if length.is_mini:
        remedy = "Use a smaller {margin}, cut it down" if is_narrowed else "Cut it down"
        raise refusal(
            "A mini zine holds {most} pages, and this one has {total}: {shares}.",
            f"{remedy}, or use {{layout:booklet}}.",
            field="margin" if is_narrowed else "layout",
            most=MINI_PAGES,
            total=total,
            shares=shares,
        )
    raise refusal(
        "The page count is {most}, and the zine needs {total}: {shares}.",
        "Cut it down, or raise the page count to {enough}.",
        most=length.pages,
        total=total,
        shares=shares,
        enough=total + -total % SHEET_PAGES,
    )
