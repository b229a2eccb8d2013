"""Users' SVG, as each engine prints it."""

from base64 import b64encode
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from printkit import art
from printkit.art.svg import read_svg
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Layers
from tests.art import seeing
from tests.art.seeing import ACCENT, BLACK, BLUE, GREEN, INK, RED, WHITE, drawn, svg
from tests.inputs.pictures.test_pictures import IN_ADOBE, IN_SRGB, adobe_profile

ALL = 'width="200" height="200"'
NOT_PLAIN = '<use href="#nothing"/>'
PINK = (255, 128, 128)


def address(picture, kind, **options):
    picture.save(out := BytesIO(), kind, **options)
    return f"data:image/{kind};base64," + b64encode(out.getvalue()).decode()


def half_clear_png():
    picture = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    picture.paste((255, 0, 0, 255), (0, 0, 40, 20))
    return address(picture, "png")


ADOBE_PHOTO = address(Image.new("RGB", (9, 9), IN_ADOBE), "jpeg", icc_profile=adobe_profile())
INNER_SVG = b64encode(svg(f'<rect {ALL} style="fill:light-dark(red,blue)"/>')).decode()

CASES = {
    "shapes": (
        '<rect width="60" height="60" rx="25" fill="red"/><ellipse cx="150" cy="30" rx="45" '
        'ry="10" fill="blue"/><polygon points="0,100 80,100 0,180" fill="green"/>'
        '<line x1="100" y1="150" x2="200" y2="150" stroke="#000" stroke-width="10"/>',
        {(30, 30): RED, (2, 2): WHITE, (110, 30): BLUE, (150, 45): WHITE, (10, 160): GREEN}
        | {(60, 160): WHITE, (150, 153): BLACK},
    ),
    "arcs with packed flags, and smooth curves": (
        '<path d="M10 50a40 40 0 0180 0z" fill="red"/><path d="m110 50a40 40 0 0 0 80 0z"/>'
        '<path d="M0 150q25-60 50 0t50 0" fill="blue"/>'
        '<path d="M100 150c0-40 50-40 50 0s50 40 50 0" fill="green"/>',
        {(50, 20): RED, (50, 70): WHITE, (150, 80): BLACK, (150, 30): WHITE, (25, 130): BLUE}
        | {(75, 170): BLUE, (125, 130): GREEN, (160, 170): GREEN},
    ),
    "numbers with leading zeros, beside a smooth curve": (
        '<path d="M0 0L090 090T0 90z" fill="red"/>',
        {(30, 60): RED, (60, 30): WHITE},
    ),
    "a line from the start of a closed part, and then a curve": (
        '<path d="M100 100h50v50zl-80 0q0-80 80-80z" fill="red"/>',
        {(140, 110): RED, (70, 70): RED, (25, 25): WHITE},
    ),
    "transforms and units": (
        '<g transform="translate(100,100) rotate(90)"><rect width="0.5in" height="10%" '
        'transform="scale(2 1)" fill="red"/></g>',
        {(90, 190): RED, (90, 198): WHITE, (110, 150): WHITE, (75, 150): WHITE},
    ),
    "use and symbol": (
        '<symbol id="s" viewBox="0 0 1 1"><rect width="2" height="1"/></symbol>'
        '<defs><circle id="c" r="20"/></defs><use xlink:href="#c" x="150" y="150" fill="blue"/>'
        '<use href="#s" x="20" y="20" width="50" height="50" fill="red"/>',
        {(65, 65): RED, (80, 50): WHITE, (150, 150): BLUE, (5, 5): WHITE},
    ),
    "the cascade": (
        "<style>#b{fill:green} .a{fill:red} g .a{fill:blue} .c{fill:red!important}</style>"
        '<rect class="a" fill="#000" width="50" height="50"/><g color="rgb(0 0 255)">'
        '<rect class="a" x="50" width="50" height="50"/>'
        '<rect class="a" id="b" x="100" width="50" height="50"/>'
        '<rect class="c" style="fill:#000" x="150" width="50" height="50"/>'
        '<rect style="fill:currentColor" y="50" width="50" height="50"/></g>'
        f'<g style="display:none"><rect {ALL} filter="url(#f)"/></g>',
        {(25, 25): RED, (75, 25): BLUE, (125, 25): GREEN, (175, 25): RED, (25, 75): BLUE}
        | {(150, 150): WHITE},
    ),
    "fill rules": (
        '<path d="M0 0h90v90H0zM20 20h50v50H20z" fill-rule="evenodd"/>'
        '<path d="M100 0h90v90h-90zM120 20h50v50h-50z"/>',
        {(10, 10): BLACK, (45, 45): WHITE, (145, 45): BLACK},
    ),
    "caps, joins, dashes and paint order": (
        '<g fill="none" stroke="red" stroke-width="20"><path d="M20 20h50" '
        'stroke-linecap="square"/><path d="M120 20h50v30" stroke-linejoin="bevel"/>'
        '<path d="M0 100h200" stroke-dasharray="30 20" stroke-dashoffset="10"/>'
        '<rect x="20" y="140" width="40" height="40" fill="blue" paint-order="stroke"/></g>',
        {(12, 12): RED, (178, 12): WHITE, (15, 100): RED, (25, 100): WHITE, (45, 100): RED}
        | {(25, 160): BLUE, (15, 160): RED},
    ),
    "a group fades as one": (
        '<g opacity=".5" transform="translate(50 50)"><rect width="60" height="60" fill="blue"/>'
        '<rect x="20" width="80" height="60" fill="red"/></g>'
        '<rect y="150" width="50" height="50" fill="#ff000080"/>',
        {(90, 80): PINK, (140, 80): PINK, (25, 175): PINK},
    ),
    "a clip of two shapes, one with a hole": (
        '<clipPath id="c"><path d="M0 0h90v90H0zM20 20h50v50H20z" clip-rule="evenodd"/>'
        f'<path d="M80 0v30h100V0z"/></clipPath><rect {ALL} fill="red" clip-path="url(#c)"/>',
        {(10, 50): RED, (45, 45): WHITE, (85, 10): RED, (150, 10): RED, (150, 100): WHITE},
    ),
    "a mask that only cuts": (
        '<mask id="m"><rect width="150" height="200" fill="#fff"/><rect x="50" y="50" width="50" '
        f'height="50" fill="#000"/></mask><g mask="url(#m)"><rect {ALL} fill="red"/></g><mask/>',
        {(20, 20): RED, (75, 75): WHITE, (175, 20): WHITE},
    ),
    "gradients": (
        '<linearGradient id="a"><stop offset=".2" stop-color="red"/><stop offset="80%" '
        'style="stop-color:blue"/></linearGradient><radialGradient id="b" href="#a"/>'
        '<linearGradient id="c"><stop stop-color="red"/><stop offset="1" stop-color="red" '
        'stop-opacity="0"/></linearGradient><g transform="scale(2)">'
        '<rect width="100" height="20" fill="url(#a)"/>'
        '<rect y="25" width="50" height="50" fill="url(#b)"/>'
        '<rect y="80" width="100" height="20" fill="url(#c)"/></g>',
        {(20, 20): RED, (100, 20): (128, 0, 128), (190, 20): BLUE, (50, 100): RED}
        | {(3, 55): BLUE, (100, 180): PINK},
    ),
    "a gradient that is turned": (
        '<linearGradient id="a" gradientUnits="userSpaceOnUse" x1="130" x2="150" '
        'gradientTransform="rotate(45)"><stop stop-color="red"/><stop offset="1" '
        f'stop-color="blue"/></linearGradient><rect {ALL} fill="url(#a)"/>',
        {(10, 10): RED, (150, 10): RED, (10, 150): RED, (190, 50): BLUE, (50, 190): BLUE},
    ),
    "a transparent picture": (
        f'<rect {ALL} fill="blue"/><image x="50" width="100" height="200" '
        f'xlink:href="{half_clear_png()}"/>',
        {(100, 70): RED, (100, 130): BLUE, (100, 30): BLUE},
    ),
    "an arrowhead": (
        '<marker id="m" overflow="visible" orient="auto"><path d="M0-4l6 4-6 4z" '
        'style="fill:context-stroke"/></marker>'
        '<path d="M100 10v100" stroke="red" stroke-width="10" marker-end="url(#m)"/>',
        {(75, 115): RED, (100, 160): RED, (75, 100): WHITE},
    ),
    "a drop shadow, with nothing behind it": (
        '<filter id="f" x="0" y="0" width="2" height="2"><feDropShadow dx="50" dy="50" '
        'stdDeviation="2" flood-color="blue"/></filter>'
        '<rect width="90" height="90" fill="red" filter="url(#f)"/>',
        {(80, 80): RED, (120, 120): BLUE, (120, 20): WHITE},
    ),
    "a shadow with a spread": (
        '<filter id="f" x="-1" y="-1" width="3" height="3"><feMorphology operator="dilate" '
        'radius="6 3"/></filter><path d="M20 20h9v9h-9z" fill="red" filter="url(#f)"/>',
        {(33, 30): RED, (37, 25): WHITE, (25, 34): WHITE},
    ),
    "a clip in shares of the shape's box": (
        '<clipPath id="c" clipPathUnits="objectBoundingBox" transform="translate(20 0)">'
        f'<rect width=".5" height="1"/></clipPath><rect {ALL} fill="red" clip-path="url(#c)"/>',
        {(10, 50): WHITE, (110, 50): RED, (130, 50): WHITE},
    ),
    "today's CSS": (
        "<style>svg{--main:blue} rect:nth-of-type(3){fill:var(--main)}"
        "@media (prefers-color-scheme: dark){rect{fill:black}}</style>"
        '<rect width="50" height="50" rx="1" style="fill:light-dark(rgb(255, 0, 0), #000)"/>'
        '<rect x="50" width="50" height="50" style="fill:green;fill:color(display-p3 0 .5 0)"/>'
        '<rect x="100" width="50" height="50"/>'
        '<rect width="50" height="50" style="transform:translate(0px,100px);'
        'fill:hsl(120,200%,25%)"/>',
        {(25, 25): RED, (75, 25): GREEN, (125, 25): BLUE, (25, 125): GREEN},
    ),
    "a photo with a profile": (f'<image {ALL} href="{ADOBE_PHOTO}"/>', {(99, 99): IN_SRGB}),
    "another SVG as an image": (
        f'<image width="50" height="50" href="data:image/svg+xml;base64,{INNER_SVG}"/>',
        {(25, 25): RED, (75, 75): WHITE},
    ),
    "a path is drawn up to its mistake": (
        '<path d="M0 20h100L100#200" fill="none" stroke="red" stroke-width="20"/>',
        {(50, 20): RED, (100, 100): WHITE},
    ),
    "a line of no length has its caps": (
        '<path d="M50 50z" stroke="red" stroke-width="20" stroke-linecap="square"/>',
        {(42, 42): RED},
    ),
    "nothing shows past the edge": ('<rect x="-50" width="900" height="900"/>', {(5, 205): WHITE}),
}


