"""Keeps drafts in hidden files, so that unsaved work outlasts the tab and the studio."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from printkit.output.atomic import replace_file
from printkit.studio.editors.drafts import Draft, PendingSave
from printkit.studio.workspace import Workspace, version_of

_PREFIX = ".printkit-draft-"
_DIGEST_LENGTH = 12

_keeping = Lock()
_latest: dict[Path, int] = {}
"""When the browser sent each draft's newest state, since requests may overtake each other."""
_freed_at: dict[Path, float] = {}
"""When each path last lost its file, of which a tab may still hold a draft. It is a time and no
count, because in a browser Python may start anew under an open editor."""


def _start_of(name: str) -> str:
    return f"{_PREFIX}{version_of(name.encode())[:_DIGEST_LENGTH]}"


def _path_of(workspace: Workspace, draft: Draft) -> Path:
    return workspace.root / f"{_start_of(draft.name)}-{draft.id}.json"


def _files(workspace: Workspace, start: str) -> list[Path]:
    """The drafts' files whose names start so, the newest first."""
    found = workspace.root.glob(f"{start}*.json")
    files = [path for path in found if path.is_file() and not path.is_symlink()]
    return sorted(files, key=lambda path: -path.stat().st_mtime_ns)


def _drafts(workspace: Workspace, start: str) -> Iterator[Draft]:
    for path in _files(workspace, start):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            data = path.read_bytes()
            yield replace(msgspec.json.decode(data, type=Draft), taken_from=version_of(data))


def freed_at(workspace: Workspace, name: str) -> float:
    return _freed_at.get(workspace.root / name, 0)


def _drop_source(workspace: Workspace, draft: Draft) -> None:
    """Removes the draft that this one was opened from, unless its own tab has changed it since."""
    for path in _files(workspace, _start_of(draft.name)) if draft.taken_from else ():
        if version_of(path.read_bytes()) == draft.taken_from:
            path.unlink()


def keep(workspace: Workspace, pending: PendingSave, sent_at: int) -> bool:
    """Writes a draft's file, or removes it once nothing is unsaved. Tells whether that worked."""
    draft = pending.draft
    path = _path_of(workspace, draft)
    with _keeping:
        if draft.freed_at < freed_at(workspace, draft.name):
            return not pending.is_changed
        if sent_at < _latest.get(path, 0):
            return True
        _latest[path] = sent_at
        try:
            if pending.is_changed:
                replace_file(path, msgspec.json.encode(draft))
            else:
                path.unlink(missing_ok=True)
            _drop_source(workspace, draft)
        except OSError:
            return False
    return True


def newest(workspace: Workspace, name: str) -> Draft | None:
    """A file's newest draft under a new id, since the tab that made it may still be open."""
    with _keeping:
        draft = next(_drafts(workspace, _start_of(name)), None)
    return replace(draft, id=uuid4()) if draft else None


def digest(workspace: Workspace, name: str, id: str) -> str:
    """Of the file's draft with this id, for another's `taken_from`. Empty if none waits."""
    with _keeping:
        drafts = _drafts(workspace, _start_of(name))
        return next((each.taken_from for each in drafts if str(each.id) == id), "")


def waiting(workspace: Workspace) -> set[str]:
    """The files that have unsaved changes, of their own or in a file that opens inside them."""
    with _keeping:
        return {name for each in _drafts(workspace, _PREFIX) for name in (each.name, each.within)}


def forget(workspace: Workspace, name: str) -> None:
    """Drops the drafts of a file that is gone, so that another of its name starts fresh."""
    with _keeping:
        _freed_at[workspace.root / name] = time.time()
        for path in _files(workspace, _start_of(name)):
            path.unlink(missing_ok=True)


def move(workspace: Workspace, name: str, new_name: str) -> None:
    """Has a renamed file keep its drafts."""
    forget(workspace, new_name)
    with _keeping:
        for draft in reversed(list(_drafts(workspace, _start_of(name)))):
            moved = replace(draft, name=new_name, within="")
            replace_file(_path_of(workspace, moved), msgspec.json.encode(moved))
    forget(workspace, name)
