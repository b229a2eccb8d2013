"""A user's file as bytes, text or TOML, within the size limit."""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.declare import fields
from printkit.errors import PrintkitError, quoted, refusal
from printkit.inputs import confinement

if TYPE_CHECKING:
    from webencodings import Encoding

MAX_BYTES = 5_000_000
MAX_MEDIA_BYTES = 50_000_000
TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
BOOK_SUFFIXES = (".xlsx", ".ods")
SHEET_SUFFIXES = TABLE_SUFFIXES + BOOK_SUFFIXES
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_MEGABYTE = 1_000_000
LINE_END = re.compile(r"\r\n?|\n")
_NOT_TEXT = re.compile("[\ufffd\0]")
_BAD_ESCAPE = re.compile("Unescaped|Invalid hex|Escaped character")
NO_BACKSLASH = "In a file's name write / for each backslash, and in other text write it twice."
_DRAFTS: ContextVar[Mapping[Path, bytes] | None] = ContextVar("drafts", default=None)


@contextmanager
def standing_in(drafts: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside, these files read as if they had been saved with these bytes."""
    token = _DRAFTS.set({path.resolve(): data for path, data in drafts.items()})
    try:
        yield
    finally:
        _DRAFTS.reset(token)


def too_large(path: Path, limit: int = MAX_BYTES, how: str = "") -> PrintkitError:
    advice = "Split it, or take out what is not needed."
    if limit == MAX_MEDIA_BYTES:
        advice = "Save a smaller copy of it, or use another."
    return PrintkitError(f"{path} is over {limit // _MEGABYTE} MB{how}.", advice)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    drafts = _DRAFTS.get()
    draft = drafts.get(confinement.real(path)) if drafts else None
    try:
        confinement.admit(path)
        with path.open("rb") if draft is None else BytesIO(draft) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise PrintkitError(
            f"Cannot read {path}: {error.strerror}.", "Check its name and folder."
        ) from None
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def encoding_name(value: object) -> str:
    """The parser for a file's `encoding` key."""
    return str(find_encoding(fields.text(value)).name)


def beside(path: Path, name: object) -> Path:
    """The file that the one at `path` names."""
    return path.parent / fields.text(name).replace("\\", "/")


def find_encoding(name: str) -> "Encoding":
    """The encoding that has this name on the web or in Python."""
    import webencodings

    try:
        "".encode(name)  # Python also has codecs that are not for text, such as base64.
        return webencodings.Encoding(name, codecs.lookup(name))
    except (LookupError, ValueError):
        if on_the_web := webencodings.lookup(name):
            return on_the_web
    raise refusal(
        "Unknown encoding {name}.",
        "Use a name such as cp1252 (Western), cp1250 (Central European) or cp1251 (Cyrillic).",
        field="encoding",
        name=quoted(name),
    )


def _is_utf8(data: bytes) -> bool:
    # Latin letters in UTF-16 would pass too, but for the zero byte beside each.
    return b"\0" not in data and data.decode(errors="ignore").encode() == data


def _not_text(path: Path, data: bytes, encoding: "Encoding") -> PrintkitError:
    import webencodings

    text, used = webencodings.decode(data, encoding, errors="replace")
    lines = enumerate(LINE_END.split(text), 1)
    number, line = next((each for each in lines if _NOT_TEXT.search(each[1])), (1, text))
    if line.count("\0") == 1:  # UTF-16 would have one beside each letter.
        return PrintkitError(
            f"Line {number} of {path} holds the control character U+0000.", "Remove it."
        )
    is_table = path.suffix.casefold() in TABLE_SUFFIXES
    return refusal(
        "{file} is not {kind} text: line {number} reads {line}.",
        "Save it as {formats}, or name its encoding: {encoding:cp1252} for Western Windows and "
        "Excel, cp1250 for Central European, cp1251 for Cyrillic, and the like.",
        file=path,
        kind=used.name.upper(),
        number=number,
        line=quoted(line),
        formats='"CSV UTF-8" or XLSX' if is_table else "UTF-8",
    )


def read_text(path: Path, encoding: str | None = None, limit: int = MAX_BYTES) -> str:
    """A file's text. `encoding` counts only if it is not Unicode, so one serves mixed files."""
    import webencodings

    named = find_encoding(encoding or "utf-8")
    data = read_bytes(path, limit)
    chosen = webencodings.UTF8 if _is_utf8(data) else named
    try:
        text: str = webencodings.decode(data, chosen, errors="strict")[0]
    except UnicodeDecodeError:
        raise _not_text(path, data, chosen) from None
    if "\0" in text:
        raise _not_text(path, data, chosen)
    return text


def _toml_fix(error: str, line: str) -> str:
    if "\\" in line and _BAD_ESCAPE.match(error):
        return NO_BACKSLASH
    if error.startswith(("Cannot overwrite", "Cannot declare")):
        return "That name is given twice. Keep one."
    if line.startswith("```"):
        return "Delete the lines of backticks, which came with the copy."
    if "\N{NO-BREAK SPACE}" in line:
        return "Type its spaces again: one of them is a no-break space."
    return 'Put text in straight "quotes", and write a minus as a hyphen.'


def read_toml(path: Path, encoding: str | None = None) -> dict[str, Any]:
    return parse_toml(path, read_text(path, encoding))


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    """The values in a file's text. `path` is for the message if it is not valid."""
    import tomllib

    lines = LINE_END.split(text)
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        cause, line = f"{path} is not valid TOML: {error}.", ""
        if place := re.search(r"at line (\d+)", str(error)):
            line = lines[int(place[1]) - 1]
            cause += f" The line reads {quoted(line)}."
        raise PrintkitError(cause, _toml_fix(str(error), line)) from None
