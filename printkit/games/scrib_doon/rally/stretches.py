"""A rally's twists, and the reader of a course's stretches."""

from collections.abc import Mapping
from typing import Any

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, read_fields
from printkit.errors import PrintkitError, one_of, short
from printkit.games.scrib_doon.courses import Stretch

FOG = "fog"
WALL = "wall"
CROSSWIND = "crosswind"
CREDITS = "credits"
CLEAR = "clear"
CLOSED = "closed"
DOUBLE = "double"
TWISTS = (FOG, WALL, CROSSWIND, CREDITS, CLEAR, CLOSED, DOUBLE)
"""In the order in which the built-in courses bring them in."""

MAX_TWISTS = 3
MAX_STRETCHES = 6
_LONGEST_NAME = 30
_LONGEST_LINE = 100


def _twists(value: object) -> tuple[str, ...]:
    typed = fields.several(fields.text)(value)
    given = {one_of("twist", fields.id_of(each), TWISTS) for each in typed}
    return tuple(twist for twist in TWISTS if twist in given)


def one_line(value: object) -> str:
    return short("The text", fields.text(value), _LONGEST_LINE)


STRETCH_FIELDS = (
    InputField(
        "name", lambda value: short("The name", fields.text(value), _LONGEST_NAME), required=True
    ),
    InputField(
        "question",
        one_line,
        shown_as="prose",
        label="Story question",
        help="{racer} stands for a racer’s name.",
    ),
    InputField(
        "twists",
        _twists,
        aliases=("twist",),
        kind="texts",
        choices=TWISTS,
        noun="twist",
        help="Fog in the last stretch keeps the race open to the flag.",
    ),
)


def twists_of(stretches: tuple[Stretch, ...]) -> tuple[str, ...]:
    return tuple(twist for twist in TWISTS if any(twist in each.twists for each in stretches))


def read_stretches(value: object) -> tuple[Stretch, ...]:
    """The [[course.stretch]] blocks of one course."""
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise PrintkitError(
            "This takes a block for each stretch.",
            "Start each with a line that says [[course.stretch]], in double brackets.",
        )
    if len(value) > MAX_STRETCHES:
        raise PrintkitError(f"There are {len(value):,} stretches.", f"Keep to {MAX_STRETCHES}.")
    problems = Problems(None)

    def read(number: int, block: Mapping[str, Any]) -> dict[str, Any] | None:
        return read_fields(block, STRETCH_FIELDS, lambda key: f"number {number}, {key}", problems)

    found = [read(number, block) for number, block in enumerate(value, 1)]
    problems.report()
    stretches = tuple(Stretch(**values) for values in found if values)
    if len(twists := twists_of(stretches)) > MAX_TWISTS:
        raise PrintkitError(
            f"The course has {len(twists)} twists: {', '.join(twists)}.",
            f"Keep to {MAX_TWISTS}. Several stretches may have the same one.",
        )
    return stretches
