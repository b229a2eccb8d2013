"""Where the pages of a user's PDF come to lie, and what becomes of their links."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

import printkit
from printkit import PrintkitWarning
from tests import reading, tags
from tests.reading import MM

A5 = (148 * MM, 210 * MM)
BLUE, WHITE = (0, 0, 255), (255, 255, 255)
FLOOD = "0 0 1 rg -99 -99 2000 2000 re f 0 g "
ENTRY = '[[page]]\nkind = "pdf"\nfile = "own.pdf"\n'


def words(text, x=100, y=300):
    return f"BT /F 20 Tf {x} {y} Td ({text}) Tj ET "


def own(*contents, size=A5, bleed=0):
    pdf = pikepdf.new()
    for content in contents:
        page = pdf.add_blank_page(page_size=size).obj
        page.TrimBox = [0, 0, *size]
        page.MediaBox = [-bleed, -bleed, size[0] + bleed, size[1] + bleed]
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        page.Resources = Dictionary(Font=Dictionary(F=font))
        page.Contents = pdf.make_stream(content.encode())
    return pdf


def zine(pdf, entries=ENTRY, **settings):
    if isinstance(pdf, Path):
        pdf.replace("own.pdf")
    else:
        pdf.save("own.pdf")
    Path("z.toml").write_text(f'title = "T"\n{entries}')
    return printkit.zine("z.toml", **{"layout": "pages", "seed": "A", **settings})


def corners(picture, inset=1):
    xs, ys = (inset, picture.width - 2 - inset), (inset, picture.height - 2 - inset)
    return {picture.getpixel((x, y)) for x in xs for y in ys}


@pytest.mark.parametrize("options", [{}, {"mono": True}, {"tagged": True}])
def test_a_page_keeps_its_own_bleed(options):
    pdf = zine(own(FLOOD + words("Art"), bleed=3 * MM), bleed="3mm").render(**options)
    (color,) = corners(reading.picture(pdf, 1), 0)
    assert color != WHITE
    assert ("Art" in reading.text(pdf)) == (not options)
    with pikepdf.open(BytesIO(pdf)) as shop:
        page = shop.pages[1]
        assert [float(n) / MM for n in page.TrimBox] == pytest.approx([3, 3, 151, 213], abs=0.01)
        assert list(page.BleedBox) == list(page.MediaBox)


def test_a_page_with_too_little_bleed_gets_a_note(recwarn):
    zine(own(words("Plain")), bleed="3mm").render()
    assert not recwarn
    with pytest.warns(PrintkitWarning, match="own.pdf has ink at its edge"):
        zine(own(FLOOD), bleed="3mm").render()


def test_at_home_only_a_page_with_ink_in_the_margin_shrinks():
    pages = own(FLOOD + words("Edge", 1, 2), words("Calm"), bleed=3 * MM)
    pdf = zine(pages, layout="booklet").render(margin="8mm")
    picture = reading.picture(pdf, 1)
    assert corners(picture, 21) == {WHITE}
    assert picture.getpixel((25, 300)) == BLUE
    sizes = {char["text"]: char["size"] for char in reading.pages(pdf)[1].chars}
    assert sizes["C"] == pytest.approx(20, abs=0.01)
    assert sizes["E"] == pytest.approx(20 * (148.5 - 16) / 148, abs=0.05)


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_landscape_page_is_turned_at_full_size(rotate):
    pages = own(words("Wide"), size=A5 if rotate % 180 else A5[::-1])
    pages.pages[0].Rotate = rotate
    pdf = zine(pages).render()
    (found,) = reading.find(pdf, "Wide")["Wide"]
    assert found.turn == (rotate + 270) % 360
    assert reading.type_sizes(reading.pages(pdf)[1]) == {20}


@pytest.mark.parametrize("options", [{}, {"mono": True}])
def test_a_spread_starts_on_a_left_page_and_meets_at_the_spine(options):
    halves = "0 g 321 200 100 100 re f 0.5 g 421 200 100 100 re f"
    entries = f'[[page]]\nkind = "notes"\n{ENTRY}spread = true'
    pdf = zine(own(halves, size=(842, 595)), entries).render(**options)
    left, right = reading.picture(pdf, 3), reading.picture(pdf, 4)
    assert left.getpixel((418, 350)) == (0, 0, 0)
    assert right.getpixel((2, 350))[0] == pytest.approx(128, abs=2)
    assert left.getpixel((310, 350)) == right.getpixel((110, 350)) == WHITE


def linked():
    pdf = own(words("One"), words("Two"), words("Three"))
    first, second, third = (page.obj for page in pdf.pages)
    pdf.Root.Names = Dictionary(Dests=Dictionary(Names=["end", [third, Name.Fit]]))
    leads = [
        {"A": Dictionary(S=Name.URI, URI="https://example.org/a")},
        {"A": Dictionary(S=Name.GoTo, D="end")},
        {"Dest": [third, Name.Fit]},
        {"Dest": [second, Name.Fit]},
        {"A": Dictionary(S=Name.URI, URI="javascript:alert(1)")},
        {"A": Dictionary(S=Name.Launch, F="run.exe")},
    ]
    first.Annots = [Dictionary(Subtype=Name.Link, Rect=[100, 295, 140, 320], **to) for to in leads]
    return pdf, f'{ENTRY}pages = "3"\n{ENTRY}pages = "1"'


@pytest.mark.parametrize(
    "options", [{}, {"tagged": True}, {"mono": True}, {"engine": "weasyprint"}]
)
def test_links_lead_where_they_did(options, request):
    if "engine" in options:
        request.getfixturevalue("pango")
    with pikepdf.open(BytesIO(zine(*linked()).render(**options))) as pdf:
        web, *inside = pdf.pages[2].Annots
        assert web.A.URI == "https://example.org/a"
        box = pikepdf.Rectangle(web.Rect)
        assert (box.llx, box.lly, box.urx, box.ury) == pytest.approx((100, 295, 140, 320), abs=1)
        assert len(inside) == 2
        for link in inside:
            if isinstance(link.Dest, pikepdf.Array):
                assert link.Dest[0] == pdf.pages[1].obj
            else:
                assert link.Dest == "page-2"


def test_html_has_the_links_too():
    found = reading.soup(zine(*linked()).render("html")).select(".hotspots a")
    assert [link["href"] for link in found] == ["https://example.org/a", "#page-2", "#page-2"]


def test_a_tagged_page_is_a_figure_with_its_words():
    printkit.chase().save("chase.pdf", paper="a5")
    pdf = zine(Path("chase.pdf")).render(tagged=True)
    assert not tags.broken_rules(pdf)
    words_on_it = reading.page_texts(Path("own.pdf").read_bytes())[0]
    with pikepdf.open(BytesIO(pdf)) as tagged:
        dictionaries = [each for each in tagged.objects if isinstance(each, Dictionary)]
        assert words_on_it in [str(d.Alt) for d in dictionaries if d.get("/S") == Name.Figure]
    assert reading.page_texts(pdf)[1].split()[0] == words_on_it.split()[0]


def test_a_page_with_tags_of_its_own_breaks_no_rule_of_a_tagged_zine():
    printkit.chase().save("chase.pdf", paper="a5", tagged=True)
    issue = zine(Path("chase.pdf"))
    first_word = reading.page_texts(Path("own.pdf").read_bytes())[0].split()[0]
    assert first_word in reading.page_texts(issue.render())[1]
    pdf = issue.render(tagged=True)
    assert not tags.broken_rules(pdf)
    assert any(figure.alt.startswith(first_word) for figure in tags.tree(pdf).all("Figure"))


def test_a_page_that_lacks_its_font_is_tagged_as_a_picture():
    issue = zine(own(words("Flyer")))
    assert "Flyer" in reading.page_texts(issue.render())[1]
    pdf = issue.render(tagged=True)
    assert "Flyer" not in reading.page_texts(pdf)[1]
    assert "Flyer" in [figure.alt for figure in tags.tree(pdf).all("Figure")]
    assert reading.ink_box(pdf, 1) == pytest.approx(reading.ink_box(issue.render(), 1), abs=2)
