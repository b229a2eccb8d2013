"""The solo printable: which races to print, and their sheets and key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated

from printkit.declare.parameters import Ask, Values
from printkit.document.jobs import MAX_SHEETS, Job
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.errors import blaming
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.solo import Race
from printkit.games.stream import clean_seed, new_seed
from printkit.printables.declaration import Kit, Sample, Seed, Shelf, printable
from printkit.printables.scrib_doon import answer_key, solo_sheet
from printkit.printables.scrib_doon.course_parameters import Courses
from printkit.printables.scrib_doon.parameters import (
    Garages,
    HouseRules,
    each_garage,
    sources,
    whose,
)
from printkit.words import Phrase


@dataclass(frozen=True)
class Races:
    """Every seed's race on every course in every garage, rolled afresh on each pass."""

    seeds: Sequence[str]
    courses: Sequence[Course]
    garages: Sequence[Garage]
    any_garage: bool

    def __len__(self) -> int:
        return len(self.seeds) * len(self.courses) * len(self.garages)

    def __iter__(self) -> Iterator[Race]:
        for garage, seed, course in product(self.garages, self.seeds, self.courses):
            yield Race(seed, course, garage)


class SoloJob(Job, frozen=True, kw_only=True):
    """A job that also tells its races, which a zine needs for its record and its key."""

    races: Races


def _samples(kit: Kit) -> Iterator[Sample]:
    for course in kit.garage.rules.courses:
        job = solo(course, seed=kit.seed, garage=kit.garage)
        caption = Phrase("{course}: solo race", course=Phrase.content(course.name))
        yield Sample(f"solo-{course.id}", caption, job)


def _zine_defaults(arguments: Values, seed: str) -> Values:
    return {"seed": seed, "any_garage": "garage" not in arguments}


@printable(
    Shelf.SOLO,
    samples=_samples,
    in_name=("courses", "seed"),
    zine_defaults=_zine_defaults,
    title="Solo race",
    opening={"courses": ["tibana-speedway"]},
)
def solo(
    *courses: Courses,
    seed: Seed = None,
    count: Annotated[
        int | None,
        Ask(
            "So many races, with the seeds SEED-1, SEED-2 and so on.",
            limits=(1, MAX_SHEETS),
            label="Races on each course",
            common=True,
        ),
    ] = None,
    garage: Garages = STOCK,
    any_garage: Annotated[bool, Ask("A board that works with any upgrades and tokens.")] = False,
    key: Annotated[
        bool, Ask("Add pages with every result.", label="Answer key", common=True)
    ] = False,
    house_rules: HouseRules = None,
) -> Job:
    """Pre-rolled Scrib Doon races that need no dice.

    With no course, the standard ones. With no seed, a new one is made and shown.
    """
    garages = each_garage(garage, house_rules)
    rules = garages[0].rules
    found = [rules.find_course(course) for course in courses] or rules.standard_courses
    first_seed = seed or new_seed()
    with blaming("seed"):
        numbered = [clean_seed(f"{first_seed}-{number + 1}") for number in range(count or 0)]
    races = Races(numbered or [first_seed], found, garages, any_garage)

    def pages(frame: Frame) -> Iterator[Page]:
        for race in races:
            yield from solo_sheet.pages(frame, race, any_garage)
        if key:
            yield from answer_key.pages(frame, ((race, any_garage) for race in races))

    only_course = found[0].name if len(found) == 1 else ""
    title = Phrase("Scrib Doon solo races")
    if only_course:
        title = Phrase("Scrib Doon solo race: {course}", course=Phrase.content(only_course))
    return SoloJob(
        title,
        f"solo {only_course} {first_seed} {whose(garages)}",
        pages,
        seed=first_seed,
        seed_is_new=seed is None,
        sheets=len(races),
        one_sided=key,
        data=lambda: (race.data() for race in races),
        sources=sources(house_rules, courses),
        races=races,
    )
