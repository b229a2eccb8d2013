"""A league, with its players and its results open inside it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printkit.declare.fields import Field
from printkit.errors import PrintkitError
from printkit.games.scrib_doon.league import League
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.house_rules import read_rules
from printkit.inputs.league import league_keys, result_columns
from printkit.inputs.players import main_columns, read_players
from printkit.printables.scrib_doon.settings import course_names
from printkit.studio.editors.controls import Control, Look, Record, of_fields
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.house_rules import NAMING_RULES
from printkit.studio.editors.kinds.kind import Columns, Kind, View, readable_values

_COLUMNS = result_columns(League("", "", SCRIB_DOON, SCRIB_DOON.courses, ()))


def _table(kind: str, tab: str, columns: Iterable[Field]) -> Look:
    heads = tuple(column.name for column in columns)
    return Look(widget="file", takes=kind, opens=True, tab=tab, heads=heads)


_LEAGUE = of_fields(
    league_keys(Path()),
    {
        "results": _table("results", "Results", _COLUMNS),
        "players": _table("players", "Pilots", main_columns(SCRIB_DOON)),
        "name": Look(short=True, tab="Season"),
        "house_rules": NAMING_RULES | Look(short=True),
        "courses": Look(
            label="The course of each round",
            widget="choice",
            many=True,
            noun="round",
            choices=course_names(SCRIB_DOON),
        ),
        "seed": Look(help="It decides every race, so keep it once round 1 is printed."),
        "encoding": Look(help="Of tables that are not Unicode, such as cp1252.", folded=True),
    },
)
_RESULT = of_fields(
    _COLUMNS,
    {
        "round": Look(short=True),
        "pilot": {},
        "choices": Look(
            widget="prose",
            help="Their letters in a solo race, such as TTOBTO. printkit scores them.",
        ),
        "score": Look(widget="number", short=True, help="In place of choices, after a dice race."),
        "tokens": Look(widget="picks", help="Where the new ones go, after a score below zero."),
        "buy": Look(widget="picks"),
    },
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


LEAGUE = Kind(
    "league",
    "League",
    "Enter each round’s results, and print the standings and the next sheets.",
    "segments/finish",
    controls=lambda: _LEAGUE,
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
RESULTS = Kind(
    "results",
    "Results",
    columns=Columns(
        _COLUMNS,
        Control(
            ROWS,
            "Results",
            "grid",
            "Leave a pilot’s row empty if they missed the round.",
            noun="result",
            controls=_RESULT,
            by="round",
            each="pilot",
        ),
    ),
)
