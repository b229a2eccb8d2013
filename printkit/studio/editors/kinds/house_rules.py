"""House rules. Scrib Doon's own values show in whatever is left empty."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from printkit.declare.input_field import InputField
from printkit.games.scrib_doon import rules_file
from printkit.games.scrib_doon.rally.stretches import STRETCH_FIELDS
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Action, Item
from printkit.inputs.house_rules import read_rules
from printkit.printables.scrib_doon.parameters import action_names, upgrade_names
from printkit.studio.controls import Record, Variant, adapted
from printkit.studio.editors.kinds.file_kind import FileKind, View

ONE_COURSE = {"courses": [SCRIB_DOON.courses[0].id]}

_ITEM = adapted(
    rules_file.ITEM_FIELDS,
    upgrades={"names": action_names(SCRIB_DOON)},
    removes={"names": upgrade_names(SCRIB_DOON)},
)
_COURSE = adapted(
    rules_file.COURSE_FIELDS,
    *("name", "turns", "negatives", "description", "art", "picture", "sparks"),
    art={"names": {course.art: course.name for course in SCRIB_DOON.courses}},
    stretch={"fields": STRETCH_FIELDS, "start": {"name": "New stretch"}},
)


def _changing(things: Sequence[Action | Item], fields: Sequence[InputField]) -> Record:
    """A list in which the game's actions or items always stand, with their values as the usual."""

    def with_usual(field: InputField, thing: Action | Item) -> InputField:
        usual = None if field.kind == "texts" else getattr(thing, field.name)
        return replace(field, usual=usual, required=False)

    given = {each.id: Variant([with_usual(field, each) for field in fields]) for each in things}
    return {"fields": fields, "given": given}


_RULES = adapted(
    rules_file.RULES_FIELDS,
    action=_changing(SCRIB_DOON.actions, rules_file.ACTION_FIELDS),
    shop=_changing(SCRIB_DOON.shop, _ITEM) | {"start": {"name": "New item", "price": "50"}},
    course={"fields": _COURSE, "start": {"name": "New course", "turns": "8"}},
)


def _own_courses(path: Path, _: str) -> Record:
    own = [course.id for course in read_rules(path).courses if course not in SCRIB_DOON.courses]
    return {"settings": {"courses": own} if own else {}}


HOUSE_RULES = FileKind(
    "house-rules",
    "House rules",
    "Your own dice, prices and courses for Scrib Doon.",
    "segments/wreck",
    fields=lambda: _RULES,
    title_key="name",
    views=(
        View("Rules", "rules", "house_rules", {"games": ["scrib-doon"]}),
        View("Odds", "race-odds", "house_rules", ONE_COURSE),
        View("Scoresheets", "scoresheet", "house_rules", ONE_COURSE),
        View("Solo race", "solo", "house_rules", ONE_COURSE),
        View("Rally", "rally", "house_rules", ONE_COURSE),
        View("Ledger", "ledger", "house_rules"),
    ),
    facts=_own_courses,
)
