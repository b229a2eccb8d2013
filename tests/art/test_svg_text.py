"""Text in users' SVG, which resvg sets in the theme's fonts."""

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont
from PIL import ImageChops

from printkit import PrintkitError
from printkit.document.assets import FONTS
from printkit.document.drawing.marks import text_width
from printkit.document.theme import BOLD, BOLD_ITALIC, DEFAULT, REGULAR
from tests.art import seeing


def printed(body, **options):
    return seeing.picture(seeing.pdf_of(seeing.drawn(body), **options))


def ink(image):
    """The left, top, right and bottom of what is printed."""
    return ImageChops.invert(image).getbbox()


def line(words, attributes=""):
    return f'<text y="50" font-size="20" {attributes}>{words}</text>'


def width(words, font=REGULAR):
    return text_width(DEFAULT, words, font, 20)


@pytest.mark.parametrize(
    ("words", "attributes", "right"),
    [
        ("Far off hills", 'font-family="Comic"', width("Far off hills")),
        ("Far off hills", 'style="word-spacing:30px"', width("Far off hills") + 60),
        ("Far off hills", 'style="font:bold 20px Comic"', width("Far off hills", BOLD)),
        ("Far hills", 'font-weight="bold" font-style="italic"', width("Far hills", BOLD_ITALIC)),
        ("Far hills", 'style="text-transform:uppercase"', width("FAR HILLS")),
        ("Hill", 'style="font-variant:small-caps"', width("H") + 0.7 * width("ILL")),
        # resvg's own fallback gives up on a line that has a ligature.
        ("final 🏁🏁🏁🏁 fix", "", width("final 🏁🏁🏁🏁 fix")),
        ("a 🇩🇪 1️⃣ 👩‍🚀 b", "", width("a 🇩🇪 1️⃣ 👩‍🚀 b")),
        ("Far off hills", 'style="font-size:small"', width("Far off hills") * 13 / 20),
        ("Hill", 'x="100" direction="rtl"', 100),
    ],
)
def test_a_line_is_as_wide_as_in_our_fonts(words, attributes, right):
    assert ink(printed(line(words, attributes)))[2] == pytest.approx(right, abs=2.5)


def test_the_themes_own_font_is_used(folder):
    (folder / "own.ttf").write_bytes((FONTS / "IBMPlexMono-Regular.ttf").read_bytes())
    (folder / "theme.toml").write_text('text_font = "own.ttf"')
    image = printed(line("i" * 10), theme=folder / "theme.toml")
    assert ink(image)[2] == pytest.approx(10 * 12, abs=2)


def test_a_fonts_own_small_capitals_are_used(folder):
    font = TTFont(FONTS / "IBMPlexMono-Regular.ttf")
    addOpenTypeFeaturesFromString(font, "feature smcp { sub i by I; } smcp;")
    font.save(folder / "own.ttf")
    bold = (FONTS / "IBMPlexSans-Bold.ttf").read_bytes()
    (folder / "bold.ttf").write_bytes(bold)
    (folder / "theme.toml").write_text('text_font = "own.ttf"\nbold_font = "bold.ttf"')
    small = printed(line("iii", 'font-variant="small-caps"'), theme=folder / "theme.toml")
    assert small == printed(line("III"), theme=folder / "theme.toml")


def test_a_letter_that_no_font_has_is_refused():
    with pytest.raises(PrintkitError, match="No font here has"):
        printed(line("a\U000f0000"))


def test_a_halo_lies_behind_its_letters():
    span = '<tspan style="paint-order:stroke fill">I</tspan>'
    body = f'<text y="99" font-size="99" fill="red" stroke="#000" stroke-width="20">{span}</text>'
    assert seeing.RED in [color for _, color in printed(body).getcolors(9999)]


def draw_io(label):
    return (
        '<switch><foreignObject width="100%" height="100%"><div '
        'xmlns="http://www.w3.org/1999/xhtml" style="display:flex;align-items:unsafe center;'
        'width:118px;padding-top:80px;margin-left:41px"><div style="font-size:20px">'
        f'{label}</div></div></foreignObject><text x="100" y="84" text-anchor="middle">Ro...'
        '</text></switch><switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#'
        'Extensibility"/><text y="190">Text is not SVG</text></switch>'
    )


def test_a_draw_io_label_is_whole_and_wraps_in_its_box():
    lines = [("Roll again if", 63), ("the bridge is", 87), ("down", 111)]
    expected = "".join(
        f'<text x="100" y="{y}" font-size="20" text-anchor="middle">{words}</text>'
        for words, y in lines
    )
    assert printed(draw_io("Roll again if the bridge is down")) == printed(expected)


def test_a_draw_io_label_with_formatting_is_refused():
    with pytest.raises(PrintkitError, match="Export it as PNG or PDF"):
        printed(draw_io("Roll <b>again</b>"))
