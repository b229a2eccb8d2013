"""Turns declared fields into controls: the JSON from which static/form/ draws every form.

A form's values are a record: a text, a list of texts or a list of records under each field's
name. The readers judge them, so a control only says how to ask.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from printkit.declare.fields import in_words, plain_key
from printkit.declare.input_field import InputField
from printkit.document.text.quotes import curled

Record = dict[str, Any]

ORIGIN = "@"
"""The key under which a list's record says where the opened file had it. New ones lack it."""
ASIDE = "~"
"""Starts the key of what the browser notes on a record for itself."""
UNKNOWN = "?"
"""Starts the key of a value that no field asks for."""

_SENT_AS_THEY_ARE = (
    "required", "limits", "noun", "folded", "tab", "short", "in_summary", "replaces", "unless",
    "takes_one", "suffixes", "opens", "heads", "figures", "emoji", "closed", "followed_in",
)  # fmt: skip

# A long list asks about the same few keys for each of its records.
_plain = lru_cache(plain_key)


class Variant(Struct, frozen=True):
    """One kind of record, in a list that mixes several."""

    fields: Sequence[InputField]
    label: str = ""
    help: str = ""
    start: Record = {}
    group: str = ""
    """Its heading in the dialog that adds a record. With none, it is not offered there."""


class RecordList(InputField, frozen=True):
    """A field that holds records, which a form shows as cards or as the rows of a grid."""

    fields: Sequence[InputField] = ()
    also_read: Sequence[InputField] = ()
    """Columns that the reader knows, but that a form shows only where a file has them."""
    start: Record = msgspec.field(default_factory=dict)
    """What a new record holds."""
    variants: dict[str, Variant] = msgspec.field(default_factory=dict)
    """By the value of the first field."""
    last: str = ""
    """The variant that new records go before."""
    given: dict[str, Variant] | None = None
    """For a list whose records go by id: those that are always there."""
    can_deal: bool = False
    """A record can be dealt again, by its kind of file's `deal_again`."""
    by: str = ""
    """The column whose values divide a grid into tabs."""
    each: str = ""
    """The column for each of whose choices a new tab gets a row."""

    @property
    def widget(self) -> str:
        return self.shown_as or "list"

    @property
    def columns(self) -> list[InputField]:
        return [*self.fields, *self.also_read]

    def fields_of(self, record: Mapping[str, Any]) -> Sequence[InputField]:
        if self.given and record.get(ORIGIN) in self.given:
            return self.given[record[ORIGIN]].fields
        if not self.variants:
            return self.fields
        first = self.fields[0]
        name = next((value for key, value in record.items() if is_spelled(first, key)), "")
        variant = self.variants.get(str(name).strip().casefold())
        return (first, *variant.fields) if variant else self.fields


def is_spelled(field: InputField, key: str) -> bool:
    """Whether a file's key means this field."""
    return _plain(key) in map(_plain, field.spellings)


def adapted(fields: Iterable[InputField], *first: str, **changes: Record) -> list[InputField]:
    """A reader's fields for a form, with the `first` ones in front and `changes` by their names.

    One that is given `fields` of its own becomes a RecordList.
    """
    by_name = {field.name: field for field in fields}
    found = []
    for name in dict.fromkeys((*first, *by_name)):
        attributes = asdict(by_name[name]) | changes.get(name, {})
        found.append((RecordList if "fields" in attributes else InputField)(**attributes))
    return found


def as_text(value: object) -> str:
    """A value as a form holds it."""
    if value in (None, ()):
        return ""
    return str(value).casefold() if isinstance(value, bool) else str(value)


def kinds_held(field: InputField) -> tuple[str, ...]:
    """The kinds of file that a field may name."""
    return (field.holds or (field.name.replace("_", "-"),)) if field.kind == "file" else ()


def _is_many(field: InputField) -> bool:
    return field.kind == "texts" and not field.takes_one


def _empty_choice(field: InputField) -> str:
    """What a select calls leaving the field out. It has no such choice if it offers the usual."""
    usual = as_text(field.usual)
    if usual in field.offered or not (field.names or field.widget in ("choice", "file")):
        return ""
    if "" in field.names:
        return curled(field.names[""])
    return in_words(usual) or ("Choose…" if field.required or _is_many(field) else "None")


def _variants(variants: Mapping[str, Variant] | None) -> Record:
    return {
        name: {**asdict(each), "fields": None, "controls": controls_of(each.fields)}
        for name, each in (variants or {}).items()
    }


def control_of(field: InputField) -> Record:
    """A field as the scripts read it, without its empty entries."""
    is_suggested = field.suggestions and not (field.choices or field.names_given)
    control = {
        "key": field.name,
        "label": field.form_label,
        "widget": field.widget,
        "help": curled(field.form_help),
        "full_help": is_suggested and curled(field.help),
        "usual": as_text(field.usual),
        "many": _is_many(field),
        "choices": not field.is_tally and {id: curled(name) for id, name in field.offered.items()},
        "empty": _empty_choice(field),
        "takes_others": bool(is_suggested),
        "holds": kinds_held(field),
        **{name: getattr(field, name) for name in _SENT_AS_THEY_ARE},
    }
    if isinstance(field, RecordList):
        control |= {name: getattr(field, name) for name in ("start", "last", "by", "each")}
        control["can_deal"] = field.can_deal
        control |= {"variants": _variants(field.variants), "given": _variants(field.given)}
        control["controls"] = controls_of(field.fields)
    return {name: value for name, value in control.items() if value}


def controls_of(fields: Iterable[InputField]) -> list[Record]:
    return [control_of(field) for field in fields]
