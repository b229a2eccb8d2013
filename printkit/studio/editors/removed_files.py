"""Removes a file by renaming it, so that it can be restored, or deletes it to make room."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import PurePosixPath

from printkit.errors import PrintkitError, quoted
from printkit.studio.editors import draft_store
from printkit.studio.workspace import SUFFIXES, Workspace, numbered

_REMOVED = ".removed"
_DELETABLE = (*SUFFIXES, _REMOVED)
_REMOVED_NAME = re.compile(rf"(.+?)(?:\.[0-9]+)?{re.escape(_REMOVED)}")


def _rename(workspace: Workspace, name: str, new_names: Iterable[str]) -> str:
    """Renames a file to the first name that is free. A link is renamed itself."""
    workspace.path(name)
    new_name = next(each for each in new_names if not workspace.is_taken(each))
    workspace.path(new_name)
    if not (workspace.root / name).is_file():
        raise PrintkitError(f"There is no file {quoted(name)}.")
    (workspace.root / name).rename(workspace.root / new_name)
    draft_store.move(workspace, name, new_name)
    return new_name


def put_away(workspace: Workspace, name: str) -> str:
    """Gives the file an ending that no reader takes, and tells its new name."""
    names = (f"{name}{f'.{number}' if number > 1 else ''}{_REMOVED}" for number in count(1))
    return _rename(workspace, name, names)


def largest_first(workspace: Workspace) -> list[tuple[str, int]]:
    """The files that `delete` takes, with their sizes."""
    return sorted(workspace.sizes(_DELETABLE).items(), key=lambda file: -file[1])


def delete(workspace: Workspace, name: str) -> None:
    """Deletes a file and its drafts for good. It writes nothing, so it works on a full disk."""
    if name not in workspace.names(_DELETABLE):
        raise PrintkitError(f"There is no file {quoted(name)}.")
    (workspace.root / name).unlink()
    draft_store.forget(workspace, name)


def removed_in(workspace: Workspace) -> list[str]:
    return [name for name in workspace.names((_REMOVED,)) if _REMOVED_NAME.fullmatch(name)]


def put_back(workspace: Workspace, removed: str) -> str:
    """Gives the file its old name, with a number if another has that now, and tells the name."""
    found = _REMOVED_NAME.fullmatch(removed)
    if not found:
        raise PrintkitError(f"{quoted(removed)} is not a removed file.")
    old = PurePosixPath(found[1])
    return _rename(workspace, removed, (str(old.with_stem(stem)) for stem in numbered(old.stem)))
