"""A zine's covers, credits, map, lesson and spare pages, read from the finished PDF."""

import re
from functools import cache
from pathlib import Path

import pytest
from PIL import ImageChops

import printkit
from printkit.games.scrib_doon.solo import COLUMNS, Race
from tests import boards, placing, reading, zines

WHITE = (255, 255, 255)
NOTES = 'kind = "notes"'
TIBANA = 'kind = "solo"\ncourse = "tibana"'


def own(*entries, head='title = "Mine"', layout="pages", seed="A", bleed=None, **options):
    return zines.zine(*entries, head=head, layout=layout, seed=seed, bleed=bleed).render(**options)


@cache
def season():
    return printkit.zine(seed="A", layout="pages").render(paper="a4")


def curled(name):
    return name.replace("'", "’")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("entry", [TIBANA, 'kind = "chase"', 'kind = "overview"'])
def test_the_poster_runs_unbroken_across_the_spine(folder, entry, paper):
    outside = reading.picture(own(entry, layout="booklet", paper=paper), dpi=144).convert("L")
    spine, height = outside.width // 2, outside.height
    left, right = (outside.crop((x, 0, x + 1, height)) for x in (spine - 1, spine))
    assert sum(level < 200 for level in left.tobytes()) > height / 6
    breaks = sum(level > 128 for level in ImageChops.difference(left, right).tobytes())
    # An upright edge, such as a window's, may lie on the spine.
    assert breaks < height / 20


def test_each_game_has_its_poster(folder):
    def alt(entry):
        return reading.soup(own(entry, format="html")).select_one(".page-art title").text

    assert "desert" in alt(TIBANA)
    assert "city" in alt('kind = "rules"\ngame = "d6"')
    assert "roofs" in alt('kind = "chase"')


def test_the_poster_follows_the_seed(folder):
    fronts = [reading.picture(own(NOTES, seed=seed), dpi=30).tobytes() for seed in "AAB"]
    assert fronts[0] == fronts[1] != fronts[2]


