import struct
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from PIL.ExifTags import IFD, Base, Interop

import printkit
from tests import reading

# The middle of the page, and so of the picture.
MIDDLE = (210, 290)
# Adobe RGB (1998): its primaries under D50, and one color in it and in sRGB.
ADOBE = {
    "r": (0.6097, 0.3111, 0.0195),
    "g": (0.2053, 0.6257, 0.0609),
    "b": (0.1492, 0.0632, 0.7446),
}
IN_ADOBE, IN_SRGB = (180, 80, 60), (207, 79, 57)
PRESS_CYAN = (0, 172, 237)
D50 = (0.9642, 1, 0.8249)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(kind, space, connection, tags):
    start = 132 + 12 * len(tags)
    table = body = b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name.encode(), start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(body), 2 << 24, kind, space, connection, b"acsp"
    )
    return (head + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def gamma(power):
    return struct.pack(">4s4xIH", b"curv", 1, round(power * 256))


def adobe_profile():
    tags = {f"{name}XYZ": b"XYZ \0\0\0\0" + fixed(*xyz) for name, xyz in ADOBE.items()}
    return profile(b"mntr", b"RGB ", b"XYZ ", tags | {f"{name}TRC": gamma(2.2) for name in ADOBE})


def linear_gray_profile():
    # libpng takes a profile with fewer tags for one that is cut short.
    notice = b"text\0\0\0\0No copyright. Made for a test, and free for anyone to use.\0"
    return profile(b"mntr", b"GRAY", b"XYZ ", {"kTRC": gamma(1), "cprt": notice})


def press_profile():
    """A press whose cyan ink is a neutral gray, of lightness 50."""
    corners = b"".join(
        bytes([0 if black else 128 if cyan else 255, 128, 128])
        for cyan, _, _, black in product((0, 1), repeat=4)
    )
    ramp = bytes(range(256))
    head = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return profile(b"scnr", b"CMYK", b"Lab ", {"A2B0": head + ramp * 4 + corners + ramp * 3})


def printed(name):
    page = f'[[page]]\nkind = "picture"\nfile = "{name}"'
    Path("z.toml").write_text(f'title = "T"\ncovers = false\n{page}')
    return reading.picture(printkit.zine("z.toml", layout="pages", seed="A").render())


CASES = [
    ("a.jpg", "RGB", IN_ADOBE, adobe_profile(), IN_SRGB),
    ("a.png", "RGBA", (*IN_ADOBE, 255), adobe_profile(), IN_SRGB),
    ("a.png", "RGBA", (*IN_ADOBE, 0), adobe_profile(), (255, 255, 255)),
    ("a.png", "P", IN_ADOBE, adobe_profile(), IN_SRGB),
    ("a.png", "L", 128, linear_gray_profile(), (188,) * 3),
    ("a.jpg", "CMYK", (255, 0, 0, 0), press_profile(), (119,) * 3),
    ("a.tif", "CMYK", (255, 0, 0, 0), None, PRESS_CYAN),
    ("a.jpg", "CMYK", (255, 0, 0, 0), None, PRESS_CYAN),
    ("a.jpg", "CMYK", (0, 0, 0, 0), None, (255, 255, 255)),
    ("a.tif", "F", 0.5, None, (128,) * 3),
    ("a.tif", "F", 128.0, None, (128,) * 3),
    ("a.png", "I;16", 128 * 257, None, (128,) * 3),
    ("a.png", "RGB", IN_ADOBE, b"no profile", IN_ADOBE),
    ("a.jpg", "RGB", IN_ADOBE, press_profile(), IN_ADOBE),
]


@pytest.mark.parametrize(
    ("name", "mode", "color", "icc", "expected"),
    CASES,
    ids=lambda value: "profile" if isinstance(value, bytes) else None,
)
def test_colors_follow_the_profile(name, mode, color, icc, expected):
    Image.new(mode, (30, 40), color).save(name, icc_profile=icc)
    assert printed(name).getpixel(MIDDLE) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize(("name", "aspect"), [("fax.tif", 1), ("a.png", 2)])
def test_a_fax_has_pixels_that_are_not_square(name, aspect):
    Image.new("RGB", (80, 40), "lime").save(name, dpi=(200, 100))
    red, green, _ = printed(name).split()
    left, top, right, bottom = ImageChops.subtract(green, red, offset=-200).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(aspect, abs=0.02)


def test_a_camera_set_to_adobe_rgb_embeds_no_profile():
    exif = Image.Exif()
    exif[IFD.Exif] = {IFD.Interop: {Interop.InteropIndex: "R03"}}
    Image.new("RGB", (30, 40), IN_ADOBE).save("a.jpg", exif=exif)
    assert printed("a.jpg").getpixel(MIDDLE) == pytest.approx(IN_SRGB, abs=3)


def test_a_mistyped_tag_does_not_stop_a_picture_from_standing_upright():
    text, short = 2, 3
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2)
    exif += struct.pack(">HHIH2x", Base.Orientation, short, 1, 6)
    exif += struct.pack(">HHI4s4x", Base.XResolution, text, 4, b"abc")
    lying = Image.new("RGB", (80, 60), "white")
    lying.paste("black", (0, 0, 40, 60))
    lying.save("a.jpg", exif=exif)
    page = printed("a.jpg").convert("L")
    assert [page.getpixel((x, y)) > 128 for y in (200, 400) for x in (100, 320)] == [0, 0, 1, 1]
