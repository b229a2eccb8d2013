"""Object streams, which compress the many small objects of tags and fields, and their index."""

import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from printkit.errors import PrintkitError
from printkit.host import host

# A viewer unpacks a whole stream to read one object of it.
_IN_A_STREAM = 250
_QUICK = 3
_MOST_OBJECTS = 8_388_607
"""Acrobat opens no file with more."""
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"

# An entry of the index is eight bytes: its kind, a place in five, and a number in two.
_WIDTHS = b"[1 5 2]"
_PLACE_SHIFT = 16
_LOOSE, _PACKED = 1 << 56, 2 << 56
_FIRST_ENTRY = 0xFFFF


def _stream(entries: bytes, data: bytes) -> bytes:
    data = host.compress(data, _QUICK)
    head = b"<<%s /Filter /FlateDecode /Length %d>>" % (entries, len(data))
    return b"%s\nstream\n%s\nendstream" % (head, data)


class Packer:
    """Takes objects that are written out already, in ASCII, and keeps only their streams."""

    def __init__(self, reserve: Callable[[], int]) -> None:
        self._reserve = reserve
        self._waiting: dict[int, str] = {}
        self._streams: list[tuple[int, bytes]] = []
        self._index = array("Q", [_FIRST_ENTRY])

    @property
    def is_used(self) -> bool:
        return bool(self._waiting or self._streams)

    def add(self, number: int, syntax: str) -> None:
        self._waiting[number] = syntax
        if len(self._waiting) == _IN_A_STREAM:
            self._flush()

    def _next_number(self) -> int:
        """A new object's number, with room in the index for it and for all before it."""
        number = self._reserve()
        if number > _MOST_OBJECTS:
            raise PrintkitError(
                "This has more tags and fields than a PDF can hold.", "Print it in parts."
            )
        self._index.extend([0] * (number + 1 - len(self._index)))
        return number

    def _flush(self) -> None:
        objects, own_number = self._waiting, self._next_number()
        starts = accumulate([len(syntax) + 1 for syntax in objects.values()], initial=0)
        head = "".join([f"{each} {start} " for each, start in zip(objects, starts, strict=False)])
        entries = b"/Type /ObjStm /N %d /First %d" % (len(objects), len(head))
        data = (head + "\n".join(objects.values())).encode("ascii")
        self._streams.append((own_number, _stream(entries, data)))
        for entry, number in enumerate(objects, _PACKED | own_number << _PLACE_SHIFT):
            self._index[number] = entry
        self._waiting = {}

    def file(self, loose: Iterable[tuple[int, bytes]], trailer: bytes) -> Iterator[bytes]:
        """The whole file in pieces, given the objects that are not packed, by number."""
        if self._waiting:
            self._flush()
        own_number = self._next_number()
        yield _HEADER
        place = len(_HEADER)
        for objects in (loose, self._streams):
            for number, body in objects:
                self._index[number] = _LOOSE | place << _PLACE_SHIFT
                yield (piece := b"%d 0 obj\n%s\nendobj\n" % (number, body))
                place += len(piece)
        self._index[own_number] = _LOOSE | place << _PLACE_SHIFT
        entries = b"/Type /XRef /W %s /Size %d %s" % (_WIDTHS, len(self._index), trailer)
        if sys.byteorder == "little":
            self._index.byteswap()
        index = _stream(entries, self._index.tobytes())
        yield b"%d 0 obj\n%s\nendobj\nstartxref\n%d\n%%%%EOF\n" % (own_number, index, place)