def test_every_feature_prints_alike_in_every_engine(print_with):
    pdf = print_with(seeing.printable(*(drawn(body) for body, _ in CASES.values())))
    wrong = {
        name: seeing.wrong_colors(seeing.picture(pdf, at), expected)
        for at, (name, (_, expected)) in enumerate(CASES.items())
    }
    assert {name: points for name, points in wrong.items() if points} == {}


SWATCHES = "".join(
    f'<rect x="{50 * at}" width="50" height="50" fill="{color}"/>'
    for at, color in enumerate(["#111", "#C2410C", "red"])
)


@pytest.mark.parametrize(
    ("options", "colors"),
    [
        ({}, [INK, ACCENT, RED]),
        ({"accent": "#0000ff"}, [INK, BLUE, RED]),
        ({"mono": True}, [BLACK, (77, 77, 77), (76, 76, 76)]),
    ],
)
def test_only_our_colors_follow_the_theme(print_with, options, colors):
    pdf = print_with(seeing.printable(drawn(SWATCHES), drawn(SWATCHES + NOT_PLAIN)), **options)
    expected = {(25 + 50 * at, 25): color for at, color in enumerate(colors)}
    for page in (0, 1):
        assert not seeing.wrong_colors(seeing.picture(pdf, page), expected, tolerance=2)


