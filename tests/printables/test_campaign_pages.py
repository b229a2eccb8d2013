"""The rally zine on paper."""

import re
from statistics import median

import pytest

import printkit
from printkit.games.dice import signed
from printkit.games.scrib_doon.campaign.races import RULES, heats
from tests import placing, reading


@pytest.mark.parametrize(("paper", "seed"), [("a4", "DUNE"), ("letter", "CLUB-7")])
def test_races_face_and_pages_are_where_they_are_said_to_be(paper, seed):
    pdf = printkit.zine("rally", seed=seed, layout="pages").render("pdf", paper=paper)
    texts = dict(enumerate((" ".join(text.split()) for text in reading.page_texts(pdf)), 1))
    assert len(texts) == 32

    def having(words):
        return [number for number, text in texts.items() if words.casefold() in text.casefold()]

    roads, boards, garages = (
        having("Gain Loss Total"),
        having("keep it covered"),
        having("To spend"),
    )
    assert [page // 2 for page in roads] == [page // 2 for page in boards]
    assert roads[-2:] == [28, 29]
    assert garages == [page + 1 for page in roads[:-2]]
    onward = [re.search(r"“Saved” on page (\d+)", texts[page])[1] for page in garages[:-1]]
    assert list(map(int, onward)) == garages[1:]
    assert f"see page {having('The Workshop')[0]} for repairs" in texts[garages[0]]
    assert having("you meet Pim") == [roads[0]]
    assert having("Upgraded lane?")[:2] == [roads[1], boards[2]]
    assert all(f"+{heats(seed)[1].to_beat(friends)} If" in texts[6] for friends in (0, 1))
    by_friends = (signed(heats(seed)[-1].to_beat(friends)) for friends in range(7))
    assert f"0 1 2 3 4 5 6 Score to beat {' '.join(by_friends)}" in texts[roads[-1]]
    finale = [word for page in roads[-2:] for word in placing.words(pdf, page - 1)]
    codes = [word.size for word in finale if re.fullmatch(r"[H-R]\d+", word.text)]
    # Only the widest codes shrink to fit their shapes.
    assert median(codes) >= 8.5 and min(codes) >= 7.5
    results = [word.size for word in finale if re.fullmatch(r"[+−]\d+", word.text)]
    assert min(results) >= 8


def test_the_workshop_sets_only_upgraded_results_in_bold():
    pdf = printkit.zine("rally", seed="DUNE", layout="pages").render()
    (at,) = [at for at, text in enumerate(reading.page_texts(pdf)) if "AFTER A CRASH" in text]
    words = placing.words(pdf, at)
    head = next(word for word in words if word.text == "Offroad")
    turns = [word for word in words if word.y > head.y and re.match(r"\d+:", word.text)]
    for is_bold in (False, True):
        assert [
            word.text.partition(":")[0] for word in turns if ("Bold" in word.font) == is_bold
        ] == [
            str(turn)
            for heat in heats("DUNE")[1:]
            for lane, action in enumerate(RULES.actions)
            for turn, _ in heat.token_exceptions(lane, action.upgraded if is_bold else action.stock)
        ]


def test_the_pocket_rally_is_one_sheet():
    pdf = printkit.zine("rally", seed="DUNE", layout="mini").render("pdf", paper="letter")
    assert len(reading.sizes(pdf)) == 1
    assert "The Verdict" in reading.text(pdf)


def test_house_rules_are_refused():
    with pytest.raises(printkit.PrintkitError, match="own dice and prices"):
        printkit.zine("rally", house_rules="season")


def test_in_the_pocket_a_tag_beside_a_wall_stands_on_the_left_of_its_own_space():
    pdf = printkit.zine("rally", seed="VOLE", layout="mini").render()
    # The second road has a walled Track +1, which is +2 when upgraded.
    upside_down = [word for word in placing.words(pdf, 0) if word.turn == 180]
    tag = next(word for word in upside_down if word.text == "↑+2")
    space = min(
        (word for word in upside_down if word.text == "+1"),
        key=lambda word: abs(word.x - tag.x) + abs(word.y - tag.y),
    )
    assert 0 < space.left - tag.right < 12
    assert abs(space.y - tag.y) < 8
