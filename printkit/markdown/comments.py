"""Takes out what an author's editor hides: front matter, comments, and what a style hides.

This comes before parsing, since a comment may open in one block and close in another. What is taken
out here can reach no part of any file.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from markdown_it.token import Token

from printkit.errors import PrintkitError, Problem
from printkit.markdown import homebrewery, tags
from printkit.markdown.syntax import block_tokens

# Between two rules there may also be plain text, so YAML has to open with a key.
_FRONT_MATTER = re.compile(
    r"""\s*(?:
        ---[ \t]*\n (?=(?:[ \t]*(?:\#.*)?\n)*+ [ \t]*(?:[\w"'$@][^\n:]*:|\{|---))
            (?:.*\n)*? (?:---|\.\.\.)
      | \+\+\+[ \t]*\n (?:.*\n)*? \+\+\+
      | ```metadata\n (?:.*\n)*? ``` (?:\s*```css\n (?:.*\n)*? ```)?  # The Homebrewery's
    )[ \t]*(?:\n|\Z)""",
    re.VERBOSE,
)
_CLOSERS = {"<!--": "-->", "%%": "%%", "{>>": "<<}"}
_NOTABLE = re.compile(
    r"""(?P<opener> <!-- | %% | \{>> )
      | (?P<label> ^[ \t>]* (?:(?:[-*+]|[0-9]+[.)])[ \t]+)?
            \[(?://|comment|_)\]:[ \t]*(?:\#|<>) (?:[ \t]*\([^()]*\)[ \t]*$ | .*) )
      | (?P<ticks> `+ )
      | \\.
      | (?<!\]\() (?= (?P<tag> <(?P<name>[A-Za-z][\w-]*+)"""
    + tags.AFTER_NAME
    + ") ) <"
    + rf"| (?= (?P<braces> {homebrewery.OPENING} ) ) \{{"
    + rf"| (?= (?P<trailing> {homebrewery.TRAILING_STYLES} ) ) .",
    re.VERBOSE | re.MULTILINE,
)
_ESCAPED_OPENER = re.compile(
    r"\\(<!--|%%|\{>>|<(?=[A-Za-z])|\{(?=[^\s\\]*(?:display|visibility):))"
)
_TICKS = re.compile("`+")
_SPACES = re.compile(r"[ \t]*")
CELL_BORDER = re.compile(r"(?<!\\)\|")
_MOST_ROUNDS = 12

CharRange = tuple[int, int]


class NumberedText(NamedTuple):
    """A text that remembers where its lines stood before parts were taken out."""

    text: str
    line_numbers: Sequence[int]
    """For each of its lines, that line's number in the file."""

    def number_at(self, place: int) -> int:
        return self.line_numbers[self.text.count("\n", 0, place)]

    def without(self, stretches: Sequence[CharRange]) -> "NumberedText":
        kept: list[str] = []
        numbers = [self.line_numbers[0]]
        done = line = 0
        for start, end in [*stretches, (len(self.text), len(self.text))]:
            kept.append(self.text[done:start])
            ends = kept[-1].count("\n")
            numbers += self.line_numbers[line + 1 : line + 1 + ends]
            line += ends + self.text.count("\n", start, end)
            if start == 0 or self.text[start - 1] == "\n":
                numbers[-1] = self.line_numbers[line]
            done = end
        return NumberedText("".join(kept), numbers)


def _opens_comment(found: re.Match[str]) -> bool:
    """Whether a match of _NOTABLE starts a comment. What a style hides counts as one."""
    if found["tag"]:
        return tags.is_hidden(found["name"], found["tag"])
    if styles := found["braces"] or found["trailing"]:
        return bool(tags.HIDING_STYLE.search(styles))
    return bool(found["opener"] or found["label"])


class _Scanner:
    """Finds the comments outside fenced and inline code. An indent may be there by chance."""

    def __init__(self, source: NumberedText) -> None:
        self._source, self._text = source, source.text
        lengths = (len(line) + 1 for line in source.text.split("\n"))
        self._line_starts = list(accumulate(lengths, initial=0))
        self._blocks: dict[int, Token] = {}
        for token in block_tokens(source.text):
            if token.map and token.type in ("inline", "fence", "code_block", "tr_open"):
                for line in range(*token.map):
                    self._blocks.setdefault(line, token)
        self._ticks: dict[int, list[int]] = {}
        for run in _TICKS.finditer(source.text):
            self._ticks.setdefault(len(run[0]), []).append(run.start())

    def _line(self, place: int) -> int:
        return bisect_right(self._line_starts, place) - 1

    def _block(self, place: int) -> tuple[str, int]:
        """The type of the block around a place, and where it ends."""
        token = self._blocks.get(self._line(place))
        if not token or not token.map:
            return "", place
        return token.type, self._line_starts[token.map[1]]

    def _after_code_span(self, ticks: re.Match[str]) -> int:
        kind, end = self._block(ticks.start())
        if kind == "tr_open" and (border := CELL_BORDER.search(self._text, ticks.end(), end)):
            end = border.start()
        runs = self._ticks.get(len(ticks[0]), [])
        closer = bisect_left(runs, ticks.end())
        if closer < len(runs) and runs[closer] < end:
            return runs[closer] + len(ticks[0])
        return ticks.end()

    def _comment_end(self, opener: re.Match[str]) -> int:
        if opener["label"]:
            return opener.end()
        if name := opener["name"]:
            if end := tags.element_end(name, self._text, opener.start()):
                return end
            raise self._unclosed(opener, "Hidden HTML", f"<{name}", f"</{name}>")
        if opener["braces"]:
            if end := homebrewery.braces_end(self._text, opener.start()):
                return end
            raise self._unclosed(opener, "Hidden text", "{{", "}}")
        if opener["trailing"]:
            cause = f"{opener['trailing'].strip()} does not say where the hidden text starts."
            raise self._refusal(opener, cause, "Write it as {{display:none the text}}.")
        closer = _CLOSERS[opener[0]]
        # <!--> is a whole comment.
        start = opener.start() + len("<!") if opener[0] == "<!--" else opener.end()
        end = self._text.find(closer, start)
        if end < 0:
            raise self._unclosed(opener, "A comment", opener[0], closer)
        return end + len(closer)

    def _unclosed(self, at: re.Match[str], what: str, opener: str, closer: str) -> PrintkitError:
        return self._refusal(
            at,
            f"{what} opens with {opener} and never closes.",
            f"Close it with {closer}, or write \\{opener} to print those signs.",
        )

    def _refusal(self, at: re.Match[str], cause: str, fix: str) -> PrintkitError:
        place = f"line {self._source.number_at(at.start())}"
        return PrintkitError.of([Problem(cause, fix, place=place)])

    def _with_its_room(self, start: int, end: int) -> CharRange:
        """A comment with the spaces that it would leave, or with the lines that it has alone."""
        spaces = _SPACES.match(self._text, end)
        assert spaces
        line_start = self._line_starts[self._line(start)]
        indent = _SPACES.match(self._text, line_start)
        if indent and indent.end() >= start:
            if self._text.startswith("\n", spaces.end()):
                return line_start, spaces.end() + 1
            return start, spaces.end()
        return start, spaces.end() if self._text[start - 1] == " " else end

    def comments(self) -> Iterator[CharRange]:
        place = 0
        while found := _NOTABLE.search(self._text, place):
            kind, block_end = self._block(found.start())
            place = found.end()
            if kind == "fence":
                place = block_end
            elif found["ticks"] and kind != "code_block":
                place = self._after_code_span(found)
            elif _opens_comment(found):
                end = self._comment_end(found)
                start, place = self._with_its_room(found.start(), end)
                yield start, place
                if self._block(end - 1)[0] == "fence":
                    # It opened a fence, so the parser took what follows for what it is not.
                    return


def _without_comments(source: NumberedText) -> NumberedText:
    """Takes comments out until none is found, since doing so can change what is code."""
    for _ in range(_MOST_ROUNDS):
        if not any(map(_opens_comment, _NOTABLE.finditer(source.text))):
            return source
        comments = list(_Scanner(source).comments())
        if not comments:
            return source
        source = source.without(comments)
    raise PrintkitError(
        "Too many comments open a block of code and do not close it.", "Take those comments out."
    )


def unescaped(code: str) -> str:
    """Indented code without the backslashes before comment signs, which the parser leaves."""
    return _ESCAPED_OPENER.sub(r"\1", code)


def visible(text: str) -> NumberedText:
    """The text without its front matter and comments. Its lines must end in \\n."""
    source = NumberedText(text, range(1, text.count("\n") + 2))
    if front := _FRONT_MATTER.match(text):
        return _without_comments(source.without([front.span()]))
    source = _without_comments(source)
    # A comment may have stood over it.
    front = _FRONT_MATTER.match(source.text)
    return source.without([front.span()]) if front else source
