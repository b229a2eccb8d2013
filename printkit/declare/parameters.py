"""Parameters, declared once in a function's signature, for every door to read.

A parameter's type and default stand in the signature, and an `Ask` beside the type adds its help
and limits. One that nobody can type, such as a Garage, is `MadeBy` another function, whose own
parameters are declared in the same way. A door asks for the flat list of `Setting`s that results.
"""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, wraps
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, ParamSpec, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from printkit.declare import fields
from printkit.declare.type_checks import check_type, options_of
from printkit.errors import PrintkitError, Problem, blaming, refusal, unknown

P = ParamSpec("P")
T = TypeVar("T")

FilePath = str | PathLike[str]
Values = dict[str, Any]
Kind = Literal["switch", "number", "text", "texts", "file"]


class Ask(Struct, frozen=True):
    """How a door asks for a parameter."""

    help: str
    placeholder: str = ""
    """Stands for the value in a list of options, such as LENGTH."""
    label: str = ""
    """What a form calls it, where its name does not say enough."""
    hint: str | None = None
    """What a form says under it, where `help` lists what the form shows anyway."""
    common: bool = False
    """A form shows it at once, and folds the others away."""
    group: str = ""
    """The heading of the fold that a form keeps it in, with others that belong to it."""
    names: Mapping[str, str] = msgspec.field(default_factory=dict)
    """What a form calls its choices and suggestions, where their ids do not say enough.

    The name of "" is for leaving it out.
    """
    names_given: Callable[[Mapping[str, Any]], Mapping[str, str]] | None = None
    """For several texts: all that a form may offer, with their names, given the other settings."""
    is_tally: bool = False
    """Its texts are like track=1, so a form asks for a number beside each of `names`."""
    takes_one: bool = False
    """For several texts that are only the words of one name, so a form offers one choice."""
    replaces: tuple[str, ...] = ()
    """The settings that a form empties when this one is filled in."""
    suffixes: tuple[str, ...] = ()
    """For a file: the endings of those worth offering."""
    holds: tuple[str, ...] = ()
    """For a file: its kinds, as `printkit new` calls them, where its name is not the one."""
    choices: Collection[str | int] = ()
    """The only values allowed."""
    suggestions: Collection[str] = ()
    """Words worth offering. For a file, they are the ids of built-in ones."""
    limits: tuple[int, int] | None = None
    usual: object = None
    """What applies when it is left out, where the signature's default cannot say."""
    parse: Callable[[Any], Any] | None = None
    """Reads what people type, where the usual parser for the type is not enough."""
    option: str = ""
    """The command's name for it, where that differs. A zine file may use it too."""
    aliases: tuple[str, ...] = ()
    """Other keys for it in a zine file."""
    is_argument: bool = False
    """On the command line it stands alone, with no option before it."""
    in_zines: bool = True
    """False for what arranges pages on the paper, which a zine does itself."""

    @property
    def form_help(self) -> str:
        return self.help if self.hint is None else self.hint


class MadeBy(Struct, frozen=True):
    """Doors other than Python ask for this function's parameters, and pass on what it returns."""

    function: Callable[..., object]


def in_words(id: str) -> str:
    return id.replace("_", " ").replace("-", " ").capitalize()


def _kind_of(annotation: Any) -> Kind:
    origins = {get_origin(each) or each for each in options_of(annotation)}
    kinds: dict[type, Kind] = {PathLike: "file", Sequence: "texts", bool: "switch", int: "number"}
    return next((kind for origin, kind in kinds.items() if origin in origins), "text")


class Setting(Struct, frozen=True):
    """One value that a person can type."""

    name: str
    kind: Kind
    default: Any
    ask: Ask
    required: bool = False

    @classmethod
    def of(cls, name: str, annotation: Any, default: Any = None) -> "Setting":
        """The setting that an Annotated type with an Ask declares."""
        plain_type, ask = get_args(annotation)
        required = default is inspect.Parameter.empty
        return cls(name, _kind_of(plain_type), None if required else default, ask, required)

    @property
    def usual(self) -> Any:
        return self.default if self.ask.usual is None else self.ask.usual

    @property
    def label(self) -> str:
        return self.ask.label or in_words(self.name)

    def name_of(self, value: object) -> str:
        """What a form calls one of its values."""
        return self.ask.names.get(str(value)) or in_words(str(value))

    def is_own_file(self, value: object) -> bool:
        is_path = self.kind == "file" and isinstance(value, str | PathLike)
        return is_path and fields.id_of(value) not in self.ask.suggestions

    def read(self, typed: Any) -> Any:
        """What was typed, as a value of the declared type that is within its limits."""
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
        if self.ask.parse:
            return self.ask.parse(typed)
        if self.kind == "switch":
            return fields.yes_no(typed)
        if self.kind == "number":
            return fields.whole_number(typed, self.ask.limits[1] if self.ask.limits else 0)
        if self.ask.choices:
            return fields.id_of(fields.text(typed))
        return fields.text(typed)

    def _validated(self, value: Any) -> Any:
        if not self.ask.limits and not self.ask.choices:
            return value
        schema: Any
        if self.ask.limits:
            low, high = self.ask.limits
            schema = Annotated[int, msgspec.Meta(ge=low, le=high)]
        else:
            schema = Literal[tuple(self.ask.choices)]
        try:
            return msgspec.convert(value, schema)
        except msgspec.ValidationError:
            if self.ask.choices:
                known = [str(choice) for choice in self.ask.choices]
                raise unknown(self.name, value, known) from None
            raise refusal(
                f"{{{self.name}}} cannot be {value}.",
                f"Use a whole number from {low:,} to {high:,}.",
            ) from None


