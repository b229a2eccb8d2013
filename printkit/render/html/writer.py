"""The HTML writer: one self-contained file, from Jinja2 templates."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, BinaryIO

from markupsafe import Markup

from printkit.document import theme
from printkit.document.layout.blocks import Span, Text
from printkit.document.layout.boxes import Box, TableBox
from printkit.document.layout.typesetting import TypesetText, baseline_role, spans
from printkit.document.pages import Document, Page
from printkit.document.plans import Plan
from printkit.document.sizes import paper_called
from printkit.document.text import direction
from printkit.document.text.faces import base_role, face_of
from printkit.document.text.passages import as_printed, other_language
from printkit.document.theme import Look, Theme
from printkit.errors import PrintkitError
from printkit.play import keys
from printkit.render.gray import in_gray
from printkit.render.html import later_sheets, lines, reflow, templates, wrappers
from printkit.render.html.blocks import ON_PAGE, UNPLACED_NAME, BlockHtml, BlockMacro, within
from printkit.render.html.packed_rows import PackedRows
from printkit.render.html.play import Games
from printkit.render.html.scripts import scripts, without_comments
from printkit.render.html.svg import SvgFigures
from printkit.render.html.table_cells import TableCells, marked_rows, rows_html
from printkit.render.html.web_fonts import WebFonts, is_typeable
from printkit.render.metadata import CREATOR
from printkit.render.resolution import image_data
from printkit.render.styling import Styling, data_url
from printkit.words.language_marks import unmarked

_REMEMBERED, _REMEMBERED_PAGES = 4096, 16
_DOCUMENT = "document.html"
# Stands in for a page's HTML, which Jinja2 would copy five times on its way out.
_PAGE_BODY = Markup("\0body;")
_DICE_LETTERS = "0123456789D+−"


@lru_cache(maxsize=64)
def _type_sizes(look: Look) -> str:
    return "".join(f"--{style.name}:{look.size(style):g}pt;" for style in theme.STYLES)


def _languages(own_theme: Theme) -> dict[str, object]:
    """What templates know of a theme's words. A pilot's pages may differ from their file in it."""
    return {
        "language": own_theme.lang,
        "page_language": own_theme.page_lang,
        "own_language": own_theme.words.lang,
        "words": own_theme.words,
    }


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _points(value: float) -> str:
    return f"{_number(value)}pt"


class HtmlWriter:
    """Writes one file at a time. docs/screens.md lists what it gives the templates."""

    def __init__(
        self, own_theme: Theme, styling: Styling, *, forms: bool = False, for_pdf: bool = False
    ) -> None:
        self._theme = own_theme
        """The file's, and while a page is shown, that page's."""
        self._has_marks = own_theme.mixes_languages
        self._styling = styling
        self._forms = forms
        self._for_pdf = for_pdf
        self._restyled = bool(styling.css or styling.templates)
        self._once = lru_cache(_REMEMBERED, typed=True)(templates.call_macro)
        """Calls a macro, or gives what it gave for the same arguments before."""
        self._slack = 0.0
        self._targets: set[str] = set()
        self._fonts = WebFonts(own_theme, packed=not for_pdf, whole_text_font=forms)
        self.font_files = self._fonts.files
        self._figures = SvgFigures(
            own_theme, self._fonts.family_of, self._picture_url, for_weasyprint=for_pdf
        )
        self._packed = PackedRows()
        self._blocks = BlockHtml(
            cache(self._load_macro),
            self._wrapped,
            self._fonts.add_box,
            own_templates=bool(styling.templates),
        )
        self._cells = TableCells(self._fonts.add_box)
        self._keys_of = lru_cache(_REMEMBERED_PAGES)(self._placed_keys)
        self._page_bodies = deque[str]()
        self._page: Page
        self._games: Games

        self._environment = templates.environment(styling.templates)
        self._environment.filters["num"] = lru_cache(_REMEMBERED)(_number)
        self._environment.filters["pt"] = lru_cache(_REMEMBERED)(_points)
        self._environment.filters["outline"] = lru_cache(_REMEMBERED)(self._outline)
        self._environment.filters |= {
            "table_need": lambda table: reflow.table_need(table, self._theme),
            "cell_attributes": lambda column: reflow.cell_attributes(column, self._theme),
            "redrawn": lambda box: reflow.redrawn(box, self._page.look.unzoomed),
            "row_kind": reflow.row_kind,
            "crop": reflow.crop,
            "without_comments": without_comments,
            "paper_called": paper_called,
            "phone_size": reflow.type_size,
        }
        self._environment.globals |= {
            "for_browser": not for_pdf,
            **_languages(own_theme),
            "lang_of": self._lang_of,
            "language_of": lambda text: other_language(text, self._theme) or self._theme.page_lang,
            "as_printed": lambda text: as_printed(text, self._theme),
            "creator": CREATOR,
            "theme": {name: value for name, value in vars(theme).items() if name.isupper()},
            "colors": own_theme.colors,
            "mono": own_theme.mono,
            "faces": {role: face_of(own_theme, role) for role in theme.FONT_ROLES},
            "family_of": lambda run: self._fonts.family_of(run),
            "in_order": direction.isolated,
            "own_css": Markup(styling.stylesheet()),
            "asset": lambda name: styling.asset(name),
            "picture_url": self._picture_url,
            "image_data": lambda image: image_data(image, self._figures.picture_dpi),
            "art": lambda mark: Markup(self._figures.placed(mark)),
            "laid_out": self._laid_out,
            "show": self._show,
            "show_cell": self._blocks.show_cell,
            "field_name": self._field_name,
            "text_name": self._text_name,
            "option_name": lambda ticks, option: self._field_name(keys.of_option(ticks, option)),
            "pick_name": lambda row: self._field_name(keys.of_pick(row)),
            "spans": self._spans,
            "base_role": base_role,
            "baseline_role": lru_cache(_REMEMBERED)(
                lambda text: baseline_role(spans(text, own_theme), text.style)
            ),
            "pieces": direction.pieces,
            "direction": direction.direction,
            "directions": lambda text: lines.directions(text, own_theme),
            "is_close_call": lambda box: lines.is_close_call(
                box.block, box.width, box.line_count, self._page.look
            ),
            "kind": lambda mark: type(mark).__name__.lower(),
            "type_sizes": _type_sizes,
            "paper_type_sizes": lambda: _type_sizes(self._page.look),
            "in_large_print": lambda: self._theme.large_print,
            "is_fixed": self._is_fixed,
            "cell_label": keys.label_of_cell,
            "anchors": self._anchors,
            "table_rows": self._table_rows,
            "packed_rows": self._packed_rows,
            "once": self._once,
            "packed_cells": self._packed.cells,
            "has_packed_rows": lambda: self._packed.is_used,
        }

    def _laid_out(self, page: Page) -> Box:
        self._page, self._theme = page, page.look.theme
        self._blocks.look = page.look
        self._has_marks |= self._theme.mixes_languages
        box = page.box(self._slack)
        if self._styling.templates:
            # They may print a page's words without showing its box.
            self._fonts.add_box(box)
        return box

    def _anchors(self, page: Page) -> list[str]:
        """The ids that links lead to. Where a page is printed twice, the first has them."""
        new = [target for target in page.targets if target not in self._targets]
        self._targets.update(new)
        return [target.removeprefix("#") for target in new]

    def _lang_of(self, text: str | None = None) -> Markup:
        """The attribute for an element with this text, or with none for the user's own text."""
        lang = self._theme.other_lang if text is None else other_language(text, self._theme)
        return Markup(' lang="{}"').format(lang) if lang else Markup()

    def _is_fixed(self, value: str) -> bool:
        """Whether a value is printed in place of its form field, which has only one font."""
        return self._forms and not is_typeable(value, self._theme)

    def _spans(self, text: Text, width: float) -> list[Span]:
        setting = TypesetText(text, width, self._page.look)
        if self._for_pdf:
            return lines.for_weasyprint(setting, self._theme, self._restyled)
        return lines.for_browser(setting, self._theme)

    def _picture_url(self, data: bytes) -> str:
        kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
        return data_url(in_gray(data) if self._theme.mono else data, kind)

    def _outline(self, box: Box | None) -> str:
        """What is drawn around a code, which is the same for every code in a column."""
        if not box:
            return ""
        module = self._environment.get_template("marks.html").module
        return module.outline(box, box.marks)  # type: ignore[attr-defined, no-any-return]

    def _load_macro(self, kind: str, own_theme: Theme) -> BlockMacro:
        template = self._environment.get_template(f"blocks/{kind.lower()}.html")
        module = template.make_module(_languages(own_theme))
        return module.render  # type: ignore[attr-defined, no-any-return]

    def _field_name(self, key: str = "") -> str:
        self._fonts.add_typeable()
        return within(key)

    def _text_name(self, text: Text) -> str:
        """The name of a text that formulas may reword, with any dice."""
        self._fonts.add_text(text.style.font, _DICE_LETTERS)
        return ON_PAGE

    def _show(self, box: Box, style: str = "", label: str = "") -> Markup:
        html = self._blocks.show(box, style, label)
        if self._blocks.depth:
            return Markup(html)
        html = self._with_full_names(html)
        if self._styling.templates:
            return Markup(html)
        self._page_bodies.append(html)
        return _PAGE_BODY

    def _with_full_names(self, html: str) -> str:
        """Names the inputs by their page, and notes them for the sheet's game."""
        pieces = UNPLACED_NAME.split(html)
        written, blanks = self._keys_of(tuple(pieces[1::2]), self._page.number)
        sheet = self._page.sheet
        self._games.add(sheet, blanks)
        pieces[1::2] = [f"{sheet}/{key}" if key else sheet for key in written]
        return "".join(pieces)

    def _placed_keys(self, unplaced: tuple[str, ...], page: int) -> tuple[list[str], list[str]]:
        """A page's names within its sheet as they are written, and the keys of all its blanks."""
        placed = [self._packed.placed(keys.in_sheet(page, name)) for name in unplaced]
        return [key for key, _ in placed], [key for _, blanks in placed for key in blanks]

    def _wrapped(self, html: str, box: Box) -> str:
        if self._for_pdf:
            return html
        return wrappers.for_screen(html, box, self._page.look, self._field_name)

    def _table_rows(
        self, table: TableBox, row_start: Callable[[float], str], *cells: Any
    ) -> Markup:
        columns = self._cells.columns(self._page.look, table, *cells)
        starts = [self._once(row_start, height) for height in table.row_heights]
        return self._blocks.filling(table, lambda box: rows_html(box, columns, starts))

    def _packed_rows(self, table: TableBox, *cells: Any) -> Markup:
        columns = self._cells.columns(self._page.look, table, *cells)
        return self._packed.attributes(table, marked_rows(table, columns))

    def render(self, template: str, **values: object) -> Iterator[str]:
        """A file in pieces. Its fonts come last, when the letters that they need are known."""
        bypasses_layout = self._restyled or template != _DOCUMENT
        ended = False
        pieces = map(self._figures.filled_in, self._generate(template, values))
        for piece in pieces:
            if self._has_marks:
                piece = unmarked(piece)
            if bypasses_layout:
                self._fonts.add_anywhere(piece)
            before, body_end, after = piece.rpartition(later_sheets.BODY_END)
            if body_end and not ended:
                yield from (before, self._fonts.style(), body_end, after)
                ended = True
            else:
                yield piece
        if not ended:
            yield self._fonts.style()

    def _generate(self, template: str, values: dict[str, object]) -> Iterator[str]:
        try:
            for piece in self._environment.get_template(template).generate(**values):
                first, *others = str(piece).split(_PAGE_BODY)
                yield first
                for after in others:
                    yield from (self._page_bodies.popleft(), after)
        except PrintkitError:
            raise
        except Exception as error:
            if not self._styling.templates:
                raise
            place = templates.place_of(error, self._styling.templates)
            raise PrintkitError(f"{place}: {error}.", "Mend the template.") from None

    def write(
        self, document: Document, pages: Iterable[Page], plan: Plan | None, slack: float = 0
    ) -> Iterator[str]:
        """The file in pieces. A plan places the pages on paper; `slack` is room left on each."""
        self._slack = slack
        return self._document(document, *self._noted(document, pages, plan))

    def write_file(self, document: Document, pages: Iterable[Page], out: BinaryIO) -> None:
        """Writes a file for a browser. `out` must be open for reading too."""
        pages, plan = self._noted(document, pages, document.plan)
        later = None
        # Sums across sheets need them all, and a user's templates know of no later ones.
        if not (plan or self._games.has_sums_across or self._styling.templates):
            pages, later = later_sheets.split(pages)
        pieces = self._document(document, pages, plan, later)
        if later:
            later_sheets.write_in_order(pieces, out)
        else:
            out.writelines(piece.encode() for piece in pieces)

    def _noted(
        self, document: Document, pages: Iterable[Page], plan: Plan | None
    ) -> tuple[Iterable[Page], Plan | None]:
        """Starts a file. Gives its pages with their sheets numbered, and noted for their games."""
        self._figures.picture_dpi = document.picture_dpi
        self._targets.clear()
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
    ) -> Iterator[str]:
        return self.render(
            _DOCUMENT,
            title=document.title,
            author=document.author or CREATOR,
            paper=plan.paper if plan else document.size,
            sides=plan and plan.sides,
            other_paper=plan and plan.other_paper(document.size),
            pages=pages,
            later_sheets=later,
            later_mark=later_sheets.MARK,
            scripts=() if self._for_pdf else scripts(),
            play_data=lambda: self._games.data(),
            switches=lambda: self._games.switches(),
        )
