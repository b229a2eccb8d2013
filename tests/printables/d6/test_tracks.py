"""Maps, what players may see, the log's vehicles, and a track's booklet."""

import re

import pytest

import printkit
from printkit import Rider, Segment, Track
from printkit.games.d6.pool import Pool
from printkit.games.d6.vehicles import POD
from tests import reading

HERO, BOSS = Rider("Hero", Pool(7)), Rider("Boss", Pool(13, 2), npc=True)


def track_of(count):
    return Track("Long", tuple(Segment(f"Bend{n}", 10) for n in range(1, count + 1)))


def maps(printable):
    """For each route: the numbers of its stops, and its other words."""
    found = []
    for svg in reading.soup(printable.render("html")).select("svg:not(.narrow)"):
        if svg.title and svg.title.text.startswith("The route"):
            words = [text.text for text in svg.select("text")]
            stops = sorted(int(word) for word in words if word.isdigit())
            found.append((stops, [word for word in words if not word.isdigit()]))
    return found


def check_true(found, count):
    assert {stop for stops, _ in found for stop in stops} == set(range(1, count + 1))
    for stops, signs in found:
        first, last = stops[0], stops[-1]
        assert len(stops) >= min(count, 6)
        assert signs[:2] == [
            "Start" if first == 1 else f"from {first - 1}",
            "Finish" if last == count else f"on to {last + 1}",
        ]


@pytest.mark.parametrize("count", [1, 7, 9, 13])
def test_a_card_maps_the_true_track(count):
    found = maps(printkit.cards(track_of(count), audience="players", layout="pages"))
    assert [n in stops for n, (stops, *_) in enumerate(found, 1)] == [True] * count
    check_true(found, count)
    check_true(maps(printkit.cards(track_of(count), backs="long-edge")), count)


def test_a_long_overview_starts_and_finishes_once():
    overview = printkit.overview(track_of(45))
    check_true(maps(overview), 45)
    for stops, signs in maps(overview):
        assert all(f"Bend{stop}" in " ".join(signs) for stop in stops)
    signs = re.findall(r"(?:from|on to) \d+", reading.text(overview.render()))
    assert signs == ["on to 16", "from 15", "on to 31", "from 30"]


@pytest.mark.parametrize("riders", [[HERO, BOSS], [BOSS]])
def test_players_cards_hold_no_npc(riders):
    cards = printkit.cards(track_of(2), audience="players", riders=riders)
    for words in (reading.text(cards.render()), reading.html_text(cards.render("html"))):
        assert not re.search(r"Boss|13D\+2", words)
        assert ("Hero 7D" in words) == (HERO in riders)


def test_only_the_gms_side_of_a_card_holds_an_npc():
    cards = printkit.cards(track_of(2), riders=[HERO, BOSS], backs="long-edge", reference=False)
    fronts, backs = reading.page_texts(cards.render())
    assert "Boss 13D+2" in fronts
    assert "Hero 7D" in backs
    assert not re.search(r"Boss|13D\+2", backs)


def test_a_zines_pages_for_players_hold_no_npc(folder):
    (folder / "riders.csv").write_text("name,skill,npc\nHero,7D,no\nBoss,13D,yes\n")
    (folder / "z.toml").write_text(
        'title = "Z"\n[[page]]\nkind = "track"\nfor = "players"\nriders = "riders.csv"\n'
    )
    words = reading.text(printkit.zine("z.toml").render())
    assert "Hero 7D" in words
    assert "Boss" not in words


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({}, [("Swoop", "40")]),
        ({"vehicle": "other"}, [("Other vehicles", "35")]),
        ({"riders": [Rider("Ana", Pool(5), vehicle=POD)]}, [("Podracer", "50")]),
        (
            {"riders": [HERO, Rider("Ana", Pool(5), vehicle=POD)]},
            [("Swoop", "40"), ("Podracer", "50")],
        ),
    ],
)
def test_the_log_gives_each_vehicles_difficulties(options, lines):
    words = reading.text(printkit.racelog(track_of(1), **options).render())
    assert (
        re.findall(r"(Swoop|Podracer|Other vehicles) difficulty: Cautious 15 .*?Out (\d+)", words)
        == lines
    )
    assert ("Ana 5 10 15 20 40" in words) == ("riders" in options)


@pytest.mark.parametrize("printable", [printkit.rules("d6"), printkit.cards(), printkit.racelog()])
def test_the_formulas_terms_are_defined_beside_it(printable):
    (page,) = [
        words
        for words in reading.page_texts(printable.render())
        if "Baseline" in words and "Of top" in words
    ]
    assert "Wrong skill: flying a swoop or podracer on Repulsorlift Operation adds 20" in page
    assert "Carried penalty: what a mishap" in page


@pytest.mark.parametrize("name", ["harbor-loop", "Glass Canyon", "t.toml", "t.csv", "t.xlsx"])
def test_any_track_makes_a_gms_booklet(run, folder, name):
    if "." in name:
        printkit.new("track", name)
    run("zine", name, "--layout", "pages", "-o", "z.pdf")
    track = printkit.read_track(name)
    assert [title for title, _ in reading.bookmarks((folder / "z.pdf").read_bytes())] == [
        "Cover",
        "D6 Racing: rules",
        f"{track.name}: overview",
        *(segment.name for segment in track.segments),
        f"{track.name}: race log",
        "Back cover",
    ]


def test_the_players_guide_has_long_descriptions_whole_and_no_modifier():
    stories = [[f"s{at}w{number}" for number in range(150)] for at in range(3)]
    segments = (Segment("Bend", 37, description=" ".join(story)) for story in stories)
    text = reading.text(printkit.overview(Track("T", tuple(segments)), audience="players").render())
    assert re.findall(r"s\dw\d+", text) == [word for story in stories for word in story]
    assert "+37" not in text
