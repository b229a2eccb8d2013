"""Reads a short text that may have bold, italic and line breaks. All else in it stays text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from printkit.document.layout.blocks import Span
from printkit.document.text.effects import NO_EFFECTS
from printkit.document.theme import REGULAR
from printkit.inputs.deck import LINE_BREAK
from printkit.markdown import inline

_BLANK_LINES = re.compile(r"\n{2,}")
# A sum such as 2*3 or 2D6*10, and a run too long to be emphasis, such as a line to write on.
_NO_EMPHASIS = re.compile(r"(?<=\d)\*(?=\d)|\*{4,}|_{4,}")
_DEEPEST = 50
"""Emphasis that nests deeper is left as it was typed."""


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(["emphasis", "escape"])


def _nesting(paragraph: str) -> int:
    (whole,) = _parser().parseInline(paragraph)
    return max((token.level for token in whole.children or ()), default=0)


def _spans(paragraph: str, font: str) -> tuple[Span, ...]:
    escaped = _NO_EMPHASIS.sub(lambda marks: "".join(f"\\{each}" for each in marks[0]), paragraph)
    if _nesting(escaped) > _DEEPEST:
        return (Span(paragraph, font),)
    tree = SyntaxTreeNode(_parser().parseInline(escaped))
    found = inline.parts(tree, inline.Emphasis(font, effects=NO_EFFECTS))
    return inline.trimmed([part for part in found if isinstance(part, Span)])


def paragraphs(text: str, font: str = REGULAR) -> list[tuple[Span, ...]]:
    """The spans of each paragraph. An empty line parts two paragraphs."""
    lines = "\n".join(line.strip(" \t") for line in LINE_BREAK.split(text)).strip()
    return [_spans(each, font) for each in _BLANK_LINES.split(lines) if each]
