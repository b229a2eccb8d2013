"""A league, with its players and its results open inside it."""

from contextlib import suppress
from pathlib import Path

from printkit.errors import PrintkitError
from printkit.games.scrib_doon.league import League
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.house_rules import read_rules
from printkit.inputs.league import league_keys, result_columns
from printkit.inputs.players import main_columns, read_players
from printkit.printables.scrib_doon.parameters import course_names
from printkit.studio.controls import Record, RecordList, adapted
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.file_kind import FileKind, View, readable_values

_COLUMNS = result_columns(League("", "", SCRIB_DOON, SCRIB_DOON.courses, ()))
_LEAGUE = adapted(
    league_keys(Path()),
    *("results", "players", "name", "house_rules", "courses"),
    results={"heads": [column.name for column in _COLUMNS]},
    players={"heads": [column.name for column in main_columns(SCRIB_DOON)]},
    courses={"names": course_names(SCRIB_DOON)},
)


def _rules(path: Path) -> Ruleset:
    return read_rules(readable_values(path, league_keys(path)).get("house_rules"))


def _choices(path: Path, _: str) -> Record:
    values, rules = readable_values(path, league_keys(path)), _rules(path)
    choices = {"courses": course_names(rules)}
    with suppress(PrintkitError, KeyError):
        rounds = enumerate(map(rules.find_course, values["courses"]), 1)
        choices["round"] = {str(number): course.name for number, course in rounds}
    with suppress(PrintkitError, KeyError):
        encoding = values.get("encoding")
        garages = read_players(values["players"], encoding=encoding, house_rules=rules)
        choices["pilot"] = {garage.pilot: garage.pilot for garage in garages}
    return {"choices": choices}


LEAGUE = FileKind(
    "league",
    "League",
    "Enter each round’s results, and print the standings and the next sheets.",
    "segments/finish",
    fields=lambda: _LEAGUE,
    title_key="name",
    views=(
        View("Solo round", "league", "file"),
        View("Dice round", "league", "file", {"dice": True}),
        View("Standings", "league", "file", {"only": "standings"}),
    ),
    first_tab="Pilots",
    is_wide=True,
    facts=_choices,
    rules=_rules,
)
RESULTS = FileKind(
    "results",
    "Results",
    table=RecordList(
        ROWS,
        shown_as="grid",
        label="Results",
        help="Leave a pilot’s row empty if they missed the round.",
        noun="result",
        fields=_COLUMNS,
        by="round",
        each="pilot",
    ),
)
