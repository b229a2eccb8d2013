"""Cards edge to edge in a grid, as Tabletop Simulator and other virtual tabletops take a deck."""

from math import ceil
from typing import NamedTuple

from printkit.document.plans import Plan, Side
from printkit.document.sizes import Size
from printkit.impose.sides import on_grid

MOST_PIXELS = 4096
"""On a picture's longer side. Every graphics card takes a texture of this size."""
_FEWEST = 2
_MOST_COLUMNS, _MOST_ROWS = 10, 7


class Atlas(NamedTuple):
    """A deck on as many pictures as it needs, which all have the same grid."""

    columns: int
    rows: int
    cards: int
    card: Size
    has_backs: bool

    @classmethod
    def of(cls, count: int, card: Size, has_backs: bool) -> "Atlas":
        """The grid with the shortest long side, since that leaves each card the most pixels."""
        each = min(count, _MOST_COLUMNS * _MOST_ROWS)
        grids = [
            cls(columns, max(ceil(each / columns), _FEWEST), count, card, has_backs)
            for columns in range(_FEWEST, _MOST_COLUMNS + 1)
        ]
        return min((grid for grid in grids if grid.rows <= _MOST_ROWS), key=lambda it: max(it.size))

    @property
    def size(self) -> Size:
        return Size(self.columns * self.card.width, self.rows * self.card.height)

    @property
    def _decks(self) -> list[range]:
        cells = self.columns * self.rows
        return [range(at, min(at + cells, self.cards)) for at in range(0, self.cards, cells)]

    def plan(self) -> Plan:
        """Each picture of fronts is followed by its backs, in the same places."""
        faces = 2 if self.has_backs else 1
        xs = [column * self.card.width for column in range(self.columns)]
        ys = [row * self.card.height for row in range(self.rows)]
        sides = [
            Side(slots)
            for deck in self._decks
            for face in range(faces)
            for slots in on_grid([card * faces + face for card in deck], xs, ys)
        ]
        return Plan(self.size, sides)

    def advice(self) -> str:
        """What to enter in Tabletop Simulator's form for a custom deck."""
        numbers = " and then ".join(str(len(deck)) for deck in self._decks)
        sentences = [
            f"In Tabletop Simulator’s Custom Deck, enter Width {self.columns}, "
            f"Height {self.rows} and Number {numbers}, and tick Back is Hidden."
        ]
        if len(self._decks) > 1:
            sentences.append(f"The cards make {len(self._decks)} decks, to import one by one.")
        if self.has_backs:
            sentences.append("Each picture of faces is followed by its backs: tick Unique Backs.")
        else:
            sentences.append("Any picture will do for the Back.")
        return " ".join(sentences)
