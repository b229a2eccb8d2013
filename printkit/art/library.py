"""printkit's own figures, by the names of their files in `figures/`."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from printkit.document.drawing.figures import Figure
from printkit.words import Phrase

_FOLDER = Path(__file__).parent / "figures"


@cache
def names(folder: str) -> tuple[str, ...]:
    """The names of the figures in a folder such as "segments", without the folder."""
    return tuple(sorted(path.stem for path in (_FOLDER / folder).glob("*.svg")))


@cache
def figure(name: str) -> Figure:
    """A figure by its name, such as "racers/podracer". Check a user's against `names` first."""
    from printkit.art.svg import read_svg

    drawn = read_svg((_FOLDER / f"{name}.svg").read_bytes(), name)
    return replace(drawn, title=Phrase.content(str(drawn.title)))
