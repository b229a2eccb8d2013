import zlib
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from PIL import Image

import printkit
from printkit import PrintkitError
from printkit.errors import PrintkitWarning
from tests import reading, tags

PRINT, HIDDEN, NO_VIEW = 4, 2, 32
ZINE = 'title = "T"\ncovers = false\n[[page]]\nkind = "pdf"\nfile = "own.pdf"\n'


def words(text, y=300):
    return f"BT /F 30 Tf 50 {y} Td ({text}) Tj ET "


def layered(content, layer="Off"):
    return f"/OC /{layer} BDC {content} EMC "


RED_SQUARE = "q 1 0 0 rg 100 100 200 100 re f Q "
SECRET = words("SECRET", 400) + RED_SQUARE


class Own:
    """A one-page PDF with a layer that is on and a layer that is off."""

    def __init__(self):
        self.pdf = pdf = pikepdf.new()
        self.page = pdf.add_blank_page(page_size=(420, 595)).obj
        self.on = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="On"))
        self.off = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Off"))
        pdf.Root.OCProperties = Dictionary(OCGs=[self.on, self.off], D=Dictionary(OFF=[self.off]))
        self.default = pdf.Root.OCProperties.D
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        self.page.Resources = Dictionary(
            Font=Dictionary(F=font),
            Properties=Dictionary(On=self.on, Off=self.off),
            XObject=Dictionary(),
        )
        self.resources = self.page.Resources
        self.draw(words("Public"))

    def draw(self, content):
        self.page.Contents = self.pdf.make_stream(content.encode())

    def form(self, content, **keys):
        box = [0, 0, 420, 595]
        return self.pdf.make_stream(content.encode(), Subtype=Name.Form, BBox=box, **keys)

    def stamp(self, **keys):
        look = Dictionary(N=self.form(RED_SQUARE))
        stamp = Dictionary(Subtype=Name.Stamp, Rect=[0, 0, 420, 595], AP=look, **keys)
        self.page.Annots = [self.pdf.make_indirect(stamp)]

    def zine(self, layout="pages", **saving):
        self.pdf.save("own.pdf", **saving)
        Path("z.toml").write_text(ZINE)
        return printkit.zine("z.toml", layout=layout, seed="A")

    def picture(self):
        return reading.picture(self.zine().render())


@pytest.fixture
def own():
    return Own()


def has_red(picture):
    return (255, 0, 0) in {color for _, color in picture.convert("RGB").getcolors(1 << 24)}


def whole_file(pdf):
    """Its bytes, and those of its streams unpacked."""
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        packed = [stream for stream in streams if stream.get("/Filter") == Name.FlateDecode]
        return pdf + b"".join(stream.read_bytes() for stream in packed)


def pictures_in(pdf):
    return [image["srcsize"] for image in reading.pages(pdf)[0].images]


def photo(own, **saving):
    Image.linear_gradient("L").save(jpeg := BytesIO(), "JPEG", **saving)
    own.resources.XObject.Photo = own.pdf.make_stream(
        jpeg.getvalue(),
        Subtype=Name.Image,
        Filter=Name.DCTDecode,
        Width=256,
        Height=256,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceGray,
    )
    return "q 200 0 0 200 40 250 cm /Photo Do Q "


@pytest.mark.parametrize("layout", ["pages", "booklet", "mini"])
@pytest.mark.parametrize("engine", ["reportlab", "weasyprint"])
def test_a_hidden_layer_is_not_in_the_file(pango, own, layout, engine):
    own.draw(layered("0 0 1 rg 0 0 420 595 re f", "On") + layered(SECRET))
    pdf = own.zine(layout).render(engine=engine)
    assert b"SECRET" not in whole_file(pdf)
    colors = {color for _, color in reading.picture(pdf).getcolors(1 << 24)}
    assert (0, 0, 255) in colors and (255, 0, 0) not in colors


HIDING = {
    "layer": layered(words("SECRET", 400)),
    "layer over other words": layered(words("SECRET")),
    "crop": words("SECRET", 40),
    "crop through a line": words("Public" + " " * 40 + "SECRET", 500),
    "clip": f"q 0 0 9 9 re W n {words('SECRET', 400)} Q ",
    "no ink": f"q 3 Tr {words('SECRET', 400)} Q ",
    "white": f"q 1 g {words('SECRET', 400)} Q ",
    "clear": f"q /Clear gs {words('SECRET', 400)} Q ",
    "black bar": words("SECRET", 400) + "40 390 200 40 re f ",
    "corrected": words("SECRET") + "q 1 g 40 290 200 40 re f Q ",
    "no size": "BT /F 0.0001 Tf 50 400 Td (SECRET) Tj ET ",
    "form's box": "/Small Do ",
}


