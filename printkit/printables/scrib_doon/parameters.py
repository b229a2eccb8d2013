"""What Scrib Doon's printables ask for: garages and house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.parameters import Ask, FilePath, MadeBy
from printkit.errors import PrintkitError, blaming, refusal
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.rules_file import MAX_CREDITS, SCRIB_DOON
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS, Ruleset
from printkit.inputs import house_rules as house_file
from printkit.inputs import players as players_file
from printkit.inputs.house_rules import read_rules
from printkit.inputs.text import SHEET_SUFFIXES
from printkit.printables.declaration import Encoding

_GARAGE = "Your garage"


def course_names(rules: Ruleset) -> dict[str, str]:
    return {course.id: course.name for course in rules.courses}


def upgrade_names(rules: Ruleset) -> dict[str, str]:
    return {id: item.name for id, item in rules.upgrades.items()}


def action_names(rules: Ruleset) -> dict[str, str]:
    return {action.id: action.name for action in rules.actions}


def under_house_rules(
    names: Callable[[Ruleset], dict[str, str]],
) -> Callable[[Mapping[str, Any]], dict[str, str]]:
    """For a field's `names_given`: the names under whichever house rules are typed."""
    return lambda typed: names(read_rules(typed.get("house_rules")))


HOUSE_RULES = Ask(
    f"{', '.join(house_file.BUILT_IN)}, or a file of changes to Scrib Doon.",
    "ID|FILE",
    suggestions=house_file.BUILT_IN,
    usual=house_file.NONE,
    hint="Changes to Scrib Doon: printkit's season, or your own.",
    names={
        house_file.SEASON: "Season: a purse and a bounty",
        house_file.NONE: "The game as written",
    },
    suffixes=(".toml",),
)
HouseRules = Annotated[Ruleset | FilePath | None, HOUSE_RULES]
_Upgrades = Annotated[
    Sequence[str],
    Ask(
        f"What is fitted: {', '.join(SCRIB_DOON.upgrades)}.",
        "ID",
        suggestions=SCRIB_DOON.upgrades,
        option="upgrade",
        names=upgrade_names(SCRIB_DOON),
        names_given=under_house_rules(upgrade_names),
        hint="",
        group=_GARAGE,
    ),
]
_Tokens = Annotated[
    Sequence[str],
    Ask(
        f"Tokens on an action: {', '.join(ACTION_LETTERS)}.",
        "ACTION=N",
        parse=players_file.token_words,
        aliases=players_file.ALIASES["tokens"],
        hint=f"Such as {next(iter(ACTION_LETTERS))}=1, on any of: {', '.join(ACTION_LETTERS)}.",
        names=action_names(SCRIB_DOON),
        names_given=under_house_rules(action_names),
        is_tally=True,
        group=_GARAGE,
    ),
]


def _podracer(
    *, upgrades: _Upgrades = (), tokens: _Tokens = (), house_rules: HouseRules = None
) -> Garage:
    rules = read_rules(house_rules)
    with blaming("upgrades"):
        fitted = players_file.parse_upgrades(rules, list(upgrades))
    with blaming("tokens"):
        placed = players_file.parse_tokens(rules, list(tokens))
        return Garage(upgrades=fitted, tokens=placed, rules=rules)


Podracer = Annotated[Garage, MadeBy(_podracer)]
"""A garage of which only the dice matter."""


def _ask_name(help: str, key: str, label: str, common: bool = False) -> InputField:
    aliases = players_file.ALIASES.get(key, ())
    return Ask(
        help,
        "TEXT",
        parse=fields.name,
        aliases=aliases,
        label=label,
        hint="",
        common=common,
        group=_GARAGE,
    )


def _garage(
    *,
    pilot: Annotated[
        str, _ask_name("The pilot's name.", "pilot", "Pilot’s name", common=True)
    ] = "",
    pod: Annotated[str, _ask_name("The podracer's name.", "pod", "Podracer’s name")] = "",
    paint: Annotated[str, _ask_name("The podracer's color.", "paint", "Podracer’s paint")] = "",
    credits: Annotated[
        int | None, Ask("Credits in hand.", limits=(0, MAX_CREDITS), group=_GARAGE)
    ] = None,
    podracer: Podracer = STOCK,
) -> Garage:
    return replace(podracer, pilot=pilot, pod=pod, paint=paint, credits=credits)


OneGarage = Annotated[Garage, MadeBy(_garage)]


def _club(
    *,
    garage: OneGarage = STOCK,
    players: Annotated[
        FilePath | None, Ask("A table with a garage in each row.", suffixes=SHEET_SUFFIXES)
    ] = None,
    encoding: Encoding = None,
    house_rules: HouseRules = None,
) -> Sequence[Garage]:
    """The one garage that the options describe, or those of a players file."""
    if players is None:
        if encoding:
            raise refusal(
                "{encoding} is for a players file.",
                "Add {players}, or leave it out.",
                field="encoding",
            )
        return [garage]
    if garage != garage.stock:
        raise refusal(
            "{players} gives every garage.",
            "Put {pilot}, {upgrades} and the like in that file.",
            field="players",
        )
    return players_file.read_players(players, encoding=encoding, house_rules=house_rules)


Garages = Annotated[Garage | Sequence[Garage] | FilePath, MadeBy(_club)]


def each_garage(garage: Garages, house_rules: HouseRules) -> Sequence[Garage]:
    """The garages under these house rules, or with none under the rules that they carry."""
    if isinstance(garage, str | PathLike):
        return players_file.read_players(garage, house_rules=house_rules)
    garages = [garage] if isinstance(garage, Garage) else garage
    if not garages:
        raise PrintkitError("There are no garages.", "Give at least one.")
    rules = garages[0].rules if house_rules is None else read_rules(house_rules)
    return [each if each.rules is rules else replace(each, rules=rules) for each in garages]


def sources(house_rules: HouseRules, courses: Sequence[str | Course] = ()) -> tuple[Path, ...]:
    """Any house-rules file and courses' pictures, so that a job never writes over them."""
    file = house_file.own_file(house_rules)
    if file or isinstance(house_rules, Ruleset):
        courses = (*courses, *house_file.read_rules(house_rules).courses)
    pictures = [each.picture.path for each in courses if isinstance(each, Course) and each.picture]
    return (file, *pictures) if file else tuple(pictures)


def whose(garages: Sequence[Garage]) -> str:
    """The pilot, or "club" for several, for a file's name."""
    return garages[0].pilot if len(garages) == 1 else "club"
