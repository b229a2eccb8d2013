"""A made-up edition with every letter accented and every sentence 40% longer."""

import re
import string
import tempfile
from functools import cache
from math import ceil
from pathlib import Path

from tests.words import extract

LONGER = 0.4
_ACCENTED = str.maketrans(
    string.ascii_lowercase + string.ascii_uppercase,
    "áвçđéфğĥíĵķĺмñóþφřšţúνŵχýžÁБÇĐÉФĞĤÍĴĶĹМÑÓÞΩŘŠŢÚЛŴΧÝŽ",
)
_PLACE = re.compile(r"(\{\w+\})")
_WORD = re.compile("[A-Za-z]+")


def stretched(text):
    """Each word grows by its own last letters, until the whole is 40% longer."""
    parts = _PLACE.split(text)
    own = "".join(parts[::2])
    letters = len("".join(_WORD.findall(own)))
    seen = added = 0

    def grown(word):
        nonlocal seen, added
        seen += len(word[0])
        more = ceil(LONGER * len(own) * seen / letters) - added
        added += more
        return (word[0] + (word[0].lower() * more)[-more:] * bool(more)).translate(_ACCENTED)

    parts[::2] = [_WORD.sub(grown, part) for part in parts[::2]]
    return "".join(parts)


def _wording(source):
    if source.plural:
        return stretched(source.text), stretched(source.plural)
    return stretched(source.text)


@cache
def _folder():
    return tempfile.TemporaryDirectory()


@cache
def path():
    """Its PO file, made from the sentences that stand in the source now."""
    file = Path(_folder().name) / "pseudo.po"
    file.write_text(extract.HEADER + extract.po_entries(_wording), "utf-8")
    return file


if __name__ == "__main__":
    print(path().read_text("utf-8"))
