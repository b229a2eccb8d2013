"""Turns each block of parsed Markdown into a story's elements."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from printkit.art.checkered_flag import FLAG
from printkit.declare.records import Problems
from printkit.document import theme
from printkit.document.layout.blocks import Align, Span, Text
from printkit.document.layout.splitting import Break, ColumnCount
from printkit.document.text.letters import graphemes, tidy
from printkit.errors import PrintkitError, note
from printkit.markdown import comments, inline, syntax
from printkit.markdown.blanks import Blanks
from printkit.markdown.inline import BlankMark, Emphasis
from printkit.markdown.list_items import as_item, as_task, opening_sign, task_box
from printkit.markdown.pictures import Pictures
from printkit.markdown.rewriting import in_the_middle
from printkit.markdown.story import (
    CellRun,
    Code,
    FormLine,
    Grid,
    GridCell,
    Illustration,
    Quotation,
    RuledLines,
    StoryElement,
    WriteIn,
    words_in,
)

MAX_TABLE_ROWS = 1000
MAX_TABLE_COLUMNS = 40
_DEEPEST_INDENT = 4
_TAB = 4
_MOST_LINES = 8
_HEADINGS = {
    "h1": theme.NAME,
    "h2": theme.SECTION,
    "h3": theme.SUBSECTION,
    **{f"h{level}": theme.TOPIC._replace(level=level) for level in range(4, 7)},
}
_CENTERED = re.compile(r"\bcenter\b", re.IGNORECASE)
_ALIGNS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "right"}
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]]*)?\][+-]?\s*")
_FRAMED = re.compile(r"\b(note|descriptive|monster|frame|(?i:aside))\b")
# The names by which links lead to an Obsidian block or to a heading.
_ANCHOR = re.compile(r"(?:^|\s)(?:\^(?=\d*[a-z])[a-z0-9-]{4,}|\{#[\w-]+\})$")
_LINE_ENDS = ("softbreak", "hardbreak")

Nodes = Sequence[SyntaxTreeNode]


def _align_of(cell: SyntaxTreeNode) -> Align:
    return _ALIGNS.get(cell.attrs.get("style"), "left")


def _box_end(nodes: Nodes, start: int) -> int:
    """Where an <aside> or the Homebrewery's {{block closes. It may run to the end."""
    depth = 0
    for at in range(start, len(nodes)):
        depth += {"box_start": 1, "box_end": -1}.get(nodes[at].type, 0)
        if not depth:
            return at
    return len(nodes)


def _with_icon_in_line(elements: list[StoryElement]) -> list[StoryElement]:
    """Joins a box's emoji to its first line. Notion writes it as a paragraph of its own."""
    match elements:
        case [
            Text(content=[Span() as icon]),
            Text(content=tuple(spans), marker="") as first,
            *rest,
        ]:
            if len(list(graphemes(icon.text))) == 1 and not icon.text.isalnum():
                return [
                    replace(first, content=(icon._replace(text=f"{icon.text} "), *spans)),
                    *rest,
                ]
    return elements


def _boxed(opening: str, elements: list[StoryElement]) -> list[StoryElement]:
    """A box's elements, centered or framed as the words that open it ask."""
    if _CENTERED.search(opening):
        elements = in_the_middle(elements)
    if _FRAMED.search(opening):
        return [Quotation(_with_icon_in_line(elements), framed=True)]
    return elements


