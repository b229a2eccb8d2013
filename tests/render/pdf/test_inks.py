"""Files for a press and a risograph, read back as separations by Ghostscript."""

import shutil
import subprocess
from functools import reduce
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath

import printkit
from printkit import PrintkitError
from printkit.host.pictures import profiles
from tests import reading
from tests.conftest import lacking
from tests.impose.test_imported import ENTRY, own, words
from tests.zines import zine

NO_COVERS = 'title = "Z"\ncovers = false'
ACCENT = (0xC2, 0x41, 0x0C)
HEAVY_PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
"""It allows about 300% ink."""


def separations(pdf, dpi=50, page=1):
    """A page's cyan, magenta, yellow and black, where 255 is solid."""
    if not shutil.which("gs"):
        lacking("Ghostscript is not installed.")
    Path("in.pdf").write_bytes(pdf)
    command = [
        "gs",
        "-q",
        "-sDEVICE=tiffsep",
        f"-r{dpi}",
        f"-sPageList={page}",
        "-o",
        "s.tif",
        "in.pdf",
    ]
    subprocess.run(command, check=True)
    names = ("Cyan", "Magenta", "Yellow", "Black")
    return [ImageChops.invert(Image.open(f"s({name}).tif")) for name in names]


def most_ink(plates):
    def added(first, second):
        return ImageMath.lambda_eval(lambda names: names["a"] + names["b"], a=first, b=second)

    return reduce(added, plates).getextrema()[1] / 255


def stripes(name, *colors):
    """A zine whose first page is filled by these colors, from the top down."""
    picture = Image.new("RGB", (1, len(colors)))
    picture.putdata(colors)
    picture.resize((140, 200), Image.Resampling.NEAREST).save(name, quality=100, subsampling=0)
    return zine(f'kind = "picture"\nfile = "{name}"\nfill = true', head=NO_COVERS)


def down_the_middle(page, count):
    return [
        page.getpixel((page.width // 2, (at + 0.5) * page.height // count)) for at in range(count)
    ]


def test_text_and_line_art_are_in_black_ink_alone():
    Path("t.toml").write_text('ink = "#0d1b2a"\naccent = "#555555"')
    *colored, black = separations(
        printkit.solo("blue", seed="A").render(inks="cmyk", theme="t.toml")
    )
    assert [plate.getbbox() for plate in colored] == [None] * 3
    assert black.getextrema() == (0, 255)


def text_levels(pdf):
    """The color of each letter on the first page."""
    return {tuple(char["non_stroking_color"]) for char in reading.pages(pdf)[0].chars}


def test_dark_gray_type_is_solid_black_and_no_screen_of_dots():
    Path("t.toml").write_text('ink = "#333333"')
    found = text_levels(printkit.chase().render(inks="cmyk", theme="t.toml"))
    assert (0, 0, 0, 1) in found
    assert not any(levels[:3] == (0, 0, 0) and 0.75 < levels[3] < 1 for levels in found)


@pytest.mark.parametrize(("name", "darkest"), [("a.png", 255), ("a.jpg", 225)])
def test_a_gray_picture_is_black_ink_alone_and_only_a_drawing_is_made_solid(name, darkest):
    *colored, black = separations(stripes(name, (30,) * 3, (128,) * 3).render(inks="cmyk"))
    assert [plate.getbbox() for plate in colored] == [None] * 3
    assert down_the_middle(black, 2) == pytest.approx([darkest, 127], abs=3)


def test_a_photograph_is_converted_by_the_profile():
    colors = [(200, 30, 30), (30, 90, 160), (128, 128, 128)]
    plates = separations(stripes("a.jpg", *colors).render(inks="cmyk"))
    press = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        str(profiles.COATED),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    for found, color in zip(down_the_middle(Image.merge("CMYK", plates), 3), colors, strict=True):
        wanted = press.apply(Image.new("RGB", (1, 1), color)).getpixel((0, 0))
        assert found == pytest.approx(wanted, abs=5)


def test_a_drawings_black_is_one_ink_beside_its_colors():
    plates = separations(stripes("a.png", (0, 0, 0), (255, 0, 0)).render(inks="cmyk"))
    black, red = down_the_middle(Image.merge("CMYK", plates), 2)
    assert black == (0, 0, 0, 255)
    assert min(red[1:3]) > 200


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "accent", "pdf"])
def test_ink_stays_under_240_percent_with_a_profile_that_allows_more(name):
    if not HEAVY_PROFILE.exists():
        lacking("Ghostscript is not installed.")
    options = {"inks": "cmyk", "profile": HEAVY_PROFILE}
    if name == "accent":
        pdf = printkit.zine(seed="A", layout="pages").render(accent="200028", **options)
    elif name == "pdf":
        own("1 1 1 1 k 9 9 99 99 re f .15 0 .2 rg 200 9 99 99 re f", size=(300, 420)).save(
            "own.pdf"
        )
        pdf = zine('kind = "pdf"\nfile = "own.pdf"', head=NO_COVERS, trim="80x112mm").render(
            **options
        )
    else:
        pdf = stripes(name, (0, 0, 0), (30, 0, 40), (40, 10, 0)).render(**options)
    assert 2.2 < most_ink(separations(pdf)) < 2.4
    with pikepdf.open(BytesIO(pdf)) as file:
        (intent,) = file.Root.OutputIntents
        assert intent.OutputConditionIdentifier == "Custom"
        assert intent.DestOutputProfile.read_bytes() == HEAVY_PROFILE.read_bytes()


