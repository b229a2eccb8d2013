"""The few HTML tags that editors write for pictures, styles and boxes. Any other stays text."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

ASIDE_START, ASIDE_END = r"<aside(?:\s[^<>]*)?>", r"</aside>"
_OPENS_ASIDE = re.compile(rf"{ASIDE_START}\s*", re.IGNORECASE)
_CLOSES_ASIDE = re.compile(rf"{ASIDE_END}\Z", re.IGNORECASE)
_NAME = re.compile(r"<(/?)([\w-]+)")
_STYLES = {
    **dict.fromkeys(("b", "strong", "kbd"), "strong"),
    **dict.fromkeys(("i", "em", "u", "figcaption"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("span", "font", "figure"), "span"),
    **{name: name for name in ("mark", "sub", "sup", "center")},
}
"""The token that each tag becomes. Print has italics for an underline, and keeps its own colors."""
_CENTERED = re.compile(r"""<(?:p|div)\s.*\balign\s*[=:]\s*["']?center""", re.IGNORECASE)
_SIDES = ("left", "right", "center")
# An ornament of a box, which Notion leaves on its own site.
_NOTION_ICON = re.compile(r"(?:https://www\.notion\.so)?/icons/[\w-]+\.svg|notion://")
# Quotes may hold any sign, and a blank line ends what only looked like a tag.
AFTER_NAME = r"""(?=[\s/>])(?:=\s*"[^"]*"|=\s*'[^']*'|(?!\n[ \t]*\n)[^<>])*+>"""
_NEVER_SHOWN = ("script", "style", "template")
HIDING_STYLE = re.compile(r"display\s*:\W*none|visibility\s*:\W*(?:hidden|collapse)", re.IGNORECASE)
_WITHOUT_CONTENT = ("img", "br", "hr", "input", "embed", "source", "link", "meta", "col", "wbr")


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.values = {name: value or "" for name, value in attrs}


def is_hidden(name: str, tag: str) -> bool:
    """Whether a viewer hides the element that this tag opens."""
    given = _Attributes(tag).values
    is_styled_away = bool(HIDING_STYLE.search(given.get("style", "")))
    return name.casefold() in _NEVER_SHOWN or "hidden" in given or is_styled_away


def element_end(name: str, text: str, start: int) -> int | None:
    """Where the element that opens at `start` ends, or None if it never closes."""
    tags = re.compile(rf"<!--.*?(?:-->|\Z)|<(?P<closes>/?){name}{AFTER_NAME}", re.I | re.S)
    depth = 0
    for tag in tags.finditer(text, start):
        if tag["closes"]:
            depth -= 1
        elif not tag[0].startswith("<!--") and not tag[0].endswith("/>"):
            depth += 1
        if not depth or name.casefold() in _WITHOUT_CONTENT:
            return tag.end()
    return None


def _picture(tag: Token) -> Token:
    given = {name: value for name, value in _Attributes(tag.content).values.items() if value}
    if "src" not in given:
        return tag
    if _NOTION_ICON.match(given["src"]):
        return Token("text", "", 0)
    settings = [f"{name}:{given[name]}" for name in ("width", "height") if name in given]
    if given.get("align") in _SIDES:
        settings.append(f"side:{given['align']}")
    return Token(
        "image",
        "img",
        0,
        attrs={"src": given["src"], "title": given.get("title", "")},
        children=[Token("text", "", 0, content=given.get("alt", ""))],
        meta={"attributes": ";".join([*settings, given.get("style", "")])},
    )


def _pair(start: Token, end: Token, name: str) -> None:
    style = "center" if _CENTERED.match(start.content) else _STYLES.get(name)
    if style:
        start.type, start.nesting, start.content = f"{style}_open", 1, ""
        end.type, end.nesting, end.content = f"{style}_close", -1, ""


def _understand(tokens: list[Token]) -> None:
    """Turns tags into pictures and styles. A style has to close inside its Markdown style."""
    levels: list[list[tuple[str, Token]]] = [[]]
    for at, token in enumerate(tokens):
        if token.nesting > 0:
            levels.append([])
        elif token.nesting < 0:
            levels.pop()
        elif token.type == "raw" and (tag := _NAME.match(token.content)):
            name, unclosed = tag[2].casefold(), levels[-1]
            if name == "img":
                tokens[at] = _picture(token)
            elif not tag[1]:
                unclosed.append((name, token))
            elif name in dict(unclosed):
                # What opened since then and has not closed stays text.
                while unclosed[-1][0] != name:
                    unclosed.pop()
                _pair(unclosed.pop()[1], token, name)


def pictures_and_styles(state: StateCore) -> None:
    for token in state.tokens:
        _understand(token.children or [])


def _with_asides(start: Token, line: Token, end: Token) -> Iterator[Token]:
    """A paragraph's tokens, with those of an aside that it opens or closes."""
    opener = _OPENS_ASIDE.match(line.content)
    if opener:
        line.content = line.content[opener.end() :]
        yield Token("box_start", "", 0, map=start.map, content=opener[0])
    closer = _CLOSES_ASIDE.search(line.content)
    if closer:
        line.content = line.content[: closer.start()]
    yield from (start, line, end)
    if closer:
        yield Token("box_end", "", 0, map=start.map, content=closer[0])


def asides_around_text(state: StateCore) -> None:
    """Finds each <aside> or </aside> that shares its line with text."""
    found: list[Token] = []
    for token in state.tokens:
        found.append(token)
        if token.type == "paragraph_close":
            found[-3:] = _with_asides(*found[-3:])
    state.tokens = found
