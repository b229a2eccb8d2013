"""What a segment's or a rider's `picture` names: a built-in scene, one emoji, or a file."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import Path, PurePath

from printkit.declare import fields
from printkit.errors import PrintkitError, quoted, unknown
from printkit.host import host
from printkit.inputs.folder import Folder

SCENES = {
    "any track": (
        *("start", "finish", "hairpin", "tunnel", "canyon", "forest", "city", "desert"),
        *("ice", "lava", "storm", "swamp", "factory", "ruins", "crowd"),
    ),
    "canyons": ("mesa", "arch", "rockfall", "oasis", "twister"),
    "foundries": ("lift", "magnet", "ladle", "crushers", "pipes", "conveyor", "fan"),
    "ice": (
        *("station", "lake", "herd", "icicles", "crevasse", "aurora", "geyser", "avalanche"),
        "skijump",
    ),
    "cities": ("rooftop", "train", "fountain"),
    "coasts": ("pier", "ferry", "tentacles", "buoys", "whirlpool"),
    "jungles": (
        *("gong", "treetop", "web", "flytrap", "ropebridge", "mushrooms", "waterfall", "pyramid"),
    ),
    "swoops": ("corkscrew", "jump", "drop", "maze", "beach", "straight"),
    "podracers": ("flats", "spires", "gorge", "wreck", "sunset"),
    "speeders": ("market", "crates", "bridge", "seawall"),
}
"""The built-in scenes' ids, by what they suit."""
SCENE_IDS = tuple(id for ids in SCENES.values() for id in ids)

_OTHER_SYMBOL = "So"
# What makes an emoji of a digit or a sign, and the blocks that new emoji are added to.
_EMOJI_SIGN = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")


def _is_emoji(letter: str) -> bool:
    return unicodedata.category(letter[0]) == _OTHER_SYMBOL or bool(_EMOJI_SIGN.search(letter))


def _emoji_in(typed: str) -> list[str]:
    """Each emoji whole, or none if there is anything else."""
    if typed.isascii():
        return []
    letters = [letter for letter in host.graphemes(typed) if not letter.isspace()]
    return letters if all(map(_is_emoji, letters)) else []


def find_picture(value: object, folder: Folder, scenes: Collection[str] = SCENE_IDS) -> str | Path:
    """A scene's id or an emoji as text, and a file as its path."""
    typed = fields.text(value)
    if fields.id_of(typed) in scenes:
        return fields.id_of(typed)
    emoji = _emoji_in(typed)
    if len(emoji) > 1:
        raise PrintkitError(f"{quoted(typed)} is {len(emoji)} emoji.", "Keep one of them.")
    if emoji:
        return typed
    if PurePath(typed).suffix:
        return folder.find(typed)
    raise unknown("picture", typed, [*scenes, "one emoji", "a file such as bend.png"])


def readable_picture(value: object, folder: Folder) -> str | Path:
    """As `find_picture`, but refuses a file that is no bitmap or SVG."""
    found = find_picture(value, folder)
    if isinstance(found, Path) and found.suffix.casefold() != ".svg":
        from printkit.inputs.pictures.bitmaps import read_picture

        read_picture(found)
    return found
