"""axe-core finds nothing wrong with any kind of page. test_kit checks the gallery."""

from itertools import cycle
from pathlib import Path

import pytest

import printkit
from printkit.document.assets import TEMPLATES
from printkit.printables import registry
from tests import reading, screens

ONE_BEND = printkit.Track("Short", (printkit.Segment("Bend", 5),))
STORY = "# Sands\n\n### Deep\n\n| | B |\n|-|-|\n| 1 | 2 |\n\n- [ ] Go[^1]\n\n> Hm\n\n[^1]: Fast."


def small_zine():
    Path("story.md").write_text(STORY)
    pages = ['"contents"', '"text"\nfile = "story.md"', '"solo"\ncourse = "blue"', '"record"']
    Path("z.toml").write_text('title = "T"' + "".join(f"\n[[page]]\nkind = {p}" for p in pages))
    return printkit.zine("z.toml", seed="A")


# Small ones, since axe-core is slow on long pages.
SMALL = {
    "scoresheet": lambda: printkit.scoresheet("blue-milk-run"),
    "solo": lambda: printkit.solo("blue-milk-run", seed="A", key=True),
    "ledger": lambda: printkit.ledger(races=2),
    "racelog": lambda: printkit.racelog(ONE_BEND),
    "odds": lambda: reading.every_printable()["odds"],
    "cards": lambda: printkit.cards(ONE_BEND),
    "chase": lambda: printkit.chase(1),
    "league": lambda: printkit.league(TEMPLATES / "starters/league.toml", only="standings"),
    "zine": small_zine,
}
KINDS = [name for name in reading.every_printable() if name in registry.all_declared()]
SIZES = dict(zip(dict.fromkeys([*SMALL, *KINDS]), cycle([screens.PHONE, screens.DESK])))


@pytest.mark.parametrize("name", SIZES)
def test_no_kind_of_page_has_a_violation(visit, name):
    page = visit(SMALL[name]() if name in SMALL else reading.every_printable()[name])
    page.set_viewport_size(SIZES[name])
    page.evaluate("document.querySelectorAll('.unfold').forEach(each => each.click())")
    assert screens.axe_violations(page) == []
