"""The font file that a PDF embeds: a font with one glyph for each outline in use."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from printkit.document.text.fonts import Typeface
from printkit.document.text.shaping import Glyph


class Outline(NamedTuple):
    """What one code draws, and how far it moves the pen, in font units."""

    glyphs: tuple[Glyph, ...]
    width: int


def whole_glyph(font: Typeface, glyph: int) -> Outline:
    return Outline(((glyph, 0, 0),), font.hb.get_glyph_h_advance(glyph))


class FontProgram(NamedTuple):
    data: bytes
    glyphs: list[int] | None
    """Each outline's glyph in a TrueType font. None for a CFF font, whose CIDs count from 1."""


def font_file(font: Typeface, outlines: Sequence[Outline]) -> FontProgram:
    """A subset of the font where that has the outlines as they are, and else a new font."""
    as_in_font = not font.thickened and all(
        outline.glyphs and outline == whole_glyph(font, outline.glyphs[0][0])
        for outline in outlines
    )
    if as_in_font and not font.member.tables.isdisjoint({"glyf", "CFF "}):
        wanted = [outline.glyphs[0][0] for outline in outlines]
        subset = font.of_glyphs(wanted)
        glyphs = [subset.glyphs[glyph] for glyph in wanted]
        if "glyf" in font.member.tables:
            return FontProgram(subset.data, glyphs)
        if data := _renumbered(subset.data, glyphs):
            return FontProgram(data, None)
    return FontProgram(_drawn(font, outlines), list(range(1, len(outlines) + 1)))


def _renumbered(subset: bytes, glyphs: list[int]) -> bytes | None:
    """A subset's CFF table, in which these glyphs have the CIDs from 1.

    Most Chinese, Japanese and Korean fonts are CID-keyed, and have too many letters to draw anew.
    None for another font, or if one glyph would need two CIDs.
    """
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(subset), recalcBBoxes=False)
    top = font["CFF "].cff.topDictIndex[0]
    if not hasattr(top, "ROS") or sorted(glyphs) != list(range(1, top.numGlyphs)):
        return None
    outlines = top.CharStrings
    outlines.charStrings = {".notdef": 0} | {
        f"cid{cid:05}": glyph for cid, glyph in enumerate(glyphs, 1)
    }
    top.charset = sorted(outlines.charStrings, key=outlines.charStrings.get)
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), len(top.charset)
    return bytes(font["CFF "].compile(font))


def _drawn(font: Typeface, outlines: Sequence[Outline]) -> bytes:
    """A new font with TrueType outlines, each of which may hold several glyphs."""
    from fontTools.fontBuilder import FontBuilder

    named = {".notdef": Outline((), 0)} | {f"g{at}": outline for at, outline in enumerate(outlines)}
    drawn = {name: font.true_type_glyph(outline.glyphs) for name, outline in named.items()}

    builder = FontBuilder(font.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(
        {name: (outline.width, drawn[name].xMin) for name, outline in named.items()}
    )
    builder.setupHorizontalHeader(ascent=font.ascent, descent=font.descent)
    builder.setupNameTable({"psName": font.name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(out := BytesIO())
    return out.getvalue()