def test_a_placed_pages_black_type_stays_one_solid_ink():
    own("0 0 0 1 k " + words("Advert") + "1 0 0 rg 9 9 40 40 re f").save("own.pdf")
    pdf = zine(ENTRY.removeprefix("[[page]]\n"), head=NO_COVERS).render(inks="cmyk")
    plates = separations(pdf, dpi=100)
    *colored, black = (plate.crop((0, 0, plate.width, 600)) for plate in plates)
    assert [plate.getbbox() for plate in colored] == [None] * 3
    assert black.getextrema()[1] == 255


@pytest.mark.parametrize("settings", [{"layout": "booklet"}, {"bleed": "3mm"}])
def test_a_cmyk_file_keeps_the_rules_of_pdf_x_4(settings):
    Image.new("RGB", (40, 40), "red").save("a.jpg")
    story = 'kind = "text"\ntext = "# One\\nSee [this](https://example.org). ![](a.jpg)"'
    pdf = zine('kind = "contents"', story, head='title = "A & É"', **settings).render(inks="cmyk")
    with pikepdf.open(BytesIO(pdf)) as file:
        assert file.pdf_version == "1.6" and not file.is_encrypted and file.trailer.ID
        assert not file.check_pdf_syntax()
        (intent,) = file.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert intent.DestOutputProfile.read_bytes()[12:20] == b"prtrCMYK"
        xmp, information = file.open_metadata(), file.docinfo
        assert xmp["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
        assert xmp["dc:title"] == information.Title == "A & É"
        assert (xmp["pdf:Trapped"], information.Trapped) == ("False", "/False")
        for name, key in (("xmp:CreateDate", "/CreationDate"), ("xmp:ModifyDate", "/ModDate")):
            stated = pikepdf.models.metadata.decode_pdf_date(information[key])
            assert xmp[name] == stated.isoformat().replace("+00:00", "Z")
        for name in (
            "xmp:MetadataDate",
            "xmpMM:DocumentID",
            "xmpMM:VersionID",
            "xmpMM:RenditionClass",
        ):
            assert xmp[name]
        for page in file.pages:
            boxes = page.obj.TrimBox, page.obj.get("/BleedBox", page.MediaBox), page.MediaBox
            trim, bleed, media = map(pikepdf.Rectangle, boxes)
            assert trim <= bleed <= media and "/ArtBox" not in page
        dictionaries = [
            each for each in file.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)
        ]
        keys = {key for each in dictionaries for key in each.keys()}  # noqa: SIM118
        assert not keys & {
            "/Annots",
            "/AcroForm",
            "/A",
            "/AA",
            "/OpenAction",
            "/Names",
            "/ExtGState",
            "/OPI",
            "/SeparationInfo",
        }
        assert {str(each.Filter) for each in dictionaries if "/Filter" in each} == {"/FlateDecode"}
        assert not any(each.get("/Subtype") == "/PS" for each in dictionaries)
        assert intent.Info and intent.RegistryName
        descriptors = [each for each in dictionaries if each.get("/Type") == "/FontDescriptor"]
        assert descriptors and all("/FontFile2" in each for each in descriptors)
        assert {str(each.ColorSpace) for each in dictionaries if "/ColorSpace" in each} == {
            "/DeviceCMYK"
        }
        drawn = [*file.pages, *(each for each in dictionaries if each.get("/Subtype") == "/Form")]
        assert not any(pikepdf.parse_content_stream(each, "rg RG") for each in drawn)


