"""How the studio names printables, and groups them by game."""

from typing import Any

from printkit.declare.fields import in_words
from printkit.printables.declaration import Declaration, Shelf

# Each game's name and figure, and the kit's shelves that it has.
GAMES = (
    ("Scrib Doon", "racers/podracer", (Shelf.SOLO, Shelf.SCRIB_DOON)),
    ("The chase", "racers/chase", (Shelf.CHASE,)),
    ("D6 racing", "racers/swoop", (Shelf.D6,)),
)
FOR_ALL = "For every game"


def title_of(name: str, declaration: Declaration[Any]) -> str:
    return declaration.title or in_words(name)
