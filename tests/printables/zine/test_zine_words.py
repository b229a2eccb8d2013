"""Zines in the made-up edition, whose sentences are accented and 40% longer."""

import re
from pathlib import Path

import pytest

import printkit
from tests import reading
from tests.words import pseudo
from tests.words.pseudo import stretched

OWN_ZINE = """
title = "Garang"
subtitle = "Contents"
author = "Notes"
seed = "A"
words = "long.po"
[[page]]
kind = "contents"
text = "How to Play"
[[page]]
kind = "notes"
title = "Credits"
[[page]]
kind = "notes"
[[page]]
kind = "lesson"
"""


@pytest.fixture
def own_zine(folder):
    Path("long.po").write_bytes(pseudo.path().read_bytes())
    Path("z.toml").write_text(OWN_ZINE)
    return printkit.zine("z.toml")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pocket_game_keeps_to_one_sheet_and_keeps_its_rules(paper):
    for seed in ("1", "2", "3", "W" * 60):
        pdf = printkit.zine(seed=seed, layout="mini").render(paper=paper, words=pseudo.path())
        (page,) = reading.pages(pdf)
        assert min(reading.type_sizes(page)) >= 6
        assert not reading.overlaps(page)
    printed = reading.text(pdf)
    for sentence in ("How to fold", "Garage and Shop", "At the Flag", "Pit Board", "How to Play"):
        assert stretched(sentence) in printed


def test_a_makers_own_text_is_never_reworded(own_zine):
    pdf = printkit.zine("z.toml", layout="pages").render()
    front, contents, own_notes, our_notes, *_ = reading.page_texts(pdf)
    assert all(own in front for own in ("Garang", "Contents", "Notes"))
    assert "How to Play" in contents
    assert stretched("How to Play") in contents
    assert "Credits" in own_notes
    assert stretched("Notes") in our_notes


@pytest.mark.parametrize("settings", [{}, {"layout": "mini"}, {"file": "garang"}])
def test_saved_games_are_the_same_in_every_edition(settings):
    zine = printkit.zine(seed="A", **settings)
    english, longer = zine.render("html"), zine.render("html", words=pseudo.path())
    ids = [set(re.findall(rb'"id":"([0-9a-f]{20})', html)) for html in (english, longer)]
    assert ids[0]
    assert ids[0] <= ids[1]


def test_the_seed_alone_chooses_the_covers_art():
    def scenery(seed, **options):
        cover = printkit.zine("garang", seed=seed, layout="pages").render(**options)
        return reading.picture(cover).crop((0, 200, 420, 540)).tobytes()

    assert scenery("A") == scenery("A", words=pseudo.path()) != scenery("B")


def test_a_zines_words_reach_every_file_of_its_release(own_zine):
    files = {path.name: path.read_bytes() for path in printkit.release(own_zine, "shop", dpi=30)}
    in_english = printkit.release(own_zine, "english", dpi=30, words="en")
    assert {path.name for path in in_english} >= {"garang-cover.png", "garang-preview-1.png"}
    for path in in_english:
        if path.suffix == ".png":
            assert files[path.name] != path.read_bytes()
        else:
            read = reading.text if path.suffix == ".pdf" else reading.html_text
            assert stretched("Your Podracer") in read(files[path.name])
            assert "Your Podracer" in read(path.read_bytes())


@pytest.mark.parametrize(
    ("make", "sentence"),
    [
        (lambda: printkit.cards(size="poker", backs="short-edge"), "flip on the short edge"),
        (lambda: printkit.zine("garang", signature=1), "1 of "),
        (lambda: printkit.solo("blue", seed="A", key=True), "This side is empty"),
    ],
)
def test_notes_on_the_paper_are_worded(make, sentence):
    def printed(**options):
        return reading.text(make().render(**options))

    assert sentence in printed()
    assert sentence not in printed(words=pseudo.path())
