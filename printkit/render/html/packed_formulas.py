"""Packs a file's formulas. templates/scripts/sums.js unpacks them."""

import re

import msgspec

from printkit.play.formulas import Term
from printkit.play.sums import Sums

# A whole number in JSON, but for the digits of an escape such as \u001f. A 0 is a number by itself.
# The pattern starts with the digit, which is quick to search for.
_NUMBER = re.compile(r"([0-9](?<!\\u.)(?<!\\u0.)(?<!\\u00.)(?<!\\u00[01].)(?:(?<!0)[0-9]{0,8})?)")


class PackedFormulas:
    """The formulas of a table's rows differ only in numbers, so the rest is written once."""

    def __init__(self) -> None:
        self._patterns: dict[str, int] = {}
        """Each is the JSON of a key and its formula, with a 1 for each number."""
        self._fillings: dict[tuple[int, ...], int] = {}
        """Each is a pattern's place, and for each of its gaps the place of the number to put in."""

    def _packed(self, formulas: dict[str, Term]) -> list[tuple[int, ...]]:
        """For each, its filling's place and then its different numbers."""
        packed = []
        for pair in formulas.items():
            pieces = _NUMBER.split(msgspec.json.encode(pair).decode())
            pattern = self._patterns.setdefault("1".join(pieces[::2]), len(self._patterns))
            numbers = pieces[1::2]
            different = list(dict.fromkeys(numbers))
            filling = (pattern, *map(different.index, numbers))
            place = self._fillings.setdefault(filling, len(self._fillings))
            packed.append((place, *map(int, different)))
        return packed

    def program(self, sums: Sums) -> dict[str, object]:
        """All the formulas of a sheet or of the whole file."""
        repeats = [(list(numbers), self._packed(part.formulas)) for numbers, part in sums.repeats]
        return {"formulas": self._packed(sums.formulas), "repeats": repeats}

    def tables(self) -> dict[str, object]:
        """What the programs refer to. It is complete after the last of them."""
        return {
            "patterns": list(map(msgspec.Raw, self._patterns)),
            "fillings": list(self._fillings),
        }
