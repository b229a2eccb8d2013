"""Naming the language of the user's own text changes nothing in the English edition."""

import pytest

import printkit
from tests import reading

JOBS = {
    "chase": printkit.chase,
    "rules": printkit.rules,
    "odds": lambda: printkit.odds_page(printkit.race_odds("kestar")),
}


@pytest.mark.parametrize("name", JOBS)
def test_the_pages_look_the_same(name):
    usual, german = JOBS[name]().render(), JOBS[name]().render(lang="de", words="en")
    assert reading.page_texts(german) == reading.page_texts(usual)
    for at in range(len(reading.sizes(usual))):
        assert reading.picture(german, at) == reading.picture(usual, at)
