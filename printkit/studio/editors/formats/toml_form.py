"""A TOML file as a form's values. Writing touches only what the form changed."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Array, Item

from printkit.declare import fields
from printkit.errors import PrintkitError
from printkit.games.scrib_doon.courses import slug
from printkit.inputs.players import token_words
from printkit.inputs.text import read_toml, standing_in
from printkit.inputs.track import unwrapped
from printkit.studio.editors.controls import ORIGIN, UNKNOWN, Control, Record, as_text
from printkit.studio.editors.formats import text
from printkit.studio.editors.formats.toml_arrays import arranged
from printkit.studio.editors.formats.toml_blocks import Address, Blocks
from printkit.studio.workspace import numbered

Controls = Sequence[Control]
Raw = Mapping[str, Any]

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_UNFIT_FOR_LINES = re.compile(r"^\n|[\x00-\x08\x0b-\x1f\x7f]")
_SWITCHES = {"true": True, "false": False}
_LONGEST_INLINE_LIST = 70


def _raw(path: Path, data: bytes) -> Raw:
    with standing_in({path: data}):
        return read_toml(path)


def _spellings(raw: Raw, controls: Controls) -> dict[str, str]:
    """By a control's key, the file's key for it."""
    found: dict[str, str] = {}
    for control in controls:
        if key := next(filter(control.is_spelled, raw), None):
            found[control.key] = key
    return found


def _shown(control: Control | None, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(control, each) for each in value)
    if isinstance(value, dict):
        return token_words(value)
    if control and control.widget == "switch":
        with suppress(PrintkitError):
            return as_text(fields.yes_no(value))
    return as_text(value)


def _items(control: Control, value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    is_lines = control.widget == "prose" and isinstance(value, str)
    return unwrapped(value) if is_lines else [value]


def _tables(control: Control, value: Any) -> dict[Any, Raw]:
    """A list's tables, by index or by id."""
    shape = list if control.given is None else dict
    if isinstance(value, shape):
        tables = dict(enumerate(value)) if isinstance(value, list) else value
        if all(isinstance(table, dict) for table in tables.values()):
            return {id: {} for id in control.given or ()} | tables
    raise PrintkitError(f"What the file has under {control.key!r} is no list of {control.noun}s.")


def _records(control: Control, value: Any) -> list[Record]:
    return [
        {ORIGIN: origin, **_record(table, control.controls_for({**table, ORIGIN: origin}))}
        for origin, table in _tables(control, value).items()
    ]


def _record(raw: Raw, controls: Controls) -> Record:
    spellings = _spellings(raw, controls)
    record: Record = {}
    for control in controls:
        value = raw.get(spellings.get(control.key, control.key))
        if control.widget == "list":
            record[control.key] = _records(control, value or _no_tables(control))
        elif value is not None and control.many:
            record[control.key] = [_shown(control, each) for each in _items(control, value)]
        elif value is not None:
            record[control.key] = _shown(control, value)
    for key, value in raw.items():
        if key not in spellings.values():
            record[UNKNOWN + key] = _shown(None, value)
    return record


def _no_tables(control: Control) -> Any:
    return [] if control.given is None else {}


def read(path: Path, data: bytes, controls: Controls) -> Record:
    return _record(_raw(path, data), controls)


def _item(control: Control | None, typed: str) -> Item:
    """What a reader would refuse is written as text, for the reader to explain."""
    widget = control.widget if control else "text"
    if widget == "number" and _WHOLE_NUMBER.fullmatch(typed.strip()):
        return tomlkit.integer(int(typed))
    if widget == "switch" and typed in _SWITCHES:
        return tomlkit.item(_SWITCHES[typed])
    if "\n" in typed and not _UNFIT_FOR_LINES.search(typed):
        # TOML skips a line break after the opening quotes.
        spelled = tomlkit.string(typed, multiline=True).as_string()
        return tomlkit.value(spelled.replace('"""', '"""\n', 1))
    # JSON's escapes are TOML's too, and tomlkit writes some that Python's reader does not know.
    return tomlkit.value(json.dumps(typed, ensure_ascii=False).replace("\x7f", r"\u007f"))


