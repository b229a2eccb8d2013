"""Problems as the browser gets them: data, in a form's words."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from printkit.declare.fields import in_words
from printkit.declare.input_field import InputField
from printkit.errors import PrintkitError, Spell

_MOST_SENT = 200
_TABLE_IN_LIST = re.compile(r"\[\[(\w+)\]\](?= [0-9])")


class ProblemData(TypedDict):
    text: str
    """The cause and the fix."""
    field: str
    """A setting's name, or where there is a `file`, a key or column of that."""
    file: str
    place: str
    setting: str
    """The setting beside which to show it, if any."""


class RefusedError(Exception):
    """Problems on their way to the browser, perhaps from another process."""

    def __init__(self, problems: list[ProblemData]) -> None:
        super().__init__(problems)
        self.problems = problems

    @classmethod
    def saying(cls, text: str) -> "RefusedError":
        return cls([ProblemData(text=text, field="", file="", place="", setting="")])


def without_brackets(text: str) -> str:
    """Turns "[[page]] 2" into "page 2", since a form's user has never seen the file."""
    return _TABLE_IN_LIST.sub(r"\1", text)


def _in_labels(settings: Mapping[str, InputField]) -> Spell:
    def spell(name: str, value: str) -> str:
        setting = settings.get(name)
        label = setting.form_label if setting else in_words(name)
        if value in ("", "true"):
            return f"“{label}”"
        if value == "false":
            return f"“{label}” off"
        return f"“{label}: {setting.offered.get(value, value) if setting else value}”"

    return spell


def as_data(
    error: PrintkitError, settings: Mapping[str, InputField] | None = None, blamed: str = ""
) -> list[ProblemData]:
    """An error's problems for the browser. `blamed` is the setting that named its file."""
    settings = settings or {}
    spell = _in_labels(settings)
    return [
        ProblemData(
            text=without_brackets(str(replace(problem, place="", line=0).unspelled.spelled(spell))),
            field=problem.field,
            file=error.file.as_posix() if error.file else "",
            place=re.sub(r"[\[\]]", "", problem.place),
            setting=problem.field if problem.field in settings and not error.file else blamed,
        )
        for problem in error.problems[:_MOST_SENT]
    ]
