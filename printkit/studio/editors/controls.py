"""A form as data: the controls that the browser's one form script draws.

A form's values are a record: a text, a list of texts or a list of records under each control's
key. The readers in `inputs` judge them, so a control only says how to ask.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from printkit.declare.fields import Field, plain_key
from printkit.declare.parameters import Setting, in_words

Record = dict[str, Any]
Look = dict[str, Any]
"""Some of a Control's attributes."""
Widget = Literal[
    "text", "prose", "markdown", "number", "switch", "choice", "color", "file", "picture",
    "source", "picks", "list", "grid",
]  # fmt: skip

ORIGIN = "@"
"""The key under which a list's record says where the opened file had it. New ones lack it."""
ASIDE = "~"
"""Starts the key of what the browser notes on a record for itself."""
UNKNOWN = "?"
"""Starts the key of a value that no control asks for."""

# A long list asks about the same few keys for each of its records.
_plain = lru_cache(plain_key)


class Variant(Struct, frozen=True, omit_defaults=True):
    """One kind of record, in a list that mixes several."""

    label: str
    help: str
    controls: tuple["Control", ...]
    start: Record = {}
    group: str = ""


class Control(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    widget: Widget = "text"
    help: str = ""
    usual: str = ""
    """Shown while it is empty."""
    required: bool = False
    many: bool = False
    """It takes a list of such values."""
    short: bool = False
    """It shares its line with others."""
    folded: bool = False
    choices: dict[str, str] = {}
    """Labels by value. Only the widget `choice` keeps to them; others suggest them."""
    aliases: tuple[str, ...] = ()
    takes: str = ""
    """The kind of the user's files that it names."""
    opens: bool = False
    """The file that it names is edited in place, under it."""
    heads: tuple[str, ...] = ()
    """Of a new table for it to name."""
    figures: str = ""
    """For a picture: the folder of the art library that shows its choices."""
    emoji: bool = False
    closed: bool = False
    """It takes nothing new: no record for a list, and no file for a picture."""
    shown: bool = False
    """Its value shows on a list's record while that is shut."""
    unless: str = ""
    """The key of a control that takes its place."""
    replaces: tuple[str, ...] = ()
    """The keys of the controls that are emptied when it is filled in."""
    names: str = ""
    """The kind of table whose rows go by this column's values, and follow a correction."""
    tab: str = ""
    """It starts a tab of the form, with this label."""

    # The rest is for lists and grids.
    noun: str = ""
    controls: tuple["Control", ...] = ()
    start: Record = {}
    """What a new record holds."""
    variants: dict[str, Variant] = {}
    """By the value of the first control."""
    last: str = ""
    """The variant that new records go before."""
    given: dict[str, Variant] | None = None
    """For a list whose records go by id: those that are always there."""
    by: str = ""
    """The column whose values divide a grid into tabs."""
    each: str = ""
    """The column for each of whose choices a new tab gets a row."""

    def is_spelled(self, key: str) -> bool:
        return _plain(key) in map(_plain, (self.key, *self.aliases))

    def controls_for(self, record: Mapping[str, Any]) -> tuple["Control", ...]:
        """Those of one of a list's records."""
        if self.given and record.get(ORIGIN) in self.given:
            return self.given[record[ORIGIN]].controls
        if not self.variants:
            return self.controls
        first = self.controls[0]
        name = next((value for key, value in record.items() if first.is_spelled(key)), "")
        variant = self.variants.get(str(name).strip().casefold())
        return (first, *variant.controls) if variant else self.controls


def labelled(values: Iterable[object]) -> dict[str, str]:
    return {str(value): in_words(str(value)) for value in values}


def of_fields(fields: Iterable[Field], looks: Mapping[str, Look]) -> tuple[Control, ...]:
    """A control for each of a reader's fields: those with `looks` first, in their order."""
    order = {name: at for at, name in enumerate(looks)}
    controls = []
    for field in sorted(fields, key=lambda field: order.get(field.name, len(order))):
        label = in_words(field.name)
        plain = Control(field.name, label, required=field.required, aliases=field.aliases)
        controls.append(replace(plain, **looks.get(field.name, {})))
    return tuple(controls)


def of_setting(setting: Setting) -> Control:
    """The control for one of a printable's parameters."""
    ask = setting.ask
    widget: Widget = "text"
    if ask.choices or (ask.suggestions and setting.kind != "file"):
        widget = "choice"
    elif setting.kind in ("switch", "number", "file"):
        widget = setting.kind
    return Control(
        setting.name,
        setting.label,
        widget,
        ask.form_help,
        usual=as_text(setting.usual) if setting.usual not in (None, ()) else "",
        required=setting.required,
        many=setting.kind == "texts" and not ask.takes_one,
        replaces=ask.replaces,
        folded=not (ask.common or setting.required),
        choices={str(each): setting.name_of(each) for each in (*ask.choices, *ask.suggestions)},
        aliases=tuple(filter(None, (ask.option, *ask.aliases))),
    )


def as_text(value: object) -> str:
    return str(value).casefold() if isinstance(value, bool) else str(value)
