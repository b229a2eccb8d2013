"""What the templates of an HTML file may call. docs/screens.md lists it for users."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from printkit.document import theme
from printkit.document.layout.blocks import Span, Text
from printkit.document.layout.boxes import Box, TableBox
from printkit.document.layout.typesetting import TypesetText, baseline_role, spans
from printkit.document.pages import Page
from printkit.document.sizes import paper_called
from printkit.document.text import direction
from printkit.document.text.faces import base_role, face_of
from printkit.document.text.passages import as_printed, other_language
from printkit.document.theme import Look, Theme
from printkit.play import keys
from printkit.render.gray import in_gray
from printkit.render.html import lines, reflow, templates, wrappers
from printkit.render.html.blocks import ON_PAGE, BlockHtml, BlockMacro, within
from printkit.render.html.packed_rows import PackedRows
from printkit.render.html.scripts import without_comments
from printkit.render.html.svg import SvgFigures
from printkit.render.html.table_cells import TableCells, marked_rows, rows_html
from printkit.render.html.web_fonts import WebFonts, is_typeable
from printkit.render.metadata import CREATOR
from printkit.render.resolution import image_data
from printkit.render.styling import Styling, data_url

_REMEMBERED = 4096
_DICE_LETTERS = "0123456789D+−"


@lru_cache(maxsize=64)
def _type_sizes(look: Look) -> Markup:
    return Markup("".join(f"--{style.name}:{look.size(style):g}pt;" for style in theme.STYLES))


def _languages(own_theme: Theme) -> dict[str, object]:
    """What templates know of a theme's words. A pilot's pages may differ from their file in it."""
    return {
        "language": own_theme.lang,
        "page_language": own_theme.page_lang,
        "own_language": own_theme.words.lang,
        "words": own_theme.words,
    }


@lru_cache(_REMEMBERED)
def _number(value: float) -> str:
    return f"{round(value, 2):g}"


@lru_cache(_REMEMBERED)
def _points(value: float) -> str:
    return f"{_number(value)}pt"


class TemplateCalls:
    """Fills a Jinja2 `environment`, and keeps what its templates have shown of one file.

    `show_body` gets the HTML of each page's box, and gives what the template writes for it.
    """

    def __init__(
        self,
        own_theme: Theme,
        styling: Styling,
        show_body: Callable[[Page, bytes], Markup],
        *,
        forms: bool,
        for_pdf: bool,
    ) -> None:
        self._theme = own_theme
        """The file's, and while a page is shown, that page's."""
        self._styling, self._show_body = styling, show_body
        self._forms, self._for_pdf = forms, for_pdf
        self._once = lru_cache(_REMEMBERED, typed=True)(templates.call_macro)
        """Calls a macro, or gives what it gave for the same arguments before."""
        self._page: Page
        self._targets: set[str] = set()
        self._slack = 0.0
        self.mixes_languages = own_theme.mixes_languages
        """Whether any page so far does, and so has the invisible marks of languages."""
        self.fonts = WebFonts(own_theme, packed=not for_pdf, whole_text_font=forms)
        self.figures = SvgFigures(
            own_theme, self.fonts.family_of, self._picture_url, for_weasyprint=for_pdf
        )
        self.packed = PackedRows()
        self._cells = TableCells(self.fonts.add_box)
        self._blocks = BlockHtml(
            cache(self._load_macro),
            self._wrapped,
            self.fonts.add_box,
            own_templates=bool(styling.templates),
        )
        self.environment = templates.environment(styling.templates)
        self.environment.filters |= self._filters()
        self.environment.globals |= self._about_the_file() | self._for_boxes() | self._for_texts()

    def start_file(self, picture_dpi: int, slack: float) -> None:
        """`slack` is room to leave unused on each page."""
        self.figures.picture_dpi, self._slack = picture_dpi, slack
        self._targets.clear()

    def _filters(self) -> dict[str, Callable[..., Any]]:
        return {
            "num": _number,
            "pt": _points,
            "outline": lru_cache(_REMEMBERED)(self._outline),
            "table_need": lambda table: reflow.table_need(table, self._theme),
            "cell_attributes": lambda column: reflow.cell_attributes(column, self._theme),
            "redrawn": lambda box: reflow.redrawn(box, self._page.look.unzoomed),
            "row_kind": reflow.row_kind,
            "crop": reflow.crop,
            "without_comments": without_comments,
            "paper_called": paper_called,
            "phone_size": reflow.type_size,
        }

    def _about_the_file(self) -> dict[str, object]:
        return {
            **_languages(self._theme),
            "for_browser": not self._for_pdf,
            "creator": CREATOR,
            "theme": {name: value for name, value in vars(theme).items() if name.isupper()},
            "colors": self._theme.colors,
            "mono": self._theme.mono,
            "faces": {role: face_of(self._theme, role) for role in theme.FONT_ROLES},
            "own_css": Markup(self._styling.stylesheet()),
            "asset": lambda name: self._styling.asset(name),
            "packed_cells": self.packed.cells,
            "has_packed_rows": lambda: self.packed.is_used,
        }

    def _for_boxes(self) -> dict[str, object]:
        return {
            "laid_out": self._laid_out,
            "anchors": self._anchors,
            "show": self._show,
            "show_cell": self._blocks.show_cell,
            "table_rows": self._table_rows,
            "packed_rows": self._packed_rows,
            "cell_label": keys.label_of_cell,
            "field_name": self._field_name,
            "text_name": self._text_name,
            "option_name": lambda ticks, option: self._field_name(keys.of_option(ticks, option)),
            "pick_name": lambda row: self._field_name(keys.of_pick(row)),
            "is_fixed": self._is_fixed,
            "picture_url": self._picture_url,
            "image_data": lambda image: image_data(image, self.figures.picture_dpi),
            "art": lambda mark: Markup(self.figures.placed(mark)),
            "kind": lambda mark: type(mark).__name__.lower(),
            "once": self._once,
        }

    def _for_texts(self) -> dict[str, object]:
        own_theme = self._theme
        return {
            "lang_of": self._lang_of,
            "language_of": lambda text: other_language(text, self._theme) or self._theme.page_lang,
            "as_printed": lambda text: as_printed(text, self._theme),
            "family_of": lambda run: self.fonts.family_of(run),
            "spans": self._spans,
            "base_role": base_role,
            "baseline_role": lru_cache(_REMEMBERED)(
                lambda text: baseline_role(spans(text, own_theme), text.style)
            ),
            "in_order": direction.isolated,
            "pieces": direction.pieces,
            "direction": direction.direction,
            "directions": lambda text: lines.directions(text, own_theme),
            "is_close_call": lambda box: lines.is_close_call(
                box.block, box.width, box.line_count, self._page.look
            ),
            "type_sizes": _type_sizes,
            "paper_type_sizes": lambda: _type_sizes(self._page.look),
            "in_large_print": lambda: self._theme.large_print,
        }

    def _laid_out(self, page: Page) -> Box:
        self._page, self._theme = page, page.look.theme
        self._blocks.look = page.look
        self.mixes_languages |= self._theme.mixes_languages
        box = page.box(self._slack)
        if self._styling.templates:
            # They may print a page's words without showing its box.
            self.fonts.add_box(box)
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
            return lines.for_weasyprint(setting, self._theme, self._styling.restyles)
        return lines.for_browser(setting, self._theme)

    def _picture_url(self, data: bytes) -> str:
        kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
        return data_url(in_gray(data) if self._theme.mono else data, kind)

    def _outline(self, box: Box | None) -> str:
        """What is drawn around a code, which is the same for every code in a column."""
        if not box:
            return ""
        module = self.environment.get_template("marks.html").module
        return module.outline(box, box.marks)  # type: ignore[attr-defined, no-any-return]

    def _load_macro(self, kind: str, own_theme: Theme) -> BlockMacro:
        template = self.environment.get_template(f"blocks/{kind.lower()}.html")
        module = template.make_module(_languages(own_theme))
        return module.render  # type: ignore[attr-defined, no-any-return]

    def _field_name(self, key: str = "") -> str:
        self.fonts.add_typeable()
        return within(key)

    def _text_name(self, text: Text) -> str:
        """The name of a text that formulas may reword, with any dice."""
        self.fonts.add_text(text.style.font, _DICE_LETTERS)
        return ON_PAGE

    def _show(self, box: Box, style: str = "", label: str = "") -> Markup:
        html = self._blocks.show(box, style, label)
        return Markup(html.decode()) if self._blocks.depth else self._show_body(self._page, html)

    def _wrapped(self, html: str, box: Box) -> str:
        if self._for_pdf:
            return html
        return wrappers.for_screen(html, box, self._page.look, self._field_name)

    def _table_rows(
        self, table: TableBox, row_start: Callable[[float], str], *cells: Any
    ) -> Markup:
        columns = self._cells.columns(self._page.look, table, *cells)
        starts = [self._once(row_start, height).encode() for height in table.row_heights]
        return self._blocks.rows(table, lambda box: rows_html(box, columns, starts))

    def _packed_rows(self, table: TableBox, *cells: Any) -> Markup:
        columns = self._cells.columns(self._page.look, table, *cells)
        return self.packed.attributes(table, marked_rows(table, columns))
