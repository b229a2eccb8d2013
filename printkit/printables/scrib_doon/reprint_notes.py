"""What a race's footer says, so that the same race can be printed again."""

from functools import lru_cache

from printkit.document.text.direction import isolated
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import VERSION
from printkit.words import Words


@lru_cache(maxsize=64)
def made_for(words: Words, garage: Garage, any_garage: bool, in_league: bool) -> str:
    """What a footer says of the garage."""
    if in_league:
        own = made_for(words, garage, any_garage, False)
        return words.in_context("in a footer", "league codes, {garage}", garage=own)
    if not any_garage:
        return garage.setup_in(words)
    if garage.is_stock:
        return words("any garage")
    return words("any garage, rival for {garage}", garage=garage.setup_in(words))


def reprint_note(words: Words, race: Race, any_garage: bool) -> str:
    """All that a reprint needs besides the course and any house rules."""
    return words(
        "Seed {seed} · {garage} · dice v{version}",
        seed=isolated(race.seed),
        garage=made_for(words, race.garage, any_garage, race.in_league),
        version=str(VERSION),
    )
