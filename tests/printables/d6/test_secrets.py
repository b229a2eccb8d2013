"""What is made for players is the same, byte for byte, whatever the GM's secrets are."""

from pathlib import Path

import pytest

import printkit
from tests import reading

pytestmark = pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")

SECRETS = (
    {"words": "Sabotage.", "more": "", "npc": "7D,1D,no,"},
    {
        "words": "Check first: Жора oiled the 3rd bend. " * 20,
        "more": ', "Quicksand."',
        "npc": "17D+2,4D,yes,All Out",
    },
)


def plant(words, more, npc):
    Path("t.toml").write_text(
        f'name = "Quarry"\n[[segment]]\nname = "Gate"\ndifficulty = 5\ndescription = "A gate."\n'
        f'notes = "{words}"\nfailure = ["{words}"{more}]\ncomplications = ["{words}"{more}]',
        "utf-8",
    )
    Path("r.csv").write_text(
        f"name,team,npc,skill,maneuverability,wrong skill,speed\nAnn,A,no,9D,2D,,\nRex,B,yes,{npc}"
    )


def made_with_each_secret(make):
    results = []
    for secrets in SECRETS:
        plant(**secrets)
        results.append(make())
    return results


PRINTABLES = {
    "cards": lambda **more: printkit.cards("t.toml", riders="r.csv", reference=False, **more),
    "overview": lambda **more: printkit.overview("t.toml", riders="r.csv", **more),
    "riders": lambda **more: printkit.riders("r.csv", track="t.toml", **more),
}


@pytest.mark.parametrize("name", PRINTABLES)
@pytest.mark.parametrize(("format", "options"), [("pdf", {"tagged": True}), ("html", {})])
def test_a_file_for_players_does_not_depend_on_secrets(name, format, options):
    def both():
        return [
            PRINTABLES[name](audience=audience).render(format, **options)
            for audience in ("players", "gm")
        ]

    (players, gm), (other_players, other_gm) = made_with_each_secret(both)
    assert gm != other_gm
    assert players == other_players


def test_nor_does_an_atlas():
    first, second = made_with_each_secret(
        lambda: PRINTABLES["cards"](audience="players", layout="atlas").render("png", dpi=40)
    )
    assert first == second


def test_nor_does_a_zine_of_players_pages():
    pages = (f'kind = "{kind}"\ntrack = "t.toml"' for kind in ("track", "overview", "riders"))
    Path("z.toml").write_text(
        'title = "Z"\nseed = "a"\n'
        + "".join(f'[[page]]\n{page}\nriders = "r.csv"\nfor = "players"\n' for page in pages)
    )
    first, second = made_with_each_secret(lambda: printkit.zine("z.toml").render("html"))
    assert first == second


def test_nor_do_the_words_on_a_card_s_back():
    def first_back():
        deck = PRINTABLES["cards"](layout="pages", backs="long-edge")
        return reading.squeezed(reading.page_texts(deck.render())[1])

    first, second = made_with_each_secret(first_back)
    assert "Ann" in first
    assert first == second
