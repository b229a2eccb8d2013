"""Each game in full, with a worked example and printkit's rulings marked."""

from typing import Annotated

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.chase import NAME
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.house_rules import read_rules
from printkit.printables.chase import rules_page as chase_rules
from printkit.printables.d6 import rules_page as d6_rules
from printkit.printables.declaration import Kit, Sample, Shelf, printable
from printkit.printables.rulebook import TITLE
from printkit.printables.scrib_doon import rules_page as scrib_doon_rules
from printkit.printables.scrib_doon.parameters import HouseRules, sources
from printkit.words import Phrase

GAMES = {"chase": NAME, "scrib-doon": SCRIB_DOON.name, "d6": d6_rules.NAME}


def pages(frame: Frame, game: str, ruleset: Ruleset) -> list[Page]:
    if game == "chase":
        return chase_rules.pages(frame)
    if game == "d6":
        return d6_rules.pages(frame)
    return scrib_doon_rules.pages(frame, ruleset)


def _samples(kit: Kit) -> list[Sample]:
    return [
        Sample(
            f"rules-{game}",
            Phrase(TITLE.source, game=Phrase.content(title)),
            rules(game, house_rules=kit.garage.rules),
            game,
        )
        for game, title in GAMES.items()
    ]


@printable(Shelf.RULES, samples=_samples, in_name=("games",))
def rules(
    *games: Annotated[
        str,
        Ask(
            "Whose rules.",
            choices=GAMES,
            usual="all",
            aliases=("game",),
            is_argument=True,
            names=GAMES,
            hint="With none ticked, all of them.",
            common=True,
        ),
    ],
    house_rules: HouseRules = None,
) -> Job:
    """The rules in full."""
    chosen, ruleset = games or GAMES, read_rules(house_rules)
    names, *others = (Phrase.content(GAMES[game]) for game in chosen)
    for name in others:
        names = Phrase.in_context("a list of games", "{names}, {name}", names=names, name=name)
    return Job(
        Phrase("Rules: {games}", games=names),
        " ".join(("rules", *games)),
        lambda frame: (page for game in chosen for page in pages(frame, game, ruleset)),
        sources=sources(house_rules),
        details=ruleset.name,
    )
