"""A theme file: its colors, and the font files that it names."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, read_fields
from printkit.errors import PrintkitError, quoted
from printkit.inputs.text import beside, read_toml

COLORS = ("accent", "ink")
FONTS = ("text_font", "bold_font", "italic_font", "title_font")

_BARE_HEX = re.compile(r"[0-9a-f]{3}|[0-9a-f]{6}")
# A color whose red, green and blue all reach this leaves next to nothing on white paper.
_NEARLY_WHITE = 0xF0


class ThemeFile(NamedTuple):
    """The colors and fonts that a theme file gives, by key."""

    colors: dict[str, str]
    fonts: dict[str, Path]


def any_color(value: object) -> str:
    """A color as #rrggbb, from a hex code with or without its #, or any name or rgb() of CSS."""
    from tinycss2.color4 import Color
    from tinycss2.color4 import parse_color as parse_css

    typed = fields.text(value).casefold()
    color = parse_css(f"#{typed}" if _BARE_HEX.fullmatch(typed) else typed)
    if not isinstance(color, Color) or color.space not in ("srgb", "hsl", "hwb"):
        raise PrintkitError(
            f"{quoted(value)} is not a color.", 'Write it like "#0f766e", or as a name like "teal".'
        )
    if color.alpha < 1:
        raise PrintkitError(f"The color {quoted(value)} is see-through.", "Give a solid one.")
    channels = [round(255 * min(max(each or 0, 0), 1)) for each in color.to("srgb").coordinates]
    return f"#{bytes(channels).hex()}"


def parse_color(value: object) -> str:
    """As `any_color`, for what is printed on bare paper."""
    color = any_color(value)
    if min(bytes.fromhex(color.removeprefix("#"))) >= _NEARLY_WHITE:
        raise PrintkitError(
            f"The color {quoted(value)} would not show on white paper.", "Give a darker one."
        )
    return color


color_key = partial(InputField, parse=parse_color, shown_as="color")


def theme_keys(path: Path) -> tuple[InputField, ...]:
    font = partial(InputField, parse=partial(beside, path), kind="file", holds=("font",))
    own, as_text = {"": "printkit’s own"}, {"": "As the text font"}
    return (
        color_key("accent", help="For big numbers, stripes and drawings."),
        color_key("ink", help="For words and lines."),
        font("text_font", names=own),
        font("bold_font", names=as_text),
        font("italic_font", names=as_text),
        font("title_font", names=own, help="Drop a font file here, or choose one."),
    )


def read_theme(path: Path) -> ThemeFile:
    """Reads a theme file. Its font files are found from its folder, but not yet read."""
    problems = Problems(path)
    values = read_fields(read_toml(path), theme_keys(path), str, problems) or {}
    problems.report()
    return ThemeFile(
        colors={key: values[key] for key in COLORS if key in values},
        fonts={key: values[key] for key in FONTS if key in values},
    )
