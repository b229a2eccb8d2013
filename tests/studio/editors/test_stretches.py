"""A course's stretches in the house-rules editor: a list inside a list."""

import pytest

from printkit.games.scrib_doon.courses import Stretch
from printkit.inputs.house_rules import read_rules
from tests.studio.driving import field, press, save, start
from tests.studio.editors.test_toml_files import edited

BLOCKS = """\
[[course]]
name = "One"
turns = 8

[[course.stretch]]
name = "A"  # the first

[[course.stretch]]
name = "B"
twists = ["fog"]

[[course]]
name = "Two"
turns = 8
"""
INLINE = """course = [
    { name = "One", turns = 8, stretch = [{ name = "A" }, { name = "B", twists = ["fog"] }] },
    { name = "Two", turns = 8 },
]"""


def stretches(path="file.toml"):
    return [course.stretches for course in read_rules(path).courses[9:]]


@pytest.mark.parametrize("text", [BLOCKS, INLINE], ids=["blocks", "inline"])
def test_stretches_are_moved_changed_added_and_removed(text):
    def change(values):
        one, two = values["course"]
        a, b = one["stretch"]
        one |= {"tagline": "Go.", "stretch": [b | {"question": "Why?"}, {"name": "C"}, a]}
        two["stretch"] = [{"name": "D", "twists": ["wall"]}, {"name": "E"}]
        values["course"] = [two, one, {"name": "Three", "turns": "4", "stretch": [{"name": "F"}]}]

    changed = edited("house-rules", text, change)
    assert stretches() == [
        (Stretch("D", twists=("wall",)), Stretch("E")),
        (Stretch("B", "Why?", ("fog",)), Stretch("C"), Stretch("A")),
        (Stretch("F"),),
    ]
    assert read_rules("file.toml").find_course("one").tagline == "Go."
    assert (b"# the first" in changed) == (text is BLOCKS)
    edited("house-rules", changed, lambda values: values["course"][1]["stretch"].clear())
    assert list(map(len, stretches())) == [2, 0, 1]


def test_a_stretch_is_added_in_a_browser(open_tab):
    tab = start(open_tab, "House rules")
    press(tab, "Salt Flats")
    press(tab, "Add a stretch")
    field(tab, "Story question").last.fill("Who, {racer}?")
    field(tab, "Twists 1").select_option("Clear")
    press(tab, "Duplicate this course")
    tab.keyboard.insert_text("Salt Flats Again")
    save(tab)
    first, copy = stretches("my-house-rules.toml")
    assert first == copy
    crust, mirage, added = first
    assert (crust.name, mirage.name) == ("The Crust", "The Mirage")
    assert added == Stretch("New stretch", "Who, {racer}?", ("clear",))
