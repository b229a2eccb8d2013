"""A track from TOML or a spreadsheet. The built-in tracks are such files too."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import structs

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, by_key, read_fields
from printkit.errors import note, one_of, unknown, within
from printkit.games.d6.track import MAX_MODIFIER, MAX_SEGMENTS, SETTINGS, Segment, Track
from printkit.games.d6.vehicles import SWOOP, VEHICLES, find_vehicle
from printkit.inputs.folder import Folder
from printkit.inputs.pictures.segment_picture import SCENE_IDS, find_picture, readable_picture
from printkit.inputs.tables import reader as table
from printkit.inputs.text import SHEET_SUFFIXES, read_toml
from printkit.words.language import language_tag

BUILT_IN = {path.stem: path for path in sorted((Path(__file__).parent / "tracks").glob("*.toml"))}
DEFAULT = "garang"
MAX_OUTCOMES = 100
VEHICLE_NAMES = {id: vehicle.name for id, vehicle in VEHICLES.items()}
_BULLET = re.compile(r"^(?:[*•·]|-(?! ?[0-9])|[0-9]{1,2}[.)]|[a-z]\))\s+")
_FULL_STOP = re.compile(r"[.!?。]\W*$")


def _may_go_on(line: str) -> bool:
    return line[:1].islower() and not _BULLET.match(line)


def unwrapped(text: str) -> list[str]:
    """A TOML text's outcomes. One that starts with a capital goes on over lower-case lines."""
    outcomes: list[str] = []
    for last, line in pairwise(["", *map(str.strip, text.splitlines())]):
        if last and _may_go_on(line) and not _may_go_on(outcomes[-1]):
            outcomes[-1] += f" {line}"
        elif line:
            outcomes.append(line)
    return outcomes


def _reads_two_ways(text: str) -> bool:
    """Whether a line break may end an outcome, or may be only where the typist's line ended."""
    lines = [line.strip() for line in text.splitlines()]
    has_sentences = any(map(_FULL_STOP.search, lines))
    return any(
        _may_go_on(line) or (has_sentences and not _FULL_STOP.search(last))
        for last, line in pairwise(lines)
        if last and line and not _BULLET.match(line)
    )


def _listed(outcomes: Sequence[str]) -> tuple[str, ...]:
    within("The number of outcomes", len(outcomes), 0, MAX_OUTCOMES)
    if len(outcomes) == 1:
        return tuple(outcomes)
    # The card numbers a list itself.
    return tuple(_BULLET.sub("", each) for each in outcomes)


def _outcomes(value: object) -> tuple[str, ...]:
    """The outcomes in a TOML list of texts, or in one text."""
    if isinstance(value, list):
        return _listed(list(filter(None, map(fields.paragraph, value))))
    return _listed(unwrapped(fields.text(value)))


def _all_outcomes(columns: list[tuple[str, ...]]) -> tuple[str, ...]:
    return columns[0] if len(columns) == 1 else _listed(fields.chained(columns))


def _folder_of(path: Path | None) -> Folder:
    return Folder(path.parent if path else Path(), "track")


def segment_fields(path: Path | None = None) -> tuple[InputField, ...]:
    """The keys of a segment in the track file at `path`."""
    outcomes = partial(
        InputField, parse=_outcomes, join=_all_outcomes, kind="texts", shown_as="prose"
    )
    return (
        InputField(
            "name",
            fields.name,
            required=True,
            aliases=("segment name", "segment", "title"),
            short=True,
        ),
        InputField(
            "difficulty",
            fields.Number(-MAX_MODIFIER, MAX_MODIFIER),
            required=True,
            aliases=("modifier", "mod", "difficulty modifier", "segment difficulty"),
            help="Added to the baseline.",
            short=True,
            in_summary=True,
        ),
        InputField(
            "description",
            fields.paragraph,
            aliases=("feature", "segment description", "read aloud"),
            join="\n".join,
            label="Read aloud",
        ),
        outcomes(
            "failure", aliases=("failures", "on failure"), label="On a failure", noun="outcome"
        ),
        outcomes(
            "complications",
            aliases=("complication",),
            noun="complication",
            help="Several are numbered, to roll for. One that starts “Check first:” comes first.",
        ),
        InputField(
            "picture",
            partial(find_picture, folder=_folder_of(path)),
            late=True,
            shown_as="picture",
            suggestions=SCENE_IDS,
            figures="segments",
            emoji=True,
            usual="Made from the name",
        ),
        InputField(
            "notes",
            fields.paragraph,
            aliases=("gm notes", "gm's notes", "note"),
            late=True,
            label="Notes for the GM",
            help="Players never see these.",
        ),
    )


