"""A D6 track, with the odds of each segment."""

from pathlib import Path

from msgspec.structs import replace

from printkit.errors import blaming
from printkit.games.d6.pool import parse_pool
from printkit.games.d6.vehicles import SPEEDS, SWOOP, VEHICLES
from printkit.games.odds import percent
from printkit.inputs.pictures.segment_picture import SCENE_IDS
from printkit.inputs.track import BUILT_IN, TRACK_FIELDS, read_track, segment_fields
from printkit.studio.editors.controls import Control, Look, Record, labelled, of_fields
from printkit.studio.editors.formats.table_form import ROWS
from printkit.studio.editors.kinds.kind import Columns, Kind, View

VEHICLE_NAMES = {id: vehicle.name for id, vehicle in VEHICLES.items()}
LANGUAGE = Look(label="Language", help="Of your own text, such as de or ja.", folded=True)

_SEGMENT = of_fields(
    segment_fields(),
    {
        "name": Look(short=True),
        "difficulty": Look(widget="number", short=True, help="Added to the baseline.", shown=True),
        "picture": Look(
            widget="picture",
            choices=labelled(SCENE_IDS),
            figures="segments",
            emoji=True,
            usual="Made from the name",
        ),
        "description": Look(widget="prose", label="Read aloud"),
        "failure": Look(widget="prose", many=True, label="On a failure", noun="outcome"),
        "complications": Look(
            widget="prose",
            many=True,
            noun="complication",
            help="Several are numbered, to roll for. One that starts “Check first:” comes first.",
        ),
        "notes": Look(widget="prose", label="Notes for the GM", help="Players never see these."),
    },
)
_SEGMENTS = Look(
    label="Segments",
    widget="list",
    noun="segment",
    controls=_SEGMENT,
    start={"name": "New segment", "difficulty": "10"},
)
_TRACK = of_fields(
    TRACK_FIELDS,
    {
        "name": Look(short=True),
        "vehicle": Look(widget="choice", choices=VEHICLE_NAMES, usual=SWOOP.id, short=True),
        "location": Look(folded=True),
        "description": Look(widget="prose", folded=True),
        "credit": Look(help="For the foot of each page.", folded=True),
        "lang": LANGUAGE,
        "segment": _SEGMENTS,
    },
)
_POOL = Control(
    "pool", "Odds for a pool of", help="Skill plus maneuverability.", usual="10D", short=True
)


def _odds(path: Path, pool: str) -> Record:
    with blaming(_POOL.key):
        dice = parse_pool(pool.strip() or _POOL.usual)
    odds = read_track(path).odds(dice)
    labels = {speed.name: speed.label for speed in SPEEDS}

    def meters(chances: dict[str, float]) -> list[Record]:
        return [
            {"label": labels[speed], "share": chance, "words": percent(chance)}
            for speed, chance in chances.items()
        ]

    return {
        "meters": [meters(each) for each in odds.segments],
        "overall": {"label": "Chance to pass every segment", "meters": meters(odds.all)},
    }


TRACK = Kind(
    "track",
    "Track",
    "Segments for a D6 race, with their pictures and odds.",
    "segments/hairpin",
    controls=lambda: _TRACK,
    columns=Columns(segment_fields(), replace(Control(ROWS, ""), **_SEGMENTS)),
    title_key="name",
    examples=BUILT_IN,
    views=(
        View("Overview", "overview", "track"),
        View("Handout", "overview", "track", {"audience": "players"}),
        View("Cards", "cards", "track"),
        View("Two-sided", "cards", "track", {"backs": "long-edge"}),
        View("Race log", "racelog", "track"),
        View("Booklet", "zine", "file"),
    ),
    probe=_POOL,
    facts=_odds,
)
