"""Markdown as editors export it: private notes, pasted pictures and a few HTML tags."""

import os
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from printkit import PrintkitError
from tests import reading
from tests.markdown.test_markdown import SVG, zine

pytestmark = pytest.mark.filterwarnings("ignore:.*may look coarse")
RED = (255, 0, 0)
NOTES = [
    "%%MAYOR%%",
    "<!-- MAYOR -->",
    "{>>MAYOR<<}",
    "[//]: # (MAYOR (he did))",
    "%%\n\tMAYOR\n\t%%",
]


def words(source):
    return reading.page_texts(zine(source).render())[0].removesuffix(" 1")


def pasted(image):
    image.save(png := BytesIO(), "PNG", compress_level=0)
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


def red_width(pdf):
    """In points."""
    page = reading.picture(pdf)
    return sum(page.getpixel((x, 50)) == RED for x in range(page.width))


@pytest.mark.parametrize("note", NOTES)
@pytest.mark.parametrize("lead", ["\t", "    ", "- a\n\n\t\t", ">\t\t", "\ta `\n\t", "- "])
def test_an_indented_note_reaches_no_file(lead, note):
    printable = zine(f"The gate opens.\n\n{lead}{note}\n\t`\n\nThe end.")
    printed = reading.text(printable.render())
    assert "The end." in printed and "MAYOR" not in printed
    assert b"MAYOR" not in printable.render("html")


@pytest.mark.parametrize("source", ["```\n%%a%%\n```", "`%%a%%`", r"\%%a\%%", "\t\\%%a\\%%"])
def test_code_and_a_backslash_print_the_marks(source):
    assert words(source) == "%%a%%"


@pytest.mark.parametrize("form", ["![][image1]\n\n[image1]: <{}>", "![]({})", '<img src="{}">'])
def test_a_pasted_picture_prints(form):
    pdf = zine(form.format(pasted(Image.new("RGB", (200, 100), RED)))).render()
    assert red_width(pdf) > 300
    assert reading.page_texts(pdf)[0] == "1"


def test_pasted_pictures_do_not_count_as_text():
    noise = Image.frombytes("RGB", (1200, 1200), os.urandom(3 * 1200 * 1200))
    svg = f"data:image/svg+xml;base64,{b64encode(SVG.encode()).decode()}"
    pdf = zine(f"![]({pasted(noise)})\n\n![]({svg})\n\nAfter").render()
    assert [image["srcsize"] for image in reading.pages(pdf)[0].images] == [(1200, 1200)]
    assert "After" in reading.text(pdf)


def test_a_pasted_pictures_data_is_whole_in_code_and_refused_among_words():
    address = pasted(Image.new("RGB", (10, 10)))
    assert address in reading.squeezed(words(f"```\n{address}\n```")).replace("↪", "")
    with pytest.raises(PrintkitError, match="line 3: A pasted picture's data"):
        zine(f"a\n\n![]({address}")
    with pytest.raises(PrintkitError, match="cut short"):
        zine("![](data:image/png;base64,AAAAA)")


@pytest.mark.parametrize(
    ("source", "boxed"),
    [
        ("<aside>\n💡\n\nKeep **left**.\n\n</aside>", "💡 Keep left."),
        ("<aside>\n💡 Keep left.\n\n</aside>", "💡 Keep left."),
        ("<aside>Keep left.</aside>", "Keep left."),
        (
            '<aside>\n<img src="https://www.notion.so/icons/a.svg" width="40px" /> Go.\n</aside>',
            "Go.",
        ),
    ],
)
def test_an_aside_is_a_boxed_passage(source, boxed):
    printable = zine(f"Before\n\n{source}\n\nAfter")
    (box,) = reading.soup(printable.render("html")).select(".aside.panel")
    assert [line.get_text() for line in box.select("p")] == [boxed]
    assert "aside" not in reading.text(printable.render())


