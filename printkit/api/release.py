"""Writes a zine's release into a folder, in place of any earlier one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Unpack

from printkit.api.options import (
    Options,
)
from printkit.api.printable import Printable, style_files
from printkit.api.release_files import OPTIONAL_ENDINGS, release_files
from printkit.declare.parameters import FilePath
from printkit.errors import each_note_once
from printkit.output.ownership import is_among, is_sealed
from printkit.output.staging import Staging, explained


def _stale(folder: Path, stem: str, kept: list[Path]) -> list[Path]:
    """The files of an earlier release that this one does not replace."""
    there: Iterable[Path] = folder.iterdir() if folder.is_dir() else ()
    ours = (
        path
        for path in there
        if path.name.startswith(stem) and OPTIONAL_ENDINGS.fullmatch(path.name, len(stem))
    )
    return [
        path for path in ours if path.is_file() and is_sealed(path) and not is_among(path, kept)
    ]


def release(zine: Printable, path: FilePath, **options: Unpack[Options]) -> list[Path]:
    """Write what a shop's page needs into the folder at `path`, and return the files' paths."""
    with each_note_once():
        stem, files = release_files(zine, options)
        sources = [*zine.job.sources, *style_files(options)]
        paths = [Path(path, file.name(stem)) for file in files]
        with Staging(None, sources, bool(options.get("force")), renews=True) as staging:
            staging.check(paths)
            with explained(Path(path, stem)):
                staging.remove(_stale(Path(path), stem, [*paths, *sources]))
            for each, file in zip(paths, files, strict=True):
                data = file.render()
                with staging.open(each) as out:
                    out.write(data)
    return staging.paths
