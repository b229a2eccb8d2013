"""A chase's setting: a built-in one, or a GM's own TOML file."""

from functools import partial
from os import PathLike
from pathlib import Path

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, read_fields
from printkit.errors import short, unknown, within
from printkit.games.chase import MAX_ROLLS, MOVES
from printkit.games.chase_story import ChaseSetting, Obstacle
from printkit.inputs.text import read_toml

# A seed picks among these by position, so a new one needs a list of its own.
BUILT_IN = {
    id: Path(__file__).parent / "chases" / f"{id}.toml"
    for id in ("market", "docks", "forest", "station")
}
_LONGEST_LINE = 300
_MOST_CHOICES = 100


def story_line(value: object) -> str:
    return short("The text", fields.text(value), _LONGEST_LINE)


def _choices(value: object) -> list[str]:
    lines = fields.several(story_line)(value)
    within("The list's length", len(lines), 0, _MOST_CHOICES)
    return lines


_KEYS = (
    InputField("name", fields.name),
    InputField("pursuers", _choices, aliases=("pursuer",)),
    InputField("stakes", _choices),
    InputField("obstacle", partial(fields.tables, "obstacle", MAX_ROLLS), aliases=("obstacles",)),
)
_OBSTACLE_KEYS = (
    InputField("name", story_line, required=True),
    *(InputField(move.id, story_line) for move in MOVES),
)


def setting_path(setting: str | PathLike[str]) -> Path:
    """The file of a built-in setting's id, or the GM's own."""
    path = BUILT_IN.get(fields.id_of(setting), Path(setting))
    if not path.suffix and not path.exists():
        raise unknown("setting", setting, BUILT_IN)
    return path


def read_setting(path: Path) -> ChaseSetting:
    problems = Problems(path)
    values = read_fields(read_toml(path), _KEYS, str, problems) or {}
    obstacles = []
    for number, table in enumerate(values.get("obstacle", ()), 1):
        place = partial("obstacle {} ({})".format, number)
        if found := read_fields(table, _OBSTACLE_KEYS, place, problems):
            obstacles.append(Obstacle(**found))
    problems.report()
    return ChaseSetting(
        values.get("name", ""),
        tuple(values.get("pursuers", ())),
        tuple(values.get("stakes", ())),
        tuple(obstacles),
    )
