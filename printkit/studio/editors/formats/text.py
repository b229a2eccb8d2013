"""A text file's bytes as text, and back in the same encoding."""

import codecs
from pathlib import Path

from printkit.inputs.text import LINE_END, read_text, standing_in

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def decoded(path: Path, data: bytes) -> str:
    """The text, with its line ends as they are."""
    with standing_in({path: data}):
        return read_text(path)


def encoded_like(old: bytes, text: str) -> bytes:
    mark = next((mark for mark in _MARKS if old.startswith(mark)), b"")
    return mark + text.encode(_MARKS.get(mark, "utf-8"))


def line_end(text: str) -> str:
    found = LINE_END.search(text)
    return found[0] if found else "\n"


def read_lines(path: Path, data: bytes) -> str:
    """The text, with plain line ends."""
    return LINE_END.sub("\n", decoded(path, data))


def write_lines(path: Path, old: bytes, text: str) -> bytes:
    """Text with plain line ends, in the encoding and line ends of the `old` file."""
    if text == read_lines(path, old):
        return old
    return encoded_like(old, text.replace("\n", line_end(decoded(path, old))))
