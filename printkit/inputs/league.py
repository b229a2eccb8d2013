"""A league file, with the players and the results that it names."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, read_fields
from printkit.errors import PrintkitError, nearest, quoted
from printkit.games.dice import signed
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.league import League, pilot_key
from printkit.games.scrib_doon.league_reports import Report, enter_reports
from printkit.games.scrib_doon.ruleset import MAX_PLAYERS, Ruleset
from printkit.games.stream import clean_seed, numbered_seed
from printkit.inputs import house_rules as house_file
from printkit.inputs import league_cells as cells
from printkit.inputs import phrases
from printkit.inputs.house_rules import RulesChoice
from printkit.inputs.players import read_players
from printkit.inputs.tables.reader import BlankFileError, read_table
from printkit.inputs.text import beside, encoding_name, read_toml

MAX_ROUNDS = 50
_SEASON = "Season"
_ROUND_WORD = re.compile(r"^(?:round|week|race|r)\s*", re.IGNORECASE)


class LeagueFile(NamedTuple):
    league: League
    sources: tuple[Path, ...]


def result_columns(league: League) -> list[InputField]:
    def round(value: object) -> int:
        number = fields.whole_number(_ROUND_WORD.sub("", fields.text(value)), MAX_ROUNDS)
        if not 1 <= number <= len(league.courses):
            raise PrintkitError(
                f"The league has no round {number}.",
                f"Use 1 to {len(league.courses)}, or add a course to the league file.",
            )
        return number

    return [
        InputField("round", round, True, ("week", "race"), short=True),
        InputField("pilot", fields.name, True, ("pilot name", "name", "player")),
        InputField(
            "choices",
            cells.choices_or_score,
            aliases=("choice", "line", "letters", "choices or score", "choices/score", "result"),
            shown_as="prose",
            help="Their letters in a solo race or a rally, such as TTOBTO. printkit scores them.",
        ),
        InputField(
            "score",
            cells.score,
            aliases=("final score",),
            kind="number",
            short=True,
            help="In place of choices, after a dice race.",
        ),
        InputField(
            "tokens",
            lambda cell: phrases.tokens(league.rules, fields.text(cell)),
            aliases=("token", "new tokens"),
            join=fields.chained,
            shown_as="picks",
            help="Where the new ones go, after a score below zero.",
        ),
        InputField(
            "buy",
            partial(cells.purchases, league.rules),
            aliases=("buys", "bought", "purchase", "purchases"),
            join=fields.chained,
            shown_as="picks",
        ),
    ]


class _Results:
    """Sorts a table's rows into those to play, and wrong ones that cast doubt on a garage."""

    def __init__(self, league: League, problems: Problems) -> None:
        self._league, self._problems = league, problems
        self._sound: dict[tuple[int, str], Report] = {}
        self._doubtful: list[Report] = []
        self._misspelt: list[Report] = []

    def add(self, place: str, values: dict[str, Any], is_whole: bool = True) -> None:
        choices, score = values.pop("choices", None), values.pop("score", None)
        if isinstance(choices, int):
            if score not in (None, choices):
                cause = f"There are two scores, {signed(choices)} and {signed(score)}."
                self._problems.add(f"{place} (score)", cause, "Keep one.", "score")
                is_whole = False
            choices, score = None, choices
        if "pilot" not in values:
            return
        # A row whose round cannot be read may come before any other.
        report = Report(place, values.pop("round", 1), choices=choices or "", score=score, **values)
        key = report.round, pilot_key(report.pilot)
        if pilot_key(report.pilot) not in self._league.seasons:
            self._add_unknown(report)
        elif not is_whole:
            self._doubtful.append(report)
        elif first := self._sound.get(key):
            cause = f"Round {report.round} of {quoted(report.pilot)} is in {first.place} too."
            self._problems.add(place, cause, "Keep one row for each pilot and round.", "round")
            self._doubtful.append(report)
        else:
            self._sound[key] = report

    def _add_unknown(self, report: Report) -> None:
        fix = "Add them to the players file."
        if guess := nearest(pilot_key(report.pilot), self._league.seasons):
            meant = self._league.seasons[guess].start.pilot
            fix = f"Did you mean {meant!r}? If not, add them to the players file."
            self._misspelt.append(report._replace(pilot=meant))
        cause = f"Unknown pilot {quoted(report.pilot)}."
        self._problems.add(f"{report.place} (pilot)", cause, fix, "pilot")

    @property
    def reports(self) -> list[Report]:
        may_be_meant = [
            each
            for each in self._misspelt
            if (each.round, pilot_key(each.pilot)) not in self._sound
        ]
        doubtful = [each._replace(is_doubtful=True) for each in self._doubtful + may_be_meant]
        return [*self._sound.values(), *doubtful]


