"""Fonts that are installed or made in unusual ways."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from fontTools.cffLib import CFFFontSet, FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import NullPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from pytest import approx

import printkit
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Text
from printkit.document.pages import Sheet
from printkit.host import host
from tests import placing, reading, tags
from tests.document import bench
from tests.document.text.test_fallback import HAN, PRIVATE, bar_font, fonts_of, installed  # noqa: F401

THAI = "กข"
ENGINES = ("reportlab", "weasyprint")


def printable(*texts, scale=1):
    sheet = Sheet("S", texts, ruled=False)
    return printkit.Printable(Job("S", "s", lambda frame: sheet.flow(frame, scale)))


def bars(name, widths, ascent=800):
    """A PostScript font with these letters, whose glyphs are named as a CID-keyed font's are."""
    names = [".notdef", *(f"cid{at:05}" for at in range(1, len(widths) + 1))]
    advances = dict(zip(names, [500, *widths.values()], strict=True))
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, widths), names[1:], strict=True)))
    glyphs = {}
    for glyph, letter in zip(names, [" ", *widths], strict=True):
        pen = T2CharStringPen(advances[glyph], None)
        if letter != " ":
            pen.moveTo((100, 0))
            for point in ((100, 700), (200, 700), (200, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[glyph] = pen.getCharString()
    builder.setupCFF(name, {}, glyphs, {})
    builder.setupHorizontalMetrics({glyph: (width, 100) for glyph, width in advances.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2()
    builder.setupPost(keepGlyphNames=False)
    return builder.font


def keyed_by_cid(font):
    top, part = font["CFF "].cff[0], FontDict()
    part.Private = top.Private
    del top.Private
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), len(top.charset)
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=0)
    top.FDArray.append(part)
    top.FDSelect.gidArray = [0] * len(top.charset)
    return font


def ink_width(pdf):
    left, _, right, _ = reading.ink_box(pdf, 0)
    return right - left


@pytest.mark.parametrize("rights", [0x100, 0x200], ids=["no subsets", "only bitmaps"])
def test_a_font_that_may_not_be_subset_is_passed_over(installed, rights):  # noqa: F811
    bar_font("A", letters=HAN, rights=rights).save(installed / "a.ttf")
    bar_font("Permitted", letters=HAN).save(installed / "b.ttf")
    assert fonts_of(HAN) == ["Permitted"]


def test_the_chinese_fonts_of_macos_15_are_found(request, folder, monkeypatch):
    with monkeypatch.context() as on_a_mac:
        place = folder / "com_apple_MobileAsset_Font7/3419f2a4.asset/AssetData"
        place.mkdir(parents=True)
        bar_font("PingFang", letters=HAN).save(place / "PingFang.ttc")
        on_a_mac.setattr(host, "_MACOS_ASSETS", folder)
        on_a_mac.setattr("sys.platform", "darwin")
        found = [each for each in host.font_folders() if each.is_relative_to(folder)]
    request.getfixturevalue("installed")
    monkeypatch.setattr(host, "font_folders", lambda: found)
    assert fonts_of(HAN) == ["PingFang"]


def test_weasyprints_codes_name_the_glyphs_of_a_cid_keyed_font(pango):
    keyed_by_cid(bars("Keyed", dict.fromkeys(f" 一二三{HAN}", 600))).save("own.otf")
    pdf = printable(Text(HAN), scale=10).render(font="own.otf", engine="weasyprint")
    assert ink_width(pdf) == approx(8.5, abs=1)
    # PDFium and Poppler forgive what MuPDF and Ghostscript do not: a code that is no glyph's CID.
    with pikepdf.open(BytesIO(pdf)) as opened:
        (font,) = [each.DescendantFonts[0] for each in opened.pages[0].Resources.Font.values()]
        about, code = font.FontDescriptor, int(font.W[0])
        file = TTFont(BytesIO((about.get("/FontFile2") or about.FontFile3).read_bytes()))
    assert "glyf" in file or file["CFF "].cff[0].charset[code] == f"cid{code:05}"


@pytest.mark.parametrize("cubic", [False, True])
def test_weasyprint_gets_a_thickened_font_for_a_bold(pango, cubic):
    bar_font(cubic=cubic).save("own.font")
    bold = printable(Text((bench.bold(PRIVATE),)), scale=10)
    widths = [ink_width(bold.render(font="own.font", engine=each)) for each in ENGINES]
    assert widths == approx([0.135 * 85] * 2, abs=1)


@pytest.fixture(params=[*ENGINES, "browser"])
def printed(request):
    """The words of some texts on paper, in the plain theme or one whose font has no Latin."""
    bars("Tall", {" ": 20, "2": 300} | dict.fromkeys(THAI, 600), ascent=1900).save("tall.otf")
    Path("tall.toml").write_text('text_font = "tall.otf"')

    def pdf(sheet, theme):
        if request.param != "browser":
            return sheet.render(theme=theme, engine=request.param)
        tab = request.getfixturevalue("tab")
        tab.goto(sheet.save(f"{theme}.html", theme=theme)[0].resolve().as_uri())
        tab.evaluate("document.fonts.ready")
        return tab.pdf(prefer_css_page_size=True)

    if request.param == "weasyprint":
        request.getfixturevalue("pango")
    return lambda theme, *texts: placing.words(pdf(printable(*map(Text, texts)), theme))


def test_spaces_and_baselines_come_from_the_font_that_sets_the_words(printed):
    texts = "Roll 2 dice now", f"{THAI} {THAI}", f"Win by one {THAI}"
    usual = printed("default", texts[0])
    words = sorted(printed("tall.toml", *texts), key=lambda word: (word.baseline // 3, word.left))
    english, thai, mixed = words[:4], words[4:-4], words[-4:]
    assert [(word.text, word.left, word.baseline) for word in english] == [
        (word.text, approx(word.left, abs=0.1), approx(word.baseline, abs=0.1)) for word in usual
    ]
    assert [word.text for word in mixed] == ["Win", "by", "one", THAI]
    em = thai[0].size
    assert thai[-1].right - thai[0].left == approx((4 * 0.6 + 0.02) * em, abs=0.5)
    halfway = (english[0].baseline + mixed[0].baseline) / 2
    assert thai[0].baseline - halfway == approx(0.475 * em, abs=1)


def test_a_cid_keyed_font_is_embedded_with_our_codes_as_its_cids():
    widths = {" ": 250, "一": 400, "二": 500, "三": 600}
    keyed_by_cid(bars("Keyed", widths)).save("own.otf")
    pdf = printable(Text("三一二"), scale=10).render(font="own.otf")
    assert ink_width(pdf) == approx(1.1 * 85, abs=1)
    with pikepdf.open(BytesIO(pdf)) as opened:
        fonts = [each.DescendantFonts[0] for each in opened.pages[0].Resources.Font.values()]
        (font,) = [each for each in fonts if each.Subtype == "/CIDFontType0"]
        cff = CFFFontSet()
        cff.decompile(BytesIO(font.FontDescriptor.FontFile3.read_bytes()), None)
    outlines = [cff[0].CharStrings[f"cid{code:05}"] for code in (1, 2, 3)]
    for outline in outlines:
        outline.draw(NullPen())
    assert [outline.width for outline in outlines] == [600, 400, 500]


def test_a_tagged_pdf_with_a_cid_keyed_font_breaks_no_rule():
    keyed_by_cid(bars("Keyed", {" ": 250, "一": 400, "二": 500})).save("own.otf")
    pdf = printable(Text("二一")).render(font="own.otf", tagged=True)
    with pikepdf.open(BytesIO(pdf)) as opened:
        fonts = opened.pages[0].Resources.Font.values()
        assert "/CIDFontType0" in [each.DescendantFonts[0].Subtype for each in fonts]
    assert not tags.broken_rules(pdf)
