"""Describes a kind of file to the studio: its fields, and the printables that show it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from printkit.declare.fields import plain_key
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, by_key, read_fields
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.text import read_toml
from printkit.studio.controls import Record, RecordList


class View(Struct, frozen=True):
    """A printable that shows the file."""

    label: str
    printable: str
    setting: str
    """The printable's setting that names the file."""
    settings: Record = {}
    pages: int = 0
    """How many pages to show at first, where that is more than usual."""
    spreads: bool = False
    prints_as: str = ""
    """The label of the view to print, where this one is only for the screen."""


@dataclass(frozen=True)
class FileKind:
    id: str
    label: str
    about: str = ""
    figure: str = ""
    fields: Callable[[], Sequence[InputField]] | None = None
    """The keys that it has as a TOML file."""
    table: RecordList | None = None
    """The rows that it has as a spreadsheet."""
    starter: str = ""
    """Its name in `printkit new`, where that is not its id."""
    title_key: str = ""
    """The key of the name that it prints."""
    examples: Mapping[str, Path] = field(default_factory=dict)
    """Built-in files to start from, by id."""
    deal_label: str = ""
    """The words on the button that deals a finished one from a fresh seed."""
    deal_again: Callable[[Record, list[Record], int], Record] | None = None
    """From the file's values, a list's records and an index: the changes that deal it again."""
    views: Sequence[View] = ()
    first_tab: str = ""
    """Where a new file opens, if its form has tabs."""
    is_wide: bool = False
    probe: InputField | None = None
    """Asks for a value to work `facts` out with, which is not saved."""
    facts: Callable[[Path, str], Record] | None = None
    """Works out, from the file and the probe's value, the `meters` to show, `choices` to replace
    the fields' own, and `settings` to replace the views' own. A file among them is a Path."""
    rules: Callable[[Path], Ruleset] | None = None
    """Reads the rules that the file is played under, which say what its cells offer."""
    beside: Callable[[Path], Mapping[Path, str]] = lambda path: {}
    """Files that open unseen with it, with their kinds, because their rows go by its names."""


def readable_values(path: Path, fields: Iterable[InputField]) -> Record:
    """The values of a file's keys that are right. A form needs its facts while others are wrong."""
    known = list(fields)
    values: Record = {}
    for key, value in read_toml(path).items():
        own = [field for field in known if plain_key(key) in by_key([field])]
        values |= read_fields({key: value}, own, str, Problems(path)) or {}
    return values
