"""Keeps drafts in hidden files, so that unsaved work outlasts the tab and the studio."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock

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
_gone: Counter[Path] = Counter()
"""How many files have had each path and lost it. A tab may still hold a draft of one."""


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
            yield msgspec.json.decode(path.read_bytes(), type=Draft)


def namesakes(workspace: Workspace, name: str) -> int:
    return _gone[workspace.root / name]


def keep(workspace: Workspace, pending: PendingSave, sent_at: int) -> bool:
    """Writes a draft's file, or removes it once nothing is unsaved. Tells whether that worked."""
    draft = pending.draft
    path = _path_of(workspace, draft)
    with _keeping:
        if draft.namesakes != namesakes(workspace, draft.name):
            return not pending.is_changed
        if sent_at < _latest.get(path, 0):
            return True
        _latest[path] = sent_at
        try:
            if pending.is_changed:
                replace_file(path, msgspec.json.encode(draft))
            else:
                path.unlink(missing_ok=True)
        except OSError:
            return False
    return True


def newest(workspace: Workspace, name: str) -> Draft | None:
    with _keeping:
        return next(_drafts(workspace, _start_of(name)), None)


def waiting(workspace: Workspace) -> set[str]:
    """The files that have unsaved changes, of their own or in a file that opens inside them."""
    with _keeping:
        return {name for each in _drafts(workspace, _PREFIX) for name in (each.name, each.within)}


def forget(workspace: Workspace, name: str) -> None:
    """Drops the drafts of a file that is gone, so that another of its name starts fresh."""
    with _keeping:
        _gone[workspace.root / name] += 1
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
