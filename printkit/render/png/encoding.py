"""Pixels as a PNG file.

Pillow tries every filter on every row, which takes five times as long as drawing the page did.
Type and line art on white pack as well with no filter at all.
"""

import struct
from zlib import crc32

from printkit.host import host

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_COLOR_TYPES = {1: 0, 3: 2, 4: 6}
"""By the number of channels: gray, RGB, and RGB with alpha."""
_NO_FILTER = b"\0"
_QUICK = 2
_INCHES_IN_A_METER = 1 / 0.0254
_PER_METER = 1


def chunk(kind: bytes, data: bytes = b"") -> bytes:
    check = crc32(data, crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)


def scanlines(pixels: memoryview, row_length: int, stride: int) -> bytes:
    """A copy of the rows, which start `stride` bytes apart, as a PNG lists them."""
    rows = [pixels[start : start + row_length] for start in range(0, len(pixels), stride)]
    return _NO_FILTER.join([b"", *rows])


def encode(lines: bytes, width: int, height: int, channels: int, dpi: float) -> bytes:
    # The three zeros choose the usual compression and filtering, and no interlacing.
    header = struct.pack(">2I5B", width, height, _BITS, _COLOR_TYPES[channels], 0, 0, 0)
    density = round(dpi * _INCHES_IN_A_METER)
    chunks = (
        chunk(b"IHDR", header),
        chunk(b"pHYs", struct.pack(">2IB", density, density, _PER_METER)),
        chunk(b"IDAT", host.compress(lines, _QUICK)),
        chunk(b"IEND"),
    )
    return b"".join((_SIGNATURE, *chunks))
