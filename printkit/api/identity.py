"""What sets one job apart from another, as JSON values from which a default file name is made."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from printkit.declare.parameters import Values
from printkit.document.jobs import Job
from printkit.errors import PrintkitError
from printkit.games.odds import Odds
from printkit.games.scrib_doon.courses import Course, CoursePicture
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.output.names import spells
from printkit.printables.declaration import Declaration

# A garage that sets neither has the file name that it has in every release.
_ONLY_IF_SET = ("lang", "large_print")


def _built_in_id(value: object) -> str | None:
    if value is SCRIB_DOON:
        return SCRIB_DOON.name
    if isinstance(value, Course) and value in SCRIB_DOON.courses:
        return value.id
    # Only what was read from a file can be a built-in track.
    if source := getattr(value, "source", None):
        from printkit.inputs.track import BUILT_IN, read_track

        for id, path in BUILT_IN.items():
            if source == path and value == read_track(id):
                return id
    return None


def _plain(value: object) -> object:
    """The value as JSON can hold it."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, PathLike):
        return str(Path(value).resolve())
    if id := _built_in_id(value):
        return id
    if isinstance(value, Odds):
        house_rules = [] if value.rules in (None, SCRIB_DOON) else [_plain(value.rules)]
        return [value.about, value.over, *house_rules]
    if isinstance(value, CoursePicture):
        # A picture goes by its path, so that an edit to it makes no new job.
        return _plain(value.path)
    if is_dataclass(value):
        found = {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
        return {name: each for name, each in found.items() if each or name not in _ONLY_IF_SET}
    if isinstance(value, Struct):
        return _plain(structs.asdict(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        items = [_plain(each) for each in value]
        # One garage is the same job as a list of one.
        return items[0] if len(items) == 1 else items
    return str(value)


def _course(course: str | Course) -> str | Course:
    """The built-in course of that name. A name that only house rules know stays as it is."""
    try:
        return SCRIB_DOON.find_course(course)
    except PrintkitError:
        return course


def _argument(name: str, value: object, sources: set[Path]) -> object:
    """An argument in one form, whichever way it was typed."""
    if name == "courses" and isinstance(value, list | tuple):
        return _plain([_course(course) for course in value])
    if not isinstance(value, str):
        return _plain(value)
    if name != "seed" and Path(value).resolve() in sources:
        return _plain(Path(value))
    return " ".join(value.casefold().split())


def _is_in(name: str, value: object) -> bool:
    """Whether a job's name spells the value out."""
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, str | int) and spells(name, str(item)) for item in items)


def identity(declaration: Declaration[Any], arguments: Values, job: Job) -> dict[str, object]:
    """The arguments that are not the defaults, but for those that the job's name spells out."""
    sources = {path.resolve() for path in job.sources}
    if job.seed_is_new:
        arguments = {**arguments, "seed": job.seed}
    found = {}
    for name, given in arguments.items():
        value = _argument(name, given, sources)
        if value == _argument(name, declaration.form.parameters[name].default, set()):
            continue
        if name not in declaration.in_name or not _is_in(job.name, value):
            found[name] = value
    return found
