"""A job gives the same pages in a browser as on a computer."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageStat

from printkit.document.assets import FONTS
from printkit.document.text import system_fonts
from printkit.document.text.fonts import REGULAR_WEIGHT, font_of
from printkit.printables import registry
from tests import reading, tags
from tests.art.seeing import svg
from tests.host.hosts import in_browser
from tests.words import pseudo

FONT_IN_HTML = re.compile(r"data:font/woff;base64,([\w+/=]+)")
SEAL_IN_HTML = re.compile(r"printkit seal \w+")
# Any number with decimals is a length: in points, a share, or a drawing's own units.
LENGTH_IN_HTML = re.compile(r"(\d+(?:\.\d+)?(?=pt)|(?<=--share:)[\d.]+|\d+\.\d+)")
# Versions of Python add fractions differently, which can turn a length's last digit.
ROUNDING = 0.011
# The mean difference, of 255, that two builds of PDFium may leave at the edges of shapes.
SMOOTHING = 0.1


def saved(program, files):
    """Each file that a program writes under out/. `every` saves a printable in each format."""
    from pathlib import Path

    import printkit

    def every(printable, **options):
        printable.save("out/a.pdf", **options)
        printable.save("out/a.html", **options)
        printable.save("out/a.png", dpi=40, **options)

    for name, content in files.items():
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    exec(program, {"printkit": printkit, "every": every})
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


def difference(first, second):
    assert (first.size, first.mode) == (second.size, second.mode)
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def fields(pdf):
    with pikepdf.open(BytesIO(pdf)) as file:
        marks = [each for page in file.pages for each in page.get("/Annots", [])]
        return [(str(each.get("/T")), str(each.get("/V")), list(each.Rect)) for each in marks]


def read_html(html):
    """Its markup, its lengths and its fonts' letters. Fonts' bytes vary with HarfBuzz's version."""
    text = SEAL_IN_HTML.sub("", html.decode())
    fonts = [TTFont(BytesIO(b64decode(data))) for data in FONT_IN_HTML.findall(text)]
    pieces = LENGTH_IN_HTML.split(FONT_IN_HTML.sub("", text))
    return pieces[::2], list(map(float, pieces[1::2])), [sorted(f.getBestCmap()) for f in fonts]


def check_same_html(got, wanted):
    markup, lengths, letters = read_html(wanted)
    assert read_html(got) == (markup, pytest.approx(lengths, abs=ROUNDING), letters)


def check_same(pyodide, program, files=None):
    """Runs a program on both hosts, compares all that it saves, and gives the browser's files."""
    got, wanted = in_browser(pyodide, saved, program, files or {}), saved(program, files or {})
    assert sorted(got) == sorted(wanted) != []
    for name in got:
        pair = got[name], wanted[name]
        if name.endswith(".png"):
            assert difference(*(Image.open(BytesIO(each)) for each in pair)) < SMOOTHING, name
        elif name.endswith(".html"):
            check_same_html(*pair)
        else:
            for read in (reading.sizes, reading.page_texts, reading.bookmarks, fields):
                assert read(got[name]) == read(wanted[name])
            for page in range(len(reading.sizes(got[name]))):
                assert not difference(*(reading.picture(each, page) for each in pair)), page
    return got


def story(text, lang, **options):
    """The program and files of a zine with one page of Markdown, in narrow columns."""
    zine = f'title = "Z"\nseed = "A"\nlang = "{lang}"\n'
    zine += '[[page]]\nkind = "text"\nfile = "a.md"\ncolumns = 2\n'
    return f"every(printkit.zine('z.toml'), **{options!r})", {"z.toml": zine, "a.md": text}


CALLS = {
    "rules": "rules('d6')",
    "scoresheet": "scoresheet('blue', garage=printkit.Garage('Ana', upgrades=['speed']))",
    "solo": "solo('blue', seed='A', key=True)",
    "rally": "rally('blue', seed='A')",
    "deck": "deck(printkit.new('deck'))",
    "sheet": "sheet(printkit.new('sheet'))",
    "league": "league(printkit.new('league'))",
    "race-odds": "odds_page(printkit.race_odds('tibana'))",
    "chase-odds": "odds_page(printkit.chase_odds())",
    "racelog": "racelog('harbor-loop', riders=printkit.new('riders'), seed='A')",
    "riders": "riders(printkit.new('riders'), track='garang')",
    "race-night": "__getattr__('race-night')(seed='A')",
    "zine": "zine(seed='A', layout='mini')",
}


