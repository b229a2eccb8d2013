"""What D6 racing's printables ask for: a track, and who rides it."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Ask, FilePath, MadeBy
from printkit.games.d6.pool import Pool, parse_pool
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import SCORINGS, VEHICLES, find_vehicle
from printkit.inputs.riders import read_riders
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.inputs.track import BUILT_IN, DEFAULT, VEHICLE_NAMES, read_track
from printkit.printables.declaration import Encoding

GM, PLAYERS = AUDIENCES = ("gm", "players")


def _track(
    track: Annotated[
        FilePath,
        Ask(
            f"{', '.join(BUILT_IN)}, or a TOML, CSV, TSV, XLSX or ODS file.",
            "TRACK",
            suggestions=BUILT_IN,
            is_argument=True,
            suffixes=(".toml", *SHEET_SUFFIXES),
            hint="",
            common=True,
        ),
    ] = DEFAULT,
    *,
    encoding: Encoding = None,
) -> Track:
    return read_track(track, encoding=encoding)


def _riders(
    *,
    riders: Annotated[
        FilePath | None, Ask("A table of this race's riders.", suffixes=SHEET_SUFFIXES, common=True)
    ] = None,
    encoding: Encoding = None,
) -> Sequence[Rider]:
    return () if riders is None else read_riders(riders, encoding=encoding)


def read_pool(typed: object) -> Pool:
    return parse_pool(typed if isinstance(typed, Pool) else fields.text(typed))


AnyTrack = Annotated[Track | FilePath, MadeBy(_track)]
Riders = Annotated[Sequence[Rider] | FilePath, MadeBy(_riders)]
VehicleId = Annotated[
    str | None,
    Ask(
        "In place of the track's own.",
        choices=VEHICLES,
        names={"": "The track’s own"} | VEHICLE_NAMES,
        hint="",
        parse=lambda typed: find_vehicle(fields.text(typed)).id,
    ),
]
Pools = Annotated[
    Sequence[str | Pool],
    Ask(
        "Show the odds for this pool of skill plus maneuverability, such as 12D+1.",
        "POOL",
        parse=read_pool,
        option="pool",
        label="Dice pools",
        hint="Show the odds for these pools of skill plus maneuverability, such as 5D, 12D+1.",
    ),
]
Scoring = Annotated[str, Ask("The overage formula.", choices=SCORINGS)]


def each_rider(riders: Riders, audience: str = GM) -> Sequence[Rider]:
    """The riders as they were given, or read from their file, whom this audience may know of.

    Surprises come last, so that the others have the same numbers for everybody.
    """
    given = read_riders(riders) if isinstance(riders, str | PathLike) else riders
    known = [rider for rider in given if not rider.surprise]
    return known if audience == PLAYERS else known + [rider for rider in given if rider.surprise]


def for_whom(help: str, label: str = "For") -> InputField:
    """The option that chooses between the GM's sheets and the players'."""
    names = {GM: "The GM", PLAYERS: "The players"}
    return Ask(help, choices=AUDIENCES, option="for", label=label, names=names, common=True)


def sources(track: Track) -> tuple[Path, ...]:
    """The track's own file, and those of its pictures."""
    named = (track.source, *(segment.picture for segment in track.segments))
    return tuple(dict.fromkeys(each for each in named if isinstance(each, Path)))


def race_details(track: Track, riders: Sequence[Rider], *options: object) -> object:
    """What a saved game belongs to, as plain values. The track's descriptions may change."""
    segments = [(segment.name, segment.difficulty) for segment in track.segments]
    field = []
    for rider in riders:
        vehicle = rider.vehicle or track.vehicle
        riding = vehicle.id, rider.wrong_skill, rider.npc, rider.speed
        field.append((rider.name, rider.team, str(rider.pool), riding))
    return track.name, track.vehicle.id, segments, field, options


def own_style(track: Track) -> dict[str, object]:
    """The output options that a track gives."""
    return {"lang": track.lang} if track.lang else {}


def file_name(track: Track) -> str:
    """The track's part of an output's name: its file's name, which outlasts edits to the track."""
    return track.source.stem if track.source else track.name
