"""Pieces that sheets of all three games share."""

from printkit.document.layout.blocks import NOTHING
from printkit.printables.parts.arranging import beside, grid, narrow, wide
from printkit.printables.parts.columns import large_heads, numbers, side_by_side, tables, write_in
from printkit.printables.parts.heads import (
    HORIZON,
    beside_vignette,
    continued,
    fit_with_scene,
    footer,
    masthead,
    on_horizon,
    running_head,
)
from printkit.printables.parts.paragraphs import (
    RULINGS,
    bold,
    listing,
    prose,
    ruled,
    ruling,
    said,
    section,
    text_style,
)
from printkit.printables.parts.writing import (
    NUMBER_BLANK,
    box,
    doodle,
    drawing_board,
    line,
    rings,
    tick,
)

__all__ = [
    "HORIZON",
    "NOTHING",
    "NUMBER_BLANK",
    "RULINGS",
    "beside",
    "beside_vignette",
    "bold",
    "box",
    "continued",
    "doodle",
    "drawing_board",
    "fit_with_scene",
    "footer",
    "grid",
    "large_heads",
    "line",
    "listing",
    "masthead",
    "narrow",
    "numbers",
    "on_horizon",
    "prose",
    "rings",
    "ruled",
    "ruling",
    "running_head",
    "said",
    "section",
    "side_by_side",
    "tables",
    "text_style",
    "tick",
    "wide",
    "write_in",
]
