"""Answers that need no page: a solo race's score, and the chances of D6 rolls."""

from typing import Annotated

from printkit.declare.parameters import Ask, checking
from printkit.errors import blaming, refusal
from printkit.games.d6.field import FieldOdds, odds_of_field
from printkit.games.d6.pool import MAX_DIFFICULTY, Pool, parse_pool
from printkit.games.d6.track import TrackOdds
from printkit.games.d6.vehicles import WRITTEN
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.scrib_doon.replay import Replay, play
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import clean_seed
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables.d6.settings import (
    AnyTrack,
    Riders,
    Scoring,
    VehicleId,
    each_rider,
    read_pool,
)
from printkit.printables.scrib_doon.course_parameters import OneCourse
from printkit.printables.scrib_doon.parameters import HouseRules, OneGarage, each_garage

WrongSkill = Annotated[bool, Ask("The swoop or podracer is flown on the wrong skill.")]


@checking
def replay(
    course: OneCourse,
    choices: Annotated[str, Ask("A letter for each turn.", "CHOICES", is_argument=True)],
    *,
    seed: Annotated[str, Ask("The seed in the sheet's footer.", "TEXT", parse=clean_seed)],
    garage: OneGarage = STOCK,
    any_garage: Annotated[
        bool,
        Ask(
            "The race was run in a zine or on an any-garage sheet. "
            'Leave it out if the footer says "rival for".'
        ),
    ] = False,
    house_rules: HouseRules = None,
) -> Replay:
    """What a line of choices, such as TTOBTO, scores in a solo race."""
    (garage,) = each_garage(garage, house_rules)
    race = Race(seed, garage.rules.find_course(course), garage)
    with blaming("choices"):
        return play(race, choices, any_garage)


@checking
def roll_odds(
    pool: Annotated[str | Pool, Ask("Such as 5D+2.", "POOL", parse=read_pool, is_argument=True)],
    difficulty: Annotated[
        int,
        Ask(
            "The number to meet.",
            "DIFFICULTY",
            limits=(-MAX_DIFFICULTY, MAX_DIFFICULTY),
            is_argument=True,
        ),
    ],
) -> float:
    """The exact chance that a pool meets a difficulty, Wild Die included."""
    return parse_pool(pool).chance(difficulty)


@checking
def track_odds(
    track: AnyTrack, pool: str | Pool, *, vehicle: VehicleId = None, wrong_skill: WrongSkill = False
) -> TrackOdds:
    """The exact chances of passing each segment of a track, and all of them, at each speed."""
    found = read_track(track, vehicle=vehicle)
    if wrong_skill and not found.vehicle.own_skill:
        raise refusal(
            "Only swoops and podracers have a wrong skill.",
            "Leave out {wrong_skill:true}, or change {vehicle}.",
            field="wrong_skill",
        )
    return found.odds(parse_pool(pool), wrong_skill)


@checking
def field_odds(
    track: AnyTrack = DEFAULT,
    *,
    riders: Riders,
    vehicle: VehicleId = None,
    scoring: Scoring = WRITTEN,
) -> FieldOdds:
    """Each rider's exact chances to finish and to win, at their speed and complications aside."""
    if not riders:
        raise refusal("A field needs riders.", "Give {riders}.", field="riders")
    return odds_of_field(each_rider(riders), read_track(track, vehicle=vehicle), scoring)
