"""A user's picture has as many pixels in each file as its printed size needs."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import printkit
from tests import reading
from tests.zines import zine


def on_a_page(picture, name, more=""):
    picture.save(name)
    entry = f'kind = "picture"\nfile = "{name}"\n{more}'
    return zine(entry, head='title = "Z"\ncovers = false', trim="80x110mm")


def dpi(issue):
    (image,) = reading.pages(issue.render())[0].images
    return image["srcsize"][0] * 72 / (image["x1"] - image["x0"])


def in_html(issue):
    (data,) = re.findall(rb"data:image/(?:png|jpeg);base64,([^\"]+)", issue.render("html"))
    return Image.open(BytesIO(b64decode(data)))


@pytest.mark.parametrize("more", ["", "fill = true"])
@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_photograph_has_300_dpi_on_paper_and_less_on_a_screen(name, more):
    issue = on_a_page(Image.effect_noise((1200, 1650), 30), name, more)
    assert dpi(issue) == pytest.approx(300, rel=0.02)
    shown = in_html(issue)
    assert shown.format == "JPEG" and 400 < shown.width < 510


def test_line_art_keeps_twice_as_much_and_no_jpeg_blurs_it():
    drawing = Image.new("L", (2400, 3300), "white")
    ImageDraw.Draw(drawing).ellipse((100, 100, 2300, 3200), outline="black", width=9)
    issue = on_a_page(drawing, "a.png")
    assert dpi(issue) == pytest.approx(600, rel=0.02)
    assert in_html(issue).format == "PNG"


def test_a_png_photograph_gets_no_jpeg_blur_on_paper():
    issue = on_a_page(Image.effect_noise((1200, 1650), 30), "a.png")
    assert b"DCTDecode" not in issue.render()


def test_a_photograph_set_into_a_scene_has_the_dpi_of_its_printed_size():
    Image.effect_noise((1600, 1000), 30).save("a.jpg")
    course = printkit.own_course("blue", picture="a.jpg")
    assert dpi(printkit.solo(course, seed="A")) == pytest.approx(300, rel=0.02)


@pytest.mark.parametrize(
    "entry",
    ['kind = "picture"\nfile = "a.jpg"', 'kind = "deck"\nfile = "a.csv"'],
    ids=["page", "card"],
)
def test_a_wide_picture_fills_the_width_and_is_as_sharp_in_large_print(entry):
    Image.effect_noise((2400, 400), 30).save("a.jpg")
    Path("a.csv").write_text("title,picture\nA,a.jpg")
    issue = zine(entry, head='title = "Z"\ncovers = false')
    page = reading.pages(issue.render(large_print=True))[0]
    (image,) = page.images
    assert 0.8 < image["width"] / page.width < 1
    assert image["srcsize"][0] * 72 / image["width"] == pytest.approx(300, rel=0.02)


def test_a_photograph_with_clear_parts_is_not_black_there_on_a_screen():
    picture = Image.effect_noise((1200, 1650), 30).convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 200, 200))
    *color, opacity = in_html(on_a_page(picture, "a.png")).convert("RGBA").getpixel((5, 5))
    assert min(color) > 250 or not opacity


def test_a_small_picture_is_not_enlarged():
    assert in_html(on_a_page(Image.effect_noise((90, 120), 30), "a.jpg")).size == (90, 120)
