"""The fonts that HTML carries, and other scripts in Chromium and WeasyPrint."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageFilter

import printkit
from printkit import Garage, Printable
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Text
from printkit.document.pages import Sheet
from printkit.document.text.direction import isolated
from tests import reading
from tests.document import bench

PAPER = "70x120mm"
TEXTS = (
    Text(("אחת שתיים ", bench.bold("שלוש ארבע"), " חמש Garang ", bench.bold("Canyon"), " שש.")),
    Text(("We say אחת ", bench.bold("שתיים"), " שלוש and go on.")),
    Text(f"Next: {isolated('סיבוב חד 2')} 12, +5"),
    Text("الطريق ضيق جدا والجرف قريب لا تسرع قبل المنعطف 12D+2 أو تخاطر بالسقوط"),
    Text("น้ำท่วม किताब 峠の道 ⚀ 🏁"),
    Text("Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen"),
)


def of(*blocks):
    return Printable(Job("T", "t", lambda frame: Sheet("T", blocks, ruled=False).flow(frame, 1)))


def letters_by_family(html):
    faces = re.findall(r"@font-face \{ font-family: ([\w-]+);.*?base64,(.*?)\)", html.decode())
    return {
        family: set(map(chr, TTFont(BytesIO(b64decode(data))).getBestCmap()))
        for family, data in faces
    }


def test_only_the_fonts_and_letters_in_use_are_carried():
    html = of(Text(("abc ⚀ ", bench.bold("de")))).render("html")
    found = {name: "".join(sorted(each)) for name, each in letters_by_family(html).items()}
    assert {name: re.sub(r"[^\w⚀-⚅]", "", each) for name, each in found.items()} == {
        "text": "abc",
        "text-1": "⚀",
        "bold": "de",
    }


def test_a_page_with_inputs_carries_what_people_may_type():
    html = printkit.ledger().render("html")
    assert set("QZëŁőΩέЖїệ€“−✓") <= letters_by_family(html)["text"]
    assert "Ж" not in letters_by_family(html)["bold"]
    assert len(html) < 385_000


def test_a_longer_ledger_adds_little_for_each_race():
    short, long = (len(printkit.ledger(races=races).render("html")) for races in (40, 80))
    assert (long - short) / 40 < 4_500


def test_words_that_a_stylesheet_adds_have_their_letters(folder):
    (folder / "own.css").write_text('h1::after { content: "Zwölf ⚄" }', encoding="utf-8")
    found = letters_by_family(printkit.chase().render("html", css="own.css"))
    assert set("Zwölf") <= found["title"]
    assert any("⚄" in found[family] for family in found if family.startswith("title"))


def test_a_letter_that_no_font_has_is_left_to_the_browser():
    assert "\U0010fff0" in printkit.ledger(garage=Garage("\U0010fff0")).render("html").decode()


def inked_alike(ours, theirs):
    """Compares by where the ink is, since each writer maps these scripts' glyphs its own way."""

    def ink(pdf):
        page = reading.picture(pdf, dpi=144).convert("L").point(lambda level: 255 * (level < 210))
        left, top, _, _ = page.getbbox()
        return page.crop((left, top, left + page.width, top + page.height))

    if reading.ink_box(ours, 0) != pytest.approx(reading.ink_box(theirs, 0), abs=2):
        return False
    first, second = ink(ours), ink(theirs)
    pairs = ((first, second), (second, first))
    strays = [ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))) for a, b in pairs]
    return sum(each.histogram()[255] for each in strays) < 0.01 * first.histogram()[255]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_chromium_and_weasyprint_set_text_as_the_pdf_does(other_scripts, pango, visit, text):
    options = {"paper": PAPER, "lang": "de"}
    ours = of(text).render(**options)
    assert inked_alike(ours, visit(of(text), **options).pdf(prefer_css_page_size=True))
    assert inked_alike(ours, of(text).render(engine="weasyprint", **options))


def test_an_own_stylesheet_keeps_mixed_directions_in_order(other_scripts, pango, folder):
    (folder / "own.css").write_text(":root { --accent: blue }")
    sheet = of(*TEXTS[:3])
    assert inked_alike(sheet.render(paper=PAPER), sheet.render(paper=PAPER, css="own.css"))
