"""Reads a rules file's values as a Ruleset: Scrib Doon's own, or house rules laid over them."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import structs

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, read_fields
from printkit.errors import PrintkitError, one_of, quoted, short
from printkit.games.dice import DiceFormula, parse_formula
from printkit.games.scrib_doon.cast import read_person, read_side
from printkit.games.scrib_doon.courses import MAX_NEGATIVES, MAX_TURNS, Course, CoursePicture, slug
from printkit.games.scrib_doon.rally.stretches import MAX_TWISTS, one_line, read_stretches
from printkit.games.scrib_doon.ruleset import (
    ACTION_LETTERS,
    Action,
    Item,
    Ruleset,
    losses_and_results,
    result_weights,
)

T = TypeVar("T", Action, Item, Course)

MAX_CREDITS = 999_999_999
MAX_COURSES = 100
MAX_ITEMS = 20
MAX_PRIZE_FACTOR = 10
MAX_SPARKS = 8
_LONGEST_NAME = 40
_LONGEST_EFFECT = 240
_MOST_ROLLS_PER_LOSS = 10
"""With fewer losses, a course that ends on negatives would run to hundreds of rows."""
OWN_FILE = Path(__file__).with_name("scrib-doon.toml")


PictureReader = Callable[[str], CoursePicture]
BlocksById = Sequence[tuple[str, Mapping[str, Any]]]


def _by_id(value: object) -> BlocksById:
    if not isinstance(value, dict) or not all(isinstance(each, dict) for each in value.values()):
        raise PrintkitError(
            "This takes a block for each id.", "Start each with a line such as [shop.speed]."
        )
    return [(slug(id), each) for id, each in value.items()]


def _name(value: object) -> str:
    """An action's or an item's name, which must fit a narrow column."""
    return short("The name", fields.text(value), _LONGEST_NAME)


def _course_id(value: object) -> str:
    if id := slug(fields.name(value)):
        return id
    raise PrintkitError(
        f"{quoted(value)} has no letter or digit.", "Give an id such as salt-flats."
    )


def _sparks(value: object) -> tuple[str, ...]:
    sparks = fields.several(fields.name)(value)
    if len(sparks) > MAX_SPARKS:
        raise PrintkitError(f"There are {len(sparks)} sparks.", f"Keep to {MAX_SPARKS}.")
    return tuple(sparks)


def _dice(value: object) -> DiceFormula:
    formula = parse_formula(fields.text(value))
    losses, results = losses_and_results(formula)
    if not any(formula.outcomes):
        cause = f"{quoted(value)} gives only 0, which is always rolled again."
    elif min(formula.outcomes) >= 0:
        cause = f"{quoted(value)} is never negative, so a race to some negatives would never end."
    elif len(result_weights(formula)) == 1:
        cause = f"{quoted(value)} always gives the same result."
    elif losses * _MOST_ROLLS_PER_LOSS < results:
        cause = f"{quoted(value)} is so seldom negative that a race to some negatives hardly ends."
    else:
        return formula
    raise PrintkitError(
        cause,
        f"Use dice that are negative in at least 1/{_MOST_ROLLS_PER_LOSS} of rolls, like D8 - 4.",
    )


RULES_FIELDS = (
    InputField("name", fields.name),
    InputField(
        "purse",
        fields.Number(0, MAX_CREDITS),
        help="Credits that a new garage starts with.",
        short=True,
    ),
    InputField(
        "bounty", fields.Number(0, MAX_CREDITS), help="Paid for beating the rival.", short=True
    ),
    InputField(
        "action",
        _by_id,
        aliases=("actions",),
        label="Actions",
        noun="action",
        help="Whatever you leave empty stays as in the game.",
        closed=True,
    ),
    InputField("shop", _by_id, noun="item"),
    InputField(
        "course",
        partial(fields.tables, "course", MAX_COURSES),
        aliases=("courses",),
        label="Your courses",
        noun="course",
    ),
)
ACTION_FIELDS = (
    InputField("name", _name, required=True, short=True),
    InputField("short", _name, label="In one word", short=True),
    InputField(
        "stock",
        _dice,
        required=True,
        label="Dice",
        help="Such as D10 - 5, or D6 - D4.",
        short=True,
        in_summary=True,
    ),
    InputField("upgraded", _dice, required=True, label="Upgraded dice", short=True),
)
ITEM_FIELDS = (
    InputField("name", _name, required=True, short=True),
    InputField("price", fields.Number(0, MAX_CREDITS), required=True, short=True, in_summary=True),
    InputField(
        "effect",
        lambda value: short("The effect", fields.text(value), _LONGEST_EFFECT),
        help="In words, for the players to settle.",
    ),
    InputField(
        "upgrades",
        lambda value: one_of("action", fields.text(value), ACTION_LETTERS),
        choices=ACTION_LETTERS,
        label="Upgrades the dice of",
        folded=True,
    ),
    InputField(
        "prize_factor",
        fields.Number(1, MAX_PRIZE_FACTOR),
        label="Multiplies prizes by",
        folded=True,
    ),
    InputField("repairs", fields.yes_no, label="Takes off a token", folded=True),
    InputField("paints", fields.yes_no, label="Gives a new color", folded=True),
    InputField(
        "removes",
        lambda value: tuple(fields.several(fields.name)(value)),
        kind="texts",
        label="Takes out",
        noun="upgrade",
        folded=True,
    ),
)
COURSE_FIELDS = (
    InputField(
        "name",
        fields.name,
        required=True,
        help="With the name of one of the game’s courses, it changes that one.",
    ),
    InputField("id", _course_id, help="With one, a new name keeps the course’s dice.", folded=True),
    InputField("turns", fields.Number(1, MAX_TURNS), short=True, in_summary=True),
    InputField(
        "negatives",
        fields.Number(1, MAX_NEGATIVES),
        label="Or ends on so many negatives",
        short=True,
    ),
    InputField("credit", fields.name, folded=True),
    InputField("specialty", fields.yes_no, label="Not among the standard courses", folded=True),
    InputField("description", lambda value: short("The description", fields.text(value))),
    InputField(
        "art",
        lambda value: fields.id_of(fields.text(value)),
        shown_as="picture",
        label="Scene",
        figures="courses",
        closed=True,
        usual="Made from the name",
    ),
    InputField(
        "sparks", _sparks, kind="texts", shown_as="prose", label="Story sparks", noun="spark"
    ),
    InputField("picture", shown_as="picture", label="Or your own picture", usual="The scene"),
    InputField("rival", read_person, usual="Drawn by the seed", folded=True),
    InputField("friends", read_side, kind="texts", noun="friend", folded=True),
    InputField("enemies", read_side, kind="texts", noun="enemy", folded=True),
    InputField("tagline", one_line, label="Tagline for its rally", folded=True),
    InputField(
        "stretch",
        read_stretches,
        aliases=("stretches",),
        label="Stretches of its rally",
        noun="stretch",
        help=f"They share the turns evenly, with up to {MAX_TWISTS} kinds of twist in all.",
        folded=True,
    ),
)


class _Reader:
    """Lays a file's blocks over what is there already, and collects the file's problems."""

    def __init__(self, file: Path, read_picture: PictureReader | None) -> None:
        self.problems = Problems(file)
        self._read_picture = read_picture

    def _values(
        self, place: str, given: Mapping[str, Any], known: Sequence[InputField], is_new: bool
    ) -> dict[str, Any] | None:
        wanted = [structs.replace(field, required=field.required and is_new) for field in known]
        return read_fields(given, wanted, lambda key: f"{place}, {key}", self.problems)

    def _put(self, into: dict[str, T], kind: type[T], id: str, values: dict[str, Any]) -> None:
        into[id] = replace(into[id], **values) if id in into else kind(id, **values)

    def actions(self, base: Ruleset, blocks: BlocksById) -> tuple[Action, ...]:
        actions = {action.id: action for action in base.actions}
        for key, given in blocks:
            place = f"[action.{key}]"
            with self.problems.at(place):
                id = key if key in ACTION_LETTERS else base.find_action(key).id
                if values := self._values(place, given, ACTION_FIELDS, id not in actions):
                    if "name" in values:
                        values.setdefault("short", values["name"])
                    self._put(actions, Action, id, values)
        return tuple(actions.values())

    def shop(self, base: Ruleset, blocks: BlocksById) -> tuple[Item, ...]:
        shop = {item.id: item for item in base.shop}
        for key, given in blocks:
            id = key
            if base.shop:
                with suppress(PrintkitError):  # Then it is a new item.
                    id = base.find_item(key).id
            if values := self._values(f"[shop.{key}]", given, ITEM_FIELDS, id not in shop):
                self._put(shop, Item, id, values)
        if len(shop) > MAX_ITEMS:
            self.problems.add("[shop]", f"There are {len(shop)} items.", f"Keep to {MAX_ITEMS}.")
        for item in shop.values():
            for id in item.removes:
                with self.problems.at(f"[shop.{item.id}], removes", "removes"):
                    one_of("item", id, {*shop, *dict(blocks)})
        if not any(item.repairs for item in shop.values()):
            self.problems.add("[shop]", "Nothing repairs a token.", "Let one item do so.")
        return tuple(sorted(shop.values(), key=lambda item: item.price))

    def courses(self, base: Ruleset, blocks: Sequence[Mapping[str, Any]]) -> tuple[Course, ...]:
        courses = {course.id: course for course in base.courses}
        seen = set()
        for number, given in enumerate(blocks, 1):
            place = f"[[course]] {number}"
            values = self._values(place, given, COURSE_FIELDS, is_new=True)
            if not values:
                continue
            key = "id" if "id" in values else "name"
            id = values.pop("id", None) or slug(values["name"]) or f"course-{number}"
            if id in seen:
                self.problems.add(place, f"Another course has this {key}.", "Keep one.", key)
            seen.add(id)
            if key == "name" and id in courses:
                values["name"] = courses[id].name  # It keeps its authors' spelling.
            if "stretch" in values:
                values["stretches"] = values.pop("stretch")
            if values.keys() & {"turns", "negatives"}:
                # One length takes the other's place.
                values = {"turns": 0, "negatives": 0} | values
            if (name := values.pop("picture", "")) and self._read_picture:
                with self.problems.at(f"{place}, picture", "picture"):
                    values["picture"] = self._read_picture(name)
            with self.problems.at(place):
                if base.courses and "art" in values:
                    one_of("art", values["art"], [course.art for course in base.courses])
                self._put(courses, Course, id, values)
        return tuple(courses.values())


def parse_rules(
    raw: Mapping[str, Any], file: Path, base: Ruleset, read_picture: PictureReader | None = None
) -> Ruleset:
    """`base` as a file's values change it. All of the file's problems are raised together."""
    reader = _Reader(file, read_picture)
    top: dict[str, Any] = {}
    blocks: dict[str, list[Any]] = {"action": [], "shop": [], "course": []}
    # Key by key, so that one wrong key does not hide the problems in the blocks.
    for key, given in raw.items():
        values = read_fields({key: given}, RULES_FIELDS, str, reader.problems) or {}
        for name, value in values.items():
            if name in blocks:  # To TOML, [Action.track] and [action.break] are under two keys.
                blocks[name] += value
            elif name in top:
                reader.problems.add(name, "Given twice.", "Keep one.", name)
            else:
                top[name] = value
    actions = reader.actions(base, blocks["action"])
    shop = reader.shop(base, blocks["shop"])
    courses = reader.courses(base, blocks["course"])
    reader.problems.report()
    return replace(base, actions=actions, shop=shop, courses=courses, **top)


SCRIB_DOON = parse_rules(
    tomllib.loads(OWN_FILE.read_text("utf-8")), OWN_FILE, Ruleset("", (), (), ())
)
