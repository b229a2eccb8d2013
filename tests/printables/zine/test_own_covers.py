"""The maker's own covers and full pages, and the manual's example issue."""

from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit import PrintkitError, PrintkitWarning
from tests import placing, reading, tags, zines
from tests.impose.test_imported import WHITE, corners

EXAMPLE = Path(__file__).parents[3] / "docs/example/low-tide.toml"
RED, BLUE = (255, 0, 0), (0, 0, 255)
OWN = 'cover = "art.png"\nback = "art.png"\n'
NOTES = 'kind = "notes"'
FULL = 'kind = "picture"\nfile = "art.png"\nfill = true'


@pytest.fixture(autouse=True)
def picture(folder):
    Image.new("RGB", (140, 200), RED).save("art.png")


def zine(head, page=NOTES, title="Dust", **settings):
    return zines.zine(page, head=f'title = "{title}"\n{head}', **settings)


def test_pictures_run_to_the_bleeds_edge_and_stop_at_the_margin():
    shop, home = zine(OWN, FULL, bleed="3mm").render(), zine(OWN, FULL).render(margin="10mm")
    for page in (0, 1, 3):
        assert corners(reading.picture(shop, page), 0) == {RED}
        assert corners(reading.picture(home, page), 26) == {WHITE}
        assert corners(reading.picture(home, page), 30) == {RED}
    assert reading.page_texts(shop)[1] == ""


@pytest.mark.parametrize("layout", ["pages", "mini"])
def test_small_print_and_captions_over_a_picture_stand_on_white(layout):
    Image.new("RGB", (140, 200), BLUE).save("art.png")
    head = f'{OWN}subtitle = "One"\nauthor = "Us"\nblurb = "Come race."\nlicense = "Ours alone."'
    pdf = zine(head, f'{FULL}\ncaption = "A map"', "Dust and Glory", layout=layout).render()
    assert all(
        part in reading.text(pdf) for part in ("Come race.", "Ours alone.", "by Us", "A map")
    )
    for page in range(len(reading.sizes(pdf))):
        picture = reading.picture(pdf, page, 144)
        for word in placing.words(pdf, page):
            x, y = word.on_paper
            if word.text in ("alone.", "map"):
                assert picture.getpixel((2 * x, 2 * y)) != BLUE, word


def test_the_title_can_be_left_off_and_the_credits_stay():
    pdf = zine(f"{OWN}cover_title = false", 'kind = "chase"').render()
    front, *_, back = reading.page_texts(pdf)
    assert front == ""
    assert "Dust" not in back
    assert "Toucan’t Blog" in back


def test_a_landscape_cover_stays_whole_unless_it_is_to_be_cropped():
    wide = Image.new("RGB", (300, 150), RED)
    wide.paste(BLUE, (0, 0, 30, 150))
    wide.save("art.png")
    whole = reading.picture(zine(OWN).render(margin="0"))
    assert whole.getpixel((10, 300)) == BLUE
    assert WHITE not in corners(whole)
    assert reading.picture(zine(f"{OWN}crop = true").render(margin="0")).getpixel((10, 300)) == RED


def test_the_title_hides_none_of_a_picture_that_stays_whole():
    square = Image.new("RGB", (200, 200), RED)
    square.paste(BLUE, (0, 0, 200, 20))
    square.save("art.png")
    front = reading.picture(zine(OWN, title="Dust and Glory and All That").render())
    column = [front.getpixel((150, y)) for y in range(front.height)]
    assert column.count(BLUE) == pytest.approx(column.count(RED) / 9, abs=3)


@pytest.mark.parametrize("head", ["", 'theme = "plain"', OWN])
def test_any_back_takes_a_blurb_and_a_licence_or_says_that_they_are_too_long(head):
    pdf = zine(f'{head}\nblurb = "Come race."\nlicence = "Ours alone."').render()
    assert all(part in reading.page_texts(pdf)[-1] for part in ("Come race.", "Ours alone."))
    with pytest.raises(PrintkitError, match="Shorten the blurb"):
        zine(f'{head}\nblurb = "{"Come race. " * 800}"').render()


def test_a_picture_with_more_width_than_a_column_runs_across_the_page():
    Image.new("RGB", (400, 100), RED).save("art.png")
    text = 'kind = "text"\ncolumns = 2\ntext = "![](art.png){width=110mm}"'
    (image,) = reading.pages(zine("", text).render())[1].images
    assert image["width"] == pytest.approx(110 * reading.MM, abs=0.5)


def test_a_coarse_cover_is_reported_with_its_page():
    with pytest.warns(PrintkitWarning, match="art.png prints at 24 dpi on page 4"):
        zine('back = "art.png"').render()


def test_a_blurb_needs_covers():
    with pytest.raises(PrintkitError, match="blurb: With covers = false"):
        zine('covers = false\nblurb = "Hi"')


def test_the_files_language_yields_to_the_option():
    issue = zine('lang = "de"')
    assert reading.soup(issue.render("html")).html["lang"] == "de"
    assert reading.soup(issue.render("html", lang="fr")).html["lang"] == "fr"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_example_issue_has_sixteen_pages_all_in_its_theme(paper, recwarn):
    pdf = printkit.zine(EXAMPLE, layout="pages").render(paper=paper, tagged=True)
    assert not recwarn
    assert not tags.broken_rules(pdf)
    assert len(reading.sizes(pdf)) == 16
    assert "She still uses the spoon." in reading.page_texts(pdf)[3]
    for page in range(16):
        colors = {color for _, color in reading.picture(pdf, page).getcolors(1 << 20)}
        assert (0x0B, 0x7A, 0x85) in colors, page
        assert (0xC2, 0x41, 0x0C) not in colors, page


def test_a_phone_shows_the_whole_title(visit):
    tab = visit(zine(OWN, title="Low Tide"))
    tab.set_viewport_size({"width": 320, "height": 640})
    box = tab.locator("h1").first.bounding_box()
    assert box["x"] + box["width"] <= 320


@pytest.mark.parametrize(
    ("texts", "pages"),
    [
        (["One\n\n\\page\n\nTwo"], ["One", "Two", "Notes", "Sketches"]),
        (["Front", "One\n\n\\page\n\nTwo"], ["Front", "One", "Two", "Notes"]),
        (["One\n\n\\page\n\nTwo", "Back"], ["One", "Two", "Notes", "Back"]),
    ],
)
def test_spare_pages_split_no_entry_and_leave_an_own_back_last(texts, pages):
    entries = [f"kind = 'text'\ntext = '''{text}'''" for text in texts]
    printed = reading.page_texts(zines.zine(*entries, head='title = "Z"\ncovers = false').render())
    assert all(word in page for word, page in zip(pages, printed, strict=True))
