"""A user's pictures and PDF pages give the same pages in a browser as on a computer."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from pikepdf import Dictionary, Name
from PIL import Image, ImageFilter
from PIL.ExifTags import Base

from tests import reading
from tests.host.hosts import in_browser
from tests.host.test_pictures import opened, quarters, saved, veiled
from tests.host.test_same_pages import difference
from tests.host.test_same_pages import saved as written
from tests.inputs.pdfs import test_pdfs as pdfs

# Of 255, on average: what two encoders and two resamplers may leave between them.
TOLERANCE = 1
COARSE_DPI = 30


def places(pdf):
    """Each picture's pixels, channels and place, page by page."""
    keys = ("srcsize", "x0", "top", "x1", "bottom")
    return [
        [[str(image["colorspace"]), *(image[key] for key in keys)] for image in page.images]
        for page in reading.pages(pdf)
    ]


def check_alike(pyodide, program, files):
    """Compares the PDFs and PNGs that a program saves on each host. Gives the browser's files."""
    got, wanted = in_browser(pyodide, written, program, files), written(program, files)
    assert sorted(got) == sorted(wanted) != []
    for name in got:
        pair = got[name], wanted[name]
        if name.endswith(".png"):
            assert difference(*map(opened, pair)) < TOLERANCE, name
        elif name.endswith(".pdf"):
            assert places(got[name]) == places(wanted[name])
            for page in range(len(reading.sizes(got[name]))):
                looks = (reading.picture(each, page, COARSE_DPI) for each in pair)
                assert difference(*looks) < TOLERANCE, (name, page)
    return got


def photo():
    exif = Image.Exif()
    exif[Base.Orientation], exif[Base.Artist] = 6, "SECRET"
    return saved(quarters().resize((840, 600)), "JPEG", exif=exif)


def drawing():
    """An SVG with clear ground, a veiled shape and a photo in it."""
    image = f"data:image/jpeg;base64,{b64encode(photo()).decode()}"
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 30">
        <circle cx="15" cy="15" r="12" fill="teal" opacity=".5"/>
        <image x="40" width="22" height="30" href="{image}"/></svg>""".encode()


@pytest.mark.parametrize("mono", [False, True])
def test_covers_and_pictures_in_a_story(pyodide, mono):
    zine = 'title = "T"\nseed = "A"\ncover = "photo.jpg"\nback = "wide.png"\n'
    zine += '[[page]]\nkind = "text"\nfile = "a.md"\n'
    files = {
        "z.toml": zine.encode(),
        "a.md": b"![A veil](wide.png)\n\n![A drawing](drawing.svg)",
        "photo.jpg": photo(),
        "wide.png": saved(veiled().resize((3500, 400)), "PNG"),
        "drawing.svg": drawing(),
    }
    program = "zine = printkit.zine('z.toml', layout='pages')\n"
    program += f"zine.save('out/a.pdf', mono={mono}); zine.save('out/a.html', mono={mono})"
    got = check_alike(pyodide, program, files)
    assert sum(map(len, places(got["a.pdf"]))) == 4
    assert b"SECRET" not in pdfs.whole_file(got["a.pdf"])
    assert b"data:image/jpeg" in got["a.html"]


def printed(pyodide, own):
    own.zine()
    files = {name: Path(name).read_bytes() for name in ("z.toml", "own.pdf")}
    program = "printkit.zine('z.toml', layout='pages', seed='A').save('out/a.pdf')"
    return check_alike(pyodide, program, files)["a.pdf"]


def small_page():
    """A page that is quick to turn into a picture, since only a strip of it prints."""
    own = pdfs.Own()
    own.page.CropBox = [0, 240, 420, 460]
    return own


@pytest.mark.parametrize("way", ["layer", "crop", "white", "black bar"])
def test_words_that_a_pdf_page_hides_are_left_out(pyodide, way):
    own = small_page()
    own.draw(pdfs.HIDING[way] + pdfs.words("Public"))
    pdf = printed(pyodide, own)
    assert pdfs.pictures_in(pdf) and b"SECRET" not in pdfs.whole_file(pdf)


@pytest.mark.parametrize(
    ("over", "saving", "is_kept"),
    [("", {}, True), ("100 400 12 12 re f", {}, False), ("", {"xmp": b"SECRET"}, False)],
    ids=["whole", "partly covered", "with notes"],
)
def test_a_pdf_pages_photo_is_copied_only_if_it_hides_nothing(pyodide, over, saving, is_kept):
    own = small_page()
    own.draw(f"{pdfs.photo(own, **saving)} {over} {pdfs.words('Public')}")
    assert (pdfs.pictures_in(printed(pyodide, own)) == [(256, 256)]) == is_kept


def test_a_pdf_page_that_is_a_scan_becomes_a_jpeg(pyodide):
    own = small_page()
    grain = Image.effect_noise((600, 300), 60).filter(ImageFilter.SMOOTH)
    own.resources.XObject.Scan = own.pdf.make_stream(
        grain.tobytes(),
        Dictionary(Subtype=Name.Image, Width=600, Height=300, BitsPerComponent=8),
    )
    own.resources.XObject.Scan.ColorSpace = Name.DeviceGray
    own.draw("q 420 0 0 220 0 240 cm /Scan Do Q " + pdfs.HIDING["no ink"])
    assert b"/DCTDecode" in printed(pyodide, own)


@pytest.mark.parametrize("inks", ["cmyk", "riso"])
def test_a_picture_in_inks(pyodide, inks):
    files = {
        "z.toml": b'title = "Z"\ncovers = false\n[[page]]\nkind = "picture"\nfile = "a.png"',
        "a.png": saved(quarters(), "PNG"),
    }
    program = f"printkit.zine('z.toml', seed='A', layout='pages').save('out/z.pdf', inks='{inks}')"
    check_alike(pyodide, program, files)


def test_a_zines_release(pyodide):
    zine = 'title = "Z"\nseed = "A"\ncover = "photo.jpg"\n'
    zine += '[[page]]\nkind = "text"\ntext = "![A drawing](drawing.svg)"\n'
    zine += '[[page]]\nkind = "chase"\npreview = true\n'
    files = {"z.toml": zine.encode(), "photo.jpg": photo(), "drawing.svg": drawing()}
    program = "printkit.release(printkit.zine('z.toml'), 'out', dpi=40)"
    assert "z-preview-1.png" in check_alike(pyodide, program, files)


def test_a_zine_without_pictures_does_not_fetch_the_library(pyodide):
    def uses_of_the_library():
        import printkit
        from printkit.host.browser.javascript import magick

        before = tuple(magick.cache_info())
        printkit.release(printkit.zine(seed="A", layout="mini"), "out", dpi=40)
        return before, tuple(magick.cache_info())

    before, after = in_browser(pyodide, uses_of_the_library)
    assert before == after


def test_a_thumbnail(pyodide):
    def thumbnail(data):
        from pathlib import Path

        from printkit.studio.editors.your_files import small_picture

        Path("photo.jpg").write_bytes(data)
        return small_picture("photo.jpg")

    got = Image.open(BytesIO(in_browser(pyodide, thumbnail, photo())))
    assert (got.format, got.size) == ("PNG", (257, 360))
    assert difference(got, opened(thumbnail(photo()))) < TOLERANCE
