"""A paragraph's words as spans, with its pictures and page breaks left as nodes."""

import re
from collections.abc import Iterator
from typing import NamedTuple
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

SpanOrNode = Span | SyntaxTreeNode


class Emphasis(NamedTuple):
    """How the words at some place are set."""

    base: str
    """The paragraph's font role."""
    strong: bool = False
    stressed: bool = False
    link: str = ""
    effects: Effects = BY_USER

    def write(self, text: str, font: str = "") -> Span:
        if not font and not self.strong and not self.stressed:
            font = self.base
        elif not font and self.base == theme.DISPLAY:
            font = theme.DISPLAY
        elif not font:
            # In italic text, stress is upright.
            slanted = self.stressed != (self.base == theme.ITALIC)
            font = _FONTS[self.strong or self.base == theme.BOLD, slanted]
        return Span(text, font, self.link, self.effects)


def words(node: SyntaxTreeNode) -> str:
    """The text without its styles. A picture counts as its description."""
    found = parts(node, Emphasis(theme.REGULAR))
    return plain([part if isinstance(part, Span) else Span(words(part), "") for part in found])


def _bare(address: str) -> str:
    return _SCHEME.sub("", unquote(address).casefold()).rstrip("/")


def _link(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    address, shown = str(node.attrs["href"]), words(node)
    emphasis = emphasis._replace(link=links.to_web(address))
    yield from parts(node, emphasis)
    # Paper cannot be clicked, so a link shows where it goes.
    says_it = _bare(shown) == _bare(address)
    if address and not says_it and not (shown and _WITHIN_THE_NOTES.fullmatch(address)):
        yield emphasis.write(f" ({address})")


def _shifted(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    """Fonts have raised and lowered digits. Letters stay on the line."""
    digits = _RAISED if node.type == "sup" else _LOWERED
    for part in parts(node, emphasis):
        yield part._replace(text=part.text.translate(digits)) if isinstance(part, Span) else part


def wikilink_words(typed: str) -> str:
    """What Obsidian shows for [[note|words]] or [[note#heading]]."""
    target, _, shown = typed.strip("![]").partition("|")
    steps = [step.strip() for step in target.split("#") if step and not step.startswith("^")]
    return re.sub(r"(?<=\w)'", "’", shown.strip() or " › ".join(steps) or target)


def _opens_with_a_label(nodes: list[SyntaxTreeNode]) -> bool:
    """As each line of a stat block does: **Speed:** 12."""
    nodes = [node for node in nodes if node.type != "text" or node.content]
    if not nodes or nodes[0].type != "strong":
        return False
    following = "".join(node.content for node in nodes[1:]).lstrip()
    return words(nodes[0]).endswith(":") or following.startswith(":")


def parts(node: SyntaxTreeNode, emphasis: Emphasis) -> Iterator[SpanOrNode]:
    last_type = ""
    for at, child in enumerate(node.children):
        match child.type:
            case "image" | "embed" | "page_break":
                yield child
            case "softbreak":
                is_label = _opens_with_a_label(node.children[at + 1 : at + 5])
                yield emphasis.write("\n" if is_label else " ")
            case "hardbreak":
                yield emphasis.write("\n")
            case "definition":
                pass
            case "strong":
                yield from parts(child, emphasis._replace(strong=True))
            case "em":
                yield from parts(child, emphasis._replace(stressed=True))
            case "s":
                yield from parts(
                    child, emphasis._replace(effects=emphasis.effects._replace(struck=True))
                )
            case "mark":
                yield from parts(
                    child, emphasis._replace(effects=emphasis.effects._replace(marked=True))
                )
            case "link":
                yield from _link(child, emphasis)
            case "wikilink":
                yield emphasis.write(wikilink_words(child.content))
            case "code_inline":
                code = _SPACE_BY_A_SPACE.sub(NO_BREAK_SPACE, child.content)
                yield emphasis.write(code, theme.MONOSPACE)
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
                yield emphasis.write(_SPACE_IN_A_NUMBER.sub(NO_BREAK_SPACE, child.content))
        last_type = child.type


def trimmed(spans: list[Span]) -> tuple[Span, ...]:
    """Without spaces at the ends of its lines, or two in a row, which a browser would not show."""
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
