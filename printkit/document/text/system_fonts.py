"""The fonts installed on this computer, and which of several suits a letter best."""

import os
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from printkit.document.text.fonts import Member, read_members
from printkit.host import host

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_NORMAL_WIDTH = 100
# Of hundreds of fonts, few have any letter in a stretch of so many code points.
_RANKED_TOGETHER = 4096
# Fonts of placeholders, which have every letter and show none.
_PLACEHOLDERS = re.compile(r"last ?resort|adobe (blank|notdef)", re.I)
# Sans-serif families that sit well beside the text face, on Linux, Windows and macOS.
_GOOD_FAMILIES = re.compile(
    r"Noto Sans|IBM Plex Sans|Source Han Sans|Segoe UI|Nirmala UI|Leelawadee UI|Yu Gothic|Meiryo"
    r"|Microsoft (Ya|Jheng)Hei|Malgun Gothic|Hiragino Sans|PingFang|Heiti|Apple SD Gothic"
    r"|Geeza Pro|Arial Hebrew|Kohinoor|Thonburi"
)
_SANS = re.compile(r"Sans(?! Mono)|Gothic|Arial|Helvetica|Tahoma")
# A Han letter has a form for each region. Families name theirs, and OS/2 has a bit for each.
_REGIONS = {
    "JP": re.compile(r"\b(JP|J)\b|IPA|Hiragino(?!.*(GB|CNS))|Yu Gothic|Meiryo"),
    "SC": re.compile(r"\b(SC|CN|GB)\b|YaHei|SimSun|WenQuanYi"),
    "TC": re.compile(r"\b(TC|TW|CNS)\b|JhengHei|MingLiU"),
    "HK": re.compile(r"\bHK\b"),
    "KR": re.compile(r"\b(KR|K)\b|Malgun|Apple SD|Nanum"),
}
_CODE_PAGE_BITS = {"JP": 17, "SC": 18, "KR": 19, "TC": 20, "HK": 20}
_CODE_PAGES = slice(78, 82)


def _is_usable(member: Member) -> bool:
    return not member.forbidden_use and not _PLACEHOLDERS.search(member.family)


@cache
def installed() -> tuple[Member, ...]:
    """The usable fonts on this computer, found when a letter first needs one."""
    from uharfbuzz import HarfBuzzError

    paths = (
        Path(parent, name)
        for folder in host.font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(_SUFFIXES)
    )
    found: list[Member] = []
    for path in sorted(set(paths)):
        with suppress(HarfBuzzError, OSError):
            found += filter(_is_usable, read_members(path))
    return tuple(found)


def _region(char: str, lang: str) -> str:
    language, *rest = lang.split("-")
    if language == "ko" or unicodedata.name(char, "").startswith("HANGUL"):
        return "KR"
    if language not in ("zh", "yue"):
        return "JP"
    if "Hans" in rest:
        return "SC"
    if language == "yue" or "HK" in rest or "MO" in rest:
        return "HK"
    return "TC" if "Hant" in rest or "TW" in rest else "SC"


def _kind(char: str, lang: str) -> str:
    """The region whose forms a wide letter takes, or else the letter's script."""
    if unicodedata.east_asian_width(char) in "WFH":
        return _region(char, lang)
    return unicodedata.name(char, "?").split()[0].title()


def _strangeness(member: Member, kind: str) -> tuple[bool, bool]:
    """Lowest for a font that was made for this script, or for this region's forms."""
    if kind in _REGIONS:
        has_code_page = member.os2_field(_CODE_PAGES) >> _CODE_PAGE_BITS[kind] & 1
        return not _REGIONS[kind].search(member.family), not has_code_page
    return not _GOOD_FAMILIES.match(member.family), kind not in member.family


@lru_cache(maxsize=256)
def _ranked(
    among: tuple[Member, ...], near: range, kind: str, weight: int, italic: bool
) -> list[Member]:
    def distance(member: Member) -> tuple[object, ...]:
        return (
            _strangeness(member, kind),
            not _GOOD_FAMILIES.match(member.family),
            not _SANS.search(member.family),
            abs(member.width - _NORMAL_WIDTH),
            member.italic != italic,
            abs(member.nearest_weight(weight) - weight),
            len(member.family),
        )

    return sorted([member for member in among if member.has_any(near)], key=distance)


def best_first(
    among: tuple[Member, ...], char: str, weight: int, italic: bool, lang: str
) -> list[Member]:
    """The designs that may have a letter, by how well they suit it, a weight and a language."""
    start = ord(char) - ord(char) % _RANKED_TOGETHER
    near = range(start, start + _RANKED_TOGETHER)
    return _ranked(among, near, _kind(char, lang), weight, italic)
