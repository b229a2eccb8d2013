"""A theme: two colors and four fonts."""

from pathlib import Path

from printkit.document.theme import DEFAULT
from printkit.inputs.theme import theme_keys
from printkit.studio.controls import adapted
from printkit.studio.editors.kinds.file_kind import FileKind, View
from printkit.studio.editors.kinds.house_rules import ONE_COURSE

ACCENTS = {
    DEFAULT.accent: "Rust",
    "#b91c1c": "Red",
    "#a16207": "Ochre",
    "#4d7c0f": "Moss",
    "#0f766e": "Teal",
    "#1d4ed8": "Blue",
    "#7e22ce": "Violet",
    "#be185d": "Pink",
}
_INKS = {DEFAULT.ink: "Black", "#172554": "Navy", "#3f2a1d": "Sepia", "#14332a": "Pine"}
_THEME = adapted(
    theme_keys(Path()),
    *("accent", "ink", "title_font"),
    accent={"names": ACCENTS, "usual": DEFAULT.accent},
    ink={"names": _INKS, "usual": DEFAULT.ink},
)

THEME = FileKind(
    "theme",
    "Theme",
    "Your own colors and fonts, for any page.",
    "segments/sunset",
    fields=lambda: _THEME,
    views=(
        View("Solo race", "solo", "theme", ONE_COURSE),
        View("Rules", "rules", "theme"),
        View("Track cards", "cards", "theme"),
        View("Chase", "chase", "theme"),
    ),
)
