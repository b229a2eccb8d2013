"""What there is to say about a kind of file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from printkit.declare.fields import Field, Problems, by_key, plain_key, read_fields
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.text import read_toml
from printkit.studio.editors.controls import Control, Record


class View(Struct, frozen=True):
    """A printable that shows the file."""

    label: str
    printable: str
    setting: str
    """The one that names the file."""
    settings: Record = {}
    pages: int = 0
    """How many to show at first, where that is more than usual."""
    spreads: bool = False
    prints_as: str = ""
    """The label of the view to print, where this one is only for the screen."""


class Columns(NamedTuple):
    """A kind of file as a spreadsheet."""

    fields: Sequence[Field]
    grid: Control


@dataclass(frozen=True)
class Kind:
    id: str
    """As `printkit new` calls it."""
    label: str
    about: str = ""
    figure: str = ""
    controls: Callable[[], Sequence[Control]] | None = None
    """For a TOML file."""
    columns: Columns | None = None
    title_key: str = ""
    """The key of the name that it prints."""
    examples: Mapping[str, Path] = field(default_factory=dict)
    """Built-in files to start from, by id."""
    views: Sequence[View] = ()
    first_tab: str = ""
    """Where a new file opens, if its form has tabs."""
    is_wide: bool = False
    probe: Control | None = None
    """Asks for a value to work `facts` out with, which is not saved."""
    facts: Callable[[Path, str], Record] | None = None
    """From the file and the probe's value: `meters` to show, `choices` in place of controls' own,
    and `settings` in place of views' own. A file among them is a Path."""
    rules: Callable[[Path], Ruleset] | None = None
    """Those that the file is played under, which say what its cells offer to pick."""
    beside: Callable[[Path], Mapping[Path, str]] = lambda path: {}
    """Files that open unseen with it, with their kinds, because their rows go by its names."""


def readable_values(path: Path, fields: Iterable[Field]) -> Record:
    """Those of a file's keys that are right, since a form needs its facts while others are not."""
    known = list(fields)
    values: Record = {}
    for key, value in read_toml(path).items():
        own = [field for field in known if plain_key(key) in by_key([field])]
        values |= read_fields({key: value}, own, str, Problems(path)) or {}
    return values
