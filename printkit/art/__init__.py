"""Scenes, icons, maps and charts, drawn in the theme's color and font roles."""

from printkit.art.actions import (
    HEXAGON,
    SHAPES,
    action_badge,
    action_shape,
    code_outline,
    letter_outline,
)
from printkit.art.chance import Chance
from printkit.art.landscapes import landscape
from printkit.art.library import figure, names
from printkit.art.placing import (
    BOTTOM,
    BOTTOM_RIGHT,
    RIGHT,
    TOP,
    as_scene,
    illustration,
    of_bitmap,
    page_art,
    place,
    vignette,
)
from printkit.art.portraits import helmet

__all__ = [
    "BOTTOM",
    "BOTTOM_RIGHT",
    "HEXAGON",
    "RIGHT",
    "SHAPES",
    "TOP",
    "Chance",
    "action_badge",
    "action_shape",
    "as_scene",
    "code_outline",
    "figure",
    "helmet",
    "illustration",
    "landscape",
    "letter_outline",
    "names",
    "of_bitmap",
    "page_art",
    "place",
    "vignette",
]
