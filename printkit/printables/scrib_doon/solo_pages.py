"""The pages of solo races. A print run finds once how they fit, and makes them in batches."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from printkit.batches import in_batches
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.solo import Race
from printkit.printables import parts
from printkit.printables.scrib_doon.solo_sheet import (
    SoloSheet,
    Try,
    compactness,
    stints,
    type_scales,
)


@lru_cache(maxsize=64)
def _tries(
    frame: Frame, course: Course, stock: Garage, any_garage: bool, in_league: bool
) -> dict[range, list[Try]]:
    """What is worth trying for each leg, found on a sample so that a run lays pages out once."""
    sample = SoloSheet(frame, Race("SAMPLE", course, stock, in_league=in_league), any_garage)
    # A second board is worth a second page of a full sheet, rather than smaller type.
    sizes = type_scales(frame)[:1] if any_garage and parts.wide(frame) else type_scales(frame)
    found = {}
    for leg in stints(frame, sample.race, any_garage):
        # The scene gives way before the type does.
        tries = [(compact, scale) for scale in sizes for compact in compactness(leg)]
        while tries and not sample.single(leg, *tries[0]):
            del tries[0]
        found[leg] = tries
    return found


def _drafted(sheet: SoloSheet) -> tuple[SoloSheet, dict[range, list[Try]]]:
    """The sheet and its tries, with the blocks of each leg's first try made."""
    race = sheet.race
    by_leg = _tries(sheet.frame, race.course, race.garage.stock, sheet.any_garage, race.in_league)
    for leg, tries in by_leg.items():
        if tries:
            compact, _ = tries[0]
            sheet.draft(leg, compact)
    return sheet, by_leg


def pages_of_all(sheets: Iterable[SoloSheet]) -> Iterator[Page]:
    """The pages of a print run. Its races are rolled, drafted and laid out a batch at a time."""
    for sheet, by_leg in in_batches(map(_drafted, in_batches(sheets))):
        yield from sheet.as_sheet(
            page for leg, tries in by_leg.items() for page in sheet.pages(leg, tries)
        )


def pages(frame: Frame, race: Race, any_garage: bool, occasion: str = "") -> list[Page]:
    return list(pages_of_all([SoloSheet(frame, race, any_garage, occasion)]))
