"""The seal: a checksum near a file's end, which shows that the file is as printkit wrote it.

It sits where readers of the format pass over it, and covers every other byte. A program that saves
the file again drops the seal or breaks it.
"""

import hashlib
import os
import re
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from printkit.render.png import encoding

_CHECK_BYTES = 8
_END_BYTES = 256
"""A seal and all that follows it fit in this many bytes."""
_BLOCK_BYTES = 2**20


def _in_pdf(check: bytes, number: int) -> bytes:
    return b"%%printkit seal %s\n" % check.hex().encode()


def _in_html(check: bytes, number: int) -> bytes:
    return b"<!-- printkit seal %s -->\n" % check.hex().encode()


def _in_png(check: bytes, number: int) -> bytes:
    text = b"Software\0printkit seal %s picture %d." % (check.hex().encode(), number)
    return encoding.chunk(b"tEXt", text)


def _in_json(check: bytes, number: int) -> bytes:
    # JSON has no comments, and a new key would change the data. So the bits are white space.
    bits = "".join(f"{byte:08b}" for byte in check)
    return bits.replace("0", " ").replace("1", "\t").encode()


class _Format(NamedTuple):
    tail: bytes
    """A pattern for the file's last bytes, which the seal goes before."""
    seal: Callable[[bytes, int], bytes]


_FORMATS = {
    "pdf": _Format(rb"startxref\s+\d+\s+%%EOF\s*\Z", _in_pdf),
    "html": _Format(rb"\Z", _in_html),
    "png": _Format(rb"\0\0\0\0IEND\xaeB`\x82\Z", _in_png),
    "json": _Format(rb"[\]}]\n\Z", _in_json),
}


def _end(file: BinaryIO) -> bytes:
    file.seek(max(file.seek(0, os.SEEK_END) - _END_BYTES, 0))
    return file.read()


def _check(file: BinaryIO, length: int, tail: bytes) -> bytes:
    """The checksum of the file's first `length` bytes and its tail."""
    digest = hashlib.sha256()
    file.seek(0)
    for start in range(0, length, _BLOCK_BYTES):
        digest.update(file.read(min(_BLOCK_BYTES, length - start)))
    digest.update(tail)
    return digest.digest()[:_CHECK_BYTES]


def add(file: BinaryIO, format: str, number: int = 0) -> None:
    """Seal a finished file. A picture of a series records its `number`, counted from 1."""
    pattern, seal = _FORMATS[format]
    (tail,) = re.findall(pattern, _end(file))
    length = file.tell() - len(tail)
    check = _check(file, length, tail)
    file.seek(length)
    file.write(seal(check, number) + tail)


def picture_number(file: BinaryIO) -> int:
    """The place in a series that a picture's seal records, or 0."""
    found = re.search(rb"printkit seal \w+ picture (\d+)\.", _end(file))
    return int(found[1]) if found else 0


def is_intact(file: BinaryIO, format: str) -> bool:
    pattern, seal = _FORMATS[format]
    number, end = picture_number(file), _end(file)
    found = re.search(pattern, end)
    if not found:
        return False
    tail = found[0]
    length = file.tell() - len(tail) - len(seal(bytes(_CHECK_BYTES), number))
    return end.endswith(seal(_check(file, length, tail), number) + tail)
