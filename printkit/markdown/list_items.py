"""Makes list items of a story's elements: with a bullet, a number or a box to tick."""

import re

from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from printkit.document.layout.blocks import Span, Text
from printkit.document.text.letters import NO_BREAK_SPACE
from printkit.markdown.blanks import Blanks
from printkit.markdown.story import (
    Boxes,
    FormLine,
    Piece,
    StoryElement,
    plain,
    words_in,
)

_UNDONE, _DONE = "☐", "☒"
# A box's row stays on one page, so an item of more letters has a printed box instead.
_LONGEST_TASK = 600
_TASK = re.compile(r"\[([ xX/>!?-]?)\](?:\s+|$)")


def _first_line(node: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """The text of the paragraph that opens a list item or a quote, if one does."""
    if node.children and node.children[0].type == "paragraph":
        return node.children[0].children[0]
    return None


def opening_sign(node: SyntaxTreeNode, pattern: re.Pattern[str]) -> re.Match[str] | None:
    """Takes a sign off the start of a list item or a quote, if it is there."""
    if not (line := _first_line(node)):
        return None
    first = line.children[0].token if line.children else None
    if not first or first.type != "text" or not pattern.match(line.content):
        return None
    if found := pattern.match(first.content):
        first.content = first.content[found.end() :]
    return found


def task_box(item: SyntaxTreeNode) -> bool | None:
    """Takes a lone box off the start of a list item, and says whether it is crossed."""
    if found := opening_sign(item, _TASK):
        return found[1] in ("x", "X")
    line = _first_line(item)
    if line and [(each.type, each.content) for each in line.children[:1]] == [("boxes", "[ ]")]:
        line.children = line.children[1:]
        return False
    return None


def as_item(elements: list[StoryElement], marker: str, like: Text) -> list[StoryElement]:
    """Makes a list item of the elements. If they open with no text, the marker stands alone."""
    if elements and isinstance(first := elements[0], Text) and not first.marker:
        return [replace(first, marker=marker, depth=like.depth), *elements[1:]]
    if elements and isinstance(line := elements[0], FormLine) and not line.hangs:
        return [line._replace(like=replace(like, marker=marker)), *elements[1:]]
    return [replace(like, content=NO_BREAK_SPACE, marker=marker), *elements]


def as_task(
    blanks: Blanks, elements: list[StoryElement], marker: str, done: bool, like: Text
) -> list[StoryElement]:
    """Makes a list item of the elements, with a box to tick after any number."""
    pieces: tuple[Piece, ...] = ()
    match elements:
        case [FormLine(hangs=False) as first, *elements]:
            pieces = first.pieces
        case [Text(content=tuple(content), marker=""), *rest]:
            spans = tuple(span for span in content if isinstance(span, Span))
            if len(plain(spans)) > _LONGEST_TASK:
                box = _DONE if done else _UNDONE
                return as_item(elements, f"{marker} {box}".strip(), like)
            pieces, elements = (spans,), rest
    label = words_in(pieces[:1])
    pieces = (Boxes(*blanks.named(label), ticked=done), *pieces)
    return [FormLine(replace(like, marker=marker), pieces, hangs=True), *elements]
