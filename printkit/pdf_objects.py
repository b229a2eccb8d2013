"""Reads and writes pypdf's objects as plain Python values."""

import logging
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

# With no handler, what pypdf passes over in a user's file would be printed to the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def _resolved(value: object) -> Any:
    found = value.get_object() if isinstance(value, IndirectObject) else value
    return None if isinstance(found, NullObject) else found


def entries(value: object) -> dict[str, Any]:
    """The keys and values of a dictionary or stream. As in a viewer, any other value has none."""
    value = _resolved(value)
    pairs = value.items() if isinstance(value, dict) else ()
    return {key: found for key, each in pairs if (found := _resolved(each)) is not None}


def listed(value: object) -> list[Any]:
    """An array's items. A lone dictionary or stream stands for an array of itself."""
    value = _resolved(value)
    if isinstance(value, list):
        return [_resolved(item) for item in value]
    return [value] if isinstance(value, dict) else []


def dictionaries(value: object) -> list[Any]:
    return [item for item in listed(value) if isinstance(item, dict)]


def _converted(value: Any) -> Any:
    match value:
        case PdfObject():
            return getattr(value, "indirect_reference", None) or value
        case str():
            return NameObject(value)
        case bool():
            return BooleanObject(value)
        case int():
            return NumberObject(value)
        case float():
            return FloatObject(value)
        case dict():
            return DictionaryObject({NameObject(key): _converted(value[key]) for key in value})
        case _:
            return ArrayObject(map(_converted, value))


def put(owner: Any, values: dict[str, Any]) -> None:
    """Sets entries of a dictionary. A plain str is a name: text must be a TextStringObject."""
    owner.update(_converted(values))


def add(pdf: PdfWriter, values: dict[str, Any], data: bytes | None = None) -> Any:
    """Adds a dictionary to the file, or with `data` a stream."""
    added: DictionaryObject = DictionaryObject()
    if data is not None:
        stream: StreamObject = DecodedStreamObject()
        stream.set_data(data)
        added = stream.flate_encode()
    put(added, values)
    # pypdf has no public way to add an object.
    pdf._add_object(added)
    return added


def content_of(page: Any) -> bytes:
    return b"\n".join(part.get_data() for part in listed(page.get("/Contents")))


def saved(pdf: PdfWriter) -> bytes:
    pdf.write(out := BytesIO())
    return out.getvalue()
