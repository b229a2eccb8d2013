"""What the racing system's authors did not write has a dagger, and its page explains the mark."""

import pytest

import printkit
from printkit.games.d6.pool import Pool
from printkit.games.d6.riders import Rider
from tests import reading

TEAM = "exactly one PC†"
CARRIED = "the segment before adds.†"
D6_SYSTEM = (
    "As in the D6 system, roll skill plus maneuverability; meeting the difficulty succeeds.†",
    "that system’s Wild Die: a 6 is added and rolled again, as often as it comes.†",
    "The D6 system’s levels are Very Easy",
    "Heroic 31 and up.†",
)


@pytest.mark.parametrize(
    ("make", "rulings"),
    [
        (lambda: printkit.rules("d6"), (*D6_SYSTEM, TEAM, CARRIED)),
        (
            lambda: printkit.cards(layout="pages", backs="long-edge"),
            (*D6_SYSTEM, TEAM, CARRIED, "Meet the difficulty to pass.†"),
        ),
        (lambda: printkit.racelog(teams=True), (TEAM, CARRIED)),
        (lambda: printkit.overview(riders=[Rider("Ann", Pool(9))]), ("scored as written.†",)),
    ],
    ids=["rules", "cards", "log", "overview"],
)
def test_rulings_are_marked(make, rulings):
    pages = [reading.squeezed(page) for page in reading.page_texts(make().render())]
    for ruling in rulings:
        page = next((page for page in pages if reading.squeezed(ruling) in page), None)
        assert page, ruling
        assert "†printkit’sruling" in page or "Rulings(†)" in page
