"""A D6 race's files: a track, with the odds of each segment, and its riders."""

from pathlib import Path

from printkit.api.dealing import words_for_files
from printkit.api.dealt_track import USUAL_POOL, worded
from printkit.declare.fields import id_of
from printkit.declare.input_field import InputField
from printkit.errors import blaming
from printkit.games.d6.library import deal_again
from printkit.games.d6.pool import parse_pool
from printkit.games.d6.vehicles import SPEEDS
from printkit.games.stream import Stream, new_seed
from printkit.inputs import riders
from printkit.inputs.segment_library import read_library
from printkit.inputs.track import BUILT_IN, TRACK_FIELDS, read_track, segment_fields
from printkit.studio.controls import Record, RecordList, adapted, as_text
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.file_kind import FileKind, View
from printkit.words import ENGLISH

_SEGMENTS: Record = {
    "fields": adapted(segment_fields(), "name", "difficulty", "picture"),
    "start": {"name": "New segment", "difficulty": "10"},
    "can_deal": True,
}
_TRACK = adapted(TRACK_FIELDS, "name", "vehicle", segment=_SEGMENTS)
_POOL = InputField(
    "pool", label="Odds for a pool of", help="Skill plus maneuverability.", usual=str(USUAL_POOL)
)


def _odds(path: Path, pool: str) -> Record:
    with blaming(_POOL.name):
        dice = parse_pool(pool.strip() or as_text(_POOL.usual))
    odds = read_track(path).odds(dice)
    labels = {speed.name: speed.label for speed in SPEEDS}

    def meters(chances: dict[str, float]) -> list[Record]:
        return [
            {"label": labels[speed], "share": chance, "text": ENGLISH.percent(chance)}
            for speed, chance in chances.items()
        ]

    return {
        "meters": [meters(each) for each in odds.segments],
        "overall": {"label": "Chance to pass every segment", "meters": meters(odds.all)},
    }


def _another_segment(track: Record, segments: list[Record], at: int) -> Record:
    """A library segment for this place. Its difficulty and notes stay, and so do the odds."""
    pictures = [id_of(each.get("picture") or "") for each in segments]
    stream, setting = Stream(new_seed()), id_of(track.get("setting") or "")
    dealt = deal_again(read_library(), stream, pictures, at, setting)
    segment = worded(words_for_files(None, track.get("lang") or None), dealt)
    keys = ("name", "picture", "description", "failure", "complications")
    return {key: getattr(segment, key) for key in keys}


TRACK = FileKind(
    "track",
    "Track",
    "Segments for a D6 race, with their pictures and odds.",
    "segments/hairpin",
    fields=lambda: _TRACK,
    table=RecordList(ROWS, label="Segments", noun="segment", **_SEGMENTS),
    title_key="name",
    examples=BUILT_IN,
    deal_label="Deal a track",
    deal_again=_another_segment,
    views=(
        View("Overview", "overview", "track"),
        View("Handout", "overview", "track", {"audience": "players"}),
        View("Cards", "cards", "track"),
        View("Two-sided", "cards", "track", {"backs": "long-edge"}),
        View("Race log", "racelog", "track"),
        View("Booklet", "zine", "file"),
        View("Race night", "race-night", "track"),
    ),
    probe=_POOL,
    facts=_odds,
)
RIDERS = FileKind(
    "riders",
    "Riders",
    "Who rides in a D6 race, and how well.",
    "segments/corkscrew",
    deal_label="Deal a field of riders",
    table=RecordList(ROWS, shown_as="grid", label="Riders", noun="rider", fields=riders.COLUMNS),
    views=(
        View("Cards", "riders", "riders"),
        View("Their odds", "overview", "riders"),
        View("Race log", "racelog", "riders"),
        View("Race night", "race-night", "riders"),
    ),
    is_wide=True,
)
