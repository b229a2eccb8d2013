"""The race log printable: its parameters, and which of them go together."""

from collections.abc import Sequence
from typing import Annotated

from printkit.declare.parameters import Ask
from printkit.document.jobs import Job
from printkit.errors import note, quoted, refusal
from printkit.games.d6.riders import MAX_RIDERS, Rider, entrants
from printkit.games.d6.vehicles import WRITTEN
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables.d6.log_sheet import Log
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.settings import (
    AnyTrack,
    Riders,
    Scoring,
    VehicleId,
    each_rider,
    file_name,
    own_style,
    sources,
)
from printkit.printables.declaration import Kit, Sample, Seed, Shelf, printable
from printkit.words import Phrase

_USUAL_RACERS = 6
_USUAL_MEMBERS = 4
_MAX_MEMBERS = 20


def _check_finishers(finishers: int, riders: Sequence[Rider], members: int) -> None:
    """Refuses more finishers than any team has members. A blank team has so many `members`."""
    teams = entrants(riders, teams=True)
    largest = max((len(team.members) for team in teams), default=members)
    if finishers > largest:
        raise refusal(
            "{finishers} is {needed}, but no team has more members than {largest}.",
            "Ask for fewer finishers, or make the teams larger.",
            field="finishers",
            needed=finishers,
            largest=largest,
        )
    for team in teams:
        if len(team.members) < finishers:
            note(f"{quoted(team.name)} has too few members to bring {finishers} to the finish.")


def _samples(kit: Kit) -> list[Sample]:
    return [Sample(f"racelog-{DEFAULT}", Phrase("Race log"), racelog())]


@printable(Shelf.D6, samples=_samples, in_name=("track",), title="Race log")
def racelog(
    track: AnyTrack = DEFAULT,
    *,
    vehicle: VehicleId = None,
    riders: Riders = (),
    racers: Annotated[
        int | None,
        Ask("Rows to fill in by hand.", limits=(1, MAX_RIDERS), usual=_USUAL_RACERS, common=True),
    ] = None,
    teams: Annotated[
        bool, Ask("A row for each team, with members to strike off.", common=True)
    ] = False,
    members: Annotated[
        int | None,
        Ask("Members of each blank team.", limits=(1, _MAX_MEMBERS), usual=_USUAL_MEMBERS),
    ] = None,
    finishers: Annotated[
        int | None, Ask("Finishers that a team needs.", limits=(1, MAX_RIDERS))
    ] = None,
    seed: Seed = None,
    scoring: Scoring = WRITTEN,
) -> Job:
    """A log for a D6 race, with a table for each segment.

    With a seed, the riders marked as NPCs get their rolls, and their sums are worked out.
    """
    found, riders = read_track(track, vehicle=vehicle), each_rider(riders)
    if riders and (racers or members):
        raise refusal(
            "{racers} and {members} size a blank log, and {riders} does that here.",
            "Leave them out.",
            field="racers" if racers else "members",
        )
    if not teams and (members or finishers):
        raise refusal(
            "{members} and {finishers} are for teams.",
            "Add {teams:true}.",
            field="members" if members else "finishers",
        )
    if seed and not any(rider.npc for rider in riders):
        raise refusal(
            "{seed} rolls for NPCs, and there are none.",
            "Give {riders} with yes in the npc column.",
            field="seed",
        )
    rows, team_size = racers or _USUAL_RACERS, members or _USUAL_MEMBERS
    if finishers:
        _check_finishers(finishers, riders, team_size)
    log = Log(found, Scenery(found), riders, rows, teams, team_size, finishers, seed, scoring)
    return Job(
        Phrase("{track}: race log", track=Phrase.content(found.name)),
        f"racelog {file_name(found)}",
        log.pages,
        seed=seed,
        sources=sources(found),
        style=own_style(found),
    )
