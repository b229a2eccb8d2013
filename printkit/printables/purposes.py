"""What people come to do. The help, the kit's gallery and the studio are in this order."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from printkit.words import Phrase


class Purpose(NamedTuple):
    id: str
    """Its anchor in the gallery and the studio."""
    heading: Phrase
    figure: str
    names: tuple[str, ...]
    """Printables, other commands, ready zines and single files of the kit, with the best first."""

    def among(self, known: Container[str]) -> list[str]:
        """Those of its names that a door has something to show for."""
        return [name for name in self.names if name in known]


PURPOSES = (
    Purpose(
        "alone",
        Phrase("Play alone, with no dice"),
        "racers/podracer",
        ("rally", "zine-rally", "zine-rally-mini", "solo", "zine-booklet", "zine-mini"),
    ),
    Purpose(
        "friends",
        Phrase("Play with friends"),
        "racers/chase",
        ("scoresheet", "chase", "league", "ledger", "rules"),
    ),
    Purpose(
        "race-night",
        Phrase("Run a D6 race night"),
        "racers/swoop",
        (
            *("pack", "race-night", "cards", "overview", "racelog", "riders", "segments"),
            *("zine-garang", "rules-d6"),
        ),
    ),
    Purpose(
        "your-own",
        Phrase("Make your own zine, cards or sheets"),
        "",
        ("zine", "deck", "sheet", "new"),
    ),
    Purpose(
        "checks",
        Phrase("Check a race or a printer"),
        "",
        ("replay", "odds", "race-odds", "chase-odds", "calibrate", "list"),
    ),
)


class ReadyZine(NamedTuple):
    """A zine that needs no file of the user's, and so is offered by itself."""

    title: Phrase
    summary: str
    settings: Mapping[str, str]
    """Those of the printable `zine`, as typed."""


READY_ZINES = {
    "zine-rally": ReadyZine(
        Phrase("Rally campaign"),
        "A booklet of rallies, with a story and a pod to build up.",
        {"file": "rally"},
    ),
    "zine-rally-mini": ReadyZine(
        Phrase("Pocket rally"),
        "Rallies that fold from one sheet.",
        {"file": "rally", "layout": "mini"},
    ),
    "zine-booklet": ReadyZine(
        Phrase("Season booklet"),
        "A season of pre-rolled races, with a map and a garage.",
        {"file": ""},
    ),
    "zine-mini": ReadyZine(
        Phrase("Mini zine"),
        "Pre-rolled races that fold from one sheet.",
        {"file": "", "layout": "mini"},
    ),
    "zine-garang": ReadyZine(
        Phrase("GM’s booklet for Garang"),
        "A whole track to run, with a page for each segment.",
        {"file": "garang"},
    ),
}
"""By the name of its files in the kit."""
