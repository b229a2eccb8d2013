"""The one declaration of a value that a person types, wherever they type it.

A file's reader lists its keys or columns as InputFields, and a printable's signature declares
them with `Ask`. The command, the zine file, the reference and the studio's forms all read these.
"""

from collections.abc import Callable, Collection, Mapping
from os import PathLike
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from printkit.declare import fields
from printkit.errors import blaming, refusal, unknown

ValueKind = Literal["switch", "number", "text", "texts", "file"]


class InputField(Struct, frozen=True):
    """An option, a file's key or a table's column: how to read it, and how to ask for it."""

    name: str
    parse: Callable[[Any], Any] = fields.text
    required: bool = False
    aliases: tuple[str, ...] = ()
    """Other names in a file. Where a table has several of them, the earliest is read."""
    kind: ValueKind = "text"
    default: Any = None
    usual: object = None
    """What applies when it is left out, as people are told it."""
    help: str = ""
    choices: Collection[str | int] = ()
    """The only values allowed."""
    suggestions: Collection[str] = ()
    """Words worth offering. For a file, they are the ids of built-in ones."""
    limits: tuple[int, int] | None = None

    # In a table
    join: Callable[[list[Any]], Any] | None = None
    """Makes one value of several, for a field that may stand in several columns."""
    loose: tuple[str, ...] = ()
    """Aliases that may head something else. Such a column is left where no cell of it fits."""
    late: bool = False
    """A cell that does not fit is noted and left, as older tables may use its head otherwise."""

    # On the command line, and in a zine file
    placeholder: str = ""
    """Stands for the value in a list of options, such as LENGTH."""
    option: str = ""
    """The command's name for it, where that differs. A zine file may use it too."""
    is_argument: bool = False
    """It stands alone, with no option before it."""
    in_zines: bool = True
    """False for what arranges pages on the paper, which a zine does itself."""

    # What a form says
    label: str = ""
    """What it is called, where its name does not say enough."""
    hint: str | None = None
    """Shown under it in place of `help`, where that lists what the form shows anyway."""
    names: Mapping[str, str] = msgspec.field(default_factory=dict)
    """What its values are called. The name of "" is for leaving it out."""
    names_given: Callable[[Mapping[str, Any]], Mapping[str, str]] | None = None
    """For several texts: all that may be offered, with their names, given the other settings."""
    noun: str = ""
    """For several values: what one of them is called."""

    # Where a form puts it
    folded: bool = False
    group: str = ""
    """The heading of its fold, which it shares with others that belong to it."""
    tab: str = ""
    short: bool = False
    """It shares its line with others."""
    in_summary: bool = False
    """Its value shows on its record's card while that is shut."""
    replaces: tuple[str, ...] = ()
    """The fields that are emptied when this one is filled in."""
    unless: str = ""
    """A field that hides this one, while that is filled in and this is not."""

    # Which input a form gives it
    shown_as: str = ""
    """One of the widgets in the studio's scripts, where `widget` would pick another."""
    is_tally: bool = False
    """Its texts are like track=1, so there is a number to type beside each of `names`."""
    takes_one: bool = False
    """For several texts that are only the words of one name, so only one choice is offered."""
    suffixes: tuple[str, ...] = ()
    """For a file: the endings of those worth offering."""
    holds: tuple[str, ...] = ()
    """For a file: its kinds, as `printkit new` calls them, where its name is not the one."""
    opens: bool = False
    """For a file: it is edited in place, under this field."""
    heads: tuple[str, ...] = ()
    """For a table's file: the heads of a new, empty one."""
    figures: str = ""
    """For a picture: the folder of the art library that shows its choices."""
    emoji: bool = False
    """For a picture: an emoji will do."""
    closed: bool = False
    """It takes nothing new: no file for a picture, and no record for a list."""
    followed_in: str = ""
    """The kind of table whose rows go by this column's values, and follow a correction."""

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every key that means it in a file."""
        return (self.name, *filter(None, (self.option, *self.aliases)))

    @property
    def form_label(self) -> str:
        return self.label or fields.in_words(self.name)

    @property
    def form_help(self) -> str:
        return self.help if self.hint is None else self.hint

    @property
    def offered(self) -> dict[str, str]:
        """The values that a form offers, each with its name."""
        values = map(str, self.choices or self.suggestions or self.names)
        return {each: self.names.get(each) or fields.in_words(each) for each in values if each}

    @property
    def widget(self) -> str:
        """The input that a form gives it."""
        if self.shown_as:
            return self.shown_as
        if self.kind != "file" and (self.choices or self.suggestions):
            return "choice"
        if self.kind not in ("text", "texts"):
            return self.kind
        if isinstance(self.parse, fields.Number):
            return "number"
        if self.parse is fields.yes_no:
            return "switch"
        return "prose" if self.parse is fields.paragraph else "text"

    def is_own_file(self, value: object) -> bool:
        is_path = self.kind == "file" and isinstance(value, str | PathLike)
        return is_path and fields.id_of(value) not in self.suggestions

    def read(self, typed: Any) -> Any:
        """A parameter as it was typed, as a value of its kind that is within its limits."""
        with blaming(self.name):
            if self.kind == "file":
                return typed
            if self.kind != "texts":
                return self._validated(self._parsed(typed))
            # A Pool is a tuple too, but it is one value.
            is_several = type(typed) in (list, tuple, set)
            items = typed if is_several else [typed]
            return [self._validated(self._parsed(each)) for each in items]

    def _parsed(self, typed: Any) -> Any:
        if self.parse is not fields.text:
            return self.parse(typed)
        if self.kind == "switch":
            return fields.yes_no(typed)
        if self.kind == "number":
            return fields.whole_number(typed, self.limits[1] if self.limits else 0)
        if self.choices:
            return fields.id_of(fields.text(typed))
        return fields.text(typed)

    def _validated(self, value: Any) -> Any:
        if not self.limits and not self.choices:
            return value
        schema: Any
        if self.limits:
            low, high = self.limits
            schema = Annotated[int, msgspec.Meta(ge=low, le=high)]
        else:
            schema = Literal[tuple(self.choices)]
        try:
            return msgspec.convert(value, schema)
        except msgspec.ValidationError:
            if self.choices:
                known = [str(choice) for choice in self.choices]
                raise unknown(self.name, value, known) from None
            raise refusal(
                f"{{{self.name}}} cannot be {value}.",
                f"Use a whole number from {low:,} to {high:,}.",
            ) from None
