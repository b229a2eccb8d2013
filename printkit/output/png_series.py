"""A PNG series: g.png for one page, and g-1.png, g-2.png and so on for more."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from printkit.errors import note
from printkit.output import ownership
from printkit.output.names import with_ending
from printkit.render import seal

_MOST_NAMED = 3


def endings(count: int) -> list[str]:
    """What each picture's name ends in, padded so that the names sort in order."""
    if count == 1:
        return [""]
    width = len(str(count))
    return [f"-{number:0{width}}" for number in range(1, count + 1)]


def _look_alikes(target: Path) -> dict[str, Path]:
    """By their endings, the files that a run to this target could have written."""
    if not target.parent.is_dir():
        return {}
    # Some systems ignore case. Whether this one does shows when each name is tried.
    pattern = re.compile(f"{re.escape(target.stem)}(-[0-9]+|){re.escape(target.suffix)}", re.I)
    matches = (pattern.fullmatch(path.name) for path in target.parent.iterdir())
    paths = {match[1]: with_ending(target, match[1]) for match in matches if match}
    return {ending: path for ending, path in sorted(paths.items()) if path.is_file()}


def _belongs(path: Path, ending: str) -> bool:
    """Whether printkit wrote a picture for this series, and not under its own name."""
    with path.open("rb") as file:
        number = seal.picture_number(file)
    return number == int(ending.removeprefix("-") or 0) and ownership.is_sealed(path)


def stale(target: Path, fresh: Collection[str], sources: Iterable[Path]) -> list[Path]:
    """The pictures of earlier runs to this target, other than those with `fresh` endings."""
    removable, kept = [], []
    for ending, path in _look_alikes(target).items():
        if ending in fresh or ownership.is_among(path, sources):
            continue
        if os.access(path, os.R_OK | os.W_OK) and _belongs(path, ending):
            removable.append(path)
        else:
            kept.append(path.name)
    if kept:
        names = ", ".join(kept[:_MOST_NAMED])
        if len(kept) > _MOST_NAMED:
            names += f" and {len(kept) - _MOST_NAMED:,} more"
        note(f"Named like this run's pictures, but not among them and left alone: {names}.")
    return removable
