"""Values stand under the right heads, and scales measure true."""

import json

import pytest
from pytest import approx

import printkit
from printkit.games.d6.pool import Pool
from tests import placing, reading
from tests.document.bench import Printed
from tests.reading import MM


def only(words, text):
    (word,) = (word for word in words if word.text == text)
    return word


def head_over(words, cell, heads):
    """Of the heads above a cell, the one that is most nearly in line with it."""
    above = [word for word in words if word.text in heads and word.baseline < cell.baseline]
    return min(above, key=lambda head: abs(head.x - cell.x)).text


def test_a_ledger_brings_each_number_forward_in_its_own_place():
    garage = printkit.Garage(credits=735, tokens={"track": 31, "offroad": 32, "break": 33})
    words = placing.words(printkit.ledger(garage=garage).render())
    assert head_over(words, only(words, "735"), {"Balance", "Spent"}) == "Balance"
    # Six tokens are pips, and the rest a number.
    beyond_the_pips = {"Track": "25", "Offroad": "26", "Break": "27"}
    for action, value in beyond_the_pips.items():
        cell = only(words, value)
        above = [w for w in words if w.text in beyond_the_pips and w.baseline < cell.baseline]
        assert max(above, key=lambda word: word.baseline).text == action


def test_the_log_has_a_riders_dice_under_their_heads():
    rider = printkit.Rider("Ana", Pool(6), Pool(2), "Red")
    words = placing.words(printkit.racelog(riders=[rider]).render())
    columns = {"Skill": "6D", "Maneuverability": "2D", "Pool": "8D"}
    for head, value in columns.items():
        assert head_over(words, only(words, value), columns) == head


def test_the_key_has_the_best_result_of_each_turn_in_bold_under_its_number():
    race = printkit.solo("blue-milk-run", seed="key", key=True)
    words = reading.pages(race.render())[-1].extract_words(extra_attrs=["fontname"])
    bold = [word for word in words if "PlexSans-Bold" in word["fontname"]]
    (caption,) = (word for word in bold if word["text"] == "perfect")
    bold = [word for word in bold if word["bottom"] < caption["top"]]
    (data,) = json.loads(race.render("json"))
    for number, turn in enumerate(data["turns"], 1):
        (head,) = (word for word in bold if word["text"] == str(number))
        (best,) = (
            word
            for word in bold
            if word["top"] > head["bottom"] and word["x0"] < head["x0"] < word["x1"]
        )
        assert reading.number(best["text"]) == max(cell["result"] for cell in turn.values())


@pytest.mark.parametrize(("name", "unit"), [("centimeters", 10 * MM), ("inches", 72)])
def test_the_printer_checks_rulers_are_true(name, unit):
    page = Printed(reading.rendered("calibrate"))
    caption = page.word(name)
    numbers = [word for word in page.words if 3 < caption.baseline - word.baseline < 20]
    notches = [each for each in page.shapes if not each.width and 0 < numbers[0].y - each.top < 25]
    longest = max(notch.height for notch in notches)
    whole = sorted(notch.x for notch in notches if notch.height == approx(longest))
    assert len(numbers) > 5
    for word, x in zip(numbers, whole, strict=True):
        assert x - whole[0] == approx(int(word.text) * unit, abs=0.02)
        # Slanted digits reach a little past their own widths.
        assert word.x == approx(x, abs=0.5)


def test_the_printer_checks_grid_counts_millimeters_right_and_up_from_the_middle():
    pdf = reading.rendered("calibrate")
    words, (width, height) = placing.words(pdf, 1), reading.sizes(pdf)[1]
    for text in ("−10", "−5", "+5", "+10"):
        step = reading.number(text) * MM
        on_y, on_x = sorted((word for word in words if word.text == text), key=lambda w: w.x)
        assert (on_x.x, on_y.y) == approx((width / 2 + step, height / 2 - step), abs=0.2)


def test_a_zines_pages_keep_off_the_spine_and_are_numbered_at_the_outer_corner(folder):
    (folder / "z.toml").write_text('title = "Z"\n' + '[[page]]\nkind = "notes"\n' * 2)
    pdf = printkit.zine("z.toml", layout="pages").render()
    width, _ = reading.sizes(pdf)[0]
    left, _, right, _ = reading.ink_box(pdf, 1)
    assert width - right > left + 3 * MM
    assert only(placing.words(pdf, 1), "2").left == approx(left, abs=2)
    left, _, right, _ = reading.ink_box(pdf, 2)
    assert left > width - right + 3 * MM
    assert only(placing.words(pdf, 2), "3").right == approx(right, abs=2)
