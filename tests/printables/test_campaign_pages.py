"""The rally zine on paper."""

import re
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

import printkit
from printkit.games.dice import signed
from printkit.games.scrib_doon.campaign.races import PAINT, PARTS, RULES, economy, heats
from printkit.games.scrib_doon.campaign.story import story
from printkit.games.scrib_doon.rally.race import Rally
from tests import boards, placing, reading

SEED = "DUNE"


@cache
def pocket():
    """The text of each panel, from the HTML, where none is upside down."""
    body = reading.body(printkit.zine("rally", seed=SEED, layout="mini").render("html"))
    return [" ".join(" ".join(page.itertext()).split()) for page in body.find_class("page")]


@cache
def printed(seed, paper, *, large_print):
    zine = printkit.zine("rally", seed=seed, layout="pages")
    return zine.render(paper=paper, large_print=large_print)


def booklet(paper="a4", large_print=False):
    return reading.page_texts(printed(SEED, paper, large_print=large_print))


def pages_with(words, texts):
    return [text for text in texts if words in text]


@pytest.mark.parametrize(("paper", "seed"), [("a4", "DUNE"), ("letter", "CLUB-7")])
def test_races_face_and_pages_are_where_they_are_said_to_be(paper, seed):
    pdf = printed(seed, paper, large_print=False)
    texts = dict(enumerate(reading.page_texts(pdf), 1))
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


@pytest.mark.parametrize("in_pocket", [False, True])
def test_each_rival_has_the_score_that_the_game_asks_for(in_pocket):
    texts = pocket() if in_pocket else booklet()
    opener, *later = heats(SEED, in_pocket)
    assert f"{opener.chapter.taunt} {signed(opener.to_beat())} " in " ".join(texts)
    sides = re.findall(r"(\S+) If ([\w ]+) is a friend:.*?(\S+) If an enemy:", " ".join(texts))
    assert sides == [
        (signed(heat.to_beat(friends=1)), heat.meddler.name, signed(heat.to_beat(friends=0)))
        for heat in later
        if heat.meddler
    ]
    assert re.findall(r"Turn (\d+): (\w+ \w+)", " ".join(texts)) == [
        (str(heat.meeting_turn), heat.meets.name) for heat in (opener, *later) if heat.meets
    ]


def test_each_garage_has_the_purse_and_the_prices_of_the_game():
    garages = pages_with("= To spend", booklet())
    assert f"Credits {economy().savings} " in garages[0]
    for text, heat in zip(garages, heats(SEED)[:-1], strict=True):
        won, lost = heat.purse(True), heat.purse(False)
        purse = f" {won} if won {lost} if lost"
        if heat.stakes.wager:
            purse = f" {won} for a win and {lost} for a loss, or with the wager "
            purse += f"{heat.purse(True, wagered=1)} and nothing"
        assert purse in text
        shop = text.partition("Price Buy")[2].replace("’", "'")
        for item in (*PARTS, PAINT):
            assert re.search(rf"{item.name} .*?[.†] (\d+) ", shop)[1] == str(item.price)


def test_the_wager_and_the_pocket_purse_are_those_of_the_game():
    (heat,) = (heat for heat in heats(SEED) if heat.stakes.wager)
    (offer,) = pages_with("Sign before you start", booklet())
    assert f"she scores {heat.to_beat(wagered=1) - heat.to_beat()} more" in offer
    assert f"you get {heat.purse(True, wagered=1) - heat.purse(True)} credits more" in offer
    opener, _ = heats(SEED, in_pocket=True)
    purse = f"A win pays {opener.purse(True)} credits, and a loss {opener.purse(False)}"
    assert pages_with(purse, pocket())


