"""Gives a font subset new TrueType outlines, for the fonts that WeasyPrint would misprint.

It does not thicken a font. It also writes a glyph's number where a CID-keyed CFF font wants the
glyph's CID, and in a subset the two differ, so that some viewers show no letters.
"""

from typing import Any

from printkit.document.text.fonts import Typeface

_CFF_TABLES = ("CFF ", "CFF2", "VORG")


def needs_redrawing(font: Typeface) -> bool:
    return font.thickened or "glyf" not in font.member.tables


def redraw(subset: Any, font: Typeface, numbers: dict[int, int]) -> None:
    """Each glyph keeps its place in the subset, which `numbers` gives by its place in the font."""
    from fontTools.fontBuilder import FontBuilder

    names = subset.getGlyphOrder()
    drawn = {names[new]: font.true_type_glyph([(old, 0, 0)]) for old, new in numbers.items()}
    advances = {name: subset["hmtx"][name][0] for name in names}
    for table in _CFF_TABLES:
        if table in subset:
            del subset[table]
    subset.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=subset)
    builder.isTTF = True
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics({name: (advances[name], drawn[name].xMin) for name in names})
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    subset.recalcBBoxes = True
