"""What maneuvers are worth and do. The racing system leaves that to the GM, so all is a ruling."""

from typing import NamedTuple

from printkit.words import content


class Maneuver(NamedTuple):
    """Something that a racer tries along with a segment. It prints through `words.content`."""

    name: str
    price: int
    """What it adds to the racer's own difficulty."""
    effect: str = ""
    """What a passed roll does. A speed maneuver has none: it adds its price to the overage."""


BLOCK = Maneuver(
    content("Block"), 5, content("The racer behind adds as much to their next difficulty.")
)
CUT_A_CORNER = Maneuver(content("Cut a corner"), 5)

MANEUVERS = (
    BLOCK,
    Maneuver(content("Shield"), 10, content("An ally ignores a complication.")),
    Maneuver(content("Ram"), 15, content("A racer one place away has a complication.")),
)
SPEED_MANEUVERS = (
    CUT_A_CORNER,
    Maneuver(content("Dive for a gap"), 10),
    Maneuver(content("Take a shortcut"), 15),
)
