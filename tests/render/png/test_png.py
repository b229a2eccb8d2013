from PIL import Image

import printkit
from tests import reading


def test_a_picture_for_each_page_at_the_dpi():
    paths = printkit.rules().save("r.png", dpi=72, paper="letter")
    assert [(path.name, Image.open(path).size) for path in paths] == [
        (f"r-{n}.png", (612, 792)) for n in (1, 2, 3)
    ]


def test_a_picture_for_each_card():
    assert [Image.open(path).size for path in printkit.cards().save("c.png", dpi=144)] == [
        (504, 720)
    ] * 9


def test_mono_has_no_color():
    sheet = printkit.chase()
    assert not reading.is_gray(reading.picture(sheet.render()))
    assert reading.is_gray(reading.picture(sheet.render(mono=True)))
    assert reading.is_gray(Image.open(sheet.save("m.png", mono=True)[0]))
    assert b"#c2410c" not in sheet.render("html", mono=True)