def test_an_img_tag_is_a_picture_of_its_width():
    Image.new("RGB", (200, 200), RED).save("a b.png")
    printable = zine(
        '<p align="center">\n    <img src="a%20b.png" alt="A &amp; B" width=200>\n</p>'
    )
    pdf = printable.render()
    assert red_width(pdf) == pytest.approx(150, abs=2)
    assert reading.page_texts(pdf)[0] == "1"
    assert reading.soup(printable.render("html")).img["alt"] == "A & B"


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ('<span style="color:red">a <span>b</span></span> <mark>c</mark> <del>d</del>', "a b c d"),
        ("m<sup>2</sup> H<sub>2</sub>O", "m² H₂O"),
        ("<name> <b> <iframe>a</iframe>", "<name> <b> <iframe>a</iframe>"),
        ("<b>a<i>b</b>c</i> *<b>d*</b>", "a<i>bc</i> <b>d</b>"),
        ("`<b>a</b>`", "<b>a</b>"),
    ],
)
def test_tags_for_styles_are_understood_and_the_rest_stay_text(source, printed):
    assert words(source) == printed


def test_tags_set_their_styles():
    page = reading.pages(zine("<b>x</b> <i>y</i>\n\n<center>z</center>").render())[0]
    letters = {letter["text"]: letter for letter in page.chars}
    assert "Bold" in letters["x"]["fontname"] and "Italic" in letters["y"]["fontname"]
    assert letters["z"]["x0"] == pytest.approx(page.width / 2, abs=10)


@pytest.mark.parametrize(
    "hidden",
    [
        "<span hidden>MAYOR</span>",
        '<B title="a > b" STYLE="color: red; DISPLAY : none">MAYOR</b>',
        "<p\n  style='visibility:hidden'>MAYOR\n</p>",
        '\n\n<div hidden="">\n\n<div>MAYOR</div><!-- </div> -->\n\n# MAYOR\n\n</div>\n\n',
        "<script>\nlet a = 'MAYOR'\n\n</script><style>.MAYOR {}</style>",
        "<template>![MAYOR](gone.png)</template>",
        '<img hidden src="MAYOR.png">',
    ],
)
def test_hidden_html_reaches_no_file(hidden):
    printable = zine(f"Before {hidden} after.")
    assert reading.page_texts(printable.render())[0] == "Before after. 1"
    assert b"MAYOR" not in printable.render("html")


def test_what_only_looks_hidden_prints():
    Path("a hidden door.svg").write_text(SVG)
    source = '<span aria-hidden="true" title="hidden">A</span> `<b hidden>` \\<style>'
    assert words(f"{source}\n\n![](<a hidden door.svg>)") == "A <b hidden> <style>"


def test_hidden_html_that_never_closes_is_refused():
    with pytest.raises(PrintkitError, match=r"line 3.*Hidden HTML.*Close it with </div>"):
        zine("One\n\n<div hidden><div>MAYOR</div>")


@pytest.mark.parametrize(
    "hidden",
    [
        "{{display:none MAYOR}}",
        "{{display: none MAYOR {{pen did}} MAYOR}}",
        '{{pen,font-family:"Old Style",DISPLAY:"none",color:red MAYOR `}}` MAYOR}}',
        "{{visibility:hidden ![MAYOR](gone.png){width:9px}}}",
        "\n{{display:none\nMAYOR\n}}\n",
        "\n\n{{note,display:none\n# MAYOR\n\n{{wide\nMAYOR }}\n}}\n\n| MAYOR |\n|-|\n}}\n\n",
        "\n\n{{display:none\n<!--\n}}\n-->\n```\nMAYOR }}\n```\nMAYOR\n}}\n\n",
    ],
)
def test_what_the_homebrewery_hides_reaches_no_file(hidden):
    printable = zine(f"Before {hidden} after.")
    assert reading.page_texts(printable.render())[0] == "Before after. 1"
    assert b"MAYOR" not in printable.render("html")


def test_homebrewery_styles_that_hide_nothing_print():
    source = "{{pen display:none}} {{display:block A}} `{{display:none B}}` p {display:none}"
    assert words(source) == "display:none A {{display:none B}} p {display:none}"
    assert words("\\{{display:none C}}") == "{{display:none C}}"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("{{display:none\nMAYOR", r"never closes.*Close it with }}"),
        ("**MAYOR**{display:none}", r"does not say where.*{{display:none"),
        ("{color:red,display:none}", r"does not say where.*{{display:none"),
    ],
)
def test_hidden_text_with_no_clear_bounds_is_refused(source, message):
    with pytest.raises(PrintkitError, match=f"line 2.*{message}"):
        zine(f"One\n{source}")