_OUTCOME_KEYS = by_key([field for field in segment_fields() if field.parse is _outcomes])
_SEGMENTS = InputField(
    "segment",
    lambda value: fields.tables("segment", MAX_SEGMENTS, value),
    required=True,
    aliases=("segments",),
    label="Segments",
    noun="segment",
)
TRACK_FIELDS = (
    InputField("name", fields.name, required=True, short=True),
    InputField("location", fields.name, folded=True),
    InputField("description", fields.paragraph, folded=True),
    InputField(
        "vehicle",
        lambda value: find_vehicle(fields.text(value)),
        choices=VEHICLES,
        names=VEHICLE_NAMES,
        usual=SWOOP.id,
        short=True,
    ),
    InputField(
        "setting",
        lambda value: one_of("setting", fields.text(value), SETTINGS),
        choices=SETTINGS,
        help="The land on the map.",
        folded=True,
    ),
    InputField("credit", fields.name, help="For the foot of each page.", folded=True),
    InputField(
        "lang",
        language_tag,
        aliases=("language",),
        label="Language",
        help="Of your own text, such as de or ja.",
        folded=True,
    ),
    _SEGMENTS,
)


def _note_doubtful_lines(path: Path, number: int, segment: dict[str, Any]) -> None:
    for key, value in segment.items():
        if (
            fields.plain_key(key) in _OUTCOME_KEYS
            and isinstance(value, str)
            and _reads_two_ways(value)
        ):
            note(
                f"{path}: segment {number}, {key}: the lines could be one outcome or several, and "
                f"were read as {len(unwrapped(value))}. "
                f'Write a list to say which: {key} = ["One outcome.", "Another."]'
            )


def _from_toml(path: Path, problems: Problems, encoding: str | None) -> dict[str, Any]:
    raw = read_toml(path, encoding)
    values = read_fields(raw, TRACK_FIELDS, str, problems) or {}
    # Segments are checked even where the track's own keys are wrong.
    segments, known = [], segment_fields(path)
    for key, given in raw.items():
        if fields.plain_key(key) not in by_key([_SEGMENTS]) or not isinstance(given, list):
            continue
        for number, each in enumerate(given[:MAX_SEGMENTS], 1):
            if isinstance(each, dict):
                place = f"segment {number}, {{}}".format
                segments.append(read_fields(each, known, place, problems))
                _note_doubtful_lines(path, number, each)
    return values | {"segment": segments}


def name_from_file(path: Path) -> str:
    """What a table is called, which has no place for a name: old-mine.csv gives Old Mine."""
    parts = re.sub("[-_]", " ", path.stem).split()
    return " ".join(part[0].upper() + part[1:] for part in parts)


def _from_table(path: Path, problems: Problems, encoding: str | None) -> dict[str, Any]:
    picture = cache(partial(readable_picture, folder=_folder_of(path)))

    def lines(cell: str) -> tuple[str, ...]:
        """A cell's outcomes. A spreadsheet wraps its own lines, so each typed line is one."""
        return _outcomes(fields.text(cell).splitlines())

    own: dict[str, Any] = {"picture": picture, "failure": lines, "complications": lines}
    columns = [
        structs.replace(each, parse=own.get(each.name, each.parse)) for each in segment_fields(path)
    ]
    rows = table.read_table(path, columns, MAX_SEGMENTS, problems, encoding)
    return {"name": name_from_file(path) or "Track", "segment": [row for _, row in rows]}


def _from_file(track: str | PathLike[str], encoding: str | None) -> Track:
    path = BUILT_IN.get(fields.id_of(track), Path(track))
    problems = Problems(path)
    if path.suffix.casefold() == ".toml":
        values = _from_toml(path, problems, encoding)
    elif path.suffix.casefold() in SHEET_SUFFIXES:
        values = _from_table(path, problems, encoding)
    else:
        a_file = f"a file that ends in .toml, {', '.join(SHEET_SUFFIXES)}"
        raise unknown("track", track, [*BUILT_IN, a_file])
    problems.report()
    segments = tuple(Segment(**each) for each in values.pop("segment"))
    return Track(segments=segments, source=path, **values)


def _with_pictures_found(track: Track) -> Track:
    """The track with its pictures found, since one made in Python may name them as a file does."""
    folder = _folder_of(track.source)
    segments = [
        replace(segment, picture=find_picture(segment.picture, folder))
        if segment.picture and isinstance(segment.picture, str)
        else segment
        for segment in track.segments
    ]
    return replace(track, segments=tuple(segments))


def read_track(
    track: str | PathLike[str] | Track = DEFAULT,
    *,
    vehicle: str | None = None,
    encoding: str | None = None,
) -> Track:
    """A built-in track by its id, or one from a TOML, CSV, TSV, XLSX or ODS file."""
    found = _with_pictures_found(track) if isinstance(track, Track) else _from_file(track, encoding)
    return replace(found, vehicle=find_vehicle(vehicle)) if vehicle else found