def test_mono_reaches_gradients_and_pictures():
    blocks = [drawn(CASES[name][0]) for name in ("gradients", "a transparent picture")]
    pdf = seeing.pdf_of(*blocks, mono=True)
    for at in range(len(blocks)):
        colors = [color for _, color in seeing.picture(pdf, at).getcolors(100_000)]
        assert len(colors) > 2
        assert all(red == green == blue for red, green, blue in colors)


def image_sizes(pdf):
    objects = pypdfium2.PdfDocument(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return [each.get_px_size() for each in objects]


def test_plain_shapes_stay_in_vectors_and_the_rest_has_600_dpi_of_what_shows():
    assert image_sizes(seeing.pdf_of(drawn('<path d="M0 0h9v9z" style="fill:red"/>'))) == []
    figure = seeing.figure(SWATCHES + NOT_PLAIN)
    assert image_sizes(seeing.pdf_of(art.illustration(figure, 72))) == [
        pytest.approx((600, 600), abs=1)
    ]
    strip = art.illustration(figure.cropped(Area(0, 0, 150, 50)).mirrored(), 12)
    pdf = seeing.pdf_of(strip)
    assert image_sizes(pdf) == [pytest.approx((300, 100), abs=1)]
    assert not seeing.wrong_colors(seeing.picture(pdf), {(88, 6): RED, (112, 6): INK})


def test_a_small_pictures_pattern_keeps_its_pitch():
    # Each tile is 7.5 pixels wide at 600 dpi.
    tile = '<pattern id="p" width=".025" height="1"><rect width="2.5" height="200"/></pattern>'
    figure = seeing.figure(f'{tile}<rect {ALL} fill="url(#p)"/>')
    page = pypdfium2.PdfDocument(seeing.pdf_of(art.illustration(figure, 35.99)))[0]
    (image,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    row = image.get_bitmap(render=True).to_pil().getchannel("A").crop((0, 99, 300, 100))
    assert [level > 128 for level in row.tobytes()[2::15]] == [True] * 20


def test_what_lies_behind_shows_through_with_no_fringe():
    disks = '<circle cx="50" cy="50" r="40" fill="#00f" opacity="1.0"/>' + NOT_PLAIN
    layers = Layers((drawn(f'<rect {ALL} fill="#00f"/>'), drawn(disks)))
    image = seeing.picture(seeing.pdf_of(layers))
    assert image.crop((2, 2, 190, 190)).getchannel("B").getextrema()[0] > 245


def test_the_root_has_a_background_and_turns_about_its_middle():
    root = 'viewBox="0 0 20 20" transform="scale(-1 1)" style="background:blue"'
    image = seeing.picture(seeing.pdf_of(drawn('<rect width="5" height="20" fill="red"/>', root)))
    assert not seeing.wrong_colors(image, {(175, 100): RED, (25, 100): BLUE})


def test_a_file_with_no_size_is_as_large_as_its_drawing():
    figure = seeing.figure('<rect x="100" width="400" height="50"/>', "")
    assert (figure.width, figure.height) == (500, 50)


def test_the_hatch_is_the_same_whoever_draws_it():
    body = '<g fill="url(#hatch)"><rect width="50" height="50" transform="scale(4)"/></g>'
    pdf = seeing.pdf_of(drawn(body), drawn(body + NOT_PLAIN))
    ours, theirs = (seeing.picture(pdf, at, 4).convert("L").crop((9, 9, 99, 99)) for at in (0, 1))
    assert ImageStat.Stat(ours).stddev[0] > 50
    assert ImageStat.Stat(ImageChops.difference(ours, theirs)).mean[0] < 20


@pytest.mark.parametrize(
    ("root", "size", "middle"),
    [
        ('viewBox="10 10 40 20"', (40, 20), (10, 10)),
        ('width="1in" height="2in"', (96, 192), (20, 20)),
        ('width="80" viewBox="0 0 40 20"', (80, 40), (40, 40)),
        ('width="100%" height="100%" viewBox="0 0 40 20"', (40, 20), (20, 20)),
        ('width="40" height="40" viewBox="0 0 40 20"', (40, 40), (20, 30)),
    ],
)
def test_size_and_named_points(root, size, middle):
    figure = read_svg(svg('<title> A\n dot </title><circle id="dot" cx="20" cy="20" r="0"/>', root))
    assert (figure.width, figure.height, figure.title) == (*size, "A dot")
    assert figure.point("dot") == pytest.approx(middle)


def test_a_file_as_illustrator_saves_it():
    text = (
        '<?xml version="1.0" encoding="utf-16"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" '
        '"svg11.dtd" [<!ENTITY ns_ai "urn:ai">]><svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:i="&ns_ai;" viewBox="0 0 200 200"><switch><foreignObject '
        'requiredExtensions="&ns_ai;"/><g i:extraneous="self"><rect width="9" height="9"/></g>'
        "</switch><i:pgf>data</i:pgf></svg>"
    )
    block = art.illustration(read_svg(text.encode("utf-16")), seeing.SIDE)
    assert not seeing.wrong_colors(seeing.picture(seeing.pdf_of(block)), {(4, 4): BLACK})


def test_no_markup_of_the_file_reaches_the_html():
    block = drawn(
        '<script>evil()</script><style>.evil{fill:red}</style><a href="javascript:evil()">'
        '<rect id="evil" class="evil" onclick="evil()" width="9" height="9" stroke="red" '
        'stroke-linecap="&quot; onload=&quot;evil()"/></a><title>&lt;script&gt;</title>'
    )
    html = seeing.printable(block).render(format="html", paper=seeing.PAPER).decode()
    markup = html[html.index("<main") : html.index("</main>")]
    assert "data:image/png" in markup
    assert "evil(" not in markup
    assert "<script" not in markup
