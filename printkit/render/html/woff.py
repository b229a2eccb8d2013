"""Packs a font as WOFF 1.0. fontTools can too, but takes longer to load than a sheet to make."""

import struct

from printkit.host import host

# Thousands of Chinese letters pack nearly as well at the quickest level.
_LARGE_TABLE, _QUICKEST, _USUAL = 2**18, 1, 6
_FONT_HEAD = struct.Struct(">4sH6x")
"""The kind of outlines, and the number of tables."""
_FONT_ENTRY = struct.Struct(">4sIII")
"""A table's tag, checksum, offset and length."""
_WOFF_HEAD = struct.Struct(">4s4sIH2xI24x")
"""The signature, the kind of outlines, the file's length, its tables, and the font's length."""
_WOFF_ENTRY = struct.Struct(">4sIIII")
"""A table's tag, offset, packed length, length and checksum."""


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def as_woff(font: bytes) -> bytes:
    """A TrueType or OpenType font, with each table compressed where that makes it shorter."""
    kind, count = _FONT_HEAD.unpack_from(font)
    font_length = _FONT_HEAD.size + count * _FONT_ENTRY.size
    length = _WOFF_HEAD.size + count * _WOFF_ENTRY.size
    directory = _FONT_ENTRY.iter_unpack(font[_FONT_HEAD.size : font_length])
    entries, tables = [], []
    for tag, checksum, offset, size in sorted(directory):
        table = font[offset : offset + size]
        level = _QUICKEST if size > _LARGE_TABLE else _USUAL
        packed = min(table, host.compress(table, level), key=len)
        entries.append(_WOFF_ENTRY.pack(tag, length, len(packed), size, checksum))
        tables.append(_padded(packed))
        length += len(tables[-1])
        font_length += len(_padded(table))
    return b"".join([_WOFF_HEAD.pack(b"wOFF", kind, length, count, font_length), *entries, *tables])
