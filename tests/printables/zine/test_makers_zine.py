"""A zine that is its maker's own: the colophon, its length, references, covers and courses."""

import re
from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit import PrintkitError
from printkit.api.release_files import release_files
from printkit.printables import registry
from printkit.printables.zine import lengths
from printkit.printables.zine.entries import page_forms
from tests import placing, reading
from tests.zines import zine

RED, NAVY, WHITE = (255, 0, 0), (0, 0, 80), (255, 255, 255)
SOLO = 'kind = "solo"\ncourse = "blue"'
TITLE = 'title = "Dust"\n'
NEEDED = {
    "league": 'file = "league.toml"',
    "deck": 'file = "deck.csv"',
    "rules": 'house_rules = "season"',
    "overview": 'track = "harbor-loop"\nscoring = "pace"',
    "cards": 'track = "harbor-loop"\nscoring = "pace"',
    "racelog": 'track = "harbor-loop"\nscoring = "pace"',
    **dict.fromkeys(("solo", "rally", "scoresheet", "race-odds"), 'course = "blue"'),
}


@pytest.fixture
def pictures():
    Image.new("RGB", (900, 1280), NAVY).save("dark.png")
    Image.new("RGB", (900, 1280), (250, 240, 200)).save("light.png")


def text(words, more=""):
    return f"kind = 'text'\n{more}\ntext = '''{words}'''"


def texts(printable):
    return reading.page_texts(printable.render())


@pytest.mark.parametrize("kind", sorted(page_forms().keys() & registry.PRINTABLES.keys()))
def test_only_the_colophon_says_printkit(kind):
    if kind in ("league", "deck"):
        printkit.new(kind)
    # The chase gives a colophon to a deck, which belongs to no game.
    others = ['kind = "chase"'] if kind == "deck" else []
    pages = texts(zine(f'kind = "{kind}"\n{NEEDED.get(kind, "")}', *others, 'kind = "colophon"'))
    (colophon,) = [page for page in pages if "printkit" in page.casefold()]
    assert colophon.casefold().count("printkit") == 1
    assert "† marks" in colophon
    assert "‡ marks" in colophon
    assert "Toucan’t Blog" in colophon or "D6 Holocron" in colophon
    assert not any("dice v1" in page for page in pages if page is not colophon)


def test_races_of_one_seed_with_and_without_house_rules_can_both_be_reprinted():
    under_rules = 'kind = "solo"\ncourse = "tibana"\nhouse_rules = "season"'
    ledger = 'kind = "ledger"\nhouse_rules = "season"'
    pages = " ".join(texts(zine(SOLO, under_rules, ledger, 'kind = "colophon"')))
    assert re.findall(r"To reprint (\w+)", pages) == ["Blue", "Tibana"]


def test_a_race_can_be_reprinted_from_the_back():
    race = f'{SOLO}\nseed = "OTHER"\nupgrade = ["speed"]'
    *inside, back = texts(zine(race, 'kind = "lesson"', 'kind = "key"'))
    assert re.search(r"Blue Milk Run \(page 2\): Seed OTHER · .*[Ss]peed.* · dice v1", back)
    assert not any("OTHER" in page or "printkit" in page.casefold() for page in inside)


def test_a_zine_with_no_covers_still_credits_the_authors():
    issue = zine(SOLO, text("My back"), head=f"{TITLE}covers = false")
    *_, colophon, back = texts(issue)
    assert "Toucan’t Blog" in colophon
    assert "My back" in back


def test_many_seeds_move_the_colophon_to_a_page():
    *_, colophon, back = texts(zine(f"{SOLO}\ncount = 4"))
    assert all(f"Seed A-{number}" in colophon for number in range(1, 5))
    assert "printkit" not in back


def test_the_page_count_is_met_with_each_filler_once():
    head = f'{TITLE}page_count = 8\nfillers = ["sketch", "blank", "notes", "sketch"]'
    issue = zine(text("One"), head=head)
    inside = texts(issue)[1:-1]
    assert "Sketches" in inside[1]
    assert "Notes" in inside[3]
    assert [bool(page) for page in inside] == [True, True, False, True, False, False]
    added = [(run.first, run.pages, run.name) for run in printkit.page_list(issue) if run.added]
    assert added == [(3, 1, "sketch"), (4, 1, "blank"), (5, 1, "notes"), (6, 2, "blank")]


def test_a_page_count_that_cannot_be_met_is_explained():
    with pytest.raises(PrintkitError, match=r"needs 5: .*\(text\) takes 3.*to 8"):
        zine(text("A\n\n\\page\n\nB\n\n\\page\n\nC"), page_count=4).render()
    with pytest.raises(PrintkitError, match="Use 8 or 12"):
        zine(SOLO, head=f"{TITLE}page_count = 10")


def test_the_command_lists_the_pages(run):
    zine(text("# One\n\nA\n\n\\page\n\nB\n\n\\page\n\nC"))
    said = run("zine", "z.toml", "-o", "z.pdf").output
    assert "Pages 2-4 (3): [[page]] 1 (text), One" in said
    assert "Page 5: added to fill the last sheet: notes" in said


def test_all_editions_have_the_same_pages():
    lines = "\n\n".join(f"Line{at} " + "of a long tale " * (at % 9) for at in range(90))
    _, files = release_files(zine(text(lines), layout=None), {})
    found = []
    for file in files:
        if file.ending in ("-screen", "-print-shop", "-booklet-a4", "-booklet-letter"):
            pages = [re.findall(r"Line(\d+)", page) for page in reading.page_texts(file.render())]
            found.append({frozenset(page) for page in pages if page})
    screen, a4, letter, shop = found
    assert screen == shop
    assert a4 == letter
    assert all(any(page <= side for side in a4) for page in screen)


