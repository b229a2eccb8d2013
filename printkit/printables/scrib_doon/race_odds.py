"""The odds of a Scrib Doon race, and their page."""

from typing import Annotated

from printkit.declare.parameters import MadeBy, checking
from printkit.document.jobs import Job
from printkit.games.odds import Odds
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.scrib_doon.solo import best_play
from printkit.printables.declaration import Shelf, printable
from printkit.printables.odds_page import Over, odds_job
from printkit.printables.scrib_doon.course_parameters import OneCourse
from printkit.printables.scrib_doon.parameters import HouseRules, Podracer, each_garage
from printkit.words import Words


@checking
def race_odds(
    course: OneCourse, *, over: Over = 0, garage: Podracer = STOCK, house_rules: HouseRules = None
) -> Odds:
    """The exact chances of a Scrib Doon score above a target."""
    (garage,) = each_garage(garage, house_rules)
    found = garage.rules.find_course(course)
    strategy = best_play(found, garage.rules, garage.dice)

    def about(words: Words) -> str:
        return words(
            "{length}; {setup}", length=found.length_in(words), setup=garage.setup_in(words)
        )

    return Odds(strategy, over, found.name, about, course=found, rules=garage.rules)


@printable(
    Shelf.SCRIB_DOON,
    samples=lambda kit: [],
    command="odds race",
    opening={"courses": ["tibana-speedway"]},
)
def race_odds_page(chances: Annotated[Odds, MadeBy(race_odds)]) -> Job:
    """A page of a Scrib Doon race's exact odds, with which action to take when."""
    return odds_job(chances)