@pytest.mark.parametrize("large_print", [False, True])
def test_each_code_leads_to_its_stock_and_its_upgraded_result(large_print):
    _, *races = re.split(
        r"(?i)Beat \w+ \w+ (?=“|His card)", " ".join(booklet(large_print=large_print))
    )
    for text, heat in zip(races, heats(SEED), strict=True):
        fitted = Rally(SEED, heat.rally.course, heat.rally.garage.all_upgraded)
        board = boards.cells(text)
        for stock, upgraded in zip(heat.rally.spaces, fitted.spaces, strict=True):
            for plain, other in zip(stock, upgraded, strict=True):
                if plain and plain.code:
                    results = [plain.result, other.result] if heat.allows_parts else [plain.result]
                    assert board[plain.code] == results


@pytest.mark.parametrize(
    "options", [{}, {"large_print": True}, {"large_print": True, "paper": "a5"}], ids=str
)
def test_a_page_that_is_named_has_what_the_player_is_sent_for(options):
    texts = booklet(**options)

    def named(pattern):
        pages = re.findall(pattern, " ".join(texts))
        assert pages, pattern
        return [texts[int(page) - 1] for page in pages]

    assert named(r"“Saved” on page (\d+)") == pages_with("+ Prize", texts)[1:]
    assert set(named(r"tick it on page (\d+)")) == set(pages_with(" Won ", texts[:8]))
    assert set(named(r"new part on page (\d+)")) == set(pages_with("Lane Track", texts))
    assert set(named(r"Start on page (\d+)")) == set(pages_with("your own milk round", texts))
    listed = [number for number, text in enumerate(texts, 1) if "Friend Enemy" in text]
    expected = f"pages {listed[0]}–{listed[-1]}" if len(listed) > 1 else f"page {listed[0]}"
    assert set(re.findall(r"lowest on (pages? [\d–]+)", " ".join(texts))) == {expected}
    met = [heat.meets for heat in heats(SEED) if heat.meets]
    for text, racer in zip(named(r"Mark it on page (\d+)"), met, strict=True):
        assert f"{racer.description} Friend Enemy" in text


def test_the_workshop_gives_each_result_and_only_the_upgraded_in_bold():
    pdf = printed(SEED, "a4", large_print=False)
    (at,) = [at for at, text in enumerate(reading.page_texts(pdf)) if "AFTER A CRASH" in text]
    words = placing.words(pdf, at)
    head = next(word for word in words if word.text == "Offroad")
    turns = [
        (f"{word.text} {result.text.rstrip(',')}", word.font)
        for word, result in pairwise(words)
        if word.y > head.y and re.match(r"\d+:", word.text)
    ]
    for is_bold in (False, True):
        assert [entry for entry, font in turns if ("Bold" in font) == is_bold] == [
            f"{turn}: {signed(result)}"
            for heat in heats("DUNE")[1:]
            for lane, action in enumerate(RULES.actions)
            for turn, result in heat.token_exceptions(
                lane, action.upgraded if is_bold else action.stock
            )
        ]


@pytest.mark.parametrize(("title", "won"), [("If You Won", True), ("If You Lost", False)])
def test_each_ending_is_on_its_outcomes_page_with_what_it_takes(title, won):
    (text,) = pages_with(title, booklet())
    *earned, last = (each for each in story().endings if each.finale == won)
    assert re.findall(r"(\w+ \w+) With (\d+) (wins|friends) or more", text) == [
        (each.name, str(each.wins or each.friends), "wins" if each.wins else "friends")
        for each in earned
    ]
    assert f"{last.name} Otherwise" in text


def test_the_turn_that_stands_out_on_the_road_is_that_of_the_meeting():
    pdf = printed(SEED, "a4", large_print=False)
    at = next(at for at, text in enumerate(booklet()) if "Gain Loss Total" in text)
    page = reading.pages(pdf)[at]
    (gain,) = page.search("Gain(?= Loss Total)")
    numbers = page.crop((gain["x0"] - 25, gain["bottom"], gain["x0"], page.height)).chars
    # The accent is far more red than blue.
    colored = [
        char["text"]
        for char in numbers
        if char["non_stroking_color"][0] - char["non_stroking_color"][-1] > 0.5
    ]
    assert colored == [str(heats(SEED)[0].meeting_turn)]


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
