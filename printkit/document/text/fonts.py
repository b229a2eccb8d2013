"""Font files, opened with HarfBuzz: what they are, what letters they have, and their subsets."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from printkit.document.theme import Font
from printkit.errors import PrintkitError, quoted

REGULAR_WEIGHT, BOLD_WEIGHT = 400, 700
# How much a font with no bold is thickened, in ems.
_THICKENING = 0.035
_SEMIBOLD_WEIGHT = 600
_OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
_COLOR_TABLES = frozenset({"COLR", "CBDT", "sbix", "SVG "})
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6
_EMBEDDING_FIELD = slice(8, 10)
_EMBEDDING_RIGHTS, _NO_EMBEDDING = 0b1111, 0b0010
_NO_SUBSETTING, _BITMAPS_ONLY = 0x100, 0x200
_MOST_IN_A_COLLECTION = 200
_DIGEST_LENGTH = 16
# How far a quadratic curve may stray from the cubic one that it stands for, in ems.
_CURVE_ERROR = 0.0005
_KHMER_VOWEL_PART = "\u17c1"

FontFile = Path | bytes
"""A bundled or installed font by its path; a user's by its bytes, since it may be edited."""


def _harfbuzz() -> Any:
    # Imported here, so that commands which print no page do not load it.
    import uharfbuzz

    return uharfbuzz


class Member:
    """One design in a font file. A collection has several, and a variable one has many weights."""

    def __init__(self, source: FontFile, face: Any) -> None:
        hb = _harfbuzz()
        self.source = source
        self.face = face
        self._default = hb.Font(face)
        self.tables = frozenset(face.table_tags)
        self.family: str = face.get_name(_FAMILY_NAME) or ""
        self.axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
        self.weight: float = self._default.get_style_value(hb.StyleTag.WEIGHT)
        self.width: float = self._default.get_style_value(hb.StyleTag.WIDTH)
        self.italic = bool(self._default.get_style_value(hb.StyleTag.ITALIC))

    def os2_field(self, field: slice) -> int:
        return int.from_bytes(self.face.reference_table("OS/2").data[field])

    @property
    def forbidden_use(self) -> str:
        """What its license flags forbid, of what printkit does: to embed a subset of outlines."""
        rights = self.os2_field(_EMBEDDING_FIELD)
        if rights & _EMBEDDING_RIGHTS == _NO_EMBEDDING or rights & _BITMAPS_ONLY:
            return "embedding"
        return "subsetting" if rights & _NO_SUBSETTING else ""

    @property
    def has_ink(self) -> bool:
        return any(self._is_drawn(char) for char in self.face.unicodes)

    def _is_drawn(self, code: int) -> bool:
        from fontTools.pens.recordingPen import RecordingPen

        if glyph := self._default.get_nominal_glyph(code):
            self._default.draw_glyph_with_pen(glyph, pen := RecordingPen())
            return bool(pen.value)
        return False

    def nearest_weight(self, wanted: int) -> float:
        lightest, heaviest = self.axes.get("wght", (self.weight, self.weight))
        return float(min(max(wanted, lightest), heaviest))

    @cached_property
    def _codes(self) -> Any:
        return self.face.unicodes

    def has_any(self, codes: range) -> bool:
        """Whether it has a glyph for any of these code points."""
        shared = _harfbuzz().Set()
        shared.add_range(codes[0], codes[-1])
        shared.intersection_update(self._codes)
        return bool(shared)

    def has(self, char: str) -> bool:
        if self.tables.isdisjoint(_COLOR_TABLES) or char.isspace():
            return bool(self._default.get_nominal_glyph(ord(char)))
        # A color font counts only where it has a plain outline too.
        return self._is_drawn(ord(char))


def _unpacked(data: bytes) -> bytes:
    """A user's file as HarfBuzz reads it, which is not as WOFF. Empty if it is damaged."""
    from fontTools.ttLib import TTCollection, TTFont

    try:
        if data.startswith(b"ttcf"):
            fonts = TTCollection(BytesIO(data), lazy=True).fonts
        else:
            fonts = [TTFont(BytesIO(data), recalcTimestamp=False)]
        if fonts[0].flavor:
            fonts[0].flavor = None
            fonts[0].save(out := BytesIO())
            return out.getvalue()
    except OSError:
        # A browser could not fetch what unpacks it, which says nothing of the font.
        raise
    except Exception:  # fontTools has no one error for a damaged file.
        return b""
    # HarfBuzz would take a file that was cut short, and print blanks for what is missing.
    tables = [table for font in fonts for table in font.reader.tables.values()]
    return data if all(table.offset + table.length <= len(data) for table in tables) else b""


def _blob(source: FontFile) -> Any:
    if isinstance(source, Path):
        return _harfbuzz().Blob.from_file_path(source)
    return _harfbuzz().Blob(_unpacked(source))


def read_members(source: FontFile) -> tuple[Member, ...]:
    """The designs with outlines in a file. There are none if it is no font."""
    hb = _harfbuzz()
    blob = _blob(source)
    count = min(hb.Face(blob).count, _MOST_IN_A_COLLECTION)
    faces = (hb.Face(blob, index) for index in range(count))
    return tuple(
        Member(source, face) for face in faces if _OUTLINE_TABLES.intersection(face.table_tags)
    )


members = lru_cache(maxsize=32)(read_members)


