"""A Scrib Doon course, and how one of the user's own gets an id."""

import re
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from printkit.errors import PrintkitError, refusal, short, within
from printkit.words import ENGLISH, Words, content

MAX_TURNS = 100
MAX_NEGATIVES = 30
_NO_APOSTROPHES = str.maketrans("", "", "'’‘`´ʼ")
_UNNAMED = content("Custom Course")


@dataclass(frozen=True)
class Stretch:
    """A named part of a course's rally."""

    name: str
    question: str = ""
    """It starts a story. {racer} stands for a racer's name."""
    twists: tuple[str, ...] = ()


@dataclass(frozen=True)
class CoursePicture:
    """A user's picture file, as it was read."""

    path: Path
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Course:
    """A course lasts a number of `turns`, or until a number of `negatives`; the other is 0."""

    id: str
    """Seeds and saved games depend on this, and never on the name."""
    name: str
    turns: int = 0
    negatives: int = 0
    _: KW_ONLY
    credit: str = ""
    specialty: bool = False
    """It is left out of a set of the standard races."""
    description: str = ""
    """A line of flavor."""
    art: str = ""
    """The id of a built-in course's scene. Without one, a landscape is made from the id."""
    sparks: tuple[str, ...] = ()
    """Things that may happen here, to start a turn's story."""
    picture: CoursePicture | None = None
    """Takes the place of `art`."""
    rival: str = ""
    """This and the two sides take the places of those that a seed draws, and change no dice."""
    friends: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()
    tagline: str = ""
    """A line for its rally."""
    stretches: tuple[Stretch, ...] = ()
    """Its rally's own. Without any, it has the built-in ones."""

    def __post_init__(self) -> None:
        _check_length(self.turns or None, self.negatives or None)
        if len(self.stretches) > (length := self.turns or self.negatives):
            raise PrintkitError(
                f"{len(self.stretches)} stretches are too many for this course’s length.",
                f"Keep to {length}, or make the course longer.",
            )

    def length_in(self, words: Words) -> str:
        """How long it lasts, such as "6 turns"."""
        if self.negatives:
            return words("ends on the {nth} negative result", nth=words.ordinal(self.negatives))
        return words.plural("{count} turn", "{count} turns", self.turns)

    @property
    def length(self) -> str:
        """The same in English."""
        return self.length_in(ENGLISH)


def _check_length(turns: int | None, negatives: int | None) -> None:
    if turns is not None and negatives is None:
        within("The number of turns", turns, 1, MAX_TURNS)
    elif negatives is not None and turns is None:
        within("The number of negatives", negatives, 1, MAX_NEGATIVES)
    else:
        raise refusal("A course needs one length.", "Give either {turns} or {negatives}.")


def slug(name: str) -> str:
    """Lower-case words joined by hyphens, without apostrophes. Own courses' seeds depend on it."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold().translate(_NO_APOSTROPHES)))


def custom_course(
    name: str | None = None, *, turns: int | None = None, negatives: int | None = None
) -> Course:
    """A course of your own, which lasts `turns` turns or until `negatives` negative results."""
    name = short("The course name", name or "") or _UNNAMED
    _check_length(turns, negatives)
    length = f"{turns}-turns" if turns else f"{negatives}-negatives"
    return Course(f"{slug(name)}-{length}", name, turns or 0, negatives or 0)
