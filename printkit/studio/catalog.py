"""How the studio names printables."""

from typing import Any

from printkit.declare.fields import in_words
from printkit.printables import registry
from printkit.printables.declaration import Declaration
from printkit.printables.purposes import READY_ZINES

TILES = (*registry.PRINTABLES, *READY_ZINES)
"""The names of all that the first screen has a picture of."""


def title_of(name: str, declaration: Declaration[Any]) -> str:
    return declaration.title or in_words(name)
