"""Answers that need no page: a solo race's score, a rally's odds, and the chances of D6 rolls."""

from typing import Annotated

from printkit.declare.parameters import Ask, checking
from printkit.errors import blaming, refusal
from printkit.games.d6.field import FieldOdds, odds_of_field
from printkit.games.d6.pool import MAX_DIFFICULTY, Pool, parse_pool
from printkit.games.d6.track import TrackOdds
from printkit.games.d6.vehicles import WRITTEN
from printkit.games.odds import MAX_TARGET
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.scrib_doon.rally import replay as rally_replay
from printkit.games.scrib_doon.rally.odds import RallyOdds, odds_of
from printkit.games.scrib_doon.rally.race import Rally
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
from printkit.printables.scrib_doon.parameters import HouseRules, OneGarage, Podracer, each_garage

SheetSeed = Annotated[str, Ask("The seed in the sheet's footer.", "TEXT", parse=clean_seed)]
WrongSkill = Annotated[bool, Ask("The swoop or podracer is flown on the wrong skill.")]


@checking
def replay(
    course: OneCourse,
    choices: Annotated[str, Ask("A letter for each turn.", "CHOICES", is_argument=True)],
    *,
    seed: SheetSeed,
    garage: OneGarage = STOCK,
    rally: Annotated[bool, Ask("The race was a rally.")] = False,
    any_garage: Annotated[
        bool,
        Ask(
            "The race was run in a zine or on an any-garage sheet. "
            'Leave it out if the footer says "rival for".'
        ),
    ] = False,
    house_rules: HouseRules = None,
) -> Replay:
    """What a line of choices, such as TTOBTO, scores in a solo race or a rally."""
    (garage,) = each_garage(garage, house_rules)
    found = garage.rules.find_course(course)
    with blaming("choices"):
        if not rally:
            return play(Race(seed, found, garage), choices, any_garage)
        race = Rally(seed, found, garage)
        run = rally_replay.play(race, choices, any_garage)
    return run._replace(best_play=rally_replay.best_play_line(race, any_garage))


@checking
def rally_odds(
    course: OneCourse,
    *,
    seed: SheetSeed,
    over: Annotated[
        int | None,
        Ask("The score to beat.", "N", limits=(-MAX_TARGET, MAX_TARGET), usual="the rival's"),
    ] = None,
    garage: Podracer = STOCK,
    house_rules: HouseRules = None,
) -> RallyOdds:
    """The exact chances of winning one seed's rally, given what is face up."""
    (garage,) = each_garage(garage, house_rules)
    return odds_of(Rally(seed, garage.rules.find_course(course), garage), over)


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
