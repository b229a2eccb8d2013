"""The fonts installed on this computer, and which of several suits a letter best."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from printkit.document.text.fonts import Member, read_members
from printkit.host import host

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_NORMAL_WIDTH = 100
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


def _strangeness(member: Member, char: str, lang: str) -> tuple[bool, bool]:
    """Lowest for a font that was made for this letter's script, or for its region's forms."""
    if unicodedata.east_asian_width(char) in "WFH":
        region = _region(char, lang)
        has_code_page = member.os2_field(_CODE_PAGES) >> _CODE_PAGE_BITS[region] & 1
        return not _REGIONS[region].search(member.family), not has_code_page
    script = unicodedata.name(char, "?").split()[0].title()
    return not _GOOD_FAMILIES.match(member.family), script not in member.family


def best(among: Iterable[Member], char: str, weight: int, italic: bool, lang: str) -> Member:
    """The design that best suits a letter, a weight and a language."""

    def distance(member: Member) -> tuple[object, ...]:
        return (
            _strangeness(member, char, lang),
            not _GOOD_FAMILIES.match(member.family),
            not _SANS.search(member.family),
            abs(member.width - _NORMAL_WIDTH),
            member.italic != italic,
            abs(member.nearest_weight(weight) - weight),
            len(member.family),
        )

    return min(among, key=distance)