@pytest.mark.parametrize("way", HIDING)
def test_a_page_that_hides_words_is_a_picture_described_without_them(own, way):
    own.page.MediaBox, own.page.CropBox = [0, 0, 840, 695], [0, 100, 420, 695]
    own.resources.ExtGState = Dictionary(Clear=Dictionary(ca=0))
    own.resources.XObject.Small = own.form(words("SECRET", 620))
    own.draw(HIDING[way] + words("Public"))
    zine = own.zine()
    pdf = zine.render()
    assert b"SECRET" not in whole_file(pdf)
    (image,) = reading.pages(pdf)[0].images
    assert image["srcsize"][0] / image["width"] * 72 == pytest.approx(600, abs=5)
    assert set(reading.soup(zine.render("html")).img["alt"].split()) == {"Public"}


OUTLINED = "60 400 m 80 400 l 80 404 l 64 404 l 64 424 l 60 424 l h "
MORE_OUTLINED = "160 400 m 180 400 l 180 404 l 164 404 l 164 424 l 160 424 l h "
BAR = "150 390 60 44 re f "
RING = " ".join(f"{60 + 4 * at} {400 + 20 * (at % 2)} l" for at in range(30))


@pytest.mark.parametrize(
    ("drawing", "is_kept"),
    [
        (f"{OUTLINED}{MORE_OUTLINED}f", True),
        (f"q 1 .8 .5 rg 40 280 300 160 re f 0 g 40 280 300 160 re S {OUTLINED}f Q", True),
        ("q 1 g 0 0 420 595 re f 0 0 420 595 re f Q", True),
        ("50 294 m 140 294 l S 50 290 m 60 200 100 200 140 290 c S", True),
        (f"{OUTLINED}f {MORE_OUTLINED}f {BAR}", False),
        (f"{OUTLINED}{MORE_OUTLINED}f {BAR}", False),
        (f"{BAR}{MORE_OUTLINED}f", False),
        (f"{MORE_OUTLINED}f q 1 g {BAR} Q", False),
        (f"{MORE_OUTLINED}f q 40 w 140 412 m 200 412 l S Q", False),
        (f"q 1 g {OUTLINED}f Q", False),
        (f"{BAR}q 40 0 0 30 160 400 cm BI /W 8 /H 1 /IM true ID S EI Q", False),
        (f"q 0 0 100 595 re W n {OUTLINED}{MORE_OUTLINED}f Q", False),
        (f"q 1 0 0 rg 160 400 9 9 re f Q {BAR}", False),
        (f"q 60 400 m {RING} W n 50 390 200 44 re f Q {BAR}", False),
        ("".join(f"{40 + 5 * at} {40 + 5 * at} 200 200 re S " for at in range(13)), False),
    ],
)
def test_shapes_stay_in_vectors_only_where_all_of_them_show(own, drawing, is_kept):
    own.draw(f"{drawing} {words('Public')}")
    pdf = own.zine().render()
    assert ("Public" in reading.text(pdf)) == (not pictures_in(pdf)) == is_kept


