"""Tells which kind each file in the studio's folder is, by its ending or by its contents."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printkit.errors import PrintkitError, without_notes
from printkit.inputs.press import PROFILE_SUFFIXES
from printkit.inputs.tables import reader as table
from printkit.inputs.tables.columns import Heads
from printkit.inputs.text import (
    FONT_SUFFIXES,
    PICTURE_SUFFIXES,
    SHEET_SUFFIXES,
    read_text,
    read_toml,
)
from printkit.studio.controls import is_spelled
from printkit.studio.editors.kinds import KINDS
from printkit.studio.editors.kinds.file_kind import FileKind
from printkit.studio.workspace import Workspace

_BY_SUFFIX = {
    **dict.fromkeys(PICTURE_SUFFIXES, "picture"),
    **dict.fromkeys(FONT_SUFFIXES, "font"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys(PROFILE_SUFFIXES, "profile"),
    ".pdf": "pdf",
    ".po": "words",
    ".css": "",
}
_MOST_READ = 300
# It has a letter for every byte, and the keys and heads that tell a file's kind are plain ASCII.
_ANY_BYTES = "latin-1"
_KEY_OR_HEADER = re.compile(r"^[ \t\[]*([\w-]+)[ \t]*[=.\]]", re.MULTILINE)


class ListedFile(NamedTuple):
    name: str
    kind: str
    title: str = ""


def _keys_in(path: Path) -> dict[str, object]:
    """A TOML file's keys, even if it has a mistake, so that it can be opened and mended."""
    try:
        return read_toml(path, _ANY_BYTES)
    except PrintkitError:
        return dict.fromkeys(_KEY_OR_HEADER.findall(read_text(path, _ANY_BYTES)), "")


def _of_toml(path: Path) -> tuple[str, str]:
    raw = _keys_in(path)

    def fit(kind: FileKind) -> tuple[int, int]:
        fields = kind.fields() if kind.fields else ()
        given = [each for each in fields if any(is_spelled(each, key) for key in raw)]
        return len(given), -sum(each.required for each in fields if each not in given)

    best = max(KINDS.values(), key=fit)
    if not fit(best)[0]:
        # Every key of a theme or of house rules may be left out.
        named = (id for id, kind in KINDS.items() if kind.fields and id in path.stem)
        return next(named, ""), ""
    title = raw.get(best.title_key)
    return best.id, title if isinstance(title, str) else ""


def _of_table(path: Path) -> tuple[str, str]:
    columns = {id: kind.table.columns for id, kind in KINDS.items() if kind.table}
    fits = {}
    for id, fields in columns.items():
        heads = Heads(fields)
        with suppress(PrintkitError):
            found = table.find_table(path, heads, _ANY_BYTES)
            header = next(islice(found.rows, found.header_number - 1, None))
            required, named = heads.score(header)
            lacking = sum(field.required for field in fields) - required
            fits[id] = named - lacking, -lacking
    return max(fits, key=fits.__getitem__, default=""), ""


@lru_cache(maxsize=_MOST_READ)
def _recognized(path: Path, stamp: tuple[int, int]) -> tuple[str, str]:
    with suppress(PrintkitError), without_notes():
        return _of_toml(path) if path.suffix.casefold() == ".toml" else _of_table(path)
    return "", ""


def recognize(workspace: Workspace, name: str) -> ListedFile:
    """A file with its kind, which is empty if it is none of printkit's."""
    path = workspace.path(name)
    if (kind := _BY_SUFFIX.get(Path(name).suffix.casefold())) is not None:
        return ListedFile(name, kind)
    status = path.stat()
    return ListedFile(name, *_recognized(path, (status.st_mtime_ns, status.st_size)))


def files_in(workspace: Workspace) -> list[ListedFile]:
    to_read = workspace.names((".toml", *SHEET_SUFFIXES))[:_MOST_READ]
    return [recognize(workspace, name) for name in (*to_read, *workspace.names(_BY_SUFFIX))]
