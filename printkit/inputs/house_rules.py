"""House rules: a file of what differs from Scrib Doon. The built-in ones are such files too."""

from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from printkit.declare.fields import id_of
from printkit.declare.input_field import InputField
from printkit.errors import blaming, unknown
from printkit.games.scrib_doon.courses import CoursePicture
from printkit.games.scrib_doon.rules_file import SCRIB_DOON, parse_rules
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.folder import Folder
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes, read_toml

SEASON, NONE = BUILT_IN = ("season", "none")
_FOLDER = Path(__file__).with_name("rules")

RulesChoice = Ruleset | str | PathLike[str] | None

rules_key = partial(InputField, "house_rules", kind="file", suggestions=BUILT_IN, usual=NONE)
"""Declares the key by which another file names its house rules, given its parser."""


def own_file(house_rules: RulesChoice) -> Path | None:
    """The user's file, if that is what names the rules."""
    if house_rules is None or isinstance(house_rules, Ruleset) or id_of(house_rules) in BUILT_IN:
        return None
    return Path(house_rules)


def course_picture(path: Path) -> CoursePicture:
    return CoursePicture(path, read_bytes(path, MAX_MEDIA_BYTES))


def _from_file(path: Path) -> Ruleset:
    folder = Folder(path.parent, "house-rules")
    base = replace(SCRIB_DOON, name="")
    return parse_rules(read_toml(path), path, base, lambda name: course_picture(folder.find(name)))


def read_rules(house_rules: RulesChoice = None) -> Ruleset:
    """Scrib Doon under built-in house rules, or under those in a TOML file."""
    if isinstance(house_rules, Ruleset):
        return house_rules
    if path := own_file(house_rules):
        with blaming("house_rules"):
            if not path.suffix and not path.exists():
                raise unknown("house rules", path, [*BUILT_IN, "a file such as house-rules.toml"])
            return _from_file(path)
    id = id_of(house_rules or NONE)
    if id == NONE:
        return SCRIB_DOON
    return replace(_from_file(_FOLDER / f"{id}.toml"), is_extra=True)
