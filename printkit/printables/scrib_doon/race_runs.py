"""What solo races and rallies ask for, and the run of races that comes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Self

from printkit.declare.parameters import Ask, Values
from printkit.document.jobs import MAX_SHEETS
from printkit.errors import blaming
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import new_seed, numbered_seed
from printkit.printables.scrib_doon.course_parameters import Courses
from printkit.printables.scrib_doon.parameters import Garages, HouseRules, each_garage, whose

Count = Annotated[
    int | None,
    Ask(
        "So many races, with the seeds SEED-1, SEED-2 and so on.",
        limits=(1, MAX_SHEETS),
        label="Races on each course",
        common=True,
    ),
]
AnyGarage = Annotated[bool, Ask("A board that works with any upgrades and tokens.")]
Key = Annotated[bool, Ask("Add pages with every result.", label="Answer key", common=True)]


def zine_defaults(arguments: Values, seed: str) -> Values:
    return {"seed": seed, "any_garage": "garage" not in arguments}


@dataclass(frozen=True)
class Races:
    """Every seed's race on every course in every garage, rolled afresh on each pass."""

    seed: str
    """As it was given or made. With a count, the races' own `seeds` are numbered from it."""
    seeds: Sequence[str]
    courses: Sequence[Course]
    garages: Sequence[Garage]
    any_garage: bool

    @classmethod
    def asked_for(
        cls,
        courses: Sequence[Courses],
        seed: str | None,
        count: Count,
        garage: Garages,
        any_garage: bool,
        house_rules: HouseRules,
    ) -> Self:
        """With no course, the standard ones. With no seed, a new one."""
        garages = each_garage(garage, house_rules)
        rules = garages[0].rules
        found = [rules.find_course(course) for course in courses] or rules.standard_courses
        seed = seed or new_seed()
        with blaming("seed"):
            numbered = [numbered_seed(seed, number + 1) for number in range(count or 0)]
        return cls(seed, numbered or [seed], found, garages, any_garage)

    def __len__(self) -> int:
        return len(self.seeds) * len(self.courses) * len(self.garages)

    def settings(self) -> Iterator[tuple[str, Course, Garage]]:
        for garage, seed, course in product(self.garages, self.seeds, self.courses):
            yield seed, course, garage

    def __iter__(self) -> Iterator[Race]:
        return (Race(*each) for each in self.settings())

    @property
    def only_course(self) -> str:
        """Its name, or nothing if there are several."""
        return self.courses[0].name if len(self.courses) == 1 else ""

    def file_name(self, kind: str) -> str:
        return f"{kind} {self.only_course} {self.seed} {whose(self.garages)}"
