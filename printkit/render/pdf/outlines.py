"""The font file that a PDF embeds: a TrueType font with one glyph for each shape in use."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from printkit.document.text.fonts import Typeface
from printkit.document.text.shaping import Glyph


class Shape(NamedTuple):
    """What one code draws, and how far it moves the pen, in font units."""

    glyphs: tuple[Glyph, ...]
    width: int


def whole_glyph(font: Typeface, glyph: int) -> Shape:
    return Shape(((glyph, 0, 0),), font.hb.get_glyph_h_advance(glyph))


def font_file(font: Typeface, shapes: Sequence[Shape]) -> tuple[bytes, list[int]]:
    """The file, and each shape's glyph in it."""
    as_in_font = all(
        shape.glyphs and shape == whole_glyph(font, shape.glyphs[0][0]) for shape in shapes
    )
    if as_in_font and "glyf" in font.member.tables and not font.thickened:
        glyphs = [shape.glyphs[0][0] for shape in shapes]
        subset = font.of_glyphs(glyphs)
        return subset.data, [subset.glyphs[glyph] for glyph in glyphs]
    return _drawn(font, shapes), list(range(1, len(shapes) + 1))


def _drawn(font: Typeface, shapes: Sequence[Shape]) -> bytes:
    """A new font, for shapes of several glyphs and for outlines that are not TrueType's."""
    from fontTools.fontBuilder import FontBuilder

    named = {".notdef": Shape((), 0)} | {f"g{at}": shape for at, shape in enumerate(shapes)}
    drawn = {name: font.true_type_glyph(shape.glyphs) for name, shape in named.items()}

    builder = FontBuilder(font.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(
        {name: (shape.width, drawn[name].xMin) for name, shape in named.items()}
    )
    builder.setupHorizontalHeader(ascent=font.ascent, descent=font.descent)
    builder.setupNameTable({"psName": font.name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(out := BytesIO())
    return out.getvalue()
