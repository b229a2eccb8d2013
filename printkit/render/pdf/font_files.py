"""The font file that a PDF embeds: a TrueType font with one glyph for each outline in use."""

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


def font_file(font: Typeface, outlines: Sequence[Outline]) -> tuple[bytes, list[int]]:
    """The file, and each outline's glyph in it."""
    as_in_font = all(
        outline.glyphs and outline == whole_glyph(font, outline.glyphs[0][0])
        for outline in outlines
    )
    if as_in_font and "glyf" in font.member.tables and not font.thickened:
        glyphs = [outline.glyphs[0][0] for outline in outlines]
        subset = font.of_glyphs(glyphs)
        return subset.data, [subset.glyphs[glyph] for glyph in glyphs]
    return _drawn(font, outlines), list(range(1, len(outlines) + 1))


def _drawn(font: Typeface, outlines: Sequence[Outline]) -> bytes:
    """A new font, for outlines of several glyphs and for those that are not TrueType's."""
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
