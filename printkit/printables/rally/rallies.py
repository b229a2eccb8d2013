"""The rally printable: which rallies to print, and their sheets and key."""

from collections.abc import Iterator

from printkit.batches import in_batches
from printkit.document.jobs import Job
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.garage import STOCK
from printkit.games.scrib_doon.rally.race import Rally
from printkit.printables.declaration import Kit, Sample, Seed, Shelf, printable
from printkit.printables.rally import sheet
from printkit.printables.scrib_doon.course_parameters import Courses
from printkit.printables.scrib_doon.own_sheets import frame_for
from printkit.printables.scrib_doon.parameters import Garages, HouseRules, sources
from printkit.printables.scrib_doon.race_runs import AnyGarage, Count, Key, Races, zine_defaults
from printkit.words import Phrase


def _samples(kit: Kit) -> Iterator[Sample]:
    for course in kit.garage.rules.courses:
        caption = Phrase("{course}: rally", course=Phrase.content(course.name))
        yield Sample(f"rally-{course.id}", caption, rally(course, seed=kit.seed, garage=kit.garage))


@printable(
    Shelf.SCRIB_DOON,
    samples=_samples,
    in_name=("courses", "seed"),
    zine_defaults=zine_defaults,
    title="Rally",
    opening={"courses": ["scrapheap-circuit"]},
)
def rally(
    *courses: Courses,
    seed: Seed = None,
    count: Count = None,
    garage: Garages = STOCK,
    any_garage: AnyGarage = False,
    key: Key = False,
    house_rules: HouseRules = None,
) -> Job:
    """Scrib Doon on a drawn road: pencil your line, with no dice.

    With no course, the standard ones. With no seed, a new one is made and shown.
    """
    races = Races.asked_for(courses, seed, count, garage, any_garage, house_rules)

    def rallies() -> Iterator[Rally]:
        return (Rally(*each) for each in races.settings())

    def pages(frame: Frame) -> Iterator[Page]:
        for each in in_batches(rallies()):
            yield from sheet.pages(frame_for(each.garage, frame), each, any_garage)
        if key:
            from printkit.printables.rally import answers

            yield from answers.pages(frame, rallies(), any_garage)

    title = Phrase("Scrib Doon rallies")
    if races.only_course:
        title = Phrase("Scrib Doon rally: {course}", course=Phrase.content(races.only_course))
    return Job(
        title,
        races.file_name("rally"),
        pages,
        seed=races.seed,
        seed_is_new=seed is None,
        sheets=len(races),
        one_sided=key,
        data=lambda: (each.data() for each in rallies()),
        sources=sources(house_rules, courses),
    )