def read_all(settings: Mapping[str, Setting], given: Mapping[str, Any]) -> Values:
    """The values that are given, read and checked. All their problems are raised together."""
    values: Values = {}
    problems: list[Problem] = []
    for name, typed in given.items():
        if typed is None:
            continue
        try:
            values[name] = settings[name].read(typed) if name in settings else typed
        except PrintkitError as error:
            problems += error.problems
    if problems:
        raise PrintkitError.of(problems)
    return values


class Form(Struct, Generic[T], frozen=True, dict=True):
    """A function as the doors see it."""

    function: Callable[..., T]

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return self._signature.parameters

    @cached_property
    def own_settings(self) -> dict[str, Setting]:
        found = {}
        for name, parameter in self.parameters.items():
            if not isinstance(_note_on(parameter), Ask):
                continue
            if parameter.kind == parameter.VAR_POSITIONAL:
                found[name] = Setting(name, "texts", (), get_args(parameter.annotation)[1])
            else:
                found[name] = Setting.of(name, parameter.annotation, parameter.default)
        return found

    @cached_property
    def makers(self) -> dict[str, "Form[object]"]:
        notes = {name: _note_on(parameter) for name, parameter in self.parameters.items()}
        return {
            name: Form(note.function) for name, note in notes.items() if isinstance(note, MadeBy)
        }

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """All that a door asks for, in order. Makers that ask for the same thing share it."""
        found: dict[str, Setting] = {}
        for name in self.parameters:
            if name in self.makers:
                found |= self.makers[name].settings
            elif name in self.own_settings:
                found[name] = self.own_settings[name]
        return found

    @property
    def summary(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def opening_paragraph(self) -> str:
        return self.summary.partition("\n\n")[0]

    def files(self, values: Values) -> list[Path]:
        """The user's own files among the settings' values."""
        return [
            Path(values[name])
            for name, setting in self.settings.items()
            if name in values and setting.is_own_file(values[name])
        ]

    def arguments(self, values: Values) -> Values:
        """The function's arguments by name, from the values of its settings."""
        arguments = {}
        # A setting that the function takes itself is no reason to make an argument.
        for_makers = values.keys() - self.own_settings.keys()
        for name, parameter in self.parameters.items():
            maker = self.makers.get(name)
            if not maker:
                if name in values:
                    arguments[name] = values[name]
            elif maker.settings.keys() & for_makers or parameter.default is parameter.empty:
                with blaming(next(iter(maker.settings))):
                    arguments[name] = maker.call(maker.arguments(values))
        return arguments

    def call(self, arguments: Values) -> T:
        keywords = dict(arguments)
        spread = ()
        for name, parameter in self.parameters.items():
            if parameter.kind == parameter.VAR_POSITIONAL:
                spread = keywords.pop(name, ())
        return self.function(*spread, **keywords)

    def answer(self, typed: Mapping[str, Any]) -> T:
        """What the function returns for the settings as someone typed them."""
        return self.call(self.arguments(read_all(self.settings, typed)))

    def bind(self, *args: Any, **kwargs: Any) -> Values:
        """The arguments of a call from Python by name, read and checked like any others."""
        given = self._signature.bind(*args, **kwargs).arguments
        for name, value in given.items():
            self._check_type(self.parameters[name], value)
        return read_all(self.own_settings, given)

    def _check_type(self, parameter: inspect.Parameter, value: Any) -> None:
        """For what no parser reads. None stands for the default, where there is one."""
        name, annotation = parameter.name, parameter.annotation
        setting = self.own_settings.get(name)
        if value is None:
            if parameter.default is parameter.empty:
                check_type(name, value, annotation)
        elif not setting or setting.kind == "file":
            for each in value if parameter.kind == parameter.VAR_POSITIONAL else [value]:
                check_type(name, each, annotation)


def checking(function: Callable[P, T]) -> Callable[P, T]:
    """The function, with its arguments read and checked as its signature declares."""
    form = Form(function)

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        return form.call(form.bind(*args, **kwargs))

    return checked


def _note_on(parameter: inspect.Parameter) -> object:
    if get_origin(parameter.annotation) is Annotated:
        return get_args(parameter.annotation)[1]
    return None
