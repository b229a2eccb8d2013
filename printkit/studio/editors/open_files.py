"""Opens a file as a form's fields and values, in the format that fits it, and writes them back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError
from printkit.inputs.tables.cells import letters
from printkit.inputs.text import BOOK_SUFFIXES
from printkit.studio.controls import Record, RecordList
from printkit.studio.editors.formats import text, toml_form
from printkit.studio.editors.formats.table_form import ROWS, EditableTable
from printkit.studio.editors.kinds.file_kind import FileKind

PlacesInForm = dict[str, list[str | int]]
"""For each place that a problem may name, such as "segment 2": its key and index in the form."""

_TEXT = "text"
_DROPPING = "Drop pictures on it: new ones, or those that it names and lacks."


@dataclass
class OpenToml:
    path: Path
    data: bytes
    fields: Sequence[InputField]

    def __post_init__(self) -> None:
        self.values = toml_form.read(self.path, self.data, self.fields)

    def write(self, values: Record) -> tuple[bytes, PlacesInForm]:
        places: PlacesInForm = {}
        for field in self.fields:
            if isinstance(field, RecordList):
                for at, step in enumerate(toml_form.steps_of(field, values[field.name])):
                    name = step + 1 if isinstance(step, int) else step
                    places[f"{field.name} {name}"] = [field.name, at]
        return toml_form.write(self.path, self.data, self.fields, values), places


class OpenTable:
    def __init__(self, table: EditableTable) -> None:
        self.table = table
        self.fields = [table.grid_field()]
        self.values = table.values()

    def write(self, values: Record) -> tuple[bytes, PlacesInForm]:
        written = self.table.write(values)
        places: PlacesInForm = {f"row {row}": [ROWS, at] for row, at in written.indexes.items()}
        places |= {f"column {letters(at)}": [key] for at, key in written.keys.items()}
        return written.data, places


@dataclass
class OpenText:
    """Markdown, or a file that must be mended before it can have a form."""

    path: Path
    data: bytes
    trouble: PrintkitError | None = None

    def __post_init__(self) -> None:
        shown_as, help = ("source", "") if self.trouble else ("markdown", _DROPPING)
        self.fields = [InputField(_TEXT, label=self.path.name, shown_as=shown_as, help=help)]
        self.values: Record = {_TEXT: text.read_lines(self.path, self.data)}

    def write(self, values: Record) -> tuple[bytes, PlacesInForm]:
        return text.write_lines(self.path, self.data, values[_TEXT]), {}


OpenFile = OpenToml | OpenTable | OpenText


def open_file(kind: FileKind, path: Path, data: bytes) -> OpenFile:
    """Opens these bytes, always in the same way, so the server keeps nothing between requests."""
    try:
        if kind.fields and (path.suffix.casefold() == ".toml" or not kind.table):
            return OpenToml(path, data, kind.fields())
        if kind.table:
            return OpenTable(EditableTable(path, data, kind.table))
    except PrintkitError as error:
        if path.suffix.casefold() in BOOK_SUFFIXES:
            raise
        return OpenText(path, data, error)
    return OpenText(path, data)
