"""The ledger, the scoresheet and the rules page take everything from a garage and its rules."""

import re
from dataclasses import replace

import pytest

import printkit
from printkit import Garage
from printkit.document.jobs import Job
from printkit.games.dice import DiceFormula, parse_formula
from printkit.games.scrib_doon.rules_file import SCRIB_DOON
from printkit.games.scrib_doon.ruleset import Item
from printkit.printables.scrib_doon import rules_page
from tests import reading
from tests.document.bench import Printed

LONG_NAME = "The **Very** Long-Range Air Horn of the Outer Moons"
FIRST, *OTHERS = SCRIB_DOON.actions
HOUSE_RULES = replace(
    SCRIB_DOON,
    name="Tuesday rules",
    actions=(replace(FIRST, stock=DiceFormula(7, 4), upgraded=parse_formula("D10 - D3")), *OTHERS),
    shop=(
        *(replace(item, name=f"Part {at}") for at, item in enumerate(SCRIB_DOON.shop)),
        Item("horn", LONG_NAME, 15, "make an enemy a friend"),
    ),
)


def ledger_inputs(garage, folder):
    page = reading.soup(printkit.ledger(garage=garage).render("html"))
    prefix = f"ledger/{folder}/"
    return {each["name"].removeprefix(prefix): each for each in page.select(f'[name^="{prefix}"]')}


def ticked(inputs):
    return [name for name, each in inputs.items() if each.has_attr("checked")]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ledger_is_one_page_with_its_rows_and_the_shop(paper):
    pdf = printkit.ledger().render(paper=paper)
    assert len(reading.sizes(pdf)) == 1
    printed = Printed(pdf)
    head, price = printed.word("#"), printed.word("Price")
    rows = [word.text for word in printed.words if abs(word.x - head.x) < 2 and word.y > head.y]
    assert rows[:20] == [str(number) for number in range(1, 21)]
    shop = [word for word in printed.words if word.left > price.left - 10 and word.y > price.y]
    prices = [word for word in shop if abs(word.x - price.x) < 1][:7]
    assert [word.text for word in prices] == ["10", "100", "150", "200", "500", "700", "1,000"]
    said = " ".join(word.text for word in shop if word.left > prices[-1].right)
    names = ("Repair", "Speed", "Handling", "Paint", "Uninstall", "The Cheater", "Sponsorship")
    assert sorted(names, key=said.index) == list(names)
    assert "D6 − D4 (average +1.2, was +0.6)" in said


def test_only_what_can_be_owned_has_a_tick():
    owned = ledger_inputs(Garage(upgrades=["handling", "horn"], rules=HOUSE_RULES), "owned")
    assert list(owned) == ["speed", "handling", "rulebook", "decal", "horn"]
    assert ticked(owned) == ["handling", "horn"]


@pytest.mark.parametrize(("tokens", "pips", "more"), [(0, 0, ""), (6, 6, ""), (999, 6, "993")])
def test_pips_and_a_number_hold_any_count_of_tokens(tokens, pips, more):
    inputs = ledger_inputs(Garage(tokens={"track": 1, "break": tokens}), "tokens")
    assert ticked(inputs) == ["track/1", *(f"break/{at}" for at in range(1, pips + 1))]
    assert inputs["break/more"].get("value", "") == more


def test_an_owned_part_fills_the_socket_under_its_name():
    def filled(garage):
        printed = Printed(printkit.ledger(garage=garage).render())
        return {(box.x, box.y) for box in printed.boxes if box.curved and box.fill}, printed

    (bare, _), (fitted, printed) = filled(Garage()), filled(Garage(upgrades=["handling"]))
    ((x, y),) = fitted - bare
    name = next(word for word in printed.words if word.text == "Handling")
    assert name.left < x < name.right + name.right - name.left
    assert name.y < y


def test_a_fillable_ledger_leaves_its_marks_to_its_fields():
    def discs(garage):
        printed = Printed(printkit.ledger(garage=garage).render(fillable=True))
        return [box for box in printed.boxes if box.curved and box.fill]

    assert len(discs(Garage(upgrades=["speed"], tokens={"track": 2}))) == len(discs(Garage()))


@pytest.mark.parametrize("paper", ["a5", "half-letter"])
def test_a_season_s_ledger_is_one_page_of_a_booklet(paper):
    assert len(reading.sizes(printkit.ledger(races=9).render(paper=paper))) == 1


@pytest.mark.parametrize("paper", ["a4", "105x148.5mm"])
def test_house_rules_are_printed_as_they_are(paper):
    job = Job("Rules", "rules", lambda frame: rules_page.pages(frame, HOUSE_RULES))
    ledger = printkit.ledger(garage=Garage(rules=HOUSE_RULES))
    rules, sheet = (each.render(paper=paper) for each in (printkit.Printable(job), ledger))
    for pdf in (rules, sheet):
        words = reading.text(pdf)
        assert all(part in words for part in ("**Very**", "D7 − 4", "Part 6"))
        assert "Decal" not in words
        assert not any(map(reading.overlaps, reading.pages(pdf)))
    words = reading.text(rules)
    assert "a D7, a D12 and a D20. Upgrades add a D3, a D8 and a D10." in words
    assert "4 − 4 is 0, so again: 6 − 4 +2 +2" in words


def test_a_scoresheet_has_its_course_s_flavor_and_sparks():
    course = SCRIB_DOON.find_course("blue-milk-run")
    printed = Printed(printkit.scoresheet(course).render())
    words = " ".join(word.text for word in printed.words)
    assert all(line in words for line in (course.description, *course.sparks, "are an extra"))


@pytest.mark.parametrize("garage", [Garage(), Garage(upgrades=["handling"], tokens={"track": 2})])
def test_a_scoresheet_explains_tokens_first_and_names_a_score_that_is_beaten_half_the_time(garage):
    words = reading.text(printkit.scoresheet("tibana", garage=garage).render())
    assert words.index("tokens come from earlier races") < words.index("Take off 1 for each token")
    good = reading.number(re.search(r"Over (\S+) is a good score", words)[1])
    assert 0.45 < printkit.race_odds("tibana", over=good, garage=garage).best < 0.55
