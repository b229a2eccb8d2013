"""The chase's tracker and rules, read back."""

import re
from pathlib import Path

import pytest
from pytest import approx

import printkit
from tests import reading
from tests.document.bench import Printed


def spaces_of(printed):
    """The word under each space of the page's first track, by its total."""
    caught = next(word for word in printed.words if word.text == "CAUGHT")
    below = (line for line in printed.lines if line[0].y > caught.y)
    scale = next(line for line in below if line[0].text.startswith("−"))
    return caught, {reading.number(word.text): word for word in scale}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("rolls", "trackers"), [(1, 3), (6, 2), (30, 1), (60, 1)])
def test_the_risk_is_open_on_the_last_roll_and_in_a_tie_break(rolls, trackers, paper):
    (words,) = reading.page_texts(printkit.chase(rolls).render(paper=paper))
    assert words.count("RUNNER") == trackers
    assert re.findall(r"(\d+) P C R\b", words) == [str(rolls)] * trackers
    assert len(re.findall(r"\d+ P C\b", words)) == rolls * trackers
    # In three tables side by side the label takes two lines, and PDFium marks the hyphen there.
    assert len(re.findall("Dead heat† P C R", words)) == 2 * trackers


@pytest.mark.parametrize("paper", ["a4", "a5", "105x148.5mm"])
def test_a_tracker_teaches_the_game_on_one_page(paper):
    (words,) = reading.page_texts(printkit.chase().render(paper=paper))
    needed = (
        "You need a pencil, a D6, a D12 and a D20",
        "The runner makes every roll",
        "is not 0.†",
    )
    assert [part for part in needed if part not in words] == []


def test_the_chase_is_lost_below_zero_and_won_above_it():
    printed = Printed(printkit.chase(30).render())
    caught, spaces = spaces_of(printed)
    assert list(spaces) == list(range(-10, 11))
    assert caught.right < spaces[0].x < printed.word("ESCAPED").left
    bands = "CAUGHT on any total below 0 ESCAPED on any total above 0"
    assert bands in reading.text(printkit.chase().render())
    outlines = [box.x for box in printed.boxes if box.weight and caught.y < box.y < spaces[0].y]
    # The marker over 0 comes first.
    _, *on_the_track = (x for x in outlines if spaces[-10].left < x < spaces[10].right)
    assert on_the_track == approx([word.x for word in spaces.values()], abs=0.5)


def test_the_example_marks_each_roll_in_the_space_of_its_total():
    pdf = printkit.rules("chase").render()
    rows = re.findall(r"(\d) [PCR] (\d+) − (\d+) = (\S+) (\S+)", reading.text(pdf))
    printed = Printed(pdf)
    caught, spaces = spaces_of(printed)
    marks = {word.text: word for word in printed.words if caught.y + 5 < word.y < spaces[0].y - 5}
    assert len(rows) == len(marks) == 6
    so_far = 0
    for roll, face, less, result, total in rows:
        so_far += int(face) - int(less)
        assert (reading.number(result), reading.number(total)) == (int(face) - int(less), so_far)
        assert marks[roll].x == approx(spaces[so_far].x, abs=1)


def test_a_seed_tells_the_same_story_for_good():
    (words,) = reading.page_texts(printkit.chase(seed="otter").render())
    told = (
        "The Night Docks",
        "The captain who bought your map of nowhere.",
        "The crate under your arm has started to tick.",
        "A rising drawbridge",
        "P Run uphill",
        "C Cross the lock gates",
        "R Throw the first chair",
    )
    assert [part for part in told if part not in words] == []
    # Only the last roll offers its obstacle's risk.
    assert "Leap the gap" not in words


def test_the_gms_own_story_comes_first_and_the_seed_fills_its_gaps():
    own = printkit.chase(seed="otter", pursuer="A **goose**", obstacles=["A stile"])
    words = reading.text(own.render())
    assert "A **goose**" in words
    assert "captain" not in words
    assert "started to tick" in words
    assert words.index("A stile") < words.index("A rising drawbridge")
    words = reading.text(printkit.chase(seed="otter", stakes="A pie").render())
    assert "A pie" in words and "captain" in words and "started to tick" not in words


def test_a_setting_of_the_gms_own_is_played_in_order_and_checked():
    setting = (
        'pursuer = "Bees"\n[[obstacle]]\nname = "Pond"\n[[obstacle]]\nname = "Shed"\nrisk = "Dig"'
    )
    Path("s.toml").write_text(setting)
    assert re.search(
        "Bees.*Pond.*Shed.*Dig", reading.text(printkit.chase(2, setting="s.toml").render())
    )
    Path("s.toml").write_text(setting.replace("risk", "rsik"))
    with pytest.raises(printkit.PrintkitError, match=r"(?s)obstacle 2.*Did you mean 'risk'"):
        printkit.chase(setting="s.toml")
    Path("s.toml").write_text(f"stakes = {['A pie'] * 101}")
    with pytest.raises(printkit.PrintkitError, match=r"(?s)stakes.*cannot be 101"):
        printkit.chase(setting="s.toml")


def test_a_chase_with_more_rolls_than_obstacles_goes_round_again():
    Path("s.toml").write_text('[[obstacle]]\nname = "Pond"\n[[obstacle]]\nname = "Shed"')
    text = reading.text(printkit.chase(3, setting="s.toml").render())
    assert re.findall("Pond|Shed", text) == ["Pond", "Shed", "Pond"]
