"""The parser: CommonMark with what GitHub, Obsidian and the Homebrewery add to it."""

import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.common.html_re import close_tag, open_tag
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from printkit.document.text.quotes import ENGLISH_QUOTES, Quotes
from printkit.markdown import tags

MAX_PARAGRAPH = 20_000
# The parser drops what lies deeper than its limit, so the reader stops a little short of that.
_PARSER_NESTING = 40
MAX_NESTING = 36

_BREAKING_TAG = r"""<(?:div|p|hr|br)\b[^<>]*
    (?:break-(?:before|after)\s*:\s*(?:always|page|left|right) | class=["']?page-?break)
    [^<>]*> (?:\s*(?:&nbsp;)?</(?:div|p)>)?"""
_LINES = {
    "page_break": rf"\\(?:page|pagebreak|newpage|clearpage)(?:\s*\{{.*\}})? | {_BREAKING_TAG}",
    "column_break": r"\\column(?:break)?",
    "column_count": r"\\columns [ ]+ [1-3]",
    "drawing_room": r"\[draw (?:[ ]+ [0-9][^:\]]*)? (?: :[^\]]* )? \]",
    "bracket": r"\[bracket :? [ ]+ [0-9]{1,6} \]",
    # Three underscores are Markdown's rule across the page.
    "ruled_line": r"(?:\\?_){4,}",
    # The Homebrewery's spacers and page numbers
    "nothing": r":+ | \{\{pageNumber\b[^{}]*\}\}",
    "box_start": rf"\{{\{{(?:[a-z][^\s{{}}]*)? | {tags.ASIDE_START}",
    "box_end": rf"\}}\}} | {tags.ASIDE_END}",
}
_LINE = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LINES.items()),
    re.VERBOSE | re.IGNORECASE,
)
_INLINE = re.compile(
    rf"""(?P<page_break> {_BREAKING_TAG} )
      | (?P<hardbreak> </?br\s*/?> )
      | (?P<embed> !\[\[ [^\[\]\n]+ \]\] (?!\() )
      | (?P<wikilink> \[\[ [^\[\]\n]+ \]\] (?!\() )
      | (?P<boxes> (?: \[[ x]\] [ ]? )* \[[ x]\] (?: [x×*] [0-9]{{1,6}} \b )? (?![(\[]) )
      | (?P<reference> \{{ [ ]* page [ ]* : [^{{}}\n]+ \}} )
      | (?P<attributes> \{{ [^{{}}\n]* [=:] [^{{}}\n]* \}} )
      | (?P<definition> (?<=[ ]) :: (?=[ ]) )""",
    re.VERBOSE | re.IGNORECASE,
)
_UNDERSCORES = re.compile(r"(?:\\?_){3,}")
_BOLD_ITALIC = re.compile(r"(?<!\w)___[^\W_]")
_CENTER_TAGS = {"<center>": ("box_start", 1), "</center>": ("box_end", -1)}
"""Each one's token, and on which side an empty line shows that it holds whole paragraphs."""
_TAG = re.compile(f"{open_tag}|{close_tag}")
_HIGHLIGHT = re.compile(r"(?<!=)==(?![\s=])((?:[^=`]|`[^`]*`|=(?!=))++)(?<!\s)==")
_BREW_SPAN = re.compile(r"\{\{[A-Za-z][^\s{}]* ([^{}\n]+)\}\}")
_TYPED = re.compile(
    r"""(?:https?://|www\.)\S+ | (?<!-)---(?!-) | (?<=\w)--(?=\w) | (?<![^\s])--(?![^\s])
      | (?<!\.)\.\.\.(?!\.) | '(?=\w)""",
    re.VERBOSE,
)
_TYPESET = {"---": "—", "--": "–", "...": "…", "'": "’"}


def _command_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parses a line that is all one command, such as \\page."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    found = _LINE.fullmatch(text) if len(text) < MAX_PARAGRAPH else None
    name = found and found.lastgroup
    if tag := _CENTER_TAGS.get(text.casefold()):
        name = tag[0] if state.isEmpty(line + tag[1]) else None
    if not name or state.is_code_block(line):
        return False
    if not silent:
        token = state.push(name, "", 0)
        token.content, token.map = text, [line, line + 1]
        state.line = line + 1
    return True


