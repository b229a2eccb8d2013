"""Removes a file by renaming it, so that it can be restored with its unsaved changes."""

import os
import re
from collections.abc import Iterable
from itertools import count
from pathlib import PurePosixPath

from printkit.errors import PrintkitError, quoted
from printkit.studio.editors import draft_store
from printkit.studio.workspace import Workspace, numbered

_REMOVED = ".removed"
_REMOVED_NAME = re.compile(rf"(.+?)(?:\.[0-9]+)?{re.escape(_REMOVED)}")


def _rename(workspace: Workspace, name: str, new_names: Iterable[str]) -> str:
    """Renames a file to the first name that is free. A link is renamed itself."""
    workspace.path(name)
    new_name = next(each for each in new_names if not os.path.lexists(workspace.root / each))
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


def removed_in(workspace: Workspace) -> list[str]:
    return [name for name in workspace.names((_REMOVED,)) if _REMOVED_NAME.fullmatch(name)]


def put_back(workspace: Workspace, removed: str) -> str:
    """Gives the file its old name, with a number if another has that now, and tells the name."""
    found = _REMOVED_NAME.fullmatch(removed)
    if not found:
        raise PrintkitError(f"{quoted(removed)} is not a removed file.")
    old = PurePosixPath(found[1])
    return _rename(workspace, removed, (str(old.with_stem(stem)) for stem in numbered(old.stem)))