def _changed_array(array: Array, control: Control, new: list[str]) -> Any:
    """An item that is reworded keeps its comments, and one that is removed takes them along."""
    old = [_shown(control, each) for each in array.unwrap()]
    wanted: list[int | Item] = []
    steps = SequenceMatcher(a=old, b=new, autojunk=False).get_opcodes()
    for step, start, end, new_start, new_end in steps:
        for at, typed in enumerate(new[new_start:new_end], start):
            if at < end and step != "equal":
                array[at] = _item(control, typed)
            wanted.append(at if at < end else _item(control, typed))
    return array if wanted == list(range(len(old))) else arranged(array, wanted)


def _filled(value: Any) -> Any:
    """A value without its empty parts; None where nothing is left."""
    if isinstance(value, list):
        return [each for each in value if each.strip()] or None
    return value if value and value.strip() else None


def _set(table: Any, key: str, control: Control | None, new: Any) -> None:
    if new is None:
        # The readers take an empty text for none, and a comment keeps its line.
        if control and key in table and table.item(key).trivia.comment:
            table[key] = ""
        else:
            table.pop(key, None)
    elif isinstance(new, str):
        table[key] = _item(control, new)
    elif control and isinstance(table.get(key), Array):
        table[key] = _changed_array(table[key], control, new)
    else:
        array = tomlkit.array()
        array.extend(_item(control, each) for each in new)
        table[key] = array.multiline(len(array.as_string()) > _LONGEST_INLINE_LIST)


def _write_record(
    blocks: Blocks, address: Address, raw: Raw, controls: Controls, new: Record
) -> None:
    old, spellings = _record(raw, controls), _spellings(raw, controls)
    keys: dict[str, tuple[str, Control | None]] = {
        control.key: (spellings.get(control.key, control.key), control)
        for control in controls
        # A page whose kind was misspelt came with all its keys unknown.
        if control.widget != "list"
        and (control.key in new or UNKNOWN + spellings.get(control.key, "") not in new)
    }
    keys |= {key: (key.removeprefix(UNKNOWN), None) for key in old if key.startswith(UNKNOWN)}
    changed = [
        key
        for key in keys
        if _filled(old.get(key)) != _filled(new.get(key))
        or (key.startswith(UNKNOWN) and key not in new)
    ]
    for key in changed:
        spelling, control = keys[key]
        if isinstance(raw.get(spelling), dict | list) and not address and not control:
            blocks.remove((spelling,))
            continue
        with blocks.table(address) as table:
            _set(table, spelling, control, _filled(new.get(key)))
    for control in controls:
        if control.widget == "list":
            key = spellings.get(control.key, control.key)
            tables = _tables(control, raw.get(key) or _no_tables(control))
            _write_list(blocks, key, tables, control, new.get(control.key, []))


def steps_of(control: Control, records: Sequence[Record]) -> list[str | int]:
    """The index or the id that each of a list's records has in the written file."""
    if control.given is None:
        return list(range(len(records)))
    taken = {record.get(ORIGIN) for record in records}
    ids = []
    for record in records:
        id = record.get(ORIGIN)
        if id is None:
            stem = slug(record.get(control.controls[0].key, "")) or control.noun
            id = next(name for name in numbered(stem) if name not in taken)
            taken.add(id)
        ids.append(id)
    return ids


def _write_list(
    blocks: Blocks, key: str, tables: Mapping[Any, Raw], control: Control, records: list[Record]
) -> None:
    origins = [record.get(ORIGIN) for record in records]
    if control.given is not None:
        for id in tables.keys() - origins:
            blocks.remove((key, id))
    elif origins != list(tables):
        blocks.arrange(key, origins)
    for step, origin, record in zip(steps_of(control, records), origins, records, strict=True):
        raw = tables.get(origin, {})
        _write_record(blocks, (key, step), raw, control.controls_for(record), record)


def write(path: Path, data: bytes, controls: Controls, values: Record) -> bytes:
    """The opened file's `data`, changed to hold the form's values."""
    blocks = Blocks(text.read_lines(path, data))
    untouched = str(blocks)
    _write_record(blocks, (), _raw(path, data), controls, values)
    return data if str(blocks) == untouched else text.write_lines(path, data, str(blocks))
