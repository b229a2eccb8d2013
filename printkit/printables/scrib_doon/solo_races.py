"""The solo printable: which races to print, and their sheets and key."""

from collections.abc import Iterator

from printkit.document.jobs import Job
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.garage import STOCK
from printkit.printables.declaration import Kit, Sample, Seed, Shelf, printable
from printkit.printables.scrib_doon import solo_pages
from printkit.printables.scrib_doon.course_parameters import Courses
from printkit.printables.scrib_doon.own_sheets import frame_for
from printkit.printables.scrib_doon.parameters import (
    Garages,
    HouseRules,
    sources,
)
from printkit.printables.scrib_doon.race_runs import AnyGarage, Count, Key, Races, zine_defaults
from printkit.printables.scrib_doon.solo_sheet import SoloSheet
from printkit.words import Phrase


class SoloJob(Job, frozen=True, kw_only=True):
    """A job that also tells its races, which a zine needs for its record and its key."""

    races: Races


def _samples(kit: Kit) -> Iterator[Sample]:
    for course in kit.garage.rules.courses:
        job = solo(course, seed=kit.seed, garage=kit.garage)
        caption = Phrase("{course}: solo race", course=Phrase.content(course.name))
        yield Sample(f"solo-{course.id}", caption, job)


@printable(
    Shelf.SCRIB_DOON,
    samples=_samples,
    in_name=("courses", "seed"),
    zine_defaults=zine_defaults,
    title="Solo race",
    opening={"courses": ["tibana-speedway"]},
)
def solo(
    *courses: Courses,
    seed: Seed = None,
    count: Count = None,
    garage: Garages = STOCK,
    any_garage: AnyGarage = False,
    key: Key = False,
    house_rules: HouseRules = None,
) -> Job:
    """Pre-rolled Scrib Doon races that need no dice.

    With no course, the standard ones. With no seed, a new one is made and shown.
    """
    races = Races.asked_for(courses, seed, count, garage, any_garage, house_rules)

    def pages(frame: Frame) -> Iterator[Page]:
        yield from solo_pages.pages_of_all(
            SoloSheet(frame_for(race.garage, frame), race, any_garage) for race in races
        )
        if key:
            from printkit.printables.scrib_doon import answer_key

            yield from answer_key.pages(frame, ((race, any_garage) for race in races))

    title = Phrase("Scrib Doon solo races")
    if races.only_course:
        title = Phrase("Scrib Doon solo race: {course}", course=Phrase.content(races.only_course))
    return SoloJob(
        title,
        races.file_name("solo"),
        pages,
        seed=races.seed,
        seed_is_new=seed is None,
        sheets=len(races),
        one_sided=key,
        data=lambda: (race.data() for race in races),
        sources=sources(house_rules, courses),
        races=races,
    )
