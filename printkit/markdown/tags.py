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


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.values = {name: value for name, value in attrs if value}


def _picture(tag: Token) -> Token:
    given = _Attributes(tag.content).values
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
