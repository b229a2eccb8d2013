"""Which font sets a letter, and the kinds of font file that can."""

from io import BytesIO
from pathlib import Path

import pytest
from fontTools.designspaceLib import AxisDescriptor, DesignSpaceDocument, SourceDescriptor
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib import build
from pytest import approx

import printkit
from printkit import PrintkitError
from printkit.document.layout.blocks import Text
from printkit.document.text import fallback, shaping, system_fonts
from printkit.host import host
from tests import reading
from tests.document import bench
from tests.document.bench import page

PRIVATE, HAN = "\ue123", "峠"
SCALE = 10
EM = 85


def bar_font(name="Bars", stem=100, weight=400, cubic=False, letters=PRIVATE, rights=0):
    """A font whose letters are all one bar, `stem` thousandths of an em wide."""
    builder = FontBuilder(1000, isTTF=not cubic)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    glyphs = {}
    for glyph in (".notdef", "bar"):
        pen = T2CharStringPen(600, None) if cubic else TTGlyphPen(None)
        if stem:
            pen.moveTo((100, 0))
            for point in ((100, 700), (100 + stem, 700), (100 + stem, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[glyph] = pen.getCharString() if cubic else pen.glyph()
    if cubic:
        builder.setupCFF(name, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    names = {"familyName": name, "styleName": "Regular", "psName": name.replace(" ", "")}
    builder.setupNameTable(names)
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    builder.save(out := BytesIO())
    return TTFont(out)


def variable_font(cubic):
    space = DesignSpaceDocument()
    space.addAxis(AxisDescriptor(tag="wght", name="Weight", minimum=100, default=100, maximum=700))
    for weight, stem in ((100, 20), (700, 180)):
        master = bar_font(stem=stem, cubic=cubic)
        space.addSource(SourceDescriptor(font=master, location={"Weight": weight}))
    return build(space)[0]


def packed(flavor):
    font = bar_font()
    font.flavor = flavor
    return font


def collection():
    fonts = TTCollection()
    fonts.fonts = [bar_font("Heavy", 180, 700), bar_font()]
    return fonts


def stem(content, **options):
    """The width of a text's ink, in thousandths of an em."""
    left, _, right, _ = reading.ink_box(page(Text(content), scale=SCALE, **options).pdf, 0)
    return approx((right - left) * 1000 / EM, abs=12)


def fonts_of(text, **options):
    (printed,) = reading.pages(page(Text(text), **options).pdf)
    return [char["fontname"].partition("+")[2] for char in printed.chars]


@pytest.fixture
def installed(folder, monkeypatch):
    """The system's only font folder."""

    def forget():
        for cached in (system_fonts.installed, fallback.font_for, shaping.shaper):
            cached.cache_clear()

    (fonts := folder / "fonts/deeper").mkdir(parents=True)
    monkeypatch.setattr(host, "font_folders", lambda: [fonts.parent, folder / "none"])
    forget()
    yield fonts
    forget()


@pytest.mark.parametrize(
    ("make", "bold"),
    [
        pytest.param(bar_font, 135, id="ttf"),
        pytest.param(lambda: bar_font(cubic=True), 135, id="otf"),
        pytest.param(lambda: packed("woff"), 135, id="woff"),
        pytest.param(lambda: packed("woff2"), 135, id="woff2"),
        pytest.param(collection, 180, id="collection"),
        pytest.param(lambda: variable_font(cubic=False), 180, id="variable ttf"),
        pytest.param(lambda: variable_font(cubic=True), 180, id="variable otf"),
    ],
)
def test_an_own_font_of_any_kind_prints_at_the_right_weight(make, bold):
    make().save("own.font")
    assert stem(PRIVATE, font="own.font") == 100
    assert stem((bench.bold(PRIVATE),), font="own.font") == bold
    assert reading.text(page(Text(PRIVATE), font="own.font").pdf) == PRIVATE


def test_each_letter_takes_the_first_font_that_has_it(installed):
    bar_font("Own", letters=f"a⚀{PRIVATE}").save("own.ttf")
    bar_font("System", letters=f"a⚀{PRIVATE}\ue124").save(installed / "system.TTF")
    assert fonts_of(f"a🏁⚀{PRIVATE}\ue124", font="own.ttf") == [
        "IBMPlexSans-Regular",
        "NotoEmoji-Regular",
        "NotoSansSymbols2-Regular",
        "Own",
        "System",
    ]


def test_a_variation_selector_picks_the_emoji_or_the_sign():
    assert fonts_of("☀\ufe0f☀\ufe0e") == ["NotoEmoji-Regular", "NotoSansSymbols2-Regular"]
    assert fonts_of("©©\ufe0f") == ["IBMPlexSans-Regular", "NotoEmoji-Regular"]


@pytest.mark.parametrize(
    ("lang", "region"), [("ja", "JP"), ("zh", "SC"), ("zh-TW", "TC"), ("ko", "KR")]
)
def test_the_language_picks_the_forms_of_han_letters(installed, lang, region):
    for each in ("JP", "KR", "SC", "TC"):
        bar_font(f"Han {each}", letters=HAN).save(installed / f"{each}.ttf")
    assert fonts_of(HAN, lang=lang) == [f"Han{region}"]


def test_a_letter_in_no_usable_font_is_refused_by_name(installed):
    (installed / "broken.ttf").write_bytes(b"\0\1\0\0 not a font")
    (installed / "empty.otf").touch()
    (installed / "gone.ttf").symlink_to("nowhere")
    bar_font("Locked", letters=HAN, rights=2).save(installed / "locked.ttf")
    color = FontBuilder(font=bar_font("Color", stem=0, letters=HAN))
    color.setupCPAL([[(1, 0, 0, 1)]])
    color.setupCOLR({"bar": [(".notdef", 0)]})
    color.save(installed / "color.ttf")
    with pytest.raises(PrintkitError, match=r"No font here has '峠' \(U\+5CE0 CJK.*with font\."):
        page(Text(f"a {HAN}"))


def test_an_edited_font_is_read_again():
    for width in (100, 200):
        bar_font(stem=width).save("own.ttf")
        assert stem(PRIVATE, font="own.ttf") == width


@pytest.mark.parametrize("data", [b"", b"words", b"wOF2 and no more", b"\0\1\0\0" * 40])
def test_a_file_that_is_no_font_is_refused(data):
    Path("own.ttf").write_bytes(data)
    with pytest.raises(PrintkitError, match=r"own\.ttf"):
        page(Text("plain"), font="own.ttf")


@pytest.mark.parametrize(
    ("rights", "use"), [(2, "embedding"), (0x200, "embedding"), (0x100, "subsetting")]
)
@pytest.mark.parametrize("option", [{"font": "own.ttf"}, {"theme": "t.toml"}])
def test_a_given_font_that_forbids_its_use_is_refused(option, rights, use):
    bar_font(rights=rights).save("own.ttf")
    Path("t.toml").write_text('title_font = "own.ttf"')
    with pytest.raises(printkit.PrintkitError, match=f"'own.ttf' forbid {use}"):
        printkit.chase().render(**option)