@pytest.mark.parametrize("layout", ["pages", "booklet", "mini"])
def test_a_reference_gives_the_pages_number(layout):
    first = text("See {page:map}, {page:The End} and {page:notes}.\n\n\\page\n\nMore")
    issue = zine(first, text("M", 'id = "Map"'), 'kind = "notes"', text("# The End"), layout=layout)
    html = reading.soup(issue.render("html"))
    assert "See 4, 6 and 5." in html.get_text()
    assert html.select_one("a[href='#page-6']").get_text() == "6"
    if layout != "mini":
        assert "See 4, 6 and 5." in " ".join(texts(issue))


def test_with_no_covers_a_reference_counts_from_the_first_entry():
    entries = text("See {page:notes}."), 'kind = "notes"', text("The back")
    issue = zine(*entries, head=f"{TITLE}covers = false")
    assert "See 2." in texts(issue)[0]


def test_an_id_wins_over_a_title_and_a_kind():
    issue = zine(text("See {page:notes}."), 'kind = "notes"', text("M", 'id = "notes"'))
    assert "See 4." in " ".join(texts(issue))


def test_a_reference_to_no_page_or_to_two_is_refused():
    with pytest.raises(PrintkitError, match=r"Unknown page to refer to 'mop'.*'map'"):
        zine(text("{page:mop}"), text("M", 'id = "map"')).render()
    with pytest.raises(PrintkitError, match="could mean page 3 or 4"):
        zine(text("{page:notes}"), 'kind = "notes"', 'kind = "notes"').render()


def colors_of_title(pdf):
    word = next(word for word in placing.words(pdf, 0) if word.text == "Dust")
    around = (word.left, word.baseline - word.size, word.right, word.baseline + 4)
    counts = reading.picture(pdf).crop(around).getcolors(1 << 20)
    return word, [color for _, color in sorted(counts, reverse=True)[:3]]


def test_a_title_stands_on_the_art_in_a_color_that_shows(pictures):
    _, on_dark = colors_of_title(zine(text("A"), head=f'{TITLE}cover = "dark.png"').render())
    assert on_dark[:2] == [NAVY, WHITE]
    _, on_light = colors_of_title(zine(text("A"), head=f'{TITLE}cover = "light.png"').render())
    assert on_light[:2] == [(250, 240, 200), (17, 17, 17)]


def test_a_title_is_placed_and_colored_and_outlined_where_it_would_not_show(pictures):
    keys = 'cover = "dark.png"\ntitle_place = "bottom"\ntitle_align = "right"\ntitle_color = "red"'
    word, colors = colors_of_title(zine(text("A"), head=TITLE + keys).render())
    assert word.baseline > 500
    assert word.right > 380
    assert set(colors) == {NAVY, RED, WHITE}


@pytest.mark.parametrize(("file", "under"), [("light.png", (250, 240, 200)), ("dark.png", WHITE)])
def test_words_stay_legible_over_a_background(pictures, file, under):
    pdf = zine(text("Hello", f'background = "{file}"')).render()
    picture = reading.picture(pdf, 1)
    assert picture.getpixel((200, 300)) == under
    assert picture.getpixel((17, 300)) == Image.open(file).getpixel((0, 0))
    assert reading.page_texts(pdf)[1].split() == ["Hello", "2"]


@pytest.mark.parametrize(
    "page", [text("# Mid\n\nMid", "center = true"), text("<center>\n\nMid\n\nMid\n\n</center>")]
)
def test_text_is_centered(page):
    words = [word for word in placing.words(zine(page).render(), 1) if word.text == "Mid"]
    assert [(word.left + word.right) / 2 for word in words] == pytest.approx([205] * 2, abs=3)


def test_a_course_has_its_own_picture_and_people_and_keeps_its_dice(pictures):
    Path("rules.toml").write_text(
        '[[course]]\nname = "Blue Milk Run"\npicture = "dark.png"\nrival = "Old Tobin III"'
    )
    issue = zine(f'{SOLO}\nfriends = ["Wren"]', head=f'{TITLE}house_rules = "rules.toml"')
    pdf = issue.render()
    assert all(name in reading.text(pdf) for name in ("Old Tobin III", "Wren"))
    assert NAVY in {color for _, color in reading.picture(pdf, 1).getcolors(1 << 20)}
    assert Path("dark.png").resolve() in issue.job.sources

    course = printkit.own_course("blue", rival="Tobin", enemies=["Dace"])
    own, usual = (next(iter(printkit.solo(each, seed="A").job.data())) for each in (course, "blue"))
    assert own == usual | {"rival": usual["rival"] | {"name": "Tobin"}}
    assert "Dace" in reading.text(printkit.scoresheet(course).render())


def test_a_colophon_does_not_take_a_zine_past_the_limit(monkeypatch):
    monkeypatch.setattr(lengths, "MAX_PAGES", 40)
    races = 'kind = "solo"\ncourse = "tibana"\ncount = {}'
    assert len(reading.sizes(zine(races.format(19)).render())) == 44
    with pytest.raises(printkit.PrintkitError, match="has 42 pages"):
        zine(races.format(20)).render()
