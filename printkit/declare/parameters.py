"""Reads a function's signature as the list of fields that a person can type for it.

A parameter's type and default stand in the signature, and an `Ask` beside the type adds its help
and limits. One that nobody can type, such as a Garage, is `MadeBy` another function, whose own
parameters are declared in the same way. The fields that result are the function's "settings".
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Generic, ParamSpec, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from printkit.declare.input_field import InputField, ValueKind
from printkit.declare.type_checks import check_type, options_of
from printkit.errors import PrintkitError, Problem, blaming

P = ParamSpec("P")
T = TypeVar("T")

FilePath = str | PathLike[str]
Values = dict[str, Any]


def Ask(help: str, placeholder: str = "", *, common: bool = False, **more: Any) -> InputField:
    """Declares a parameter's field, inside Annotated. `more` are any of InputField's attributes.

    The signature gives the name, kind and default. A form folds it away unless it is `common`.
    """
    return InputField("", help=help, placeholder=placeholder, folded=not common, **more)


class MadeBy(Struct, frozen=True):
    """Says that people are asked for this function's parameters, and its result is passed on."""

    function: Callable[..., object]


def _kind_of(annotation: Any) -> ValueKind:
    origins = {get_origin(each) or each for each in options_of(annotation)}
    kinds: dict[type, ValueKind] = {
        PathLike: "file",
        Sequence: "texts",
        bool: "switch",
        int: "number",
    }
    return next((kind for origin, kind in kinds.items() if origin in origins), "text")


def field_of(name: str, annotation: Any, default: Any = None) -> InputField:
    """The field that an Annotated type with an Ask declares."""
    plain_type, asked = get_args(annotation)
    required = default is inspect.Parameter.empty
    default = None if required else default
    field: InputField = replace(asked, name=name, kind=_kind_of(plain_type), required=required)
    return replace(field, default=default, usual=default if field.usual is None else field.usual)


def read_all(settings: Mapping[str, InputField], given: Mapping[str, Any]) -> Values:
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
    """A function with its settings, which it can be called with as people type them."""

    function: Callable[..., T]

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return self._signature.parameters

    @cached_property
    def own_settings(self) -> dict[str, InputField]:
        found = {}
        for name, parameter in self.parameters.items():
            if not isinstance(_note_on(parameter), InputField):
                continue
            if parameter.kind == parameter.VAR_POSITIONAL:
                found[name] = replace(get_args(parameter.annotation)[1], name=name, kind="texts")
            else:
                found[name] = field_of(name, parameter.annotation, parameter.default)
        return found

    @cached_property
    def makers(self) -> dict[str, "Form[object]"]:
        notes = {name: _note_on(parameter) for name, parameter in self.parameters.items()}
        return {
            name: Form(note.function) for name, note in notes.items() if isinstance(note, MadeBy)
        }

    @cached_property
    def settings(self) -> dict[str, InputField]:
        """All that a person is asked for, in order. Makers that ask for the same thing share it."""
        found: dict[str, InputField] = {}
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
        """Checks the type of a value that no parser reads. None stands for any default."""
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
