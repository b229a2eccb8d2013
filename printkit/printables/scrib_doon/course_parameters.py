"""How Scrib Doon's printables ask for courses: by name, or by a length of the user's own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import structs

from printkit.declare import fields
from printkit.declare.parameters import Ask, FilePath, MadeBy
from printkit.errors import blaming, refusal
from printkit.games.scrib_doon.cast import read_person, read_side
from printkit.games.scrib_doon.courses import MAX_NEGATIVES, MAX_TURNS, Course, custom_course, slug
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.inputs.house_rules import course_picture, read_rules
from printkit.printables.scrib_doon.parameters import HouseRules, course_names, under_house_rules

_OWN_COURSE = "A course of your own"
_COURSES = Ask(
    "A course's id or name, or the start of either.",
    "COURSE",
    suggestions=list(course_names(SCRIB_DOON)),
    aliases=("course",),
    is_argument=True,
    names=course_names(SCRIB_DOON),
    names_given=under_house_rules(course_names),
    hint="",
    common=True,
    replaces=("turns", "negatives", "name"),
)
_CourseNames = Annotated[Sequence[str], _COURSES]
_CourseName = Annotated[Sequence[str], structs.replace(_COURSES, label="Course", takes_one=True)]
_Turns = Annotated[
    int | None,
    Ask(
        "A custom course of so many turns.",
        limits=(1, MAX_TURNS),
        label="Course’s turns",
        hint="",
        replaces=("courses", "negatives"),
        group=_OWN_COURSE,
    ),
]
_Negatives = Annotated[
    int | None,
    Ask(
        "A custom course that ends on so many negative results.",
        limits=(1, MAX_NEGATIVES),
        label="Course’s negatives",
        hint="In place of turns: it ends on so many negative results.",
        replaces=("courses", "turns"),
        group=_OWN_COURSE,
    ),
]
_Name = Annotated[
    str | None,
    Ask(
        "The custom course's name.",
        "TEXT",
        parse=fields.name,
        label="Course’s name",
        hint="",
        replaces=("courses",),
        group=_OWN_COURSE,
    ),
]
_OWN_LOOK = "The course’s own picture and people"
_Picture = Annotated[
    FilePath | None,
    Ask("A picture of your own for the course.", holds=("picture",), hint="", group=_OWN_LOOK),
]
_Rival = Annotated[
    str | None,
    Ask("The rival's name. No name changes the dice.", "NAME", parse=read_person, group=_OWN_LOOK),
]
_Friends = Annotated[
    Sequence[str],
    Ask(
        "A friend's name, up to three times.",
        "NAME",
        option="friend",
        hint="",
        noun="friend",
        group=_OWN_LOOK,
    ),
]
_Enemies = Annotated[
    Sequence[str],
    Ask(
        "An enemy's name, up to three times.",
        "NAME",
        option="enemy",
        hint="",
        noun="enemy",
        group=_OWN_LOOK,
    ),
]


def own_course(
    course: str | Course,
    *,
    picture: FilePath | None = None,
    rival: str | None = None,
    friends: Sequence[str] = (),
    enemies: Sequence[str] = (),
) -> Course:
    """A course with a picture, rival, friends or enemies of your own. Its dice stay the same."""
    own: dict[str, Any] = {}
    for name, value, read in (
        ("picture", picture, lambda path: course_picture(Path(path))),
        ("rival", rival, read_person),
        ("friends", friends, read_side),
        ("enemies", enemies, read_side),
    ):
        if value:
            with blaming(name):
                own[name] = read(list(value) if isinstance(value, tuple) else value)
    return replace(SCRIB_DOON.find_course(course), **own)


def _of_this_length(
    rules: Ruleset, typed: str, turns: int | None, negatives: int | None
) -> Course | None:
    """The course that has this id, or whose id starts so. Another length for it is refused."""
    for course in rules.courses:
        if typed.casefold() == course.id or course.id.startswith(f"{typed}-"):
            if (turns or 0, negatives or 0) == (course.turns, course.negatives):
                return course
            raise refusal(
                "{course} has a length of its own: {length}.",
                "Leave out {turns} and {negatives}, or give {name} in place of the course.",
                field="turns" if turns else "negatives",
                course=course.name,
                length=course.length,
            )
    return None


def _courses(
    *,
    courses: _CourseNames = (),
    turns: _Turns = None,
    negatives: _Negatives = None,
    name: _Name = None,
    house_rules: HouseRules = None,
) -> list[Course]:
    rules = read_rules(house_rules)
    # A name that was typed without quotes arrives in pieces.
    whole = slug(" ".join(courses))
    if whole and any(whole in (course.id, slug(course.name)) for course in rules.courses):
        courses = [" ".join(courses)]
    has_only_a_length = len(courses) == 1 and not name and (turns or negatives)
    if has_only_a_length and (known := _of_this_length(rules, courses[0], turns, negatives)):
        return [known]
    found = [rules.find_course(course) for course in courses]
    if (name, turns, negatives) != (None, None, None):
        with blaming("turns"):
            found.append(custom_course(name, turns=turns, negatives=negatives))
    return found


def _own_courses(
    *,
    courses: _CourseNames = (),
    turns: _Turns = None,
    negatives: _Negatives = None,
    name: _Name = None,
    house_rules: HouseRules = None,
    picture: _Picture = None,
    rival: _Rival = None,
    friends: _Friends = (),
    enemies: _Enemies = (),
) -> list[Course]:
    found = _courses(
        courses=courses, turns=turns, negatives=negatives, name=name, house_rules=house_rules
    )
    if not (picture or rival or friends or enemies):
        return found
    return [
        own_course(course, picture=picture, rival=rival, friends=friends, enemies=enemies)
        for course in found or read_rules(house_rules).standard_courses
    ]


def _one_course(
    *,
    courses: _CourseName = (),
    turns: _Turns = None,
    negatives: _Negatives = None,
    name: _Name = None,
    house_rules: HouseRules = None,
) -> Course:
    # Beside a length, what stands in the course's place is a custom one's name, unless it is an id.
    if len(courses) == 1 and not name and (turns or negatives):
        known = _of_this_length(read_rules(house_rules), courses[0], turns, negatives)
        return known or custom_course(courses[0], turns=turns, negatives=negatives)
    found = _courses(
        courses=courses, turns=turns, negatives=negatives, name=name, house_rules=house_rules
    )
    if len(found) != 1:
        raise refusal("This is for one course.", "Give its name, or {turns} or {negatives}.")
    return found[0]


Courses = Annotated[str | Course, MadeBy(_own_courses)]
"""The type of each of a printable's *courses."""
OneCourse = Annotated[str | Course, MadeBy(_one_course)]
