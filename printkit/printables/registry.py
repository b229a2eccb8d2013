"""Every printable, in the order of the kit and the manual. Each loads when it is first needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.printables.declaration import Declaration

PRINTABLES = {
    "rules": "rules:rules",
    "scoresheet": "scrib_doon.scoresheet:scoresheet",
    "ledger": "scrib_doon.ledger:ledger",
    "rally": "rally.rallies:rally",
    "solo": "scrib_doon.solo_races:solo",
    "league": "scrib_doon.league:league",
    "race-odds": "scrib_doon.race_odds:race_odds_page",
    "chase": "chase.chase:chase",
    "chase-odds": "chase.chase_odds:chase_odds_page",
    "race-night": "d6.race_night:race_night",
    "cards": "d6.cards:cards",
    "segments": "d6.segments:segments",
    "deck": "d6.deck:deck",
    "overview": "d6.overview:overview",
    "racelog": "d6.racelog:racelog",
    "riders": "d6.riders:riders",
    "zine": "zine.zine:zine",
    "sheet": "sheet:sheet",
    "calibrate": "calibrate:calibrate",
}
"""By the name of its command and its kind of zine page: its module, and its function there."""


def declared(name: str) -> "Declaration[Any]":
    """Loads the printable of this name."""
    module, function = PRINTABLES[name].split(":")
    found: Declaration[Any] = getattr(import_module(f"printkit.printables.{module}"), function)
    return found


def all_declared() -> dict[str, "Declaration[Any]"]:
    return {name: declared(name) for name in PRINTABLES}
