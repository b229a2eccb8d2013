"""Reads the built-in segment library: a track file for each setting, and their index."""

from functools import cache
from pathlib import Path
from typing import Any

from printkit.games.d6.library import ROLES, Library, LibrarySegment, LibrarySetting
from printkit.games.d6.track import SETTINGS
from printkit.inputs.text import read_toml
from printkit.inputs.track import read_track

FOLDER = Path(__file__).parent / "segments"


def _setting(id: str, index: dict[str, Any]) -> LibrarySetting:
    track = read_track(FOLDER / f"{id}.toml")
    by_picture = {segment.picture: segment for segment in track.segments}
    segments = (
        LibrarySegment(by_picture[each], id, role) for role in ROLES for each in index[role]
    )
    return LibrarySetting(track, tuple(index["name"]), tuple(segments))


@cache
def read_library() -> Library:
    index = read_toml(FOLDER / "index.toml")
    return {id: _setting(id, index[id]) for id in SETTINGS}
