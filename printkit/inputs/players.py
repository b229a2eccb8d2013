"""A players file: a garage for each row."""

import re
import unicodedata
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.rules_file import MAX_CREDITS
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs import phrases
from printkit.inputs.house_rules import RulesChoice, read_rules
from printkit.words import EDITIONS
from printkit.words.language import language_tag

MAX_ROWS = 10_000
_FITTED = ("fitted", "owned", "bought", "installed")
_LANGUAGE_NAMES = {
    "en": ("english", "eng", "englisch", "ingles", "anglais"),
    "es": ("spanish", "spa", "esp", "spanisch", "espanol", "castellano", "espagnol"),
    "de": ("german", "ger", "deu", "deutsch", "aleman", "allemand"),
    "fr": ("french", "fre", "fra", "franzosisch", "frances", "francais"),
}
"""What people write for each edition's language, without accents."""
_LANGUAGE_HEADS = ("language", "sprache", "idioma", "langue")
_LARGE_PRINT_HEADS = ("large type", "large font", "large text", "big print")


def parse_lang(value: object) -> str:
    """The tag of a language that is given by its tag, or by its name if it has an edition."""
    typed = fields.text(value)
    plain = unicodedata.normalize("NFKD", typed.casefold()).encode("ascii", "ignore").decode()
    if typed.casefold() in phrases.NOTHING:
        return ""
    named = (tag for tag, names in _LANGUAGE_NAMES.items() if plain in names)
    return next(named, None) or language_tag(typed)


def parse_upgrades(rules: Ruleset, value: object) -> list[str]:
    return phrases.upgrades(rules, ", ".join(fields.several(fields.text)(value)))


def token_words(value: object) -> str:
    """Tokens as text, which a TOML file may give as a table such as { track = 1 }."""
    if isinstance(value, dict):
        return " ".join(f"{action}={number}" for action, number in value.items())
    return fields.text(value)


def parse_tokens(rules: Ruleset, value: object) -> list[tuple[str, int]]:
    """Reads tokens such as track=1. With no score to check them by, each needs a plain count."""
    typed = ", ".join(fields.several(fields.text)(value))
    placed = phrases.tokens(rules, typed)
    pairs = [(action, number) for action, number in placed if number is not None]
    if len(pairs) < len(placed) or re.search("[-−][0-9]", typed):
        raise phrases.unclear_tokens(typed)
    return pairs


ALIASES = {
    "pod": ("podracer", "pod name", "podracer name"),
    "paint": (
        *("color", "paint color", "pod color"),
        *("colour", "paint colour", "pod colour"),
        "paint job",
    ),
    "tokens": ("token", "damage tokens"),
}


def main_columns(rules: Ruleset) -> list[InputField]:
    return [
        InputField(
            "pilot",
            fields.name,
            True,
            ("pilot name", "name", "player", "player name"),
            followed_in="results",
        ),
        InputField("pod", fields.name, aliases=ALIASES["pod"], label="Podracer", shown_as="prose"),
        InputField("paint", fields.name, aliases=ALIASES["paint"], shown_as="prose"),
        InputField("credits", fields.Number(0, MAX_CREDITS), short=True),
        InputField(
            "upgrades",
            partial(parse_upgrades, rules),
            aliases=("upgrade",),
            join=fields.chained,
            shown_as="picks",
        ),
        InputField(
            "tokens",
            partial(parse_tokens, rules),
            aliases=ALIASES["tokens"],
            join=fields.chained,
            shown_as="picks",
        ),
        InputField(
            "lang",
            parse_lang,
            aliases=_LANGUAGE_HEADS,
            late=True,
            label="Language",
            suggestions=EDITIONS,
            names={"": "Usual", **EDITIONS},
            short=True,
        ),
        InputField(
            "large_print",
            fields.yes_no,
            aliases=_LARGE_PRINT_HEADS,
            late=True,
            label="Large print",
        ),
    ]


def _upgrade_column(id: str, name: str) -> InputField:
    """A column that says yes or no to one upgrade. Its value is a list, as that of upgrades is."""

    def parse(cell: str) -> list[str]:
        says_so = cell.strip().casefold() in (id, name.casefold(), *_FITTED)
        return [id] if says_so or fields.yes_no(cell) else []

    aliases = (id, name, name.removeprefix("The "), f"has {id}", f"upgrade {id}")
    return InputField(f"{id} upgrade", parse, aliases=aliases, loose=_loose(id))


def _token_column(id: str, name: str) -> InputField:
    """A column that counts one action's tokens. Its value is a list, as that of tokens is."""

    def parse(cell: str) -> list[tuple[str, int]]:
        count = 0 if cell.strip().casefold() in phrases.NOTHING else phrases.count(cell)
        return [(id, count)] if count else []

    aliases = (f"tokens {id}", f"{id} token", f"{id} damage", f"{name} tokens", name, id)
    return InputField(f"{id} tokens", parse, aliases=aliases, loose=_loose(id))


def _loose(id: str) -> tuple[str, ...]:
    # In a racing club's sheet, these may head a favorite track or a pod's statistics.
    return (id,) if id in ("track", "speed", "handling") else ()


def _own_columns(rules: Ruleset) -> dict[str, list[InputField]]:
    """The columns that hold one upgrade or one action's tokens, by the field that they add to."""
    return {
        "upgrades": [_upgrade_column(item.id, item.name) for item in rules.upgrades.values()],
        "tokens": [_token_column(action.id, action.name) for action in rules.actions],
    }


def all_columns(rules: Ruleset) -> list[InputField]:
    return fields.chained([main_columns(rules), *_own_columns(rules).values()])


def read_players(
    path: str | PathLike[str], *, encoding: str | None = None, house_rules: RulesChoice = None
) -> list[Garage]:
    """The garages in a CSV, TSV, XLSX or ODS file."""
    from printkit.inputs.tables.reader import read_table

    rules = read_rules(house_rules)
    own_columns = _own_columns(rules)
    problems = Problems(Path(path))
    garages = []
    for place, values in read_table(Path(path), all_columns(rules), MAX_ROWS, problems, encoding):
        for name, own in own_columns.items():
            parts: list[Any] = [values.pop(column.name, []) for column in own]
            values[name] = fields.chained([values.get(name, []), *parts])
        with problems.at(f"{place} (tokens)", "tokens"):
            garages.append(Garage(**values, rules=rules))
    problems.report()
    return garages
