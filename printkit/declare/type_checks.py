"""Checks a Python argument against its annotation, so that a wrong type is refused at once."""

from collections.abc import Sequence
from os import PathLike
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from printkit.errors import refusal
from printkit.words import ENGLISH

_IN_WORDS = {str: "a text", int: "a whole number", PathLike: "a path"}


def options_of(annotation: Any) -> Sequence[Any]:
    """The types that an annotation allows."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return options_of(get_args(annotation)[0])
    return get_args(annotation) if origin in (Union, UnionType) else (annotation,)


def _fits(value: object, annotation: Any) -> bool:
    for option in options_of(annotation):
        origin = get_origin(option) or option
        if origin is Sequence:
            (member,) = get_args(option)
            if isinstance(value, list | tuple) and all(_fits(each, member) for each in value):
                return True
        elif isinstance(value, origin):
            return True
    return False


def _in_words(option: Any) -> str:
    origin = get_origin(option) or option
    if origin is Sequence:
        return f"a list of {options_of(get_args(option)[0])[0].__name__}"
    return _IN_WORDS.get(origin, origin.__name__)


def check_type(name: str, value: object, annotation: Any) -> None:
    if _fits(value, annotation):
        return
    given = type(value).__name__
    if isinstance(value, list) and value:
        given += f" of {', '.join(sorted({type(each).__name__ for each in value}))}"
    wanted = [_in_words(each) for each in options_of(annotation) if each is not NoneType]
    cause = f"{{{name}}} cannot be of the type {given}."
    raise refusal(cause, f"It takes {ENGLISH.any_of(wanted)}.", field=name)
