"""A Markdown file as a sheet by itself."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from printkit.declare.parameters import Ask, FilePath
from printkit.document.assets import TEMPLATES
from printkit.document.jobs import Job
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.document.text.quotes import ENGLISH_QUOTES, quotes_of
from printkit.errors import PrintkitError, quoted
from printkit.inputs.folder import Folder
from printkit.inputs.text import MAX_MEDIA_BYTES, read_text
from printkit.printables.declaration import Encoding, Kit, Sample, Shelf, printable
from printkit.words import Phrase

_STARTER = TEMPLATES / "starters" / "sheet.md"


def _samples(kit: Kit) -> Iterator[Sample]:
    yield Sample("sheet", Phrase("A sheet from Markdown"), sheet(_STARTER))


@printable(Shelf.OWN, samples=_samples, in_zines=False, title="Your own sheet")
def sheet(
    file: Annotated[
        FilePath,
        Ask(
            "A Markdown file.",
            is_argument=True,
            label="Text",
            suffixes=(".md", ".markdown"),
            holds=("markdown",),
            common=True,
        ),
    ],
    *,
    columns: Annotated[int, Ask("Columns of text.", limits=(1, 3), common=True)] = 1,
    encoding: Encoding = None,
) -> Job:
    """Your Markdown as a sheet to fill in, such as a character sheet or a bracket."""
    from printkit import markdown
    from printkit.markdown.story import plain
    from printkit.printables import text_pages

    path = Path(file)
    folder = Folder(path.parent, "sheet")
    source = read_text(path, encoding, MAX_MEDIA_BYTES)
    story = cache(partial(markdown.read, "", source, path, folder))
    # It is read now, to report mistakes, and again only if it is printed with other quotes.
    first = story(ENGLISH_QUOTES)
    if names := markdown.references_in(first):
        raise PrintkitError(
            f"{path.name} refers to the page {quoted(names[0])}, and only a zine has such pages.",
            "Remove the reference, or print the text in a zine.",
        )

    def pages(frame: Frame) -> list[Page]:
        return text_pages.sheet(frame, story(quotes_of(frame.theme.lang)), columns)

    return Job(
        plain(first.title) or path.stem,
        f"sheet {path.stem}",
        pages,
        sources=(path, *folder.used),
        details=path.name,
    )
