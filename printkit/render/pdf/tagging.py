"""Draws a page's boxes in reading order, each as an element of the structure tree or an artifact.

A form that many pages share cannot hold their content ids, so here every page draws all it shows.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from printkit.document.drawing.marks import Mark, Run
from printkit.document.foreign import form_name
from printkit.document.layout.blocks import Aside, Drawing, Listing, Panel, Picture
from printkit.document.layout.boxes import BlankBox, Box, TableBox, TextBox, TicksBox
from printkit.document.pages import Page
from printkit.document.text.passages import other_language
from printkit.document.theme import Theme
from printkit.play import keys
from printkit.render.headings import Headings
from printkit.render.pdf import links
from printkit.render.pdf.content import ARTIFACT, Content, Supplies
from printkit.render.pdf.fields import FieldWriter, emptied
from printkit.render.pdf.file import Entries, text
from printkit.render.pdf.sides import PlaceOnPaper
from printkit.render.pdf.structure_tree import StructureTree, Tag

_PAGINATION = "/Artifact<</Type/Pagination>>BDC"
_COLUMN_HEAD, _ROW_HEAD = "/A<</O/Table/Scope/Column>>", "/A<</O/Table/Scope/Row>>"
_REMEMBERED = 2048


class _List(NamedTuple):
    """A list that more items may join."""

    depth: int
    numbering: str
    element: Tag
    last_item: Tag


@lru_cache(_REMEMBERED)
def _move(x: float, y: float) -> str:
    return f"1 0 0 1 {x:.2f} {y:.2f} cm"


def _lang(tag: str) -> str:
    return f"/Lang({tag})" if tag else ""


class Tagger:
    """Tags the pages of one file."""

    def __init__(
        self,
        tree: StructureTree,
        supplies: Supplies,
        all_links: links.LinkWriter,
        fields: FieldWriter | None,
        lang: str,
    ) -> None:
        self._lang = lang
        """The file's. A page in another language says so."""
        self._tree, self._supplies, self._links, self._fields = tree, supplies, all_links, fields
        self.objects: Entries = {}
        """The pictures and figures of all the pages, which share their operators."""
        self._headings = Headings()
        self._code = lru_cache(_REMEMBERED)(lambda box: self._draw(box.marks))
        self._runs_code = lru_cache(_REMEMBERED)(self._draw)
        self._plain_code = lru_cache(_REMEMBERED)(self._draw_plain)
        self._has_ink = lru_cache(_REMEMBERED)(lambda box: any(box.all_marks()))
        self._lists: dict[int, list[_List]] = {}
        """Those that are open in each element, by its number, from the outermost."""
        self._page: Page
        self._theme: Theme
        self._place: PlaceOnPaper
        self._out: list[str]
        self._blanks: Iterator[keys.Field]

    def add_page(self, page: Page, place: PlaceOnPaper) -> None:
        self._page, self._place, self._out = page, place, place.side.content.code
        self._blanks = keys.fields(page)
        self._lists.clear()
        self._theme = theme = page.look.theme
        own_language = _lang(theme.page_lang) if theme.page_lang != self._lang else ""
        section = self._tree.add("Sect", self._tree.document, own_language)
        if page.art:
            self._figure(theme.words.of(page.art.alt), self._draw(page.art_marks()), 0, 0, section)
        if page.foreign:
            alt = theme.words.of(page.foreign.alt)
            opening = self._tree.add_leaf("Figure", section, f"/Alt{text(alt)}")
            self._out.append(f"{opening} {form_name(page.place - 1)} Do EMC")
        box = emptied(page.box()) if self._fields else page.box()
        self._box(box, page.frame.left, page.frame.top, section)
        for spot in page.hotspots:
            link = self._tree.add("Link", self._tree.add("Div", section))
            self._link(links.of_hotspot(self._theme.words, spot), 0, 0, link)

    def _draw(self, marks: tuple[Mark, ...]) -> str:
        content = Content(self._supplies, 0, self.objects)
        content.draw([(0, 0, marks)])
        return " ".join(content.code)

    def _draw_plain(self, box: Box) -> str:
        """The operators of a box that holds only words to read. Empty for any other."""
        if not isinstance(box, TextBox) or self._links.within(box):
            return ""
        if box.block.marker or box.block.ornament or box.block.style.level:
            return ""
        if not all(isinstance(mark, Run) and not mark.lang for mark in box.marks):
            return ""
        return self._draw(box.marks)

    def _show(self, opening: str, code: str, x: float, y: float) -> None:
        self._out.append(f"{opening} q {_move(x, self._place.height - y)} {code} Q EMC")

    def _ornament(self, box: Box, x: float, y: float) -> None:
        if box.marks:
            self._show(ARTIFACT, self._code(box), x, y)

    def _figure(self, alt: str, code: str, x: float, y: float, parent: Tag) -> None:
        if code and alt:
            entries = f"/Alt{text(alt)}{_lang(other_language(alt, self._theme))}"
            self._show(self._tree.add_leaf("Figure", parent, entries), code, x, y)
        elif code:
            self._show(ARTIFACT, code, x, y)

    def _drawing(self, alt: str, box: Box, x: float, y: float, parent: Tag) -> None:
        """Tags a figure. Users' text in it, such as the names on a map, has its own language."""
        named = [mark for mark in box.marks if isinstance(mark, Run) and mark.lang]
        if not alt or not named:
            self._figure(alt, self._code(box), x, y, parent)
            return
        figure = self._tree.add("Figure", parent, f"/Alt{text(alt)}")
        rest = tuple(mark for mark in box.marks if mark not in named)
        self._show(self._tree.add_content(figure), self._draw(rest), x, y)
        self._passages(named, x, y, figure)

    def _link(self, link: links.LinkArea, x: float, y: float, element: Tag) -> None:
        key = self._tree.key_for(element.number)
        self._tree.add_annotation(element, self._links.add(link, x, y, self._place, key))

    def _field(self, parent: Tag) -> None:
        """Adds the page's next field. `keys` meets them in the same order as this does."""
        if self._fields:
            field = next(self._blanks)
            form = self._tree.add("Form", parent, f"/Alt{text(field.label)}")
            key = self._tree.key_for(form.number)
            number = self._fields.add(field, self._page.look, self._place, key)
            self._tree.add_annotation(form, number)

    def _box(self, box: Box, x: float, y: float, parent: Tag) -> None:
        block = box.block
        # Stacks and rows only place things, so a list runs on through them.
        if not isinstance(box, TextBox) and (box.marks or isinstance(box, BlankBox | TicksBox)):
            self._lists.pop(parent.number, None)
        if block.link and not isinstance(box, TextBox):
            parent = self._tree.add("Link", self._tree.add("Div", parent))
            self._link(links.of_block(self._theme.words, box), x, y, parent)

        if isinstance(box, TextBox):
            self._text(box, x, y, parent)
        elif isinstance(box, TableBox):
            self._table(box, x, y, parent)
        elif isinstance(box, TicksBox):
            self._ticks(box, x, y, parent)
        elif isinstance(block, Drawing):
            self._drawing(self._theme.words.of(block.alt), box, x, y, parent)
        elif isinstance(block, Picture):
            self._figure(self._theme.words.of(block.alt), self._code(box), x, y, parent)
        elif isinstance(block, Listing):
            if runs := self._runs_of(box, x, y):
                paragraph = self._tree.add("P", parent, _lang(self._theme.other_lang))
                code = self._tree.add_leaf("Code", paragraph)
                self._show(code, self._draw(runs), x, y)
        else:
            self._ornament(box, x, y)
            if isinstance(block, Aside) and not block.framed:
                parent = self._tree.add("BlockQuote", parent)
            elif isinstance(block, Panel):
                parent = self._tree.add("Div", parent)
            for right, down, child in box.children:
                self._box(child, x + right, y + down, parent)
            if isinstance(box, BlankBox):
                self._field(parent)

    def _runs_of(self, box: Box, x: float, y: float) -> tuple[Run, ...]:
        """A box's runs. What else it has, such as highlights, is drawn now, to lie under them."""
        if others := tuple([mark for mark in box.marks if not isinstance(mark, Run)]):
            self._show(ARTIFACT, self._draw(others), x, y)
        return tuple([mark for mark in box.marks if isinstance(mark, Run)])

    def _text(self, box: TextBox, x: float, y: float, parent: Tag) -> None:
        block, runs = box.block, self._runs_of(box, x, y)
        if not runs:
            return
        if block.ornament:
            self._show(_PAGINATION, self._code(box), x, y)
            return
        if block.marker.strip():
            parent = self._item(box, x, y, parent)
            runs = runs[1:]
        else:
            parent = self._holder(block.depth, parent)

        if code := self._plain_code(box):
            self._show(self._tree.add_leaf("P", parent), code, x, y)
            return
        level = block.style.level
        element = self._tree.add(f"H{self._headings.next(level)}" if level else "P", parent)
        if block.link:
            element = self._tree.add("Link", element)
            self._link(links.of_block(self._theme.words, box), x, y, element)
        for target, group in groupby(runs, lambda run: "" if block.link else run.link):
            owner, stretch = element, tuple(group)
            if target:
                owner = self._tree.add("Link", element)
            self._passages(stretch, x, y, owner)
            if target:
                for run in stretch:
                    self._link(links.of_run(run, self._page.look.theme), x, y, owner)

    def _passages(self, runs: Iterable[Run], x: float, y: float, element: Tag) -> None:
        for lang, passage in groupby(runs, lambda run: run.lang):
            if lang:
                opening = self._tree.add_leaf("Span", element, _lang(lang))
            else:
                opening = self._tree.add_content(element)
            self._show(opening, self._runs_code(tuple(passage)), x, y)

    def _holder(self, depth: int, parent: Tag) -> Tag:
        """Ends the lists at this depth and below. What follows is part of the item left open."""
        lists = self._lists.get(parent.number)
        while lists and lists[-1].depth >= depth:
            lists.pop()
        return lists[-1].last_item if lists else parent

    def _item(self, box: TextBox, x: float, y: float, parent: Tag) -> Tag:
        """Adds an item and its marker to the list at its depth, and gives the item's body."""
        depth = box.block.depth
        numbering = "Decimal" if box.block.marker[0].isdigit() else "Disc"
        lists = self._lists.setdefault(parent.number, [])
        same = [each for each in lists if (each.depth, each.numbering) == (depth, numbering)]
        holder = self._holder(depth, parent)
        if same:
            element = same[0].element
        else:
            attributes = f"/A<</O/List/ListNumbering/{numbering}>>"
            element = self._tree.add("L", holder, attributes)
        item = self._tree.add("LI", element)
        self._show(self._tree.add_leaf("Lbl", item), self._runs_code(box.marks[:1]), x, y)
        body = self._tree.add("LBody", item)
        lists.append(_List(depth, numbering, element, body))
        return body

    def _as_ticked(self, label: str) -> str:
        """What is said of a printed tick or ring. Nothing, where a field will say it."""
        if self._fields:
            return ""
        words = self._theme.words
        return words("{label}: Ticked", label=label) if label else words("Ticked")

    def _ticks(self, box: TicksBox, x: float, y: float, parent: Tag) -> None:
        alt = self._as_ticked(box.block.label) if box.block.ticked else ""
        for offered, (right, down, option) in zip(box.block.options, box.children, strict=True):
            left, top = x + right, y + down
            element = self._tree.add("P", parent)
            self._field(element)
            if box.block.ring and not box.block.is_pip:
                outline, letter = self._draw(option.marks[:-1]), self._draw(option.marks[-1:])
                chosen = self._as_ticked(offered.meaning or offered.words) if offered.marked else ""
                self._figure(chosen, outline, left, top, element)
                self._show(self._tree.add_content(element), letter, left, top)
            else:
                self._figure(alt, self._code(option), left, top, element)
            for text_right, text_down, text_box in option.children:
                corner = left + text_right, top + text_down
                self._passages(self._runs_of(text_box, *corner), *corner, element)

    def _table(self, box: TableBox, x: float, y: float, parent: Tag) -> None:
        tree, columns = self._tree, box.block.columns
        self._ornament(box, x, y)
        table = tree.add("Table", parent, f"/A<</O/Table/Summary{text(box.block.label)}>>")
        row = tree.add("TR", tree.add("THead", table))
        body = tree.add("TBody", table)
        places = product(range(1 + len(box.row_heights)), range(len(columns)))
        for (row_number, column), (right, down, cell) in zip(places, box.children, strict=True):
            if not row_number:
                role, scope = "TH", _COLUMN_HEAD
            elif not column:
                role, scope, row = "TH", _ROW_HEAD, tree.add("TR", body)
            else:
                role, scope = "TD", ""
            reveals = columns[column].reveals
            is_field = self._fields and row_number and reveals and reveals[row_number - 1]
            if not is_field and (code := self._plain_code(cell)):
                self._show(tree.add_leaf(role, row, scope), code, x + right, y + down)
                continue
            if not self._fields and not self._has_ink(cell):
                tree.add_empty(role, row, scope)
                continue
            element = tree.add(role, row, scope)
            self._box(cell, x + right, y + down, element)
            if is_field:
                self._field(element)
