"""printkit's own figures, by the names of their files in `figures/`."""

from functools import cache
from pathlib import Path

from printkit.document.drawing.figures import Figure

_FOLDER = Path(__file__).parent / "figures"


@cache
def names(folder: str) -> tuple[str, ...]:
    """What a folder such as "segments" holds, each without the folder."""
    return tuple(sorted(path.stem for path in (_FOLDER / folder).glob("*.svg")))


@cache
def figure(name: str) -> Figure:
    """Such as "racers/podracer". Check a name that a user typed against `names` first."""
    from printkit.art.svg import read_svg

    return read_svg((_FOLDER / f"{name}.svg").read_bytes(), name)
