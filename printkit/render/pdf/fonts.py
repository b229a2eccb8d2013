"""Shaped text as codes, and the font objects that say what each code draws and what it means.

Each cluster gets a code of its own, which draws all of its glyphs and maps to all of its text.
So a ligature or a Devanagari syllable copies as it was typed, even in a reader that ignores
ActualText, and one glyph may stand for different letters in different words.
"""

import struct
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from string import ascii_uppercase
from typing import NamedTuple

from printkit.document.text.fonts import Typeface
from printkit.document.text.letters import NO_BREAK_SPACE, no_font_has
from printkit.document.text.shaping import Cluster, missing
from printkit.errors import PrintkitError, quoted
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference, number
from printkit.render.pdf.font_files import Outline, font_file, whole_glyph

EM = 1000
"""PDF measures glyphs in thousandths of an em."""
_MOST_CODES = 60_000
_REMEMBERED = 50_000
_MOST_IN_A_CLUSTER = 32
_MAP_ENTRIES_IN_A_BLOCK = 100
_SYMBOLIC = 4
_STEM_WIDTH = 80
_HEAD_BOX = struct.Struct(">36x4h")
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class Shown(NamedTuple):
    """A run's operators, with those apart that the run before may have made needless."""

    color: str
    first_font: str
    text: str
    last_font: str


def _check(cluster: Cluster) -> Typeface:
    if char := missing(cluster):
        raise no_font_has(char)
    if max(len(cluster.glyphs), len(cluster.text)) > _MOST_IN_A_CLUSTER:
        raise PrintkitError(
            f"{quoted(cluster.text)} has too many marks on one letter.", "Remove some of them."
        )
    assert cluster.font
    return cluster.font


def _outlines(cluster: Cluster, font: Typeface) -> Iterator[tuple[Outline, str]]:
    """The codes that a cluster needs, from left to right: what each draws, and its text."""
    text = cluster.text.replace(NO_BREAK_SPACE, " ")
    (glyph, x, y), *others = cluster.glyphs
    width = max(round(cluster.advance * font.units), 0)
    if cluster.right_to_left and len(text) > 1:
        # Readers turn such a line round character by character, so each needs a place of its own.
        for at, char in enumerate(reversed(text)):
            yield Outline(() if at else cluster.glyphs, width // len(text)), char
    elif others or x or y:
        yield Outline(cluster.glyphs, width), text
    else:
        yield whole_glyph(font, glyph), text


class _Embedded:
    """One font object. Its codes are given out as text needs them, from 1."""

    def __init__(self, font: Typeface, resource: str) -> None:
        self.font, self.resource = font, resource
        self.codes: dict[tuple[Outline, str], int] = {}

    def scaled(self, length: float) -> float:
        return length * EM / self.font.units

    def encode(self, cluster: Cluster) -> str:
        """The cluster's part of a TJ array: its codes, and a move for any kerning."""
        digits, width = "", 0
        for outline, text in _outlines(cluster, self.font):
            code = self.codes.setdefault((outline, text), len(self.codes) + 1)
            digits += f"{code:04x}"
            width += outline.width
        move = number(round(self.scaled(width) - cluster.advance * EM, 1))
        return f"<{digits}>" if move == "0" else f"<{digits}>{move}"

    def _to_unicode(self) -> bytes:
        entries = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>"
            for (_, text), code in self.codes.items()
        ]
        lines = []
        for start in range(0, len(entries), _MAP_ENTRIES_IN_A_BLOCK):
            block = entries[start : start + _MAP_ENTRIES_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format("\n".join(lines)).encode()

    def _descriptor(self, file: PdfFile, name: Name, program: Entries) -> Reference:
        font = self.font
        box = _HEAD_BOX.unpack_from(font.member.face.reference_table("head").data)
        return file.add(
            {
                "Type": Name("FontDescriptor"),
                "FontName": name,
                "Flags": _SYMBOLIC,
                "FontBBox": [self.scaled(edge) for edge in box],
                "ItalicAngle": font.slant,
                "Ascent": self.scaled(font.ascent),
                "Descent": self.scaled(font.descent),
                "CapHeight": self.scaled(font.cap_height),
                "StemV": _STEM_WIDTH,
                **program,
            }
        )

    def write(self, file: PdfFile, for_typing: bool = False) -> Reference:
        outlines = [outline for outline, _ in self.codes]
        data, glyphs = font_file(self.font, outlines)
        # Six capitals before the name mark a subset, and differ from one subset to the next.
        tag = "".join(ascii_uppercase[byte % 26] for byte in sha256(data).digest()[:6])
        # Viewers will not type in a font that has them.
        name = Name(self.font.name if for_typing else f"{tag}+{self.font.name}")
        program: Entries
        if glyphs is None:
            program = {"FontFile3": file.add_stream(data, {"Subtype": Name("CIDFontType0C")})}
        else:
            program = {"FontFile2": file.add_stream(data, {"Length1": len(data)})}
        by_code: Entries = {
            "Type": Name("Font"),
            "Subtype": Name("CIDFontType0" if glyphs is None else "CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
            "FontDescriptor": self._descriptor(file, name, program),
            "W": (1, [self.scaled(outline.width) for outline in outlines]),
        }
        if glyphs is not None:
            numbers = b"".join(glyph.to_bytes(2) for glyph in (0, *glyphs))
            by_code["CIDToGIDMap"] = file.add_stream(numbers)
        return file.add(
            {
                "Type": Name("Font"),
                "Subtype": Name("Type0"),
                "BaseFont": name,
                "Encoding": Name("Identity-H"),
                "DescendantFonts": [file.add(by_code)],
                "ToUnicode": file.add_stream(self._to_unicode()),
            }
        )


class FontWriter:
    """The fonts of one file. `resources` is their dictionary, which `finish` fills."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._by_name: Entries = {}
        self.resources = file.add(self._by_name)
        self._all: list[_Embedded] = []
        self._open: dict[Typeface, _Embedded] = {}
        self._encoded: dict[Cluster, tuple[str, str]] = {}

    def _embedded(self, font: Typeface) -> _Embedded:
        if font not in self._open or len(self._open[font].codes) > _MOST_CODES:
            self._open[font] = _Embedded(font, f"F{len(self._all) + 1}")
            self._all.append(self._open[font])
        return self._open[font]

    def _encode(self, cluster: Cluster) -> tuple[str, str]:
        if len(self._encoded) > _REMEMBERED:
            self._encoded.clear()
        embedded = self._embedded(_check(cluster))
        self._encoded[cluster] = embedded.resource, embedded.encode(cluster)
        return self._encoded[cluster]

    def show(self, clusters: Iterable[Cluster]) -> list[tuple[str, str]]:
        """For each stretch in one font, that font's resource name and the operator to show it."""
        encoded = [self._encoded.get(cluster) or self._encode(cluster) for cluster in clusters]
        shown = []
        for resource, group in groupby(encoded, itemgetter(0)):
            array = "".join([part for _, part in group]).replace("><", "")
            shown.append((resource, f"[{array}]TJ"))
        return shown

    def for_typing(self, font: Typeface, letters: Iterable[str]) -> Reference:
        """A font for fields, with a code for each of these letters that it has."""
        embedded = _Embedded(font, "")
        for letter in sorted(letters):
            if glyph := font.hb.get_nominal_glyph(ord(letter)):
                embedded.codes[whole_glyph(font, glyph), letter] = len(embedded.codes) + 1
        return embedded.write(self._file, for_typing=True)

    def finish(self) -> None:
        for embedded in self._all:
            self._by_name[embedded.resource] = embedded.write(self._file)
