"""A riders file: a D6 racer for each row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems
from printkit.errors import PrintkitError, note, quoted
from printkit.games.d6.pool import MAX_PIPS, Pool, parse_bonus, parse_pool
from printkit.games.d6.riders import MAX_RIDERS, Rider, Stat
from printkit.games.d6.vehicles import CAUTIOUS, SPEEDS, VEHICLES, find_vehicle
from printkit.inputs.folder import Folder
from printkit.inputs.pictures.segment_picture import find_picture
from printkit.inputs.tables.columns import Heads
from printkit.inputs.tables.reader import read_table
from printkit.inputs.track import VEHICLE_NAMES
from printkit.words import ENGLISH

_PUBLIC = re.compile(r"\s*[(\uff08]\s*public\s*[)\uff09]$", re.IGNORECASE)
_MOST_STATS = 30


def _maneuverability(cell: str) -> Pool:
    typed = fields.text(cell)
    # A spreadsheet turns +2 into the number 2.
    if re.fullmatch(r"[+-]?[\d.,]+", typed):
        return Pool(0, fields.Number(-MAX_PIPS, MAX_PIPS)(cell))
    return parse_bonus(typed)


def _is_surprise(cell: str) -> bool:
    """Only a plain no shows a rider. "After segment 3" or a mistyped yes must not."""
    with suppress(PrintkitError):
        return fields.yes_no(cell)
    return True


def _stat(head: str, cell: str) -> list[Stat]:
    name = _PUBLIC.sub("", fields.paragraph(head))
    return [Stat(name, fields.paragraph(cell), public=bool(_PUBLIC.search(head.strip())))]


_SURPRISE = InputField(
    "surprise",
    _is_surprise,
    aliases=("is surprise", "surprise rider"),
    late=True,
    join=any,
    shown_as="switch",
    help="Nothing for the players shows this rider.",
)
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
    InputField("bio", fields.paragraph, late=True, help="A line that the players may read."),
    InputField(
        "notes",
        fields.paragraph,
        aliases=("gm notes", "gm note", "gm's notes", "gm's note", "note"),
        late=True,
        join="\n".join,
        label="GM’s notes",
        help="For the GM only.",
    ),
    _SURPRISE,
)
_HEADS = Heads(COLUMNS)
_MAY_MEAN_SURPRISE = ("secret", "hidden", "hide")


def _other_column(path: Path, stats: list[str], head: str) -> InputField | None:
    """How to read a column that is none of ours. The heads that become stats go to `stats`."""
    if _HEADS.field(head):
        return None
    if meant := _HEADS.resembled(head):
        if meant is _SURPRISE:
            note(f"{path}: the column {quoted(head)} was read as 'surprise'.")
            return meant
        note(
            f"{path}: did you mean {meant.name!r} by the column {quoted(head)}? "
            "To print it as a stat, give it a name less like that."
        )
        return None
    if len(stats) == _MOST_STATS:
        return None
    stats.append(head.strip())
    return InputField("stats", partial(_stat, head), late=True, join=fields.chained)


def _says_to_hide(stat: Stat) -> bool:
    """Whether it is a yes under a head such as Hidden."""
    with suppress(PrintkitError):
        return fields.plain_key(stat.name) in _MAY_MEAN_SURPRISE and fields.yes_no(stat.value)
    return False


def read_riders(path: str | PathLike[str], *, encoding: str | None = None) -> list[Rider]:
    """The riders in a CSV, TSV, XLSX or ODS file."""
    problems = Problems(Path(path))
    riders: list[Rider] = []
    stats: list[str] = []
    other = partial(_other_column, Path(path), stats)
    rows = read_table(Path(path), COLUMNS, MAX_RIDERS, problems, encoding, other_column=other)
    for place, values in rows:
        if any(map(_says_to_hide, values.get("stats", ()))):
            values["surprise"] = True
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
    if private := [quoted(head) for head in stats if not _PUBLIC.search(head)]:
        note(
            f"{path}: these columns are stats for the GM only: {ENGLISH.all_of(private)}. "
            "To show one to the players, end its head with (public)."
        )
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
