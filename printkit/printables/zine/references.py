"""Finds the page that a reference in a zine's text names."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.errors import PrintkitError, quoted, unknown
from printkit.games.scrib_doon.courses import slug
from printkit.inputs.zine import Entry
from printkit.printables.zine.page_order import BoundPage

Targets = dict[str, list[int]]
"""The numbers of the pages that go by each name."""


def targets(row: Sequence[BoundPage], entries: Sequence[Entry], first_number: int) -> Targets:
    """An entry's id wins over a page's title, and that over an entry's kind."""
    kinds: Targets = defaultdict(list)
    titles: Targets = defaultdict(list)
    ids: Targets = defaultdict(list)
    started = set()
    for number, (page, at, *_) in enumerate(
        (each for each in row if not each.is_loose), first_number
    ):
        if title := slug(page.bookmark):
            titles[title].append(number)
        if at is not None and at not in started:
            started.add(at)
            kinds[entries[at].kind].append(number)
            if id := slug(entries[at].values.get("id", "")):
                ids[id].append(number)
    return {**kinds, **titles, **ids}


def page_of(known: Targets, name: str) -> int:
    numbers = known.get(slug(name))
    if not numbers:
        raise unknown("page to refer to", name, [each for each in known if len(known[each]) == 1])
    if len(numbers) > 1:
        raise PrintkitError(
            f"A reference to {quoted(name)} could mean page {numbers[0]} or {numbers[1]}.",
            'Give the page an id of its own, such as id = "map", and refer to that.',
        )
    return numbers[0]
