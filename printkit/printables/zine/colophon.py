"""The one place where a maker's zine gives its credits, its marks and what a reprint needs."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.document import theme
from printkit.document.layout import legend
from printkit.document.layout.blocks import SPRING, Block, Stack, Text
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.printables import parts
from printkit.words import Phrase, Words

TITLE = Phrase("Colophon")
MADE_WITH = Phrase(
    "Made with printkit, an unofficial play aid that words the rules itself and adds the solo "
    "races, odds and story sparks. † marks its rulings, which fill gaps that the authors left, "
    "and ‡ marks house rules."
)


class Colophon(NamedTuple):
    """All that it says, as it prints."""

    credits: Sequence[str] = ()
    reprints: Sequence[str] = ()
    """A line for each seed and garage, with the pages that it prints."""


def _notes_on(page: Page) -> list[str]:
    blocks = (box.block for box in page.box().walk())
    return [each.for_colophon for each in blocks if isinstance(each, Stack) and each.for_colophon]


def reprints(words: Words, pages: Sequence[Page], first_number: int) -> list[str]:
    """What the pages' footers would have said. Sheets that say the same share a line."""
    sheets_by_note: dict[str, dict[int, str]] = {}
    start, title = first_number, ""
    for number, page in enumerate(pages, first_number):
        if page.bookmark:
            start, title = number, page.bookmark
        for note in _notes_on(page):
            sheets_by_note.setdefault(note.replace(legend.LEAD, ""), {})[start] = title
    lines = []
    for note, sheets in sheets_by_note.items():
        # A note of house rules alone needs no line where a race's line ends with them.
        if any(other.endswith(f" · {note}") for other in sheets_by_note):
            continue
        named = (
            words("{title} (page {page})", title=title, page=number)
            for number, title in sheets.items()
        )
        lines.append(words("To reprint {sheets}: {note}.", sheets=words.all_of(named), note=note))
    return lines


def pages(frame: Frame, colophon: Colophon, opening: Sequence[Block] = ()) -> list[Page]:
    """The colophon on a page of its own, at whose foot it stands as in a book."""
    title = frame.words(TITLE)
    blocks = [
        SPRING,
        parts.masthead(frame, parts.NOTHING, title),
        *opening,
        *(Text(sentence, theme.BODY) for sentence in colophon.credits if sentence),
        *(Text(line, theme.SMALL) for line in colophon.reprints),
    ]
    again = parts.continued(frame.words, title)
    return Sheet(title, blocks, again=again, gap=5, ruled=False, key="colophon").fit(frame)
