"""The lines on which a TOML file's keys and tables stand, which its parser does not tell."""

import re
from collections.abc import Iterator

from printkit.declare.fields import plain_key

_PARTS = re.compile(
    r"""^[ \t]* \[\[ [ \t]* (?P<table> [\w-]+ ) [ \t]* \]\]
      | ^[ \t]* (?P<key> [\w-]+ ) [ \t]* =
      # What follows is matched only to be passed over: strings, and comments.
      | "{3} (?: \\. | [^\\] )*? "{3,5} | '{3} .*? '{3,5}
      | " (?: \\. | [^"\\\n] )* " | ' [^'\n]* ' | \# [^\n]*""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)

Lines = dict[str, int]
"""Line numbers by plain key. A table's own heading is under the empty one."""


def _numbered(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    line, counted = 1, 0
    for part in _PARTS.finditer(text):
        line += text.count("\n", counted, part.start())
        counted = part.start()
        yield line, part


def key_lines(text: str) -> list[Lines]:
    """The lines of the keys at the top of a valid file, and then of each [[table]] in turn."""
    tables: list[Lines] = [{}]
    for line, part in _numbered(text):
        if part["table"]:
            tables.append({"": line})
        elif part["key"]:
            tables[-1].setdefault(plain_key(part["key"]), line)
    return tables
