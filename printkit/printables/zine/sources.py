"""What a zine is made from: the built-in season and pocket game, a track, or a zine file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.declare.fields import id_of, plain_key
from printkit.declare.parameters import FilePath
from printkit.document.assets import TEMPLATES
from printkit.document.theme import THEMES
from printkit.games.scrib_doon.courses import slug
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.stream import MAX_SEED
from printkit.inputs.folder import Folder
from printkit.inputs.text import SHEET_SUFFIXES, read_toml
from printkit.inputs.track import BUILT_IN, read_track
from printkit.inputs.zine import Entry, ZineFile, read_zine
from printkit.printables.d6.settings import own_style
from printkit.printables.zine.entries import page_keys

POCKET = "pocket"
"""A kind of page that only the built-in mini zine has."""
BUILT_IN_FILES = BUILT_IN | {"garang": TEMPLATES / "starters" / "garang.toml"}
_WELCOME = (
    "Learn the turn on the facing page, then run the races. Each course has a rival to beat, "
    "and prizes buy upgrades for the races ahead. Leave the key until you have finished."
)
_GM_BOOKLET = "The GM’s booklet"
_GM_WELCOME = (
    "Read the overview before the game, and compare your riders’ pools with its chances. Then take "
    "the segments in order: read any italic text aloud, have each rider pick a speed, price their "
    "maneuvers, and fill in the log."
)


def _entries(pages: dict[str, dict[str, Any]], encoding: str | None = None) -> list[Entry]:
    return [Entry(f"The {kind} page", kind, values, encoding) for kind, values in pages.items()]


def _built_in(pages: dict[str, dict[str, Any]], subtitle: str, about: str) -> ZineFile:
    path, folder = Path("The zine"), Folder(Path())
    return ZineFile(path, folder, _entries(pages), SCRIB_DOON.name, subtitle, about=about)


def season(rules: Ruleset) -> ZineFile:
    courses = [course.id for course in rules.courses]
    pages: dict[str, dict[str, Any]] = {
        "contents": {"text": _WELCOME},
        "lesson": {},
        "record": {},
        "solo": {"courses": courses},
        "ledger": {"races": len(courses)},
        "rules": {"games": ["scrib-doon"]},
        "key": {},
    }
    return _built_in(pages, f"{len(courses)} podraces. One pencil. No dice.", "A solo season")


def pocket_game() -> ZineFile:
    return _built_in({POCKET: {}}, "One sheet. One pencil. No dice.", "A pocket podrace")


def _gm_booklet(path: Path, encoding: str | None) -> ZineFile:
    track = read_track(path, encoding=encoding)
    pages: dict[str, dict[str, Any]] = {
        "contents": {"text": _GM_WELCOME},
        "rules": {"games": ["d6"]},
        "overview": {"track": track},
        "cards": {"track": track, "reference": False},
        "racelog": {"track": track},
    }
    # A seed from the name gives a track the same cover every time.
    seed = slug(track.name).upper()[:MAX_SEED] or "TRACK"
    return ZineFile(
        path,
        Folder(path.parent),
        _entries(pages),
        track.name,
        _GM_BOOKLET,
        seed=seed,
        style=own_style(track),
    )


def _is_track(path: Path, encoding: str | None) -> bool:
    """A spreadsheet, or a TOML file that has segments and no pages."""
    if path.suffix.casefold() != ".toml":
        return path.suffix.casefold() in SHEET_SUFFIXES
    keys = {plain_key(key) for key in read_toml(path, encoding)}
    return bool(keys & {"segment", "segments"}) and not keys & {"page", "pages"}


def read(file: FilePath, encoding: str | None) -> ZineFile:
    """The zine that a file or a built-in track's name gives."""
    path = BUILT_IN_FILES.get(id_of(file), Path(file))
    if _is_track(path, encoding):
        return _gm_booklet(path, encoding)
    zine = read_zine(path, page_keys, THEMES, encoding)
    return replace(zine, about=_GM_BOOKLET) if id_of(file) in BUILT_IN_FILES else zine