def test_printkits_own_drawings_stay_in_vectors_until_the_file_is_changed():
    printkit.ledger().save("own.pdf")
    Path("z.toml").write_text(ZINE)
    assert not pictures_in(printkit.zine("z.toml", layout="pages").render())
    with pikepdf.open("own.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].contents_add(f"q 0 g {MORE_OUTLINED}f {BAR} Q".encode())
        pdf.save()
    assert pictures_in(printkit.zine("z.toml", layout="pages").render())


@pytest.mark.parametrize("key", ["/ActualText", "/Alt", "/E"])
@pytest.mark.parametrize("span", ["<<{} (SECRET)>> BDC {}", "<<{} (SECRET)>> BDC", "/P BDC {1}"])
def test_substitute_text_is_not_in_the_file_or_the_description(own, key, span):
    own.resources.Properties.P = Dictionary({key: "SECRET"})
    own.draw(f"/Span {span.format(key, words('Name', 400))} EMC {words('Public')}")
    assert b"SECRET" not in whole_file(own.zine().render())
    assert b"SECRET" not in own.zine().render("html")


def test_a_ligatures_letters_are_no_substitute_text(own):
    own.draw(f"/Span <</ActualText (fi)>> BDC {words('fi', 400)} EMC {words('Public')}")
    assert "Public" in reading.text(own.zine().render())


@pytest.mark.parametrize("key", ["/SMask", "/Mask"])
def test_the_colors_under_a_photos_transparency_are_not_in_the_file(own, key):
    own.draw(photo(own) + words("Public"))
    size = {"Width": 2, "Height": 1, "BitsPerComponent": 8}
    mask = own.pdf.make_stream(b"\xff\0", Subtype=Name.Image, ColorSpace=Name.DeviceGray, **size)
    own.resources.XObject.Photo[key] = mask if key == "/SMask" else [0, 99]
    assert (256, 256) not in pictures_in(own.zine().render())


def test_thin_letters_count_as_showing(own):
    own.resources.Font.F.BaseFont = Name("/Times-Roman")
    own.draw("".join(f"BT /F 3 Tf 50 {100 + 9.03 * at} Td (a_b-c) Tj ET " for at in range(50)))
    assert reading.text(own.zine().render()).count("a_b-c") == 50


def test_a_tagged_figure_is_described_without_hidden_words(own):
    own.draw(HIDING["black bar"] + words("Public"))
    assert tags.tree(own.zine().render(tagged=True)).all("Figure")[0].alt == "Public"


def test_words_in_the_bleed_are_in_the_file_only_where_it_is_kept(own):
    own.page.MediaBox, own.page.TrimBox = [-9, -9, 429, 604], [0, 0, 420, 595]
    own.draw(words("Public") + "BT /F 6 Tf 50 -7 Td (Border) Tj ET")
    assert b"Border)" not in whole_file(own.zine().render())
    assert b"Border)" in whole_file(printkit.zine("z.toml", layout="pages", bleed="3mm").render())


@pytest.mark.parametrize(
    ("drawing", "is_kept"),
    [
        ("{}", True),
        ("{} 40 250 200 200 re S", True),
        ("/OC /On BDC {} EMC", True),
        ("/OC /Off BDC {} EMC", False),
        ("q 40 250 150 200 re W n {} Q", False),
        ("q 1 0 0 1 -70 0 cm {} Q", False),
        ("{} 100 400 12 12 re f", False),
        ("{} 500 100 20 20 re f", False),
        ("{} BT /Signs 30 Tf 100 400 Td (nnn) Tj ET", False),
        ("{0} q 1 0 0 1 0 -200 cm {0} Q", True),
        ("{0} q 1 0 0 1 0 -100 cm {0} Q", False),
    ],
)
def test_a_photo_is_copied_only_from_a_page_that_shows_everything(own, drawing, is_kept):
    own.resources.Font.Signs = Dictionary(Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
    own.draw(drawing.format(photo(own)) + " " + words("Public"))
    pdf = own.zine().render()
    assert (set(pictures_in(pdf)) == {(256, 256)}) == ("Public" in reading.text(pdf)) == is_kept


def test_a_photos_camera_data_is_not_in_the_file(own):
    exif = Image.Exif()
    exif[270] = "SECRET"
    own.draw(photo(own, exif=exif))
    assert b"SECRET" not in whole_file(own.zine().render())


def test_a_pattern_does_not_bring_words(own):
    tile = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 420, "YStep": 595}
    own.resources.Pattern = Dictionary(Tile=own.form(SECRET, **tile))
    own.draw(words("Public") + "/Pattern cs /Tile scn 100 100 50 50 re f")
    assert b"SECRET" not in whole_file(own.zine().render())


def test_what_a_page_does_not_draw_stays_behind_and_its_words_stay_words(own):
    data = own.pdf.make_stream(b"SECRET")
    own.pdf.attachments["notes.txt"] = b"SECRET"
    own.pdf.docinfo.Title = "SECRET"
    own.page.Metadata = own.page.Thumb = data
    own.page.Annots = [Dictionary(Subtype=Name.Text, Rect=[9, 9, 30, 30], Contents="SECRET")]
    shared = own.page.Resources = own.pdf.make_indirect(own.resources)
    shared.XObject.Unused = own.form(SECRET)
    shared.Font.Unused = Dictionary(Subtype=Name.Type1, BaseFont=Name.SECRET)
    shared.Properties.Unused = Dictionary(Title="SECRET")
    shared.XObject[Name("/In use")] = own.form(
        words("Public"), Resources=shared, Metadata=data, PieceInfo=Dictionary(Own=data)
    )
    own.draw("/In#20use Do")
    pdf = own.zine().render()
    assert reading.page_texts(pdf)[0] == "Public"
    assert b"SECRET" not in whole_file(pdf)


@pytest.mark.parametrize(
    ("membership", "prints"),
    [
        (lambda on, off: {"OCGs": off}, False),
        (lambda on, off: {"OCGs": [on, off]}, True),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AllOn}, False),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AnyOff}, True),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AllOff}, False),
        (lambda on, off: {"OCGs": [on], "VE": [Name.And, on, off]}, False),
        (lambda on, off: {"VE": [Name.Or, off, [Name.Not, off]]}, True),
        (lambda on, off: {}, True),
    ],
)
def test_content_in_several_layers(own, membership, prints):
    own.resources.Properties.Both = Dictionary(Type=Name.OCMD, **membership(own.on, own.off))
    own.draw(words("Public") + layered(SECRET, "Both"))
    assert has_red(own.picture()) == prints


