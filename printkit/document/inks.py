"""The inks that a PDF is written in."""

from typing import Literal, NamedTuple

MOST_INK = 2.38
"""Of the four inks together, where one solid is 1. Presses ask for less than 240%."""
MOST_RISO_SOLID = 0.85
"""A heavier solid sticks to a risograph's drum."""


class Inks(NamedTuple):
    """`ink` and `accent` are a risograph's plates, and `riso` shows the two printed together."""

    kind: Literal["rgb", "cmyk", "ink", "accent", "riso"] = "rgb"
    profile: bytes = b""
    """For `cmyk`: the user's ICC profile. Empty for printkit's own."""
    profile_name: str = ""


RGB = Inks()
