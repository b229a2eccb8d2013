"""A riders file: a D6 racer for each row."""

import re
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.errors import quoted
from printkit.games.d6.pool import MAX_PIPS, Pool, parse_bonus, parse_pool
from printkit.games.d6.riders import MAX_RIDERS, Rider
from printkit.games.d6.vehicles import CAUTIOUS, SPEEDS, VEHICLES, find_vehicle
from printkit.inputs.folder import Folder
from printkit.inputs.pictures.segment_picture import find_picture
from printkit.inputs.tables.reader import read_table
from printkit.inputs.track import VEHICLE_NAMES


def _maneuverability(cell: str) -> Pool:
    typed = fields.text(cell)
    # A spreadsheet turns +2 into the number 2.
    if re.fullmatch(r"[+-]?[\d.,]+", typed):
        return Pool(0, fields.Number(-MAX_PIPS, MAX_PIPS)(cell))
    return parse_bonus(typed)


COLUMNS = (
    InputField(
        "name",
        fields.name,
        required=True,
        aliases=("rider name", "racer name", "pilot name", "rider", "racer", "pilot"),
    ),
    InputField("team", fields.name, aliases=("team name",), short=True),
    InputField(
        "skill",
        lambda cell: parse_pool(fields.text(cell)),
        required=True,
        aliases=("skill dice", "skill pool", "rider skill"),
        help="Dice, such as 9D+2.",
        short=True,
    ),
    InputField(
        "maneuverability",
        _maneuverability,
        aliases=("manoeuvrability", "maneuver", "manoeuvre", "maneuverability dice"),
        label="Maneuver",
        help="The vehicle’s, such as 4D.",
        short=True,
    ),
    InputField(
        "vehicle",
        lambda cell: find_vehicle(fields.text(cell)),
        aliases=("vehicle type",),
        choices=VEHICLES,
        names={"": "Track’s", **VEHICLE_NAMES},
    ),
    InputField("wrong_skill", fields.yes_no, help="They fly without the vehicle’s own skill."),
    InputField(
        "npc",
        fields.yes_no,
        aliases=("is npc",),
        label="NPC",
        help="A race log with a seed rolls for them.",
    ),
    InputField(
        "speed",
        fields.text,
        late=True,
        shown_as="choice",
        names={speed.name: speed.label for speed in SPEEDS},
        usual=CAUTIOUS.name,
        help="What they keep to, for the odds and for an NPC’s sums.",
    ),
    InputField(
        "picture",
        fields.text,
        aliases=("portrait",),
        late=True,
        shown_as="picture",
        emoji=True,
        usual="A helmet made from the name",
    ),
)


def read_riders(path: str | PathLike[str], *, encoding: str | None = None) -> list[Rider]:
    """The riders in a CSV, TSV, XLSX or ODS file."""
    problems = Problems(Path(path))
    riders: list[Rider] = []
    for place, values in read_table(Path(path), COLUMNS, MAX_RIDERS, problems, encoding):
        rider = Rider(**values, source=Path(path), place=place)
        with problems.at(f"{place} (skill and maneuverability)", "skill"):
            rider.pool.rollable()
        # Seeded rolls go by name, so two of one name would roll alike.
        if any(other.name.casefold() == rider.name.casefold() for other in riders):
            problems.add(
                f"{place} (name)",
                "Another rider has this name.",
                "Tell them apart, as in Guard 1 and Guard 2.",
                "name",
            )
        riders.append(rider)
    problems.report()
    return riders


def find_portraits(riders: Sequence[Rider]) -> list[str | Path]:
    """Each rider's emoji or file, or "" for none. A file is in the folder of the rider's own."""
    pictures = [rider.picture for rider in riders]
    source = next((rider.source for rider in riders if rider.source), None)
    problems = Problems(source)
    for at, rider in enumerate(riders):
        if rider.picture and isinstance(rider.picture, str):
            folder = Folder(rider.source.parent if rider.source else Path(), "rider")
            with problems.at(f"{rider.place or quoted(rider.name)} (picture)", "picture"):
                pictures[at] = find_picture(rider.picture, folder, scenes=())
    problems.report()
    return pictures
