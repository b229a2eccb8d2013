"""Remakes the manual's pictures from real pages: python docs/make_pictures.py"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import printkit
from printkit.document.assets import TEMPLATES
from printkit.studio.server import Server

HERE = Path(__file__).parent
SEED = "DUNE-OTTER"
CHOICES = "TTOBTOTTOB"
GAP = 14
STARTERS = TEMPLATES / "starters"
PHONE = {"width": 390, "height": 780}
solo, cards = printkit.solo("tibana", seed=SEED), printkit.cards()
riders = printkit.riders(STARTERS / "riders.csv", track="garang")
season, scoresheet = printkit.zine(seed=SEED, layout="pages"), printkit.scoresheet("scrapheap")
league = printkit.league(STARTERS / "league.toml")
PICTURES = {
    "scrib-doon": [(scoresheet, 0), (printkit.ledger(), 0), (printkit.rules("scrib-doon"), 0)],
    "rally": [
        (printkit.rally("tibana", "scrapheap", "gasganos", seed=SEED), at) for at in range(3)
    ],
    "solo-and-chase": [
        (solo, 0),
        (printkit.odds_page(printkit.race_odds("tibana")), 0),
        (printkit.chase(), 0),
    ],
    "league": [(league, 0), (league, 1), (league, 4)],
    "d6": [(cards, 0), (printkit.overview(), 0), (printkit.racelog(), 0)],
    "field": [(printkit.overview(audience="players"), 0), (riders, 0), (riders, 1)],
    "booklet": [(season, 0), (season, 1), (season, 2), (season, 9)],
    "mini": [(printkit.zine(seed=SEED, layout="mini"), 0)],
}


def picture(pdf, number, height=840):
    page = pypdfium2.PdfDocument(pdf)[number]
    large = page.render(scale=2 * height / page.get_height()).to_pil()
    return large.resize(
        (round(large.width * height / large.height), height), Image.Resampling.LANCZOS
    )


def save(name, rows):
    width = max(sum(part.width + GAP for part in row) for row in rows) + GAP
    pitch = rows[0][0].height + GAP
    sheet = Image.new("RGB", (width, len(rows) * pitch + GAP), "#d9d5ce")
    for at, row in enumerate(rows):
        left = GAP
        for part in row:
            sheet.paste(part, (left, GAP + at * pitch))
            left += part.width + GAP
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE).save(
        HERE / "pictures" / f"{name}.png", optimize=True
    )


def screenshot(tab):
    return Image.open(BytesIO(tab.screenshot()))


def save_screens(browser, address):
    tab = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.25)
    tab.goto(f"{address}make/solo?seed={SEED}&pilot=Mira+Voss")
    tab.wait_for_selector(".pages img")
    save("studio", [[screenshot(tab)]])
    tab.set_viewport_size({"width": 1280, "height": 980})
    tab.goto(address)
    save("studio-home", [[screenshot(tab)]])


def save_studio(browser, folder):
    server = Server(folder)
    serving = Thread(target=server.run)
    serving.start()
    try:
        save_screens(browser, server.address)
    finally:
        server.stop()
        serving.join()


def save_phone(browser, folder):
    """A solo race played to its end: its top, its turns and its score."""
    (file,) = solo.save(folder / "race.html")
    tab = browser.new_page(viewport=PHONE, is_mobile=True, has_touch=True)
    tab.goto(file.as_uri())
    tab.locator("[name$='/pilot']").fill("Mira Voss")
    for turn, letter in enumerate(CHOICES, 1):
        tab.locator(f"[name$='/turns/{turn}/pick']").nth("TOB".index(letter)).tap()
    tab.evaluate("scrollTo(0, 0)")
    screens = [screenshot(tab)]
    for key in ("turns/4/pick", "score"):
        blank = tab.locator(f"[name$='/{key}']").first
        blank.evaluate("blank => blank.scrollIntoView({block: 'center'})")
        screens.append(screenshot(tab))
    save("phone", [screens])


with sync_playwright() as playwright, TemporaryDirectory() as scratch:
    chromium = playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
    )
    save_studio(chromium, Path(scratch))
    save_phone(chromium, Path(scratch))

for name, pages in PICTURES.items():
    save(name, [[picture(printable.render(), number) for printable, number in pages]])

issue = printkit.zine(HERE / "example" / "low-tide.toml", layout="pages").render(margin="0mm")
# The back stands beside the front, so that facing pages stay together.
leaves = [picture(issue, number, 520) for number in (15, *range(15))]
save("low-tide", [leaves[first : first + 4] for first in range(0, 16, 4)])
