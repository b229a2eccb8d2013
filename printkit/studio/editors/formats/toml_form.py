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
from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError
from printkit.games.scrib_doon.courses import slug
from printkit.inputs.players import token_words
from printkit.inputs.text import read_toml, standing_in
from printkit.inputs.track import unwrapped
from printkit.studio.controls import ORIGIN, UNKNOWN, Record, RecordList, as_text, is_spelled
from printkit.studio.editors.formats import text
from printkit.studio.editors.formats.toml_arrays import arranged
from printkit.studio.editors.formats.toml_blocks import Address, TomlBlocks
from printkit.studio.workspace import numbered

Raw = Mapping[str, Any]

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_UNFIT_FOR_LINES = re.compile(r"^\n|[\x00-\x08\x0b-\x1f\x7f]")
_SWITCHES = {"true": True, "false": False}
_LONGEST_INLINE_LIST = 70


def _raw(path: Path, data: bytes) -> Raw:
    with standing_in({path: data}):
        return read_toml(path)


def _spellings(raw: Raw, known: Sequence[InputField]) -> dict[str, str]:
    """The key that the file uses for each field, by the field's name."""
    found: dict[str, str] = {}
    for field in known:
        if key := next((each for each in raw if is_spelled(field, each)), None):
            found[field.name] = key
    return found


def _shown(field: InputField | None, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(field, each) for each in value)
    if isinstance(value, dict):
        return token_words(value)
    if field and field.widget == "switch":
        with suppress(PrintkitError):
            return as_text(fields.yes_no(value))
    return as_text(value)


