"""The table of Scrib Doon's players, which takes its house rules from a league beside it."""

from contextlib import suppress
from pathlib import Path

from printkit.errors import PrintkitError
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.inputs import players
from printkit.inputs.confinement import is_inside, real
from printkit.inputs.house_rules import read_rules
from printkit.inputs.league import league_keys
from printkit.studio.controls import Record, RecordList
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.file_kind import FileKind, View, readable_values
from printkit.studio.editors.kinds.house_rules import ONE_COURSE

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
    """The house rules for the views. Players do not name them, but their league does."""
    return next(({_RULES: each[_RULES]} for each in _leagues_of(path) if _RULES in each), {})


def _results(path: Path) -> dict[Path, str]:
    files = (each["results"] for each in _leagues_of(path) if "results" in each)
    return {file: "results" for file in files if is_inside(file, path.parent) and file.is_file()}


_MAIN = players.main_columns(SCRIB_DOON)
PLAYERS = FileKind(
    "players",
    "Players",
    "Scrib Doon pilots and their garages, for a sheet each.",
    "segments/crowd",
    table=RecordList(
        ROWS,
        shown_as="grid",
        label="Pilots",
        noun="pilot",
        fields=_MAIN,
        also_read=players.all_columns(SCRIB_DOON)[len(_MAIN) :],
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
