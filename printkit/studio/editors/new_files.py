"""New files: from a starter, or as a copy of one that cannot be saved as it is."""

import re
from pathlib import Path, PurePosixPath

from printkit.api import dealing
from printkit.api.starters import KINDS as STARTERS
from printkit.api.starters import starter_files, text_of
from printkit.errors import lookup, short
from printkit.games.stream import new_seed
from printkit.inputs.text import BOOK_SUFFIXES, read_text
from printkit.studio.editors import draft_store
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds import KINDS
from printkit.studio.editors.kinds.file_kind import FileKind
from printkit.studio.editors.open_files import OpenTable, open_file
from printkit.studio.workspace import Workspace, numbered

_LONGEST_STEM = 40
_SEED = "seed"


def _stem(title: str) -> str:
    parts = re.findall(r"[^\W_]+", title.casefold().replace("’", "").replace("'", ""))
    return "-".join(parts)[:_LONGEST_STEM].strip("-")


def _free_files(
    workspace: Workspace, kind: FileKind, stem: str, dealt: str | None = None
) -> dict[Path, bytes]:
    """The starter and those that come with it, under names that no file has."""
    starter = kind.starter or kind.id
    paths = (Path(each + STARTERS[starter][0]) for each in numbered(stem))
    text = dealt or text_of(starter)
    choices = (starter_files(starter, path, text) for path in paths)
    return next(
        files for files in choices if not any(workspace.is_taken(str(path)) for path in files)
    )


def make(workspace: Workspace, kind: FileKind, title: str, example: str = "") -> str:
    """Writes a starter or an example under this title, and gives the new file's name."""
    title = short("The name", title)
    files = _free_files(workspace, kind, _stem(title) or kind.starter or kind.id)
    path = next(iter(files))
    if example:
        files[path] = lookup("example", example, kind.examples).read_bytes()
    opened = open_file(kind, workspace.root / path, files[path])
    values = dict(opened.values)
    if kind.title_key and title:
        values[kind.title_key] = title
    if _SEED in values:
        values[_SEED] = new_seed()
    files[path], _ = opened.write(values)
    for field in opened.fields:
        inner = KINDS.get(field.name) if field.opens else None
        if inner and inner.table and inner.table.by:
            # A new season starts before its first round, without the starter's examples.
            own = Path(values[field.name])
            table = open_file(inner, workspace.root / own, files[own])
            files[own], _ = table.write(table.values | {ROWS: []})
    for each, data in files.items():
        workspace.write(str(each), data, replaces=None)
        draft_store.forget(workspace, str(each))
    return str(path)


def deal(workspace: Workspace, kind: FileKind) -> str:
    """Writes a finished file from a fresh seed, and gives its name."""
    ((path, data),) = _free_files(workspace, kind, kind.id, dealing.deal(kind.id)).items()
    workspace.write(str(path), data, replaces=None)
    draft_store.forget(workspace, str(path))
    return str(path)


def copy(workspace: Workspace, kind: FileKind, name: str, encoding: str) -> str:
    """Copies a workbook's table as CSV, or a text as UTF-8, and gives the copy's name."""
    path, typed = workspace.path(name), PurePosixPath(name)
    if path.suffix.casefold() in BOOK_SUFFIXES:
        opened = open_file(kind, path, workspace.read(name))
        if isinstance(opened, OpenTable):
            return workspace.add(f"{typed.stem}.csv", opened.table.as_csv(), str(typed.parent))
    data = read_text(path, encoding).encode("utf-8-sig" if kind.table else "utf-8")
    return workspace.add(f"{typed.stem}-copy{typed.suffix}", data, str(typed.parent))
