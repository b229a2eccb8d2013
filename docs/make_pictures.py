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
from printkit.printables.d6 import night_plan
from printkit.studio.server import Server

HERE = Path(__file__).parent
SEED = "DUNE-OTTER"
CHOICES = "TTOBTOTTOB"
GAP = 14
STARTERS = TEMPLATES / "starters"
PHONE = {"width": 390, "height": 780}
solo = printkit.solo("tibana", seed=SEED)


def dealt_map(folder, setting):
    track = printkit.new("track", folder / f"{setting}.toml", seed=SEED, setting=setting)
    return printkit.overview(track, audience="players").render()


def pages_by_picture(folder):
    """Each picture's PDFs, with the numbers of the pages to show, from 0."""
    night = folder / "night"
    plan, *_ = printkit.pack("garang", night, seed=SEED)
    rallies = printkit.rally("tibana", "scrapheap", "gasganos", seed=SEED)
    return {
        "rally": [(rallies.render(), 0, 1, 2)],
        "campaign": [(printkit.zine("rally", seed=SEED, layout="pages").render(), 0, 3, 4, 5)],
        "mini": [(printkit.zine("rally", seed=SEED, layout="mini").render(), 0)],
        "booklet": [(printkit.zine(seed=SEED, layout="pages").render(), 0, 1, 2, 9)],
        "friends": first_pages(
            printkit.scoresheet("scrapheap"), printkit.ledger(), printkit.chase(seed=SEED)
        ),
        "league": [(printkit.league(STARTERS / "league.toml").render(), 0, 1, 4)],
        "pack": [(plan, 0), (night / night_plan.GUIDE, 0), (night / night_plan.RIDERS, 0)],
        "d6": first_pages(printkit.cards(), printkit.overview(), printkit.racelog()),
        "dealt": [
            (printkit.segments().render(), 1),
            (dealt_map(folder, "ice"), 0),
            (dealt_map(folder, "jungle"), 0),
        ],
        "own": first_pages(
            printkit.deck(STARTERS / "deck.csv"), printkit.sheet(STARTERS / "sheet.md")
        ),
        "checks": first_pages(
            printkit.odds_page(printkit.race_odds("tibana")),
            printkit.odds_page(printkit.chase_odds()),
            printkit.calibrate(),
        ),
    }


def first_pages(*printables):
    return [(printable.render(), 0) for printable in printables]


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
    tab.goto(f"{address}make/rally?seed={SEED}&pilot=Mira+Voss")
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
    for name, files in pages_by_picture(Path(scratch)).items():
        save(name, [[picture(pdf, number) for pdf, *numbers in files for number in numbers]])

issue = printkit.zine(HERE / "example" / "low-tide.toml", layout="pages").render(margin="0mm")
# The back stands beside the front, so that facing pages stay together.
leaves = [picture(issue, number, 520) for number in (15, *range(15))]
save("low-tide", [leaves[first : first + 4] for first in range(0, 16, 4)])
