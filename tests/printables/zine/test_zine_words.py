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
    for sentence in (
        "How to fold",
        "Shop item and effect",
        "At the flag",
        "Race Again",
        "How to Play",
    ):
        assert stretched(sentence) in printed


def test_the_pocket_game_heads_its_codes_with_letters_where_a_name_is_too_long(folder):
    Path("rules.toml").write_text('[action.track]\nname = "Extraordinarily Overcomplicated Move"')
    zine = printkit.zine(layout="mini", seed="A", house_rules="rules.toml")
    (page,) = reading.pages(zine.render())
    assert not reading.overlaps(page)
    heads = reading.body(zine.render("html")).xpath(".//thead")
    assert "#TOB+Gain−LossTotal" in ["".join(head.text_content().split()) for head in heads]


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
    pattern = rb'"([\w-]+)":{"id":"([0-9a-f]+)'
    ours, theirs = (dict(re.findall(pattern, html)) for html in (english, longer))
    # Filler pages and lines for notes come and go with the room that is left.
    in_both = ours.keys() & theirs.keys()
    assert len(in_both) > len(ours) / 2
    assert [sheet for sheet in in_both if ours[sheet] != theirs[sheet]] == []


def test_the_seed_alone_chooses_the_art(own_zine):
    def art(seed, **options):
        pdf = printkit.zine("z.toml", seed=seed, layout="pages").render(**options)
        cover, notes = reading.picture(pdf), reading.picture(pdf, 3)
        return cover.crop((0, 200, 420, 540)).tobytes(), notes.crop((260, 0, 420, 85)).tobytes()

    assert art("A") == art("A", words="en")
    assert not set(art("A")) & set(art("B"))


def test_a_zines_words_reach_every_file_of_its_release(own_zine):
    files = {path.name: path.read_bytes() for path in printkit.release(own_zine, "shop", dpi=30)}
    in_english = printkit.release(own_zine, "english", dpi=30, words="en")
    assert {path.name for path in in_english} >= {"garang-cover.png", "garang-preview-1.png"}
    for path in in_english:
        if path.suffix == ".png":
            assert files[path.name] != path.read_bytes()
        else:
            read = reading.text if path.suffix == ".pdf" else reading.html_text
            apart = {"garang-cover.pdf": "Credits", "garang-preflight.pdf": "Safe margin"}
            sentence = apart.get(path.name, "Your Podracer")
            assert stretched(sentence) in read(files[path.name])
            assert sentence in read(path.read_bytes())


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
