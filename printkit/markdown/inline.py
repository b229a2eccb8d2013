"""Turns a paragraph's text into spans. Its pictures and page breaks stay nodes."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printkit.document import links, theme
from printkit.document.layout.blocks import Span
from printkit.document.text.effects import BY_USER, Effects
from printkit.document.text.letters import NO_BREAK_SPACE
from printkit.markdown.story import plain

_FONTS = {
    (False, False): theme.REGULAR,
    (True, False): theme.BOLD,
    (False, True): theme.ITALIC,
    (True, True): theme.BOLD_ITALIC,
}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SCHEME = re.compile(r"^(https?://|mailto:)?(www\.)?")
_WITHIN_THE_NOTES = re.compile(r"#.*|[^:]*\.md(#.*)?")
_SPACE_IN_A_NUMBER = re.compile(r"(?<=\d) (?=\d{3}\b)")
_SPACE_BY_A_SPACE = re.compile(r" (?= )|(?<= ) ")


class BlankMark(NamedTuple):
    """A run of underscores or of boxes."""

    typed: str


SpanOrNode = Span | BlankMark | SyntaxTreeNode


class Emphasis(NamedTuple):
    """The styles that are in force at one place in a paragraph."""

    base: str
    """The paragraph's font role."""
    strong: bool = False
    stressed: bool = False
    link: str = ""
    effects: Effects = BY_USER
    keeps_lines: bool = False
    """Each typed line is a line, as in a form."""

    def with_effect(self, **effect: Any) -> "Emphasis":
        return self._replace(effects=self.effects._replace(**effect))

    def span(self, text: str, font: str = "") -> Span:
        """The text in these styles, or in `font` if one is given."""
        if not font and not self.strong and not self.stressed:
            font = self.base
        elif not font and self.base == theme.DISPLAY:
            font = theme.DISPLAY
        elif not font:
            # In italic text, stress is upright.
            slanted = self.stressed != (self.base == theme.ITALIC)
            font = _FONTS[self.strong or self.base == theme.BOLD, slanted]
        return Span(text, font, self.link, self.effects)


def plain_text(node: SyntaxTreeNode) -> str:
    """The text without its styles. A picture counts as its description."""
    found = parts(node, Emphasis(theme.REGULAR))
    words = (part for part in found if not isinstance(part, BlankMark))
    return plain([part if isinstance(part, Span) else Span(plain_text(part), "") for part in words])


def _bare(address: str) -> str:
    return _SCHEME.sub("", unquote(address).casefold()).rstrip("/")


def _link(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    address, shown = str(node.attrs["href"]), plain_text(node)
    emphasis = emphasis._replace(link=links.to_web(address))
    yield from parts(node, emphasis)
    # Paper cannot be clicked, so a link shows where it goes.
    says_it = _bare(shown) == _bare(address)
    if address and not says_it and not (shown and _WITHIN_THE_NOTES.fullmatch(address)):
        yield emphasis.span(f" ({address})")


def _shifted(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    """A superscript or subscript. Only its digits move, since fonts have no such letters."""
    digits = _RAISED if node.type == "sup" else _LOWERED
    for part in parts(node, emphasis):
        yield part._replace(text=part.text.translate(digits)) if isinstance(part, Span) else part


def _wikilink_text(typed: str) -> str:
    """What Obsidian shows for [[note|words]] or [[note#heading]]."""
    target, _, shown = typed.strip("![]").partition("|")
    steps = [step.strip() for step in target.split("#") if step and not step.startswith("^")]
    return re.sub(r"(?<=\w)'", "’", shown.strip() or " › ".join(steps) or target)


def _opens_with_a_label(nodes: list[SyntaxTreeNode]) -> bool:
    """Whether a line starts with a bold label, as those of a stat block do: **Speed:** 12."""
    nodes = [node for node in nodes if node.type != "text" or node.content]
    if not nodes or nodes[0].type != "strong":
        return False
    following = "".join(node.content for node in nodes[1:]).lstrip()
    return plain_text(nodes[0]).endswith(":") or following.startswith(":")


def parts(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    """All that a node holds, in reading order."""
    last_type = ""
    for at, child in enumerate(node.children):
        match child.type:
            case "image" | "embed" | "page_break":
                yield child
            case "blank" | "boxes":
                yield BlankMark(child.content)
            case "softbreak":
                is_label = _opens_with_a_label(node.children[at + 1 : at + 5])
                yield emphasis.span("\n" if is_label or emphasis.keeps_lines else " ")
            case "hardbreak":
                yield emphasis.span("\n")
            case "definition":
                pass
            case "strong":
                yield from parts(child, emphasis._replace(strong=True))
            case "em":
                yield from parts(child, emphasis._replace(stressed=True))
            case "s":
                yield from parts(child, emphasis.with_effect(struck=True))
            case "mark":
                yield from parts(child, emphasis.with_effect(marked=True))
            case "link":
                yield from _link(child, emphasis)
            case "wikilink":
                yield emphasis.span(_wikilink_text(child.content))
            case "reference":
                name = child.content.strip("{}").partition(":")[2].strip()
                yield emphasis._replace(link=links.REFERENCE).span(name)
            case "code_inline":
                code = _SPACE_BY_A_SPACE.sub(NO_BREAK_SPACE, child.content)
                yield emphasis.span(code, theme.MONOSPACE)
            case "footnote_ref":
                number = child.meta["id"] + 1
                apart = NO_BREAK_SPACE if last_type == child.type else ""
                call = apart + str(number).translate(_RAISED)
                yield Span(call, theme.REGULAR, effects=Effects(note=number))
            case "sub" | "sup":
                yield from _shifted(child, emphasis)
            case "inline" | "span" | "center":
                yield from parts(child, emphasis)
            case _ if child.content:
                yield emphasis.span(_SPACE_IN_A_NUMBER.sub(NO_BREAK_SPACE, child.content))
        last_type = child.type


def trimmed(spans: list[Span]) -> tuple[Span, ...]:
    """Drops the spaces that a browser would not show: at a line's ends, and after another."""
    kept: list[Span] = []
    for span in spans:
        text = span.text
        if not kept or kept[-1].text.endswith((" ", "\n")):
            text = text.lstrip(" " if kept else " \n")
        if text:
            kept.append(span._replace(text=text))
    while kept and not kept[-1].text.strip(" \n"):
        kept.pop()
    return tuple(kept)
