"""What the PDF writer puts in a file: its fonts, its ink and its language."""

import re
from io import BytesIO

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pytest import approx

import printkit
from printkit import Garage, PrintkitError, Segment, Track, custom_course
from tests import reading

MIXED = "office 峠 किताब السلام 🏁"
RGB_OR_CMYK = {"rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}


def objects(pdf, subtype):
    kinds = (pikepdf.Dictionary, pikepdf.Stream)
    return [o for o in pdf.objects if isinstance(o, kinds) and o.get("/Subtype") == subtype]


def language(data):
    with pikepdf.open(BytesIO(data)) as pdf:
        return str(pdf.Root.Lang)


def test_every_code_has_a_glyph_of_its_width_and_a_text(other_scripts):
    with pikepdf.open(BytesIO(printkit.ledger(garage=Garage(MIXED)).render())) as pdf:
        fonts = objects(pdf, "/Type0")
        assert len(fonts) >= 6
        for font in fonts:
            (inner,) = font.DescendantFonts
            program = TTFont(BytesIO(inner.FontDescriptor.FontFile2.read_bytes()))
            table, (_, widths) = inner.CIDToGIDMap.read_bytes(), inner.W
            mapped = re.findall(rb"^<(\w{4})> <(?!0000)\w+>$", font.ToUnicode.read_bytes(), re.M)
            assert {int(code, 16) for code in mapped} >= set(range(1, len(widths) + 1))
            for code, width in enumerate(widths, 1):
                name = program.getGlyphName(int.from_bytes(table[2 * code : 2 * code + 2]))
                assert name != ".notdef"
                advance = program["hmtx"][name][0] * 1000 / program["head"].unitsPerEm
                assert float(width) == approx(advance, abs=0.01)


def test_another_script_is_set_in_title_bold_and_footer(other_scripts):
    track = Track("峠", (Segment("峠", 5, complications=("Check first: 峠",)),) * 2)
    assert reading.text(printkit.cards(track, reference=False).render()).count("峠") == 6
    race = printkit.solo(custom_course("峠", turns=20), seed="峠", garage=Garage("峠"))
    (words,) = reading.page_texts(race.render(engine="reportlab"))
    assert words.count("峠") == 3


def test_a_bookmark_has_a_right_to_left_name_and_no_marks(other_scripts):
    pdf = printkit.ledger(garage=Garage("שלום")).render()
    assert reading.bookmarks(pdf) == [("שלום · Garage Ledger", 0)]


def test_a_pile_of_marks_is_refused():
    with pytest.raises(PrintkitError, match="too many marks"):
        printkit.ledger(garage=Garage("q" + "\u0301" * 100)).render()


@pytest.mark.parametrize("engine", ["reportlab", "weasyprint"])
def test_mono_uses_black_ink_alone(pango, folder, engine):
    Image.new("RGB", (60, 40), "red").save("a.png")
    Image.new("RGB", (60, 40), "blue").save("b.jpg")
    (folder / "page.md").write_text("# Maps\n\n![A](a.png)\n\n![B](b.jpg)\n")
    (folder / "zine.toml").write_text('title = "T"\n[[page]]\nkind = "text"\nfile = "page.md"')
    data = printkit.zine("zine.toml", seed="A").render(mono=True, engine=engine)
    with pikepdf.open(BytesIO(data)) as pdf:
        streams = [*pdf.pages, *objects(pdf, "/Form")]
        used = {str(step.operator) for s in streams for step in pikepdf.parse_content_stream(s)}
        assert {"g", "G"} <= used
        assert not used & RGB_OR_CMYK
        assert [image.ColorSpace for image in objects(pdf, "/Image")] == ["/DeviceGray"] * 2


def test_the_language_comes_from_the_option_or_else_the_track(folder, run):
    (folder / "t.toml").write_text('name = "T"\nlang = "de"\n[[segment]]\nname = "A"\nmod = 5')
    for make in (printkit.cards, printkit.overview, printkit.racelog, printkit.zine):
        assert language(make("t.toml").render()) == "de"
    run("overview", "t.toml", "--lang", "pt_br", "-o", "t.html")
    assert reading.soup((folder / "t.html").read_bytes()).html["lang"] == "pt-BR"
    assert language(printkit.chase().render()) == "en"


@pytest.mark.parametrize(
    ("tag", "message"),
    [("German", "not a language tag"), ("", "not a"), ('en"><b', "not a"), ("jp", "mean 'ja'")],
)
def test_a_wrong_language_tag_is_refused(tag, message):
    with pytest.raises(PrintkitError, match=message):
        printkit.chase().render(lang=tag)
