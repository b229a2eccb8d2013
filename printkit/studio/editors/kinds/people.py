"""The tables of a D6 race's riders and of Scrib Doon's players."""

from contextlib import suppress
from pathlib import Path

from printkit.errors import PrintkitError
from printkit.games.d6.vehicles import CAUTIOUS, SPEEDS
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.inputs import players, riders
from printkit.inputs.confinement import is_inside, real
from printkit.inputs.house_rules import read_rules
from printkit.inputs.league import league_keys
from printkit.studio.editors.controls import Control, Look, Record, of_fields
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.house_rules import ONE_COURSE
from printkit.studio.editors.kinds.kind import Columns, Kind, View, readable_values
from printkit.studio.editors.kinds.track import VEHICLE_NAMES

_RULES = "house_rules"
_UNDER_RULES: Record = {_RULES: ""}


def _leagues_of(path: Path) -> list[Record]:
    """The values of each league beside a players file that names it."""
    leagues = []
    for other in sorted(path.parent.glob("*.toml")):
        with suppress(PrintkitError):
            league = readable_values(other, league_keys(other))
            if "players" in league and real(league["players"]) == path:
                leagues.append(league)
    return leagues


def _settings(path: Path) -> Record:
    """Players do not name their house rules, but their league does."""
    return next(({_RULES: each[_RULES]} for each in _leagues_of(path) if _RULES in each), {})


def _results(path: Path) -> dict[Path, str]:
    files = (each["results"] for each in _leagues_of(path) if "results" in each)
    return {file: "results" for file in files if is_inside(file, path.parent) and file.is_file()}


_RIDER = of_fields(
    riders.COLUMNS,
    {
        "name": {},
        "team": Look(short=True),
        "skill": Look(short=True, help="Dice, such as 9D+2."),
        "maneuverability": Look(label="Maneuver", short=True, help="The vehicle’s, such as 4D."),
        "vehicle": Look(widget="choice", choices={"": "Track’s", **VEHICLE_NAMES}),
        "wrong_skill": Look(widget="switch", help="They fly without the vehicle’s own skill."),
        "npc": Look(label="NPC", widget="switch", help="A race log with a seed rolls for them."),
        "speed": Look(
            widget="choice",
            choices={speed.name: speed.label for speed in SPEEDS},
            usual=CAUTIOUS.name,
            help="What they keep to, for the odds and for an NPC’s sums.",
        ),
        "picture": Look(widget="picture", emoji=True, usual="A helmet made from the name"),
    },
)
_PLAYER = of_fields(
    players.main_columns(SCRIB_DOON),
    {
        "pilot": Look(names="results"),
        "pod": Look(label="Podracer", widget="prose"),
        "paint": Look(widget="prose"),
        "credits": Look(widget="number", short=True),
        "upgrades": Look(widget="picks"),
        "tokens": Look(widget="picks"),
    },
)

RIDERS = Kind(
    "riders",
    "Riders",
    "Who rides in a D6 race, and how well.",
    "segments/corkscrew",
    columns=Columns(riders.COLUMNS, Control(ROWS, "Riders", "grid", noun="rider", controls=_RIDER)),
    views=(
        View("Cards", "riders", "riders"),
        View("Their odds", "overview", "riders"),
        View("Race log", "racelog", "riders"),
    ),
    is_wide=True,
)
PLAYERS = Kind(
    "players",
    "Players",
    "Scrib Doon pilots and their garages, for a sheet each.",
    "segments/crowd",
    columns=Columns(
        players.all_columns(SCRIB_DOON),
        Control(ROWS, "Pilots", "grid", noun="pilot", controls=_PLAYER),
    ),
    views=(
        View("Scoresheets", "scoresheet", "players", ONE_COURSE | _UNDER_RULES),
        View("Solo races", "solo", "players", ONE_COURSE | _UNDER_RULES),
        View("Ledgers", "ledger", "players", _UNDER_RULES),
    ),
    is_wide=True,
    facts=lambda path, _: {"settings": _settings(path)},
    rules=lambda path: read_rules(_settings(path).get(_RULES)),
    beside=_results,
)
