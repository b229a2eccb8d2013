"""What a maker calls a file is private, so it reaches no page and no metadata."""

from io import BytesIO
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import printkit
from tests import reading, tags

pytestmark = pytest.mark.filterwarnings("ignore::printkit.PrintkitWarning")

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3z"/></svg>'
FILES = {
    "draft-rules.toml": "purse = 50",
    "draft-story.md": "![](draft-map.png)\n\n![](draft-map.png)\n\n![[draft-plan.svg]]",
    "draft-plan.svg": SVG,
    "draft-track.toml": 'name = "Loop"\n[[segment]]\nname = "One"\ndifficulty = 5\n'
    'failure = "Out."\npicture = "draft-map.png"',
}
RULES = 'house_rules = "draft-rules.toml"\n'
ZINES = {
    "rules": RULES + 'page = [{kind = "solo", course = "blue"}, {kind = "rules"}, {kind = "key"}]',
    "pdf": 'page = [{kind = "contents"}, {kind = "notes"}, {kind = "pdf", file = "draft-ad.pdf"}]',
    "text": 'page = [{kind = "text", file = "draft-story.md"}]',
    "picture": 'page = [{kind = "picture", file = "draft-map.png"}, {kind = "contents"}, '
    '{kind = "picture", file = "draft-plan.svg", fill = true}, {kind = "notes"}]',
    "covers": 'cover = "draft-map.png"\nback = "draft-plan.svg"\npage = [{kind = "notes"}]',
    "track": 'page = [{kind = "track", track = "draft-track.toml"}]',
}


@pytest.mark.parametrize("holding", ZINES)
def test_no_files_name_is_in_a_zine(holding):
    for name, text in {**FILES, "draft-zine.toml": f'title = "Z"\n{ZINES[holding]}'}.items():
        Path(name).write_text(text)
    Image.new("RGB", (40, 30), "red").save("draft-map.png")
    printkit.chase().save("draft-ad.pdf")
    zine = printkit.zine("draft-zine.toml", layout="pages")
    pdf = zine.render(tagged=True)
    described = [figure.alt for figure in tags.tree(pdf).all("Figure")]
    hidden = [reading.bookmarks(pdf), described, pypdf.PdfReader(BytesIO(pdf)).metadata]
    assert "draft-" not in f"{reading.text(pdf)} {hidden}"
    assert b"draft-" not in zine.render("html")
