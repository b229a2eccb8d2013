"""The files in the studio's folder, each with the kind that its contents show."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import count, islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.errors import PrintkitError, quoted, without_notes
from printkit.inputs.tables import reader as table
from printkit.inputs.tables.columns import Heads
from printkit.inputs.text import FONT_SUFFIXES, SHEET_SUFFIXES, read_text, read_toml
from printkit.studio.editors import unsaved
from printkit.studio.editors.kinds import KINDS
from printkit.studio.editors.kinds.kind import Kind
from printkit.studio.workspace import PICTURE_SUFFIXES, Workspace, numbered

_BY_SUFFIX = {
    **dict.fromkeys(PICTURE_SUFFIXES, "picture"),
    **dict.fromkeys(FONT_SUFFIXES, "font"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".pdf": "pdf",
}
_MOST_READ = 300
_REMOVED = ".removed"
_REMOVED_NAME = re.compile(rf"(.+?)(?:\.[0-9]+)?{re.escape(_REMOVED)}")
# It has a letter for every byte, and the keys and heads that tell a file's kind are plain ASCII.
_ANY_BYTES = "latin-1"
_KEY_OR_HEADER = re.compile(r"^[ \t\[]*([\w-]+)[ \t]*[=.\]]", re.MULTILINE)


class Found(NamedTuple):
    name: str
    kind: str
    title: str = ""


def _keys_in(path: Path) -> dict[str, object]:
    """Of a file with a mistake too, so that it can be opened and mended."""
    try:
        return read_toml(path, _ANY_BYTES)
    except PrintkitError:
        return dict.fromkeys(_KEY_OR_HEADER.findall(read_text(path, _ANY_BYTES)), "")


def _of_toml(path: Path) -> tuple[str, str]:
    raw = _keys_in(path)

    def fit(kind: Kind) -> tuple[int, int]:
        controls = kind.controls() if kind.controls else ()
        given = [each for each in controls if any(map(each.is_spelled, raw))]
        return len(given), -sum(each.required for each in controls if each not in given)

    best = max(KINDS.values(), key=fit)
    if not fit(best)[0]:
        # Every key of a theme or of house rules may be left out.
        named = (id for id, kind in KINDS.items() if kind.controls and id in path.stem)
        return next(named, ""), ""
    title = raw.get(best.title_key)
    return best.id, title if isinstance(title, str) else ""


def _of_table(path: Path) -> tuple[str, str]:
    columns = {id: kind.columns.fields for id, kind in KINDS.items() if kind.columns}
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


def recognize(workspace: Workspace, name: str) -> Found:
    """The kind is empty for a file that is none of printkit's."""
    path = workspace.path(name)
    if kind := _BY_SUFFIX.get(Path(name).suffix.casefold()):
        return Found(name, kind)
    status = path.stat()
    return Found(name, *_recognized(path, (status.st_mtime_ns, status.st_size)))


def files_in(workspace: Workspace) -> list[Found]:
    to_read = workspace.names((".toml", *SHEET_SUFFIXES))[:_MOST_READ]
    return [recognize(workspace, name) for name in (*to_read, *workspace.names(_BY_SUFFIX))]


def _rename(workspace: Workspace, name: str, new_names: Iterable[str]) -> str:
    """To the first name that is free. A link is renamed itself, and not the file it leads to."""
    workspace.path(name)
    new_name = next(each for each in new_names if not os.path.lexists(workspace.root / each))
    workspace.path(new_name)
    if not (workspace.root / name).is_file():
        raise PrintkitError(f"There is no file {quoted(name)}.")
    (workspace.root / name).rename(workspace.root / new_name)
    unsaved.move(workspace, name, new_name)
    return new_name


def put_away(workspace: Workspace, name: str) -> str:
    """Gives the file an ending that no reader takes, and tells its new name."""
    names = (f"{name}{f'.{number}' if number > 1 else ''}{_REMOVED}" for number in count(1))
    return _rename(workspace, name, names)


def removed_in(workspace: Workspace) -> list[str]:
    return [name for name in workspace.names((_REMOVED,)) if _REMOVED_NAME.fullmatch(name)]


def put_back(workspace: Workspace, removed: str) -> str:
    """Gives the file its old name, with a number if another has that now, and tells the name."""
    found = _REMOVED_NAME.fullmatch(removed)
    if not found:
        raise PrintkitError(f"{quoted(removed)} is not a removed file.")
    old = PurePosixPath(found[1])
    return _rename(workspace, removed, (str(old.with_stem(stem)) for stem in numbered(old.stem)))