def test_the_base_state_and_the_print_usage_decide(own):
    own.draw(words("Public") + layered(SECRET, "On"))
    assert has_red(own.picture())
    own.default.BaseState = Name.OFF
    assert not has_red(own.picture())
    own.on.Usage = Dictionary(Print=Dictionary(PrintState=Name.ON))
    assert not has_red(own.picture())
    own.default.AS = [Dictionary(Event=Name.Print, Category=[Name.Print], OCGs=[own.on])]
    assert has_red(own.picture())
    own.default.BaseState = Name.ON
    own.on.Usage.Print.PrintState = Name.OFF
    assert not has_red(own.picture())


def test_layers_reach_into_forms_and_nest(own):
    own.resources.XObject.A = own.form(SECRET, OC=own.off)
    own.resources.XObject.B = own.form(layered(layered(SECRET, "On") + SECRET) + words("Inner"))
    own.resources.XObject.C = own.form(SECRET)
    own.draw("/A Do /B Do " + layered("/C Do"))
    assert not has_red(own.picture())
    assert reading.soup(own.zine().render("html")).img["alt"] == "Inner"


@pytest.mark.parametrize(
    ("flags", "layer", "prints"),
    [
        (PRINT, "on", True),
        (PRINT | NO_VIEW, "on", True),
        (PRINT, "off", False),
        (PRINT | HIDDEN, "on", False),
        (0, "on", False),
    ],
)
def test_a_note_prints_as_its_flags_and_layer_say(own, flags, layer, prints):
    own.stamp(F=flags, OC=getattr(own, layer))
    assert has_red(own.picture()) == prints


@pytest.mark.parametrize("turn", [0, 90, -90, 540])
def test_a_page_is_cropped_and_turned_alike_as_a_page_and_as_a_picture(own, turn):
    own.draw("0 0 1 rg 0 0 420 595 re f 1 g 100 100 200 200 re f 0 g 100 200 100 100 re f")
    own.page.CropBox, own.page.TrimBox = [300, 300, 100, 100], [0, 0, 420, 595]
    own.page.Rotate, own.page.UserUnit = turn, 3
    dark_corner = {0: (0, 0), 90: (210, 0), 180: (210, 210), 270: (0, 210)}[turn % 360]
    left, top = dark_corner[0], dark_corner[1] + (595 - 420) / 2
    for mono in (False, True):
        ink = reading.ink_box(own.zine().render(mono=mono), 0)
        assert ink == pytest.approx([left, top, left + 210, top + 210], abs=3)


def test_a_file_that_opens_without_a_password_prints(own):
    zine = own.zine(encryption=pikepdf.Encryption(owner="key", user=""))
    assert "Public" in reading.text(zine.render())


@pytest.mark.filterwarnings("ignore:own.pdf has faults")
@pytest.mark.parametrize("notes", [[5], 5, [None, [1]], Dictionary()])
def test_what_is_no_note_is_passed_over(own, notes):
    own.page.Annots = notes
    assert "Public" in reading.text(own.zine().render())


@pytest.mark.parametrize("part", ["page", "form", "picture"])
@pytest.mark.parametrize("data", [b"not packed", zlib.compress(words("Public").encode())[:-12]])
def test_a_broken_stream_is_refused(own, part, data):
    own.draw(words("Public") + "/A Do")
    own.resources.XObject.A = stream = own.form("")
    if part == "picture":
        stream.Subtype = Name.Image
    (own.page.Contents if part == "page" else stream).write(data, filter=Name.FlateDecode)
    with pytest.raises(PrintkitError, match=r"own\.pdf is damaged"):
        own.zine()


def test_a_lost_or_cut_picture_is_refused(own):
    own.draw(words("Public") + "/A Do")
    with pytest.raises(PrintkitError, match="damaged"):
        own.zine()
    Image.effect_noise((64, 64), 50).save(jpeg := BytesIO(), "JPEG")
    own.resources.XObject.A = own.pdf.make_stream(
        jpeg.getvalue()[:900], Subtype=Name.Image, Filter=Name.DCTDecode
    )
    with pytest.raises(PrintkitError, match="damaged"):
        own.zine()


def test_a_blank_page_is_named(own):
    own.draw(layered(SECRET))
    with pytest.warns(PrintkitWarning, match="nothing to print on page 1"):
        own.zine()


def test_a_mended_file_prints_unless_a_page_lost_its_content(own):
    own.zine()
    file = Path("own.pdf")
    file.write_bytes(file.read_bytes().replace(b"startxref", b"startxxxx"))
    with pytest.warns(PrintkitWarning, match="mended"):
        assert "Public" in reading.text(printkit.zine("z.toml").render())
    file.write_bytes(file.read_bytes().replace(b"/Contents", b"/Contxxxx"))
    with pytest.raises(PrintkitError, match="damaged"):
        printkit.zine("z.toml")
