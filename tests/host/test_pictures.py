"""What both hosts do with pictures. Pillow makes the files and reads the results."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms, ImageFile, ImageOps, ImageStat
from PIL.ExifTags import GPS, IFD, Base, Interop

from printkit.host.pictures import pictures, profiles
from printkit.inputs.pictures import bitmaps
from printkit.render.png.encoding import chunk
from tests.host.test_same_pages import difference
from tests.inputs.pictures import test_pictures as colors

SIZE = (48, 32)
QUARTERS = ((200, 30, 30), (30, 160, 60), (20, 40, 180), (240, 220, 60))
IMPORTS = """
from printkit.host.pictures import pictures
from printkit.inputs.pictures import bitmaps
"""


@pytest.fixture(params=["desktop", "browser"])
def value_of(request):
    """Works out an expression on one host, with `pictures`, `bitmaps` and the names given."""
    if request.param == "desktop":
        return lambda code, **names: eval(code, {"pictures": pictures, "bitmaps": bitmaps, **names})
    pyodide = request.getfixturevalue("pyodide")
    return lambda code, **names: pyodide.run(IMPORTS + code, **names)


def quarters(mode="RGB"):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(QUARTERS)
    return picture.resize(SIZE, Image.Resampling.NEAREST).convert(mode, dither=Image.Dither.NONE)


def veiled(mode="RGBA"):
    """From clear at the top to opaque at the foot."""
    picture = quarters("RGBA")
    picture.putalpha(Image.linear_gradient("L").resize(SIZE))
    return picture.convert(mode)


def saved(picture, format, **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def png(size, bits, color_type, rows, interlaced=False, before=b""):
    head = chunk(b"IHDR", struct.pack(">2I5B", *size, bits, color_type, 0, 0, interlaced))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + head + before + pixels + chunk(b"IEND")


def seen(value_of, data):
    return opened(value_of("pictures.as_seen(data, 10**6)[0].encoded('PNG')", data=data))


RED, GREEN, BLUE, YELLOW = map(bytes, QUARTERS)
FILES = {
    **{f"PNG {mode}": saved(quarters(mode), "PNG") for mode in ("1", "L", "P", "RGB")},
    **{f"PNG {mode}": saved(veiled(mode), "PNG") for mode in ("LA", "RGBA")},
    "PNG with a clear color": saved(quarters(), "PNG", transparency=QUARTERS[0]),
    "PNG with a clear gray": png((2, 1), 8, 0, [b"\x50\x90"], before=chunk(b"tRNS", b"\0\x50")),
    "PNG with a veiled palette": saved(veiled().quantize(), "PNG"),
    "PNG of 2 bits": png((4, 1), 2, 0, [bytes([0b00011011])]),
    "PNG of 16 bits": png((1, 1), 16, 6, [b"\x20\x20\x80\x80\xc0\xc0\x90\x90"]),
    "PNG interlaced": png((2, 2), 8, 2, [RED, GREEN, BLUE + YELLOW], interlaced=True),
    "PNG with a gamma": png((1, 1), 8, 2, [RED], before=chunk(b"gAMA", struct.pack(">I", 10**5))),
    "JPEG": saved(quarters(), "JPEG"),
    "JPEG gray": saved(quarters("L"), "JPEG"),
    "JPEG progressive": saved(quarters(), "JPEG", progressive=True),
    "JPEG with a second view": saved(
        quarters(), "MPO", save_all=True, append_images=[quarters("L")]
    ),
    "JPEG with stray bytes": saved(quarters(), "JPEG")[:-2] + bytes(40) + b"\xff\xd9more",
    "GIF": saved(quarters("P"), "GIF", save_all=True, append_images=[Image.new("P", SIZE)]),
    "GIF with a clear color": saved(quarters().quantize(), "GIF", transparency=0),
    "WebP": saved(quarters(), "WEBP"),
    "WebP veiled": saved(veiled(), "WEBP", lossless=True, exact=True),
    "WebP animated": saved(
        quarters(), "WEBP", lossless=True, save_all=True, append_images=[quarters("L")]
    ),
    "BMP": saved(quarters(), "BMP"),
    "TIFF": saved(veiled(), "TIFF", compression="tiff_lzw"),
    "TIFF of a fax": saved(quarters("1"), "TIFF", compression="group4"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_looks_as_in_a_viewer(value_of, name):
    found = seen(value_of, FILES[name])
    assert found.mode in ("RGB", "RGBA")
    assert difference(found.convert("RGBA"), opened(FILES[name]).convert("RGBA")) < 1


@pytest.mark.parametrize(
    ("name", "mode", "color", "icc", "expected"),
    colors.CASES,
    ids=lambda value: "profile" if isinstance(value, bytes) else None,
)
def test_colors_follow_the_profile(value_of, tmp_path, name, mode, color, icc, expected):
    Image.new(mode, SIZE, color).save(tmp_path / name, icc_profile=icc)
    data, _ = value_of("bitmaps.decode_picture(data, '')", data=(tmp_path / name).read_bytes())
    assert opened(data).getpixel((9, 9)) == pytest.approx(expected, abs=3)


def test_a_camera_set_to_adobe_rgb_embeds_no_profile(value_of):
    exif = Image.Exif()
    exif[IFD.Exif] = {IFD.Interop: {Interop.InteropIndex: "R03"}}
    data = saved(Image.new("RGB", SIZE, colors.IN_ADOBE), "JPEG", exif=exif)
    assert seen(value_of, data).getpixel((9, 9)) == pytest.approx(colors.IN_SRGB, abs=3)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_stands_upright(value_of, format, orientation):
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    data = saved(quarters(), format, exif=exif)
    upright = ImageOps.exif_transpose(opened(saved(quarters(), "PNG", exif=exif)))
    assert difference(seen(value_of, data), upright) < 9


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize("call", ["decode_picture(data, '')[0]", "embedded_picture(data)"])
def test_nothing_that_a_camera_wrote_is_kept(value_of, format, call):
    exif = Image.Exif()
    exif[Base.Artist], exif[IFD.GPSInfo] = "SECRET", {GPS.GPSMapDatum: "SECRET"}
    notes = {"exif": exif, "comment": "SECRET", "xmp": b"<x>SECRET</x>"}
    data = saved(quarters(), format, icc_profile=colors.adobe_profile(), **notes)
    made = value_of(f"bitmaps.{call}", data=data)
    assert b"SECRET" in data and b"SECRET" not in made
    (picture := opened(made)).load()
    assert picture.format == format
    assert all(key.startswith("jfif") for key in picture.info)


@pytest.mark.parametrize(("format", "size"), [("TIFF", (48, 64)), ("PNG", SIZE)])
def test_only_a_tiff_has_pixels_that_are_not_square(value_of, format, size):
    assert seen(value_of, saved(quarters(), format, dpi=(200, 100))).size == size


def test_a_gif_has_the_size_of_its_canvas(value_of):
    data = bytearray(saved(quarters().quantize(), "GIF"))
    data[6:10] = struct.pack("<2H", 60, 50)
    found = seen(value_of, bytes(data))
    assert found.size == (60, 50)
    assert difference(found.convert("RGB").crop((0, 0, *SIZE)), quarters()) == 0


def test_a_tiff_in_lab(value_of):
    spaces = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    lab = ImageCms.buildTransform(*spaces, "RGB", "LAB").apply(quarters())
    assert difference(seen(value_of, saved(lab, "TIFF", icc_profile=None)), quarters()) < 3


def test_a_wide_picture_is_scaled_down_on_white(value_of):
    wide = veiled().resize((5000, 70))
    data, aspect = value_of("bitmaps.decode_picture(data, '')", data=saved(wide, "PNG"))
    on_white = Image.alpha_composite(Image.new("RGBA", wide.size, "white"), wide).convert("RGB")
    assert difference(opened(data), on_white.resize((3400, 48))) < 1
    assert aspect == 3400 / 48


NOISE = Image.effect_noise((200, 200), 60).convert("RGB")
WHOLE = {format: saved(NOISE, format) for format in ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")}
WHOLE["progressive"] = saved(NOISE, "JPEG", progressive=True)
REFUSED = {
    **{f"half of {name}": (data[: len(data) // 2], "damaged") for name, data in WHOLE.items()},
    "empty": (b"", "damaged"),
    "only a start": (b"\xff\xd8\xff", "damaged"),
    "a format that the library knows": (saved(quarters(), "PPM"), "damaged"),
    "HEIC": (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
    "large": (png((8000, 7000), 1, 0, [bytes(1000)]), "over 50,000,000 pixels"),
    "huge": (png((90_000, 90_000), 1, 0, [bytes(1000)]), "over 50,000,000 pixels"),
    "pages": (saved(NOISE, "TIFF", save_all=True, append_images=[NOISE]), "several pictures"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_in_plain_words(value_of, name):
    data, cause = REFUSED[name]
    with pytest.raises(Exception, match=f"a.png .*{cause}"):
        value_of("bitmaps.decode_picture(data, 'a.png')", data=data)


@pytest.mark.parametrize("name", ["JPEG", "progressive"])
def test_only_a_whole_jpeg_passes_the_check(value_of, name, monkeypatch):
    # As WeasyPrint leaves it, once it has been imported.
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    assert value_of("pictures.check_jpeg(data)", data=WHOLE[name]) is None
    for data in (WHOLE[name][:-900], WHOLE["PNG"]):
        with pytest.raises(Exception, match=r"The (picture|file) is"):
            value_of("pictures.check_jpeg(data)", data=data)


@pytest.mark.parametrize("picture", [quarters("L"), veiled("LA"), quarters(), veiled()])
def test_pixels_come_back_from_a_png_as_they_went_in(value_of, picture):
    rows = [picture.crop((0, y, SIZE[0], y + 1)).tobytes() for y in range(SIZE[1])]
    data = value_of("pictures.from_rows(rows, mode).encoded('PNG')", rows=rows, mode=picture.mode)
    assert difference(opened(data), picture) == 0
    assert value_of("pictures.header(data)", data=data) == ("PNG", SIZE, "L" in picture.mode)
    levels = picture.convert(picture.mode.removesuffix("A")).tobytes()
    opacity = picture.getchannel("A").tobytes() if "A" in picture.mode else b""
    assert value_of("pictures.decoded(data).levels()", data=data) == levels
    assert value_of("pictures.decoded(data).opacity()", data=data) == opacity


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_a_file_keeps_its_mode_though_a_smaller_one_would_do(value_of, format, mode):
    code = "pictures.from_rows([bytes(24)] * 8, mode).encoded(format)"
    made = opened(value_of(code, mode=mode, format=format))
    assert (made.format, made.mode) == (format, mode)


@pytest.mark.parametrize(("full_color", "sampling"), [(True, 1), (False, 2)])
def test_a_jpeg_keeps_all_its_color_when_asked(value_of, full_color, sampling):
    code = "pictures.decoded(data).encoded('JPEG', full_color=full_color)"
    made = opened(value_of(code, data=FILES["PNG RGB"], full_color=full_color))
    assert made.layer[0][1:3] == (sampling, sampling)
    assert difference(made, quarters()) < 9


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("in_gray()", veiled("LA")),
        ("reduced(1)", veiled()),
        ("reduced(2)", veiled().reduce(2)),
        ("resized((24, 24))", veiled().resize((24, 24))),
    ],
)
def test_a_change_gives_what_its_name_says(value_of, call, expected):
    made = value_of(f"pictures.decoded(data).{call}.encoded('PNG')", data=FILES["PNG RGBA"])
    assert difference(opened(made), expected) < 3


def test_the_mean_color(value_of):
    mean = value_of("pictures.decoded(data).mean_color()", data=FILES["PNG RGB"])
    assert list(mean) == pytest.approx(ImageStat.Stat(quarters()).mean, abs=1)


def test_clear_pixels_take_the_color_beside_them(value_of):
    picture = Image.new("RGBA", (61, 37))
    picture.paste((200, 30, 30, 255), (4, 4, 10, 10))
    picture.paste((20, 40, 180, 128), (52, 28, 58, 35))
    code = "pictures.decoded(data).without_fringes(6).encoded('PNG')"
    made = opened(value_of(code, data=saved(picture, "PNG")))
    assert made.getchannel("A") == picture.getchannel("A")
    assert made.getpixel((54, 30)) == (20, 40, 180, 128)
    assert made.getpixel((10, 6)) == pytest.approx((200, 30, 30, 0), abs=6)
    assert made.getpixel((55, 36)) == pytest.approx((20, 40, 180, 0), abs=6)


def test_colors_become_a_presss_inks(value_of):
    profile = profiles.COATED.read_bytes()
    colors = bytes((255, 255, 255, 255, 0, 0, 0, 0, 0))
    inks = value_of("pictures.in_cmyk(colors, profile)", colors=colors, profile=profile)
    white, (cyan, magenta, yellow, _), black = inks[:4], inks[4:8], inks[8:]
    assert max(white) <= 1
    assert cyan < 10 and min(magenta, yellow) > 200
    assert 2.2 * 255 < sum(black) < 2.45 * 255


@pytest.mark.parametrize("channels", [1, 3, 4])
def test_pixels_are_looked_up_between_a_tables_entries(value_of, channels):
    corners = [(red, green, blue) for blue in (0, 255) for green in (0, 255) for red in (0, 255)]
    table = bytes(
        level for red, green, blue in corners for level in (blue, 255 - red, green, 7)[:channels]
    )
    found = value_of("pictures.looked_up(rgb, table, 2)", rgb=bytes((10, 100, 200)), table=table)
    assert list(found) == pytest.approx([200, 245, 100, 7][:channels], abs=1)