def _enter_results(league: League, path: Path, encoding: str | None) -> None:
    columns = result_columns(league)
    problems = Problems(path, [column.name for column in columns])
    results = _Results(league, problems)
    rows = read_table(
        path,
        columns,
        MAX_PLAYERS * MAX_ROUNDS,
        problems,
        encoding,
        may_be_empty=True,
        needs_either=("choices", "score"),
        on_wrong_row=partial(results.add, is_whole=False),
    )
    # Before round 1 the file may be quite empty.
    with suppress(BlankFileError):
        for place, values in rows:
            results.add(place, values)
    for problem in enter_reports(league, results.reports):
        problems.include(replace(problem, place=f"{problem.place} ({problem.field})"))
    problems.report()


def _pilots(path: Path, rules: Ruleset, encoding: str | None) -> list[Garage]:
    garages = read_players(path, encoding=encoding, house_rules=rules)
    problems = Problems(path)
    if len(garages) > MAX_PLAYERS:
        problems.add("", f"It has {len(garages):,} pilots.", f"A league takes {MAX_PLAYERS}.")
    seen = set()
    for garage in garages[:MAX_PLAYERS]:
        if pilot_key(garage.pilot) in seen:
            cause = f"Two pilots are called {quoted(garage.pilot)}."
            problems.add("", cause, "Tell them apart, since results go by name.", "pilot")
        seen.add(pilot_key(garage.pilot))
    problems.report()
    return garages


def league_keys(path: Path) -> list[InputField]:
    def rules(name: object) -> str | Path:
        return beside(path, name) if house_file.own_file(fields.text(name)) else fields.text(name)

    return [
        InputField("name", fields.name, required=True, short=True, tab=_SEASON),
        InputField(
            "seed",
            lambda seed: clean_seed(fields.text(seed)),
            required=True,
            help="It decides every race, so keep it once round 1 is printed.",
            tab=_SEASON,
        ),
        InputField(
            "courses",
            fields.several(fields.name),
            True,
            ("course",),
            kind="texts",
            shown_as="choice",
            label="The course of each round",
            noun="round",
            tab=_SEASON,
        ),
        InputField(
            "rally",
            fields.yes_no,
            aliases=("rallies",),
            label="Every round is a rally",
            help="Keep it once round 1 is printed.",
            tab=_SEASON,
        ),
        InputField(
            "players", partial(beside, path), required=True, kind="file", opens=True, tab="Pilots"
        ),
        InputField("results", partial(beside, path), kind="file", opens=True, tab="Results"),
        house_file.rules_key(rules, short=True, tab=_SEASON),
        InputField(
            "encoding",
            encoding_name,
            help="Of tables that are not Unicode, such as cp1252.",
            folded=True,
            tab=_SEASON,
        ),
    ]


def read_league(
    file: str | PathLike[str], *, house_rules: RulesChoice = None, encoding: str | None = None
) -> LeagueFile:
    """The league with all of its results played. `house_rules` take the place of the file's."""
    path = Path(file)
    problems = Problems(path)
    values: dict[str, Any] = (
        read_fields(read_toml(path, encoding), league_keys(path), str, problems) or {}
    )
    problems.report()
    encoding = encoding or values.get("encoding")
    house_rules = house_rules or values.get("house_rules")
    rules = house_file.read_rules(house_rules)
    if not 1 <= len(values["courses"]) <= MAX_ROUNDS:
        cause = f"There are {len(values['courses']):,} courses."
        problems.add("courses", cause, f"Give 1 to {MAX_ROUNDS}, one for each round.", "courses")
    courses = []
    for name in values["courses"][:MAX_ROUNDS]:
        with problems.at("courses", "courses"):
            courses.append(rules.find_course(name))
    with problems.at("seed", "seed"):
        numbered_seed(values["seed"], MAX_ROUNDS)
    results = values.get("results")
    if results and not results.exists():
        problems.add(
            "results",
            f"There is no file {results}.",
            "Check its name. Before round 1, save an empty one or leave this key out.",
            "results",
        )
    problems.report()
    pilots = _pilots(values["players"], rules, encoding)
    of_rallies = values.get("rally", False)
    league = League(values["name"], values["seed"], rules, courses, pilots, of_rallies)
    if results:
        _enter_results(league, results, encoding)
    files = (path, values["players"], results, house_file.own_file(house_rules))
    return LeagueFile(league, tuple(filter(None, files)))
