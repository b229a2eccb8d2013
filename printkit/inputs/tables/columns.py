"""Works out which field each of a table's columns holds, going by its head."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.declare import fields
from printkit.declare.fields import plain_key
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, by_key
from printkit.errors import PrintkitError, nearest, quoted
from printkit.inputs.tables.cells import MERGED_ACROSS, letters

_MISSPELT = 0.78
_LONGEST_HEAD = 100
_HINT = re.compile(r"\((?:optional|required|y(?:es)? ?/ ?no?)\)")
_ORDINAL = (
    r"\d\d?(?:st|nd|rd|th)?|first|second|third|fourth|fifth|sixth|extra|more|other|additional"
)
_NUMBER = r"(?:no\W*)?\d\d?|one|two|three|four|five|six|[a-f]|i{1,3}|iv|vi?"
# As in "2nd complication" or "Complication B". In "No upgrades", the word is no number.
_NUMBERING = re.compile(rf"^\W*(?:{_ORDINAL})\b|\b(?:{_NUMBER}|{_ORDINAL})\W*$|(?<=[a-z])\d\d?$")


class TableRow(NamedTuple):
    number: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        """The columns that hold something."""
        return [at for at, cell in enumerate(self.cells) if cell.strip()]


def _key(head: str) -> str:
    return plain_key(_HINT.sub("", head.casefold()))


def _unnumbered(head: str) -> str:
    return _key(_NUMBERING.sub("", _HINT.sub("", head.casefold()).replace("_", " ")))


def _fits(field: InputField, cell: str) -> bool:
    try:
        field.parse(cell)
    except PrintkitError:
        return False
    return True


class Heads:
    """The heads that one kind of table understands."""

    def __init__(self, wanted: Sequence[InputField]) -> None:
        self.fields = wanted
        self._known = by_key(wanted)
        self._loose = {plain_key(name) for field in wanted for name in field.loose}

    def field(self, head: str) -> InputField | None:
        if not head or len(head) > _LONGEST_HEAD:
            return None
        if field := self._known.get(_key(head)):
            return field
        numbered = self._known.get(_unnumbered(head))
        return numbered if numbered and numbered.join else None

    def resembled(self, head: str) -> InputField | None:
        """The field that a head names, or is a letter or two away from naming."""
        return self.field(head) or self._known.get(
            nearest(_key(head), self._known, _MISSPELT) or ""
        )

    def score(self, cells: Sequence[str]) -> tuple[int, int]:
        """How like a header a row is: the required fields that it names, and all that it names."""
        named = [field for field in map(self.field, cells) if field and not field.late]
        return len({field.name for field in named if field.required}), len(named)

    def columns(
        self, header: TableRow, rows: Sequence[TableRow], problems: Problems
    ) -> dict[int, InputField]:
        """The field of each column that is read."""
        claims = self._claims(header, rows)
        columns: dict[int, InputField] = {}
        for field in self.fields:
            own = [at for at in claims if claims[at] is field]
            if len(own) > 1 and not field.join:
                own = [self._best(field, own, header, rows, problems)]
            columns |= dict.fromkeys(own, field)

        absent = [each for each in self.fields if each not in columns.values() and not each.late]
        misspelt = []
        for at in header.filled:
            if at not in claims and (guess := self._guess(header.cells[at], absent)):
                misspelt.append(guess)
                problems.add(
                    f"row {header.number}, column {letters(at)}",
                    f"Unknown column {quoted(header.cells[at])}.",
                    f"Did you mean {guess.name!r}? If not, give it a name less like that.",
                    guess.name,
                )
        for field in absent:
            if field.required and field not in misspelt:
                cause = f"The {field.name} column is missing."
                problems.add(f"row {header.number}", cause, "Add it to this row.", field.name)
        return columns

    def _claims(self, header: TableRow, rows: Sequence[TableRow]) -> dict[int, InputField]:
        """The field that each head names, where it names one."""
        claims: dict[int, InputField] = {}
        for at, head in enumerate(header.cells):
            field = self.field(head)
            if head is MERGED_ACROSS and at - 1 in claims and claims[at - 1].join:
                field = claims[at - 1]
            if field and _key(head) in self._loose:
                cells = [row.cell(at) for row in rows if row.cell(at).strip()]
                if not any(_fits(field, cell) for cell in cells):
                    continue
            if field:
                claims[at] = field
        return claims

    @staticmethod
    def _best(
        field: InputField,
        own: list[int],
        header: TableRow,
        rows: Sequence[TableRow],
        problems: Problems,
    ) -> int:
        """The column to read, of several that name one field."""
        keys = {at: _key(header.cells[at]) for at in own}
        names = [plain_key(name) for name in (field.name, *field.aliases)]

        def rank(at: int) -> tuple[bool, int]:
            cells = "".join(row.cell(at).strip() for row in rows)
            # Beside a column of names, one such as "Segment" may only count the rows.
            only_counts = field.parse is fields.name and not cells.strip("#.0123456789")
            return not cells or only_counts, names.index(keys[at])

        best = min(own, key=rank)
        if list(keys.values()).count(keys[best]) > 1 and not field.late:
            cause = f"There are two {field.name} columns."
            problems.add(f"row {header.number}", cause, "Keep one.", field.name)
        return best

    def _guess(self, head: str, absent: Sequence[InputField]) -> InputField | None:
        """The field that an unknown head may well mean."""
        if _key(head) in self._loose:
            return None
        lacking = [key for key in by_key(absent) if key not in self._loose]
        if guess := nearest(_key(head), lacking, _MISSPELT):
            return self._known[guess]
        if _unnumbered(head) != _key(head):
            repeatable = by_key([field for field in self.fields if field.join and not field.late])
            if guess := nearest(_unnumbered(head), repeatable, _MISSPELT):
                return repeatable[guess]
        # "Upgrades owned" is as likely to mean the missing column as a misspelling is.
        terms = {word.removesuffix("s") for word in re.findall(r"[^\W_]+", head.casefold())}
        return next((field for field in absent if field.name.removesuffix("s") in terms), None)
