"""What a release has for a print shop, and the preflight that describes it."""

import re
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import printkit
from printkit import PrintkitError
from printkit.api.preflight import ShopFiles, preflight
from printkit.api.release_files import release_files
from printkit.document.inks import RGB
from tests import reading
from tests.printables.zine.test_trim import nearest_word
from tests.reading import MM
from tests.render.pdf.test_inks import most_ink, separations
from tests.zines import zine

PAGES = ['kind = "text"\ntext = "# First"', 'kind = "picture"\nfile = "small.jpg"']


def released(head="", pages=PAGES, **options):
    Image.new("RGB", (200, 100), (20, 0, 60)).save("small.jpg")
    issue = zine(*pages, head=f'title = "Z"\npreviews = "2-3"\n{head}', layout=None)
    paths = printkit.release(issue, "shop", dpi=30, **options)
    assert paths[-1].name == "z-preflight.pdf"
    return {path.name.removeprefix("z-"): path.read_bytes() for path in paths}


def test_a_release_has_the_inside_a_wraparound_cover_and_a_preflight():
    head = 'trim = "6x9in"\nspine = "0.5in"\nblack_inside = true\ninks = "cmyk"\nblurb = "Blurb"'
    files = released(head)
    whole, inside, cover = (files[f"{name}.pdf"] for name in ("print-shop", "inside", "cover"))
    assert reading.page_texts(inside) == ["", *reading.page_texts(whole)[1:-1], ""]
    assert [bool(each.getbbox()) for each in separations(inside, page=3)] == [False] * 3 + [True]
    assert separations(cover)[1].getbbox()
    with pikepdf.open(BytesIO(cover)) as opened:
        (side,) = opened.pages
        assert pikepdf.Rectangle(side.TrimBox).width == pytest.approx(12.5 * 72, abs=0.01)
    ((back, front),) = reading.placed(cover)
    assert front[0] - back[2] == pytest.approx(36, abs=0.01)
    (blurb,) = reading.find(cover, "Blurb")["Blurb"]
    assert blurb.x < back[2]
    on_the_spine = [each for each in reading.find(cover, "Z")["Z"] if back[2] < each.x < front[0]]
    assert len(on_the_spine) == 1
    black = separations(cover)[3]
    down_the_spine = [black.getpixel((black.width // 2, y)) for y in range(black.height)]
    assert down_the_spine[0] == 255 and min(down_the_spine) == 0
    assert 18 <= nearest_word(whole, 3 * MM) < 22
    assert set(reading.sizes(files["booklet-a4.pdf"])) == {(841.9, 595.3)}
    assert all(
        0 <= edge < 842
        for side in reading.placed(files["booklet-a4.pdf"])
        for box in side
        for edge in box
    )
    assert b"PDF/X-4" not in files["screen.pdf"] + files["booklet-a4.pdf"]
    assert Image.open(BytesIO(files["thumbnail.png"])).size == (1260, 1000)
    assert Image.open(BytesIO(files["preview-1.png"])).size == (360, 270)

    (said,) = reading.page_texts(files["preflight.pdf"])
    nearest = float(re.search(r"nearest the edge is ([\d.]+) mm", said)[1])
    assert nearest * MM == pytest.approx(nearest_word(whole, 3 * MM), abs=3)
    (picture,) = reading.pages(whole)[2].images
    for words in (
        "152.4 × 228.6 mm (6 × 9 in)",
        "4 pages, with the covers",
        "spine is 12.7 mm",
        "3 mm (0.12 in) past the cut",
        "All keep the 6.35 mm (0.25 in)",
        f"heaviest spot has {most_ink(separations(whole, page=3)):.0%} ink",
        f"Page 3: small.jpg, {200 * 72 / (picture['x1'] - picture['x0']):.0f} dpi",
    ):
        assert words in said


def test_the_preflight_names_a_coarse_cover_and_background():
    page = 'kind = "notes"\nbackground = "small.jpg"'
    said = reading.text(released('cover = "small.jpg"', [page])["preflight.pdf"])
    assert "Page 1: small.jpg" in said and "Page 2: small.jpg" in said


def test_the_preflight_names_a_page_with_words_inside_the_safe_margin():
    # A release moves words inside, so this check is given a file that no release has mended.
    pdf = printkit.chase().render(paper="a5")
    files = ShopFiles({"a.pdf": pdf}, {}, {}, pdf, [], RGB, 72, False, False)
    said = reading.text(printkit.Printable(preflight("Z", files, {})).render())
    assert "Check: page 1 has words within 25.4 mm (1 in) of the edge." in said


def test_a_release_for_a_risograph_has_plates_and_the_next_clears_them():
    Path("a.svg").write_text('<svg viewBox="0 0 99 99"><text y="50">Hi</text></svg>')
    files = released(pages=[*PAGES[:1], 'kind = "picture"\nfile = "a.svg"'], inks="riso")
    for name in ("print-shop", "inside", "cover", "booklet"):
        assert {f"{name}-{part}.pdf" for part in ("ink", "accent", "preview")} <= set(files)
    said = reading.text(files["preflight.pdf"])
    assert "heaviest other area is 85%" in said and "no spine" in said
    files = released()
    assert len(list(Path("shop").iterdir())) == len(files)


def test_a_book_that_staples_cannot_hold_gets_a_spine(monkeypatch):
    monkeypatch.setattr("printkit.api.release_files.THICKEST_FOLD", 0)
    said = reading.text(released()["preflight.pdf"])
    assert "spine is 0.2 mm" in said and "a guess" in said


def one_file(issue, ending):
    _, files = release_files(issue, {})
    return next(file for file in files if file.ending == ending).render()


def test_a_book_in_sections_gets_a_spine_however_thin_it_is():
    issue = zine(*['kind = "notes"'] * 6, layout="booklet", signature=1, previews="2")
    ((back, front),) = reading.placed(one_file(issue, "-cover"))
    assert (front[0] - back[2]) / MM == pytest.approx(0.4, abs=0.01)


@pytest.mark.filterwarnings("ignore:The release has no preview")
def test_the_thumbnail_has_no_page_that_is_kept_from_the_previews():
    def thumbnail(secret):
        issue = zine(f'kind = "text"\ntext = "# {secret}"\npreview = false')
        return Image.open(BytesIO(one_file(issue, "-thumbnail"))).tobytes()

    assert thumbnail("Ambush") == thumbnail("Bribe")


@pytest.mark.parametrize(
    ("previews", "cause"), [("2", "give a race away"), ("4", "give a race away"), ("99", "has 8")]
)
def test_a_chosen_preview_is_no_pit_board_or_key_and_exists(previews, cause):
    issue = zine('kind = "solo"\ncourse = "blue"', 'kind = "key"', previews=previews)
    with pytest.raises(PrintkitError, match=cause):
        printkit.release(issue, "shop")
