"""Finds the damage that a viewer would pass over, leaving part of a page blank."""

import zlib
from typing import Any

from pypdf.filters import ASCII85Decode

from printkit.host.pictures import pictures
from printkit.pdf_objects import entries, listed

_MOST_BYTES_CHECKED = 2**28
_ZLIB_HEADER_BYTES = 2


def _packed(part: Any) -> tuple[object, bytes]:
    """How a stream is compressed, and its compressed bytes."""
    packing = entries(part).get("/Filter")
    # pypdf has no public way to these bytes, and unpacks what it can of broken ones.
    filters, data = listed(packing) or [packing], getattr(part, "_data", b"")
    if filters[0] == "/ASCII85Decode" and filters[1:]:
        return filters[1], ASCII85Decode.decode(data)
    return filters[0], data


def jpeg_in(part: Any) -> bytes:
    """The JPEG file that a stream holds, if any."""
    packing, data = _packed(part)
    return data if packing == "/DCTDecode" else b""


def check(part: Any) -> None:
    """Raises an error for a stream that does not unpack whole."""
    packing, data = _packed(part)
    if packing == "/DCTDecode":
        pictures.check_jpeg(data)
    elif packing == "/FlateDecode" and data:
        # Without the checksum, which some programs get wrong and no viewer reads.
        unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
        unpacked = unpacker.decompress(data[_ZLIB_HEADER_BYTES:], _MOST_BYTES_CHECKED)
        if not unpacker.eof and len(unpacked) < _MOST_BYTES_CHECKED:
            raise ValueError("The stream is cut short")
