"""A part: one file in an editor. An editor has its own file, and those that open inside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.errors import PrintkitError
from printkit.inputs.tables.cells import letters
from printkit.inputs.text import BOOK_SUFFIXES
from printkit.studio.editors.controls import Control, Record
from printkit.studio.editors.formats import text, toml_form
from printkit.studio.editors.formats.table_form import ROWS, Table
from printkit.studio.editors.kinds.kind import Kind

Places = dict[str, list[str | int]]
"""Where in the form's values a place lies that the readers' problems name, by its two words."""

_TEXT = "text"
_DROPPING = "Drop pictures on it: new ones, or those that it names and lacks."


@dataclass
class TomlPart:
    path: Path
    data: bytes
    controls: Sequence[Control]

    def __post_init__(self) -> None:
        self.values = toml_form.read(self.path, self.data, self.controls)

    def write(self, values: Record) -> tuple[bytes, Places]:
        places: Places = {}
        for control in self.controls:
            if control.widget == "list":
                for at, step in enumerate(toml_form.steps_of(control, values[control.key])):
                    name = step + 1 if isinstance(step, int) else step
                    places[f"{control.key} {name}"] = [control.key, at]
        return toml_form.write(self.path, self.data, self.controls, values), places


class TablePart:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.controls = [table.control()]
        self.values = table.values()

    def write(self, values: Record) -> tuple[bytes, Places]:
        written = self.table.write(values)
        places: Places = {f"row {row}": [ROWS, at] for row, at in written.indexes.items()}
        places |= {f"column {letters(at)}": [key] for at, key in written.keys.items()}
        return written.data, places


@dataclass
class TextPart:
    """Markdown, or a file that must be mended before it can have a form."""

    path: Path
    data: bytes
    trouble: PrintkitError | None = None

    def __post_init__(self) -> None:
        as_source = Control(_TEXT, self.path.name, "source")
        as_markdown = Control(_TEXT, self.path.name, "markdown", _DROPPING)
        self.controls = [as_source if self.trouble else as_markdown]
        self.values: Record = {_TEXT: text.read_lines(self.path, self.data)}

    def write(self, values: Record) -> tuple[bytes, Places]:
        return text.write_lines(self.path, self.data, values[_TEXT]), {}


Part = TomlPart | TablePart | TextPart


def open_part(kind: Kind, path: Path, data: bytes) -> Part:
    """The same bytes always open in the same way, so the server keeps nothing between requests."""
    try:
        if kind.controls and (path.suffix.casefold() == ".toml" or not kind.columns):
            return TomlPart(path, data, kind.controls())
        if kind.columns:
            return TablePart(Table(path, data, *kind.columns))
    except PrintkitError as error:
        if path.suffix.casefold() in BOOK_SUFFIXES:
            raise
        return TextPart(path, data, error)
    return TextPart(path, data)
