"""The HTML writer: one self-contained file, from Jinja2 templates."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import BinaryIO

from markupsafe import Markup

from printkit.document.pages import Document, Page, laid_ahead
from printkit.document.plans import Plan
from printkit.document.theme import Theme
from printkit.errors import PrintkitError
from printkit.play import keys
from printkit.render.html import later_sheets, templates
from printkit.render.html.blocks import UNPLACED_NAME
from printkit.render.html.later_sheets import BODY_END
from printkit.render.html.play import Games
from printkit.render.html.scripts import scripts
from printkit.render.html.template_calls import TemplateCalls
from printkit.render.metadata import CREATOR
from printkit.render.styling import Styling
from printkit.words.language_marks import TRANSLATED, UNTRANSLATED, USERS

_REMEMBERED_PAGES = 16
_DOCUMENT = "document.html"
# Stands in for a page's HTML, which Jinja2 would copy five times on its way out.
_PAGE_BODY = b"\0body;"
_WHOLE_PIECES = re.compile(b"(%b|%b(?!.*%b))" % (_PAGE_BODY, BODY_END, BODY_END), re.DOTALL)
_LANGUAGE_MARKS = re.compile(f"{TRANSLATED}|{UNTRANSLATED}|{USERS}".encode())


class HtmlWriter:
    """Writes one file at a time, in pieces of UTF-8."""

    def __init__(
        self, own_theme: Theme, styling: Styling, *, forms: bool = False, for_pdf: bool = False
    ) -> None:
        self._styling, self._for_pdf = styling, for_pdf
        self._calls = TemplateCalls(
            own_theme, styling, self._show_body, forms=forms, for_pdf=for_pdf
        )
        self.font_files = self._calls.fonts.files
        self._keys_of = lru_cache(_REMEMBERED_PAGES)(self._placed_keys)
        self._page_bodies = deque[bytes]()
        self._games: Games

    def _show_body(self, page: Page, html: bytes) -> Markup:
        html = self._with_full_names(page, html)
        if self._styling.templates:
            return Markup(html.decode())
        self._page_bodies.append(html)
        return Markup(_PAGE_BODY.decode())

    def _with_full_names(self, page: Page, html: bytes) -> bytes:
        """Names the inputs by their page, and notes them for the sheet's game."""
        pieces = UNPLACED_NAME.split(html)
        endings, blanks = self._keys_of(tuple(pieces[1::2]), page.number)
        self._games.add(page.sheet, blanks)
        sheet = page.sheet.encode()
        pieces[1::2] = [sheet + ending for ending in endings]
        return b"".join(pieces)

    def _placed_keys(self, unplaced: tuple[bytes, ...], page: int) -> tuple[list[bytes], list[str]]:
        """What follows the sheet in each of a page's names, and the keys of all its blanks."""
        placed = [
            self._calls.packed.placed(keys.in_sheet(page, name.decode())) for name in unplaced
        ]
        endings = [f"/{key}".encode() if key else b"" for key, _ in placed]
        return endings, [key for _, blanks in placed for key in blanks]

    def render(self, template: str, **values: object) -> Iterator[bytes]:
        """A file in pieces. Its fonts come last, when the letters that they need are known."""
        fonts = self._calls.fonts
        bypasses_layout = self._styling.restyles or template != _DOCUMENT
        ended = False
        for piece in map(self._calls.figures.filled_in, self._generate(template, values)):
            if self._calls.mixes_languages:
                piece = _LANGUAGE_MARKS.sub(b"", piece)
            if bypasses_layout:
                fonts.add_anywhere(piece.decode(), ticks=template == _DOCUMENT)
            if piece == BODY_END and not ended:
                yield fonts.style().encode()
                ended = True
            yield piece
        if not ended:
            yield fonts.style().encode()

    def _generate(self, template: str, values: dict[str, object]) -> Iterator[bytes]:
        """What a template gives, in which each page's body and the `BODY_END` are whole pieces."""
        try:
            for text in self._calls.environment.get_template(template).generate(**values):
                for piece in _WHOLE_PIECES.split(text.encode()):
                    yield self._page_bodies.popleft() if piece == _PAGE_BODY else piece
        except PrintkitError:
            raise
        except Exception as error:
            if not self._styling.templates:
                raise
            place = templates.place_of(error, self._styling.templates)
            raise PrintkitError(f"{place}: {error}.", "Mend the template.") from None

    def write(
        self, document: Document, pages: Iterable[Page], plan: Plan | None, slack: float = 0
    ) -> str:
        """The whole file. A plan places the pages on paper; `slack` is room left on each."""
        self._calls.start_file(document.picture_dpi, slack)
        return b"".join(self._document(document, *self._noted(document, pages, plan))).decode()

    def write_file(self, document: Document, pages: Iterable[Page], out: BinaryIO) -> None:
        """Writes a file for a browser. `out` must be open for reading too."""
        self._calls.start_file(document.picture_dpi, slack=0)
        # A plan takes all the pages before it places one, and by then their boxes would be gone.
        if not document.plan:
            pages = laid_ahead(pages)
        pages, plan = self._noted(document, pages, document.plan)
        later = None
        # Sums across sheets need them all, and a user's templates know of no later ones.
        if not (plan or self._games.has_sums_across or self._styling.templates):
            pages, later = later_sheets.split(pages)
        pieces = self._document(document, pages, plan, later)
        if later:
            later_sheets.write_in_order(pieces, out)
        else:
            out.writelines(pieces)

    def _noted(
        self, document: Document, pages: Iterable[Page], plan: Plan | None
    ) -> tuple[Iterable[Page], Plan | None]:
        """A file's pages with their sheets numbered, and noted for their games."""
        # A user's own templates may leave blanks out.
        self._games = Games(document, strict=not self._styling.templates)
        if plan:
            placed, plan = keys.placed(list(pages), plan)
            pages = placed if self._for_pdf else list(self._games.noting(placed))
        else:
            pages = keys.numbered(pages)
            pages = pages if self._for_pdf else self._games.noting(pages)
        return pages, plan

    def _document(
        self,
        document: Document,
        pages: Iterable[Page],
        plan: Plan | None,
        later: Iterator[list[Page]] | None = None,
    ) -> Iterator[bytes]:
        return self.render(
            _DOCUMENT,
            title=document.title,
            author=document.author or CREATOR,
            paper=plan.paper if plan else document.size,
            sides=plan and plan.sides,
            other_paper=plan and plan.other_paper(document.size),
            pages=pages,
            later_sheets=later,
            later_mark=Markup(later_sheets.MARK.decode()),
            scripts=() if self._for_pdf else scripts(),
            play_data=lambda: self._games.data(),
            switches=lambda: self._games.switches(),
        )