def test_the_poster_fills_the_bleed_and_otherwise_keeps_to_the_margin(folder):
    for page in (0, 3):
        bled, home = (reading.picture(own(NOTES, bleed=each), page) for each in ("3mm", None))
        for x in (1, bled.width - 2):
            assert max(bled.getpixel((x, bled.height - 2))) < 40
        assert home.getpixel((home.width // 2, home.height - 12)) == WHITE


@pytest.mark.parametrize(("layout", "smallest"), [("pages", 7), ("mini", 6)])
@pytest.mark.parametrize("theme", ["default", "plain"])
def test_the_longest_words_fit_on_the_covers(folder, layout, smallest, theme):
    words = {key: (f"Wide{key} " * 20)[:120] for key in ("title", "subtitle", "author")}
    head = "\n".join(f'{key} = "{value}"' for key, value in words.items())
    pdf = own(NOTES, head=head, layout=layout, seed="W" * 60, paper="letter", theme=theme)
    printed = reading.squeezed(reading.text(pdf))
    assert all(reading.squeezed(value) in printed for value in (*words.values(), "W" * 60))
    for page in reading.pages(pdf):
        assert min(reading.type_sizes(page)) >= smallest
        assert not reading.overlaps(page)


def test_the_plain_themes_covers_take_little_ink(folder):
    pdf = own(TIBANA, theme="plain")
    last = len(reading.sizes(pdf)) - 1
    assert max(reading.ink_share(pdf, page) for page in (0, last)) < 0.05


@pytest.mark.parametrize(
    ("entry", "credited"),
    [
        (NOTES, set()),
        ('kind = "text"\ntext = "Go 🏁"', {"Noto Emoji"}),
        (TIBANA, {"Scrib Doon comes", "Jarret"}),
        ('kind = "race-odds"\ncourse = "kestar"', {"Scrib Doon comes", "Sparky"}),
        ('kind = "scoresheet"\nturns = 3', {"Scrib Doon comes"}),
        ('kind = "rules"\ngame = "chase"', {"The chase comes"}),
        ('kind = "overview"\ntrack = "harbor-loop"', {"Holocron"}),
        ('kind = "racelog"', {"Holocron", "Walrus"}),
    ],
)
def test_the_back_credits_only_what_is_in_the_zine(folder, entry, credited):
    back = reading.page_texts(own(entry))[-1]
    names = ("Scrib Doon comes", "The chase comes", "Holocron", "Jarret", "Sparky", "Walrus")
    assert {name for name in (*names, "Noto Emoji", "Noto Sans") if name in back} == credited
    assert "IBM Plex Sans" in back


def test_a_font_that_sets_nothing_is_not_credited(folder):
    bundled = Path(printkit.__file__).parents[1] / "fonts" / "IBMPlexSans-Bold.ttf"
    (folder / "Title.ttf").write_bytes(bundled.read_bytes())
    (folder / "look.toml").write_text('title_font = "Title.ttf"')
    assert "Exo 2" in reading.page_texts(own(NOTES))[-1]
    assert "Exo 2" not in reading.page_texts(own(NOTES, theme="look.toml"))[-1]


def test_the_map_gives_each_course_its_length_and_page():
    texts = reading.page_texts(season())
    html = reading.body(printkit.zine(seed="A").render("html", paper="a4"))
    pins = html.find_class("page")[1].find_class("pin")
    stops = [" ".join(pin.itertext()).split() for pin in pins]
    for course, stop in zip(printkit.COURSES, stops, strict=True):
        name = curled(course.name)
        assert " ".join(stop).startswith(name)
        assert str(course.turns or course.negatives) in stop
        assert name in texts[int(stop[-1]) - 1]
        assert name not in texts[int(stop[-1]) - 2] or "Record" in texts[int(stop[-1]) - 2]


def test_the_season_teaches_the_turn_without_dice_first():
    texts = reading.page_texts(season())
    assert re.search("Circle.*Look up.*Subtract 1 per token", texts[2])
    dice_rules = next(at for at, words in enumerate(texts) if "RULES IN FULL" in words)
    assert dice_rules > max(at for at, words in enumerate(texts) if "PIT BOARD" in words)


def test_the_lessons_example_agrees_with_its_own_pictures():
    lesson = reading.page_texts(season())[2]
    code, roll, spare = re.search(r"(\w\d) rolls (\S+)\. Its spare is (\S+)\.", lesson).groups()
    assert lesson.count(code) == 3 and f"{roll}/{spare}" in lesson
    zero, spare, result = re.search(
        r"(\S+) leaves 0, so its spare of (\S+) gives (\S+)\.", lesson
    ).groups()
    assert f"{zero}/{spare}" in lesson and reading.number(zero) == 1
    assert reading.number(result) == reading.number(spare) - 1
    assert code[0] not in COLUMNS, "no real board has the example's code"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_race_has_a_spread_and_its_garage_points_to_the_right_pages(paper):
    pdf = printkit.zine(seed="A", layout="pages").render(paper=paper)
    texts = reading.page_texts(pdf)
    starts = dict(reading.bookmarks(pdf))
    shop, record = (starts[title] + 1 for title in ("The Shop", "Season Record"))
    lefts = [starts[course.name] for course in printkit.COURSES]
    assert lefts == list(range(shop, shop + 18, 2))
    assert record - 1 == lefts[-1] + 4, "Kestar's Folly has two spreads"
    for left in lefts[:-1]:
        assert f"Shop on page {shop}." in texts[left + 1]
        assert f"tick this rival on page {record}." in texts[left + 1]
    assert len(texts) == 32


def test_each_garage_and_the_shop_have_the_numbers_of_the_game():
    texts, starts = reading.page_texts(season()), dict(reading.bookmarks(season()))
    rules = printkit.read_rules("season")
    for number, course in enumerate(rules.courses[:-1]):
        race, text = Race("A", course, printkit.Garage(rules=rules)), texts[starts[course.name] + 1]
        boards.assert_both_give_the_rolls(text, race)
        assert f"Did you beat +{race.rival.score}? Add the bounty of {rules.bounty}‡" in text
        saved = re.search(r"= Left (\d*)", text)[1]
        assert saved == ("" if number else str(rules.purse))
    prices = texts[starts["The Shop"]].partition("Price")[2]
    for item in rules.shop:
        assert re.search(rf"{curled(item.name)} .*? (\d[\d,]*) ", prices)[1] == f"{item.price:,}"


def test_the_pocket_games_boards_stand_under_their_names():
    race = Race("A", printkit.COURSES[0])
    pages = reading.body(printkit.zine(seed="A", layout="mini").render("html")).find_class("page")
    named = [
        f"{page.xpath('.//*[text()=$a or text()=$b]', a='Stock', b='Upgraded')[0].text} "
        + " ".join(cell.text_content().strip() for cell in page.xpath(".//th | .//td"))
        for page in pages[3:5]
    ]
    boards.assert_both_give_the_rolls(" ".join(named), race)


def test_the_season_asks_for_each_result_once():
    html = printkit.zine(seed="A").render("html")
    names = [each.get("name") for each in reading.body(html).xpath(".//*[@name]")]
    # Kestar's Folly may end on either of its spreads, and a filler may be a scoresheet.
    names = [name for name in names if "/from-" not in name and not name.startswith("scoresheet")]
    for key in ("score", "won", "prize", "damage"):
        assert sum(name.endswith(f"/{key}") for name in names) == len(printkit.COURSES)


def test_the_pocket_game_opens_with_the_dice_and_has_rows_for_three_races():
    pages = reading.body(printkit.zine(seed="A", layout="mini").render("html")).find_class("page")
    for page in pages[1:3]:
        printed = reading.squeezed(page.text_content())
        assert "D20−10" in printed and "−9to+10" in printed
    names = {each.get("name") for each in pages[6].xpath(".//*[@name]")}
    assert {f"pocket/again/{turn}/race-{race}/result" for turn in (1, 6) for race in (2, 3)} < names


def test_the_record_names_each_rival_and_their_score():
    record = next(words for words in reading.page_texts(season()) if "take your rank" in words)
    for course in printkit.COURSES:
        race = Race("A", course)
        assert race.rival.name in record
        assert f"Beat +{race.rival.score}" in record


def test_the_seasons_sheets_have_titles_of_one_size():
    pages, starts = reading.pages(season()), dict(reading.bookmarks(season()))
    titles = ("Your Podracer", "Season Record", "Tibana Speedway", "The Shop", "The Key")
    sizes = {round(max(reading.type_sizes(pages[starts[title]])), 1) for title in titles}
    assert len(sizes) == 1


def test_the_seasons_opening_pages_take_little_ink():
    assert max(reading.ink_share(season(), page) for page in range(1, 5)) < 0.12


def test_spare_pages_suit_the_game(folder):
    def spare(entry):
        return reading.page_texts(own(entry))[2]

    assert "Faces in the Field" in spare('kind = "ledger"\nraces = 3')
    assert "Your Own Segment" in spare('kind = "overview"')
    assert "Notes" in spare('kind = "text"\ntext = "Hello"')


def test_rules_in_a_zine_are_no_larger_than_the_sheets_beside_them(folder):
    pdf = own('kind = "rules"\ngames = ["scrib-doon"]', NOTES, head='title = "Z"\ncovers = false')
    rules, notes = (
        max(word.size for word in placing.words(pdf, at) if word.text == title)
        for at, title in ((0, "Doon"), (3, "Notes"))
    )
    assert rules == pytest.approx(notes)


def test_a_mastheads_last_line_keeps_off_the_low_end_of_its_scene(folder):
    title = " ".join(["o"] * 24)
    pdf = zines.zine(f'{NOTES}\ntitle = "{title}"').render()
    letters = [word for word in placing.words(pdf, 1) if word.text == "o"]
    width, _ = reading.sizes(pdf)[1]
    assert len(letters) == 24 and max(word.right for word in letters) < width / 2