def own_font(content: bytes, file_name: str) -> Font:
    """A user's font, refused here if nothing can or may be set in it."""
    from hashlib import sha256

    if not any(member.has_ink for member in members(content)):
        raise PrintkitError(
            f"{quoted(file_name)} is not a font, is damaged, or has only color pictures.",
            "Give a TTF, OTF or WOFF file.",
        )
    for member in members(content):
        if member.forbidden_use:
            raise PrintkitError(
                f"The license flags of {quoted(file_name)} forbid {member.forbidden_use}, "
                "and printkit embeds a subset of each font.",
                "Use another font, or ask its maker for a copy that allows this.",
            )
    return Font(f"own-{sha256(content).hexdigest()[:_DIGEST_LENGTH]}", content)


class Subset(NamedTuple):
    data: bytes
    glyphs: dict[int, int]
    """Each glyph's number in the subset, by its number in the whole font."""


class Typeface:
    """A design at one weight, ready to shape with. Lengths are in its own `units` to the em."""

    def __init__(self, member: Member, weight: float, thickened: bool) -> None:
        self.member = member
        self.units: int = member.face.upem
        self._weight = weight
        self.thickened = thickened
        self._identity = (member.source, member.face.index, weight, thickened)
        self._hash = hash(self._identity)
        self.hb = self._instance()
        extents = self.hb.get_font_extents("ltr")
        self.ascent: int = extents.ascender
        self.descent: int = extents.descender
        hb = _harfbuzz()
        self.cap_height: int = self.hb.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.slant: float = self.hb.get_style_value(hb.StyleTag.SLANT_ANGLE)

    def __eq__(self, other: object) -> bool:
        # By content, so that a file never depends on what a cache or another thread has done.
        return isinstance(other, Typeface) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def _instance(self) -> Any:
        font = _harfbuzz().Font(self.member.face)
        font.set_variations({"wght": self._weight})
        return font

    @cached_property
    def outlines(self) -> Any:
        """The HarfBuzz font to draw with. Thickening leaves every measure as it was."""
        font = self._instance()
        if self.thickened:
            font.synthetic_bold = (_THICKENING, _THICKENING, True)
        return font

    @cached_property
    def name(self) -> str:
        """Its PostScript name, in the letters that are safe anywhere."""
        name = re.sub(r"[^A-Za-z0-9-]", "", self.member.face.get_name(_POSTSCRIPT_NAME) or "")
        name = name[:60] or "Font"
        return f"{name}-{self._weight:.0f}" if "wght" in self.member.axes else name

    @property
    def baseline(self) -> float:
        """How far below the middle of its line the baseline lies, in ems, as in CSS."""
        return (self.ascent + self.descent) / 2 / self.units

    def true_type_glyph(self, glyphs: Iterable[tuple[int, int, int]]) -> Any:
        """One fontTools glyph that draws these, each given as its number, x and y."""
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        # PostScript's outlines run the other way round.
        reverse = "glyf" not in self.member.tables
        pen = TTGlyphPen(None)
        quadratic = Cu2QuPen(pen, _CURVE_ERROR * self.units, reverse_direction=reverse)
        for glyph, x, y in glyphs:
            self.outlines.draw_glyph_with_pen(glyph, TransformPen(quadratic, (1, 0, 0, 1, x, y)))
        return pen.glyph(dropImpliedOnCurves=True)

    def of_glyphs(self, glyphs: Iterable[int]) -> Subset:
        """A subset with only these outlines, for a file that places each glyph itself."""
        wanted = _harfbuzz().SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        for table in ("GSUB", "GPOS", "GDEF", "MATH", "BASE", "STAT", *_COLOR_TABLES, "CPAL"):
            wanted.drop_table_tag_set.add(int.from_bytes(table.encode()))
        return self._subset(wanted)

    def of_letters(self, letters: Iterable[str], features: Iterable[str] = ()) -> Subset:
        """A subset with all that a browser needs to shape these letters, or only these features."""
        wanted = _harfbuzz().SubsetInput()
        if tags := {int.from_bytes(feature.encode()) for feature in features}:
            wanted.layout_feature_tag_set.clear()
            wanted.layout_feature_tag_set.update(tags)
        # Shaping takes some letters apart, such as Thai's and Tamil's two-part vowels.
        whole = "".join(letters)
        parts = unicodedata.normalize("NFKD", whole) + _KHMER_VOWEL_PART
        wanted.unicode_set.update(set(map(ord, whole + parts)))
        return self._subset(wanted)

    def _subset(self, wanted: Any) -> Subset:
        hb, face = _harfbuzz(), self.member.face
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DOWNGRADE_CFF2
        if self.member.axes:
            wanted.pin_all_axes_to_default(face)
        if "wght" in self.member.axes:
            wanted.pin_axis_location(face, "wght", self._weight)
        try:
            plan = hb.SubsetPlan(face, wanted)
            data = plan.execute().blob.data
        except (RuntimeError, MemoryError):
            data = b""
        if not data:
            raise PrintkitError(f"The font {self.name} is damaged.", "Use another copy of it.")
        return Subset(data, dict(plan.old_to_new_glyph_mapping.items()))


def font_of(member: Member, weight: int, may_thicken: bool) -> Typeface:
    """The design at its nearest weight, thickened if that is allowed and it has no bold."""
    nearest = member.nearest_weight(weight)
    return _font(member, nearest, may_thicken and nearest < _SEMIBOLD_WEIGHT <= weight)


_font = lru_cache(maxsize=256)(Typeface)