@pytest.mark.parametrize("name", registry.PRINTABLES)
def test_every_printable(pyodide, name):
    check_same(pyodide, f"every(printkit.{CALLS.get(name, name + '()')})")


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_track_in_a_spreadsheet(pyodide, suffix):
    check_same(pyodide, f"every(printkit.overview(printkit.new('track', 't.{suffix}')))")


@pytest.mark.parametrize("flavor", [None, "woff2"])
def test_a_theme_with_its_own_font(pyodide, flavor):
    font = TTFont(FONTS / "Exo2-ExtraBoldItalic.ttf")
    font.flavor = flavor
    font.save(out := BytesIO())
    name = f"own.{flavor or 'ttf'}"
    files = {"theme.toml": f'accent = "teal"\ntext_font = "{name}"', name: out.getvalue()}
    got = check_same(pyodide, "every(printkit.chase(), theme='theme.toml')", files)
    assert not any("Plex" in char["fontname"] for char in reading.pages(got["a.pdf"])[0].chars)


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("ja", "「峠」の茶屋で、ちょっとコーヒーを飲んだ（12分）。"),
        ("zh", "他在山上喝了茶，“快走！”第12名的人大叫。"),
        ("th", "รถแข่งวิ่งเร็วมากบนถนนที่ยาวและคดเคี้ยว"),
        ("he", "המרוץ (Pod 12) מתחיל היום, בשעה 7:30! "),
    ],
)
def test_another_script_in_an_extra_font(pyodide, other_scripts, lang, sentence):
    letters = {char for char in sentence if char.isalpha() and not char.isascii()}
    having = [each for each in system_fonts.installed() if all(map(each.has, letters))]
    font = font_of(having[0], REGULAR_WEIGHT, False).of_letters(sentence).data
    program, files = story(sentence * 8, lang, font="extra.ttf")
    check_same(pyodide, program, files | {"extra.ttf": font})


def test_markdown_with_hyphenation_and_emoji(pyodide):
    text = "# Das Rennen 🏁\n\nDie Donaudampfschifffahrtsgesellschaftskapitänsrennmaschine[^1] "
    text += "👩\u200d🚀👍🏽🇯🇵" * 9 + "\n\n| A | B |\n|---|---|\n| **1** | 2 |\n\n[^1]: Schnell."
    got = check_same(pyodide, *story(text, "de"))
    assert "\u00ad" in got["a.html"].decode()


def test_a_po_file(pyodide):
    files = {"own.po": Path(pseudo.path()).read_bytes()}
    program = "every(printkit.solo('blue', seed='A'), words='own.po', lang='pl')"
    assert "Pilot" not in reading.text(check_same(pyodide, program, files)["a.pdf"])


def test_a_tagged_and_fillable_pdf(pyodide):
    program = "printkit.scoresheet('blue').save('out/a.pdf', tagged=True, fillable=True)"
    pdf = check_same(pyodide, program)["a.pdf"]
    assert fields(pdf)
    assert tags.tree(pdf) == tags.tree(Path("out/a.pdf").read_bytes())


def test_gray_pages_four_to_a_sheet_and_a_stylesheet_in_html(pyodide):
    program = "every(printkit.chase(), mono=True, up=4)\n"
    program += "printkit.chase().save('out/b.html', css='a.css')"
    assert b"peru" in check_same(pyodide, program, {"a.css": "h1 { color: peru }"})["b.html"]


def test_an_svg_with_text_in_the_themes_font(pyodide):
    body = '<text x="9" y="50" font-weight="bold">Pit 🏁 lane</text><text y="90">Zoë</text>'
    files = {"a.svg": svg(body), "z.toml": 'title = "Z"\nseed = "A"\ncover = "a.svg"\n'}
    files["z.toml"] += '[[page]]\nkind = "ledger"\n'
    check_same(pyodide, "printkit.zine('z.toml').save('out/a.png', dpi=60)", files)
