"""What pages say of house rules, and what happens where the rules take much room."""

import re
from pathlib import Path

import pytest

import printkit
from printkit import PrintkitError
from tests import reading

EFFECT = "Once a race you may roll any die again, but tell a story about it first. " * 3
LONG_SHOP = "".join(
    f'[shop.item{at}]\nname = "Overcomplicated Gadget No. {at}"\nprice = 9\neffect = "{EFFECT}"\n'
    for at in range(13)
)
LONG_ACTIONS = "".join(
    f'[action.{id}]\nname = "WWWWWW MMMMMMM WWWWWW MMMMMM WWW {id}"\n'
    for id in ("track", "offroad", "break")
)


def rules(text):
    Path("rules.toml").write_text(text, "utf-8")
    return "rules.toml"


def test_a_seasons_long_shop_is_whole():
    pages = reading.page_texts(printkit.zine(house_rules=rules(LONG_SHOP), layout="pages").render())
    shop = " ".join(page for page in pages if "The Shop" in page)
    assert all(f"Gadget No. {at} " in shop for at in range(13))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (LONG_SHOP, {}, "The shop in these house rules"),
        (LONG_ACTIONS, {}, "The actions' names in these house rules"),
        ("purse = 5", {"margin": "22mm"}, "The pocket game does not fit inside so wide a margin"),
    ],
    ids=["shop", "action", "margin"],
)
def test_a_pocket_game_that_does_not_fit_names_the_cause(text, options, cause):
    with pytest.raises(PrintkitError, match=f"^{cause}"):
        printkit.zine(layout="mini", seed="A", house_rules=rules(text)).render(**options)


def test_a_page_explains_the_double_dagger_only_if_it_uses_it():
    pages = reading.page_texts(printkit.zine(seed="A", layout="pages").render())
    naming = [page for page in pages if "house rules season" in page]
    assert {min(page.count("‡"), 2) for page in naming} == {0, 2}


@pytest.mark.parametrize("paper", ["a4", "a5", "105x148mm"])
def test_a_makers_own_prompts_are_not_signed_by_printkit(paper):
    own = rules('[[course]]\nname = "Flue"\nturns = 5\nsparks = ["Soot falls"]')
    theirs, ours = (
        reading.text(printkit.solo(course, seed="A", house_rules=own).render(paper=paper))
        for course in ("flue", "blue")
    )
    assert "Soot falls" in theirs and "Soot falls" not in ours
    assert "BY PRINTKIT" not in theirs.upper()


def test_a_full_page_keeps_a_makers_own_prompts():
    course = '[[course]]\nname = "Flue"\n{}\nsparks = ["Soot falls"]'
    for sheet in (
        printkit.solo("flue", any_garage=True, house_rules=rules(course.format("turns = 12"))),
        printkit.scoresheet("flue", house_rules=rules(course.format("negatives = 11"))),
    ):
        assert "Soot falls" in reading.text(sheet.render())


@pytest.mark.parametrize("seed", ["A", "X" * 60])
def test_the_kits_races_have_different_seeds_that_reprint_them(seed):
    from printkit.api.kit_files import Kit, contents

    shelves = contents(Kit(seed, printkit.Garage())).values()
    jobs = {sample.name: sample.job for shelf in shelves for sample in shelf}
    seeds = set()
    for name in ("solo-blue-milk-run", "zine-mini", "zine-booklet"):
        text = reading.squeezed(reading.text(printkit.Printable(jobs[name]).render()))
        printed = re.search(r"Seed([A-Z-]+)·", text)[1]
        seeds.add(printed)
        again = reading.text(printkit.solo("blue", seed=printed).render())
        assert re.search(r"RIVAL TO BEAT.*?(\w+ \w+),? [+−]", again)[1].replace(" ", "") in text
    assert len(seeds) == 3