def _inline_command(state: StateInline, silent: bool) -> bool:
    found = _INLINE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if found["attributes"]:
        last = state.tokens[-1].type if state.tokens else ""
        if silent or state.pending.strip() or last not in ("image", "embed"):
            return False
        state.tokens[-1].meta["attributes"] = found[0][1:-1]
    elif found["definition"] and "**" not in state.src[: state.pos].rpartition("\n")[2]:
        return False
    elif found["boxes"] and found[0].casefold() == "[x]":
        return False  # Alone in a sentence it is more likely a letter.
    elif not silent:
        state.push(str(found.lastgroup), "", 0).content = found[0]
    state.pos = found.end()
    return True


@lru_cache(maxsize=1)
def _has_bold_italics(paragraph: str) -> bool:
    """Each of a paragraph's blanks asks this, so the answer is kept."""
    return bool(_BOLD_ITALIC.search(paragraph))


def _blank(state: StateInline, silent: bool) -> bool:
    """Parses a run of underscores, which some editors escape. Three may be bold italics instead."""
    found = _UNDERSCORES.match(state.src, state.pos, state.posMax)
    if not found or (found[0] == "___" and _has_bold_italics(state.src)):
        return False
    if not silent:
        state.push("blank", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _raw_tag(state: StateInline, silent: bool) -> bool:
    """Parses an HTML tag. It stays text, with straight quotes, unless `tags` understands it."""
    found = _TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("raw", "", 0).content = found[0].replace("\n", " ")
    state.pos = found.end()
    return True


def _enclosed(state: StateInline, silent: bool) -> bool:
    """Parses ==a highlight==, or the text of a {{styled span}} from the Homebrewery."""
    name, pattern = ("mark", _HIGHLIGHT) if state.src[state.pos] == "=" else ("span", _BREW_SPAN)
    found = pattern.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return False
    limit = state.posMax
    state.push(f"{name}_open", name, 1)
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.push(f"{name}_close", name, -1)
    state.pos, state.posMax = found.end(), limit
    return True


def _set_aside_long_paragraphs(state: StateCore) -> None:
    """Marks overlong paragraphs for the reader to refuse, since some rules take quadratic time."""
    for token in state.tokens:
        if token.type == "inline" and len(token.content) > MAX_PARAGRAPH:
            token.content, token.meta = "", {"too_long": True}


def _dashes(state: StateCore) -> None:
    """Sets dashes, dots and apostrophes. The parser's own rule would also spoil (c) and +-."""
    for token in state.tokens:
        for child in token.children or ():
            if child.type == "text":
                child.content = _TYPED.sub(lambda at: _TYPESET.get(at[0], at[0]), child.content)


@cache
def _parser(quotes: Quotes = ENGLISH_QUOTES) -> MarkdownIt:
    options = {"html": False, "typographer": True, "quotes": quotes, "maxNesting": _PARSER_NESTING}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough", "smartquotes"])
    parser.use(footnote_plugin)
    interrupted = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "command_line", _command_line, {"alt": interrupted})
    parser.inline.ruler.before("link", "inline_command", _inline_command)
    parser.inline.ruler.before("escape", "blank", _blank)
    parser.inline.ruler.push("raw_tag", _raw_tag)
    parser.inline.ruler.push("enclosed", _enclosed)
    parser.core.ruler.after("block", "long_paragraphs", _set_aside_long_paragraphs)
    parser.core.ruler.after("long_paragraphs", "asides", tags.asides_around_text)
    parser.core.ruler.after("inline", "tags", tags.pictures_and_styles)
    parser.core.ruler.after("smartquotes", "dashes", _dashes)
    # Addresses are printed as typed. `links` and the zine's folder check them.
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.normalizeLinkText = lambda link: link  # type: ignore[method-assign]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def block_tokens(text: str) -> list[Token]:
    """The blocks alone, which is quicker than `tokens`."""
    found: list[Token] = []
    _parser().block.parse(text, _parser(), {}, found)
    return found


def tokens(text: str, quotes: Quotes) -> list[Token]:
    return _parser(quotes).parse(text)