@pytest.mark.parametrize(
    ("profile", "cause"),
    [
        (b"hello", "not an ICC profile"),
        (profiles.SRGB.read_bytes(), "not of a CMYK press"),
        (profiles.COATED.read_bytes()[:2000], "damaged"),
    ],
    ids=["text", "rgb", "cut short"],
)
def test_a_wrong_profile_is_refused(profile, cause):
    Path("p.icc").write_bytes(profile)
    with pytest.raises(PrintkitError, match=cause):
        printkit.chase().render(inks="cmyk", profile="p.icc")


@pytest.mark.parametrize(
    "more",
    [("--fillable",), ("--engine", "weasyprint"), ("--format", "html"), ("--profile", "p.icc")],
)
def test_what_inks_cannot_do_is_refused(run, more):
    assert "--inks" in run("chase", "--inks", "riso", *more, status=2).output


def plates(printable, dpi=72, **options):
    paths = printable.save("r.pdf", inks="riso", **options)
    assert [path.name for path in paths] == ["r-ink.pdf", "r-accent.pdf", "r-preview.pdf"]
    ink, accent, both = (reading.picture(path.read_bytes(), 0, dpi) for path in paths)
    assert reading.is_gray(ink) and reading.is_gray(accent)
    return ink.convert("L"), accent.convert("L"), both.convert("RGB")


def test_a_plates_text_is_solid_and_its_other_ink_85_percent():
    for plate in plates(printkit.zine(seed="A", layout="pages"), dpi=100)[:2]:
        assert plate.getextrema()[0] == 0
        below_the_title = plate.crop((0, plate.height // 2, plate.width, plate.height))
        assert below_the_title.filter(ImageFilter.MaxFilter(3)).getextrema()[0] == pytest.approx(
            38, abs=1
        )


def test_each_color_of_a_page_is_on_its_own_plate_and_reversed_type_on_neither():
    cards = printkit.cards(layout="pages", reference=False)
    ink, accent, _ = plates(cards, dpi=150)
    in_color = reading.picture(cards.render(), 0, 150).convert("RGB")
    wanted = {(17, 17, 17): (True, False), ACCENT: (False, True), (255,) * 3: (False, False)}
    pixels = zip(*(each.get_flattened_data() for each in (in_color, ink, accent)), strict=True)
    found = {(color, (own < 128, other < 128)) for color, own, other in pixels if color in wanted}
    assert found == set(wanted.items())


def test_a_highlight_is_a_tint_of_the_accent():
    issue = zine('kind = "text"\ntext = "==Look here=="', head=NO_COVERS, page_count=4)
    _, accent, _ = plates(issue)
    assert 128 < accent.getextrema()[0] < 240


def test_a_pale_title_on_dark_art_stays_pale():
    Path("dark.svg").write_text('<svg viewBox="0 0 70 99"><rect width="70" height="99"/></svg>')
    head = 'title = "WWW"\ncover = "dark.svg"\ntitle_color = "#eeeeee"'
    ink, _, _ = plates(zine('kind = "notes"', head=head))
    upper_half = ink.crop((30, 30, ink.width - 30, ink.height // 2))
    assert upper_half.getextrema()[0] > 30


def test_a_picture_is_split_by_its_hue_and_darkness():
    colors = [(17, 17, 17), ACCENT, (255, 255, 255), (128, 128, 128), (0, 60, 255)]
    ink, accent, both = plates(stripes("a.png", *colors))
    assert down_the_middle(ink, 5) == pytest.approx([38, 255, 255, 140, 80], abs=2)
    assert down_the_middle(accent, 5) == pytest.approx([255, 38, 255, 255, 255], abs=8)
    lighter = [255 - 0.85 * (255 - level) for level in ACCENT]
    assert down_the_middle(both, 5)[1] == pytest.approx(lighter, abs=8)


def test_plates_come_in_fronts_and_backs(run):
    run("cards", "--backs", "long-edge", "--split", "--inks", "riso", "-o", "c.pdf")
    sides = {f"c-{plate}-{side}.pdf" for plate in ("ink", "accent") for side in ("fronts", "backs")}
    assert {path.name for path in Path().iterdir()} == {*sides, "c-preview.pdf"}


def test_a_zine_file_chooses_its_inks_unless_the_user_does():
    issue = zine('kind = "notes"', head='title = "Z"\ninks = "cmyk"')
    assert b"PDF/X-4" in issue.render()
    assert b"PDF/X-4" not in issue.render(inks="rgb")
    assert issue.render("html") == issue.render("html", inks="rgb")


def test_a_files_identity_comes_from_its_pages():
    def identity(seed):
        with pikepdf.open(BytesIO(printkit.chase(seed=seed).render(inks="cmyk"))) as file:
            return file.open_metadata()["xmpMM:DocumentID"]

    assert identity("A") == identity("A") != identity("B")
