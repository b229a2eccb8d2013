"""The kinds of page that only zines have. Each function's parameters are its keys."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace

from printkit.declare import fields
from printkit.declare.parameters import Ask, FilePath
from printkit.document import theme
from printkit.document.jobs import Pages
from printkit.document.layout.blocks import SPRING, Text
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.quotes import quotes_of
from printkit.errors import PrintkitError, refusal
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.inputs.folder import Folder
from printkit.inputs.text import MAX_MEDIA_BYTES, read_text
from printkit.printables import parts
from printkit.printables.declaration import Encoding
from printkit.printables.scrib_doon import answer_key
from printkit.printables.scrib_doon.race_runs import Races
from printkit.printables.zine import colophon as colophon_page
from printkit.printables.zine import contents as contents_page
from printkit.printables.zine import filler_pages, full_page_pictures, references
from printkit.printables.zine import lesson as lesson_pages
from printkit.printables.zine import record as record_page
from printkit.printables.zine.featured_games import FeaturedGames
from printkit.printables.zine.full_page_pictures import FullPicture
from printkit.user_pictures import picture_block
from printkit.words import Phrase

# More than any page has, so that only the width limits a picture.
_ANY_HEIGHT = 100_000
_ANY_PAGE = 10

# It seeds the page's picture, in every edition.
_NOTES = "Notes"
_TITLE_HELP = "The page's title, which the contents list."

Title = Annotated[str, Ask(_TITLE_HELP, parse=fields.name)]


@dataclass
class ZineContext:
    """What a page may need to know of the zine that it is in."""

    folder: Folder
    seed: str
    rules: Ruleset
    lang: str
    """As the zine file gives it."""
    welcome: str | Phrase
    """What stands above contents that have no text of their own."""
    solo_runs: list[Races] = field(default_factory=list)
    """Complete once every entry is read, which is before any page is laid out."""
    inner_seeds: list[str] = field(default_factory=list)
    """Those of its entries."""
    featured: FeaturedGames = field(default_factory=FeaturedGames)
    listed: list[contents_page.ContentsLine] = field(default_factory=list)
    """The titles for the contents, with their page numbers."""
    colophon: colophon_page.Colophon = field(default_factory=colophon_page.Colophon)
    refers: bool = False
    """A text refers to a page by its number."""
    targets: references.Targets | None = None
    """None until the pages have first been put in order."""

    def page_of(self, name: str) -> int:
        """The number of the page that a reference names, or a stand-in while none is known."""
        return _ANY_PAGE if self.targets is None else references.page_of(self.targets, name)

    def races(self) -> list[tuple[Race, bool]]:
        """Each solo race, and whether its sheet is for any garage."""
        if not self.solo_runs:
            raise PrintkitError(
                "This page lists the solo races, and there are none.",
                "Add a solo page.",
            )
        return [(race, run.any_garage) for run in self.solo_runs for race in run]


def text(
    zine: ZineContext,
    *,
    file: Annotated[FilePath | None, Ask("A Markdown file.")] = None,
    text: Annotated[str | None, Ask("Markdown, in place of a file.")] = None,
    title: Title = "",
    columns: Annotated[int, Ask("Columns of text.", limits=(1, 3))] = 1,
    center: Annotated[bool, Ask("Center its title, headings and paragraphs.")] = False,
    encoding: Encoding = None,
) -> Pages:
    """Your own words."""
    from printkit import markdown
    from printkit.printables import text_pages

    if (file is None) == (text is None):
        raise refusal("A text page has one source.", "Give either {file:story.md} or {text:...}.")
    source = read_text(Path(file), encoding, MAX_MEDIA_BYTES) if file else text or ""
    story = cache(partial(markdown.read, title, source, Path(file) if file else None, zine.folder))
    # It is read now, to report mistakes, and again only if it is printed with other quotes.
    zine.refers |= bool(markdown.references_in(story(quotes_of(zine.lang))))

    def pages(frame: Frame) -> Iterator[Page]:
        told = story(quotes_of(frame.theme.lang))
        if zine.refers:
            told = markdown.with_page_numbers(told, zine.page_of)
        return text_pages.pages(frame, markdown.centered(told) if center else told, columns)

    return pages


def picture(
    *,
    file: Annotated[FilePath, Ask("A PNG, JPEG, SVG, GIF, WebP, BMP or TIFF file.")],
    title: Title = "",
    caption: Annotated[str, Ask("Words under the picture.")] = "",
    fill: Annotated[bool, Ask("Crop it to fill the page, with any words on a plate.")] = False,
) -> Pages:
    """A picture, as large as the page allows."""
    if fill:
        return partial(
            full_page_pictures.pages, FullPicture.read(Path(file), crop=True), title, caption
        )
    block = picture_block(Path(file), caption or title, grow=1)

    def pages(frame: Frame) -> list[Page]:
        head = [parts.masthead(frame, parts.NOTHING, title)] if title else []
        under = [Text(caption, theme.QUOTE, "center")] if caption else []
        # A wide picture has no use for the page's height, and its caption stays close under it.
        close = [SPRING, replace(block, height=_ANY_HEIGHT, grow=0), *under, SPRING]
        wide = Sheet(title, [*head, *close], key="picture").single(frame, scales(frame)[:1])
        return [wide] if wide else Sheet(title, [*head, block, *under], key="picture").fit(frame)

    return pages


def pdf(
    *,
    file: Annotated[FilePath, Ask("A PDF file.")],
    pages: Annotated[str, Ask("Which of its pages, such as 1-3,5.", usual="all")] = "",
    spread: Annotated[
        bool, Ask("Lay a landscape page across two pages, and do not turn it.")
    ] = False,
    title: Title = "",
) -> Pages:
    """Pages of your own PDF."""
    from printkit.printables.zine import pdf_pages

    chosen = pdf_pages.read(Path(file), pages, spread)

    def stand_ins(frame: Frame) -> Iterator[Page]:
        bookmark = title
        for foreign in chosen:
            facing = foreign.half == "left"
            yield Page(frame, frame.look(1), parts.NOTHING, bookmark, facing, foreign)
            bookmark = ""

    return stand_ins


def contents(
    zine: ZineContext,
    *,
    text: Annotated[str, Ask("Words above the list.", parse=fields.paragraph)] = "",
) -> Pages:
    """A list of the pages that have titles, or a map where six to nine are solo races."""

    def pages(frame: Frame) -> list[Page]:
        if not zine.listed:
            raise PrintkitError(
                "The contents have nothing to list.",
                "Add pages with titles, or remove the contents.",
            )
        opening = frame.words.of(text or zine.welcome)
        welcome = [Text(opening, theme.ENTRY)] if opening else []
        found = contents_page.pages(frame, zine.listed, welcome, zine.seed)
        return [page._replace(title="") for page in found]

    return pages


def lesson(zine: ZineContext) -> Pages:
    """How to play a solo race without dice, in pictures, and a page to draw a podracer on."""
    zine.featured.add_courses(())
    return lambda frame: lesson_pages.pages(frame, zine.rules)


def notes(
    zine: ZineContext,
    *,
    title: Annotated[str | None, Ask(_TITLE_HELP, parse=fields.name, usual=_NOTES)] = None,
) -> Pages:
    """Lines to write on."""
    seed = f"{zine.seed} {_NOTES if title is None else title}"
    return lambda frame: [filler_pages.notes_page(frame, seed, title)]


def record(zine: ZineContext) -> Pages:
    """The rival of each of the zine's solo races, to tick once beaten, and a rank for the wins."""
    return lambda frame: record_page.pages(frame, [race for race, _ in zine.races()])


def key(zine: ZineContext) -> Pages:
    """Every result of the zine's solo races."""
    return lambda frame: answer_key.pages(frame, zine.races())


def colophon(
    zine: ZineContext,
    *,
    text: Annotated[str, Ask("Your own credits, to open it.", parse=fields.paragraph)] = "",
) -> Pages:
    """The credits, the marks and the seeds on a page, and not on the back cover."""
    opening = [Text(paragraph, theme.ENTRY) for paragraph in text.splitlines()]
    return lambda frame: colophon_page.pages(frame, zine.colophon, opening)


KINDS = (text, picture, pdf, contents, lesson, notes, record, key, colophon)
