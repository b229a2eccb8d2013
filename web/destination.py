"""Writes the site whole or not at all, and only over an earlier build."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from tools import BuildError

_RECORD = "build.json"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder, which takes the place of `folder` if all goes well."""
    _check(folder)
    draft = folder.with_name(f".{folder.name}-{uuid4()}")
    earlier = draft.with_name(f"{draft.name}-earlier")
    draft.mkdir()
    try:
        yield draft
        (draft / _RECORD).write_text(json.dumps({"built": sorted(_files(draft))}, indent=0))
        _check(folder)
        if folder.exists():
            folder.rename(earlier)
        draft.rename(folder)
    finally:
        if earlier.exists() and not folder.exists():
            earlier.rename(folder)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(earlier, ignore_errors=True)


def _check(folder: Path) -> None:
    """Refuses a folder that holds anything that no build wrote."""
    if not folder.parent.is_dir():
        raise BuildError(f"There is no folder {folder.parent} to put {folder.name} in.")
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if others := _files(folder) - _built(folder):
        raise BuildError(
            f"{folder} holds {min(others)}, which is not from an earlier build. "
            "Name a new or empty folder."
        )
    if Path.cwd().is_relative_to(folder):
        raise BuildError(f"The build replaces {folder}, so start it from another folder.")


def _files(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths}


def _built(folder: Path) -> set[str]:
    try:
        return {_RECORD, *json.loads((folder / _RECORD).read_bytes())["built"]}
    except (OSError, ValueError, KeyError, TypeError):
        return set()
