"""The odds of a chase, and their page."""

from typing import Annotated

from printkit.declare.parameters import MadeBy, checking
from printkit.document.jobs import Job
from printkit.games.chase import NAME, USUAL_ROLLS, best_play
from printkit.games.odds import Odds
from printkit.printables.chase.chase import Rolls
from printkit.printables.declaration import Shelf, printable
from printkit.printables.odds_page import Over, odds_job
from printkit.words import Words


@checking
def chase_odds(rolls: Rolls = USUAL_ROLLS, *, over: Over = 0) -> Odds:
    """The exact chances of a chase's total above a target, dead heats apart."""

    def about(words: Words) -> str:
        return words.plural("{count} roll", "{count} rolls", rolls)

    return Odds(best_play(rolls), over, NAME, about)


@printable(Shelf.CHASE, samples=lambda kit: [], command="odds chase")
def chase_odds_page(chances: Annotated[Odds, MadeBy(chase_odds)]) -> Job:
    """A page of a chase's exact odds, with which action to take when."""
    return odds_job(chances)