class StoryBuilder:
    """Walks over a parsed text, and reports each problem with its line in the file."""

    def __init__(
        self, source: comments.NumberedText, pictures: Pictures, problems: Problems
    ) -> None:
        self._source, self._pictures, self._problems = source, pictures, problems
        self._lines = source.text.split("\n")
        self._line = 0
        """Where the block that is being read starts."""
        self._nesting = 0
        self._blanks = Blanks()

    def _at(self, line: int) -> AbstractContextManager[None]:
        return self._problems.at(f"line {self._source.line_numbers[line]}")

    def check_characters(self) -> None:
        """Reports each line that holds a character that cannot be printed."""
        for number, line in enumerate(self._lines):
            if not line.isprintable():
                with self._at(number):
                    tidy(line)

    def elements(self, nodes: Nodes, style: theme.Style, depth: int = 0) -> list[StoryElement]:
        """The elements of these blocks, in lists `depth` deep."""
        if self._nesting >= syntax.MAX_NESTING or (nodes and nodes[0].level >= syntax.MAX_NESTING):
            raise PrintkitError("Lists or quotes are nested too deeply.", "Flatten them.")
        self._nesting += 1
        found: list[StoryElement] = []
        at = 0
        while at < len(nodes):
            node, end = nodes[at], at
            self._line = node.map[0] if node.map else self._line
            with self._at(self._line):
                if node.type == "box_start":
                    end = _box_end(nodes, at)
                    found += _boxed(node.content, self.elements(nodes[at + 1 : end], style, depth))
                elif node.type == "ruled_line":
                    self._add_ruled_line(found)
                else:
                    found += self._block(node, style, depth)
            at = end + 1
            # An outer block would take the refusal for one of its own problems, and go on.
            if self._nesting == 1:
                self._blanks.check_count()
        self._nesting -= 1
        return found

    def _add_ruled_line(self, found: list[StoryElement]) -> None:
        """Adds a line to write on. Lines that follow each other are one place to write."""
        if found and isinstance(last := found[-1], RuledLines) and last.lines < _MOST_LINES:
            found[-1] = last._replace(lines=last.lines + 1)
        else:
            found.append(RuledLines(*self._blanks.named("")))

    def _block(
        self, node: SyntaxTreeNode, style: theme.Style, depth: int
    ) -> Iterator[StoryElement]:
        like = Text("", style, depth=min(depth, _DEEPEST_INDENT))
        match node.type:
            case "heading":
                self._blanks.heading = inline.plain_text(node.children[0])
                yield from self._paragraph(node.children[0], Text("", _HEADINGS[node.tag]))
            case "paragraph":
                yield from self._paragraph(node.children[0], like)
            case "bullet_list" | "ordered_list":
                yield from self._list(node, like, depth)
            case "blockquote":
                yield self._quotation(node, style)
            case "table":
                yield self._table(node)
            case "fence" | "code_block" if node.content.strip():
                code = self._pictures.pasted.put_back(node.content)
                if node.type == "code_block":
                    code = comments.unescaped(code)
                lines = code.rstrip().expandtabs(_TAB).splitlines()
                yield Code([line.rstrip() for line in lines])
            case "hr":
                yield FLAG
            case "page_break":
                yield Break.PAGE
            case "column_break":
                yield Break.COLUMN
            case "column_count":
                yield ColumnCount(int(node.content[-1]))
            case "drawing_room":
                yield self._blanks.drawing_room(node.content)
            case "bracket":
                yield self._blanks.bracket(node.content)
            case "box_end":
                yield replace(like, content=node.content)

    def _illustration(self, node: SyntaxTreeNode, line: int, font: str) -> Illustration | Span:
        with self._at(line):
            return self._pictures.illustration(node) or Span(node.content, font)
        return Span("", font)

    def _runs(self, line: SyntaxTreeNode, like: Text) -> Iterator[CellRun | Break]:
        """A paragraph cut at its pictures, page breaks and lines with blanks, which stand alone."""
        font = like.style.font
        if line.meta.get("too_long"):
            raise PrintkitError(
                f"A paragraph has over {syntax.MAX_PARAGRAPH:,} characters.",
                "Break it up with empty lines.",
            )
        number, line_of = self._line, {}
        for each in line.walk():
            if each.type in _LINE_ENDS and not each.content:
                number += 1
            line_of[each] = min(number, len(self._lines) - 1)
        if line.children and (last := line.children[-1].token) and last.type == "text":
            last.content = _ANCHOR.sub("", last.content)

        spans: list[Span | BlankMark] = []
        is_form = any(each.type in ("blank", "boxes") for each in line_of)
        for part in inline.parts(line, Emphasis(font, keeps_lines=is_form)):
            found: Span | BlankMark | Illustration | Break
            if isinstance(part, BlankMark):
                found = part
            elif isinstance(part, Span):
                self._pictures.pasted.refuse_in(part.text)
                found = part
            elif part.type == "page_break":
                found = Break.PAGE
            else:
                found = self._illustration(part, line_of[part], font)
            if isinstance(found, Span | BlankMark):
                spans.append(found)
                continue
            yield from self._blanks.lines(spans, like)
            yield found
            spans = []
        yield from self._blanks.lines(spans, like)

    def _paragraph(self, line: SyntaxTreeNode, like: Text) -> Iterator[StoryElement]:
        if [child.type for child in line.children] == ["center"]:
            like = replace(like, align="center")
        for run in self._runs(line, like):
            if isinstance(run, Illustration | Break | FormLine):
                yield run
            else:
                yield replace(like, content=run)

    def _list(self, node: SyntaxTreeNode, like: Text, depth: int) -> Iterator[StoryElement]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            done = task_box(item)
            elements = self.elements(item.children, like.style, depth + 1)
            if done is not None:
                yield from as_task(
                    self._blanks, elements, "" if marker == "•" else marker, done, like
                )
            else:
                yield from as_item(elements, marker, like)

    def _quotation(self, node: SyntaxTreeNode, style: theme.Style) -> Quotation:
        callout = opening_sign(node, _CALLOUT)
        if not callout:
            quoted = theme.QUOTE if style == theme.PROSE else style
            return Quotation(self.elements(node.children, quoted))
        # The rest of its first line is its title.
        line = node.children[0].children[0]
        children = line.children
        end = next(
            (at for at, each in enumerate(children) if each.type in _LINE_ENDS), len(children)
        )
        line.children = children[:end]
        title = list(self._paragraph(line, Text("", theme.CALLOUT)))
        line.children = children[end:]
        kind = "" if title else callout[1].replace("-", " ").capitalize()
        return Quotation([*title, *self.elements(node.children, style)], framed=True, kind=kind)

    def _cell(self, node: SyntaxTreeNode, font: str) -> GridCell:
        like = Text("", theme.CELL._replace(font=font), _align_of(node))
        return [run for run in self._runs(node.children[0], like) if not isinstance(run, Break)]

    def _to_write_in(self, head: GridCell) -> GridCell:
        """The blank that fills an empty cell, named after its column's head."""
        label = words_in(head)
        return [FormLine(Text("", theme.CELL), (WriteIn(*self._blanks.named(label)),))]

    def _row(self, node: SyntaxTreeNode, font: str) -> list[GridCell]:
        """A row's cells. One with more than the header is refused: Markdown would drop them."""
        self._line = node.map[0] if node.map else self._line
        typed = self._lines[self._line].lstrip("> \t").strip().removeprefix("|")
        extra = comments.CELL_BORDER.split(typed)[len(node.children) :]
        with self._at(self._line):
            if node.children[0].type == "td" and "".join(extra).strip():
                raise PrintkitError(
                    "This row has more cells than its table's header.",
                    "Add a head for each, or write \\| for a | inside a cell.",
                )
        return [self._cell(cell, font) for cell in node.children]

    def _table(self, node: SyntaxTreeNode) -> Grid:
        head, *body = (row for part in node.children for row in part.children)
        for parts, count, most in (
            ("rows", len(body), MAX_TABLE_ROWS),
            ("columns", len(head.children), MAX_TABLE_COLUMNS),
        ):
            if count > most:
                raise PrintkitError(
                    f"This table has {count:,} {parts}.", f"Split it into tables of up to {most:,}."
                )
        aligns = [_align_of(cell) for cell in head.children]
        heads = self._row(head, theme.HEAD.font)
        rows = [self._row(row, theme.CELL.font) for row in body]
        texts = [
            [run for run in cell if not isinstance(run, Illustration | FormLine)] for cell in heads
        ]
        if not rows and texts == heads:
            rows = [[[] for _ in heads]]
        rows = [
            [cell or self._to_write_in(head) for cell, head in zip(row, heads, strict=True)]
            for row in rows
        ]
        if texts != heads:
            # Pictures side by side are often written as a header alone.
            return Grid([()] * len(heads), aligns, [heads, *rows])
        return Grid([sum(cell, ()) for cell in texts], aligns, rows)

    def footnotes(self, nodes: Nodes) -> list[list[StoryElement]]:
        """Each footnote's elements. Those that the parser drops, unused or doubled, are named."""
        called = {node.meta.get("label") for node in nodes}
        seen = Counter[str]()
        blocks = syntax.block_tokens(self._source.text) if "[^" in self._source.text else []
        for token in blocks:
            if token.type == "footnote_reference_open" and token.map:
                label = token.meta["label"]
                seen[label] += 1
                if label not in called:
                    note(f"Nothing refers to the footnote [^{label}], so it is left out.")
                with self._at(token.map[0]):
                    if seen[label] > 1:
                        raise PrintkitError(
                            f"The footnote [^{label}] is there twice.", "Rename one of them."
                        )
        like = Text("", theme.FOOTNOTE)
        return [
            as_item(self.elements(node.children, like.style, 1), str(number), like)
            for number, node in enumerate(nodes, 1)
        ]