def _items(field: InputField, value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    is_lines = field.widget == "prose" and isinstance(value, str)
    return unwrapped(value) if is_lines else [value]


def _tables(field: RecordList, value: Any) -> dict[Any, Raw]:
    """A list's tables, by index or by id."""
    shape = list if field.given is None else dict
    if isinstance(value, shape):
        tables = dict(enumerate(value)) if isinstance(value, list) else value
        if all(isinstance(table, dict) for table in tables.values()):
            return {id: {} for id in field.given or ()} | tables
    raise PrintkitError(f"What the file has under {field.name!r} is no list of {field.noun}s.")


def _records(field: RecordList, value: Any) -> list[Record]:
    return [
        {ORIGIN: origin, **_record(table, field.fields_of({**table, ORIGIN: origin}))}
        for origin, table in _tables(field, value).items()
    ]


def _record(raw: Raw, known: Sequence[InputField]) -> Record:
    spellings = _spellings(raw, known)
    record: Record = {}
    for field in known:
        value = raw.get(spellings.get(field.name, field.name))
        if isinstance(field, RecordList):
            record[field.name] = _records(field, value or _no_tables(field))
        elif value is not None and field.kind == "texts":
            record[field.name] = [_shown(field, each) for each in _items(field, value)]
        elif value is not None:
            record[field.name] = _shown(field, value)
    for key, value in raw.items():
        if key not in spellings.values():
            record[UNKNOWN + key] = _shown(None, value)
    return record


def _no_tables(field: RecordList) -> Any:
    return [] if field.given is None else {}


def read(path: Path, data: bytes, known: Sequence[InputField]) -> Record:
    return _record(_raw(path, data), known)


def _item(field: InputField | None, typed: str) -> Item:
    """A typed value as TOML. What a reader would refuse stays text, for the reader to explain."""
    widget = field.widget if field else "text"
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


def _changed_array(array: Array, field: InputField, new: list[str]) -> Any:
    """The array with new items. A reworded one keeps its comments; a removed one takes them."""
    old = [_shown(field, each) for each in array.unwrap()]
    wanted: list[int | Item] = []
    steps = SequenceMatcher(a=old, b=new, autojunk=False).get_opcodes()
    for step, start, end, new_start, new_end in steps:
        for at, typed in enumerate(new[new_start:new_end], start):
            if at < end and step != "equal":
                array[at] = _item(field, typed)
            wanted.append(at if at < end else _item(field, typed))
    return array if wanted == list(range(len(old))) else arranged(array, wanted)


def _filled(value: Any) -> Any:
    """A value without its empty parts; None where nothing is left."""
    if isinstance(value, list):
        return [each for each in value if each.strip()] or None
    return value if value and value.strip() else None


def _set(table: Any, key: str, field: InputField | None, new: Any) -> None:
    if new is None:
        # The readers take an empty text for none, and a comment keeps its line.
        if field and key in table:
            table[key] = ""
            if table[key].trivia.comment:
                return
        table.pop(key, None)
    elif isinstance(new, str):
        table[key] = _item(field, new)
    elif field and isinstance(table.get(key), Array):
        table[key] = _changed_array(table[key], field, new)
    else:
        array = tomlkit.array()
        array.extend(_item(field, each) for each in new)
        table[key] = array.multiline(len(array.as_string()) > _LONGEST_INLINE_LIST)


def _write_record(
    blocks: TomlBlocks, address: Address, raw: Raw, known: Sequence[InputField], new: Record
) -> None:
    old, spellings = _record(raw, known), _spellings(raw, known)
    keys: dict[str, tuple[str, InputField | None]] = {
        field.name: (spellings.get(field.name, field.name), field)
        for field in known
        # A page whose kind was misspelt came with all its keys unknown.
        if not isinstance(field, RecordList)
        and (field.name in new or UNKNOWN + spellings.get(field.name, "") not in new)
    }
    keys |= {key: (key.removeprefix(UNKNOWN), None) for key in old if key.startswith(UNKNOWN)}
    changed = [
        key
        for key in keys
        if _filled(old.get(key)) != _filled(new.get(key))
        or (key.startswith(UNKNOWN) and key not in new)
    ]
    for key in changed:
        spelling, field = keys[key]
        if isinstance(raw.get(spelling), dict | list) and not address and not field:
            blocks.remove((spelling,))
            continue
        with blocks.table(address) as table:
            _set(table, spelling, field, _filled(new.get(key)))
    for field in known:
        if isinstance(field, RecordList):
            key = spellings.get(field.name, field.name)
            tables = _tables(field, raw.get(key) or _no_tables(field))
            _write_list(blocks, (*address, key), tables, field, new.get(field.name, []))


def steps_of(field: RecordList, records: Sequence[Record]) -> list[str | int]:
    """The index or the id that each of a list's records has in the written file."""
    if field.given is None:
        return list(range(len(records)))
    taken = {record.get(ORIGIN) for record in records}
    ids = []
    for record in records:
        id = record.get(ORIGIN)
        if id is None:
            stem = slug(record.get(field.fields[0].name, "")) or field.noun
            id = next(name for name in numbered(stem) if name not in taken)
            taken.add(id)
        ids.append(id)
    return ids


def _write_list(
    blocks: TomlBlocks,
    address: Address,
    tables: Mapping[Any, Raw],
    field: RecordList,
    records: list[Record],
) -> None:
    origins = [record.get(ORIGIN) for record in records]
    if not tables:
        # The list of a duplicated record is new, wherever its own records came from.
        origins = [None] * len(records)
    if field.given is not None:
        for id in tables.keys() - origins:
            blocks.remove((*address, id))
    elif origins != list(tables):
        blocks.arrange(address, origins)
    for step, origin, record in zip(steps_of(field, records), origins, records, strict=True):
        raw = tables.get(origin, {})
        _write_record(blocks, (*address, step), raw, field.fields_of(record), record)


def write(path: Path, data: bytes, known: Sequence[InputField], values: Record) -> bytes:
    """The opened file's `data`, changed to hold the form's values."""
    blocks = TomlBlocks(text.read_lines(path, data))
    untouched = str(blocks)
    _write_record(blocks, (), _raw(path, data), known, values)
    return data if str(blocks) == untouched else text.write_lines(path, data, str(blocks))
