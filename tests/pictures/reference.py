"""A reference picture for each kind of page. After a change of looks that you meant, renew them:

python -m tests.pictures.reference
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

import printkit
from printkit.document.assets import TEMPLATES

FOLDER = Path(__file__).parent
DIFFERENCES = FOLDER.parents[1] / "out" / "differences"
EXAMPLE = FOLDER.parents[1] / "docs" / "example" / "low-tide.toml"

# A pixel is a point. It is the mean of many, so a renderer's rounding changes it only a little.
OVERSAMPLING = 4
# Levels of a color, out of 255. Keeping only every 17th makes the files small.
STEP = 17
# An edge that moves by a quarter of a point changes a pixel by 64 levels.
EDGE_TOLERANCE = 5 * STEP
# How much darker or lighter a pixel may be than everything near it in the other picture.
TONE_TOLERANCE = 2 * STEP

GARAGE = printkit.Garage(
    "Pilot", "Pod", "red", credits=40, upgrades=["speed", "decal"], tokens={"break": 2}
)
JOBS: dict[str, Callable[[], printkit.Printable]] = {
    "scoresheet": lambda: printkit.scoresheet("blue-milk-run", garage=GARAGE),
    "ledger": lambda: printkit.ledger(garage=GARAGE),
    "league": lambda: printkit.league(TEMPLATES / "starters/league.toml"),
    "chase": lambda: printkit.chase(),
    "solo": lambda: printkit.solo("tibana", seed="A", garage=GARAGE, key=True),
    "rally": lambda: printkit.rally("scrapheap", seed="A", garage=GARAGE, key=True),
    "any garage": lambda: printkit.solo("tibana", seed="A", any_garage=True),
    "odds": lambda: printkit.odds_page(printkit.race_odds("blue-milk-run")),
    "rules": lambda: printkit.rules("scrib-doon"),
    "gm cards": lambda: printkit.cards(layout="pages"),
    "players' cards": lambda: printkit.cards(layout="pages", audience="players"),
    "card sheets": lambda: printkit.cards(size="poker", backs="long-edge"),
    "overview": lambda: printkit.overview(),
    "handout": lambda: printkit.overview(audience="players"),
    "riders": lambda: printkit.riders(TEMPLATES / "starters/riders.csv", track="garang"),
    "log": lambda: printkit.racelog("harbor-loop"),
    "calibrate": lambda: printkit.calibrate(),
    "zine": lambda: printkit.zine(seed="A", layout="pages"),
    "mini": lambda: printkit.zine(seed="A", layout="mini"),
    "example": lambda: printkit.zine(EXAMPLE, layout="pages"),
}


class Source(NamedTuple):
    job: str
    words: str = ""
    """The picture is of the job's first page that has these words."""


PICTURES = {
    "scoresheet": Source("scoresheet"),
    "ledger": Source("ledger"),
    "standings": Source("league"),
    "chase": Source("chase"),
    "solo": Source("solo"),
    "any-garage": Source("any garage"),
    "key": Source("solo", "Best in hindsight"),
    "odds": Source("odds"),
    "rules": Source("rules"),
    "gm-card": Source("gm cards", "2 OF 6"),
    "players-card": Source("players' cards", "2 OF 6"),
    "reference-card": Source("gm cards", "Speed and Overage"),
    "card-sheet": Source("card sheets"),
    "overview": Source("overview"),
    "handout": Source("handout"),
    "riders": Source("riders"),
    "position-board": Source("riders", "1st"),
    "log": Source("log"),
    "calibrate": Source("calibrate"),
    "zine-cover": Source("zine"),
    "zine-contents": Source("zine", "In the pits"),
    "zine-lesson": Source("zine", "Subtract 1 per token"),
    "zine-text": Source("zine", "THE RULES IN FULL"),
    "zine-record": Source("zine", "Count your wins"),
    "mini": Source("mini"),
    "markdown": Source("example", "Heard on the quay"),
    "markdown-columns": Source("example", "The way out"),
}


@cache
def _document(job):
    return pypdfium2.PdfDocument(JOBS[job]().render(paper="a4"))


def draw(page):
    picture = page.render(scale=OVERSAMPLING).to_pil().reduce(OVERSAMPLING).convert("RGB")
    return picture.point(lambda level: round(level / STEP) * STEP)


def current(name):
    job, words = PICTURES[name]
    for page in _document(job):
        if words in " ".join(page.get_textpage().get_text_bounded().split()):
            return draw(page)
    raise LookupError(f"No page of {job} says {words!r}. Mend PICTURES in {__file__}.")


def stored(name):
    with Image.open(FOLDER / f"{name}.png") as picture:
        return picture.convert("RGB")


def _past(difference, tolerance):
    """White wherever any color's difference is past the tolerance."""
    colors = difference.point(lambda level: 255 if level > tolerance else 0)
    return colors.convert("L").point(lambda level: 255 if level else 0)


def changes(old, new):
    """A mask of the pixels that differ by more than two renderers would, or None."""
    if old.size != new.size:
        return Image.new("L", new.size, 255)
    difference = ImageChops.difference(old, new)
    if not difference.getbbox():
        return None
    mask = _past(difference, EDGE_TOLERANCE)
    # This finds what is too faint for the first check, such as a hairline that has gone.
    for one, other in ((old, new), (new, old)):
        darker = ImageChops.subtract(other.filter(ImageFilter.MinFilter(3)), one)
        lighter = ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3)))
        mask = ImageChops.lighter(mask, _past(ImageChops.lighter(darker, lighter), TONE_TOLERANCE))
    return mask if mask.getbbox() else None


def show_changes(name, old, new, mask):
    """Writes the old picture, the new one, and the changes in magenta, side by side."""
    marked = Image.blend(new, Image.new("RGB", new.size, "white"), 0.6)
    marked.paste("magenta", mask=mask.filter(ImageFilter.MaxFilter(3)))
    width, height = max(old.width, new.width), max(old.height, new.height)
    sheet = Image.new("RGB", (3 * width, height), "white")
    for at, picture in enumerate((old, new, marked)):
        sheet.paste(picture, (at * width, 0))
    DIFFERENCES.mkdir(parents=True, exist_ok=True)
    path = DIFFERENCES / f"{name}.png"
    sheet.save(path)
    return path


def renew():
    """Leaves alone the pictures that still match, so that a commit shows only what changed."""
    for name in PICTURES:
        path, picture = FOLDER / f"{name}.png", current(name)
        if not path.exists() or changes(stored(name), picture):
            picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)
            print(f"Renewed {path.name}")
    for path in FOLDER.glob("*.png"):
        if path.stem not in PICTURES:
            path.unlink()
            print(f"Removed {path.name}")


if __name__ == "__main__":
    renew()
