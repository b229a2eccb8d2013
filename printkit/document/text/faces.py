"""The fonts behind each of a theme's roles.

A theme's font may have one script alone, such as Urdu's. Its spaces and baseline would not suit
other words, so the role then starts with a bundled font, and that script has a role of its own.
"""

import re
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from string import ascii_letters

from printkit.document.assets import FONTS
from printkit.document.text.fallback import Face, main_font
from printkit.document.text.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, FontFile, members
from printkit.document.theme import BOLD, BOLD_ITALIC, DEFAULT, DISPLAY, ITALIC, Font, Theme

_SCRIPT = "-script"
# Themes with the same fonts share a face, and so all that has been shaped in it.
_face = lru_cache(maxsize=64)(Face)


def _source(font: Font) -> FontFile:
    return font.data or FONTS / f"{font.name}.ttf"


@lru_cache(maxsize=32)
def _lacks_latin(font: Font) -> bool:
    if not font.data:
        return False
    member = members(font.data)[0]
    has_letters = any(chr(code).isalpha() for code in member.face.unicodes)
    return has_letters and not any(map(member.has, ascii_letters))


def base_role(role: str) -> str:
    return role.removesuffix(_SCRIPT)


def script_role(role: str) -> str:
    """The role that sets the script of this role's font, where that font lacks Latin."""
    return base_role(role) + _SCRIPT


@lru_cache(maxsize=64)
def face_of(theme: Theme, role: str) -> Face:
    """The fonts that set one of a theme's roles, in the order to try them."""
    is_for_script, role = role.endswith(_SCRIPT), base_role(role)
    stand_in = BOLD if role == DISPLAY else role
    fonts = [theme.fonts[role], theme.fonts[stand_in], theme.text_font, DEFAULT.fonts[stand_in]]
    if _lacks_latin(fonts[0]) and not is_for_script:
        fonts.sort(key=_lacks_latin)
    return _face(
        sources=tuple(map(_source, dict.fromkeys(fonts))),
        weight=BOLD_WEIGHT if stand_in in (BOLD, BOLD_ITALIC) else REGULAR_WEIGHT,
        italic=role in (ITALIC, BOLD_ITALIC),
        lang=theme.lang,
        extra=_source(theme.extra_font) if theme.extra_font else None,
        lacks_bold=role in (BOLD, BOLD_ITALIC) and theme.bold_font == theme.text_font,
    )


@lru_cache(maxsize=64)
def _has_script_role(theme: Theme, role: str) -> bool:
    return _lacks_latin(theme.fonts[role])


def _is_in_script(theme: Theme, text: str, role: str) -> bool:
    has = main_font(face_of(theme, script_role(role))).member.has
    return any(has(char) for char in text if char.isalpha())


def role_for(theme: Theme, text: str, role: str) -> str:
    """The role that sets a text whole. A title with a letter that its font lacks is set in bold."""
    role = base_role(role)
    if _has_script_role(theme, role) and _is_in_script(theme, text, role):
        return script_role(role)
    if role != DISPLAY:
        return role
    has = main_font(face_of(theme, role)).member.has
    if all(has(char) for char in set(text) if char.isalnum()):
        return role
    return role_for(theme, text, BOLD)


def in_roles(theme: Theme, text: str, role: str) -> list[tuple[str, str]]:
    """The text in parts, each with its role. Spaces and numbers go with the word before them."""
    role = role_for(theme, text, role)
    if not role.endswith(_SCRIPT):
        return [(text, role)]
    found = []
    for word in re.findall(r"\S+\s*|\s+", text):
        if any(map(str.isalpha, word)):
            role = script_role(role) if _is_in_script(theme, word, role) else base_role(role)
        found.append((word, role))
    runs = groupby(found, itemgetter(1))
    return [("".join(word for word, _ in run), role) for role, run in runs]
