"""An SVG that resvg draws, in each place where a user can put a picture."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import printkit
from tests import reading, zines
from tests.art.seeing import svg

BLUE, GRAY = (0, 0, 255), (29, 29, 29)
PATTERNED = svg(
    '<pattern id="p" width="1" height="1"><rect width="200" height="200" fill="#00f"/></pattern>'
    '<circle cx="100" cy="100" r="90" fill="url(#p)"/>'
)
PICTURE_PAGE = 'kind = "picture"\nfile = "art.svg"'
HEAD = 'title = "T"\ncovers = false'
PLACES = {
    "page": lambda: zines.zine(PICTURE_PAGE, head=HEAD),
    "full page": lambda: zines.zine(f"{PICTURE_PAGE}\nfill = true", head=HEAD),
    "markdown": lambda: zines.zine('kind = "text"\nfile = "story.md"', head=HEAD),
    "cover": lambda: zines.zine('kind = "notes"', head='title = "T"\ncover = "art.svg"'),
    "segment": lambda: printkit.cards("track.csv", reference=False, layout="pages"),
    "rider": lambda: printkit.riders("riders.csv"),
}


@pytest.fixture(autouse=True)
def files(folder):
    Path("art.svg").write_bytes(PATTERNED)
    Path("story.md").write_text("Words\n\n![](art.svg){width=30%}")
    Path("track.csv").write_text("name,difficulty,picture\nBend,5,art.svg")
    Path("riders.csv").write_text("name,skill,picture\nAna,4D,art.svg")


def pixels_of(color, image):
    return dict(map(reversed, image.getcolors(1 << 24))).get(color, 0)


@pytest.mark.parametrize("place", PLACES)
def test_it_prints(place):
    pdf = PLACES[place]().render()
    pages = range(len(reading.sizes(pdf)))
    assert sum(pixels_of(BLUE, reading.picture(pdf, page)) for page in pages) > 200


def test_html_holds_it_with_its_transparency_and_in_gray():
    html = PLACES["markdown"]().render("html", mono=True)
    address = reading.soup(html).select_one("image")["href"]
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGBA")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (*GRAY, 255)
    assert picture.getpixel((0, 0))[-1] == 0
